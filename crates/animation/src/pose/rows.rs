//! A transform as the shader wants it, which is also the smallest and the quickest form to multiply.

use glam::{Affine3A, Mat4, Vec4, Vec4Swizzles};

/// The top three rows of an affine matrix.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rows(pub [Vec4; 3]);

impl Rows {
    pub(super) const IDENTITY: Self = Self([Vec4::X, Vec4::Y, Vec4::Z]);

    /// `child`, and then this.
    #[inline(always)]
    pub(super) fn carrying(&self, Self([x, y, z]): &Self) -> Self {
        let row = |row: Vec4| row.xxxx() * x + row.yyyy() * y + (row.zzzz() * z + row * Vec4::W);
        Self([row(self.0[0]), row(self.0[1]), row(self.0[2])])
    }
}

impl From<Affine3A> for Rows {
    #[inline]
    fn from(transform: Affine3A) -> Self {
        let transposed = Mat4::from(transform).transpose();
        Self([transposed.x_axis, transposed.y_axis, transposed.z_axis])
    }
}

impl From<Rows> for Affine3A {
    #[inline]
    fn from(Rows([x, y, z]): Rows) -> Self {
        Self::from_mat4(Mat4::from_cols(x, y, z, Vec4::W).transpose())
    }
}
