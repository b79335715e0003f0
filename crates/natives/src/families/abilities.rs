//! A unit's abilities: having them, their levels and their cooldowns.

use crate::handles::WorldObject;
use crate::prelude::*;
use gravefire_sim::{AbilityFlags, Statuses, Unit};

/// The game keeps moving and attacking as abilities, and maps take them away.
const MOVE: ObjectId = ObjectId::new(b"Amov");
const ATTACK: ObjectId = ObjectId::new(b"Aatk");

/// For those two, if the unit's type has it: the status of a unit that has lost it.
fn status_without(unit: &Unit, row: ObjectId) -> Option<Statuses> {
    match row {
        MOVE if unit.unit_type().speed > 0.0 => Some(Statuses::ROOTED),
        ATTACK if !unit.unit_type().weapons.is_empty() => Some(Statuses::DISARMED),
        _ => None,
    }
}

/// A buff answers too, as it does in the game.
fn level(world: &Store, id: UnitId, row: ObjectId) -> Option<i32> {
    let unit = world.unit(id)?;
    if let Some(status) = status_without(unit, row) {
        return Some((!unit.settings().statuses.contains(status)).into());
    }
    let is_lent = || unit.items().any(|(_, item)| lends(world, item, row));
    match unit.ability(row) {
        Some(ability) => (!ability.from_item || is_lent()).then(|| world.ability_level(unit, ability) as i32),
        None => unit.has_buff(row).then_some(1),
    }
}

fn lends(world: &Store, item: u32, row: ObjectId) -> bool {
    world.item(item).and_then(|item| world.rules().items.get(item.kind)).is_some_and(|kind| kind.abilities.contains(&row))
}

fn change_level(sim: &mut Sim, id: UnitId, row: ObjectId, change: impl FnOnce(i32) -> i32) -> Option<i32> {
    let had = sim.unit(id)?.ability(row)?.level as i32;
    sim.set_ability_level(id, row, change(had).max(1) as u32);
    level(sim, id, row)
}

fn remove(sim: &mut Sim, id: UnitId, row: ObjectId) -> Option<bool> {
    let (unit, statuses) = (sim.unit(id)?, sim.statuses_of_row(row));
    let (had_it, is_ability) = (level(sim, id, row) > Some(0), unit.ability(row).is_some());
    if let Some(status) = status_without(unit, row) {
        sim.switch_status(id, status, true);
    } else if is_ability {
        sim.remove_ability(id, row);
    } else {
        sim.end_buff(id, row);
    }
    if statuses == Statuses::INVULNERABLE {
        // The game's `SetUnitInvulnerable` works by this ability.
        sim.switch_status(id, statuses, false);
    } else if is_ability && statuses.contains(Statuses::UNTARGETABLE) {
        // Maps add and remove it to make a unit that can be hurt but not clicked.
        sim.set_selectable(id, false);
    }
    Some(had_it)
}

fn disable(sim: &mut Sim, id: UnitId, row: ObjectId, is_disabled: bool) -> Option<()> {
    match status_without(sim.unit(id)?, row) {
        Some(status) => sim.switch_status(id, status, is_disabled),
        None => sim.set_ability_flags(id, row, AbilityFlags::DISABLED, is_disabled),
    }
    Some(())
}

natives! {
    write UnitAddAbility(sim, unit: UnitId, row: ObjectId) -> bool { sim.add_ability(unit, row) }
    write UnitRemoveAbility(sim, unit: UnitId, row: ObjectId) -> bool { remove(sim, unit, row)? }
    write UnitMakeAbilityPermanent(sim, unit: UnitId, is_permanent: bool, row: ObjectId) -> bool
    where partial = "an ability that a script added outlasts a change of type anyway" {
        sim.set_ability_flags(unit, row, AbilityFlags::PERMANENT, is_permanent);
        sim.unit(unit)?.ability(row).is_some()
    }
    lane GetUnitAbilityLevel(cx, unit: UnitId, row: ObjectId) -> i32 { level(cx.world, unit, row)? }
    write SetUnitAbilityLevel(sim, unit: UnitId, row: ObjectId, level: i32) -> i32 {
        change_level(sim, unit, row, |_| level)?
    }
    write IncUnitAbilityLevel(sim, unit: UnitId, row: ObjectId) -> i32 {
        change_level(sim, unit, row, |level| level + 1)?
    }
    write DecUnitAbilityLevel(sim, unit: UnitId, row: ObjectId) -> i32 {
        change_level(sim, unit, row, |level| level - 1)?
    }
    write BlzUnitHideAbility(sim, unit: UnitId, row: ObjectId, is_hidden: bool) {
        sim.set_ability_flags(unit, row, AbilityFlags::HIDDEN, is_hidden)
    }
    write BlzUnitDisableAbility(sim, unit: UnitId, row: ObjectId, is_disabled: bool, is_hidden: bool) {
        sim.set_ability_flags(unit, row, AbilityFlags::HIDDEN, is_hidden);
        disable(sim, unit, row, is_disabled)?
    }

    write UnitResetCooldown(sim, unit: UnitId) {
        let rows: Vec<ObjectId> = sim.unit(unit)?.abilities.iter().map(|ability| ability.row).collect();
        rows.into_iter().for_each(|row| sim.set_cooldown(unit, row, Millis::ZERO))
    }
    write BlzEndUnitAbilityCooldown(sim, unit: UnitId, row: ObjectId) { sim.set_cooldown(unit, row, Millis::ZERO) }
    write BlzStartUnitAbilityCooldown(sim, unit: UnitId, row: ObjectId, seconds: f32) {
        sim.set_cooldown(unit, row, Millis::from_seconds(seconds.into()))
    }
    lane BlzGetUnitAbilityCooldownRemaining(cx, unit: UnitId, row: ObjectId) -> f32 {
        let (ready_at, now) = (cx.world.unit(unit)?.ability(row)?.ready_at, cx.world.time());
        (ready_at.max(now) - now).seconds_f32()
    }

    lane BlzGetUnitAbility(cx, unit: UnitId, row: ObjectId) -> WorldObject {
        WorldObject::Ability(unit, cx.world.unit(unit)?.ability(row)?.row)
    }
    /// The newest is first.
    lane BlzGetUnitAbilityByIndex(cx, unit: UnitId, index: i32) -> WorldObject {
        WorldObject::Ability(unit, cx.world.unit(unit)?.abilities.iter().rev().nth(index.try_into().ok()?)?.row)
    }
    lane BlzGetAbilityId(_, ability: WorldObject) -> ObjectId {
        if let WorldObject::Ability(_, row) | WorldObject::ItemAbility(_, row) = ability { row } else { return None }
    }
    /// The game has no names for abilities, and gives nothing for these two.
    lane AbilityId(_, _: Text) -> i32 { 0 }
    lane AbilityId2String(_, _: i32) -> Option<String> { None }
}
