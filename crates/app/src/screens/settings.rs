//! The settings, and the list of keys.

use super::game_data::GameDataScreen;
use crate::{App, Next, Screen, widgets};
use anyhow::Result;
use egui::{Button, Grid, Key, ScrollArea, Slider, Ui, vec2};
use gravefire_client::preferences::{Binding, Chord, Keys, Preferences};
use gravefire_client::theme;
use std::ops::RangeInclusive;

#[derive(Default)]
pub struct SettingsScreen {
    /// The binding that the next key is for.
    listening: Option<Binding>,
    /// What came of the last rebinding.
    note: String,
    /// The player has asked for the defaults, and has yet to confirm it.
    resetting: bool,
}

impl Screen for SettingsScreen {
    fn update(&mut self, ui: &mut Ui, app: &mut App, _: f32) -> Result<Next> {
        if self.resetting {
            let answer = widgets::confirm(ui, "Put every setting and key back to its default?", "Reset");
            self.resetting = answer.is_none();
            if answer == Some(true) {
                app.preferences = Preferences::default();
            }
            return Ok(Next::Stay);
        }
        self.listen(ui, &mut app.preferences.keys);
        Ok(widgets::page(ui, "Settings", vec2(900.0, 600.0), |ui| {
            let pressed = widgets::footer(ui, &["Defaults", "Done"]);
            if pressed == Some(0) {
                *self = Self { resetting: true, ..Self::default() };
            }
            let (left, right) = ui.max_rect().split_left_right_at_fraction(0.48);
            let picks_install = widgets::within(ui, left, |ui| {
                options(ui, &mut app.preferences);
                ui.add_space(8.0);
                widgets::heading(ui, "Game data");
                ui.button("Choose an install…").clicked()
            });
            widgets::within(ui, right, |ui| self.keys(ui, &app.preferences.keys));
            match pressed == Some(1) || widgets::escape_pressed(ui) {
                true => Next::Back,
                false if picks_install => Next::push(GameDataScreen::new()),
                false => Next::Stay,
            }
        }))
    }
}

fn options(ui: &mut Ui, preferences: &mut Preferences) {
    let slider = |ui: &mut Ui, name: &str, value: &mut f32, range: RangeInclusive<f32>| {
        ui.label(format!("{name}: {:.0}%", *value * 100.0));
        let mut percent = (*value * 100.0).round();
        let range = (range.start() * 100.0).round()..=(range.end() * 100.0).round();
        if ui.add(Slider::new(&mut percent, range).step_by(5.0).show_value(false)).changed() {
            *value = percent / 100.0;
        }
    };
    ui.spacing_mut().slider_width = 320.0;
    widgets::heading(ui, "Game");
    slider(ui, "Volume", &mut preferences.volume, Preferences::VOLUMES);
    slider(ui, "Interface size", &mut preferences.interface_scale, Preferences::SCALES);
    slider(ui, "Scrolling speed", &mut preferences.scroll_speed, Preferences::SCROLL_SPEEDS);
    ui.checkbox(&mut preferences.edge_scrolling, "Scroll at the window's edges");
    ui.checkbox(&mut preferences.life_bars, "Always show life bars");
    ui.checkbox(&mut preferences.palette.team_colors, "Bars, circles and minimap in team colours");
    ui.checkbox(&mut preferences.palette.color_blind, "Colours for red-green colour blindness");
    ui.checkbox(&mut preferences.keys.grid, "Grid keys for the card: QWER, ASDF, ZXCV");
}

impl SettingsScreen {
    /// Takes the frame's first key for the binding that waits for one, and keeps it from the rest of the page.
    fn listen(&mut self, ui: &Ui, keys: &mut Keys) {
        let Some(binding) = self.listening else { return };
        let Some(chord) = ui.input(|input| input.events.iter().find_map(Chord::pressed)) else { return };
        ui.input_mut(|input| input.events.retain(|event| Chord::pressed(event).is_none()));
        self.listening = None;
        self.note = match chord.rebindable() {
            _ if chord.key == Key::Escape => String::new(),
            Err(why) => format!("{why}."),
            Ok(chord) => (keys.bind(binding, Some(chord)))
                .map_or_else(String::new, |robbed| format!("\"{}\" had {chord}, and now has no key.", robbed.label())),
        };
    }

    fn keys(&mut self, ui: &mut Ui, keys: &Keys) {
        widgets::heading(ui, "Keys");
        if self.note.is_empty() {
            ui.weak("In a match, Ctrl+click a button to give it a key.");
        } else {
            ui.colored_label(theme::REFUSAL, &self.note);
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Grid::new("keys").min_col_width(200.0).spacing([10.0, 4.0]).show(ui, |ui| {
                for &binding in Binding::ALL {
                    let listening = self.listening == Some(binding);
                    let face = match keys.chord(binding) {
                        _ if listening => "Press a key".into(),
                        Some(chord) => chord.to_string(),
                        None => "None".into(),
                    };
                    ui.label(binding.label());
                    if ui.add_sized([160.0, 26.0], Button::new(face).selected(listening)).clicked() {
                        self.listening = (!listening).then_some(binding);
                    }
                    ui.end_row();
                }
            });
        });
    }
}
