//! The box of text for whatever the pointer rests on.

use super::glyphs::{self, Glyph};
use crate::theme;
use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Painter, Rect, TextFormat, Vec2, pos2, vec2};

const WIDTH: f32 = 290.0;
const PADDING: Vec2 = vec2(16.0, 13.0);
const ROW: Vec2 = vec2(230.0, 18.0);
const COST: Vec2 = vec2(68.0, 24.0);

pub struct Tooltip {
    /// It stands over this, or under it where there is no room.
    subject: Rect,
    title: String,
    costs: Vec<(Glyph, String, Color32)>,
    text: LayoutJob,
    /// A table under the text: a label, and a value at the right.
    rows: Vec<(String, String, Color32)>,
}

impl Tooltip {
    pub fn new(subject: Rect, title: &str) -> Self {
        let mut text = LayoutJob::default();
        text.wrap.max_width = WIDTH;
        Self { subject, title: title.to_owned(), costs: Vec::new(), text, rows: Vec::new() }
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

    /// With no value, it is a heading.
    pub fn row(mut self, label: &str, value: &str, color: Color32) -> Self {
        self.rows.push((label.to_owned(), value.to_owned(), color));
        self
    }

    pub fn draw(self, painter: &Painter, screen: Rect) {
        let title = painter.layout(self.title, theme::display_font(17.0), theme::GOLD, WIDTH);
        let costs = vec2(COST.x * self.costs.len() as f32, if self.costs.is_empty() { 0.0 } else { COST.y });
        let text = (!self.text.is_empty()).then(|| painter.layout_job(self.text));
        let body = text.as_ref().map_or(Vec2::ZERO, |text| text.size() + vec2(0.0, 4.0));
        let height_of = |value: &str| ROW.y + if value.is_empty() { 8.0 } else { 0.0 };
        let table = self.rows.iter().fold(Vec2::ZERO, |table, row| vec2(ROW.x, table.y.max(4.0) + height_of(&row.1)));
        let parts = [title.size(), costs, body, table];
        let size =
            parts.into_iter().fold(Vec2::ZERO, |all, part| vec2(all.x.max(part.x), all.y + part.y)) + PADDING * 2.0;
        let (room, above) = (screen.shrink(8.0), self.subject.top() - size.y - 10.0);
        let top = if above < room.top() { self.subject.bottom() + 12.0 } else { above };
        let corner = pos2(self.subject.center().x - size.x / 2.0, top).min(room.max - size).max(room.min);
        theme::panel(painter, Rect::from_min_size(corner, size));
        let row = corner + PADDING + vec2(0.0, title.size().y);
        painter.galley(corner + PADDING, title, theme::GOLD);
        let mut at = row + vec2(0.0, costs.y + body.y + 4.0);
        for (label, value, color) in &self.rows {
            at.y += height_of(value);
            if value.is_empty() {
                theme::title(painter, at, Align2::LEFT_BOTTOM, label, 14.0, *color);
            } else {
                theme::text(painter, at, Align2::LEFT_BOTTOM, label, 14.0, theme::MUTED);
                theme::bold(
                    painter,
                    at + vec2(size.x - 2.0 * PADDING.x, 0.0),
                    Align2::RIGHT_BOTTOM,
                    value,
                    14.0,
                    *color,
                );
            }
        }
        for (place, (glyph, amount, color)) in self.costs.into_iter().enumerate() {
            let picture = Rect::from_min_size(row + vec2(COST.x * place as f32, 5.0), Vec2::splat(17.0));
            glyphs::draw(painter, picture, glyph);
            theme::bold(painter, picture.right_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER, &amount, 15.0, color);
        }
        text.into_iter().for_each(|text| painter.galley(row + vec2(0.0, costs.y + 4.0), text, theme::TEXT));
    }
}
