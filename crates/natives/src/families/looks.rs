//! How units, items and destructables are drawn. None of it changes the rules.

use super::display::{Name, Words, anchor_of, audience_bits, charge, locate, push_latest, rgba};
use super::eyes::Eyes;
use crate::handles::WorldObject;
use crate::prelude::*;
use gravefire_protocol::Target;
use gravefire_protocol::screen::{Animation, Colour, Gaze, Look, ObjectText};

const MAX_QUEUED: usize = 8;
const MAX_TAGS: usize = 16;
const MAX_TEXTS: usize = 256;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Looks(HashedMap<WorldObject, Look>);

impl Looks {
    pub fn shown_to(&self, eyes: &Eyes<'_>) -> Vec<Look> {
        let sees_bearer = |look: &Look| eyes.see_bearer(Item(look.on.item?));
        let is_seen = |look: &&Look| sees_bearer(look).unwrap_or_else(|| eyes.see(&look.on));
        let mut seen: Vec<Look> = self.0.values().filter(is_seen).cloned().collect();
        seen.iter_mut().for_each(|look| _ = look.gaze.take_if(|gaze| !eyes.see(&gaze.target)));
        seen
    }

    pub fn forget_removed(&mut self, world: &Store) {
        self.0.retain(|_, look| locate(world, &look.on).is_some());
    }
}

/// What the script has changed, if anything.
pub fn changed<'a>(cx: &'a Call<'_>, target: Target) -> Option<&'a Look> {
    cx.lane.display.looks.0.get(&WorldObject::of(target)?)
}

/// A text of a look: the ability that it belongs to if any, its field in lower case, and its index there.
pub type Field<'a> = (Option<ObjectId>, &'a str, u32);

fn is_field(text: &ObjectText, field: Field<'_>) -> bool {
    (text.object, &text.field[..], text.index) == field
}

pub fn text(cx: &Call<'_>, target: Target, field: Field<'_>) -> Option<String> {
    Some(changed(cx, target)?.texts.iter().find(|it| is_field(it, field))?.text.clone())
}

pub fn set_text(cx: &mut Call<'_>, target: Target, field: Field<'_>, Words(text): Words) -> Option<()> {
    charge(cx.lane, size_of::<ObjectText>());
    let texts = &mut look(cx, target)?.texts;
    texts.retain(|it| !is_field(it, field));
    push_latest(texts, MAX_TEXTS, ObjectText { object: field.0, field: field.1.into(), index: field.2, text });
    Some(())
}

/// For an object that has just been made. The editor names its own type as its skin.
pub fn dress(cx: &mut Call<'_>, target: Target, kind: ObjectId, skin: ObjectId) {
    if skin != kind
        && skin.0 != [0; 4]
        && let Some(look) = look(cx, target)
    {
        look.skin = Some(skin);
    }
}

pub fn look<'a>(cx: &'a mut Call<'_>, target: Target) -> Option<&'a mut Look> {
    let (on, object) = (anchor_of(target), WorldObject::of(target)?);
    locate(cx.world, &on)?;
    if !cx.lane.display.looks.0.contains_key(&object) {
        charge(cx.lane, size_of::<Look>());
    }
    Some(cx.lane.display.looks.0.entry(object).or_insert_with(|| Look { on, ..Look::default() }))
}

pub fn of_unit<'a>(cx: &'a mut Call<'_>, unit: UnitId) -> Option<&'a mut Look> {
    look(cx, Target::Unit(unit))
}

fn named(name: Name) -> Animation {
    Animation { name: name.0, ..Animation::default() }
}

fn play(cx: &mut Call<'_>, target: Target, animation: Animation) -> Option<()> {
    look(cx, target)?.animations.clear();
    queue(cx, target, animation)
}

fn queue(cx: &mut Call<'_>, target: Target, animation: Animation) -> Option<()> {
    let since = cx.world.time();
    push_latest(&mut look(cx, target)?.animations, MAX_QUEUED, Animation { since, ..animation });
    Some(())
}

/// A lane's people share its looks, so one that is for only some of them splits it.
fn indicate(cx: &mut Call<'_>, target: Target, colour: Colour) -> Option<()> {
    match audience_bits(cx) {
        0 => return None,
        people if people != cx.lane.people => return cx.split(),
        _ => {}
    }
    look(cx, target)?.indicator = Some((colour, cx.world.time()));
    Some(())
}

natives! {
    lane SetUnitVertexColor(cx, unit: UnitId, r: i32, g: i32, b: i32, a: i32) {
        of_unit(cx, unit)?.tint = Some(rgba(r, g, b, a))
    }
    /// As in the game, the first factor serves for all three.
    lane SetUnitScale(cx, unit: UnitId, scale: f32, _: f32, _: f32) { of_unit(cx, unit)?.scale = Some(scale) }
    lane SetUnitColor(cx, unit: UnitId, colour: Enum) { of_unit(cx, unit)?.player_colour = Some(colour.0) }
    lane SetUnitTimeScale(cx, unit: UnitId, factor: f32) { of_unit(cx, unit)?.time_scale = Some(factor) }
    lane SetUnitBlendTime(cx, unit: UnitId, seconds: f32) { of_unit(cx, unit)?.blend_time = Some(seconds) }
    lane BlzShowUnitTeamGlow(cx, unit: UnitId, is_shown: bool) { of_unit(cx, unit)?.hides_team_glow = !is_shown }
    lane UnitSetUsesAltIcon(cx, unit: UnitId, flag: bool) { of_unit(cx, unit)?.uses_other_minimap_icon = flag }
    lane BlzSetUnitSkin(cx, unit: UnitId, skin: ObjectId) { of_unit(cx, unit)?.skin = Some(skin) }
    lane BlzGetUnitSkin(cx, unit: UnitId) -> ObjectId {
        changed(cx, Target::Unit(unit)).and_then(|look| look.skin).unwrap_or(cx.world.unit(unit)?.kind())
    }
    lane BlzSetItemSkin(cx, item: Item, skin: ObjectId) { look(cx, Target::Item(item.0))?.skin = Some(skin) }
    lane BlzGetItemSkin(cx, item: Item) -> ObjectId {
        changed(cx, Target::Item(item.0)).and_then(|look| look.skin).unwrap_or(cx.world.item(item.0)?.kind)
    }
    lane UnitAddIndicator(cx, unit: UnitId, r: i32, g: i32, b: i32, a: i32) {
        indicate(cx, Target::Unit(unit), rgba(r, g, b, a))?
    }
    lane AddIndicator(cx, widget: Widget, r: i32, g: i32, b: i32, a: i32) { indicate(cx, widget.0, rgba(r, g, b, a))? }

    lane SetUnitAnimation(cx, unit: UnitId, name: Name) { play(cx, Target::Unit(unit), named(name))? }
    lane SetUnitAnimationByIndex(cx, unit: UnitId, index: i32) {
        play(cx, Target::Unit(unit), Animation { index: Some(index.try_into().ok()?), ..Animation::default() })?
    }
    lane SetUnitAnimationWithRarity(cx, unit: UnitId, name: Name, rarity: Enum) {
        play(cx, Target::Unit(unit), Animation { is_rare: Some(rarity.0 == 1), ..named(name) })?
    }
    lane QueueUnitAnimation(cx, unit: UnitId, name: Name) { queue(cx, Target::Unit(unit), named(name))? }
    lane AddUnitAnimationProperties(cx, unit: UnitId, words: Name, adds: bool) {
        let tags = &mut of_unit(cx, unit)?.animation_tags;
        for word in words.0.to_ascii_lowercase().split([' ', ',']).filter(|word| !word.is_empty()) {
            tags.retain(|(own, _)| own != word);
            push_latest(tags, MAX_TAGS, (word.into(), adds));
        }
    }
    lane SetUnitLookAt(cx, unit: UnitId, bone: Name, target: UnitId, x: f32, y: f32, z: f32) {
        of_unit(cx, unit)?.gaze =
            Some(Gaze { bone: bone.0, target: anchor_of(Target::Unit(target)), offset: [x, y, z] })
    }
    lane ResetUnitLookAt(cx, unit: UnitId) { of_unit(cx, unit)?.gaze = None }

    lane SetDestructableAnimation(cx, prop: Prop, name: Name) { play(cx, Target::Prop(prop.0), named(name))? }
    lane QueueDestructableAnimation(cx, prop: Prop, name: Name) { queue(cx, Target::Prop(prop.0), named(name))? }
    lane SetDestructableAnimationSpeed(cx, prop: Prop, factor: f32) {
        look(cx, Target::Prop(prop.0))?.time_scale = Some(factor)
    }
}
