//! The view as actors: units, missiles and one-off art. Nothing here knows any one ability.

mod figure;
mod flash;
mod missile;
#[cfg(test)]
mod tests;

use crate::sight::Body;
use crate::world::{Track, World};
use figure::Figure;
use flash::Flash;
use gravefire_animation::{Actor, Library};
use gravefire_base::ObjectId;
use gravefire_protocol::{Cue, CueKind, UnitId, View};
use missile::Missile;
use rayon::prelude::*;
use std::collections::BTreeMap;

/// The `Cargo` attachment points that a holder carries corpses on, in the order that they fill.
const CARGO_POINTS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// How far a unit's fire, buff art and sounds may reach beyond its own model.
const MARGIN: f32 = 800.0;
/// Fewer figures than this are not worth another thread's waking.
const SMALLEST_SHARE: usize = 96;

/// One step of the stage's time.
struct Frame<'a> {
    world: &'a World,
    library: &'a Library,
    lens: &'a gravefire_render::View,
    seconds: f32,
}

impl Frame<'_> {
    fn advance(&self, actor: &mut Actor) {
        self.lens.animate(actor, self.seconds);
    }
}

#[derive(Default)]
pub struct Stage {
    /// The game time that was last shown.
    shown: Option<f64>,
    /// Of the units on or near the screen, in order of id. The rest of an army costs one test each.
    figures: Vec<Figure>,
    /// How far from the screen a unit of each type needs a figure.
    reaches: BTreeMap<ObjectId, f32>,
    missiles: BTreeMap<u32, Missile>,
    /// The cues that have arrived since the last frame, each with its time.
    cues: Vec<(f64, Cue)>,
    flashes: Vec<Flash>,
    /// Retired actors, until their last particles have faded.
    leaving: Vec<Actor>,
    bodies: Vec<(UnitId, Body)>,
}

impl Stage {
    /// Notes a view's one-off art. Several views may pass between two frames.
    pub fn observe(&mut self, view: &View) {
        let now = view.time.seconds();
        self.cues.retain(|(time, _)| now - time < flash::LONGEST);
        let art = view.cues.iter().filter(|cue| matches!(cue.kind, CueKind::Art { .. }));
        self.cues.extend(art.map(|cue| (now, cue.clone())));
    }

    /// Moves every actor on to the world's moment, and returns by how many seconds.
    pub fn advance(&mut self, world: &World, library: &Library, lens: &gravefire_render::View) -> f32 {
        let now = world.seconds();
        let seconds = self.shown.replace(now).map_or(0.0, |shown| (now - shown).max(0.0) as f32);
        let frame = Frame { world, library, lens, seconds };
        self.advance_figures(&frame);
        self.advance_missiles(&frame);
        for (time, cue) in self.cues.drain(..) {
            Flash::start(&cue, (now - time) as f32 - seconds, &frame, &mut self.flashes);
        }
        self.flashes.retain_mut(|flash| flash.advance(&frame, &self.figures));
        self.leaving.iter_mut().for_each(|actor| frame.advance(actor));
        self.leaving.retain(|actor| !actor.is_spent());
        seconds
    }

    fn advance_figures(&mut self, frame: &Frame) {
        let (world, lens, seconds) = (frame.world, frame.lens, frame.seconds);
        let is_near = |track: &Track| {
            lens.sees(track.ground, *self.reaches.entry(track.kind).or_insert_with(|| reach(track.kind, frame)))
        };
        let near =
            world.units_where(is_near).filter_map(|(id, unit, place)| Some((id, unit, world.kind(unit)?, place)));
        let near: Vec<_> = near.collect();

        let mut wanted = near.iter().peekable();
        let is_gone = |figure: &mut Figure| {
            while wanted.next_if(|(id, ..)| *id < figure.id).is_some() {}
            wanted.peek().is_none_or(|(id, unit, ..)| (*id, unit.kind) != (figure.id, figure.kind))
        };
        self.figures.extract_if(.., is_gone).for_each(|figure| figure.leave(&mut self.leaving));
        if self.figures.len() < near.len() {
            let mut kept = std::mem::take(&mut self.figures).into_iter().peekable();
            self.figures.extend(near.iter().map(|&(id, unit, kind, _)| {
                kept.next_if(|figure| figure.id == id).unwrap_or_else(|| Figure::new(id, unit, kind, frame))
            }));
        }

        self.bodies.clear();
        for (figure, &(id, unit, kind, place)) in self.figures.iter_mut().zip(&near) {
            self.bodies.extend(figure.direct(unit, kind, place, frame, &mut self.leaving).map(|body| (id, body)));
        }
        let figures = self.figures.par_iter_mut().zip(&near).with_min_len(SMALLEST_SHARE);
        figures
            .filter(|(_, (_, unit, ..))| unit.holder.is_none())
            .for_each(|(figure, _)| figure.animate(lens, seconds));

        // Holders have been posed, so their loads ride where they are drawn.
        let mut loads = BTreeMap::<UnitId, usize>::new();
        for (index, &(_, unit, kind, _)) in near.iter().enumerate() {
            let Some(holder) = unit.holder else { continue };
            let load = loads.entry(holder).or_default();
            let point = CARGO_POINTS.get(std::mem::replace(load, *load + 1));
            let seat = point.and_then(|point| Figure::find(&self.figures, holder)?.seat(&format!("cargo {point}")));
            if let Some(seat) = seat {
                self.figures[index].ride(seat, kind);
            }
            self.figures[index].animate(lens, seconds);
        }
    }

    fn advance_missiles(&mut self, frame: &Frame) {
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

    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        (self.figures.iter().flat_map(Figure::actors))
            .chain(self.missiles.values().filter_map(Missile::actor))
            .chain(self.flashes.iter().map(Flash::actor))
            .chain(&self.leaving)
    }
}

fn reach(kind: ObjectId, frame: &Frame) -> f32 {
    let Some(kind) = frame.world.rules.units.get(kind) else { return 0.0 };
    let (art, rig) = (&kind.art, crate::likeness::rig_of(kind, frame.library));
    MARGIN + art.fly_height.abs() + rig.map_or(0.0, |rig| rig.reach() * art.scale.abs())
}
