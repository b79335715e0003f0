//! Skills and loot.

use super::force::{BATTLE_RADIUS, Force};
use crate::orders::Orders;
use crate::situation::Situation;
use crate::{Style, least};
use gravefire_protocol::{Order, Skill, Target};

const LOOT_RADIUS: f32 = 1000.0;
/// What a skill with no role is worth: an aura, or some other that works by itself.
const PASSIVE_WORTH: f32 = 1.8;
/// From this level a hero takes a first rank in its last skill, rather than a second in its next best.
const BROADENS_AT: u32 = 4;

/// An ultimate first, and then by the worth of each skill's role. The style decides between those that are close.
pub fn learn(situation: &Situation<'_>, style: Style, orders: &mut Orders) {
    for unit in situation.own.iter().filter(|unit| unit.is_hero()) {
        let Some(hero) = &unit.unit.hero else { continue };
        let worth = |skill: &Skill| {
            let spell = situation.catalog.spell(skill.ability);
            let is_ultimate =
                situation.rules.abilities.get(skill.ability).is_some_and(|row| row.learning.first_hero_level > 1);
            let liking = style.pick(u32::from_le_bytes(skill.ability.0), 100) as f32 / 100.0;
            spell.map_or(PASSIVE_WORTH, |spell| spell.role.worth.into())
                + liking
                + if is_ultimate { 10.0 } else { 0.0 }
                + if skill.level == 0 && hero.level >= BROADENS_AT { 1.7 } else { 0.0 }
        };
        if let Some(skill) = least(hero.skills.iter().filter(|skill| skill.blocked.is_none()), |skill| -worth(skill)) {
            orders.give_at_once(unit.id, Order::LEARN, skill.ability);
        }
    }
}

pub fn pick_up_items(situation: &Situation<'_>, force: &Force<'_, '_>, orders: &mut Orders) {
    let mut taken = Vec::new();
    for hero in force.fighters.iter().filter(|unit| unit.is_hero() && !unit.unit.inventory.is_empty()) {
        let has_room = hero.unit.inventory.iter().any(Option::is_none);
        let loot = situation.view.items.iter().filter(|&(key, item)| {
            hero.is_within(LOOT_RADIUS, item.at)
                && !taken.contains(key)
                && (has_room || situation.rules.items.get(item.kind).is_some_and(|kind| kind.power_up))
                && situation.landmarks.walk_map.reaches(item.at)
                && !situation.is_dangerous(item.at, BATTLE_RADIUS)
        });
        if let Some((&item, _)) = least(loot, |(_, item)| item.at.distance(hero.at)).filter(|_| orders.is_free(hero.id))
        {
            taken.push(item);
            if hero.order() != Some(Order::SMART) {
                orders.give(hero.id, Order::SMART, Some(Target::Item(item)));
            }
            orders.claim(hero.id);
        }
    }
}
