//! A unit's buffs with their time left, and the corpses in its hold.

use super::Canvas;
use crate::theme;
use crate::world::World;
use egui::{Rect, Vec2, pos2};
use gravefire_base::ObjectId;
use gravefire_data::ObjectKind;
use gravefire_formats::GamePath;
use gravefire_protocol::{BuffView, UnitId, UnitView};

const BADGE: f32 = 26.0;

/// A buff's name and icon. One with no row of its own may be an ability's, or a summon's timed life.
fn face(world: &World, buff: ObjectId) -> (&str, Option<&GamePath>) {
    let row = world.rules.buffs.get(buff).map(|row| (row.name.as_str(), row.icon.as_ref()));
    let ability = || world.rules.abilities.get(buff).map(|row| (row.name.as_str(), row.icon.as_ref()));
    row.or_else(ability).unwrap_or(("Timed Life", None))
}

/// An aura's owner lists both the ability and its buff among its buffs. Only one badge is shown for the two.
fn shown<'a>(world: &'a World, unit: &'a UnitView) -> impl Iterator<Item = &'a BuffView> {
    unit.buffs.iter().filter(|worn| {
        let gives = world.rules.abilities.get(worn.id).and_then(|row| row.level(1).common().ok()?.buff);
        unit.buffs.iter().all(|other| other.id == worn.id || Some(other.id) != gives)
    })
}

/// Along the bottom of `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, id: UnitId, unit: &UnitView) {
    let (world, painter) = (canvas.viewport.world, canvas.painter);
    let buffs = shown(world, unit).map(|buff| (face(world, buff.id), Some(buff)));
    let cargo = world.cargo(id).filter_map(|corpse| world.kind(corpse));
    let all: Vec<_> = buffs.chain(cargo.map(|kind| ((kind.name.as_str(), kind.art.icon.as_ref()), None))).collect();
    let step = ((area.width() - BADGE) / (all.len() as f32 - 1.0).max(1.0)).min(BADGE + 4.0);
    for (index, ((name, icon), buff)) in all.into_iter().enumerate() {
        let badge =
            Rect::from_min_size(pos2(area.left() + step * index as f32, area.bottom() - BADGE), Vec2::splat(BADGE));
        let span = buff.and_then(|buff| buff.span);
        if icon.is_none() && span.is_some() {
            painter.rect_filled(badge, 3, theme::WELL);
            painter.circle_filled(badge.center(), BADGE * 0.4, theme::GOLD);
        } else {
            canvas.icons.draw(painter, badge, icon, name);
        }
        span.into_iter().for_each(|span| theme::sweep(painter, badge, 0.0..span.fraction(world.seconds())));
        theme::outline(painter, badge, 1.0, if buff.is_some() { theme::BRONZE } else { theme::ROT });
        if canvas.hovers(badge) {
            let effect = buff.map_or(Some("A corpse in the hold.".into()), |buff| {
                world.rules.tooltip(ObjectKind::Buff, buff.id, "Buffubertip", 1)
            });
            let left = span.map(|span| format!("{:.0} s left", world.seconds_left(span).ceil()));
            canvas.explain(badge, name, &effect.into_iter().chain(left).collect::<Vec<_>>().join("\n"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;

    #[test]
    fn an_aura_has_one_badge_on_its_owner() {
        let mut fixture = Fixture::new();
        let hero = fixture.spawn("Udea", 0, 0.0, 0.0);
        let [aura, buff, stance] = [b"AUau", b"BUau", b"Adef"].map(ObjectId::new);
        fixture.change(hero, |unit| unit.buffs = [aura, buff, stance].map(|id| BuffView { id, span: None }).into());
        let badges = shown(&fixture.world, fixture.world.unit(hero).unwrap()).map(|badge| badge.id);
        assert_eq!(badges.collect::<Vec<_>>(), [buff, stance]);
    }
}
