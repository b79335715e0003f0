//! What is drawn flat over the battle: names, the box being dragged, rally flags and the plot of a building being placed.

use super::marks;
use crate::controls::{Selection, Site};
use crate::theme;
use crate::viewport::Viewport;
use crate::world::{Side, World};
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use gravefire_base::Vec2;
use gravefire_data::terrain::CELL;
use gravefire_protocol::{Playback, Span, Stage, Target, UnitId, UnitView};

pub fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Alive => "Alive",
        Stage::Dying => "Dying",
        Stage::Flesh => "Flesh",
        Stage::Bone => "Bones",
        Stage::Ruin => "Ruin",
        Stage::Dissipating => "Fading",
        Stage::Revivable => "Awaiting revival",
    }
}

/// How long a dead unit has in its present stage, in words.
pub fn time_left(unit: &UnitView, world: &World) -> Option<String> {
    let Playback::Stretched(span) = unit.animation.playback else { return None };
    let paused = if matches!(span, Span::Paused { .. }) { ", paused" } else { "" };
    Some(format!("{:.0} s left{paused}", world.seconds_left(span).ceil()))
}

/// The name of the unit under the pointer, and of each that wears a placeholder. Of those that would overlap, only the
/// first is written.
pub fn labels(painter: &Painter, viewport: Viewport, hovered: Option<UnitId>) {
    let world = viewport.world;
    let is_placeholder =
        |id, unit: &UnitView| unit.stage == Stage::Alive && viewport.body(id).is_some_and(|body| body.generic);
    let mut written: Vec<Rect> = Vec::new();
    let others = viewport.noticeable(|id, unit| hovered != Some(id) && is_placeholder(id, unit));
    for (id, unit, body, _) in viewport.noticeable(|id, _| hovered == Some(id)).chain(others) {
        let Some(at) = viewport.on_screen(body.top()).map(|top| top - vec2(0.0, 21.0)) else { continue };
        if hovered == Some(id) {
            written.push(theme::title(painter, at, Align2::CENTER_BOTTOM, &caption(world, unit), 15.0, theme::TEXT));
            continue;
        }
        let (name, size) = (world.name(unit), 13.0);
        let extent = painter.layout_no_wrap(name.clone(), FontId::proportional(size), theme::GOLD).size();
        let area = Align2::CENTER_BOTTOM.anchor_size(at, extent);
        if !written.iter().any(|other| other.intersects(area)) {
            theme::bold(painter, at, Align2::CENTER_BOTTOM, &name, size, theme::GOLD);
            written.push(area);
        }
    }
}

/// Each hero's level, at the left end of its life bar.
pub fn hero_levels(painter: &Painter, viewport: Viewport) {
    for (_, unit, body, circle) in viewport.noticeable(|_, unit| unit.hero.is_some() && marks::may_have_life_bar(unit))
    {
        let Some((hero, top)) = unit.hero.as_ref().zip(viewport.on_screen(body.top())) else { continue };
        let level = painter.layout_no_wrap(hero.level.to_string(), theme::display_font(12.0), theme::TEXT);
        let end = top - vec2(marks::bar_width(circle) / 2.0, marks::LIFE_BAR_LIFT - 1.5);
        let plate = Align2::RIGHT_CENTER.anchor_size(end, vec2(level.size().x.max(8.0) + 7.0, 15.0));
        painter.rect(plate, 3, theme::WELL, Stroke::new(1.0, viewport.world.mark_color(unit)), StrokeKind::Inside);
        painter.galley(plate.center() - level.size() / 2.0, level, theme::TEXT);
    }
}

fn caption(world: &World, unit: &UnitView) -> String {
    let creep_level =
        world.kind(unit).filter(|_| world.board.is_creep(unit.owner)).map(|kind| kind.level.max(0) as u32);
    let detail = if unit.stage == Stage::Alive {
        let level = unit.hero.as_ref().map(|hero| hero.level).or(creep_level).map(|level| format!("level {level}"));
        level.or(unit.gold.map(|gold| format!("{gold} gold")))
    } else {
        let stage = Some(stage_name(unit.stage).to_lowercase()).into_iter().chain(time_left(unit, world));
        Some(stage.collect::<Vec<_>>().join(", "))
    };
    detail.map_or_else(|| world.name(unit), |detail| format!("{}: {detail}", world.name(unit)))
}

/// Each item on the ground has its name over it, since it is small and easily walked past.
pub fn item_names(painter: &Painter, viewport: Viewport) {
    for item in viewport.world.view().items.values() {
        let at = viewport.on_screen(viewport.world.ground(item.at) + glam::Vec3::Z * 60.0);
        if let Some((at, kind)) =
            at.filter(|&at| viewport.screen().contains(at)).zip(viewport.world.rules.items.get(item.kind))
        {
            theme::bold(painter, at, Align2::CENTER_BOTTOM, &kind.name, 13.0, theme::GOLD);
        }
    }
}

/// An arrow over the unit that the selected shop would serve.
pub fn patron(painter: &Painter, viewport: Viewport, selection: &Selection, now: f64) {
    let patron = selection.leader(viewport.world).and_then(|(_, unit)| unit.shop.as_ref()?.patron);
    if let Some(top) = patron.and_then(|id| viewport.on_screen(viewport.body(id)?.top())) {
        let tip = top - vec2(0.0, 22.0 + (now * 4.0).sin() as f32 * 3.0);
        let corners = vec![tip, tip + vec2(-9.0, -16.0), tip + vec2(9.0, -16.0)];
        painter.add(Shape::convex_polygon(corners, theme::GOLD, (1.0, theme::WELL)));
    }
}

pub fn selection_box(painter: &Painter, area: Rect) {
    painter.rect(area, 0, theme::GREEN.gamma_multiply(0.08), Stroke::new(1.0, theme::GREEN), StrokeKind::Inside);
}

pub fn rally_flags(painter: &Painter, viewport: Viewport, selection: &Selection, now: f64) {
    let world = viewport.world;
    for (id, unit) in selection.commanded(world) {
        let Some(rally) = world.work(unit).and_then(|work| work.rally) else { continue };
        let show = |target| viewport.on_screen(world.ground(world.place_of(target)?));
        let Some((home, foot)) = show(Target::Unit(id)).zip(show(rally)) else { continue };
        // A point near the camera's plane projects so far off that its dashes would never end.
        if home.distance(foot) < viewport.screen().width() * 4.0 {
            painter.extend(Shape::dashed_line(&[home, foot], (1.5, Color32::from_white_alpha(90)), 8.0, 8.0));
        }
        let (top, flutter) = (foot - vec2(0.0, 44.0), (now * 4.0).sin() as f32 * 2.0);
        let cloth = vec![top, top + vec2(28.0, 9.0 + flutter), top + vec2(0.0, 19.0)];
        painter.add(Shape::ellipse_filled(foot, vec2(7.0, 3.5), Color32::from_black_alpha(130)));
        painter.add(Shape::convex_polygon(cloth, theme::color(world.color_of(unit.owner)), (1.0, theme::WELL)));
        painter.line_segment([foot, top], (2.5, theme::BRASS));
        painter.circle_filled(top, 3.0, theme::GOLD);
    }
}

/// Free cells in the player's own colour and the rest in an enemy's, with the reason under a plot that will not do.
pub fn plot(painter: &Painter, viewport: Viewport, site: &Site) {
    let (mut mesh, mut lowest) = (Mesh::default(), Pos2::ZERO);
    for &(middle, free) in &site.cells {
        let (side, opacity) = if free { (Side::Own, 0.45) } else { (Side::Enemy, 0.6) };
        let color = viewport.world.palette.side(side).gamma_multiply(opacity);
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|[x, y]| viewport.on_screen(viewport.world.ground(middle + Vec2::new(x, y) * (CELL / 2.0 - 1.5))));
        let [Some(first), Some(second), Some(third), Some(fourth)] = corners else { continue };
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|index| mesh.vertices.len() as u32 + index));
        [first, second, third, fourth].into_iter().for_each(|corner| mesh.colored_vertex(corner, color));
        lowest = lowest.max(first);
    }
    painter.add(mesh);
    if let Some((denial, middle)) = site.denial.zip(viewport.on_screen(viewport.world.ground(site.at))) {
        let (at, words) = (Pos2::new(middle.x, lowest.y + 20.0), viewport.world.rules.refusal_text(denial.key()));
        theme::banner(painter, at, &words, theme::REFUSAL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;
    use crate::viewport::Body;

    #[test]
    fn of_the_names_in_a_crowd_one_is_written() {
        let mut fixture = Fixture::new();
        let bodies = [("hfoo", 0.0), ("ugho", 10.0), ("hpea", 400.0)].map(|(kind, x)| {
            let body = Body { base: glam::Vec3::X * x, radius: 36.0, height: 90.0, generic: true, has_model: true };
            (fixture.spawn(kind, 0, x, 0.0), body)
        });
        let camera_view = crate::framing::usual_camera().view([1280, 720].into());
        let viewport = Viewport { world: &fixture.world, camera_view, bodies: &bodies };
        let mut output = egui::Context::default().run_ui(Default::default(), |ui| labels(ui.painter(), viewport, None));
        output.textures_delta.clear();
        let text = |shape: &Shape| if let Shape::Text(it) = shape { Some(it.galley.text().to_owned()) } else { None };
        let mut names: Vec<_> = output.shapes.iter().filter_map(|clipped| text(&clipped.shape)).collect();
        names.dedup();
        assert_eq!(names, ["Shieldman", "Villager"]);
    }
}
