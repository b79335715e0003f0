//! The viewer's controls.

use super::window::Viewer;
use super::{Markers, Message, Pose};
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
const ROLES: [(Role, &str); 3] = [(Role::Unit, "Unit"), (Role::Building, "Building"), (Role::Hero, "Hero")];
const MARKERS: [(Markers, &str); 3] = [(Markers::None, "None"), (Markers::Sprites, "Sprite"), (Markers::All, "All")];
const RATES: [(f32, &str); 4] = [(0.25, "¼×"), (1.0, "1×"), (4.0, "4×"), (20.0, "20×")];

impl Viewer {
    pub(super) fn panels(&mut self, ui: &mut Ui) {
        egui::Panel::left("controls").exact_size(290.0).resizable(false).show(ui, |ui| {
            ui.add_space(6.0);
            let name = self.exhibit.path.to_string_lossy();
            let heading = RichText::new(name.rsplit(['/', '\\']).next().unwrap_or_default()).heading().strong();
            ui.add(egui::Label::new(heading).truncate());
            self.fire_controls(ui);
            self.death_controls(ui);
            section(ui, "View");
            choice(ui, "Markers", &mut self.outlook.markers, &MARKERS);
            ui.checkbox(&mut self.outlook.ground, "Ground");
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
        let exhibit = &mut self.exhibit;
        ui.spacing_mut().slider_width = 160.0;
        let mut changed =
            ui.add(egui::Slider::new(&mut exhibit.life, 1.0..=100.0).integer().suffix("%").text("Life")).changed();
        changed |= choice(ui, "Tier", &mut exhibit.life, &TIERS);
        changed |= choice(ui, "Race", &mut exhibit.race, &RACES);
        let mut building = exhibit.under_construction;
        let toggled = ui.checkbox(&mut building, "Under construction").changed();
        if toggled || changed && exhibit.pose == Pose::Killed {
            exhibit.set_construction(building);
            exhibit.restage(&self.studio);
        } else if changed && self.playing {
            exhibit.update_fires(&self.studio);
        } else if changed {
            exhibit.restage(&self.studio);
        }
    }

    fn death_controls(&mut self, ui: &mut Ui) {
        section(ui, "Death");
        let mut role = self.exhibit.role;
        if choice(ui, "Decay as", &mut role, &ROLES) {
            match self.exhibit.set_role(&self.studio, role) {
                Ok(()) => self.exhibit.restage(&self.studio),
                Err(error) => self.say(Message::Warning(format!("{error:#}"))),
            }
        }
        ui.horizontal(|ui| {
            let killed = self.exhibit.pose == Pose::Killed;
            if ui.button("Kill").on_hover_text("K").clicked() || pressed(ui, Key::K) {
                self.begin(Pose::Killed);
            }
            let fast = self.rate == RATES[3].0;
            if ui.add_enabled(killed, egui::Button::new("Fast-forward").selected(killed && fast)).clicked() {
                (self.rate, self.playing) = (if fast { 1.0 } else { RATES[3].0 }, true);
            }
            if ui.add_enabled(killed, egui::Button::new("Revive")).clicked() {
                self.exhibit.set_construction(false);
                self.begin(self.exhibit.pose);
            }
        });
    }

    fn begin(&mut self, pose: Pose) {
        if self.exhibit.pose == Pose::Killed {
            self.rate = 1.0;
        }
        (self.exhibit.pose, self.exhibit.time, self.playing) = (pose, 0.0, true);
        self.exhibit.start_pose();
        self.exhibit.update_fires(&self.studio);
    }

    fn sequence_list(&mut self, ui: &mut Ui) {
        ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
            for (index, sequence) in self.exhibit.rig().clone().model().sequences.iter().enumerate() {
                let length = RichText::new(format!("{:.1} s", sequence.seconds())).weak();
                let button =
                    egui::Button::selectable(self.exhibit.actor.sequence() == Some(index), sequence.name.trim());
                if ui.add(button.right_text(length).truncate()).clicked() {
                    self.begin(Pose::Sequence(index));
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
            let mut time = self.exhibit.time;
            let slider = egui::Slider::new(&mut time, 0.0..=self.exhibit.length()).fixed_decimals(2).suffix(" s");
            if ui.add(slider.clamping(egui::SliderClamping::Edits).smart_aim(false).trailing_fill(true)).changed() {
                (self.exhibit.time, self.playing) = (time, false);
                self.exhibit.restage(&self.studio);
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
