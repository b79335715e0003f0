//! Particle emitters and ribbons.

use super::{Animated, Track};
use glam::Vec3;

/// How particles combine with what lies behind them, in the order of the file's numbers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ParticleFilter {
    #[default]
    Blend,
    Additive,
    Modulate,
    Modulate2x,
    AlphaKey,
}

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub struct ParticleFlags: u32 {
        const UNSHADED = 0x8000;
        const SORT_FAR_FIRST = 0x1_0000;
        /// Spreads in a flat fan rather than a cone.
        const LINE = 0x2_0000;
        const UNFOGGED = 0x4_0000;
        /// Particles go on following their emitter.
        const MODEL_SPACE = 0x8_0000;
        /// Heads lie flat rather than face the camera.
        const XY_QUAD = 0x10_0000;
    }
}

/// A run of atlas cells, counted along the rows from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ParticleFrames {
    pub first: u32,
    pub last: u32,
    pub repeat: u32,
}

impl Default for ParticleFrames {
    fn default() -> Self {
        Self { first: 0, last: 0, repeat: 1 }
    }
}

/// Throws textured squares along its node's +Z. MDL calls it `ParticleEmitter2`.
#[derive(Debug, Clone, PartialEq)]
pub struct ParticleEmitter {
    pub node: usize,
    pub flags: ParticleFlags,
    pub filter: ParticleFilter,
    pub texture: usize,
    /// When not 0, used in place of `texture`, as [`super::Texture::replaceable`] is.
    pub replaceable: u32,
    pub priority_plane: i32,
    /// It emits only while this is above 0.
    pub visibility: Track<f32>,
    /// Particles a second; with `squirt`, the number thrown at once at each key.
    pub emission_rate: Animated<f32>,
    pub squirt: bool,
    pub speed: Animated<f32>,
    /// The fraction by which speed may differ, either way.
    pub variation: Animated<f32>,
    /// The most that a particle leans from +Z, in degrees.
    pub latitude: Animated<f32>,
    /// Downward acceleration.
    pub gravity: Animated<f32>,
    /// The sides of the rectangle that particles start in, along X and Y.
    pub length: Animated<f32>,
    pub width: Animated<f32>,
    /// In seconds.
    pub life_span: f32,
    pub head: bool,
    pub tail: bool,
    /// A tail reaches back this many seconds of travel.
    pub tail_length: f32,
    /// The fraction of life at which the middle colour, alpha and size are reached.
    pub middle: f32,
    pub colors: [Vec3; 3],
    pub alphas: [u8; 3],
    /// Half the side of the square.
    pub sizes: [f32; 3],
    pub rows: u32,
    pub columns: u32,
    /// Before and after `middle`.
    pub head_frames: [ParticleFrames; 2],
    pub tail_frames: [ParticleFrames; 2],
}

impl Default for ParticleEmitter {
    fn default() -> Self {
        Self {
            node: 0,
            flags: ParticleFlags::UNSHADED,
            filter: ParticleFilter::default(),
            texture: 0,
            replaceable: 0,
            priority_plane: 0,
            visibility: Track::default(),
            emission_rate: 10.0.into(),
            squirt: false,
            speed: Animated::default(),
            variation: Animated::default(),
            latitude: Animated::default(),
            gravity: Animated::default(),
            width: Animated::default(),
            length: Animated::default(),
            life_span: 1.0,
            head: true,
            tail: false,
            tail_length: 0.0,
            middle: 0.5,
            colors: [Vec3::ONE; 3],
            alphas: [255; 3],
            sizes: [10.0; 3],
            rows: 1,
            columns: 1,
            head_frames: Default::default(),
            tail_frames: Default::default(),
        }
    }
}

/// Throws copies of another model, such as bones and debris. MDL calls it `ParticleEmitter`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ModelEmitter {
    pub node: usize,
    pub path: String,
    pub visibility: Track<f32>,
    pub emission_rate: Animated<f32>,
    pub speed: Animated<f32>,
    /// In radians, unlike a [`ParticleEmitter`]'s.
    pub latitude: Animated<f32>,
    pub gravity: Animated<f32>,
    pub life_span: Animated<f32>,
}

/// A strip that its node leaves behind, as wide as a stretch of the node's Y axis.
#[derive(Debug, Clone, PartialEq)]
pub struct Ribbon {
    pub node: usize,
    pub material: usize,
    pub visibility: Track<f32>,
    pub height_above: Animated<f32>,
    pub height_below: Animated<f32>,
    pub color: Animated<Vec3>,
    pub alpha: Animated<f32>,
    /// In seconds.
    pub life_span: f32,
    /// Edges a second.
    pub emission_rate: u32,
    pub gravity: f32,
    pub rows: u32,
    pub columns: u32,
    pub cell: Animated<u32>,
}

impl Default for Ribbon {
    fn default() -> Self {
        Self {
            node: 0,
            material: 0,
            visibility: Track::default(),
            height_above: 10.0.into(),
            height_below: 10.0.into(),
            color: Vec3::ONE.into(),
            alpha: 1.0.into(),
            life_span: 0.5,
            emission_rate: 30,
            gravity: 0.0,
            rows: 1,
            columns: 1,
            cell: 0.into(),
        }
    }
}
