//! Timer windows, the multiboard and the leaderboard, down the right side.

use super::markup::{self, Style};
use super::{Canvas, color_or};
use crate::hud::{Hotspot, icons};
use crate::theme;
use egui::{Align2, Color32, Galley, Rect, Shape, Stroke, TextureId, Vec2, pos2, vec2};
use gravefire_protocol::screen::{Leaderboard, Multiboard, TimerDialog};
use std::collections::BTreeMap;
use std::sync::Arc;

const MAX_TIMERS: usize = 4;
const MAX_COLUMNS: usize = 24;
const PADDING: f32 = 10.0;
const HEADING: f32 = 28.0;
/// Rows shrink from the second to the first before any is left out.
const ROW_HEIGHTS: (f32, f32) = (13.0, 19.0);
/// Points in the unit of a cell's width.
const WIDTH_SCALE: f32 = 1100.0;
const USUAL_CELL: f32 = 0.03;

/// `folding` is as in [`super::ScriptPanels`].
pub fn draw(canvas: &mut Canvas, folding: &mut (bool, bool)) {
    let (screen, layout) = (canvas.viewport.world.screen(), canvas.layout);
    // A board never reaches the menu's button or the command card.
    let corner = pos2(layout.screen.width() * 0.3, layout.top_bar.bottom() + 6.0);
    let mut room = Rect::from_min_max(corner, layout.card.right_top() - vec2(6.0, 6.0));
    for timer in screen.timer_dialogs.iter().take(MAX_TIMERS) {
        room.min.y = draw_timer(canvas, timer, room) + 4.0;
    }
    if let Some(board) = &screen.multiboard {
        if folding.0 != board.is_minimised {
            *folding = (board.is_minimised, false);
        }
        room.min.y = draw_multiboard(canvas, board, folding.0 != folding.1, room) + 4.0;
    }
    if let Some(board) = screen.leaderboard.as_ref().filter(|_| room.height() > HEADING + 2.0 * PADDING) {
        draw_leaderboard(canvas, board, room);
    }
}

fn open_panel(canvas: &mut Canvas, size: Vec2, room: Rect) -> Rect {
    let area = Align2::RIGHT_TOP.align_size_within_rect(size.min(room.size()), room);
    canvas.plaque(area);
    area
}

fn put(canvas: &Canvas, text: Arc<Galley>, align: Align2, area: Rect) {
    markup::paint(canvas.painter, align.align_size_within_rect(text.size(), area).min, text);
}

/// Each of these returns the height of its bottom.
fn draw_timer(canvas: &mut Canvas, timer: &TimerDialog, room: Rect) -> f32 {
    let title =
        Style::line(15.0, color_or(timer.title_colour, theme::GOLD), 300.0).lay_out(canvas.painter, &timer.title);
    let time = match (timer.seconds / 3600, timer.seconds / 60 % 60, timer.seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    let time = Style::line(16.0, color_or(timer.time_colour, theme::TEXT), 120.0).lay_out(canvas.painter, &time);
    let width = (title.size().x + time.size().x.max(50.0) + 4.0 * PADDING).max(190.0);
    let area = open_panel(canvas, vec2(width, HEADING + 2.0), room);
    put(canvas, title, Align2::LEFT_CENTER, area.shrink2(vec2(PADDING + 2.0, 0.0)));
    put(canvas, time, Align2::RIGHT_CENTER, area.shrink2(vec2(PADDING + 2.0, 0.0)));
    area.bottom()
}

/// The height of each row, and how many of `count` are drawn in so much room.
fn fit_rows(count: usize, room: f32) -> (f32, usize) {
    let height = (room / count.max(1) as f32).floor().clamp(ROW_HEIGHTS.0, ROW_HEIGHTS.1);
    (height, count.min((room / height) as usize))
}

struct Cell {
    icon: Option<TextureId>,
    text: Option<Arc<Galley>>,
    /// Where the script has it begin and end. Cells that agree in this are one column.
    span: (i32, i32),
}

/// What stands for a missing icon that is all that a cell has: `Gold` for `Buttons\BTNGold.blp`.
pub(super) fn icon_name(path: &str) -> &str {
    let file = path.rsplit(['\\', '/']).next().unwrap_or_default();
    file.split('.').next().unwrap_or_default().trim_start_matches("PAS").trim_start_matches("BTN")
}

fn draw_multiboard(canvas: &mut Canvas, board: &Multiboard, is_folded: bool, room: Rect) -> f32 {
    const ICON_GAP: f32 = 3.0;
    let painter = canvas.painter;
    let (height, count) = fit_rows(if is_folded { 0 } else { board.rows.len() }, room.height() - HEADING - PADDING);
    // Our font is not the game's, so a column grows to hold its widest text.
    let (mut widths, mut rows) = (BTreeMap::<_, f32>::new(), Vec::new());
    for row in &board.rows[..count] {
        let (mut right, mut cells) = (0, Vec::new());
        for cell in row.iter().take(MAX_COLUMNS) {
            let asked = (cell.width.unwrap_or(USUAL_CELL).clamp(0.0, 1.0) * WIDTH_SCALE) as i32;
            let icon = (asked > 0 && !cell.hides_icon).then(|| canvas.icons.find(painter, &cell.icon)).flatten();
            let style = Style::line(height - 4.0, color_or(cell.colour, theme::TEXT), asked as f32 * 1.5 + 80.0);
            let has_text = asked > 0 && !cell.hides_text && !cell.text.is_empty();
            let lacks_icon = asked > 0 && !cell.hides_icon && icon.is_none() && !cell.icon.is_empty();
            let stand_in =
                || Style { color: theme::MUTED, width: 64.0, ..style }.lay_out(painter, icon_name(&cell.icon));
            let text = has_text.then(|| style.lay_out(painter, &cell.text)).or_else(|| lacks_icon.then(stand_in));
            let needed = icon.map_or(0.0, |_| height + ICON_GAP) + text.as_ref().map_or(0.0, |it| it.size().x + 8.0);
            let span = (right, right + asked);
            let width = widths.entry(span).or_insert(asked as f32);
            (*width, right) = (width.max(needed), span.1);
            cells.push(Cell { icon, text, span });
        }
        rows.push(cells);
    }
    let row_width = |cells: &Vec<Cell>| cells.iter().map(|cell| widths[&cell.span]).sum::<f32>();
    let style = Style::line(15.0, color_or(board.title_colour, theme::GOLD), room.width() - 2.0 * HEADING);
    let title = style.lay_out(painter, &board.title);
    let width = rows.iter().map(row_width).fold((title.size().x + HEADING).max(170.0), f32::max) + 2.0 * PADDING;
    let body = if count == 0 { 2.0 } else { count as f32 * height + PADDING };
    let area = open_panel(canvas, vec2(width, HEADING + body), room);

    let heading = area.with_max_y(area.top() + HEADING + 2.0);
    let color = if canvas.hotspot(heading, Hotspot::FoldBoard) { theme::TEXT } else { theme::BRASS };
    let (middle, way) = (heading.right_center() - vec2(18.0, 0.0), if is_folded { 4.0 } else { -4.0 });
    let arrow = [vec2(-6.0, -way), vec2(6.0, -way), vec2(0.0, way)].map(|offset| middle + offset);
    painter.add(Shape::convex_polygon(arrow.to_vec(), color, Stroke::NONE));
    put(canvas, title, Align2::LEFT_CENTER, heading.shrink2(vec2(PADDING, 0.0)));
    let painter = painter.with_clip_rect(area.shrink(3.0));
    for (place, cells) in rows.into_iter().enumerate() {
        let mut corner = area.min + vec2(PADDING, HEADING + 2.0 + place as f32 * height);
        if place % 2 == 0 {
            let stripe = Rect::from_x_y_ranges(area.x_range(), corner.y..=corner.y + height);
            painter.rect_filled(stripe, 0, Color32::from_white_alpha(9));
        }
        for Cell { icon, text, span } in cells {
            if let Some(icon) = icon {
                painter.image(
                    icon,
                    Rect::from_min_size(corner, Vec2::splat(height - 1.0)),
                    icons::WHOLE,
                    Color32::WHITE,
                );
            }
            if let Some(text) = text {
                let offset = vec2(icon.map_or(0.0, |_| height + ICON_GAP), (height - text.size().y) / 2.0);
                markup::paint(&painter, corner + offset, text);
            }
            corner.x += widths[&span];
        }
    }
    area.bottom()
}

fn draw_leaderboard(canvas: &mut Canvas, board: &Leaderboard, room: Rect) {
    let (painter, world) = (canvas.painter, canvas.viewport.world);
    let title = if board.hides_title { "" } else { &board.title };
    let title = Style::line(15.0, theme::GOLD, 340.0).rows(3).lay_out(painter, title);
    let heading = if title.is_empty() { PADDING } else { title.size().y + PADDING + 2.0 };
    let (height, count) = fit_rows(board.rows.len(), room.height() - heading - PADDING);
    let rows = board.rows[..count].iter().map(|row| {
        let usual = row.player.map_or(theme::TEXT, |player| theme::color(world.color_of(player)));
        let (own, all) = (row.style, board.style);
        let part = |is_hidden: bool, colour, text: &str| {
            Style::line(height - 4.0, color_or(colour, usual), 300.0)
                .lay_out(painter, if is_hidden { "" } else { text })
        };
        [
            part(own.hides_label || all.hides_label, own.label_colour.or(all.label_colour), &row.label),
            part(own.hides_value || all.hides_value, own.value_colour.or(all.value_colour), &row.value.to_string()),
        ]
    });
    let rows: Vec<_> = rows.collect();
    let widths = rows.iter().map(|[label, value]| label.size().x + value.size().x + 24.0);
    let width = widths.fold(title.size().x.max(170.0), f32::max) + 2.0 * PADDING;
    let area = open_panel(canvas, vec2(width, heading + count as f32 * height + PADDING), room);
    put(canvas, title, Align2::CENTER_TOP, area.shrink(PADDING - 2.0));
    for (place, [label, value]) in rows.into_iter().enumerate() {
        let corner = area.min + vec2(PADDING, heading + place as f32 * height);
        let row = Rect::from_min_size(corner, vec2(area.width() - 2.0 * PADDING, height));
        put(canvas, label, Align2::LEFT_CENTER, row);
        put(canvas, value, Align2::RIGHT_CENTER, row);
    }
}
