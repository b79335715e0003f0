//! The buttons of the command card and the inventory.

use super::glyphs::Glyph;
use super::{Canvas, Hotspot, Part, Tooltip};
use crate::controls::card::{Action, ButtonImage, DisabledReason, Page, Slot};
use crate::theme;
use crate::world::{Side, World};
use egui::text::LayoutJob;
use egui::{Align2, Color32, Key, Painter, Rect, vec2};
use gravefire_data::ObjectKind;
use gravefire_protocol::{Stage, UnitFlags, UnitView};

/// Real seconds for which a button sinks when it is pressed.
const PRESS_SECONDS: f64 = 0.12;

pub fn draw_card(canvas: &mut Canvas) {
    let (layout, slots) = (canvas.layout, canvas.controls.card(canvas.viewport.world));
    let areas: Vec<_> = (0..slots.len()).map(|place| canvas.part(Part::CommandButton(place))).collect();
    // Once a script has taken the card apart, only the buttons that are in use show.
    let is_whole = canvas.part(Part::Card) == Some(layout.card)
        && areas.iter().enumerate().all(|(place, &area)| area == Some(layout.button(place)));
    if is_whole {
        canvas.panel(layout.card);
        let (world, selection) = (canvas.viewport.world, &canvas.controls.selection);
        let advice = selection.leader(world).and_then(|(_, unit)| why_shop_is_closed(world, unit));
        if let Some(advice) = advice.filter(|_| slots.iter().all(Option::is_none)) {
            let mut job =
                LayoutJob::simple(advice.into(), theme::display_font(16.0), theme::TEXT, layout.card.width() - 44.0);
            job.halign = egui::Align::Center;
            let text = canvas.painter.layout_job(job);
            return canvas.painter.galley(layout.card.center() - vec2(0.0, text.size().y / 2.0), text, theme::TEXT);
        }
    }
    for (slot, area) in slots.iter().zip(areas).filter(|(slot, _)| is_whole || slot.is_some()) {
        if let Some(area) = area {
            draw(canvas, area, slot.as_ref(), if is_whole { layout.card } else { area });
        }
    }
}

/// For a shop that shows no wares because it has nobody to serve.
fn why_shop_is_closed(world: &World, unit: &UnitView) -> Option<&'static str> {
    let wares = &world.kind(unit)?.economy.sells;
    let could_sell = unit.stage == Stage::Alive && !unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION);
    let is_closed = could_sell && unit.shop.is_none() && !wares.is_empty() && !world.sees_everyone();
    is_closed.then(|| match world.side(unit) {
        Side::Enemy => "This shop is an enemy's, and offers you nothing.",
        _ if wares.iter().all(|&(table, _)| table == ObjectKind::Item) => {
            "Nobody is near enough to buy. Bring a hero to this shop."
        }
        _ => "Nobody is near enough to hire. Bring one of your units here.",
    })
}

/// A tooltip stands over `panel`.
pub fn draw(canvas: &mut Canvas, area: Rect, slot: Option<&Slot>, panel: Rect) {
    let (painter, world, controls) = (canvas.painter, canvas.viewport.world, canvas.controls);
    theme::well(painter, area);
    let Some(slot) = slot else { return };
    let hovered = canvas.hotspot(area, Hotspot::Button(slot.action));
    let sunk = controls.last_action.is_some_and(|(last, at)| last == slot.action && controls.now - at < PRESS_SECONDS);
    let area = area.shrink(if sunk { 3.0 } else { 0.0 });
    match &slot.face {
        ButtonImage::Drawn => canvas.icons.draw_action(painter, area.shrink(1.0), slot.action),
        ButtonImage::Icon(icon) => canvas.icons.draw(painter, area.shrink(1.0), icon.as_ref(), &slot.caption),
    }
    let fog_map = match slot.disabled {
        None | Some(DisabledReason::Cooldown) => Color32::TRANSPARENT,
        Some(DisabledReason::Mana) => Color32::from_rgba_unmultiplied(8, 20, 110, 170),
        Some(DisabledReason::Price(_)) => Color32::from_rgba_unmultiplied(70, 6, 6, 120),
        Some(DisabledReason::Locked(_)) => Color32::from_rgba_unmultiplied(16, 16, 18, 195),
    };
    painter.rect_filled(area, 3, fog_map);
    if !slot.passive {
        bevel(painter, area.shrink(2.0));
    }
    if let Some(cooldown) = slot.cooldown {
        theme::sweep(painter, area, cooldown.fraction(world.seconds())..1.0);
        let seconds = format!("{:.0}", world.seconds_left(cooldown).ceil());
        let above_count = vec2(0.0, if slot.count.is_some() { -6.0 } else { 0.0 });
        theme::bold(painter, area.center() + above_count, Align2::CENTER_CENTER, &seconds, 18.0, theme::TEXT);
    }
    let (width, edge) = match Some(slot.action) {
        action if action == controls.aiming || action == controls.rebinding => (2.0, theme::TEXT),
        _ if slot.autocast == Some(true) || slot.action == Action::Turn(Page::Skills) => (2.0, theme::GOLD),
        _ if slot.under_way => (2.0, theme::GREEN),
        _ if hovered && !slot.passive => (1.5, theme::TEXT),
        _ => (1.0, theme::BRONZE),
    };
    theme::outline(painter, area, width, edge);
    match slot.autocast {
        Some(true) => sparks(painter, area.shrink(1.0), controls.now),
        Some(false) => corner_marks(painter, area.shrink(1.0)),
        None => {}
    }
    // An item's picture is too small for its key, which its tooltip gives.
    if let Some(chord) = slot.hotkey.filter(|_| !matches!(slot.action, Action::UseItem { .. })) {
        let name = if chord.key == Key::Escape { "Esc".into() } else { controls.keys.button_label(chord) };
        theme::tag(&painter.with_clip_rect(area), area.shrink(2.0), Align2::LEFT_TOP, &name, theme::GOLD);
    }
    if let Some(count) = slot.count {
        theme::tag(painter, area.shrink(2.0), Align2::RIGHT_BOTTOM, &count.to_string(), theme::TEXT);
    }
    if hovered {
        canvas.tooltip = Some(describe(canvas, slot, panel));
    }
}

/// What can be pressed stands proud.
fn bevel(painter: &Painter, area: Rect) {
    let [top_left, top_right, bottom_right, bottom_left] = theme::corners(area);
    painter.line(vec![bottom_left, top_left, top_right], (1.5, Color32::from_white_alpha(60)));
    painter.line(vec![top_right, bottom_right, bottom_left], (2.0, Color32::from_black_alpha(150)));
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

/// Many maps write the key into the name themselves, often in colour.
fn with_hotkey(name: &str, key: impl std::fmt::Display) -> String {
    let is_written = name.rsplit_once('[').is_some_and(|(_, end)| end.replace("|r", "").ends_with(&format!("{key}]")));
    if is_written { name.to_owned() } else { format!("{name}  [{key}]") }
}

fn describe(canvas: &Canvas, slot: &Slot, panel: Rect) -> Tooltip {
    let title = slot
        .hotkey
        .map_or_else(|| slot.name.clone(), |key| with_hotkey(&slot.name, canvas.controls.keys.button_label(key)));
    let (has, price) = (canvas.viewport.world.own_side(), slot.price);
    let reason = match &slot.disabled {
        Some(DisabledReason::Price(why) | DisabledReason::Locked(why)) => why,
        _ => "",
    };
    let advice = match (slot.action, slot.autocast) {
        (Action::UseItem { .. }, _) if slot.passive => "Right-click to move it, drop it or give it away.",
        (Action::UseItem { .. }, _) => "Click to use it. Right-click to move it, drop it or give it away.",
        (Action::Turn(Page::Book(_)), _) => "Click to open it.",
        (_, Some(true)) => "Autocast is on. Right-click to stop it.",
        (_, Some(false)) => "Right-click to cast it automatically.",
        _ if slot.passive => "Works by itself.",
        _ => "",
    };
    Tooltip::new(panel, &title)
        .cost(Glyph::Gold, price.gold, has.is_none_or(|has| has.gold >= price.gold))
        .cost(Glyph::Lumber, price.lumber, has.is_none_or(|has| has.lumber >= price.lumber))
        .cost(Glyph::Food, price.food, has.is_none_or(|has| has.food_made.saturating_sub(has.food_used) >= price.food))
        .cost(Glyph::Mana, slot.mana_cost.ceil() as u32, slot.disabled != Some(DisabledReason::Mana))
        .cost(Glyph::Time, slot.time.seconds().ceil() as u32, true)
        .line(reason, theme::REFUSAL)
        .line(slot.description.as_deref().unwrap_or_default(), theme::TEXT)
        .line(advice, theme::MUTED)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_shop_says_why_it_is_closed_until_it_has_a_patron() {
        let mut fixture = crate::fixture::Fixture::new();
        let units = ["ngme", "ntav", "hhou"].map(|kind| fixture.spawn(kind, 0, 0.0, 0.0));
        let advice = |world: &super::World| units.map(|id| super::why_shop_is_closed(world, world.unit(id).unwrap()));
        let [shop, tavern, farm] = advice(&fixture.world);
        assert!(shop.unwrap().contains("a hero") && tavern.unwrap().contains("hire") && farm.is_none());
        let open = gravefire_protocol::ShopView { wares: Vec::new(), patron: None };
        fixture.change(units[0], |unit| unit.shop = Some(Box::new(open)));
        assert_eq!(advice(&fixture.world)[0], None);
    }

    #[test]
    fn a_hotkey_is_written_once() {
        for name in ["Buy [A]", "Buy [|cffffcc00A|r]"] {
            assert_eq!(super::with_hotkey(name, 'A'), name);
        }
        assert_eq!(super::with_hotkey("Buy [Q]", 'A'), "Buy [Q]  [A]");
        assert_eq!(super::with_hotkey("Buy", 'A'), "Buy  [A]");
    }
}
