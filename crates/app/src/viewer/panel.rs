//! The viewer's controls.

use super::window::Viewer;
use super::{Activity, Markers, Message};
use egui::{Color32, Key, RichText, Ui};
use gravefire_data::fire::FireFamily;
use gravefire_scenario::check::Role;

const RACES: [(FireFamily, &str); 4] = [
    (FireFamily::Human, "Human"),
    (FireFamily::Orc, "Orc"),
    (FireFamily::Undead, "Undead"),
    (FireFamily::NightElf, "Night Elf"),
];
/// A life in each tier.
const TIERS: [(f32, &str); 4] = [(100.0, "None"), (70.0, "Small"), (45.0, "Medium"), (20.0, "Severe")];
const ROLES: [(Role, &str); 4] =
    [(Role::Unit, "Unit"), (Role::Building, "Building"), (Role::Hero, "Hero"), (Role::Effect, "Effect")];
const MARKERS: [(Markers, &str); 3] = [(Markers::None, "None"), (Markers::Sprites, "Sprite"), (Markers::All, "All")];
const RATES: [(f32, &str); 4] = [(0.25, "¼×"), (1.0, "1×"), (4.0, "4×"), (20.0, "20×")];

impl Viewer {
    pub(super) fn panels(&mut self, ui: &mut Ui) {
        egui::Panel::left("controls").exact_size(290.0).resizable(false).show(ui, |ui| {
            ui.add_space(6.0);
            let name = self.shown.path.to_string_lossy();
            let heading = RichText::new(name.rsplit(['/', '\\']).next().unwrap_or_default()).heading().strong();
            ui.add(egui::Label::new(heading).truncate());
            self.fire_controls(ui);
            self.death_controls(ui);
            section(ui, "View");
            choice(ui, "Markers", &mut self.view_options.markers, &MARKERS);
            ui.checkbox(&mut self.view_options.ground, "Ground");
            section(ui, "Sequences");
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.sequence_list(ui));
        });
        egui::Panel::bottom("clock").resizable(false).show(ui, |ui| {
            ui.add_space(4.0);
            self.clock_controls(ui);
            self.message_list(ui);
            ui.weak(
                "Drag to orbit, right-drag to pan, scroll to zoom, double-click to fit. Drop a model here to open it.",
            );
        });
    }

    fn fire_controls(&mut self, ui: &mut Ui) {
        section(ui, "Fire");
        let shown = &mut self.shown;
        ui.spacing_mut().slider_width = 160.0;
        let mut changed =
            ui.add(egui::Slider::new(&mut shown.life, 1.0..=100.0).integer().suffix("%").text("Life")).changed();
        changed |= choice(ui, "Tier", &mut shown.life, &TIERS);
        changed |= choice(ui, "Race", &mut shown.race, &RACES);
        let mut building = shown.under_construction;
        let toggled = ui.checkbox(&mut building, "Under construction").changed();
        if toggled || changed && shown.activity == Activity::Killed {
            shown.set_construction(building);
            shown.rebuild_actor(&self.assets);
        } else if changed && self.playing {
            shown.update_fires(&self.assets);
        } else if changed {
            shown.rebuild_actor(&self.assets);
        }
    }

    fn death_controls(&mut self, ui: &mut Ui) {
        section(ui, "Death");
        let mut role = self.shown.role;
        if choice(ui, "As", &mut role, &ROLES) {
            match self.shown.set_role(&self.assets, role) {
                Ok(()) => self.shown.rebuild_actor(&self.assets),
                Err(error) => self.show_message(Message::Warning(format!("{error:#}"))),
            }
        }
        ui.horizontal(|ui| {
            let killed = self.shown.activity == Activity::Killed;
            if ui.button("Kill").on_hover_text("K").clicked() || pressed(ui, Key::K) {
                self.begin(Activity::Killed);
            }
            let fast = self.rate == RATES[3].0;
            if ui.add_enabled(killed, egui::Button::new("Fast-forward").selected(killed && fast)).clicked() {
                (self.rate, self.playing) = (if fast { 1.0 } else { RATES[3].0 }, true);
            }
            if ui.add_enabled(killed, egui::Button::new("Revive")).clicked() {
                self.shown.set_construction(false);
                self.begin(self.shown.activity);
            }
        });
    }

    fn begin(&mut self, activity: Activity) {
        if self.shown.activity == Activity::Killed {
            self.rate = 1.0;
        }
        self.shown.begin(activity);
        self.playing = true;
        self.shown.start_activity();
        self.shown.update_fires(&self.assets);
    }

    fn sequence_list(&mut self, ui: &mut Ui) {
        ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
            for (index, sequence) in self.shown.rig().clone().model().sequences.iter().enumerate() {
                let length = RichText::new(format!("{:.1} s", sequence.seconds())).weak();
                let button = egui::Button::selectable(self.shown.actor.sequence() == Some(index), sequence.name.trim());
                if ui.add(button.right_text(length).truncate()).clicked() {
                    self.begin(Activity::Sequence(index));
                }
            }
        });
    }

    fn clock_controls(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let button = egui::Button::new(if self.playing { "Pause" } else { "Play" }).min_size(egui::vec2(52.0, 0.0));
            self.playing ^= ui.add(button).on_hover_text("Space").clicked() || pressed(ui, Key::Space);
            choice(ui, "", &mut self.rate, &RATES);
            ui.spacing_mut().slider_width = (ui.available_width() - 80.0).max(40.0);
            // A copy, because the slider rounds what it is given.
            let mut time = self.shown.time;
            let slider = egui::Slider::new(&mut time, 0.0..=self.shown.length()).fixed_decimals(2).suffix(" s");
            if ui.add(slider.clamping(egui::SliderClamping::Edits).smart_aim(false).trailing_fill(true)).changed() {
                (self.shown.time, self.playing) = (time, false);
                self.shown.rebuild_actor(&self.assets);
            }
        });
    }

    fn message_list(&self, ui: &mut Ui) {
        egui::ScrollArea::vertical()
            .max_height(54.0)
            .min_scrolled_height(54.0)
            .auto_shrink(false)
            .stick_to_bottom(true)
            .show(ui, |ui| {
                for message in &self.messages {
                    match message {
                        Message::Note(text) => ui.label(text),
                        Message::Warning(text) => ui.colored_label(Color32::from_rgb(255, 190, 90), text),
                    };
                }
            });
    }
}

fn section(ui: &mut Ui, title: &str) {
    ui.separator();
    ui.strong(title);
}

/// A row of buttons of which one is lit. Returns whether the user chose another.
fn choice<T: Copy + PartialEq>(ui: &mut Ui, label: &str, value: &mut T, choices: &[(T, &str)]) -> bool {
    let before = *value;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(label);
        for &(choice, name) in choices {
            ui.selectable_value(value, choice, name);
        }
    });
    *value != before
}

fn pressed(ui: &Ui, key: Key) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(key))
}
