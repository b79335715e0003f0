//! The movements of four nodes side by side, so that one vector instruction does a step for all four.

use super::Rows;
use glam::{Mat4, Quat, Vec3, Vec4};

pub const LANES: usize = 4;

/// Each vector is one component of four nodes.
#[derive(Debug, Clone, Copy)]
pub struct Lanes {
    translation: [Vec4; 3],
    /// Of any length.
    rotation: [Vec4; 4],
    scaling: [Vec4; 3],
}

impl Lanes {
    pub const REST: Self = Self {
        translation: [Vec4::ZERO; 3],
        rotation: [Vec4::ZERO, Vec4::ZERO, Vec4::ZERO, Vec4::ONE],
        scaling: [Vec4::ONE; 3],
    };

    pub fn set(&mut self, lane: usize, (translation, rotation, scaling): (Vec3, Quat, Vec3)) {
        for axis in 0..3 {
            (self.translation[axis][lane], self.scaling[axis][lane]) = (translation[axis], scaling[axis]);
        }
        self.rotation.iter_mut().zip(rotation.to_array()).for_each(|(lanes, value)| lanes[lane] = value);
    }

    /// The same movements, with each rotation written so that a blend from `other` takes the short way round.
    #[inline]
    pub fn aligned_with(mut self, other: &Self) -> Self {
        let sign = dot(&self.rotation, &other.rotation).signum();
        self.rotation.iter_mut().for_each(|lanes| *lanes *= sign);
        self
    }

    #[inline(always)]
    pub fn blend(&self, to: &Self, t: f32) -> Self {
        #[inline(always)]
        fn each<const N: usize>(mut from: [Vec4; N], to: &[Vec4; N], t: f32) -> [Vec4; N] {
            for index in 0..N {
                from[index] += (to[index] - from[index]) * t;
            }
            from
        }
        Self {
            translation: each(self.translation, &to.translation, t),
            rotation: each(self.rotation, &to.rotation, t),
            scaling: each(self.scaling, &to.scaling, t),
        }
    }

    /// Whether no node is further than 0.05 units, 0.004 radians or 0.002 of its size from the other's.
    pub fn is_close_to(&self, other: &Self) -> bool {
        let within = |limit: f32, ours: &[Vec4], theirs: &[Vec4]| {
            ours.iter().zip(theirs).all(|(ours, theirs)| ours.abs_diff_eq(*theirs, limit))
        };
        let cosine = dot(&self.rotation, &other.rotation);
        let lengths = dot(&self.rotation, &self.rotation) * dot(&other.rotation, &other.rotation);
        within(0.05, &self.translation, &other.translation)
            && within(0.002, &self.scaling, &other.scaling)
            && (cosine * cosine).cmpge(lengths * (1.0 - 0.002 * 0.002)).all()
    }

    /// Each node's movement about its pivot, before its parent's.
    #[inline(always)]
    pub fn matrices(&self, pivots: &[Vec4; 3]) -> [Rows; LANES] {
        let ([x, y, z, w], [sx, sy, sz]) = (self.rotation, self.scaling);
        let twice = 2.0 / dot(&self.rotation, &self.rotation).max(Vec4::splat(1e-12));
        let (x2, y2, z2) = (x * twice, y * twice, z * twice);
        let (xx, xy, xz, yy, yz, zz) = (x * x2, x * y2, x * z2, y * y2, y * z2, z * z2);
        let (wx, wy, wz) = (w * x2, w * y2, w * z2);
        let ahead = [(1.0 - (yy + zz)) * sx, (xy + wz) * sx, (xz - wy) * sx];
        let left = [(xy - wz) * sy, (1.0 - (xx + zz)) * sy, (yz + wx) * sy];
        let up = [(xz + wy) * sz, (yz - wx) * sz, (1.0 - (xx + yy)) * sz];
        let row = |axis: usize| {
            let turned = ahead[axis] * pivots[0] + left[axis] * pivots[1] + up[axis] * pivots[2];
            Mat4::from_cols(ahead[axis], left[axis], up[axis], pivots[axis] + self.translation[axis] - turned)
                .transpose()
        };
        let (x, y, z) = (row(0), row(1), row(2));
        let node = |lane: usize| Rows([x.col(lane), y.col(lane), z.col(lane)]);
        [node(0), node(1), node(2), node(3)]
    }
}

#[inline(always)]
fn dot(a: &[Vec4; 4], b: &[Vec4; 4]) -> Vec4 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
}
