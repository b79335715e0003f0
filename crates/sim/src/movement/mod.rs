//! Walking: following a route a stride a tick, round other units. Nobody is ever pushed.

mod journey;
mod steering;

pub(crate) use journey::Journey;
pub(crate) use steering::Obstacle;

use crate::World;
use crate::pathing::Walker;
use gravefire_base::{STEP, Vec2, wrap_angle};
use gravefire_protocol::UnitId;
use journey::Leg;
use steering::Stride;

/// A walker that is hemmed in tries again only once in this many ticks. In a great battle, most are.
const REST_PERIOD: u32 = 4;

/// Where a unit wants to be.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Goal {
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
pub(crate) enum Progress {
    Walking,
    Arrived,
    /// It is as near as it can get.
    Blocked,
}

/// The facts of a unit that one stride needs.
#[derive(Clone, Copy)]
struct Mover {
    id: UnitId,
    position: Vec2,
    radius: f32,
    /// How far it walks in a tick.
    stride: f32,
    walker: Walker,
    /// Whether others are in its way.
    solid: bool,
    /// The tick, offset for each unit, by which occasional work is spread out.
    beat: u32,
}

impl World {
    /// One tick of walking.
    pub(crate) fn walk(&mut self, id: UnitId, goal: Goal) -> Progress {
        let beat = ((self.state.time.0 / STEP.0) as u32).wrapping_add(id.serial);
        if let Some(journey) = &mut self.state.units[id].journey
            && journey.hemmed_in
            && !beat.is_multiple_of(REST_PERIOD)
        {
            journey.stalled += 1;
            return Progress::Walking;
        }
        let unit = &self.state.units[id];
        let unit_type = self.type_of(unit);
        let mover = Mover {
            id,
            position: self.position(unit),
            radius: unit_type.collision,
            stride: unit.stats.speed * STEP.seconds_f32(),
            walker: Walker::of(unit_type),
            solid: unit.is_solid(unit_type),
            beat,
        };
        let journey = self.state.units[id].journey.take();
        if goal.is_met_at(mover.position) {
            return Progress::Arrived;
        } else if mover.stride == 0.0 {
            return Progress::Blocked;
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
        if progress == Progress::Walking {
            self.state.units[id].journey = Some(journey);
        }
        progress
    }

    fn take_stride(&mut self, mover: &Mover, point: Vec2, swerving: bool, goal: Goal) -> Progress {
        let off_course = self.turn(mover.id, point - mover.position);
        // A swerve changes from tick to tick, so waiting to face it would stop a crowd dead.
        if !swerving && off_course > self.type_of(&self.state.units[mover.id]).walk_half_angle {
            return Progress::Walking;
        }
        self.move_to(mover.id, mover.position, point);
        let unit = &mut self.state.units[mover.id];
        unit.gesture = None;
        if goal.is_met_at(point) {
            return Progress::Arrived;
        }
        unit.velocity = (point - mover.position) * (1.0 / STEP.seconds_f32());
        Progress::Walking
    }

    /// How far a unit would have to turn to face this way. One that cannot turn need not.
    pub(crate) fn turn_needed(&self, id: UnitId, direction: Vec2) -> f32 {
        let unit = &self.state.units[id];
        let unit_type = self.type_of(unit);
        let fixed = unit_type.building || unit_type.turn_speed == 0.0 || direction == Vec2::ZERO;
        if fixed { 0.0 } else { wrap_angle(direction.angle() - unit.facing) }
    }

    /// One tick of turning (B1). Gives the angle that remains.
    pub(crate) fn turn(&mut self, id: UnitId, direction: Vec2) -> f32 {
        let needed = self.turn_needed(id, direction);
        let most = self.type_of(&self.state.units[id]).turn_speed * STEP.seconds_f32();
        let (unit, turned) = (&mut self.state.units[id], needed.clamp(-most, most));
        unit.facing = wrap_angle(unit.facing + turned);
        (needed - turned).abs()
    }
}
