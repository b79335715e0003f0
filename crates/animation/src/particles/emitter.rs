//! The particles of one emitter.

use super::{Atlas, Quad, Step, due, within_cone};
use glam::{Affine3A, Mat3A, Vec2, Vec3, Vec3A, Vec3Swizzles, Vec4};
use gravefire_formats::model::{ParticleEmitter, ParticleFlags, ParticleFrames};

/// An emitter that moves further than this in one step has jumped, and leaves nothing along the way.
const LONGEST_STRIDE: f32 = 300.0;

/// Flight is a parabola, so a particle keeps only how it began: in world space, or in its emitter's if it follows that.
#[derive(Clone, Copy)]
struct Particle {
    origin: Vec3A,
    velocity: Vec3A,
    gravity: f32,
    scale: f32,
    age: f32,
}

#[derive(Clone, Default)]
pub struct EmitterState {
    /// Oldest first.
    particles: Vec<Particle>,
    owed: f32,
    /// Where the emitter was at the last step in which it mattered.
    frame: Option<Affine3A>,
    burst_clock: Option<i32>,
}

impl EmitterState {
    #[inline]
    pub fn count(&self) -> usize {
        self.particles.len()
    }

    pub fn rewind(&mut self) {
        self.burst_clock = None;
    }

    pub fn advance(&mut self, emitter: &ParticleEmitter, step: &mut Step, room: &mut usize) {
        self.particles.iter_mut().for_each(|particle| particle.age += step.seconds);
        self.particles.drain(..self.particles.iter().take_while(|particle| particle.age >= emitter.life_span).count());
        let sampler = step.sampler;
        let active = step.emitting && sampler.visible(&emitter.visibility);
        let wanted = if emitter.squirt {
            let bursts = sampler.reached(&emitter.emission_rate.track, &mut self.burst_clock);
            bursts.iter().map(|key| key.value.max(0.0)).sum::<f32>() as usize
        } else if active {
            due(&mut self.owed, sampler.value(&emitter.emission_rate), step.seconds)
        } else {
            0
        };
        if !active && self.particles.is_empty() {
            self.frame = None;
            return;
        }
        let frame = step.frame(emitter.node);
        let stride = self.frame.replace(frame).map_or(Vec3A::ZERO, |last| frame.translation - last.translation);
        let stride = if stride.length() < LONGEST_STRIDE { stride } else { Vec3A::ZERO };
        let count = if active { wanted.min(*room) } else { 0 };
        *room -= count;
        for index in 0..count {
            // A steady stream is spread over the step, so that it looks the same at any frame rate.
            let back = if emitter.squirt { 0.0 } else { 1.0 - (index as f32 + 0.5) / count as f32 };
            let mut particle = Particle { age: back * step.seconds, ..launch(emitter, step) };
            if !emitter.flags.contains(ParticleFlags::MODEL_SPACE) {
                let scale = scale_of(&frame);
                particle.origin = frame.transform_point3a(particle.origin) - stride * back;
                particle.velocity = frame.transform_vector3a(particle.velocity);
                (particle.gravity, particle.scale) = (particle.gravity * scale, scale);
            }
            if particle.age < emitter.life_span {
                self.particles.push(particle);
            }
        }
    }

    pub fn quads(&self, emitter: &ParticleEmitter, eye: Mat3A, mut show: impl FnMut(Quad)) {
        let space = self.frame.filter(|_| emitter.flags.contains(ParticleFlags::MODEL_SPACE));
        let to_world = |vector: Vec3A| space.as_ref().map_or(vector, |space| space.matrix3 * vector);
        let (space_origin, space_scale) = space.map_or((Vec3A::ZERO, 1.0), |it| (it.translation, scale_of(&it)));
        let colors: [Vec4; 3] = [0, 1, 2].map(|at| emitter.colors[at].extend(f32::from(emitter.alphas[at]) / 255.0));
        let atlas = Atlas::new(emitter.rows, emitter.columns);
        let middle = emitter.middle.clamp(0.0, 1.0) * emitter.life_span;
        let paces = [middle, emitter.life_span - middle].map(|seconds| seconds.max(f32::EPSILON).recip());
        let parts = [(emitter.head, &emitter.head_frames), (emitter.tail, &emitter.tail_frames)];
        for (part, (_, frames)) in parts.into_iter().enumerate().filter(|(_, (shown, _))| *shown) {
            for particle in &self.particles {
                let fall = Vec3A::Z * (particle.gravity * particle.age);
                let centre = space_origin + to_world(particle.origin + (particle.velocity - fall * 0.5) * particle.age);
                let segment = usize::from(particle.age >= middle);
                let t = (particle.age - [0.0, middle][segment]) * paces[segment];
                let color = colors[segment].lerp(colors[segment + 1], t);
                let size = emitter.sizes[segment] * (1.0 - t) + emitter.sizes[segment + 1] * t;
                let size = size * particle.scale * space_scale;
                let (top, bottom, right) = if part == 1 {
                    let velocity = to_world(particle.velocity - fall);
                    (centre, centre - velocity * emitter.tail_length, velocity.cross(eye.x_axis).normalize_or_zero())
                } else if emitter.flags.contains(ParticleFlags::XY_QUAD) {
                    let ahead = particle.velocity.xy().normalize_or(Vec2::Y);
                    let flat = |along: Vec2| to_world(along.extend(0.0).into()).normalize_or_zero();
                    (centre + flat(ahead) * size, centre - flat(ahead) * size, flat(-ahead.perp()))
                } else {
                    (centre + eye.z_axis * size, centre - eye.z_axis * size, eye.y_axis)
                };
                let right = right * size;
                let (from, to) = atlas.cell(cell(frames[segment], t));
                let uvs = [from, Vec2::new(from.x, to.y), to, Vec2::new(to.x, from.y)];
                show(Quad { corners: [top - right, bottom - right, bottom + right, top + right], uvs, color });
            }
        }
    }
}

/// A new particle, in its emitter's space.
fn launch(emitter: &ParticleEmitter, step: &mut Step) -> Particle {
    let (sampler, random) = (step.sampler, &mut *step.random);
    let mut direction = within_cone(sampler.value(&emitter.latitude).to_radians(), random);
    if emitter.flags.contains(ParticleFlags::LINE) {
        direction = Vec3::new(0.0, direction.xy().length().copysign(direction.y), direction.z);
    }
    let mut either_way = |most: f32| random.between(-most, most);
    let [x, y] = [&emitter.length, &emitter.width].map(|side| either_way(sampler.value(side) / 2.0));
    let speed = sampler.value(&emitter.speed) * (1.0 + either_way(sampler.value(&emitter.variation)));
    let gravity = sampler.value(&emitter.gravity);
    Particle { origin: Vec3A::new(x, y, 0.0), velocity: (direction * speed).into(), gravity, scale: 1.0, age: 0.0 }
}

fn scale_of(frame: &Affine3A) -> f32 {
    frame.matrix3.x_axis.length()
}

#[inline]
fn cell(frames: ParticleFrames, t: f32) -> u32 {
    let (span, rounds) = (frames.first.abs_diff(frames.last), t * frames.repeat.max(1) as f32);
    let gone = (((rounds - rounds as u32 as f32) * (span as f32 + 1.0)) as u32).min(span);
    if frames.first <= frames.last { frames.first + gone } else { frames.first - gone }
}
