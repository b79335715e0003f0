//! Where a script has set a player, a destructable, an item or a shop apart from what the rules say.

use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_protocol::{Corners, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub players: BTreeMap<PlayerId, PlayerTerms>,
    pub props: BTreeMap<u32, PropTerms>,
    /// Oldest first.
    pub wares: BTreeMap<UnitId, Vec<Ware>>,
    /// The whole map, while the black mask is off. What each player has really explored is kept for when it returns.
    pub unmasked: Option<Corners>,
}

/// The first four are factors.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PlayerTerms {
    pub life: f32,
    pub damage: f32,
    pub experience: f32,
    pub revival_time: f32,
    /// Added to what its units eat.
    pub food_used: i32,
    /// Added to what its buildings provide.
    pub food_made: i32,
    pub food_ceiling: Option<u32>,
    /// With none, only creeps and other neutrals do.
    pub gives_bounty: Option<bool>,
    pub creeps_sleep: bool,
    /// Whether it is content to win together with its allies.
    pub shares_victory: bool,
    /// The percentages of its harvests of gold and of lumber that go to each other player.
    pub taxes: [[u8; 2]; PlayerId::COUNT],
}

impl PlayerTerms {
    pub const USUAL: Self = Self {
        life: 1.0,
        damage: 1.0,
        experience: 1.0,
        revival_time: 1.0,
        food_used: 0,
        food_made: 0,
        food_ceiling: None,
        gives_bounty: None,
        creeps_sleep: true,
        shares_victory: true,
        taxes: [[0; 2]; PlayerId::COUNT],
    };

    pub(crate) fn is_valid(&self) -> bool {
        [self.life, self.damage, self.experience, self.revival_time].iter().all(|it| (0.0..=1e6).contains(it))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct PropTerms {
    pub max_life: Option<f32>,
    pub is_invulnerable: bool,
    /// Nobody sees it or can aim at it. It still blocks the way.
    pub is_hidden: bool,
    /// The map placed it and its script has taken it over, so the script makes its drops.
    pub is_claimed: bool,
}

impl PropTerms {
    pub(crate) fn is_valid(&self) -> bool {
        self.max_life.is_none_or(|life| life.is_finite() && life > 0.0)
    }
}

/// With none, it is as the item's type says.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct ItemTerms {
    /// On the ground, nobody sees it or can pick it up.
    pub is_hidden: bool,
    pub droppable: Option<bool>,
    pub falls: Option<bool>,
    pub pawnable: Option<bool>,
}

/// Something that a shop sells beside what its type lists.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Ware {
    pub kind: ObjectId,
    pub is_item: bool,
    /// How many there were at `since`.
    pub count: u32,
    pub since: Millis,
    pub most: u32,
}
