//! Pictures for buttons, from the data's icons.

use super::{glyphs, theme};
use crate::controls::card::{Action, Page};
use egui::{Align2, Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2};
use gravefire_animation::{Library, Notice};
use gravefire_formats::{FileError, GamePath, texture};
use std::collections::BTreeMap;

pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub struct Icons {
    library: Library,
    loaded: BTreeMap<GamePath, Option<TextureHandle>>,
}

impl Icons {
    pub fn new(library: Library) -> Self {
        Self { library, loaded: BTreeMap::new() }
    }

    /// Draws the data's icon for an action that has no row, or our own drawing if the data has none.
    pub fn draw_action(&mut self, painter: &Painter, area: Rect, action: Action) {
        let name = match action {
            Action::Basic(order) => {
                ["Move", "Stop", "HoldPosition", "Attack", "Patrol", "RallyPoint", "AttackGround"][order as usize]
            }
            Action::Turn(Page::Buildings) => "HumanBuild",
            Action::Turn(Page::Skills) => "Skillz",
            _ => "Cancel",
        };
        let path = GamePath::new(&format!(r"ReplaceableTextures\CommandButtons\BTN{name}.blp"));
        let is_there = |library: &Library| !matches!(texture::find(library.files().as_ref(), &path), Ok(None));
        if !self.loaded.contains_key(&path) && !is_there(&self.library) {
            self.loaded.insert(path.clone(), None);
        }
        match self.loaded.get(&path) {
            Some(None) => glyphs::draw_action(painter, area, action),
            _ => self.draw(painter, area, Some(&path), name),
        }
    }

    /// Draws an icon, or the initials of `name` where there is none.
    pub fn draw(&mut self, painter: &Painter, area: Rect, path: Option<&GamePath>, name: &str) {
        let icon = path.and_then(|path| {
            let load = || load(&self.library, painter.ctx(), path).map_err(|notice| self.library.report(notice)).ok();
            self.loaded.entry(path.clone()).or_insert_with(load).as_ref().map(TextureHandle::id)
        });
        if let Some(icon) = icon {
            painter.image(icon, area, WHOLE, Color32::WHITE);
        } else {
            let initials: String = name.split_whitespace().filter_map(|word| word.chars().next()).take(2).collect();
            painter.rect_filled(area, 3, theme::TILE);
            theme::text(painter, area.center(), Align2::CENTER_CENTER, &initials, area.height() * 0.45, theme::TEXT);
        }
    }
}

fn load(library: &Library, context: &egui::Context, path: &GamePath) -> Result<TextureHandle, Notice> {
    let missing = || Notice::Broken(FileError::new(path, "this icon is missing; initials are drawn in its place"));
    let file = texture::find(library.files().as_ref(), path).map_err(Notice::Broken)?.ok_or_else(missing)?;
    let image = texture::decode(&file.bytes).map_err(|error| Notice::Broken(FileError::new(&file.location, error)))?;
    Ok(upload(context, path.as_str(), &image))
}

pub fn upload(context: &egui::Context, name: &str, image: &texture::RgbaImage) -> TextureHandle {
    /// Nothing in the HUD is drawn larger, and a file may be past what the GPU takes.
    const LARGEST: u32 = 512;
    if image.width().max(image.height()) > LARGEST {
        return upload(
            context,
            name,
            &image::imageops::thumbnail(image, image.width().min(LARGEST), image.height().min(LARGEST)),
        );
    }
    let size = [image.width() as usize, image.height() as usize];
    context.load_texture(name, ColorImage::from_rgba_unmultiplied(size, image), TextureOptions::LINEAR)
}
