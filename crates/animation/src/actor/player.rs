//! Which sequence an actor is in, and how far.

use crate::{Moment, Rig};
use gravefire_base::Random;

/// A sequence that is joined more than this many seconds in does not make up for the sounds that it has missed.
const LATEST_SOUND: f32 = 0.15;
const BEFORE_THE_START: f32 = -1.0;

/// How a sequence meets the clock.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Playback {
    /// Over and over, with a fresh choice among its variations each time round.
    Loop,
    /// Once at its own pace; then its last frame holds.
    Once,
    /// Once over this many seconds (C6); then its last frame holds.
    Stretch(f32),
}

#[derive(Clone)]
pub struct SequencePlayer {
    /// The variations that a loop draws from.
    pub choices: Vec<usize>,
    pub sequence: Option<usize>,
    pub playback: Playback,
    /// Seconds since the sequence last began.
    pub elapsed: f32,
    /// Seconds on the clock of global sequences.
    pub clock: f64,
    /// The last moment of the sequence before, and the seconds for which it will still show.
    fading: Option<(Moment, f32)>,
    /// The seconds of the sequence that the last advance went from and to.
    passed: (f32, f32),
}

impl SequencePlayer {
    pub fn new() -> Self {
        Self {
            choices: Vec::new(),
            sequence: None,
            playback: Playback::Loop,
            elapsed: 0.0,
            clock: 0.0,
            fading: None,
            passed: (0.0, 0.0),
        }
    }

    pub fn start(&mut self, rig: &Rig, sequence: usize, playback: Playback, elapsed: f32, blend: bool) {
        let elapsed = if elapsed.is_finite() { elapsed.max(0.0) } else { 0.0 };
        let left = blend_seconds(rig) - elapsed;
        self.fading = (blend && left > 0.0 && self.sequence.is_some()).then(|| (self.moment(rig, 0.0), left));
        (self.sequence, self.playback, self.elapsed) = (Some(sequence), playback, elapsed);
        if playback == Playback::Loop && elapsed > self.length(rig) {
            self.elapsed = wrap(elapsed, self.length(rig));
        }
        let heard = if self.elapsed < LATEST_SOUND { BEFORE_THE_START } else { self.elapsed };
        self.passed = (heard, heard);
    }

    /// Returns whether a loop started over.
    pub fn advance(&mut self, rig: &Rig, seconds: f32, speed: f32, random: &mut Random) -> bool {
        self.clock += f64::from(seconds);
        self.elapsed += seconds * speed;
        self.passed = (self.passed.1, self.elapsed);
        self.fading = self.fading.map(|(moment, left)| (moment, left - seconds)).filter(|(_, left)| *left > 0.0);
        let length = self.length(rig);
        if self.playback != Playback::Loop || self.elapsed <= length {
            return false;
        }
        let over = wrap(self.elapsed, length);
        match rig.pick_sequence(&self.choices, random) {
            Some(next) if Some(next) != self.sequence => {
                self.elapsed = length;
                self.start(rig, next, Playback::Loop, over, true);
            }
            _ => self.elapsed = over,
        }
        self.passed = (BEFORE_THE_START, self.elapsed);
        true
    }

    /// Of a rig's events by sequence, those that the last advance passed.
    pub fn passed<'a, T>(&'a self, rig: &'a Rig, events: &'a [Vec<(f32, T)>]) -> impl Iterator<Item = &'a T> {
        self.sequence.into_iter().flat_map(|sequence| &events[sequence]).filter_map(move |(share, event)| {
            let due = share * self.length(rig);
            (self.passed.0 < due && due <= self.passed.1).then_some(event)
        })
    }

    /// For a frame in which it is not advanced, so that its last events are not given again.
    pub fn forget_passed(&mut self) {
        self.passed.0 = self.passed.1;
    }

    /// Seconds that one pass takes.
    pub fn length(&self, rig: &Rig) -> f32 {
        match self.playback {
            Playback::Stretch(seconds) => seconds,
            _ => self.own_length(rig),
        }
    }

    fn own_length(&self, rig: &Rig) -> f32 {
        self.sequence.map_or(0.0, |index| rig.model().sequences[index].seconds())
    }

    /// The moment that was showing `ago` seconds back, had this sequence been playing all along.
    pub fn moment(&self, rig: &Rig, ago: f32) -> Moment {
        let (elapsed, own) = (self.elapsed - ago, self.own_length(rig));
        let seconds = match self.playback {
            Playback::Loop if elapsed < 0.0 => wrap(elapsed, own),
            Playback::Stretch(length) if elapsed < length => own * (elapsed / length),
            Playback::Stretch(_) => own,
            _ => elapsed.min(own),
        };
        // The cast through i64 lets the clock wrap, whether before its start or after 49 days.
        let global = ((self.clock - f64::from(ago)) * 1000.0 + 0.5) as i64 as u32;
        Moment { sequence: self.sequence, elapsed: (seconds * 1000.0 + 0.5) as u32, global }
    }

    pub fn fading(&self, rig: &Rig) -> Option<(Moment, f32)> {
        self.fading.map(|(moment, left)| (moment, left / blend_seconds(rig)))
    }
}

fn blend_seconds(rig: &Rig) -> f32 {
    rig.model().blend_time.min(1000) as f32 / 1000.0
}

fn wrap(seconds: f32, length: f32) -> f32 {
    if length > 0.0 { seconds.rem_euclid(length) } else { 0.0 }
}
