//! Death, and the stages that follow it (C3, C4).

use crate::World;
use crate::orders::Task;
use crate::timers::{Alarm, Timer};
use crate::trace::{DeathCause, EndReason, Event, Removal};
use crate::unit::{Place, Unit};
use gravefire_base::{Millis, PlayerId};
use gravefire_protocol::{Stage, UnitId};

impl World {
    /// Killing the dead does nothing.
    pub(crate) fn kill(&mut self, id: UnitId, cause: DeathCause) {
        self.set_life_or_die(id, 0.0, cause);
    }

    /// Every death passes through here, from `set_life`.
    pub(crate) fn die(&mut self, id: UnitId, cause: DeathCause) {
        self.record(|| Event::Died { unit: id, cause });
        self.end_activity(id, EndReason::Died);
        self.show_buffs_ending(id);
        self.clear_buffs(id);
        self.relieve_guard(id);
        self.set_mana(id, self.mana(&self.state.units[id]));
        self.unindex(id);
        let unit = &mut self.state.units[id];
        (unit.stage, unit.task, unit.construction, unit.gesture) = (Stage::Dying, Task::Idle, None, None);
        unit.queue.clear();
        self.index(id);
        self.state.busy.remove(&id);
        self.state.growing.remove(&id);
        self.start_stage_timer(id, self.state.time);
        self.refresh_watch(id);
        self.refresh_passives(id);
        self.census_changed(id);
        self.empty_hold(id);
        self.settle_summons_at_death(id);
        self.spill_items(id);
        self.leave_economy(id, cause);
        if let DeathCause::Attack { killer } = cause {
            self.award_experience(id, killer);
        }
    }

    /// Makes a corpse that never lived. It starts as flesh.
    pub(crate) fn lay_out(&mut self, kind: u32, owner: PlayerId, place: Place, facing: f32) -> UnitId {
        let id = self.create(kind, owner, place, facing);
        self.state.units[id].stage = Stage::Flesh;
        self.set_down(id, place);
        self.start_stage_timer(id, self.state.time);
        id
    }

    fn stage_length(&self, unit: &Unit) -> Option<Millis> {
        let constants = &self.setup.rules.constants;
        match unit.stage {
            Stage::Alive | Stage::Revivable => None,
            Stage::Dying => Some(self.type_of(unit).death_time),
            Stage::Flesh => Some(constants.flesh_decay),
            Stage::Bone => Some(constants.bone_decay),
            Stage::Ruin => Some(constants.structure_decay),
            Stage::Dissipating => Some(constants.dissipation),
        }
    }

    /// Gives the present stage its whole length, counted from `from`.
    pub(super) fn start_stage_timer(&mut self, id: UnitId, from: Millis) {
        let unit = &self.state.units[id];
        let (length, suspended) = (self.stage_length(unit), unit.decay_is_suspended());
        let timers = &mut self.state.timers;
        timers.cancel(unit.stage_timer);
        self.state.units[id].stage_timer = length.map(|length| {
            if suspended { Timer::paused(length) } else { timers.start(from, length, Alarm::StageEnds(id)) }
        });
    }

    /// Pauses or resumes decay after a change of reservation or holder (C5, W1).
    pub(super) fn refresh_decay(&mut self, id: UnitId) {
        let (unit, timers) = (&mut self.state.units[id], &mut self.state.timers);
        let suspended = unit.decay_is_suspended();
        match &mut unit.stage_timer {
            Some(timer) if suspended => timers.pause(timer, self.state.time),
            Some(timer) => timers.resume(timer, self.state.time, Alarm::StageEnds(id)),
            None => {}
        }
    }

    pub(crate) fn end_stage(&mut self, id: UnitId, due: Millis) {
        let unit = &self.state.units[id];
        let unit_type = self.type_of(unit);
        let stage = match unit.stage {
            Stage::Dying if unit.no_decay || !(unit_type.decays || unit_type.hero) => {
                return self.remove(id, Removal::LeavesNothing);
            }
            Stage::Dying if unit_type.hero => Stage::Dissipating,
            Stage::Dying if unit_type.building => Stage::Ruin,
            Stage::Dying => Stage::Flesh,
            Stage::Flesh => Stage::Bone,
            Stage::Dissipating => Stage::Revivable,
            Stage::Bone | Stage::Ruin => return self.remove(id, Removal::Decayed),
            Stage::Alive | Stage::Revivable => unreachable!("these stages have no timer"),
        };
        self.unindex(id);
        self.state.units[id].stage = stage;
        self.index(id);
        self.start_stage_timer(id, due);
        self.record(|| Event::Stage { unit: id, stage });
    }
}

impl Unit {
    /// Nothing holds up the death presentation itself.
    pub fn decay_is_suspended(&self) -> bool {
        self.stage != Stage::Dying && (self.reservation.is_some() || self.holder().is_some())
    }
}
