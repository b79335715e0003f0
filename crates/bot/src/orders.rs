//! The commands of one turn. Whichever part of the bot first claims a unit has it for that turn.

use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::{Command, MAX_QUEUED_ORDERS, Order, Target, UnitId};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Orders {
    commands: Vec<Command>,
    claimed: BTreeSet<UnitId>,
}

impl Orders {
    pub fn is_free(&self, unit: UnitId) -> bool {
        !self.claimed.contains(&unit)
    }

    /// Leaves the unit to what it is doing.
    pub fn claim(&mut self, unit: UnitId) {
        self.claimed.insert(unit);
    }

    pub fn give(&mut self, unit: UnitId, name: &str, target: Option<Target>) {
        self.give_group(vec![unit], Order::new(name, target));
    }

    pub fn give_group(&mut self, units: Vec<UnitId>, order: Order) {
        if !units.is_empty() {
            self.claimed.extend(&units);
            self.commands.push(Command::Order { units, order });
        }
    }

    /// An order that takes no time, such as learning a skill, and so claims nothing.
    pub fn give_at_once(&mut self, unit: UnitId, name: &str, ability: ObjectId) {
        let order = Order { ability: Some(ability), ..Order::new(name, None) };
        self.commands.push(Command::Order { units: vec![unit], order });
    }

    /// Queues a walk along a route, with only as many waypoints as keep the unit near it.
    pub fn send_along(&mut self, unit: UnitId, route: &[Vec2]) {
        let stride = route.len().div_ceil(MAX_QUEUED_ORDERS).max(3);
        for (place, &point) in route.iter().rev().step_by(stride).rev().enumerate() {
            self.give_group(
                vec![unit],
                Order { queued: place > 0, ..Order::new(Order::MOVE, Some(Target::Point(point))) },
            );
        }
    }

    pub fn command(&mut self, unit: UnitId, command: Command) {
        self.claim(unit);
        self.commands.push(command);
    }

    pub fn into_commands(self) -> Vec<Command> {
        self.commands
    }
}
