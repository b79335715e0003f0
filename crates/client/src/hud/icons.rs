//! Pictures for buttons: the data's icons, and drawings for the orders that have no row.

use super::theme;
use crate::controls::card::Basic;
use egui::{Align2, Color32, ColorImage, Painter, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions, pos2};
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

pub fn draw_order(painter: &Painter, area: Rect, order: Basic) {
    const STEEL: Color32 = Color32::from_rgb(214, 222, 232);
    // Drawings are on a grid of 16 by 16, from the top left.
    let fill = |corners: &[[f32; 2]], color: Color32| {
        let points = corners.iter().map(|&[x, y]| area.lerp_inside([x / 16.0, y / 16.0])).collect();
        painter.add(Shape::convex_polygon(points, color, Stroke::NONE));
    };
    let arrow = |[tail, tip]: [f32; 2], y: f32, size: f32, color: Color32| {
        let (neck, half) = (tip - size * (tip - tail).signum() * 1.15, size * 0.4);
        let (left, right) = (tail.min(neck) - 0.1, tail.max(neck) + 0.1);
        fill(&[[left, y - half], [right, y - half], [right, y + half], [left, y + half]], color);
        fill(&[[neck, y - size], [tip, y], [neck, y + size]], color);
    };
    painter.rect_filled(area, 3, theme::TILE);
    match order {
        Basic::Move => arrow([3.0, 13.5], 8.0, 4.2, Color32::from_rgb(120, 204, 110)),
        Basic::Stop => {
            let octagon = [[6., 3.], [10., 3.], [13., 6.], [13., 10.], [10., 13.], [6., 13.], [3., 10.], [3., 6.]];
            fill(&octagon, Color32::from_rgb(196, 58, 48));
            fill(&[[5., 7.1], [11., 7.1], [11., 8.9], [5., 8.9]], STEEL);
        }
        Basic::Hold => {
            fill(&[[3.5, 3.5], [8., 2.5], [12.5, 3.5], [12., 9.5], [8., 13.8], [4., 9.5]], STEEL);
            fill(&[[4.7, 4.4], [8., 3.7], [8., 12.2], [5.1, 9.1]], Color32::from_rgb(74, 116, 190));
            fill(&[[8., 3.7], [11.3, 4.4], [10.9, 9.1], [8., 12.2]], Color32::from_rgb(48, 80, 146));
        }
        Basic::Attack => {
            fill(&[[13.6, 2.4], [13., 5.], [7., 11.], [5., 9.], [11., 3.]], STEEL);
            fill(&[[13.6, 2.4], [13., 5.], [7., 11.], [6., 10.]], Color32::from_rgb(150, 160, 176));
            fill(&[[5., 9.9], [6.1, 11.], [3.4, 13.7], [2.3, 12.6]], Color32::from_rgb(150, 92, 50));
            fill(&[[4., 7.], [9., 12.], [8., 13.], [3., 8.]], theme::GOLD);
        }
        Basic::Patrol => {
            arrow([4.0, 13.5], 5.4, 2.7, theme::GOLD);
            arrow([12.0, 2.5], 10.6, 2.7, Color32::from_rgb(214, 150, 70));
        }
    }
}
