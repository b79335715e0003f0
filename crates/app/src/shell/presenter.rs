//! Getting frames to the window, on a new device and surface whenever the old ones fail.

use super::interface_images::InterfaceImages;
use super::surface::Surface;
use anyhow::{Result, bail};
use gravefire_render::{GpuError, Graphics, Settings};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::window::Window;

/// A window that nobody can see has no refresh to wait for, so it rests this long between frames.
const HIDDEN_FRAME: Duration = Duration::from_millis(30);
/// A driver takes some seconds to reset. A new device is asked for this often, and for this long.
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(60);
/// A device that has shown this many frames did not fail for the reason that the last one did.
const PROOF_FRAMES: u32 = 30;
const MOST_FAILURES_IN_A_ROW: u32 = 5;

pub(super) struct Presenter {
    pub graphics: Graphics,
    /// For standard error.
    pub notices: Vec<String>,
    state: State,
    images: InterfaceImages,
    vertical_sync: bool,
    multisampling: Option<bool>,
    frames_shown: u32,
    failures_in_a_row: u32,
    window: Arc<Window>,
}

enum State {
    Open(Box<Surface>),
    Lost { since: Instant, next_try: Instant },
}

impl Presenter {
    pub fn new(window: Arc<Window>) -> Result<Self, GpuError> {
        let mut presenter = Self {
            graphics: Graphics::default(),
            notices: Vec::new(),
            state: State::lost(),
            images: InterfaceImages::default(),
            vertical_sync: true,
            multisampling: None,
            frames_shown: 0,
            failures_in_a_row: 0,
            window,
        };
        presenter.open()?;
        Ok(presenter)
    }

    pub fn surface(&self) -> Option<&Surface> {
        match &self.state {
            State::Open(surface) => Some(surface),
            State::Lost { .. } => None,
        }
    }

    pub fn set_vertical_sync(&mut self, is_on: bool) {
        self.vertical_sync = is_on;
        if let State::Open(surface) = &mut self.state {
            surface.set_vertical_sync(is_on);
        }
    }

    pub fn set_multisampling(&mut self, multisampling: Option<bool>) {
        if std::mem::replace(&mut self.multisampling, multisampling) != multisampling {
            self.share_device();
        }
    }

    /// Multisampling takes most of a frame's memory, so it is the first thing to blame.
    pub fn fails_with_multisampling(&self) -> bool {
        self.failures_in_a_row > 1 && self.surface().is_some_and(|surface| self.settings(surface).multisample)
    }

    /// Destroys the device. The next frame finds it lost, as it would after a reset of the driver.
    pub fn destroy_device(&mut self) {
        self.failures_in_a_row = 0;
        self.surface().inspect(|surface| surface.gpu.destroy());
    }

    /// As [`Surface::present`]. It fails only when no new device helps.
    pub fn present(
        &mut self,
        shapes: &[egui::ClippedPrimitive],
        mut textures: egui::TexturesDelta,
        pixels_per_point: f32,
        draw: impl FnOnce(&wgpu::TextureView, [u32; 2]),
    ) -> Result<()> {
        for (id, changes) in textures.set.drain() {
            for change in changes {
                self.images.update(id, &change);
                if let State::Open(surface) = &mut self.state {
                    surface.interface.update_texture(&surface.gpu.device, &surface.gpu.queue, id, &change);
                }
            }
        }
        let unused: Vec<_> = textures.free.drain().collect();
        unused.iter().for_each(|&id| self.images.remove(id));
        let State::Open(surface) = &mut self.state else { return self.reopen() };
        // egui's pass panics if the device is lost while it runs. Any other panic goes on its way.
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| surface.present(shapes, pixels_per_point, draw)));
        unused.iter().for_each(|id| surface.interface.free_texture(id));
        match outcome.unwrap_or_else(|payload| surface.gpu.check().map(|()| panic::resume_unwind(payload))) {
            Ok(true) => self.frames_shown = self.frames_shown.saturating_add(1),
            Ok(false) => std::thread::sleep(HIDDEN_FRAME),
            Err(error) => self.close(&error)?,
        }
        if self.frames_shown >= PROOF_FRAMES {
            self.failures_in_a_row = 0;
        }
        Ok(())
    }

    fn open(&mut self) -> Result<(), GpuError> {
        let mut surface = Surface::new(self.window.clone())?;
        surface.set_vertical_sync(self.vertical_sync);
        for (id, image) in self.images.all() {
            surface.interface.update_texture(&surface.gpu.device, &surface.gpu.queue, id, image);
        }
        self.notices.extend(surface.gpu.fallback_notice());
        self.state = State::Open(Box::new(surface));
        self.share_device();
        Ok(())
    }

    fn close(&mut self, error: &GpuError) -> Result<()> {
        self.graphics.release();
        (self.state, self.frames_shown) = (State::lost(), 0);
        self.failures_in_a_row += 1;
        if self.failures_in_a_row >= MOST_FAILURES_IN_A_ROW {
            bail!("{error}\nThat was {MOST_FAILURES_IN_A_ROW} times in a row, so the window closes");
        }
        self.notices.push(format!("{error}. It will be opened again"));
        Ok(())
    }

    fn reopen(&mut self) -> Result<()> {
        let State::Lost { since, next_try } = self.state else { return Ok(()) };
        if Instant::now() < next_try {
            std::thread::sleep(HIDDEN_FRAME);
            return Ok(());
        }
        match self.open() {
            Ok(()) => {
                self.notices.extend(self.surface().map(|it| format!("drawing goes on with {}", it.gpu.description())))
            }
            Err(error) if since.elapsed() > PATIENCE => bail!("the graphics device did not come back: {error}"),
            Err(_) => self.state = State::Lost { since, next_try: Instant::now() + RETRY_INTERVAL },
        }
        Ok(())
    }

    fn settings(&self, surface: &Surface) -> Settings {
        let usual = Settings::for_window(&surface.gpu);
        Settings { multisample: self.multisampling.unwrap_or(usual.multisample), ..usual }
    }

    fn share_device(&self) {
        if let Some(surface) = self.surface() {
            self.graphics.set(&surface.gpu, surface.format(), self.settings(surface));
        }
    }
}

impl State {
    fn lost() -> Self {
        Self::Lost { since: Instant::now(), next_try: Instant::now() }
    }
}
