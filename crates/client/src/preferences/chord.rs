//! A key with the modifiers held for it, as a player writes it: `Ctrl+Q`.

use egui::{Key, Modifiers};
use std::fmt;
use std::str::FromStr;

/// egui has no keys for the keypad's digits, and takes them for those of the number row. These, which no keyboard has,
/// stand for them, from 0 to 9.
pub const KEYPAD: [Key; 10] =
    [Key::F26, Key::F27, Key::F28, Key::F29, Key::F30, Key::F31, Key::F32, Key::F33, Key::F34, Key::F35];

/// Shift is no part of one: it always means "add" or "queue".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
    pub alt: bool,
}

impl Chord {
    pub const fn plain(key: Key) -> Self {
        Self { key, ctrl: false, alt: false }
    }

    /// Refuses one that has a fixed job, and so cannot be given another.
    pub fn rebindable(self) -> Result<Self, String> {
        match self.key {
            Key::Escape => Err("Esc is kept for cancelling".into()),
            key if digit(key).is_some() && !self.alt => Err(format!("{self} is kept for a control group")),
            _ => Ok(self),
        }
    }

    /// What an event presses, if it presses a key that is not itself a modifier.
    pub fn pressed(event: &egui::Event) -> Option<Self> {
        let &egui::Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } = event else {
            return None;
        };
        // The number row is known by place, since Shift or the layout turns its digits into other signs.
        let key = physical_key.filter(|&key| digit(key).is_some()).unwrap_or(key);
        let key = if key == Key::Equals { Key::Plus } else { key };
        let Modifiers { command: ctrl, alt, .. } = modifiers;
        let is_modifier = ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name));
        (!is_modifier).then_some(Self { key, ctrl, alt })
    }
}

pub fn digit(key: Key) -> Option<usize> {
    key.name().parse().ok()
}

pub fn keypad_digit(key: Key) -> Option<usize> {
    KEYPAD.iter().position(|&listed| listed == key)
}

impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (ctrl, alt) = (if self.ctrl { "Ctrl+" } else { "" }, if self.alt { "Alt+" } else { "" });
        match keypad_digit(self.key) {
            Some(digit) => write!(formatter, "{ctrl}{alt}Numpad{digit}"),
            None => write!(formatter, "{ctrl}{alt}{}", self.key.name()),
        }
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut rest, mut ctrl, mut alt) = (text.trim(), false, false);
        while let Some((modifier, tail)) = rest.split_once('+').filter(|(modifier, _)| !modifier.is_empty()) {
            match modifier.trim().to_lowercase().as_str() {
                "ctrl" | "control" | "cmd" => ctrl = true,
                "alt" => alt = true,
                _ => return Err(format!("{text:?} is not a key: only Ctrl and Alt may come before a +")),
            }
            rest = tail.trim();
        }
        let name = rest.replace(' ', "");
        let by_name = || Key::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(&name));
        // egui would read these names as digits of the number row.
        let on_keypad = || KEYPAD.get(name.to_lowercase().strip_prefix("numpad")?.parse::<usize>().ok()?).copied();
        let key =
            on_keypad().or(Key::from_name(&name)).or_else(by_name).ok_or_else(|| format!("{text:?} is not a key"))?;
        Ok(Self { key: if key == Key::Equals { Key::Plus } else { key }, ctrl, alt })
    }
}
