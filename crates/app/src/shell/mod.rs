//! One window with a GPU surface and egui on top, for any [`Program`].

mod frame_log;
mod held_keys;
mod interface_images;
mod mac;
mod pointer;
mod presenter;
mod surface;
mod unavailable;
mod video;

pub use gravefire_render::Graphics;
pub use unavailable::{Unavailable, has_display};

use anyhow::Result;
use egui::{CursorGrab, Event, Key, ViewportCommand};
use frame_log::FrameLog;
use gravefire_client::preferences::Video;
use held_keys::HeldKeys;
use pointer::PointerHold;
use presenter::Presenter;
use std::sync::Arc;
use std::time::Instant;
use video::VideoControl;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

const OPENING_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
const SMALLEST_SIZE: LogicalSize<u32> = LogicalSize::new(Video::SMALLEST_WINDOW[0], Video::SMALLEST_WINDOW[1]);

/// What a window shows. `update` and `draw` are called once a frame, in that order.
pub trait Program {
    /// Reads input from egui, moves on by `seconds` of real time and lays out the interface.
    /// `ui.send_viewport_cmd(ViewportCommand::Close)` ends the program, and `CursorGrab(Confined)` keeps the pointer in
    /// the window until the next frame.
    fn update(&mut self, ui: &mut egui::Ui, seconds: f32) -> Result<()>;

    /// Fills `target`, which is `size` pixels. The interface is drawn over it afterwards.
    fn draw(&mut self, target: &wgpu::TextureView, size: [u32; 2]);

    /// Takes something that went wrong and was put right, for standard error.
    fn warn(&mut self, notice: String);

    /// Takes something that the player must read.
    fn show_message(&mut self, message: String) {
        self.warn(message);
    }

    /// The settings that the window follows. It puts back any that fails, with a message.
    fn video(&mut self) -> Option<&mut Video> {
        None
    }

    /// The window has been asked to close. A program with something to lose says no, and asks the player itself.
    fn allows_close(&mut self) -> bool {
        true
    }
}

/// Opens the window and returns when it closes. If it cannot be opened, the error is an [`Unavailable`].
pub fn run<P: Program>(title: &str, start: impl FnOnce(&Graphics) -> Result<P>) -> Result<()> {
    let event_loop = unavailable::guard(|| mac::event_loop().map_err(|error| error.to_string()))?;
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
            WindowEvent::CloseRequested if !open.program.allows_close() => {}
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
    presenter: Presenter,
    video: VideoControl,
    pointer: PointerHold,
    input: egui_winit::State,
    window: Arc<Window>,
    last_frame: Instant,
    held_keys: HeldKeys,
    frame_log: Option<FrameLog>,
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
        let presenter = Presenter::new(window.clone()).map_err(Unavailable::NoDriver)?;
        let program = start(&presenter.graphics)?;
        let context = crate::fonts::context();
        context.set_theme(egui::Theme::Dark);
        // A program acts on input as it lays out, so it must see each frame's input only once.
        context.options_mut(|options| options.max_passes = std::num::NonZeroUsize::MIN);
        let largest_texture = presenter.graphics.gpu().map(|gpu| gpu.device.limits().max_texture_dimension_2d as usize);
        let scale = window.scale_factor() as f32;
        let input =
            egui_winit::State::new(context, egui::ViewportId::ROOT, &window, Some(scale), None, largest_texture);
        let (video, pointer, held_keys) = Default::default();
        let (last_frame, frame_log) = (Instant::now(), FrameLog::open()?);
        let mut open = Self { program, presenter, video, pointer, input, window, last_frame, held_keys, frame_log };
        open.follow_settings(0.0);
        open.window.set_visible(true);
        open.window.request_redraw();
        Ok(open)
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let seconds = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32();
        let context = self.input.egui_ctx().clone();
        let mut outcome = Ok(());
        let mut input = self.input.take_egui_input(&self.window);
        if mac::translate(&mut input.events, context.os()) && self.program.allows_close() {
            event_loop.exit();
        }
        if input.events.extract_if(.., |event| restarts_graphics(event)).count() > 0 {
            self.presenter.destroy_device();
        }
        input.events.iter_mut().for_each(|event| self.held_keys.pair(event));
        let output = context.run_ui(input, |ui| outcome = self.program.update(ui, seconds));
        self.input.handle_platform_output(&self.window, output.platform_output);
        // On a full screen the pointer is always kept in, since another monitor may adjoin.
        let mut wants_pointer = self.window.fullscreen().is_some();
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            match command {
                ViewportCommand::Close => event_loop.exit(),
                ViewportCommand::CursorGrab(CursorGrab::Confined) => wants_pointer = true,
                _ => {}
            }
        }
        self.pointer.update(&self.window, wants_pointer, context.pointer_hover_pos().is_some());
        let shapes = context.tessellate(output.shapes, output.pixels_per_point);
        self.presenter.present(&shapes, output.textures_delta, output.pixels_per_point, |target, size| {
            self.program.draw(target, size);
        })?;
        self.frame_log.iter_mut().try_for_each(|log| log.write(seconds))?;
        self.follow_settings(seconds);
        std::thread::sleep(self.video.frame_time(&self.presenter).saturating_sub(self.last_frame.elapsed()));
        self.window.request_redraw();
        outcome
    }

    fn follow_settings(&mut self, seconds: f32) {
        self.presenter.notices.drain(..).for_each(|notice| self.program.warn(notice));
        let Some(wanted) = self.program.video() else { return };
        for message in self.video.apply(wanted, &self.window, &mut self.presenter, seconds) {
            self.program.show_message(message);
        }
    }
}

/// Ctrl+Shift+F12, for when a driver garbles the picture without saying that it has failed.
fn restarts_graphics(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::F12, pressed: true, modifiers, .. } if modifiers.command && modifiers.shift)
}
