//! The pipelines of models and quads, each made when it is first needed.

use crate::context::{Context, PipelineState};
use crate::{models, quads};
use gravefire_formats::model::{FilterMode, Layer, LayerFlags, ParticleFilter};
use std::collections::HashMap;

const SURFACE: &str = include_str!("shaders/surface.wgsl");

/// How a surface meets what lies behind it. `surface.wgsl` knows these by number. Quads on one priority plane are
/// drawn in this order, so that flame shines through its smoke.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Blend {
    Solid,
    /// Solid but for the opacity of its colour; the image's alpha is ignored.
    Faded,
    Alpha,
    Modulate,
    Modulate2x,
    Additive,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Style {
    pub blend: Blend,
    pub cut_out: bool,
    pub shaded: bool,
    pub two_sided: bool,
    pub depth_test: bool,
    pub depth_write: bool,
}

impl Style {
    /// Blended, unshaded and hidden by what is nearer.
    pub const QUAD: Self = Self {
        blend: Blend::Alpha,
        cut_out: false,
        shaded: false,
        two_sided: true,
        depth_test: true,
        depth_write: false,
    };

    pub fn of_layer(layer: &Layer, opacity: f32) -> Self {
        let blend = match layer.filter {
            FilterMode::Opaque | FilterMode::Transparent if opacity < 0.995 => Blend::Faded,
            FilterMode::Opaque | FilterMode::Transparent => Blend::Solid,
            FilterMode::Blend => Blend::Alpha,
            FilterMode::Additive | FilterMode::AddAlpha => Blend::Additive,
            FilterMode::Modulate => Blend::Modulate,
            FilterMode::Modulate2x => Blend::Modulate2x,
        };
        Self {
            blend,
            cut_out: layer.filter == FilterMode::Transparent,
            shaded: !layer.flags.contains(LayerFlags::UNSHADED)
                && !matches!(blend, Blend::Modulate | Blend::Modulate2x),
            two_sided: layer.flags.contains(LayerFlags::TWO_SIDED),
            depth_test: !layer.flags.contains(LayerFlags::NO_DEPTH_TEST),
            depth_write: blend <= Blend::Faded && !layer.flags.contains(LayerFlags::NO_DEPTH_WRITE),
        }
    }

    pub fn of_particles(filter: ParticleFilter) -> Self {
        let blend = match filter {
            ParticleFilter::Blend => Blend::Alpha,
            ParticleFilter::Additive => Blend::Additive,
            ParticleFilter::Modulate => Blend::Modulate,
            ParticleFilter::Modulate2x => Blend::Modulate2x,
            ParticleFilter::AlphaKey => Blend::Faded,
        };
        Self { blend, cut_out: filter == ParticleFilter::AlphaKey, ..Self::QUAD }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PipelineKey {
    Model(Style),
    Caster { cut_out: bool },
    Quad(Style),
    Splat(Style),
}

pub struct Pipelines {
    model_shader: wgpu::ShaderModule,
    quad_shader: wgpu::ShaderModule,
    made: HashMap<PipelineKey, wgpu::RenderPipeline>,
}

impl Pipelines {
    pub fn new(context: &Context) -> Self {
        Self {
            model_shader: context.shader("model", &[SURFACE, include_str!("shaders/model.wgsl")].concat()),
            quad_shader: context.shader("quad", &[SURFACE, include_str!("shaders/quad.wgsl")].concat()),
            made: HashMap::new(),
        }
    }

    pub fn get(&mut self, context: &Context, kind: PipelineKey) -> &wgpu::RenderPipeline {
        self.made.entry(kind).or_insert_with(|| {
            let style = match kind {
                PipelineKey::Model(style) | PipelineKey::Quad(style) | PipelineKey::Splat(style) => style,
                PipelineKey::Caster { .. } => Style { blend: Blend::Solid, depth_write: true, ..Style::QUAD },
            };
            let constants =
                [("BLEND", style.blend as u8), ("CUT_OUT", style.cut_out.into()), ("SHADED", style.shaded.into())];
            let constants = constants.map(|(name, value)| (name, f64::from(value)));
            let state = PipelineState {
                shader: &self.model_shader,
                groups: &[Some(&context.frame_layout), Some(&context.texture_layout)],
                buffers: &models::BUFFERS,
                constants: &constants,
                blend: blend_state(style.blend),
                two_sided: style.two_sided,
                depth_test: style.depth_test,
                depth_write: style.depth_write,
            };
            match kind {
                PipelineKey::Model(_) => context.pipeline(&state),
                PipelineKey::Caster { cut_out } => {
                    let groups = &[Some(&context.caster_layout), Some(&context.texture_layout)];
                    context.caster_pipeline(&PipelineState { groups, ..state }, cut_out.then_some("cut_out_caster"))
                }
                PipelineKey::Splat(_) => context.pipeline(&PipelineState {
                    // Compiled here, since the starter set has no splats and should not wait for it.
                    shader: &context.shader("splat", &[SURFACE, include_str!("shaders/splat.wgsl")].concat()),
                    buffers: &quads::BUFFERS,
                    ..state
                }),
                PipelineKey::Quad(_) => context.pipeline(&PipelineState {
                    shader: &self.quad_shader,
                    buffers: &quads::BUFFERS,
                    constants: &constants[..2],
                    ..state
                }),
            }
        })
    }
}

/// The shader multiplies colour by alpha itself, so that adding is blending with an alpha of 0. An opaque target
/// stays opaque under each of these.
fn blend_state(blend: Blend) -> Option<wgpu::BlendState> {
    use wgpu::BlendFactor::{Dst, One, OneMinusSrcAlpha, Src, Zero};
    let (src_factor, dst_factor) = match blend {
        Blend::Solid => return None,
        Blend::Faded | Blend::Alpha | Blend::Additive => (One, OneMinusSrcAlpha),
        Blend::Modulate => (Zero, Src),
        Blend::Modulate2x => (Dst, Src),
    };
    let color = wgpu::BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
    Some(wgpu::BlendState { color, alpha: wgpu::BlendComponent::OVER })
}
