//! The game's numbers for order strings.

use super::responses::event;
use crate::prelude::*;
use gravefire_sim::{EventKind, Task};
use std::collections::BTreeMap;
use std::sync::LazyLock;

struct Names {
    by_number: BTreeMap<u32, &'static str>,
    by_name: BTreeMap<&'static str, u32>,
}

/// Each line of the file is a number, and then the names that count up from it. Of two names, the first is the usual.
static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let run = |line: &'static str| {
        let (first, names) = line.split_once(' ')?;
        Some((first.parse().ok()?..).zip(names.split(' ')))
    };
    let all: Vec<(u32, &str)> = include_str!("../../orders.txt").lines().filter_map(run).flatten().collect();
    let by_name = all.iter().map(|&(number, name)| (name, number)).collect();
    Names { by_name, by_number: all.into_iter().rev().collect() }
});

pub fn number_of(name: &str) -> Option<u32> {
    NAMES.by_name.get(name.to_ascii_lowercase().as_str()).copied()
}

pub fn name_of(number: u32) -> Option<&'static str> {
    NAMES.by_number.get(&number).copied()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_agree_with_those_of_the_abilities() {
        let orders = gravefire_abilities::REGISTRATIONS.iter().filter_map(|it| it.order);
        let wrong = orders.filter(|order| order.number.is_some_and(|number| number_of(order.string) != Some(number)));
        assert_eq!(wrong.map(|order| order.string).collect::<Vec<_>>(), [""; 0]);
    }
}
