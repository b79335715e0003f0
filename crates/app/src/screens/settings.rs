//! The settings, and the list of keys.

use super::game_data::GameDataScreen;
use crate::{App, Next, Screen, widgets};
use anyhow::Result;
use egui::{Button, Checkbox, Grid, Key, Label, RichText, ScrollArea, Slider, Ui, vec2};
use gravefire_client::preferences::{Binding, Chord, Keys, Preferences, Video};
use gravefire_client::theme;
use gravefire_render::{Gpu, Settings};
use std::collections::BTreeSet;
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
        Ok(widgets::page(ui, "Settings", vec2(940.0, 660.0), |ui| {
            let pressed = widgets::footer(ui, &["Defaults", "Done"]);
            if pressed == Some(0) {
                *self = Self { resetting: true, ..Self::default() };
            }
            let (left, right) = ui.max_rect().split_left_right_at_fraction(0.52);
            let picks_install = widgets::within(ui, left.with_max_x(left.right() - 24.0), |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                let options = ScrollArea::vertical().id_salt("options").auto_shrink(false).show(ui, |ui| {
                    video(ui, &mut app.preferences, app.graphics.gpu().as_ref());
                    sound(ui, &mut app.preferences);
                    game(ui, &mut app.preferences);
                    ui.button("Choose an install…").clicked()
                });
                options.inner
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

const WINDOW_SIZES: [[u32; 2]; 8] =
    [[1024, 768], [1280, 720], [1366, 768], [1600, 900], [1920, 1080], [2560, 1440], [3440, 1440], [3840, 2160]];
const FRAME_LIMITS: [u32; 6] = [30, 60, 90, 120, 144, 240];

fn video(ui: &mut Ui, preferences: &mut Preferences, gpu: Option<&Gpu>) {
    ui.horizontal(|ui| {
        widgets::heading(ui, "Video");
        ui.add(Label::new(RichText::new(gpu.map(Gpu::description).unwrap_or_default()).small().weak()).truncate());
    });
    let Video { full_screen, window_size, vertical_sync, multisampling, frame_limit } = &mut preferences.video;
    ui.horizontal(|ui| {
        ui.checkbox(full_screen, "Full screen");
        ui.checkbox(vertical_sync, "Vertical sync");
        let mut is_on = multisampling.unwrap_or(gpu.is_none_or(|gpu| Settings::for_window(gpu).multisample));
        if ui.checkbox(&mut is_on, "Multisampling").changed() {
            *multisampling = Some(is_on);
        }
    });
    ui.add_enabled_ui(!*full_screen, |ui| {
        choice(ui, "Window size", window_size, &WINDOW_SIZES, |[width, height]| format!("{width} x {height}"));
    });
    choice(ui, "Frame limit", frame_limit, &FRAME_LIMITS, |limit| format!("{limit} a second"));
    slider(ui, "Interface size", &mut preferences.interface_scale, Preferences::SCALES);
}

fn sound(ui: &mut Ui, Preferences { volume, volumes, .. }: &mut Preferences) {
    widgets::heading(ui, "Sound");
    slider(ui, "Master volume", volume, Preferences::VOLUMES);
    slider(ui, "Music", &mut volumes.music, Preferences::VOLUMES);
    slider(ui, "Effects", &mut volumes.effects, Preferences::VOLUMES);
    slider(ui, "Voices", &mut volumes.voices, Preferences::VOLUMES);
    slider(ui, "Interface", &mut volumes.interface, Preferences::VOLUMES);
}

fn game(ui: &mut Ui, preferences: &mut Preferences) {
    widgets::heading(ui, "Game");
    slider(ui, "Scrolling speed", &mut preferences.scroll_speed, Preferences::SCROLL_SPEEDS);
    ui.horizontal(|ui| {
        ui.checkbox(&mut preferences.edge_scrolling, "Scroll at the edges");
        ui.add_enabled(
            preferences.edge_scrolling,
            Checkbox::new(&mut preferences.confine_pointer, "Keep the pointer in"),
        );
    });
    ui.checkbox(&mut preferences.life_bars, "Always show life bars");
    ui.checkbox(&mut preferences.palette.team_colors, "Bars, circles and minimap in team colours");
    ui.checkbox(&mut preferences.palette.color_blind, "Colours for red-green colour blindness");
    ui.checkbox(&mut preferences.keys.grid, "Grid keys for the card: QWER, ASDF, ZXCV");
}

/// A name, and a control that lines up with those of the other rows.
fn row(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui)) {
    const NAME_WIDTH: f32 = 140.0;
    ui.horizontal(|ui| {
        let width = ui.label(name).rect.width();
        ui.add_space((NAME_WIDTH - width).max(0.0));
        control(ui);
    });
}

fn slider(ui: &mut Ui, name: &str, value: &mut f32, range: RangeInclusive<f32>) {
    row(ui, name, |ui| {
        ui.spacing_mut().slider_width = 210.0;
        let mut percent = (*value * 100.0).round();
        let range = (range.start() * 100.0).round()..=(range.end() * 100.0).round();
        if ui.add(Slider::new(&mut percent, range).step_by(5.0).show_value(false)).changed() {
            *value = percent / 100.0;
        }
        ui.label(format!("{percent:.0}%"));
    });
}

/// Offers the usual values, and whichever other one the settings file has.
fn choice<T: Copy + Ord>(ui: &mut Ui, name: &str, value: &mut Option<T>, usual: &[T], label: fn(T) -> String) {
    let values: BTreeSet<Option<T>> = usual.iter().copied().map(Some).chain([None, *value]).collect();
    let options: Vec<_> = values.into_iter().map(|it| (it, it.map_or("Automatic".into(), label))).collect();
    row(ui, name, |ui| widgets::choice(ui, name, value, &options));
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
