//! What differs on a Mac: there are two keys for Ctrl's job, and Cmd+Q belongs to the system.

use egui::os::OperatingSystem;
use egui::{Event, Key};
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

/// Without winit's menu, whose Quit takes Cmd+Q and ends the process before the program hears of it.
pub fn event_loop() -> Result<EventLoop<()>, EventLoopError> {
    let mut builder = EventLoop::builder();
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    builder.build()
}

/// Lets Ctrl do what Cmd does, so that Ctrl+1 assigns a group on every system. Takes Cmd+Q out, whatever the player has
/// bound or is typing, and returns whether it was pressed.
pub fn translate(events: &mut Vec<Event>, system: OperatingSystem) -> bool {
    let mut asks_to_quit = false;
    events.retain_mut(|event| {
        match event {
            _ if !system.is_mac() => {}
            Event::Key { key: Key::Q, pressed: true, modifiers, .. } if modifiers.mac_cmd => {
                asks_to_quit = true;
                return false;
            }
            Event::Key { modifiers, .. }
            | Event::PointerButton { modifiers, .. }
            | Event::ModifiersChanged(modifiers) => modifiers.command |= modifiers.ctrl,
            _ => {}
        }
        true
    });
    asks_to_quit
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::Modifiers;
    use gravefire_client::preferences::Chord;

    const CMD: Modifiers = Modifiers { mac_cmd: true, command: true, ..Modifiers::NONE };

    /// The chord that the game sees, and whether the window is asked to close.
    fn press(key: Key, modifiers: Modifiers, system: OperatingSystem) -> (Option<String>, bool) {
        let mut events = vec![Event::Key { key, physical_key: Some(key), pressed: true, repeat: false, modifiers }];
        let quits = translate(&mut events, system);
        (events.iter().find_map(Chord::pressed).map(|chord| chord.to_string()), quits)
    }

    #[test]
    fn on_a_mac_ctrl_and_cmd_both_assign_a_group() {
        for modifiers in [Modifiers::CTRL, CMD] {
            assert_eq!(press(Key::Num1, modifiers, OperatingSystem::Mac), (Some("Ctrl+1".into()), false));
        }
        assert_eq!(press(Key::Num1, Modifiers::NONE, OperatingSystem::Mac), (Some("1".into()), false));
    }

    #[test]
    fn only_on_a_mac_does_the_system_have_a_key_to_quit() {
        assert_eq!(press(Key::Q, CMD, OperatingSystem::Mac), (None, true));
        assert_eq!(press(Key::Q, Modifiers::CTRL, OperatingSystem::Mac), (Some("Ctrl+Q".into()), false));
        for system in [OperatingSystem::Windows, OperatingSystem::Nix] {
            assert_eq!(press(Key::Q, Modifiers::CTRL | Modifiers::COMMAND, system), (Some("Ctrl+Q".into()), false));
        }
    }
}
