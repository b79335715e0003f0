//! Where a unit's queued orders lead.

use crate::store::{GivenOrder, Task, Unit};
use gravefire_protocol::Waypoint;

/// They come from the orders as given and not from the tasks, so a group has one waypoint where the player clicked.
pub(super) fn of(unit: &Unit) -> Vec<Waypoint> {
    let waiting = unit.queue.iter().filter_map(|queued| Some((&queued.task, queued.order.as_deref()?)));
    let orders = unit.order.as_deref().map(|order| (&unit.task, order)).into_iter().chain(waiting);
    // Work goes on without end, and a flag must not stand on the mine for ever.
    let is_at_last_job = unit.queue.is_empty() && unit.job().is_some();
    if is_at_last_job || !orders.clone().any(|(_, order)| order.was_queued) {
        return Vec::new();
    }
    let waypoint = |(task, order): (&Task, &GivenOrder)| {
        let is_attack = matches!(task, Task::Attack(_) | Task::AttackMove { .. } | Task::AttackRemembered { .. });
        Some(Waypoint { target: order.target?, is_attack })
    };
    orders.filter_map(waypoint).collect()
}
