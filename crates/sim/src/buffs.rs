//! Buffs, and the two that the engine itself gives: timed life and stun.

use crate::World;
use crate::timers::{Alarm, Timer};
use crate::trace::{DeathCause, EndReason, Event};
use crate::unit::Unit;
use gravefire_base::{Millis, ObjectId};
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

/// Its bearer dies when it runs out.
pub(crate) const TIMED_LIFE: ObjectId = ObjectId::new(b"BTLF");
const STUN: ObjectId = ObjectId::new(b"BPSE");

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Buff {
    pub id: ObjectId,
    /// With none it lasts until death.
    pub timer: Option<Timer>,
}

impl Unit {
    #[inline]
    pub fn is_stunned(&self) -> bool {
        self.buffs.iter().any(|buff| buff.id == STUN && buff.timer.is_some())
    }
}

impl World {
    /// A buff given twice lasts as long as the longer of the two. One with no length only labels its bearer.
    pub(crate) fn add_buff(&mut self, id: UnitId, buff: ObjectId, length: Option<Millis>) {
        let (now, timers, buffs) = (self.state.time, &mut self.state.timers, &mut self.state.units[id].buffs);
        let place = buffs.iter().position(|had| had.id == buff).unwrap_or_else(|| {
            buffs.push(Buff { id: buff, timer: None });
            buffs.len() - 1
        });
        let timer = &mut buffs[place].timer;
        if let Some(length) = length.filter(|&length| timer.and_then(|timer| timer.due()) < Some(now + length)) {
            timers.cancel(*timer);
            *timer = Some(timers.start(now, length, Alarm::BuffEnds(id, buff)));
        }
    }

    pub(crate) fn expire_buff(&mut self, id: UnitId, buff: ObjectId) {
        self.state.units[id].buffs.retain(|had| had.id != buff);
        if buff == TIMED_LIFE {
            self.kill(id, DeathCause::TimeRanOut);
        }
    }

    pub(crate) fn clear_buffs(&mut self, id: UnitId) {
        for buff in std::mem::take(&mut self.state.units[id].buffs) {
            self.state.timers.cancel(buff.timer);
        }
    }

    /// A stun ends a cast for good. Any other order, and any given meanwhile, waits for the stun to pass.
    pub(crate) fn stun(&mut self, id: UnitId, length: Millis) {
        if self.state.units.living(id).is_some() {
            self.record(|| Event::Stunned { unit: id, seconds: length.seconds() });
            self.add_buff(id, STUN, Some(length));
            self.end_activity(id, EndReason::Stunned);
            self.state.units[id].gesture = None;
        }
    }
}
