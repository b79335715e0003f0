//! Setting up a match against the computer.

mod maps;
mod seats;

pub use maps::MapChooser;
pub use seats::Seats;
pub(super) use seats::marker;

use crate::game::Game;
use crate::{App, Next, Screen, widgets};
use anyhow::Result;
use egui::{Ui, vec2};
use gravefire_client::theme;

#[derive(Default)]
pub struct SkirmishScreen {
    maps: Option<MapChooser>,
    seats: Seats,
}

impl Screen for SkirmishScreen {
    fn update(&mut self, ui: &mut Ui, app: &mut App, _: f32) -> Result<Next> {
        let maps = self.maps.get_or_insert_with(|| MapChooser::new(&app.files));
        let pressed = widgets::page(ui, "Skirmish", vec2(930.0, 580.0), |ui| {
            let pressed = widgets::footer(ui, &["Back", "Start"]).or(widgets::escape_pressed(ui).then_some(0));
            let (left, right) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + 290.0);
            widgets::within(ui, left.with_max_x(left.right() - 24.0), |ui| maps.show(ui, app));
            widgets::within(ui, right, |ui| {
                let Some(playable) = maps.playable() else { return };
                maps.describe(ui);
                ui.separator();
                self.seats.fit(playable);
                if let Err(fault) = self.seats.lineup(playable, 0).skirmish.check(&playable.rules, &playable.board) {
                    ui.colored_label(theme::REFUSAL, format!("This cannot start: {fault}."));
                } else {
                    widgets::heading(ui, "Players");
                }
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.seats.show(ui, playable));
            });
            pressed
        });
        Ok(match (pressed, maps.playable().cloned()) {
            (Some(0), _) => Next::Back,
            (Some(_), Some(playable)) => {
                let seats = self.seats.clone();
                Next::load(&playable.board.name.clone(), move |app| Game::of_skirmish(app, &playable, &seats))
            }
            _ => Next::Stay,
        })
    }
}
