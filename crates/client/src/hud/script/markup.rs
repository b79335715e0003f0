//! A map's text, with its colour codes (`|cAARRGGBB`, `|r`) and line breaks (`|n`). Nothing else in it has a meaning.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, TextFormat, vec2};
use gravefire_formats::text::is_unprintable;
use std::sync::Arc;

/// Of one text. The rest is not drawn.
pub const MAX_BYTES: usize = 8192;

/// Each run of letters with its colour, if it has its own. Control characters and direction marks are dropped.
pub fn runs(text: &str) -> Vec<(String, Option<Color32>)> {
    let (mut runs, mut color) = (Vec::<(String, _)>::new(), None);
    let mut rest = &text[..text.floor_char_boundary(MAX_BYTES)];
    while let Some(first) = rest.chars().next() {
        let (letter, length) = match rest.as_bytes() {
            [b'|', b'c' | b'C', ..] if let Some(own) = rest.get(2..10).and_then(read_color) => {
                color = Some(own);
                (None, 10)
            }
            [b'|', b'r' | b'R', ..] => {
                color = None;
                (None, 2)
            }
            [b'|', b'n' | b'N', ..] => (Some('\n'), 2),
            [b'|', b'|', ..] => (Some('|'), 2),
            [b'\t', ..] => (Some(' '), 1),
            _ => ((first == '\n' || !is_unprintable(first)).then_some(first), first.len_utf8()),
        };
        rest = &rest[length..];
        match (letter, runs.last_mut()) {
            (Some(letter), Some((run, own))) if *own == color => run.push(letter),
            (Some(letter), _) => runs.push((letter.into(), color)),
            (None, _) => {}
        }
    }
    runs
}

/// As in the game, the opacity is ignored.
fn read_color(digits: &str) -> Option<Color32> {
    let number = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    let [_, red, green, blue] = number.to_be_bytes();
    Some(Color32::from_rgb(red, green, blue))
}

/// Dark colours, such as the blue player's, would be lost on our dark panels.
fn legible(color: Color32) -> Color32 {
    const DARKEST: f32 = 0.42;
    let shortfall = (DARKEST - color.intensity()).max(0.0) / (1.0 - color.intensity()).max(DARKEST);
    color.lerp_to_gamma(Color32::WHITE, shortfall)
}

/// How a text is set.
#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    /// For what has no colour of its own.
    pub color: Color32,
    pub width: f32,
    /// What does not fit in these ends in an ellipsis.
    pub rows: usize,
}

impl Style {
    pub fn line(size: f32, color: Color32, width: f32) -> Self {
        Self { size, color, width, rows: 1 }
    }

    pub fn rows(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    pub fn lay_out(self, painter: &Painter, text: &str) -> Arc<Galley> {
        self.lay_out_aligned(painter, text, Align::Min)
    }

    fn lay_out_aligned(self, painter: &Painter, text: &str, halign: Align) -> Arc<Galley> {
        let mut job = LayoutJob { halign, ..LayoutJob::default() };
        (job.wrap.max_width, job.wrap.max_rows, job.wrap.break_anywhere) = (self.width, self.rows, self.rows == 1);
        for (run, own) in runs(text) {
            let format = TextFormat::simple(FontId::proportional(self.size), legible(own.unwrap_or(self.color)));
            job.append(&run, 0.0, format);
        }
        painter.layout_job(job)
    }
}

/// Bold, and with a shadow that keeps it legible over a picture.
pub fn paint(painter: &Painter, corner: Pos2, text: Arc<Galley>) {
    for offset in [vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
        painter.galley_with_override_text_color(corner + offset, text.clone(), Color32::BLACK);
    }
    painter.galley(corner, text.clone(), Color32::WHITE);
    painter.galley(corner, text, Color32::WHITE);
}

/// Each row takes the side that the whole does.
pub fn paint_aligned(painter: &Painter, area: Rect, align: Align2, style: Style, text: &str) {
    let text = style.lay_out_aligned(painter, text, align.x());
    paint(painter, align.align_size_within_rect(text.size(), area).min - text.rect.min.to_vec2(), text);
}
