//! The model in the viewer, with its life, animation and time.

use super::ViewerAssets;
use anyhow::{Result, anyhow};
use glam::Vec3;
use gravefire_animation::{Actor, FIRE_SLOTS, Overlay, Playback, Rig, Words};
use gravefire_base::did_you_mean;
use gravefire_data::fire::{self, FireFamily, FireOverlays, health_byte};
use gravefire_scenario::check::Role;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const SEED: u64 = 1;

/// What the model is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Sequence(usize),
    /// Death and then each phase of decay, at the game's timing.
    Killed,
    /// The model has no sequences.
    Still,
}

/// Death, or one phase of decay.
#[derive(Debug, Clone, Copy)]
pub(super) struct DeathPhase {
    pub name: &'static str,
    pub words: &'static str,
    pub start: f32,
    pub seconds: f32,
}

/// After changing a public field, call [`ShownModel::rebuild_actor`].
#[derive(Clone)]
pub struct ShownModel {
    pub activity: Activity,
    /// Seconds into the activity.
    pub time: f32,
    /// From 0 to 100.
    pub life: f32,
    pub race: FireFamily,
    pub under_construction: bool,
    /// Whether it is in its alternate form (F9).
    pub alternate: bool,
    pub team_color: Vec3,
    pub(super) path: PathBuf,
    pub(super) role: Role,
    pub(super) phases: Vec<DeathPhase>,
    pub(super) actor: Actor,
}

impl ShownModel {
    /// The model standing at full life. `role` decides how it decays, and is guessed if not given.
    pub fn open(assets: &ViewerAssets, path: &Path, role: Option<Role>) -> Result<Self> {
        let rig = assets.open(path)?;
        let actor = Actor::new(rig.clone(), SEED);
        let mut shown = Self {
            activity: Activity::Still,
            time: 0.0,
            life: 100.0,
            race: FireFamily::Human,
            under_construction: false,
            alternate: false,
            team_color: actor.team_color,
            path: path.to_owned(),
            role: Role::Unit,
            phases: Vec::new(),
            actor,
        };
        shown.set_role(assets, role.unwrap_or_else(|| Role::of(&rig)))?;
        shown.set_construction(false);
        Ok(shown)
    }

    pub(super) fn rig(&self) -> &Arc<Rig> {
        self.actor.rig()
    }

    pub(super) fn set_role(&mut self, assets: &ViewerAssets, role: Role) -> Result<()> {
        let mut phases = vec![DeathPhase { name: "death", words: "Death", start: 0.0, seconds: 0.0 }];
        for phase in role.decay_phases() {
            phases.push(DeathPhase {
                name: phase.name,
                words: phase.words,
                start: 0.0,
                seconds: assets.seconds_of(phase)?,
            });
        }
        (self.role, self.phases) = (role, phases);
        self.time_phases();
        Ok(())
    }

    /// A game takes the length of death from the unit's type. A bare model has only the sequence of its present form.
    fn time_phases(&mut self) {
        let death = self.sequence_in_form("death");
        self.phases[0].seconds = death.map_or(0.0, |index| self.rig().model().sequences[index].seconds());
        for next in 1..self.phases.len() {
            self.phases[next].start = self.phases[next - 1].start + self.phases[next - 1].seconds;
        }
    }

    fn form(&self) -> &'static str {
        if self.alternate { "alternate" } else { "" }
    }

    /// The sequence that the game would choose for these words, in the present form.
    pub(super) fn sequence_in_form(&self, words: &str) -> Option<usize> {
        self.rig().usual_sequence(&format!("{words} {}", self.form()))
    }

    fn is_of_alternate_form(&self, sequence: usize) -> bool {
        Words::new(self.sequence_name(sequence)).contains("alternate")
    }

    pub fn has_alternate_form(&self) -> bool {
        self.rig().usual_sequence("stand alternate").is_some_and(|sequence| self.is_of_alternate_form(sequence))
    }

    /// Goes to the start of an activity. A sequence brings its own form, which then lasts through death.
    pub fn begin(&mut self, activity: Activity) {
        if let Activity::Sequence(sequence) = activity {
            // Two forms may share a sequence that only the plain one has.
            let is_shared = self.sequence_in_form(self.sequence_name(sequence)) == Some(sequence);
            self.alternate = self.is_of_alternate_form(sequence) || self.alternate && is_shared;
        }
        (self.activity, self.time) = (activity, 0.0);
        self.time_phases();
    }

    /// Shows it half built, or finished and standing.
    pub fn set_construction(&mut self, under_construction: bool) {
        let rig = self.rig();
        let wanted = self.sequence_in_form(if under_construction { "birth" } else { "stand" });
        let first = (!rig.model().sequences.is_empty()).then_some(0);
        self.activity = wanted.or(self.sequence_in_form("stand")).or(first).map_or(Activity::Still, Activity::Sequence);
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
        self.time_phases();
    }

    /// The sequence with this name or number, or else the one that the game would choose for these words.
    pub fn find_sequence(&self, name: &str) -> Result<usize> {
        let names = || self.rig().model().sequences.iter().map(|sequence| sequence.name.trim());
        let numbered = || name.parse().ok().filter(|&number: &usize| number < names().len());
        let named = names().position(|own| own.eq_ignore_ascii_case(name.trim())).filter(|_| !self.alternate);
        named.or_else(numbered).or_else(|| self.sequence_in_form(name)).ok_or_else(|| {
            anyhow!("{}: it has no sequence `{name}`{}", self.path.display(), did_you_mean(name, names()))
        })
    }

    pub fn sequence_name(&self, sequence: usize) -> &str {
        self.rig().model().sequences[sequence].name.trim()
    }

    /// Seconds from the start of the activity to its end.
    pub(super) fn length(&self) -> f32 {
        match self.activity {
            Activity::Sequence(index) => self.rig().model().sequences[index].seconds(),
            Activity::Killed => self.phases.iter().map(|phase| phase.seconds).sum(),
            Activity::Still => 0.0,
        }
    }

    pub(super) fn phase(&self) -> Option<usize> {
        self.phases.iter().rposition(|phase| phase.start <= self.time).filter(|_| self.activity == Activity::Killed)
    }

    /// A unit burns only if its type lists a fire (F14), and then needs points for it.
    pub(super) fn can_burn(&self) -> bool {
        let has_points = || FIRE_SLOTS.iter().any(|slot| self.rig().fire_slot(slot, self.alternate).is_some());
        self.role == Role::Building || self.role != Role::Effect && has_points()
    }

    /// The fire that its state calls for (F3 to F5).
    pub(super) fn fire<'a>(&self, assets: &'a ViewerAssets) -> Option<&'a fire::Overlay> {
        let burns = !self.under_construction && self.activity != Activity::Killed;
        assets.fires.get(FireOverlays::effect(self.race, health_byte(self.life, 100.0))).filter(|_| burns)
    }

    /// Jumps to the present settings, with the particles that it would have by then.
    pub fn rebuild_actor(&mut self, assets: &ViewerAssets) {
        self.actor = Actor::new(self.rig().clone(), SEED);
        self.actor.set_global_clock(self.time.into());
        self.start_activity();
        self.update_fires(assets);
        self.actor.prewarm();
    }

    /// Lights and puts out fires as a game would, with no jump.
    pub(super) fn update_fires(&mut self, assets: &ViewerAssets) {
        let models = self.fire(assets).into_iter().flat_map(|fire| &fire.models);
        let fires =
            models.filter_map(|(slot, path)| Some(Overlay::fire(slot.word(), assets.library.model(path.as_str())?)));
        self.actor.set_overlays(&fires.collect::<Vec<_>>());
        self.actor.team_color = self.team_color;
    }

    /// Blends into the activity at the present time.
    pub(super) fn start_activity(&mut self) {
        self.actor.set_form(self.form());
        if let Activity::Sequence(index) = self.activity {
            let sequence = &self.rig().model().sequences[index];
            let playback = if sequence.non_looping { Playback::Once } else { Playback::Loop };
            self.actor.play_sequence(index, playback, self.time);
        } else if let Some(phase) = self.phase().map(|index| self.phases[index]) {
            self.actor.play(phase.words, Playback::Stretch(phase.seconds), self.time - phase.start);
        }
    }

    /// Moves the clock on, before the actor is advanced by the same time. Sequences repeat; decay stops at its end.
    pub(super) fn advance_clock(&mut self, seconds: f32) {
        let (phase, length) = (self.phase(), self.length());
        let later = self.time + seconds;
        let over = later > length && self.activity != Activity::Killed;
        self.time = if over { later.rem_euclid(length.max(0.001)) } else { later.min(length) };
        if self.phase() != phase || over && self.is_non_looping() {
            // The actor is about to be advanced, so it starts that much earlier.
            let now = self.time;
            self.time = (now - seconds).max(self.phase().map_or(0.0, |index| self.phases[index].start));
            self.start_activity();
            self.time = now;
        }
    }

    fn is_non_looping(&self) -> bool {
        matches!(self.activity, Activity::Sequence(index) if self.rig().model().sequences[index].non_looping)
    }

    /// Two short lines on what is being shown.
    pub(super) fn caption(&self, assets: &ViewerAssets) -> [String; 2] {
        if let Some(phase) = self.phase().map(|index| self.phases[index]) {
            let into = (self.time - phase.start).min(phase.seconds);
            let plays = match self.actor.sequence().filter(|_| self.rig().usual_sequence(phase.words).is_some()) {
                Some(sequence) => format!("plays \"{}\"", self.sequence_name(sequence)),
                None if phase.words == "Death" => "the model has no Death".to_owned(),
                None => format!("no {}: the last frame of Death holds", phase.words),
            };
            let (initial, rest) = phase.name.split_at(1);
            return [format!("{}{rest}, {into:.1} of {:.1} s", initial.to_uppercase(), phase.seconds), plays];
        }
        let Some(fire) = self.fire(assets) else {
            if let (Activity::Sequence(index), false) = (self.activity, self.can_burn() || self.under_construction) {
                return [self.sequence_name(index).to_owned(), format!("{:.1} of {:.1} s", self.time, self.length())];
            }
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
