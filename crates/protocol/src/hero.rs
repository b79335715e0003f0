//! What a client sees of a unit's present strength, of a hero's progress, and of items.

use crate::{Button, Refusal};
use gravefire_base::{ObjectId, Vec2};
use serde::{Deserialize, Serialize};

/// A unit's numbers as they are now. A bonus is the part that items, auras and spells give; it may be negative.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct StatsView {
    /// The least and the most that its first weapon does, without the bonus.
    pub damage: Option<[f32; 2]>,
    pub damage_bonus: f32,
    /// Without the bonus.
    pub armor: f32,
    pub armor_bonus: f32,
    pub speed: f32,
    #[serde(default)]
    pub look: Look,
    /// The weapon that `damage` is of. A replay of release 1 has none.
    #[serde(default)]
    pub weapon: Option<WeaponView>,
    /// By its place in the rules' table of damage factors. A replay of release 1 has none.
    #[serde(default)]
    pub armor_type: Option<u8>,
}

/// With research, items and buffs counted.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct WeaponView {
    /// By its place in the rules' table of damage factors.
    pub attack_type: u8,
    /// In seconds.
    pub cooldown: f32,
    pub range: f32,
}

/// How spells have changed the way that a unit is drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    /// Another type, whose model it wears.
    pub disguise: Option<ObjectId>,
    /// The share by which it is larger.
    pub growth: f32,
    /// Its height above the ground, in place of its type's.
    pub height: Option<f32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct HeroView {
    /// A place in its type's list of names.
    pub name: u32,
    pub level: u32,
    pub experience: u32,
    /// The experience at which this level began.
    pub level_start: u32,
    /// The experience that the next level needs. The last level has none.
    pub next_level: Option<u32>,
    /// Strength, agility and intelligence, without the bonus.
    pub attributes: [i32; 3],
    pub attribute_bonus: [i32; 3],
    /// Only its owner is told of these two.
    pub skill_points: u32,
    pub skills: Vec<Skill>,
}

/// An implemented ability that a hero can learn with [`Order::LEARN`](crate::Order::LEARN).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    pub ability: ObjectId,
    /// 0 until it is first learned.
    pub level: u32,
    /// The level that the hero needs for the skill's next one.
    pub hero_level_needed: u32,
    /// Why learning it now would be refused.
    pub blocked: Option<Refusal>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CarriedItem {
    pub kind: ObjectId,
    /// 0 for an item that is not used up.
    pub charges: u32,
    /// For the owner, if [`Order::USE_ITEM`](crate::Order::USE_ITEM) does something with it.
    pub button: Option<Button>,
}

/// An item on the ground.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ItemView {
    pub kind: ObjectId,
    pub at: Vec2,
}
