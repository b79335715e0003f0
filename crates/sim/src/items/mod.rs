//! Items: on the ground, in inventories, and as what a creep leaves behind.

mod errand;
mod inventory;
mod loot;

pub(crate) use errand::Errand;
pub(crate) use inventory::{Inventory, Pack};

use crate::World;
use crate::trace::Event;
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_protocol::{ItemView, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Item {
    pub kind: ObjectId,
    pub charges: u32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Lying {
    pub item: Item,
    pub at: Vec2,
}

/// Those that nobody carries.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Items {
    pub lying: BTreeMap<u32, Lying>,
    last_key: u32,
    /// What each of these living units will drop.
    pub loot: BTreeMap<UnitId, Vec<Item>>,
}

impl World {
    /// With all its charges.
    pub(crate) fn new_item(&self, kind: ObjectId) -> Option<Item> {
        Some(Item { kind, charges: self.setup.rules.items.get(kind)?.charges })
    }

    pub(crate) fn lay_item(&mut self, from: UnitId, item: Item, at: Vec2) {
        self.put_item(item, at);
        self.record(|| Event::ItemDropped { unit: from, item: item.kind });
    }

    fn put_item(&mut self, item: Item, at: Vec2) {
        let items = &mut self.state.items;
        items.last_key += 1;
        items.lying.insert(items.last_key, Lying { item, at: self.setup.board.terrain.nearest_point(at) });
    }

    /// An item on the ground that this player sees.
    pub(crate) fn item_in_sight(&self, player: PlayerId, key: u32) -> Option<&Lying> {
        self.state.items.lying.get(&key).filter(|lying| self.sees(player, lying.at))
    }

    /// With no player, all of them.
    pub(crate) fn item_views(&self, player: Option<PlayerId>) -> BTreeMap<u32, ItemView> {
        let seen =
            self.state.items.lying.iter().filter(|(_, lying)| player.is_none_or(|player| self.sees(player, lying.at)));
        seen.map(|(&key, lying)| (key, ItemView { kind: lying.item.kind, at: lying.at })).collect()
    }
}
