//! One frame, from start to finish.

use crate::beams::Beams;
use crate::context::{Context, DEPTH_FORMAT, texture_descriptor};
use crate::frame::Frame;
use crate::gather::{DrawQueues, gather};
use crate::ground::{LoadedGround, Mirror, mirrors};
use crate::marks::Marks;
use crate::models::{self, Models, Phase};
use crate::pipelines::Pipelines;
use crate::quads::{self, QuadPhase, Quads};
use crate::splats::Splats;
use crate::textures::Textures;
use crate::{Gpu, Ground, Scene, Settings, Statistics};
use glam::UVec2;
use gravefire_animation::Library;

/// All that a renderer has on a device.
pub struct Passes {
    pub context: Context,
    frame: Frame,
    pipelines: Pipelines,
    textures: Textures,
    ground: Option<LoadedGround>,
    models: Models,
    quads: Quads,
    marks: Marks,
    splats: Splats,
    beams: Beams,
    draw_queues: Vec<DrawQueues>,
    targets: Option<Targets>,
}

/// The images that must match the target in size.
struct Targets {
    size: UVec2,
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
}

impl Passes {
    pub fn new(gpu: &Gpu, library: &Library, format: wgpu::TextureFormat, settings: Settings) -> Self {
        let context = Context::new(gpu, format, settings);
        let mut textures = Textures::new(library.clone());
        Self {
            frame: Frame::new(&context),
            pipelines: Pipelines::new(&context),
            ground: None,
            models: Models::new(&context),
            quads: Quads::new(&context),
            marks: Marks::new(&context, &mut textures),
            splats: Splats::default(),
            beams: Beams::default(),
            textures,
            draw_queues: Vec::new(),
            targets: None,
            context,
        }
    }

    /// One ground is kept at a time.
    pub fn load_ground(&mut self, ground: &Ground) {
        self.ground.take_if(|loaded| !loaded.is_of(ground));
        self.ground.get_or_insert_with(|| LoadedGround::new(&self.context, ground));
    }

    pub fn record(&mut self, scene: &Scene, target: &wgpu::TextureView) -> (wgpu::CommandBuffer, Statistics) {
        scene.ground.into_iter().for_each(|ground| self.load_ground(ground));
        let mirrors = scene.ground.map(|ground| mirrors(ground, &scene.view, scene.outskirts.is_some()));
        let mirrors = mirrors.unwrap_or_default();
        self.gather(scene, &mirrors);
        let geosets = self.models.finish(&self.context, self.draw_queues.iter().map(|queues| &queues.geosets));
        let quads = self.quads.finish(&self.context, &scene.view, self.draw_queues.iter().map(|queues| &queues.quads));
        let groups = self.frame.prepare(&self.context, scene, &self.models.bone_buffer.buffer);
        let mut encoder = self.context.gpu.device.create_command_encoder(&Default::default());
        if self.context.settings.shadow_size > 0 {
            let mut pass = begin(&mut encoder, None, &self.frame.shadow_map, wgpu::StoreOp::Store);
            pass.set_bind_group(0, &groups.caster, &[]);
            if let Some(ground) = &self.ground {
                ground.draw_shadow(&mut pass, &scene.view, &mirrors);
            }
            for draw in geosets.iter().filter(|draw| draw.batch.casts_shadow) {
                self.models.draw_shadow(&mut pass, &self.context, &mut self.pipelines, draw);
            }
        }
        let size = UVec2::new(target.texture().width(), target.texture().height());
        let targets = self.targets.take().filter(|targets| targets.size == size);
        let targets = targets.unwrap_or_else(|| Targets::new(&self.context, size));
        let [r, g, b] =
            scene.outskirts.as_ref().map_or(scene.background, |outskirts| outskirts.mist).to_array().map(f64::from);
        let color = wgpu::RenderPassColorAttachment {
            view: targets.multisampled.as_ref().unwrap_or(target),
            depth_slice: None,
            resolve_target: targets.multisampled.as_ref().map(|_| target),
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
                store: wgpu::StoreOp::Store,
            },
        };
        let mut pass = begin(&mut encoder, Some(color), &targets.depth, wgpu::StoreOp::Discard);
        pass.set_bind_group(0, &groups.main, &[]);
        self.main_pass(&mut pass, scene, &mirrors, &geosets, &quads);
        drop(pass);
        self.targets = Some(targets);
        let statistics = Statistics {
            draws: geosets.len() + quads.len(),
            instances: geosets.iter().map(|draw| draw.instances.len()).sum(),
            quads: quads.iter().map(|draw| draw.quads.len()).sum(),
        };
        (encoder.finish(), statistics)
    }

    fn gather(&mut self, scene: &Scene, mirrors: &[Mirror]) {
        let unloaded = gather(scene, mirrors, &self.models, &mut self.draw_queues);
        if !unloaded.is_empty() {
            unloaded.into_iter().for_each(|actor| self.models.load(&self.context, &mut self.textures, actor));
            gather(scene, mirrors, &self.models, &mut self.draw_queues);
        }
        self.splats.add(&self.context, &mut self.textures, scene, &mut self.draw_queues[0].quads);
        self.beams.add(&self.context, &mut self.textures, scene, &mut self.draw_queues[0].quads);
        crate::motes::add(&self.context, &mut self.textures, scene, &mut self.draw_queues[0].quads);
        self.marks.add(scene, &mut self.draw_queues[0].quads);
    }

    fn main_pass(
        &mut self,
        pass: &mut wgpu::RenderPass,
        scene: &Scene,
        mirrors: &[Mirror],
        geosets: &[models::Draw],
        quads: &[quads::Draw],
    ) {
        if let Some(ground) = self.ground.as_mut().filter(|_| scene.ground.is_some() && scene.outskirts.is_some()) {
            ground.draw_sky(pass, &self.context, &scene.view);
        }
        let (solid, rest) = geosets.split_at(geosets.partition_point(|draw| draw.batch.phase == Phase::Solid));
        for draw in solid {
            self.models.draw(pass, &self.context, &mut self.pipelines, draw);
        }
        if let Some(ground) = &self.ground {
            ground.draw(pass, &scene.view, mirrors);
        }
        let (splats, quads) = quads.split_at(quads.partition_point(|draw| draw.phase < QuadPhase::OnGround));
        for draw in splats {
            self.quads.draw(pass, &self.context, &mut self.pipelines, draw);
        }
        let (over_solid, rest) = rest.split_at(rest.partition_point(|draw| draw.batch.phase == Phase::OverSolid));
        for draw in over_solid {
            self.models.draw(pass, &self.context, &mut self.pipelines, draw);
        }
        if let Some(ground) = &self.ground {
            ground.draw_water(pass, &scene.view, mirrors);
        }
        let mut quads = quads.iter().peekable();
        for draw in rest {
            let due = match draw.batch.phase {
                Phase::Solid | Phase::OverSolid | Phase::Fading => QuadPhase::Plane(i32::MIN),
                Phase::Translucent => QuadPhase::Plane(draw.batch.priority_plane),
            };
            while let Some(earlier) = quads.next_if(|quads| quads.phase < due) {
                self.quads.draw(pass, &self.context, &mut self.pipelines, earlier);
            }
            self.models.draw(pass, &self.context, &mut self.pipelines, draw);
        }
        for draw in quads {
            self.quads.draw(pass, &self.context, &mut self.pipelines, draw);
        }
    }
}

impl Targets {
    fn new(context: &Context, size: UVec2) -> Self {
        let image = |label, format| {
            let plain = texture_descriptor(label, size, format, wgpu::TextureUsages::RENDER_ATTACHMENT);
            let descriptor = wgpu::TextureDescriptor { sample_count: context.settings.samples(), ..plain };
            context.gpu.device.create_texture(&descriptor).create_view(&Default::default())
        };
        let multisampled = context.settings.multisample.then(|| image("samples", context.format));
        Self { size, depth: image("depth", DEPTH_FORMAT), multisampled }
    }
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    color: Option<wgpu::RenderPassColorAttachment>,
    depth: &wgpu::TextureView,
    store: wgpu::StoreOp,
) -> wgpu::RenderPass<'a> {
    let colors = [color];
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: if colors[0].is_some() { &colors } else { &[] },
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: depth,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}
