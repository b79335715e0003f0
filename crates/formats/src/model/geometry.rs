//! Meshes.

use super::Animated;
use glam::{Vec2, Vec3};

/// A box in model space. Real files often get it wrong, so drawing does not rely on it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Extent {
    pub minimum: Vec3,
    pub maximum: Vec3,
}

impl Extent {
    /// The smallest box that holds the points, or `None` if there are none.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Option<Self> {
        let boxes = points.into_iter().map(|point| Self { minimum: point, maximum: point });
        boxes.reduce(|a, b| Self { minimum: a.minimum.min(b.minimum), maximum: a.maximum.max(b.maximum) })
    }

    pub fn centre(&self) -> Vec3 {
        (self.minimum + self.maximum) / 2.0
    }

    pub fn radius(&self) -> f32 {
        self.minimum.distance(self.maximum) / 2.0
    }
}

/// One mesh with one material. `normals`, `uvs` and `vertex_groups` have an entry for each position.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Geoset {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    /// With 0, 0 at the image's top left.
    pub uvs: Vec<Vec2>,
    /// A second set, for layers that ask for it. Usually empty.
    pub second_uvs: Vec<Vec2>,
    pub triangles: Vec<[u16; 3]>,
    /// Each vertex's entry in `groups`.
    pub vertex_groups: Vec<u8>,
    /// Sets of nodes. A vertex follows the average of its set; with an empty set it stays still.
    pub groups: Vec<Vec<usize>>,
    /// From version 900: a weighting for each vertex, which replaces the groups. It is not written.
    pub skin: Vec<SkinWeights>,
    pub material: usize,
    /// From version 900. Only level 0 is drawn.
    pub level_of_detail: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct SkinWeights {
    pub nodes: [usize; 4],
    /// Out of 255. A node with weight 0 is unused.
    pub weights: [u8; 4],
}

/// Fades, hides and tints one geoset.
#[derive(Debug, Clone, PartialEq)]
pub struct GeosetAnimation {
    pub geoset: usize,
    pub alpha: Animated<f32>,
    pub color: Animated<Vec3>,
}

impl Default for GeosetAnimation {
    fn default() -> Self {
        Self { geoset: 0, alpha: 1.0.into(), color: Vec3::ONE.into() }
    }
}
