//! Giving and removing buffs and statuses.

use super::hooks::Hooks;
use super::{Casting, Sim};
use crate::store::{Buff, BuffTags, STUN, Statuses, TIMED_LIFE, TimerKind};
use crate::trace::{DeathCause, EndReason, TraceEvent};
use gravefire_base::{Millis, ObjectId, STEP};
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

    /// One of the ability's `more_buffs`, from 1.
    pub fn buff_part(&self, id: ObjectId, part: u8) -> Buff {
        Buff { part, ..self.buff_named(id) }
    }

    /// In a buff's hook, that buff's id. Elsewhere, that of the ability's own buff.
    pub fn buff_id(&self) -> ObjectId {
        self.borne.map(|(id, _)| id).or(self.numbers.buff).unwrap_or(self.row())
    }

    /// In a buff's hook, which of the ability's buffs it is.
    pub fn part(&self) -> u8 {
        self.borne.map_or(0, |(_, part)| part)
    }
}

impl Buff {
    fn with_hooks(&self, bearer: UnitId, run: impl FnOnce(&Hooks, Casting<'_>) -> Option<()>) -> Option<()> {
        let (caster, borne) = (self.caster.unwrap_or(bearer), Some((self.id, self.part)));
        let source = self.source.as_ref()?;
        source.with_hooks(caster, Some(Target::Unit(bearer)), |hooks, casting| run(hooks, Casting { borne, ..casting }))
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
        let is_resisted = unit.has(Statuses::MAGIC_IMMUNE)
            && buff.all_tags().contains(BuffTags::MAGIC | BuffTags::NEGATIVE)
            && !buff.source.as_ref().and_then(|source| source.data()).is_some_and(|level| level.pierces_immunity);
        if is_resisted || held.is_some_and(|held| held.source != buff.source && strength(held) > strength(&buff)) {
            return;
        }
        let changes_stats = held.map_or(buff.source.is_some() || !buff.statuses.is_empty(), |held| {
            (&held.source, held.statuses, held.part, held.faded) != (&buff.source, buff.statuses, buff.part, buff.faded)
        });
        (buff.timer, buff.pulse) = held.map_or((None, None), |held| (held.timer, held.pulse));
        let state = &mut self.store.state;
        if let Some(period) = buff.rules().and_then(|rules| rules.pulse).filter(|_| buff.pulse.is_none()) {
            buff.pulse = Some(state.timers.start(state.time, period.max(STEP), TimerKind::BuffPulse(id, buff.id)));
        }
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

    /// How long a spell lasts on a unit: the row's `Dur`, or its `HeroDur` on a hero or a resistant unit.
    pub fn duration_on(&self, id: UnitId, casting: &Casting<'_>) -> Millis {
        let resists = self.unit(id).is_some_and(|unit| unit.hero.is_some() || unit.has(Statuses::RESISTANT));
        if resists { casting.numbers.hero_duration } else { casting.numbers.duration }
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
        removed.iter().flat_map(|buff| [buff.timer, buff.pulse]).for_each(|it| self.store.state.timers.cancel(it));
        let count = removed.len();
        self.atomically(|sim| {
            if removed.iter().any(|buff| buff.source.is_some() || !buff.statuses.is_empty()) {
                sim.refresh_stats(id);
            }
            for buff in removed {
                if buff.source.as_ref().and_then(|it| it.data()).is_some_and(|it| it.hooks().on_buff_end.is_some()) {
                    sim.when_whole(move |sim| {
                        buff.with_hooks(id, |hooks, casting| {
                            hooks.on_buff_end.as_ref().map(|hook| hook(sim, &casting))
                        });
                    });
                }
            }
        });
        count
    }

    /// Changes a buff that a unit has, such as its `amount` or how far it has faded. It keeps its time.
    pub fn edit_buff(&mut self, id: UnitId, buff: ObjectId, change: impl FnOnce(&mut Buff)) {
        let Some(mut copy) = self.unit(id).and_then(|unit| unit.buff(buff)).cloned() else { return };
        change(&mut copy);
        if copy.id == buff && copy.amount.is_finite() && copy.faded.is_finite() {
            self.add_buff(id, copy, None);
        }
    }

    pub(crate) fn pulse_buff(&mut self, id: UnitId, buff: ObjectId, due: Millis) -> Option<()> {
        let state = &mut self.store.state;
        let buff = state.units.get_mut(id)?.buffs.iter_mut().find(|had| had.id == buff)?;
        let period = buff.rules().and_then(|rules| rules.pulse);
        state.timers.cancel(buff.pulse);
        buff.pulse = period.map(|period| state.timers.start(due, period.max(STEP), TimerKind::BuffPulse(id, buff.id)));
        buff.clone().with_hooks(id, |hooks, casting| hooks.on_buff_pulse.as_ref().map(|hook| hook(self, &casting)))
    }

    pub(crate) fn expire_buff(&mut self, id: UnitId, buff: ObjectId) {
        // A pulse that is due as the buff ends is its last, so that nine seconds of poison hurt nine times.
        let times = self.unit(id).and_then(|unit| unit.buff(buff)).and_then(|it| it.pulse?.due().zip(it.timer?.due()));
        if let Some((pulse, _)) = times.filter(|&(pulse, ends)| pulse <= ends && ends <= self.state.time) {
            self.pulse_buff(id, buff, pulse);
        }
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
            self.store.state.timers.cancel(buff.pulse);
        }
    }

    /// The unit dies when it runs out.
    pub fn add_timed_life(&mut self, id: UnitId, length: Millis) {
        self.add_buff(id, Buff::new(TIMED_LIFE), Some(length));
    }

    /// A stun ends a cast for good. Any other order, and any given meanwhile, waits for the stun to pass.
    pub fn stun(&mut self, id: UnitId, length: Millis) {
        self.stun_with(id, Buff::new(STUN), Some(length));
    }

    /// The same under another buff.
    pub fn stun_with(&mut self, id: UnitId, mut buff: Buff, length: Option<Millis>) {
        if self.living(id).is_none() {
            return;
        }
        self.atomically(|sim| {
            sim.record(|| TraceEvent::Stunned { unit: id, seconds: length.unwrap_or_default().seconds() });
            buff.statuses |= Statuses::STUNNED;
            sim.add_buff(id, buff.tagged(BuffTags::NEGATIVE), length);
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
