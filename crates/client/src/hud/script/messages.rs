//! A script's messages, and the lines that it puts in players' mouths.

use super::Canvas;
use super::markup::{self, Style};
use crate::theme;
use egui::{Color32, Rect, pos2, vec2};
use gravefire_base::Millis;

const CHAT_LENGTH: Millis = Millis(12_000);

/// The latest stands on `floor`. Those that would pass the top bar are left out.
pub fn draw(canvas: &Canvas, floor: f32) {
    const ROW: f32 = 20.0;
    let (world, ceiling) = (canvas.viewport.world, canvas.layout.top_bar.bottom() + 40.0);
    let chat = world.screen().chat.iter().map(|line| {
        let [red, green, blue, _] = theme::color(world.color_of(line.from)).to_array();
        let text = format!("|cff{red:02x}{green:02x}{blue:02x}{}:|r {}", world.player_name(line.from), line.text);
        (line.since, line.since + CHAT_LENGTH, text.into())
    });
    let messages = world.screen().messages.iter().map(|it| (it.since, it.until, std::borrow::Cow::from(&it.text)));
    let mut lines: Vec<_> = messages.chain(chat).filter(|&(_, until, _)| world.view().time < until).collect();
    lines.sort_by_key(|&(since, ..)| since);
    let (style, mut bottom) = (Style::line(16.0, theme::TEXT, canvas.layout.screen.width() * 0.46), floor);
    for (place, (_, until, text)) in lines.into_iter().rev().enumerate() {
        let text = style.rows(((floor - ceiling) / ROW).max(1.0) as usize).lay_out(canvas.painter, &text);
        let area = Rect::from_min_size(pos2(canvas.text_margin(), bottom - text.size().y), text.size());
        if place > 0 && area.top() < ceiling {
            break;
        }
        let mut painter = canvas.painter.clone();
        painter.multiply_opacity((until.seconds() - world.seconds()).clamp(0.0, 1.0) as f32);
        if !text.text().trim().is_empty() {
            painter.rect_filled(area.expand2(vec2(6.0, 1.0)), 3, Color32::from_black_alpha(140));
            markup::paint(&painter, area.min, text);
        }
        bottom = area.top() - 3.0;
    }
}
