//! Buffs, and the two that the engine itself gives: timed life and stun.

use crate::World;
use crate::spells::{Casting, Source};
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
    /// The spell whose modifiers it carries.
    pub source: Option<Source>,
    /// An aura renews it again and again, so its timer is of no interest to players.
    pub aura: bool,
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
            buffs.push(Buff { id: buff, timer: None, source: None, aura: false });
            buffs.len() - 1
        });
        let timer = &mut buffs[place].timer;
        if let Some(length) = length.filter(|&length| timer.and_then(|timer| timer.due()) < Some(now + length)) {
            timers.cancel(*timer);
            *timer = Some(timers.start(now, length, Alarm::BuffEnds(id, buff)));
        }
    }

    /// Gives a buff that carries a spell's modifiers. Two of one id do not add up: the stronger holds.
    pub(crate) fn bestow(&mut self, id: UnitId, buff: Buff, length: Option<Millis>) {
        let strength = |source: Option<Source>| {
            let first = source.and_then(|source| self.setup.spellbook.level_of(source)?.ability.bestows().first());
            first.map_or(0.0, |&(_, amount)| amount.abs())
        };
        let held = self.state.units[id].buffs.iter().find(|had| had.id == buff.id).and_then(|had| had.source);
        if held != buff.source && strength(held) > strength(buff.source) {
            return;
        }
        self.add_buff(id, buff.id, length);
        for had in self.state.units[id].buffs.iter_mut().filter(|had| had.id == buff.id) {
            (had.source, had.aura) = (buff.source, buff.aura);
        }
        if held != buff.source {
            self.refresh_stats(id);
        }
    }

    /// Gives a spell's buff for its `Dur`, or its `HeroDur` on a hero. A time of 0 never ends.
    pub(crate) fn enchant(&mut self, id: UnitId, casting: &Casting<'_>) {
        let numbers = casting.numbers;
        let length = if self.state.units[id].hero.is_some() { numbers.hero_duration } else { numbers.duration };
        let buff =
            Buff { id: numbers.buff.unwrap_or(casting.row), timer: None, source: Some(casting.source()), aura: false };
        self.bestow(id, buff, (length > Millis::ZERO).then_some(length));
    }

    pub(crate) fn remove_buff(&mut self, id: UnitId, buff: ObjectId) {
        let buffs = &mut self.state.units[id].buffs;
        let Some(place) = buffs.iter().position(|had| had.id == buff) else { return };
        let removed = buffs.remove(place);
        self.state.timers.cancel(removed.timer);
        if removed.source.is_some() {
            self.refresh_stats(id);
        }
    }

    pub(crate) fn expire_buff(&mut self, id: UnitId, buff: ObjectId) {
        self.remove_buff(id, buff);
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
