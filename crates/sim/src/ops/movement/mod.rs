//! Walking: following a route a stride a tick, round other units. Nobody is ever pushed, and no event is raised.

mod cruise;
mod giving_way;
mod plan;
mod requests;
mod route;
mod steering;

pub(crate) use cruise::Cruise;
pub(crate) use plan::{WalkPlan, WalkScratch};

use super::Sim;
use crate::pathing::{Floor, Route, Walker};
use crate::store::{Place, Statuses, Store, Unit};
use gravefire_base::{PlayerId, STEP, Vec2, wrap_angle};
use gravefire_protocol::UnitId;

/// A walker that is hemmed in tries again only once in this many ticks. In a great battle, most are.
const REST_PERIOD: u32 = 4;
const STEP_SECONDS: f32 = STEP.0 as f32 / 1000.0;

/// Where a unit wants to be.
#[derive(Debug, Clone, Copy)]
pub struct Goal {
    pub point: Vec2,
    /// It has arrived once its centre is this near.
    pub reach: f32,
    /// For a place to stand: this near, it settles beside whoever got there first.
    pub crowd_radius: Option<f32>,
}

impl Goal {
    pub fn within(reach: f32, point: Vec2) -> Self {
        Self { point, reach, crowd_radius: None }
    }

    #[inline]
    pub fn is_met_at(&self, position: Vec2) -> bool {
        position.distance_squared(self.point) <= self.reach * self.reach
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Walking,
    Arrived,
    /// It is as near as it can get.
    Blocked,
}

/// What a formation, or stepping aside, changes in a unit's walk.
#[derive(Clone, Copy)]
pub(crate) struct Manner {
    pub speed_limit: f32,
    /// Its goal is a place that is kept free for it, and is near.
    pub has_place: bool,
    /// The formation in whose ranks it is.
    pub march: Option<u32>,
}

impl Manner {
    pub const PLAIN: Self = Self { speed_limit: f32::MAX, has_place: false, march: None };
}

/// The facts of a unit that one stride needs.
#[derive(Clone, Copy)]
struct Mover<'a> {
    id: UnitId,
    owner: PlayerId,
    position: Vec2,
    radius: f32,
    /// How far it walks in a tick.
    stride: f32,
    walker: Walker,
    floor: Floor<'a>,
    /// Whether others are in its way.
    solid: bool,
    beat: u32,
    manner: Manner,
}

impl Unit {
    /// How far it would have to turn to face this way. One that cannot turn need not.
    #[inline]
    pub(crate) fn turn_needed(&self, direction: Vec2) -> f32 {
        let unit_type = self.unit_type();
        let fixed = !unit_type.can_turn || unit_type.turn_speed == 0.0 || direction == Vec2::ZERO;
        if fixed { 0.0 } else { wrap_angle(direction.angle() - self.facing) }
    }

    /// How it would face after one tick of turning (B1), and the angle that would remain.
    #[inline(always)]
    pub(crate) fn turned_towards(&self, direction: Vec2) -> (f32, f32) {
        let (needed, most) = (self.turn_needed(direction), self.unit_type().turn_speed * STEP_SECONDS);
        let turned = needed.clamp(-most, most);
        (wrap_angle(self.facing + turned), (needed - turned).abs())
    }
}

impl Store {
    /// Whether a walk that was planned as this batch began can still be taken. Others have had their turns since.
    #[inline]
    pub(crate) fn can_still_walk(&self, unit: &Unit, from: Vec2, to: Option<Vec2>) -> bool {
        let (living, radius) = (&self.index.living, unit.unit_type().collision);
        let is_cut_off = |to: Vec2| {
            living.any_solid_near(to, radius, |body| {
                body.id != unit.id && living.has_moved(body.id) && steering::bars(body, from, radius, to - from)
            })
        };
        unit.place() == Place::Ground(from)
            && !unit.has(Statuses::CANNOT_ACT | Statuses::ROOTED)
            && !to.is_some_and(|to| unit.is_solid() && is_cut_off(to))
    }
}

impl Sim {
    /// One tick of walking.
    #[inline]
    pub fn walk(&mut self, id: UnitId, goal: Goal) -> Progress {
        self.walk_as(id, goal, Manner::PLAIN)
    }

    #[inline]
    pub(super) fn walk_as(&mut self, id: UnitId, goal: Goal, manner: Manner) -> Progress {
        match self.living(id) {
            None => Progress::Blocked,
            Some(unit) if self.is_resting(unit) => Progress::Walking,
            Some(unit) => match self.plan_cruise(unit, goal, manner) {
                Some(cruise) => {
                    self.commit_cruise(id, &cruise);
                    Progress::Walking
                }
                None => self.plan_and_walk(id, goal, manner),
            },
        }
    }

    #[inline(never)]
    fn plan_and_walk(&mut self, id: UnitId, goal: Goal, manner: Manner) -> Progress {
        let Some(unit) = self.store.unit(id) else { return Progress::Blocked };
        let mut plan = self.store.plan_walk(unit, goal, manner, &mut self.walk_scratch);
        self.commit_walk(id, &mut plan);
        plan.progress
    }

    /// It uses the plan up.
    #[inline]
    pub(crate) fn commit_walk(&mut self, id: UnitId, plan: &mut WalkPlan) {
        if let (Some(request), Some(journey)) = (&plan.request, &mut plan.journey) {
            journey.ticket = Some(self.request_path(id, request));
        }
        for &(friend, place) in &plan.asked {
            self.make_room(friend, place);
        }
        let Some(unit) = self.movement_mut(id) else { return };
        let old_route = unit.journey.as_mut().and_then(|journey| journey.route.take());
        *unit.journey = plan.journey.take();
        if let (Some(journey), Some((count, ending))) = (unit.journey, plan.route) {
            let mut corners = old_route.map(|route| route.corners).unwrap_or_default();
            corners.truncate(count as usize);
            journey.route = Some(Route { corners, ending });
        }
        (*unit.facing, *unit.velocity) = (plan.facing, Vec2::ZERO);
        if let Some(to) = plan.to {
            *unit.gesture = None;
            if plan.progress == Progress::Walking {
                *unit.velocity = (to - plan.from) * (1.0 / STEP_SECONDS);
            }
            self.store.write_stride(id, plan.from, to);
        }
    }

    /// Plans are about to be made from the world as it is now.
    pub(crate) fn begin_batch(&mut self) {
        self.store.index.living.begin_round();
    }

    /// Lets those who have walked see from where they now are.
    #[inline]
    pub(crate) fn settle_sight(&mut self) {
        let threads = self.threads();
        if let Some(sight) = self.store.index.sight.as_mut().filter(|sight| !sight.is_settled()) {
            sight.settle(threads);
        }
    }

    /// One tick of turning towards a point. Gives the angle that remains.
    #[inline]
    pub fn face(&mut self, id: UnitId, point: Vec2) -> f32 {
        let Some(unit) = self.unit(id) else { return 0.0 };
        let (facing, remaining) = unit.turned_towards(point - self.position(unit));
        if facing != unit.facing {
            self.edit_movement(id, |unit| *unit.facing = facing);
        }
        remaining
    }

    /// It forgets its route, and keeps its orders.
    #[inline]
    pub(crate) fn halt(&mut self, id: UnitId) {
        self.edit_movement(id, |unit| *unit.journey = None);
    }
}
