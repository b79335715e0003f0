//! The box of text for whatever the pointer rests on.

use super::glyphs::{self, Glyph};
use crate::theme;
use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Painter, Rect, TextFormat, Vec2, pos2, vec2};

const WIDTH: f32 = 290.0;
const PADDING: Vec2 = vec2(12.0, 10.0);
const COST: Vec2 = vec2(68.0, 24.0);

pub struct Tooltip {
    /// It stands over this, or under it where there is no room.
    subject: Rect,
    title: String,
    costs: Vec<(Glyph, String, Color32)>,
    text: LayoutJob,
}

impl Tooltip {
    pub fn new(subject: Rect, title: &str) -> Self {
        let mut text = LayoutJob::default();
        text.wrap.max_width = WIDTH;
        Self { subject, title: title.to_owned(), costs: Vec::new(), text }
    }

    /// A cost of nothing is left out.
    pub fn cost(mut self, glyph: Glyph, amount: u32, met: bool) -> Self {
        let color = if met { theme::TEXT } else { theme::REFUSAL };
        self.costs.extend((amount > 0).then(|| (glyph, amount.to_string(), color)));
        self
    }

    pub fn line(mut self, words: &str, color: Color32) -> Self {
        let format = TextFormat { line_height: Some(19.0), ..TextFormat::simple(FontId::proportional(14.0), color) };
        if !words.is_empty() {
            self.text.append(&format!("{}{words}", if self.text.is_empty() { "" } else { "\n" }), 0.0, format);
        }
        self
    }

    pub fn draw(self, painter: &Painter, screen: Rect) {
        let title = painter.layout(self.title, FontId::proportional(16.0), theme::GOLD, WIDTH);
        let costs = vec2(COST.x * self.costs.len() as f32, if self.costs.is_empty() { 0.0 } else { COST.y });
        let text = (!self.text.is_empty()).then(|| painter.layout_job(self.text));
        let body = text.as_ref().map_or(Vec2::ZERO, |text| text.size() + vec2(0.0, 4.0));
        let size = vec2(title.size().x.max(costs.x).max(body.x), title.size().y + costs.y + body.y) + PADDING * 2.0;
        let (room, above) = (screen.shrink(4.0), self.subject.top() - size.y - 6.0);
        let top = if above < room.top() { self.subject.bottom() + 6.0 } else { above };
        let corner = pos2(self.subject.center().x - size.x / 2.0, top).min(room.max - size).max(room.min);
        theme::panel(painter, Rect::from_min_size(corner, size));
        let row = corner + PADDING + vec2(0.0, title.size().y);
        for _ in 0..2 {
            painter.galley(corner + PADDING, title.clone(), theme::GOLD);
        }
        for (place, (glyph, amount, color)) in self.costs.into_iter().enumerate() {
            let picture = Rect::from_min_size(row + vec2(COST.x * place as f32, 5.0), Vec2::splat(17.0));
            glyphs::draw(painter, picture, glyph);
            theme::bold(painter, picture.right_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER, &amount, 15.0, color);
        }
        text.into_iter().for_each(|text| painter.galley(row + vec2(0.0, costs.y + 4.0), text, theme::TEXT));
    }
}
