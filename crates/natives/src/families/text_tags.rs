//! Text that floats over the world.

use super::display::{Display, WHITE, Words, at_point, rgba};
use super::pool::{Key, Pool, Pooled};
use crate::prelude::*;
use gravefire_protocol::screen::TextTag;

/// As in the game, ids run from 99 down. The last is null, and is given again while no other is free.
impl Pooled for TextTag {
    const TYPE: &str = "texttag";
    const LIMIT: usize = 100;

    fn pool(display: &mut Display) -> &mut Pool<Self> {
        &mut display.text_tags
    }

    fn id_of(place: u32) -> u32 {
        99u32.wrapping_sub(place)
    }

    fn place_of(id: u32) -> u32 {
        Self::id_of(id)
    }
}

fn age(tag: &TextTag, now: Millis) -> f32 {
    tag.age + if tag.is_suspended { 0.0 } else { (now - tag.since).seconds_f32() }
}

pub fn has_expired(tag: &TextTag, now: Millis) -> bool {
    !tag.is_permanent && age(tag, now) >= tag.lifespan
}

/// With its age brought up to now.
fn aged<'a>(cx: &'a mut Call<'_>, tag: &Key<TextTag>) -> Option<&'a mut TextTag> {
    let now = cx.world.time();
    let tag = tag.get(cx)?;
    (tag.age, tag.since) = (age(tag, now), now);
    Some(tag)
}

natives! {
    lane CreateTextTag(cx) -> Key<TextTag> {
        let tag = TextTag {
            colour: WHITE,
            since: cx.world.time(),
            is_permanent: true,
            lifespan: 100.0,
            ..TextTag::default()
        };
        Key::create(cx, tag, true)?
    }
    lane DestroyTextTag(cx, tag: Key<TextTag>) { tag.destroy(cx)? }
    lane SetTextTagText(cx, tag: Key<TextTag>, text: Words, size: f32) {
        tag.get(cx).map(|it| (it.text, it.size) = (text.0, size))?
    }
    lane SetTextTagPos(cx, tag: Key<TextTag>, x: f32, y: f32, height: f32) {
        tag.get(cx)?.place = at_point(x, y, height)
    }
    /// It does not follow the unit.
    lane SetTextTagPosUnit(cx, tag: Key<TextTag>, unit: UnitId, height: f32)
    where partial = "the height of the unit's model is left out" {
        let at = cx.world.position(cx.world.unit(unit).or(cx.world.just_removed(unit))?);
        tag.get(cx)?.place = at_point(at.x, at.y, height)
    }
    lane SetTextTagColor(cx, tag: Key<TextTag>, r: i32, g: i32, b: i32, a: i32) {
        tag.get(cx)?.colour = rgba(r, g, b, a)
    }
    lane SetTextTagVelocity(cx, tag: Key<TextTag>, x: f32, y: f32) { tag.get(cx)?.velocity = Vec2::new(x, y) }
    lane SetTextTagVisibility(cx, tag: Key<TextTag>, is_shown: bool) { tag.show(cx, is_shown)? }
    lane SetTextTagSuspended(cx, tag: Key<TextTag>, flag: bool) { aged(cx, &tag)?.is_suspended = flag }
    lane SetTextTagPermanent(cx, tag: Key<TextTag>, flag: bool) { tag.get(cx)?.is_permanent = flag }
    lane SetTextTagAge(cx, tag: Key<TextTag>, seconds: f32) { aged(cx, &tag)?.age = seconds }
    lane SetTextTagLifespan(cx, tag: Key<TextTag>, seconds: f32) { tag.get(cx)?.lifespan = seconds }
    lane SetTextTagFadepoint(cx, tag: Key<TextTag>, seconds: f32) { tag.get(cx)?.fade_point = seconds }
}
