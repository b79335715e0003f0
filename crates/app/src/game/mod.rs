//! The screen that a match is played or watched on.

pub(crate) mod chat;
mod confirm;
mod feed;
mod menu;
mod restart;

pub(crate) use confirm::Confirm;
pub use feed::Feed;
pub(crate) use restart::Restart;

use crate::host::{Host, empty_world};
use crate::portrait::PortraitRenderer;
use crate::screens::Seats;
use crate::screens::results::{self, Results};
use crate::stored::{Autosaver, OpenScreen};
use crate::{App, CustomGame, Next, Screen, widgets};
use anyhow::Result;
use egui::{Align2, Color32, Rect, StrokeKind, Ui, vec2};
use gravefire_animation::Library;
use gravefire_client::preferences::Binding;
use gravefire_client::{Battlefield, Client, Departure, Soundscape, World, theme};
use gravefire_data::FileStack;
use gravefire_protocol::Viewer;
use gravefire_render::Renderer;
use gravefire_scenario::{Playthrough, Scenario};
use gravefire_server::campaign::saved_caches;
use gravefire_server::files::*;
use gravefire_server::{About, Match, PlayableMap};
use gravefire_sound::Output;
use std::sync::{Arc, Once};
use std::time::Instant;

const VERDICT_SECONDS: f32 = 3.0;

/// A missing sound device is reported once, however many matches are played.
static NO_SOUND: Once = Once::new();

pub struct Game {
    pub client: Client,
    pub feed: Box<dyn Feed>,
    pub(crate) autosaver: Autosaver,
    /// None for a network game, a replay, and a save of anything but a skirmish.
    pub(crate) restart: Option<Restart>,
    renderer: Renderer,
    portrait: Option<PortraitRenderer>,
    /// None with no sound device.
    sound: Option<Soundscape>,
    /// The entry of the menu that waits for the player to confirm it.
    asking: Option<&'static str>,
    /// The feed has failed, and the screen closes once the player has read why.
    broken: bool,
    /// Real seconds since the match ended for this player.
    seconds_over: f32,
}

impl Game {
    /// The art comes from `files`, which has the map's on top.
    pub fn new(app: &App, title: &str, files: &FileStack, world: World, mut feed: impl Feed + 'static) -> Self {
        let library = Library::new(Arc::new(files.clone()));
        let renderer = app.graphics.renderer(&library);
        let autosaver = Autosaver::new(About::new(title, files, Some(world.player)), app.warn);
        let viewer = if feed.takes_commands() { Viewer::Player(world.player) } else { Viewer::AllSeeing };
        let restart = feed.local_match().and_then(|game| Restart::of_match(game, title, files, viewer));
        let field = Battlefield::new(world, files, &library, &renderer);
        let mut client = Client::new(&gravefire_formats::text::printable(title), field);
        client.pace.fixed = !feed.obeys_pace();
        if !feed.takes_commands() {
            client.only_watch();
        }
        let output = Output::speakers().map_err(|absent| NO_SOUND.call_once(|| (app.warn)(absent.to_string())));
        let sound = output.ok().map(|output| Soundscape::new(files, output));
        Self {
            client,
            feed: Box::new(feed),
            autosaver,
            restart,
            renderer,
            portrait: None,
            sound,
            asking: None,
            broken: false,
            seconds_over: 0.0,
        }
    }

    pub fn of_scenario(app: &App, scenario: &Scenario) -> Result<Self> {
        let start = Playthrough::new(scenario);
        let host = Host::of_playthrough(start.clone(), Viewer::Player(scenario.player));
        let game = Self::new(app, &scenario.title, &scenario.files, empty_world(scenario), host);
        Ok(Self { restart: Some(Restart::of_scenario(scenario, start)), ..game })
    }

    pub fn of_skirmish(app: &mut App, playable: &PlayableMap, seats: &Seats) -> Result<Self> {
        let (lineup, player) = (seats.lineup(playable, restart::fresh_seed()), seats.player(playable));
        let game = Match::skirmish(playable, &lineup)?;
        playable.warnings.iter().cloned().for_each(app.warn);
        // An observer's HUD is that of the first player.
        let side = player.or(lineup.skirmish.players.first().map(|first| first.player)).unwrap_or_default();
        let host = Host::of_match(game, player.map_or(Viewer::AllSeeing, Viewer::Player));
        let world = World::new(playable.rules.clone(), playable.board.clone(), side);
        let game = Self::new(app, &playable.board.name, &playable.files, world, host);
        Ok(Self { restart: Some(Restart::of_skirmish(playable, seats)), ..game })
    }

    /// Once the match is over, shows victory or defeat for a moment and then opens the results. A script has the last
    /// word itself, most often in a dialog.
    fn show_outcome(&mut self, ui: &Ui, seconds: f32) -> Option<Next> {
        let world = &self.client.field.world;
        let verdict = results::verdict(world).filter(|_| self.seconds_over < VERDICT_SECONDS)?;
        self.seconds_over += seconds.min(0.5);
        let height = if world.screen().dialogs.is_empty() { 0.36 } else { 0.16 };
        let band =
            Rect::from_center_size(ui.viewport_rect().lerp_inside([0.5, height]), vec2(f32::from(u16::MAX), 110.0));
        ui.painter().rect(band, 0, Color32::from_black_alpha(190), (2.0, theme::BRONZE), StrokeKind::Inside);
        theme::bold(ui.painter(), band.center(), Align2::CENTER_CENTER, &verdict, 60.0, theme::GOLD);
        (self.seconds_over >= VERDICT_SECONDS && !world.is_scripted()).then(|| self.results())
    }

    fn depart(&mut self, departure: Departure, app: &mut App) -> Result<Next> {
        let caches = self.feed.local_match().map(|game| saved_caches(game.world()));
        let (shows_scores, notice) = match departure {
            Departure::Load if self.feed.local_match().is_none() => return Ok(Next::Stay),
            Departure::Load => return Ok(Next::push(OpenScreen::new(gravefire_server::StoredKind::Save)?)),
            Departure::End { shows_scores } => (shows_scores, None),
            Departure::Restart if let Some(Restart::Custom(again)) = self.restart.clone() => {
                return Ok(CustomGame { carried: caches.unwrap_or_default(), ..*again }.load(false));
            }
            Departure::Restart if let Some(restart) = self.restart.clone() => return Ok(restart.load()),
            Departure::Restart => (true, Some("To play this map again, open it from the menu.".to_owned())),
            Departure::NextLevel(map) if let Some(caches) = caches => {
                match CustomGame::next_level(app, &map, self.autosaver.about(), caches) {
                    Ok(next) => return Ok(next.load(false)),
                    Err(error) => (true, Some(error.to_string())),
                }
            }
            Departure::NextLevel(map) => {
                let map = gravefire_formats::text::printable(&map);
                (true, Some(format!("The story goes on in {map}. A network game does not change level.")))
            }
        };
        if let Some(notice) = notice {
            app.show_message(anyhow::anyhow!(notice));
        }
        Ok(if shows_scores && results::verdict(&self.client.field.world).is_some() {
            self.results()
        } else if self.feed.question_on_leaving(false).is_some() && menu::ask_first(self, menu::MAIN_MENU) {
            Next::Stay
        } else {
            Next::MainMenu
        })
    }

    fn results(&mut self) -> Next {
        let mut results = Results::new(&self.client.field.world, self.feed.question_on_leaving(false).is_none());
        if let Some(game) = self.feed.local_match() {
            game.flush_recording();
            (results.restart, results.replay) = (self.restart.clone(), self.autosaver.replay_path.clone());
        }
        Next::push(results)
    }

    fn advance(&mut self, app: &mut App, seconds: f32) {
        if !self.broken
            && let Err(error) = self.feed.advance(&mut self.client, seconds)
        {
            self.broken = true;
            app.show_message(error);
        }
    }
}

impl Screen for Game {
    fn update(&mut self, ui: &mut Ui, app: &mut App, seconds: f32) -> Result<Next> {
        PortraitRenderer::prepare(&mut self.portrait, &app.graphics, self.client.portrait());
        if self.broken {
            return Ok(Next::Back);
        }
        if self.client.wants_menu {
            self.client.wants_menu =
                !app.preferences.keys.pressed(ui.ctx(), Binding::Menu) && !widgets::escape_pressed(ui);
            self.wait(app, seconds);
            ui.painter().rect_filled(ui.viewport_rect(), 0, Color32::from_black_alpha(110));
            return menu::show(self, ui, app);
        }
        if let Some(chat) = self.feed.chat_line(&self.client) {
            chat.take_keys(ui, &app.preferences.keys);
        }
        for command in self.client.read_input(ui, &mut app.preferences, seconds) {
            self.feed.submit(command);
        }
        let next = self.autosaver.update(ui, app, self.feed.as_mut(), &mut self.client)?;
        if !matches!(next, Next::Stay) {
            return Ok(next);
        }
        if let Some(casters) = self.client.take_changed_casters() {
            self.feed.preview_corpses(casters);
        }
        self.asking = None;
        self.advance(app, seconds);
        let start = Instant::now();
        self.client.present(ui);
        if let Some(sound) = &mut self.sound {
            sound.follow(&self.client, &app.preferences, seconds);
            sound.take_warnings().into_iter().for_each(app.warn);
        }
        self.client.meter.add_work(start.elapsed());
        self.client.meter.end_frame(seconds);
        self.client.field.take_warnings().into_iter().for_each(app.warn);
        self.client.take_script_errors().into_iter().for_each(app.warn);
        if let Some(departure) = self.client.take_departure() {
            return self.depart(departure, app);
        }
        self.show_outcome(ui, seconds).map_or_else(|| self.feed.overlay(ui, app, &mut self.client), Ok)
    }

    fn wait(&mut self, app: &mut App, seconds: f32) {
        PortraitRenderer::prepare(&mut self.portrait, &app.graphics, self.client.portrait());
        self.sound.iter_mut().for_each(|sound| sound.wait(&app.preferences));
        if !self.feed.obeys_pace() {
            self.advance(app, seconds);
        }
    }

    fn allows_quit(&mut self) -> bool {
        !menu::ask_first(self, menu::QUIT)
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw(&mut self, target: &wgpu::TextureView, size: [u32; 2]) {
        let start = Instant::now();
        if let Some(portrait) = &mut self.portrait {
            portrait.draw(self.client.portrait());
        }
        let drawn = self.renderer.draw(&self.client.scene(size.into()), target);
        self.client.meter.add_work(start.elapsed());
        self.client.meter.set_drawn(drawn);
    }
}
