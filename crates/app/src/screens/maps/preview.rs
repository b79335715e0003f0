//! The chosen map: its picture, its author's words, and what it needs that Gravefire lacks.

use crate::screens::marker;
use crate::{App, widgets};
use anyhow::Result;
use egui::{Color32, Rect, RichText, ScrollArea, TextureHandle, Ui, Vec2, pos2};
use gravefire_client::{colors, theme};
use gravefire_data::FileStack;
use gravefire_data::map::{InfoFile, Map};
use gravefire_formats::text::printable;
use gravefire_scenario::check::{Gaps, check_map};
use gravefire_server::{PlayableMap, find_map};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

/// The picture that an author may put in place of the land's.
const OWN_PICTURE: &str = "war3mapPreview.tga";

/// Maps are checked one at a time, and one that is no longer chosen when its turn comes is passed over.
static CHECKING: Mutex<()> = Mutex::new(());

pub struct Preview {
    pub playable: PlayableMap,
    info: InfoFile,
    land: TextureHandle,
    own_picture: Option<TextureHandle>,
    /// A custom map's, once another thread has found them.
    needs: Arc<OnceLock<Vec<String>>>,
}

/// A line for each kind of thing that the engine or the game's data lacks.
fn needs(map: &Map, files: &FileStack) -> Result<Vec<String>> {
    let (mut loaded, mut gaps) = (map.load(files)?, Gaps::default());
    loaded.drop_script_warning();
    // Each gap has its warning, so this drops the gap about the script too.
    loaded.gaps.retain(|gap| loaded.warnings.iter().any(|warning| warning.contains(gap.cause)));
    let findings = check_map(map, loaded, &mut gaps)?;
    let of_script = findings.into_iter().filter(|finding| finding.code == "script");
    let of_script = of_script.map(|finding| format!("its script does not compile: {}", finding.message));
    let mut lines: Vec<_> = gaps.lines().collect();
    lines.sort_by_key(|line| !line.code.starts_with("unimplemented"));
    Ok(of_script.chain(lines.into_iter().map(|line| line.message)).collect())
}

impl Preview {
    pub fn load(path: &Path, app: &App, context: &egui::Context) -> Result<Self> {
        let (playable, map) = (PlayableMap::open(path, &app.files, app.fire)?, find_map(path, &app.files)?);
        let own_picture = widgets::load_picture(context, map.files(), OWN_PICTURE);
        let (info, found, files) = (map.info.clone(), Arc::new(OnceLock::new()), app.files.clone());
        if playable.custom.is_some() {
            let found = Arc::downgrade(&found);
            std::thread::spawn(move || {
                let _turn = CHECKING.lock();
                let Some(found) = found.upgrade() else { return };
                let lines = needs(&map, &files).unwrap_or_else(|error| vec![format!("it cannot be checked: {error}")]);
                _ = found.set(lines.iter().map(|line| widgets::capitalised(&printable(line))).collect())
            });
        }
        let land = gravefire_client::map_picture(context, &playable.board, &playable.files);
        Ok(Self { playable, info, land, own_picture, needs: found })
    }

    pub fn describe(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.add(egui::Label::new(RichText::new(&self.playable.board.name).size(19.0).color(theme::GOLD)).truncate());
        ScrollArea::vertical().id_salt("description").auto_shrink(false).show(ui, |ui| {
            match self.needs.get().map(Vec::as_slice) {
                Some([]) => _ = ui.colored_label(theme::GREEN, "Nothing that it needs is known to be missing."),
                Some(lines) => {
                    let title = RichText::new(format!("What it needs that is missing ({})", lines.len()));
                    egui::CollapsingHeader::new(title.color(theme::YELLOW)).id_salt("needs").show(ui, |ui| {
                        lines.iter().for_each(|line| _ = ui.label(RichText::new(line).size(14.0)));
                    });
                }
                None if self.playable.custom.is_some() => _ = ui.weak("Finding out what it needs…"),
                None => {}
            }
            if !self.info.author.is_empty() {
                ui.weak(format!("By {}", self.info.author));
            }
            ui.label(&self.info.description);
        });
    }

    /// An author's own picture gives way to the land under the pointer.
    pub fn paint(&self, painter: &egui::Painter, frame: Rect, is_hovered: bool, start_colors: &[Color32]) {
        match self.own_picture.as_ref().filter(|_| !is_hovered) {
            Some(picture) => {
                let area = Rect::from_center_size(frame.center(), Vec2::splat(frame.size().min_elem()));
                painter.image(picture.id(), area, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
            }
            None => self.paint_land(painter, frame, start_colors),
        }
    }

    /// The land, with its mines, creeps and start locations.
    fn paint_land(&self, painter: &egui::Painter, frame: Rect, start_colors: &[Color32]) {
        let PlayableMap { board, rules, .. } = &self.playable;
        let (origin, size) = (board.terrain.origin, board.terrain.far_corner() - board.terrain.origin);
        let scale = (frame.width() / size.x).min(frame.height() / size.y);
        let area = Rect::from_center_size(frame.center(), Vec2::new(size.x, size.y) * scale);
        let show = |place: gravefire_base::Vec2| {
            area.left_bottom() + Vec2::new(place.x - origin.x, origin.y - place.y) * scale
        };
        painter.image(self.land.id(), area, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        for unit in &board.units {
            if rules.units.get(unit.kind).is_some_and(|kind| kind.economy.mine.is_some()) {
                theme::diamond(painter, show(unit.position), 6.0, theme::GOLD);
            } else if board.is_creep(unit.owner) {
                painter.circle_filled(show(unit.position), 2.0, theme::CREEP);
            }
        }
        for (place, &(player, start)) in board.starts.iter().enumerate() {
            let color = start_colors.get(place).copied().unwrap_or(theme::color(colors::player_color(player, board)));
            let place = if self.playable.custom.is_some() { player.index() } else { place };
            marker(painter, show(start), color, place);
        }
    }
}
