//! Pairing each release of a key with its press.

use egui::{Event, Key};
use std::collections::BTreeMap;

/// A key that goes down as `+` comes up as `=` if Shift is let go first. egui would then hold `+` down for ever, and
/// take each later press of it for a repeat.
#[derive(Default)]
pub struct HeldKeys {
    /// The logical key that each physical key gave when it was pressed.
    by_place: BTreeMap<Key, Key>,
}

impl HeldKeys {
    pub fn pair(&mut self, event: &mut Event) {
        match event {
            Event::Key { key, physical_key: Some(place), pressed: true, .. } => {
                *key = *self.by_place.entry(*place).or_insert(*key);
            }
            Event::Key { key, physical_key: Some(place), .. } => *key = self.by_place.remove(place).unwrap_or(*key),
            Event::WindowFocused(false) => self.by_place.clear(),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_comes_up_as_it_went_down() {
        let mut held = HeldKeys::default();
        let event = |key, pressed| Event::Key {
            key,
            physical_key: Some(Key::Equals),
            pressed,
            repeat: false,
            modifiers: Default::default(),
        };
        let mut events = [event(Key::Plus, true), event(Key::Equals, false), event(Key::Equals, true)];
        events.iter_mut().for_each(|event| held.pair(event));
        assert_eq!(events, [event(Key::Plus, true), event(Key::Plus, false), event(Key::Equals, true)]);
    }
}
