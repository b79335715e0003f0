//! Giving and removing buffs and statuses.

use super::{Casting, Sim};
use crate::store::{Buff, BuffTags, STUN, Statuses, TIMED_LIFE, TimerKind};
use crate::trace::{DeathCause, EndReason, TraceEvent};
use gravefire_base::{Millis, ObjectId};
use gravefire_protocol::{Target, UnitId};

impl Casting<'_> {
    /// The ability's own buff, under the row's first `BuffID`, or under the row's id where it has none.
    pub fn buff(&self) -> Buff {
        self.buff_named(self.numbers.buff.unwrap_or(self.row()))
    }

    pub fn buff_named(&self, id: ObjectId) -> Buff {
        let mut buff = Buff::new(id);
        (buff.source, buff.caster) = (Some(self.source.clone()), Some(self.caster));
        buff
    }
}

impl Sim {
    /// With no length, it lasts until it is removed. Two of one id do not add up: the stronger holds, for as long as
    /// the longer.
    pub fn add_buff(&mut self, id: UnitId, mut buff: Buff, length: Option<Millis>) {
        let Some(unit) = self.living(id) else { return };
        let strength =
            |buff: &Buff| buff.rules().and_then(|rules| rules.modifiers.first()).map_or(0.0, |it| it.1.abs());
        let place = unit.buffs.iter().position(|had| had.id == buff.id);
        let held = place.map(|place| &unit.buffs[place]);
        let is_resisted =
            unit.has(Statuses::MAGIC_IMMUNE) && buff.all_tags().contains(BuffTags::MAGIC | BuffTags::NEGATIVE);
        if is_resisted || held.is_some_and(|held| held.source != buff.source && strength(held) > strength(&buff)) {
            return;
        }
        let changes_stats = held.map_or(buff.source.is_some() || !buff.statuses.is_empty(), |held| {
            held.source != buff.source || held.statuses != buff.statuses
        });
        buff.timer = held.and_then(|held| held.timer);
        let state = &mut self.store.state;
        if let Some(length) = length.filter(|&length| buff.timer.and_then(|it| it.due()) < Some(state.time + length)) {
            state.timers.cancel(buff.timer);
            buff.timer = Some(state.timers.start(state.time, length, TimerKind::BuffEnds(id, buff.id)));
        }
        self.edit(id, |unit| match place {
            Some(place) => unit.buffs[place] = buff,
            None => unit.buffs.push(buff),
        });
        if changes_stats {
            self.refresh_stats(id);
        }
    }

    /// How long a spell lasts on a unit: the row's `Dur`, or its `HeroDur` on a hero.
    pub fn duration_on(&self, id: UnitId, casting: &Casting<'_>) -> Millis {
        if self.hero_level(id).is_some() { casting.numbers.hero_duration } else { casting.numbers.duration }
    }

    /// Gives a spell's buff for its duration. A duration of 0 never ends.
    pub fn add_spell_buff(&mut self, id: UnitId, casting: &Casting<'_>) {
        self.add_buff(id, casting.buff(), Some(self.duration_on(id, casting)).filter(|&length| length > Millis::ZERO));
    }

    pub fn remove_buff(&mut self, id: UnitId, buff: ObjectId) {
        self.remove_buffs(id, |had| had.id == buff);
    }

    /// Removes each buff that passes the test, and gives how many did.
    pub fn remove_buffs(&mut self, id: UnitId, is_removed: impl Fn(&Buff) -> bool) -> usize {
        let Some(unit) = self.unit_mut(id) else { return 0 };
        let removed: Vec<Buff> = unit.buffs.extract_if(.., |buff| is_removed(buff)).collect();
        removed.iter().for_each(|buff| self.store.state.timers.cancel(buff.timer));
        let count = removed.len();
        self.atomically(|sim| {
            if removed.iter().any(|buff| buff.source.is_some() || !buff.statuses.is_empty()) {
                sim.refresh_stats(id);
            }
            for (source, caster) in removed.into_iter().filter_map(|buff| Some((buff.source?, buff.caster))) {
                if source.data().is_some_and(|level| level.hooks().on_buff_end.is_some()) {
                    sim.when_whole(move |sim| {
                        source.with_hooks(caster.unwrap_or(id), Some(Target::Unit(id)), |hooks, casting| {
                            hooks.on_buff_end.as_ref().map(|hook| hook(sim, &casting))
                        });
                    });
                }
            }
        });
        count
    }

    pub(crate) fn expire_buff(&mut self, id: UnitId, buff: ObjectId) {
        self.atomically(|sim| {
            sim.remove_buff(id, buff);
            if buff == TIMED_LIFE {
                sim.kill(id, DeathCause::TimeRanOut);
            }
        });
    }

    pub(super) fn clear_buffs(&mut self, id: UnitId) {
        for buff in self.unit_mut(id).map(|unit| std::mem::take(&mut unit.buffs)).unwrap_or_default() {
            self.store.state.timers.cancel(buff.timer);
        }
    }

    /// The unit dies when it runs out.
    pub fn add_timed_life(&mut self, id: UnitId, length: Millis) {
        self.add_buff(id, Buff::new(TIMED_LIFE), Some(length));
    }

    /// A stun ends a cast for good. Any other order, and any given meanwhile, waits for the stun to pass.
    pub fn stun(&mut self, id: UnitId, length: Millis) {
        if self.living(id).is_none() {
            return;
        }
        self.atomically(|sim| {
            sim.record(|| TraceEvent::Stunned { unit: id, seconds: length.seconds() });
            let mut buff = Buff::new(STUN).tagged(BuffTags::NEGATIVE);
            buff.statuses = Statuses::STUNNED;
            sim.add_buff(id, buff, Some(length));
            sim.end_activity(id, EndReason::Stunned);
        });
    }

    /// Statuses are counted: each lasts until it has been removed as often as it was added.
    pub fn add_status(&mut self, id: UnitId, statuses: Statuses) {
        self.edit(id, |unit| unit.status_counts.add(statuses, 1));
        self.refresh_stats(id);
    }

    pub fn remove_status(&mut self, id: UnitId, statuses: Statuses) {
        self.edit(id, |unit| unit.status_counts.add(statuses, -1));
        self.refresh_stats(id);
    }
}
