//! Working out one tick of a walk. It only reads, so many walkers can be planned at once.

use super::requests::PathRequest;
use super::route::Leg;
use super::steering::{Obstacle, Stride};
use super::{Goal, Manner, Mover, Progress, REST_PERIOD, STEP_SECONDS};
use crate::pathing::{Ending, Walker};
use crate::store::{Journey, Place, Statuses, Store, Unit};
use gravefire_base::{STEP, Vec2};
use gravefire_protocol::UnitId;
use std::ops::{Deref, DerefMut};

/// A journey as it will be after this tick. The route is borrowed, since a walker only ever uses up its corners.
pub(super) struct Draft<'a> {
    /// Its own route is always `None`.
    journey: Journey,
    pub corners: &'a [Vec2],
    /// `None` while there is no route.
    pub ending: Option<Ending>,
    pub request: Option<Box<PathRequest>>,
    /// Idle friends, and where each is to stand out of the way.
    pub asked: Vec<(UnitId, Vec2)>,
    /// The walker that bars its straight way.
    pub held_up_by: Option<UnitId>,
}

impl Deref for Draft<'_> {
    type Target = Journey;

    #[inline]
    fn deref(&self) -> &Journey {
        &self.journey
    }
}

impl DerefMut for Draft<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Journey {
        &mut self.journey
    }
}

impl<'a> Draft<'a> {
    #[inline]
    fn of(journey: &'a Journey) -> Self {
        let (corners, ending) = (journey.corners(), journey.route.as_ref().map(|route| route.ending));
        Self {
            journey: Journey { route: None, ..*journey },
            corners,
            ending,
            request: None,
            asked: Vec::new(),
            held_up_by: None,
        }
    }

    pub fn drop_route(&mut self) {
        (self.corners, self.ending) = (&[], None);
    }
}

/// All that a tick of walking changes.
pub(crate) struct WalkPlan {
    pub(super) progress: Progress,
    pub from: Vec2,
    pub to: Option<Vec2>,
    pub(super) facing: f32,
    /// With no route of its own: `route` gives how many of the old corners remain, and how they end.
    pub(super) journey: Option<Journey>,
    pub(super) route: Option<(u32, Ending)>,
    pub(super) request: Option<Box<PathRequest>>,
    pub(super) asked: Vec<(UnitId, Vec2)>,
    pub held_up_by: Option<UnitId>,
}

impl WalkPlan {
    pub fn goes_on(&self) -> bool {
        self.progress == Progress::Walking
    }

    /// The unit stays where it is, and forgets its journey.
    fn standing(unit: &Unit, from: Vec2, progress: Progress) -> Self {
        let (facing, asked) = (unit.facing, Vec::new());
        Self { progress, from, to: None, facing, journey: None, route: None, request: None, asked, held_up_by: None }
    }
}

/// Kept between strides so that walking need not allocate.
#[derive(Clone, Default)]
pub(crate) struct WalkScratch(Vec<Obstacle>);

impl Store {
    /// The tick, offset for each unit, by which occasional work is spread out.
    #[inline]
    pub(super) fn beat(&self, unit: &Unit) -> u32 {
        ((self.state.time.0 / STEP.0) as u32).wrapping_add(unit.id.serial)
    }

    /// Whether it is hemmed in, and does not try again in this tick.
    #[inline]
    pub(crate) fn is_resting(&self, unit: &Unit) -> bool {
        unit.journey.as_ref().is_some_and(|journey| journey.hemmed_in) && !self.beat(unit).is_multiple_of(REST_PERIOD)
    }

    /// For a living unit that is not [resting](Self::is_resting).
    #[inline]
    pub(crate) fn plan_walk(&self, unit: &Unit, goal: Goal, manner: Manner, scratch: &mut WalkScratch) -> WalkPlan {
        let Place::Ground(position) = unit.place() else {
            return WalkPlan::standing(unit, Vec2::ZERO, Progress::Blocked);
        };
        let stride = unit.stats().speed.min(manner.speed_limit) * STEP_SECONDS;
        if goal.is_met_at(position) {
            return WalkPlan::standing(unit, position, Progress::Arrived);
        } else if stride == 0.0 {
            return WalkPlan::standing(unit, position, Progress::Blocked);
        } else if unit.has(Statuses::ROOTED) {
            return WalkPlan::standing(unit, position, Progress::Walking);
        }
        let unit_type = unit.unit_type();
        let walker = Walker::of(unit_type);
        let mover = Mover {
            id: unit.id,
            owner: unit.owner(),
            position,
            radius: unit_type.collision,
            stride,
            walker,
            floor: self.index.ground.floor(walker),
            solid: unit.is_solid(),
            beat: self.beat(unit),
            manner,
        };
        let fresh;
        let mut draft = Draft::of(match &unit.journey {
            Some(journey) => journey,
            None => {
                fresh = Journey::new(goal.point);
                &fresh
            }
        });
        if unit.journey.is_none() {
            draft.begin(&mover, goal);
        }
        let (mut progress, step) = match self.next_leg(&mover, &mut draft, goal) {
            Leg::Wait => (Progress::Walking, None),
            Leg::End => (Progress::Blocked, None),
            Leg::Towards(point) => match self.steer(&mover, &mut draft, point, goal, &mut scratch.0) {
                Stride::Wait => (Progress::Walking, None),
                Stride::Settle => (Progress::Arrived, None),
                Stride::To { point, swerving } => (Progress::Walking, Some((point, swerving))),
            },
            Leg::Escape(point) => (Progress::Walking, Some((point, true))),
        };
        let (mut facing, mut to) = (unit.facing, None);
        if let Some((point, swerving)) = step {
            let off_course;
            (facing, off_course) = unit.turned_towards(point - position);
            // A swerve changes from tick to tick, so waiting to face it would stop a crowd dead.
            if swerving || off_course <= unit_type.walk_half_angle {
                to = Some(point);
                progress = if goal.is_met_at(point) { Progress::Arrived } else { Progress::Walking };
            }
        }
        if draft.hemmed_in {
            // The ticks of its rest are counted now, so that nothing need be written during them.
            draft.stalled += REST_PERIOD - 1 - mover.beat % REST_PERIOD;
        }
        let Draft { journey, corners, ending, request, asked, held_up_by } = draft;
        let route = ending.map(|ending| (corners.len() as u32, ending));
        let journey = (progress == Progress::Walking).then_some(journey);
        WalkPlan { progress, from: position, to, facing, journey, route, request, asked, held_up_by }
    }
}
