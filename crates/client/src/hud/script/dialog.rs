//! A script's question, with a button for each answer.

use super::Canvas;
use super::markup::{self, Style};
use crate::hud::Hotspot;
use crate::theme;
use egui::{Align2, Rect, vec2};

const PADDING: f32 = 20.0;
const GAP: f32 = 6.0;
const BUTTON_HEIGHT: f32 = 34.0;

/// Only the last is drawn. The others wait behind it.
pub fn draw(canvas: &mut Canvas) {
    let Some(dialog) = canvas.viewport.world.screen().dialogs.last() else { return };
    let (painter, layout) = (canvas.painter, canvas.layout);
    let room = layout.screen.with_min_y(layout.top_bar.bottom() + 20.0).shrink(10.0);
    let title = Style::line(19.0, theme::GOLD, 560.0).rows(8).lay_out(painter, &dialog.title);
    let heading = if title.is_empty() { 0.0 } else { title.size().y + 14.0 };
    let most_rows = ((room.height() - heading - 2.0 * PADDING) / (BUTTON_HEIGHT + GAP)).max(1.0) as usize;
    let columns = dialog.buttons.len().div_ceil(most_rows).max(1);
    let rows = dialog.buttons.len().div_ceil(columns);
    let widest = ((room.width() - 2.0 * PADDING) / columns as f32 - GAP).min(620.0);
    let style = Style::line(16.0, theme::TEXT, widest - 20.0);
    let faces = dialog.buttons.iter().map(|button| match style.lay_out(painter, &button.text) {
        face if face.elided => Style { size: 13.0, ..style }.rows(2).lay_out(painter, &button.text),
        face => face,
    });
    let faces: Vec<_> = faces.collect();
    let width = faces.iter().map(|face| face.size().x + 30.0).fold(280.0, f32::max).min(widest);
    let step = vec2(width + GAP, BUTTON_HEIGHT + GAP);
    let grid = step * vec2(columns as f32, rows as f32) - vec2(GAP, GAP);
    let size = vec2(grid.x.max(title.size().x), heading + grid.y) + vec2(PADDING, PADDING) * 2.0;
    let area =
        Rect::from_center_size(room.center() - vec2(0.0, ((room.height() - size.y) / 2.0).clamp(0.0, 70.0)), size);
    canvas.tooltip.take_if(|_| canvas.pointer.is_some_and(|pointer| area.contains(pointer)));
    canvas.panel(area);
    markup::paint(painter, Align2::CENTER_TOP.align_size_within_rect(title.size(), area.shrink(PADDING)).min, title);
    let first = area.center_top() + vec2(-grid.x / 2.0, PADDING + heading);
    for (place, (button, face)) in dialog.buttons.iter().zip(faces).enumerate() {
        let corner = first + step * vec2((place / rows) as f32, (place % rows) as f32);
        let plate = Rect::from_min_size(corner, vec2(width, BUTTON_HEIGHT));
        theme::plate(painter, plate, canvas.hotspot(plate, Hotspot::DialogButton(button.id)));
        markup::paint(painter, plate.center() - face.size() / 2.0, face);
    }
}
