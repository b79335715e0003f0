//! What a unit has been told to do, and what it is doing about it.

use super::{Cast, CastOrder, ItemId, Job};
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_protocol::{Order, Target, UnitId};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// An order as it was given, whatever task came of it. A right click on an enemy is still `smart`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GivenOrder {
    /// In lower case.
    pub name: String,
    /// The game's own number for it, by which scripts know it. For an order to build, it is the type's id.
    pub number: Option<u32>,
    pub target: Option<Target>,
    /// The formation or crowd that the unit walks in, by its key in the state.
    #[serde(default)]
    pub formation: Option<u32>,
    /// It was to wait behind the unit's other orders.
    #[serde(default)]
    pub was_queued: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[expect(private_interfaces, reason = "other crates can match these variants, and only orders can make them")]
pub enum Task {
    Idle,
    Hold,
    /// Within `crowd_radius` of the point, it settles beside whoever got there first.
    Move {
        point: Vec2,
        crowd_radius: f32,
    },
    AttackMove {
        point: Vec2,
        crowd_radius: f32,
    },
    /// `back` is where it stood when the patrol began.
    Patrol {
        point: Vec2,
        back: Option<Vec2>,
        crowd_radius: f32,
    },
    Follow(UnitId),
    /// Walks to a friend, and gets into its hold.
    Board(UnitId),
    Attack(Victim),
    /// Goes to attack a building that its owner only remembers.
    AttackRemembered {
        target: UnitId,
        at: Vec2,
    },
    Cast(CastOrder),
    #[serde(rename = "Errand")]
    Item(ItemOrder),
    /// An ability does it, tick by tick.
    Work(Job),
}

impl Task {
    /// The same move or attack-move, to a place that is the unit's alone.
    pub(crate) fn with_place(self, point: Vec2) -> Self {
        match self {
            Self::Move { .. } => Self::Move { point, crowd_radius: 0.0 },
            Self::AttackMove { .. } => Self::AttackMove { point, crowd_radius: 0.0 },
            other => other,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct QueuedTask {
    pub task: Task,
    pub order: Option<Arc<GivenOrder>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum ItemOrder {
    PickUp(ItemId),
    /// With no point, wherever it then stands.
    Drop {
        kind: ObjectId,
        point: Option<Vec2>,
    },
    Give {
        kind: ObjectId,
        to: UnitId,
    },
}

impl ItemOrder {
    pub fn order_string(self) -> &'static str {
        if matches!(self, Self::PickUp(_)) { Order::SMART } else { Order::DROP_ITEM }
    }
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) enum Activity {
    #[default]
    None,
    Fight(Fight),
    Cast(Cast),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Victim {
    Unit(UnitId),
    Prop(u32),
    Ground(Vec2),
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Fight {
    pub victim: Victim,
    pub weapon: u8,
    /// During a swing, when its damage point comes.
    #[serde(rename = "blow_at")]
    pub hits_at: Option<Millis>,
    /// A fight that the unit picked itself is dropped when the gap grows past this.
    pub leash: Option<f32>,
}
