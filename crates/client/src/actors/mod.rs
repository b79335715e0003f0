//! The view as actors: units, missiles, effects and lightning. Nothing here knows any one ability.

mod appearance;
mod effect;
mod effect_animation;
mod lasting;
mod lightning;
mod missile;
mod scripted_animation;
#[cfg(test)]
mod tests;
mod unit;

use crate::viewport::Body;
use crate::world::{Track, World};
use effect::OneShotEffect;
use gravefire_animation::{Actor, Library};
use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::{ArtRef, Cue, CueKind, UnitId, View};
use lasting::LastingEffects;
use lightning::Bolts;
use missile::Missile;
use rayon::prelude::*;
use std::collections::BTreeMap;
use unit::UnitActor;

pub use lightning::LightningTypes;

/// The `Cargo` attachment points that a holder carries corpses on, in the order that they fill.
const CARGO_POINTS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// How far a unit's fire, buff art and sounds may reach beyond its own model.
const MARGIN: f32 = 800.0;
/// After a jump in time, art that is older than this many seconds starts in silence.
const LATEST_SOUND: f32 = 0.5;
/// With fewer units than this, waking another thread costs more than it saves.
const MIN_UNITS_PER_THREAD: usize = 96;

/// What every actor needs in order to advance by one frame.
struct FrameContext<'a> {
    world: &'a World,
    library: &'a Library,
    camera_view: &'a gravefire_render::View,
    seconds: f32,
}

impl FrameContext<'_> {
    fn advance(&self, actor: &mut Actor) {
        self.camera_view.animate(actor, self.seconds);
    }
}

#[derive(Default)]
pub struct WorldActors {
    /// The game time that was last shown.
    shown: Option<f64>,
    /// Of the units on or near the screen, in order of id. Any other unit costs only a visibility test.
    unit_actors: Vec<UnitActor>,
    /// How far from the screen a unit of each type needs actors.
    reaches: BTreeMap<ObjectId, f32>,
    missiles: BTreeMap<u32, Missile>,
    /// The cues that have arrived since the last frame, each with its time.
    cues: Vec<(f64, Cue)>,
    /// The art that the last frame started, and where.
    started: Vec<(ArtRef, Vec2)>,
    effects: Vec<OneShotEffect>,
    lasting: LastingEffects,
    bolts: Bolts,
    /// Retired actors, until their last particles have faded.
    leaving: Vec<Actor>,
    bodies: Vec<(UnitId, Body)>,
}

impl WorldActors {
    /// Notes what a view shows once. Several views may pass between two frames.
    pub fn observe(&mut self, view: &View) {
        let now = view.time.seconds();
        self.cues.retain(|(time, _)| now - time < effect::LONGEST);
        let is_shown =
            |cue: &&Cue| matches!(cue.kind, CueKind::Art { .. } | CueKind::Lightning { .. } | CueKind::Climb { .. });
        self.cues.extend(view.cues.iter().filter(is_shown).map(|cue| (now, cue.clone())));
    }

    /// Moves every actor on to the world's moment, and returns by how many seconds.
    pub fn advance(&mut self, world: &World, library: &Library, camera_view: &gravefire_render::View) -> f32 {
        let now = world.seconds();
        let seconds = self.shown.replace(now).map_or(0.0, |shown| (now - shown).max(0.0) as f32);
        let frame = FrameContext { world, library, camera_view, seconds };
        self.start_cues(&frame);
        self.advance_units(&frame);
        self.advance_missiles(&frame);
        self.lasting.advance(&frame, &self.unit_actors, &mut self.leaving);
        self.bolts.advance(&frame, &self.unit_actors);
        self.effects.retain_mut(|effect| effect.advance(&frame, &self.unit_actors));
        self.leaving.iter_mut().for_each(|actor| frame.advance(actor));
        self.leaving.retain(|actor| !actor.is_spent());
        seconds
    }

    fn start_cues(&mut self, frame: &FrameContext) {
        self.started.clear();
        for (time, cue) in self.cues.drain(..) {
            let age = (frame.world.seconds() - time) as f32;
            match cue.kind {
                CueKind::Art { art, at, .. } => {
                    self.started.extend((age < LATEST_SOUND).then_some((art, at)));
                    OneShotEffect::start(&cue, age - frame.seconds, frame, &mut self.effects);
                }
                CueKind::Climb { unit, length } => {
                    if let Ok(index) = self.unit_actors.binary_search_by_key(&unit, |unit_actor| unit_actor.id) {
                        self.unit_actors[index].appearance.expect_climb(length);
                    }
                }
                _ => self.bolts.start(&cue, time, frame.world),
            }
        }
    }

    fn advance_units(&mut self, frame: &FrameContext) {
        let (world, camera_view, seconds) = (frame.world, frame.camera_view, frame.seconds);
        let is_near = |track: &Track| {
            camera_view.sees(track.ground, *self.reaches.entry(track.kind).or_insert_with(|| reach(track.kind, frame)))
        };
        let near =
            world.units_where(is_near).filter_map(|(id, unit, place)| Some((id, unit, world.kind(unit)?, place)));
        let near: Vec<_> = near.collect();

        let mut wanted = near.iter().peekable();
        let is_gone = |unit_actor: &mut UnitActor| {
            while wanted.next_if(|(id, ..)| *id < unit_actor.id).is_some() {}
            wanted.peek().is_none_or(|(id, ..)| *id != unit_actor.id)
        };
        self.unit_actors.extract_if(.., is_gone).for_each(|unit_actor| unit_actor.leave(&mut self.leaving));
        if self.unit_actors.len() < near.len() {
            let mut kept = std::mem::take(&mut self.unit_actors).into_iter().peekable();
            self.unit_actors.extend(near.iter().map(|&(id, unit, kind, _)| {
                kept.next_if(|unit_actor| unit_actor.id == id).unwrap_or_else(|| UnitActor::new(id, unit, kind, frame))
            }));
        }

        self.bodies.clear();
        for (unit_actor, &(id, unit, kind, place)) in self.unit_actors.iter_mut().zip(&near) {
            self.bodies
                .extend(unit_actor.sync_with_view(unit, kind, place, frame, &mut self.leaving).map(|body| (id, body)));
        }
        let unit_actors = self.unit_actors.par_iter_mut().zip(&near).with_min_len(MIN_UNITS_PER_THREAD);
        unit_actors
            .filter(|(_, (_, unit, ..))| unit.holder.is_none())
            .for_each(|(unit_actor, _)| unit_actor.animate(camera_view, seconds));

        // Holders have been posed, so their loads ride where they are drawn.
        let mut loads = BTreeMap::<UnitId, usize>::new();
        for (index, &(_, unit, kind, _)) in near.iter().enumerate() {
            let Some(holder) = unit.holder else { continue };
            let load = loads.entry(holder).or_default();
            let point = CARGO_POINTS.get(std::mem::replace(load, *load + 1));
            let cargo_transform = point.and_then(|point| {
                UnitActor::find(&self.unit_actors, holder)?.cargo_transform(&format!("cargo {point}"))
            });
            if let Some(cargo_transform) = cargo_transform {
                self.unit_actors[index].place_as_cargo(cargo_transform, kind);
            }
            self.unit_actors[index].animate(camera_view, seconds);
        }
    }

    fn advance_missiles(&mut self, frame: &FrameContext) {
        let flying = &frame.world.view().missiles;
        let landed = self.missiles.extract_if(.., |id, _| !flying.contains_key(id));
        self.leaving.extend(landed.filter_map(|(_, missile)| missile.land()));
        for (&id, view) in flying {
            self.missiles.entry(id).or_insert_with(|| Missile::new(id, view, frame)).advance(view, frame);
        }
    }

    /// Of the units on or near the screen that can be pointed at, in order of id.
    pub fn bodies(&self) -> &[(UnitId, Body)] {
        &self.bodies
    }

    /// The art that the last frame started, and where.
    pub fn started(&self) -> &[(ArtRef, Vec2)] {
        &self.started
    }

    pub fn beams<'a>(&self, world: &World, types: &'a LightningTypes) -> Vec<gravefire_render::Beam<'a>> {
        self.bolts.beams(world, types)
    }

    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        (self.unit_actors.iter().flat_map(UnitActor::actors))
            .chain(self.missiles.values().filter_map(Missile::actor))
            .chain(self.effects.iter().map(OneShotEffect::actor))
            .chain(self.lasting.actors())
            .chain(&self.leaving)
    }
}

fn reach(kind: ObjectId, frame: &FrameContext) -> f32 {
    let Some(kind) = frame.world.rules.units.get(kind) else { return 0.0 };
    let (art, rig) = (&kind.art, crate::unit_models::rig_of(kind, frame.library));
    MARGIN + art.fly_height.abs() + rig.map_or(0.0, |rig| rig.reach() * art.scale.abs())
}
