//! Which orders ask for ranks.

use super::*;

#[test]
fn a_group_keeps_ranks_unless_they_are_switched_off_or_alt_is_held() {
    let mut fixture = Fixture::new();
    for x in [-100.0, 100.0] {
        fixture.spawn("hfoo", 0, x, 0.0);
    }
    let mut player = Player::new(fixture);
    player.select_all();
    let asks = |player: &mut Player, modifiers| {
        let click =
            Event::PointerButton { pos: Pos2::ZERO, button: PointerButton::Secondary, pressed: true, modifiers };
        player.controls.formation.note(&click);
        player.right_click([400.0, 200.0], modifiers);
        player.sent().1.formation
    };
    assert_eq!([NONE, Modifiers::ALT, SHIFT].map(|modifiers| asks(&mut player, modifiers)), [true, false, true]);
    for wanted in [false, true] {
        player.key(Key::F, Modifiers::COMMAND);
        assert!(player.controls.formation.take_news().is_some() && player.controls.formation.take_news().is_none());
        assert_eq!(asks(&mut player, NONE), wanted);
    }
    player.key(Key::S, NONE);
    assert!(!player.sent().1.formation);
}
