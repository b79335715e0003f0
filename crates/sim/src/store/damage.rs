//! Damage, and the missiles that carry it.

use super::{Source, Victim};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_data::rules::AttackType;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Damage {
    /// It may be dead or removed.
    pub source: UnitId,
    pub amount: f64,
    /// With the target's type of armour, it picks a factor from the `DamageBonus` tables.
    pub attack_type: AttackType,
    pub damage_type: DamageType,
    pub flags: DamageFlags,
    /// The game's numbers for a type of damage and for a weapon's sound, where a script has named them.
    pub labels: [Option<u8>; 2],
}

impl Damage {
    pub fn spell(source: UnitId, amount: f64) -> Self {
        let (attack_type, damage_type) = (AttackType::Spells, DamageType::Magic);
        Self { source, amount, attack_type, damage_type, flags: DamageFlags::empty(), labels: [None; 2] }
    }
}

/// What lessens or stops it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DamageType {
    /// The amount of armour lessens it, and it misses the ethereal.
    Physical,
    /// Physical, whatever the amount of armour.
    IgnoresArmor,
    /// Magic immunity stops it.
    Magic,
    /// Only invulnerability stops it.
    Universal,
}

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct DamageFlags: u8 {
        /// From a weapon.
        const ATTACK = 1;
        /// By a missile.
        const RANGED = 1 << 1;
        /// To a bystander, or from a shell that fell where the target stood. It cannot be evaded.
        const SPLASH = 1 << 2;
        /// Turned back on an attacker. It must not be turned back again.
        const REFLECTED = 1 << 3;
        const NEVER_MISSES = 1 << 4;
        /// From artillery. Whoever dies of it bursts (C8).
        const EXPLODES = 1 << 5;
        const MISSED = 1 << 6;
        /// From a melee weapon.
        const MELEE = 1 << 7;
    }
}

/// An attack or a spell in flight. It outlives its shooter.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub id: u32,
    pub shooter: UnitId,
    pub shooter_kind: ObjectId,
    pub owner: PlayerId,
    pub victim: Victim,
    /// Whether it follows its victim, or lands where the victim stood.
    pub homing: bool,
    pub launched_from: Vec2,
    pub position: Vec2,
    pub velocity: Vec2,
    pub speed: f32,
    pub aim: Vec2,

    /// With this, the rest of the payload means nothing.
    pub spell: Option<Source>,
    pub weapon: u8,
    pub damage: f64,
    #[serde(default)]
    pub flags: DamageFlags,
    /// The abilities whose hit hooks run on the victim.
    #[serde(default)]
    pub on_hit: Vec<Source>,
    /// The ability row whose missile art an attack wears.
    #[serde(default)]
    pub art: Option<ObjectId>,
    /// Whom a bouncing attack has hit so far.
    #[serde(default)]
    pub struck: Vec<UnitId>,
    /// The spell has launched it itself, so it calls the missile hook with `damage`, and not the effect.
    #[serde(default)]
    pub is_own: bool,
}
