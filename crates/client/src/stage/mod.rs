//! The view as actors: units, missiles and one-off art. Nothing here knows any one ability.

mod figure;
mod flash;
mod missile;
#[cfg(test)]
mod tests;

use crate::controls::Body;
use crate::world::World;
use figure::Figure;
use flash::Flash;
use gravefire_animation::{Actor, Library};
use gravefire_protocol::{Cue, CueKind, UnitId, View};
use missile::Missile;
use std::collections::BTreeMap;

/// The `Cargo` attachment points that a holder carries corpses on, in the order that they fill.
const CARGO_POINTS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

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
    figures: BTreeMap<UnitId, Figure>,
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
        let units = &frame.world.view().units;
        let gone = |id: &UnitId, figure: &mut Figure| units.get(id).is_none_or(|unit| unit.kind != figure.kind);
        for (_, figure) in self.figures.extract_if(.., gone) {
            figure.leave(&mut self.leaving);
        }
        self.bodies.clear();
        // Holders are posed first, so that their loads ride where they are drawn.
        let (free, carried): (Vec<_>, Vec<_>) = units.iter().partition(|(_, unit)| unit.holder.is_none());
        let mut loads = BTreeMap::<UnitId, usize>::new();
        for (&id, unit) in free.into_iter().chain(carried) {
            let Some(kind) = frame.world.kind(unit) else { continue };
            let seat = unit.holder.and_then(|holder| {
                let load = loads.entry(holder).or_default();
                let point = CARGO_POINTS.get(std::mem::replace(load, *load + 1))?;
                self.figures.get(&holder)?.seat(&format!("cargo {point}"))
            });
            let figure = self.figures.entry(id).or_insert_with(|| Figure::new(id, unit, kind, frame));
            let body = figure.advance(unit, kind, seat, frame, &mut self.leaving);
            self.bodies.extend(body.map(|body| (id, body)));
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

    /// Of the units that can be seen and pointed at, in order of id.
    pub fn bodies(&self) -> &[(UnitId, Body)] {
        &self.bodies
    }

    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        (self.figures.values().flat_map(Figure::actors))
            .chain(self.missiles.values().filter_map(Missile::actor))
            .chain(self.flashes.iter().map(Flash::actor))
            .chain(&self.leaving)
    }
}
