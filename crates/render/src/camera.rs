//! Between the world and the screen.

use glam::camera::rh::{proj::directx, view};
use glam::{BVec3, Mat4, Quat, UVec2, Vec2, Vec3, Vec4};
use gravefire_animation::Actor;

/// A camera that circles a point. The default is the game's: looking north, and steeply down.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    pub target: Vec3,
    pub distance: f32,
    /// The way that it looks, in radians from +X.
    pub yaw: f32,
    /// How far it looks down, in radians.
    pub pitch: f32,
    /// From the top of the screen to the bottom, in radians.
    pub field_of_view: f32,
}

impl Default for Camera {
    fn default() -> Self {
        let [yaw, pitch, field_of_view] = [90.0, 56.0, 40.0].map(f32::to_radians);
        Self { target: Vec3::ZERO, distance: 1650.0, yaw, pitch, field_of_view }
    }
}

impl Camera {
    /// Takes +X toward the viewer, +Y to the right of the screen and +Z up it.
    pub fn orientation(&self) -> Quat {
        Quat::from_rotation_z(self.yaw + std::f32::consts::PI) * Quat::from_rotation_y(-self.pitch)
    }

    pub fn position(&self) -> Vec3 {
        self.target + self.orientation() * Vec3::X * self.distance
    }

    /// Aims at the middle of the points, and comes as close as keeps them all on a screen of this size.
    pub fn frame(&mut self, points: &[Vec3], size: UVec2) {
        let Some(extent) = gravefire_formats::model::Extent::around(points.iter().copied()) else { return };
        self.target = extent.centre();
        let slope = self.slopes(size);
        let needed = points.iter().map(|&point| {
            let seen = self.orientation().inverse() * (point - self.target);
            seen.x + (Vec2::new(seen.y, seen.z).abs() / slope).max_element()
        });
        self.distance = needed.fold(0.001, f32::max);
    }

    /// The camera fixed for one frame on a screen of `size` pixels.
    pub fn view(&self, size: UVec2) -> View {
        let size = size.max(UVec2::ONE);
        let (near, far) = (self.distance / 40.0, self.distance * 12.0 + 4000.0);
        let (orientation, position) = (self.orientation(), self.position());
        let matrix = directx::perspective(self.field_of_view, size.x as f32 / size.y as f32, near, far)
            * view::look_to_mat4(position, orientation * -Vec3::X, orientation * Vec3::Z);
        let [x, y, w] = [0, 1, 3].map(|row| matrix.row(row));
        let [a, b, c, d] = [w + x, w - x, w + y, w - y].map(|plane| plane / plane.truncate().length());
        let sides = Mat4::from_cols(a, b, c, d).transpose();
        View { camera: *self, size, orientation, position, matrix, sides, depth: w, depths: (near, far) }
    }

    /// How far right and up the screen's edges are, for each unit of depth.
    fn slopes(&self, size: UVec2) -> Vec2 {
        Vec2::new(size.x.max(1) as f32 / size.y.max(1) as f32, 1.0) * (self.field_of_view / 2.0).tan()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ray {
    pub origin: Vec3,
    /// Of length 1.
    pub direction: Vec3,
}

impl Ray {
    /// Where it meets the level plane at `height`.
    pub fn at_height(&self, height: f32) -> Option<Vec3> {
        let distance = (height - self.origin.z) / self.direction.z;
        (distance.is_finite() && distance >= 0.0).then(|| self.origin + self.direction * distance)
    }
}

/// What a camera sees. Pixels count from the top left.
#[derive(Debug, Clone, Copy)]
pub struct View {
    pub camera: Camera,
    pub size: UVec2,
    pub orientation: Quat,
    pub position: Vec3,
    pub(crate) matrix: Mat4,
    /// Takes a point to how far inside each of the screen's four edges it is, all at once.
    sides: Mat4,
    depth: Vec4,
    /// The nearest and the furthest that are drawn.
    pub(crate) depths: (f32, f32),
}

impl View {
    /// The pixel that shows a point, which may be off the screen; `None` for a point behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.matrix * point.extend(1.0);
        (clip.w > 0.0).then(|| (Vec2::new(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * self.size.as_vec2())
    }

    /// The points that a pixel shows.
    pub fn unproject(&self, pixel: Vec2) -> Ray {
        let offset = (pixel / self.size.as_vec2() * 2.0 - 1.0) * self.camera.slopes(self.size);
        Ray { origin: self.position, direction: self.orientation * Vec3::new(-1.0, offset.x, -offset.y).normalize() }
    }

    /// Whether any of a sphere may be on the screen.
    #[inline]
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        (self.sides * centre.extend(1.0)).cmpge(Vec4::splat(-radius)).all()
            && (self.depths.0 - radius..=self.depths.1 + radius).contains(&self.depth(centre))
    }

    /// Whether any of a box may be on the screen.
    pub(crate) fn sees_box(&self, low: Vec3, high: Vec3) -> bool {
        let corner = |index: u32| Vec3::select(BVec3::new(index & 1 > 0, index & 2 > 0, index & 4 > 0), high, low);
        let furthest_inside = (0..8).map(|index| self.sides * corner(index).extend(1.0)).fold(Vec4::MIN, Vec4::max);
        furthest_inside.cmpge(Vec4::ZERO).all()
    }

    /// Moves an actor on by `seconds`: in full if it is well seen, coarsely if it is a speck in the distance, and at next
    /// to no cost if it is out of sight.
    pub fn animate(&self, actor: &mut Actor, seconds: f32) {
        /// In pixels, of the sphere that an actor stays within. Its body is about half as wide.
        const SPECK: f32 = 20.0;
        match actor.bounds() {
            (centre, radius) if !self.sees(centre, radius) => actor.skip(seconds),
            (centre, radius) if radius < SPECK * self.pixel_at(centre) => {
                actor.advance_coarsely(seconds, self.orientation)
            }
            _ => actor.advance(seconds, self.orientation),
        }
    }

    /// How far in front of the camera a point is.
    #[inline]
    pub(crate) fn depth(&self, point: Vec3) -> f32 {
        self.depth.dot(point.extend(1.0))
    }

    /// About how many world units one pixel spans at a point.
    #[inline]
    pub(crate) fn pixel_at(&self, point: Vec3) -> f32 {
        self.depth(point) * (self.camera.field_of_view / self.size.y as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: UVec2 = UVec2::new(800, 600);

    #[test]
    fn east_is_right_and_north_is_up() {
        let view = Camera::default().view(SIZE);
        assert!(view.project(Vec3::ZERO).unwrap().distance(Vec2::new(400.0, 300.0)) < 0.01);
        let north_east = view.project(Vec3::new(200.0, 200.0, 0.0)).unwrap();
        assert!(north_east.x > 450.0 && north_east.y < 250.0, "{north_east}");
        assert_eq!(view.project(view.position * 2.0), None);
    }

    #[test]
    fn unproject_undoes_project() {
        let view = Camera { target: Vec3::new(900.0, -40.0, 7.0), yaw: 0.3, ..Camera::default() }.view(SIZE);
        let point = Vec3::new(1100.0, 250.0, 60.0);
        assert!(view.unproject(view.project(point).unwrap()).at_height(60.0).unwrap().distance(point) < 0.1);
    }

    #[test]
    fn a_sphere_is_seen_until_all_of_it_leaves() {
        let view = Camera::default().view(SIZE);
        let edge = view.unproject(Vec2::new(800.0, 300.0)).at_height(0.0).unwrap();
        assert!(view.sees(edge + Vec3::X * 50.0, 100.0));
        assert!(!view.sees(edge + Vec3::X * 150.0, 100.0));
    }

    #[test]
    fn framing_is_tight() {
        let points = [Vec3::new(-3000.0, 0.0, 0.0), Vec3::new(500.0, 900.0, 300.0)];
        let mut camera = Camera::default();
        camera.frame(&points, SIZE);
        let reach = |point| (camera.view(SIZE).project(point).unwrap() / SIZE.as_vec2() - 0.5).abs().max_element();
        assert!((reach(points[0]).max(reach(points[1])) - 0.5).abs() < 0.001);
    }
}
