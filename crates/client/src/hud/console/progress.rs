//! A building that is rising, or that has a queue.

use super::{Canvas, Hotspot, bar_in};
use crate::theme;
use crate::world::World;
use egui::{Align2, Color32, Rect, Vec2, vec2};
use gravefire_data::economy::Label;
use gravefire_protocol::{Production, Span, UnitId, UnitView};

const FIRST: f32 = 46.0;
const WAITING: f32 = 36.0;

pub fn site(canvas: &mut Canvas, area: Rect, unit: &UnitView) {
    let world = canvas.viewport.world;
    canvas.heading(area, &world.name(unit), "Under construction");
    let Some(span) = world.progress(unit) else { return };
    gauge(canvas, bar_in(area), span);
    if matches!(span, Span::Paused { .. }) && world.commands(unit) {
        let words = "Nobody is working on it. Right-click it with a worker.";
        theme::text(canvas.painter, area.min + vec2(0.0, 52.0), Align2::LEFT_TOP, words, 14.0, theme::YELLOW);
    }
}

fn gauge(canvas: &Canvas, bar: Rect, span: Span) {
    let share = span.fraction(canvas.viewport.world.seconds());
    let words = match span {
        Span::Running { .. } => format!("{:.0} s", canvas.viewport.world.seconds_left(span).ceil()),
        Span::Paused { .. } => format!("{:.0}%", (share * 100.0).floor()),
    };
    canvas.gauge(bar, share, theme::GOLD, &words);
}

fn label(world: &World, entry: &Production) -> Label {
    let researched = world.own_side().and_then(|has| has.owned.get(&entry.product)).copied();
    world.rules.label(entry.product, researched.unwrap_or(0))
}

pub fn queue(canvas: &mut Canvas, area: Rect, id: UnitId, unit: &UnitView) {
    let (painter, world) = (canvas.painter, canvas.viewport.world);
    canvas.heading(area, &world.name(unit), "");
    let (queue, length) = (world.queue(unit), world.rules.constants.economy.queue_length);
    let step = (area.width() / length.max(1) as f32).min(WAITING + 4.0);
    for place in 0..length as u8 {
        let cell = match place.checked_sub(1) {
            None => Rect::from_min_size(area.min + vec2(0.0, 26.0), Vec2::splat(FIRST)),
            Some(behind) => {
                Rect::from_min_size(area.min + vec2(step * f32::from(behind), 78.0), Vec2::splat(step - 4.0))
            }
        };
        painter.rect_filled(cell, 3, theme::WELL);
        let Some(entry) = queue.get(usize::from(place)) else {
            let number = (place + 1).to_string();
            theme::text(painter, cell.center(), Align2::CENTER_CENTER, &number, 14.0, Color32::from_gray(80));
            continue;
        };
        let label = label(world, entry);
        canvas.icons.draw(painter, cell, label.icon.as_ref(), &label.name);
        let edge = if canvas.hotspot(cell, Hotspot::QueueItem(id, place)) { theme::RED } else { theme::BRONZE };
        theme::outline(painter, cell, 1.5, edge);
        canvas.explain(cell, &label.name, "Click to cancel it.");
        if place == 0 {
            let bar =
                Rect::from_min_max(cell.right_bottom() + vec2(10.0, -20.0), egui::pos2(area.right(), cell.bottom()));
            theme::text(painter, cell.right_top() + vec2(10.0, 2.0), Align2::LEFT_TOP, &label.name, 15.0, theme::TEXT);
            match entry.span {
                Some(span) => gauge(canvas, bar, span),
                None => canvas.gauge(bar, 1.0, theme::EMBER, "Waiting for food"),
            }
        }
    }
}
