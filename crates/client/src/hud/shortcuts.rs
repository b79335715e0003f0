//! The buttons that select: heroes down the left side, idle workers over the minimap, and control groups.

use super::{Canvas, Hotspot, Part};
use crate::controls::Recall;
use crate::preferences::Binding;
use crate::theme;
use egui::{Align2, Color32, Rect, Vec2, vec2};
use gravefire_protocol::{Stage, UnitView};

const WORKER: f32 = 42.0;
const TAB: Vec2 = vec2(62.0, 28.0);

pub fn draw(canvas: &mut Canvas) {
    heroes(canvas);
    super::pings::draw_button(canvas);
    if canvas.part(Part::InfoPanel).is_some() {
        idle_workers(canvas);
        groups(canvas);
    }
}

fn face(canvas: &mut Canvas, area: Rect, unit: &UnitView, recall: Recall) {
    canvas.unit_icon(area, unit);
    let edge = if canvas.hotspot(area, Hotspot::Recall(recall)) { theme::TEXT } else { theme::BRASS };
    theme::outline(canvas.painter, area.expand(1.0), 2.0, edge);
}

fn heroes(canvas: &mut Canvas) {
    let (painter, world, keys) = (canvas.painter, canvas.viewport.world, &canvas.controls.keys);
    for (place, ((id, unit), binding)) in world.heroes().zip(Binding::HEROES).enumerate() {
        let Some(area) = canvas.part(Part::Hero(place)) else { continue };
        face(canvas, area, unit, Recall::Hero(place));
        let Some(hero) = &unit.hero else { continue };
        let mut words = format!("Level {}", hero.level);
        if unit.stage == Stage::Alive {
            canvas.life_strips(area.expand(1.0), unit, 7.0);
        } else {
            painter.rect_filled(area, 0, Color32::from_rgba_unmultiplied(20, 4, 4, 170));
            let span = world.revival(id).and_then(|entry| entry.span);
            let left = span.map_or("Fallen".into(), |span| format!("{:.0}", world.seconds_left(span).ceil()));
            theme::bold(painter, area.center(), Align2::CENTER_CENTER, &left, 15.0, theme::REFUSAL);
            words += ". An altar can revive this hero.";
        }
        if crate::controls::card::can_learn(hero) && unit.stage == Stage::Alive {
            theme::tag(painter, area, Align2::RIGHT_BOTTOM, &format!("+{}", hero.skill_points), theme::GOLD);
            words += ", with a skill to learn.";
        }
        canvas.explain(area, &keys.caption(&world.name(unit), binding), &words);
    }
}

fn idle_workers(canvas: &mut Canvas) {
    let mut idle = canvas.viewport.world.idle_workers();
    let Some((_, first)) = idle.next() else { return };
    let area = Rect::from_min_size(canvas.layout.minimap.min + vec2(8.0, -WORKER - 8.0), Vec2::splat(WORKER));
    face(canvas, area, first, Recall::IdleWorker);
    theme::tag(canvas.painter, area, Align2::RIGHT_BOTTOM, &(idle.count() + 1).to_string(), theme::GOLD);
    let title = canvas.controls.keys.caption("Idle workers", Binding::IdleWorker);
    canvas.explain(area, &title, "Selects the next one, or with Shift all of them.");
}

fn groups(canvas: &mut Canvas) {
    let (painter, world, console) = (canvas.painter, canvas.viewport.world, canvas.layout.console);
    let step = ((console.width() - 24.0) / 10.0).min(TAB.x + 4.0);
    for (place, digit) in (1..10).chain([0]).enumerate() {
        let mut members = canvas.controls.groups.living(world, digit);
        let Some((_, first)) = members.next() else { continue };
        let corner = console.min + vec2(12.0 + step * place as f32, -TAB.y - 2.0);
        let area = Rect::from_min_size(corner, vec2(step - 4.0, TAB.y));
        theme::plate(painter, area, canvas.hotspot(area, Hotspot::Recall(Recall::Group(digit))));
        let picture = Rect::from_min_size(corner + Vec2::splat(2.0), Vec2::splat(TAB.y - 4.0));
        canvas.unit_icon(picture, first);
        theme::tag(painter, picture, Align2::LEFT_TOP, &digit.to_string(), theme::GOLD);
        let count = (members.count() + 1).to_string();
        theme::bold(painter, area.right_center() - vec2(5.0, 0.0), Align2::RIGHT_CENTER, &count, 14.0, theme::TEXT);
    }
}
