//! The words and icons of command buttons, and highlights on them.

use super::display::{Name, Words, charge, create};
use crate::prelude::*;
use gravefire_data::ObjectKind;
use gravefire_protocol::screen::ButtonHighlight;

const MAX_TEXTS: usize = 16384;

fn set(cx: &mut Call<'_>, id: ObjectId, field: &str, index: i32, text: String) -> Option<()> {
    charge(cx.lane, 64);
    let (texts, key) = (&mut cx.lane.display.object_texts, (id, field.into(), index.try_into().ok()?));
    (texts.len() < MAX_TEXTS || texts.contains_key(&key)).then(|| _ = texts.insert(key, text))
}

/// It serves units, items and upgrades too. A level past the row's last has the last's text.
pub fn get(cx: &Call<'_>, id: ObjectId, field: &str, index: i32) -> Option<String> {
    let index: u32 = index.try_into().ok()?;
    cx.lane.display.object_texts.get(&(id, field.into(), index)).cloned().or_else(|| {
        let kinds = [ObjectKind::Ability, ObjectKind::Unit, ObjectKind::Item, ObjectKind::Upgrade, ObjectKind::Buff];
        let row = kinds.into_iter().find_map(|kind| cx.world.rules().tables.get(kind, id))?;
        Some(row.items(field).take((index as usize).saturating_add(1)).last().unwrap_or_default().into())
    })
}

fn highlight(cx: &mut Call<'_>, object: ObjectId, order: String) -> Id<ButtonHighlight> {
    create(cx, ButtonHighlight { object: Some(object), order })
}

macro_rules! tooltip_natives {
    (texts: $($set_text:ident $get_text:ident $text:literal)*; icons: $($set_icon:ident $get_icon:ident $icon:literal)*;
     places: $($set_place:ident $get_place:ident $place:literal $axis:literal)*;) => {
        natives! {
            $(
                lane $set_text(cx, id: ObjectId, text: Words, level: i32) { set(cx, id, $text, level, text.0)? }
                lane $get_text(cx, id: ObjectId, level: i32) -> String { get(cx, id, $text, level)? }
            )*
            $(
                lane $set_icon(cx, id: ObjectId, file: Name) { set(cx, id, $icon, 0, file.0)? }
                lane $get_icon(cx, id: ObjectId) -> String { get(cx, id, $icon, 0)? }
            )*
            $(
                lane $set_place(cx, id: ObjectId, place: i32) { set(cx, id, $place, $axis, place.to_string())? }
                lane $get_place(cx, id: ObjectId) -> i32 { get(cx, id, $place, $axis)?.trim().parse().ok()? }
            )*
            lane CreateCommandButtonEffect(cx, id: ObjectId, order: Name) -> Id<ButtonHighlight> { highlight(cx, id, order.0) }
            lane CreateUpgradeCommandButtonEffect(cx, id: ObjectId) -> Id<ButtonHighlight> { highlight(cx, id, "research".into()) }
            lane CreateLearnCommandButtonEffect(cx, id: ObjectId) -> Id<ButtonHighlight> { highlight(cx, id, "learn".into()) }
            lane DestroyCommandButtonEffect(cx, which: Id<ButtonHighlight>) { cx.destroy(which) }
        }
    };
}

tooltip_natives! {
    texts:
        BlzSetAbilityTooltip BlzGetAbilityTooltip "tip"
        BlzSetAbilityExtendedTooltip BlzGetAbilityExtendedTooltip "ubertip"
        BlzSetAbilityActivatedTooltip BlzGetAbilityActivatedTooltip "untip"
        BlzSetAbilityActivatedExtendedTooltip BlzGetAbilityActivatedExtendedTooltip "unubertip"
        BlzSetAbilityResearchTooltip BlzGetAbilityResearchTooltip "researchtip"
        BlzSetAbilityResearchExtendedTooltip BlzGetAbilityResearchExtendedTooltip "researchubertip";
    icons:
        BlzSetAbilityIcon BlzGetAbilityIcon "art"
        BlzSetAbilityActivatedIcon BlzGetAbilityActivatedIcon "unart";
    places:
        BlzSetAbilityPosX BlzGetAbilityPosX "buttonpos" 0
        BlzSetAbilityPosY BlzGetAbilityPosY "buttonpos" 1
        BlzSetAbilityActivatedPosX BlzGetAbilityActivatedPosX "unbuttonpos" 0
        BlzSetAbilityActivatedPosY BlzGetAbilityActivatedPosY "unbuttonpos" 1;
}
