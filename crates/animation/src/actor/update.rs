//! Moving an actor on in time.

use super::{Actor, Debris, Playback};
use crate::Moment;
use crate::particles::{Effects, Step};
use crate::pose::split;
use glam::{Mat3A, Quat};

/// The most seconds of particles that are made up for an actor that has just come into view.
pub const LONGEST_WARM_UP: f32 = 6.0;
const WARM_UP_STEP: f32 = 0.05;

impl Actor {
    /// Moves on by `seconds`, and works out the pose that will be drawn, its overlays' places and its particles.
    /// `eye` is the camera's orientation, which takes +X toward the viewer and +Z up the screen.
    pub fn advance(&mut self, seconds: f32, eye: Quat) {
        let seconds = if seconds.is_finite() { seconds.max(0.0) } else { 0.0 };
        self.advance_clock(seconds);
        let lag = std::mem::take(&mut self.lag);
        if std::mem::take(&mut self.warm_next) || seconds > 1.0 {
            self.warm_up(eye);
        } else {
            self.step(self.moment(), lag + seconds, eye, true);
        }
        self.posed = true;
        if !self.children.is_empty() {
            self.place_children();
            self.children.iter_mut().for_each(|child| child.actor.advance(seconds, eye));
        }
    }

    /// As [`Self::advance`], for an actor too small on the screen to be followed closely: it keeps its pose and its
    /// particles for up to a tenth of a second at a time.
    pub fn advance_coarsely(&mut self, seconds: f32, eye: Quat) {
        if self.posed && !self.warm_next && (0.0..self.longest_lag - self.lag).contains(&seconds) {
            self.fall_behind(seconds);
        } else {
            self.advance(seconds, eye);
        }
    }

    fn fall_behind(&mut self, seconds: f32) {
        self.advance_clock(seconds);
        self.lag += seconds;
        self.debris.forget_passed_events();
        self.children.iter_mut().for_each(|child| child.actor.fall_behind(seconds));
    }

    /// Moves on by `seconds` at next to no cost, for an actor out of sight. It is not drawn until it is next advanced,
    /// and then has the particles that it would have had.
    pub fn skip(&mut self, seconds: f32) {
        self.advance_clock(seconds);
        if self.posed {
            (self.effects, self.debris) = (Effects::new(&self.rig), Debris::default());
        }
        (self.posed, self.warm_next) = (false, true);
        self.children.iter_mut().for_each(|child| child.actor.skip(seconds));
        self.children.retain(|child| !child.actor.is_spent());
    }

    /// Has the next [`Self::advance`] start with particles in the air, as if the actor had long been as it is now: for
    /// a still picture, or a fire that was burning before it was seen. Call it after [`Self::set_overlays`].
    pub fn prewarm(&mut self) {
        self.warm_next = true;
        for child in &mut self.children {
            if let Some(words) = child.actor.next_loop.take() {
                child.actor.play(&words, Playback::Loop, self.random.between(0.0, 10.0));
            }
            child.actor.prewarm();
        }
    }

    /// Sets the clock that global sequences follow, so that copies of a model need not flap and flicker as one.
    pub fn set_global_clock(&mut self, seconds: f64) {
        self.player.clock = seconds;
    }

    fn advance_clock(&mut self, seconds: f32) {
        if self.player.advance(&self.rig, seconds, self.speed, &mut self.random) {
            self.effects.rewind();
            self.debris.rewind();
        }
        if self.next_loop.is_some() && self.has_finished() {
            let (words, over) = (self.next_loop.take(), self.player.elapsed - self.player.length(&self.rig));
            self.play(&words.unwrap_or_default(), Playback::Loop, over);
        }
    }

    fn warm_up(&mut self, eye: Quat) {
        let model = self.rig.model();
        let lives = (model.emitters.iter().map(|emitter| emitter.life_span))
            .chain(model.ribbons.iter().map(|ribbon| ribbon.life_span))
            .chain(self.rig.thrown.iter().map(|(index, _)| model.model_emitters[*index].life_span.value))
            .chain(self.rig.spawns.iter().map(|_| LONGEST_WARM_UP));
        let mut span = lives.fold(0.0, f32::max).min(LONGEST_WARM_UP);
        if self.player.playback != Playback::Loop {
            span = span.min(self.player.elapsed);
        }
        let steps = (span / WARM_UP_STEP).ceil() as u32;
        let seconds = span / steps.max(1) as f32;
        (self.effects, self.debris) = (Effects::new(&self.rig), Debris::default());
        // Bursts from before the span are over, so the first step only notes where the clock stands.
        let from_the_start = self.player.playback != Playback::Loop && span == self.player.elapsed;
        self.step(self.player.moment(&self.rig, span), 0.0, eye, from_the_start);
        for left in (0..steps).rev() {
            self.step(self.player.moment(&self.rig, left as f32 * seconds), seconds, eye, true);
        }
    }

    fn step(&mut self, moment: Moment, seconds: f32, eye: Quat, emitting: bool) {
        let eye_in_model = || split(self.transform.matrix3).0.transpose() * Mat3A::from_quat(eye);
        self.pose.evaluate(&self.rig, moment, self.player.fading(&self.rig), self.rig.has_flags.then(eye_in_model));
        let mut step = Step {
            rig: &self.rig,
            pose: &self.pose,
            sampler: crate::Sampler::new(self.rig.model(), moment),
            transform: self.transform,
            seconds,
            emitting: emitting && !self.hidden && !self.retired,
            random: &mut self.random,
        };
        self.effects.advance(&mut step);
        self.debris.advance(&mut step, eye);
    }
}
