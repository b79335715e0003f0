//! What a player has researched, may make and has made.

use crate::prelude::*;
use gravefire_data::ObjectKind;
use gravefire_sim::Unit;

const ALL_HEROES: ObjectId = ObjectId::new(b"HERO");

fn count_units(cx: &mut Call<'_>, player: PlayerId, with_unfinished: bool, wants: impl Fn(&Unit) -> bool) -> i32 {
    let mut seen = 0;
    let own = cx.world.units().inspect(|_| seen += 1).filter(|unit| unit.owner() == player && unit.is_alive());
    let count = own.filter(|unit| (with_unfinished || !unit.is_under_construction()) && wants(unit)).count();
    cx.spend(seen / 2);
    count as i32
}

/// Without `is_exact`, a keep counts as a town hall too.
fn tech_count(cx: &mut Call<'_>, player: PlayerId, id: ObjectId, is_exact: bool) -> i32 {
    if id == ALL_HEROES {
        cx.world.hero_count(player) as i32
    } else if is_exact && cx.world.rules().units.get(id).is_some() {
        count_units(cx, player, false, |unit| unit.kind() == id)
    } else {
        cx.world.tech_count(player, id) as i32
    }
}

fn add_research(sim: &mut Sim, player: PlayerId, upgrade: ObjectId, levels: i32) {
    sim.set_research_level(player, upgrade, sim.research_level(player, upgrade).saturating_add_signed(levels));
}

/// So that a script cannot fill the tables of limits with ids that name nothing.
fn is_known(world: &Store, id: ObjectId) -> bool {
    let kinds = [ObjectKind::Unit, ObjectKind::Upgrade, ObjectKind::Item, ObjectKind::Ability];
    id == ALL_HEROES || kinds.into_iter().any(|kind| world.rules().tables.get(kind, id).is_some())
}

natives! {
    write SetPlayerTechMaxAllowed(sim, player: PlayerId, id: ObjectId, most: i32)
    where partial = "a limit of three heroes or fewer also allows only one of a type" {
        is_known(sim, id).then(|| sim.set_tech_limit(player, id, most.try_into().ok()))?
    }
    lane GetPlayerTechMaxAllowed(cx, player: PlayerId, id: ObjectId) -> i32 {
        cx.world.tech_limit(player, id).map_or(-1, |most| most as i32)
    }
    write SetPlayerTechResearched(sim, player: PlayerId, upgrade: ObjectId, level: i32) {
        sim.set_research_level(player, upgrade, level.max(0) as u32)
    }
    write AddPlayerTechResearched(sim, player: PlayerId, upgrade: ObjectId, levels: i32) {
        add_research(sim, player, upgrade, levels.max(0))
    }
    write BlzDecPlayerTechResearched(sim, player: PlayerId, upgrade: ObjectId, levels: i32) {
        add_research(sim, player, upgrade, -levels.max(0))
    }
    lane GetPlayerTechResearched(cx, player: PlayerId, id: ObjectId, is_exact: bool) -> bool {
        tech_count(cx, player, id, is_exact) > 0
    }
    lane GetPlayerTechCount(cx, player: PlayerId, id: ObjectId, is_exact: bool) -> i32 {
        tech_count(cx, player, id, is_exact)
    }
    write SetPlayerAbilityAvailable(sim, player: PlayerId, row: ObjectId, is_available: bool) {
        is_known(sim, row).then(|| sim.set_ability_enabled(player, row, is_available))?
    }

    lane GetPlayerUnitCount(cx, player: PlayerId, with_unfinished: bool) -> i32 {
        count_units(cx, player, with_unfinished, |unit| !unit.unit_type().building)
    }
    lane GetPlayerStructureCount(cx, player: PlayerId, with_unfinished: bool) -> i32 {
        count_units(cx, player, with_unfinished, |unit| unit.unit_type().building)
    }
    lane GetPlayerTypedUnitCount(
        cx, player: PlayerId, name: String, with_unfinished: bool, with_upgrades: bool,
    ) -> i32 {
        let rules = cx.world.rules();
        let is_named = |id: ObjectId, stock: Option<&str>| {
            stock.is_some_and(|stock| stock.eq_ignore_ascii_case(&name))
                || name.strip_prefix("custom_").is_some_and(|rest| rest.parse() == Ok(id))
        };
        cx.spend(rules.units.all().len());
        let kind = rules.tables.all(ObjectKind::Unit).find(|(id, row)| is_named(*id, row.word("name")))?.0;
        let kinds: Vec<ObjectId> = rules.equivalents(kind).filter(|&other| with_upgrades || other == kind).collect();
        count_units(cx, player, with_unfinished, |unit| kinds.contains(&unit.kind()))
    }
    lane BlzGetPlayerTownHallCount(cx, player: PlayerId) -> i32 {
        let tables = &cx.world.rules().tables;
        let is_hall = |kind| {
            tables
                .get(ObjectKind::Unit, kind)
                .is_some_and(|row| row.words("type").any(|it| it.eq_ignore_ascii_case("townhall")))
        };
        count_units(cx, player, true, |unit| unit.unit_type().building && is_hall(unit.kind()))
    }
    write SetPlayerUnitsOwner(sim, player: PlayerId, heir: i32) {
        let heir = Some(PlayerId(heir.try_into().ok()?)).filter(|heir| heir.is_valid())?;
        let units: Vec<UnitId> = sim.units().filter(|unit| unit.owner() == player).map(|unit| unit.id).collect();
        units.into_iter().for_each(|unit| sim.set_owner(unit, heir))
    }
}
