//! The buttons of the command card.

use super::{Canvas, Layout, Spot, Tooltip, icons, theme};
use crate::controls::card::{self, Action, Slot};
use egui::{Align2, Color32, Painter, Pos2, Rect, vec2};
use gravefire_protocol::Refusal;

pub fn draw(canvas: &mut Canvas, layout: &Layout) {
    let (world, selection) = (canvas.sight.world, &canvas.controls.selection);
    let Some(&kind) = selection.kinds(world).first() else { return };
    let card = card::card(world, selection, kind);
    if card.iter().all(Option::is_none) {
        return;
    }
    canvas.panel(layout.card);
    for (place, slot) in card.iter().enumerate() {
        let area = layout.button(place);
        canvas.painter.rect_filled(area, 3, theme::WELL);
        let Some(slot) = slot else { continue };
        let hovered = canvas.spot(area, Spot::Button(slot.action));
        draw_button(canvas, area, slot, hovered);
        if hovered {
            canvas.tooltip = Some(describe(canvas, slot, layout.card.right_top()));
        }
    }
}

fn draw_button(canvas: &mut Canvas, area: Rect, slot: &Slot, hovered: bool) {
    let (painter, world) = (canvas.painter, canvas.sight.world);
    match slot.action {
        Action::Basic(order) => icons::draw_order(painter, area, order),
        Action::Ability { .. } => canvas.icons.draw(painter, area.shrink(1.0), slot.icon.as_ref(), &slot.name),
    }
    let veil = match slot.blocked {
        None | Some(Refusal::Cooldown) => Color32::TRANSPARENT,
        Some(Refusal::NoMana) => Color32::from_rgba_unmultiplied(8, 20, 110, 170),
        Some(_) => Color32::from_rgba_unmultiplied(16, 16, 18, 185),
    };
    painter.rect_filled(area, 3, veil);
    if let Some(cooldown) = slot.cooldown {
        theme::sweep(painter, area, cooldown.fraction(world.seconds())..1.0);
        let seconds = format!("{:.0}", world.seconds_left(cooldown).ceil());
        theme::bold(painter, area.center(), Align2::CENTER_CENTER, &seconds, 18.0, theme::TEXT);
    }
    let (width, edge) = match slot.action {
        Action::Basic(order) if canvas.controls.aiming == Some(order) => (2.0, theme::TEXT),
        _ if slot.autocast == Some(true) => (2.0, theme::GOLD),
        _ if slot.under_way => (2.0, theme::GREEN),
        _ if hovered && !slot.passive => (1.0, theme::TEXT),
        _ => (1.0, theme::EDGE),
    };
    theme::outline(painter, area, width, edge);
    match slot.autocast {
        Some(true) => sparks(painter, area.shrink(1.0), canvas.controls.now),
        Some(false) => corner_marks(painter, area.shrink(1.0)),
        None => {}
    }
    if let Some(key) = slot.hotkey {
        let plate = Rect::from_min_size(area.min + vec2(2.0, 2.0), vec2(14.0, 15.0));
        painter.rect_filled(plate, 2, theme::PANEL);
        theme::bold(painter, plate.center(), Align2::CENTER_CENTER, &key.to_string(), 13.0, theme::GOLD);
    }
}

/// Lights that run round a button whose autocast is on.
fn sparks(painter: &Painter, area: Rect, now: f64) {
    let corners = theme::corners(area);
    for side in 0..4 {
        let at = corners[side].lerp(corners[(side + 1) % 4], now.fract() as f32);
        painter.circle_filled(at, 4.0, theme::GOLD.gamma_multiply(0.45));
        painter.circle_filled(at, 2.0, Color32::WHITE);
    }
}

/// Shows that a button has an autocast, and that it is off.
fn corner_marks(painter: &Painter, area: Rect) {
    for corner in theme::corners(area) {
        let inward = (area.center() - corner) * 0.3;
        painter.line(vec![corner + vec2(inward.x, 0.0), corner, corner + vec2(0.0, inward.y)], (2.0, theme::MUTED));
    }
}

fn describe(canvas: &Canvas, slot: &Slot, foot: Pos2) -> Tooltip {
    let title = slot.hotkey.map_or_else(|| slot.name.clone(), |key| format!("{}  [{key}]", slot.name));
    let mut tooltip = Tooltip::new(foot, &title);
    if slot.mana_cost > 0.0 {
        tooltip.line(&format!("{:.0} mana", slot.mana_cost), theme::MANA.lerp_to_gamma(Color32::WHITE, 0.35));
    }
    if let Some(description) = &slot.description {
        tooltip.line(description, theme::TEXT);
    }
    match slot.autocast {
        Some(true) => tooltip.line("Autocast is on. Right-click to stop it.", theme::MUTED),
        Some(false) => tooltip.line("Right-click to cast it automatically.", theme::MUTED),
        None if slot.passive => tooltip.line("Works by itself.", theme::MUTED),
        None => {}
    }
    if let Some(refusal) = slot.blocked {
        tooltip.line(&canvas.sight.world.rules.refusal_text(refusal.key()), theme::REFUSAL);
    }
    tooltip
}
