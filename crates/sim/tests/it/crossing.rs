//! The rules that cut across abilities, as tables: what each protection stops, what a dispel lifts, and what stacks.

use crate::{id, order, run, setup, spawn};
use gravefire_base::Vec2;
use gravefire_data::Board;
use gravefire_protocol::{Target, UnitId};
use gravefire_sim::{Setup, Spawn, Statuses, World};
use std::sync::LazyLock;

/// `h000` is a dummy that never fights or heals. `h001` casts, `h002` has a sword for 100, and `h003` a magic weapon.
const ROWS: [(&str, &str); 16] = [
    ("h000", "base=hfoo HP=5000 def=0 defType=large regenHP=0 weapsOn=0 abilList= manaN=500 mana0=500 regenMana=0"),
    ("h001", "base=hfoo weapsOn=0 abilList= manaN=5000 mana0=5000 castpt=0"),
    ("h002", "base=hfoo abilList= dmgplus1=99 dice1=1 sides1=1 cool1=60 acquire=0 rangeN1=300"),
    ("h003", "base=hfoo abilList= dmgplus1=99 dice1=1 sides1=1 cool1=60 acquire=0 rangeN1=300 atkType1=magic"),
    ("A000", "base=AHtb reqLevel=6"),
    ("A001", "base=Ainf checkDep=0"),
    ("A002", "base=Ainf checkDep=0 BuffID1=Bblo"),
    ("A003", "base=AHad DataA1=5"),
    ("A004", "base=AHad DataA1=5 BuffID1=BOac"),
    ("A005", "base=AIfb DataA1=0"),
    ("A006", "base=AIob DataA1=0"),
    ("A007", "base=AIcb DataA1=0"),
    ("Ainf", "checkDep=0"),
    ("Adis", "checkDep=0"),
    ("Aens", "checkDep=0"),
    ("Misc", "MagicImmunesResistDamage=1"),
];

static SETUP: LazyLock<Setup> = LazyLock::new(|| {
    let fields = |(object, fields): (&'static str, &'static str)| {
        fields.split(' ').filter_map(move |field| field.split_once('=').map(|(name, value)| (object, name, value)))
    };
    setup(Board::open_field(), true, &ROWS.into_iter().flat_map(fields).collect::<Vec<_>>())
});

/// A hurt dummy of player 0.
fn dummy() -> (World, UnitId) {
    let mut world = World::new(SETUP.clone());
    let dummy = world.spawn(&Spawn { life: Some(2500.0), ..spawn("h000", 0, 0.0, 0.0) }).unwrap();
    (world, dummy)
}

/// Who acts: its type, its player and its rows. Then its order, and how that is aimed.
#[derive(Clone, Copy)]
struct Act(&'static str, u8, &'static [&'static str], &'static str, Aimed);

#[derive(Clone, Copy)]
enum Aimed {
    AtIt,
    AtGround,
    Nowhere,
}

impl Act {
    fn on(self, world: &mut World, dummy: UnitId) {
        let Self(kind, player, rows, name, aimed) = self;
        let abilities = rows.iter().map(|row| id(row)).collect();
        let actor = world.spawn(&Spawn { abilities, ..spawn(kind, player, 100.0, 0.0) }).unwrap();
        run(world, 0.5);
        let target = match aimed {
            Aimed::AtIt => Some(Target::Unit(dummy)),
            Aimed::AtGround => Some(Target::Point(Vec2::ZERO)),
            Aimed::Nowhere => None,
        };
        order(world, &[actor], name, target);
        run(world, 1.5);
    }
}

const SWORD: Act = Act("h002", 1, &[], "attack", Aimed::AtIt);
const WAND: Act = Act("h003", 1, &[], "attack", Aimed::AtIt);
const BOLT: Act = Act("h001", 1, &["AHtb"], "thunderbolt", Aimed::AtIt);
const CLAP: Act = Act("h001", 1, &["AHtc"], "thunderclap", Aimed::Nowhere);
const ULTIMATE: Act = Act("h001", 1, &["A000"], "thunderbolt", Aimed::AtIt);
const NET: Act = Act("h001", 1, &["Aens"], "ensnare", Aimed::AtIt);
const SLOW: Act = Act("h001", 1, &["Aslo"], "slow", Aimed::AtIt);
const BLESSING: Act = Act("h001", 0, &["Ainf"], "innerfire", Aimed::AtIt);
const HEAL: Act = Act("h001", 0, &["AHhb"], "holybolt", Aimed::AtIt);
const AURA: Act = Act("h001", 0, &["AHad"], "stop", Aimed::Nowhere);
const DISPEL: Act = Act("h001", 1, &["Adis"], "dispel", Aimed::AtGround);

fn buffs(world: &World, unit: UnitId) -> Vec<String> {
    world.unit(unit).unwrap().buffs.iter().map(|buff| buff.id.to_string()).collect()
}

#[test]
fn each_protection_stops_what_it_should() {
    let protections =
        [Statuses::empty(), Statuses::MAGIC_IMMUNE, Statuses::INVULNERABLE, Statuses::INVISIBLE, Statuses::ETHEREAL];
    // The change in life, and a star for a buff.
    #[rustfmt::skip]
    let table = [
        //                     plain    immune   invuln.  unseen   ethereal
        ("sword",    SWORD,    ["-100",  "-100",  "0",     "0",     "0"]),
        ("wand",     WAND,     ["-200",  "0",     "0",     "0",     "-332"]),
        ("bolt",     BOLT,     ["-100*", "0",     "0",     "0",     "-166*"]),
        ("clap",     CLAP,     ["-60*",  "0",     "0",     "-60*",  "-100*"]),
        ("ultimate", ULTIMATE, ["-100*", "-100*", "0",     "0",     "-166*"]),
        ("net",      NET,      ["0*",    "0*",    "0",     "0",     "0"]),
        ("slow",     SLOW,     ["0*",    "0",     "0",     "0",     "0*"]),
        ("blessing", BLESSING, ["0*",    "0*",    "0*",    "0*",    "0*"]),
        ("heal",     HEAL,     ["200",   "200",   "200",   "200",   "332"]),
        ("aura",     AURA,     ["0*",    "0*",    "0*",    "0*",    "0*"]),
    ];
    let outcome = |act: Act, protection| {
        let (mut world, dummy) = dummy();
        world.enter(|sim| sim.add_status(dummy, protection));
        act.on(&mut world, dummy);
        let star = if buffs(&world, dummy).is_empty() { "" } else { "*" };
        format!("{}{star}", (world.unit(dummy).unwrap().life() - 2500.0).round())
    };
    let seen = table.map(|(name, act, _)| (name, protections.map(|protection| outcome(act, protection))));
    assert_eq!(seen, table.map(|(name, _, row)| (name, row.map(String::from))));
}

#[test]
fn a_dispel_lifts_magic_of_either_side_but_no_stun_net_or_aura() {
    for (act, before, after) in [(SLOW, 1, 0), (BLESSING, 1, 0), (BOLT, 1, 1), (NET, 1, 1), (AURA, 1, 1)] {
        let (mut world, dummy) = dummy();
        act.on(&mut world, dummy);
        let had = buffs(&world, dummy).len();
        DISPEL.on(&mut world, dummy);
        assert_eq!((had, buffs(&world, dummy).len()), (before, after), "{}", act.3);
    }
}

#[test]
fn buffs_stack_only_under_different_ids() {
    let blessing = |rows| Act("h001", 0, rows, "innerfire", Aimed::AtIt);
    let aura = |rows| Act("h001", 0, rows, "stop", Aimed::Nowhere);
    let table = [
        (BLESSING, BLESSING, 5.0),
        (BLESSING, blessing(&["A001"]), 5.0),
        (BLESSING, blessing(&["A002"]), 10.0),
        (AURA, AURA, 1.5),
        (AURA, aura(&["A003"]), 5.0),
        (aura(&["A003"]), AURA, 5.0),
        (AURA, aura(&["A004"]), 6.5),
        (AURA, BLESSING, 6.5),
    ];
    let armor = |(first, second, _): (Act, Act, f32)| {
        let (mut world, dummy) = dummy();
        first.on(&mut world, dummy);
        second.on(&mut world, dummy);
        world.unit(dummy).unwrap().stats().armor
    };
    assert_eq!(table.map(armor), table.map(|(.., armor)| armor));
}

#[test]
fn an_attack_carries_its_first_orb_only() {
    let table: [(&[&str], Statuses, &[&str]); 7] = [
        (&["A006"], Statuses::empty(), &["Bfro"]),
        (&["A007"], Statuses::empty(), &["BIcb"]),
        (&["A006", "A007"], Statuses::empty(), &["Bfro"]),
        (&["A007", "A006"], Statuses::empty(), &["BIcb"]),
        (&["A005", "A006"], Statuses::empty(), &[]),
        (&["A006"], Statuses::MAGIC_IMMUNE, &[]),
        (&["A006"], Statuses::ETHEREAL, &[]),
    ];
    for (rows, protection, wanted) in table {
        let (mut world, dummy) = dummy();
        world.enter(|sim| sim.add_status(dummy, protection));
        Act("h002", 1, rows, "attack", Aimed::AtIt).on(&mut world, dummy);
        assert_eq!(buffs(&world, dummy), wanted, "{rows:?} on {protection:?}");
    }
}

#[test]
fn a_quarter_of_shots_uphill_miss_and_none_downhill() {
    let mut board = Board::open_field();
    let width = board.terrain.corners.len().isqrt();
    let eastern = board.terrain.corners.iter_mut().enumerate().filter(|(place, _)| place % width > width / 2);
    eastern.for_each(|(_, corner)| corner.cliff_level += 1);
    let gun =
        [("hrif", "atkType1", "chaos"), ("hrif", "dmgplus1", "0"), ("hrif", "dice1", "1"), ("hrif", "sides1", "1")];
    let body = [("hrif", "HP", "1000"), ("hrif", "def", "0"), ("hrif", "regenHP", "0")];
    let mut world = World::new(setup(board, false, &[&gun[..], &body].concat()));
    let [low, high] = [(0, -150.0), (1, 200.0)].map(|(player, x)| world.spawn(&spawn("hrif", player, x, 0.0)).unwrap());
    order(&mut world, &[low], "attack", Some(Target::Unit(high)));
    order(&mut world, &[high], "attack", Some(Target::Unit(low)));
    run(&mut world, 600.0);
    let [down, up] = [low, high].map(|unit| 1000.0 - world.unit(unit).unwrap().life());
    // A shot every 1.5 s. The misses are 100 on average, give or take 9.
    assert!((399.0..=400.0).contains(&down) && (270.0..=330.0).contains(&up), "{down} down, {up} up");
}
