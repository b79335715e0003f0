//! Moving items between the slots of an inventory.

use crate::events::{field, note, place};
use crate::{everything, id, order, point};
use gravefire_base::{PlayerId, Vec2};
use gravefire_protocol::{Command, CueKind, Order, Refusal, Target, Viewer};
use gravefire_sim::{EventKind, HostCommand, World};

#[test]
fn an_item_changes_slots_without_stopping_its_bearer_or_is_refused_with_a_reason() {
    let mut world = field(&[]);
    let [hero, footman, fallen] = ["Hpal", "hpea", "Hpal"].map(|kind| place(&mut world, kind, 0, 0.0));
    world.host(&HostCommand::Kill(fallen));
    let [potion, _] = ["phea", "pman"].map(|kind| {
        let item = world.create_item(id(kind), Vec2::ZERO).unwrap();
        assert!(world.give_item(hero, item));
        item
    });
    order(&mut world, &[hero], Order::MOVE, point(900.0, 0.0));
    let slots = |world: &World| -> Vec<_> {
        everything(world).units[&hero].inventory.iter().map(|slot| slot.as_ref().map(|it| it.kind)).collect()
    };
    let heard = note(&mut world, &[EventKind::OrderIssued], |_, _, it| (it.order.clone().unwrap().1, it.target));
    let command = |unit, from, to| Command::MoveItem { unit, item: id("phea"), from, to };
    for (from, to) in [(0, 1), (1, 5), (5, 5)] {
        world.command(PlayerId(0), &command(hero, from, to)).unwrap();
    }
    assert_eq!(slots(&world), [Some(id("pman")), None, None, None, None, Some(id("phea"))]);
    assert_eq!(heard.take(), [852_003, 852_007, 852_007].map(|number| (Some(number), Some(Target::Item(potion)))));
    assert_eq!(world.unit(hero).unwrap().order.as_ref().unwrap().name, Order::MOVE);

    let hash = world.hash();
    for (player, unit, from, to, refusal) in [
        (1, hero, 5, 0, Refusal::NotYours),
        (0, fallen, 5, 0, Refusal::Dead),
        (0, footman, 5, 0, Refusal::NoInventory),
        (0, hero, 0, 1, Refusal::NoItem),
        (0, hero, 1, 2, Refusal::NoItem),
        (0, hero, 255, 2, Refusal::NoItem),
        (0, hero, 5, 6, Refusal::InventoryFull),
    ] {
        assert_eq!(world.command(PlayerId(player), &command(unit, from, to)), Err(refusal));
        let told = world.view(Viewer::Player(PlayerId(player)), 0).cues.pop().unwrap().kind;
        assert_eq!((told, world.hash()), (CueKind::Refused { unit, refusal }, hash));
    }
}
