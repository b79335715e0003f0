//! Words over the picture.

use super::{Markers, ShownModel};
use egui::{Color32, FontId, Painter, Pos2, Rect, Stroke, pos2, vec2};
use gravefire_animation::Words;
use gravefire_render::View;

const SPRITE: Color32 = Color32::from_rgb(255, 200, 80);
const OTHER: Color32 = Color32::from_rgb(140, 215, 255);
const HIDDEN: Color32 = Color32::from_gray(170);
const PLATE: Color32 = Color32::from_black_alpha(185);
/// More than a screen could hold apart.
const MAX_MARKERS: usize = 100;

/// Marks attachment points where the drawn pose has them.
pub fn markers(painter: &Painter, shown: &ShownModel, view: &View, which: Markers) {
    let (actor, rig) = (&shown.actor, shown.rig());
    let Some(pose) = actor.pose().filter(|_| which != Markers::None) else { return };
    let mut points = Vec::new();
    for (index, attachment) in rig.model().attachments.iter().enumerate().take(MAX_MARKERS) {
        let name = rig.attachment_name(index).trim();
        let is_sprite = Words::new(name).contains("sprite");
        let place = view.project((actor.transform * pose.frame(rig, attachment.node)).translation.into());
        if let Some(pixel) = place.filter(|pixel| pixel.is_finite() && (is_sprite || which == Markers::All)) {
            let label = match (actor.sampler().visible(&attachment.visibility), is_sprite) {
                (false, _) => (format!("{name} (hidden)"), HIDDEN),
                (true, true) => (name.to_owned(), SPRITE),
                (true, false) => (name.to_owned(), OTHER),
            };
            points.push((pos2(pixel.x, pixel.y) / painter.pixels_per_point(), label));
        }
    }
    points.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    let middle = points.iter().map(|(point, _)| point.x).sum::<f32>() / points.len() as f32;
    let mut taken: Vec<Rect> = Vec::new();
    for (point, (name, color)) in points {
        let text = painter.layout_no_wrap(name, FontId::proportional(12.0), color);
        let across = if point.x < middle { -22.0 - text.size().x } else { 22.0 };
        let mut plate = Rect::from_min_size(point + vec2(across, -22.0), text.size()).expand2(vec2(4.0, 1.0));
        for _ in 0..taken.len() {
            let Some(other) = taken.iter().find(|other| other.intersects(plate)) else { break };
            plate = plate.translate(vec2(0.0, other.bottom() - plate.top() + 1.0));
        }
        taken.push(plate);
        painter.line_segment([point, plate.clamp(point)], Stroke::new(1.0, color));
        painter.circle(point, 3.5, color, Stroke::new(1.0, Color32::BLACK));
        painter.rect_filled(plate, 3.0, PLATE);
        painter.galley(plate.min + vec2(4.0, 1.0), text, color);
    }
}

/// A heading and a line under it, on a plate that is at most `width` wide.
pub fn caption(painter: &Painter, corner: Pos2, width: f32, [heading, detail]: [String; 2]) {
    let margin = vec2(8.0, 5.0);
    let width = width - 2.0 * margin.x;
    let heading = painter.layout(heading, FontId::proportional(17.0), Color32::WHITE, width);
    let detail = painter.layout(detail, FontId::proportional(13.0), Color32::from_gray(215), width);
    let size = vec2(heading.size().x.max(detail.size().x), heading.size().y + detail.size().y);
    painter.rect_filled(Rect::from_min_size(corner, size + 2.0 * margin), 4.0, PLATE);
    painter.galley(corner + margin + vec2(0.0, heading.size().y), detail, Color32::WHITE);
    painter.galley(corner + margin, heading, Color32::WHITE);
}
