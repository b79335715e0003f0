//! One window with a GPU surface and egui on top, for any [`Program`].

mod held_keys;
mod surface;
mod unavailable;

pub use surface::Graphics;
pub use unavailable::{Unavailable, has_display};

use anyhow::Result;
use held_keys::HeldKeys;
use std::sync::Arc;
use std::time::{Duration, Instant};
use surface::Surface;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{CursorGrabMode, Fullscreen, Window, WindowId};

const OPENING_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
const SMALLEST_SIZE: LogicalSize<u32> = LogicalSize::new(640, 400);
const SOFTWARE_FRAME: Duration = Duration::from_millis(33);

/// What a window shows. Both methods are called once a frame, in this order.
pub trait Program {
    /// Reads input from egui, moves on by `seconds` of real time and lays out the interface.
    /// `ui.send_viewport_cmd(ViewportCommand::Close)` ends the program, and `Fullscreen` switches to or from it.
    fn update(&mut self, ui: &mut egui::Ui, seconds: f32) -> Result<()>;

    /// Fills `target`, which is `size` pixels. The interface is drawn over it afterwards.
    fn draw(&mut self, target: &wgpu::TextureView, size: [u32; 2]);
}

/// Opens the window and returns when it closes. If it cannot be opened, the error is an [`Unavailable`].
pub fn run<P: Program>(title: &str, start: impl FnOnce(&Graphics) -> Result<P>) -> Result<()> {
    let event_loop = unavailable::guard(|| EventLoop::new().map_err(|error| error.to_string()))?;
    let mut shell = Shell { title, start: Some(start), open: None, outcome: Ok(()) };
    event_loop.run_app(&mut shell)?;
    shell.outcome
}

struct Shell<'a, P, Start> {
    title: &'a str,
    start: Option<Start>,
    open: Option<OpenWindow<P>>,
    outcome: Result<()>,
}

impl<P: Program, Start: FnOnce(&Graphics) -> Result<P>> ApplicationHandler for Shell<'_, P, Start> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(start) = self.start.take() else { return };
        match OpenWindow::new(event_loop, self.title, start) {
            Ok(open) => self.open = Some(open),
            Err(error) => {
                self.outcome = Err(error);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = open.frame(event_loop) {
                    self.outcome = Err(error);
                    event_loop.exit();
                }
            }
            event => crate::keyboard::pass_event(&mut open.input, &open.window, &event),
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the connection to the display is still there.
        self.open = None;
    }
}

struct OpenWindow<P> {
    program: P,
    surface: Surface,
    input: egui_winit::State,
    window: Arc<Window>,
    last_frame: Instant,
    held_keys: HeldKeys,
}

impl<P: Program> OpenWindow<P> {
    fn new(event_loop: &ActiveEventLoop, title: &str, start: impl FnOnce(&Graphics) -> Result<P>) -> Result<Self> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room = monitor.map(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()));
        let size = room.filter(|room| room.width >= SMALLEST_SIZE.width).map_or(OPENING_SIZE, |room| {
            LogicalSize::new(OPENING_SIZE.width.min(room.width), OPENING_SIZE.height.min(room.height))
        });
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(size)
            .with_min_inner_size(SMALLEST_SIZE)
            .with_visible(false);
        let window = Arc::new(unavailable::guard(|| event_loop.create_window(attributes).map_err(|e| e.to_string()))?);
        let surface = Surface::new(window.clone())?;
        let program = start(&surface.graphics)?;
        let context = crate::fonts::context();
        context.set_theme(egui::Theme::Dark);
        // A program acts on input as it lays out, so it must see each frame's input only once.
        context.options_mut(|options| options.max_passes = std::num::NonZeroUsize::MIN);
        let largest_texture = surface.graphics.gpu.device.limits().max_texture_dimension_2d as usize;
        let scale = window.scale_factor() as f32;
        let input =
            egui_winit::State::new(context, egui::ViewportId::ROOT, &window, Some(scale), None, Some(largest_texture));
        window.set_visible(true);
        window.request_redraw();
        Ok(Self { program, surface, input, window, last_frame: Instant::now(), held_keys: HeldKeys::default() })
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let seconds = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32();
        let context = self.input.egui_ctx().clone();
        let mut outcome = Ok(());
        let mut input = self.input.take_egui_input(&self.window);
        input.events.iter_mut().for_each(|event| self.held_keys.pair(event));
        let output = context.run_ui(input, |ui| outcome = self.program.update(ui, seconds));
        self.input.handle_platform_output(&self.window, output.platform_output);
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            match command {
                egui::ViewportCommand::Close => event_loop.exit(),
                egui::ViewportCommand::Fullscreen(_) => self.toggle_full_screen(),
                _ => {}
            }
        }
        let shapes = context.tessellate(output.shapes, output.pixels_per_point);
        self.surface.present(&shapes, output.textures_delta, output.pixels_per_point, |target, size| {
            self.program.draw(target, size);
        })?;
        // A software driver has no refresh to wait for, and would take every core for frames that nobody needs.
        if self.surface.graphics.gpu.is_software() {
            std::thread::sleep(SOFTWARE_FRAME.saturating_sub(self.last_frame.elapsed()));
        }
        self.window.request_redraw();
        outcome
    }

    /// On a full screen the pointer is kept in, so that it scrolls at an edge that another monitor adjoins.
    fn toggle_full_screen(&self) {
        let full = self.window.fullscreen().is_none();
        self.window.set_fullscreen(full.then_some(Fullscreen::Borderless(None)));
        // Not every system can confine it, and the arrow keys scroll all the same.
        _ = self.window.set_cursor_grab(if full { CursorGrabMode::Confined } else { CursorGrabMode::None });
    }
}
