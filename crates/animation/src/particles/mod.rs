//! Particles and ribbons, from their birth to the quads that show them.

mod emitter;
mod ribbon;

use crate::{Actor, Pose, Rig, Sampler};
use emitter::EmitterState;
use glam::{Affine3A, Mat3A, Vec2, Vec3, Vec3A, Vec4};
use gravefire_base::Random;
use ribbon::Trail;

/// The most particles and ribbon edges that one copy of a model has alive. Past it, no more are born.
pub const MAX_PARTICLES: usize = 4000;

/// Four corners in world space, going round.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Quad {
    pub corners: [Vec3A; 4],
    pub uvs: [Vec2; 4],
    pub color: Vec4,
}

/// The part of a model that says how some quads are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QuadSource {
    Emitter(usize),
    Ribbon(usize),
}

/// One step of one actor, as its emitters see it.
pub(crate) struct Step<'a> {
    pub rig: &'a Rig,
    pub pose: &'a Pose,
    pub sampler: Sampler<'a>,
    pub transform: Affine3A,
    pub seconds: f32,
    pub emitting: bool,
    pub random: &'a mut Random,
}

impl Step<'_> {
    /// A node's axes in world space, at its pivot.
    pub fn frame(&self, node: usize) -> Affine3A {
        self.transform * self.pose.frame(self.rig, node)
    }
}

/// The live particles and ribbons of one copy of a model.
#[derive(Clone)]
pub(crate) struct Effects {
    emitters: Vec<EmitterState>,
    trails: Vec<Trail>,
}

impl Effects {
    pub fn new(rig: &Rig) -> Self {
        let model = rig.model();
        Self {
            emitters: vec![EmitterState::default(); model.emitters.len()],
            trails: vec![Trail::default(); model.ribbons.len()],
        }
    }

    pub fn count(&self) -> usize {
        self.emitters.iter().map(EmitterState::count).chain(self.trails.iter().map(Trail::count)).sum()
    }

    /// Lets bursts happen again, as a sequence has started or started over.
    pub fn rewind(&mut self) {
        self.emitters.iter_mut().for_each(EmitterState::rewind);
    }

    pub fn advance(&mut self, step: &mut Step) {
        let model = step.rig.model();
        let mut room = MAX_PARTICLES.saturating_sub(self.count());
        for (trail, ribbon) in self.trails.iter_mut().zip(&model.ribbons) {
            trail.advance(ribbon, step, &mut room);
        }
        for (state, emitter) in self.emitters.iter_mut().zip(&model.emitters) {
            state.advance(emitter, step, &mut room);
        }
    }

    pub fn sources(&self) -> impl Iterator<Item = QuadSource> {
        let emitters = self.emitters.iter().enumerate().filter(|(_, state)| state.count() > 0);
        let trails = self.trails.iter().enumerate().filter(|(_, trail)| trail.count() > 0);
        emitters.map(|(index, _)| QuadSource::Emitter(index)).chain(trails.map(|(index, _)| QuadSource::Ribbon(index)))
    }

    #[inline]
    pub fn quads(&self, actor: &Actor, source: QuadSource, eye: Mat3A, show: impl FnMut(Quad)) {
        let model = actor.rig().model();
        match source {
            QuadSource::Emitter(index) => self.emitters[index].quads(&model.emitters[index], eye, show),
            QuadSource::Ribbon(index) => self.trails[index].quads(&model.ribbons[index], &actor.sampler(), show),
        }
    }
}

/// An image that is divided into equal cells.
struct Atlas {
    columns: u32,
    last: u32,
    cell_size: Vec2,
}

impl Atlas {
    #[inline]
    fn new(rows: u32, columns: u32) -> Self {
        let (rows, columns) = (rows.max(1), columns.max(1));
        Self {
            columns,
            last: rows.saturating_mul(columns) - 1,
            cell_size: Vec2::new(columns as f32, rows as f32).recip(),
        }
    }

    /// The top left and bottom right of one cell.
    #[inline]
    fn cell(&self, cell: u32) -> (Vec2, Vec2) {
        let cell = cell.min(self.last);
        let corner = Vec2::new((cell % self.columns) as f32, (cell / self.columns) as f32) * self.cell_size;
        (corner, corner + self.cell_size)
    }
}

/// How many things a steady rate gives in one step. `owed` carries the fraction over.
pub(crate) fn due(owed: &mut f32, rate: f32, seconds: f32) -> usize {
    *owed += rate.max(0.0) * seconds;
    let whole = *owed as usize;
    *owed -= whole as f32;
    whole
}

/// A direction that leans from +Z by up to `latitude` radians, any way round.
pub(crate) fn within_cone(latitude: f32, random: &mut Random) -> Vec3 {
    let (lean, around) = (random.between(0.0, latitude), random.between(0.0, std::f32::consts::TAU));
    (Vec2::from_angle(around) * lean.sin()).extend(lean.cos())
}
