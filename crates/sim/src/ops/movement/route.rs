//! Keeping a route up to date, and knowing when to give up.

use super::plan::Draft;
use super::requests::{Care, PathRequest};
use super::{Goal, Mover};
use crate::pathing::Ending;
use crate::space::Spiral;
use crate::store::{Journey, Store};
use gravefire_base::Vec2;
use gravefire_data::terrain::CELL;
use std::cell::LazyCell;

/// Ticks between looks at whether the next corner can be cut, or the way has closed.
pub(super) const LOOK_PERIOD: u32 = 4;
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

/// Whether it has moved so far that the route no longer suits it.
#[inline]
pub(super) fn has_goal_moved(journey: &Journey, goal: Goal, position: Vec2) -> bool {
    let drift = journey.planned_for.distance_squared(goal.point);
    drift > CELL * CELL && drift * 16.0 > position.distance_squared(goal.point)
}

impl Draft<'_> {
    pub(super) fn begin(&mut self, mover: &Mover<'_>, goal: Goal) {
        self.find_route(mover, goal, Care::Shared);
    }

    fn find_route(&mut self, mover: &Mover<'_>, goal: Goal, care: Care) {
        self.is_wary = care == Care::Wary;
        (self.planned_for, self.met_wall, self.closest) = (goal.point, false, f32::MAX);
        if !self.is_wary && mover.floor.is_clear(mover.position, first_point_in_reach(mover.position, goal)) {
            (self.corners, self.ending) = (&[], Some(Ending::AtGoal));
        } else {
            let request =
                PathRequest { walker: mover.walker, from: mover.position, goal: goal.point, reach: goal.reach, care };
            self.request = Some(Box::new(request));
        }
    }

    #[inline]
    fn awaits_route(&self) -> bool {
        self.ticket.is_some() || self.request.is_some()
    }

    /// Where the journey will really end, which for a goal out of reach is the nearest that it can get.
    pub(super) fn destination(&self, goal: Goal) -> Option<Vec2> {
        match self.ending? {
            Ending::AtGoal => Some(goal.point),
            Ending::Nearest => self.corners.first().copied(),
            Ending::Unfinished => None,
        }
    }
}

impl Store {
    /// The point to head for in this tick.
    #[inline]
    pub(super) fn next_leg(&self, mover: &Mover<'_>, journey: &mut Draft<'_>, goal: Goal) -> Leg {
        let (position, floor) = (mover.position, mover.floor);
        if !floor.can_stand(position) {
            // It was spawned in a wall, or a building has risen over it.
            journey.drop_route();
            (journey.request, journey.ticket) = (None, None);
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
            && !journey.awaits_route()
            && journey.wary_routes < MAX_WARY_ROUTES
            && mover.solid
            && !floor.is_open_around(position, WALL_RANGE)
        {
            journey.drop_route();
            (journey.veer, journey.side, journey.detour) = (0, 0, 0);
            journey.wary_routes += 1;
            journey.find_route(mover, goal, Care::Wary);
        }
        if !journey.awaits_route() && (has_goal_moved(journey, goal, position) || journey.ending.is_none()) {
            journey.find_route(mover, goal, Care::Shared);
        }
        let Some(ending) = journey.ending else { return Leg::Wait };
        let looks = mover.beat.is_multiple_of(LOOK_PERIOD) || journey.closest == f32::MAX;
        if journey.corners.last().is_some_and(|&corner| looks || corner == position) {
            self.pass_corners(mover, journey, goal, looks);
        }
        let point = match (journey.corners.last(), ending) {
            (Some(&corner), _) => corner,
            (None, Ending::AtGoal) => goal.point,
            (None, Ending::Nearest) if !journey.awaits_route() => return Leg::End,
            (None, _) => {
                journey.drop_route();
                return Leg::Wait;
            }
        };
        let is_last = journey.corners.is_empty();
        if looks
            && !journey.awaits_route()
            && std::mem::take(&mut journey.met_wall)
            && !floor.is_clear(position, if is_last { first_point_in_reach(position, goal) } else { point })
        {
            // Two ways round a crowd can each look the better from the other, so these count too.
            let stays_wary = journey.is_wary && journey.wary_routes < MAX_WARY_ROUTES && !mover.manner.has_place;
            journey.wary_routes += u8::from(stays_wary);
            journey.find_route(mover, goal, if stays_wary { Care::Wary } else { Care::Own });
        }
        journey.note_distance(position.distance(point), mover.stride);
        Leg::Towards(point)
    }

    /// Drops the corners that it has reached, and if it `looks`, those that it can cut.
    fn pass_corners(&self, mover: &Mover<'_>, journey: &mut Draft<'_>, goal: Goal, looks: bool) {
        let (position, is_wary, ends_at_goal) =
            (mover.position, journey.is_wary, journey.ending == Some(Ending::AtGoal));
        let bystanders = LazyCell::new(|| self.bystanders(mover.id, position, mover.radius));
        let is_open = |to| mover.floor.is_clear(position, to) && !(is_wary && bystanders.block(position, to));
        while let Some((&corner, rest)) = journey.corners.split_last() {
            let after = || rest.last().copied().or_else(|| ends_at_goal.then(|| first_point_in_reach(position, goal)));
            if position != corner && !(looks && after().is_some_and(is_open)) {
                break;
            }
            journey.corners = rest;
            (journey.closest, journey.failed_detours) = (f32::MAX, 0);
        }
    }
}
