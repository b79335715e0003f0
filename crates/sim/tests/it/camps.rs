//! What each player knows of the creeps' camps.

use crate::skirmish::seen_by;
use crate::{everything, id, run, setup, spawn};
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::Board;
use gravefire_data::board::PlacedUnit;
use gravefire_protocol::Camp;
use gravefire_sim::{HostCommand, Removal, Spawn, World};

#[test]
fn a_camp_is_marked_until_a_player_has_seen_it_empty() {
    let creep = |x| PlacedUnit {
        kind: id("hfoo"),
        owner: PlayerId(12),
        position: Vec2::new(x, 0.0),
        facing: 0.0,
        life_fraction: None,
        mana: None,
        gold: 0,
        hero_level: 1,
        acquisition_range: None,
        drops: Vec::new(),
    };
    let board = Board { units: [3000.0, -4000.0, 3200.0].map(creep).into(), ..Board::open_field() };
    let setup = setup(board, true, &[("hfoo", "level", "4"), ("hfoo", "weapsOn", "0")]);
    let mut world = World::new(setup.clone());
    let creeps: Vec<_> = Spawn::placed(&setup.board, &setup.rules).map(|it| world.spawn(&it).unwrap()).collect();
    for player in [0, 1] {
        world.spawn(&spawn("hpea", player, 0.0, 5000.0)).unwrap();
    }
    let both = [Camp { at: Vec2::new(3100.0, 0.0), level: 8 }, Camp { at: Vec2::new(-4000.0, 0.0), level: 4 }];

    let scout = world.spawn(&spawn("hpea", 0, 3100.0, 300.0)).unwrap();
    world.host(&HostCommand::Kill(creeps[0]));
    run(&mut world, 1.0);
    assert_eq!(seen_by(&world, 0).camps, both, "one creep is left");

    world.host(&HostCommand::Kill(creeps[2]));
    run(&mut world, 1.0);
    world.remove_unit(scout, Removal::Deleted);
    run(&mut world, 1.0);
    let mut world = World::restore(setup, &world.snapshot()).unwrap();
    assert_eq!([seen_by(&world, 0).camps, everything(&world).camps], [&both[1..]; 2]);
    assert_eq!(seen_by(&world, 1).camps, both, "it has not been there");

    world.spawn(&spawn("hpea", 1, 3100.0, 300.0)).unwrap();
    world.spawn(&spawn("hfoo", 12, 3100.0, 0.0)).unwrap();
    run(&mut world, 1.0);
    assert_eq!((&seen_by(&world, 0).camps[..], &seen_by(&world, 1).camps[..]), (&both[1..], &both[..]));
}
