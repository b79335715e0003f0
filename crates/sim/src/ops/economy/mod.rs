//! Gold, lumber and food, and the records of workers, mines, sites and queues. What a worker does at its job is in
//! the abilities' crate.

mod accounts;
mod commands;
mod construction;
mod mines;
mod production;
mod requests;
mod workers;

pub use workers::WORK_REACH;

use super::Sim;
use gravefire_protocol::UnitId;

impl Sim {
    /// To be called when a unit comes to life or changes its type.
    pub(super) fn join_economy(&mut self, id: UnitId) {
        if let Some(owner) = self.owner(id) {
            self.open_account(owner);
            self.open_mine(id);
        }
    }

    /// To be called once a unit has died.
    pub(super) fn leave_economy(&mut self, id: UnitId) {
        self.store.state.economy.workers.remove(&id);
        self.scrap_queue(id);
        self.lose_builder(id);
        self.close_site(id);
        self.store.state.economy.rallies.remove(&id);
        self.close_mine(id);
    }

    pub(crate) fn forget_idle_builders(&mut self) {
        let state = &mut self.store.state;
        state.economy.builders.retain(|&id| state.units.get(id).is_some_and(|unit| unit.plans().next().is_some()));
    }
}
