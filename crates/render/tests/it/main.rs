//! Pictures of models that the tests build, judged by measuring their pixels. They need a Vulkan driver.

mod devices;
mod fires;
mod layers;
mod outskirts;
mod particles;
mod scenes;

use glam::{UVec2, Vec2, Vec3};
use gravefire_animation::{Actor, Library, Rig};
use gravefire_data::FileStack;
use gravefire_formats::model::{Geoset, Layer, LayerFlags, Material, Model, Node, Sequence, Texture};
use gravefire_formats::source::MemoryFiles;
use gravefire_render::{Camera, Canvas, Gpu, Renderer, Scene, Settings, View};
use gravefire_starter::Starter;
use image::{Rgba, RgbaImage};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

const SIDE: u32 = 128;
/// What is behind everything.
const GREY: [u8; 3] = [102; 3];
/// The colour of `Tint.tga`, whose alpha is one half.
const TINT: [u8; 3] = [204, 102, 51];
/// The quarters of `Atlas.tga`, along its rows. The last is clear.
const QUARTERS: [[u8; 4]; 4] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255, 255, 0, 0]];
const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const WHITE: [u8; 3] = [255; 3];

struct Studio {
    gpu: Gpu,
    library: Library,
    renderer: Renderer,
}

/// One for all the tests, since compiling pipelines is most of their time.
fn studio() -> MutexGuard<'static, Studio> {
    static STUDIO: LazyLock<Mutex<Studio>> = LazyLock::new(|| {
        let tga = |image: RgbaImage| {
            let mut bytes = std::io::Cursor::new(Vec::new());
            image.write_to(&mut bytes, image::ImageFormat::Tga).unwrap();
            bytes.into_inner()
        };
        let files = MemoryFiles::new("test")
            .with("Tint.tga", tga(RgbaImage::from_pixel(4, 4, Rgba([TINT[0], TINT[1], TINT[2], 128]))))
            .with("Atlas.tga", tga(RgbaImage::from_fn(32, 32, |x, y| Rgba(QUARTERS[(y / 16 * 2 + x / 16) as usize]))));
        let library = Library::new(Arc::new(FileStack::default().with(Arc::new(Starter)).with(Arc::new(files))));
        let gpu = Gpu::headless().unwrap_or_else(|error| panic!("{error}"));
        let renderer = Renderer::new(&gpu, &library, Canvas::FORMAT, Settings { shadow_size: 256, ..Settings::FAST });
        Mutex::new(Studio { gpu, library, renderer })
    });
    STUDIO.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Looks at the origin from +X, so that +Y is to the right, and sees `reach` units each way.
fn front(reach: f32) -> View {
    let camera = Camera {
        target: Vec3::ZERO,
        distance: reach * 10.0,
        yaw: std::f32::consts::PI,
        pitch: 0.0,
        field_of_view: 2.0 * 0.1f32.atan(),
    };
    camera.view(UVec2::splat(SIDE))
}

fn scene<'a>(view: View, actors: impl IntoIterator<Item = &'a Actor>) -> Scene<'a> {
    Scene { background: Vec3::splat(0.4), actors: actors.into_iter().collect(), ..Scene::new(view) }
}

struct Picture {
    image: RgbaImage,
    view: View,
}

impl Picture {
    fn of(scene: &Scene) -> Self {
        Self { image: studio().renderer.picture(scene).unwrap(), view: scene.view }
    }

    /// The actor from the front, 100 units each way, after `seconds` more.
    fn after(actor: &mut Actor, seconds: f32) -> Self {
        let view = front(100.0);
        (0..=(seconds * 20.0).round() as u32)
            .for_each(|frame| view.animate(actor, if frame == 0 { 0.0 } else { 0.05 }));
        Self::of(&scene(view, [&*actor]))
    }

    fn still(model: Model) -> Self {
        Self::after(&mut actor(model), 0.0)
    }

    fn at(&self, point: Vec3) -> [u8; 3] {
        let pixel = self.view.project(point).unwrap().as_uvec2();
        let [red, green, blue, _] = self.image[(pixel.x, pixel.y)].0;
        [red, green, blue]
    }

    #[track_caller]
    fn expect(&self, right: f32, up: f32, wanted: [u8; 3]) {
        let found = self.at(Vec3::new(0.0, right, up));
        assert!(near(found, wanted), "at {right}, {up}: found {found:?}, wanted {wanted:?}");
    }

    /// The places of the pixels that pass a test, and their colours.
    fn pixels(&self, test: impl Fn([u8; 3]) -> bool) -> Vec<(Vec2, [u8; 3])> {
        let all = self
            .image
            .enumerate_pixels()
            .map(|(x, y, pixel)| (Vec2::new(x as f32, y as f32), [pixel[0], pixel[1], pixel[2]]));
        all.filter(|(_, color)| test(*color)).collect()
    }

    /// The width and height, in pixels, of what is drawn.
    fn spread(&self) -> Vec2 {
        let drawn = self.pixels(|color| !near(color, GREY));
        let places = || drawn.iter().map(|(place, _)| *place);
        (places().fold(Vec2::MIN, Vec2::max) - places().fold(Vec2::MAX, Vec2::min) + 1.0).max(Vec2::ZERO)
    }
}

fn near(found: [u8; 3], wanted: [u8; 3]) -> bool {
    found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 4)
}

fn actor(model: Model) -> Actor {
    Actor::new(Arc::new(Rig::new(model)), 1)
}

/// Has one node and a `Stand` of two seconds. Its textures are white, `Tint.tga`, `Atlas.tga`, team colour and glow.
fn empty() -> Model {
    let atlas = Texture { wrap_width: true, ..Texture::file("Atlas.tga") };
    let [team, glow] = [Texture::TEAM_COLOR, Texture::TEAM_GLOW].map(Texture::replaceable);
    Model {
        sequences: vec![Sequence { name: "Stand".into(), end: 2000, ..Sequence::default() }],
        textures: vec![Texture::default(), Texture::file("Tint.tga"), atlas, team, glow],
        nodes: vec![Node::default()],
        ..Model::default()
    }
}

fn unshaded(texture: u32) -> Layer {
    Layer { flags: LayerFlags::UNSHADED, texture: texture.into(), ..Layer::default() }
}

/// Adds a square of side 100 that faces +X, `x` in front of the origin.
fn add_square(model: &mut Model, x: f32, layers: Vec<Layer>) {
    let uvs = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X];
    model.geosets.push(Geoset {
        positions: uvs.map(|uv| Vec3::new(x, uv.x * 100.0 - 50.0, 50.0 - uv.y * 100.0)).into(),
        normals: vec![Vec3::X; 4],
        uvs: uvs.into(),
        triangles: vec![[0, 1, 2], [0, 2, 3]],
        vertex_groups: vec![0; 4],
        groups: vec![vec![0]],
        material: model.materials.len(),
        ..Geoset::default()
    });
    model.materials.push(Material { priority_plane: 0, layers });
}

fn square(layers: Vec<Layer>) -> Model {
    let mut model = empty();
    add_square(&mut model, 0.0, layers);
    model
}
