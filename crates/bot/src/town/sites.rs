//! Where to put a building. Each keeps a lane all round it, so a town never walls anything in.

use crate::intelligence::Intelligence;
use crate::least;
use crate::playbook::Place;
use crate::situation::Situation;
use gravefire_base::{Random, Vec2};
use gravefire_data::economy::{Survey, snap};
use gravefire_data::rules::UnitType;
use gravefire_protocol::Plan;
use std::f32::consts::TAU;

const SEARCH_RADIUS: f32 = 2000.0;
const MINE_SEARCH_RADIUS: f32 = 1000.0;
const SEARCH_STEP: f32 = 64.0;
/// Wide enough for the largest walker.
const LANE: f32 = 128.0;
/// Half the width of the way between a hall and its mine.
const MINERS_LANE: f32 = 192.0;
const MINE_REACH: f32 = 1200.0;
/// A builder is not sent this near an enemy.
const SAFE_DISTANCE: f32 = 700.0;

#[derive(Clone, Copy)]
pub struct Purchase {
    /// The site is as near this as can be.
    pub around: Vec2,
    /// The site is on the same level as this.
    level_with: Vec2,
    radius: f32,
}

impl Purchase {
    pub fn at(situation: &Situation<'_>, place: Place) -> Self {
        let (home, muster) = (situation.landmarks.home, situation.landmarks.muster);
        let around = match place {
            Place::Home => home,
            Place::Trees => {
                least(trees_near(situation, home), |(_, tree)| tree.distance(home)).map_or(home, |(_, tree)| tree)
            }
            Place::Front => (home + muster) * 0.5,
        };
        Self { around, level_with: home, radius: SEARCH_RADIUS }
    }

    pub fn at_mine(mine: Vec2) -> Self {
        Self { around: mine, level_with: mine, radius: MINE_SEARCH_RADIUS }
    }
}

/// The standing trees on the same level as a place, within a walk of it.
pub fn trees_near(situation: &Situation<'_>, at: Vec2) -> impl Iterator<Item = (u32, Vec2)> {
    situation.landmarks.trees.iter().copied().filter(move |&(prop, tree)| {
        tree.distance(at) <= 2.0 * SEARCH_RADIUS
            && is_level(situation, at, tree)
            && !situation.view.destroyed_props.contains(&prop)
    })
}

fn is_level(situation: &Situation<'_>, one: Vec2, other: Vec2) -> bool {
    let level = |at| situation.board.terrain.nearest_corner(at).cliff_level;
    level(one) == level(other)
}

pub fn find(
    situation: &Situation<'_>,
    known: &Intelligence,
    plans: &[Plan],
    kind: &UnitType,
    wish: Purchase,
    random: &mut Random,
) -> Option<Vec2> {
    let view = situation.view;
    let planned = || plans.iter().map(|plan| (plan.kind, plan.at));
    let survey = Survey::new(
        situation.rules,
        situation.board,
        (wish.around, wish.radius),
        view.standing().chain(planned()),
        |prop| view.destroyed_props.contains(&prop),
        |corner| view.blight.contains(corner),
    );
    let is_safe = |site| !situation.is_dangerous(site, SAFE_DISTANCE) && !known.is_guarded(situation, site);
    if kind.economy.stands_on_mine {
        return survey.check(kind, wish.around).ok().filter(|&site| is_safe(site));
    }
    let walls = |kind: &UnitType| kind.footprint.as_ref().map_or(Vec2::ZERO, |plot| plot.half_walls());
    let buildings = view.standing().chain(planned()).filter_map(|(kind, at)| Some((situation.kind(kind)?, at)));
    let neighbours: Vec<_> = buildings.filter(|(kind, _)| kind.building).map(|(kind, at)| (walls(kind), at)).collect();
    let halls = situation.own.iter().filter(|unit| situation.is_hall(unit.kind));
    let miners_ways: Vec<_> = halls
        .flat_map(|hall| {
            situation.mines.iter().filter(|mine| mine.is_within(MINE_REACH, hall.at)).map(|mine| (hall.at, mine.at))
        })
        .collect();
    let reach = walls(kind) + Vec2::new(LANE, LANE);
    let suits = |&site: &Vec2| {
        let is_apart = |&(walls, at): &(Vec2, Vec2)| {
            (at.x - site.x).abs() >= reach.x + walls.x || (at.y - site.y).abs() >= reach.y + walls.y
        };
        neighbours.iter().all(is_apart)
            && is_level(situation, wish.level_with, site)
            && miners_ways.iter().all(|&way| distance_to_line(site, way) >= MINERS_LANE + walls(kind).length())
            && has_lane(situation, site, reach)
            && is_safe(site)
            && survey.check(kind, site).is_ok()
    };
    spiral(wish, random.between(0.0, TAU)).map(|point| snap(&situation.board.terrain, kind, point)).find(suits)
}

/// Points in ever wider rings.
fn spiral(wish: Purchase, first_bearing: f32) -> impl Iterator<Item = Vec2> {
    (0..=(wish.radius / SEARCH_STEP) as u32).flat_map(move |ring| {
        let count = (ring * 5).max(1);
        let bearings = (0..count).map(move |place| first_bearing + TAU * place as f32 / count as f32);
        bearings.map(move |bearing| wish.around + Vec2::from_angle(bearing) * (ring as f32 * SEARCH_STEP))
    })
}

/// Whether no cliff, water or tree comes within `reach` of the site, east to west and north to south.
fn has_lane(situation: &Situation<'_>, site: Vec2, reach: Vec2) -> bool {
    let offsets =
        |reach: f32| (0..(2.0 * reach / SEARCH_STEP) as u32).map(move |step| (step as f32 + 0.5) * SEARCH_STEP - reach);
    offsets(reach.x).all(|x| offsets(reach.y).all(|y| situation.landmarks.walk_map.reaches(site + Vec2::new(x, y))))
}

fn distance_to_line(point: Vec2, (start, end): (Vec2, Vec2)) -> f32 {
    let along = ((point - start).dot(end - start) / start.distance_squared(end).max(1.0)).clamp(0.0, 1.0);
    point.distance(start + (end - start) * along)
}
