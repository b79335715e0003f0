//! Keeping a route up to date, and knowing when to give up.

use super::requests::{Care, PathRequest};
use super::{Goal, Mover};
use crate::ops::Sim;
use crate::pathing::{Ending, Route};
use crate::space::Spiral;
use crate::store::Journey;
use gravefire_base::Vec2;
use gravefire_data::terrain::CELL;

/// Ticks between looks at whether the next corner can be cut, or the way has closed.
const LOOK_PERIOD: u32 = 4;
/// Ticks of fruitless detour after which one that is near a wall asks for a route round those in its way.
const CORNERED: u32 = 3;
const WALL_RANGE: f32 = 4.0 * CELL;
/// One that is shut in would otherwise ask for ever.
const MAX_WARY_ROUTES: u8 = 12;

pub(super) enum Leg {
    Towards(Vec2),
    /// A stride out of ground that it cannot stand on.
    Escape(Vec2),
    Wait,
    End,
}

/// The point on the straight way at which the goal is met.
fn first_point_in_reach(from: Vec2, goal: Goal) -> Vec2 {
    (from - goal.point).direction().map_or(from, |back| goal.point + back * goal.reach)
}

impl Sim {
    pub(super) fn begin_journey(&mut self, mover: &Mover, goal: Goal) -> Journey {
        let mut journey = Journey::new(goal.point);
        self.plan(mover, &mut journey, goal, Care::Shared);
        journey
    }

    fn plan(&mut self, mover: &Mover, journey: &mut Journey, goal: Goal, care: Care) {
        journey.is_wary = care == Care::Wary;
        (journey.planned_for, journey.met_wall, journey.closest) = (goal.point, false, f32::MAX);
        if !journey.is_wary
            && self
                .store
                .index
                .ground
                .floor(mover.walker)
                .is_clear(mover.position, first_point_in_reach(mover.position, goal))
        {
            (journey.route, journey.ticket) = (Some(Route { corners: Vec::new(), ending: Ending::AtGoal }), None);
        } else {
            let request =
                PathRequest { walker: mover.walker, from: mover.position, goal: goal.point, reach: goal.reach, care };
            journey.ticket = Some(self.request_path(mover.id, &request));
        }
    }

    /// The point to head for in this tick.
    pub(super) fn next_leg(&mut self, mover: &Mover, journey: &mut Journey, goal: Goal) -> Leg {
        let (position, floor) = (mover.position, self.store.index.ground.floor(mover.walker));
        if !floor.can_stand(position) {
            // It was spawned in a wall, or a building has risen over it.
            (journey.route, journey.ticket) = (None, None);
            let Some(exit) = Spiral::new(position, 0.0).find(CELL / 2.0, |point| floor.can_stand(point)) else {
                return Leg::End;
            };
            return Leg::Escape(position + (exit - position) * (mover.stride / exit.distance(position)).min(1.0));
        }
        if !journey.reconsider_detour() {
            return Leg::End;
        }
        // Feeling its way along a wall could lead it round a whole building, or a wood.
        if journey.detour == CORNERED
            && journey.met_bystander
            && journey.ticket.is_none()
            && journey.wary_routes < MAX_WARY_ROUTES
            && mover.solid
            && !floor.is_open_around(position, WALL_RANGE)
        {
            (journey.route, journey.veer, journey.side, journey.detour) = (None, 0, 0, 0);
            journey.wary_routes += 1;
            self.plan(mover, journey, goal, Care::Wary);
        }
        let drift = journey.planned_for.distance_squared(goal.point);
        let goal_moved = drift > CELL * CELL && drift * 16.0 > position.distance_squared(goal.point);
        if journey.ticket.is_none() && (goal_moved || journey.route.is_none()) {
            self.plan(mover, journey, goal, Care::Shared);
        }
        let Some(route) = &mut journey.route else { return Leg::Wait };
        let looks = mover.beat.is_multiple_of(LOOK_PERIOD) || journey.closest == f32::MAX;
        let bystanders = (looks && journey.is_wary && !route.corners.is_empty())
            .then(|| self.bystanders(mover.id, position, mover.radius));
        let floor = self.store.index.ground.floor(mover.walker);
        let is_open = |to| floor.is_clear(position, to) && !bystanders.iter().any(|them| them.block(position, to));
        while let Some((&corner, rest)) = route.corners.split_last() {
            let after = || {
                rest.last()
                    .copied()
                    .or_else(|| (route.ending == Ending::AtGoal).then(|| first_point_in_reach(position, goal)))
            };
            if position != corner && !(looks && after().is_some_and(is_open)) {
                break;
            }
            route.corners.pop();
            (journey.closest, journey.failed_detours) = (f32::MAX, 0);
        }
        let (point, stop) = match (route.corners.last(), route.ending) {
            (Some(&corner), _) => (corner, corner),
            (None, Ending::AtGoal) => (goal.point, first_point_in_reach(position, goal)),
            (None, Ending::Nearest) if journey.ticket.is_none() => return Leg::End,
            (None, _) => {
                journey.route = None;
                return Leg::Wait;
            }
        };
        if looks && journey.ticket.is_none() && std::mem::take(&mut journey.met_wall) && !floor.is_clear(position, stop)
        {
            // Two ways round a crowd can each look the better from the other, so these count too.
            let stays_wary = journey.is_wary && journey.wary_routes < MAX_WARY_ROUTES && !mover.manner.has_place;
            journey.wary_routes += u8::from(stays_wary);
            self.plan(mover, journey, goal, if stays_wary { Care::Wary } else { Care::Own });
        }
        journey.note_distance(position.distance(point), mover.stride);
        Leg::Towards(point)
    }

    /// Where a journey will really end, which for a goal out of reach is the nearest that it can get.
    pub(super) fn destination(journey: &Journey, goal: Goal) -> Option<Vec2> {
        let route = journey.route.as_ref()?;
        match route.ending {
            Ending::AtGoal => Some(goal.point),
            Ending::Nearest => route.corners.first().copied(),
            Ending::Unfinished => None,
        }
    }
}
