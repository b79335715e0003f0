//! Checks a command and shares it among its units. A refused command changes nothing.

use crate::ops::Sim;
use crate::store::{GivenOrder, Statuses, Store, Task, Unit};
use gravefire_base::PlayerId;
use gravefire_protocol::{Command, MAX_QUEUED_ORDERS, Order, Refusal, Target, UnitId};
use std::collections::BTreeSet;
use std::sync::Arc;

/// How each unit of a group took an order.
pub(in crate::ops) type Outcomes = Vec<(UnitId, Result<(), Refusal>)>;

impl Store {
    /// The order as a unit will remember it.
    pub(in crate::ops) fn given(&self, id: Option<UnitId>, order: &Order) -> Arc<GivenOrder> {
        let abilities = id.and_then(|id| self.unit(id)).into_iter().flat_map(|unit| &unit.abilities);
        let mut numbers = abilities.filter_map(|instance| instance.spell.as_ref()?.orders.number_of(&order.name));
        let number = match order.ability {
            Some(skill) if order.name == Order::LEARN => Some(u32::from_be_bytes(skill.0)),
            _ => numbers.next().or_else(|| Order::stock_number(&order.name)),
        };
        Arc::new(GivenOrder {
            name: order.name.clone(),
            number,
            target: order.target,
            formation: None,
            was_queued: order.queued,
        })
    }

    /// A row may give its order another string than the game's own. Then either will do.
    fn in_rows_words(&self, ids: &[UnitId], order: &Order) -> Order {
        let spells = |id: &UnitId| {
            self.unit(*id).into_iter().flat_map(|unit| &unit.abilities).filter_map(|it| it.spell.as_ref())
        };
        let is_answered = || ids.iter().flat_map(spells).any(|spell| spell.orders.all().any(|name| name == order.name));
        let number =
            Order::stock_number(&order.name).filter(|_| !Order::BASIC.contains(&order.name.as_str()) && !is_answered());
        let own = number.and_then(|number| ids.iter().find_map(|&id| self.unit(id)?.order_numbered(number)));
        Order { name: own.unwrap_or(&order.name).to_owned(), ..*order }
    }

    /// Another's unit and a removed one get the same answer, which so gives nothing away.
    pub(in crate::ops) fn own_living(&self, player: PlayerId, id: UnitId) -> Result<&Unit, Refusal> {
        let unit = self.unit(id).filter(|unit| unit.owner() == player).ok_or(Refusal::NotYours)?;
        if unit.is_alive() { Ok(unit) } else { Err(Refusal::Dead) }
    }

    pub(in crate::ops) fn may_take_order(&self, player: PlayerId, id: UnitId, order: &Order) -> Result<&Unit, Refusal> {
        let unit = self.unit(id).filter(|unit| self.controls(player, unit)).ok_or(Refusal::NotYours)?;
        match order.target {
            _ if !unit.is_alive() => Err(Refusal::Dead),
            _ if unit.is_under_construction() && !self.sets_rally(unit, order) => Err(Refusal::UnderConstruction),
            _ if order.queued && unit.queue.len() >= MAX_QUEUED_ORDERS => Err(Refusal::TooManyOrders),
            _ if unit.carrier().is_some() => Err(Refusal::Disabled),
            Some(Target::Point(point)) if !self.board.terrain.contains(point) => Err(Refusal::OffMap),
            Some(Target::Unit(target)) if self.known_unit(player, target).is_none() => Err(Refusal::BadTarget),
            _ => Ok(unit),
        }
    }
}

impl Sim {
    /// Carries out a player's command at once, and tells the player if it is refused. An order is refused only if none
    /// of its units takes it.
    pub(crate) fn command(&mut self, player: PlayerId, command: &Command) -> Result<(), Refusal> {
        let (subject, name) = match command {
            Command::Order { units, order } => (units.first(), order.name.as_str()),
            Command::Build { workers, .. } => (workers.first(), Order::BUILD),
            Command::Produce { buildings, .. } => (buildings.first(), "produce"),
            Command::Revive { altar, .. } => (Some(altar), "revive"),
            Command::Cancel { building, .. } => (Some(building), "cancel"),
            Command::Buy { shop, .. } => (Some(shop), "buy"),
            Command::Surrender => (None, "surrender"),
            Command::Report(report) => return self.report_input(player, report),
            Command::Ping { at } => return self.ping(player, *at),
            Command::MoveItem { unit, .. } => (Some(unit), super::items::MOVE_ITEM),
        };
        let outcome = match *command {
            _ if self.is_out(player) => Err(Refusal::OutOfMatch),
            Command::Order { ref units, ref order } => {
                let order = Order { name: order.name.trim().to_lowercase(), ..order.clone() };
                let Some((id, refusal)) = self.order_units(player, units, &order) else { return Ok(()) };
                self.refuse(player, id, &order.name, refusal);
                return Err(refusal);
            }
            Command::Build { ref workers, kind, at, queued } => {
                self.order_building(player, workers, (kind, at), queued)
            }
            Command::Produce { ref buildings, product } => self.order_product(player, buildings, product),
            Command::Revive { altar, hero } => self.order_revival(player, altar, hero),
            Command::Cancel { building, place } => self.order_cancel(player, building, place),
            Command::Buy { shop, product } => self.buy(player, shop, product),
            Command::MoveItem { unit, item, from, to } => self.order_item_move(player, unit, item, from, to),
            // That is the game mode's business.
            Command::Surrender | Command::Report(_) | Command::Ping { .. } => Ok(()),
        };
        // With no unit to name, there is nobody to refuse.
        let (Some(&unit), Err(refusal)) = (subject, outcome) else { return Ok(()) };
        self.refuse(player, unit, name, refusal);
        Err(refusal)
    }

    /// An order to one unit as if from its owner, who is not told if it is refused.
    pub fn issue_order(&mut self, id: UnitId, order: &Order) -> Result<(), Refusal> {
        let order = Order { name: order.name.trim().to_lowercase(), ..order.clone() };
        let owner = self.owner(id).ok_or(Refusal::NotYours)?;
        self.order_units(owner, &[id], &order).map_or(Ok(()), |(_, refusal)| Err(refusal))
    }

    /// The same for several units of one owner. True if any takes it.
    pub fn issue_group_order(&mut self, owner: PlayerId, units: &[UnitId], order: &Order) -> bool {
        !units.is_empty() && self.order_units(owner, units, order).is_none()
    }

    /// If none takes it, gives the most telling refusal and whose it is.
    fn order_units(&mut self, player: PlayerId, units: &[UnitId], order: &Order) -> Option<(UnitId, Refusal)> {
        let named: BTreeSet<UnitId> = units.iter().copied().collect();
        let order = &self.in_rows_words(units, order);
        let (mut members, mut settled) = (Vec::new(), Vec::new());
        for &id in &named {
            if let Some(outcome) = self.request(player, id, order) {
                settled.push((id, outcome));
                continue;
            }
            match self.may_take_order(player, id, order).map(drop).map(|()| self.order_specially(id, order)) {
                Ok(None) => members.push(id),
                Ok(Some(outcome)) => settled.push((id, outcome)),
                Err(refusal) => settled.push((id, Err(refusal))),
            }
        }
        let is_group = named.len() > 1;
        let mut outcomes = if Order::BASIC.contains(&order.name.as_str()) || order.name == Order::ATTACK_GROUND {
            self.order_basic(&members, order, is_group)
        } else if let Some(outcomes) = self.order_hero(&members, order) {
            outcomes
        } else {
            self.order_spell(&members, order, is_group)
        };
        outcomes.append(&mut settled);
        let refusals: Vec<_> =
            outcomes.iter().map(|&(id, outcome)| Some((id, outcome.err()?))).collect::<Option<_>>()?;
        // That some of a mixed group lack the ability says less than why the others could not use it.
        refusals.iter().find(|(_, refusal)| *refusal != Refusal::NoAbility).or(refusals.first()).copied()
    }

    /// Carries out an order that sets a rally point, that an ability claims, or that is aimed into the fog. `None`
    /// leaves it to the others.
    fn order_specially(&mut self, id: UnitId, order: &Order) -> Option<Result<(), Refusal>> {
        let unit = self.unit(id)?;
        if self.sets_rally(unit, order) {
            return Some(self.set_rally(id, order));
        } else if order.name == Order::RALLY {
            return Some(Err(Refusal::NoAbility));
        }
        let named = self.working_abilities(unit).filter(|(it, _)| order.ability.is_none_or(|row| row == it.row));
        let mut hooks = named.filter_map(|(_, level)| level.hooks().on_order.as_ref());
        let claimed = hooks.find_map(|hook| hook(self, unit, order));
        drop(hooks);
        let claimed = claimed.or_else(|| (order.name == Order::BOARD).then(|| self.boarding_task(unit, order.target)));
        let task = match claimed.or_else(|| self.task_in_fog(unit, order))? {
            Ok(task) => task,
            Err(refusal) => return Some(Err(refusal)),
        };
        // Telling a miner again must not cost it its turn.
        let is_repeat =
            !order.queued && unit.task == task && matches!(task, Task::Work(_)) && !unit.has(Statuses::PAUSED);
        let given = self.given(Some(id), order);
        if let Task::Work(_) = task {
            // It counts among the workers from now on, so that the rest of its group can spread out.
            self.worker_mut(id);
        }
        if is_repeat {
            self.edit(id, |unit| unit.queue.clear());
            self.announce_order(id, &given);
        } else {
            self.assign(id, task, Some(given), order.queued);
        }
        Some(Ok(()))
    }
}
