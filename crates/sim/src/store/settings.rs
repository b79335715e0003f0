//! What a script has set on one unit, beside its numbers.

use super::Statuses;
use gravefire_base::Vec2;
use gravefire_data::rules::{ArmorType, AttackType, Rooting, Traits, UnitType};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// These are on or off, and not counted: hiding twice needs showing once.
    pub statuses: Statuses,
    /// It bursts when it dies.
    pub explodes: bool,
    pub gains_no_experience: bool,
    /// Its owner is not warned when it is attacked.
    pub raises_no_alarm: bool,
    pub timed_life_paused: bool,
    pub eats_nothing: bool,
    /// A bit for each player who sees what it sees, beside its owner.
    pub shares_sight: u32,
    /// A bit for each player who can rescue it, whatever its owner allows.
    pub rescuers: u32,
    pub rescue_range: Option<f32>,
    /// Where it sends those who are told to walk to it, while it is open.
    pub gate_exit: Vec2,
    pub is_gate_open: bool,
    /// Its mana does not come back by itself.
    pub mana_rests: bool,
}

impl Settings {
    pub(super) const NONE: Self = Self {
        statuses: Statuses::empty(),
        explodes: false,
        gains_no_experience: false,
        raises_no_alarm: false,
        timed_life_paused: false,
        eats_nothing: false,
        shares_sight: 0,
        rescuers: 0,
        rescue_range: None,
        gate_exit: Vec2::ZERO,
        is_gate_open: false,
        mana_rests: false,
    };
}

bitflags::bitflags! {
    /// What a script has set on one unit's ability.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct AbilityFlags: u8 {
        const DISABLED = 1;
        /// It has no button.
        const HIDDEN = 1 << 1;
        /// It is kept when the unit changes its type.
        const PERMANENT = 1 << 2;
    }
}

/// By the game's numbers, as are the next.
pub const ATTACK_TYPES: [AttackType; 7] = {
    use AttackType::*;
    [Spells, Normal, Pierce, Siege, Magic, Chaos, Hero]
};
pub const ARMOR_TYPES: [ArmorType; 8] = {
    use ArmorType::*;
    [Small, Medium, Large, Fortified, Normal, Hero, Divine, Unarmored]
};

/// What kind of thing one unit is, where that differs from its type.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct TypeChanges {
    pub undead: Option<bool>,
    pub worker: Option<bool>,
    pub mechanical: Option<bool>,
    pub ancient: Option<bool>,
    pub sapper: Option<bool>,
    pub sleeps: Option<bool>,
    pub can_be_raised: Option<bool>,
    pub decays: Option<bool>,
    pub walk_half_angle: Option<f32>,
    /// A place in [`ARMOR_TYPES`].
    pub armor_type: Option<u8>,
    /// For each enabled weapon, a place in [`ATTACK_TYPES`].
    pub attack_types: [Option<u8>; 2],
    /// The dice, sides and base of the bounty in gold, and then of that in lumber.
    pub bounty: [Option<u16>; 6],
    /// A hero's skills.
    #[serde(default)]
    pub skills: Option<Vec<gravefire_base::ObjectId>>,
    #[serde(default)]
    pub rooting: Option<Rooting>,
    /// It turns even if it is a building.
    #[serde(default)]
    pub has_turret: bool,
}

impl TypeChanges {
    pub(super) fn apply(&self, own: &mut UnitType) {
        let flags = [
            (self.undead, &mut own.undead),
            (self.worker, &mut own.worker),
            (self.sleeps, &mut own.sleeps),
            (self.can_be_raised, &mut own.can_be_raised),
            (self.decays, &mut own.decays),
        ];
        flags.into_iter().for_each(|(changed, flag)| *flag = changed.unwrap_or(*flag));
        for (changed, yes, no) in [
            (self.mechanical, Traits::MECHANICAL, Traits::ORGANIC),
            (self.ancient, Traits::ANCIENT, Traits::NON_ANCIENT),
            (self.sapper, Traits::SAPPER, Traits::NON_SAPPER),
        ] {
            if let Some(is) = changed {
                own.traits.set(yes, is);
                own.traits.set(no, !is);
            }
        }
        if let Some(angle) = self.walk_half_angle.filter(|angle| angle.is_finite()) {
            own.walk_half_angle = angle.clamp(1f32.to_radians(), std::f32::consts::PI);
        }
        if let (Some(skills), Some(heroic)) = (&self.skills, &mut own.heroic) {
            heroic.skills.clone_from(skills);
        }
        own.armor_type = pick(&ARMOR_TYPES, self.armor_type).unwrap_or(own.armor_type);
        if let Some(rooting) = self.rooting {
            own.speed = if rooting.is_rooted { 0.0 } else { own.walking_speed };
            (own.rooting, own.art.is_alternate, own.can_turn) = (Some(rooting), rooting.is_rooted, rooting.turns);
            own.armor_type = pick(&ARMOR_TYPES, rooting.armor_type).unwrap_or(own.armor_type);
            if !rooting.is_rooted && own.traits.contains(Traits::STRUCTURE) {
                own.traits = own.traits.difference(Traits::STRUCTURE) | Traits::GROUND;
            }
        }
        own.can_turn |= self.has_turret;
        for (weapon, changed) in own.weapons.iter_mut().zip(self.attack_types) {
            weapon.attack_type = pick(&ATTACK_TYPES, changed).unwrap_or(weapon.attack_type);
        }
        let bounties = [&mut own.economy.gold_bounty, &mut own.economy.lumber_bounty];
        let numbers = bounties.into_iter().flat_map(|dice| [&mut dice.count, &mut dice.sides, &mut dice.plus]);
        numbers.zip(self.bounty).for_each(|(number, changed)| *number = changed.map_or(*number, u32::from));
    }
}

fn pick<T: Copy>(list: &[T], place: Option<u8>) -> Option<T> {
    list.get(usize::from(place?)).copied()
}
