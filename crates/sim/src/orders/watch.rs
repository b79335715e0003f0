//! What a unit does of its own accord, between and during orders.

use super::Task;
use crate::World;
use crate::unit::{Activity, GestureKind, Unit};
use gravefire_protocol::UnitId;

impl World {
    /// Keeps a unit among the watchers exactly while looking round could lead to something.
    pub(crate) fn refresh_watch(&mut self, id: UnitId) {
        let unit = &self.state.units[id];
        if unit.is_working() && (unit.autocast.is_some() || self.picks_fights(unit)) {
            self.state.watchers_with(id).insert(id);
        } else {
            self.state.watchers_with(id).remove(&id);
        }
    }

    /// Idle, holding, patrolling or attack-moving (S5), and able to act.
    pub(crate) fn is_watchful(&self, unit: &Unit) -> bool {
        matches!(unit.task, Task::Idle | Task::Hold | Task::Patrol { .. } | Task::AttackMove { .. })
            && unit.is_working()
            && !unit.is_stunned()
            && !unit.gesture.is_some_and(|gesture| gesture.kind == GestureKind::Rise && self.state.time < gesture.end)
    }

    pub(crate) fn watch(&mut self, id: UnitId) {
        let unit = &self.state.units[id];
        let committed = match &unit.activity {
            Activity::None => false,
            Activity::Fight(fight) => fight.blow_at.is_some(),
            Activity::Cast(_) => true,
        };
        if committed || !self.is_watchful(unit) {
            return;
        }
        let picks_fights = self.picks_fights(unit);
        if !unit.autocast.is_some_and(|row| self.try_auto_repair(id, row).unwrap_or_else(|| self.try_autocast(id, row)))
            && picks_fights
        {
            self.acquire(id);
        }
    }
}
