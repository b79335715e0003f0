//! The particles of one emitter.

use super::{Quad, Step, atlas_cell, due, within_cone};
use glam::{Affine3A, Mat3A, Vec2, Vec3, Vec3Swizzles};
use gravefire_formats::model::{ParticleEmitter, ParticleFlags, ParticleFrames};

/// An emitter that moves further than this in one step has jumped, and leaves nothing along the way.
const LONGEST_STRIDE: f32 = 300.0;

/// Flight is a parabola, so a particle keeps only how it began: in world space, or in its emitter's if it follows that.
#[derive(Clone, Copy)]
struct Particle {
    origin: Vec3,
    velocity: Vec3,
    gravity: f32,
    scale: f32,
    age: f32,
}

#[derive(Clone, Default)]
pub struct Stream {
    /// Oldest first.
    particles: Vec<Particle>,
    owed: f32,
    /// Where the emitter was at the last step in which it mattered.
    frame: Option<Affine3A>,
    burst_clock: Option<i32>,
}

impl Stream {
    pub fn count(&self) -> usize {
        self.particles.len()
    }

    pub fn rewind(&mut self) {
        self.burst_clock = None;
    }

    pub fn advance(&mut self, emitter: &ParticleEmitter, step: &mut Step, room: &mut usize) {
        self.particles.retain_mut(|particle| {
            particle.age += step.seconds;
            particle.age < emitter.life_span
        });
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
        let stride = self.frame.replace(frame).map_or(Vec3::ZERO, |last| (frame.translation - last.translation).into());
        let stride = if stride.length() < LONGEST_STRIDE { stride } else { Vec3::ZERO };
        let count = if active { wanted.min(*room) } else { 0 };
        *room -= count;
        for index in 0..count {
            // A steady stream is spread over the step, so that it looks the same at any frame rate.
            let back = if emitter.squirt { 0.0 } else { 1.0 - (index as f32 + 0.5) / count as f32 };
            let mut particle = Particle { age: back * step.seconds, ..launch(emitter, step) };
            if !emitter.flags.contains(ParticleFlags::MODEL_SPACE) {
                let scale = scale_of(&frame);
                particle.origin = frame.transform_point3(particle.origin) - stride * back;
                particle.velocity = frame.transform_vector3(particle.velocity);
                (particle.gravity, particle.scale) = (particle.gravity * scale, scale);
            }
            if particle.age < emitter.life_span {
                self.particles.push(particle);
            }
        }
    }

    pub fn quads(&self, emitter: &ParticleEmitter, eye: Mat3A, mut show: impl FnMut(Quad)) {
        let space = self.frame.filter(|_| emitter.flags.contains(ParticleFlags::MODEL_SPACE)).unwrap_or_default();
        let space_scale = scale_of(&space);
        for particle in &self.particles {
            let fall = Vec3::Z * particle.gravity * particle.age;
            let centre = space.transform_point3(particle.origin + (particle.velocity - fall / 2.0) * particle.age);
            let velocity = space.transform_vector3(particle.velocity - fall);
            let (segment, t) = segment(emitter, particle.age);
            let color_at = |point: usize| emitter.colors[point].extend(f32::from(emitter.alphas[point]) / 255.0);
            let color = color_at(segment).lerp(color_at(segment + 1), t);
            let size = emitter.sizes[segment] * (1.0 - t) + emitter.sizes[segment + 1] * t;
            let size = size * particle.scale * space_scale;
            let mut quad = |top: Vec3, bottom: Vec3, right: Vec3, frames: &[ParticleFrames; 2]| {
                let (from, to) = atlas_cell(cell(frames[segment], t), emitter.rows, emitter.columns);
                let uvs = [from, Vec2::new(from.x, to.y), to, Vec2::new(to.x, from.y)];
                show(Quad { corners: [top - right, bottom - right, bottom + right, top + right], uvs, color });
            };
            if emitter.head {
                let (right, up): (Vec3, Vec3) = if emitter.flags.contains(ParticleFlags::XY_QUAD) {
                    let ahead = particle.velocity.xy().normalize_or(Vec2::Y);
                    let flat = |along: Vec2| space.transform_vector3(along.extend(0.0)).normalize_or_zero();
                    (flat(-ahead.perp()), flat(ahead))
                } else {
                    (eye.y_axis.into(), eye.z_axis.into())
                };
                quad(centre + up * size, centre - up * size, right * size, &emitter.head_frames);
            }
            if emitter.tail {
                let right = velocity.cross(eye.x_axis.into()).normalize_or_zero() * size;
                quad(centre, centre - velocity * emitter.tail_length, right, &emitter.tail_frames);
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
    Particle { origin: Vec3::new(x, y, 0.0), velocity: direction * speed, gravity, scale: 1.0, age: 0.0 }
}

fn scale_of(frame: &Affine3A) -> f32 {
    frame.matrix3.x_axis.length()
}

/// Which of its two segments a particle is in, and how far through it.
fn segment(emitter: &ParticleEmitter, age: f32) -> (usize, f32) {
    let (life, middle) = (age / emitter.life_span, emitter.middle.clamp(0.0, 1.0));
    if life < middle { (0, life / middle) } else { (1, (life - middle) / (1.0 - middle).max(f32::EPSILON)) }
}

fn cell(frames: ParticleFrames, t: f32) -> u32 {
    let span = frames.first.abs_diff(frames.last);
    let gone = (((t * frames.repeat.max(1) as f32).fract() * (span as f32 + 1.0)) as u32).min(span);
    if frames.first <= frames.last { frames.first + gone } else { frames.first - gone }
}
