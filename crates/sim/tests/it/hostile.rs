//! A handler on every event that does its worst to whoever is involved, in a match with towns, armies and a shop.

use crate::changes::Audience;
use crate::chaos::{self, pick};
use crate::economy::{invent, quick_town};
use crate::skirmish::seen_by;
use crate::{everything, for_seeds, id, spawn};
use gravefire_base::{Nanos, PlayerId, Random, Vec2};
use gravefire_data::Skirmish;
use gravefire_protocol::{Alliance, Command, Fate, Order, Target, UnitId, Viewer};
use gravefire_sim::*;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, Mutex};

/// The rows that the starter set lacks, as `object` and its fields.
const ROWS: [(&str, &str); 14] = [
    ("A001", "base=Avul code=AHbh DataA1=40 DataC1=25 Dur1=0.5 HeroDur1=0.2"),
    ("A002", "base=Avul code=AIfb DataA1=5 Area1=140"),
    ("A003", "base=Avul code=AHbz Rng1=800 Area1=200 Cast1=0.3 DataA1=4 DataB1=30 DataD1=0.5"),
    ("A004", "base=Avul code=AOwk Dur1=4 HeroDur1=4 DataA1=0.2 DataC1=40"),
    ("A005", "base=Avul code=Adis Rng1=700 Area1=300 DataB1=200"),
    ("A006", "base=Avul code=Abrf Dur1=0.2 HeroDur1=3 DataA1=hrif UnitID1=uabo"),
    ("A007", "base=Avul code=Acar DataA1=4"),
    ("A008", "base=Avul code=Aloa Rng1=600"),
    ("A009", "base=Avul code=Adro Rng1=600"),
    ("A010", "base=Avul code=Aneu DataA1=2000"),
    ("A011", "base=Avul code=Apit"),
    ("A012", "base=Avul code=Atru Rng1=900 DataA1=3"),
    ("h000", "base=hhou abilList=A010,A011,Avul Sellitems=phea,I000 Sellunits=hrif"),
    ("I000", "base=rat6 abilList=A002 stockMax=9 pawnable=1"),
];

const CHANGES: [(&str, &str); 7] = [
    ("hrif", "abilList=A001,A003,A004,A005,A006,A007,A008,A009,A012 stockMax=9"),
    ("uabo", "abilList=Acan,A006"),
    ("phea", "stockMax=9 stackMax=5 pawnable=1"),
    (
        "Misc",
        "BoneDecayTime=9 ItemStackingEnabled=1 DissipateTime=1 SummonLimit=5 PawnItemRange=2000 FoodCeiling=900 ReviveMaxTimeFactor=0.5",
    ),
    ("htow", "fmade=900"),
    ("unpl", "fmade=900"),
    ("Agyd", "Cool1=2"),
];

static SETUP: LazyLock<Setup> = LazyLock::new(|| {
    let fields = |(object, fields): (&'static str, &'static str)| {
        fields.split(' ').filter_map(move |field| field.split_once('=').map(|(name, value)| (object, name, value)))
    };
    let mut changes: Vec<_> = ROWS.into_iter().chain(CHANGES).flat_map(fields).collect();
    changes.extend(chaos::cheap_spells());
    quick_town(&changes)
});

const KINDS: [&str; 10] = ["hfoo", "hrif", "Hpal", "Udea", "umtw", "ugho", "hpea", "hhou", "ugol", "ugrv"];
const ABILITIES: [&str; 10] = ["Acan", "Arai", "Sch2", "AInv", "Ahar", "AHad", "A003", "A006", "A007", "Agyd"];
const SPELLS: [&str; 8] = ["blizzard", "windwalk", "dispel", "bearform", "unbearform", "load", "load", "unload"];
const ORDERS: [&str; 9] =
    ["stop", "move", "attack", "smart", "cannibalize", "raisedead", "loadcorpse", "unloadcorpse", "animatedead"];

/// It draws on the world's own dice, so that a copy of the world meets the same handler.
#[derive(Default)]
pub struct Vandal {
    heard: Mutex<BTreeSet<EventKind>>,
}

impl EventHandler for Vandal {
    fn handle(&self, sim: &mut Sim, _: u64, event: &Event) {
        self.heard.lock().unwrap().insert(event.kind);
        // A script must never find a unit half dead.
        if let Some(unit) = event.unit().and_then(|unit| sim.unit(unit)) {
            assert_eq!(unit.is_alive(), unit.life() > 0.0, "during {event:?}");
        }
        // These come with every stride and every tick of regeneration.
        let is_constant = matches!(event.kind, EventKind::Moved | EventKind::LifeChanged);
        let mut random = Random::new(sim.random().next_u64());
        if random.below(if is_constant { 400 } else { 4 }) != 0 {
            return;
        }
        let target = if let Some(Target::Unit(target)) = event.target { Some(target) } else { None };
        let involved: Vec<UnitId> = [event.unit(), event.other, target].into_iter().flatten().collect();
        if let Some(item) = event.item.filter(|_| random.below(2) == 0) {
            sim.kill_item(item);
        } else if !involved.is_empty() {
            let (unit, other) = (*pick(&mut random, &involved), *pick(&mut random, &involved));
            for _ in 0..=random.below(2) {
                maltreat(sim, &mut random, unit, other);
            }
        }
    }
}

fn maltreat(sim: &mut Sim, random: &mut Random, unit: UnitId, other: UnitId) {
    let near = sim.unit(unit).map_or(Vec2::ZERO, |unit| sim.position(unit));
    let (point, player) = (near + Vec2::new(random.between(-400.0, 400.0), 100.0), PlayerId(random.below(2) as u8));
    let status = Statuses::from_bits_truncate(1 << random.below(10));
    match random.below(24) {
        0 => sim.kill(unit, DeathCause::Host),
        1 => sim.remove_unit(unit, Removal::Deleted),
        2 | 3 => _ = sim.revive_hero(unit, point) || sim.revive(unit, player),
        4 | 5 => sim.set_position(unit, point),
        6..=9 => {
            let target = [None, Some(Target::Point(point)), Some(Target::Unit(other))][random.below(3) as usize];
            let names = if random.below(2) == 0 { &ORDERS[..] } else { &SPELLS };
            _ = sim.issue_order(unit, &Order::new(pick::<&str>(random, names), target));
        }
        10 => _ = sim.morph(unit, id(pick::<&str>(random, &KINDS))),
        11 => sim.set_owner(unit, *pick(random, &[player, player, PlayerId(12), PlayerId(2)])),
        12 => sim.deal_damage(unit, Damage::spell(other, random.below(300).into())),
        13 => sim.set_life(unit, random.below(900).into()),
        14 => sim.add_status(unit, status),
        15 => sim.remove_status(unit, Statuses::all()),
        16 => _ = sim.add_ability(unit, id(pick::<&str>(random, &ABILITIES))),
        17 => sim.remove_ability(unit, id(pick::<&str>(random, &ABILITIES))),
        18 => _ = sim.load(other, unit) || sim.unload_all(unit).is_empty(),
        19 => sim.pause_decay(unit, random.below(2) == 0),
        20 => sim.set_unit_field(unit, *pick(random, &[UnitField::MaxLife, UnitField::Collision]), Some(90.0)),
        21 => _ = sim.remove_buffs(unit, |_| true),
        22 => sim.set_mana(unit, random.below(300).into()),
        _ => sim.event_damage().into_iter().for_each(|damage| damage.amount *= 3.0),
    }
}

/// One random act of a player or of the host. Two equal worlds get equal acts.
fn act(world: &mut World, random: &mut Random, shop: UnitId) {
    let (player, truth) = (PlayerId(random.below(2) as u8), everything(world));
    let units: Vec<UnitId> = truth.units.keys().copied().collect();
    let (unit, other) = (*pick(random, &units), *pick(random, &units));
    let of_kind = |kind| units.iter().copied().filter(|unit| truth.units[unit].kind == id(kind)).collect::<Vec<_>>();
    let at = Vec2::new(random.between(-700.0, 700.0), random.between(-700.0, 700.0));
    match random.below(33) {
        0..=11 => chaos::meddle(world, random, &truth),
        12..=21 => {
            let command = invent(&SETUP, random, player, &seen_by(world, player.0), &truth);
            _ = world.command(player, &command);
        }
        22..=24 => {
            let target = [None, Some(Target::Point(at)), Some(Target::Unit(other))][random.below(3) as usize];
            let order = Order::new(pick::<&str>(random, &SPELLS), target);
            _ = world.command(player, &Command::Order { units: of_kind("hrif"), order });
        }
        25 => {
            world.host(&HostCommand::Grant { player, gold: 300, lumber: 50 });
            _ = world
                .command(player, &Command::Buy { shop, product: id(pick::<&str>(random, &["phea", "I000", "hrif"])) })
        }
        26 => {
            let order = Order { ability: Some(id("phea")), ..Order::new(Order::DROP_ITEM, Some(Target::Unit(shop))) };
            _ = world.command(player, &Command::Order { units: [of_kind("Hpal"), of_kind("Udea")].concat(), order });
        }
        27 => {
            let inputs = [
                PlayerInput::Select(unit),
                PlayerInput::Deselect(unit),
                PlayerInput::Chat("-kill".into()),
                PlayerInput::Key { code: 27, modifiers: 0, is_down: true },
                PlayerInput::Mouse { at, button: None, is_down: false },
                PlayerInput::EndCinematic,
                PlayerInput::SyncData { prefix: "a".into(), data: "b".into() },
                PlayerInput::Interface { target: 1, action: 0, value: 0.0, text: String::new() },
                PlayerInput::Leave,
            ];
            world.host(&HostCommand::Input(player, pick(random, &inputs).clone()));
        }
        28 => world.enter(|world| {
            world.set_alliance(PlayerId(2), player, Alliance::from_bits_truncate(random.below(32) as u8))
        }),
        29 => {
            let near = SETUP.board.starts[player.index()].1 + at;
            let kind = pick(
                random,
                &[["hpea", "halt", "hbar", "hbla", "Hpal"], ["uaco", "uaod", "usep", "ugrv", "Udea"]][player.index()],
            );
            _ = world.spawn(&spawn(kind, player.0, near.x, near.y));
        }
        30 => {
            // Chance alone seldom brings a fallen hero, an altar and the gold together.
            let [altar, hero] = [["halt", "Hpal"], ["uaod", "Udea"]][player.index()];
            let near = SETUP.board.starts[player.index()].1 + at;
            let [Ok(altar), Ok(hero)] = [altar, hero].map(|kind| {
                let own = of_kind(kind).into_iter().find(|unit| truth.units[unit].owner == player);
                own.map_or_else(|| world.spawn(&spawn(kind, player.0, near.x, near.y)), Ok)
            }) else {
                return;
            };
            world.host(&HostCommand::Grant { player, gold: 500, lumber: 0 });
            if world.command(player, &Command::Revive { altar, hero }).is_err() {
                world.enter(|world| world.kill(hero, DeathCause::Host));
            } else if random.below(3) == 0 {
                _ = world.command(player, &Command::Cancel { building: altar, place: None });
            }
        }
        31 => {
            // A building seldom has a queue when a random order to cancel comes.
            let (kind, product) =
                *pick(random, &[("htow", "hkee"), ("unpl", "unp1"), ("htow", "hpea"), ("unpl", "uaco")]);
            _ = world.command(player, &Command::Produce { buildings: of_kind(kind), product: id(product) });
            for building in of_kind(kind) {
                _ = world.command(player, &Command::Cancel { building, place: Some(0) });
            }
        }
        _ => world.host(&HostCommand::Grant { player, gold: 1000, lumber: 500 }),
    }
}

/// Plays beside a twin that is saved and loaded at random ticks. Gives the kinds of event heard.
fn play(seed: u64, ticks: u32) -> BTreeSet<EventKind> {
    let (setup, vandal, mut random) = (Setup { seed, ..SETUP.clone() }, Arc::new(Vandal::default()), Random::new(seed));
    let mut world = World::skirmish(setup.clone(), &Skirmish::free_for_all(["human", "undead"])).unwrap();
    // A player who is out gives no more commands, so nobody is judged until the end.
    let sides = std::mem::take(&mut world.contest_mut().sides);
    (0..24).for_each(|_| chaos::recruit(&mut world, &mut random));
    let shop = world.spawn(&spawn("h000", 15, 0.0, 0.0)).unwrap();
    for (player, x) in [(0, -300.0), (0, -200.0), (1, 200.0), (1, 300.0), (2, 0.0)] {
        world.spawn(&spawn("hrif", player, x, 300.0)).unwrap();
    }
    world.research(PlayerId(0), id("Ruac"));
    let timer = world.create_timer().unwrap();
    world.start_timer(timer, Nanos::from_seconds(0.031_25), true);
    world.set_event_handler(vandal.clone());
    for &kind in EventKind::ALL {
        world.subscribe(kind, Scope::All, 0).unwrap();
    }
    world.set_trace_detail(Detail::Events);

    let (mut twin, mut used) = (world.clone(), BTreeSet::new());
    // Watching costs more than playing.
    let mut audience = seed.is_multiple_of(3).then(|| Audience::new(seed));
    for _ in 0..ticks {
        for _ in 0..random.below(3) {
            act(&mut twin, &mut random.clone(), shop);
            act(&mut world, &mut random, shop);
            world.audit_structure().unwrap();
        }
        if random.below(10) == 0 {
            twin = World::restore(setup.clone(), &twin.snapshot()).unwrap();
            twin.set_event_handler(vandal.clone());
            let [seen, expected] = [&twin, &world].map(|world| world.view(Viewer::Player(PlayerId(0)), u64::MAX));
            assert!(seen == expected, "the copy looks different at {:?}", world.time());
        }
        world.step();
        twin.step();
        audience.iter_mut().for_each(|it| it.check(&mut world));
        world.audit_structure().unwrap();
        assert_eq!(world.hash(), twin.hash(), "the copy differs at {:?}", world.time());
        for (_, event) in world.take_events() {
            match event {
                TraceEvent::Died { unit, .. } => _ = used.remove(&unit),
                TraceEvent::Summoned { corpse, .. } | TraceEvent::Revived { corpse, .. } => {
                    assert!(used.insert(corpse), "{corpse:?} is used twice");
                }
                _ => {}
            }
        }
    }
    world.contest_mut().sides = sides;
    world.command(PlayerId(1), &Command::Surrender).unwrap();
    world.set_fate(PlayerId(0), Fate::Won);
    world.step();
    world.audit_structure().unwrap();
    vandal.heard.lock().unwrap().clone()
}

#[test]
fn the_hostile_handler_hears_every_kind_of_event() {
    let mut unheard: BTreeSet<EventKind> = EventKind::ALL.iter().copied().collect();
    let is_complete = (0..16).any(|seed| {
        unheard = &unheard - &play(seed, 1500);
        unheard.is_empty()
    });
    assert!(is_complete, "{unheard:?}");
}

#[test]
fn sweep_a_hostile_handler_breaks_no_invariant_and_no_save() {
    for_seeds(32, |seed| _ = play(seed, 600));
}
