//! The HUD's colours, and the few shapes that it is built from.

use egui::epaint::Shadow;
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use std::f32::consts::TAU;
use std::ops::Range;

pub const PANEL: Color32 = Color32::from_rgba_premultiplied(15, 15, 20, 242);
pub const WELL: Color32 = Color32::from_rgb(7, 7, 10);
pub const TILE: Color32 = Color32::from_rgb(36, 35, 44);
pub const BRONZE: Color32 = Color32::from_rgb(104, 84, 54);
pub const EDGE: Color32 = Color32::from_rgb(48, 46, 56);
pub const GOLD: Color32 = Color32::from_rgb(255, 204, 102);
pub const TEXT: Color32 = Color32::from_rgb(240, 235, 224);
pub const MUTED: Color32 = Color32::from_rgb(170, 166, 160);
pub const GREEN: Color32 = Color32::from_rgb(70, 220, 80);
pub const YELLOW: Color32 = Color32::from_rgb(240, 210, 60);
pub const RED: Color32 = Color32::from_rgb(240, 60, 48);
pub const MANA: Color32 = Color32::from_rgb(70, 130, 255);
pub const ROT: Color32 = Color32::from_rgb(150, 108, 196);
pub const REFUSAL: Color32 = Color32::from_rgb(255, 110, 90);

pub fn panel(painter: &Painter, area: Rect) {
    let shadow = Shadow { offset: [0, 2], blur: 10, spread: 0, color: Color32::from_black_alpha(120) };
    painter.add(shadow.as_shape(area, 6));
    painter.rect(area, 6, PANEL, Stroke::new(1.0, BRONZE), StrokeKind::Inside);
}

pub fn outline(painter: &Painter, area: Rect, width: f32, color: Color32) {
    painter.rect_stroke(area, 3, Stroke::new(width, color), StrokeKind::Inside);
}

pub fn text(painter: &Painter, at: Pos2, anchor: Align2, words: &str, size: f32, color: Color32) -> Rect {
    painter.text(at, anchor, words, FontId::proportional(size), color)
}

/// Text that stays legible over a picture.
pub fn bold(painter: &Painter, at: Pos2, anchor: Align2, words: &str, size: f32, color: Color32) -> Rect {
    for offset in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        text(painter, at + offset, anchor, words, size, Color32::from_black_alpha(color.a()));
    }
    // The typeface is light, and a second coat gives it weight.
    text(painter, at, anchor, words, size, color);
    text(painter, at, anchor, words, size, color)
}

pub fn bar(painter: &Painter, area: Rect, share: f32, color: Color32) {
    painter.rect_filled(area, 1, Color32::from_black_alpha(225));
    let inside = area.shrink(1.0);
    let filled = inside.with_max_x(inside.left() + inside.width() * share.clamp(0.0, 1.0));
    painter.rect_filled(filled, 0, color);
    painter.rect_filled(filled.with_min_y(filled.center().y), 0, Color32::from_black_alpha(45));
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

pub fn life_color(share: f32) -> Color32 {
    RED.lerp_to_gamma(YELLOW, (share * 4.0 - 1.0).clamp(0.0, 1.0))
        .lerp_to_gamma(GREEN, (share * 4.0 - 2.0).clamp(0.0, 1.0))
}

pub fn color(color: glam::Vec3) -> Color32 {
    let [red, green, blue] = (color * 255.0).to_array().map(|channel| channel as u8);
    Color32::from_rgb(red, green, blue)
}
