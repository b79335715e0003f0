//! The `spawn` list.

use super::{Names, Node, Result, names};
use crate::Scenario;
use gravefire_data::ObjectKind;
use gravefire_sim::{MAX_UNITS, Spawn, SpawnError};

const KEYS: &[&str] = &[
    "name",
    "type",
    "player",
    "at",
    "facing",
    "life",
    "mana",
    "dead",
    "construction",
    "gold",
    "abilities",
    "autocast",
    "level",
    "items",
    "drops",
];

pub(super) fn read(node: Node<'_>, scenario: &mut Scenario, names: &mut Names) -> Result<()> {
    if scenario.spawns.len() == MAX_UNITS {
        return Err(node.error(SpawnError::TooManyUnits.to_string()));
    }
    let table = node.table(KEYS)?;
    let amount = |node: Node<'_>| node.number_in(0.0, f64::MAX);
    let ability = |node| names::object(node, ObjectKind::Ability, scenario);
    let item = |node| names::object(node, ObjectKind::Item, scenario);
    let last_level = scenario.rules.constants.experience.last_level();
    let level = |node: Node<'_>| node.whole().and_then(|_| node.number_in(1.0, last_level.into()));
    let spawn = Spawn {
        loadout: None,
        kind: names::object(table.required("type")?, ObjectKind::Unit, scenario)?,
        owner: table.optional("player", Node::player)?.unwrap_or_default(),
        at: table.required("at")?.point(&scenario.board.terrain)?,
        facing: (table.optional("facing", Node::number)?.unwrap_or(0.0) % 360.0).to_radians() as f32,
        life: table.optional("life", amount)?,
        mana: table.optional("mana", amount)?,
        dead: table.optional("dead", Node::flag)?.unwrap_or(false),
        construction: table.optional("construction", |node| node.number_in(0.0, 1.0))?,
        abilities: table.list("abilities").into_iter().map(ability).collect::<Result<_>>()?,
        gold: table.optional("gold", Node::amount)?,
        autocast: table.optional("autocast", ability)?,
        level: table.optional("level", level)?.map_or(1, |level| level as u32),
        items: table.list("items").into_iter().map(item).collect::<Result<_>>()?,
        drops: table.list("drops").into_iter().map(|node| Ok(vec![(item(node)?, 100)])).collect::<Result<_>>()?,
        acquisition_range: None,
    };
    let Some(unit_type) = scenario.rules.units.get(spawn.kind) else { return Ok(()) };
    if let (Some(node), false) = (table.get("construction"), unit_type.building) {
        return Err(node.error(format!("`construction` needs a building, and {} is not one", spawn.kind)));
    }
    if let (Some(node), false) = (table.get("level"), unit_type.hero) {
        return Err(node.error(format!("`level` needs a hero, and {} is not one", spawn.kind)));
    }
    if let (Some(node), None) = (table.get("gold"), unit_type.economy.mine) {
        return Err(node.error(format!("`gold` needs a mine, and {} is not one", spawn.kind)));
    }
    if let Some((node, row)) = table.get("autocast").zip(spawn.autocast)
        && !(scenario.spellbook.can_autocast(row)
            && unit_type.abilities.iter().chain(&spawn.abilities).any(|&has| has == row))
    {
        return Err(node.error(format!("this unit has no ability {row} that can autocast")));
    }
    for row in spawn
        .abilities
        .iter()
        .filter_map(|&row| scenario.rules.abilities.get(row))
        .filter(|row| !gravefire_abilities::implements(row.code))
    {
        scenario.warnings.push(format!(
            "{}: ability {} does nothing: its code, {}, is not implemented",
            node.origin(),
            row.id,
            row.code
        ));
    }
    let name = table.optional("name", |node| names.add(node, scenario.spawns.len()))?;
    scenario.spawns.push((name, spawn));
    Ok(())
}
