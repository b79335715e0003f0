//! Models that stay for as long as the view lists them: spells' marks on the ground, and scripts' special effects.

use super::effect_animation::EffectAnimation;
use super::{FrameContext, UnitActor};
use glam::{Affine3A, EulerRot, Quat, Vec3, Vec4};
use gravefire_animation::{Actor, Playback, placement};
use gravefire_protocol::screen::SpecialEffect;
use gravefire_protocol::{EffectView, UnitId};
use std::collections::BTreeMap;

/// The view's two lists are numbered apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    World(u32),
    Script(u32),
}

struct Shown {
    /// None if the model is missing, or once it has been destroyed.
    actor: Option<Actor>,
    animation: EffectAnimation,
    is_listed: bool,
}

#[derive(Default)]
pub struct LastingEffects(BTreeMap<Key, Shown>);

impl LastingEffects {
    /// The units must have been posed. An effect that has gone plays its death among the `leaving`.
    pub fn advance(&mut self, frame: &FrameContext, unit_actors: &[UnitActor], leaving: &mut Vec<Actor>) {
        let view = frame.world.view();
        for (&id, effect) in &view.effects {
            if let Some(actor) = &mut self.listed(Key::World(id), &effect.model, 0.0, frame).actor {
                place_in_world(actor, effect, frame, unit_actors);
                frame.advance(actor);
            }
        }
        for effect in &view.screen.effects {
            let age = (frame.world.seconds() - effect.since.seconds()).max(0.0) as f32;
            let Shown { actor: slot, animation, .. } = self.listed(Key::Script(effect.id), &effect.model, age, frame);
            let Some(actor) = slot else { continue };
            place_for_script(actor, effect, frame, unit_actors);
            animation.follow(actor, effect, frame.world.seconds());
            match effect.destroyed {
                None => frame.advance(actor),
                // Scripts show a model once by destroying it as they make it. With no death, its birth then plays out.
                Some(_) if actor.rig().sequences_for("death").is_empty() && is_being_born(actor) => {
                    frame.advance(actor)
                }
                Some(_) => leaving.extend(slot.take().map(dying)),
            }
        }
        let gone = self.0.extract_if(.., |_, shown| !std::mem::take(&mut shown.is_listed));
        leaving.extend(gone.filter_map(|(_, shown)| shown.actor).map(dying));
    }

    fn listed(&mut self, key: Key, model: &str, age: f32, frame: &FrameContext) -> &mut Shown {
        let (Key::World(seed) | Key::Script(seed)) = key;
        let shown = self.0.entry(key).or_insert_with(|| {
            let mut actor = frame.library.model(model).map(|rig| Actor::new(rig, seed.into()));
            if let Some(actor) = &mut actor
                && actor.play("birth", Playback::Once, age)
            {
                actor.then_loop("stand");
            }
            Shown { actor, animation: EffectAnimation::default(), is_listed: true }
        });
        shown.is_listed = true;
        shown
    }

    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.0.values().filter_map(|shown| shown.actor.as_ref())
    }
}

fn is_being_born(actor: &Actor) -> bool {
    !actor.has_finished() && actor.sequence().is_some_and(|it| actor.rig().sequences_for("birth").contains(&it))
}

fn dying(mut actor: Actor) -> Actor {
    // One that a script has stopped would never end.
    actor.speed = if actor.speed > 0.0 { actor.speed.max(0.1) } else { 1.0 };
    actor.retire(true);
    actor
}

/// It turns with the point and takes the unit's size. It is hidden while the unit is.
fn attach(actor: &mut Actor, (id, point): (UnitId, &str), scale: Vec3, unit_actors: &[UnitActor]) {
    let frame = UnitActor::find(unit_actors, id).and_then(|host| host.frame_at(point));
    actor.hidden = frame.is_none();
    actor.transform = frame.map_or(actor.transform, |frame| frame * Affine3A::from_scale(scale));
}

fn place_in_world(actor: &mut Actor, effect: &EffectView, frame: &FrameContext, unit_actors: &[UnitActor]) {
    match &effect.on {
        Some((id, point)) => attach(actor, (*id, point), Vec3::splat(effect.scale), unit_actors),
        None => {
            let at = frame.world.ground(effect.at) + Vec3::Z * effect.height;
            actor.transform = placement(at, effect.facing, effect.scale);
        }
    }
}

fn place_for_script(actor: &mut Actor, effect: &SpecialEffect, frame: &FrameContext, unit_actors: &[UnitActor]) {
    let (world, place, scale) = (frame.world, effect.place, Vec3::from(effect.stretch) * effect.scale);
    if let Some(id) = place.unit {
        attach(actor, (id, &effect.attachment), scale, unit_actors);
    } else {
        let of_item = place.item.and_then(|id| Some(world.view().items.get(&id)?.at));
        let on = of_item.or_else(|| Some(world.board.props.get(place.prop? as usize)?.position));
        let floor = on.map_or(Vec3::new(place.at.x, place.at.y, 0.0), |at| world.ground(at));
        let turn = Quat::from_euler(EulerRot::ZYX, effect.yaw, effect.pitch, effect.roll);
        actor.transform = Affine3A::from_scale_rotation_translation(scale, turn, floor + Vec3::Z * place.height);
    }
    (actor.tint, actor.speed) = (Vec4::from(effect.tint.map(f32::from)) / 255.0, effect.time_scale.max(0.0));
    if let Some(player) = effect.team {
        actor.team_color = world.color_of(player);
    }
}
