//! The model on show, and what is being done to it.

use super::Studio;
use anyhow::{Result, anyhow};
use glam::Vec3;
use gravefire_animation::{Actor, Overlay, Playback, Rig, Words};
use gravefire_base::did_you_mean;
use gravefire_data::fire::{self, FireFamily, FireOverlays, health_byte};
use gravefire_scenario::check::Role;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const SEED: u64 = 1;

/// What the model is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Sequence(usize),
    /// Death and then each phase of decay, at the game's timing.
    Killed,
    /// The model has no sequences.
    Still,
}

/// Death, or one phase of decay.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stage {
    pub name: &'static str,
    pub words: &'static str,
    pub start: f32,
    pub seconds: f32,
}

/// After changing a public field, call [`Exhibit::restage`].
#[derive(Clone)]
pub struct Exhibit {
    pub pose: Pose,
    /// Seconds into the pose.
    pub time: f32,
    /// From 0 to 100.
    pub life: f32,
    pub race: FireFamily,
    pub under_construction: bool,
    pub team_color: Vec3,
    pub(super) path: PathBuf,
    pub(super) role: Role,
    pub(super) stages: Vec<Stage>,
    pub(super) actor: Actor,
}

impl Exhibit {
    /// The model standing at full life. `role` decides how it decays, and is guessed if not given.
    pub fn open(studio: &Studio, path: &Path, role: Option<Role>) -> Result<Self> {
        let rig = studio.open(path)?;
        let actor = Actor::new(rig.clone(), SEED);
        let mut exhibit = Self {
            pose: Pose::Still,
            time: 0.0,
            life: 100.0,
            race: FireFamily::Human,
            under_construction: false,
            team_color: actor.team_color,
            path: path.to_owned(),
            role: Role::Unit,
            stages: Vec::new(),
            actor,
        };
        exhibit.set_role(studio, role.unwrap_or_else(|| Role::of(&rig)))?;
        exhibit.set_construction(false);
        Ok(exhibit)
    }

    pub(super) fn rig(&self) -> &Arc<Rig> {
        self.actor.rig()
    }

    pub(super) fn set_role(&mut self, studio: &Studio, role: Role) -> Result<()> {
        // A game takes this from the unit's type, which a bare model does not have.
        let death =
            self.rig().usual_sequence("death").map_or(0.0, |index| self.rig().model().sequences[index].seconds());
        let mut stages = vec![Stage { name: "death", words: "Death", start: 0.0, seconds: death }];
        for phase in role.decay_phases() {
            let start = stages.iter().map(|stage| stage.seconds).sum();
            stages.push(Stage { name: phase.name, words: phase.words, start, seconds: studio.seconds_of(phase)? });
        }
        (self.role, self.stages) = (role, stages);
        Ok(())
    }

    /// Shows it half built, or finished and standing.
    pub fn set_construction(&mut self, under_construction: bool) {
        let rig = self.rig();
        let wanted = rig.usual_sequence(if under_construction { "birth" } else { "stand" });
        let first = (!rig.model().sequences.is_empty()).then_some(0);
        self.pose = wanted.or(rig.usual_sequence("stand")).or(first).map_or(Pose::Still, Pose::Sequence);
        // A spell effect often has nothing to show at its first frame.
        let is_effect = self.rig().standing_body().is_none();
        self.time = self.length()
            * if under_construction {
                0.5
            } else if is_effect {
                0.3
            } else {
                0.0
            };
        self.under_construction = under_construction;
    }

    /// The sequence with this name or number, or else the one that the game would choose for these words.
    pub fn find_sequence(&self, name: &str) -> Result<usize> {
        let names = || self.rig().model().sequences.iter().map(|sequence| sequence.name.trim());
        let numbered = || name.parse().ok().filter(|&number: &usize| number < names().len());
        let found = names().position(|own| own.eq_ignore_ascii_case(name.trim())).or_else(numbered);
        found.or_else(|| self.rig().usual_sequence(name)).ok_or_else(|| {
            anyhow!("{}: it has no sequence `{name}`{}", self.path.display(), did_you_mean(name, names()))
        })
    }

    pub fn sequence_name(&self, sequence: usize) -> &str {
        self.rig().model().sequences[sequence].name.trim()
    }

    /// Seconds from the start of the pose to its end.
    pub(super) fn length(&self) -> f32 {
        match self.pose {
            Pose::Sequence(index) => self.rig().model().sequences[index].seconds(),
            Pose::Killed => self.stages.iter().map(|stage| stage.seconds).sum(),
            Pose::Still => 0.0,
        }
    }

    pub(super) fn stage(&self) -> Option<usize> {
        self.stages.iter().rposition(|stage| stage.start <= self.time).filter(|_| self.pose == Pose::Killed)
    }

    /// The fire that its state calls for (F3 to F5).
    pub(super) fn fire<'a>(&self, studio: &'a Studio) -> Option<&'a fire::Overlay> {
        let burns = !self.under_construction && self.pose != Pose::Killed;
        studio.fires.get(FireOverlays::effect(self.race, health_byte(self.life, 100.0))).filter(|_| burns)
    }

    /// Jumps to the present settings, with the particles that it would have by then.
    pub fn restage(&mut self, studio: &Studio) {
        self.actor = Actor::new(self.rig().clone(), SEED);
        self.actor.set_global_clock(self.time.into());
        self.start_pose();
        self.update_fires(studio);
        self.actor.prewarm();
    }

    /// Lights and puts out fires as a game would, with no jump.
    pub(super) fn update_fires(&mut self, studio: &Studio) {
        let models = self.fire(studio).into_iter().flat_map(|fire| &fire.models);
        let fires =
            models.filter_map(|(slot, path)| Some(Overlay::fire(slot.word(), studio.library.model(path.as_str())?)));
        self.actor.set_overlays(&fires.collect::<Vec<_>>());
        self.actor.team_color = self.team_color;
    }

    /// Blends into the pose at the present time.
    pub(super) fn start_pose(&mut self) {
        if let Pose::Sequence(index) = self.pose {
            let sequence = &self.rig().model().sequences[index];
            let playback = if sequence.non_looping { Playback::Once } else { Playback::Loop };
            let form = if Words::new(&sequence.name).contains("alternate") { "alternate" } else { "" };
            self.actor.set_form(form);
            self.actor.play_sequence(index, playback, self.time);
        } else if let Some(stage) = self.stage().map(|index| self.stages[index]) {
            self.actor.play(stage.words, Playback::Stretch(stage.seconds), self.time - stage.start);
        }
    }

    /// Moves the clock on, before the actor is advanced by the same time. Sequences repeat; decay stops at its end.
    pub(super) fn pass(&mut self, seconds: f32) {
        let (stage, length) = (self.stage(), self.length());
        let later = self.time + seconds;
        let over = later > length && self.pose != Pose::Killed;
        self.time = if over { later.rem_euclid(length.max(0.001)) } else { later.min(length) };
        if self.stage() != stage || over && self.is_non_looping() {
            // The actor is about to be advanced, so it starts that much earlier.
            let now = self.time;
            self.time = (now - seconds).max(self.stage().map_or(0.0, |index| self.stages[index].start));
            self.start_pose();
            self.time = now;
        }
    }

    fn is_non_looping(&self) -> bool {
        matches!(self.pose, Pose::Sequence(index) if self.rig().model().sequences[index].non_looping)
    }

    /// Two short lines on what is being shown.
    pub(super) fn caption(&self, studio: &Studio) -> [String; 2] {
        if let Some(stage) = self.stage().map(|index| self.stages[index]) {
            let into = (self.time - stage.start).min(stage.seconds);
            let plays = match self.actor.sequence().filter(|_| self.rig().usual_sequence(stage.words).is_some()) {
                Some(sequence) => format!("plays \"{}\"", self.sequence_name(sequence)),
                None if stage.words == "Death" => "the model has no Death".to_owned(),
                None => format!("no {}: the last frame of Death holds", stage.words),
            };
            let (initial, rest) = stage.name.split_at(1);
            return [format!("{}{rest}, {into:.1} of {:.1} s", initial.to_uppercase(), stage.seconds), plays];
        }
        let Some(fire) = self.fire(studio) else {
            let state = if self.under_construction {
                "Under construction".to_owned()
            } else {
                format!("{:.0}% life", self.life)
            };
            return [state, "no fire".to_owned()];
        };
        let sampler = self.actor.sampler();
        let mut groups = [("burns at", Vec::new()), ("hidden:", Vec::new()), ("missing:", Vec::new())];
        for (slot, _) in &fire.models {
            let points = self.rig().fire_points(slot.word(), self.actor.is_alternate());
            let shows = |&index: &usize| sampler.visible(&self.rig().model().attachments[index].visibility);
            groups[if points.is_empty() { 2 } else { usize::from(!points.iter().any(shows)) }].1.push(slot.word());
        }
        let parts = groups.iter().filter(|(_, slots)| !slots.is_empty());
        let parts: Vec<String> = parts.map(|(what, slots)| format!("{what} {}", slots.join(", "))).collect();
        [format!("{:.0}% life, {} fire", self.life, fire.tier.word()), parts.join("; ")]
    }
}
