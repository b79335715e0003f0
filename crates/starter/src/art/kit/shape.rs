//! Painted solids, and the ways to place and combine them.
//!
//! +X is forward, +Y is left and +Z is up. Angles are in degrees.

use std::iter::Sum;
use std::ops::Add;

use glam::{Affine3A, Vec2, Vec3};
use gravefire_base::Random;

use super::Paint;
use super::paint::Finish;

/// Lets a model be written in whole numbers, with a fraction only where it needs one.
pub trait Number: Copy + Into<f64> {
    fn real(self) -> f32 {
        self.into() as f32
    }
}

impl<T: Copy + Into<f64>> Number for T {}

pub fn point(coordinates: [impl Number; 3]) -> Vec3 {
    Vec3::from(coordinates.map(Number::real))
}

/// One surface in one paint. It is shaded as a whole, dark at its foot and light at its top.
#[derive(Clone)]
pub(super) struct Solid {
    pub paint: Paint,
    pub points: Vec<Vec3>,
    /// Convex, and anticlockwise seen from outside.
    pub faces: Vec<Vec<usize>>,
    pub smooth: bool,
}

#[derive(Clone, Default)]
pub struct Shape(pub(super) Vec<Solid>);

impl Shape {
    pub fn at(self, x: impl Number, y: impl Number, z: impl Number) -> Self {
        self.moved(Vec3::new(x.real(), y.real(), z.real()))
    }

    pub fn up(self, z: impl Number) -> Self {
        self.at(0, 0, z)
    }

    pub fn moved(self, offset: Vec3) -> Self {
        self.transformed(Affine3A::from_translation(offset))
    }

    /// Tips the top forward.
    pub fn pitch(self, degrees: impl Number) -> Self {
        self.transformed(Affine3A::from_rotation_y(degrees.real().to_radians()))
    }

    /// Tips the top to the right.
    pub fn roll(self, degrees: impl Number) -> Self {
        self.transformed(Affine3A::from_rotation_x(degrees.real().to_radians()))
    }

    /// Turns the front to the left.
    pub fn yaw(self, degrees: impl Number) -> Self {
        self.transformed(Affine3A::from_rotation_z(degrees.real().to_radians()))
    }

    pub fn scaled(self, factor: impl Number) -> Self {
        self.stretched(factor, factor, factor)
    }

    pub fn stretched(self, x: impl Number, y: impl Number, z: impl Number) -> Self {
        self.transformed(Affine3A::from_scale(Vec3::new(x.real(), y.real(), z.real())))
    }

    /// Left becomes right.
    pub fn flipped(self) -> Self {
        self.stretched(1, -1, 1)
    }

    /// This, and its twin on the other side.
    pub fn mirrored(self) -> Self {
        self.clone().flipped() + self
    }

    /// Evenly spaced copies round the Z axis.
    pub fn around(self, count: u16) -> Self {
        (0..count).map(|index| self.clone().yaw(360.0 * f32::from(index) / f32::from(count))).sum()
    }

    /// Copies in a line, centred on this one.
    pub fn row(self, count: u16, step: [impl Number; 3]) -> Self {
        let middle = f32::from(count - 1) / 2.0;
        (0..count).map(|index| self.clone().moved(point(step) * (f32::from(index) - middle))).sum()
    }

    /// Shows every face as a facet.
    pub fn faceted(mut self) -> Self {
        self.0.iter_mut().for_each(|solid| solid.smooth = false);
        self
    }

    /// Knocks every point out of place by up to `amount`, for rock, wool and the like.
    pub fn rough(mut self, amount: impl Number, seed: u64) -> Self {
        let mut random = Random::new(seed);
        for point in self.0.iter_mut().flat_map(|solid| &mut solid.points) {
            *point += Vec3::from([(); 3].map(|()| random.between(-1.0, 1.0))) * amount.real();
        }
        self.faceted()
    }

    /// The lowest and highest corners of the box that holds it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        bounds(self.0.iter().flat_map(|solid| &solid.points))
    }

    /// The height of the highest surface over a spot on the ground.
    pub fn top(&self, spot: Vec2) -> Option<f32> {
        let height = |[a, b, c]: [Vec3; 3]| {
            let weights =
                [(b, c), (c, a), (a, b)].map(|(from, to)| (from.truncate() - spot).perp_dot(to.truncate() - spot));
            let (weights, heights) = (Vec3::from(weights), Vec3::new(a.z, b.z, c.z));
            (weights.min_element() >= 0.0 && weights.element_sum() > 0.01)
                .then(|| weights.dot(heights) / weights.element_sum())
        };
        let triangles = self.0.iter().flat_map(|Solid { points, faces, .. }| {
            faces.iter().flat_map(move |face| {
                face[1..].windows(2).map(move |edge| [face[0], edge[0], edge[1]].map(|corner| points[corner]))
            })
        });
        triangles.filter_map(height).reduce(f32::max)
    }

    /// Without what glows or has a team's colour.
    pub fn dulled(mut self) -> Self {
        self.0.retain(|solid| solid.paint.finish() == Finish::Plain);
        self
    }

    pub(super) fn transformed(mut self, transform: Affine3A) -> Self {
        for solid in &mut self.0 {
            solid.points.iter_mut().for_each(|point| *point = transform.transform_point3(*point));
            if transform.matrix3.determinant() < 0.0 {
                solid.faces.iter_mut().for_each(|face| face.reverse());
            }
        }
        self
    }
}

pub(super) fn bounds<'a>(points: impl IntoIterator<Item = &'a Vec3>) -> (Vec3, Vec3) {
    let boxes = points.into_iter().map(|&point| (point, point));
    boxes.reduce(|(low, high), (point, _)| (low.min(point), high.max(point))).unwrap_or_default()
}

impl Add for Shape {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

impl Sum for Shape {
    fn sum<I: Iterator<Item = Self>>(shapes: I) -> Self {
        shapes.fold(Self::default(), Add::add)
    }
}
