//! A match large enough to be planned in batches, on any number of threads.

use crate::walking::walled;
use crate::{id, order, point, setup, spawn};
use gravefire_base::Vec2;
use gravefire_data::board::Prop;
use gravefire_sim::{Spawn, World};

/// Two armies of 750, with casters, siege and fliers, that meet in the gaps of a wall that has trees beside it.
fn battle() -> World {
    let mut setup = setup(walled(|at| at.x.abs() < 64.0 && at.y.rem_euclid(1024.0) < 384.0), true, &[]);
    let tree = |place: i32| {
        Prop::destructable(&setup.rules.tables, id("LTlt"), Vec2::new(128.0, place as f32 * 1024.0 + 128.0), 0.0)
    };
    std::sync::Arc::make_mut(&mut setup.board).props = (-3..3).map(|place| tree(place).unwrap().unwrap()).collect();
    let mut world = World::new(setup);
    let armies = [["hfoo", "hrif", "hmpr", "hmtm", "hgry"], ["ugho", "ucry", "unec", "uban", "uabo"]];
    for ((kinds, sign), player) in armies.into_iter().zip([-1.0, 1.0]).zip(0..) {
        for company in 0..5 {
            let south = company as f32 * 1000.0 - 2500.0;
            let member = |unit: usize| {
                let (kind, x, y) = (kinds[unit % 5], 400.0 + 100.0 * (unit / 10) as f32, 100.0 * (unit % 10) as f32);
                let autocast =
                    [("hmpr", "Ahea"), ("unec", "Arai"), ("uban", "Acrs")].into_iter().find(|it| it.0 == kind);
                let spawn = spawn(kind, player, sign * x, south + y);
                world.spawn(&Spawn { autocast: autocast.map(|it| id(it.1)), ..spawn }).unwrap()
            };
            let units: Vec<_> = (0..150).map(member).collect();
            order(&mut world, &units, "attack", point(-sign * 2000.0, south + 450.0));
        }
    }
    world
}

fn play(mut world: World, ticks: u32) -> World {
    (0..ticks).for_each(|_| world.step());
    world
}

#[test]
fn any_number_of_threads_gives_the_same_hash_even_from_a_save() {
    let midway = play(battle(), 100);
    let end = play(midway.clone(), 100);
    end.audit().unwrap();
    let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    assert_eq!(pool(2).install(|| play(battle(), 200).hash()), end.hash());
    let restored = World::restore(midway.setup().clone(), &midway.snapshot()).unwrap();
    assert_eq!(pool(5).install(move || play(restored, 100).hash()), end.hash());

    // Strides that were planned together must not have ended in one place. Friends do slip past each other in the gaps.
    let walkers: Vec<_> = end.units().filter(|unit| unit.is_alive() && unit.kind() != id("hgry")).collect();
    let overlaps = walkers.iter().flat_map(|one| walkers.iter().map(move |other| (one, other)));
    let overlaps = overlaps.filter(|(one, other)| one.id < other.id && end.gap(one, other) < -16.0).count();
    let dead = end.units().filter(|unit| !unit.is_alive()).count();
    assert!(dead > 20 && overlaps * 25 < walkers.len(), "{dead} dead, {overlaps} overlaps");
}
