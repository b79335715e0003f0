//! The one currency in which upgrades, items, auras and spells change a unit.

use std::ops::Index;

/// A share is a fraction of what the unit has without it: 0.25 adds a quarter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stat {
    Strength,
    Agility,
    Intelligence,
    Life,
    LifeShare,
    /// Life a second, whatever the ground or the hour.
    LifeDrift,
    LifeRegenerationShare,
    Mana,
    ManaShare,
    ManaRegenerationShare,
    Armor,
    ArmorShare,
    Damage,
    DamageShare,
    Dice,
    Range,
    Haste,
    Speed,
    SpeedShare,
    /// Speed of which only the best counts.
    Footwear,
    Invulnerable,
}

pub(crate) type Modifier = (Stat, f32);

/// Modifiers added up. The sums are wide, so that no table's numbers can overflow them.
#[derive(Default)]
pub(super) struct Totals([f64; Stat::Invulnerable as usize + 1]);

impl Totals {
    pub fn add(&mut self, (stat, amount): Modifier) {
        let total = &mut self.0[stat as usize];
        *total = if stat == Stat::Footwear { total.max(amount.into()) } else { *total + f64::from(amount) };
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
