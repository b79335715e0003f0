//! Groups that are sent to one point. A formation marches in ranks. A large crowd walks as it likes, and only has
//! places laid out at its goal, since its first arrivals would otherwise wall the goal off from the rest.

mod march;
mod places;
mod ranks;
mod way;

use super::Sim;
use crate::pathing::Walker;
use crate::space::{Flood, Spiral};
use crate::store::{Formation, March, Marcher, Task, Unit};
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::rules::Movement;
use gravefire_data::terrain::CELL;
use gravefire_protocol::{Order, UnitId};
use places::Site;
use ranks::Role;
use std::collections::{BTreeMap, BTreeSet};
use way::Way;

/// A group that keeps no ranks is given places from this size on.
const MIN_CROWD: usize = 100;
/// A larger group has neither ranks nor places, which keeps the cost of one order small.
const MAX_GROUP: usize = 2000;
/// A larger formation ends its march packed together, since open ranks would stretch far from the goal.
const MAX_OPEN_RANKS: usize = 150;
/// A unit this much farther from the middle of its group than the group's size explains goes to its place alone.
const STRAY_DISTANCE: f32 = 700.0;
/// A way that ends this near the goal has reached it.
const GOAL_SLACK: f32 = 256.0;
/// How far outside the outermost place a formation's reach ends.
const REACH_MARGIN: f32 = 400.0;
/// The radii that places are laid out for. Small units are drawn larger than their collision.
const RADII: (f32, f32) = (22.0, 128.0);

/// What one unit is told beside its order.
#[derive(Clone, Copy)]
pub(super) struct Assignment {
    pub formation: u32,
    /// With none, it takes a vacancy when it gets there.
    pub place: Option<Vec2>,
}

/// The facts of a unit that planning needs.
#[derive(Clone, Copy)]
struct Member {
    id: UnitId,
    kind: ObjectId,
    walker: Walker,
    /// Where it will be when the order's turn comes.
    position: Vec2,
    radius: f32,
    speed: f32,
    role: Role,
    flies: bool,
    is_stray: bool,
}

impl Unit {
    /// The formation that its present order belongs to.
    #[inline]
    pub(crate) fn formation(&self) -> Option<u32> {
        self.order.as_ref()?.formation
    }

    /// The speed that its formation allows for. A spell that slows one unit does not slow the rest.
    fn marching_speed(&self) -> f32 {
        self.stats().speed.max(self.unit_type().speed)
    }
}

impl Sim {
    /// Plans an order to a point. Units that are left out of the result walk as a plain crowd.
    pub(super) fn plan_formations(
        &mut self,
        ids: &[UnitId],
        order: &Order,
        goal: Vec2,
    ) -> BTreeMap<UnitId, Assignment> {
        let (mut assignments, least) = (BTreeMap::new(), if order.formation { 2 } else { MIN_CROWD });
        if !(least..=MAX_GROUP).contains(&ids.len()) || !order.can_keep_ranks() {
            return assignments;
        }
        let mut left: Vec<Member> = ids.iter().filter_map(|&id| self.member(self.living(id)?, order, goal)).collect();
        // Each party follows the way of whichever of its units the ground hinders most.
        while let Some(leader) = left.iter().map(|member| member.walker).min_by_key(|walker| walker.freedom()) {
            let mut party: Vec<Member> = left.extract_if(.., |member| member.walker.can_follow(leader)).collect();
            let Some(start) = self.middle_of(&party, leader) else { continue };
            let way = self.find_way(leader, start, goal);
            let shortfall = way.end().distance(goal);
            self.mark_strays(&mut party, leader, start);
            if shortfall > GOAL_SLACK {
                let mut better: BTreeSet<Walker> = party.iter().map(|member| member.walker).collect();
                better.retain(|&walker| {
                    walker != leader && self.find_way(walker, start, goal).end().distance(goal) + GOAL_SLACK < shortfall
                });
                left.extend(party.extract_if(.., |member| better.contains(&member.walker)));
                // A stray may be on the goal's side of whatever bars the rest.
                party.retain(|member| !member.is_stray);
            }
            if party.len() >= least {
                self.form_up(party, leader, &way, order.formation, &mut assignments);
            }
        }
        assignments
    }

    fn member(&self, unit: &Unit, order: &Order, goal: Vec2) -> Option<Member> {
        let unit_type = unit.unit_type();
        let takes_gate = !order.queued && order.name != Order::ATTACK && self.shortcut(unit, goal).is_some();
        let is_kept = !order.queued && unit.outlasts_group_orders();
        let flies = unit_type.movement == Movement::Fly;
        if unit_type.speed == 0.0 || takes_gate || is_kept || flies && !order.formation {
            return None;
        }
        let tasks = unit.queue.iter().rev().map(|queued| queued.task).chain([unit.task]).filter(|_| order.queued);
        let mut ends = tasks.filter_map(|task| match task {
            Task::Move { point, .. } | Task::AttackMove { point, .. } => Some(point),
            _ => None,
        });
        Some(Member {
            id: unit.id,
            kind: unit.kind(),
            walker: Walker::of(unit_type),
            position: ends.next().unwrap_or_else(|| self.position(unit)),
            radius: unit_type.collision.clamp(RADII.0, RADII.1),
            speed: unit.marching_speed(),
            role: Role::of(unit),
            flies,
            is_stray: false,
        })
    }

    /// Ground in the thick of a party that its leader can stand on. Medians ignore strays, as a mean would not.
    fn middle_of(&self, party: &[Member], leader: Walker) -> Option<Vec2> {
        let all_fly = party.iter().all(|member| member.flies);
        let positions = || party.iter().filter(|member| member.flies == all_fly).map(|member| member.position);
        let middle = Vec2::new(median(positions().map(|at| at.x))?, median(positions().map(|at| at.y))?);
        let nearest = positions().min_by_key(|at| at.distance_squared(middle).to_bits())?;
        let floor = self.index.ground.floor(leader);
        let is_beside = middle.distance(nearest) < 4.0 * CELL && floor.is_clear(nearest, middle);
        let found = Spiral::new(if is_beside { middle } else { nearest }, 0.0).find(CELL, |at| floor.can_stand(at));
        found.filter(|at| at.distance(nearest) <= 6.0 * CELL)
    }

    /// A stray is far from the rest, or across a wall from them.
    fn mark_strays(&self, party: &mut [Member], leader: Walker, middle: Vec2) {
        let range = STRAY_DISTANCE + 3.0 * party.iter().map(|it| it.radius * it.radius).sum::<f32>().sqrt();
        let mut floods = BTreeMap::new();
        for member in party {
            let floor = self.index.ground.floor(if member.flies { leader } else { member.walker });
            let mut is_joined = || {
                let flood = floods.entry(member.walker).or_insert_with(|| Flood::fill(floor, middle, range));
                // One that was put down in a wall will step out of it.
                flood.has(floor.cell(member.position)) || !floor.can_stand(member.position)
            };
            member.is_stray = member.position.distance(middle) > range
                || !(member.flies || floor.is_clear(middle, member.position) || is_joined());
        }
    }

    fn form_up(
        &mut self,
        party: Vec<Member>,
        leader: Walker,
        way: &Way,
        keeps_ranks: bool,
        assignments: &mut BTreeMap<UnitId, Assignment>,
    ) {
        let (centre, setting_out, facing) = (way.end(), way.forward(0.0), way.forward(way.length()));
        let members: Vec<UnitId> = party.iter().map(|member| member.id).collect();
        let (mut air, mut ground): (Vec<Member>, Vec<Member>) = party.into_iter().partition(|member| member.flies);
        let (air_slots, ground_slots) = if keeps_ranks {
            (ranks::arrange(&mut air, setting_out), ranks::arrange(&mut ground, setting_out))
        } else {
            let arrival = |it: &Member| (way.length() - (it.position - way.start()).dot(setting_out)) / it.speed;
            ground.sort_by(|one, other| arrival(one).total_cmp(&arrival(other)));
            Default::default()
        };

        let site = Site::new(self, leader, (centre, facing), &ground);
        let mut places: BTreeMap<UnitId, Vec2> = BTreeMap::new();
        let mut vacancies = Vec::new();
        match (keeps_ranks && ground.len() <= MAX_OPEN_RANKS).then(|| site.in_ranks(&ground, &ground_slots)).flatten() {
            Some(found) => places.extend(ground.iter().map(|member| member.id).zip(found)),
            None => vacancies.extend(ground.iter().map(|member| member.kind).zip(site.packed(&ground))),
        }
        let overhead = air_slots.iter().map(|&slot| self.board.terrain.nearest_point(site.at(slot)));
        places.extend(air.iter().map(|member| member.id).zip(overhead));

        let all_places = places.values().chain(vacancies.iter().map(|(_, place)| place));
        let reach = all_places.map(|place| place.distance(centre)).fold(0.0, f32::max) + REACH_MARGIN;
        let slots = ground.iter().zip(ground_slots).chain(air.iter().zip(air_slots));
        let march = self.plan_march(slots.filter(|(member, _)| !member.is_stray).collect(), leader, way);
        let mut formation = Formation { members, centre, facing, reach, vacancies, march };

        let formations = &mut self.store.state.formations;
        formations.last_id = formations.last_id.wrapping_add(1);
        for member in ground.iter().chain(&air) {
            let place = places.get(&member.id).copied().or_else(|| {
                formation.is_near(member.position).then(|| formation.take_vacancy(member.kind, member.position))?
            });
            assignments.insert(member.id, Assignment { formation: formations.last_id, place });
        }
        formations.all.insert(formations.last_id, formation);
    }

    fn plan_march(&self, slots: Vec<(&Member, Vec2)>, leader: Walker, way: &Way) -> Option<March> {
        let pace = slots.iter().map(|(member, _)| member.speed).reduce(f32::min)?;
        let half_width = slots.iter().map(|(_, slot)| slot.y.abs()).fold(1.0, f32::max);
        let (stations, spacing) = way.stations(self.index.ground.floor(leader), half_width);
        let marcher = |(member, slot): (&Member, Vec2)| {
            let mut marcher = Marcher { slot, station: 0, waypoint: None, progress: 0.0, is_closing: false };
            marcher.locate(&stations, spacing, member.position);
            (member.id, marcher)
        };
        let marchers: BTreeMap<UnitId, Marcher> = slots.into_iter().map(marcher).collect();
        let progress = median(marchers.values().map(|marcher| marcher.progress))?;
        Some(March { stations, spacing, progress, pace, speed: pace, has_begun: false, marchers })
    }
}

fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    Some(upper.midpoint(values[(values.len() - 1) / 2]))
}
