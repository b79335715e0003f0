//! Between the screen and the things on the ground: what lies under the pointer, and where a unit is drawn.

use crate::unit_models;
use crate::world::{World, flat};
use egui::{Pos2, Rect, vec2};
use glam::Vec3;
use gravefire_animation::Library;
use gravefire_base::Vec2;
use gravefire_data::rules::UnitType;
use gravefire_protocol::{Stage, UnitFlags, UnitId, UnitView};
use gravefire_render::{Ray, View};

/// The upright cylinder that stands for something when it is pointed at, ringed or framed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Body {
    pub base: Vec3,
    pub radius: f32,
    pub height: f32,
    /// It is drawn as a generic creep or building, so only a label tells what it is.
    pub generic: bool,
    pub has_model: bool,
}

impl Body {
    /// That of a living unit at the origin.
    pub fn of(kind: &UnitType, library: &Library) -> Self {
        /// The radius of a selection circle of scale 1.
        const RADIUS: f32 = 36.0;
        const HEIGHT_WITHOUT_MODEL: f32 = 90.0;
        let rig = unit_models::rig_of(kind, library);
        let scale = kind.art.scale * unit_models::height_scale(kind, library);
        let height = rig.as_ref().map_or(HEIGHT_WITHOUT_MODEL, |rig| rig.body().maximum[2] * scale);
        Self {
            base: Vec3::ZERO,
            radius: (RADIUS * kind.art.selection_scale).max(16.0),
            height: height.max(30.0),
            generic: unit_models::is_generic(kind, library),
            has_model: rig.is_some(),
        }
    }

    fn middle(&self) -> Vec3 {
        self.base + Vec3::Z * (self.height / 2.0)
    }

    pub fn top(&self) -> Vec3 {
        self.base + Vec3::Z * self.height
    }

    /// If the ray goes through it, by how much it misses the middle.
    fn miss(&self, ray: &Ray) -> Option<f32> {
        let (enters, leaves) = (flat(descend(ray, self.top().z)), flat(descend(ray, self.base.z)));
        let (path, centre) = (leaves - enters, flat(self.base));
        let along = ((centre - enters).dot(path) / path.length_squared().max(f32::EPSILON)).clamp(0.0, 1.0);
        let through = (enters + path * along).distance(centre) <= self.radius;
        through.then(|| (self.middle() - ray.origin).reject_from_normalized(ray.direction).length())
    }
}

/// A living unit that takes no part but to be seen, as one with Locust does.
fn is_intangible(unit: &UnitView) -> bool {
    unit.stage == Stage::Alive && !unit.flags.contains(UnitFlags::SELECTABLE)
}

/// Where a ray comes down to a height. One that starts lower is there already.
fn descend(ray: &Ray, height: f32) -> Vec3 {
    ray.at_height(height).unwrap_or(ray.origin)
}

/// What the player is looking at.
#[derive(Clone, Copy)]
pub struct Viewport<'a> {
    pub world: &'a World,
    /// Its size is in egui's points.
    pub camera_view: View,
    /// Of the units that are drawn, in order of id.
    pub bodies: &'a [(UnitId, Body)],
}

impl<'a> Viewport<'a> {
    pub fn screen(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.camera_view.size.as_vec2().to_array().into())
    }

    pub fn body(&self, id: UnitId) -> Option<Body> {
        self.bodies.binary_search_by_key(&id, |&(id, _)| id).ok().map(|index| self.bodies[index].1)
    }

    pub fn on_screen(&self, point: Vec3) -> Option<Pos2> {
        self.camera_view.project(point).map(|pixel| Pos2::new(pixel.x, pixel.y))
    }

    /// The part of the screen that a body covers.
    fn outline(&self, body: &Body) -> Option<Rect> {
        let (base, side) = (self.on_screen(body.base)?, self.camera_view.orientation * Vec3::Y * body.radius);
        let radius = self.on_screen(body.base + side)?.x - base.x;
        Some(Rect::from_two_pos(base, self.on_screen(body.top())?).expand2(vec2(radius, radius / 2.0)))
    }

    /// Those of the wanted units that are on the screen and more than a speck, each with its width there.
    pub fn noticeable(
        self,
        wanted: impl Fn(UnitId, &UnitView) -> bool,
    ) -> impl Iterator<Item = (UnitId, &'a UnitView, Body, f32)> {
        const SPECK: f32 = 8.0;
        self.bodies.iter().filter_map(move |&(id, body)| {
            let unit = self.world.unit(id).filter(|unit| wanted(id, unit) && !is_intangible(unit))?;
            let outline = self.outline(&body).filter(|it| it.width() > SPECK && it.intersects(self.screen()))?;
            Some((id, unit, body, outline.width()))
        })
    }

    /// The units that a box reaches well into.
    pub fn units_in(&self, area: Rect) -> impl Iterator<Item = UnitId> {
        let reached = move |body| self.outline(body).is_some_and(|it| it.scale_from_center(0.6).intersects(area));
        self.bodies.iter().filter(move |(_, body)| reached(body)).map(|&(id, _)| id)
    }

    fn ray(&self, point: Pos2) -> Ray {
        self.camera_view.unproject(glam::Vec2::new(point.x, point.y))
    }

    /// What a point of the screen would show if the ground were as high everywhere as in the middle.
    pub fn level_with_target(&self, point: Pos2) -> Vec2 {
        flat(descend(&self.ray(point), self.camera_view.camera.target.z))
    }

    /// The living come before the dead and units before buildings, since the smaller thing is the harder to point at.
    /// One with no model comes after any that can be seen: maps hang such units over their shops.
    pub fn unit_at(&self, point: Pos2) -> Option<UnitId> {
        let ray = self.ray(point);
        let hits = self.bodies.iter().filter_map(|(id, body)| {
            let (miss, unit) = (body.miss(&ray)?, self.world.unit(*id).filter(|unit| !is_intangible(unit))?);
            Some(((unit.stage != Stage::Alive, !body.has_model, unit.flags.contains(UnitFlags::BUILDING)), miss, *id))
        });
        hits.min_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))).map(|hit| hit.2)
    }

    pub fn item_at(&self, point: Pos2) -> Option<u32> {
        let (ray, items) = (self.ray(point), self.world.view().items.iter());
        let body =
            |at| Body { base: self.world.ground(at), radius: 36.0, height: 50.0, generic: false, has_model: true };
        let hits = items.filter_map(|(&id, item)| Some((body(item.at).miss(&ray)?, id)));
        hits.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, id)| id)
    }

    pub fn destructable_at(&self, point: Pos2) -> Option<u32> {
        const TREE_RADIUS: f32 = 56.0;
        const TREE_HEIGHT: f32 = 240.0;
        let (world, ray) = (self.world, self.ray(point));
        let props =
            (0..).zip(&world.board.props).filter(|(_, prop)| prop.kind.destructable.is_some() && !prop.kind.hidden);
        let hits = props.filter_map(|(index, prop)| {
            let (radius, height) = (TREE_RADIUS * prop.scale[0], TREE_HEIGHT * prop.scale[2]);
            let miss = Body { base: world.ground(prop.position), radius, height, generic: false, has_model: true }
                .miss(&ray)?;
            (prop.life_fraction > 0.0 && !world.view().destroyed_props.contains(&index)).then_some((miss, index))
        });
        hits.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, index)| index)
    }

    pub fn ground_at(&self, point: Pos2) -> Vec2 {
        const STRIDE: f32 = 8.0;
        const MOST_STRIDES: u16 = 4096;
        let ray = self.ray(point);
        let above = |point: Vec3| point.z - self.world.ground(flat(point)).z;
        let mut last = ray.origin;
        for point in (1..MOST_STRIDES).map(|stride| ray.origin + ray.direction * (f32::from(stride) * STRIDE)) {
            if above(point) <= 0.0 {
                let drop = (above(last) - above(point)).max(f32::EPSILON);
                return flat(last.lerp(point, (above(last) / drop).clamp(0.0, 1.0)));
            }
            last = point;
        }
        flat(last)
    }
}
