//! What a map leaves on the ground, and what a unit leaves there when it dies.

use super::Sim;
use crate::store::ItemId;
use crate::trace::TraceEvent;
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::rules::ItemType;
use gravefire_protocol::UnitId;

/// How far from a body its second and later items fall, so that each can be clicked.
const SCATTER: f32 = 64.0;

fn scattered(centre: Vec2) -> impl Iterator<Item = Vec2> {
    (0..=u16::MAX).map(move |n| if n == 0 { centre } else { centre + Vec2::from_angle(n.into()) * SCATTER })
}

impl Sim {
    pub fn create_placed_items(&mut self) {
        for placed in &self.board.clone().items {
            if let Some(kind) = self.roll_item(&placed.choices) {
                self.create_item(kind, placed.position);
            }
        }
    }

    /// What the map says that a destructable leaves.
    pub(super) fn drop_prop_items(&mut self, id: u32) {
        let (board, Some(centre)) = (self.board.clone(), self.prop(id).map(|prop| prop.position)) else { return };
        let sets = board.prop_drops.get(&id).filter(|_| !self.prop_terms(id).is_claimed);
        for (set, at) in sets.into_iter().flatten().zip(scattered(centre)) {
            if let Some(kind) = self.roll_item(set) {
                self.create_item(kind, at);
            }
        }
    }

    /// Settles, as a unit is placed, which item of each set it will drop.
    pub(super) fn roll_loot(&mut self, id: UnitId, sets: &[Vec<(ObjectId, u32)>]) {
        let loot: Vec<ObjectId> = sets.iter().filter_map(|set| self.roll_item(set)).collect();
        if !loot.is_empty() {
            self.store.state.items.loot.insert(id, loot);
        }
    }

    /// One of a set, by chances in percent. Chances that add up to less than 100 leave a chance of nothing.
    pub fn roll_item(&mut self, set: &[(ObjectId, u32)]) -> Option<ObjectId> {
        let sum = set.iter().fold(0u32, |sum, &(_, chance)| sum.saturating_add(chance));
        let mut roll = self.random().below(sum.max(100));
        let &(kind, _) = set.iter().find(|&&(_, chance)| roll.checked_sub(chance).map(|rest| roll = rest).is_none())?;
        if ItemType::is_request(kind) {
            self.random_item(kind).or_else(|| self.random_item(ItemType::of_any_class(kind)))
        } else {
            self.rules.items.get(kind).map(|item| item.id)
        }
    }

    /// Only items whose abilities are all implemented are drawn, since the others would do nothing.
    fn random_item(&mut self, request: ObjectId) -> Option<ObjectId> {
        let works = |&row: &ObjectId| self.spellbook.get(row).is_some();
        let fitting =
            self.rules.items.all().iter().filter(|item| item.answers(request) && item.abilities.iter().all(works));
        let kinds: Vec<ObjectId> = fitting.map(|item| item.id).collect();
        kinds.get(self.random().below(kinds.len().max(1) as u32) as usize).copied()
    }

    /// Its loot, and whatever it carried that the dead do not keep.
    pub(super) fn drop_items_at_death(&mut self, id: UnitId) {
        let loot = self.store.state.items.loot.remove(&id).unwrap_or_default();
        let Some(unit) = self.unit(id) else { return };
        let (centre, keeps) = (self.position(unit), unit.hero.is_some() && !unit.inventory_rules().spills_at_death);
        let falls = |&item: &ItemId| {
            !keeps
                || self.item(item).and_then(|it| it.terms.falls.or(Some(self.rules.items.get(it.kind)?.falls)))
                    == Some(true)
        };
        let carried: Vec<ItemId> = unit.items().map(|(_, item)| item).filter(falls).collect();
        let mut places = scattered(centre);
        for (kind, at) in loot.into_iter().zip(&mut places) {
            self.create_item(kind, at);
            self.record(|| TraceEvent::ItemDropped { unit: id, item: kind });
        }
        carried.into_iter().zip(places).for_each(|(item, at)| self.drop_item(item, at));
    }
}
