//! Whole models that an actor spawns: bones and stones that it throws, and blasts that its events set off.

use super::{Actor, Playback};
use crate::particles::{Step, due, within_cone};
use crate::pose::split;
use glam::{Affine3A, Quat, Vec3, Vec3A};

/// The most that one actor has out at once.
const MAX_PIECES: usize = 48;

#[derive(Clone)]
struct Piece {
    actor: Actor,
    velocity: Vec3,
    gravity: f32,
    seconds_left: f32,
}

#[derive(Clone, Default)]
pub(super) struct Debris {
    pieces: Vec<Piece>,
    owed: Vec<f32>,
    event_clocks: Vec<Option<i32>>,
}

impl Debris {
    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.pieces.iter().map(|piece| &piece.actor)
    }

    /// Lets events happen again, as a sequence has started or started over.
    pub fn rewind(&mut self) {
        self.event_clocks.clear();
    }

    pub fn forget_passed_events(&mut self) {
        self.pieces.iter_mut().for_each(|piece| piece.actor.player.forget_passed());
    }

    pub fn advance(&mut self, step: &mut Step, eye: Quat) {
        self.throw(step);
        self.spawn(step);
        self.pieces.retain_mut(|piece| {
            piece.velocity.z -= piece.gravity * step.seconds;
            piece.actor.transform.translation += Vec3A::from(piece.velocity * step.seconds);
            piece.seconds_left -= step.seconds;
            if piece.seconds_left <= 0.0 {
                piece.actor.retire(false);
            }
            piece.actor.advance(step.seconds, eye);
            !piece.actor.is_spent()
        });
    }

    fn throw(&mut self, step: &mut Step) {
        let (rig, sampler) = (step.rig, step.sampler);
        self.owed.resize(rig.thrown.len(), 0.0);
        for ((index, thrown), owed) in rig.thrown.iter().zip(&mut self.owed) {
            let emitter = &rig.model().model_emitters[*index];
            if !step.emitting || !sampler.visible(&emitter.visibility) {
                continue;
            }
            let frame = step.frame(emitter.node);
            let scale = split(frame.matrix3).1;
            let count = due(owed, sampler.value(&emitter.emission_rate), step.seconds);
            for _ in 0..count.min(MAX_PIECES - self.pieces.len()) {
                let mut actor = Actor::new(thrown.clone(), step.random.next_u64());
                let turn = Quat::from_rotation_z(step.random.between(0.0, std::f32::consts::TAU));
                actor.transform = Affine3A::from_scale_rotation_translation(scale, turn, frame.translation.into());
                let direction = within_cone(sampler.value(&emitter.latitude), step.random);
                self.pieces.push(Piece {
                    actor,
                    velocity: frame.transform_vector3(direction * sampler.value(&emitter.speed)),
                    gravity: sampler.value(&emitter.gravity) * scale.z,
                    seconds_left: sampler.value(&emitter.life_span),
                });
            }
        }
    }

    fn spawn(&mut self, step: &mut Step) {
        self.event_clocks.resize(step.rig.spawns.len(), None);
        for (spawn, clock) in step.rig.spawns.iter().zip(&mut self.event_clocks) {
            let is_due = !step.sampler.reached(&spawn.times, clock).is_empty();
            if is_due && step.emitting && self.pieces.len() < MAX_PIECES {
                let mut actor = Actor::new(spawn.rig.clone(), step.random.next_u64());
                actor.transform = Affine3A { translation: step.frame(spawn.node).translation, ..step.transform };
                actor.play_sequence(0, Playback::Once, 0.0);
                let seconds_left = actor.player.length(&spawn.rig);
                self.pieces.push(Piece { actor, velocity: Vec3::ZERO, gravity: 0.0, seconds_left });
            }
        }
    }
}
