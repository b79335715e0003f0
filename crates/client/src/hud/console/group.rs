//! A group as a grid of pictures.

use super::{Canvas, Hotspot};
use crate::theme;
use egui::{Align2, Rect, Vec2, vec2};
use gravefire_data::rules::UnitType;

/// The room under each picture for its life and mana.
const STRIPS: f32 = 7.0;

pub fn draw(canvas: &mut Canvas, area: Rect, chosen: &UnitType) {
    let (world, painter) = (canvas.viewport.world, canvas.painter);
    let members: Vec<_> = canvas.controls.selection.members(world).collect();
    let grid = |rows: usize| {
        let height = ((area.height() + 2.0) / rows as f32).floor();
        let columns = (((area.width() + 4.0) / (height - STRIPS)) as usize).max(1);
        (rows * columns, columns, vec2(height - STRIPS, height))
    };
    let (room, columns, cell) = Some(grid(2)).filter(|&(room, ..)| room >= members.len()).unwrap_or(grid(3));
    // In a group too large to show, the page turns with the chosen kind, and the last cell counts the rest.
    let shown = if members.len() > room { room - 1 } else { members.len() };
    let first_chosen = members.iter().position(|(_, unit)| unit.kind == chosen.id).unwrap_or(0);
    let skipped = if first_chosen < shown { 0 } else { first_chosen.min(members.len() - shown) };
    let place = |index: usize| {
        let step = vec2((index % columns) as f32, (index / columns) as f32) * cell;
        Rect::from_min_size(area.min + step, Vec2::splat(cell.x - 4.0))
    };
    for (index, &(id, unit)) in members.iter().skip(skipped).take(shown).enumerate() {
        let (face, is_chosen) = (place(index), unit.kind == chosen.id);
        canvas.unit_icon(face, unit);
        theme::outline(painter, face, 1.5, if is_chosen { theme::GOLD } else { theme::EDGE });
        canvas.life_strips(face, unit, 5.0);
        if let queued @ 1.. = world.queue(unit).len() {
            theme::tag(painter, face, Align2::RIGHT_BOTTOM, &queued.to_string(), theme::TEXT);
        }
        if canvas.hotspot(face, Hotspot::Member(id)) {
            let click = if is_chosen { "Click to select it alone." } else { "Click for its buttons." };
            canvas.explain(
                face,
                &world.name(unit),
                &format!("{click} Shift+click removes it, and Ctrl+click keeps only its kind."),
            );
        }
    }
    if members.len() > shown {
        let rest = format!("+{}", members.len() - shown);
        theme::text(painter, place(shown).center(), Align2::CENTER_CENTER, &rest, 13.0, theme::TEXT);
    }
}
