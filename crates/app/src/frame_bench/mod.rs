//! Times all that the processor does for a frame: decoding views, the stage, the HUD, sound, uploads and recording the draws.
//!
//! The server's ticks are not timed. The recorded draws are thrown away, so no time of the graphics device is counted.

mod army;

pub use army::VISIBLE;

use crate::game::Feed;
use crate::host::{Host, empty_world};
use anyhow::{Result, ensure};
use cpu_time::{ProcessTime, ThreadTime};
use glam::{UVec2, Vec3};
use gravefire_animation::Library;
use gravefire_base::{Millis, Vec2};
use gravefire_client::preferences::Preferences;
use gravefire_client::{Battlefield, Client, Soundscape, World};
use gravefire_data::FileStack;
use gravefire_protocol::{Command, Order, Target, Viewer};
use gravefire_render::{Camera, Canvas, Gpu, Renderer, Settings, Statistics};
use gravefire_scenario::Scenario;
use gravefire_sound::Output;
use serde::Serialize;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// As many as fit on the field.
const MAX_UNITS: usize = 32_000;
const SIZE: UVec2 = UVec2::new(1920, 1080);
const FRAMES_A_SECOND: u16 = 60;
/// Frames before the timed ones, in which art is loaded and the army gets going.
const WARM_UP: usize = 30;

#[derive(Debug, Clone, Serialize)]
pub struct Report {
    pub workload: &'static str,
    pub units: usize,
    pub frames: usize,
    pub threads: usize,
    /// By the clock, with every thread at work.
    pub median_frame_ms: f64,
    pub p99_frame_ms: f64,
    /// The mean of all threads' time together.
    pub cpu_ms_per_frame: f64,
    /// The mean of a second run, held to one thread.
    pub one_thread_cpu_ms_per_frame: f64,
    /// What taking in one view cost in that run. It is part of the frames that have a view, which is one in three.
    pub cpu_ms_per_view: f64,
    /// These are of the last frame.
    pub visible_units: usize,
    pub bones_each: usize,
    pub particles: usize,
    pub draw_calls: usize,
}

/// With no driver to record for, the error is a [`gravefire_render::GpuError`].
pub fn run(units: usize, length: Millis, files: &FileStack) -> Result<Report> {
    ensure!(units <= MAX_UNITS, "{units} units are too many: the frame benchmark's field holds {MAX_UNITS}");
    let (gpu, scenario) = (Gpu::headless()?, army::scenario(units, files)?);
    let frames = (length.seconds() * f64::from(FRAMES_A_SECOND)).round() as usize;
    let mut spread = measure(&gpu, &scenario, frames)?;
    let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build()?.install(|| measure(&gpu, &scenario, frames))?;
    spread.frames.sort();
    let milliseconds = |time: Duration| time.as_secs_f64() * 1000.0;
    let percentile = |share| spread.frames.get(frames * share / 100).copied().map_or(0.0, milliseconds);
    Ok(Report {
        workload: "frame",
        units,
        frames,
        threads: rayon::current_num_threads(),
        median_frame_ms: percentile(50),
        p99_frame_ms: percentile(99),
        cpu_ms_per_frame: milliseconds(spread.all_threads) / frames.max(1) as f64,
        one_thread_cpu_ms_per_frame: milliseconds(alone.this_thread) / frames.max(1) as f64,
        cpu_ms_per_view: milliseconds(alone.decoding) / alone.views.max(1) as f64,
        // A walker has two layers.
        visible_units: spread.drawn.instances / 2,
        bones_each: army::BONES,
        particles: spread.drawn.quads,
        draw_calls: spread.drawn.draws,
    })
}

#[derive(Default)]
struct FrameTimes {
    frames: Vec<Duration>,
    all_threads: Duration,
    this_thread: Duration,
    decoding: Duration,
    views: usize,
    drawn: Statistics,
}

fn measure(gpu: &Gpu, scenario: &Scenario, frames: usize) -> Result<FrameTimes> {
    let library = Library::new(Arc::new(scenario.files.clone()));
    let mut renderer = Renderer::new(gpu, &library, Canvas::FORMAT, Settings::BEST);
    let (canvas, interface) = (Canvas::new(gpu, SIZE)?, crate::fonts::context());
    let mut host = Host::new(scenario, Viewer::Player(scenario.player));
    let mut field = Battlefield::new(empty_world(scenario), &scenario.files, &library, &renderer);
    field.receive(&host.update())?;
    for (&id, unit) in &field.world.view().units {
        let goal = Target::Point(unit.motion.start + Vec2::new(2000.0, 0.0));
        host.submit(Command::Order { units: vec![id], order: Order::new(Order::PATROL, Some(goal)) });
    }
    let mut client = Client::new(&scenario.title, field);
    let (mut sound, mut preferences) = (Soundscape::new(&scenario.files, Output::capture().0), Preferences::default());
    let (seconds, mut times) = (1.0 / f32::from(FRAMES_A_SECOND), FrameTimes::default());
    for frame in 0..WARM_UP + frames {
        if frame == WARM_UP {
            times = FrameTimes { drawn: times.drawn, ..FrameTimes::default() };
        }
        let updates: Vec<Vec<u8>> = (0..client.pace.ticks(seconds)).map(|_| host.tick()).collect();
        let camera = over_the_army(&client.field.world);
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, SIZE.as_vec2().to_array().into()));
        let events = vec![egui::Event::PointerMoved((SIZE.as_vec2() / 2.0).to_array().into())];

        let (clock, all_threads, this_thread) = (Instant::now(), ProcessTime::now(), ThreadTime::now());
        updates.iter().try_for_each(|update| client.receive(update))?;
        times.decoding += this_thread.elapsed();
        let mut output = interface.run_ui(egui::RawInput { screen_rect, events, ..Default::default() }, |ui| {
            client.read_input(ui, &mut preferences, seconds);
            client.field.camera = camera;
            client.present(ui);
            sound.follow(&client, &preferences, seconds);
        });
        std::hint::black_box(interface.tessellate(output.shapes, output.pixels_per_point));
        let (commands, drawn) = renderer.record(&client.scene(SIZE), canvas.view());
        times.this_thread += this_thread.elapsed();
        times.all_threads += all_threads.elapsed();
        times.frames.push(clock.elapsed());

        (times.views, times.drawn) = (times.views + updates.len(), drawn);
        output.textures_delta.clear();
        drop(commands);
        // The uploads must still be carried out, or they would pile up.
        gpu.queue.submit([]);
        gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
        gpu.check()?;
    }
    Ok(times)
}

fn over_the_army(world: &World) -> Camera {
    let places = world.view().units.values().take(VISIBLE).map(|unit| world.ground(unit.motion.at(world.view().time)));
    let (low, high) = places.fold((Vec3::MAX, Vec3::MIN), |(low, high), place| (low.min(place), high.max(place)));
    let (low, high, mut camera) = (low - 300.0, high + 300.0, Camera::default());
    camera.frame(&[low, low.with_x(high.x), high, high.with_x(low.x)].map(|corner| corner.with_z(0.0)), SIZE);
    camera
}
