//! The inventory's slots and keys.

use super::*;
use crate::preferences::{Binding, KEYPAD, Preferences};
use gravefire_protocol::CarriedItem;

const POTION: ObjectId = ObjectId::new(b"phea");

/// With potions in the first and the third slot.
fn bearer() -> (Player, UnitId) {
    let mut fixture = Fixture::new();
    let hero = fixture.spawn("Hpal", 0, 0.0, 0.0);
    let potion = Some(CarriedItem { kind: POTION, charges: 1, button: None });
    fixture.change(hero, |unit| unit.inventory = vec![potion.clone(), None, potion, None, None, None]);
    let mut player = Player::new(fixture);
    player.select_all();
    (player, hero)
}

#[test]
fn a_right_click_picks_an_item_up_and_the_next_click_moves_or_drops_it() {
    let (mut player, hero) = bearer();
    let click = |player: &mut Player, slot, button| {
        player.controls.click_slot(&player.fixture.world, hero, slot, button, false);
        player.controls.held_slot()
    };
    assert_eq!(click(&mut player, 1, PointerButton::Secondary), None);
    assert_eq!(click(&mut player, 2, PointerButton::Secondary), Some(2));
    assert_eq!(click(&mut player, 5, PointerButton::Primary), None);
    assert_eq!(player.controls.take_commands(), [Command::MoveItem { unit: hero, item: POTION, from: 2, to: 5 }]);
    click(&mut player, 0, PointerButton::Secondary);
    player.key(Key::Escape, NONE);
    assert_eq!((player.controls.held_slot(), player.selected()), (None, &[hero][..]));
    click(&mut player, 0, PointerButton::Secondary);
    player.click([300.0, 0.0], NONE);
    assert_eq!(player.sent().1.name, Order::DROP_ITEM);
}

#[test]
fn the_keypad_and_alt_with_a_digit_both_use_items_under_the_settings_of_release_1() {
    let (mut player, hero) = bearer();
    player.controls.keys = Preferences::parse(b"version = 1\n[keys]\nitem_3 = 'Alt+3'").unwrap().keys;
    let used = (vec![hero], Order { ability: Some(POTION), ..Order::new(Order::USE_ITEM, None) });
    for (key, modifiers) in [(KEYPAD[7], NONE), (KEYPAD[4], NONE), (Key::Num3, Modifiers::ALT)] {
        player.key(key, modifiers);
        assert_eq!(player.sent(), used);
    }
    player.controls.keys.bind(Binding::KeypadItem1, "numpad 9".parse().ok());
    [KEYPAD[7], KEYPAD[8], Key::Num4].into_iter().for_each(|key| player.key(key, NONE));
    assert_eq!(player.controls.take_commands(), []);
    player.key(KEYPAD[9], NONE);
    assert_eq!((player.sent(), virtual_key(KEYPAD[9])), (used, Some(105)));
}
