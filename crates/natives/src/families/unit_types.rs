//! What the tables say of a type.

use super::units::known;
use crate::prelude::*;
use gravefire_data::ObjectKind;
use gravefire_data::tables::Record;

const CUSTOM: &str = "custom_";

pub fn record(world: &Store, kind: ObjectId) -> Option<&Record> {
    world.rules().tables.get(ObjectKind::Unit, kind).map(|record| &**record)
}

/// The first type with this name, or the one that follows `custom_`.
pub fn named(world: &Store, name: &str) -> Option<ObjectId> {
    if let Some(id) = name.strip_prefix(CUSTOM) {
        return id.parse().ok().filter(|&id| record(world, id).is_some());
    }
    let mut all = world.rules().tables.all(ObjectKind::Unit);
    all.find(|(_, row)| row.word("name").is_some_and(|own| own.eq_ignore_ascii_case(name))).map(|(id, _)| id)
}

/// A name that [`named`] takes back to the same type.
pub fn name_of(world: &Store, kind: ObjectId) -> Option<String> {
    let own = record(world, kind)?.word("name").map(str::to_ascii_lowercase);
    Some(own.filter(|own| named(world, own) == Some(kind)).unwrap_or_else(|| format!("{CUSTOM}{kind}")))
}

/// What a search by name costs.
pub fn spend_on_name(cx: &mut Call<'_>) {
    cx.spend(cx.world.rules().units.all().len());
}

fn object_name(world: &Store, id: ObjectId) -> Option<String> {
    use ObjectKind::*;
    let mut rows = [Unit, Item, Ability, Buff, Upgrade, Destructable].into_iter().filter_map(|kind| Some((kind, world.rules().tables.get(kind, id)?)));
    match rows.next()? {
        (Unit, _) if let Some(kind) = world.rules().units.get(id) => Some(kind.name.clone()),
        (Buff, _) => Some(world.rules().buffs.get(id)?.name.clone()),
        (Upgrade, row) => row.word("Name").map(str::to_owned),
        (_, row) => row.sentence("Name"),
    }
}

fn point_value(world: &Store, kind: ObjectId) -> Option<i32> {
    Some(record(world, kind)?.amount("points").ok()? as i32)
}

natives! {
    lane UnitId(cx, name: String) -> ObjectId {
        spend_on_name(cx);
        named(cx.world, &name)?
    }
    lane UnitId2String(cx, kind: ObjectId) -> String {
        spend_on_name(cx);
        name_of(cx.world, kind)?
    }
    lane GetObjectName(cx, id: ObjectId) -> String {
        object_name(cx.world, id).unwrap_or_else(|| "Default string".into())
    }
    /// As in the game, it goes by the first letter alone.
    lane IsHeroUnitId(_, kind: ObjectId) -> bool { kind.0[0].is_ascii_uppercase() }
    lane GetUnitLevel(cx, unit: UnitId) -> i32 {
        let unit = known(cx.world, unit)?;
        unit.hero_level().map_or(unit.unit_type().level, |level| level as i32)
    }
    lane GetUnitPointValue(cx, unit: UnitId) -> i32 { point_value(cx.world, known(cx.world, unit)?.kind())? }
    lane GetUnitPointValueByType(cx, kind: ObjectId) -> i32 { point_value(cx.world, kind)? }
    /// It and the next two belong to AI scripts, and maps declare them for themselves.
    lane GetUnitGoldCost(cx, kind: ObjectId) -> i32 { cx.world.rules().units.get(kind)?.economy.price.gold as i32 }
    lane GetUnitWoodCost(cx, kind: ObjectId) -> i32 { cx.world.rules().units.get(kind)?.economy.price.lumber as i32 }
    lane GetUnitBuildTime(cx, kind: ObjectId) -> i32 { cx.world.rules().units.get(kind)?.build_time.seconds() as i32 }
    lane GetFoodUsed(cx, kind: ObjectId) -> i32 { cx.world.rules().units.get(kind)?.economy.price.food as i32 }
    lane GetFoodMade(cx, kind: ObjectId) -> i32 { cx.world.rules().units.get(kind)?.economy.food_made as i32 }
    lane GetUnitFoodUsed(cx, unit: UnitId) -> i32 { known(cx.world, unit)?.unit_type().economy.price.food as i32 }
    lane GetUnitFoodMade(cx, unit: UnitId) -> i32 { known(cx.world, unit)?.unit_type().economy.food_made as i32 }
}
