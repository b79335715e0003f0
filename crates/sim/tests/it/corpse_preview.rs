//! The corpses that are marked for a caster are those that it then uses.

use crate::{everything, for_seeds, order, run, setup, spawn};
use gravefire_base::{PlayerId, Random};
use gravefire_data::Board;
use gravefire_protocol::{Stage, UnitFlags, UnitId, Viewer};
use gravefire_sim::{HostCommand, Spawn, World};
use std::collections::BTreeSet;

fn marked(world: &World, player: u8, casters: &[UnitId]) -> BTreeSet<UnitId> {
    let mut view = world.view(Viewer::Player(PlayerId(player)), 0);
    world.preview_corpses(PlayerId(player), casters, &mut view);
    let choices = view.units.values().flat_map(|unit| &unit.private).flat_map(|private| &private.corpse_choices);
    choices.map(|choice| choice.corpse).collect()
}

fn corpse(world: &mut World, kind: &str, x: f32, y: f32) -> UnitId {
    world.spawn(&Spawn { dead: true, ..spawn(kind, 1, x, y) }).unwrap()
}

#[test]
fn a_group_uses_the_corpses_that_were_marked_and_asking_changes_nothing() {
    let changes = [("Acan", "Requires", ""), ("Arai", "Cost1", "0"), ("Acan", "DataA1", "1")];
    let setup = setup(Board::open_field(), false, &changes);
    for_seeds(32, |seed| {
        for (kind, spell) in [("unec", "raisedead"), ("ugho", "cannibalize")] {
            let (mut world, mut random) = (World::new(setup.clone()), Random::new(seed));
            let mut near = || random.between(-250.0, 250.0);
            let casters = [(); 3].map(|()| world.spawn(&spawn(kind, 0, near(), near())).unwrap());
            let corpses = ["hfoo", "hpea", "hkni", "hfoo", "hpea"].map(|kind| corpse(&mut world, kind, near(), near()));
            run(&mut world, 6.0);
            casters.into_iter().for_each(|id| world.host(&HostCommand::SetLife(id, (100.0 + near() / 5.0).into())));

            let hash = world.hash();
            let marks = marked(&world, 0, &casters);
            assert_eq!((marks.len(), world.hash()), (3, hash), "{spell}");
            order(&mut world, &casters, spell, None);
            run(&mut world, 6.0);
            let units = everything(&world).units;
            let is_used = |id: &UnitId| units.get(id).is_none_or(|it| it.flags.contains(UnitFlags::RESERVED));
            assert_eq!(corpses.into_iter().filter(is_used).collect::<BTreeSet<_>>(), marks, "{spell}");
        }
    });
}

#[test]
fn nothing_is_marked_under_fog_for_anothers_caster_or_for_one_that_cannot_cast() {
    let changes = [("unec", "sight", "300"), ("unec", "nsight", "300"), ("Arai", "Cost1", "0")];
    let mut world = World::new(setup(Board::open_field(), true, &changes));
    let caster = world.spawn(&spawn("unec", 0, 0.0, 0.0)).unwrap();
    let unseen = corpse(&mut world, "hfoo", 580.0, 0.0);
    run(&mut world, 6.0);
    assert_eq!(marked(&world, 0, &[caster]), BTreeSet::new());
    let seen = corpse(&mut world, "hfoo", 100.0, 0.0);
    run(&mut world, 6.0);
    assert_eq!(marked(&world, 0, &[caster, caster, UnitId { serial: 99, slot: u32::MAX }]), BTreeSet::from([seen]));
    assert_eq!([marked(&world, 0, &[]), marked(&world, 1, &[caster])], [BTreeSet::new(), BTreeSet::new()]);

    order(&mut world, &[caster], "raisedead", None);
    run(&mut world, 2.0);
    corpse(&mut world, "hfoo", -100.0, 0.0);
    assert_ne!(everything(&world).units[&unseen].stage, Stage::Alive);
    assert_eq!(marked(&world, 0, &[caster]), BTreeSet::new(), "the spell is cooling down");
}
