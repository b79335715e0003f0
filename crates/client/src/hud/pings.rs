//! Players' pings on the ground, and the button that makes one.

use super::minimap::PING_SECONDS;
use super::notices::Notices;
use super::{Canvas, Hotspot, Part};
use crate::controls::card::Action;
use crate::preferences::Binding;
use crate::theme;
use crate::viewport::Viewport;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};
use gravefire_base::Vec2;

const BUTTON: f32 = 28.0;
/// Of the rings as they appear, on the ground.
const RADIUS: f32 = 170.0;

pub fn draw_on_ground(painter: &Painter, viewport: Viewport, notices: &Notices, now: f64) {
    for ping in notices.pings.iter().filter(|ping| ping.is_players && now - ping.raised < PING_SECONDS) {
        let (age, middle) = (now - ping.raised, viewport.world.ground(ping.at));
        let Some(foot) = viewport.on_screen(middle).filter(|&at| viewport.screen().contains(at)) else { continue };
        let color = theme::fading(ping.color, PING_SECONDS - age);
        for lag in [0.0, 0.5] {
            let closed = (age + lag).fract() as f32;
            let corner = |step: u8| {
                let offset =
                    Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 40.0) * (RADIUS * (1.0 - closed));
                viewport.on_screen(middle + glam::Vec3::new(offset.x, offset.y, 0.0))
            };
            let ring: Option<Vec<Pos2>> = (0..40).map(corner).collect();
            painter.extend(ring.map(|ring| Shape::closed_line(ring, Stroke::new(3.0, color.gamma_multiply(closed)))));
        }
        let hop = (age * 5.0).sin().abs() as f32 * 8.0;
        exclamation_mark(painter, foot - vec2(0.0, 6.0 + hop), 44.0, color);
    }
}

/// Its dot is at `foot`.
pub(super) fn exclamation_mark(painter: &Painter, foot: Pos2, height: f32, color: Color32) {
    let edge = Stroke::new(1.0, Color32::from_black_alpha(color.a()));
    let stem = [[-0.13, -1.0], [0.13, -1.0], [0.06, -0.24], [-0.06, -0.24]].map(|[x, y]| foot + vec2(x, y) * height);
    painter.add(Shape::convex_polygon(stem.to_vec(), color, edge));
    painter.circle(foot, height * 0.12, color, edge);
}

/// Over the minimap's right corner.
pub(super) fn draw_button(canvas: &mut Canvas) {
    let Some(minimap) = canvas.part(Part::Minimap).filter(|_| !canvas.controls.watching) else { return };
    let area = Rect::from_min_size(minimap.right_top() - vec2(BUTTON + 6.0, BUTTON + 4.0), vec2(BUTTON, BUTTON));
    let is_lit = canvas.hotspot(area, Hotspot::Ping) || canvas.controls.aiming == Some(Action::Ping);
    theme::plate(canvas.painter, area, is_lit);
    canvas.painter.circle_stroke(area.center(), 10.0, (1.5, theme::BRASS));
    exclamation_mark(canvas.painter, area.center() + vec2(0.0, 5.0), 13.0, theme::GOLD);
    let title = canvas.controls.keys.caption("Ping", Binding::Ping);
    canvas.explain(area, &title, "Shows your allies the place that you click next. Alt+click does it at once.");
}
