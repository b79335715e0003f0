//! How friends make room for each other: an idle one steps aside, and one that has a place to go to squeezes past.

use super::plan::Draft;
use super::steering::Obstacle;
use super::{Goal, Manner, Mover, Progress};
use crate::ops::Sim;
use crate::pathing::Walker;
use crate::store::{Activity, Journey, Statuses, Store, Unit};
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::iter::once;

/// How many cells a unit looks at for room. In the open they reach about 400 from it.
const ROOM_CELLS: usize = 500;
/// How many stretches of a walker's route a friend keeps clear of. Among bystanders, each cell is one.
const ROUTE_STRETCHES: usize = 48;
/// After this many ticks of getting no nearer, a unit that is stepping aside stays where it is.
const MAX_ASIDE_STALL: u32 = 30;
/// The ticks of getting no nearer to its place after which a unit squeezes past friends who stand, and who walk.
const SQUEEZING: u32 = 2;
const SQUEEZING_WALKERS: u32 = 16;
/// A friend covers a place if their circles would overlap by more than this share of the distance that they keep.
const COVERING: f32 = 0.2;
/// Two who stand deeper in each other than this share of the smaller radius are stacked.
const STACKED: f32 = 0.5;

impl Unit {
    /// Whether it would step aside for a friend. A creep keeps its post, and one that hides would be seen.
    fn gives_way(&self) -> bool {
        let stays = Statuses::CANNOT_ACT | Statuses::ROOTED | Statuses::INVISIBLE | Statuses::HOLDS_FIRE;
        self.is_idle() && !self.has(stays) && !self.is_guard() && !self.unit_type().building && self.stats().speed > 0.0
    }
}

fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let line = to - from;
    let share = (point - from).dot(line) / line.length_squared().max(1.0);
    point.distance(from + line * share.clamp(0.0, 1.0))
}

impl Store {
    /// Whether a unit at this point would be inside one who stands, by more than this share of the smaller radius.
    fn is_taken(&self, unit: &Unit, point: Vec2, share: f32) -> bool {
        let radius = unit.unit_type().collision;
        self.index.living.any_solid_near(point, radius, |body| {
            point.distance(body.position) < radius + body.radius - share * radius.min(body.radius)
                && body.id != unit.id
                && self.unit(body.id).is_some_and(|other| !other.is_walking())
        })
    }

    /// The nearest free ground that `suits`, and that the unit can get to over ground that `is_open`.
    fn room_for(&self, unit: &Unit, is_open: impl Fn(Vec2) -> bool, suits: impl Fn(Vec2) -> bool) -> Option<Vec2> {
        let (from, floor) = (self.position(unit), self.index.ground.floor(Walker::of(unit.unit_type())));
        let mut seen = BTreeSet::from([floor.cell(from)]);
        let mut frontier = BinaryHeap::from([Reverse((0, floor.cell(from)))]);
        for _ in 0..ROOM_CELLS {
            let Reverse((_, (x, y))) = frontier.pop()?;
            let point = floor.middle((x, y));
            if floor.is_free((x, y)) && suits(point) && !self.is_taken(unit, point, 0.0) {
                return Some(point);
            }
            for next in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
                if floor.is_free(next) && is_open(floor.middle(next)) && seen.insert(next) {
                    frontier.push(Reverse((floor.middle(next).distance_squared(from).to_bits(), next)));
                }
            }
        }
        None
    }
}

impl Sim {
    /// A friend that was asked for room goes there, unless it has found something else to do since.
    pub(super) fn make_room(&mut self, id: UnitId, place: Vec2) {
        if self.living(id).is_some_and(|unit| !unit.is_walking() && unit.gives_way()) {
            self.send_aside(id, place);
        }
    }

    /// Friends who slip past each other in a gap may stop there. One that has ended up inside another moves out.
    pub(crate) fn unstack(&mut self, id: UnitId) {
        let unit = self.living(id).filter(|unit| unit.is_solid() && unit.holder().is_none() && unit.gives_way());
        let stacked = unit.filter(|unit| self.is_taken(unit, self.position(unit), STACKED));
        if let Some(place) = stacked.and_then(|unit| self.room_for(unit, |_| true, |_| true)) {
            self.send_aside(id, place);
        }
    }

    /// It is given no order, and so stays idle to its owner and to scripts. An idle unit with a journey is one that is
    /// stepping aside.
    fn send_aside(&mut self, id: UnitId, place: Vec2) {
        self.edit(id, |unit| unit.journey = Some(Journey::new(place)));
        self.store.state.busy.insert(id);
    }

    /// One tick of an idle unit's way to the room that it has found.
    pub(crate) fn step_aside(&mut self, id: UnitId) {
        let journey = self.unit(id).and_then(|unit| unit.journey.as_ref());
        let goal = journey.filter(|journey| journey.stalled < MAX_ASIDE_STALL).map(|journey| Goal {
            point: journey.planned_for,
            reach: 0.0,
            crowd_radius: Some(0.0),
        });
        let manner = Manner { has_place: true, ..Manner::PLAIN };
        let is_contested =
            |sim: &Self| sim.unit(id).zip(goal).is_some_and(|(it, goal)| sim.is_taken(it, goal.point, 0.0));
        match goal.map(|goal| self.walk_as(id, goal, manner)) {
            Some(Progress::Walking) => {}
            // Another may have picked the same room. One that has settled short of free room would only pick it again.
            Some(Progress::Arrived) if is_contested(self) => self.unstack(id),
            _ => self.halt(id),
        }
    }
}

impl Store {
    /// Asks the idle friends who bar this step to get off the walker's route. True if any does.
    pub(super) fn ask_for_room(
        &self,
        mover: &Mover<'_>,
        journey: &mut Draft<'_>,
        goal: Vec2,
        step: Vec2,
        obstacles: &[Obstacle],
    ) -> bool {
        for obstacle in obstacles {
            let friend = self.unit(obstacle.id).filter(|unit| obstacle.bars(step) && unit.owner() == mover.owner);
            let Some(friend) = friend.filter(|unit| !unit.is_walking() && unit.gives_way()) else { continue };
            let corners = journey.corners.iter().rev().copied();
            let route: Vec<Vec2> =
                once(mover.position).chain(corners).chain([goal]).take(ROUTE_STRETCHES + 1).collect();
            let gap = mover.radius + obstacle.radius;
            let is_aside = |point| route.windows(2).all(|line| distance_to_line(point, line[0], line[1]) >= gap);
            if let Some(place) = self.room_for(friend, |point| point.distance(mover.position) >= gap / 2.0, is_aside) {
                journey.asked.push((obstacle.id, place));
            }
        }
        !journey.asked.is_empty()
    }

    /// Its place is free, so however it gets there, it will not end up inside anyone.
    pub(super) fn squeeze_past_friends(
        &self,
        mover: &Mover<'_>,
        journey: &Journey,
        place: Vec2,
        obstacles: &mut [Obstacle],
    ) {
        let units = &self.state.units;
        for obstacle in obstacles {
            let Some(friend) = units.get(obstacle.id).filter(|unit| unit.owner() == mover.owner) else { continue };
            let is_arriving = friend.formation().is_some() && matches!(friend.activity, Activity::None);
            if !friend.gives_way() && !is_arriving {
                continue;
            }
            let (gap, distance) = (mover.radius + obstacle.radius, obstacle.offset.length());
            let passes = if friend.is_walking() {
                journey.stalled >= SQUEEZING_WALKERS || distance < gap / 2.0
            } else {
                obstacle.is_passable = place.distance(mover.position + obstacle.offset) >= (1.0 - COVERING) * gap;
                obstacle.is_passable && (journey.stalled >= SQUEEZING || distance < gap - 1.0)
            };
            if passes {
                obstacle.gap_squared = 0.0;
            }
        }
    }

    /// Ranks are too close to walk between, so one that belongs in front goes through them. It goes round a lone unit.
    pub(super) fn overtake_ranks(&self, mover: &Mover<'_>, formation: u32, obstacles: &mut [Obstacle]) {
        let march = self.state.formations.all.get(&formation).and_then(|formation| formation.march.as_ref());
        let is_crowded = obstacles.len() > 1;
        for obstacle in obstacles {
            let is_inside = obstacle.offset.length() < mover.radius + obstacle.radius - 1.0;
            if (is_crowded || is_inside) && march.is_some_and(|march| march.may_overtake(mover.id, obstacle.id)) {
                obstacle.gap_squared = 0.0;
            }
        }
    }
}
