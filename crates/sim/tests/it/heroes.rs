//! Heroes, items and creeps, where a scenario file cannot show the rule.

use crate::{everything, id, order, run, setup, spawn};
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_data::board::{PlacedItem, PlacedUnit};
use gravefire_data::install::Install;
use gravefire_data::map::Map;
use gravefire_data::rules::Revival;
use gravefire_data::{Board, FileStack, ObjectKind, fire::FireMode};
use gravefire_protocol::{Aim, Command, CueKind, Order, Refusal, Target, Viewer};
use gravefire_sim::{HostCommand, Setup, Spawn, World};
use std::collections::BTreeMap;
use std::sync::Arc;

#[test]
fn a_maps_items_lie_where_they_were_placed_and_its_hurt_heroes_keep_their_share_of_life() {
    let item = |kind, x| PlacedItem { position: Vec2::new(x, 0.0), choices: vec![(id(kind), 100)] };
    let placed = PlacedUnit {
        kind: id("Hpal"),
        owner: PlayerId(0),
        position: Vec2::ZERO,
        facing: 0.0,
        life_fraction: Some(0.5),
        mana: None,
        gold: 0,
        hero_level: 5,
        acquisition_range: None,
        drops: Vec::new(),
    };
    let items = vec![item("rnec", 100.0), item("zzzz", 200.0)];
    let setup = setup(Board { items, units: vec![placed], ..Board::open_field() }, false, &[]);
    let mut world = World::new(setup.clone());
    world.host(&HostCommand::LayPlacedItems);
    let hero = world.spawn(&Spawn::placed(&setup.board, &setup.rules).next().unwrap()).unwrap();
    let view = everything(&world);
    assert_eq!(view.items.values().map(|item| (item.kind, item.at.x)).collect::<Vec<_>>(), [(id("rnec"), 100.0)]);
    assert_eq!((view.units[&hero].life.start, view.units[&hero].life.max), (450.0, 900.0));
}

#[test]
fn revival_costs_more_with_each_level_up_to_its_ceilings() {
    let rules = setup(Board::open_field(), false, &[]).rules;
    let at = |level| rules.constants.revival(425, 100, Millis(55_000), level);
    assert_eq!(at(1), Revival { gold: 170, lumber: 0, time: Millis(35_750) });
    assert_eq!(at(3), Revival { gold: 255, lumber: 0, time: Millis(107_250) });
    assert_eq!(at(10), Revival { gold: 552, lumber: 0, time: Millis(110_000) });
    assert_eq!(at(20).gold, 700);
}

#[test]
fn tooltips_quote_their_levels_numbers_and_leave_no_reference_unfilled() {
    let rules = setup(Board::open_field(), false, &[]).rules;
    let tip = |kind, row, level| rules.tooltip(kind, id(row), "Ubertip", level).unwrap();
    assert_eq!(tip(ObjectKind::Ability, "AUau", 2), "Friends nearby walk 20% faster and regain 1 more life a second.");
    assert_eq!(tip(ObjectKind::Item, "phea", 1), "Restores 250 life.");
    assert_eq!(rules.tooltip(ObjectKind::Upgrade, id("Rhme"), "Name", 3).unwrap(), "Master Blades");
    for kind in ObjectKind::ALL {
        for (row, _) in rules.tables.all(kind) {
            for (field, level) in [("Ubertip", 1), ("Ubertip", 2), ("Ubertip", 3), ("Researchubertip", 1)] {
                assert!(
                    !rules.tooltip(kind, row, field, level).is_some_and(|text| text.contains('<')),
                    "{row} {field}"
                );
            }
        }
    }
}

#[test]
fn an_ability_that_is_not_implemented_has_no_button_and_cannot_be_learned() {
    let mut world =
        World::new(setup(Board::open_field(), false, &[("AHds", "code", "Azzz"), ("Acri", "code", "Azzz")]));
    let [paladin, necro] = ["Hpal", "unec"].map(|kind| world.spawn(&spawn(kind, 0, 0.0, 0.0)).unwrap());
    let learn = Order { ability: Some(id("AHds")), ..Order::new(Order::LEARN, None) };
    _ = world.command(PlayerId(0), &Command::Order { units: vec![paladin], order: learn });
    let view = everything(&world);
    assert_eq!(view.cues[0].kind, CueKind::Refused { unit: paladin, refusal: Refusal::NoAbility });
    let skills = view.units[&paladin].hero.as_ref().unwrap().skills.iter().map(|skill| (skill.ability, skill.blocked));
    assert!(skills.eq([(id("AHhb"), None), (id("AHre"), Some(Refusal::HeroLevel)), (id("AHad"), None)]));
    let buttons =
        view.units[&necro].private.as_ref().unwrap().buttons.iter().map(|button| (button.ability, button.aim));
    assert!(buttons.filter(|button| button.0 != id("Aiun")).eq([(id("Arai"), Aim::Nothing), (id("Auhf"), Aim::Unit)]));
}

#[test]
fn an_enemy_sees_a_heros_level_and_items_but_not_its_skills_or_items_in_the_fog() {
    let mut world = World::new(setup(Board::open_field(), true, &[]));
    let paladin = world.spawn(&Spawn { level: 3, items: vec![id("rnec")], ..spawn("Hpal", 0, 0.0, 0.0) }).unwrap();
    world.spawn(&spawn("hpea", 1, 0.0, 700.0)).unwrap();
    for x in [1500.0, 5000.0] {
        world.spawn(&Spawn { dead: true, drops: vec![vec![(id("phea"), 100)]], ..spawn("ngno", 12, x, 0.0) }).unwrap();
    }
    let seen = [0, 1].map(|player| {
        let view = world.view(Viewer::Player(PlayerId(player)), 0);
        let (hero, rod) =
            (view.units[&paladin].hero.clone().unwrap(), view.units[&paladin].inventory[0].clone().unwrap());
        (hero.level, hero.skill_points, hero.skills.len(), rod.charges, rod.button.is_some(), view.items.len())
    });
    assert_eq!(seen, [(3, 3, 4, 4, true, 1), (3, 0, 0, 4, false, 0)]);
    let (hash, far) = (world.hash(), *everything(&world).items.keys().next_back().unwrap());
    order(&mut world, &[paladin], Order::SMART, Some(Target::Item(far)));
    assert_eq!(world.hash(), hash);
}

#[test]
fn drops_follow_their_chances_and_a_request_draws_from_its_class_and_level() {
    let mut world = World::new(setup(Board::open_field(), false, &[("rde1", "abilList", "Azzz")]));
    let drops = vec![
        vec![(id("phea"), 60), (id("pman"), 20)],
        vec![(id("YiI2"), 100)],
        vec![(id("YlI9"), 100)],
        vec![(id("YjI8"), 100)],
    ];
    for _ in 0..500 {
        world.spawn(&Spawn { dead: true, drops: drops.clone(), ..spawn("ngno", 12, 0.0, 0.0) }).unwrap();
    }
    let mut counts = BTreeMap::new();
    everything(&world).items.values().for_each(|item| *counts.entry(item.kind.to_string()).or_insert(0) += 1);
    assert!(counts.keys().eq(["ckng", "cnob", "gcel", "modt", "phea", "pman", "rat6", "tkno"]), "{counts:?}");
    assert!((260..340).contains(&counts["phea"]) && (70..130).contains(&counts["pman"]), "{counts:?}");
    assert_eq!(counts["cnob"] + counts["gcel"] + counts["rat6"], 500);
}

#[test]
fn a_camp_with_a_short_range_lets_a_stranger_nearer() {
    let mut world = World::new(setup(Board::open_field(), false, &[]));
    let strangers = [(0.0, None), (3000.0, Some(200.0))].map(|(y, acquisition_range)| {
        world.spawn(&Spawn { acquisition_range, ..spawn("ngno", 12, 0.0, y) }).unwrap();
        world.spawn(&spawn("hpea", 0, 400.0, y)).unwrap()
    });
    run(&mut world, 4.0);
    let view = everything(&world);
    assert_eq!(strangers.map(|stranger| view.units[&stranger].health < 255), [true, false]);
}

#[test]
#[ignore = "needs the corpus"]
fn the_creeps_of_echo_isles_keep_their_posts_sleep_and_drop_items() {
    let corpus = std::path::PathBuf::from(std::env::var_os("GRAVEFIRE_CORPUS").unwrap());
    let tables = Install::open(&corpus.join("tables/1.27.1")).unwrap();
    let game = FileStack::default().with(Arc::new(gravefire_starter::Starter)).with(Arc::new(tables));
    let map = Map::open(&corpus.join("maps/1v1_EchoIsles_v2.2@1051.w3x")).unwrap().load(&game).unwrap();
    let rules = Arc::new(gravefire_abilities::read_rules(map.tables, FireMode::Standard).unwrap());
    let (spellbook, board) = (Arc::new(gravefire_abilities::spellbook(&rules)), Arc::new(map.board));
    let mut world = World::new(Setup {
        rules: rules.clone(),
        spellbook,
        board: board.clone(),
        ..setup(Board::open_field(), true, &[])
    });
    let placed = Spawn::placed(&board, &rules).filter(|unit| board.is_creep(unit.owner));
    let creeps: Vec<_> = placed.map(|unit| (world.spawn(&unit).unwrap(), unit)).collect();
    assert_eq!(creeps.len(), 77);
    run(&mut world, 210.0);
    let view = everything(&world);
    for (creep, placed) in &creeps {
        let sleeps = view.units[creep].animation.words == "sleep";
        assert_eq!((view.units[creep].motion.start, sleeps), (placed.at, rules.units.get(placed.kind).unwrap().sleeps));
    }
    creeps.iter().for_each(|&(creep, _)| world.host(&HostCommand::Kill(creep)));
    let sets: Vec<_> = creeps.iter().flat_map(|(_, placed)| &placed.drops).collect();
    assert!(sets.len() > 20, "{sets:?}");
    assert_eq!(everything(&world).items.len(), sets.len(), "{sets:?}");
}
