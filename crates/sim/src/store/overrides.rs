//! A unit's own numbers, which lie between its type's and the modifiers.

use gravefire_base::{Millis, ObjectId};
use gravefire_data::rules::{MAX_COLLISION, MAX_DICE, UnitType};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Times are in seconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum UnitField {
    MaxLife,
    LifeRegeneration,
    MaxMana,
    ManaRegeneration,
    Armor,
    /// It has no effect on a type that cannot move.
    Speed,
    /// Radians a second.
    TurnSpeed,
    Collision,
    DaySight,
    NightSight,
    AcquisitionRange,
    CastPoint,
    CastBackswing,
    DeathTime,
    Level,
    /// Of one of the type's enabled weapons, from 0.
    Weapon(u8, WeaponField),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum WeaponField {
    BaseDamage,
    Dice,
    Sides,
    Cooldown,
    Range,
}

impl UnitField {
    /// It keeps each number within what the tables could give.
    fn set(self, own: &mut UnitType, value: f32) {
        let (size, time) = (value.max(0.0), Millis::from_seconds(value.into()));
        match self {
            Self::MaxLife => own.max_life = value.max(1.0),
            Self::LifeRegeneration => own.life_regeneration = value,
            Self::MaxMana => own.max_mana = size,
            Self::ManaRegeneration => own.mana_regeneration = value,
            Self::Armor => own.armor = value,
            // A speed of 0 marks a type that blocks by its footprint, so it must stay as the type has it.
            Self::Speed if own.speed == 0.0 => {}
            Self::Speed => own.speed = value.max(f32::MIN_POSITIVE),
            Self::TurnSpeed => own.turn_speed = size,
            Self::Collision => own.collision = size.min(MAX_COLLISION),
            Self::DaySight => own.day_sight = size,
            Self::NightSight => own.night_sight = size,
            Self::AcquisitionRange => own.acquisition_range = size,
            Self::CastPoint => own.cast_point = time,
            Self::CastBackswing => own.cast_backswing = time,
            Self::DeathTime => own.death_time = time,
            Self::Level => own.level = value as i32,
            Self::Weapon(weapon, field) => {
                let Some(weapon) = own.weapons.get_mut(usize::from(weapon)) else { return };
                match field {
                    WeaponField::BaseDamage => weapon.base_damage = value,
                    WeaponField::Dice => weapon.dice = (value as u32).min(MAX_DICE),
                    WeaponField::Sides => weapon.sides = value as u32,
                    WeaponField::Cooldown => weapon.cooldown = time,
                    WeaponField::Range => weapon.range = size,
                }
            }
        }
    }
}

/// A unit's type as it is stored, by id, and as it is read, with the overrides laid over it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct TypeRef {
    pub id: ObjectId,
    #[serde(default)]
    pub overrides: BTreeMap<UnitField, f32>,
    #[serde(default)]
    pub changes: Option<Box<super::TypeChanges>>,
    /// `None` only while a save is being loaded.
    #[serde(skip)]
    resolved: Option<Arc<UnitType>>,
}

impl TypeRef {
    pub fn new(base: Arc<UnitType>) -> Self {
        Self { id: base.id, overrides: BTreeMap::new(), changes: None, resolved: Some(base) }
    }

    /// Lays the overrides over this type. With none, the type is shared and not copied.
    pub fn resolve(&mut self, mut base: Arc<UnitType>) {
        if let Some(changes) = &self.changes {
            changes.apply(Arc::make_mut(&mut base));
        }
        for (field, &value) in &self.overrides {
            field.set(Arc::make_mut(&mut base), value);
        }
        (self.id, self.resolved) = (base.id, Some(base));
    }

    #[inline]
    pub fn get(&self) -> &UnitType {
        self.resolved.as_deref().expect("loading resolves every type before anything reads one")
    }
}

impl std::fmt::Debug for TypeRef {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} {:?}", self.id, self.overrides)
    }
}
