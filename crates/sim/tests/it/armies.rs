//! Formations, friends who make room, and great armies on narrow ground.

use crate::skirmish::{on_map, on_starter_map};
use crate::walking::{positions, settle, wall_with_gap, walled};
use crate::{id, order, point, run, setup, spawn};
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::{Board, FileStack, Skirmish};
use gravefire_protocol::{Command, Order, Target, UnitId};
use gravefire_sim::{Setup, Spawn, Statuses, World};
use gravefire_starter::{MELEE_MAPS, Starter};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Two sizes and two speeds.
const HORDE: [&str; 4] = ["hfoo", "ugho", "umtw", "uabo"];
const LADDER_MAPS: [&str; 3] = ["1v1_EchoIsles_v2.2@1051.w3x", "(2)Ponds_v1.4.w3x", "(4)Shattered Exile 2.0.w3x"];

fn field() -> World {
    World::new(setup(Board::open_field(), false, &[]))
}

fn send(world: &mut World, units: &[UnitId], order: Order) {
    world.command(PlayerId(0), &Command::Order { units: units.to_vec(), order }).unwrap();
}

fn in_ranks(name: &str, x: f32, y: f32) -> Order {
    Order { formation: true, ..Order::new(name, point(x, y)) }
}

/// Six Ghouls, six Necromancers and three Meat Wagons, the wrong way round for a march to the east.
fn army(world: &mut World, x: f32) -> [Vec<UnitId>; 3] {
    [("ugho", 6, -200.0), ("unec", 6, -100.0), ("umtw", 3, 0.0)].map(|(kind, count, back)| {
        (0..count).map(|file| world.spawn(&spawn(kind, 0, x + back, 100.0 * file as f32 - 250.0)).unwrap()).collect()
    })
}

/// The least and the most that these units have of a direction.
fn span(world: &World, units: &[UnitId], direction: Vec2) -> (f32, f32) {
    let along = positions(world, units).into_iter().map(|at| at.dot(direction));
    along.fold((f32::MAX, f32::MIN), |(least, most), it| (least.min(it), most.max(it)))
}

#[track_caller]
fn assert_in_ranks(world: &World, army: &[Vec<UnitId>; 3], forward: Vec2) {
    let [melee, casters, siege] = army.each_ref().map(|units| span(world, units, forward));
    let is_ordered = melee.0 > casters.1 && casters.0 > siege.1;
    assert!(is_ordered && melee.1 - siege.0 < 350.0, "{melee:?} {casters:?} {siege:?}");
    assert_eq!(overlaps(world, &army.concat()), 0);
}

/// Pairs that stand deeper in each other than half a radius.
fn overlaps(world: &World, units: &[UnitId]) -> usize {
    let radii = units.iter().map(|&unit| world.unit(unit).unwrap().unit_type().collision);
    let circles: Vec<(Vec2, f32)> = positions(world, units).into_iter().zip(radii).collect();
    let later = |(place, &(at, radius)): (usize, &(Vec2, f32))| {
        circles[place + 1..].iter().filter(|it| radius + it.1 - at.distance(it.0) > radius.min(it.1) / 2.0).count()
    };
    circles.iter().enumerate().map(later).sum()
}

fn speed(world: &World, unit: UnitId) -> f32 {
    world.unit(unit).unwrap().velocity.length().round()
}

const EAST: Vec2 = Vec2::new(1.0, 0.0);

#[test]
fn a_formation_sorts_itself_marches_at_one_pace_and_turns_about() {
    let mut world = field();
    let army = army(&mut world, -3000.0);
    let all = army.concat();
    send(&mut world, &all, in_ranks("move", 1000.0, 0.0));
    run(&mut world, 10.0);
    assert_in_ranks(&world, &army, EAST);
    assert!(all.iter().all(|&unit| (speed(&world, unit) - 220.0).abs() <= 3.0));
    // A Meat Wagon alone would need 8 seconds more.
    settle(&mut world, 11.0, |_| false);
    assert_in_ranks(&world, &army, EAST);
    let (back, front) = span(&world, &all, EAST);
    assert!((back.midpoint(front) - 1000.0).abs() < 30.0, "{back} {front}");
    assert!(all.iter().all(|&unit| world.unit(unit).unwrap().facing.abs() < 0.05));

    send(&mut world, &all, in_ranks("attack", 400.0, 0.0));
    settle(&mut world, 6.0, |_| false);
    assert_in_ranks(&world, &army, -EAST);
}

#[test]
fn without_the_flag_each_goes_at_its_own_speed() {
    let mut world = field();
    let [ghouls, _, wagons] = army(&mut world, -3000.0);
    order(&mut world, &[ghouls[0], wagons[2]], "move", point(3000.0, 0.0));
    run(&mut world, 10.0);
    assert_eq!([ghouls[0], wagons[2]].map(|unit| speed(&world, unit)), [270.0, 220.0]);
}

#[test]
fn the_pace_ends_for_one_that_fights_or_is_given_another_order() {
    let mut world = field();
    let [ghouls, casters, wagons] = army(&mut world, -3000.0);
    send(&mut world, &[&ghouls[..], &casters, &wagons].concat(), in_ranks("attack", 6000.0, 0.0));
    run(&mut world, 10.0);
    order(&mut world, &casters[..1], "move", point(-1000.0, -5000.0));
    run(&mut world, 2.0);
    assert_eq!([casters[0], ghouls[5]].map(|unit| speed(&world, unit)), [270.0, 220.0]);
    let ahead = positions(&world, &ghouls)[5] + EAST * 500.0;
    let foe = world.spawn(&spawn("hpea", 1, ahead.x, ahead.y)).unwrap();
    run(&mut world, 0.6);
    assert_eq!((world.unit(ghouls[5]).unwrap().opponent(), speed(&world, ghouls[5])), (Some(foe), 270.0));
    run(&mut world, 15.0);
    assert_eq!((world.unit(ghouls[5]).unwrap().opponent(), speed(&world, ghouls[5])), (None, 270.0));
}

#[test]
fn nobody_waits_for_a_far_straggler_or_one_that_is_held() {
    let mut world = field();
    let [ghouls, casters, _] = army(&mut world, -3000.0);
    let far = world.spawn(&spawn("umtw", 0, -7000.0, 0.0)).unwrap();
    world.enter(|sim| sim.add_status(casters[0], Statuses::ROOTED));
    send(&mut world, &[&ghouls[..], &casters, &[far]].concat(), in_ranks("move", 3000.0, 0.0));
    run(&mut world, 12.0);
    assert_eq!([ghouls[0], casters[3], far].map(|unit| speed(&world, unit)), [270.0, 270.0, 220.0]);
}

#[test]
fn a_formation_passes_a_gap_forms_again_and_survives_a_save() {
    let ground = setup(walled(wall_with_gap(128.0)), false, &[]);
    let mut world = World::new(ground.clone());
    let army = army(&mut world, -1200.0);
    send(&mut world, &army.concat(), in_ranks("move", 2400.0, 64.0));
    send(&mut world, &army.concat(), Order { queued: true, ..in_ranks("move", 2400.0, 2000.0) });
    run(&mut world, 7.0);
    let mut copy = World::restore(ground, &world.snapshot()).unwrap();
    for world in [&mut world, &mut copy] {
        settle(world, 30.0, wall_with_gap(128.0));
        assert_in_ranks(world, &army, EAST.left());
    }
    assert_eq!(world.hash(), copy.hash());
}

#[test]
fn fliers_escort_the_ground_unless_it_cannot_get_there() {
    for (gap, arrives) in [(256.0, true), (0.0, false)] {
        let mut world = World::new(setup(walled(wall_with_gap(gap)), false, &[("hkni", "movetp", "fly")]));
        let [ghouls, ..] = army(&mut world, -2400.0);
        let fliers = [0.0, 50.0].map(|y| world.spawn(&spawn("hkni", 0, -2400.0, y)).unwrap());
        send(&mut world, &[&ghouls[..], &fliers].concat(), in_ranks("move", 2000.0, 100.0));
        run(&mut world, 6.0);
        let lead = span(&world, &fliers, EAST).1 - span(&world, &ghouls, EAST).1;
        assert_eq!(lead.abs() < 100.0, arrives, "{lead}");
        settle(&mut world, 20.0, |_| false);
        assert!(span(&world, &fliers, EAST).0 > 1800.0);
        assert_eq!(span(&world, &ghouls, EAST).0 > 1800.0, arrives);
    }
}

#[test]
fn the_slim_go_on_where_the_wide_cannot_follow() {
    let mut world = World::new(setup(walled(wall_with_gap(64.0)), false, &[]));
    let [ghouls, casters, wagons] = army(&mut world, -1000.0);
    send(&mut world, &[&ghouls[..], &casters, &wagons].concat(), in_ranks("move", 1500.0, 1000.0));
    settle(&mut world, 30.0, wall_with_gap(64.0));
    assert!(span(&world, &[ghouls, casters].concat(), EAST).0 > 1100.0 && span(&world, &wagons, EAST).1 < 0.0);
}

/// Whether a walker gets through a gap in which three Footmen stand, after `prepare` has been done to each.
fn passes_friends(owner: u8, prepare: impl Fn(&mut World, UnitId)) -> bool {
    let peaceful = [("hfoo", "weapsOn", "0")];
    let mut world = World::new(setup(walled(wall_with_gap(64.0)), false, &peaceful));
    let friends = [-80.0, 0.0, 80.0].map(|x| world.spawn(&spawn("hfoo", owner, x, 32.0)).unwrap());
    friends.iter().for_each(|&friend| prepare(&mut world, friend));
    let (walker, before) = (world.spawn(&spawn("hfoo", 0, -600.0, 200.0)).unwrap(), positions(&world, &friends));
    let tasks = |world: &World| friends.map(|friend| world.unit(friend).unwrap().task);
    let told = tasks(&world);
    order(&mut world, &[walker], "move", point(900.0, 32.0));
    for _ in 0..200 {
        run(&mut world, 0.05);
        assert_eq!(tasks(&world), told);
    }
    let has_passed = positions(&world, &[walker]) == [Vec2::new(900.0, 32.0)];
    assert_eq!(positions(&world, &friends) != before, has_passed, "{:?}", positions(&world, &[walker]));
    assert_eq!(overlaps(&world, &friends), 0);
    has_passed
}

#[test]
fn idle_friends_step_aside_and_nobody_else_does() {
    assert!(passes_friends(0, |_, _| {}));
    assert!(!passes_friends(1, |_, _| {}));
    assert!(!passes_friends(0, |world, friend| order(world, &[friend], Order::HOLD, None)));
    assert!(!passes_friends(0, |world, friend| world.enter(|sim| sim.add_status(friend, Statuses::PAUSED))));
}

#[test]
fn starting_workers_stand_apart() {
    for &map in MELEE_MAPS {
        let setup = on_starter_map(map);
        for race in ["human", "undead", "orc", "nightelf"] {
            let skirmish = Skirmish::free_for_all(vec![race; setup.board.starts.len()]);
            let world = World::skirmish(setup.clone(), &skirmish).unwrap();
            let workers =
                world.units().filter(|unit| world.board().is_seat(unit.owner()) && !unit.unit_type().building);
            let places: Vec<Vec2> = workers.map(|unit| world.position(unit)).collect();
            let is_apart = |at: &Vec2| places.iter().filter(|other| other.distance(*at) < 70.0).count() == 1;
            assert!(places.len() >= 8 && places.iter().all(is_apart), "{} {race}: {places:?}", map.name);
        }
    }
}

/// Sends a horde from round one point to another. Within five minutes no order may be left, and nine in ten must be
/// within 2,000 of the goal.
fn cross(name: &str, setup: &Setup, (start, goal): (Vec2, Vec2), count: usize, formation: bool) -> Result<(), String> {
    let mut world = World::new(setup.clone());
    // They start in a heap, on whatever ground is in plain view of the start.
    let scout = world.spawn(&Spawn::new(id("uabo"), PlayerId(0), start)).unwrap();
    let grid = (0..60 * 60).map(|place| Vec2::new((place % 60 - 30) as f32, (place / 60 - 30) as f32) * 45.0 + start);
    let mut ground: Vec<Vec2> = grid.filter(|&at| world.has_clear_way(world.unit(scout).unwrap(), at)).collect();
    ground.sort_by_key(|at| at.distance(start) as u32);
    let places = ground.into_iter().cycle().zip(HORDE.into_iter().cycle()).take(count).skip(1);
    let others = places.map(|(at, kind)| world.spawn(&Spawn::new(id(kind), PlayerId(0), at)).unwrap());
    let units: Vec<UnitId> = others.chain([scout]).collect();
    send(&mut world, &units, Order { formation, ..Order::new("move", Some(Target::Point(goal))) });
    let busy = |world: &World| world.units().filter(|unit| !unit.is_idle()).count();
    while busy(&world) > 0 && world.time().seconds() < 300.0 {
        run(&mut world, 5.0);
    }
    let near = positions(&world, &units).iter().filter(|at| at.distance(goal) <= 2000.0).count();
    let (busy, piled, seconds) = (busy(&world), overlaps(&world, &units), world.time().seconds());
    let outcome = format!(
        "{name}, {count} units, formation {formation}: {near} near, {busy} busy, {piled} overlaps after {seconds} s"
    );
    println!("{outcome}");
    let stuck = world.units().find(|unit| !unit.is_idle());
    if near * 10 >= count * 9 && busy == 0 && piled * 50 <= count {
        Ok(())
    } else {
        Err(format!("{outcome}: {stuck:?}"))
    }
}

#[test]
fn a_horde_passes_a_narrow_ramp_just_before_its_goal() {
    // The first to arrive would fill the ground between the ramp and the goal.
    let is_wall = |at: Vec2| at.x.abs() < 256.0 && at.y.abs() > 128.0 || at.x > 0.0 && at.y.abs() > 1000.0;
    let ground = setup(walled(is_wall), false, &[]);
    for (count, formation) in [(60, false), (60, true), (400, false), (400, true)] {
        cross("ramp", &ground, (Vec2::new(-1800.0, 300.0), Vec2::new(800.0, 0.0)), count, formation).unwrap();
    }
}

/// From the first start to the opposite one with 400 units. A soak goes from every start, and with 600 too. It gives
/// the crossings that failed.
fn cross_map(name: &str, setup: &Setup, formations: &[bool]) -> Vec<String> {
    let (starts, soak, mut failures) = (&setup.board.starts, std::env::var_os("GRAVEFIRE_SOAK").is_some(), Vec::new());
    for from in 0..if soak { starts.len() } else { 1 } {
        let to = (from + starts.len() / 2) % starts.len();
        for &count in if soak { &[400, 600][..] } else { &[400] } {
            for &formation in formations {
                let name = format!("{name} {from} to {to}");
                failures.extend(cross(&name, setup, (starts[from].1, starts[to].1), count, formation).err());
            }
        }
    }
    failures
}

/// The maps of a sweep, and the values of the flag.
fn extent<'a, T>(maps: &'a [T], quick: &'static [bool]) -> (&'a [T], &'static [bool]) {
    if std::env::var_os("GRAVEFIRE_SOAK").is_some() { (maps, &[false, true]) } else { (&maps[..1], quick) }
}

#[test]
fn sweep_hordes_cross_the_starter_maps() {
    let (maps, formations) = extent(MELEE_MAPS, &[true]);
    let failures = maps.iter().flat_map(|&map| cross_map(map.name, &on_starter_map(map), formations));
    assert_eq!(failures.collect::<Vec<_>>(), [""; 0]);
}

/// Two Meat Wagons there go to and fro together near their places, and so each seems to the other to be a queue.
#[test]
#[ignore = "needs the corpus"]
fn two_who_hold_each_other_up_give_up() {
    let (corpus, files) = (std::env::var_os("GRAVEFIRE_CORPUS").unwrap(), FileStack::default().with(Arc::new(Starter)));
    let setup = on_map(&Path::new(&corpus).join("maps").join(LADDER_MAPS[0]), &files);
    cross("Echo Isles", &setup, (setup.board.starts[0].1, setup.board.starts[1].1), 600, false).unwrap();
}

/// `GRAVEFIRE_LADDER_MAPS` may name a folder of other maps to cross.
#[test]
#[ignore = "needs the corpus"]
fn sweep_hordes_cross_the_ladder_maps() {
    let (corpus, files) = (std::env::var_os("GRAVEFIRE_CORPUS").unwrap(), FileStack::default().with(Arc::new(Starter)));
    let paths: Vec<PathBuf> = match std::env::var_os("GRAVEFIRE_LADDER_MAPS") {
        Some(folder) => std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect(),
        None => LADDER_MAPS.iter().map(|name| Path::new(&corpus).join("maps").join(name)).collect(),
    };
    let (paths, formations) = extent(&paths, &[false]);
    let failures = paths
        .iter()
        .flat_map(|path| cross_map(&path.file_name().unwrap().to_string_lossy(), &on_map(path, &files), formations));
    assert_eq!(failures.collect::<Vec<_>>(), [""; 0]);
}
