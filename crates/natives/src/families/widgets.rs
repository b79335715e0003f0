//! What units, items and destructables have in common.

use super::item_fields::row;
use super::items::{notes, place_of};
use crate::prelude::*;
use gravefire_protocol::Target;

/// The game counts a widget with very little life as dead.
pub fn surviving(life: f32) -> f64 {
    const LEAST_LIFE: f32 = 0.405;
    if life > LEAST_LIFE { life.into() } else { 0.0 }
}

fn place(cx: &Call<'_>, widget: Widget) -> Option<Vec2> {
    match widget.0 {
        Target::Item(id) => place_of(cx, Item(id)),
        target => Some(cx.world.locate(target)?.0),
    }
}

fn set_life(sim: &mut Sim, (target, life): (Target, f32)) -> Option<()> {
    let life = surviving(life);
    match target {
        Target::Unit(id) => sim.set_life(id, life),
        Target::Prop(id) if sim.prop_life(id) > 0.0 => sim.set_prop_life(id, life),
        Target::Item(id) if life == 0.0 => sim.kill_item(id),
        _ => {}
    }
    Some(())
}

natives! {
    lane GetWidgetX(cx, widget: Widget) -> f32 { place(cx, widget)?.x }
    lane GetWidgetY(cx, widget: Widget) -> f32 { place(cx, widget)?.y }
    lane GetWidgetLife(cx, widget: Widget) -> f32 {
        match widget.0 {
            Target::Unit(id) => cx.world.unit(id)?.life() as f32,
            Target::Prop(id) => cx.world.prop_life(id) as f32,
            Target::Item(id) => {
                notes(cx, Item(id))?.life.or_else(|| row(cx, Item(id))?.number("HP").ok()?).unwrap_or(1.0)
            }
            Target::Point(_) => 0.0,
        }
    }
    lane SetWidgetLife(cx, widget: Widget, life: f32) -> Later<()> {
        if let Target::Item(id) = widget.0 {
            notes(cx, Item(id))?.life = Some(life);
        }
        cx.write((widget.0, life), set_life)
    }
}
