//! Gives a menu one key in each frame. A key may open another page, and the next key is then meant for that one.

use egui::Event;
use gravefire_client::preferences::Chord;

#[derive(Default)]
pub struct MenuKeys {
    waiting: Vec<Event>,
}

impl MenuKeys {
    /// Puts the keys that have waited before this frame's events. For a menu, it holds back all from the second press on.
    pub fn pace(&mut self, events: &mut Vec<Event>, is_menu: bool) {
        events.splice(..0, self.waiting.drain(..));
        let mut presses = (0..events.len()).filter(|&at| Chord::pressed(&events[at]).is_some());
        if let Some(second) = presses.nth(1).filter(|_| is_menu) {
            let is_typed = |event: &mut Event| matches!(event, Event::Key { .. } | Event::Text(_));
            self.waiting.extend(events.extract_if(second.., is_typed));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::Key;

    #[test]
    fn a_slow_frames_keys_reach_a_menu_one_by_one_and_a_match_all_at_once() {
        let press =
            |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Default::default() };
        let mut keys = MenuKeys::default();
        let mut frame = |pressed: &[Key], is_menu| {
            let mut events = pressed.iter().copied().map(press).collect();
            keys.pace(&mut events, is_menu);
            events.iter().filter_map(Chord::pressed).map(|chord| chord.key).collect::<Vec<_>>()
        };
        assert_eq!(frame(&[Key::S, Key::Enter, Key::A], true), [Key::S]);
        assert_eq!(frame(&[Key::B], true), [Key::Enter]);
        assert_eq!(frame(&[Key::C], false), [Key::A, Key::B, Key::C]);
        assert_eq!(frame(&[], true), []);
    }
}
