//! The triangles of one patch of ground.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

/// One cell of one of a ground's sheets. A sheet is two blocks of four cells by four, side by side. Cells 0 to 15 are
/// the left block's, in rows from the top, and 16 to 31 the right's.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
pub struct SheetCell(u16);

impl SheetCell {
    const NONE: Self = Self(u16::MAX);

    pub fn new(sheet: u8, cell: u8) -> Self {
        Self(u16::from(sheet) << 5 | u16::from(cell % 32))
    }

    /// A sheet's whole right block as one image. It must be a polygon's only layer.
    pub fn right_block(sheet: u8) -> Self {
        Self(Self::new(sheet, 16).0 | 1 << 13)
    }
}

/// The furthest from a shore that a vertex can say it is. As in `ground.wgsl`.
const SHORE_RANGE: f32 = 256.0;

#[repr(C)]
#[derive(Debug, Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct GroundVertex {
    pub position: Vec3,
    /// The last part is how far inland it is.
    normal: [i8; 4],
    place: [u16; 2],
    /// Halved, so that it can lighten as well as darken. The last part is the daylight.
    tint: [u8; 4],
    layers: [SheetCell; 4],
}

impl GroundVertex {
    pub(super) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Unorm16x2, 3 => Unorm8x4, 4 => Uint16x4],
    };

    /// `place` runs from (0, 0) at a cell's bottom left to (1, 1). There are one to four `layers`, the same for all of
    /// a polygon: the first is opaque, and the rest are laid over it by their alpha.
    pub fn new(position: Vec3, normal: Vec3, place: Vec2, tint: Vec3, layers: &[SheetCell]) -> Self {
        Self {
            position,
            normal: (normal.extend(1.0) * 127.0).to_array().map(|part| part as i8),
            place: (place * f32::from(u16::MAX)).to_array().map(|part| part as u16),
            tint: bytes((tint / 2.0).extend(1.0)),
            layers: std::array::from_fn(|index| layers.get(index).copied().unwrap_or(SheetCell::NONE)),
        }
    }

    /// Dims it to a share of the full light. The outskirts are dim already, and are not dimmed twice.
    pub fn with_daylight(mut self, share: f32) -> Self {
        self.tint[3] = (share * 255.0 + 0.5) as u8;
        self
    }

    /// Ground is damp near a shore. Under water the distance is negative.
    pub fn inland_by(mut self, distance: f32) -> Self {
        self.normal[3] = ((distance / SHORE_RANGE).clamp(-1.0, 1.0) * 127.0) as i8;
        self
    }
}

#[repr(C)]
#[derive(Debug, Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct WaterVertex {
    pub position: Vec3,
    from_shore: f32,
    daylight: f32,
    color: [u8; 4],
}

impl WaterVertex {
    pub(super) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x2, 2 => Unorm8x4],
    };

    /// The water thins out as `from_shore` comes to zero. For `daylight`, see [`GroundVertex::with_daylight`].
    pub fn new(position: Vec3, from_shore: f32, daylight: f32, color: Vec4) -> Self {
        Self { position, from_shore, daylight, color: bytes(color) }
    }
}

fn bytes(color: Vec4) -> [u8; 4] {
    (color * 255.0 + 0.5).to_array().map(|part| part as u8)
}

/// What is culled as one. Polygons are convex, and anticlockwise seen from outside.
#[derive(Debug, Clone, Default)]
pub struct GroundMesh {
    pub floors: Triangles<GroundVertex>,
    /// These cast shadows, and floors do not.
    pub walls: Triangles<GroundVertex>,
    pub water: Triangles<WaterVertex>,
}

#[derive(Debug, Clone)]
pub struct Triangles<Vertex> {
    pub vertices: Vec<Vertex>,
    pub(super) indices: Vec<u32>,
}

impl<Vertex> Default for Triangles<Vertex> {
    fn default() -> Self {
        Self { vertices: Vec::new(), indices: Vec::new() }
    }
}

impl<Vertex> Triangles<Vertex> {
    pub fn add(&mut self, polygon: impl IntoIterator<Item = Vertex>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(polygon);
        self.indices.extend((first + 2..self.vertices.len() as u32).flat_map(|last| [first, last - 1, last]));
    }
}

/// The part of a convex polygon where `inside`, which must vary evenly over it, is not negative.
pub fn clip_polygon(polygon: &[Vec3], inside: impl Fn(Vec3) -> f32) -> Vec<Vec3> {
    let mut kept = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (here, there) = (inside(from), inside(to));
        kept.extend((here >= 0.0).then_some(from));
        kept.extend(((here >= 0.0) != (there >= 0.0)).then(|| from.lerp(to, here / (here - there))));
    }
    kept
}
