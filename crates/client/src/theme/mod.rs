//! The colours of the HUD and the menus, and the few shapes that they are built from.

pub mod materials;
pub(crate) mod motifs;
pub mod noise;
pub mod relief;
mod skins;
mod typeface;

pub use skins::{MENU, Skin, plate};
pub use typeface::{display_font, install_fonts, shadowed, title, title_within};

use egui::epaint::Shadow;
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use std::f32::consts::TAU;
use std::ops::Range;

pub const PANEL: Color32 = Color32::from_rgba_premultiplied(15, 15, 20, 242);
pub const WELL: Color32 = Color32::from_rgb(7, 7, 10);
pub const TILE: Color32 = Color32::from_rgb(42, 35, 36);
pub const BRONZE: Color32 = Color32::from_rgb(104, 84, 54);
pub const BRASS: Color32 = Color32::from_rgb(190, 152, 86);
pub const EMBER: Color32 = Color32::from_rgb(104, 44, 28);
pub const EDGE: Color32 = Color32::from_rgb(58, 50, 48);
pub const GOLD: Color32 = Color32::from_rgb(255, 204, 102);
pub const TEXT: Color32 = Color32::from_rgb(240, 235, 224);
pub const MUTED: Color32 = Color32::from_rgb(170, 166, 160);
pub const GREEN: Color32 = Color32::from_rgb(70, 220, 80);
pub const YELLOW: Color32 = Color32::from_rgb(240, 210, 60);
pub const RED: Color32 = Color32::from_rgb(240, 60, 48);
pub const MANA: Color32 = Color32::from_rgb(70, 130, 255);
/// What is left of a summon's life.
pub const TIME: Color32 = Color32::from_rgb(232, 214, 255);
pub const ROT: Color32 = Color32::from_rgb(150, 108, 196);
pub const CREEP: Color32 = Color32::from_rgb(222, 130, 50);
pub const REFUSAL: Color32 = Color32::from_rgb(255, 110, 90);

/// All of a texture.
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

pub fn panel(painter: &Painter, area: Rect) {
    let shadow = Shadow { offset: [0, 3], blur: 18, spread: 2, color: Color32::from_black_alpha(140) };
    painter.add(shadow.as_shape(area, 6));
    MENU.panel(painter, area);
}

/// A hollow for a number or a picture, with the light catching its lower lip.
pub fn well(painter: &Painter, area: Rect) {
    painter.rect_filled(area.expand(0.7).translate(vec2(0.4, 0.6)), 3, Color32::from_white_alpha(44));
    painter.rect(area, 3, Color32::from_rgb(12, 11, 15), Stroke::new(1.5, Color32::BLACK), StrokeKind::Inside);
}

pub fn corners(area: Rect) -> [Pos2; 4] {
    [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()]
}

pub fn diamond(painter: &Painter, centre: Pos2, reach: f32, color: Color32) {
    let points = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * reach);
    painter.add(Shape::convex_polygon(points.to_vec(), color, Stroke::new(1.0, WELL)));
}

pub fn gradient(painter: &Painter, area: Rect, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    for (corner, color) in corners(area).into_iter().zip([top, top, bottom, bottom]) {
        mesh.colored_vertex(corner, color);
    }
    mesh.indices.extend([0, 1, 2, 0, 2, 3]);
    painter.add(Shape::mesh(mesh));
}

/// How many pixels a point takes in a window of this many pixels, so that the interface keeps its share of the picture.
pub fn zoom_for(window: Vec2, scale: f32) -> f32 {
    /// The HUD's panels need this many points side by side.
    const NARROWEST: f32 = 960.0;
    let zoom = ((window.x / 1000.0).min(window.y / 720.0) * scale).min(window.x / NARROWEST);
    // Whole sixteenths keep the text from being laid out afresh for every pixel of a resize.
    (zoom * 16.0).floor().clamp(6.0, 64.0) / 16.0
}

/// Dresses egui's own widgets to match.
pub fn apply_style(style: &mut egui::Style) {
    for (kind, font) in &mut style.text_styles {
        font.size = match kind {
            egui::TextStyle::Heading => 22.0,
            egui::TextStyle::Small => 13.0,
            _ => 16.0,
        };
    }
    style.text_styles.insert(egui::TextStyle::Heading, display_font(22.0));
    style.interaction.selectable_labels = false;
    let (spacing, visuals) = (&mut style.spacing, &mut style.visuals);
    (spacing.item_spacing, spacing.button_padding) = (vec2(10.0, 8.0), vec2(10.0, 4.0));
    (spacing.interact_size.y, spacing.slider_width, spacing.icon_width) = (26.0, 220.0, 18.0);
    spacing.scroll = egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::solid() };
    (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
    (visuals.window_stroke, visuals.slider_trailing_fill) = (Stroke::new(1.0, BRONZE), true);
    (visuals.selection.bg_fill, visuals.selection.stroke) = (EMBER, Stroke::new(1.0, GOLD));
    (visuals.warn_fg_color, visuals.error_fg_color, visuals.weak_text_color) = (GOLD, REFUSAL, Some(MUTED));
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge, words) in [
        (&mut widgets.noninteractive, PANEL, EDGE, TEXT),
        (&mut widgets.inactive, TILE, BRONZE, TEXT),
        (&mut widgets.hovered, EMBER, GOLD, TEXT),
        (&mut widgets.active, EMBER, GOLD, GOLD),
        (&mut widgets.open, TILE, GOLD, TEXT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.expansion) = (fill, fill, 0.0);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.5, words));
    }
}

/// The words in an empty text field, which must not look as if they had been typed.
pub fn hint(words: impl Into<String>) -> egui::RichText {
    egui::RichText::new(words).italics()
}

pub fn outline(painter: &Painter, area: Rect, width: f32, color: Color32) {
    painter.rect_stroke(area, 3, Stroke::new(width, color), StrokeKind::Inside);
}

pub fn text(painter: &Painter, at: Pos2, anchor: Align2, words: &str, size: f32, color: Color32) -> Rect {
    painter.text(at, anchor, words, FontId::proportional(size), color)
}

/// Text that stays legible over a picture. From 18 points up it is a [`title`].
pub fn bold(painter: &Painter, at: Pos2, anchor: Align2, words: &str, size: f32, color: Color32) -> Rect {
    if size >= 18.0 {
        return title(painter, at, anchor, words, size, color);
    }
    for offset in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        text(painter, at + offset, anchor, words, size, Color32::from_black_alpha(color.a()));
    }
    // The typeface is light, and drawing it twice makes it bold.
    text(painter, at, anchor, words, size, color);
    text(painter, at, anchor, words, size, color)
}

/// A line of words on a dark plate, which fades with their colour.
pub fn banner(painter: &Painter, middle: Pos2, words: &str, color: Color32) {
    let size = painter.layout_no_wrap(words.into(), FontId::proportional(16.0), color).size();
    let plate = PANEL.gamma_multiply(f32::from(color.a()) / 255.0 * 0.85);
    painter.rect_filled(Rect::from_center_size(middle, size + vec2(28.0, 10.0)), 14, plate);
    bold(painter, middle, Align2::CENTER_CENTER, words, 16.0, color);
}

/// A few letters on a dark plate, in a corner of `area`.
pub fn tag(painter: &Painter, area: Rect, corner: Align2, words: &str, color: Color32) {
    let width = painter.layout_no_wrap(words.into(), FontId::proportional(12.0), color).size().x;
    let plate = corner.align_size_within_rect(vec2(width.max(8.0) + 5.0, 14.0), area);
    painter.rect_filled(plate, 2, PANEL);
    bold(painter, plate.center(), Align2::CENTER_CENTER, words, 12.0, color);
}

pub fn bar(painter: &Painter, area: Rect, share: f32, color: Color32) {
    painter.rect_filled(area, 1, Color32::from_black_alpha(225));
    let inside = area.shrink(1.0);
    let filled = inside.with_max_x(inside.left() + inside.width() * share.clamp(0.0, 1.0));
    painter.rect_filled(filled, 0, color);
    gradient(painter, filled, Color32::from_white_alpha(26), Color32::from_black_alpha(110));
}

/// Darkens a part of a clock face, given in turns from twelve o'clock.
pub fn sweep(painter: &Painter, area: Rect, turns: Range<f32>) {
    const SLICES: u32 = 24;
    let (mut fan, shade) = (Mesh::default(), Color32::from_black_alpha(185));
    fan.colored_vertex(area.center(), shade);
    for slice in 0..=SLICES {
        let turn = turns.start + (turns.end - turns.start) * slice as f32 / SLICES as f32;
        fan.colored_vertex(area.center() + Vec2::angled((turn - 0.25) * TAU) * area.width(), shade);
    }
    (1..=SLICES).for_each(|slice| fan.add_triangle(0, slice, slice + 1));
    painter.with_clip_rect(area).add(Shape::mesh(fan));
}

/// Full until its last second, over which it fades away.
pub fn fading(color: Color32, seconds_left: f64) -> Color32 {
    color.gamma_multiply(seconds_left.clamp(0.0, 1.0) as f32)
}

pub fn life_color(share: f32) -> Color32 {
    RED.lerp_to_gamma(YELLOW, (share * 4.0 - 1.0).clamp(0.0, 1.0))
        .lerp_to_gamma(GREEN, (share * 4.0 - 2.0).clamp(0.0, 1.0))
}

pub fn color(color: glam::Vec3) -> Color32 {
    let [red, green, blue] = (color * 255.0).to_array().map(|channel| channel as u8);
    Color32::from_rgb(red, green, blue)
}

/// A player's colour, made light enough to read on a panel.
pub fn legible(worn: glam::Vec3) -> Color32 {
    color(worn.lerp(glam::Vec3::ONE, 0.35))
}
