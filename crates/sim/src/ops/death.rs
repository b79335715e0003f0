//! Death, the stages that follow it (C3, C4), revival and removal.

use super::Sim;
use crate::events::EventKind;
use crate::space::Spiral;
use crate::store::{HookPoints, Place, Statuses, Task, Timer, TimerKind, Unit};
use crate::trace::{DeathCause, EndReason, Removal, TraceEvent};
use gravefire_base::{Millis, PlayerId, STEP};
use gravefire_protocol::{ArtField, Stage, UnitId};

impl Sim {
    /// Every death passes through here, from `set_life`.
    pub(super) fn die(&mut self, id: UnitId, cause: DeathCause) {
        let killer = if let DeathCause::Attack { killer } = cause { Some(killer) } else { None };
        if let Some(source) = self.second_life(id, cause) {
            return self.atomically(|sim| {
                sim.stop(id, EndReason::Died);
                sim.fall(id, source);
            });
        }
        let watchers = self.watchers(id, HookPoints::DEATH);
        self.atomically(|sim| {
            sim.record(|| TraceEvent::Died { unit: id, cause });
            sim.stop(id, EndReason::Died);
            sim.notify(EventKind::Death, id, |event| event.other = killer);
            if !watchers.is_empty() {
                sim.when_whole(move |sim| {
                    sim.run_watchers(id, &watchers, |sim, hooks, holder, casting| {
                        hooks.on_death[holder].as_ref().map(|hook| hook(sim, casting, cause))
                    });
                });
            }
            sim.show_buffs_ending(id);
            sim.announce_spill(id);
            sim.end_life(id);
            if sim.unit(id).is_some_and(Unit::is_illusion) {
                sim.leave_economy(id);
                sim.set_corpse_flags(id, true, true);
                return sim.add_status(id, Statuses::HIDDEN);
            }
            sim.drop_items_at_death(id);
            sim.count_death(id, killer);
            sim.leave_economy(id);
            if let Some(killer) = killer {
                sim.award_experience(id, killer);
            }
            if sim.unit(id).is_some_and(|unit| unit.settings().explodes) {
                sim.explode(id);
            }
        });
    }

    /// A unit that has just died bursts, and leaves no corpse (C8). Heroes and buildings do not.
    pub fn explode(&mut self, id: UnitId) {
        let bursts = |unit: &&Unit| {
            unit.stage() == Stage::Dying
                && !unit.is_reincarnating()
                && !unit.unit_type().hero
                && !unit.unit_type().building
        };
        let Some(unit) = self.unit(id).filter(bursts) else { return };
        let (kind, at, has_art) = (unit.kind(), self.position(unit), !unit.unit_type().art.effects.special.is_empty());
        self.set_corpse_flags(id, true, true);
        // With nothing to show in its place, it is seen to fall, and is gone once it has.
        if has_art {
            self.show_art_at(kind, ArtField::Special, at);
            self.add_status(id, Statuses::HIDDEN);
        }
    }

    /// What dying and being removed alive have in common. The unit has stopped.
    pub(super) fn end_life(&mut self, id: UnitId) {
        self.leave_holder(id);
        self.clear_buffs(id);
        self.dismiss_guard(id);
        self.settle_mana(id);
        self.store.write_life(id, 0.0);
        self.store.write_stage(id, Stage::Dying);
        self.edit(id, |unit| (unit.task, unit.order, unit.gesture) = (Task::Idle, None, None));
        self.store.state.busy.remove(&id);
        self.store.state.regenerating.remove(&id);
        self.start_stage_timer(id, self.state.time);
        self.refresh_abilities(id);
        self.refresh_fire(id);
        self.census_changed(id);
        self.unload_all(id);
        self.release_summons_at_death(id);
    }

    /// Takes a unit out of the world, alive or dead, with every link to it. One that was alive does not die: nobody
    /// hears of a death or gains from it, and its items go with it. Its slot is freed when the tick ends.
    pub fn remove_unit(&mut self, id: UnitId, why: Removal) {
        self.atomically(|sim| {
            if sim.living(id).is_some() {
                sim.stop(id, EndReason::Disabled);
                sim.end_life(id);
                sim.leave_economy(id);
            }
            // That may use the corpse up, which removes it.
            sim.break_reservation(id, true);
            let Some(unit) = sim.unit(id) else { return };
            let (minions, items, timer) = (unit.minions.clone(), unit.items().collect::<Vec<_>>(), unit.stage_timer);
            sim.count_removal(id, why);
            for minion in minions {
                let summon = sim.unit(minion).and_then(Unit::summon).copied();
                sim.store.write_summon(minion, summon.map(|summon| crate::store::Summon { caster: None, ..summon }));
            }
            items.into_iter().for_each(|(_, item)| sim.discard_item(item));
            sim.store.state.items.loot.remove(&id);
            sim.store.state.timers.cancel(timer);
            sim.store.discard_unit(id);
            sim.record(|| TraceEvent::Removed { unit: id, why });
        });
    }

    /// The same unit stands up again at full life, on the nearest free ground, with the mana that it died with (O1).
    /// False if it is not dead.
    pub fn revive(&mut self, corpse: UnitId, owner: PlayerId) -> bool {
        let Some(unit) = self.unit(corpse).filter(|unit| !unit.is_alive() && !unit.is_illusion() && owner.is_valid())
        else {
            return false;
        };
        let point = self.free_ground(&mut Spiral::new(self.position(unit), unit.facing), unit.unit_type(), &[]);
        let former_owner = unit.owner();
        self.atomically(|sim| {
            sim.store.write_owner(corpse, owner);
            sim.store.write_summon(corpse, None);
            sim.edit(corpse, |unit| unit.selectable = true);
            sim.return_to_life(corpse, Place::Ground(point));
            sim.show_rising(corpse);
            if owner != former_owner {
                sim.notify(EventKind::OwnerChanged, corpse, |event| event.other_player = Some(former_owner));
            }
        });
        true
    }

    /// At full life, and with the mana that it had.
    pub(super) fn return_to_life(&mut self, id: UnitId, place: Place) {
        self.break_reservation(id, false);
        self.settle_mana(id);
        let Some(unit) = self.unit_mut(id) else { return };
        let (timer, max_life) = (unit.stage_timer.take(), unit.stats().max_life);
        (unit.second_model, unit.decay_paused, unit.reincarnation) = (None, false, None);
        self.store.state.timers.cancel(timer);
        self.store.write_place(id, place);
        self.store.write_stage(id, Stage::Alive);
        self.store.write_life(id, max_life.into());
        self.begin_life(id);
    }

    /// What a new unit and a revived one have in common.
    pub(super) fn begin_life(&mut self, id: UnitId) {
        self.join_economy(id);
        if self.unit(id).is_some_and(Unit::may_regenerate) {
            self.store.state.regenerating.insert(id);
        }
        self.refresh_abilities(id);
        self.census_changed(id);
        self.notify(EventKind::Moved, id, |_| {});
    }

    /// Gives the present stage its whole length, counted from `from`.
    pub(super) fn start_stage_timer(&mut self, id: UnitId, from: Millis) {
        let (constants, state) = (&self.store.rules.constants, &mut self.store.state);
        let Some(unit) = state.units.get_mut(id) else { return };
        let length = match unit.stage() {
            Stage::Alive | Stage::Revivable => None,
            Stage::Dying => {
                let wait = unit.reincarnation.as_ref().and_then(|source| source.data()?.ability.reincarnation);
                // A unit that dies again as it stands up must not stall the tick.
                Some(wait.map_or(unit.unit_type().death_time, |wait| wait.max(STEP)))
            }
            Stage::Flesh => Some(constants.flesh_decay),
            Stage::Bone => Some(constants.bone_decay),
            Stage::Ruin => Some(constants.structure_decay),
            Stage::Dissipating => Some(constants.dissipation),
        };
        state.timers.cancel(unit.stage_timer);
        unit.stage_timer = length.map(|length| match unit.decay_is_suspended() {
            true => Timer::paused(length),
            false => state.timers.start(from, length, TimerKind::StageEnds(id)),
        });
    }

    /// Holds up a corpse's decay, or lets it run on (C10).
    pub fn pause_decay(&mut self, id: UnitId, is_paused: bool) {
        self.edit(id, |unit| unit.decay_paused = is_paused);
        self.refresh_decay(id);
    }

    /// Whether no spell can use its corpse, and whether it leaves none (C1).
    pub fn set_corpse_flags(&mut self, id: UnitId, unraisable: bool, no_decay: bool) {
        self.edit(id, |unit| (unit.unraisable, unit.no_decay) = (unraisable, no_decay));
    }

    /// Pauses or resumes decay after a change of reservation or holder (C5, W1).
    pub(super) fn refresh_decay(&mut self, id: UnitId) {
        let state = &mut self.store.state;
        let Some(unit) = state.units.get_mut(id) else { return };
        match (unit.decay_is_suspended(), &mut unit.stage_timer) {
            (true, Some(timer)) => state.timers.pause(timer, state.time),
            (false, Some(timer)) => state.timers.resume(timer, state.time, TimerKind::StageEnds(id)),
            (_, None) => {}
        }
    }

    /// Moves a dead unit on to a later stage, whose time is counted from `from`.
    pub(crate) fn enter_stage(&mut self, id: UnitId, stage: Stage, from: Millis) {
        self.atomically(|sim| {
            // A waiting hero is off the map, so it leaves any wagon and any eater.
            if stage == Stage::Revivable {
                sim.break_reservation(id, false);
                sim.leave_holder(id);
            }
            sim.store.write_stage(id, stage);
            sim.start_stage_timer(id, from);
            sim.record(|| TraceEvent::Stage { unit: id, stage });
            match stage {
                Stage::Flesh | Stage::Ruin => sim.notify(EventKind::Decay, id, |_| {}),
                Stage::Revivable => sim.notify(EventKind::HeroRevivable, id, |_| {}),
                _ => {}
            }
        });
    }
}
