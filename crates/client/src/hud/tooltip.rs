//! The box of text for whatever the pointer rests on.

use super::theme;
use egui::text::LayoutJob;
use egui::{Color32, FontId, Painter, Pos2, Rect, TextFormat, Vec2, vec2};

const WIDTH: f32 = 270.0;
const PADDING: Vec2 = vec2(10.0, 8.0);

pub struct Tooltip {
    /// The middle of its bottom edge, where the screen allows.
    foot: Pos2,
    text: LayoutJob,
}

impl Tooltip {
    pub fn new(foot: Pos2, title: &str) -> Self {
        let mut text = LayoutJob::default();
        text.wrap.max_width = WIDTH;
        text.append(title, 0.0, TextFormat::simple(FontId::proportional(16.0), theme::GOLD));
        Self { foot, text }
    }

    pub fn line(&mut self, words: &str, color: Color32) {
        let format = TextFormat { line_height: Some(19.0), ..TextFormat::simple(FontId::proportional(14.0), color) };
        self.text.append(&format!("\n{words}"), 0.0, format);
    }

    pub fn draw(self, painter: &Painter, screen: Rect) {
        let text = painter.layout_job(self.text);
        let (size, room) = (text.size() + PADDING * 2.0, screen.shrink(8.0));
        let corner = (self.foot - vec2(size.x / 2.0, size.y + 6.0)).min(room.max - size).max(room.min);
        theme::panel(painter, Rect::from_min_size(corner, size));
        painter.galley(corner + PADDING, text, theme::TEXT);
    }
}
