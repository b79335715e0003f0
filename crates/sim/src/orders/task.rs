//! Standing orders, and the one way in and out of an activity.

use crate::World;
use crate::combat::Victim;
use crate::economy::Job;
use crate::items::Errand;
use crate::movement::{Goal, Progress};
use crate::spells::CastOrder;
use crate::trace::EndReason;
use crate::unit::{Activity, Unit};
use gravefire_base::Vec2;
use gravefire_protocol::{Order, UnitId};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    Idle,
    Hold,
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
    Attack(Victim),
    Cast(CastOrder),
    Errand(Errand),
    Work(Job),
}

impl World {
    pub(crate) fn give_task(&mut self, id: UnitId, task: Task, queued: bool) {
        let unit = &mut self.state.units[id];
        if queued && !matches!(unit.task, Task::Idle | Task::Hold) {
            return unit.queue.push_back(task);
        }
        unit.queue.clear();
        self.end_activity(id, EndReason::NewOrder);
        self.set_task(id, task);
        self.state.busy.insert(id);
        // The cast point runs from the order itself, not from the next tick.
        if let (Task::Cast(order), false) = (task, self.state.units[id].is_stunned()) {
            self.start_ordered_cast(id, order);
        }
    }

    pub(crate) fn finish_task(&mut self, id: UnitId) {
        let next = self.state.units[id].queue.pop_front().unwrap_or(Task::Idle);
        self.set_task(id, next);
    }

    fn set_task(&mut self, id: UnitId, task: Task) {
        self.state.units[id].task = task;
        // Whether a worker looks for fights depends on its task.
        if self.type_of(&self.state.units[id]).worker {
            self.refresh_watch(id);
        }
    }

    pub(crate) fn start_activity(&mut self, id: UnitId, activity: Activity) {
        self.end_activity(id, EndReason::NewOrder);
        self.state.units[id].activity = activity;
        self.state.busy.insert(id);
    }

    /// The one exit from a fight or a cast, whatever ends it.
    pub(crate) fn end_activity(&mut self, id: UnitId, why: EndReason) {
        self.abandon_cast(id, why);
        if self.state.units[id].job().is_some() {
            self.abandon_job(id);
        }
        let unit = &mut self.state.units[id];
        (unit.journey, unit.velocity) = (None, Vec2::ZERO);
        let ends_task = match (std::mem::take(&mut unit.activity), unit.task) {
            (Activity::Cast(_), Task::Cast(_)) => true,
            (Activity::Fight(_), Task::Attack(_)) => why != EndReason::Stunned,
            _ => false,
        };
        if ends_task {
            self.finish_task(id);
        }
    }

    /// One tick of a busy unit.
    pub(crate) fn act(&mut self, id: UnitId) {
        let unit = &mut self.state.units[id];
        unit.velocity = Vec2::ZERO;
        match unit.activity {
            _ if unit.is_stunned() => {}
            Activity::Fight(fight) => self.fight(id, fight),
            Activity::Cast(cast) => self.advance_cast(id, cast),
            Activity::None => self.pursue_task(id),
        }
    }

    fn pursue_task(&mut self, id: UnitId) {
        let unit = &self.state.units[id];
        let stand_at = |point, crowd_radius| Goal { point, reach: 0.0, crowd_radius: Some(crowd_radius) };
        match unit.task {
            Task::Idle | Task::Hold => drop(self.state.busy.remove(&id)),
            Task::Move { point, crowd_radius } | Task::AttackMove { point, crowd_radius } => {
                if self.walk(id, stand_at(point, crowd_radius)) != Progress::Walking {
                    self.finish_task(id);
                }
            }
            Task::Patrol { point, back, crowd_radius } => {
                let (back, has_more) = (back.unwrap_or_else(|| self.position(unit)), !unit.queue.is_empty());
                let turns_back = self.walk(id, stand_at(point, crowd_radius)) != Progress::Walking;
                let (point, back) = if turns_back { (back, point) } else { (point, back) };
                self.state.units[id].task = Task::Patrol { point, back: Some(back), crowd_radius };
                if turns_back && has_more {
                    self.finish_task(id);
                }
            }
            Task::Follow(leader) => {
                let leader = self.state.units.living(leader).filter(|leader| self.shows(unit.owner, leader));
                let Some(leader) = leader else { return self.give_up_task(id) };
                let edges = self.type_of(unit).collision + self.type_of(leader).collision;
                let goal =
                    Goal::within(self.setup.rules.constants.follow_range.max(1.0) + edges, self.position(leader));
                // What cannot move needs no following.
                let has_more = !unit.queue.is_empty() || self.type_of(leader).speed == 0.0;
                match self.walk(id, goal) {
                    Progress::Walking => {}
                    Progress::Arrived if !has_more => {}
                    Progress::Arrived | Progress::Blocked => self.finish_task(id),
                }
            }
            Task::Attack(victim) => match self.weapon_against(unit, victim) {
                Some(weapon) => {
                    self.start_fight(id, victim, weapon, None);
                    self.act(id);
                }
                None => self.give_up_task(id),
            },
            Task::Cast(order) => self.start_ordered_cast(id, order),
            Task::Work(job) => self.work(id, job),
            Task::Errand(errand) => {
                if self.run_errand(id, errand) {
                    self.give_up_task(id);
                }
            }
        }
    }

    fn give_up_task(&mut self, id: UnitId) {
        self.end_activity(id, EndReason::TargetLost);
        self.finish_task(id);
    }

    /// A fight that the unit picked itself is no order; an autocast is.
    pub(crate) fn order_string(&self, unit: &Unit) -> Option<Cow<'static, str>> {
        let spell_order = |row| self.setup.spellbook.get(row)?.orders.cast.clone().map(Cow::Owned);
        let name = match (unit.cast(), unit.task) {
            (Some(cast), _) => return spell_order(cast.order.row),
            (_, Task::Cast(order)) => return spell_order(order.row),
            (_, Task::Idle) => return None,
            (_, Task::Work(job)) => return self.job_order(unit, job),
            (_, Task::Errand(errand)) => errand.order_string(),
            (_, Task::Hold) => Order::HOLD,
            (_, Task::Move { .. } | Task::Follow(_)) => Order::MOVE,
            (_, Task::AttackMove { .. } | Task::Attack(_)) => Order::ATTACK,
            (_, Task::Patrol { .. }) => Order::PATROL,
        };
        Some(name.into())
    }
}
