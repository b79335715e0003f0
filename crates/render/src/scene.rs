//! What one frame shows.

use crate::{FogMap, Ground, Outskirts, View};
use glam::{Affine3A, Vec2, Vec3, Vec4};
use gravefire_animation::Actor;
use gravefire_formats::GamePath;
use gravefire_formats::model::ParticleFilter;

/// Made afresh for each frame, from things that the caller keeps.
pub struct Scene<'a> {
    pub view: View,
    pub lighting: Lighting,
    pub haze: Option<Haze>,
    pub background: Vec3,
    /// The time that water moves by.
    pub seconds: f32,
    pub ground: Option<&'a Ground>,
    /// They need a ground, and take the place of the background.
    pub outskirts: Option<Outskirts<'a>>,
    /// Only the first [`Dent::MOST`] are drawn.
    pub dents: Vec<Dent>,
    pub fog_map: Option<FogMap<'a>>,
    /// Each is drawn as [`View::animate`] last left it, with all that it carries.
    pub actors: Vec<&'a Actor>,
    pub props: Vec<Props<'a>>,
    /// They are drawn only if there is a ground.
    pub splats: Vec<Splat<'a>>,
    pub beams: Vec<Beam<'a>>,
    pub motes: Vec<Mote>,
    pub circles: Vec<Circle>,
    pub bars: Vec<Bar>,
}

impl Scene<'_> {
    pub fn new(view: View) -> Self {
        Self {
            view,
            lighting: Lighting::default(),
            haze: None,
            background: Vec3::new(0.05, 0.06, 0.08),
            seconds: 0.0,
            ground: None,
            outskirts: None,
            dents: Vec::new(),
            fog_map: None,
            actors: Vec::new(),
            props: Vec::new(),
            splats: Vec::new(),
            beams: Vec::new(),
            motes: Vec::new(),
            circles: Vec::new(),
            bars: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lighting {
    pub toward_sun: Vec3,
    pub sun: Vec3,
    /// The light that reaches a shaded face turned up, and one turned down.
    pub sky: Vec3,
    pub bounce: Vec3,
}

impl Default for Lighting {
    fn default() -> Self {
        Self {
            toward_sun: Vec3::new(-0.5, -0.42, 0.76),
            sun: Vec3::new(0.66, 0.60, 0.47),
            sky: Vec3::new(0.56, 0.60, 0.70),
            bounce: Vec3::new(0.46, 0.44, 0.42),
        }
    }
}

/// Ground, water and models fade evenly into its colour between two depths. Particles do not.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Haze {
    pub color: Vec3,
    pub start: f32,
    pub end: f32,
}

/// A soft speck, turned to the camera.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mote {
    pub centre: Vec3,
    pub radius: f32,
    /// It reaches this much further to each side, which makes it a streak.
    pub stretch: Vec3,
    pub color: Vec4,
    pub is_additive: bool,
}

/// Many copies of one actor's geosets, all in its pose: the cheap way to draw a forest. The actor must have been
/// advanced. Its own transform and tint, its particles and what it carries are not used. What is green in a copy
/// withers on blight.
pub struct Props<'a> {
    pub actor: &'a Actor,
    pub copies: &'a [Prop],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prop {
    pub transform: Affine3A,
    pub tint: Vec4,
}

/// A round hollow or swell in how the ground and its splats are drawn. What stands there keeps its height.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Dent {
    pub centre: Vec2,
    pub radius: f32,
    /// At the centre. A hollow's is negative.
    pub height: f32,
}

impl Dent {
    /// As in `common.wgsl`.
    pub const MOST: usize = 8;
}

/// A square image that lies on the ground, under any water.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Splat<'a> {
    pub image: &'a GamePath,
    /// The top left and bottom right of the part of the image that is used, from 0 to 1.
    pub part: [Vec2; 2],
    pub filter: ParticleFilter,
    pub color: Vec4,
    pub centre: Vec2,
    pub half_side: f32,
    /// Radians anticlockwise. At 0 the top of the image is north.
    pub turn: f32,
    /// Higher ones lie over lower ones.
    pub layer: u8,
}

/// A strip of light along a path, turned to the camera.
#[derive(Debug, Clone, PartialEq)]
pub struct Beam<'a> {
    pub path: Vec<Vec3>,
    pub width: f32,
    /// It repeats along the path. With none, the beam is a glow round a white core.
    pub image: Option<&'a GamePath>,
    /// How many copies of the image have gone by at the path's start and at its end.
    pub repeats: [f32; 2],
    pub color: Vec4,
}

/// A ring that lies on the ground, or level at the height of its centre where that is higher.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Circle {
    pub centre: Vec3,
    pub radius: f32,
    pub color: Vec4,
}

/// A gauge over everything else, at a point of the world but of a fixed size on the screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bar {
    pub anchor: Vec3,
    /// Pixels from the anchor to the middle of the bar, rightward and down.
    pub offset: Vec2,
    /// In pixels, with its dark border.
    pub size: Vec2,
    /// How full it is, from 0 to 1.
    pub fraction: f32,
    pub color: Vec4,
}
