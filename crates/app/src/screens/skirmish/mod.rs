//! Setting up a match on this machine: a skirmish against the computer, or a custom map.

mod options;
mod seats;

pub use seats::Seats;
pub(super) use seats::marker;

use super::maps::{MapChooser, MapKind};
use super::network::show_seats;
use crate::game::Game;
use crate::{App, CustomGame, Next, Screen, widgets};
use anyhow::Result;
use egui::{Rect, RichText, ScrollArea, Ui, Vec2, vec2};
use gravefire_client::theme;
use gravefire_server::PlayableMap;
use std::sync::Arc;

const LIST_WIDTH: f32 = 290.0;
const PICTURE_SIDE: f32 = 180.0;

pub struct SkirmishScreen {
    maps: MapChooser,
    seats: Seats,
    /// The chosen map's own seats, if it is custom.
    custom: Option<CustomGame>,
    /// A custom map is to be played as a skirmish.
    is_without_script: bool,
}

impl SkirmishScreen {
    pub fn new(maps: MapChooser) -> Self {
        Self { maps, seats: Seats::default(), custom: None, is_without_script: false }
    }

    fn show_players(&mut self, ui: &mut Ui, app: &App, playable: &PlayableMap) {
        if self.custom.as_ref().is_none_or(|custom| !Arc::ptr_eq(&custom.playable.board, &playable.board)) {
            (self.custom, self.is_without_script) = (CustomGame::new(app, playable), false);
        }
        ui.horizontal(|ui| {
            widgets::heading(ui, "Players");
            if self.custom.is_some() && playable.board.starts.len() > 1 {
                ui.add_space(20.0);
                ui.checkbox(&mut self.is_without_script, "Play it as a skirmish, without its script");
            }
        });
        self.maps.start_colors.clear();
        let list = ScrollArea::vertical().id_salt("players").auto_shrink(false);
        if let Some(CustomGame { lobby, name, .. }) = self.custom.as_mut().filter(|_| !self.is_without_script) {
            for request in list.show(ui, |ui| show_seats(ui, lobby, name, playable, false)).inner {
                // The table offers only what may be done.
                _ = lobby.arrange(name, request);
            }
            return;
        }
        self.seats.fit(playable);
        self.maps.start_colors = self.seats.colors();
        if let Err(fault) = self.seats.lineup(playable, 0).skirmish.check(&playable.rules, &playable.board) {
            ui.colored_label(theme::REFUSAL, format!("This cannot start: {fault}."));
        }
        list.show(ui, |ui| self.seats.show(ui, playable));
    }
}

impl Screen for SkirmishScreen {
    fn update(&mut self, ui: &mut Ui, app: &mut App, _: f32) -> Result<Next> {
        let title = if self.maps.kind() == MapKind::Custom { "Custom Game" } else { "Skirmish" };
        let pressed = widgets::page(ui, title, vec2(980.0, 660.0), |ui| {
            let pressed = widgets::footer(ui, &["Back", "Start"]).or(widgets::escape_pressed(ui).then_some(0));
            let (room, advice) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 20.0);
            let words = RichText::new(self.maps.advice()).size(13.0).color(theme::MUTED);
            widgets::within(ui, advice.translate(vec2(0.0, 6.0)), |ui| ui.add(egui::Label::new(words).truncate()));
            let (left, right) = room.split_left_right_at_x(room.left() + LIST_WIDTH);
            widgets::within(ui, left.with_max_x(left.right() - 20.0), |ui| self.maps.show_list(ui, app));
            let picture = Rect::from_min_size(right.min, Vec2::splat(PICTURE_SIDE));
            self.maps.show_picture(ui, picture);
            let beside = right.with_min_x(picture.right() + 16.0).with_max_y(picture.bottom());
            widgets::within(ui, beside, |ui| self.maps.describe(ui));
            if let Some(playable) = self.maps.playable().cloned() {
                widgets::within(ui, right.with_min_y(picture.bottom() + 10.0), |ui| {
                    self.show_players(ui, app, &playable)
                });
            }
            pressed
        });
        Ok(match (pressed, self.maps.playable(), self.custom.as_ref().filter(|_| !self.is_without_script)) {
            (Some(0), ..) => Next::Back,
            (Some(_), Some(_), Some(custom)) => custom.clone().load(false),
            (Some(_), Some(playable), None) => {
                let (playable, seats) = (playable.clone(), self.seats.clone());
                Next::load(&playable.board.name.clone(), move |app| Game::of_skirmish(app, &playable, &seats))
            }
            _ => Next::Stay,
        })
    }
}
