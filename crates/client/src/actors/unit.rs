//! The actors that draw one unit: its model, its overlays and any second model.

use super::FrameContext;
use super::appearance::{self, Appearance};
use super::scripted_animation::ScriptedAnimation;
use crate::colors::team_color;
use crate::viewport::Body;
use crate::world::Placement;
use glam::{Affine3A, Vec3};
use gravefire_animation::{self as animation, Actor, Overlay, placement};
use gravefire_base::ObjectId;
use gravefire_data::rules::UnitType;
use gravefire_protocol::screen::Look;
use gravefire_protocol::{
    Animation, ArtField, ArtRef, EffectFlags, Playback, Span, Stage, UnitFlags, UnitId, UnitView,
};
use gravefire_render::View;
use std::f32::consts::FRAC_PI_2;

const CORPSE_HEIGHT: f32 = 30.0;
const CARGO_SCALE: f32 = 0.4;

pub struct UnitActor {
    /// The type whose model it wears.
    model: ObjectId,
    pub id: UnitId,
    pub appearance: Appearance,
    /// Where it stands or flies.
    base: Vec3,
    /// None for a unit whose model is missing. It can still be selected and has a life bar.
    actor: Option<Actor>,
    standing: Body,
    height_scale: f32,
    playing: Option<Playing>,
    scripted: ScriptedAnimation,
    overlay_sources: Option<OverlaySources>,
    second: Option<(ArtRef, Vec<Actor>)>,
}

struct Playing {
    animation: Animation,
    alternate: bool,
    /// Words that a script has added to the name of each animation, or taken from it.
    tags: Vec<(String, bool)>,
    /// The model has a sequence for it.
    found: bool,
}

/// What a unit's overlays were made from.
struct OverlaySources {
    fire: (u8, EffectFlags),
    buffs: Vec<ObjectId>,
}

impl UnitActor {
    pub fn new(id: UnitId, unit: &UnitView, kind: &UnitType, frame: &FrameContext) -> Self {
        let model = worn_type(id, unit, kind, frame);
        let rig = crate::unit_models::rig_of(model, frame.library);
        let mut actor = rig.map(|rig| Actor::new(rig, id.serial.into()));
        if let Some(actor) = &mut actor {
            actor.set_global_clock(frame.world.seconds() + f64::from(stagger(id)));
        }
        Self {
            model: model.id,
            id,
            actor,
            standing: Body::of(model, frame.library),
            height_scale: crate::unit_models::height_scale(model, frame.library),
            appearance: Appearance::new(unit, kind),
            base: Vec3::ZERO,
            playing: None,
            scripted: ScriptedAnimation::default(),
            overlay_sources: None,
            second: None,
        }
    }

    /// `unit_actors` are in order of id.
    pub fn find(unit_actors: &[Self], id: UnitId) -> Option<&Self> {
        unit_actors.binary_search_by_key(&id, |unit_actor| unit_actor.id).ok().map(|index| &unit_actors[index])
    }

    /// Tells its actors where to be and what to play. Returns the body of a unit in the open.
    pub fn sync_with_view(
        &mut self,
        unit: &UnitView,
        kind: &UnitType,
        place: Placement,
        frame: &FrameContext,
        leaving: &mut Vec<Actor>,
    ) -> Option<Body> {
        let (world, model, look) = (frame.world, worn_type(self.id, unit, kind, frame), frame.world.look(self.id));
        if model.id != self.model {
            let changed = Self { appearance: self.appearance, ..Self::new(self.id, unit, kind, frame) };
            std::mem::replace(self, changed).leave(leaving);
        }
        let first_sight = self.playing.is_none();
        self.appearance.advance(unit, kind, frame.seconds);
        let ground = world.surface_under(place.position, kind.movement);
        // A script's scale takes the place of the type's.
        let scaled =
            look.and_then(|look| look.scale).map_or(1.0, |it| it.clamp(0.0, 100.0) / model.art.scale.max(0.001));
        let lifted = look
            .and_then(|look| look.height)
            .filter(|_| unit.stage == Stage::Alive && unit.stats.look.height.is_none());
        let size = self.appearance.size * scaled;
        let base = ground + Vec3::Z * lifted.map_or(self.appearance.height, |it| world.glide(&it).clamp(-1e4, 1e4));
        self.base = base;
        let in_the_open =
            unit.holder.is_none() && unit.stage != Stage::Revivable && !unit.flags.contains(UnitFlags::INSIDE);

        self.play(unit, model, look, frame);
        self.update_overlays(unit, frame);
        if let Some(actor) = &mut self.actor {
            actor.transform = placement(base, place.facing, model.art.scale * size);
            actor.transform.matrix3.z_axis *= self.height_scale;
            actor.hidden = !in_the_open;
            let given = look.and_then(|look| look.player_colour?.try_into().ok());
            actor.team_color = given.or(model.art.team_color).map_or_else(|| world.color_of(unit.owner), team_color);
            actor.tint = appearance::tint(unit, model, look.and_then(|look| look.tint));
            if first_sight {
                actor.prewarm();
            }
        }
        let second = unit.second_model.or_else(|| lifted_by(unit, frame));
        self.update_second_model(second.filter(|_| in_the_open), first_sight, frame, leaving);
        for actor in self.second.iter_mut().flat_map(|(_, actors)| actors) {
            actor.transform = placement(if unit.second_model.is_some() { base } else { ground }, place.facing, 1.0);
        }

        let upright = matches!(unit.stage, Stage::Alive | Stage::Dissipating);
        let height = if upright { self.standing.height * size } else { CORPSE_HEIGHT };
        in_the_open.then_some(Body { base, height, ..self.standing })
    }

    /// Shows a carried corpse, which is otherwise hidden, on its holder's [`Self::cargo_transform`].
    pub fn place_as_cargo(&mut self, cargo_transform: Affine3A, kind: &UnitType) {
        if let Some(actor) = &mut self.actor {
            actor.transform = cargo_transform * placement(Vec3::ZERO, FRAC_PI_2, kind.art.scale * CARGO_SCALE);
            actor.hidden = false;
        }
    }

    /// Most of a frame's work. It touches nothing but this unit, so any thread may do it.
    pub fn animate(&mut self, camera_view: &View, seconds: f32) {
        let actors = self.actor.iter_mut().chain(self.second.iter_mut().flat_map(|(_, actors)| actors));
        actors.for_each(|actor| camera_view.animate(actor, seconds));
    }

    fn play(&mut self, unit: &UnitView, kind: &UnitType, look: Option<&Look>, frame: &FrameContext) {
        let tags = look.map_or(&[][..], |look| &look.animation_tags);
        let (wanted, alternate) = (&unit.animation, unit.flags.contains(UnitFlags::ALTERNATE));
        let same_words = self
            .playing
            .as_ref()
            .filter(|it| it.animation.words == wanted.words && it.alternate == alternate && it.tags == tags);
        let mut found = same_words.is_some_and(|playing| playing.found);
        let changed = same_words.is_none_or(|playing| playing.animation.playback != wanted.playback);
        if changed && let Some(actor) = &mut self.actor {
            // The actor is about to be advanced by the frame, so it starts that much earlier.
            let before = frame.world.seconds() - f64::from(frame.seconds);
            let (playback, elapsed) = match wanted.playback {
                // Loops start at different points, so that a group does not move in unison.
                Playback::Loop if self.playing.is_none() || wanted.words.starts_with("walk") => {
                    (animation::Playback::Loop, stagger(self.id))
                }
                Playback::Loop => (animation::Playback::Loop, 0.0),
                Playback::Once { start } => (animation::Playback::Once, (before - start.seconds()) as f32),
                Playback::Stretched(span @ (Span::Running { length, .. } | Span::Paused { length, .. })) => {
                    (animation::Playback::Stretch(length.seconds_f32()), span.fraction(before) * length.seconds_f32())
                }
            };
            // An upgrade in progress names the form that it is becoming.
            let form = if wanted.words.contains("upgrade") { "" } else { &kind.art.animation_words };
            let own = form.split([' ', ',']).chain(alternate.then_some("alternate"));
            let kept = own.filter(|word| !tags.iter().any(|(tag, _)| tag.eq_ignore_ascii_case(word)));
            let added = tags.iter().filter(|(_, is_added)| *is_added).map(|(tag, _)| &**tag);
            actor.set_form(&kept.chain(added).collect::<Vec<_>>().join(" "));
            match actor.sequence().filter(|_| found && unit.stage != Stage::Alive) {
                // Decay that is paused or resumed keeps its variation.
                Some(sequence) => actor.play_sequence(sequence, playback, elapsed),
                None => found = actor.play(&wanted.words, playback, elapsed),
            }
            if !found && unit.stage == Stage::Alive {
                actor.play("stand", animation::Playback::Loop, 0.0);
            }
        }
        if changed {
            self.playing = Some(Playing { animation: wanted.clone(), alternate, tags: tags.to_vec(), found });
            self.scripted.interrupt();
        }
        if let Some(actor) = &mut self.actor {
            actor.speed = playback_speed(unit, kind, found);
            if let Some(look) = look {
                let is_idle = wanted.words.starts_with("stand");
                self.scripted.advance(actor, &look.animations, is_idle, frame.world.seconds());
                actor.speed *= look.time_scale.map_or(1.0, |factor| factor.clamp(0.0, 100.0));
            }
        }
    }

    /// Fire (F8 to F12) and the target art of buffs.
    fn update_overlays(&mut self, unit: &UnitView, frame: &FrameContext) {
        let (fire, buffs) = ((unit.effect, unit.effect_flags), unit.buffs.iter().map(|buff| buff.id));
        let same = |worn: &OverlaySources| worn.fire == fire && worn.buffs.iter().copied().eq(buffs.clone());
        let Some(actor) = self.actor.as_mut().filter(|_| !self.overlay_sources.as_ref().is_some_and(same)) else {
            return;
        };
        let (rules, library) = (&frame.world.rules, frame.library);
        let slots = rules.fire.get(unit.effect).into_iter().flat_map(|overlay| &overlay.models);
        let fires = (slots.filter(|(slot, _)| unit.effect_flags.burns_at(*slot)))
            .filter_map(|(slot, model)| Some(Overlay::fire(slot.word(), library.model(model.as_str())?)));
        // An aura or a stance is listed as a buff with its ability's id. On a corpse such a buff only marks a reservation.
        let worn = buffs.clone().filter(|&row| unit.stage == Stage::Alive || rules.buffs.get(row).is_some());
        let art = (worn.flat_map(|row| frame.world.art(ArtRef { row, field: ArtField::Target })))
            .filter_map(|art| Some(Overlay::art(&art.attachment, library.model(art.model.as_str())?)));
        actor.set_overlays(&fires.chain(art).collect::<Vec<_>>());
        self.overlay_sources = Some(OverlaySources { fire, buffs: buffs.collect() });
    }

    /// The second model, which keeps its own size and sequences.
    fn update_second_model(
        &mut self,
        wanted: Option<ArtRef>,
        first_sight: bool,
        frame: &FrameContext,
        leaving: &mut Vec<Actor>,
    ) {
        if let Some((_, actors)) = self.second.take_if(|(art, _)| Some(*art) != wanted) {
            retire(actors, true, leaving);
        }
        let Some(wanted) = wanted else { return };
        self.second.get_or_insert_with(|| {
            let rigs = frame.world.art(wanted).iter().filter_map(|art| frame.library.model(art.model.as_str()));
            let mut actors: Vec<Actor> = rigs.map(|rig| Actor::new(rig, self.id.serial.into())).collect();
            // Birth plays only if the model appears while the unit is in view.
            for actor in actors.iter_mut().filter(|_| !first_sight) {
                if actor.play("birth", animation::Playback::Once, 0.0) {
                    actor.then_loop("stand");
                }
            }
            (wanted, actors)
        });
    }

    /// Where something that it carries on this point rides, turned as the holder is.
    pub fn cargo_transform(&self, point: &str) -> Option<Affine3A> {
        let ahead = self.actor.as_ref()?.transform.matrix3.x_axis;
        Some(placement(self.point(point)?, ahead.y.atan2(ahead.x), 1.0))
    }

    pub fn point(&self, point: &str) -> Option<Vec3> {
        self.actor.as_ref()?.attachment_position(point)
    }

    /// The axes of a point, or of the origin if the model lacks it. `None` while the unit is hidden.
    pub fn frame_at(&self, point: &str) -> Option<Affine3A> {
        let Some(actor) = &self.actor else { return Some(Affine3A::from_translation(self.base)) };
        (!actor.hidden).then(|| actor.attachment_frame(point).unwrap_or(actor.transform))
    }

    pub fn chest(&self) -> Vec3 {
        self.point("chest").unwrap_or(self.base + Vec3::Z * (self.standing.height / 2.0))
    }

    pub fn origin(&self) -> Option<Vec3> {
        self.actor.as_ref().map(|actor| actor.transform.translation.into())
    }

    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.actor.iter().chain(self.second.iter().flat_map(|(_, actors)| actors))
    }

    /// The unit has left the view or the screen, which does not say that it died: it plays no death.
    pub fn leave(self, leaving: &mut Vec<Actor>) {
        retire(self.actor, false, leaving);
        retire(self.second.into_iter().flat_map(|(_, actors)| actors), true, leaving);
    }
}

fn retire(actors: impl IntoIterator<Item = Actor>, play_death: bool, leaving: &mut Vec<Actor>) {
    for mut actor in actors {
        actor.speed = 1.0;
        actor.retire(play_death);
        leaving.push(actor);
    }
}

/// The type whose model it wears: a spell's disguise, a script's skin, or its own.
fn worn_type<'a>(id: UnitId, unit: &UnitView, kind: &'a UnitType, frame: &FrameContext<'a>) -> &'a UnitType {
    let skin = || frame.world.rules.units.get(frame.world.look(id)?.skin?);
    frame.world.disguise(unit).or_else(skin).unwrap_or(kind)
}

/// While a buff holds a unit up, as a Cyclone does, that buff's effect art stands on the ground under it.
fn lifted_by(unit: &UnitView, frame: &FrameContext) -> Option<ArtRef> {
    unit.stats.look.height.filter(|&height| height > 0.0)?;
    let mut arts = unit.buffs.iter().rev().map(|buff| ArtRef { row: buff.id, field: ArtField::Effect });
    arts.find(|&art| !frame.world.art(art).is_empty())
}

/// A few seconds that differ from unit to unit.
fn stagger(id: UnitId) -> f32 {
    (id.serial % 4096) as f32 * 0.618_034 % 5.0
}

fn playback_speed(unit: &UnitView, kind: &UnitType, found: bool) -> f32 {
    let (speed, matched) = (unit.motion.velocity.length(), kind.art.walk_speed * kind.art.scale);
    match unit.animation.playback {
        Playback::Stretched(Span::Paused { .. }) => 0.0,
        // A dead unit whose model has no death sequence freezes.
        _ if !found && unit.stage != Stage::Alive => 0.0,
        _ if found && unit.animation.words.starts_with("walk") && speed > 0.0 && matched > 0.0 => {
            (speed / matched).clamp(0.25, 4.0)
        }
        _ => 1.0,
    }
}
