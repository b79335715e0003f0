//! Skills and loot.

use super::force::{BATTLE_RADIUS, Force};
use crate::least;
use crate::orders::Orders;
use crate::situation::Situation;
use gravefire_protocol::{Order, Target};

const LOOT_RADIUS: f32 = 1000.0;

pub fn learn(situation: &Situation<'_>, force: &Force<'_, '_>, orders: &mut Orders) {
    for unit in &force.fighters {
        let skills = unit.unit.hero.iter().flat_map(|hero| &hero.skills).filter(|skill| skill.blocked.is_none());
        let rank =
            |ability| situation.playbook.skills.iter().position(|&listed| listed == ability).unwrap_or(usize::MAX);
        if let Some(skill) = skills.min_by_key(|skill| rank(skill.ability)) {
            orders.give_at_once(unit.id, Order::LEARN, skill.ability);
        }
    }
}

pub fn pick_up_items(situation: &Situation<'_>, force: &Force<'_, '_>, orders: &mut Orders) {
    for hero in force.fighters.iter().filter(|unit| unit.kind.hero && unit.unit.inventory.iter().any(Option::is_none)) {
        let loot = situation.view.items.iter().filter(|(_, item)| {
            hero.is_within(LOOT_RADIUS, item.at)
                && situation.landmarks.walk_map.reaches(item.at)
                && !situation.is_dangerous(item.at, BATTLE_RADIUS)
        });
        match least(loot, |(_, item)| item.at.distance(hero.at)).filter(|_| orders.is_free(hero.id)) {
            Some(_) if hero.order() == Some(Order::SMART) => orders.claim(hero.id),
            Some((&item, _)) => orders.give(hero.id, Order::SMART, Some(Target::Item(item))),
            None => {}
        }
    }
}
