//! How many of a listed ware a shop has. Nothing counts: the shop remembers only when the next one is or was due.

use super::readable;
use crate::prelude::*;
use gravefire_data::tables::Record;
use gravefire_protocol::Span;

/// Each of the 64 wares that a type may list has two: whether one has been sold, and that time.
pub(super) const SLOTS: usize = 128;

/// Times are in milliseconds, and one before the match began is below zero.
#[derive(Clone, Copy)]
pub(super) struct Stock {
    most: f64,
    interval: f64,
    /// None is sold before this.
    start: f64,
    next: f64,
    now: f64,
}

/// Where a stock is kept: the shop, its ability's row, and the ware's place in the type's lists.
pub(super) type Place = (UnitId, ObjectId, usize);

impl Stock {
    pub fn read(store: &Store, (shop, row, place): Place, product: &Record) -> Result<Self, Refusal> {
        let time = |field| readable(product.time(field)).map(|time| time.0 as f64);
        let (interval, start) = (time("stockRegen")?, time("stockStart")?);
        let most = f64::from(readable(product.count("stockMax"))?);
        let first = if start > 0.0 { readable(product.count("stockInitial"))?.max(1).into() } else { most };
        let [has_sold, next] = [0, 1].map(|part| store.ability_state(shop, row, 2 * place + part));
        let next = if has_sold > 0.0 { next } else { start - (first - 1.0).max(0.0) * interval };
        Ok(Self { most, interval, start, next, now: store.time().0 as f64 })
    }

    pub fn count(self) -> u32 {
        match self.now - self.next {
            since if since < 0.0 || self.now < self.start => 0,
            _ if self.interval == 0.0 => self.most as u32,
            since => (1.0 + since / self.interval).min(self.most) as u32,
        }
    }

    /// The wait for the first one, while there is none.
    pub fn wait(self) -> Option<Span> {
        let (ends, length) = if self.now < self.start { (self.start, self.start) } else { (self.next, self.interval) };
        (self.now < ends && self.most > 0.0)
            .then_some(Span::Running { ends: Millis(ends as u64), length: Millis(length as u64) })
    }

    pub fn take_one(self, sim: &mut Sim, (shop, row, place): Place) {
        // A full stock grows no further.
        let next = self.next.max(self.now - (self.most - 1.0) * self.interval) + self.interval;
        sim.set_ability_state(shop, row, 2 * place, 1.0);
        sim.set_ability_state(shop, row, 2 * place + 1, next);
    }
}
