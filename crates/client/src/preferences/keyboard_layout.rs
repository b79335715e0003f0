//! What is written on the twelve keys of the grid, on the player's keyboard.

use egui::{Context, Id, Key};

/// QWERTY, AZERTY, QWERTZ, Dvorak, Colemak, Russian and Greek.
const KNOWN: [&str; 7] =
    ["QWERASDFZXCV", "AZERQSDFWXCV", "QWERASDFYXCV", "',.PAOEU;QJK", "QWFPARSTZXCV", "ЙЦУКФЫВАЯЧСМ", ";ΣΕΡΑΣΔΦΖΧΨΩ"];

/// A place is named by the key that a US keyboard has there, as egui names physical keys.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct KeyboardLayout([char; 12]);

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self::of_letters(KNOWN[0])
    }
}

impl KeyboardLayout {
    /// Row by row, as the card's buttons are.
    pub const GRID: [Key; 12] =
        [Key::Q, Key::W, Key::E, Key::R, Key::A, Key::S, Key::D, Key::F, Key::Z, Key::X, Key::C, Key::V];

    fn of_letters(letters: &str) -> Self {
        let mut layout = Self([' '; 12]);
        layout.0.iter_mut().zip(letters.chars()).for_each(|(label, letter)| *label = letter);
        layout
    }

    /// What the window has found out so far.
    pub fn load(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn store(self, context: &Context) {
        context.data_mut(|data| _ = data.insert_temp(Id::NULL, self));
    }

    fn index(place: Key) -> Option<usize> {
        Self::GRID.iter().position(|&listed| listed == place)
    }

    pub fn label_at(&self, place: Key) -> Option<char> {
        Some(self.0[Self::index(place)?])
    }

    /// What egui reports for a place. For a letter that is not Latin, that is the place's own name.
    pub fn key_at(&self, place: Key) -> Option<Key> {
        Some(Key::from_name(&self.label_at(place)?.to_string()).unwrap_or(place))
    }

    pub fn set(&mut self, place: Key, typed: char) {
        if let Some(index) = Self::index(place).filter(|_| !typed.is_control() && !typed.is_whitespace()) {
            self.0[index] = typed.to_uppercase().next().unwrap_or(typed);
        }
    }

    /// Takes note of what a key has typed. If that is a surprise, the other keys are taken to be as on the first
    /// well-known layout that agrees.
    pub fn learn(&mut self, place: Key, typed: char) {
        let expected = self.label_at(place);
        self.set(place, typed);
        let found = self.label_at(place);
        if found != expected {
            *self = KNOWN.into_iter().map(Self::of_letters).find(|it| it.label_at(place) == found).unwrap_or(*self);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_surprising_key_tells_a_well_known_layout_and_an_unknown_one_only_itself() {
        assert!(KNOWN.iter().all(|letters| letters.chars().count() == KeyboardLayout::GRID.len()));
        let mut layout = KeyboardLayout::default();
        for (place, typed, wanted) in [
            (Key::W, 'z', "AZERQSDFWXCV"),
            (Key::E, 'e', "AZERQSDFWXCV"),
            (Key::P, 'з', "AZERQSDFWXCV"),
            (Key::A, 'ф', "ЙЦУКФЫВАЯЧСМ"),
            (Key::S, 'і', "ЙЦУКФІВАЯЧСМ"),
            (Key::Q, '\u{11}', "ЙЦУКФІВАЯЧСМ"),
            (Key::Q, 'q', "QWERASDFZXCV"),
        ] {
            layout.learn(place, typed);
            assert_eq!(String::from_iter(layout.0), wanted, "after {typed}");
        }
    }
}
