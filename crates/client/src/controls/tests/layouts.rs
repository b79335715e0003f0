//! Grid keys on keyboards that are not QWERTY.

use super::economy::town;
use super::*;
use crate::preferences::Binding;

impl Player {
    fn key_in_place(&mut self, key: Key, place: Key) {
        self.send(Event::Key { key, physical_key: Some(place), pressed: true, repeat: false, modifiers: NONE });
    }

    fn label(&self, place: usize) -> String {
        self.controls.keys.button_label(self.controls.card(&self.fixture.world)[place].clone().unwrap().hotkey.unwrap())
    }
}

#[test]
fn the_second_key_of_the_top_row_stops_and_is_labelled_as_the_keyboard_has_it() {
    // For a letter that is not Latin, egui gives the key of the place.
    for (typed, key, label) in [('w', Key::W, "W"), ('z', Key::Z, "Z"), (',', Key::Comma, ","), ('ц', Key::W, "Ц")] {
        let (mut player, ..) = town(0);
        player.select_all();
        player.controls.keys.grid = true;
        player.controls.keys.layout.learn(Key::W, typed);
        player.key_in_place(key, Key::W);
        assert_eq!((player.sent().1.name, player.label(1)), (Order::STOP.into(), label.into()));
        // Dvorak's W, which lies outside the grid.
        player.key_in_place(Key::W, Key::Comma);
        assert_eq!(player.controls.take_commands(), []);
    }
}

#[test]
fn a_letter_that_is_bound_keeps_its_job_wherever_it_lies_and_so_do_letters_with_no_grid() {
    let (mut player, ..) = town(0);
    player.select_all();
    player.controls.keys.layout.learn(Key::Q, 'a');
    player.key_in_place(Key::A, Key::Q);
    assert_eq!((player.controls.aiming, player.label(3)), (Some(Action::Basic(card::Basic::Attack)), "A".into()));
    player.controls.keys.grid = true;
    player.controls.keys.bind(Binding::Ping, Some(Chord::plain(Key::Z)));
    player.key_in_place(Key::Z, Key::W);
    assert_eq!((player.controls.aiming, player.controls.take_commands()), (Some(Action::Ping), vec![]));
}
