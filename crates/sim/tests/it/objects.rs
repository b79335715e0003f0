//! What a script can change, each carried through a save.

use crate::events::{field, note, place};
use crate::{everything, id, order, point, run, setup, spawn};
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::board::{Loadout, PlayerTech};
use gravefire_data::terrain::Pathing;
use gravefire_data::{Board, Terrain};
use gravefire_protocol::{Alliance, Command, Order, Refusal, Target, UnitId, Viewer};
use gravefire_sim::*;

const RED: PlayerId = PlayerId(0);
const BLUE: PlayerId = PlayerId(1);

fn reload(world: &mut World) {
    *world = World::restore(world.setup().clone(), &world.snapshot()).unwrap();
}

fn shows(world: &World, player: PlayerId, unit: UnitId) -> bool {
    world.view(Viewer::Player(player), 0).units.contains_key(&unit)
}

#[test]
fn a_units_own_number_lies_between_its_types_and_the_modifiers() {
    let mut world = field(&[]);
    let [changed, other] = [0.0, 300.0].map(|x| place(&mut world, "hfoo", 0, x));
    world.set_unit_field(changed, UnitField::Armor, Some(10.0));
    world.research(RED, id("Rhar"));
    reload(&mut world);
    let armor = |world: &World| [changed, other].map(|unit| world.unit(unit).unwrap().stats().armor);
    assert_eq!(armor(&world), [12.0, 4.0]);
    world.set_unit_field(changed, UnitField::Armor, None);
    assert_eq!(armor(&world), [4.0, 4.0]);
}

#[test]
fn a_burning_building_keeps_its_fire_through_a_change_of_life_limit_owner_and_type() {
    let mut world = field(&[]);
    let farm = world.spawn(&Spawn { life: Some(100.0), ..spawn("hhou", 0, 0.0, 0.0) }).unwrap();
    let fire = |world: &World| (everything(world).units[&farm].health, everything(world).units[&farm].effect);
    let before = fire(&world);
    assert_ne!(before.1, 0);
    world.set_unit_field(farm, UnitField::MaxLife, Some(5000.0));
    world.set_owner(farm, BLUE);
    assert!(world.morph(farm, id("hbar")));
    reload(&mut world);
    assert_eq!((fire(&world), world.unit(farm).unwrap().life()), (before, 1000.0));
    assert_eq!([RED, BLUE].map(|player| world.tech_count(player, id("hbar"))), [0, 1]);
}

#[test]
fn one_units_ability_takes_its_own_numbers_and_a_bad_one_is_refused_by_name() {
    let mut world = field(&[("hfoo", "regenHP", "0")]);
    let priest = world.spawn(&Spawn { mana: Some(5.0), ..spawn("hmpr", 0, 0.0, 0.0) }).unwrap();
    let patient = world.spawn(&Spawn { life: Some(10.0), ..spawn("hfoo", 0, 100.0, 0.0) }).unwrap();
    world.set_ability_field(priest, id("Ahea"), "DataA1", "300").unwrap();
    let error = world.set_ability_field(priest, id("Ahea"), "DataA1", "much").unwrap_err().to_string();
    assert!(["Ahea", "much"].iter().all(|word| error.contains(word)), "{error}");
    reload(&mut world);
    order(&mut world, &[priest], "heal", Some(Target::Unit(patient)));
    run(&mut world, 1.0);
    assert_eq!(world.unit(patient).unwrap().life(), 310.0);
}

#[test]
fn an_item_keeps_its_id_from_hand_to_hand_and_lends_its_ability_only_while_carried() {
    let mut world = field(&[]);
    let [first, second] = [0.0, 200.0].map(|x| place(&mut world, "Hpal", 0, x));
    let ring = world.create_item(id("rde1"), Vec2::ZERO).unwrap();
    let bonus = |world: &World| [first, second].map(|hero| world.unit(hero).unwrap().stats().armor_bonus);
    assert!(world.give_item(first, ring));
    assert_eq!(bonus(&world), [2.0, 0.0]);
    assert!(world.give_item(second, ring));
    reload(&mut world);
    assert_eq!((bonus(&world), world.item(ring).unwrap().place), ([0.0, 2.0], ItemPlace::Carried(second)));
    world.drop_item(ring, Vec2::new(50.0, 0.0));
    assert_eq!((bonus(&world), everything(&world).items[&ring].at.x), ([0.0, 0.0], 50.0));
}

/// A field that a wall divides at x = 0, but for a gap at y = 0.
fn walled(gap: f32) -> World {
    let mut world = World::new(setup(Board { terrain: Terrain::flat(16, 16), ..Board::open_field() }, false, &[]));
    for y in (-32..32).map(|cell| cell as f32 * 32.0 + 16.0).filter(|y| y.abs() > gap / 2.0) {
        world.set_pathing(Vec2::new(16.0, y), Pathing::NO_WALK);
    }
    world
}

fn crosses(world: &mut World) -> bool {
    reload(world);
    let walker = place(world, "hfoo", 0, -500.0);
    order(world, &[walker], Order::MOVE, point(500.0, 0.0));
    run(world, 15.0);
    let x = world.position(world.unit(walker).unwrap()).x;
    world.remove_unit(walker, Removal::Deleted);
    x > 400.0
}

#[test]
fn a_gate_that_is_made_blocks_until_it_is_killed_and_again_once_it_is_restored() {
    let mut world = walled(256.0);
    assert!(crosses(&mut world));
    let gate = world.create_prop(id("LTg1"), Vec2::ZERO, 0.0, 1.0, 0).unwrap();
    assert!(!crosses(&mut world));
    let heard = note(&mut world, &[EventKind::Death], |_, _, event| event.subject);
    world.set_prop_life(gate, 0.0);
    assert_eq!(heard.take(), [Subject::Prop(gate)]);
    assert!(crosses(&mut world) && everything(&world).destroyed_props.contains(&gate));
    world.set_prop_life(gate, 100.0);
    assert!(!crosses(&mut world) && everything(&world).destroyed_props.is_empty());
    world.remove_prop(gate);
    assert!(crosses(&mut world));
}

#[test]
fn changed_pathing_tiles_and_effects_are_obeyed_and_shown() {
    let mut world = walled(0.0);
    world.set_tile(Area::Circle { centre: Vec2::ZERO, radius: 1.0 }, id("Lrok"), 2);
    let effect = Effect { model: "a.mdx".into(), attachment: Attachment::Ground(Vec2::ZERO), scale: 1.0, facing: 0.0 };
    let effect = world.create_effect(effect).unwrap();
    assert!(!crosses(&mut world));
    let view = everything(&world);
    assert_eq!((view.map_changes.pathing.len(), view.map_changes.tiles.len()), (64, 1));
    assert_eq!((world.tile_at(Vec2::ZERO), view.effects[&effect].model.as_str()), (Some((id("Lrok"), 2)), "a.mdx"));
    world.remove_effect(effect);
    assert!(everything(&world).effects.is_empty());
}

#[test]
fn peace_sight_and_control_are_granted_one_way() {
    let mut world = World::new(setup(Board::open_field(), true, &[]));
    let [red, blue] = [0, 1].map(|player| place(&mut world, "hfoo", player, f32::from(player) * 100.0));
    let [red_scout, blue_scout] = [(0, -5000.0), (1, 5000.0)].map(|(player, x)| place(&mut world, "hpea", player, x));
    world.set_alliance(RED, BLUE, Alliance::PASSIVE | Alliance::VISION | Alliance::CONTROL);
    reload(&mut world);
    run(&mut world, 4.0);
    assert_eq!([red, blue].map(|unit| world.unit(unit).unwrap().life_fraction() < 1.0), [true, false]);
    assert_eq!([shows(&world, BLUE, red_scout), shows(&world, RED, blue_scout)], [true, false]);
    let stop = |unit| Command::Order { units: vec![unit], order: Order::new(Order::STOP, None) };
    assert_eq!([world.command(BLUE, &stop(red)), world.command(RED, &stop(blue))], [Ok(()), Err(Refusal::NotYours)]);
}

#[test]
fn the_hour_can_be_set_and_stopped() {
    let mut world = field(&[]);
    world.set_hour(22.0);
    world.set_day_speed(0.0);
    reload(&mut world);
    run(&mut world, 30.0);
    let shown = world.rules().constants.hour_at(everything(&world).day_time());
    assert!((world.hour() - 22.0).abs() < 1e-3 && shown == world.hour() && !world.is_daytime());
}

#[test]
fn fog_can_be_lifted_from_an_area_or_from_the_whole_map() {
    let mut world = World::new(setup(Board::open_field(), true, &[]));
    let [near, far] = [3000.0, 6000.0].map(|x| place(&mut world, "hfoo", 1, x));
    place(&mut world, "hfoo", 0, 0.0);
    let seen = |world: &mut World| {
        reload(world);
        [near, far].map(|unit| shows(world, RED, unit))
    };
    let area = Area::Circle { centre: Vec2::new(3000.0, 0.0), radius: 300.0 };
    let lamp = world.create_fog_modifier(FogModifier { player: RED, area, state: FogState::Visible }).unwrap();
    assert_eq!(seen(&mut world), [true, false]);
    world.remove_fog_modifier(lamp);
    assert_eq!(seen(&mut world), [false, false]);
    world.set_has_fog(false);
    assert_eq!(seen(&mut world), [true, true]);
}

#[test]
fn a_status_lasts_until_it_has_been_removed_as_often_as_it_was_added() {
    let mut world = field(&[]);
    let footman = place(&mut world, "hfoo", 0, 0.0);
    order(&mut world, &[footman], Order::MOVE, point(300.0, 0.0));
    (0..2).for_each(|_| world.add_status(footman, Statuses::PAUSED));
    for arrives in [false, true] {
        world.remove_status(footman, Statuses::PAUSED);
        reload(&mut world);
        run(&mut world, 3.0);
        assert_eq!(world.position(world.unit(footman).unwrap()).x, if arrives { 300.0 } else { 0.0 });
    }
}

#[test]
fn a_maps_tech_limits_and_a_placed_heros_loadout_are_obeyed() {
    let tech = PlayerTech {
        max_allowed: [(id("hpea"), 1)].into(),
        researched: [(id("Rhar"), 2)].into(),
        disabled_abilities: vec![id("AHds")],
    };
    let mut world = World::new(setup(Board { tech: [(RED, tech)].into(), ..Board::open_field() }, false, &[]));
    let hall = place(&mut world, "htow", 0, 1000.0);
    world.grant(RED, 1000, 0);
    let train = Command::Produce { buildings: vec![hall], product: id("hpea") };
    assert_eq!([(); 2].map(|()| world.command(RED, &train).is_ok()), [true, false]);
    assert_eq!(world.research_level(RED, id("Rhar")), 2);

    let (items, skills) = ([(4, id("phea"))].into(), [(id("AHhb"), 2), (id("AHds"), 1)].into());
    let loadout = Some(Box::new(Loadout { items, skills, attributes: [Some(50), None, None], ..Loadout::default() }));
    let hero = world.spawn(&Spawn { level: 4, loadout, ..spawn("Hpal", 0, 0.0, 0.0) }).unwrap();
    let view = &everything(&world).units[&hero];
    let progress = view.hero.as_ref().unwrap();
    assert_eq!((progress.skill_points, progress.attributes[0]), (1, 50));
    assert_eq!(view.inventory[4].as_ref().map(|item| item.kind), Some(id("phea")));
    assert_eq!(world.unit(hero).unwrap().ability(id("AHhb")).unwrap().level, 2);
    assert_eq!(world.issue_order(hero, &Order::new("divineshield", None)), Err(Refusal::Requires));
}
