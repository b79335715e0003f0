//! Trees, gates, crates and the like.

use super::display::Words;
use super::geometry::Rect;
use super::looks;
use super::triggers::Test;
use crate::call::Step;
use crate::handles::WorldObject;
use crate::prelude::*;
use crate::runtime::{Each, Frame};
use gravefire_data::ObjectKind;
use gravefire_protocol::Target;
use gravefire_protocol::screen::Glide;

/// A script rounds the place that the map's list of doodads gives.
const SAME_PLACE: f32 = 1.0;

/// A map lists the destructables that its script names among its scenery too. The game leaves those to the script, so
/// as the match starts the script is given the one that stands there already.
fn claim(sim: &mut Sim, kind: ObjectId, at: Vec2) -> Option<u32> {
    let is_same = |&id: &u32| {
        let is_free = !sim.prop_terms(id).is_claimed && !sim.is_prop_removed(id);
        is_free
            && sim
                .board()
                .props
                .get(id as usize)
                .is_some_and(|it| it.kind.id == kind && it.position.distance(at) <= SAME_PLACE)
    };
    let id = sim.props_near(at, SAME_PLACE).filter(|_| sim.time() == Millis::ZERO).find(is_same)?;
    sim.edit_prop_terms(id, |terms| terms.is_claimed = true);
    Some(id)
}

fn create(
    sim: &mut Sim,
    kind: ObjectId,
    (x, y): (f32, f32),
    (degrees, scale, variation): (f32, f32, i32),
    stands: bool,
) -> Option<Prop> {
    let at = Vec2::new(x, y);
    let id = claim(sim, kind, at)
        .or_else(|| sim.create_prop(kind, at, degrees.to_radians(), scale, variation.max(0) as u32))?;
    sim.set_prop_life(id, if stands { f64::MAX } else { 0.0 });
    Some(Prop(id))
}

/// The arguments of [`create`].
type Request = (ObjectId, (f32, f32), (f32, f32, i32), bool);

fn create_with_look(cx: &mut Call<'_>, request: Request, height: Option<f32>, skin: ObjectId) -> Later<Prop> {
    let make = |sim: &mut Sim, (kind, at, pose, stands)| create(sim, kind, at, pose, stands);
    cx.write_then(request, make, move |cx, Prop(id)| {
        looks::dress(cx, Target::Prop(id), request.0, skin);
        if let Some((height, look)) = height.and_then(|height| Some((height, looks::look(cx, Target::Prop(id))?))) {
            look.height = Some(Glide { from: height, to: height, ..Glide::default() });
        }
        Some(Prop(id))
    })
}

fn existing<'a>(cx: &Call<'a>, Prop(id): Prop) -> Option<&'a gravefire_data::board::Prop> {
    cx.world.prop(id).filter(|_| !cx.world.is_prop_removed(id))
}

/// Runs an action on each object that passes a filter. Without an action, the filter still runs.
pub fn enumerate(
    cx: &mut Call<'_>,
    objects: Vec<WorldObject>,
    filter: Option<Test>,
    action: Option<Code>,
) -> Later<()> {
    cx.spend(20 + 2 * objects.len());
    let each = Each { filter, action, ..Each::over(objects, cx.responses) };
    cx.later(Step::Run(Frame::Each(Box::new(each))))
}

natives! {
    write CreateDestructable(sim, kind: ObjectId, x: f32, y: f32, degrees: f32, scale: f32, variation: i32) -> Prop {
        create(sim, kind, (x, y), (degrees, scale, variation), true)?
    }
    write CreateDeadDestructable(
        sim, kind: ObjectId, x: f32, y: f32, degrees: f32, scale: f32, variation: i32,
    ) -> Prop {
        create(sim, kind, (x, y), (degrees, scale, variation), false)?
    }
    lane CreateDestructableZ(
        cx, kind: ObjectId, x: f32, y: f32, z: f32, degrees: f32, scale: f32, variation: i32,
    ) -> Later<Prop> {
        create_with_look(cx, (kind, (x, y), (degrees, scale, variation), true), Some(z), kind)
    }
    lane CreateDeadDestructableZ(
        cx, kind: ObjectId, x: f32, y: f32, z: f32, degrees: f32, scale: f32, variation: i32,
    ) -> Later<Prop> {
        create_with_look(cx, (kind, (x, y), (degrees, scale, variation), false), Some(z), kind)
    }
    lane BlzCreateDestructableWithSkin(
        cx, kind: ObjectId, x: f32, y: f32, degrees: f32, scale: f32, variation: i32, skin: ObjectId,
    ) -> Later<Prop> {
        create_with_look(cx, (kind, (x, y), (degrees, scale, variation), true), None, skin)
    }
    lane BlzCreateDeadDestructableWithSkin(
        cx, kind: ObjectId, x: f32, y: f32, degrees: f32, scale: f32, variation: i32, skin: ObjectId,
    ) -> Later<Prop> {
        create_with_look(cx, (kind, (x, y), (degrees, scale, variation), false), None, skin)
    }
    lane BlzCreateDestructableZWithSkin(
        cx, kind: ObjectId, x: f32, y: f32, z: f32, degrees: f32, scale: f32, variation: i32, skin: ObjectId,
    ) -> Later<Prop> {
        create_with_look(cx, (kind, (x, y), (degrees, scale, variation), true), Some(z), skin)
    }
    lane BlzCreateDeadDestructableZWithSkin(
        cx, kind: ObjectId, x: f32, y: f32, z: f32, degrees: f32, scale: f32, variation: i32, skin: ObjectId,
    ) -> Later<Prop> {
        create_with_look(cx, (kind, (x, y), (degrees, scale, variation), false), Some(z), skin)
    }
    write RemoveDestructable(sim, prop: Prop) { sim.remove_prop(prop.0) }
    write KillDestructable(sim, prop: Prop) { sim.set_prop_life(prop.0, 0.0) }

    /// Only the next brings back one that is destroyed.
    write SetDestructableLife(sim, prop: Prop, life: f32) {
        (sim.prop_life(prop.0) > 0.0).then(|| sim.set_prop_life(prop.0, life.into()))?
    }
    write DestructableRestoreLife(sim, prop: Prop, life: f32, _: bool) {
        (sim.prop_life(prop.0) <= 0.0)
            .then(|| sim.set_prop_life(prop.0, if life > 0.0 { life.into() } else { f64::MAX }))?
    }
    lane GetDestructableLife(cx, prop: Prop) -> f32 { cx.world.prop_life(prop.0) as f32 }
    write SetDestructableMaxLife(sim, prop: Prop, most: f32) {
        sim.edit_prop_terms(prop.0, |terms| terms.max_life = Some(most))
    }
    lane GetDestructableMaxLife(cx, prop: Prop) -> f32 { existing(cx, prop).and(cx.world.prop_max_life(prop.0))? }
    write SetDestructableInvulnerable(sim, prop: Prop, is_invulnerable: bool) {
        sim.edit_prop_terms(prop.0, |terms| terms.is_invulnerable = is_invulnerable)
    }
    lane IsDestructableInvulnerable(cx, prop: Prop) -> bool { cx.world.prop_terms(prop.0).is_invulnerable }

    lane GetDestructableTypeId(cx, prop: Prop) -> ObjectId { existing(cx, prop)?.kind.id }
    lane GetDestructableName(cx, prop: Prop) -> String { existing(cx, prop)?.kind.name.clone() }
    lane GetDestructableX(cx, prop: Prop) -> f32 { existing(cx, prop)?.position.x }
    lane GetDestructableY(cx, prop: Prop) -> f32 { existing(cx, prop)?.position.y }
    lane GetDestructableOccluderHeight(cx, prop: Prop) -> f32 {
        let row = cx.world.rules().tables.get(ObjectKind::Destructable, existing(cx, prop)?.kind.id)?;
        let own = looks::text(cx, Target::Prop(prop.0), (None, "occh", 0)).and_then(|text| text.parse().ok());
        own.or_else(|| row.number("occH").ok()?)?
    }
    lane SetDestructableOccluderHeight(cx, prop: Prop, height: f32) where partial = "it blocks sight as its type does" {
        looks::set_text(cx, Target::Prop(prop.0), (None, "occh", 0), Words(height.to_string()))?
    }
    write ShowDestructable(sim, prop: Prop, is_shown: bool) {
        sim.edit_prop_terms(prop.0, |terms| terms.is_hidden = !is_shown)
    }
    lane EnumDestructablesInRect(cx, rect: Rect, filter: Option<Test>, action: Option<Code>) -> Later<()> {
        let near = cx.world.props_near(rect.centre(), rect.centre().distance(rect.high));
        let mut found: Vec<u32> =
            near.filter(|&id| existing(cx, Prop(id)).is_some_and(|prop| rect.contains(prop.position))).collect();
        found.sort_unstable();
        enumerate(cx, found.into_iter().map(WorldObject::Prop).collect(), filter, action)
    }
}
