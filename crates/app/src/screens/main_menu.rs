//! The first screen.

use super::maps::{MapChooser, MapKind, dropped_file};
use super::{MultiplayerScreen, SettingsScreen, SkirmishScreen, logo};
use crate::game::Game;
use crate::stored::OpenScreen;
use crate::{App, Next, Screen, viewer, widgets};
use anyhow::Result;
use egui::{Align2, Rect, Ui, pos2, vec2};
use gravefire_client::theme;
use gravefire_scenario::Scenario;
use gravefire_server::StoredKind;

type MenuItem = (&'static str, fn(&mut App) -> Result<Next>);

const ITEMS: &[MenuItem] = &[
    ("First Game", crate::first_game::start),
    ("Skirmish", |app| Ok(Next::push(SkirmishScreen::new(MapChooser::new(&app.files, MapKind::Melee))))),
    ("Custom Game", |app| Ok(Next::push(SkirmishScreen::new(MapChooser::new(&app.files, MapKind::Custom))))),
    ("Multiplayer", |app| Ok(Next::push(MultiplayerScreen::new(app)))),
    ("The Siege", |_| {
        Ok(Next::load("The Siege", |app| Game::of_scenario(app, &Scenario::siege(&app.files, app.fire)?)))
    }),
    ("Load Game", |_| Ok(Next::push(OpenScreen::new(StoredKind::Save)?))),
    ("Replays", |_| Ok(Next::push(OpenScreen::new(StoredKind::Replay)?))),
    ("Model Viewer", |_| Ok(Next::load("Model Viewer", viewer::screen))),
    ("Settings", |_| Ok(Next::push(SettingsScreen::default()))),
    ("Quit", |_| Ok(Next::Quit)),
];

pub struct MainMenu;

impl Screen for MainMenu {
    fn update(&mut self, ui: &mut Ui, app: &mut App, _: f32) -> Result<Next> {
        if let Some(path) = dropped_file(ui) {
            let mut maps = MapChooser::new(&app.files, MapKind::Custom);
            maps.add(path, &app.files)?;
            return Ok(Next::push(SkirmishScreen::new(maps)));
        }
        let screen = ui.viewport_rect();
        let middle = screen.left() + (screen.width() * 0.25).max(270.0);
        let title = logo::paint(ui.painter(), pos2(middle, screen.height() * 0.09 - 14.0));
        let height = widgets::menu_height(ITEMS.len()).min(screen.bottom() - title.bottom() - 104.0);
        let area = Rect::from_min_size(pos2(middle - 140.0, title.bottom() + 68.0), vec2(280.0, height));
        theme::MENU.trim(ui.painter(), area.expand2(vec2(8.0, 22.0)));
        theme::panel(ui.painter(), area.expand(22.0));
        let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
        theme::text(ui.painter(), screen.max - vec2(12.0, 8.0), Align2::RIGHT_BOTTOM, version, 13.0, theme::MUTED);
        let labels: Vec<&str> = ITEMS.iter().map(|&(label, _)| label).collect();
        let chosen = widgets::within(ui, area, |ui| widgets::menu(ui, &labels));
        chosen.map_or(Ok(Next::Stay), |index| ITEMS[index].1(app))
    }
}
