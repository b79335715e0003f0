//! Textures and how they are laid on a mesh.

use super::{Animated, Track};
use glam::{Quat, Vec3};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Texture {
    pub path: String,
    /// When not 0, the game supplies the image and `path` is empty.
    pub replaceable: u32,
    /// Repeats the image; otherwise its edge is stretched.
    pub wrap_width: bool,
    pub wrap_height: bool,
}

impl Texture {
    pub const TEAM_COLOR: u32 = 1;
    pub const TEAM_GLOW: u32 = 2;

    pub fn file(path: &str) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    /// Names no image at all, and is drawn white.
    pub fn is_blank(&self) -> bool {
        self.replaceable == 0 && self.path.trim().is_empty()
    }

    pub fn replaceable(id: u32) -> Self {
        Self { replaceable: id, ..Self::default() }
    }
}

/// Layers, drawn first to last. Team colour is an opaque team layer under a blended one with holes in its alpha.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Material {
    /// Blended things on a higher plane are drawn later.
    pub priority_plane: i32,
    pub layers: Vec<Layer>,
}

/// How a layer combines with what lies behind it, in the order of the file's numbers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FilterMode {
    #[default]
    Opaque,
    /// Opaque, but cut away where alpha is under three quarters.
    Transparent,
    Blend,
    Additive,
    AddAlpha,
    Modulate,
    Modulate2x,
}

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub struct LayerFlags: u32 {
        const UNSHADED = 0x1;
        const SPHERE_MAP = 0x2;
        const TWO_SIDED = 0x10;
        const UNFOGGED = 0x20;
        const NO_DEPTH_TEST = 0x40;
        const NO_DEPTH_WRITE = 0x80;
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Layer {
    pub filter: FilterMode,
    pub flags: LayerFlags,
    /// An index into the model's textures.
    pub texture: Animated<u32>,
    pub texture_animation: Option<usize>,
    pub second_uvs: bool,
    pub alpha: Animated<f32>,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            filter: FilterMode::default(),
            flags: LayerFlags::default(),
            texture: 0.into(),
            texture_animation: None,
            second_uvs: false,
            alpha: 1.0.into(),
        }
    }
}

/// Moves texture coordinates, then turns and scales them about the image's centre.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct TextureAnimation {
    pub translation: Track<Vec3>,
    pub rotation: Track<Quat>,
    pub scaling: Track<Vec3>,
}
