//! The parts of the HUD that the renderer draws into the scene: rings on the ground, and life bars.

use super::theme;
use crate::controls::Controls;
use crate::viewport::Viewport;
use crate::world::Side;
use egui::Color32;
use glam::{Vec2, Vec4};
use gravefire_protocol::{Stage, Target, UnitFlags, UnitId, UnitView};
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

fn paint(color: Color32, opacity: f32) -> Vec4 {
    Vec4::from(color.to_normalized_gamma_f32()).with_w(opacity)
}

/// Bars go over the hurt, the selected and the unit under the pointer, and show how far work has got. A point of the viewport is `scale` pixels.
pub fn bars(viewport: Viewport, emphasis: &Emphasis, scale: f32) -> Vec<Bar> {
    let (mut bars, mut selected) = (Vec::new(), emphasis.selected.to_vec());
    selected.sort();
    let is_asked = |id| emphasis.all_bars || emphasis.hovered == Some(id) || selected.binary_search(&id).is_ok();
    let has_bars = |id, unit: &UnitView| {
        unit.stage == Stage::Alive && (unit.health < u8::MAX || is_asked(id) || viewport.world.progress(unit).is_some())
    };
    for (id, unit, body, width) in viewport.noticeable(has_bars) {
        let mut add = |lift: f32, fraction: f32, color: Color32| {
            let size = (Vec2::new((width * 0.85).clamp(20.0, 110.0), 5.0) * scale).round();
            bars.push(Bar {
                anchor: body.top(),
                offset: Vec2::NEG_Y * lift * scale,
                size,
                fraction,
                color: paint(color, 1.0),
            });
        };
        let life = viewport.world.share(&unit.life);
        let asked = is_asked(id);
        let unhurt_for_good = unit.flags.contains(UnitFlags::INVULNERABLE) && unit.health == u8::MAX;
        if (asked || unit.health < u8::MAX) && !unhurt_for_good {
            add(12.0, life, theme::life_color(life));
        }
        if asked && unit.mana.max > 0.0 {
            add(8.0, viewport.world.share(&unit.mana), theme::MANA);
        }
        if let Some(span) = viewport.world.progress(unit).filter(|_| viewport.world.commands(unit)) {
            add(4.0, span.fraction(viewport.world.seconds()), theme::TEXT);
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
        let color = match viewport.world.side(unit) {
            _ if unit.stage != Stage::Alive => theme::ROT,
            Side::Own => theme::GREEN,
            Side::Ally | Side::Neutral => theme::YELLOW,
            Side::Enemy => theme::RED,
        };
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
        let color = paint(if order.hostile { theme::RED } else { theme::GREEN }, (left * 3.0).min(1.0));
        (left > 0.0).then(|| [1.0, 0.4].map(|reach| Circle { centre, radius: radius + 44.0 * left * reach, color }))
    });
    (emphasis.selected.iter().filter_map(|&id| ring(id, 1.0)))
        .chain(emphasis.hovered.and_then(|id| ring(id, 0.5)))
        .chain(acknowledgement.into_iter().flatten())
        .collect()
}
