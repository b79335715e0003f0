//! How each layer of an actor looks at its present moment.

use super::Mesh;
use crate::pipelines::{Blend, Style};
use crate::textures::TextureKind;
use glam::{Affine2, Mat2, Vec2, Vec3, Vec4};
use gravefire_animation::{Actor, Sampler};
use gravefire_formats::model::{Layer, Model};

/// Anything fainter is not drawn.
const FAINTEST: f32 = 0.004;

/// When in the frame a layer is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Before the ground, which then need not be shaded where it is hidden.
    Solid,
    /// Laid over a solid layer of the same geoset, and so in need of no sorting.
    OverSolid,
    /// A solid geoset that is fading in or out.
    Fading,
    Translucent,
}

/// One layer, apart from where it is.
pub struct LayerState {
    pub style: Style,
    pub texture: usize,
    pub color: Vec4,
    pub uv: Affine2,
}

impl LayerState {
    /// `None` if the layer does not show.
    pub fn new(actor: &Actor, mesh: &Mesh, sampler: &Sampler, layer: &Layer, tint: Vec4) -> Option<Self> {
        let mut color = tint * Vec3::ONE.extend(sampler.value(&layer.alpha).min(1.0));
        if color.w < FAINTEST {
            return None;
        }
        let (style, texture) = (Style::of_layer(layer, color.w), sampler.value(&layer.texture) as usize);
        match mesh.layer_textures[texture].as_ref()?.kind {
            TextureKind::Team => color *= actor.team_color.extend(1.0),
            // Glows are stacked deep, and at full strength the placeholder would hide the model.
            TextureKind::Missing if style.blend == Blend::Additive => color.w *= 0.3,
            _ => {}
        }
        Some(Self { style, texture, color, uv: uv_transform(actor.rig().model(), layer, sampler) })
    }

    /// The phase of this layer, given that of the one under it.
    pub fn phase(&self, under: Option<Phase>) -> Phase {
        match (under, self.style.blend) {
            (None, Blend::Solid) if self.style.depth_write && self.style.depth_test => Phase::Solid,
            (None, Blend::Faded) => Phase::Fading,
            (None, _) => Phase::Translucent,
            (Some(under), _) => under.max(Phase::OverSolid),
        }
    }
}

fn uv_transform(model: &Model, layer: &Layer, sampler: &Sampler) -> Affine2 {
    let Some(animation) = layer.texture_animation.map(|index| &model.texture_animations[index]) else {
        return Affine2::IDENTITY;
    };
    let shift = sampler.track(&animation.translation).unwrap_or_default().truncate();
    let angle = sampler.track(&animation.rotation).map_or(0.0, |rotation| 2.0 * rotation.z.atan2(rotation.w));
    let axes = Mat2::from_diagonal(sampler.track(&animation.scaling).unwrap_or(Vec3::ONE).truncate())
        * Mat2::from_angle(angle);
    let centre = Vec2::splat(0.5);
    Affine2::from_mat2_translation(axes, axes * (shift - centre) + centre)
}
