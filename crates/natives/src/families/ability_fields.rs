//! The columns of one unit's ability, by the ids of the editor's fields. Scripts count levels from 0 here.

use super::display::Words;
use super::unit_fields::id_of;
use super::{looks, tooltips};
use crate::handles::WorldObject;
use crate::prelude::*;
use gravefire_protocol::Target;
use gravefire_sim::ItemPlace;

/// The most bytes of text in one column.
const MAX_TEXT: usize = 1024;
const COOLDOWN: [u8; 4] = *b"acdn";
const MANA_COST: [u8; 4] = *b"amcs";

/// The column of a field that has no levels.
fn whole_column(field: &[u8; 4]) -> Option<&'static str> {
    Some(match field {
        b"aher" => "hero",
        b"aite" => "item",
        b"achd" => "checkdep",
        b"alev" => "levels",
        b"arlv" => "reqlevel",
        b"alsk" => "levelskip",
        b"apri" => "priority",
        b"amsp" => "missilespeed",
        b"amac" => "missilearc",
        _ => return None,
    })
}

/// The column of a field that only a screen reads.
fn shown_column(field: Enum) -> Option<&'static str> {
    Some(match &id_of(field) {
        b"anam" => "name",
        b"aart" => "art",
        b"auar" => "unart",
        b"arar" => "researchart",
        b"aefs" => "effectsound",
        b"aefl" => "effectsoundlooped",
        b"acat" => "casterart",
        b"aeat" => "effectart",
        b"asat" => "specialart",
        b"atat" => "targetart",
        b"aaea" => "areaeffectart",
        b"amat" => "missileart",
        b"alig" => "lightningeffect",
        b"atp1" => "tip",
        b"aub1" => "ubertip",
        b"aut1" => "untip",
        b"auu1" => "unubertip",
        b"aret" => "researchtip",
        b"arut" => "researchubertip",
        _ => return None,
    })
}

/// The unit or the item in whose look an ability's texts are, and its row.
fn holder(ability: WorldObject) -> Option<(Target, ObjectId)> {
    match ability {
        WorldObject::Ability(unit, row) => Some((Target::Unit(unit), row)),
        WorldObject::ItemAbility(item, row) => Some((Target::Item(item), row)),
        _ => None,
    }
}

fn shown(cx: &Call<'_>, ability: WorldObject, column: &str, level: i32) -> Option<String> {
    let (target, row) = resolve(cx.world, ability).and(holder(ability))?;
    looks::text(cx, target, (Some(row), column, level as u32)).or_else(|| tooltips::get(cx, row, column, level))
}

fn show(cx: &mut Call<'_>, ability: WorldObject, column: &str, level: i32, text: Words) -> Option<bool> {
    let (target, row) = resolve(cx.world, ability).and(holder(ability))?;
    looks::set_text(cx, target, (Some(row), column, level.try_into().ok()?), text).map(|()| true)
}

/// A column without its level. An ability's own fields end in the number of their `Data` column, with few exceptions.
fn stem(field: &[u8; 4]) -> Option<String> {
    let common = match field {
        &COOLDOWN => "cool",
        &MANA_COST => "cost",
        b"acas" => "cast",
        b"adur" => "dur",
        b"ahdu" => "herodur",
        b"aare" => "area",
        b"aran" => "rng",
        b"abuf" => "buffid",
        b"aeff" => "efctid",
        b"Hwe1" | b"Osf1" | b"Btl1" | b"Loa1" | b"ent1" | [.., b'u'] => "unitid",
        b"Hwe2" => "dataa",
        b"Osf2" => "datab",
        [b'a', ..] => return None,
        &[.., digit @ b'1'..=b'9'] => return Some(format!("data{}", char::from(digit - b'1' + b'a'))),
        _ => return None,
    };
    Some(common.into())
}

/// The row, and the unit whose copy of it this is. An item's is its bearer's.
fn resolve(world: &Store, ability: WorldObject) -> Option<(ObjectId, Option<UnitId>)> {
    match ability {
        WorldObject::Ability(unit, row) => world.unit(unit)?.ability(row).map(|_| (row, Some(unit))),
        WorldObject::ItemAbility(item, row) => {
            Some((row, if let ItemPlace::Carried(bearer) = world.item(item)?.place { Some(bearer) } else { None }))
        }
        _ => None,
    }
}

/// The column that a script's value goes in, and the one that the row's value comes from, which may be a lower level's.
fn columns(world: &Store, row: ObjectId, field: &[u8; 4], level: Option<i32>) -> Option<(String, String)> {
    let Some(level) = level else { return whole_column(field).map(|name| (name.into(), name.into())) };
    let (row, stem) = (world.rules().abilities.get(row)?, stem(field)?);
    let level = u32::try_from(level).ok().filter(|&level| level < row.level_count)? + 1;
    Some((format!("{stem}{level}"), row.level(level).column(&stem)))
}

fn text(world: &Store, (row, unit): (ObjectId, Option<UnitId>), field: [u8; 4], level: Option<i32>) -> Option<String> {
    let (own, stock) = columns(world, row, &field, level)?;
    let given = |column: &str| world.unit(unit?)?.ability(row)?.own_field(column);
    let stock_text = || Some(&*world.rules().abilities.get(row)?.record.field(&stock)?.text);
    given(&own).or_else(|| given(&stock)).or_else(stock_text).map(str::to_owned)
}

fn get(cx: &Call<'_>, ability: WorldObject, field: Enum, level: Option<i32>) -> Option<String> {
    text(cx.world, resolve(cx.world, ability)?, id_of(field), level)
}

fn real(text: Option<String>) -> Option<f32> {
    text?.trim().parse().ok()
}

/// A number, or the id of a type.
fn integer(text: Option<String>) -> Option<i32> {
    let id = text.as_ref()?.parse::<ObjectId>().ok().map(|id| i32::from_be_bytes(id.0));
    real(text).map(|number| number as i32).or(id)
}

fn set(sim: &mut Sim, ability: WorldObject, field: [u8; 4], level: Option<i32>, value: impl ToString) -> Option<bool> {
    let ((row, unit), value) = (resolve(sim, ability)?, value.to_string());
    let (column, _) = columns(sim, row, &field, level).filter(|_| value.len() <= MAX_TEXT && &field != b"alev")?;
    // A level with no column of its own repeats the one below, which must not change with it.
    if let Some(next) = level.map(|level| level + 1)
        && let Some(((next_column, _), had)) = columns(sim, row, &field, Some(next))
            .filter(|it| it.0 != it.1)
            .zip(text(sim, (row, unit), field, Some(next)))
    {
        _ = sim.set_ability_field(unit?, row, &next_column, &had);
    }
    Some(sim.set_ability_field(unit?, row, &column, &value).is_ok())
}

natives! {
    lane BlzGetAbilityCooldown(cx, row: ObjectId, level: i32) -> f32 {
        real(text(cx.world, (row, None), COOLDOWN, Some(level)))?
    }
    lane BlzGetAbilityManaCost(cx, row: ObjectId, level: i32) -> i32 {
        integer(text(cx.world, (row, None), MANA_COST, Some(level)))?
    }
    lane BlzGetUnitAbilityCooldown(cx, unit: UnitId, row: ObjectId, level: i32) -> f32 {
        real(text(cx.world, (row, Some(unit)), COOLDOWN, Some(level)))?
    }
    lane BlzGetUnitAbilityManaCost(cx, unit: UnitId, row: ObjectId, level: i32) -> i32 {
        integer(text(cx.world, (row, Some(unit)), MANA_COST, Some(level)))?
    }
    write BlzSetUnitAbilityCooldown(sim, unit: UnitId, row: ObjectId, level: i32, seconds: f32) {
        _ = set(sim, WorldObject::Ability(unit, row), COOLDOWN, Some(level), seconds)
    }
    write BlzSetUnitAbilityManaCost(sim, unit: UnitId, row: ObjectId, level: i32, cost: i32) {
        _ = set(sim, WorldObject::Ability(unit, row), MANA_COST, Some(level), cost)
    }

    lane BlzGetAbilityBooleanField(cx, ability: WorldObject, field: Enum) -> bool {
        real(get(cx, ability, field, None))? != 0.0
    }
    lane BlzGetAbilityRealField(cx, ability: WorldObject, field: Enum) -> f32 { real(get(cx, ability, field, None))? }
    lane BlzGetAbilityIntegerField(cx, ability: WorldObject, field: Enum) -> i32
    where partial = "not fields of buttons or art" {
        integer(get(cx, ability, field, None))?
    }
    lane BlzGetAbilityStringField(cx, ability: WorldObject, field: Enum) -> String {
        shown(cx, ability, shown_column(field)?, 0)?
    }
    lane BlzSetAbilityStringField(cx, ability: WorldObject, field: Enum, text: Words) -> bool {
        show(cx, ability, shown_column(field)?, 0, text)?
    }
    lane BlzGetAbilityBooleanLevelField(cx, ability: WorldObject, field: Enum, level: i32) -> bool {
        real(get(cx, ability, field, Some(level)))? != 0.0
    }
    lane BlzGetAbilityRealLevelField(cx, ability: WorldObject, field: Enum, level: i32) -> f32 {
        real(get(cx, ability, field, Some(level)))?
    }
    lane BlzGetAbilityIntegerLevelField(cx, ability: WorldObject, field: Enum, level: i32) -> i32 {
        integer(get(cx, ability, field, Some(level)))?
    }
    lane BlzGetAbilityStringLevelField(cx, ability: WorldObject, field: Enum, level: i32) -> String {
        shown_column(field).map_or_else(|| get(cx, ability, field, Some(level)), |it| shown(cx, ability, it, level))?
    }

    write BlzSetAbilityBooleanField(sim, ability: WorldObject, field: Enum, value: bool) -> bool {
        set(sim, ability, id_of(field), None, u8::from(value))?
    }
    write BlzSetAbilityRealField(sim, ability: WorldObject, field: Enum, value: f32) -> bool {
        set(sim, ability, id_of(field), None, value)?
    }
    write BlzSetAbilityIntegerField(sim, ability: WorldObject, field: Enum, value: i32) -> bool
    where partial = "not the number of levels, or fields of buttons or art" {
        set(sim, ability, id_of(field), None, value)?
    }
    write BlzSetAbilityBooleanLevelField(sim, ability: WorldObject, field: Enum, level: i32, value: bool) -> bool {
        set(sim, ability, id_of(field), Some(level), u8::from(value))?
    }
    write BlzSetAbilityRealLevelField(sim, ability: WorldObject, field: Enum, level: i32, value: f32) -> bool {
        set(sim, ability, id_of(field), Some(level), value)?
    }
    write BlzSetAbilityIntegerLevelField(sim, ability: WorldObject, field: Enum, level: i32, value: i32) -> bool {
        let kind = Some(ObjectId(value.to_be_bytes())).filter(|&kind| sim.rules().units.get(kind).is_some());
        set(sim, ability, id_of(field), Some(level), kind.map_or(value.to_string(), |kind| kind.to_string()))?
    }
    /// The world's answer takes the place of this one.
    lane BlzSetAbilityStringLevelField(cx, ability: WorldObject, field: Enum, level: i32, text: Words) -> bool {
        if let Some(column) = shown_column(field) {
            return show(cx, ability, column, level, text);
        }
        cx.write((ability, field, level, text.0), |sim, (it, field, level, text)| {
            set(sim, it, id_of(field), Some(level), text)
        });
        false
    }
}
