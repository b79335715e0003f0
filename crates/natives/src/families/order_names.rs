//! The game's numbers for order strings.

use super::responses::event;
use crate::prelude::*;
use gravefire_protocol::Order;
use gravefire_sim::{EventKind, Task};

pub fn number_of(name: &str) -> Option<u32> {
    Order::stock_number(&name.to_ascii_lowercase())
}

pub fn name_of(number: u32) -> Option<&'static str> {
    Order::stock_name(number)
}

fn current(world: &Store, id: UnitId) -> Option<u32> {
    let unit = world.living(id)?;
    let given = unit.order.as_ref().filter(|_| unit.task != Task::Idle);
    given.and_then(|order| order.number).or_else(|| number_of(&world.order_string(unit)?))
}

natives! {
    lane OrderId(_, name: String) -> i32 { number_of(&name)? as i32 }
    lane OrderId2String(_, number: i32) -> Text { Text::from(name_of(number as u32)?) }
    lane GetIssuedOrderId(cx) -> i32 {
        let (name, number) = event(cx, &[EventKind::OrderIssued])?.order.as_ref()?;
        number.or_else(|| number_of(name))? as i32
    }
    lane GetUnitCurrentOrder(cx, unit: UnitId) -> i32 { current(cx.world, unit)? as i32 }
    lane BlzGetUnitOrderCount(cx, unit: UnitId) -> i32 {
        let unit = cx.world.living(unit)?;
        i32::from(unit.task != Task::Idle) + unit.queued_order_count() as i32
    }
}
