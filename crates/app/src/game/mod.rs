//! The screen that a match is played or watched on.

mod feed;
mod menu;

pub use feed::Feed;

use crate::host::{Host, empty_world};
use crate::{App, Next, Screen, widgets};
use anyhow::Result;
use egui::{Color32, Ui};
use gravefire_animation::Library;
use gravefire_client::preferences::Binding;
use gravefire_client::{Battlefield, Client, World};
use gravefire_data::FileStack;
use gravefire_protocol::Viewer;
use gravefire_render::{Renderer, Settings};
use gravefire_scenario::Scenario;
use std::sync::Arc;

pub struct Game {
    pub client: Client,
    pub feed: Box<dyn Feed>,
    renderer: Renderer,
    menu_open: bool,
    /// The feed has failed, and the screen closes once the player has read why.
    broken: bool,
}

impl Game {
    /// The art comes from `files`, which has the map's on top.
    pub fn new(app: &App, title: &str, files: &FileStack, world: World, feed: impl Feed + 'static) -> Self {
        let (library, gpu) = (Library::new(Arc::new(files.clone())), &app.graphics.gpu);
        let renderer = Renderer::new(gpu, &library, app.graphics.format, Settings::for_window(gpu));
        let field = Battlefield::new(world, files, &library, &renderer);
        let client = Client::new(&gravefire_formats::text::printable(title), field);
        Self { client, feed: Box::new(feed), renderer, menu_open: false, broken: false }
    }

    pub fn of_scenario(app: &App, scenario: &Scenario) -> Result<Self> {
        let host = Host::new(scenario, Viewer::Player(scenario.player));
        Ok(Self::new(app, &scenario.title, &scenario.files, empty_world(scenario), host))
    }

    fn advance(&mut self, app: &mut App, seconds: f32) {
        if !self.broken
            && let Err(error) = self.feed.advance(&mut self.client, seconds)
        {
            self.broken = true;
            app.tell(error);
        }
    }
}

impl Screen for Game {
    fn update(&mut self, ui: &mut Ui, app: &mut App, seconds: f32) -> Result<Next> {
        if self.broken {
            return Ok(Next::Back);
        }
        let toggled = app.preferences.keys.pressed(ui.ctx(), Binding::Menu);
        if self.menu_open {
            self.menu_open = !toggled && !widgets::escaped(ui);
            self.wait(app, seconds);
            ui.painter().rect_filled(ui.viewport_rect(), 0, Color32::from_black_alpha(110));
            return menu::show(self, ui, app);
        }
        self.menu_open = toggled;
        for command in self.client.read_input(ui, seconds) {
            self.feed.submit(command);
        }
        self.advance(app, seconds);
        self.client.present(ui);
        self.client.field.take_warnings().into_iter().for_each(app.warn);
        self.feed.overlay(ui, app, &mut self.client)
    }

    fn wait(&mut self, app: &mut App, seconds: f32) {
        if !self.feed.obeys_pace() {
            self.advance(app, seconds);
        }
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw(&mut self, target: &wgpu::TextureView, size: [u32; 2]) {
        self.renderer.draw(&self.client.scene(size.into()), target);
    }
}
