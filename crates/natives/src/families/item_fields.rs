//! What the item table says of an item, and the words that a script puts in its place.

use super::display::Words;
use super::items::kind_of;
use super::looks;
use crate::handles::WorldObject;
use crate::prelude::*;
use gravefire_data::ObjectKind;
use gravefire_data::tables::Record;
use gravefire_protocol::Target;
use gravefire_sim::ItemTerms;

/// In the order of `itemtype`.
const CLASSES: [&str; 7] = ["Permanent", "Charged", "PowerUp", "Artifact", "Purchasable", "Campaign", "Miscellaneous"];

fn row_of<'a>(cx: &Call<'a>, kind: ObjectId) -> Option<&'a Record> {
    cx.world.rules().tables.get(ObjectKind::Item, kind).map(|row| &**row)
}

pub fn row<'a>(cx: &Call<'a>, item: Item) -> Option<&'a Record> {
    row_of(cx, kind_of(cx, item)?)
}

fn code(field: Enum) -> [u8; 4] {
    field.0.to_be_bytes()
}

/// Where an item keeps its own value of a flag.
fn own_flag(terms: &mut ItemTerms, code: [u8; 4]) -> Option<&mut Option<bool>> {
    Some(match &code {
        b"idro" => &mut terms.droppable,
        b"idrp" => &mut terms.falls,
        b"ipaw" => &mut terms.pawnable,
        _ => return None,
    })
}

fn flag(cx: &Call<'_>, item: Item, code: [u8; 4]) -> Option<bool> {
    let column = match &code {
        b"idro" => "droppable",
        b"idrp" => "drop",
        b"ipaw" => "pawnable",
        b"iper" => "perishable",
        b"ipow" => "powerup",
        b"iprn" => "pickRandom",
        b"iusa" => "usable",
        _ => return None,
    };
    let mut terms = cx.world.item(item.0).map(|item| item.terms).unwrap_or_default();
    own_flag(&mut terms, code).and_then(|own| *own).or(row(cx, item)?.flag(column).ok())
}

fn words(cx: &Call<'_>, item: Item, column: &str) -> Option<String> {
    let own = looks::text(cx, Target::Item(item.0), (None, column, 0));
    own.or_else(|| row(cx, item).map(|row| row.sentence(column).unwrap_or_default()))
}

fn set_words(cx: &mut Call<'_>, item: Item, column: &str, text: Words) -> Option<()> {
    looks::set_text(cx, Target::Item(item.0), (None, column, 0), text)
}

fn abilities<'a>(cx: &Call<'a>, item: Item) -> Option<&'a [ObjectId]> {
    Some(&cx.world.rules().items.get(cx.world.item(item.0)?.kind)?.abilities)
}

natives! {
    lane GetItemLevel(cx, item: Item) -> i32 { row(cx, item)?.count("Level").ok()? as i32 }
    lane GetItemType(cx, item: Item) -> Enum {
        let class = row(cx, item)?.word("class").unwrap_or_default();
        Enum(CLASSES.iter().position(|name| name.eq_ignore_ascii_case(class)).unwrap_or(CLASSES.len()) as i32)
    }
    lane IsItemPowerup(cx, item: Item) -> bool { flag(cx, item, *b"ipow")? }
    lane IsItemPawnable(cx, item: Item) -> bool { flag(cx, item, *b"ipaw")? }
    lane IsItemSellable(cx, item: Item) -> bool { row(cx, item)?.flag("sellable").ok()? }
    lane IsItemIdPowerup(cx, kind: ObjectId) -> bool { row_of(cx, kind)?.flag("powerup").ok()? }
    lane IsItemIdPawnable(cx, kind: ObjectId) -> bool { row_of(cx, kind)?.flag("pawnable").ok()? }
    lane IsItemIdSellable(cx, kind: ObjectId) -> bool { row_of(cx, kind)?.flag("sellable").ok()? }
    lane BlzGetItemAbility(cx, item: Item, row: ObjectId) -> WorldObject {
        abilities(cx, item)?.contains(&row).then_some(WorldObject::ItemAbility(item.0, row))?
    }
    lane BlzGetItemAbilityByIndex(cx, item: Item, place: i32) -> WorldObject {
        WorldObject::ItemAbility(item.0, *abilities(cx, item)?.get(place as usize)?)
    }

    lane GetItemName(cx, item: Item) -> String { words(cx, item, "name")? }
    lane BlzGetItemTooltip(cx, item: Item) -> String { words(cx, item, "tip")? }
    lane BlzGetItemExtendedTooltip(cx, item: Item) -> String { words(cx, item, "ubertip")? }
    lane BlzGetItemDescription(cx, item: Item) -> String { words(cx, item, "description")? }
    lane BlzGetItemIconPath(cx, item: Item) -> String { words(cx, item, "art")? }
    lane BlzSetItemName(cx, item: Item, text: Words) { set_words(cx, item, "name", text)? }
    lane BlzSetItemTooltip(cx, item: Item, text: Words) { set_words(cx, item, "tip", text)? }
    lane BlzSetItemExtendedTooltip(cx, item: Item, text: Words) { set_words(cx, item, "ubertip", text)? }
    lane BlzSetItemDescription(cx, item: Item, text: Words) { set_words(cx, item, "description", text)? }
    lane BlzSetItemIconPath(cx, item: Item, path: Words) { set_words(cx, item, "art", path)? }

    lane BlzGetItemBooleanField(cx, item: Item, field: Enum) -> bool { flag(cx, item, code(field))? }
    lane BlzGetItemRealField(cx, item: Item, field: Enum) -> f32 {
        let usual = row(cx, item).filter(|_| &code(field) == b"isca")?.number("scale").ok()?;
        looks::changed(cx, Target::Item(item.0)).and_then(|look| look.scale).or(usual)?
    }
    lane BlzSetItemRealField(cx, item: Item, field: Enum, scale: f32) -> bool {
        (&code(field) == b"isca").then(|| looks::look(cx, Target::Item(item.0)))??.scale = Some(scale);
        true
    }
    lane BlzSetItemStringField(cx, item: Item, field: Enum, model: Words) -> bool {
        &code(field) == b"ifil" && set_words(cx, item, "file", model).is_some()
    }
    lane BlzGetItemStringField(cx, item: Item, field: Enum) -> String {
        words(cx, item, "file").filter(|_| &code(field) == b"ifil")?
    }
    lane BlzGetItemIntegerField(cx, item: Item, field: Enum) -> i32 where partial = "the armour type reads as 0" {
        let column = match &code(field) {
            b"iuse" => return Some(cx.world.item(item.0)?.charges as i32),
            b"icid" => return Some(i32::from_be_bytes(row(cx, item)?.id("cooldownID").ok()??.0)),
            b"ical" => return Some(255),
            b"ilev" => "Level",
            b"ihtp" | b"ihpc" => "HP",
            b"ipri" => "prio",
            b"iclr" => "colorR",
            b"iclg" => "colorG",
            b"iclb" => "colorB",
            _ => return None,
        };
        row(cx, item)?.count(column).ok()? as i32
    }
    write BlzSetItemBooleanField(sim, item: Item, field: Enum, value: bool) -> bool
    where partial = "only dropping, falling at death and pawning can be set" {
        let mut terms = sim.item(item.0)?.terms;
        *own_flag(&mut terms, code(field))? = Some(value);
        sim.edit_item_terms(item.0, |old| *old = terms);
        true
    }
    write BlzSetItemIntegerField(sim, item: Item, field: Enum, value: i32) -> bool
    where partial = "only the charges can be set" {
        sim.item(item.0).filter(|_| &code(field) == b"iuse")?;
        sim.set_item_charges(item.0, value.max(0) as u32);
        true
    }
}
