//! The strip along the bottom, which shows what is selected.

mod badges;
mod combat;
mod combat_icons;
pub mod frame;
mod group;
mod progress;
mod unit;

use super::layout::PORTRAIT;
use super::{Canvas, Hotspot, Part, Portrait, button};
use crate::controls::card::item_slot;
use crate::preferences::Binding;
use crate::theme;
use egui::{Align2, Color32, Rect, pos2, vec2};
use gravefire_protocol::{Stage, UnitFlags, UnitId, UnitView};

const GAUGE: f32 = 15.0;

pub fn draw(canvas: &mut Canvas, model: &mut Portrait) {
    let (world, selection, layout) = (canvas.viewport.world, &canvas.controls.selection, canvas.layout);
    let has_panel = canvas.part(Part::InfoPanel).is_some();
    if has_panel {
        frame::draw(canvas);
    }
    let Some((id, unit)) = selection.leader(world) else { return };
    let Some(kind) = world.kind(unit) else { return };
    portrait(canvas, model, id, unit);
    let mut area = layout.selection.with_min_x(layout.selection.left() + PORTRAIT + 12.0);
    if !unit.inventory.is_empty() && unit.stage == Stage::Alive {
        area = area.with_max_x(layout.item(0).left() - 14.0);
        for (place, carried) in unit.inventory.iter().take(Binding::ITEMS.len()).enumerate() {
            let mut slot = carried.as_ref().and_then(|carried| item_slot(world, id, carried));
            if let Some(slot) = slot.as_mut().filter(|slot| !slot.passive) {
                slot.hotkey = canvas.controls.keys.chord(Binding::ITEMS[place]);
            }
            if let Some(area) = canvas.part(Part::Item(place)) {
                let panel = if area == layout.item(place) { layout.item(0).union(layout.item(1)) } else { area };
                button::draw(canvas, area, slot.as_ref(), panel.expand(10.0));
            }
        }
    }
    match unit.stage {
        _ if !has_panel => {}
        _ if selection.units().len() > 1 => group::draw(canvas, area, kind),
        Stage::Alive if unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION) => progress::site(canvas, area, unit),
        Stage::Alive if !world.queue(unit).is_empty() => progress::queue(canvas, area, id, unit),
        Stage::Alive => unit::living(canvas, area, id, unit, kind),
        _ => unit::corpse(canvas, area, unit, kind),
    }
}

/// The living are shown by their models, with their life and mana along the bottom, and the rest by their icons.
fn portrait(canvas: &mut Canvas, model: &mut Portrait, id: UnitId, unit: &UnitView) {
    let (painter, world) = (canvas.painter, canvas.viewport.world);
    let Some(picture) = canvas.part(Part::Portrait) else { return };
    if unit.stage != Stage::Alive || !model.show(painter, picture, world, (id, unit), canvas.controls.now) {
        canvas.unit_icon(picture, unit);
    }
    canvas.hotspot(picture, Hotspot::Portrait(id));
    if unit.stage == Stage::Alive {
        let (now, life) = (world.view().time, world.share(&unit.life));
        let mut row = picture.shrink(2.0).with_min_y(picture.bottom() - 2.0 - GAUGE);
        if unit.mana.max > 0.0 {
            let words = format!("{:.0} / {:.0}", unit.mana.at(now).floor(), unit.mana.max.floor());
            canvas.gauge(row, world.share(&unit.mana), theme::MANA, &words);
            row = row.translate(vec2(0.0, 1.0 - GAUGE));
        }
        if !unit.flags.contains(UnitFlags::INVULNERABLE) || life < 1.0 {
            let words = format!("{:.0} / {:.0}", unit.life.at(now).ceil(), unit.life.max.ceil());
            canvas.gauge(row, life, theme::life_color(life), &words);
        }
    } else {
        painter.rect_filled(picture, 0, Color32::from_black_alpha(130));
    }
    theme::outline(painter, picture.expand(1.0), 3.5, Color32::BLACK);
    theme::outline(painter, picture, 1.5, theme::color(world.color_of(unit.owner)).lerp_to_gamma(theme::BRONZE, 0.35));
}

impl Canvas<'_> {
    pub(super) fn unit_icon(&mut self, area: Rect, unit: &UnitView) {
        if let Some(kind) = self.viewport.world.kind(unit) {
            self.icons.draw(self.painter, area, kind.art.icon.as_ref(), &kind.name);
        }
    }

    /// Life and mana under a picture, each this thick.
    pub(super) fn life_strips(&self, picture: Rect, unit: &UnitView, thickness: f32) {
        let (world, strip) =
            (self.viewport.world, Rect::from_min_size(picture.left_bottom(), vec2(picture.width(), thickness)));
        theme::bar(self.painter, strip, world.share(&unit.life), theme::life_color(world.share(&unit.life)));
        if unit.mana.max > 0.0 {
            theme::bar(self.painter, strip.translate(vec2(0.0, thickness - 1.0)), world.share(&unit.mana), theme::MANA);
        }
    }

    fn gauge(&self, area: Rect, share: f32, color: Color32, words: &str) {
        theme::bar(self.painter, area, share, color.lerp_to_gamma(Color32::BLACK, 0.2));
        self.painter.rect_stroke(area, 1, (1.0, theme::EDGE), egui::StrokeKind::Inside);
        theme::bold(self.painter, area.center(), Align2::CENTER_CENTER, words, 12.0, theme::TEXT);
    }

    /// A name, and a note at the right.
    fn heading(&self, area: Rect, name: &str, note: &str) {
        let at = area.right_top() + vec2(0.0, 3.0);
        let note = theme::text(self.painter, at, Align2::RIGHT_TOP, note, 14.0, theme::MUTED);
        let room = Rect::from_min_max(area.min, pos2(note.left() - 6.0, area.top() + 24.0));
        theme::title_within(self.painter, room, Align2::LEFT_CENTER, name, 20.0, theme::GOLD);
    }
}

/// The bar under a heading.
fn bar_in(area: Rect) -> Rect {
    Rect::from_min_size(area.min + vec2(0.0, 25.0), vec2(area.width(), GAUGE + 3.0))
}
