//! Particle emitters.

use glam::Vec3;
use gravefire_formats::model::{ParticleEmitter, ParticleFilter, ParticleFlags, ParticleFrames};

use super::sprites::CELLS;
use super::{Joint, Number, Sprite, point, rgb};

/// Throws sprites upward from a joint. Colours, sizes and opacities are for the start, middle and end of a life.
#[derive(Clone)]
pub struct Emitter {
    pub(super) emitter: ParticleEmitter,
    pub(super) joint: Joint,
    pub(super) offset: Vec3,
    /// Clips, with the fractions of each between which it runs. With none it always runs.
    pub(super) active_times: Vec<(&'static str, f32, f32)>,
}

impl Emitter {
    /// Adds light to what is behind it, and is drawn over smoke.
    pub fn additive(sprite: Sprite, colours: [u32; 3]) -> Self {
        let mut emitter = Self::blended(sprite, colours);
        (emitter.emitter.filter, emitter.emitter.priority_plane) = (ParticleFilter::Additive, 2);
        emitter
    }

    /// Hides what is behind it.
    pub fn blended(sprite: Sprite, colours: [u32; 3]) -> Self {
        let (first, last) = sprite.cells();
        let middle = (first + last) / 2;
        let frames = |first, last| ParticleFrames { first, last, repeat: 1 };
        let emitter = ParticleEmitter {
            colors: colours.map(rgb),
            alphas: [255, 255, 0],
            variation: 0.3.into(),
            rows: CELLS,
            columns: CELLS,
            head_frames: [frames(first, middle), frames(middle, last)],
            ..ParticleEmitter::default()
        };
        Self { emitter, joint: Joint::Origin, offset: Vec3::ZERO, active_times: Vec::new() }
    }

    pub fn coloured(mut self, colour: u32) -> Self {
        self.emitter.colors = [rgb(colour); 3];
        self
    }

    pub fn on(self, joint: Joint, offset: [impl Number; 3]) -> Self {
        Self { joint, offset: point(offset), ..self }
    }

    pub fn during(mut self, clip: &'static str, from: f32, to: f32) -> Self {
        self.active_times.push((clip, from, to));
        self
    }

    /// So many a second, each lasting so many seconds.
    pub fn rate(mut self, rate: impl Number, life: f32) -> Self {
        (self.emitter.emission_rate, self.emitter.life_span) = (rate.real().into(), life);
        self
    }

    /// `spread` is the most that a particle leans from straight up, in degrees.
    pub fn thrown(mut self, speed: impl Number, spread: impl Number, gravity: impl Number) -> Self {
        self.emitter.speed = speed.real().into();
        self.emitter.latitude = spread.real().into();
        self.emitter.gravity = gravity.real().into();
        self
    }

    /// Starts anywhere in a square this wide.
    pub fn across(mut self, side: impl Number) -> Self {
        (self.emitter.width, self.emitter.length) = (side.real().into(), side.real().into());
        self
    }

    pub fn radii(mut self, radii: [impl Number; 3]) -> Self {
        self.emitter.sizes = point(radii).to_array();
        self
    }

    /// Out of 255, with the middle one reached at the fraction `middle` of life.
    pub fn opacities(mut self, opacities: [u8; 3], middle: f32) -> Self {
        (self.emitter.alphas, self.emitter.middle) = (opacities, middle);
        self
    }

    /// Lies level instead of facing the camera.
    pub fn level(mut self) -> Self {
        self.emitter.flags |= ParticleFlags::XY_QUAD;
        self
    }

    /// Blended things on a higher plane are drawn later.
    pub fn plane(mut self, plane: i32) -> Self {
        self.emitter.priority_plane = plane;
        self
    }
}
