//! What kind of thing a unit is, and how it stands towards a player.

use super::unit_types::record;
use super::units::{known, notes};
use crate::prelude::*;
use gravefire_data::rules::{Delivery, Movement, Traits, UnitType};
use gravefire_sim::{Statuses, Unit};

// The numbers of `unittype`.
const HERO: i32 = 0;
const DEAD: i32 = 1;
const STRUCTURE: i32 = 2;
const FLYING: i32 = 3;
const GROUND: i32 = 4;
const ATTACKS_FLYING: i32 = 5;
const ATTACKS_GROUND: i32 = 6;
const MELEE_ATTACKER: i32 = 7;
const RANGED_ATTACKER: i32 = 8;
const GIANT: i32 = 9;
const SUMMONED: i32 = 10;
const STUNNED: i32 = 11;
const SNARED: i32 = 13;
const UNDEAD: i32 = 14;
const MECHANICAL: i32 = 15;
const PEON: i32 = 16;
const SAPPER: i32 = 17;
const TOWN_HALL: i32 = 18;
const ANCIENT: i32 = 19;
const TAUREN: i32 = 20;
const SLEEPING: i32 = 23;
const RESISTANT: i32 = 24;
const ETHEREAL: i32 = 25;
const MAGIC_IMMUNE: i32 = 26;

/// A weapon with no missile that reaches farther than this is a gun.
const MELEE_RANGE: f32 = 200.0;

fn type_is(world: &Store, kind: &UnitType, class: i32) -> bool {
    let lists = |word: &str| record(world, kind.id).is_some_and(|row| row.words("type").any(|it| it.eq_ignore_ascii_case(word)));
    let enemy = Traits::ENEMY | Traits::OTHER | Traits::ALIVE | Traits::VULNERABLE | Traits::ORGANIC;
    let enemy = enemy | Traits::NON_HERO | Traits::NON_ANCIENT | Traits::NON_SAPPER;
    let attacks = |place: Traits| kind.weapons.iter().any(|weapon| weapon.targets.allows(enemy | place));
    let mut are_melee = kind.weapons.iter().map(|it| it.delivery == Delivery::Instant && it.range <= MELEE_RANGE);
    match class {
        HERO | RESISTANT => kind.hero,
        STRUCTURE => kind.building,
        FLYING => kind.movement == Movement::Fly,
        GROUND => kind.movement != Movement::Fly,
        ATTACKS_FLYING => attacks(Traits::AIR),
        ATTACKS_GROUND => attacks(Traits::GROUND),
        MELEE_ATTACKER => are_melee.any(|is_melee| is_melee),
        RANGED_ATTACKER => are_melee.any(|is_melee| !is_melee),
        UNDEAD => kind.undead,
        PEON => kind.worker,
        MECHANICAL => kind.traits.contains(Traits::MECHANICAL),
        SAPPER => kind.traits.contains(Traits::SAPPER),
        ANCIENT => kind.traits.contains(Traits::ANCIENT),
        GIANT => lists("giant"),
        SUMMONED => lists("summoned"),
        TOWN_HALL => lists("townhall"),
        TAUREN => lists("tauren"),
        _ => false,
    }
}

fn unit_is(cx: &Call<'_>, unit: &Unit, class: i32) -> bool {
    let given = || cx.lane.units.get(unit.id)?.classes.get(&class).copied();
    let by_type = || type_is(cx.world, unit.unit_type(), class);
    match class {
        DEAD => !unit.is_alive(),
        STUNNED => unit.has(Statuses::STUNNED),
        SNARED => unit.has(Statuses::ROOTED),
        SLEEPING => unit.is_asleep(),
        ETHEREAL => unit.has(Statuses::ETHEREAL),
        MAGIC_IMMUNE => unit.has(Statuses::MAGIC_IMMUNE),
        SUMMONED => given().unwrap_or_else(|| unit.is_summoned() || by_type()),
        GIANT | TOWN_HALL | TAUREN => given().unwrap_or_else(by_type),
        _ => by_type(),
    }
}

fn set_class(cx: &mut Call<'_>, id: UnitId, class: i32, is: bool) -> Option<Later<bool>> {
    cx.world.unit(id)?;
    if matches!(class, GIANT | SUMMONED | TOWN_HALL | TAUREN) {
        notes(cx, id)?.classes.insert(class, is);
    } else if !matches!(class, UNDEAD | MECHANICAL | PEON | SAPPER | ANCIENT) {
        return None;
    }
    Some(cx.write((id, class, is), |sim, (id, class, is)| {
        sim.change_type(id, |it| match class {
            UNDEAD => it.undead = Some(is),
            MECHANICAL => it.mechanical = Some(is),
            PEON => it.worker = Some(is),
            SAPPER => it.sapper = Some(is),
            ANCIENT => it.ancient = Some(is),
            _ => {}
        });
        Some(true)
    }))
}

/// By the number of a `race`.
fn race(world: &Store, id: UnitId) -> Option<i32> {
    const RACES: [&str; 11] =
        ["", "human", "orc", "undead", "nightelf", "demon", "", "other", "creeps", "commoner", "critters"];
    let word = record(world, known(world, id)?.kind())?.word("race")?;
    Some(RACES.iter().position(|race| race.eq_ignore_ascii_case(word)).unwrap_or(if word == "naga" { 11 } else { 0 }) as i32)
}

/// Whether the place where a unit stands is in a player's sight, and whether it ever has been.
fn sight(world: &Store, id: UnitId, player: PlayerId) -> Option<(bool, bool)> {
    let at = world.position(world.unit(id)?);
    let is_explored = |(fog, _): (gravefire_protocol::Fog, _)| fog.explored.contains(world.board().terrain.corner_index(at));
    let sees = world.sees(player, at);
    Some((sees, sees || world.knowledge(player).is_none_or(is_explored)))
}

natives! {
    lane IsUnitType(cx, unit: UnitId, class: Enum) -> bool { unit_is(cx, known(cx.world, unit)?, class.0) }
    lane IsUnitIdType(cx, kind: ObjectId, class: Enum) -> bool {
        type_is(cx.world, cx.world.rules().units.get(kind)?, class.0)
    }
    lane UnitAddType(cx, unit: UnitId, class: Enum) -> Later<bool>
    where partial = "spells do not take a unit for a summon because of it" {
        set_class(cx, unit, class.0, true)?
    }
    lane UnitRemoveType(cx, unit: UnitId, class: Enum) -> Later<bool>
    where partial = "spells still take a summon for one" {
        set_class(cx, unit, class.0, false)?
    }
    lane GetUnitRace(cx, unit: UnitId) -> Enum { Enum(race(cx.world, unit)?) }
    lane IsUnitRace(cx, unit: UnitId, wanted: Enum) -> bool { race(cx.world, unit)? == wanted.0 }
    lane IsUnit(_, unit: UnitId, other: UnitId) -> bool { unit == other }
    lane IsUnitIllusion(_, _: UnitId) -> bool where partial = "no ability makes illusions yet" { false }
    lane IsUnitLoaded(cx, unit: UnitId) -> bool { cx.world.unit(unit)?.carrier().is_some() }
    lane IsUnitInTransport(cx, unit: UnitId, transport: UnitId) -> bool {
        cx.world.unit(unit)?.carrier() == Some(transport)
    }

    lane IsUnitOwnedByPlayer(cx, unit: UnitId, player: PlayerId) -> bool { known(cx.world, unit)?.owner() == player }
    lane IsUnitEnemy(cx, unit: UnitId, player: PlayerId) -> bool {
        cx.world.are_enemies(player, known(cx.world, unit)?.owner())
    }
    lane IsUnitAlly(cx, unit: UnitId, player: PlayerId) -> bool {
        !cx.world.are_enemies(player, known(cx.world, unit)?.owner())
    }
    lane IsUnitVisible(cx, unit: UnitId, player: PlayerId) -> bool {
        cx.world.unit(unit).is_some_and(|unit| !unit.has(Statuses::HIDDEN) && cx.world.can_see(player, unit))
    }
    lane IsUnitInvisible(cx, unit: UnitId, player: PlayerId) -> bool {
        cx.world.unit(unit).is_some_and(|unit| unit.has(Statuses::INVISIBLE) && !cx.world.detects(player, unit))
    }
    lane IsUnitDetected(cx, unit: UnitId, player: PlayerId) -> bool {
        cx.world.unit(unit).is_some_and(|unit| unit.has(Statuses::INVISIBLE) && cx.world.detects(player, unit))
    }
    lane IsUnitFogged(cx, unit: UnitId, player: PlayerId) -> bool { sight(cx.world, unit, player)? == (false, true) }
    lane IsUnitMasked(cx, unit: UnitId, player: PlayerId) -> bool { !sight(cx.world, unit, player)?.1 }
}
