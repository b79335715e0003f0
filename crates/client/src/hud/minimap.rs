//! The whole map in a corner, with units as dots and the camera's view as an outline.

use super::{Canvas, Spot, icons, theme};
use crate::colors::worn_by;
use crate::world::Side;
use egui::emath::RectTransform;
use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle, pos2};
use gravefire_base::Vec2;
use gravefire_formats::texture::RgbaImage;
use gravefire_protocol::{Stage, UnitFlags};

/// Takes points on the map to points on the screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frame(RectTransform);

impl Frame {
    pub fn place_at(&self, point: Pos2) -> Vec2 {
        let place = self.0.inverse().transform_pos(self.0.to().clamp(point));
        Vec2::new(place.x, -place.y)
    }

    fn show(&self, place: Vec2) -> Pos2 {
        self.0.transform_pos(pos2(place.x, -place.y))
    }
}

pub struct Minimap {
    /// North is up.
    ground: RgbaImage,
    texture: Option<TextureHandle>,
}

impl Minimap {
    pub fn new(ground: RgbaImage) -> Self {
        Self { ground, texture: None }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let (sight, world) = (canvas.sight, canvas.sight.world);
        let (near, far) = (world.board.terrain.origin, world.board.terrain.far_corner());
        let map = Rect::from_min_max(pos2(near.x, -far.y), pos2(far.x, -near.y));
        let fitted = map.size() * ((area.width() - 10.0) / map.size().max_elem().max(1.0));
        let picture = Rect::from_center_size(area.center(), fitted);
        let frame = Frame(RectTransform::from_to(map, picture));
        canvas.panel(area);
        canvas.spot(picture, Spot::Minimap(frame));
        let painter = canvas.painter.with_clip_rect(picture);
        let texture = self.texture.get_or_insert_with(|| icons::upload(painter.ctx(), "minimap", &self.ground));
        painter.image(texture.id(), picture, icons::WHOLE, Color32::from_gray(205));
        for unit in world.view().units.values().filter(|unit| unit.stage == Stage::Alive) {
            let color = match world.side(unit) {
                Side::Neutral => theme::MUTED,
                _ => theme::color(worn_by(unit.owner, &world.board)),
            };
            let (size, rim) = if unit.flags.contains(UnitFlags::BUILDING) { (5.0, 1.0) } else { (3.0, 0.0) };
            let dot = Rect::from_center_size(frame.show(unit.motion.at(world.view().time)), egui::Vec2::splat(size));
            let edge = if unit.effect == 0 { Color32::BLACK } else { theme::GOLD };
            painter.rect(dot, 0, color, Stroke::new(rim, edge), StrokeKind::Outside);
        }
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
            .map(|corner| frame.show(sight.level_with_target(sight.screen().lerp_inside(corner))));
        painter.add(Shape::closed_line(corners.to_vec(), Stroke::new(1.0, Color32::WHITE)));
    }
}
