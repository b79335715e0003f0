//! Items. Each keeps its id from its making to its removal, wherever it goes.

use super::{InventoryRules, ItemTerms};
use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// It is never used again, and is never 0.
pub type ItemId = u32;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub kind: ObjectId,
    pub charges: u32,
    pub place: ItemPlace,
    #[serde(default)]
    pub terms: ItemTerms,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ItemPlace {
    Ground(Vec2),
    Carried(UnitId),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Items {
    pub all: BTreeMap<ItemId, Item>,
    #[serde(rename = "last_key")]
    pub last_id: ItemId,
    /// The types of what each of these living units will drop.
    pub loot: BTreeMap<UnitId, Vec<ObjectId>>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Inventory {
    /// Those of the last inventory ability that it had. They stay, so that nothing in it is lost.
    #[serde(rename = "pack")]
    pub rules: InventoryRules,
    pub slots: Vec<Option<ItemId>>,
}
