//! Writes a replay as its match goes, so that whatever stops the program loses only the last seconds.

use super::moment::{Change, Moment};
use super::verify::Ticks;
use crate::format::{About, Block, FormatError, StoredKind, Summary, Tag};
use crate::{Input, Match};
use gravefire_base::Millis;
use gravefire_formats::FileError;
use gravefire_protocol::{Decoder, Encoder, Fidelity, Viewer};
use gravefire_sim::World;
use std::io::Write;

type Sink = Box<dyn Write + Send + Sync>;
type Log = [(Millis, Input)];

/// Two game seconds.
const TICKS_PER_BLOCK: usize = 40;
/// How often each player's fog is recorded.
const KNOWLEDGE_PERIOD: Millis = Millis(250);
const KEYFRAME_PERIOD: Millis = Millis(20_000);
/// A large battle gets its blocks and keyframes sooner, which bounds the work of a seek, and that of the tick in
/// which one is packed.
const WEIGHT_PER_BLOCK: usize = 2_000;
const WEIGHT_PER_KEYFRAME: usize = 100_000;

#[derive(Default)]
pub(crate) enum Recording {
    #[default]
    Off,
    On(Box<Recorder>),
    Failed(FileError),
}

/// A copy of a match goes its own way, which is no part of the replay.
impl Clone for Recording {
    fn clone(&self) -> Self {
        Self::Off
    }
}

impl Match {
    /// Records every tick from now on. It ends at [`Self::finish_recording`], or when the match is dropped. `open` is
    /// called once the start of the replay is ready, and `name` is for messages.
    pub fn record_to(
        &mut self,
        name: &str,
        open: impl FnOnce() -> Result<Sink, FormatError>,
        about: &About,
    ) -> Result<(), FileError> {
        self.finish_recording()?;
        self.recording =
            Recording::On(Box::new(Recorder::start(self, name, open, about).map_err(|error| error.of(name))?));
        Ok(())
    }

    /// Why the recording stopped, as on a full disk. The match goes on, and the replay plays up to that point.
    pub fn recording_failure(&self) -> Option<&FileError> {
        if let Recording::Failed(error) = &self.recording { Some(error) } else { None }
    }

    /// Fails if any of the replay could not be written.
    pub fn finish_recording(&mut self) -> Result<(), FileError> {
        match std::mem::take(&mut self.recording) {
            Recording::Off => Ok(()),
            Recording::On(mut recorder) => recorder.finish().map_err(|error| error.of(&recorder.name)),
            Recording::Failed(error) => Err(error),
        }
    }

    /// Writes the ticks that are waiting for their block to fill, so that the replay can be watched up to now.
    pub fn flush_recording(&mut self) {
        self.with_recorder(|recorder, _, _| recorder.write_blocks(None));
    }

    /// Drops all of the log that no replay still needs, so that talkative clients cannot fill a server's memory.
    pub fn forget_log(&mut self) {
        let done = match &mut self.recording {
            Recording::On(recorder) => std::mem::take(&mut recorder.log_read),
            _ => self.log.len(),
        };
        self.log.drain(..done);
    }

    /// It must come straight after the world's step, before any input of the new tick.
    pub(crate) fn record_tick(&mut self) {
        self.with_recorder(Recorder::tick);
    }

    /// A failure ends the recording.
    fn with_recorder(&mut self, work: fn(&mut Recorder, &World, &Log) -> Result<(), FormatError>) {
        if let Recording::On(recorder) = &mut self.recording
            && let Err(error) = work(recorder, &self.world, &self.log)
        {
            let error = error.of(&recorder.name);
            tracing::error!(event = "unrecorded", %error);
            recorder.file = None;
            self.recording = Recording::Failed(error);
        }
    }
}

pub(crate) struct Recorder {
    name: String,
    /// `None` once nothing more may be written.
    file: Option<Sink>,
    /// A trip through the codec holds back each change that a client can work out for itself.
    codec: (Encoder, Decoder),
    last_cue: u64,
    log_read: usize,
    moment: Moment,
    changes: Vec<Change>,
    ticks: Ticks,
    block_weight: usize,
    keyframe_weight: usize,
    last_keyframe: Millis,
}

impl Recorder {
    fn start(
        game: &Match,
        name: &str,
        open: impl FnOnce() -> Result<Sink, FormatError>,
        about: &About,
    ) -> Result<Self, FormatError> {
        let time = game.world.time();
        let mut recorder = Self {
            name: name.to_owned(),
            file: None,
            codec: (Encoder::new(Fidelity::Thrifty), Decoder::default()),
            last_cue: 0,
            log_read: game.log.len(),
            moment: Moment::default(),
            changes: Vec::new(),
            ticks: Ticks::default(),
            block_weight: 0,
            keyframe_weight: 0,
            last_keyframe: time,
        };
        recorder.look_at(&game.world)?;
        let mut bytes = StoredKind::Replay.opening();
        Block::pack(Tag::SUMMARY, time, &Summary::of(game, about))?.write_to(&mut bytes);
        game.world_blocks()?.iter().chain(&game.script_block()?).for_each(|block| block.write_to(&mut bytes));
        Block::pack(Tag::KEYFRAME, time, &recorder.moment)?.write_to(&mut bytes);
        recorder.file.insert(open()?).write_all(&bytes)?;
        Ok(recorder)
    }

    fn look_at(&mut self, world: &World) -> Result<Change, FormatError> {
        let mut view = world.view(Viewer::AllSeeing, self.last_cue);
        let watchers_screen = std::mem::take(&mut view.screen);
        let players: Vec<_> = world.players().collect();
        let sightings = world.sightings(&players, self.last_cue);
        self.last_cue = view.cues.last().map_or(self.last_cue, |cue| cue.sequence);
        let (encoder, decoder) = &mut self.codec;
        let received = decoder.decode(&encoder.encode(&view)).map_err(FormatError::damaged)?;
        let mut change = self.moment.follow(view, received)?;
        self.moment.follow_sightings(sightings, &mut change);
        self.moment.follow_screens(watchers_screen, gravefire_natives::screens(world), &mut change)?;
        if self.file.is_none() || world.time().0.is_multiple_of(KNOWLEDGE_PERIOD.0) {
            for player in players {
                self.moment.follow_player(player, world.view(Viewer::Player(player), u64::MAX), &mut change);
            }
        }
        Ok(change)
    }

    fn tick(&mut self, world: &World, log: &Log) -> Result<(), FormatError> {
        self.ticks.add(&log[self.log_read..], world);
        self.log_read = log.len();
        let change = self.look_at(world)?;
        self.block_weight += change.weight();
        self.changes.push(change);
        if self.changes.len() >= TICKS_PER_BLOCK || self.block_weight >= WEIGHT_PER_BLOCK {
            self.write_blocks(None)?;
        }
        Ok(())
    }

    fn write_blocks(&mut self, end: Option<Block>) -> Result<(), FormatError> {
        let (time, mut bytes) = (self.moment.view.time, Vec::new());
        if !self.changes.is_empty() {
            Block::pack(Tag::TICKS, time, &std::mem::take(&mut self.ticks))?.write_to(&mut bytes);
            Block::pack(Tag::VIEWS, time, &self.changes)?.write_to(&mut bytes);
            self.changes.clear();
        }
        self.keyframe_weight += std::mem::take(&mut self.block_weight);
        if let Some(end) = end {
            end.write_to(&mut bytes);
        } else if time - self.last_keyframe >= KEYFRAME_PERIOD || self.keyframe_weight >= WEIGHT_PER_KEYFRAME {
            Block::pack(Tag::KEYFRAME, time, &self.moment)?.write_to(&mut bytes);
            (self.last_keyframe, self.keyframe_weight) = (time, 0);
        }
        self.file.iter_mut().try_for_each(|file| Ok(file.write_all(&bytes)?))
    }

    fn finish(&mut self) -> Result<(), FormatError> {
        let written = Block::pack(Tag::END, self.moment.view.time, &()).and_then(|end| self.write_blocks(Some(end)));
        self.file = None;
        written
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        if self.file.is_some()
            && let Err(error) = self.finish()
        {
            tracing::error!(event = "unrecorded", error = %error.of(&self.name));
        }
    }
}
