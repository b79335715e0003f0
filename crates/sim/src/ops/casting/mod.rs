//! The one sequence of every spell (S2): check, approach, face, cast point, check again, pay, effect, channel,
//! backswing. It also shows the row's animation and art (S3). `systems::casting` moves a cast along in each tick.

mod channel;
mod effect;
mod order;
mod preview;

use super::{Goal, Sim};
use crate::events::EventKind;
use crate::query::NONE_TAKEN;
use crate::store::{Activity, Cast, CastOrder, Gesture, GestureKind, Level, Origin, Phase, Store, Unit};
use crate::trace::{Detail, EndReason, Searcher, TraceEvent};
use gravefire_base::{Millis, STEP};
use gravefire_protocol::{Refusal, UnitId};
use std::collections::BTreeSet;
use std::sync::Arc;

impl Store {
    pub(crate) fn cast_level(&self, id: UnitId, order: CastOrder) -> Result<Arc<Level>, Refusal> {
        self.level_of_row(self.living(id).ok_or(Refusal::Dead)?, order.row).cloned()
    }

    /// Where the caster must be for its corpse or its target to be within range, give or take `slack`.
    pub(crate) fn cast_goal(&self, caster: &Unit, order: CastOrder, level: &Level, slack: f32) -> Option<Goal> {
        self.cast_reach(caster, order, level).map(|(point, reach)| Goal::within(reach + slack, point))
    }

    /// A cast may start this far off its bearing, since the next tick finishes the turn.
    pub(crate) fn facing_slack(&self, unit: &Unit) -> f32 {
        (unit.unit_type().turn_speed * STEP.seconds_f32()).min(self.rules.constants.facing_half_angle)
    }
}

impl Sim {
    /// Gives the corpses that the spell would use. A lack of them is reported before any other (R2, K2).
    pub(crate) fn check_cast(
        &mut self,
        id: UnitId,
        order: CastOrder,
        taken: &BTreeSet<UnitId>,
        searcher: Searcher,
    ) -> Result<Vec<UnitId>, Refusal> {
        let unit = self.living(id).ok_or(Refusal::Dead)?;
        let instance = unit.ability(order.row).ok_or(Refusal::NoAbility)?;
        let level = self.working_level(unit, instance)?;
        if order.turns_off {
            return Ok(Vec::new());
        }
        let ready = self.check_caster(unit, instance);
        if let Some(target) = order.target {
            ready?;
            self.check_target(unit, level, target)?;
        }
        let Some(need) = level.ability.corpses else { return ready.map(|()| Vec::new()) };
        if searcher == Searcher::Autocast {
            // Nobody hears why an autocast failed, so the cheap reasons may come first.
            ready?;
        }
        let query = self.corpse_query(unit, level, need, order.origin, taken);
        let still_usable =
            |&corpse: &UnitId| self.unit(corpse).is_some_and(|corpse| self.unusable(&query, corpse).is_none());
        let corpses = match order.corpse.filter(still_usable) {
            Some(corpse) => vec![corpse],
            None if order.origin == Origin::Named => Vec::new(),
            None => {
                let found = self.find_corpses(&query);
                let corpses = found.clone().unwrap_or_default();
                if self.trace.detail == Detail::Explanations {
                    let ((candidates, unlisted), radius) = (self.explain_search(&query, &corpses), query.need.radius);
                    self.record(|| TraceEvent::Search {
                        unit: id,
                        ability: order.row,
                        searcher,
                        radius,
                        candidates,
                        unlisted,
                    });
                }
                found?
            }
        };
        if corpses.is_empty() { Err(Refusal::NoCorpse) } else { ready.map(|()| corpses) }
    }

    pub(crate) fn start_ordered_cast(&mut self, id: UnitId, order: CastOrder) {
        if let Err(refusal) = self.try_cast(id, order, Searcher::Order) {
            self.refuse_cast(id, order, refusal);
            self.finish_task(id);
        }
    }

    fn try_cast(&mut self, id: UnitId, order: CastOrder, searcher: Searcher) -> Result<(), Refusal> {
        let corpses = self.check_cast(id, order, &NONE_TAKEN, searcher)?;
        let level = self.cast_level(id, order)?;
        let order = CastOrder { corpse: level.corpse_to_approach(&corpses), ..order };
        self.start_activity(id, Activity::Cast(Cast { order, phase: Phase::Approach }));
        // No time has passed, so a caster that must walk or turn starts to in the next tick.
        let unit = self.living(id).ok_or(Refusal::Dead)?;
        let in_place = self.cast_goal(unit, order, &level, 0.0).is_none_or(|goal| {
            let position = self.position(unit);
            goal.is_met_at(position) && unit.turn_needed(goal.point - position).abs() <= self.facing_slack(unit)
        });
        if in_place && let Err(refusal) = self.begin_cast_point(id, order, &level) {
            self.fail_cast(id, order, refusal);
        }
        Ok(())
    }

    pub(crate) fn set_phase(&mut self, id: UnitId, order: CastOrder, phase: Phase) {
        self.edit(id, |unit| unit.activity = Activity::Cast(Cast { order, phase }));
    }

    /// False if a handler has interrupted the caster.
    pub(crate) fn announce_spell(&mut self, kind: EventKind, id: UnitId, order: CastOrder) -> bool {
        self.goes_on_after(id, |sim| {
            sim.notify(kind, id, |event| (event.object, event.target) = (Some(order.row), order.aim()));
        })
    }

    pub(crate) fn begin_cast_point(&mut self, id: UnitId, order: CastOrder, level: &Level) -> Result<(), Refusal> {
        let now = self.state.time;
        let unit = self.living_mut(id).ok_or(Refusal::Dead)?;
        let until = now + level.numbers.casting_time + unit.unit_type().cast_point;
        let end = until + unit.unit_type().cast_backswing;
        unit.gesture = Some(Gesture { kind: GestureKind::Spell(order.row), start: now, end });
        self.set_phase(id, order, Phase::CastPoint { until });
        let goes_on = self.announce_spell(EventKind::SpellChannel, id, order)
            && (level.numbers.casting_time > Millis::ZERO || self.announce_spell(EventKind::SpellCast, id, order));
        if goes_on && until <= now { self.land_cast(id, order) } else { Ok(()) }
    }

    /// The cast point is over: check again, pay, and take effect.
    pub(crate) fn land_cast(&mut self, id: UnitId, mut order: CastOrder) -> Result<(), Refusal> {
        let Some(mut corpses) = self.check_landing(id, &mut order)? else { return Ok(()) };
        if self.hears(EventKind::SpellEffect) {
            if !self.announce_spell(EventKind::SpellEffect, id, order) {
                return Ok(());
            }
            let Some(again) = self.check_landing(id, &mut order)? else { return Ok(()) };
            corpses = again;
        }
        let (unit, level) = (self.living(id).ok_or(Refusal::Dead)?, self.cast_level(id, order)?);
        self.set_phase(id, order, Phase::Backswing { until: self.state.time + unit.unit_type().cast_backswing });
        // The effect may kill the caster, as when it is itself the oldest summon over a limit.
        if self.goes_on_after(id, |sim| sim.release(id, order, &corpses)) {
            match level.ability.channel.filter(|_| !order.turns_off) {
                Some(channel) => self.open_channel(id, order, channel.length),
                None => _ = self.announce_spell(EventKind::SpellFinish, id, order),
            }
        }
        Ok(())
    }

    /// Gives the corpses, or `None` if the caster has had to go back to approaching.
    fn check_landing(&mut self, id: UnitId, order: &mut CastOrder) -> Result<Option<Vec<UnitId>>, Refusal> {
        let corpses = self.check_cast(id, *order, &NONE_TAKEN, Searcher::Again)?;
        let (unit, level) = (self.living(id).ok_or(Refusal::Dead)?, self.cast_level(id, *order)?);
        let chosen = std::mem::replace(&mut order.corpse, level.corpse_to_approach(&corpses));
        // A channel that began out of range would end at once, and waste its corpse.
        let may_stray = chosen == order.corpse && level.ability.channel.is_none();
        let slack = if may_stray { self.rules.constants.cast_range_buffer } else { 0.0 };
        if self.cast_goal(unit, *order, &level, slack).is_some_and(|goal| !goal.is_met_at(self.position(unit))) {
            self.set_phase(id, *order, Phase::Approach);
            self.announce_spell(EventKind::SpellEnd, id, *order);
            return Ok(None);
        }
        Ok(Some(corpses))
    }

    pub(crate) fn fail_cast(&mut self, id: UnitId, order: CastOrder, refusal: Refusal) {
        self.atomically(|sim| {
            sim.end_activity(id, EndReason::Refused);
            sim.refuse_cast(id, order, refusal);
        });
    }

    fn refuse_cast(&mut self, id: UnitId, order: CastOrder, refusal: Refusal) {
        let name = self.spellbook.get(order.row).and_then(|spell| spell.orders.cast.clone());
        if let (Some(name), Some(owner), Origin::Order | Origin::Named) = (name, self.owner(id), order.origin) {
            self.refuse(owner, id, &name, refusal);
        }
    }

    /// The part of `end_activity` that concerns a cast.
    pub(super) fn abandon_cast(&mut self, id: UnitId, why: EndReason) {
        let Some(&Cast { order, phase }) = self.unit(id).and_then(Unit::cast) else { return };
        self.edit(id, |unit| unit.gesture = None);
        match phase {
            Phase::Channel { .. } => self.close_channel(id, why, true),
            Phase::Approach | Phase::CastPoint { .. } if why != EndReason::Refused => {
                self.record(|| TraceEvent::Interrupted { unit: id, ability: order.row, why });
            }
            _ => {}
        }
        if phase != Phase::Approach {
            self.announce_spell(EventKind::SpellEnd, id, order);
        }
    }
}
