//! Pathing and crowds, on ground drawn by the tests.

use crate::{everything, id, order, point, run, setup, spawn};
use gravefire_base::{Random, Vec2};
use gravefire_data::board::{Destructable, Prop, PropType};
use gravefire_data::footprint::Footprint;
use gravefire_data::rules::Traits;
use gravefire_data::terrain::{CELL, Pathing};
use gravefire_data::{Board, Terrain};
use gravefire_protocol::{Target, UnitId};
use gravefire_sim::World;
use proptest::prelude::*;
use std::sync::Arc;

const SIDE: usize = 48 * 4;

pub fn walled(is_wall: impl Fn(Vec2) -> bool) -> Board {
    let mut terrain = Terrain::flat(48, 48);
    for (at, cell) in terrain.pathing.iter_mut().enumerate() {
        cell.set(
            Pathing::NO_WALK,
            is_wall(terrain.origin + Vec2::new((at % SIDE) as f32 + 0.5, (at / SIDE) as f32 + 0.5) * CELL),
        );
    }
    Board { terrain, ..Board::open_field() }
}

pub fn wall_with_gap(gap: f32) -> impl Fn(Vec2) -> bool {
    move |at| at.x.abs() < 128.0 && !(0.0..gap).contains(&at.y)
}

fn block(world: &mut World, kind: &str, count: usize, x: f32) -> Vec<UnitId> {
    let place =
        |unit: usize| spawn(kind, 0, x + x.signum() * 100.0 * (unit / 7) as f32, 100.0 * (unit % 7) as f32 - 300.0);
    (0..count).map(|unit| world.spawn(&place(unit)).unwrap()).collect()
}

pub fn positions(world: &World, units: &[UnitId]) -> Vec<Vec2> {
    let view = everything(world);
    units.iter().map(|unit| view.units[unit].motion.start).collect()
}

/// Steps until nobody has an order, with nobody ever inside a wall. Gives the seconds taken.
#[track_caller]
pub fn settle(world: &mut World, limit: f64, is_wall: impl Fn(Vec2) -> bool) -> f64 {
    let start = world.time();
    loop {
        run(world, 0.25);
        let (view, seconds) = (everything(world), (world.time() - start).seconds());
        let cell_middle = |at: Vec2| Vec2::new((at.x / CELL).floor() + 0.5, (at.y / CELL).floor() + 0.5) * CELL;
        assert!(view.units.values().all(|unit| !is_wall(cell_middle(unit.motion.start))));
        let busy =
            view.units.values().filter(|unit| unit.private.as_ref().is_some_and(|private| private.order.is_some()));
        let busy: Vec<Vec2> = busy.map(|unit| unit.motion.start).collect();
        if busy.is_empty() {
            return seconds;
        }
        assert!(seconds < limit, "still walking: {busy:?}");
    }
}

#[test]
fn a_group_passes_a_gap_that_fits_one_at_a_time() {
    let goal = Vec2::new(1500.0, 600.0);
    for (kind, gap) in [("unec", 64.0), ("hfoo", 64.0), ("uabo", 128.0), ("hfoo", 256.0)] {
        let mut world = World::new(setup(walled(wall_with_gap(gap)), false, &[]));
        let units = block(&mut world, kind, 49, -600.0);
        order(&mut world, &units, "move", point(goal.x, goal.y));
        settle(&mut world, 60.0, wall_with_gap(gap));
        let farthest = positions(&world, &units).into_iter().max_by_key(|at| at.distance(goal) as u32).unwrap();
        assert!(farthest.distance(goal) < 750.0, "{kind} {gap}: {farthest:?}");
    }
}

#[test]
fn two_groups_pass_each_other_in_a_narrow_gap() {
    let mut world = World::new(setup(walled(wall_with_gap(96.0)), false, &[]));
    let (west, east) = (block(&mut world, "hfoo", 21, -500.0), block(&mut world, "hfoo", 21, 500.0));
    order(&mut world, &west, "move", point(1800.0, 0.0));
    order(&mut world, &east, "move", point(-1800.0, 0.0));
    settle(&mut world, 90.0, wall_with_gap(96.0));
    assert!(
        positions(&world, &west).iter().all(|at| at.x > 1000.0)
            && positions(&world, &east).iter().all(|at| at.x < -1000.0)
    );
}

#[test]
fn a_group_gathers_round_its_goal() {
    let mut world = World::new(setup(walled(|_| false), false, &[]));
    let units = block(&mut world, "hfoo", 49, -1500.0);
    order(&mut world, &units, "move", point(1000.0, 0.0));
    settle(&mut world, 25.0, |_| false);
    let ends = positions(&world, &units);
    let middle = ends.iter().fold(Vec2::ZERO, |sum, &at| sum + at) * (1.0 / 49.0);
    assert!(middle.distance(Vec2::new(1000.0, 0.0)) < 100.0, "{middle:?}");
    assert!(ends.iter().all(|at| at.distance(middle) < 500.0));
}

#[test]
fn a_unit_too_wide_for_a_gap_stops_at_the_nearest_point() {
    let mut world = World::new(setup(walled(wall_with_gap(64.0)), false, &[]));
    let (wide, slim) =
        (world.spawn(&spawn("uabo", 0, -900.0, 0.0)).unwrap(), world.spawn(&spawn("unec", 0, -900.0, 300.0)).unwrap());
    order(&mut world, &[wide], "move", point(900.0, 1500.0));
    order(&mut world, &[slim], "move", point(900.0, 1500.0));
    settle(&mut world, 15.0, wall_with_gap(64.0));
    let ends = positions(&world, &[wide, slim]);
    assert!(ends[0].distance(Vec2::new(-192.0, 1500.0)) < CELL && ends[1] == Vec2::new(900.0, 1500.0), "{ends:?}");
}

#[test]
fn a_walker_finds_its_way_out_of_a_pocket_of_standing_units() {
    let mut world = World::new(setup(walled(|_| false), false, &[]));
    for step in -5..=5 {
        let at = Vec2::from_angle(step as f32 * 0.32) * 200.0;
        world.spawn(&spawn("hfoo", 0, at.x, at.y)).unwrap();
    }
    let walker = world.spawn(&spawn("hfoo", 0, 0.0, 0.0)).unwrap();
    order(&mut world, &[walker], "move", point(900.0, 0.0));
    settle(&mut world, 12.0, |_| false);
    assert_eq!(positions(&world, &[walker]), [Vec2::new(900.0, 0.0)]);
}

#[test]
fn friends_who_stand_by_a_building_are_passed_on_the_open_side() {
    let is_wall = |at: Vec2| at.x.abs() < 192.0 && at.y.abs() < 192.0;
    let (mut random, field) = (Random::new(1), setup(walled(is_wall), false, &[]));
    for case in 0..60 {
        let mut world = World::new(field.clone());
        let mut within = |least: f32, span: u32| least + random.below(span) as f32;
        let walker = world.spawn(&spawn("hfoo", 0, -600.0, within(0.0, 200))).unwrap();
        let (y, x) = (within(60.0, 120), within(230.0, 30));
        for place in 0..1 + case % 3 {
            world.spawn(&spawn("hfoo", 0, x + 64.0 * place as f32, y)).unwrap();
        }
        let goal = Vec2::new(within(240.0, 100), within(-150.0, 100));
        order(&mut world, &[walker], "move", Some(Target::Point(goal)));
        settle(&mut world, 6.0, is_wall);
        assert_eq!(positions(&world, &[walker]), [goal]);
    }
}

#[test]
fn a_walker_crosses_a_town_whose_streets_are_full_of_idlers() {
    let is_wall = |at: Vec2| [at.x, at.y].iter().all(|along| (along.rem_euclid(768.0) - 384.0).abs() < 192.0);
    let (mut random, field) = (Random::new(1), setup(walled(is_wall), false, &[]));
    for _ in 0..20 {
        let mut places = vec![Vec2::new(-1500.0, 700.0), Vec2::new(1500.0, -700.0)];
        while places.len() < 100 {
            let at = Vec2::new(random.below(2400) as f32 - 1199.5, random.below(2400) as f32 - 1199.5);
            if !is_wall(at) && places.iter().all(|other| other.distance(at) > 64.0) {
                places.push(at);
            }
        }
        let (mut world, goal) = (World::new(field.clone()), places.remove(1));
        let units: Vec<_> = places.iter().map(|at| world.spawn(&spawn("hfoo", 0, at.x, at.y)).unwrap()).collect();
        order(&mut world, &units[..1], "move", Some(Target::Point(goal)));
        settle(&mut world, 35.0, is_wall);
        assert_eq!(positions(&world, &units[..1]), [goal]);
    }
}

#[test]
fn a_felled_tree_opens_the_way_and_a_new_building_closes_it() {
    let destructable = Some(Destructable { max_life: 50.0, class: Traits::TREE, blocks_sight: true });
    let kind = Arc::new(PropType { id: id("LTlt"), name: "Tree".into(), destructable, texture: None, hidden: false });
    let footprint = Some(Arc::new(Footprint::from_name("4x4Default", 0.0)));
    let position = Vec2::new(-64.0, 64.0);
    let tree =
        Prop { kind, model: None, position, height: 0.0, facing: 0.0, scale: [1.0; 3], footprint, life_fraction: 1.0 };
    let mut world = World::new(setup(Board { props: vec![tree], ..walled(wall_with_gap(128.0)) }, true, &[]));
    let (walker, wagon) =
        (world.spawn(&spawn("hfoo", 0, -600.0, 0.0)).unwrap(), world.spawn(&spawn("umtw", 0, -900.0, 500.0)).unwrap());
    let cross = |world: &mut World, x: f32| {
        order(world, &[walker], "move", point(x, 0.0));
        settle(world, 15.0, wall_with_gap(128.0));
        positions(world, &[walker])[0].x
    };
    assert!(cross(&mut world, 600.0) < -128.0);
    order(&mut world, &[wagon], "attack", Some(Target::Prop(0)));
    run(&mut world, 4.0);
    assert!(everything(&world).destroyed_props.contains(&0));
    assert_eq!(cross(&mut world, 600.0), 600.0);
    order(&mut world, &[walker], "move", point(-600.0, 0.0));
    run(&mut world, 0.5);
    world.spawn(&spawn("hhou", 0, 64.0, 64.0)).unwrap();
    settle(&mut world, 15.0, wall_with_gap(128.0));
    assert!(positions(&world, &[walker])[0].x > 128.0);
}

#[test]
fn flyers_cross_what_walkers_cannot() {
    let mut world = World::new(setup(walled(wall_with_gap(0.0)), false, &[("hfoo", "movetp", "fly")]));
    let flyer = world.spawn(&spawn("hfoo", 0, -600.0, 0.0)).unwrap();
    order(&mut world, &[flyer], "move", point(600.0, 0.0));
    settle(&mut world, 6.0, |_| false);
    assert_eq!(positions(&world, &[flyer]), [Vec2::new(600.0, 0.0)]);
}

fn pass_a_gap_from_both_sides(west: usize, east: usize, cells: u8, goal_y: f32) {
    let gap = wall_with_gap(f32::from(cells) * CELL);
    let mut world = World::new(setup(walled(&gap), false, &[]));
    let kinds = [["hfoo", "unec"], ["hkni", "hfoo"], ["uabo", "hkni"]][usize::from(cells - 2) % 3];
    let groups =
        [(block(&mut world, kinds[0], west, -500.0), 2000.0), (block(&mut world, kinds[1], east, 500.0), -2000.0)];
    for (units, x) in groups.iter().filter(|(units, _)| !units.is_empty()) {
        order(&mut world, units, "move", point(*x, goal_y));
    }
    settle(&mut world, 75.0, &gap);
    for (units, x) in groups {
        let farthest = positions(&world, &units).iter().map(|at| at.distance(Vec2::new(x, goal_y))).fold(0.0, f32::max);
        assert!(farthest < 1000.0, "{farthest}");
    }
}

#[test]
fn the_last_two_of_a_crowd_do_not_hold_each_other_up() {
    pass_a_gap_from_both_sides(35, 24, 6, 872.0761);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: ProptestConfig::default().cases / 8, max_shrink_iters: 0, ..ProptestConfig::default() })]

    /// Rocks are whole tiles, so a walker fits wherever a flood over tiles goes.
    #[test]
    fn sweep_a_walker_arrives_exactly_when_a_way_exists(seed: u64, kind in prop::sample::select(&["unec", "hfoo", "hkni", "uabo"][..])) {
        let mut random = Random::new(seed);
        let mut rocks: Vec<bool> = (0..48 * 48).map(|_| random.below(100) < 34).collect();
        let [start, goal] = [(); 2].map(|()| random.below(48 * 48) as usize);
        (rocks[start], rocks[goal]) = (false, false);
        let (mut reached, mut frontier) = (rocks.clone(), vec![start]);
        while let Some(tile) = frontier.pop() {
            if !std::mem::replace(&mut reached[tile], true) {
                let neighbours = [(tile % 48 > 0, -1), (tile % 48 < 47, 1), (tile >= 48, -48), (tile < 47 * 48, 48)];
                frontier.extend(neighbours.into_iter().filter(|&(exists, _)| exists).map(|(_, step)| tile.wrapping_add_signed(step)));
            }
        }
        let middle = |tile: usize| Vec2::new((tile % 48) as f32 - 23.5, (tile / 48) as f32 - 23.5) * 128.0;
        let is_wall = |at: Vec2| rocks[(at.y / 128.0 + 24.0) as usize * 48 + (at.x / 128.0 + 24.0) as usize];
        let mut world = World::new(setup(walled(is_wall), false, &[]));
        let walker = world.spawn(&spawn(kind, 0, middle(start).x, middle(start).y)).unwrap();
        order(&mut world, &[walker], "move", Some(Target::Point(middle(goal))));
        settle(&mut world, 200.0, is_wall);
        prop_assert_eq!(positions(&world, &[walker]) == [middle(goal)], reached[goal]);
    }

    #[test]
    fn sweep_crowds_pass_a_gap_from_both_sides(west in 1usize..50, east in 0usize..25, cells in 2u8..8, goal_y in -1500f32..1500.0) {
        pass_a_gap_from_both_sides(west, east, cells, goal_y);
    }
}
