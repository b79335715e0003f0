//! Orders about items, and the walks that they take.

use crate::World;
use crate::movement::{Goal, Progress};
use crate::orders::Task;
use crate::unit::Unit;
use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::{Order, Refusal, Target, UnitId};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Errand {
    PickUp(u32),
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

impl Errand {
    pub fn order_string(self) -> &'static str {
        if matches!(self, Self::PickUp(_)) { Order::SMART } else { Order::DROP_ITEM }
    }
}

impl World {
    /// Carries out an order to learn, or to use or drop an item, by the first member who can. `None` for any other.
    pub(crate) fn order_hero(
        &mut self,
        members: &[UnitId],
        order: &Order,
    ) -> Option<Vec<(UnitId, Result<(), Refusal>)>> {
        let obey: fn(&mut Self, UnitId, &Order) -> Result<(), Refusal> = match order.name.as_str() {
            Order::LEARN => |world, id, order| world.learn(id, order.ability),
            Order::USE_ITEM => Self::use_item,
            Order::DROP_ITEM => Self::part_with_item,
            _ => return None,
        };
        let mut outcomes = Vec::new();
        for &id in members {
            let outcome = obey(self, id, order);
            outcomes.push((id, outcome));
            if outcome.is_ok() {
                break;
            }
        }
        // That a soldier in the group has no such item says less than why the hero could not use it.
        outcomes.sort_by_key(|&(_, outcome)| outcome == Err(Refusal::NoItem));
        Some(outcomes)
    }

    fn part_with_item(&mut self, id: UnitId, order: &Order) -> Result<(), Refusal> {
        let kind = order.ability.ok_or(Refusal::NoItem)?;
        let errand = match order.target {
            None => Errand::Drop { kind, point: None },
            Some(Target::Point(point)) => Errand::Drop { kind, point: Some(point) },
            Some(Target::Unit(to)) => Errand::Give { kind, to },
            Some(_) => return Err(Refusal::BadTarget),
        };
        let task = self.errand_task(&self.state.units[id], errand, order.queued)?;
        self.give_task(id, task, order.queued);
        Ok(())
    }

    /// A queued errand is checked when its turn comes, since those before it may fill or empty a slot.
    pub(crate) fn errand_task(&self, unit: &Unit, errand: Errand, queued: bool) -> Result<Task, Refusal> {
        if !queued {
            self.check_errand(unit, errand)?;
        }
        Ok(Task::Errand(errand))
    }

    /// Where the unit must go, if the errand can still be done.
    fn check_errand(&self, unit: &Unit, errand: Errand) -> Result<Goal, Refusal> {
        let (ranges, radius) = (&self.setup.rules.constants.item_ranges, self.type_of(unit).collision);
        if let Errand::Drop { kind, .. } | Errand::Give { kind, .. } = errand {
            unit.slot_of(kind)?;
            if !unit.pack().drops || !self.setup.rules.items.get(kind).is_some_and(|item| item.droppable) {
                return Err(Refusal::NoInventory);
            }
        }
        match errand {
            Errand::PickUp(key) => {
                let lying = self.item_in_sight(unit.owner, key).ok_or(Refusal::BadTarget)?;
                self.can_take(unit, lying.item.kind)?;
                Ok(Goal::within(ranges.pick_up + radius, lying.at))
            }
            Errand::Drop { point, .. } => Ok(Goal::within(ranges.drop + radius, point.unwrap_or(self.position(unit)))),
            Errand::Give { kind, to } => {
                let friend = self.state.units.living(to).filter(|other| to != unit.id && self.is_friend(unit, other));
                let friend = friend.ok_or(Refusal::BadTarget)?;
                self.can_take(friend, kind)?;
                Ok(Goal::within(ranges.give + radius + self.type_of(friend).collision, self.position(friend)))
            }
        }
    }

    /// One tick of an errand. True once it is over.
    pub(crate) fn run_errand(&mut self, id: UnitId, errand: Errand) -> bool {
        let outcome = self.check_errand(&self.state.units[id], errand).and_then(|goal| match self.walk(id, goal) {
            Progress::Walking => Ok(false),
            Progress::Blocked => Err(Refusal::Unreachable),
            Progress::Arrived => self.hand_over(id, errand, goal.point).map(|()| true),
        });
        outcome.unwrap_or_else(|refusal| {
            self.refuse(self.state.units[id].owner, id, errand.order_string(), refusal);
            true
        })
    }

    fn hand_over(&mut self, id: UnitId, errand: Errand, at: Vec2) -> Result<(), Refusal> {
        let item = match errand {
            Errand::PickUp(key) => self.state.items.lying.remove(&key).map(|lying| lying.item),
            Errand::Drop { kind, .. } | Errand::Give { kind, .. } => {
                self.swap_item(id, self.state.units[id].slot_of(kind)?, None)
            }
        };
        let item = item.ok_or(Refusal::NoItem)?;
        match errand {
            Errand::PickUp(_) => self.take_item(id, item),
            Errand::Drop { .. } => self.lay_item(id, item, at),
            Errand::Give { to, .. } => self.take_item(to, item),
        }
        Ok(())
    }
}
