//! Turns what the recorder has taken from the match into blocks. It never reads the match, so any thread may run it.

use super::knowledge::Knowledge;
use super::moment::{Change, Moment};
use super::verify::Ticks;
use crate::Input;
use crate::format::{Block, FormatError, Tag};
use gravefire_base::{Millis, PlayerId};
use gravefire_protocol::{Reckoning, Screen, UnitId, ViewUpdate};
use gravefire_sim::{Sightings, UnitSighting};
use std::io::Write;
use std::sync::Arc;

pub(super) type Sink = Box<dyn Write + Send + Sync>;

/// Two game seconds.
const TICKS_PER_BLOCK: usize = 40;
/// A large battle gets its blocks sooner, which bounds the work of the tick in which one is packed.
const WEIGHT_PER_BLOCK: usize = 5_000;
/// A keyframe comes after this time or this weight, which bounds the work of a seek.
const KEYFRAME_PERIOD: Millis = Millis(20_000);
const WEIGHT_PER_KEYFRAME: usize = 100_000;
/// A keyframe costs by the number of units, so in a large match each of those limits also waits for this much weight
/// for every unit. It is about as quick to seek through that as to read the keyframe.
const WEIGHT_PER_UNIT: usize = 100;
/// With fewer units than this, a keyframe costs too little to put off.
const FEW_UNITS: usize = 1000;

/// All that a replay shows of one tick.
pub(super) struct Frame {
    /// All-seeing.
    pub update: ViewUpdate,
    pub unit_sightings: Vec<(UnitId, UnitSighting)>,
    pub other_sightings: Sightings,
    pub screens: Vec<(PlayerId, Arc<Screen>)>,
    /// Empty on most ticks.
    pub knowledge: Vec<(PlayerId, Knowledge)>,
}

pub(super) struct Tick {
    pub inputs: Vec<(Millis, Input)>,
    pub hash: u32,
    pub frame: Frame,
}

#[derive(Default)]
pub(super) struct Writer {
    /// `None` once nothing more may be written.
    pub file: Option<Sink>,
    reckoning: Reckoning,
    moment: Moment,
    changes: Vec<Change>,
    ticks: Ticks,
    block_weight: usize,
    keyframe_weight: usize,
    last_keyframe: Millis,
}

impl Writer {
    /// Gives the first keyframe.
    pub fn begin(&mut self, frame: Frame) -> Result<Block, FormatError> {
        self.moment.follow(frame, &mut self.reckoning)?;
        self.keyframe()
    }

    pub fn add(&mut self, Tick { inputs, hash, frame }: Tick) -> Result<(), FormatError> {
        self.ticks.add(inputs, hash);
        let (change, weight) = self.moment.follow(frame, &mut self.reckoning)?;
        self.block_weight += weight;
        self.changes.push(change);
        if self.changes.len() >= TICKS_PER_BLOCK || self.block_weight >= WEIGHT_PER_BLOCK {
            self.flush()?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), FormatError> {
        let mut bytes = self.take_blocks()?;
        if self.is_keyframe_due() {
            self.keyframe()?.write_to(&mut bytes);
        }
        self.write(&bytes)
    }

    pub fn finish(&mut self) -> Result<(), FormatError> {
        if self.file.is_none() {
            return Ok(());
        }
        let mut bytes = self.take_blocks()?;
        Block::pack(Tag::END, self.moment.view.time, &())?.write_to(&mut bytes);
        self.write(&bytes).map(|()| self.file = None)
    }

    fn take_blocks(&mut self) -> Result<Vec<u8>, FormatError> {
        let (time, mut bytes) = (self.moment.view.time, Vec::new());
        if !self.changes.is_empty() {
            Block::pack(Tag::TICKS, time, &std::mem::take(&mut self.ticks))?.write_to(&mut bytes);
            Block::pack(Tag::VIEWS, time, &self.changes)?.write_to(&mut bytes);
            self.changes.clear();
        }
        self.keyframe_weight += std::mem::take(&mut self.block_weight);
        Ok(bytes)
    }

    fn is_keyframe_due(&self) -> bool {
        let (view, weight) = (&self.moment.view, self.keyframe_weight);
        let is_paid_for = view.units.len() < FEW_UNITS || weight >= WEIGHT_PER_UNIT * view.units.len();
        is_paid_for && (view.time - self.last_keyframe >= KEYFRAME_PERIOD || weight >= WEIGHT_PER_KEYFRAME)
    }

    fn keyframe(&mut self) -> Result<Block, FormatError> {
        self.moment.take_hot_fields(&self.reckoning);
        (self.last_keyframe, self.keyframe_weight) = (self.moment.view.time, 0);
        Block::pack(Tag::KEYFRAME, self.last_keyframe, &self.moment)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), FormatError> {
        self.file.iter_mut().try_for_each(|file| Ok(file.write_all(bytes)?))
    }
}
