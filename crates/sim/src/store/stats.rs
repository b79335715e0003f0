//! A unit's effective numbers, and the modifiers that they are worked out from.

use super::{HookPoints, Statuses};
use gravefire_base::Millis;
use gravefire_data::rules::Weapon;
use std::ops::Index;

/// They are kept on the unit, since every stride and attack reads them, and worked out again when a source changes.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Stats {
    pub statuses: Statuses,
    pub(crate) hook_points: HookPoints,
    /// From an ability (F14).
    pub(crate) burns_as: Option<gravefire_data::fire::FireFamily>,
    pub speed: f32,
    /// Zero for a unit that picks no fights now.
    pub acquisition_range: f32,
    /// How far off it shows invisible units to its owner.
    pub detection_range: f32,
    pub burrow_detection_range: f32,
    pub extra_sight: f32,
    /// A bit for each player to whom a buff shows it, and for each to whom one lends its sight too.
    pub(crate) shown_to: [u32; 2],
    /// A bit for the place of each weapon that it can use.
    pub(crate) weapons: u8,
    /// By research, in place of its type's kind of armour.
    pub armor_type: Option<gravefire_data::rules::ArmorType>,
    pub max_life: f32,
    /// Life a second while the type's `regenType` allows.
    pub life_regeneration: f32,
    /// Life a second at all times.
    pub life_per_second: f32,
    pub max_mana: f32,
    pub mana_regeneration: f32,
    pub armor: f32,
    /// The part of `armor` that comes and goes.
    pub armor_bonus: f32,
    /// The chance that an attack misses it, from 0 to 1.
    pub evasion: f32,
    pub attack_speed: f32,
    pub extra_range: f32,
    pub extra_dice: u32,
    /// From research and attributes.
    pub extra_damage: f32,
    pub damage_bonus: f32,
    pub damage_factor: f32,
}

impl Stats {
    /// All that shows in a view, or bears on what anyone sees. It does not compile if a field is left out.
    #[inline]
    pub(super) fn add_to(&self, digest: &mut super::Digest) {
        macro_rules! add {
            ($($field:ident)*; $($other:ident)*) => {
                let Self { $($field,)* $($other: _,)* } = self;
                $(digest.add($field);)*
            };
        }
        digest.add(&(self.hook_points.bits(), self.armor_type.map(|kind| kind as u8)));
        add! {
            statuses speed detection_range burrow_detection_range extra_sight shown_to weapons armor armor_bonus
            attack_speed extra_range extra_dice extra_damage damage_bonus damage_factor;
            hook_points armor_type
            // What shows of these is in the hot fields or the fire.
            burns_as acquisition_range max_life life_regeneration life_per_second max_mana
            mana_regeneration evasion
        }
    }

    pub(crate) fn detects(&self) -> bool {
        self.detection_range > 0.0 || self.burrow_detection_range > 0.0
    }

    #[inline]
    pub fn range(&self, weapon: &Weapon) -> f32 {
        (weapon.range + self.extra_range).max(0.0)
    }

    /// One of a weapon's times, at this unit's speed of attack.
    #[inline]
    pub fn attack_time(&self, time: Millis) -> Millis {
        if self.attack_speed == 1.0 {
            time
        } else {
            Millis::from_seconds(time.seconds() / f64::from(self.attack_speed))
        }
    }

    pub fn dice(&self, weapon: &Weapon) -> u32 {
        if weapon.sides == 0 { 0 } else { weapon.dice + self.extra_dice }
    }

    /// An attack's damage when the dice show this much in all.
    pub fn damage(&self, weapon: &Weapon, rolled: f64) -> f64 {
        self.damage_without_bonus(weapon, rolled) * f64::from(self.damage_factor) + f64::from(self.damage_bonus)
    }

    pub fn damage_without_bonus(&self, weapon: &Weapon, rolled: f64) -> f64 {
        f64::from(weapon.base_damage) + f64::from(self.extra_damage) + rolled
    }
}

/// The one currency in which upgrades, items, auras and spells change a unit. A share is a fraction of what the unit
/// has without it: 0.25 adds a quarter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    Strength,
    Agility,
    Intelligence,
    Life,
    LifeShare,
    /// Whatever the ground or the hour.
    LifePerSecond,
    /// A share of its greatest life.
    LifeSharePerSecond,
    LifeRegenerationShare,
    Mana,
    ManaShare,
    ManaPerSecond,
    ManaSharePerSecond,
    ManaRegenerationShare,
    Armor,
    ArmorShare,
    Damage,
    DamageShare,
    Dice,
    Range,
    AttackSpeed,
    Speed,
    SpeedShare,
    Sight,
    /// Of this and those after it, only the best counts.
    NonStackingSpeed,
    Evasion,
    BurrowDetectionRange,
    DetectionRange,
}

pub type Modifier = (Stat, f32);

/// Modifiers added up. The sums are wide, so that no table's numbers can overflow them.
#[derive(Default)]
pub(crate) struct Totals([f64; Stat::DetectionRange as usize + 1]);

impl Totals {
    pub fn add(&mut self, (stat, amount): Modifier) {
        let (total, stacks) = (&mut self.0[stat as usize], (stat as u8) < Stat::NonStackingSpeed as u8);
        *total = if stacks { *total + f64::from(amount) } else { total.max(amount.into()) };
    }

    pub fn attributes(&self) -> [f64; 3] {
        [self[Stat::Strength], self[Stat::Agility], self[Stat::Intelligence]]
    }
}

impl Index<Stat> for Totals {
    type Output = f64;

    fn index(&self, stat: Stat) -> &f64 {
        &self.0[stat as usize]
    }
}
