//! The whole map in a corner, under its fog, with units as dots, camps as discs, alerts as rings and the camera's view as an outline.

use super::notices::Notices;
use super::{Canvas, Hotspot, Part, icons, pings};
use crate::fog_of_war::FogOfWar;
use crate::theme;
use crate::world::{Side, World};
use egui::emath::RectTransform;
use egui::{Color32, ColorImage, Mesh, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions, pos2};
use gravefire_base::Vec2;
use gravefire_data::{Board, FileStack};
use gravefire_formats::texture::RgbaImage;
use gravefire_protocol::{Camp, Stage, UnitFlags};
use std::sync::Arc;

/// Real seconds for which an alert rings.
pub(super) const PING_SECONDS: f64 = 4.0;
/// Places for dots, two points apart, along each side: more than the minimap has room for.
const CELLS: usize = 128;
const BLIGHT: Color32 = Color32::from_rgba_premultiplied(62, 40, 76, 200);

/// Takes points on the map to points on the screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Projection(RectTransform);

impl Projection {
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
    /// The fog and the blight, and the revision of the `FogOfWar` that they show.
    shade: Option<(TextureHandle, u64)>,
    /// The units, and the revision of the world and the frame that they were placed for.
    dots: Option<(Arc<Mesh>, (u64, Projection))>,
}

impl Minimap {
    pub fn new(ground: RgbaImage) -> Self {
        Self { ground, texture: None, shade: None, dots: None }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, fog_of_war: &FogOfWar, notices: &Notices) {
        let Some(area) = canvas.part(Part::Minimap) else { return };
        let (viewport, world) = (canvas.viewport, canvas.viewport.world);
        let (near, far) = (world.board.terrain.origin, world.board.terrain.far_corner());
        let map = Rect::from_min_max(pos2(near.x, -far.y), pos2(far.x, -near.y));
        let fitted = map.size() * ((area.size().min_elem() - 14.0).max(1.0) / map.size().max_elem().max(1.0));
        let picture = Rect::from_center_size(area.center(), fitted);
        let projection = Projection(RectTransform::from_to(map, picture));
        canvas.panel(area);
        canvas.hotspot(picture, Hotspot::Minimap(projection));
        let painter = canvas.painter.with_clip_rect(picture);
        let texture = self.texture.get_or_insert_with(|| icons::upload(painter.ctx(), "minimap", &self.ground));
        painter.image(texture.id(), picture, icons::WHOLE, Color32::WHITE);
        self.shade.take_if(|(_, revision)| *revision != fog_of_war.revision());
        let (shade, _) = self.shade.get_or_insert_with(|| {
            (painter.ctx().load_texture("fog", shade(fog_of_war), TextureOptions::LINEAR), fog_of_war.revision())
        });
        painter.image(shade.id(), picture, Rect::from_min_max(pos2(0.0, 1.0), pos2(1.0, 0.0)), Color32::WHITE);
        for camp in camps(world) {
            let (radius, color) = camp_marker(camp);
            painter.circle(projection.show(camp.at), radius, color, (1.0, Color32::BLACK));
        }
        self.dots.take_if(|(_, placed_for)| *placed_for != (world.revision, projection));
        let (dots, _) =
            self.dots.get_or_insert_with(|| (Arc::new(dots(canvas, projection)), (world.revision, projection)));
        painter.add(Shape::Mesh(dots.clone()));
        let alerts = notices.pings.iter().map(|ping| (ping.at, ping.color, canvas.controls.now - ping.raised));
        let of_script = world.screen().minimap.pings.iter().map(|ping| {
            let color = ping.colour.map_or(theme::GREEN, |[red, green, blue, _]| Color32::from_rgb(red, green, blue));
            (ping.at, color, (world.seconds() - ping.since.seconds()).abs())
        });
        for (at, color, age) in alerts.filter(|&(.., age)| age < PING_SECONDS).chain(of_script) {
            for lag in [0.0, 0.5] {
                let closed = (age + lag).fract() as f32;
                painter.circle_stroke(
                    projection.show(at),
                    3.0 + 16.0 * (1.0 - closed),
                    (2.0, color.gamma_multiply(closed)),
                );
            }
        }
        for ping in notices.pings.iter().filter(|it| it.is_players && canvas.controls.now - it.raised < PING_SECONDS) {
            pings::exclamation_mark(&painter, projection.show(ping.at), 16.0, ping.color);
        }
        let field =
            viewport.screen().with_min_y(canvas.layout.top_bar.bottom()).with_max_y(canvas.layout.console.top());
        let corners = theme::corners(field).map(|corner| projection.show(viewport.level_with_target(corner)));
        painter.add(Shape::closed_line(corners.to_vec(), Stroke::new(1.0, Color32::WHITE)));
    }
}

/// A scenario need not place the map's creeps, and a script may turn the markers off.
fn camps(world: &World) -> &[Camp] {
    if world.view().sides.is_empty() || world.screen().minimap.hides_camps { &[] } else { &world.view().camps }
}

/// The radius and the colour. Strength shows in both, for a player who cannot tell red from green.
fn camp_marker(camp: &Camp) -> (f32, Color32) {
    match camp.level {
        ..10 => (2.5, Color32::from_rgb(110, 235, 90)),
        10..20 => (3.5, Color32::from_rgb(255, 150, 30)),
        20.. => (4.5, Color32::from_rgb(235, 40, 40)),
    }
}

/// The land as the minimap shows it, with north up.
pub fn map_picture(context: &egui::Context, board: &Board, files: &FileStack) -> TextureHandle {
    icons::upload(context, "map", &crate::landscape::overview(board, files))
}

/// South is up.
fn shade(fog_of_war: &FogOfWar) -> ColorImage {
    let pixel = |(light, blighted): (u8, bool)| {
        let ground = if blighted { BLIGHT } else { Color32::TRANSPARENT };
        ground.blend(Color32::from_black_alpha(((255 - u32::from(light)) * 3 / 4) as u8))
    };
    ColorImage::new(fog_of_war.size().to_array().map(|side| side as usize), fog_of_war.corners().map(pixel).collect())
}

/// One mesh, since an army may have thousands. Of the small dots that fall in one place, only the first is drawn.
fn dots(canvas: &Canvas, projection: Projection) -> Mesh {
    let (world, mut mesh) = (canvas.viewport.world, Mesh::default());
    let cell = |at: Pos2| ((at.x / 2.0) as usize % CELLS, (at.y / 2.0) as usize % CELLS);
    let mut taken = [[false; CELLS]; CELLS];
    let is_under_marker = |at: Pos2| camps(world).iter().any(|camp| projection.show(camp.at).distance(at) < 5.0);
    for unit in world.view().units.values().filter(|unit| unit.stage == Stage::Alive) {
        let at = projection.show(unit.motion.at(world.view().time));
        let ((column, row), is_small) = (cell(at), unit.hero.is_none() && !unit.flags.contains(UnitFlags::BUILDING));
        if is_small && taken[row][column] {
            continue;
        }
        let color = match world.side(unit) {
            Side::Neutral if unit.gold.is_some() => theme::GOLD,
            Side::Neutral if !unit.flags.contains(UnitFlags::BUILDING) => continue,
            _ if world.board.is_creep(unit.owner) && is_small && is_under_marker(at) => continue,
            _ => world.mark_color(unit),
        };
        let mut dot = |side: f32, color: Color32| {
            mesh.add_colored_rect(Rect::from_center_size(at, egui::Vec2::splat(side)), color);
        };
        if unit.flags.contains(UnitFlags::BUILDING) {
            dot(7.0, if unit.effect == 0 { Color32::BLACK } else { theme::YELLOW });
            dot(5.0, color);
        } else if unit.hero.is_some() {
            dot(6.0, Color32::WHITE);
            dot(4.0, color);
        } else {
            dot(3.0, color);
            taken[row][column] = true;
        }
    }
    mesh
}
