//! A match as it went: views to watch, and inputs and hashes to check.
//!
//! Watching never runs the simulation, so it does not depend on the rules version.

mod backlog;
mod fights;
mod final_sides;
mod knowledge;
mod moment;
mod moves;
mod recorder;
mod screens;
mod sightings;
mod unit_change;
mod verify;
mod writer;

pub use fights::{Fight, FightSearch};
pub(crate) use final_sides::final_sides;
pub use moment::{Change, Moment};
pub(crate) use recorder::Recording;
pub use verify::Ticks;
pub use verify::Verdict;

use crate::format::{BlockReader, FormatError, Source, StoredKind, Summary, Tag, read_setup};
use gravefire_base::{Millis, STEP};
use gravefire_formats::FileError;
use gravefire_protocol::{View, Viewer};
use gravefire_sim::Setup;
use std::collections::VecDeque;

/// An open replay, at some tick of it.
pub struct Replay {
    pub summary: Summary,
    /// The rules and the board that it was played with.
    pub setup: Setup,
    name: String,
    file: BlockReader,
    end: Millis,
    moment: Moment,
    /// The rest of the block that is being played, and the place in the file's list of the block after it.
    coming: VecDeque<Change>,
    next_block: usize,
}

impl Replay {
    /// At its start, with every checksum checked. One that was cut off, or is still being recorded, ends at its last
    /// whole block.
    pub fn from_reader(source: impl Source, name: &str) -> Result<Self, FileError> {
        let open = || {
            let mut file = BlockReader::new(source, StoredKind::Replay)?;
            file.check_every_block()?;
            let (summary, [setup]) = (Summary::in_file(&mut file)?, file.document([Tag::SETUP])?);
            let setup = read_setup(&setup)?;
            let end = file.all(Tag::VIEWS).last().map_or(summary.time, |entry| entry.head.time);
            if end < summary.time {
                return Err(FormatError::damaged("it ends before it starts"));
            }
            let (owned, moment, coming) = (name.to_owned(), Moment::default(), VecDeque::new());
            let mut replay = Self { summary, setup, name: owned, file, end, moment, coming, next_block: 0 };
            replay.go_to_keyframe(replay.start()).map(|()| replay)
        };
        open().map_err(|error: FormatError| error.of(name))
    }

    pub fn start(&self) -> Millis {
        self.summary.time
    }

    pub fn end(&self) -> Millis {
        self.end
    }

    pub fn time(&self) -> Millis {
        self.moment.view.time
    }

    /// False if its recording was cut off or goes on.
    pub fn is_finished(&self) -> bool {
        self.file.is_finished
    }

    /// The present tick as it is stored, with every player's alerts.
    pub fn all_seeing_view(&self) -> &View {
        &self.moment.view
    }

    /// The present tick as this viewer saw it.
    pub fn view(&self, viewer: Viewer) -> View {
        self.moment.view_for(viewer, &self.setup.board.terrain)
    }

    /// Moves on by one tick. False at the end.
    pub fn step(&mut self) -> Result<bool, FileError> {
        let goes_on = self.time() < self.end;
        if goes_on {
            self.advance().map_err(|error| error.of(&self.name))?;
        }
        Ok(goes_on)
    }

    /// Goes, forwards or back, to the last tick that is not after `time`, or to the nearer end of the replay.
    pub fn seek(&mut self, time: Millis) -> Result<(), FileError> {
        let time = time.clamp(self.start(), self.end);
        let is_on_the_way = |keyframe: Millis| self.time() < keyframe && keyframe <= time;
        if time < self.time() || self.file.all(Tag::KEYFRAME).any(|entry| is_on_the_way(entry.head.time)) {
            self.go_to_keyframe(time).map_err(|error| error.of(&self.name))?;
        }
        while time - self.time() >= STEP && self.step()? {}
        Ok(())
    }

    /// The last one that is not after `time`.
    fn go_to_keyframe(&mut self, time: Millis) -> Result<(), FormatError> {
        let entries = &self.file.entries;
        let place = entries.iter().rposition(|entry| entry.head.tag == Tag::KEYFRAME && entry.head.time <= time);
        let place = place.ok_or_else(|| FormatError::damaged("it has no view to start from"))?;
        let entry = entries[place];
        let moment: Moment = self.file.read(entry)?.unpack()?;
        if moment.view.time != entry.head.time {
            return Err(FormatError::damaged("a keyframe is not of the time that it states"));
        }
        (self.moment, self.coming, self.next_block) = (moment, VecDeque::new(), place + 1);
        Ok(())
    }

    fn advance(&mut self) -> Result<(), FormatError> {
        loop {
            if let Some(change) = self.coming.pop_front() {
                return self.moment.apply(change);
            }
            let entry =
                *self.file.entries.get(self.next_block).ok_or_else(|| FormatError::damaged("views are missing"))?;
            if entry.head.tag == Tag::VIEWS {
                let changes: VecDeque<Change> = self.file.read(entry)?.unpack()?;
                if self.time() + Millis(STEP.0 * changes.len() as u64) != entry.head.time {
                    return Err(FormatError::Damaged(format!(
                        "the views after {} s are missing",
                        self.time().seconds()
                    )));
                }
                self.coming = changes;
            }
            self.next_block += 1;
        }
    }
}
