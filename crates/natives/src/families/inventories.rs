//! What units carry, and orders to use or part with it.

use super::items::show;
use crate::prelude::*;
use gravefire_protocol::{Order, Target};
use gravefire_sim::ItemPlace;

fn in_slot(world: &Store, unit: UnitId, slot: i32) -> Option<Item> {
    world.unit(unit)?.items().find(|&(place, _)| place == slot as usize).map(|(_, id)| Item(id))
}

fn carries(world: &Store, unit: UnitId, item: Item) -> bool {
    world.item(item.0).is_some_and(|item| item.place == ItemPlace::Carried(unit))
}

/// At the unit's feet.
fn create(sim: &mut Sim, unit: UnitId, kind: ObjectId) -> Option<Item> {
    sim.create_item(kind, sim.position(sim.unit(unit)?)).map(Item)
}

fn put_down(sim: &mut Sim, unit: UnitId, item: Item) -> Option<Item> {
    let at = sim.position(sim.unit(unit).filter(|_| carries(sim, unit, item))?);
    sim.drop_item(item.0, at);
    Some(item)
}

fn order(sim: &mut Sim, unit: UnitId, item: Item, name: &str, target: Option<Target>) -> bool {
    let ability = sim.item(item.0).map(|item| item.kind);
    carries(sim, unit, item) && sim.issue_order(unit, &Order { ability, ..Order::new(name, target) }).is_ok()
}

natives! {
    write UnitAddItem(sim, unit: UnitId, item: Item) -> bool {
        show(sim, item, true);
        sim.give_item(unit, item.0)
    }
    write UnitAddItemById(sim, unit: UnitId, kind: ObjectId) -> Item {
        let item = create(sim, unit, kind)?;
        sim.give_item(unit, item.0);
        item
    }
    /// The item is left on the ground if that slot is not free.
    write UnitAddItemToSlotById(sim, unit: UnitId, kind: ObjectId, slot: i32) -> bool {
        let is_free = (slot as u32) < sim.unit(unit)?.inventory_rules().capacity && in_slot(sim, unit, slot).is_none();
        let item = create(sim, unit, kind)?;
        is_free
            && sim.atomically(|sim| {
                sim.give_item(unit, item.0).then(|| sim.move_item_to_slot(item.0, slot as usize)).is_some()
            })
    }
    write UnitRemoveItem(sim, unit: UnitId, item: Item) { _ = put_down(sim, unit, item) }
    write UnitRemoveItemFromSlot(sim, unit: UnitId, slot: i32) -> Item {
        in_slot(sim, unit, slot).and_then(|item| put_down(sim, unit, item))?
    }
    lane UnitHasItem(cx, unit: UnitId, item: Item) -> bool { carries(cx.world, unit, item) }
    lane UnitItemInSlot(cx, unit: UnitId, slot: i32) -> Item { in_slot(cx.world, unit, slot)? }
    lane UnitInventorySize(cx, unit: UnitId) -> i32 { cx.world.unit(unit)?.inventory_rules().capacity as i32 }

    write UnitDropItemSlot(sim, unit: UnitId, item: Item, slot: i32) -> bool {
        carries(sim, unit, item).then(|| sim.move_item_to_slot(item.0, slot as usize))?;
        in_slot(sim, unit, slot) == Some(item)
    }
    write UnitDropItemPoint(sim, unit: UnitId, item: Item, x: f32, y: f32) -> bool
    where partial = "of several of a type, it takes the one with the fewest charges" {
        order(sim, unit, item, Order::DROP_ITEM, Some(Target::Point(Vec2::new(x, y))))
    }
    write UnitDropItemTarget(sim, unit: UnitId, item: Item, target: Widget) -> bool
    where partial = "of several of a type, it takes the one with the fewest charges" {
        order(sim, unit, item, Order::DROP_ITEM, Some(target.0))
    }
    write UnitUseItem(sim, unit: UnitId, item: Item) -> bool
    where partial = "of several of a type, it takes the one with the fewest charges" {
        order(sim, unit, item, Order::USE_ITEM, None)
    }
    write UnitUseItemPoint(sim, unit: UnitId, item: Item, x: f32, y: f32) -> bool
    where partial = "of several of a type, it takes the one with the fewest charges" {
        order(sim, unit, item, Order::USE_ITEM, Some(Target::Point(Vec2::new(x, y))))
    }
    write UnitUseItemTarget(sim, unit: UnitId, item: Item, target: Widget) -> bool
    where partial = "of several of a type, it takes the one with the fewest charges" {
        order(sim, unit, item, Order::USE_ITEM, Some(target.0))
    }
}
