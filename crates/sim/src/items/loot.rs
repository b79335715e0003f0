//! What a map leaves on the ground, and what a unit leaves there when it dies.

use super::Item;
use crate::World;
use crate::spells::Spellbook;
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::rules::ItemType;
use gravefire_protocol::UnitId;

/// How far from a body its second and later items fall, so that each can be clicked.
const SCATTER: f32 = 64.0;

impl World {
    pub(crate) fn lay_placed_items(&mut self) {
        for placed in &self.setup.board.clone().items {
            if let Some(item) = self.roll_set(&placed.choices) {
                self.put_item(item, placed.position);
            }
        }
    }

    /// Settles, as a unit is placed, which item of each set it will drop.
    pub(crate) fn roll_loot(&mut self, id: UnitId, sets: &[Vec<(ObjectId, u32)>]) {
        let loot: Vec<Item> = sets.iter().filter_map(|set| self.roll_set(set)).collect();
        if !loot.is_empty() {
            self.state.items.loot.insert(id, loot);
        }
    }

    /// Chances that add up to less than 100 leave a chance of nothing.
    fn roll_set(&mut self, set: &[(ObjectId, u32)]) -> Option<Item> {
        let sum = set.iter().fold(0u32, |sum, &(_, chance)| sum.saturating_add(chance));
        let mut roll = self.state.random.below(sum.max(100));
        let &(kind, _) = set.iter().find(|&&(_, chance)| roll.checked_sub(chance).map(|rest| roll = rest).is_none())?;
        let kind = if ItemType::is_request(kind) {
            self.random_item(kind).or_else(|| self.random_item(ItemType::of_any_class(kind)))?
        } else {
            kind
        };
        self.new_item(kind)
    }

    /// Only items whose abilities are all implemented are drawn, since the others would do nothing.
    fn random_item(&mut self, request: ObjectId) -> Option<ObjectId> {
        let rules = &self.setup.rules;
        let works = |&row: &ObjectId| rules.abilities.get(row).is_some_and(|row| Spellbook::implements(row.code));
        let fitting = rules.items.all().iter().filter(|item| item.answers(request) && item.abilities.iter().all(works));
        let kinds: Vec<ObjectId> = fitting.map(|item| item.id).collect();
        kinds.get(self.state.random.below(kinds.len().max(1) as u32) as usize).copied()
    }

    /// Its loot, and whatever it carried that the dead do not keep.
    pub(crate) fn spill_items(&mut self, id: UnitId) {
        let mut items = self.state.items.loot.remove(&id).unwrap_or_default();
        let unit = &self.state.units[id];
        let (centre, keeps) = (self.position(unit), unit.hero.is_some() && !unit.pack().spills_at_death);
        let falls = |item: &Item| !keeps || self.setup.rules.items.get(item.kind).is_some_and(|item| item.falls);
        for (slot, _) in unit.items().filter(|(_, item)| falls(item)).collect::<Vec<_>>() {
            items.extend(self.swap_item(id, slot, None));
        }
        for (place, item) in items.into_iter().enumerate() {
            let offset = if place == 0 { Vec2::ZERO } else { Vec2::from_angle(place as f32) * SCATTER };
            self.lay_item(id, item, centre + offset);
        }
    }
}
