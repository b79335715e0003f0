//! One tick of a cast.

use crate::events::EventKind;
use crate::ops::{Progress, Sim};
use crate::query::NONE_TAKEN;
use crate::store::{Cast, CastOrder, Phase};
use crate::trace::{EndReason, Searcher};
use gravefire_base::{Millis, STEP};
use gravefire_protocol::{Refusal, UnitId};

pub(super) fn advance(sim: &mut Sim, id: UnitId, Cast { order, phase }: Cast) {
    let now = sim.time();
    if let Some((point, _)) = order.aim().filter(|_| phase != Phase::Approach).and_then(|aim| sim.locate(aim)) {
        sim.face(id, point);
    }
    let outcome = match phase {
        Phase::Approach => approach(sim, id, order),
        Phase::CastPoint { until } => {
            let goes_on =
                !casting_time_ends(sim, id, order, until) || sim.announce_spell(EventKind::SpellCast, id, order);
            if goes_on && until <= now { sim.land_cast(id, order) } else { Ok(()) }
        }
        Phase::Channel { .. } => return sim.advance_channel(id),
        Phase::Backswing { until } if until <= now => return sim.end_activity(id, EndReason::Done),
        Phase::Backswing { .. } => return,
    };
    if let Err(refusal) = outcome {
        sim.fail_cast(id, order, refusal);
    }
}

/// Whether the row has a casting time, and it ends in this tick.
fn casting_time_ends(sim: &Sim, id: UnitId, order: CastOrder, until: Millis) -> bool {
    let (Some(unit), true) = (sim.unit(id), sim.hears(EventKind::SpellCast)) else { return false };
    let (ends, now) = (until - unit.unit_type().cast_point, sim.time());
    sim.cast_level(id, order).is_ok_and(|level| level.numbers.casting_time > Millis::ZERO)
        && ends <= now
        && now < ends + STEP
}

fn approach(sim: &mut Sim, id: UnitId, mut order: CastOrder) -> Result<(), Refusal> {
    let (level, unit) = (sim.cast_level(id, order)?, sim.living(id).ok_or(Refusal::Dead)?);
    order.target.map_or(Ok(()), |target| sim.check_target(unit, &level, target))?;
    let has_lost_corpse = level.ability.corpses.is_some_and(|need| {
        let query = sim.corpse_query(unit, &level, need, order.origin, &NONE_TAKEN);
        order.corpse.and_then(|corpse| sim.unit(corpse)).is_none_or(|corpse| sim.unusable(&query, corpse).is_some())
    });
    if has_lost_corpse {
        order.corpse = level.corpse_to_approach(&sim.check_cast(id, order, &NONE_TAKEN, Searcher::Again)?);
        sim.set_phase(id, order, Phase::Approach);
        sim.halt(id);
    }
    let unit = sim.living(id).ok_or(Refusal::Dead)?;
    if let Some(goal) = sim.cast_goal(unit, order, &level, 0.0) {
        let (before, slack) = (sim.position(unit), sim.facing_slack(unit));
        match sim.walk(id, goal) {
            Progress::Walking => return Ok(()),
            Progress::Blocked => return Err(Refusal::Unreachable),
            Progress::Arrived => {}
        }
        // A stride has already used this tick's turning.
        let unit = sim.living(id).ok_or(Refusal::Dead)?;
        let position = sim.position(unit);
        let off =
            if position == before { sim.face(id, goal.point) } else { unit.turn_needed(goal.point - position).abs() };
        if off > slack {
            return Ok(());
        }
    }
    sim.begin_cast_point(id, order, &level)
}
