//! The commonest tick of a walk: a full stride straight on, in the open, that changes nothing in the route.
//!
//! It is a short cut to what [`Store::plan_walk`] would give, except that a walker who is under way does not wait in a
//! pile.

use super::route::{LOOK_PERIOD, has_goal_moved};
use super::steering::bars;
use super::{Goal, Manner, STEP_SECONDS};
use crate::ops::Sim;
use crate::pathing::{Ending, Walker};
use crate::space::Body;
use crate::store::{Place, Statuses, Store, Unit};
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;

#[derive(Clone, Copy)]
pub(crate) struct Cruise {
    pub from: Vec2,
    pub to: Vec2,
    facing: f32,
    heading: Vec2,
    /// From where the stride starts to the point that it heads for.
    distance: f32,
}

impl Store {
    #[inline]
    pub(crate) fn plan_cruise(&self, unit: &Unit, goal: Goal, manner: Manner) -> Option<Cruise> {
        let journey = unit.journey.as_ref()?;
        let (route, Place::Ground(from)) = (journey.route.as_ref()?, unit.place()) else { return None };
        let is_troubled = (journey.stalled | journey.detour | journey.slipping | journey.veer as u32) != 0
            || journey.hemmed_in
            || journey.met_wall
            || journey.failed_detours > 0
            || journey.closest == f32::MAX;
        if is_troubled || manner.has_place || unit.has(Statuses::ROOTED) || has_goal_moved(journey, goal, from) {
            return None;
        }
        let point = match route.corners.last() {
            Some(&corner) if !self.beat(unit).is_multiple_of(LOOK_PERIOD) => corner,
            None if route.ending == Ending::AtGoal => goal.point,
            _ => return None,
        };
        let (way, stride) = (point - from, unit.stats().speed.min(manner.speed_limit) * STEP_SECONDS);
        let distance = way.length();
        let is_far =
            |point: Vec2| from.distance_squared(point) > (goal.reach + stride + 1.0) * (goal.reach + stride + 1.0);
        if !(stride > 0.0 && distance < journey.closest - stride / 2.0 && is_far(point) && is_far(goal.point)) {
            return None;
        }
        let (heading, unit_type) = (way * (1.0 / distance), unit.unit_type());
        let (step, radius) = (heading * stride, unit_type.collision);
        let (to, floor) = (from + step, self.index.ground.floor(Walker::of(unit_type)));
        let is_in_the_way = |body: &Body| body.id.serial != unit.id.serial && bars(body, from, radius, step);
        if !(floor.is_roomy(floor.cell(from), floor.cell(to)) || floor.can_stand(from) && floor.is_clear(from, to))
            || unit.is_solid() && self.index.living.any_solid_near(to, radius, is_in_the_way)
        {
            return None;
        }
        let (facing, off_course) = unit.turned_towards(to - from);
        (off_course <= unit_type.walk_half_angle).then_some(Cruise { from, to, facing, heading, distance })
    }
}

impl Sim {
    #[inline]
    pub(crate) fn commit_cruise(&mut self, id: UnitId, &Cruise { from, to, facing, heading, distance }: &Cruise) {
        let Some(unit) = self.movement_mut(id) else { return };
        if let Some(journey) = unit.journey {
            (journey.heading, journey.closest) = (heading, distance);
        }
        (*unit.facing, *unit.gesture, *unit.velocity) = (facing, None, (to - from) * (1.0 / STEP_SECONDS));
        self.store.write_stride(id, from, to);
    }
}
