//! A tick of a formation. Each marcher walks its own lane of the route, faster or slower as it is behind its slot or
//! ahead of it, and leaves the lane for its place at the end.

use crate::ops::movement::Manner;
use crate::ops::{Goal, Progress, Sim};
use crate::pathing::{Floor, Walker};
use crate::store::{Activity, March, Marcher, Store, Task, Unit};
use gravefire_base::{Millis, STEP, Vec2};
use gravefire_protocol::UnitId;

/// How many stations ahead a marcher aims.
const LOOK_AHEAD: usize = 3;
/// The seconds in which a marcher would like to be back in its slot.
const CORRECTION_TIME: f32 = 0.5;
/// The share of the pace at which one that is ahead of its slot waits for the rest.
const WAITING_SHARE: f32 = 0.5;
/// The least share of the pace at which the ranks go on while some lag.
const CLOSING_SHARE: f32 = 0.65;
/// The lag that would bring the ranks to a halt, were it not for [`CLOSING_SHARE`].
const HALTING_LAG: f32 = 200.0;
/// The lag that is put up with, for each marcher. A great army is never in perfect order.
const SLACK_EACH: f32 = 2.0;
/// Nobody waits for one that lags by this much more than is put up with.
const STRAGGLING: f32 = 700.0;
/// After this many ticks of getting no nearer to its waypoint, a marcher finds its own way.
const MAX_STALL: u32 = 100;
const CLEAN_UP_PERIOD: Millis = Millis(1000);

impl Unit {
    fn has_queued(&self, formation: u32) -> bool {
        self.queue.iter().any(|queued| queued.order.as_ref().is_some_and(|order| order.formation == Some(formation)))
    }
}

impl March {
    /// Whether one marcher may walk through another, who belongs in a rank behind it and is waiting to be passed.
    pub(in crate::ops) fn may_overtake(&self, one: UnitId, other: UnitId) -> bool {
        let pair = self.marchers.get(&one).zip(self.marchers.get(&other));
        pair.is_some_and(|(one, other)| {
            one.slot.x > other.slot.x
                && one.progress < other.progress
                && other.progress + self.spacing / 2.0 > self.progress
        })
    }

    /// Moves a marcher on. Gives its speed, and whether its waypoint has changed.
    fn guide(&mut self, id: UnitId, position: Vec2, floor: Floor<'_>, takes_vacancy: bool) -> Option<(f32, bool)> {
        let (marcher, last) = (self.marchers.get_mut(&id)?, self.stations.len() - 1);
        self.has_begun = true;
        let has_passed = marcher.locate(&self.stations, self.spacing, position);
        let (aim, end) = (marcher.station as usize + LOOK_AHEAD, last as f32 * self.spacing);
        let is_there = marcher.progress + LOOK_AHEAD as f32 * self.spacing >= end;
        marcher.is_closing |= takes_vacancy || is_there || aim > last;
        if marcher.is_closing {
            return Some((self.pace, marcher.waypoint.take().is_some()));
        }
        let turns = has_passed || marcher.waypoint.is_none();
        if turns {
            let (far, near) = (&self.stations[aim], &self.stations[aim - 1]);
            let choices = [far.lane(marcher.slot.y), near.lane(marcher.slot.y), near.point];
            marcher.waypoint = choices.into_iter().find(|&point| floor.is_clear(position, point)).or(Some(choices[0]));
        }
        let speed = self.speed + (self.progress - marcher.progress) / CORRECTION_TIME;
        Some((speed.max(WAITING_SHARE * self.pace), turns))
    }

    /// `progress` is that of each marcher who is in its lane.
    fn advance(&mut self, progress: &mut Vec<f32>) {
        let Some(foremost) = progress.iter().copied().reduce(f32::max) else { return };
        self.progress = self.progress.min(foremost);
        let slack = SLACK_EACH * progress.len() as f32;
        progress.retain(|&reached| self.progress - reached < STRAGGLING + slack);
        // The last tenth may be stuck behind something, and must catch up as it can.
        let tenth = progress.len() / 10;
        let lag = self.progress - *progress.select_nth_unstable_by(tenth, f32::total_cmp).1;
        self.speed = self.pace * (1.0 - (lag - slack) / HALTING_LAG).clamp(CLOSING_SHARE, 1.0);
        self.progress += self.speed * STEP.seconds_f32();
    }
}

impl Store {
    /// How a unit walks to the goal of its move, if that changes nothing in a formation.
    #[inline]
    pub(crate) fn manner_out_of_ranks(&self, unit: &Unit, crowd_radius: f32) -> Option<Manner> {
        let Some(key) = unit.formation() else { return Some(Manner::PLAIN) };
        let formation = self.state.formations.all.get(&key)?;
        let is_near = formation.is_near(self.position(unit));
        let may_take_vacancy = is_near && crowd_radius > 0.0 && !formation.vacancies.is_empty();
        let is_marching = formation.march.as_ref().is_some_and(|march| march.marchers.contains_key(&unit.id));
        (!may_take_vacancy && !is_marching)
            .then_some(Manner { has_place: is_near && crowd_radius == 0.0, ..Manner::PLAIN })
    }
}

impl Sim {
    /// One tick of a move or an attack-move that belongs to a formation. A `crowd_radius` of 0 means that `point` is
    /// the unit's own place.
    pub(crate) fn walk_in_formation(
        &mut self,
        id: UnitId,
        key: u32,
        mut point: Vec2,
        mut crowd_radius: f32,
    ) -> Progress {
        let Some(position) = self.living(id).map(|unit| self.position(unit)) else { return Progress::Blocked };
        let state = &mut self.store.state;
        let (Some(unit), Some(formation)) = (state.units.get(id), state.formations.all.get_mut(&key)) else {
            return Progress::Blocked;
        };
        let is_near = formation.is_near(position);
        let vacancy = (is_near && crowd_radius > 0.0).then(|| formation.take_vacancy(unit.kind(), position)).flatten();
        if let Some(place) = vacancy {
            (point, crowd_radius) = (place, 0.0);
        }
        let (mut manner, mut waypoint, mut turns) = (Manner::PLAIN, None, vacancy.is_some());
        if let Some(march) = &mut formation.march {
            let floor = self.store.index.ground.floor(Walker::of(unit.unit_type()));
            if let Some((speed, has_turned)) = march.guide(id, position, floor, vacancy.is_some()) {
                waypoint = march.marchers.get(&id).and_then(|marcher| marcher.waypoint);
                (manner.speed_limit, manner.march, turns) = (speed, waypoint.and(Some(key)), turns || has_turned);
            }
        }
        let (facing, is_last) = (formation.march.as_ref().map(|_| formation.facing), !unit.has_queued_orders());
        if turns && let Some(unit) = self.unit_mut(id) {
            unit.task = vacancy.map_or(unit.task, |place| unit.task.with_place(place));
            if let Some(journey) = &mut unit.journey {
                journey.forget_route();
            }
        }
        if let Some(waypoint) = waypoint {
            return self.walk_lane(id, key, waypoint, manner);
        }
        manner.has_place = is_near && crowd_radius == 0.0;
        let progress = self.walk_as(id, Goal { point, reach: 0.0, crowd_radius: Some(crowd_radius) }, manner);
        // In its place, it turns to face as the ranks do.
        let is_placed = progress == Progress::Arrived && self.unit(id).is_some_and(|it| self.position(it) == point);
        match facing {
            Some(facing) if is_placed && is_last && self.face(id, point + facing * 256.0) > 0.0 => Progress::Walking,
            _ => progress,
        }
    }

    fn walk_lane(&mut self, id: UnitId, key: u32, waypoint: Vec2, manner: Manner) -> Progress {
        let progress = self.walk_as(id, Goal::within(0.0, waypoint), manner);
        let is_stuck = self.unit(id).and_then(|unit| unit.journey.as_ref()).is_some_and(|it| it.stalled > MAX_STALL);
        if progress != Progress::Walking || is_stuck {
            let march = self.store.state.formations.all.get_mut(&key).and_then(|formation| formation.march.as_mut());
            march.and_then(|march| march.marchers.remove(&id));
            self.halt(id);
        }
        Progress::Walking
    }

    /// Sets each march's pace and moves it on, and drops the formations that nobody belongs to any more.
    pub(crate) fn advance_formations(&mut self) {
        let state = &mut self.store.state;
        let living = |id: UnitId| state.units.get(id).filter(|unit| unit.is_alive());
        let mut progress = Vec::new();
        for (&key, formation) in &mut state.formations.all {
            let Some(march) = formation.march.as_mut().filter(|march| march.has_begun) else { continue };
            let mut pace = f32::MAX;
            progress.clear();
            march.marchers.retain(|&id, marcher: &mut Marcher| match living(id) {
                Some(unit) if unit.formation() != Some(key) => unit.has_queued(key),
                Some(unit) if unit.marching_speed() > 0.0 && !matches!(unit.activity, Activity::Fight(_)) => {
                    pace = pace.min(unit.marching_speed());
                    progress.extend((!marcher.is_closing).then_some(marcher.progress));
                    matches!(unit.task, Task::Move { .. } | Task::AttackMove { .. })
                }
                _ => false,
            });
            if pace < f32::MAX {
                march.pace = pace;
                march.advance(&mut progress);
            }
        }
        if state.time.0.is_multiple_of(CLEAN_UP_PERIOD.0) {
            state.formations.all.retain(|&key, formation| {
                let mut members = formation.members.iter().filter_map(|&id| living(id));
                members.any(|unit| unit.formation() == Some(key) || unit.has_queued(key))
            });
        }
    }
}
