//! The one sequence of every spell (S2): check, approach, face, cast point, check again, pay, effect, channel,
//! backswing. It also shows the row's animation and art (S3).

use super::Level;
use super::check::NONE_TAKEN;
use crate::World;
use crate::movement::{Goal, Progress};
use crate::trace::{EndReason, Event, Searcher};
use crate::unit::{Activity, Gesture, GestureKind};
use gravefire_base::{Millis, ObjectId, STEP};
use gravefire_protocol::{Refusal, UnitId};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CastOrder {
    pub row: ObjectId,
    /// The corpse chosen so far. It is not reserved, and may be gone.
    pub corpse: Option<UnitId>,
    /// For a spell that aims at a living unit.
    pub target: Option<UnitId>,
    pub origin: Origin,
}

impl CastOrder {
    pub(super) fn new(row: ObjectId, origin: Origin) -> Self {
        Self { row, corpse: None, target: None, origin }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    Order,
    /// An order that named its corpse. No other will do.
    Named,
    Autocast,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Cast {
    pub order: CastOrder,
    pub phase: Phase,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    /// Walking into range, and then turning.
    Approach,
    CastPoint {
        until: Millis,
    },
    /// It keeps the level at which it began, and has done its work up to `worked`.
    Channel {
        corpse: UnitId,
        level: u32,
        worked: Millis,
        until: Millis,
    },
    Backswing {
        until: Millis,
    },
}

impl World {
    pub(crate) fn start_ordered_cast(&mut self, id: UnitId, order: CastOrder) {
        if let Err(refusal) = self.try_cast(id, order, Searcher::Order) {
            self.finish_task(id);
            self.refuse_cast(id, order, refusal);
        }
    }

    pub(super) fn try_cast(&mut self, id: UnitId, order: CastOrder, searcher: Searcher) -> Result<(), Refusal> {
        let corpses = self.check_cast(id, order, &NONE_TAKEN, searcher)?;
        let book = self.setup.spellbook.clone();
        let level = self.working_level(&self.state.units[id], book.get(order.row).ok_or(Refusal::NoAbility)?)?;
        let order = CastOrder { corpse: level.corpse_to_approach(&corpses), ..order };
        self.start_activity(id, Activity::Cast(Cast { order, phase: Phase::Approach }));
        // No time has passed, so a caster that must walk or turn starts to in the next tick.
        let in_place = self.goal_of_cast(id, order, level, 0.0).is_none_or(|goal| {
            let position = self.position(&self.state.units[id]);
            goal.is_met_at(position) && self.turn_needed(id, goal.point - position).abs() <= self.facing_slack(id)
        });
        if in_place && let Err(refusal) = self.begin_cast_point(id, order, level) {
            self.fail_cast(id, order, refusal);
        }
        Ok(())
    }

    /// One tick of a cast.
    pub(crate) fn advance_cast(&mut self, id: UnitId, Cast { order, phase }: Cast) {
        let (book, now) = (self.setup.spellbook.clone(), self.state.time);
        let Some(spell) = book.get(order.row) else { return };
        let level = self.working_level(&self.state.units[id], spell);
        if phase != Phase::Approach {
            self.keep_facing(id, order);
        }
        let outcome = match phase {
            Phase::Approach => level.and_then(|level| self.approach(id, order, level)),
            Phase::CastPoint { until } if until <= now => level.and_then(|level| self.land(id, order, level)),
            Phase::Channel { .. } => return self.advance_channel(id),
            Phase::Backswing { until } if until <= now => return self.end_activity(id, EndReason::Done),
            Phase::CastPoint { .. } | Phase::Backswing { .. } => return,
        };
        if let Err(refusal) = outcome {
            self.fail_cast(id, order, refusal);
        }
    }

    /// A cast may start this far off its bearing, since the next tick finishes the turn.
    fn facing_slack(&self, id: UnitId) -> f32 {
        let one_tick = self.type_of(&self.state.units[id]).turn_speed * STEP.seconds_f32();
        one_tick.min(self.setup.rules.constants.facing_half_angle)
    }

    fn keep_facing(&mut self, id: UnitId, order: CastOrder) {
        if let Some(subject) = order.corpse.or(order.target).and_then(|subject| self.state.units.get(subject)) {
            self.turn(id, self.position(subject) - self.position(&self.state.units[id]));
        }
    }

    /// Where the caster must be for its corpse or its target to be within range, give or take `slack`.
    pub(super) fn goal_of_cast(&self, id: UnitId, order: CastOrder, level: &Level, slack: f32) -> Option<Goal> {
        let corpse = self.state.units.get(order.corpse.or(order.target)?)?;
        let reach = self.reach_to_corpse(&self.state.units[id], corpse, level.numbers.range);
        // The hair's breadth lets a caster with no range reach a solid holder, which it can never quite touch.
        Some(Goal::within(reach + slack + if corpse.holder().is_some() { 1.0 } else { 0.0 }, self.position(corpse)))
    }

    pub(super) fn set_phase(&mut self, id: UnitId, order: CastOrder, phase: Phase) {
        self.state.units[id].activity = Activity::Cast(Cast { order, phase });
    }

    fn approach(&mut self, id: UnitId, mut order: CastOrder, level: &Level) -> Result<(), Refusal> {
        let unit = &self.state.units[id];
        order.target.map_or(Ok(()), |target| self.check_target(unit, level, target))?;
        let lost = level.ability.corpses().is_some_and(|need| {
            let query = self.corpse_query(unit, level, need, order.origin, &NONE_TAKEN);
            order
                .corpse
                .and_then(|corpse| self.state.units.get(corpse))
                .is_none_or(|corpse| self.unusable(&query, corpse).is_some())
        });
        if lost {
            order.corpse = level.corpse_to_approach(&self.check_cast(id, order, &NONE_TAKEN, Searcher::Again)?);
            self.set_phase(id, order, Phase::Approach);
            self.state.units[id].journey = None;
        }
        if let Some(goal) = self.goal_of_cast(id, order, level, 0.0) {
            let before = self.position(&self.state.units[id]);
            match self.walk(id, goal) {
                Progress::Walking => return Ok(()),
                Progress::Blocked => return Err(Refusal::Unreachable),
                Progress::Arrived => {}
            }
            // A stride has already used this tick's turning.
            let position = self.position(&self.state.units[id]);
            let way = goal.point - position;
            let off = if position == before { self.turn(id, way) } else { self.turn_needed(id, way).abs() };
            if off > self.facing_slack(id) {
                return Ok(());
            }
        }
        self.begin_cast_point(id, order, level)
    }

    fn begin_cast_point(&mut self, id: UnitId, order: CastOrder, level: &Level) -> Result<(), Refusal> {
        let (unit_type, now) = (self.type_of(&self.state.units[id]), self.state.time);
        let until = now + level.numbers.casting_time + unit_type.cast_point;
        let gesture =
            Gesture { kind: GestureKind::Spell(order.row), start: now, end: until + unit_type.cast_backswing };
        self.state.units[id].gesture = Some(gesture);
        self.set_phase(id, order, Phase::CastPoint { until });
        if until <= now { self.land(id, order, level) } else { Ok(()) }
    }

    /// The cast point is over: check again, pay, and take effect.
    fn land(&mut self, id: UnitId, mut order: CastOrder, level: &Level) -> Result<(), Refusal> {
        let corpses = self.check_cast(id, order, &NONE_TAKEN, Searcher::Again)?;
        let chosen = std::mem::replace(&mut order.corpse, level.corpse_to_approach(&corpses));
        // A channel that began out of range would end at once, and waste its corpse.
        let may_stray = chosen == order.corpse && level.ability.channel().is_none();
        let slack = if may_stray { self.setup.rules.constants.cast_range_buffer } else { 0.0 };
        let (unit, now) = (&self.state.units[id], self.state.time);
        if self.goal_of_cast(id, order, level, slack).is_some_and(|goal| !goal.is_met_at(self.position(unit))) {
            self.set_phase(id, order, Phase::Approach);
            return Ok(());
        }

        self.set_phase(id, order, Phase::Backswing { until: now + self.type_of(unit).cast_backswing });
        self.release(id, order, level, &corpses);
        // The effect may have killed the caster, as when it is itself the oldest summon over a limit.
        if self.state.units.living(id).is_some() && level.ability.channel().is_some() {
            self.open_channel(id, order, level);
        }
        Ok(())
    }

    fn fail_cast(&mut self, id: UnitId, order: CastOrder, refusal: Refusal) {
        self.end_activity(id, EndReason::Refused);
        self.refuse_cast(id, order, refusal);
    }

    fn refuse_cast(&mut self, id: UnitId, order: CastOrder, refusal: Refusal) {
        let name = self.setup.spellbook.get(order.row).and_then(|spell| spell.orders.cast.clone());
        if let (Some(name), Origin::Order | Origin::Named) = (name, order.origin) {
            self.refuse(self.state.units[id].owner, id, &name, refusal);
        }
    }

    /// The part of `end_activity` that concerns a cast.
    pub(crate) fn abandon_cast(&mut self, id: UnitId, why: EndReason) {
        let Some(&Cast { order, phase }) = self.state.units[id].cast() else { return };
        self.state.units[id].gesture = None;
        match phase {
            Phase::Channel { .. } => self.close_channel(id, why),
            Phase::Approach | Phase::CastPoint { .. } if why != EndReason::Refused => {
                self.record(|| Event::Interrupted { unit: id, ability: order.row, why });
            }
            _ => {}
        }
    }
}
