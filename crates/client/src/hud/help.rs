//! The list of controls, with the player's own keys.

use super::Canvas;
use crate::preferences::Binding::{self, *};
use crate::theme;
use egui::{Align2, Rect, vec2};

/// The keys that fill each `{}`, the input, and what it does.
const CONTROLS: &[(&[Binding], &str, &str)] = &[
    (&[], "Click or drag", "Select; with Shift, add or remove"),
    (&[], "Double-click", "Select all of that kind on screen"),
    (&[], "Right-click", "Move, attack, harvest, repair, pick up or rally"),
    (&[], "Shift with an order", "Queue it; flags mark the way"),
    (&[Formation], "{}, Alt with an order", "Keep ranks or not; break them once"),
    (&[], "A button's letter", "Press it; Esc cancels"),
    (&[], "Right-click a button", "Switch its autocast"),
    (&[], "Ctrl+digit, digit", "Set a group, select it; twice goes there"),
    (&[NextKind], "{}", "Show the next kind's buttons"),
    (&[Hero1, Hero2, Hero3], "{}, {}, {}", "Select a hero"),
    (&[Army, IdleWorker], "{}, {}", "Select the army, an idle worker"),
    (&[Item1, Item6], "{} to {}", "Use an item"),
    (&[KeypadItem1, KeypadItem2], "{}, {}…", "The same, laid out as the slots are"),
    (&[], "Right-click an item", "Then click a slot, the ground or a hero"),
    (&[Ping], "Alt+click, or {} and click", "Ping a place for your allies"),
    (&[], "Arrows, edges, middle drag", "Move the camera; the wheel zooms"),
    (&[GoToAlert, GoToBase], "{}, {}", "Go to the last alert, to a base"),
    (&[GoToSelection], "{}", "Go to the selection"),
    (&[], "Alt", "Show every life bar"),
    (&[Pause, Faster, Slower], "{}, {}, {}", "Pause, faster, slower"),
    (&[TechTree], "{}", "Show what builds and requires what"),
    (&[QuickSave, QuickLoad], "{}, {}", "Quick save, quick load"),
    (&[Menu, FullScreen, Help], "{}, {}, {}", "Menu, full screen, this list"),
];

pub fn draw(canvas: &mut Canvas) {
    const LINE: f32 = 21.5;
    let size = vec2(600.0, 68.0 + LINE * CONTROLS.len() as f32);
    let area = Rect::from_center_size(canvas.layout.screen.center() - vec2(0.0, 24.0), size);
    canvas.panel(area);
    theme::bold(canvas.painter, area.center_top() + vec2(0.0, 14.0), Align2::CENTER_TOP, "Controls", 21.0, theme::GOLD);
    for (row, (bindings, input, effect)) in CONTROLS.iter().copied().enumerate() {
        let key = |binding| canvas.controls.keys.chord(binding).map_or("no key".into(), |chord| chord.to_string());
        let input = bindings.iter().fold(input.to_owned(), |input, &binding| input.replacen("{}", &key(binding), 1));
        let at = area.min + vec2(224.0, 54.0 + LINE * row as f32);
        theme::text(canvas.painter, at, Align2::RIGHT_TOP, &input, 15.0, theme::GOLD);
        theme::text(canvas.painter, at + vec2(18.0, 0.0), Align2::LEFT_TOP, effect, 15.0, theme::TEXT);
    }
}
