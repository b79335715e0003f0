//! Cut, copy and paste in every text field, through the system's clipboard.

use anyhow::{Context as _, Result};
use egui::{Context, Event, Key, OutputCommand};
use gravefire_formats::text::is_unprintable;

/// No field holds more than a path, and laying out a pasted book would halt the window.
const MAX_LETTERS: usize = 4096;

#[derive(Default)]
pub struct Clipboard {
    /// Opened when it is first needed, and then kept, since on X11 what was copied goes with it.
    system: Option<arboard::Clipboard>,
}

impl Clipboard {
    fn system(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let system = self.system.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.system.insert(system))
    }

    /// Before a frame is laid out: follows each of the clipboard's keys with the event that a text field acts on.
    pub fn read_keys(&mut self, context: &Context) -> Result<()> {
        let mut outcome = Ok(());
        let mut events = context.input_mut(|input| std::mem::take(&mut input.events));
        add_commands(&mut events, || match self.system().and_then(|system| system.get_text()) {
            Ok(text) => text,
            Err(arboard::Error::ContentNotAvailable) => String::new(),
            Err(error) => {
                outcome = Err(error);
                String::new()
            }
        });
        context.input_mut(|input| input.events = events);
        if context.text_edit_focused() { outcome.context("cannot paste") } else { Ok(()) }
    }

    /// After the frame: takes what a field has copied.
    pub fn write_copied(&mut self, context: &Context) -> Result<()> {
        let copied = context.output(|output| {
            let mut commands = output.commands.iter().rev();
            commands.find_map(|it| if let OutputCommand::CopyText(text) = it { Some(text.clone()) } else { None })
        });
        copied.map_or(Ok(()), |text| self.system()?.set_text(text)).context("cannot copy")
    }
}

fn add_commands(events: &mut Vec<Event>, mut contents: impl FnMut() -> String) {
    for event in std::mem::take(events) {
        let command = match event {
            Event::Key { key, pressed: true, modifiers, .. } => match (key, modifiers.command_only()) {
                (Key::X, true) | (Key::Cut, _) => Some(Event::Cut),
                (Key::C | Key::Insert, true) | (Key::Copy, _) => Some(Event::Copy),
                (Key::V, true) | (Key::Paste, _) => Some(Event::Paste(one_line(&contents()))),
                (Key::Insert, _) if modifiers.shift => Some(Event::Paste(one_line(&contents()))),
                _ => None,
            },
            _ => None,
        };
        events.extend([event].into_iter().chain(command));
    }
}

/// Every field has one line. A line copied whole brings its ending, which is no part of an address or a password.
fn one_line(text: &str) -> String {
    let letters = text.trim_matches(['\r', '\n']).chars().map(|it| if matches!(it, '\n' | '\t') { ' ' } else { it });
    letters.filter(|&it| !is_unprintable(it)).take(MAX_LETTERS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::Modifiers;

    #[test]
    fn a_paste_comes_in_its_turn_as_one_printable_line_of_bounded_length() {
        let key = |key, modifiers| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        let (paste, plain, copy) =
            (key(Key::V, Modifiers::COMMAND), key(Key::V, Modifiers::NONE), key(Key::C, Modifiers::COMMAND));
        let mut events = vec![paste.clone(), plain.clone(), copy.clone()];
        add_commands(&mut events, || "é\u{1b}[2J\r\n\u{202e}two\r\n".into());
        assert_eq!(events, [paste, Event::Paste("é[2J two".into()), plain, copy, Event::Copy]);
        assert_eq!(one_line(&"ы".repeat(100_000)).chars().count(), MAX_LETTERS);
    }
}
