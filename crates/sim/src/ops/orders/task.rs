//! Giving and ending tasks and activities.

use crate::events::EventKind;
use crate::ops::Sim;
use crate::store::{Activity, GivenOrder, Job, QueuedTask, Statuses, Task};
use crate::trace::EndReason;
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;
use std::sync::Arc;

impl Sim {
    /// A task that no order stands behind, such as a creep's way home.
    pub fn give_task(&mut self, id: UnitId, task: Task, queued: bool) {
        self.assign(id, task, None, queued);
    }

    pub(in crate::ops) fn assign(&mut self, id: UnitId, task: Task, order: Option<Arc<GivenOrder>>, queued: bool) {
        let Some(unit) = self.store.state.units.get_mut(id).filter(|unit| unit.is_alive()) else { return };
        if let Task::Work(Job::Build { .. }) = task {
            self.store.state.economy.builders.insert(id);
        }
        if queued && !matches!(unit.task, Task::Idle | Task::Hold) {
            return unit.queue.push_back(QueuedTask { task, order });
        }
        unit.queue.clear();
        if unit.is_committed() {
            return unit.queue.push_back(QueuedTask { task, order });
        }
        let count = self.atomically(|sim| {
            sim.end_activity(id, EndReason::NewOrder);
            sim.set_task(id, QueuedTask { task, order });
            sim.living(id).map(|unit| unit.order_count)
        });
        // The cast point runs from the order itself, not from the next tick.
        if let (Task::Cast(cast), Some(unit)) = (task, self.living(id))
            && Some(unit.order_count) == count
            && !unit.has(Statuses::CANNOT_ACT)
        {
            self.start_ordered_cast(id, cast);
        }
    }

    /// Goes on to the next order in the queue.
    pub(crate) fn finish_task(&mut self, id: UnitId) {
        if let Some(next) = self.living_mut(id).map(|unit| unit.queue.pop_front()) {
            self.set_task(id, next.unwrap_or(QueuedTask { task: Task::Idle, order: None }));
        }
    }

    fn set_task(&mut self, id: UnitId, QueuedTask { task, order }: QueuedTask) {
        let Some(unit) = self.living_mut(id) else { return };
        (unit.task, unit.order, unit.order_count) = (task, order.clone(), unit.order_count.wrapping_add(1));
        // Whether a worker looks for fights depends on its task.
        if unit.unit_type().worker {
            self.store.refresh_watch(id);
        }
        self.store.state.busy.insert(id);
        if let Some(order) = order {
            self.announce_order(id, &order);
        }
    }

    pub(in crate::ops) fn announce_order(&mut self, id: UnitId, order: &GivenOrder) {
        self.notify(EventKind::OrderIssued, id, |event| {
            (event.order, event.target) = (Some((order.name.clone(), order.number)), order.target);
        });
    }

    /// Ends the activity and the task, and goes on to the next order.
    pub fn end_task(&mut self, id: UnitId) {
        self.atomically(|sim| {
            sim.end_activity(id, EndReason::Done);
            sim.finish_task(id);
        });
    }

    /// Goes on to another task under the same order, ahead of whatever is queued.
    pub fn switch_task(&mut self, id: UnitId, task: Task) {
        let Some(order) = self.living(id).map(|unit| unit.order.clone()) else { return };
        self.atomically(|sim| {
            sim.end_activity(id, EndReason::Done);
            sim.set_task(id, QueuedTask { task, order: None });
            sim.edit(id, |unit| unit.order = order);
        });
    }

    /// Does a task first, and then goes back to the present one.
    pub fn interrupt_task(&mut self, id: UnitId, task: Task) {
        let Some(unit) = self.living_mut(id) else { return };
        if unit.task == Task::Idle {
            return self.give_task(id, task, false);
        }
        unit.queue.push_front(QueuedTask { task: unit.task, order: unit.order.take() });
        self.switch_task(id, task);
    }

    /// Changes a detail of the present task, such as the tree or the end of a patrol, and interrupts nothing.
    pub fn amend_task(&mut self, id: UnitId, task: Task) {
        let is_alike = |unit: &&mut crate::store::Unit| match (unit.task, task) {
            (Task::Patrol { .. }, Task::Patrol { .. }) => true,
            (old, new) => matches!([old, new], [Task::Work(Job::Lumber { .. }), Task::Work(Job::Lumber { .. })]),
        };
        if let Some(unit) = self.unit_mut(id).filter(is_alike) {
            unit.task = task;
        }
    }

    /// The unit goes on with its task as if no order had given it.
    pub fn forget_order(&mut self, id: UnitId) {
        self.edit(id, |unit| unit.order = None);
    }

    /// Drops every order.
    pub(in crate::ops) fn stop(&mut self, id: UnitId, why: EndReason) {
        let Some(unit) = self.living_mut(id) else { return };
        unit.queue.clear();
        self.end_activity(id, why);
        self.edit(id, |unit| (unit.task, unit.order) = (Task::Idle, None));
        self.store.refresh_watch(id);
    }

    pub(in crate::ops) fn start_activity(&mut self, id: UnitId, activity: Activity) {
        self.end_activity(id, EndReason::NewOrder);
        if let Some(unit) = self.living_mut(id) {
            unit.activity = activity;
            self.store.state.busy.insert(id);
        }
    }

    /// The one exit from a fight, a cast or a worker's post, whatever ends it.
    pub(crate) fn end_activity(&mut self, id: UnitId, why: EndReason) {
        self.atomically(|sim| {
            let unit = sim.unit(id)?;
            let has_job = unit.job().is_some();
            if unit.cast().is_some() {
                sim.abandon_cast(id, why);
            }
            if has_job {
                sim.abandon_job(id);
            }
            let unit = sim.unit_mut(id)?;
            (unit.journey, unit.velocity, unit.order_count) = (None, Vec2::ZERO, unit.order_count.wrapping_add(1));
            match (std::mem::take(&mut unit.activity), unit.task) {
                (Activity::Fight(_), Task::Attack(_)) if matches!(why, EndReason::Stunned | EndReason::Disabled) => {}
                (Activity::Cast(_), Task::Cast(_)) | (Activity::Fight(_), Task::Attack(_)) => sim.finish_task(id),
                _ => {}
            }
            Some(())
        });
    }

    /// The start of a busy unit's turn. Gives what it is at, unless it is gone or cannot act.
    #[inline]
    pub(crate) fn begin_turn(&mut self, id: UnitId) -> Option<Activity> {
        let unit = self.living(id)?;
        let activity = (!unit.has(Statuses::CANNOT_ACT)).then_some(unit.activity);
        if unit.velocity != Vec2::ZERO {
            self.edit_movement(id, |unit| *unit.velocity = Vec2::ZERO);
        }
        activity
    }

    /// A tick no longer visits it.
    pub(crate) fn rest(&mut self, id: UnitId) {
        self.store.state.busy.remove(&id);
    }
}
