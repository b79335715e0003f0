//! Gold, lumber and food: the workers who gather and build, and the buildings that train and research.

mod account;
mod audit;
mod blight;
mod commands;
mod delivery;
mod founding;
mod gold;
mod job;
mod lumber;
mod mending;
mod orders;
mod production;
mod view;

pub(crate) use job::Job;

use crate::World;
use crate::trace::DeathCause;
use account::Account;
use blight::Spread;
use founding::Site;
use gold::Seam;
use gravefire_base::PlayerId;
use gravefire_data::Terrain;
use gravefire_protocol::{Corners, UnitId};
use job::Worker;
use production::{Entry, Rally};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Kept beside the units, so that a fighter carries none of it. Only `heroes` holds dead units.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Economy {
    pub accounts: BTreeMap<PlayerId, Account>,
    /// Each with the terrain corner that it stands on.
    pub buildings: BTreeMap<UnitId, u32>,
    pub blight: Corners,
    /// Corpses that a spell has made to walk.
    pub reanimated: BTreeSet<UnitId>,
    heroes: BTreeSet<UnitId>,
    workers: BTreeMap<UnitId, Worker>,
    /// Workers who may have a building among their orders.
    founders: BTreeSet<UnitId>,
    /// Those that a worker started.
    sites: BTreeMap<UnitId, Site>,
    mines: BTreeMap<UnitId, Seam>,
    /// None is empty.
    queues: BTreeMap<UnitId, Vec<Entry>>,
    rallies: BTreeMap<UnitId, Rally>,
    spreading: BTreeMap<UnitId, Spread>,
}

impl Economy {
    pub fn new(terrain: &Terrain) -> Self {
        let blighted = terrain.corners.iter().enumerate().filter(|(_, corner)| corner.blight);
        Self { blight: blighted.map(|(index, _)| index).collect(), ..Self::default() }
    }
}

impl World {
    pub(crate) fn step_economy(&mut self) {
        self.advance_queues();
        self.spread_blight();
        let units = &self.state.units;
        self.state.economy.founders.retain(|&id| units.living(id).is_some_and(|unit| unit.plans().next().is_some()));
    }

    /// To be called when a unit comes to life or changes its type.
    pub(crate) fn join_economy(&mut self, id: UnitId) {
        let (unit, board) = (&self.state.units[id], &self.setup.board);
        let unit_type = &self.setup.rules.units.all()[unit.kind as usize];
        let corner = board.terrain.corner_index(self.position(unit));
        let economy = &mut self.state.economy;
        if board.is_seat(unit.owner) {
            economy.accounts.entry(unit.owner).or_default();
        }
        if unit_type.building {
            economy.buildings.insert(id, corner as u32);
        } else {
            economy.buildings.remove(&id);
        }
        if unit_type.hero {
            economy.heroes.insert(id);
        }
        if let Some(mine) = unit_type.economy.mine {
            economy.mines.entry(id).or_insert_with(|| Seam::placed(&self.setup, unit_type, mine));
        }
        if unit_type.economy.blight.is_some() {
            economy.spreading.insert(id, Spread::default());
        }
    }

    /// To be called once a unit has died.
    pub(crate) fn leave_economy(&mut self, id: UnitId, cause: DeathCause) {
        self.count_death(id, cause);
        self.state.economy.workers.remove(&id);
        self.scrap_queue(id);
        let economy = &mut self.state.economy;
        economy.buildings.remove(&id);
        economy.sites.remove(&id);
        economy.rallies.remove(&id);
        economy.spreading.remove(&id);
        self.uncover_mine(id);
    }
}
