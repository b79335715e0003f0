//! What egui leaves out of a key press: whether it was on the keypad, and what the layout has at that place.

use egui::{Event, Key};
use gravefire_client::preferences::{KEYPAD, KeyboardLayout};
use winit::event::WindowEvent;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::Window;

const KEYPAD_CODES: [KeyCode; 10] = {
    use KeyCode::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

/// Gives egui one of the window's events.
pub fn pass_event(input: &mut egui_winit::State, window: &Window, event: &WindowEvent) {
    // `Clipboard` takes those keys. Here they would reach only a clipboard of the program's own.
    input.set_clipboard_shortcuts(false);
    let (context, earlier) = (input.egui_ctx().clone(), input.egui_input().events.len());
    _ = input.on_window_event(window, event);
    let mut layout = KeyboardLayout::load(&context);
    match event {
        WindowEvent::KeyboardInput { event: press, .. } => {
            let digit = KEYPAD_CODES.iter().position(|&code| press.physical_key == PhysicalKey::Code(code));
            for made in input.egui_input_mut().events.iter_mut().skip(earlier) {
                let Event::Key { key, physical_key: Some(place), .. } = made else { continue };
                if let Some(digit) = digit {
                    *place = KEYPAD[digit];
                    // With Num Lock off these keys move a text field's cursor.
                    *key = if context.text_edit_focused() { *key } else { *place };
                } else if let Some(typed) = press.key_without_modifiers().to_text().and_then(|it| it.chars().next()) {
                    layout.learn(*place, typed);
                }
            }
        }
        WindowEvent::Focused(true) => system_layout().into_iter().for_each(|(place, typed)| layout.set(place, typed)),
        _ => return,
    }
    layout.store(&context);
}

/// What the grid's keys type in the first layout of the X server, which XWayland has too. With none, the layout is
/// learnt from the keys as they are pressed.
#[cfg(target_os = "linux")]
fn system_layout() -> Vec<(Key, char)> {
    use x11rb::protocol::xproto::ConnectionExt;
    /// The X key codes of the first key in each of the grid's rows.
    const ROWS: [u8; 3] = [24, 38, 52];
    let ask = || {
        let (connection, _) = x11rb::connect(None).ok()?;
        let mapping = connection.get_keyboard_mapping(ROWS[0], ROWS[2] + 4 - ROWS[0]).ok()?.reply().ok()?;
        let typed = |code: u8| {
            let symbol = mapping.keysyms.get(usize::from(code - ROWS[0]) * usize::from(mapping.keysyms_per_keycode))?;
            xkeysym::Keysym::new(*symbol).key_char()
        };
        let codes = ROWS.into_iter().flat_map(|first| first..first + 4);
        KeyboardLayout::GRID.into_iter().zip(codes).map(|(place, code)| Some((place, typed(code)?))).collect()
    };
    let found: Option<Vec<_>> = ask();
    found.unwrap_or_default()
}

#[cfg(not(target_os = "linux"))]
fn system_layout() -> Vec<(Key, char)> {
    Vec::new()
}
