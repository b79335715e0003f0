//! The shape of the ground.

use crate::Ray;
use glam::{UVec2, Vec2, Vec3};

/// Heights at the corners of a square grid.
#[derive(Debug, Clone, PartialEq)]
pub struct HeightField {
    /// The south-west corner.
    origin: Vec2,
    spacing: f32,
    corners: UVec2,
    heights: Vec<f32>,
}

impl HeightField {
    /// A grid of `cells` squares each way, with the height that `height` gives at each corner's position.
    pub fn new(origin: Vec2, spacing: f32, cells: UVec2, height: impl Fn(Vec2) -> f32) -> Self {
        let corners = cells.max(UVec2::ONE) + 1;
        let points = (0..corners.y).flat_map(|y| (0..corners.x).map(move |x| UVec2::new(x, y)));
        Self { origin, spacing, corners, heights: points.map(|at| height(origin + at.as_vec2() * spacing)).collect() }
    }

    /// A level square about the origin.
    pub fn flat(side: f32) -> Self {
        Self::new(Vec2::splat(-side / 2.0), side / 16.0, UVec2::splat(16), |_| 0.0)
    }

    /// Beyond the grid, the height at its edge.
    pub fn height_at(&self, point: Vec2) -> f32 {
        let at = ((point - self.origin) / self.spacing).clamp(Vec2::ZERO, (self.corners - 1).as_vec2());
        let cell = at.as_uvec2().min(self.corners - 2);
        let within = at - cell.as_vec2();
        let along = |y| self.corner(cell.x, y).z * (1.0 - within.x) + self.corner(cell.x + 1, y).z * within.x;
        along(cell.y) * (1.0 - within.y) + along(cell.y + 1) * within.y
    }

    /// Where a ray first meets the ground.
    pub fn hit(&self, ray: Ray) -> Option<Vec3> {
        let below = |distance: f32| {
            let point = ray.origin + ray.direction * distance;
            point.z <= self.height_at(point.truncate())
        };
        let stride = 32.0;
        let mut far = (1..2000).map(|step| step as f32 * stride).find(|&distance| below(distance))?;
        let mut near = far - stride;
        for _ in 0..10 {
            let middle = (near + far) / 2.0;
            *(if below(middle) { &mut far } else { &mut near }) = middle;
        }
        Some(ray.origin + ray.direction * far)
    }

    /// The cells that reach into a box, each as its corners anticlockwise from the south-west.
    pub(crate) fn cells(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = [Vec3; 4]> {
        let [low, high] =
            [low, high].map(|point| ((point - self.origin) / self.spacing).as_uvec2().min(self.corners - 2));
        let places = (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| (x, y)));
        places.map(|(x, y)| [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].map(|(x, y)| self.corner(x, y)))
    }

    /// The south-west and north-east corners.
    pub(crate) fn bounds(&self) -> [Vec2; 2] {
        [self.origin, self.origin + (self.corners - 1).as_vec2() * self.spacing]
    }

    pub(super) fn corners(&self) -> UVec2 {
        self.corners
    }

    pub(super) fn corner(&self, x: u32, y: u32) -> Vec3 {
        (self.origin + UVec2::new(x, y).as_vec2() * self.spacing)
            .extend(self.heights[(y * self.corners.x + x) as usize])
    }

    pub(super) fn normal(&self, point: Vec2) -> Vec3 {
        let rise =
            |along: Vec2| self.height_at(point + along * self.spacing) - self.height_at(point - along * self.spacing);
        Vec3::new(-rise(Vec2::X), -rise(Vec2::Y), 2.0 * self.spacing).normalize()
    }
}
