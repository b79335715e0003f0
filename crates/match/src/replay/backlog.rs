//! The ticks that wait for a replay's writer. On a pool it works through them beside the match's next steps.

use super::writer::{Tick, Writer};
use crate::format::FormatError;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Past either of these the match waits for the writer, so a slow disk slows the game and fills no memory.
const MOST_TICKS: usize = 20;
const MOST_UNIT_UPDATES: usize = 200_000;

#[derive(Default)]
struct Waiting {
    ticks: VecDeque<Tick>,
    failure: Option<FormatError>,
}

pub(super) struct Backlog {
    waiting: Mutex<Waiting>,
    /// Only its holder takes ticks, so they are written in order.
    writer: Mutex<Writer>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Backlog {
    pub fn new(writer: Writer) -> Arc<Self> {
        Arc::new(Self { waiting: Mutex::default(), writer: Mutex::new(writer) })
    }

    /// With no pool, it is written at once. The error may be that of an earlier tick.
    pub fn add(&self, tick: Tick) -> Result<(), FormatError> {
        let mut waiting = lock(&self.waiting);
        waiting.ticks.push_back(tick);
        let updates: usize =
            waiting.ticks.iter().map(|tick| tick.frame.update.units.len() + tick.frame.update.courses.len()).sum();
        let may_wait = waiting.failure.is_none() && waiting.ticks.len() < MOST_TICKS && updates < MOST_UNIT_UPDATES;
        drop(waiting);
        if may_wait && gravefire_sim::has_pool() { Ok(()) } else { self.write_then(|_| Ok(())) }
    }

    /// Lets another thread of the pool, if there is one, write what waits.
    pub fn write_in_background(self: &Arc<Self>) {
        if gravefire_sim::has_pool() {
            let backlog = Arc::clone(self);
            rayon::spawn(move || backlog.writer.try_lock().into_iter().for_each(|mut it| backlog.write(&mut it)));
        }
    }

    /// Writes what waits, and then does something more. After any failure nothing more is written.
    pub fn write_then(&self, more: fn(&mut Writer) -> Result<(), FormatError>) -> Result<(), FormatError> {
        let mut writer = lock(&self.writer);
        self.write(&mut writer);
        let failure = lock(&self.waiting).failure.take();
        failure.map_or_else(|| more(&mut writer), Err).inspect_err(|_| writer.file = None)
    }

    fn write(&self, writer: &mut Writer) {
        let next = || lock(&self.waiting).ticks.pop_front();
        while let Some(tick) = next() {
            if writer.file.is_some()
                && let Err(error) = writer.add(tick)
            {
                (writer.file, lock(&self.waiting).failure) = (None, Some(error));
            }
        }
    }
}
