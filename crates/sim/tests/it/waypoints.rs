//! What a view tells of queued orders.

use crate::events::{field, place};
use crate::skirmish::seen_by;
use crate::{order, point, run};
use gravefire_base::PlayerId;
use gravefire_protocol::{Command, Order, Target};
use gravefire_sim::World;

#[test]
fn queued_orders_show_to_their_owner_until_each_is_done() {
    let mut world = field(&[]);
    let units = [0.0, 100.0].map(|x| place(&mut world, "hfoo", 0, x));
    let shown = |world: &World| -> Vec<(Option<Target>, bool)> {
        let private = seen_by(world, 0).units[&units[0]].private.clone().unwrap();
        private.waypoints.iter().map(|it| (Some(it.target), it.is_attack)).collect()
    };
    let (first, second) = (point(0.0, 600.0), point(0.0, 3000.0));
    order(&mut world, &units, Order::MOVE, first);
    assert_eq!(shown(&world), []);
    let queued = Order { queued: true, ..Order::new(Order::ATTACK, second) };
    world.command(PlayerId(0), &Command::Order { units: units.into(), order: queued }).unwrap();
    assert_eq!(shown(&world), [(first, false), (second, true)]);
    assert_eq!(seen_by(&world, 1).units[&units[0]].private, None);
    run(&mut world, 6.0);
    assert_eq!(shown(&world), [(second, true)]);
    run(&mut world, 20.0);
    assert_eq!(shown(&world), []);
}
