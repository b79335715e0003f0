//! Pictures for buttons, from the data's icons.

use super::icon_prefetch::IconPrefetch;
use super::{glyphs, theme};
use crate::World;
use crate::controls::card::{Action, Page};
use egui::ecolor::Hsva;
use egui::{Align2, Color32, ColorImage, FontId, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2, vec2};
use gravefire_animation::Library;
use gravefire_formats::{GamePath, texture};
use std::collections::BTreeMap;

pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub struct Icons {
    library: Library,
    prefetch: IconPrefetch,
    loaded: BTreeMap<GamePath, Option<TextureHandle>>,
    named: BTreeMap<String, Option<TextureHandle>>,
}

impl Icons {
    pub fn new(library: Library) -> Self {
        Self { library, prefetch: IconPrefetch::default(), loaded: BTreeMap::new(), named: BTreeMap::new() }
    }

    pub fn prefetch(&mut self, world: &World) {
        self.prefetch.follow(world, &self.library, |path| self.loaded.contains_key(path));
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

    /// A picture that a script names. One that is missing or broken is left out, and so are all past a limit.
    pub fn find(&mut self, painter: &Painter, name: &str) -> Option<egui::TextureId> {
        const MAX_PICTURES: usize = 512;
        if self.named.len() < MAX_PICTURES && !name.is_empty() && !self.named.contains_key(name) {
            let image = self.prefetch.take(&self.library, &GamePath::new(name)).ok();
            self.named.insert(name.to_owned(), image.map(|image| upload(painter.ctx(), name, &image)));
        }
        self.named.get(name)?.as_ref().map(TextureHandle::id)
    }

    /// Draws an icon, or `name` where there is none.
    pub fn draw(&mut self, painter: &Painter, area: Rect, path: Option<&GamePath>, name: &str) {
        let icon = path.and_then(|path| {
            let load = || {
                let image = self.prefetch.take(&self.library, path).map_err(|notice| self.library.report(notice));
                image.ok().map(|image| upload(painter.ctx(), path.as_str(), &image))
            };
            self.loaded.entry(path.clone()).or_insert_with(load).as_ref().map(TextureHandle::id)
        });
        if let Some(icon) = icon {
            painter.image(icon, area, WHOLE, Color32::WHITE);
        } else {
            write_name(painter, area, name);
        }
    }
}

/// A word to a line, on a tile whose colour comes from the name. A small tile has room only for initials.
fn write_name(painter: &Painter, area: Rect, name: &str) {
    const SMALLEST_FOR_WORDS: f32 = 44.0;
    const SMALLEST_LETTERS: f32 = 9.0;
    let hue = name.bytes().fold(0u8, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte));
    painter.rect_filled(area, 3, Hsva::new(f32::from(hue) / 256.0, 0.7, 0.09, 1.0));
    let words = telling_words(name);
    if area.width() < SMALLEST_FOR_WORDS {
        let initials: String = words.iter().filter_map(|word| word.chars().next()).take(2).collect();
        theme::text(painter, area.center(), Align2::CENTER_CENTER, &initials, area.height() * 0.45, theme::TEXT);
        return;
    }
    let (painter, largest) = (painter.with_clip_rect(area), (area.height() * 0.24).round());
    for (line, &word) in words.iter().enumerate() {
        let width = painter.layout_no_wrap(word.into(), FontId::proportional(largest), theme::TEXT).size().x;
        let size = (largest * (area.width() - 3.0) / width.max(1.0)).floor().clamp(SMALLEST_LETTERS, largest);
        // A little low, since a button's key is in its upper corner.
        let down = (line as f32 - (words.len() as f32 - 1.0) / 2.0 + 0.3) * largest;
        theme::text(&painter, area.center() + vec2(0.0, down), Align2::CENTER_CENTER, word, size, theme::TEXT);
    }
}

/// At most three, and none of the key or level that a title ends with, as in `Storm Bolt - [Level 2]`.
fn telling_words(name: &str) -> Vec<&str> {
    let is_word = |word: &&str| word.starts_with(char::is_alphanumeric);
    name.split_whitespace().skip_while(|word| !is_word(word)).take_while(is_word).take(3).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_place_of_an_icon_leaves_out_its_key_and_level() {
        let words =
            ["Storm Bolt - [Level 2]", "[Q] Heavy Bash (passive)", "One Two Three Four", "?"].map(telling_words);
        assert_eq!(words, [&["Storm", "Bolt"][..], &["Heavy", "Bash"], &["One", "Two", "Three"], &[]]);
    }
}
