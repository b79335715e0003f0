//! Random orders from every ability under the hostile handler, with stock numbers and with absurd ones.

use crate::changes::Audience;
use crate::chaos::pick;
use crate::hostile::Vandal;
use crate::{everything, for_seeds, id, setup, spawn};
use gravefire_base::{ObjectId, PlayerId, Random, Vec2};
use gravefire_data::{Board, Terrain};
use gravefire_protocol::{Command, Order, Target, UnitId, Viewer};
use gravefire_sim::{DeathCause, Detail, EventKind, Scope, Setup, Spawn, TraceEvent, World};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Something for each mask to allow: heroes, the living and the undead, machines, fliers, buildings and workers.
const BYSTANDERS: [&str; 11] = ["Udea", "hfoo", "hmpr", "ugho", "umtw", "h001", "hhou", "htow", "hpea", "uaco", "h002"];
const CASTERS: [&str; 4] = ["H000", "H000", "h000", "h003"];
const UNITS: [(&str, &str, &str); 17] = [
    ("H000", "base", "Hpal"),
    ("H000", "manaN", "2000"),
    ("H000", "weapTp1", "missile"),
    ("H000", "rangeN1", "400"),
    ("H000", "Missilespeed", "900"),
    ("h000", "base", "ugho"),
    ("h000", "manaN", "2000"),
    ("h000", "abilList", ""),
    ("h001", "base", "hrif"),
    ("h001", "movetp", "fly"),
    ("h001", "targType", "air"),
    ("h002", "base", "hfoo"),
    ("h002", "type", "tauren"),
    ("h003", "base", "hgtw"),
    ("h003", "manaN", "2000"),
    ("Misc", "BoneDecayTime", "9"),
    ("Misc", "SummonLimit", "30"),
];

const NUMBERS: [&str; 16] = [
    "DataA", "DataB", "DataC", "DataD", "DataE", "DataF", "DataG", "DataH", "DataI", "Dur", "HeroDur", "Cast", "Area",
    "Rng", "Cool", "Cost",
];
const ABSURD: [&str; 9] = ["0", "-1", "", "0.0001", "-1000000", "1000", "1000000", "4294967296", "3e38"];

/// The starter set's rows, with short cooldowns. With dice, a quarter of their numbers are absurd.
fn rules(mut dice: Option<&mut Random>) -> Setup {
    let board = || Board { terrain: Terrain::flat(24, 24), ..Board::open_field() };
    let mut changes = Vec::new();
    for row in setup(board(), true, &[]).rules.abilities.all() {
        changes.push((row.id.to_string(), "checkDep".to_owned(), "0"));
        for level in 1..=row.level_count {
            changes.push((row.id.to_string(), format!("Cool{level}"), "0.5"));
            let Some(dice) = dice.as_deref_mut() else { continue };
            for column in NUMBERS {
                if dice.below(4) == 0 {
                    changes.push((row.id.to_string(), format!("{column}{level}"), *pick(dice, &ABSURD)));
                }
            }
        }
    }
    let changes = changes.iter().map(|(row, column, value)| (row.as_str(), column.as_str(), *value));
    setup(board(), true, &UNITS.into_iter().chain(changes).collect::<Vec<_>>())
}

fn somewhere(random: &mut Random) -> Vec2 {
    Vec2::new(random.between(-450.0, 450.0), random.between(-450.0, 450.0))
}

fn recruit(world: &mut World, random: &mut Random, kind: &str, rows: &[ObjectId]) {
    let (at, life) = (somewhere(random), Some(f64::from(random.below(300) + 100)));
    let plain = spawn(kind, random.below(2) as u8, at.x, at.y);
    let Ok(unit) = world.spawn(&Spawn { life, mana: Some(1000.0), abilities: rows.to_vec(), ..plain }) else { return };
    world.enter(|sim| rows.iter().for_each(|&row| sim.set_ability_level(unit, row, random.below(3) + 1)));
}

/// Gives one of a row's orders, at each of some targets in turn until one is taken.
fn cast(world: &mut World, random: &mut Random, setup: &Setup, row: ObjectId) {
    let view = everything(world);
    let units: Vec<UnitId> = view.units.keys().copied().collect();
    let has_row = |unit: &UnitId| world.living(*unit).is_some_and(|it| it.abilities.iter().any(|it| it.row == row));
    let casters: Vec<UnitId> = units.iter().copied().filter(has_row).collect();
    if casters.is_empty() || random.below(12) == 0 {
        let kind = *pick(random, &CASTERS);
        return recruit(world, random, kind, &[row]);
    }
    let caster = *pick(random, &casters);
    let names: Vec<&str> = setup.spellbook.order_strings(Some(row)).into_iter().collect();
    let (name, ability) = if names.is_empty() { ("attack", None) } else { (*pick(random, &names), Some(row)) };
    let mut targets: Vec<_> = (0..8).map(|_| Some(Target::Unit(*pick(random, &units)))).collect();
    targets.extend([Some(Target::Point(somewhere(random))), None]);
    targets.extend(view.items.keys().take(1).map(|&item| Some(Target::Item(item))));
    targets.push(Some(Target::Prop(random.below(3))));
    let start = random.below(targets.len() as u32) as usize;
    targets.rotate_left(start);
    let player = view.units[&caster].owner;
    _ = targets.into_iter().any(|target| {
        let order = Order { ability, ..Order::new(name, target) };
        world.command(player, &Command::Order { units: vec![caster], order }).is_ok()
    });
}

/// One random act. Two equal worlds get equal acts.
fn act(world: &mut World, random: &mut Random, setup: &Setup, rows: &[ObjectId]) {
    let units: Vec<UnitId> = everything(world).units.keys().copied().collect();
    let (row, kind) = (*pick(random, rows), *pick(random, &BYSTANDERS));
    match random.below(24) {
        _ if units.is_empty() => recruit(world, random, kind, &[]),
        0 => recruit(world, random, kind, &[]),
        1 => recruit(world, random, kind, rows),
        2 => world.enter(|sim| sim.kill(*pick(random, &units), DeathCause::Host)),
        3 => world.enter(|sim| sim.remove_ability(*pick(random, &units), row)),
        _ => cast(world, random, setup, row),
    }
}

/// Plays some rows beside a twin that is saved and loaded every few ticks. Gives those that were cast.
fn play(setup: &Setup, rows: &[ObjectId], seed: u64, ticks: u32) -> BTreeSet<ObjectId> {
    let (setup, vandal, mut random) = (Setup { seed, ..setup.clone() }, Arc::new(Vandal::default()), Random::new(seed));
    println!("playing {rows:?} with seed {seed}");
    let mut world = World::new(setup.clone());
    BYSTANDERS.into_iter().for_each(|kind| recruit(&mut world, &mut random, kind, &[]));
    CASTERS.into_iter().for_each(|kind| recruit(&mut world, &mut random, kind, rows));
    world.enter(|sim| {
        for _ in 0..3 {
            sim.create_prop(id("LTlt"), somewhere(&mut random), 0.0, 1.0, 0).unwrap();
            sim.create_item(id("phea"), somewhere(&mut random)).unwrap();
            sim.create_corpse(id("h002"), PlayerId(random.below(2) as u8), somewhere(&mut random), 0.0).unwrap();
        }
    });
    world.set_event_handler(vandal.clone());
    for &kind in EventKind::ALL {
        world.subscribe(kind, Scope::All, 0).unwrap();
    }
    world.set_trace_detail(Detail::Events);

    let (mut twin, mut were_cast) = (world.clone(), BTreeSet::new());
    let mut audience = Audience::new(seed);
    for _ in 0..ticks {
        if random.below(3) == 0 {
            act(&mut twin, &mut random.clone(), &setup, rows);
            act(&mut world, &mut random, &setup, rows);
        }
        if random.below(8) == 0 {
            twin = World::restore(setup.clone(), &twin.snapshot()).unwrap();
            twin.set_event_handler(vandal.clone());
            let [seen, expected] = [&twin, &world].map(|world| world.view(Viewer::Player(PlayerId(0)), u64::MAX));
            assert!(seen == expected, "the copy looks different at {:?}", world.time());
        }
        world.step();
        twin.step();
        audience.check(&mut world);
        world.audit_structure().unwrap();
        assert_eq!(world.hash(), twin.hash(), "the copy differs at {:?}", world.time());
        for (_, event) in world.take_events() {
            if let TraceEvent::Cast { ability, .. } = event {
                were_cast.insert(ability);
            }
        }
    }
    were_cast
}

/// One row of each code, in a random order.
fn shuffled_rows(setup: &Setup, random: &mut Random) -> Vec<ObjectId> {
    let mut by_code: BTreeMap<ObjectId, Vec<ObjectId>> = BTreeMap::new();
    setup.rules.abilities.all().iter().for_each(|row| by_code.entry(row.code).or_default().push(row.id));
    let mut rows: Vec<_> = by_code.values().map(|rows| *pick(random, rows)).collect();
    rows.sort_by_cached_key(|_| random.next_u64());
    rows
}

/// Plays every row, a few at a time, and reports all the groups that fail.
fn play_all(setup: &Setup, seed: u64) -> BTreeSet<ObjectId> {
    let (rows, mut were_cast, mut failed) = (shuffled_rows(setup, &mut Random::new(seed)), BTreeSet::new(), Vec::new());
    for rows in rows.chunks(6) {
        match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(setup, rows, seed, 160))) {
            Ok(more) => were_cast.extend(more),
            Err(_) => failed.push(rows),
        }
    }
    assert!(failed.is_empty(), "with seed {seed}: {failed:?}");
    were_cast
}

/// The rest are arrows and jobs, which are no casts, or need a partner or an hour that only their scenarios give them.
#[test]
fn random_orders_cast_most_spells() {
    let setup = rules(None);
    let is_spell = |row: &ObjectId| !setup.spellbook.order_strings(Some(*row)).is_empty();
    let mut uncast = shuffled_rows(&setup, &mut Random::new(0));
    uncast.retain(is_spell);
    let spells = uncast.len();
    // Later rounds have fewer rows to a world, so each is ordered more often.
    for (seed, at_once) in (0..).zip([6, 3, 1, 1]) {
        let were_cast: BTreeSet<_> = uncast.chunks(at_once).flat_map(|rows| play(&setup, rows, seed, 160)).collect();
        uncast.retain(|row| !were_cast.contains(row));
    }
    assert!(spells > 200 && uncast.len() < spells / 4, "of {spells}: {uncast:?}");
}

#[test]
fn sweep_no_mix_of_abilities_breaks_an_invariant_or_a_save() {
    let setup = rules(None);
    for_seeds(256, |seed| _ = play_all(&setup, seed));
}

#[test]
fn sweep_absurd_numbers_break_no_invariant_and_no_save() {
    for_seeds(256, |seed| _ = play_all(&rules(Some(&mut Random::new(seed))), seed));
}
