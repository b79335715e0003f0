//! Writes a replay as its match goes, so that whatever stops the program loses only the last seconds.

use super::backlog::Backlog;
use super::knowledge::Knowledge;
use super::verify::tick_hash;
use super::writer::{Frame, Sink, Tick, Writer};
use crate::format::{About, Block, FormatError, StoredKind, Summary, Tag};
use crate::{Input, Match};
use gravefire_base::Millis;
use gravefire_formats::FileError;
use gravefire_protocol::Viewer;
use gravefire_sim::{Changes, ViewFeed, World, join_on_pool};
use std::sync::Arc;

type Log = [(Millis, Input)];

/// How often each player's fog is recorded.
const KNOWLEDGE_PERIOD: Millis = Millis(250);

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
            Recording::On(recorder) => recorder.finish(),
            Recording::Failed(error) => Err(error),
        }
    }

    /// Writes the ticks that are waiting for their block to fill, so that the replay can be watched up to now.
    pub fn flush_recording(&mut self) {
        self.with_recorder(|recorder, _, _| recorder.backlog.write_then(Writer::flush));
    }

    /// Drops all of the log that no replay still needs, so that talkative clients cannot fill a server's memory.
    pub fn forget_log(&mut self) {
        let done = match &mut self.recording {
            Recording::On(recorder) => std::mem::take(&mut recorder.log_read),
            _ => self.log.len(),
        };
        self.log.drain(..done);
    }

    /// Before a step, which leaves the pool's other threads with time to spare.
    pub(crate) fn write_replay_in_background(&self) {
        if let Recording::On(recorder) = &self.recording {
            recorder.backlog.write_in_background();
        }
    }

    /// It must come straight after the world's step, before any input of the new tick.
    pub(crate) fn record_tick(&mut self) {
        self.with_recorder(Recorder::tick);
    }

    /// A failure ends the recording.
    fn with_recorder(&mut self, work: fn(&mut Recorder, &mut World, &Log) -> Result<(), FormatError>) {
        if let Recording::On(recorder) = &mut self.recording
            && let Err(error) = work(recorder, &mut self.world, &self.log)
        {
            let error = error.of(&recorder.name);
            tracing::error!(event = "unrecorded", %error);
            self.recording = Recording::Failed(error);
        }
    }
}

/// It takes from each tick what has changed, and leaves the rest of the work to its [`Writer`].
pub(crate) struct Recorder {
    name: String,
    feed: ViewFeed,
    log_read: usize,
    backlog: Arc<Backlog>,
}

fn frame(world: Changes, feed: &mut ViewFeed, with_knowledge: bool) -> Frame {
    let players: Vec<_> = world.players().collect();
    let known = |&player| Some((player, Knowledge::in_view(world.view_of_knowledge(player))?));
    Frame {
        other_sightings: world.sightings_without_units(&players, feed.last_cue()),
        unit_sightings: world.follow_sightings(feed),
        update: world.follow(feed),
        screens: gravefire_natives::screens(&world).collect(),
        knowledge: players.iter().filter(|_| with_knowledge).filter_map(known).collect(),
    }
}

impl Recorder {
    fn start(
        game: &mut Match,
        name: &str,
        open: impl FnOnce() -> Result<Sink, FormatError>,
        about: &About,
    ) -> Result<Self, FormatError> {
        let (mut feed, mut writer) = (ViewFeed::new(Viewer::AllSeeing), Writer::default());
        let keyframe = writer.begin(frame(game.world.changes([]), &mut feed, true))?;
        let mut bytes = StoredKind::Replay.opening();
        Block::pack(Tag::SUMMARY, game.world.time(), &Summary::of(game, about))?.write_to(&mut bytes);
        game.world_blocks()?.iter().chain(&game.script_block()?).for_each(|block| block.write_to(&mut bytes));
        keyframe.write_to(&mut bytes);
        writer.file.insert(open()?).write_all(&bytes)?;
        Ok(Self { name: name.to_owned(), feed, log_read: game.log.len(), backlog: Backlog::new(writer) })
    }

    fn tick(&mut self, world: &mut World, log: &Log) -> Result<(), FormatError> {
        let inputs = log[std::mem::replace(&mut self.log_read, log.len())..].to_vec();
        let (world, feed) = (world.changes([]), &mut self.feed);
        let with_knowledge = world.time().0.is_multiple_of(KNOWLEDGE_PERIOD.0);
        let (frame, hash) =
            join_on_pool(|| frame(world, feed, with_knowledge), || tick_hash(&world, world.state_hash()));
        self.backlog.add(Tick { inputs, hash, frame })
    }

    /// It writes nothing the second time, or after a failure.
    fn finish(&self) -> Result<(), FileError> {
        self.backlog.write_then(Writer::finish).map_err(|error| error.of(&self.name))
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        if let Err(error) = self.finish() {
            tracing::error!(event = "unrecorded", %error);
        }
    }
}
