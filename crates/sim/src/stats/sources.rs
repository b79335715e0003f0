//! Where a unit's modifiers come from.

use super::modifiers::{Modifier, Stat, Totals};
use crate::World;
use crate::unit::Unit;
use gravefire_data::rules::{UnitType, UpgradeEffect};

/// What one effect of an upgrade does to a unit of this type. Other codes act elsewhere, or not at all.
fn modifier_of(effect: &UpgradeEffect, level: u32, unit_type: &UnitType) -> Option<Modifier> {
    let stat = match &effect.code.0 {
        b"rarm" => return Some((Stat::Armor, unit_type.armor_per_upgrade * level as f32)),
        b"ratt" => return Some((Stat::Damage, unit_type.weapons.first()?.damage_per_upgrade * level as f32)),
        b"ratd" => Stat::Dice,
        b"ratr" => Stat::Range,
        b"rats" => Stat::Haste,
        b"ratx" => Stat::Damage,
        b"rhpo" => Stat::LifeShare,
        b"rhpr" => Stat::LifeRegenerationShare,
        b"rhpx" => Stat::Life,
        b"rman" => Stat::ManaShare,
        b"rmnr" => Stat::ManaRegenerationShare,
        b"rmnx" => Stat::Mana,
        b"rmov" => Stat::SpeedShare,
        b"rmvx" => Stat::Speed,
        _ => return None,
    };
    Some((stat, effect.amount(level)))
}

impl World {
    /// What has become part of the unit: its owner's research, and a hero's levels and tomes.
    pub(super) fn lasting_modifiers(&self, unit: &Unit) -> Totals {
        let (unit_type, mut totals) = (self.type_of(unit), Totals::default());
        for &id in &unit_type.upgrades {
            let Some(&level) = self.state.research.get(&(unit.owner, id)) else { continue };
            let effects = self.setup.rules.upgrades.get(id).into_iter().flat_map(|upgrade| &upgrade.effects);
            effects.filter_map(|effect| modifier_of(effect, level, unit_type)).for_each(|one| totals.add(one));
        }
        if let (Some(hero), Some(heroic)) = (&unit.hero, &unit_type.heroic) {
            for gains in [heroic.gains_at(hero.level), hero.studied] {
                let attributes = [Stat::Strength, Stat::Agility, Stat::Intelligence];
                attributes.into_iter().zip(gains).for_each(|one| totals.add(one));
            }
        }
        totals
    }

    /// What comes and goes: passive abilities, items and buffs.
    pub(super) fn passing_modifiers(&self, unit: &Unit) -> Totals {
        let book = &self.setup.spellbook;
        let is_own = |row| unit.known_spell(row).is_some_and(|known| !known.from_item);
        let own = self.working_spells(unit).filter(|&(row, _)| is_own(row)).map(|(_, level)| level);
        // Two rings are one known spell, but both count.
        let carried = self.rows_of_items(unit).filter_map(|row| book.get(row)?.level(1));
        let passive = own.chain(carried).flat_map(|level| level.ability.modifiers());
        let buffs = unit.buffs.iter().filter_map(|buff| book.level_of(buff.source?));
        let mut totals = Totals::default();
        passive.chain(buffs.flat_map(|level| level.ability.bestows())).for_each(|&one| totals.add(one));
        totals
    }
}
