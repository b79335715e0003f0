//! A scenario or a map, played in the window.

use crate::host::{Host, empty_world};
use crate::shell::{self, Program};
use anyhow::Result;
use gravefire_animation::Library;
use gravefire_client::{Battlefield, Client};
use gravefire_protocol::Viewer;
use gravefire_render::{Renderer, Settings};
use gravefire_scenario::Scenario;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Once a frame's ticks have taken this long the rest are dropped, so that a battle too large for the machine slows
/// down and the window still answers.
const TICK_BUDGET: Duration = Duration::from_millis(80);

/// Opens the window, and returns when it closes. Missing art goes to `warn`, once each.
pub fn play(scenario: &Scenario, start_paused: bool, warn: fn(String)) -> Result<()> {
    let title = gravefire_formats::text::printable(&scenario.title);
    shell::run(&format!("Gravefire: {title}"), |screen| {
        let library = Library::new(Arc::new(scenario.files.clone()));
        let renderer = Renderer::new(&screen.gpu, &library, screen.format, Settings::for_window(&screen.gpu));
        let mut host = Host::new(scenario, Viewer::Player(scenario.player));
        let mut field = Battlefield::new(empty_world(scenario), &scenario.files, &library, &renderer);
        field.receive(&host.update())?;
        let mut client = Client::new(&title, field);
        client.pace.paused = start_paused;
        Ok(Game { host, client, renderer, warn })
    })
}

struct Game {
    host: Host,
    client: Client,
    renderer: Renderer,
    warn: fn(String),
}

impl Program for Game {
    fn update(&mut self, ui: &mut egui::Ui, seconds: f32) -> Result<()> {
        for command in self.client.read_input(ui, seconds) {
            self.host.submit(command);
        }
        let start = Instant::now();
        for _ in (0..self.client.pace.ticks(seconds)).take_while(|&tick| tick == 0 || start.elapsed() < TICK_BUDGET) {
            self.client.receive(&self.host.tick())?;
        }
        self.client.present(ui);
        self.client.field.take_warnings().into_iter().for_each(self.warn);
        Ok(())
    }

    fn draw(&mut self, target: &wgpu::TextureView, size: [u32; 2]) {
        self.renderer.draw(&self.client.scene(size.into()), target);
    }
}
