//! The line that a player types into.

use egui::{Align2, Area, Event, EventFilter, FocusDirection, Frame, Id, Key, TextEdit, Ui, vec2};
use gravefire_client::preferences::{Binding, Chord, Keys};
use gravefire_client::theme;
use gravefire_net::Text;

pub fn overlay_frame(ui: &Ui, name: &str, anchor: Align2, rise: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(theme::PANEL).stroke((1.0, theme::BRONZE)).inner_margin(8.0);
    Area::new(Id::unique(name)).anchor(anchor, vec2(0.0, -rise)).show(ui.ctx(), |ui| frame.show(ui, contents));
}

fn field_id() -> Id {
    Id::unique("chat field")
}

fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Copy | Event::Cut)
}

#[derive(Default)]
pub struct ChatLine {
    draft: Option<String>,
    pub allies_only: bool,
    /// Keys that came in the frame in which the line opened or closed, or before its field had the keyboard.
    waiting: Vec<Event>,
    /// Enter or Esc, in this frame.
    closed_by: Option<Key>,
}

impl ChatLine {
    /// It must come before anything else reads a frame's keys. The field takes two frames to get the keyboard, and a slow
    /// frame may hold a whole line. Keys wait for their turn here, so that none is lost or taken for an order.
    pub fn take_keys(&mut self, ui: &Ui, keys: &Keys) {
        let mut events = std::mem::take(&mut self.waiting);
        ui.input_mut(|input| events.append(&mut input.events));
        let find = |is_it: &dyn Fn(Chord) -> bool| events.iter().position(|it| Chord::pressed(it).is_some_and(is_it));
        let due = if self.draft.is_none() {
            let opening = find(&|chord| keys.chord(Binding::Chat) == Some(chord)).filter(|_| !ui.text_edit_focused());
            self.draft = opening.map(|_| String::new());
            // A letter that opens the line is not also typed into it.
            opening.map(|at| at + 1 + usize::from(matches!(events.get(at + 1), Some(Event::Text(_)))))
        } else if ui.memory(|memory| memory.has_focus(field_id())) {
            let closing = find(&|chord| matches!(chord.key, Key::Enter | Key::Escape));
            self.closed_by = closing.and_then(|at| Chord::pressed(&events[at])).map(|chord| chord.key);
            closing.map(|at| at + 1)
        } else {
            Some(0)
        };
        let (later, others): (Vec<_>, Vec<_>) =
            events.split_off(due.unwrap_or(events.len())).into_iter().partition(is_typing);
        self.waiting = later;
        ui.input_mut(|input| input.events = [events, others].concat());
        if self.draft.is_some() {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }

    /// Returns what the player has just sent. With `has_teams` it offers to keep that to the team.
    pub fn show(&mut self, ui: &Ui, has_teams: bool) -> Option<String> {
        let draft = self.draft.as_mut()?;
        let has_keyboard = ui.memory(|memory| memory.has_focus(field_id()));
        self.allies_only ^= has_keyboard && ui.input(|input| input.num_presses(Key::Tab)) % 2 == 1;
        overlay_frame(ui, "chat", Align2::CENTER_BOTTOM, ui.viewport_rect().height() * 0.3, |ui| {
            ui.horizontal(|ui| {
                self.allies_only ^= has_teams && ui.button(if self.allies_only { "Team" } else { "All" }).clicked();
                let field = TextEdit::singleline(draft).id(field_id()).char_limit(Text::CHAT_LETTERS);
                // Without the filter, the Esc that closes the line would also cancel what is being built or trained.
                let keys = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
                let hint =
                    if has_teams { "Enter sends. Tab switches between all and your team." } else { "Enter sends." };
                let field =
                    ui.add(field.desired_width(440.0).return_key(None).event_filter(keys).hint_text(theme::hint(hint)));
                if self.closed_by.is_some() {
                    field.surrender_focus();
                // Requesting focus again would reset the event filter.
                } else if !ui.memory(|memory| memory.has_focus(field.id)) {
                    field.request_focus();
                }
            });
        });
        let is_sent = self.closed_by.take()? == Key::Enter;
        self.draft.take().filter(|draft| is_sent && !draft.trim().is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `\n` is Enter, and `\x1b` is Esc.
    fn events(typed: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for letter in typed.chars() {
            let key = match letter {
                '\n' => Key::Enter,
                '\x1b' => Key::Escape,
                _ => Key::from_name(&letter.to_string()).unwrap(),
            };
            let event =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Default::default() };
            events.push(event(true));
            events.extend(letter.is_alphabetic().then(|| Event::Text(letter.into())));
            events.push(event(false));
        }
        events
    }

    /// The lines that are sent, and the letters that reach the game.
    fn play(typed: &str, keys_a_frame: usize, keys: &Keys) -> (Vec<String>, String) {
        let (context, mut chat) = (egui::Context::default(), ChatLine::default());
        context.options_mut(|options| options.max_passes = std::num::NonZeroUsize::MIN);
        let (mut sent, mut orders) = (Vec::new(), String::new());
        let frames = typed.as_bytes().chunks(keys_a_frame).map(|part| events(str::from_utf8(part).unwrap()));
        for events in frames.chain(vec![Vec::new(); 20]) {
            let mut output = context.run_ui(egui::RawInput { events, ..Default::default() }, |ui| {
                chat.take_keys(ui, keys);
                if !ui.text_edit_focused() {
                    let pressed: Vec<_> = ui.input(|input| input.events.iter().filter_map(Chord::pressed).collect());
                    orders.extend(pressed.iter().filter(|it| it.key != Key::Enter).map(|it| it.key.name()));
                }
                sent.extend(chat.show(ui, true));
            });
            output.textures_delta.clear();
        }
        (sent, orders)
    }

    #[test]
    fn keys_go_to_the_line_or_to_the_game_alike_at_any_frame_rate() {
        let mut by_letter = Keys::default();
        by_letter.bind(Binding::Chat, Some(Chord::plain(Key::T)));
        for keys_a_frame in 1..=20 {
            let played = play("a\nhello\ns\nno\x1bh\ngg\nm", keys_a_frame, &Keys::default());
            assert_eq!(played, (vec!["hello".into(), "gg".into()], "ASHM".into()), "{keys_a_frame} keys a frame");
            assert_eq!(play("tthat\n", keys_a_frame, &by_letter).0, ["that"]);
        }
    }
}
