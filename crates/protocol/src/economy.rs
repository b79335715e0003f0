//! A player's means, and what its workers and buildings are doing.

use crate::{Aim, Refusal, Span, Target, UnitId};
use gravefire_base::{ObjectId, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerView {
    /// What can be spent. Buildings that workers are on their way to start are already taken off.
    pub gold: u32,
    pub lumber: u32,
    pub food_used: u32,
    /// Never above the food ceiling.
    pub food_made: u32,
    /// The level of each researched upgrade, and the number of finished, living units of each type.
    pub owned: BTreeMap<ObjectId, u32>,
    /// Upgrades in a queue, and types of hero that are alive, dead or in a queue. None can be ordered again.
    pub claimed: BTreeSet<ObjectId>,
    /// How many more heroes cost no gold or lumber.
    pub free_heroes: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Resource {
    Gold,
    Lumber,
}

/// One entry of a building's queue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Production {
    /// A unit type, an upgrade, or the type that the building is becoming.
    pub product: ObjectId,
    /// For a revival, the hero.
    pub hero: Option<UnitId>,
    /// `None` while it waits for its turn or for food.
    pub span: Option<Span>,
}

/// What a worker is at, on its way there and back included.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// The mine.
    Gold(UnitId),
    /// The tree, by its place in the board's props.
    Lumber(u32),
    /// Taking its load back, with nothing to return to.
    Deliver,
    /// On its way to start a building.
    Found(Plan),
    /// Working on a site.
    Construct(UnitId),
    Repair(UnitId),
}

/// A building that has been ordered and not yet started.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub kind: ObjectId,
    pub at: Vec2,
}

/// The part of a unit's [`OwnerView`](crate::OwnerView) that concerns the economy.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WorkView {
    pub queue: Vec<Production>,
    pub rally: Option<Target>,
    pub job: Option<Job>,
    pub load: Option<(Resource, u32)>,
    /// Its present order's and its queued orders'.
    pub plans: Vec<Plan>,
}

/// What a shop offers to the viewer.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ShopView {
    pub wares: Vec<WareView>,
    /// The unit that would be served, if the shop points it out.
    pub patron: Option<UnitId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WareView {
    /// An item type, a unit type or an ability row.
    pub product: ObjectId,
    pub kind: WareKind,
    pub gold: u32,
    pub lumber: u32,
    pub food: u32,
    /// `None` for what never runs out.
    pub stock: Option<u32>,
    /// While there is none to be had, the time until there is.
    pub wait: Option<Span>,
    /// Why buying it now would be refused, whatever the player can pay.
    pub blocked: Option<Refusal>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum WareKind {
    /// This and the next are bought with [`Command::Buy`](crate::Command::Buy).
    Item,
    Unit,
    /// This fallen hero's return, by [`Command::Revive`](crate::Command::Revive).
    Revival(UnitId),
    /// One of the shop's abilities, which the player orders it to use.
    Service {
        order: String,
        aim: Aim,
    },
}

/// Something that a player should hear of, wherever the camera is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alert {
    UnitAttacked,
    TownAttacked,
    AllyAttacked,
    Built,
    Trained,
    Revived,
    Researched,
    Upgraded,
    HeroFell,
    MineLow,
    MineCollapsed,
    /// A queue has stopped for lack of food.
    NeedsFood,
    /// Its team has lost its last hall. Unless it starts another, its buildings will be shown to its enemies.
    NeedsHall,
}
