//! The way in: a renderer, and the device that it draws on, which can be replaced under it.

use crate::passes::Passes;
use crate::{Canvas, Gpu, GpuError, Ground, Scene, Settings};
use gravefire_animation::Library;
use image::RgbaImage;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// The work of one frame's main pass, apart from the ground.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Statistics {
    pub draws: usize,
    /// Layers of geosets, counted once for each copy.
    pub instances: usize,
    pub quads: usize,
}

/// What renderers draw with. Clones share it. When it changes, they upload what they need afresh, so a scene looks the
/// same on a new device.
#[derive(Clone, Default)]
pub struct Graphics(Arc<Mutex<Shared>>);

#[derive(Default)]
struct Shared {
    device: Option<(Gpu, wgpu::TextureFormat, Settings)>,
    renderers: Vec<Weak<Mutex<Option<Passes>>>>,
}

impl Graphics {
    /// `format` is that of the views that will be drawn to, which must not be sRGB.
    pub fn set(&self, gpu: &Gpu, format: wgpu::TextureFormat, settings: Settings) {
        self.release();
        locked(&self.0).device = Some((gpu.clone(), format, settings));
    }

    /// Lets go of the device and of all that renderers have on it. Direct3D opens no new one while any of that is held.
    pub fn release(&self) {
        let renderers = {
            let mut shared = locked(&self.0);
            shared.device = None;
            shared.renderers.retain(|passes| passes.strong_count() > 0);
            shared.renderers.clone()
        };
        renderers.iter().filter_map(Weak::upgrade).for_each(|passes| *locked(&passes) = None);
    }

    /// `None` between the loss of one device and the opening of the next.
    pub fn gpu(&self) -> Option<Gpu> {
        locked(&self.0).device.as_ref().map(|(gpu, ..)| gpu.clone())
    }

    /// Of the views that are drawn to, while there is a device.
    pub fn format(&self) -> Option<wgpu::TextureFormat> {
        locked(&self.0).device.as_ref().map(|&(_, format, _)| format)
    }

    pub fn renderer(&self, library: &Library) -> Renderer {
        let passes = Arc::default();
        locked(&self.0).renderers.push(Arc::downgrade(&passes));
        Renderer { graphics: self.clone(), library: library.clone(), passes }
    }
}

/// Draws scenes. It uploads a model when it first draws it, and tells the library of any image that it lacks.
pub struct Renderer {
    graphics: Graphics,
    library: Library,
    passes: Arc<Mutex<Option<Passes>>>,
}

impl Renderer {
    /// A renderer that stays on one device. See [`Graphics::set`] for `format`.
    pub fn new(gpu: &Gpu, library: &Library, format: wgpu::TextureFormat, settings: Settings) -> Self {
        let graphics = Graphics::default();
        graphics.set(gpu, format, settings);
        graphics.renderer(library)
    }

    /// A renderer for [`Self::picture`], at the best settings.
    pub fn for_pictures(gpu: &Gpu, library: &Library) -> Self {
        Self::new(gpu, library, Canvas::FORMAT, Settings::BEST)
    }

    /// The scene as an image of its view's size. The renderer's format must be [`Canvas::FORMAT`].
    pub fn picture(&mut self, scene: &Scene) -> Result<RgbaImage, GpuError> {
        let gpu = self.graphics.gpu().ok_or_else(|| GpuError::Device("it was lost".into()))?;
        let canvas = Canvas::new(&gpu, scene.view.size)?;
        self.draw(scene, canvas.view());
        canvas.read()
    }

    /// Draws the scene over the whole of `target`, and submits the work.
    pub fn draw(&mut self, scene: &Scene, target: &wgpu::TextureView) -> Statistics {
        let draw = |passes: &mut Passes| {
            let (commands, statistics) = passes.record(scene, target);
            passes.context.gpu.queue.submit([commands]);
            statistics
        };
        self.on_device(draw).unwrap_or_default()
    }

    /// All of [`Self::draw`] that the processor does, up to handing the commands to the device.
    pub fn record(&mut self, scene: &Scene, target: &wgpu::TextureView) -> (wgpu::CommandBuffer, Statistics) {
        self.on_device(|passes| passes.record(scene, target)).expect("whoever has a target has a device")
    }

    /// Uploads a ground now, so that its first frame need not.
    pub(crate) fn preload(&self, ground: &Ground) {
        self.on_device(|passes| passes.load_ground(ground));
    }

    fn on_device<R>(&self, work: impl FnOnce(&mut Passes) -> R) -> Option<R> {
        let mut passes = locked(&self.passes);
        if passes.is_none() {
            let (gpu, format, settings) = locked(&self.graphics.0).device.clone()?;
            *passes = Some(Passes::new(&gpu, &self.library, format, settings));
        }
        passes.as_mut().map(work)
    }
}

/// wgpu may panic when a device is lost in mid-frame. What was locked then is thrown away with the device.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
