//! Marks on the corpses that the selected casters would use. The server chooses them.

use super::{Canvas, marks};
use crate::controls::{Controls, Selection};
use crate::theme;
use crate::viewport::{Body, Viewport};
use crate::world::World;
use egui::{Color32, Rect, Shape, Vec2, vec2};
use gravefire_base::ObjectId;
use gravefire_protocol::{MAX_PREVIEWED_CASTERS, UnitId, UnitView};
use gravefire_render::Circle;

const COLOR: Color32 = Color32::from_rgb(214, 150, 255);
const ICON: f32 = 20.0;

/// The selected units to ask the server about. Those of one kind share corpses out, so a kind is taken whole or not at
/// all, beginning with the one that the card is for.
pub fn casters(world: &World, selection: &Selection) -> Vec<UnitId> {
    let may_cast = |unit: &UnitView| {
        let mut buttons = unit.private.iter().flat_map(|private| &private.buttons);
        buttons.any(|button| button.order.is_some()) || unit.inventory.iter().any(Option::is_some)
    };
    let mut casters = Vec::new();
    for kind in selection.kinds(world) {
        let of_kind = selection.of_kind(world, kind).filter(|(_, unit)| may_cast(unit)).map(|(id, _)| id);
        let of_kind: Vec<_> = of_kind.take(MAX_PREVIEWED_CASTERS + 1).collect();
        if casters.len() + of_kind.len() <= MAX_PREVIEWED_CASTERS {
            casters.extend(of_kind);
        }
    }
    casters
}

/// Each corpse once, with the first ability that would use it. One in a hold is marked on its holder.
fn chosen(viewport: Viewport, selection: &Selection) -> Vec<(UnitId, ObjectId, Body)> {
    let (world, mut chosen) = (viewport.world, Vec::<(UnitId, ObjectId, Body)>::new());
    for choice in selection.members(world).flat_map(|(_, unit)| &unit.private).flat_map(|it| &it.corpse_choices) {
        let place = world.unit(choice.corpse).and_then(|corpse| corpse.holder).unwrap_or(choice.corpse);
        if chosen.iter().all(|&(other, ..)| other != place) {
            chosen.extend(viewport.body(place).map(|body| (place, choice.ability, body)));
        }
    }
    chosen
}

pub fn circles(viewport: Viewport, controls: &Controls) -> impl Iterator<Item = Circle> {
    let pulse = (controls.now * 4.0).sin() as f32;
    chosen(viewport, &controls.selection).into_iter().map(move |(.., body)| Circle {
        centre: body.base,
        radius: body.radius + 14.0 + 2.0 * pulse,
        color: marks::paint(COLOR, 0.8 + 0.2 * pulse),
    })
}

/// The ability's icon, pointing down at the corpse.
pub(super) fn draw(canvas: &mut Canvas) {
    let (painter, viewport) = (canvas.painter, canvas.viewport);
    for (_, ability, body) in chosen(viewport, &canvas.controls.selection) {
        let Some((top, row)) = viewport.on_screen(body.top()).zip(viewport.world.rules.abilities.get(ability)) else {
            continue;
        };
        let tip = top - vec2(0.0, 4.0);
        painter.add(Shape::convex_polygon(
            vec![tip, tip + vec2(-6.0, -8.0), tip + vec2(6.0, -8.0)],
            COLOR,
            (1.0, theme::WELL),
        ));
        let area = Rect::from_center_size(tip - vec2(0.0, 7.0 + ICON / 2.0), Vec2::splat(ICON));
        canvas.icons.draw(painter, area, row.icon.as_ref(), &row.name);
        theme::outline(painter, area.expand(1.0), 1.5, COLOR);
    }
}
