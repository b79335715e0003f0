//! The land past a map's edge: mirror images of the map, which meet it without a seam and fade into mist.

use super::Ground;
use crate::{Props, View};
use glam::{BVec2, IVec2, Vec2, Vec3};

/// Images on each side of the map, at most. As in `ground/common.wgsl`.
const RINGS: i32 = 8;
/// How far past the edge the mist is solid.
const REACH: f32 = 9000.0;
/// Nothing that stands in the outskirts is taller, or throws its shadow further.
const MARGIN: f32 = 600.0;

/// With these a scene has no edge: wherever the camera looks there is land, mist or sky.
pub struct Outskirts<'a> {
    /// The colour of the mist, and of the sky at the horizon.
    pub mist: Vec3,
    pub zenith: Vec3,
    /// Each copy is given where it stands on the map, and is drawn at the images of that place.
    pub props: Vec<Props<'a>>,
}

/// One image of the map, by how many maps east and north it lies.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mirror {
    step: IVec2,
    low: Vec2,
    high: Vec2,
}

impl Mirror {
    pub fn is_map(&self) -> bool {
        self.step == IVec2::ZERO
    }

    /// As `mirrored` in `ground/common.wgsl`.
    pub fn place(&self, point: Vec3) -> Vec3 {
        let is_flipped = BVec2::new(self.step.x % 2 != 0, self.step.y % 2 != 0);
        let flipped = Vec2::select(is_flipped, self.low + self.high - point.truncate(), point.truncate());
        (flipped + self.step.as_vec2() * (self.high - self.low)).extend(point.z)
    }

    /// Whether any of a sphere that has been [placed](Self::place) shows through the mist.
    pub fn shows(&self, centre: Vec3, radius: f32) -> bool {
        let centre = centre.truncate();
        centre.distance(centre.clamp(self.low, self.high)) - radius < reach(self.low, self.high)
    }

    /// The shader tells the images apart by their instance.
    pub fn instance(&self) -> u32 {
        ((self.step.y + RINGS) * (2 * RINGS + 1) + self.step.x + RINGS) as u32
    }
}

/// How far past the edge of a map with these corners the mist is solid.
pub fn reach(low: Vec2, high: Vec2) -> f32 {
    REACH.min((high - low).min_element() * RINGS as f32)
}

/// The map itself, and with `has_outskirts` those of its images that may be on the screen.
pub fn mirrors(ground: &Ground, view: &View, has_outskirts: bool) -> Vec<Mirror> {
    let [low, high] = ground.field().bounds();
    let rings = (reach(low, high) / (high - low)).ceil().as_ivec2() * i32::from(has_outskirts);
    let steps = (-rings.y..=rings.y).flat_map(|y| (-rings.x..=rings.x).map(move |x| IVec2::new(x, y)));
    let is_seen = |mirror: &Mirror| {
        let [one, other] = [ground.source.extent.minimum, ground.source.extent.maximum].map(|it| mirror.place(it));
        mirror.is_map() || view.sees_box(one.min(other) - MARGIN, one.max(other) + MARGIN)
    };
    steps.map(|step| Mirror { step, low, high }).filter(is_seen).collect()
}
