//! Telling a map's script what the player does, and taking the selections that it makes.

use super::Controls;
use crate::preferences::keypad_digit;
use crate::viewport::Viewport;
use crate::world::World;
use egui::{Event, Key, PointerButton, Pos2};
use gravefire_base::Vec2;
use gravefire_protocol::{Command, Report, UnitId};

/// Real seconds between two reports of where the mouse is.
const MOUSE_PERIOD: f64 = 0.05;

/// What the script has been told.
#[derive(Default)]
pub struct Reported {
    selection: Vec<UnitId>,
    /// The count of the script's own changes to the selection.
    selections: u32,
    /// A unit that was clicked. Scripts hear of it even if it was selected already, and so count double clicks.
    pub(super) clicked: Option<UnitId>,
    /// Where the mouse was on the ground, and when.
    mouse: Option<(Vec2, f64)>,
}

impl Controls {
    /// With no script, or no seat, nothing is sent.
    pub fn report(&mut self, world: &World, report: Report) {
        if world.is_scripted() && !self.watching {
            self.outbox.push(Command::Report(report));
        }
    }

    /// `on_field` tells whether a point shows the battle and not the HUD.
    pub fn report_event(&mut self, event: &Event, viewport: Viewport, on_field: impl Fn(Pos2) -> bool) {
        let world = viewport.world;
        let Some(hearing) = &world.screen().hearing else { return };
        match *event {
            Event::Key { key, pressed, repeat: false, modifiers, .. } => {
                if let Some(code) = virtual_key(key).filter(|code| hearing.keys.contains(code)) {
                    let held = u8::from(modifiers.shift) | u8::from(modifiers.ctrl) << 1 | u8::from(modifiers.alt) << 2;
                    self.report(world, Report::Key { code, modifiers: held, is_down: pressed });
                }
                if key == Key::Escape && pressed {
                    self.report(world, Report::EndCinematic);
                }
            }
            Event::PointerButton { pos, button, pressed, .. }
                if hearing.mouse_buttons && (!pressed || on_field(pos)) =>
            {
                let buttons = [PointerButton::Primary, PointerButton::Middle, PointerButton::Secondary];
                if let Some((number, _)) = (1..).zip(buttons).find(|&(_, listed)| listed == button) {
                    let at = viewport.ground_at(pos);
                    self.report(world, Report::Mouse { at, button: Some(number), is_down: pressed });
                }
            }
            _ => {}
        }
    }

    /// `pointer` is on the battle.
    pub fn report_mouse(&mut self, pointer: Pos2, viewport: Viewport) {
        let is_heard = viewport.world.screen().hearing.as_ref().is_some_and(|hearing| hearing.mouse_moves);
        if is_heard && self.reported.mouse.is_none_or(|(_, then)| self.now - then >= MOUSE_PERIOD) {
            let at = viewport.ground_at(pointer);
            if self.reported.mouse.is_none_or(|(before, _)| before.distance(at) >= 1.0) {
                self.reported.mouse = Some((at, self.now));
                self.report(viewport.world, Report::Mouse { at, button: None, is_down: false });
            }
        }
    }

    pub fn report_selection(&mut self, world: &World) {
        let (units, clicked) = (self.selection.units(), self.reported.clicked.take());
        let (units, told) = (&units[..units.len().min(Report::MAX_UNITS)], &self.reported.selection);
        if !world.is_scripted() || (units == told && clicked.is_none()) {
            return;
        }
        let dropped: Vec<_> = told.iter().copied().filter(|id| !units.contains(id)).collect();
        let taken: Vec<_> = units.iter().copied().filter(|id| !told.contains(id) || clicked == Some(*id)).collect();
        self.reported.selection = units.to_vec();
        if !dropped.is_empty() || !taken.is_empty() {
            self.report(world, Report::Selection { dropped, taken });
        }
    }

    pub(super) fn take_scripts_selection(&mut self, world: &World) {
        let wanted = &world.screen().controls;
        if std::mem::replace(&mut self.reported.selections, wanted.selections) != wanted.selections && !self.watching {
            self.selection.set(world, wanted.selection.iter().copied(), false);
            self.reported.selection.clone_from(&wanted.selection);
            self.reset_card();
        }
    }
}

/// The number that Windows, and so a script, has for a key.
pub fn virtual_key(key: Key) -> Option<u8> {
    const NAMED: [(Key, u8); 34] = [
        (Key::Backspace, 8),
        (Key::Tab, 9),
        (Key::Enter, 13),
        (Key::Escape, 27),
        (Key::Space, 32),
        (Key::PageUp, 33),
        (Key::PageDown, 34),
        (Key::End, 35),
        (Key::Home, 36),
        (Key::ArrowLeft, 37),
        (Key::ArrowUp, 38),
        (Key::ArrowRight, 39),
        (Key::ArrowDown, 40),
        (Key::Insert, 45),
        (Key::Delete, 46),
        (Key::ShiftLeft, 160),
        (Key::ShiftRight, 161),
        (Key::ControlLeft, 162),
        (Key::ControlRight, 163),
        (Key::AltLeft, 164),
        (Key::AltRight, 165),
        (Key::Semicolon, 186),
        (Key::Equals, 187),
        (Key::Plus, 187),
        (Key::Comma, 188),
        (Key::Minus, 189),
        (Key::Period, 190),
        (Key::Slash, 191),
        (Key::Backtick, 192),
        (Key::OpenBracket, 219),
        (Key::Backslash, 220),
        (Key::CloseBracket, 221),
        (Key::Quote, 222),
        (Key::IntlBackslash, 226),
    ];
    const BEFORE_F1: u8 = 111;
    const KEYPAD_0: u8 = 96;
    match *key.name().as_bytes() {
        _ if let Some(digit) = keypad_digit(key) => Some(KEYPAD_0 + digit as u8),
        [letter] if letter.is_ascii_alphanumeric() => Some(letter),
        [b'F', ..] if let Ok(number @ 1..=24) = key.name()[1..].parse::<u8>() => Some(BEFORE_F1 + number),
        _ => NAMED.into_iter().find(|&(named, _)| named == key).map(|(_, code)| code),
    }
}
