//! Random orders, kills and stuns for a mixed army, audited after every tick.

use crate::changes::Audience;
use crate::{everything, for_seeds, id, setup, spawn};
use gravefire_base::{Millis, PlayerId, Random, Vec2};
use gravefire_data::{Board, Terrain};
use gravefire_protocol::{Command, Order, Stage, Target, UnitFlags, UnitId, View};
use gravefire_sim::{Detail, HostCommand, Setup, Spawn, TraceEvent, World};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

const SUMMON_LIMIT: usize = 5;
const BEETLE_LIMIT: usize = 2;
const HOLD: usize = 3;

/// Short times and low limits, so that a minute of play meets them all.
static SETUP: LazyLock<Setup> = LazyLock::new(|| {
    let board = Board { terrain: Terrain::flat(24, 24), ..Board::open_field() };
    let mut changes = vec![
        ("Misc", "BoneDecayTime", "9"),
        ("Misc", "SummonLimit", "5"),
        ("Misc", "DayLength", "40"),
        ("AUcb", "DataE1", "2"),
        ("Sch2", "DataA1", "3"),
        ("Agyd", "Cool1", "2"),
        ("Aexh", "Dur1", "4"),
        ("Acan", "Dur1", "4"),
        ("AUan", "Dur1", "5"),
        ("Arai", "Dur1", "12"),
        ("umtw", "deathType", "3"),
        ("unec", "acquire", "900"),
        ("AHds", "HeroDur1", "2"),
    ];
    changes.extend(cheap_spells());
    setup(board, true, &changes)
});

pub fn cheap_spells() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let rows = ["Arai", "AUcb", "Avng", "AHre", "AUan", "AHhb", "AUdc", "AUdp", "Acri", "Auhf", "AIrd"];
    rows.into_iter().flat_map(|row| [(row, "Cool1", "1"), (row, "Cost1", "5")])
}

const ARMY: [(&str, &[&str], &[&str]); 15] = [
    ("unec", &[], &["raisedead", "raisedead", "raisedeadon", "raisedeadoff", "cripple", "unholyfrenzy"]),
    ("ugho", &[], &["cannibalize"]),
    ("ugho", &[], &["cannibalize"]),
    ("uabo", &[], &["cannibalize"]),
    ("umtw", &[], &["loadcorpse", "loadcorpseon", "unloadcorpse"]),
    ("Ucrl", &["AUcb"], &["carrionscarabs", "carrionscarabson"]),
    ("espv", &[], &["vengeance"]),
    ("Hpal", &["AHre", "AHhb", "AHds"], &["resurrection", "resurrection", "holybolt", "divineshield"]),
    ("Udea", &["AUan", "AUdc", "AUdp"], &["animatedead", "animatedead", "deathcoil", "deathpact"]),
    ("hfoo", &[], &["defend", "undefend"]),
    ("hmpr", &[], &["heal", "healon"]),
    ("hmtm", &[], &[]),
    ("nftr", &[], &[]),
    ("ugrv", &[], &[]),
    ("hhou", &[], &[]),
];

const ITEMS: [&str; 7] = ["rnec", "phea", "pman", "rat6", "rde1", "cnob", "bspd"];
const UPGRADES: [&str; 11] = ["Ruac", "Ruex", "Ruex", "Rusl", "Rusm", "Rune", "Rune", "Rhde", "Rhar", "Rume", "Rugf"];
const AT_UNITS: [&str; 6] = ["cripple", "unholyfrenzy", "holybolt", "deathcoil", "deathpact", "heal"];

pub fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> &'a T {
    &items[random.below(items.len() as u32) as usize]
}

fn somewhere(random: &mut Random) -> Vec2 {
    Vec2::new(random.between(-700.0, 700.0), random.between(-700.0, 700.0))
}

pub fn recruit(world: &mut World, random: &mut Random) {
    let ((kind, abilities, _), at) = (pick(random, &ARMY), somewhere(random));
    let construction = (matches!(*kind, "ugrv" | "hhou") && random.below(2) == 0).then_some(0.9);
    let abilities = abilities.iter().map(|row| id(row)).collect();
    let life = Some(f64::from(random.below(400) + 1));
    let owner = if *kind == "nftr" { 12 } else { random.below(4) as u8 / 3 };
    let items = (0..random.below(4)).map(|_| id(pick::<&str>(random, &ITEMS))).collect();
    let drops = vec![vec![(id("rnec"), 50)]];
    world.spawn(&Spawn { abilities, construction, life, items, drops, ..spawn(kind, owner, at.x, at.y) }).unwrap();
}

/// One random act. It draws only on `random` and the view, so two equal worlds get equal acts.
pub fn meddle(world: &mut World, random: &mut Random, view: &View) {
    let units: Vec<UnitId> = view.units.keys().copied().collect();
    let unit = *pick(random, &units);
    let (owner, kind) = (view.units[&unit].owner, view.units[&unit].kind);
    let own_orders = ARMY.iter().find(|(name, ..)| id(name) == kind).map_or(&[][..], |(.., orders)| orders);
    let (name, target) = match random.below(48) {
        40.. => return meddle_with_hero(world, random, view),
        0 | 1 => return world.host(&HostCommand::Kill(unit)),
        2 | 3 => return world.host(&HostCommand::Stun(unit, Millis(random.below(1500).into()))),
        4 | 5 => return world.host(&HostCommand::SetLife(unit, random.below(600).into())),
        6 => {
            return world
                .host(&HostCommand::Research(PlayerId(random.below(2) as u8), id(pick::<&str>(random, &UPGRADES))));
        }
        7 => return world.host(&HostCommand::Finish(unit)),
        8 | 9 => return recruit(world, random),
        10..=12 => (*pick(random, &Order::BASIC), Some(Target::Point(somewhere(random)))),
        13 | 14 => (*pick(random, &Order::BASIC), Some(Target::Unit(*pick(random, &units)))),
        _ if own_orders.is_empty() => return,
        15 | 16 => (*pick(random, own_orders), Some(Target::Unit(*pick(random, &units)))),
        _ => (*pick(random, own_orders), None),
    };
    let target = if AT_UNITS.contains(&name) { Some(Target::Unit(*pick(random, &units))) } else { target };
    let company = if random.below(3) == 0 { 8 } else { 0 };
    let units = (0..company).map(|_| *pick(random, &units)).chain([unit]).collect();
    _ = world.command(
        owner,
        &Command::Order {
            units,
            order: Order { queued: random.below(6) == 0, formation: random.below(2) == 0, ..Order::new(name, target) },
        },
    );
}

fn meddle_with_hero(world: &mut World, random: &mut Random, view: &View) {
    let heroes: Vec<_> = view.units.iter().filter_map(|(&id, unit)| Some((id, unit, unit.hero.as_ref()?))).collect();
    if heroes.is_empty() {
        return;
    }
    let &(hero, unit, progress) = pick(random, &heroes);
    let item = pick(random, &unit.inventory).as_ref().map(|item| item.kind);
    let (name, ability, target) = match random.below(10) {
        0 => return world.host(&HostCommand::Experience(hero, random.below(500))),
        1 => return world.host(&HostCommand::Revive(hero, somewhere(random))),
        2 => (Order::LEARN, Some(pick(random, &progress.skills).ability), None),
        3 => (Order::DROP_ITEM, item, Some(Target::Point(somewhere(random)))),
        4 => (Order::DROP_ITEM, item, Some(Target::Unit(pick(random, &heroes).0))),
        5 => (Order::SMART, None, Some(Target::Item(random.below(60)))),
        _ => (Order::USE_ITEM, item, None),
    };
    let order = Order { ability, queued: random.below(6) == 0, ..Order::new(name, target) };
    _ = world.command(unit.owner, &Command::Order { units: vec![hero], order });
}

fn check_limits(view: &View, casters: &BTreeMap<UnitId, UnitId>) {
    let (mut skeletons, mut beetles, mut loads) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    for (unit_id, unit) in &view.units {
        let serves = unit.stage == Stage::Alive && unit.flags.contains(UnitFlags::SUMMONED);
        *skeletons.entry(unit.owner).or_insert(0) += usize::from(serves && unit.kind == id("uske"));
        *beetles.entry(casters.get(unit_id)).or_insert(0) += usize::from(serves && unit.kind == id("ucs1"));
        *loads.entry(unit.holder).or_insert(0) += usize::from(unit.holder.is_some());
    }
    assert!(skeletons.values().all(|&count| count <= SUMMON_LIMIT), "{skeletons:?}");
    assert!(beetles.values().all(|&count| count <= BEETLE_LIMIT), "{beetles:?}");
    assert!(loads.values().all(|&count| count <= HOLD), "{loads:?}");
}

/// Plays beside a twin that is copied through its serialisation again and again. Gives the kinds of event seen.
fn play(seed: u64, ticks: u32) -> BTreeSet<String> {
    let setup = Setup { seed, ..SETUP.clone() };
    let (mut world, mut random) = (World::new(setup.clone()), Random::new(seed));
    world.set_trace_detail(Detail::Explanations);
    (0..30).for_each(|_| recruit(&mut world, &mut random));
    world.host(&HostCommand::Research(PlayerId(0), id("Ruac")));
    let mut twin = world.clone();
    let (mut used, mut casters, mut seen) = (BTreeSet::new(), BTreeMap::new(), BTreeSet::new());
    // Watching costs more than playing.
    let mut audience = seed.is_multiple_of(3).then(|| Audience::new(seed));
    for _ in 0..ticks {
        if random.below(25) == 0 {
            twin = World::restore(setup.clone(), &twin.snapshot()).unwrap();
        }
        let view = everything(&world);
        check_limits(&view, &casters);
        for _ in 0..random.below(3) {
            meddle(&mut twin, &mut random.clone(), &view);
            meddle(&mut world, &mut random, &view);
            world.audit().unwrap();
        }
        world.step();
        twin.step();
        audience.iter_mut().for_each(|it| it.check(&mut world));
        world.audit().unwrap();
        assert_eq!(world.hash(), twin.hash(), "the copy differs at {:?}", world.time());
        for (_, event) in world.take_events() {
            match event {
                TraceEvent::Died { unit, .. } => drop(used.remove(&unit)),
                TraceEvent::Summoned { corpse, .. }
                | TraceEvent::ChannelStarted { corpse: Some(corpse), .. }
                | TraceEvent::Revived { corpse, .. } => {
                    assert!(used.insert(corpse), "{corpse:?} is used twice");
                }
                _ => {}
            }
            if let TraceEvent::Summoned { unit, summons, .. } = &event {
                casters.extend(summons.iter().map(|&summon| (summon, *unit)));
            }
            seen.extend(format!("{event:?}").split(|letter: char| !letter.is_alphabetic()).map(str::to_owned));
        }
    }
    seen
}

#[test]
fn the_random_army_meets_every_rule_of_corpses_and_heroes() {
    let wanted = "Summoned Revived ChannelEnded Loaded Unloaded CorpseMade Interrupted Refused Fire Completed OverLimit \
                  CasterDied TimeRanOut TargetLost Decayed Reserved Carried Taken LevelGained Learned HeroRevived \
                  ItemDropped ItemTaken Sacrificed";
    let mut unseen: Vec<_> = wanted.split_whitespace().collect();
    // Any change of the rules changes what a seed comes to, so there are seeds to spare.
    for seed in 0..12 {
        let seen = play(seed, 1200);
        unseen.retain(|word| !seen.contains(*word));
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never seen: {unseen:?}");
}

#[test]
fn sweep_random_orders_keep_every_invariant() {
    for_seeds(32, |seed| _ = play(seed, 800));
}
