//! A unit's fields in a `state` event, which are also those that an expectation may name. They are read from the
//! view, so they are what the server would send.

use super::Roster;
use crate::expectation::Wanted;
use gravefire_base::{FireSlot, ObjectId, PlayerId};
use gravefire_data::ObjectKind;
use gravefire_protocol::{CarriedItem, HeroView, Production, UnitFlags, UnitId, UnitView, View, Viewer, WorkView};
use gravefire_sim::World;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// What a field holds, which decides what an expectation may say of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FieldKind {
    Number,
    Flag,
    Text,
    Path,
    UnitName,
    Id(ObjectKind),
    Order,
    Stage,
    Buffs,
    Items,
    Slots,
    /// Unit types and upgrades.
    Products,
    Fate,
}

type Field = (&'static str, FieldKind, fn(&Subject<'_>) -> Value);

pub(crate) const FIELDS: [Field; 51] = [
    ("id", FieldKind::Number, |it| json!(it.id.serial)),
    ("name", FieldKind::UnitName, |it| json!(it.roster.name(it.id))),
    ("type", FieldKind::Id(ObjectKind::Unit), |it| json!(it.unit.kind)),
    ("player", FieldKind::Number, |it| json!(it.unit.owner)),
    ("x", FieldKind::Number, |it| json!(rounded(it.unit.motion.start.x))),
    ("y", FieldKind::Number, |it| json!(rounded(it.unit.motion.start.y))),
    ("facing", FieldKind::Number, |it| json!(degrees(it.unit.facing))),
    ("life", FieldKind::Number, |it| json!(rounded(it.unit.life.start))),
    ("max_life", FieldKind::Number, |it| json!(rounded(it.unit.life.max))),
    ("mana", FieldKind::Number, |it| json!(rounded(it.unit.mana.start))),
    ("stage", FieldKind::Stage, |it| json!(it.unit.stage)),
    ("reserved", FieldKind::Flag, |it| it.flag(UnitFlags::RESERVED)),
    ("under_construction", FieldKind::Flag, |it| it.flag(UnitFlags::UNDER_CONSTRUCTION)),
    ("holder", FieldKind::UnitName, |it| json!(it.unit.holder.map(|holder| it.roster.reference(holder)))),
    ("summoned_by", FieldKind::Id(ObjectKind::Ability), |it| json!(it.world.summoned_by(it.id))),
    ("buffs", FieldKind::Buffs, |it| it.unit.buffs.iter().map(|buff| json!(buff.id)).collect()),
    ("order", FieldKind::Order, |it| json!(it.unit.private.as_ref().and_then(|private| private.order.as_deref()))),
    ("fire_model", FieldKind::Path, |it| json!(fire_model(it.roster, it.unit.effect))),
    ("fire_slots", FieldKind::Slots, |it| json!(fire_slots(|slot| it.unit.effect_flags.burns_at(slot)))),
    ("health", FieldKind::Number, |it| json!(it.unit.health)),
    ("autocast", FieldKind::Id(ObjectKind::Ability), |it| json!(it.autocast())),
    ("invulnerable", FieldKind::Flag, |it| it.flag(UnitFlags::INVULNERABLE)),
    ("stunned", FieldKind::Flag, |it| it.flag(UnitFlags::STUNNED)),
    ("selectable", FieldKind::Flag, |it| it.flag(UnitFlags::SELECTABLE)),
    ("animation", FieldKind::Text, |it| json!(it.unit.animation.words)),
    ("second_model", FieldKind::Path, |it| json!(it.second_model())),
    ("max_mana", FieldKind::Number, |it| json!(rounded(it.unit.mana.max))),
    ("armor", FieldKind::Number, |it| json!(rounded(it.unit.stats.armor + it.unit.stats.armor_bonus))),
    ("damage", FieldKind::Number, |it| json!(it.mean_damage())),
    ("speed", FieldKind::Number, |it| json!(rounded(it.unit.stats.speed))),
    ("asleep", FieldKind::Flag, |it| it.flag(UnitFlags::ASLEEP)),
    ("level", FieldKind::Number, |it| it.hero(|hero| hero.level.into())),
    ("experience", FieldKind::Number, |it| it.hero(|hero| hero.experience.into())),
    ("skill_points", FieldKind::Number, |it| it.hero(|hero| hero.skill_points.into())),
    ("strength", FieldKind::Number, |it| it.attribute(0)),
    ("agility", FieldKind::Number, |it| it.attribute(1)),
    ("intelligence", FieldKind::Number, |it| it.attribute(2)),
    ("items", FieldKind::Items, |it| it.items().map(|item| json!(item.kind)).collect()),
    ("item_count", FieldKind::Number, |it| json!(it.items().count())),
    ("charges", FieldKind::Number, |it| json!(it.items().map(|item| u64::from(item.charges)).sum::<u64>())),
    ("gold", FieldKind::Number, |it| json!(it.unit.gold)),
    ("load", FieldKind::Number, |it| json!(it.work().and_then(|work| work.load).map_or(0, |(_, amount)| amount))),
    ("queue", FieldKind::Products, |it| it.queue().map(|entry| json!(entry.product)).collect()),
    ("queue_length", FieldKind::Number, |it| json!(it.queue().count())),
    ("on_blight", FieldKind::Flag, |it| json!(it.is_on_blight())),
    ("remembered", FieldKind::Flag, |it| it.flag(UnitFlags::REMEMBERED)),
    ("invisible", FieldKind::Flag, |it| it.flag(UnitFlags::INVISIBLE)),
    ("ethereal", FieldKind::Flag, |it| it.flag(UnitFlags::ETHEREAL)),
    ("illusion", FieldKind::Flag, |it| it.flag(UnitFlags::ILLUSION)),
    ("disguise", FieldKind::Id(ObjectKind::Unit), |it| json!(it.unit.stats.look.disguise)),
    ("buttons", FieldKind::Buffs, |it| {
        it.unit.private.iter().flat_map(|own| &own.buttons).map(|it| json!(it.ability)).collect()
    }),
];

/// Those after `researched` are the fields of `Statistics`.
pub(crate) const PLAYER_FIELDS: [(&str, FieldKind); 23] = [
    ("number", FieldKind::Number),
    ("gold", FieldKind::Number),
    ("lumber", FieldKind::Number),
    ("food_made", FieldKind::Number),
    ("fate", FieldKind::Fate),
    ("researched", FieldKind::Products),
    ("gold_mined", FieldKind::Number),
    ("gold_lost_to_upkeep", FieldKind::Number),
    ("lumber_cut", FieldKind::Number),
    ("food_used", FieldKind::Number),
    ("army_value", FieldKind::Number),
    ("units_trained", FieldKind::Number),
    ("units_killed", FieldKind::Number),
    ("units_lost", FieldKind::Number),
    ("buildings_built", FieldKind::Number),
    ("buildings_razed", FieldKind::Number),
    ("buildings_lost", FieldKind::Number),
    ("corpses_used", FieldKind::Number),
    ("corpses_wasted", FieldKind::Number),
    ("raises", FieldKind::Number),
    ("cannibalizes", FieldKind::Number),
    ("wagon_loads", FieldKind::Number),
    ("repairs", FieldKind::Number),
];

/// A unit in a view that has just been made, so that its start values are its present ones.
pub(crate) struct Subject<'a> {
    id: UnitId,
    unit: &'a UnitView,
    view: &'a View,
    world: &'a World,
    roster: &'a Roster<'a>,
}

impl Subject<'_> {
    fn flag(&self, flag: UnitFlags) -> Value {
        self.unit.flags.contains(flag).into()
    }

    fn hero(&self, read: impl Fn(&HeroView) -> i64) -> Value {
        json!(self.unit.hero.as_deref().map(read))
    }

    fn attribute(&self, place: usize) -> Value {
        self.hero(|hero| i64::from(hero.attributes[place]) + i64::from(hero.attribute_bonus[place]))
    }

    fn items(&self) -> impl Iterator<Item = &CarriedItem> {
        self.unit.inventory.iter().flatten()
    }

    fn work(&self) -> Option<&WorkView> {
        self.unit.private.as_ref()?.work.as_deref()
    }

    fn queue(&self) -> impl Iterator<Item = &Production> {
        self.work().into_iter().flat_map(|work| &work.queue)
    }

    fn is_on_blight(&self) -> bool {
        self.view.blight.contains(self.world.setup().board.terrain.corner_index(self.unit.motion.start))
    }

    fn mean_damage(&self) -> Option<f64> {
        let stats = &self.unit.stats;
        stats.damage.map(|[least, most]| rounded(least.midpoint(most) + stats.damage_bonus))
    }

    fn autocast(&self) -> Option<ObjectId> {
        let mut buttons = self.unit.private.as_ref()?.buttons.iter();
        buttons.find(|button| matches!(button.autocast, Some((true, _)))).map(|button| button.ability)
    }

    fn second_model(&self) -> Option<&str> {
        Some(self.roster.rules.abilities.get(self.unit.second_model?.row)?.art.special.first()?.model.as_str())
    }
}

/// Of one unit or one player.
#[derive(serde::Serialize)]
pub(crate) struct FieldValues(Map<String, Value>);

impl FieldValues {
    pub fn get(&self, field: &str) -> &Value {
        self.0.get(field).unwrap_or(&Value::Null)
    }

    pub fn label(&self) -> String {
        self.get("name").as_str().map_or_else(
            || match self.get("number") {
                Value::Null => format!("#{}", self.get("id")),
                number => format!("player {number}"),
            },
            str::to_owned,
        )
    }
}

/// To a thousandth, so that a value that was typed reads back as typed.
pub(super) fn rounded(number: impl Into<f64>) -> f64 {
    (number.into() * 1000.0).round() / 1000.0 + 0.0
}

pub(super) fn fire_slots(mask: impl Fn(FireSlot) -> bool) -> Vec<&'static str> {
    FireSlot::ALL.into_iter().filter(|&slot| mask(slot)).map(FireSlot::word).collect()
}

/// The first burning slot's model.
pub(super) fn fire_model<'a>(roster: &Roster<'a>, effect: u8) -> Option<&'a str> {
    Some(roster.rules.fire.get(effect)?.models.first()?.1.as_str())
}

/// From 0 up to 360.
fn degrees(radians: f32) -> f64 {
    rounded(rounded(f64::from(radians).to_degrees()).rem_euclid(360.0))
}

/// Oldest first.
pub(super) fn of_units(world: &World, roster: &Roster<'_>, viewer: Viewer) -> Vec<FieldValues> {
    let view = &world.view(viewer, u64::MAX);
    let state = |(&id, unit): (&UnitId, &UnitView)| {
        let subject = Subject { id, unit, view, world, roster };
        FieldValues(FIELDS.iter().map(|(name, _, read)| ((*name).to_owned(), read(&subject))).collect())
    };
    view.units.iter().map(state).collect()
}

/// With their owners.
pub(crate) fn units_matching(
    world: &World,
    names: &BTreeMap<UnitId, String>,
    fields: &[(String, Wanted)],
) -> Vec<(UnitId, PlayerId)> {
    let (view, roster) = (&world.view(Viewer::AllSeeing, u64::MAX), &Roster::new(&world.setup().rules, names.clone()));
    let matches = |&(&id, unit): &(&UnitId, &UnitView)| {
        let read = |name: &str| {
            FIELDS.iter().find(|field| field.0 == name).map(|field| field.2(&Subject { id, unit, view, world, roster }))
        };
        fields.iter().all(|(name, wanted)| read(name).is_some_and(|found| wanted.matches(&found)))
    };
    view.units.iter().filter(matches).map(|(&id, unit)| (id, unit.owner)).collect()
}

/// Each player who has had a unit or anything to spend, neutrals apart.
pub(super) fn of_players(world: &World) -> Vec<FieldValues> {
    let state = |player: PlayerId| {
        let has = world.player_view(player);
        let fate = world.sides().iter().find(|side| side.player == player).map(|side| side.fate);
        let researched: Vec<_> =
            has.owned.keys().filter(|&&id| world.setup().rules.upgrades.get(id).is_some()).collect();
        let own = json!({ "number": player, "gold": has.gold, "lumber": has.lumber, "food_made": has.food_made, "fate": fate, "researched": researched });
        FieldValues(
            [own, json!(world.statistics(player))].iter().filter_map(Value::as_object).flat_map(Clone::clone).collect(),
        )
    };
    world.players().map(state).collect()
}
