//! Giving orders to units and groups, and rally points.

use super::groups::{Group, members};
use super::{order_names, unit_types};
use crate::prelude::*;
use gravefire_protocol::{Order, Target};
use gravefire_sim::Unit;
use std::collections::BTreeSet;

const CANCEL: u32 = 851976;
/// One for each slot of an inventory.
const MOVE_ITEM: std::ops::Range<u32> = 852002..852008;
const USE_ITEM: std::ops::Range<u32> = 852008..852014;
/// From here up, a number is the id of something to build, train, research, buy or learn.
const FIRST_OBJECT: u32 = 1 << 24;
/// As in the game, the rest of a larger group ignores an order.
const MAX_GROUP: usize = 12;

/// An order as a script names it.
#[derive(Debug, Clone, PartialEq)]
enum Named {
    Number(u32),
    /// One that only a map's own data knows.
    Word(String),
}

impl From<i32> for Named {
    fn from(number: i32) -> Self {
        Self::Number(number as u32)
    }
}

fn word(world: &Store, name: &str) -> Named {
    let product = || unit_types::named(world, name).map(|kind| u32::from_be_bytes(kind.0));
    order_names::number_of(name).or_else(product).map_or_else(|| Named::Word(name.to_lowercase()), Named::Number)
}

fn point(x: f32, y: f32) -> Option<Target> {
    Some(Target::Point(Vec2::new(x, y)))
}

/// An ability keeps its number whatever string the map has given it.
fn order_for(world: &Store, unit: &Unit, named: &Named, target: Option<Target>) -> Option<Order> {
    Some(match *named {
        Named::Word(ref name) => Order::new(name, target),
        Named::Number(number) if USE_ITEM.contains(&number) => {
            let (_, item) = unit.items().find(|&(slot, _)| slot as u32 == number - USE_ITEM.start)?;
            Order { ability: Some(world.item(item)?.kind), ..Order::new(Order::USE_ITEM, target) }
        }
        Named::Number(number) => Order::new(unit.order_numbered(number).or(order_names::name_of(number))?, target),
    })
}

fn order_object(sim: &mut Sim, player: PlayerId, id: UnitId, object: ObjectId, target: Option<Target>, queued: bool) -> bool {
    match target.and_then(|target| sim.locate(target)) {
        Some((at, _)) => sim.order_building(player, &[id], (object, at), queued).is_ok(),
        None if sim.owner(id) == Some(player) && sim.learn(id, object).is_ok() => true,
        None => sim.order_product(player, &[id], object).is_ok() || sim.buy(player, id, object).is_ok(),
    }
}

fn give(sim: &mut Sim, player: Option<PlayerId>, id: UnitId, named: &Named, target: Option<Target>, queued: bool) -> Option<bool> {
    let unit = sim.living(id)?;
    let player = player.unwrap_or(unit.owner());
    Some(match (named, target) {
        (&Named::Number(number @ FIRST_OBJECT..), _) => order_object(sim, player, id, ObjectId(number.to_be_bytes()), target, queued),
        (Named::Number(CANCEL), _) => sim.order_cancel(player, id, None).is_ok(),
        (&Named::Number(number), Some(Target::Item(item))) if MOVE_ITEM.contains(&number) => {
            unit.items().find(|&(_, carried)| carried == item)?;
            sim.move_item_to_slot(item, (number - MOVE_ITEM.start) as usize);
            true
        }
        _ => {
            let order = Order { queued, ..order_for(sim, unit, named, target)? };
            sim.request(player, id, &order).unwrap_or_else(|| sim.issue_order(id, &order)).is_ok()
        }
    })
}

fn issue(sim: &mut Sim, id: UnitId, named: Named, target: Option<Target>) -> Option<bool> {
    give(sim, None, id, &named, target, false)
}

fn queue(sim: &mut Sim, id: UnitId, number: i32, target: Option<Target>) -> Option<bool> {
    give(sim, None, id, &number.into(), target, true)
}

/// For a shop, where the player who gives the order is not its owner.
fn issue_for(sim: &mut Sim, player: PlayerId, id: UnitId, named: Named, target: Option<Target>) -> Option<bool> {
    // A unit to sell to is not a place to build.
    let target = target.filter(|_| !matches!(named, Named::Number(FIRST_OBJECT..)));
    give(sim, Some(player), id, &named, target, false)
}

/// Each owner's units take it as a selection would.
fn issue_to_all(sim: &mut Sim, (units, named, target): (Vec<UnitId>, Named, Option<Target>)) -> Option<bool> {
    if matches!(named, Named::Number(CANCEL | FIRST_OBJECT..)) {
        return Some(units.into_iter().any(|id| give(sim, None, id, &named, target, false) == Some(true)));
    }
    let order = units.iter().find_map(|&id| order_for(sim, sim.living(id)?, &named, target))?;
    let mut is_taken = false;
    for owner in units.iter().filter_map(|&id| sim.owner(id)).collect::<BTreeSet<_>>() {
        let own: Vec<UnitId> = units.iter().copied().filter(|&id| sim.owner(id) == Some(owner)).collect();
        is_taken |= sim.issue_group_order(owner, &own, &order);
    }
    Some(is_taken)
}

fn issue_to_group(cx: &mut Call<'_>, group: Id<Group>, named: Named, target: Option<Target>) -> Option<Later<bool>> {
    let living = members(cx, group)?.into_iter().filter(|&id| cx.world.living(id).is_some());
    let units: Vec<UnitId> = living.take(MAX_GROUP).collect();
    Some(cx.write((units, named, target), issue_to_all))
}

/// With none set, it is the building itself.
fn rally(world: &Store, id: UnitId) -> Option<Target> {
    world.unit(id).filter(|unit| unit.unit_type().economy.rallies())?;
    Some(world.rally_of(id).unwrap_or(Target::Unit(id)))
}

natives! {
    write IssueImmediateOrder(sim, unit: UnitId, name: String) -> bool { issue(sim, unit, word(sim, &name), None)? }
    write IssueImmediateOrderById(sim, unit: UnitId, number: i32) -> bool { issue(sim, unit, number.into(), None)? }
    write IssuePointOrder(sim, unit: UnitId, name: String, x: f32, y: f32) -> bool {
        issue(sim, unit, word(sim, &name), point(x, y))?
    }
    write IssuePointOrderLoc(sim, unit: UnitId, name: String, at: Vec2) -> bool {
        issue(sim, unit, word(sim, &name), point(at.x, at.y))?
    }
    write IssuePointOrderById(sim, unit: UnitId, number: i32, x: f32, y: f32) -> bool {
        issue(sim, unit, number.into(), point(x, y))?
    }
    write IssuePointOrderByIdLoc(sim, unit: UnitId, number: i32, at: Vec2) -> bool {
        issue(sim, unit, number.into(), point(at.x, at.y))?
    }
    write IssueTargetOrder(sim, unit: UnitId, name: String, target: Widget) -> bool {
        issue(sim, unit, word(sim, &name), Some(target.0))?
    }
    write IssueTargetOrderById(sim, unit: UnitId, number: i32, target: Widget) -> bool {
        issue(sim, unit, number.into(), Some(target.0))?
    }
    write IssueBuildOrder(sim, unit: UnitId, name: String, x: f32, y: f32) -> bool {
        issue(sim, unit, word(sim, &name), point(x, y))?
    }
    write IssueBuildOrderById(sim, unit: UnitId, kind: i32, x: f32, y: f32) -> bool {
        issue(sim, unit, kind.into(), point(x, y))?
    }

    write IssueInstantPointOrder(sim, unit: UnitId, name: String, x: f32, y: f32, _: Option<Widget>) -> bool
    where partial = "the last target is ignored" {
        issue(sim, unit, word(sim, &name), point(x, y))?
    }
    write IssueInstantPointOrderById(sim, unit: UnitId, number: i32, x: f32, y: f32, _: Option<Widget>) -> bool
    where partial = "the last target is ignored" {
        issue(sim, unit, number.into(), point(x, y))?
    }
    write IssueInstantTargetOrder(sim, unit: UnitId, name: String, target: Widget, _: Option<Widget>) -> bool
    where partial = "the last target is ignored" {
        issue(sim, unit, word(sim, &name), Some(target.0))?
    }
    write IssueInstantTargetOrderById(sim, unit: UnitId, number: i32, target: Widget, _: Option<Widget>) -> bool
    where partial = "the last target is ignored" {
        issue(sim, unit, number.into(), Some(target.0))?
    }

    write IssueNeutralImmediateOrder(sim, player: PlayerId, shop: UnitId, name: String) -> bool {
        issue_for(sim, player, shop, word(sim, &name), None)?
    }
    write IssueNeutralImmediateOrderById(sim, player: PlayerId, shop: UnitId, number: i32) -> bool {
        issue_for(sim, player, shop, number.into(), None)?
    }
    write IssueNeutralPointOrder(sim, player: PlayerId, shop: UnitId, name: String, x: f32, y: f32) -> bool {
        issue_for(sim, player, shop, word(sim, &name), point(x, y))?
    }
    write IssueNeutralPointOrderById(sim, player: PlayerId, shop: UnitId, number: i32, x: f32, y: f32) -> bool {
        issue_for(sim, player, shop, number.into(), point(x, y))?
    }
    write IssueNeutralTargetOrder(sim, player: PlayerId, shop: UnitId, name: String, target: Widget) -> bool {
        issue_for(sim, player, shop, word(sim, &name), Some(target.0))?
    }
    write IssueNeutralTargetOrderById(sim, player: PlayerId, shop: UnitId, number: i32, target: Widget) -> bool {
        issue_for(sim, player, shop, number.into(), Some(target.0))?
    }

    write BlzQueueImmediateOrderById(sim, unit: UnitId, number: i32) -> bool { queue(sim, unit, number, None)? }
    write BlzQueuePointOrderById(sim, unit: UnitId, number: i32, x: f32, y: f32) -> bool {
        queue(sim, unit, number, point(x, y))?
    }
    write BlzQueueTargetOrderById(sim, unit: UnitId, number: i32, target: Widget) -> bool {
        queue(sim, unit, number, Some(target.0))?
    }
    write BlzQueueBuildOrderById(sim, unit: UnitId, kind: i32, x: f32, y: f32) -> bool {
        queue(sim, unit, kind, point(x, y))?
    }
    write BlzQueueInstantPointOrderById(sim, unit: UnitId, number: i32, x: f32, y: f32, _: Option<Widget>) -> bool
    where partial = "the last target is ignored" {
        queue(sim, unit, number, point(x, y))?
    }
    write BlzQueueInstantTargetOrderById(sim, unit: UnitId, number: i32, target: Widget, _: Option<Widget>) -> bool
    where partial = "the last target is ignored" {
        queue(sim, unit, number, Some(target.0))?
    }
    write BlzUnitClearOrders(sim, unit: UnitId, only_queued: bool) { sim.drop_orders(unit, only_queued) }
    write BlzUnitForceStopOrder(sim, unit: UnitId, clears_queue: bool) {
        if clears_queue { sim.drop_orders(unit, false) } else { sim.end_task(unit) }
    }
    write BlzUnitInterruptAttack(sim, unit: UnitId) { sim.interrupt_attack(unit) }

    lane GroupImmediateOrder(cx, group: Id<Group>, name: String) -> Later<bool> {
        issue_to_group(cx, group, word(cx.world, &name), None)?
    }
    lane GroupImmediateOrderById(cx, group: Id<Group>, number: i32) -> Later<bool> {
        issue_to_group(cx, group, number.into(), None)?
    }
    lane GroupPointOrder(cx, group: Id<Group>, name: String, x: f32, y: f32) -> Later<bool> {
        issue_to_group(cx, group, word(cx.world, &name), point(x, y))?
    }
    lane GroupPointOrderLoc(cx, group: Id<Group>, name: String, at: Vec2) -> Later<bool> {
        issue_to_group(cx, group, word(cx.world, &name), point(at.x, at.y))?
    }
    lane GroupPointOrderById(cx, group: Id<Group>, number: i32, x: f32, y: f32) -> Later<bool> {
        issue_to_group(cx, group, number.into(), point(x, y))?
    }
    lane GroupPointOrderByIdLoc(cx, group: Id<Group>, number: i32, at: Vec2) -> Later<bool> {
        issue_to_group(cx, group, number.into(), point(at.x, at.y))?
    }
    lane GroupTargetOrder(cx, group: Id<Group>, name: String, target: Widget) -> Later<bool> {
        issue_to_group(cx, group, word(cx.world, &name), Some(target.0))?
    }
    lane GroupTargetOrderById(cx, group: Id<Group>, number: i32, target: Widget) -> Later<bool> {
        issue_to_group(cx, group, number.into(), Some(target.0))?
    }

    lane GetUnitRallyPoint(cx, unit: UnitId) -> Vec2 { cx.world.locate(rally(cx.world, unit)?)?.0 }
    lane GetUnitRallyUnit(cx, unit: UnitId) -> UnitId {
        if let Target::Unit(id) = rally(cx.world, unit)? { id } else { return None }
    }
    lane GetUnitRallyDestructable(cx, unit: UnitId) -> Prop {
        if let Target::Prop(id) = rally(cx.world, unit)? { Prop(id) } else { return None }
    }
}
