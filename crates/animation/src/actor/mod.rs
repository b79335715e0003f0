//! One copy of a model in the world.

mod debris;
mod overlay;
mod player;
mod update;

pub use overlay::Overlay;
pub use player::Playback;

use crate::particles::Effects;
use crate::{Moment, Pose, Quad, QuadSource, Rig, Sampler, SplatEvent, Words};
use debris::Debris;
use glam::{Affine3A, Mat3A, Quat, Vec3, Vec4};
use gravefire_base::{ObjectId, Random};
use gravefire_formats::GamePath;
use overlay::AttachedActor;
use player::SequencePlayer;
use std::sync::Arc;

/// The transform of something that stands at `position` and faces `facing` radians from +X.
pub fn placement(position: Vec3, facing: f32, scale: f32) -> Affine3A {
    Affine3A::from_scale_rotation_translation(Vec3::splat(scale), Quat::from_rotation_z(facing), position)
}

/// Plays sequences, emits particles and carries overlays. Set its fields and tell it what to play; then, once a
/// frame, [`Actor::advance`] it, or [`Actor::skip`] it if it is out of sight. The same seed gives the same choices and particles.
#[derive(Clone)]
pub struct Actor {
    pub transform: Affine3A,
    pub team_color: Vec3,
    /// Multiplies the colour and opacity of its geosets.
    pub tint: Vec4,
    /// Multiplies the pace of its sequence, as when a walk is matched to the ground.
    pub speed: f32,
    /// The image for its replaceable textures other than the team's, such as a tree's leaves.
    pub replacement: Option<GamePath>,
    /// Shows no geosets and emits nothing. Particles already in the air fade as usual.
    pub hidden: bool,
    /// Its own sound and splat events are passed over.
    pub silent: bool,
    rig: Arc<Rig>,
    random: Random,
    form: String,
    player: SequencePlayer,
    next_loop: Option<String>,
    pose: Pose,
    /// The pose and the particles are those of the present moment.
    posed: bool,
    warm_next: bool,
    /// Seconds by which they trail the clock, and the most that they may while it is far away.
    lag: f32,
    longest_lag: f32,
    retired: bool,
    fades_out: bool,
    is_fire: bool,
    effects: Effects,
    children: Vec<AttachedActor>,
    debris: Debris,
}

impl Actor {
    /// An actor at the origin, looping `Stand` or, if it has none, its first sequence.
    pub fn new(rig: Arc<Rig>, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let attached = rig.attached.iter();
        let children =
            attached.map(|(point, rig)| AttachedActor::built_in(*point, Self::new(rig.clone(), random.next_u64())));
        let mut actor = Self {
            transform: Affine3A::IDENTITY,
            team_color: Vec3::new(1.0, 0.01, 0.01),
            tint: Vec4::ONE,
            speed: 1.0,
            replacement: None,
            hidden: false,
            silent: false,
            children: children.collect(),
            random,
            form: String::new(),
            player: SequencePlayer::new(),
            next_loop: None,
            pose: Pose::default(),
            posed: false,
            warm_next: false,
            lag: 0.0,
            // It differs from one to the next, so that an army is not all posed in the same frame.
            longest_lag: Random::new(seed).between(0.04, 0.1),
            retired: false,
            fades_out: false,
            is_fire: false,
            effects: Effects::new(&rig),
            debris: Debris::default(),
            rig,
        };
        if !actor.play("stand", Playback::Loop, 0.0) {
            actor.play_sequence(0, Playback::Loop, 0.0);
        }
        actor
    }

    pub fn rig(&self) -> &Arc<Rig> {
        &self.rig
    }

    /// Sets the words that every later request gets as well, such as `alternate` or `upgrade,first`. With
    /// `alternate`, overlays move to the `Alternate` points (F9).
    pub fn set_form(&mut self, words: &str) {
        if self.form != words {
            self.form = words.to_owned();
            self.find_child_points();
        }
    }

    pub fn is_alternate(&self) -> bool {
        Words::new(&self.form).contains("alternate")
    }

    /// Starts the sequence that best fits `words`, as if it had begun `elapsed` seconds ago, and blends into it.
    ///
    /// Returns false if the model has nothing in that family, and carries on as it was; but asked to decay or
    /// dissipate, such a model holds the last frame of its death (C6).
    pub fn play(&mut self, words: &str, playback: Playback, elapsed: f32) -> bool {
        let choices = self.rig.sequences_for(&format!("{words} {}", self.form));
        let Some(sequence) = self.rig.pick_sequence(&choices, &mut self.random) else {
            if Words::new(words).iter().any(|word| matches!(word, "decay" | "dissipate")) {
                self.hold_death();
            }
            return false;
        };
        self.play_sequence(sequence, playback, elapsed);
        self.player.choices = choices;
        true
    }

    /// As [`Self::play`], for one sequence by its number. A number that the model lacks changes nothing.
    pub fn play_sequence(&mut self, sequence: usize, playback: Playback, elapsed: f32) {
        let Some(name) = self.rig.model().sequences.get(sequence).map(|sequence| &sequence.name) else { return };
        self.player.start(&self.rig, sequence, playback, elapsed, self.posed);
        self.player.choices.clear();
        self.next_loop = None;
        self.effects.rewind();
        self.debris.rewind();
        self.fades_out = matches!(playback, Playback::Stretch(_)) && Words::new(name).contains("dissipate");
        // Scaffolding is a model of its own, and must keep step with the birth that it belongs to.
        for actor in self.children.iter_mut().filter_map(AttachedActor::built_in_actor) {
            if !actor.play(name, playback, elapsed) && actor.player.playback != Playback::Loop {
                actor.play("stand", Playback::Loop, 0.0);
            }
        }
    }

    /// Has the actor loop `words` once the sequence that it was just given ends.
    pub fn then_loop(&mut self, words: &str) {
        self.next_loop = Some(words.to_owned());
    }

    fn hold_death(&mut self) {
        let deaths = self.rig.sequences_for(&format!("death {}", self.form));
        if let Some(death) = self.sequence().filter(|playing| deaths.contains(playing)).or(deaths.first().copied()) {
            // Long enough ago that the dust of the fall has settled, and is not thrown up again.
            let ended = self.rig.model().sequences[death].seconds() + update::LONGEST_WARM_UP;
            if self.sequence() == Some(death) && self.posed {
                (self.player.playback, self.player.elapsed, self.next_loop) = (Playback::Once, ended, None);
            } else {
                self.play_sequence(death, Playback::Once, ended);
                self.prewarm();
            }
        }
    }

    /// Starts removing the actor: it emits no more, and goes once its last particles have faded (F12). With
    /// `play_death` its geosets stay for its `Death` sequence, if it has one.
    pub fn retire(&mut self, play_death: bool) {
        if !(self.retired || (play_death && self.play("death", Playback::Once, 0.0))) {
            (self.player.playback, self.next_loop, self.silent) = (Playback::Stretch(0.0), None, true);
        }
        self.retired = true;
        self.set_overlays(&[]);
    }

    /// Retired, with nothing left to show.
    pub fn is_spent(&self) -> bool {
        self.retired && self.has_finished() && self.particle_count() == 0
    }

    /// Whether a sequence that plays once has reached its end.
    pub fn has_finished(&self) -> bool {
        self.player.playback != Playback::Loop && self.player.elapsed >= self.player.length(&self.rig)
    }

    pub fn sequence(&self) -> Option<usize> {
        self.player.sequence
    }

    pub fn moment(&self) -> Moment {
        self.player.moment(&self.rig, 0.0)
    }

    /// Live particles and ribbon edges, its overlays' included.
    pub fn particle_count(&self) -> usize {
        self.effects.count() + self.carried().map(Self::particle_count).sum::<usize>()
    }

    /// A sphere that it stays within, as a centre and a radius.
    pub fn bounds(&self) -> (Vec3, f32) {
        let reach = self.rig.reach() + self.children.iter().map(|child| child.actor.rig.reach()).fold(0.0, f32::max);
        let Mat3A { x_axis, y_axis, z_axis } = self.transform.matrix3;
        let scales = [x_axis.length_squared(), y_axis.length_squared(), z_axis.length_squared()];
        (self.transform.translation.into(), reach * Vec3::from(scales).max_element().sqrt())
    }

    /// Where a point such as `overhead` or `weapon` is in the pose that is drawn; `None` if it is absent or hidden,
    /// or if the actor is being skipped.
    pub fn attachment_position(&self, point: &str) -> Option<Vec3> {
        self.attachment_frame(point).map(|frame| frame.translation.into())
    }

    /// The same point's axes, in world space.
    pub fn attachment_frame(&self, point: &str) -> Option<Affine3A> {
        self.first_shown(&self.rig.similar_attachments(&Words::new(point), self.is_alternate()))
    }

    /// The axes, in world space, of the first of these attachments that shows.
    fn first_shown(&self, attachments: &[usize]) -> Option<Affine3A> {
        let mut points = attachments.iter().map(|&index| &self.rig.model().attachments[index]);
        let point = points.find(|point| self.posed && self.sampler().visible(&point.visibility))?;
        Some(self.transform * self.pose.frame(&self.rig, point.node))
    }

    /// The pose to draw its geosets in, or `None` if they are not to be drawn.
    pub fn pose(&self) -> Option<&Pose> {
        (self.posed && !self.hidden && !(self.retired && self.has_finished())).then_some(&self.pose)
    }

    /// Its tint, and its opacity. Stock heroes only rise as they dissipate, and leave the fading to the engine.
    pub fn color(&self) -> Vec4 {
        let gone = if self.fades_out { (self.player.elapsed / self.player.length(&self.rig)).min(1.0) } else { 0.0 };
        self.tint.with_w(self.tint.w * (1.0 - gone))
    }

    /// Whether it is a fire on another actor.
    pub fn is_fire(&self) -> bool {
        self.is_fire
    }

    pub fn sampler(&self) -> Sampler<'_> {
        Sampler::new(self.rig.model(), self.moment())
    }

    /// Those of its own emitters and ribbons that have something to show.
    pub fn quad_sources(&self) -> impl Iterator<Item = QuadSource> {
        self.effects.sources().filter(|_| self.posed)
    }

    /// The particles or the strip of one of those, turned to a camera with the orientation `eye`.
    pub fn quads(&self, source: QuadSource, eye: Quat, show: impl FnMut(Quad)) {
        self.effects.quads(self, source, Mat3A::from_quat(eye), show);
    }

    /// The sound events that it and all that it carries have just passed: `DFOO` for one named `SNDxDFOO`.
    pub fn sounds(&self, hear: &mut impl FnMut(ObjectId, Vec3)) {
        if !self.hidden && !self.silent {
            self.player
                .passed(&self.rig, &self.rig.sounds)
                .for_each(|&code| hear(code, self.transform.translation.into()));
        }
        self.carried().for_each(|carried| carried.sounds(hear));
    }

    /// The splat events that it and all that it carries have just passed, each with its node's axes in the world.
    pub fn splats(&self, leave: &mut impl FnMut(&SplatEvent, Affine3A)) {
        for event in self.player.passed(&self.rig, &self.rig.splats).filter(|_| !self.hidden && !self.silent) {
            leave(
                event,
                if self.posed { self.transform * self.pose.frame(&self.rig, event.node) } else { self.transform },
            );
        }
        self.carried().for_each(|carried| carried.splats(leave));
    }

    /// The actors that are drawn with this one: its overlays, attached models and debris.
    pub fn carried(&self) -> impl Iterator<Item = &Actor> {
        self.children.iter().map(|child| &child.actor).chain(self.debris.actors())
    }
}
