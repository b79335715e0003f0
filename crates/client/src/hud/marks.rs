//! The parts of the HUD that the renderer draws into the scene: rings on the ground, and life bars.

use super::{corpse_marks, theme};
use crate::controls::Controls;
use crate::viewport::Viewport;
use crate::world::{Side, World};
use egui::Color32;
use glam::{Vec2, Vec4};
use gravefire_base::ObjectId;
use gravefire_protocol::{Span, Stage, Target, UnitFlags, UnitId, UnitView};
use gravefire_render::{Bar, Circle};

/// Real seconds for which the target of an order is marked.
const ACKNOWLEDGEMENT_SECONDS: f64 = 0.7;

/// Which units get bars and circles because the player has selected or pointed at them, or asked for all.
#[derive(Default)]
pub struct Emphasis<'a> {
    pub selected: &'a [UnitId],
    pub hovered: Option<UnitId>,
    pub all_bars: bool,
}

pub(super) fn paint(color: Color32, opacity: f32) -> Vec4 {
    Vec4::from(color.to_normalized_gamma_f32()).with_w(opacity)
}

/// How far over a unit's top the middle of its life bar is, in points. The others hang under that one.
pub const LIFE_BAR_LIFT: f32 = 13.0;

/// In points, for a unit whose selection circle is this wide. Its body takes about this much of the circle.
pub fn bar_width(circle: f32) -> f32 {
    (circle * 0.6).min(110.0)
}

/// The time that a summon has in all.
pub fn timed_life(unit: &UnitView) -> Option<Span> {
    unit.buffs.iter().find(|buff| buff.id == ObjectId::new(b"BTLF"))?.span
}

/// Whether its life bar shows though nobody has asked: it is hurt, a hero, or one of the player's summons.
fn always_has_bar(world: &World, unit: &UnitView) -> bool {
    unit.health < u8::MAX || unit.hero.is_some() || (unit.owner == world.player && timed_life(unit).is_some())
}

/// One that nothing can hurt needs none.
pub fn may_have_life_bar(unit: &UnitView) -> bool {
    unit.stage == Stage::Alive && (!unit.flags.contains(UnitFlags::INVULNERABLE) || unit.health < u8::MAX)
}

/// Life, then mana, then a summon's time or how far work has got. A point of the viewport is `scale` pixels.
pub fn bars(viewport: Viewport, emphasis: &Emphasis, scale: f32) -> Vec<Bar> {
    let (world, mut bars, mut selected) = (viewport.world, Vec::new(), emphasis.selected.to_vec());
    selected.sort();
    let is_asked = |id| emphasis.all_bars || emphasis.hovered == Some(id) || selected.binary_search(&id).is_ok();
    let has_bars = |id, unit: &UnitView| {
        unit.stage == Stage::Alive && (always_has_bar(world, unit) || is_asked(id) || world.progress(unit).is_some())
    };
    for (id, unit, body, circle) in viewport.noticeable(has_bars) {
        let mut top = -((LIFE_BAR_LIFT + 3.0) * scale).round();
        let mut add = |thickness: f32, fraction: f32, color: Color32| {
            // The border is one pixel at any scale, and neighbours share it.
            let size = Vec2::new(bar_width(circle) * scale, (thickness * scale).max(1.0) + 2.0).round();
            let offset = Vec2::Y * (top + size.y / 2.0);
            bars.push(Bar { anchor: body.top(), offset, size, fraction, color: paint(color, 1.0) });
            top += size.y - 1.0;
        };
        let asked = is_asked(id);
        let has_life = (asked || always_has_bar(world, unit)) && may_have_life_bar(unit);
        if has_life {
            add(4.0, world.share(&unit.life), world.mark_color(unit));
        }
        if (asked || (has_life && unit.hero.is_some())) && unit.mana.max > 0.0 {
            add(2.0, world.share(&unit.mana), theme::MANA);
        }
        if let Some(span) = timed_life(unit).filter(|_| asked || has_life) {
            add(2.0, 1.0 - span.fraction(world.seconds()), theme::TIME);
        }
        if let Some(span) = world.progress(unit).filter(|_| world.commands(unit)) {
            add(3.0, span.fraction(world.seconds()), theme::TEXT);
        }
    }
    bars
}

/// The rings that a script flashes round units, as round one who speaks.
pub fn indicators(viewport: Viewport) -> impl Iterator<Item = Circle> {
    const FLASH_SECONDS: f64 = 0.5;
    viewport.world.screen().looks.iter().filter_map(move |look| {
        let ((colour, since), body) = (look.indicator?, viewport.body(look.on.unit?)?);
        let flashes = (viewport.world.seconds() - since.seconds()).max(0.0) / FLASH_SECONDS;
        let color = Vec4::from(colour.map(f32::from)) / 255.0;
        (flashes < 2.0 && flashes.fract() < 0.6).then_some(Circle { centre: body.base, radius: body.radius, color })
    })
}

/// Round the selected, more faintly round the unit under the pointer, and closing on the target of the last order.
pub fn circles(viewport: Viewport, emphasis: &Emphasis, controls: &Controls) -> Vec<Circle> {
    let ring = |id: UnitId, opacity: f32| {
        let (unit, body) = (viewport.world.unit(id)?, viewport.body(id)?);
        let color = if unit.stage == Stage::Alive { viewport.world.mark_color(unit) } else { theme::ROT };
        Some(Circle { centre: body.base, radius: body.radius, color: paint(color, opacity) })
    };
    let acknowledgement = controls.acknowledgement.and_then(|order| {
        let left = (1.0 - (controls.now - order.given) / ACKNOWLEDGEMENT_SECONDS) as f32;
        let (centre, radius) = match order.target {
            Target::Point(point) => (viewport.world.ground(point), 12.0),
            Target::Unit(id) => viewport.body(id).map(|body| (body.base, body.radius))?,
            Target::Item(id) => (viewport.world.ground(viewport.world.view().items.get(&id)?.at), 30.0),
            Target::Prop(index) => {
                (viewport.world.ground(viewport.world.board.props.get(index as usize)?.position), 70.0)
            }
        };
        let color = paint(
            viewport.world.palette.side(if order.hostile { Side::Enemy } else { Side::Own }),
            (left * 3.0).min(1.0),
        );
        (left > 0.0).then(|| [1.0, 0.4].map(|reach| Circle { centre, radius: radius + 44.0 * left * reach, color }))
    });
    (emphasis.selected.iter().filter_map(|&id| ring(id, 1.0)))
        .chain(emphasis.hovered.and_then(|id| ring(id, 0.35)))
        .chain(corpse_marks::circles(viewport, controls))
        .chain(acknowledgement.into_iter().flatten())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;
    use crate::viewport::Body;
    use gravefire_base::Millis;
    use gravefire_protocol::BuffView;

    #[test]
    fn a_summon_shows_its_time_under_its_life_and_no_bar_outgrows_its_unit() {
        let mut fixture = Fixture::new();
        let [summon, whole] = ["uske", "ugho"].map(|kind| fixture.spawn(kind, 0, 0.0, 0.0));
        let span = Some(Span::Paused { remaining: Millis(10_000), length: Millis(40_000) });
        fixture.change(summon, |unit| unit.buffs.push(BuffView { id: ObjectId::new(b"BTLF"), span }));
        let body = Body { base: glam::Vec3::ZERO, radius: 36.0, height: 90.0, generic: false, has_model: true };
        for distance in [1000.0, 1900.0, 5000.0] {
            let camera_view = gravefire_render::Camera { distance, ..Default::default() }.view([1280, 720].into());
            let viewport = Viewport { world: &fixture.world, camera_view, bodies: &[(summon, body), (whole, body)] };
            let shown = bars(viewport, &Emphasis::default(), 1.0);
            assert_eq!(shown.iter().map(|bar| bar.fraction).collect::<Vec<_>>(), [1.0, 0.25]);
            let [left, right] = [-24.0, 24.0].map(|x| viewport.on_screen(glam::Vec3::X * x).unwrap().x);
            assert!(shown[0].size.x <= right - left && shown[0].offset.y < shown[1].offset.y, "{distance}");
        }
    }
}
