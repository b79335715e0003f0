//! What an order means to a unit, and what a unit's present order is called.

use crate::store::{Job, Store, Task, Unit, Victim};
use gravefire_protocol::{Order, Target};
use std::borrow::Cow;

impl Store {
    /// Whether this order sets the unit's rally point, which it can do before it is finished.
    pub(crate) fn sets_rally(&self, unit: &Unit, order: &Order) -> bool {
        let unit_type = unit.unit_type();
        let is_hostile = |id| {
            self.weapon_against(unit, Victim::Unit(id)).is_some()
                && self.owner(id).is_some_and(|owner| self.are_enemies(unit.owner(), owner))
        };
        let attacks = || matches!(order.target, Some(Target::Unit(id)) if unit.is_working() && is_hostile(id));
        (order.name == Order::RALLY || order.name == Order::SMART && unit_type.speed == 0.0 && !attacks())
            && (unit_type.economy.rallies() || self.has_role(unit, |roles| roles.rallies || roles.revives))
    }

    /// What a unit is doing, as a player is told. A fight that it picked itself is no order; an autocast is.
    pub fn order_string(&self, unit: &Unit) -> Option<Cow<'static, str>> {
        let name = match (unit.cast().map(|cast| cast.order), unit.task) {
            (Some(cast), _) | (_, Task::Cast(cast)) => {
                let orders = &unit.ability(cast.row)?.spell.as_ref()?.orders;
                return if cast.turns_off { &orders.turn_off } else { &orders.cast }.clone().map(Cow::Owned);
            }
            (_, Task::Idle) => return None,
            (_, Task::Work(Job::Gold { .. } | Job::Lumber { .. })) => Order::HARVEST,
            (_, Task::Work(Job::Deliver { .. })) => Order::RETURN,
            (_, Task::Work(Job::Build { .. } | Job::HelpBuild { .. })) => Order::BUILD,
            (_, Task::Work(Job::Repair { .. })) => return Some(self.repair_order(unit)?.to_owned().into()),
            (_, Task::Item(order)) => order.order_string(),
            (_, Task::Hold) => Order::HOLD,
            (_, Task::Board(_)) => Order::BOARD,
            (_, Task::Move { .. } | Task::Follow(_)) => Order::MOVE,
            (_, Task::Attack(Victim::Ground(_))) => Order::ATTACK_GROUND,
            (_, Task::AttackMove { .. } | Task::Attack(_) | Task::AttackRemembered { .. }) => Order::ATTACK,
            (_, Task::Patrol { .. }) => Order::PATROL,
        };
        Some(name.into())
    }
}
