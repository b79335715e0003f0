//! The ground: patches of blended tiles, cliffs and water, which take shadows.

mod detail;
mod height_field;
mod loaded;
mod mesh;
mod outskirts;
mod turf;

pub use height_field::HeightField;
pub use loaded::LoadedGround;
pub use mesh::{GroundMesh, GroundVertex, SheetCell, Triangles, WaterVertex, clip_polygon};
pub use outskirts::{Mirror, Outskirts, mirrors, reach};

use crate::Renderer;
use glam::Vec2;
use gravefire_formats::model::Extent;
use image::RgbaImage;
use std::sync::Arc;

pub struct Ground {
    field: HeightField,
    source: Arc<Source>,
}

/// What is uploaded. It is kept, since a device may be lost.
struct Source {
    patches: Vec<(Extent, GroundMesh)>,
    /// Of all the patches.
    extent: Extent,
    sheets: Vec<RgbaImage>,
    ripples: RgbaImage,
}

impl Ground {
    /// Plain turf.
    pub fn new(renderer: &Renderer, field: HeightField) -> Self {
        let mesh = turf::mesh(&field);
        Self::from_meshes(renderer, field, &[turf::sheet()], &RgbaImage::new(1, 1), [mesh])
    }

    /// `field` is what marks lie on. There are 1 to 256 `sheets`, of one size, twice as wide as they are high: see
    /// [`SheetCell`]. `ripples` repeats over the water, and multiplies its colour. Any renderer can draw it, and
    /// `renderer` uploads it at once.
    pub fn from_meshes(
        renderer: &Renderer,
        field: HeightField,
        sheets: &[RgbaImage],
        ripples: &RgbaImage,
        meshes: impl IntoIterator<Item = GroundMesh>,
    ) -> Self {
        let patch = |mesh: GroundMesh| {
            let solid = mesh.floors.vertices.iter().chain(&mesh.walls.vertices).map(|vertex| vertex.position);
            let extent = Extent::around(solid.chain(mesh.water.vertices.iter().map(|vertex| vertex.position)))?;
            Some((extent, mesh))
        };
        let patches: Vec<_> = meshes.into_iter().filter_map(patch).collect();
        let extent = Extent::around(patches.iter().flat_map(|(it, _)| [it.minimum, it.maximum])).unwrap_or_default();
        let source = Arc::new(Source { patches, extent, sheets: sheets.to_vec(), ripples: ripples.clone() });
        let ground = Self { field, source };
        renderer.preload(&ground);
        ground
    }

    pub fn field(&self) -> &HeightField {
        &self.field
    }

    pub fn height_at(&self, point: Vec2) -> f32 {
        self.field.height_at(point)
    }
}
