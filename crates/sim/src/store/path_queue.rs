//! Path searches waiting for their turn.

use crate::pathing::{Cell, Region, Walker};
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// Requests with one key share a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PathKey {
    pub walker: Walker,
    pub region: Option<Region>,
    pub exact_start: Option<Cell>,
    pub goal: Cell,
    pub reach: u32,
    /// The walker, if the route must keep clear of the units that stand near it.
    pub wary: Option<UnitId>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct WaitingSearch {
    pub ticket: u32,
    pub from: Vec2,
    pub goal: Vec2,
    pub units: Vec<UnitId>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct PathQueue {
    pub turns: VecDeque<PathKey>,
    pub waiting: BTreeMap<PathKey, WaitingSearch>,
    pub last_ticket: u32,
    /// A search always runs to its end, so none is ever half done in a save. Later ticks pay off what it overspent.
    pub debt: u32,
}
