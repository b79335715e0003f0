//! Showing a place to allies.

use super::*;

fn pinged(player: &mut Player) -> Vec<i32> {
    let across = |command| {
        if let Command::Ping { at } = command { (at.x / 10.0).round() as i32 * 10 } else { panic!("{command:?}") }
    };
    player.controls.take_commands().into_iter().map(across).collect()
}

#[test]
fn alt_click_and_the_key_ping_with_or_without_a_selection_and_leave_it_alone() {
    let mut fixture = Fixture::new();
    let [ghoul, _] = [0.0, 300.0].map(|x| fixture.spawn("ugho", 0, x, 0.0));
    let mut player = Player::new(fixture);
    player.key(Key::G, Modifiers::ALT);
    player.click([-200.0, 0.0], NONE);
    player.click([0.0, 0.0], NONE);
    player.click([300.0, 0.0], Modifiers::ALT);
    player.key(Key::G, Modifiers::ALT);
    player.right_click([100.0, 0.0], NONE);
    assert_eq!((pinged(&mut player), player.selected()), (vec![-200, 300], &[ghoul][..]));
    assert_eq!(player.controls.aiming, None);

    // Alt also shows the life bars, and is often held through a drag.
    player.drag(PointerButton::Primary, [-700.0, 300.0], [700.0, -300.0], Modifiers::ALT);
    assert_eq!((pinged(&mut player).len(), player.selected().len()), (0, 2));
}

#[test]
fn a_ping_too_many_and_a_watchers_are_refused_with_the_reason() {
    let mut player = Player::new(Fixture::new());
    (0..9).for_each(|_| player.click([0.0, 0.0], Modifiers::ALT));
    assert_eq!(pinged(&mut player).len() as u64, PingLimit::BURST);
    assert!(player.refusal().unwrap().contains("too fast"));
    player.controls.watching = true;
    player.click([0.0, 0.0], Modifiers::ALT);
    assert!(pinged(&mut player).is_empty() && player.refusal().unwrap().contains("watching"));
}
