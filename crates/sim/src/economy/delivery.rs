//! Carrying a load to a building that takes it.

use super::job::ARM_LENGTH;
use crate::World;
use crate::orders::Task;
use crate::unit::Unit;
use gravefire_protocol::{Refusal, Resource, UnitId};

impl World {
    /// One tick of taking a load to the nearest depot that can be reached. True once it is delivered.
    fn carry_load(&mut self, id: UnitId) -> Result<bool, Refusal> {
        let Some((resource, amount)) = self.load_of(id) else { return Ok(true) };
        let (unit, worker) = (&self.state.units[id], &self.state.economy.workers[&id]);
        let known = worker.depot.filter(|&depot| self.takes_load(unit, depot));
        let lack = if worker.shunned.is_empty() { Refusal::NoDepot } else { Refusal::Unreachable };
        let depot = known.or_else(|| self.nearest_depot(unit, &worker.shunned)).ok_or(lack)?;
        self.worker(id).depot = Some(depot);
        let arrived = self.go_to(id, self.outline(&self.state.units[depot]), ARM_LENGTH);
        let worker = self.worker(id);
        match arrived {
            Ok(false) => {}
            Ok(true) => {
                (worker.load, worker.depot) = (None, None);
                worker.shunned.clear();
                self.bank(id, resource, amount);
            }
            Err(_) => worker.shunned.extend(worker.depot.take()),
        }
        Ok(arrived == Ok(true))
    }

    /// The same within a round of harvesting, which ends at the delivery if other orders wait.
    pub(super) fn carry_harvest(&mut self, id: UnitId) -> Result<(), Refusal> {
        if self.carry_load(id)? && !self.state.units[id].queue.is_empty() {
            self.end_job(id);
        }
        Ok(())
    }

    pub(super) fn takes_load(&self, worker: &Unit, depot: UnitId) -> bool {
        let depot = self.state.units.get(depot).filter(|depot| depot.owner == worker.owner && depot.is_working());
        depot.zip(self.load_of(worker.id)).is_some_and(|(depot, (resource, _))| match resource {
            Resource::Gold => self.type_of(depot).economy.takes_gold,
            Resource::Lumber => self.type_of(depot).economy.takes_lumber,
        })
    }

    pub(super) fn nearest_depot(&self, worker: &Unit, except: &[UnitId]) -> Option<UnitId> {
        let buildings = self.state.economy.buildings.keys().copied();
        let depots = buildings.filter(|depot| self.takes_load(worker, *depot) && !except.contains(depot));
        depots.min_by_key(|&depot| self.outline(&self.state.units[depot]).gap(self.position(worker)).to_bits())
    }

    pub(super) fn deliver(&mut self, id: UnitId, depot: Option<UnitId>) -> Result<(), Refusal> {
        let worker = self.worker(id);
        if worker.depot.is_none() && worker.shunned.is_empty() {
            worker.depot = depot;
        }
        if self.carry_load(id)? {
            match self.worker(id).last_harvest.filter(|_| self.state.units[id].queue.is_empty()) {
                Some(job) => self.switch_task(id, Task::Work(job)),
                None => self.end_job(id),
            }
        }
        Ok(())
    }
}
