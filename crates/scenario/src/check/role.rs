//! What a model is probably for, and so how it will decay.

use gravefire_animation::Rig;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Unit,
    Building,
    Hero,
}

/// One stage after death (C4).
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
        let has = |words: &str| !rig.sequences_for(words).is_empty();
        let trains = rig.fire_slot("rallypoint", false).is_some() && has("birth");
        if has("dissipate") {
            Self::Hero
        } else if has("walk") && !trains {
            Self::Unit
        } else {
            Self::Building
        }
    }

    pub fn decay_phases(self) -> &'static [DecayPhase] {
        match self {
            Self::Unit => &[
                DecayPhase { name: "flesh", words: "Decay Flesh", constant: "DecayTime" },
                DecayPhase { name: "bone", words: "Decay Bone", constant: "BoneDecayTime" },
            ],
            Self::Building => &[DecayPhase { name: "ruin", words: "Decay Bone", constant: "StructureDecayTime" }],
            Self::Hero => &[DecayPhase { name: "dissipation", words: "Dissipate", constant: "DissipateTime" }],
        }
    }
}
