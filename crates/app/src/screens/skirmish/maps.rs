//! The list of melee maps, and a picture of the chosen one.

use super::seats::marker;
use crate::{App, widgets};
use egui::{Button, Color32, Rect, ScrollArea, Sense, TextureHandle, Ui, Vec2, pos2};
use gravefire_client::{colors, theme};
use gravefire_data::FileStack;
use gravefire_data::map::{Map, maps_in};
use gravefire_formats::GamePath;
use gravefire_server::PlayableMap;
use gravefire_starter::MELEE_MAPS;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// An install may hold thousands of maps, so they are opened for this long in each frame.
const SEARCH_TIME: Duration = Duration::from_millis(20);

struct ListedMap {
    /// As [`PlayableMap::load`] takes it.
    path: PathBuf,
    label: String,
}

struct Preview {
    playable: PlayableMap,
    picture: TextureHandle,
    description: String,
}

pub struct MapChooser {
    listed: Vec<ListedMap>,
    /// The maps in the game's data that have yet to be opened, the next last.
    unread: Vec<GamePath>,
    chosen: usize,
    /// With the reason, if the chosen map cannot be played.
    preview: Option<Result<Preview, String>>,
}

impl MapChooser {
    pub fn new(files: &FileStack) -> Self {
        let built_in = MELEE_MAPS
            .iter()
            .map(|map| ListedMap { path: map.short_name.into(), label: label(map.players as usize, map.name) });
        let mut unread = maps_in(files);
        unread.retain(|path| MELEE_MAPS.iter().all(|map| GamePath::new(map.path) != *path));
        unread.reverse();
        Self { listed: built_in.collect(), unread, chosen: 0, preview: None }
    }

    pub fn playable(&self) -> Option<&PlayableMap> {
        self.preview.as_ref()?.as_ref().ok().map(|preview| &preview.playable)
    }

    /// The chosen map's name and its author's words on it.
    pub fn describe(&self, ui: &mut Ui) {
        let Some(Ok(Preview { playable, description, .. })) = &self.preview else { return };
        widgets::heading(ui, &playable.board.name);
        ScrollArea::vertical().id_salt("description").max_height(84.0).show(ui, |ui| ui.label(description));
    }

    /// The chosen map, as [`PlayableMap::load`] takes it.
    pub fn path(&self) -> &Path {
        &self.listed[self.chosen].path
    }

    /// One that cannot be opened is listed too, so that choosing it tells why.
    fn search(&mut self, files: &FileStack) {
        let start = Instant::now();
        while let Some(path) = self.unread.pop_if(|_| start.elapsed() < SEARCH_TIME) {
            let label = match Map::in_game_data(&path, files) {
                Ok(Some(map)) if map.seat_count() > 1 => label(map.seat_count(), &map.info.name),
                Ok(_) => continue,
                Err(_) => format!("(damaged) {}", gravefire_formats::text::printable(path.file_name())),
            };
            self.listed.push(ListedMap { path: path.as_str().into(), label });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &App) {
        self.search(&app.files);
        let side = ui.available_width().min(ui.available_height() * 0.55);
        let (frame, _) = ui.allocate_exact_size(Vec2::new(ui.available_width(), side), Sense::hover());
        ui.painter().rect_filled(frame, 3, theme::WELL);
        widgets::heading(ui, "Map");
        ScrollArea::vertical().id_salt("maps").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (place, map) in self.listed.iter().enumerate() {
                let row = Button::selectable(place == self.chosen, (map.label.as_str(), egui::Atom::grow())).truncate();
                if ui.add_sized([ui.available_width(), 26.0], row).clicked() && place != self.chosen {
                    (self.chosen, self.preview) = (place, None);
                }
            }
        });
        let preview = self.preview.get_or_insert_with(|| {
            let playable = PlayableMap::load(Some(&self.listed[self.chosen].path), &app.files, app.fire);
            let playable = playable.map_err(|error| gravefire_formats::text::printable(&error.to_string()))?;
            // The map's own files lie on top of the game's.
            let description =
                Map::from_files(playable.files.clone()).map_err(|error| error.to_string())?.info.description;
            Ok(Preview {
                description,
                picture: gravefire_client::map_picture(ui.ctx(), &playable.board, &playable.files),
                playable,
            })
        });
        match preview {
            Ok(preview) => preview.paint(ui.painter(), frame.shrink(3.0)),
            Err(fault) => {
                _ = widgets::within(ui, frame.shrink(10.0), |ui| ui.colored_label(theme::REFUSAL, fault.as_str()))
            }
        }
        theme::outline(ui.painter(), frame, 2.0, theme::BRONZE);
    }
}

fn label(players: usize, name: &str) -> String {
    format!("({players}) {}", name.replace('\n', " "))
}

impl Preview {
    /// The land, with its mines, creeps and start locations.
    fn paint(&self, painter: &egui::Painter, frame: Rect) {
        let PlayableMap { board, rules, .. } = &self.playable;
        let (origin, size) = (board.terrain.origin, board.terrain.far_corner() - board.terrain.origin);
        let scale = (frame.width() / size.x).min(frame.height() / size.y);
        let area = Rect::from_center_size(frame.center(), Vec2::new(size.x, size.y) * scale);
        let show = |place: gravefire_base::Vec2| {
            area.left_bottom() + Vec2::new(place.x - origin.x, origin.y - place.y) * scale
        };
        painter.image(self.picture.id(), area, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        for unit in &board.units {
            if rules.units.get(unit.kind).is_some_and(|kind| kind.economy.mine.is_some()) {
                theme::diamond(painter, show(unit.position), 6.0, theme::GOLD);
            } else if board.is_creep(unit.owner) {
                painter.circle_filled(show(unit.position), 2.0, theme::CREEP);
            }
        }
        for (place, &(player, start)) in board.starts.iter().enumerate() {
            marker(painter, show(start), theme::color(colors::player_color(player, board)), place);
        }
    }
}
