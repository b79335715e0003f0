//! What a model is probably for, and so how it will decay.

use gravefire_animation::{Rig, Words};

/// A `Birth` this long is a building going up. The stock ones last a minute.
const CONSTRUCTION_SECONDS: f32 = 20.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Unit,
    Building,
    Hero,
    /// Anything that neither burns nor decays: also a missile, a doodad or an item.
    Effect,
}

/// One phase after death (C4).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DecayPhase {
    pub name: &'static str,
    /// What it asks the model to play (C6).
    pub words: &'static str,
    /// The gameplay constant that gives its length.
    pub constant: &'static str,
}

impl Role {
    /// A guess from the model's sequences and points. In a game, the unit's type decides.
    pub fn of(rig: &Rig) -> Self {
        let model = rig.model();
        let has = |words: &str| !rig.sequences_for(words).is_empty();
        let has_word = |word: &str| model.sequences.iter().any(|sequence| Words::new(&sequence.name).contains(word));
        let has_sprite_point =
            (0..model.attachments.len()).any(|point| rig.attachment_name(point).to_lowercase().contains("sprit"));
        let trains = rig.fire_slot("rallypoint", false).is_some() && has("birth");
        let is_built =
            rig.usual_sequence("birth").is_some_and(|birth| model.sequences[birth].seconds() >= CONSTRUCTION_SECONDS);
        // Missiles and effects have Birth, Stand, Death and an Origin point too, so none of those tells.
        let is_building =
            has_sprite_point || is_built || ["decay", "attack", "work", "upgrade"].into_iter().any(has_word);
        if rig.standing_body().is_none() && !has_sprite_point || model.name.to_lowercase().contains("missile") {
            Self::Effect
        } else if has("dissipate") {
            Self::Hero
        } else if has("walk") && !trains || has_word("flesh") && !has_sprite_point {
            Self::Unit
        } else if is_building {
            Self::Building
        } else {
            Self::Effect
        }
    }

    /// With its article.
    pub fn name(self) -> &'static str {
        ["a unit", "a building", "a hero", "an effect or missile"][self as usize]
    }

    pub fn decay_phases(self) -> &'static [DecayPhase] {
        match self {
            Self::Unit => &[
                DecayPhase { name: "flesh", words: "Decay Flesh", constant: "DecayTime" },
                DecayPhase { name: "bone", words: "Decay Bone", constant: "BoneDecayTime" },
            ],
            Self::Building => &[DecayPhase { name: "ruin", words: "Decay Bone", constant: "StructureDecayTime" }],
            Self::Hero => &[DecayPhase { name: "dissipation", words: "Dissipate", constant: "DissipateTime" }],
            Self::Effect => &[],
        }
    }
}
