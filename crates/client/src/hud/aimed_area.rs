//! The area that a spell would affect, drawn on the ground under the pointer while it is aimed.

use glam::{Vec2, Vec3, Vec4};
use gravefire_animation::Library;
use gravefire_formats::model::ParticleFilter;
use gravefire_formats::{GamePath, texture};
use gravefire_render::{Circle, Scene, Splat};

const IMAGE: &str = r"ReplaceableTextures\Selection\SpellAreaOfEffect.blp";
const COLOR: Vec4 = Vec4::new(0.55, 0.85, 1.0, 0.9);
/// An area larger than this reaches past the screen on every side.
const LARGEST: f32 = 4096.0;

pub struct AimedArea {
    /// Its centre and radius.
    pub place: Option<(Vec3, f32)>,
    /// If the data has it.
    image: Option<GamePath>,
}

impl AimedArea {
    pub fn new(library: &Library) -> Self {
        let is_there = |path: &GamePath| matches!(texture::find(library.files().as_ref(), path), Ok(Some(_)));
        Self { place: None, image: Some(GamePath::new(IMAGE)).filter(is_there) }
    }

    /// A ring marks its exact edge, over cliffs and water too, and the image fills it.
    pub fn add_to<'a>(&'a self, scene: &mut Scene<'a>) {
        let Some((centre, radius)) = self.place.filter(|&(_, radius)| radius <= LARGEST) else { return };
        scene.circles.push(Circle { centre, radius, color: COLOR });
        scene.splats.extend(self.image.as_ref().map(|image| Splat {
            image,
            part: [Vec2::ZERO, Vec2::ONE],
            filter: ParticleFilter::Additive,
            color: COLOR,
            centre: centre.truncate(),
            half_side: radius,
            turn: 0.0,
            layer: u8::MAX,
        }));
    }
}
