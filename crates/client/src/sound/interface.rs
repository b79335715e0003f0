//! What is said straight to the player: units' answers, alerts and refusals.

use super::{Soundscape, table_word};
use crate::controls::Feedback;
use crate::world::{Side, World};
use gravefire_base::ObjectId;
use gravefire_data::ObjectKind;
use gravefire_protocol::{Alert, Fate, Refusal, Stage, UnitFlags};

const CLICK: &str = "InterfaceClick";

impl Soundscape {
    /// Input is answered at once, and not when the server has had it.
    pub(super) fn play_feedback(&mut self, world: &World, feedback: &[Feedback], seconds: f32) {
        self.speaker = self.speaker.map(|(kind, left)| (kind, left - seconds)).filter(|(_, left)| *left > 0.0);
        // An order to a mixed group may go out in parts, and the last says how it was meant.
        for feedback in feedback.iter().rev() {
            match *feedback {
                Feedback::Selected(id) if let Some(unit) = world.unit(id) => {
                    let answers = unit.stage == Stage::Alive && world.side(unit) != Side::Enemy;
                    self.speak(world, unit.kind, if answers { &["What"] } else { &[] });
                }
                Feedback::Ordered { unit, hostile } if let Some(unit) = world.unit(unit) => match hostile {
                    false if unit.flags.contains(UnitFlags::BUILDING) => self.play_interface("RallyPointPlace"),
                    false => self.speak(world, unit.kind, &["Yes"]),
                    true => self.speak(world, unit.kind, &["YesAttack", "Yes"]),
                },
                Feedback::Pressed | Feedback::Selected(_) | Feedback::Ordered { .. } => self.play_interface(CLICK),
                Feedback::Pinged => self.play_interface("MapPing"),
                Feedback::Placed => self.play_interface("PlaceBuildingDefault"),
                Feedback::Refused(ref why) => {
                    // The game's spoken refusals have the keys of their texts: `Nogold` has `NoGoldSound`.
                    let key = Refusal::ALL.iter().map(|it| it.key()).find(|key| world.rules.refusal_text(key) == *why);
                    self.play_race_sound(world, &format!("{}Sound", key.unwrap_or_default()));
                }
                Feedback::Alert(alert, subject) => self.alert(world, alert, subject),
            }
        }
        let fate = world.view().side(world.player).map(|side| side.fate);
        if std::mem::replace(&mut self.fate, fate) == Some(Fate::Playing)
            && fate != Some(Fate::Playing)
            && !world.is_scripted()
        {
            self.play_interface(if fate == Some(Fate::Won) { "QuestCompleted" } else { "QuestFailed" });
        }
    }

    fn play_interface(&mut self, label: &str) {
        self.mixer.play(label, None);
    }

    /// A unit does not talk over itself, however fast the player clicks. One with nothing to say gets a click.
    fn speak(&mut self, world: &World, kind: ObjectId, lines: &[&str]) {
        match self.voice_label(world, kind, lines) {
            None => self.play_interface(CLICK),
            Some(_) if self.speaker.is_some_and(|(speaker, _)| speaker == kind) => {}
            Some(label) => self.speaker = self.mixer.speak(&label).map(|seconds| (kind, seconds)),
        }
    }

    /// The label of the first of these lines that a type of unit has.
    fn voice_label(&self, world: &World, kind: ObjectId, lines: &[&str]) -> Option<String> {
        let voice = table_word(world, ObjectKind::Unit, kind, "unitSound")?;
        lines.iter().map(|voice_label| format!("{voice}{voice_label}")).find(|label| self.catalogue.has(label))
    }

    fn alert(&mut self, world: &World, alert: Alert, subject: ObjectId) {
        let key = match alert {
            Alert::Trained | Alert::Revived => return self.speak(world, subject, &["Ready", "What"]),
            Alert::UnitAttacked | Alert::AllyAttacked => "UnderAttackSound",
            Alert::TownAttacked | Alert::NeedsHall => "TownAttackSound",
            Alert::Built => "JobDoneSound",
            Alert::Researched => "ResearchComplete",
            Alert::Upgraded => "UpgradeComplete",
            Alert::HeroFell => "HeroDiesSound",
            Alert::MineLow => "GoldMineLowSound",
            Alert::MineCollapsed => "GoldMineCollapseSound",
            Alert::NeedsFood => "NoFoodSound",
        };
        self.play_race_sound(world, key);
    }

    /// What the player's race hears for a key of `war3skins.txt`, or else the general error sound.
    fn play_race_sound(&mut self, world: &World, key: &str) {
        let race = world.view().side(world.player).map_or("", |side| &side.race);
        let label = self.catalogue.of_skin(race, key).filter(|label| self.catalogue.has(label));
        match label {
            Some(label) => _ = self.mixer.speak(label),
            None => self.play_interface("InterfaceError"),
        }
    }
}
