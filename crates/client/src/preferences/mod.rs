//! What the player has chosen in the settings, and the file that keeps it.

mod chord;
mod keyboard_layout;
mod keys;
#[cfg(test)]
mod tests;
mod video;
mod volumes;

pub use chord::{Chord, KEYPAD};
pub(crate) use chord::{digit, keypad_digit};
pub use keyboard_layout::KeyboardLayout;
pub use keys::{Binding, Keys};
pub use video::Video;
pub use volumes::Volumes;

use gravefire_formats::text;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const VERSION: u32 = 1;
/// Stands for a binding that has no key.
const UNBOUND: &str = "";

#[derive(Debug, Clone, PartialEq)]
pub struct Preferences {
    /// Multiplies the size that the interface takes from the window's.
    pub interface_scale: f32,
    pub video: Video,
    /// The master volume, from silence at 0 to 1.
    pub volume: f32,
    pub volumes: Volumes,
    pub edge_scrolling: bool,
    /// While a match runs and the edges scroll, the pointer cannot leave the window.
    pub confine_pointer: bool,
    pub scroll_speed: f32,
    /// Life bars show over every unit, and not only over the hurt and the selected.
    pub life_bars: bool,
    pub palette: crate::colors::Palette,
    /// What was last typed on the Multiplayer page.
    pub name: Option<String>,
    pub server: Option<String>,
    pub keys: Keys,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            interface_scale: 1.0,
            video: Video::default(),
            volume: 0.8,
            volumes: Volumes::default(),
            edge_scrolling: true,
            confine_pointer: true,
            scroll_speed: 1.0,
            life_bars: false,
            palette: Default::default(),
            name: None,
            server: None,
            keys: Keys::default(),
        }
    }
}

/// The file. Whatever it leaves out has its default.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    interface_scale: Option<f64>,
    volume: Option<f64>,
    edge_scrolling: Option<bool>,
    confine_pointer: Option<bool>,
    scroll_speed: Option<f64>,
    life_bars: Option<bool>,
    team_colors: Option<bool>,
    color_blind: Option<bool>,
    grid_keys: Option<bool>,
    name: Option<String>,
    server: Option<String>,
    #[serde(default)]
    video: Video,
    #[serde(default)]
    volumes: Volumes,
    #[serde(default)]
    keys: BTreeMap<String, String>,
    #[serde(default)]
    buttons: BTreeMap<String, String>,
}

impl Preferences {
    pub const SCALES: RangeInclusive<f32> = 0.6..=1.3;
    pub const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
    pub const SCROLL_SPEEDS: RangeInclusive<f32> = 0.25..=3.0;

    /// The error says what is wrong and where.
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        // Lines pasted from a web page bring no-break spaces, which TOML does not take for spaces.
        let text = text::lines(&text::decode(bytes)).collect::<Vec<_>>().join("\n").replace('\u{a0}', " ");
        let explain = |error: toml::de::Error| {
            let line = error.span().map_or(0, |span| text.bytes().take(span.start).filter(|&it| it == b'\n').count());
            format!("line {}: {}", line + 1, error.message())
        };
        let table: toml::Table = toml::from_str(&text).map_err(explain)?;
        if let Some(version) =
            table.get("version").and_then(toml::Value::as_integer).filter(|&it| it != i64::from(VERSION))
        {
            return Err(format!("it has version {version}, and this program reads version {VERSION}"));
        }
        Self::from_stored(toml::from_str(&text).map_err(explain)?)
    }

    fn from_stored(stored: Stored) -> Result<Self, String> {
        let within = |name: &str, value: Option<f64>, range: RangeInclusive<f32>, default: f32| {
            let value = value.map_or(default, |value| value as f32);
            let refusal = || format!("{name} is {value}, and must be from {} to {}", range.start(), range.end());
            range.contains(&value).then_some(value).ok_or_else(refusal)
        };
        let usual = Self::default();
        let mut keys = Keys::default();
        keys.grid = stored.grid_keys.unwrap_or(keys.grid);
        let read_chord = |text: &str| text.parse().and_then(Chord::rebindable);
        let mut named = Vec::new();
        for (name, chord) in &stored.keys {
            let known = Binding::ALL.iter().find(|binding| binding.name().eq_ignore_ascii_case(name));
            let &binding = known.ok_or_else(|| format!("keys.{name}: there is no such binding"))?;
            if named.contains(&binding) {
                return Err(format!("keys.{name}: it is given twice"));
            }
            let chord = (chord.trim() != UNBOUND).then(|| read_chord(chord)).transpose();
            let chord = chord.map_err(|error| format!("keys.{name}: {error}"))?;
            if let Some(other) = keys.bind(binding, chord).filter(|other| named.contains(other)) {
                return Err(format!("keys.{name}: keys.{} has the same key", other.name()));
            }
            named.push(binding);
        }
        for (id, chord) in &stored.buttons {
            let fault = |error: String| format!("buttons.{id}: {error}");
            let id = id.parse().map_err(|error| fault(format!("{error}")))?;
            keys.buttons.insert(id, read_chord(chord).map_err(fault)?);
        }
        Ok(Self {
            interface_scale: within("interface_scale", stored.interface_scale, Self::SCALES, usual.interface_scale)?,
            volume: within("volume", stored.volume, Self::VOLUMES, usual.volume)?,
            video: stored.video.checked()?,
            volumes: stored.volumes.checked()?,
            edge_scrolling: stored.edge_scrolling.unwrap_or(usual.edge_scrolling),
            confine_pointer: stored.confine_pointer.unwrap_or(usual.confine_pointer),
            scroll_speed: within("scroll_speed", stored.scroll_speed, Self::SCROLL_SPEEDS, usual.scroll_speed)?,
            life_bars: stored.life_bars.unwrap_or(usual.life_bars),
            palette: crate::colors::Palette {
                team_colors: stored.team_colors.unwrap_or(usual.palette.team_colors),
                color_blind: stored.color_blind.unwrap_or(usual.palette.color_blind),
            },
            name: stored.name,
            server: stored.server,
            keys,
        })
    }

    pub fn to_text(&self) -> String {
        let hundredths = |value: f32| Some((f64::from(value) * 100.0).round() / 100.0);
        let chord = |binding| self.keys.chord(binding).map_or(UNBOUND.to_owned(), |chord| chord.to_string());
        let stored = Stored {
            version: VERSION,
            interface_scale: hundredths(self.interface_scale),
            volume: hundredths(self.volume),
            video: self.video,
            volumes: self.volumes,
            edge_scrolling: Some(self.edge_scrolling),
            confine_pointer: Some(self.confine_pointer),
            scroll_speed: hundredths(self.scroll_speed),
            life_bars: Some(self.life_bars),
            team_colors: Some(self.palette.team_colors),
            color_blind: Some(self.palette.color_blind),
            grid_keys: Some(self.keys.grid),
            name: self.name.clone(),
            server: self.server.clone(),
            keys: Binding::ALL.iter().map(|&binding| (binding.name().to_owned(), chord(binding))).collect(),
            buttons: self.keys.buttons.iter().map(|(id, chord)| (id.to_string(), chord.to_string())).collect(),
        };
        text::marked(&toml::to_string(&stored).expect("numbers, flags and text can always be written"))
    }
}
