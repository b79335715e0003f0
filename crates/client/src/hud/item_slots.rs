//! The inventory's slots as places to click, empty ones too, and the item that the pointer holds.

use super::{Canvas, Hotspot, Part};
use crate::theme;
use egui::{Color32, Rect, Vec2, vec2};
use gravefire_protocol::Stage;

const HELD: f32 = 30.0;

/// It goes over the console, which draws the items.
pub(super) fn draw(canvas: &mut Canvas) {
    let (world, held) = (canvas.viewport.world, canvas.controls.held_slot());
    let leader = canvas.controls.selection.leader(world);
    let Some((id, unit)) = leader.filter(|(_, unit)| unit.stage == Stage::Alive) else { return };
    let mut on_pointer = None;
    for (slot, carried) in (0..=u8::MAX).zip(&unit.inventory) {
        let Some(area) = Some(Part::Item(slot.into())).filter(|it| it.exists()).and_then(|it| canvas.part(it)) else {
            continue;
        };
        if held == Some(slot) {
            canvas.painter.rect_filled(area, 3, Color32::from_black_alpha(160));
            on_pointer = carried.as_ref().and_then(|carried| world.rules.items.get(carried.kind));
        }
        if canvas.hotspot(area, Hotspot::ItemSlot(id, slot)) && held.is_some() {
            theme::outline(canvas.painter, area, 2.0, theme::GOLD);
            canvas.tooltip = None;
        }
    }
    if let Some((item, pointer)) = on_pointer.zip(canvas.pointer) {
        let area = Rect::from_min_size(pointer + vec2(10.0, -HELD - 4.0), Vec2::splat(HELD));
        canvas.icons.draw(canvas.painter, area, item.icon.as_ref(), &item.name);
        theme::outline(canvas.painter, area, 1.0, theme::BRASS);
    }
}
