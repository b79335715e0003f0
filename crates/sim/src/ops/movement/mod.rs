//! Walking: following a route a stride a tick, round other units. Nobody is ever pushed, and no event is raised.

mod giving_way;
mod requests;
mod route;
mod steering;

pub(super) use steering::Obstacle;

use super::Sim;
use crate::pathing::Walker;
use crate::store::{Place, Statuses, Unit};
use gravefire_base::{PlayerId, STEP, Vec2, wrap_angle};
use gravefire_protocol::UnitId;
use route::Leg;
use steering::Stride;

/// A walker that is hemmed in tries again only once in this many ticks. In a great battle, most are.
const REST_PERIOD: u32 = 4;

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
pub(super) struct Manner {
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
struct Mover {
    id: UnitId,
    owner: PlayerId,
    position: Vec2,
    radius: f32,
    /// How far it walks in a tick.
    stride: f32,
    walker: Walker,
    /// Whether others are in its way.
    solid: bool,
    /// The tick, offset for each unit, by which occasional work is spread out.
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

    /// One tick of turning (B1). Gives the angle that remains.
    #[inline]
    fn turn(&mut self, direction: Vec2) -> f32 {
        let (needed, most) = (self.turn_needed(direction), self.unit_type().turn_speed * STEP.seconds_f32());
        let turned = needed.clamp(-most, most);
        self.facing = wrap_angle(self.facing + turned);
        (needed - turned).abs()
    }
}

impl Sim {
    /// One tick of walking.
    #[inline]
    pub fn walk(&mut self, id: UnitId, goal: Goal) -> Progress {
        self.walk_as(id, goal, Manner::PLAIN)
    }

    pub(super) fn walk_as(&mut self, id: UnitId, goal: Goal, manner: Manner) -> Progress {
        let beat = ((self.state.time.0 / STEP.0) as u32).wrapping_add(id.serial);
        let Some(unit) = self.living_mut(id) else { return Progress::Blocked };
        if let Some(journey) = &mut unit.journey
            && journey.hemmed_in
            && !beat.is_multiple_of(REST_PERIOD)
        {
            journey.stalled += 1;
            return Progress::Walking;
        }
        let (Place::Ground(position), journey) = (unit.place(), unit.journey.take()) else { return Progress::Blocked };
        let unit_type = unit.unit_type();
        let mover = Mover {
            id,
            owner: unit.owner(),
            position,
            radius: unit_type.collision,
            stride: unit.stats().speed.min(manner.speed_limit) * STEP.seconds_f32(),
            walker: Walker::of(unit_type),
            solid: unit.is_solid(),
            beat,
            manner,
        };
        if goal.is_met_at(position) {
            return Progress::Arrived;
        } else if mover.stride == 0.0 {
            return Progress::Blocked;
        } else if unit.has(Statuses::ROOTED) {
            return Progress::Walking;
        }
        let mut journey = journey.unwrap_or_else(|| self.begin_journey(&mover, goal));
        let progress = match self.next_leg(&mover, &mut journey, goal) {
            Leg::Wait => Progress::Walking,
            Leg::End => Progress::Blocked,
            Leg::Towards(point) => match self.steer(&mover, &mut journey, point, goal) {
                Stride::Wait => Progress::Walking,
                Stride::Settle => Progress::Arrived,
                Stride::To { point, swerving } => self.take_stride(&mover, point, swerving, goal),
            },
            Leg::Escape(point) => self.take_stride(&mover, point, true, goal),
        };
        if let (Progress::Walking, Some(unit)) = (progress, self.unit_mut(id)) {
            unit.journey = Some(journey);
        }
        progress
    }

    fn take_stride(&mut self, mover: &Mover, point: Vec2, swerving: bool, goal: Goal) -> Progress {
        let Some(unit) = self.unit_mut(mover.id) else { return Progress::Blocked };
        let off_course = unit.turn(point - mover.position);
        // A swerve changes from tick to tick, so waiting to face it would stop a crowd dead.
        if !swerving && off_course > unit.unit_type().walk_half_angle {
            return Progress::Walking;
        }
        unit.gesture = None;
        let has_arrived = goal.is_met_at(point);
        if !has_arrived {
            unit.velocity = (point - mover.position) * (1.0 / STEP.seconds_f32());
        }
        self.store.write_stride(mover.id, mover.position, point);
        if has_arrived { Progress::Arrived } else { Progress::Walking }
    }

    /// One tick of turning towards a point. Gives the angle that remains.
    #[inline]
    pub fn face(&mut self, id: UnitId, point: Vec2) -> f32 {
        let Some(way) = self.unit(id).map(|unit| point - self.position(unit)) else { return 0.0 };
        self.unit_mut(id).map_or(0.0, |unit| unit.turn(way))
    }

    /// It forgets its route, and keeps its orders.
    #[inline]
    pub(crate) fn halt(&mut self, id: UnitId) {
        self.edit(id, |unit| unit.journey = None);
    }
}
