//! Text that floats over the world.

use super::markup::{self, Style};
use super::{Canvas, color_or};
use egui::{Color32, vec2};

/// The height of the screen, in the measure that scripts give sizes and speeds in.
const SCREEN: f32 = 0.6;

pub fn draw(canvas: &Canvas) {
    let (viewport, world) = (canvas.viewport, canvas.viewport.world);
    let scale = viewport.screen().height() / SCREEN;
    for tag in &world.screen().text_tags {
        let age =
            tag.age + if tag.is_suspended { 0.0 } else { (world.seconds() - tag.since.seconds()).max(0.0) as f32 };
        let Some(foot) = world.locate(&tag.place).and_then(|place| viewport.on_screen(place)) else { continue };
        let foot = foot + vec2(tag.velocity.x, -tag.velocity.y) * (age * scale);
        let left = (tag.lifespan - age) / (tag.lifespan - tag.fade_point).max(0.001);
        let opacity = if tag.is_permanent { 1.0 } else { left.clamp(0.0, 1.0) };
        if opacity > 0.0 && tag.size > 0.0 && viewport.screen().expand(400.0).contains(foot) {
            // Each size takes room in the font's texture, so there are few.
            let size = (tag.size * scale * 0.62).round().clamp(8.0, 48.0);
            let style = Style::line(size, color_or(Some(tag.colour), Color32::WHITE), 700.0).rows(16);
            let (text, mut painter) = (style.lay_out(canvas.painter, &tag.text), canvas.painter.clone());
            painter.multiply_opacity(opacity);
            markup::paint(&painter, foot - vec2(0.0, text.size().y), text);
        }
    }
}
