//! The camera, the light and the shadow map: group 0 of every shader.

use crate::context::{Context, DEPTH_FORMAT, FrameBuffer, texture_descriptor};
use crate::fog_map::FogMapImage;
use crate::{Dent, Scene, View};
use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};

/// `Frame` in `common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Uniforms {
    to_clip: Mat4,
    to_sun: Mat4,
    right: Vec4,
    up: Vec4,
    toward_sun: Vec4,
    sun: Vec4,
    sky: Vec4,
    bounce: Vec4,
    shadow_texel: Vec4,
    clock: Vec4,
    haze: [Vec4; 2],
    fog_map: [Vec4; 2],
    outskirts: [Vec4; 3],
    dents: [Vec4; Dent::MOST],
}

pub struct Frame {
    uniforms: FrameBuffer,
    pub shadow_map: wgpu::TextureView,
    shadow_sampler: wgpu::Sampler,
    fog_map: FogMapImage,
}

/// Group 0 for the shadow pass and for the main pass.
pub struct FrameGroups {
    pub caster: wgpu::BindGroup,
    pub main: wgpu::BindGroup,
}

impl Frame {
    pub fn new(context: &Context) -> Self {
        let device = &context.gpu.device;
        let side = context.settings.shadow_size.clamp(1, device.limits().max_texture_dimension_2d);
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        let shadow_map = device.create_texture(&texture_descriptor("shadows", UVec2::splat(side), DEPTH_FORMAT, usage));
        Self {
            uniforms: FrameBuffer::new(context, wgpu::BufferUsages::UNIFORM),
            fog_map: FogMapImage::new(context),
            shadow_map: shadow_map.create_view(&Default::default()),
            shadow_sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                compare: Some(wgpu::CompareFunction::LessEqual),
                ..Default::default()
            }),
        }
    }

    pub fn prepare(&mut self, context: &Context, scene: &Scene, bones: &wgpu::Buffer) -> FrameGroups {
        let (view, lighting) = (&scene.view, &scene.lighting);
        let toward_sun = lighting.toward_sun.normalize_or(Vec3::Z);
        let side = self.shadow_map.texture().width() as f32;
        let (to_sun, texel) = fit_shadows(view, toward_sun, side);
        let uniforms = Uniforms {
            to_clip: view.matrix,
            to_sun,
            right: (view.orientation * Vec3::Y).extend(0.0),
            up: (view.orientation * Vec3::Z).extend(0.0),
            toward_sun: toward_sun.extend(0.0),
            sun: lighting.sun.extend(0.0),
            sky: lighting.sky.extend(0.0),
            bounce: lighting.bounce.extend(0.0),
            shadow_texel: Vec4::new(1.0 / side, texel, 0.0, 0.0),
            clock: Vec4::splat(scene.seconds),
            haze: scene.haze.map_or([Vec4::ZERO; 2], |haze| {
                [haze.color.extend(0.0), Vec4::new(haze.start, 1.0 / (haze.end - haze.start).max(1.0), 0.0, 0.0)]
            }),
            fog_map: self.fog_map.fill(context, scene.fog_map),
            outskirts: outskirts(scene),
            dents: std::array::from_fn(|place| {
                scene.dents.get(place).map_or(Vec4::ZERO, |dent| dent.centre.extend(dent.radius).extend(dent.height))
            }),
        };
        self.uniforms.fill(context, &[uniforms]);
        let resources = [
            self.uniforms.buffer.as_entire_binding(),
            bones.as_entire_binding(),
            wgpu::BindingResource::TextureView(&self.shadow_map),
            wgpu::BindingResource::Sampler(&self.shadow_sampler),
            wgpu::BindingResource::TextureView(&self.fog_map.view),
            wgpu::BindingResource::Sampler(&self.fog_map.sampler),
        ];
        FrameGroups {
            caster: context.bind(&context.caster_layout, &resources[..2]),
            main: context.bind(&context.frame_layout, &resources),
        }
    }
}

/// `map`, `mist` and `zenith` in `common.wgsl`.
fn outskirts(scene: &Scene) -> [Vec4; 3] {
    let Some((outskirts, ground)) = scene.outskirts.as_ref().zip(scene.ground) else { return [Vec4::ZERO; 3] };
    let [low, high] = ground.field().bounds();
    [
        Vec4::new(low.x, low.y, high.x, high.y),
        outskirts.mist.extend(crate::ground::reach(low, high).recip()),
        outskirts.zenith.extend(scene.view.depths.1.recip()),
    ]
}

/// The sun's view of the ground that is on the screen, and the world size of one of its pixels.
fn fit_shadows(view: &View, toward_sun: Vec3, side: f32) -> (Mat4, f32) {
    let camera = &view.camera;
    let to_sun = view::look_to_mat4(Vec3::ZERO, -toward_sun, toward_sun.any_orthonormal_vector());
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| {
        let ray = view.unproject(corner * view.size.as_vec2());
        let distance = ray.at_height(camera.target.z).map_or(f32::MAX, |point| point.distance(ray.origin));
        to_sun.transform_point3(ray.origin + ray.direction * distance.min(camera.distance * 1.7))
    });
    let low = corners.into_iter().fold(Vec3::MAX, Vec3::min);
    let high = corners.into_iter().fold(Vec3::MIN, Vec3::max);
    // The size changes in steps and the centre by whole pixels, or the edges of shadows would crawl.
    let wanted = ((high - low).truncate().max_element() * 0.56).max(camera.distance * 0.5);
    let radius = 1.125f32.powf(wanted.log(1.125).ceil());
    let texel = 2.0 * radius / side;
    let centre = ((low + high) / 2.0 / texel).round() * texel;
    let (low, high, depth) = (centre - radius, centre + radius, 2.0 * radius + (radius * 20.0).min(2000.0));
    (directx::orthographic(low.x, high.x, low.y, high.y, -centre.z - depth, -centre.z + depth) * to_sun, texel)
}
