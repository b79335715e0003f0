//! Special effects, and the trackables that look like them.

use super::display::{Name, WHITE, anchor_of, at_point, audience, byte, charge, create, locate};
use super::inputs::{HIT, TRACKED, listen, object_of};
use super::eyes::Eyes;
use super::triggers::{Trigger, TriggerPart};
use crate::prelude::*;
use gravefire_data::ObjectKind;
use gravefire_protocol::screen::{Anchor, SpecialEffect, Trackable};
use gravefire_sim::TraceEvent;
use std::collections::VecDeque;

/// Many maps never destroy theirs. Past this many, the oldest vanish.
const MAX_EFFECTS: usize = 8192;
const MAX_DYING: usize = 2048;
const MAX_TAGS: usize = 16;
/// How long a destroyed effect is kept, to play its death.
const DECAY: Millis = Millis(5000);
/// By `effecttype`.
const ART_FIELDS: [&str; 7] = ["effectart", "targetart", "casterart", "specialart", "areaeffectart", "missileart", "lightningeffect"];

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct EffectKey(u32);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Effects {
    last_id: u32,
    live: HashedMap<u32, SpecialEffect>,
    /// In the order of their deaths.
    dying: VecDeque<Cached<SpecialEffect>>,
}

impl Effects {
    pub fn shown_to(&self, eyes: &Eyes<'_>) -> Vec<SpecialEffect> {
        self.live.values().chain(self.dying.iter().map(|it| &**it)).filter(|it| !it.model.is_empty() && eyes.see(&it.place)).cloned().collect()
    }

    pub fn expire(&mut self, now: Millis) {
        while self.dying.pop_front_if(|it| it.destroyed.is_some_and(|since| since + DECAY <= now)).is_some() {}
    }

    pub fn forget_removed(&mut self, world: &Store) {
        self.live.retain(|_, effect| locate(world, &effect.place).is_some());
    }
}

type Effect = Id<EffectKey>;

fn add(cx: &mut Call<'_>, model: String, place: Anchor, attachment: String) -> Effect {
    if !model.is_empty() {
        for player in audience(cx) {
            cx.spend(50 + model.len());
            cx.report(TraceEvent::Effect { player, model: model.clone() });
        }
    }
    charge(cx.lane, size_of::<SpecialEffect>());
    let (effects, since) = (&mut cx.lane.display.effects, cx.world.time());
    let id = effects.last_id.wrapping_add(1);
    let plain = SpecialEffect { scale: 1.0, stretch: [1.0; 3], tint: WHITE, time_scale: 1.0, ..SpecialEffect::default() };
    effects.last_id = id;
    effects.live.insert(id, SpecialEffect { id, model, place, attachment, since, ..plain });
    if effects.live.len() > MAX_EFFECTS && let Some(&oldest) = effects.live.keys().next() {
        effects.live.remove(&oldest);
    }
    cx.create(EffectKey(id))
}

fn on_ground(cx: &mut Call<'_>, model: String, at: Vec2) -> Effect {
    add(cx, model, at_point(at.x, at.y, cx.world.board().terrain.height_at(at)), String::new())
}

fn get<'a>(cx: &'a mut Call<'_>, effect: Effect) -> Option<&'a mut SpecialEffect> {
    let EffectKey(id) = *cx.read(effect)?;
    cx.lane.display.effects.live.get_mut(&id)
}

/// One that is attached cannot be moved.
fn place<'a>(cx: &'a mut Call<'_>, effect: Effect) -> Option<&'a mut Anchor> {
    Some(&mut get(cx, effect)?.place).filter(|place| place.unit.is_none() && place.item.is_none() && place.prop.is_none())
}

fn play(cx: &mut Call<'_>, effect: Effect, animation: Enum) -> Option<()> {
    get(cx, effect)?.animation = Some((animation.0, cx.world.time()));
    Some(())
}

/// From the row of an ability or a buff. An index past the end gives the last.
fn art(cx: &Call<'_>, id: ObjectId, field: &str, index: i32) -> String {
    let row = [ObjectKind::Ability, ObjectKind::Buff].into_iter().find_map(|kind| cx.world.rules().tables.get(kind, id));
    row.and_then(|row| row.words(field).take(index.max(0) as usize + 1).last()).unwrap_or_default().into()
}

fn spell_art(cx: &Call<'_>, id: ObjectId, kind: Enum, index: i32) -> String {
    ART_FIELDS.get(kind.0 as usize).map(|field| art(cx, id, field, index)).unwrap_or_default()
}

natives! {
    lane AddSpecialEffect(cx, model: Name, x: f32, y: f32) -> Effect { on_ground(cx, model.0, Vec2::new(x, y)) }
    lane AddSpecialEffectLoc(cx, model: Name, at: Vec2) -> Effect { on_ground(cx, model.0, at) }
    lane AddSpecialEffectTarget(cx, model: Name, on: Widget, point: Name) -> Effect {
        add(cx, model.0, anchor_of(on.0), point.0)
    }
    lane AddSpellEffectById(cx, id: ObjectId, kind: Enum, x: f32, y: f32) -> Effect {
        on_ground(cx, spell_art(cx, id, kind, 0), Vec2::new(x, y))
    }
    lane AddSpellEffectByIdLoc(cx, id: ObjectId, kind: Enum, at: Vec2) -> Effect {
        on_ground(cx, spell_art(cx, id, kind, 0), at)
    }
    lane AddSpellEffectTargetById(cx, id: ObjectId, kind: Enum, on: Widget, point: Name) -> Effect {
        add(cx, spell_art(cx, id, kind, 0), anchor_of(on.0), point.0)
    }
    lane GetAbilityEffectById(cx, id: ObjectId, kind: Enum, index: i32) -> String { spell_art(cx, id, kind, index) }
    lane GetAbilitySoundById(cx, id: ObjectId, kind: Enum) -> String {
        art(cx, id, if kind.0 == 0 { "effectsound" } else { "effectsoundlooped" }, 0)
    }
    lane DestroyEffect(cx, effect: Effect) {
        let EffectKey(id) = *cx.read(effect)?;
        cx.destroy(effect);
        let effects = &mut cx.lane.display.effects;
        let last = effects.live.remove(&id).filter(|it| !it.model.is_empty())?;
        effects.dying.drain(..effects.dying.len().saturating_sub(MAX_DYING - 1));
        effects.dying.push_back(SpecialEffect { destroyed: Some(cx.world.time()), ..last }.into())
    }

    lane BlzSetSpecialEffectPosition(cx, effect: Effect, x: f32, y: f32, z: f32) {
        *place(cx, effect)? = at_point(x, y, z)
    }
    lane BlzSetSpecialEffectPositionLoc(cx, effect: Effect, at: Vec2) {
        *place(cx, effect)? = at_point(at.x, at.y, cx.world.board().terrain.height_at(at))
    }
    lane BlzSetSpecialEffectX(cx, effect: Effect, x: f32) { place(cx, effect)?.at.x = x }
    lane BlzSetSpecialEffectY(cx, effect: Effect, y: f32) { place(cx, effect)?.at.y = y }
    lane BlzSetSpecialEffectZ(cx, effect: Effect, z: f32) { place(cx, effect)?.height = z }
    lane BlzSetSpecialEffectHeight(cx, effect: Effect, z: f32) { place(cx, effect)?.height = z }
    lane BlzGetLocalSpecialEffectX(cx, effect: Effect) -> f32 { place(cx, effect)?.at.x }
    lane BlzGetLocalSpecialEffectY(cx, effect: Effect) -> f32 { place(cx, effect)?.at.y }
    lane BlzGetLocalSpecialEffectZ(cx, effect: Effect) -> f32 { place(cx, effect)?.height }
    lane BlzSetSpecialEffectScale(cx, effect: Effect, scale: f32) { get(cx, effect)?.scale = scale }
    lane BlzGetSpecialEffectScale(cx, effect: Effect) -> f32 { get(cx, effect)?.scale }
    lane BlzSetSpecialEffectMatrixScale(cx, effect: Effect, x: f32, y: f32, z: f32) {
        get(cx, effect)?
            .stretch
            .iter_mut()
            .zip([x, y, z])
            .for_each(|(own, factor)| *own = crate::values::finite(*own * factor))
    }
    lane BlzResetSpecialEffectMatrix(cx, effect: Effect) {
        get(cx, effect).map(|it| (it.stretch, it.yaw, it.pitch, it.roll) = ([1.0; 3], 0.0, 0.0, 0.0))?
    }
    lane BlzSetSpecialEffectOrientation(cx, effect: Effect, yaw: f32, pitch: f32, roll: f32) {
        get(cx, effect).map(|it| (it.yaw, it.pitch, it.roll) = (yaw, pitch, roll))?
    }
    lane BlzSetSpecialEffectYaw(cx, effect: Effect, radians: f32) { get(cx, effect)?.yaw = radians }
    lane BlzSetSpecialEffectPitch(cx, effect: Effect, radians: f32) { get(cx, effect)?.pitch = radians }
    lane BlzSetSpecialEffectRoll(cx, effect: Effect, radians: f32) { get(cx, effect)?.roll = radians }
    lane BlzSetSpecialEffectColor(cx, effect: Effect, r: i32, g: i32, b: i32) {
        get(cx, effect)?.tint[..3].copy_from_slice(&[r, g, b].map(byte))
    }
    lane BlzSetSpecialEffectAlpha(cx, effect: Effect, alpha: i32) { get(cx, effect)?.tint[3] = byte(alpha) }
    lane BlzSetSpecialEffectColorByPlayer(cx, effect: Effect, player: PlayerId) { get(cx, effect)?.team = Some(player) }
    lane BlzSetSpecialEffectTimeScale(cx, effect: Effect, factor: f32) { get(cx, effect)?.time_scale = factor }
    lane BlzSetSpecialEffectTime(cx, effect: Effect, seconds: f32) {
        get(cx, effect)?.seek = Some((seconds, cx.world.time()))
    }
    lane BlzPlaySpecialEffect(cx, effect: Effect, animation: Enum) { play(cx, effect, animation)? }
    lane BlzPlaySpecialEffectWithTimeScale(cx, effect: Effect, animation: Enum, factor: f32) {
        get(cx, effect)?.time_scale = factor;
        play(cx, effect, animation)?
    }
    lane BlzSpecialEffectAddSubAnimation(cx, effect: Effect, tag: Enum) {
        Some(&mut get(cx, effect)?.animation_tags)
            .filter(|tags| tags.len() < MAX_TAGS && !tags.contains(&tag.0))?
            .push(tag.0)
    }
    lane BlzSpecialEffectRemoveSubAnimation(cx, effect: Effect, tag: Enum) {
        get(cx, effect)?.animation_tags.retain(|&own| own != tag.0)
    }
    lane BlzSpecialEffectClearSubAnimations(cx, effect: Effect) { get(cx, effect)?.animation_tags.clear() }

    lane CreateTrackable(cx, model: Name, x: f32, y: f32, facing: f32) -> Id<Trackable> {
        create(cx, Trackable { id: 0, model: model.0, at: Vec2::new(x, y), facing })
    }
    lane TriggerRegisterTrackableHitEvent(cx, trigger: Id<Trigger>, which: Id<Trackable>) -> Id<TriggerPart> {
        listen(cx, trigger, HIT, which.handle)?
    }
    lane TriggerRegisterTrackableTrackEvent(cx, trigger: Id<Trigger>, which: Id<Trackable>) -> Id<TriggerPart> {
        listen(cx, trigger, TRACKED, which.handle)?
    }
    lane GetTriggeringTrackable(cx) -> Id<Trackable> { object_of(cx, &[HIT, TRACKED])? }
}
