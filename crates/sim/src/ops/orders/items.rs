//! Orders to learn, and to use, fetch, move, drop and hand over items.

use super::Outcomes;
use crate::ops::{Goal, Sim};
use crate::store::{GivenOrder, ItemOrder, Store, Task, Unit};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_protocol::{Order, Refusal, Target, UnitId};

pub(super) const MOVE_ITEM: &str = "moveslot";
/// The game's numbers for the orders to move an item to each slot.
const MOVE_ITEM_NUMBERS: std::ops::Range<u32> = 852_002..852_008;

impl Sim {
    /// Carries out an order to learn, or to use or drop an item, by the first member who can. `None` for any other.
    pub(super) fn order_hero(&mut self, members: &[UnitId], order: &Order) -> Option<Outcomes> {
        let obey: fn(&mut Self, UnitId, &Order) -> Result<(), Refusal> = match order.name.as_str() {
            Order::LEARN => Self::order_learning,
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

    fn order_learning(&mut self, id: UnitId, order: &Order) -> Result<(), Refusal> {
        let row = order.ability.ok_or(Refusal::NoAbility)?;
        let skill = self.living(id).and_then(|unit| self.skill(unit, row)).ok_or(Refusal::NoAbility)?;
        skill.blocked.map_or(Ok(()), Err)?;
        self.announce_order(id, &self.given(None, order));
        self.learn(id, row)
    }

    /// [`Order::USE_ITEM`] as the order that casts the item's row.
    fn use_item(&mut self, id: UnitId, order: &Order) -> Result<(), Refusal> {
        let kind = order.ability.ok_or(Refusal::NoItem)?;
        self.carried_of_type(self.living(id).ok_or(Refusal::Dead)?, kind)?;
        let (row, name) = self.use_of(kind).ok_or(Refusal::NoAbility)?;
        let cast = Order { name: name.to_owned(), ability: Some(row), ..*order };
        self.order_spell(&[id], &cast, false).pop().map_or(Ok(()), |(_, outcome)| outcome)
    }

    fn part_with_item(&mut self, id: UnitId, order: &Order) -> Result<(), Refusal> {
        let kind = order.ability.ok_or(Refusal::NoItem)?;
        let item_order = match order.target {
            None => ItemOrder::Drop { kind, point: None },
            Some(Target::Point(point)) => ItemOrder::Drop { kind, point: Some(point) },
            Some(Target::Unit(to)) => ItemOrder::Give { kind, to },
            Some(_) => return Err(Refusal::BadTarget),
        };
        let task = self.item_task(self.living(id).ok_or(Refusal::Dead)?, item_order, order.queued)?;
        self.assign(id, task, Some(self.given(None, order)), order.queued);
        Ok(())
    }

    /// The unit goes on with what it was doing. A script hears of the order before the item moves, and also when the two
    /// slots are the same: maps split and join stacks by that.
    pub(super) fn order_item_move(
        &mut self,
        player: PlayerId,
        id: UnitId,
        kind: ObjectId,
        from: u8,
        to: u8,
    ) -> Result<(), Refusal> {
        let unit = self.may_take_order(player, id, &Order::new(MOVE_ITEM, None))?;
        let slots = &unit.inventory.as_ref().ok_or(Refusal::NoInventory)?.slots;
        let held = slots.get(usize::from(from)).copied().flatten();
        let item = held.filter(|&item| self.item(item).is_some_and(|it| it.kind == kind)).ok_or(Refusal::NoItem)?;
        if usize::from(to) >= slots.len() {
            return Err(Refusal::InventoryFull);
        }
        let (number, target) = (MOVE_ITEM_NUMBERS.clone().nth(to.into()), Some(Target::Item(item)));
        self.announce_order(
            id,
            &GivenOrder { name: MOVE_ITEM.into(), number, target, formation: None, was_queued: false },
        );
        if self.unit(id).is_some_and(|unit| unit.items().any(|(_, carried)| carried == item)) {
            self.move_item_to_slot(item, to.into());
        }
        Ok(())
    }

    /// The unit has come within reach.
    pub(crate) fn hand_over(&mut self, id: UnitId, order: ItemOrder, at: Vec2) -> Result<(), Refusal> {
        let carried = |kind| self.carried_of_type(self.living(id).ok_or(Refusal::Dead)?, kind);
        match order {
            ItemOrder::PickUp(item) => _ = self.give_item(id, item),
            ItemOrder::Drop { kind, .. } => self.drop_item(carried(kind)?, at),
            ItemOrder::Give { kind, to } => {
                let item = carried(kind)?;
                let Some(source) = self.unit(to).and_then(|to| self.source_with(to, |it| it.on_item_offered.is_some()))
                else {
                    self.give_item(to, item);
                    return Ok(());
                };
                let verdict = source.with_hooks(to, None, |hooks, casting| {
                    hooks.on_item_offered.as_ref().map(|hook| hook(self, &casting, id, item))
                });
                return verdict.unwrap_or(Err(Refusal::BadTarget));
            }
        }
        Ok(())
    }
}

impl Store {
    /// A queued order is checked when its turn comes, since those before it may fill or empty a slot.
    pub(super) fn item_task(&self, unit: &Unit, order: ItemOrder, queued: bool) -> Result<Task, Refusal> {
        if !queued {
            self.check_item_order(unit, order)?;
        }
        Ok(Task::Item(order))
    }

    /// Where the unit must go, if the order can still be carried out.
    pub(crate) fn check_item_order(&self, unit: &Unit, order: ItemOrder) -> Result<Goal, Refusal> {
        let (ranges, radius) = (&self.rules.constants.item_ranges, unit.unit_type().collision);
        let charges = |item| self.item(item).map_or(0, |item| item.charges);
        let may_part_with = |kind| {
            let item = self.carried_of_type(unit, kind)?;
            let own = self.item(item).and_then(|item| item.terms.droppable);
            let is_allowed =
                unit.inventory_rules().drops && own.or(self.rules.items.get(kind).map(|it| it.droppable)) == Some(true);
            if is_allowed { Ok(item) } else { Err(Refusal::NoInventory) }
        };
        match order {
            ItemOrder::PickUp(item) => {
                let (kind, at) = self.item_in_sight(unit.owner(), item).ok_or(Refusal::BadTarget)?;
                self.can_take(unit, kind, charges(item))?;
                Ok(Goal::within(ranges.pick_up + radius, at))
            }
            ItemOrder::Drop { kind, point } => {
                may_part_with(kind)?;
                Ok(Goal::within(ranges.drop + radius, point.unwrap_or(self.position(unit))))
            }
            ItemOrder::Give { kind, to } => {
                let item = may_part_with(kind)?;
                let other = self.living(to).filter(|_| to != unit.id).ok_or(Refusal::BadTarget)?;
                let is_shop = self.working_abilities(other).any(|(_, level)| level.hooks().on_item_offered.is_some());
                let range = if is_shop && !self.are_enemies(other.owner(), unit.owner()) {
                    ranges.pawn
                } else if self.is_friend(unit, other) {
                    self.can_take(other, kind, charges(item)).map(|()| ranges.give)?
                } else {
                    return Err(Refusal::BadTarget);
                };
                Ok(Goal::within(range + radius + other.unit_type().collision, self.position(other)))
            }
        }
    }
}
