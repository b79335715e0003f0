//! A match on this machine: the real server and the real codec, joined in memory.

use crate::game::Feed;
use crate::game::chat::ChatLine;
use crate::{App, Next};
use anyhow::Result;
use gravefire_client::{Client, World};
use gravefire_protocol::{Command, UnitId, Viewer};
use gravefire_scenario::{Playthrough, Scenario};
use gravefire_server::files::{CacheWatcher, PreloadFolder, PreloadWatcher};
use gravefire_server::{About, Match, Save, Seat};
use std::time::{Duration, Instant};

/// Once a frame's ticks have taken this long the rest are dropped, so that a battle too large for the machine slows
/// down and the window still answers.
const TICK_BUDGET: Duration = Duration::from_millis(80);

enum MatchOrScenario {
    Scenario(Box<Playthrough>),
    Match(Box<Match>),
}

impl MatchOrScenario {
    fn game(&mut self) -> &mut Match {
        match self {
            Self::Scenario(playthrough) => playthrough.game(),
            Self::Match(game) => game,
        }
    }
}

pub struct Host {
    hosted: MatchOrScenario,
    /// Where the files go that a custom map's script writes for the player.
    preloads: Option<(PreloadFolder, PreloadWatcher)>,
    caches: Option<CacheWatcher>,
    seat: Seat,
    viewer: Viewer,
    /// The client has had no update yet, or has given an order since the last.
    behind: bool,
    chat: ChatLine,
}

impl Host {
    pub fn new(scenario: &Scenario, viewer: Viewer) -> Self {
        Self::of_playthrough(Playthrough::new(scenario), viewer)
    }

    pub fn of_playthrough(playthrough: Playthrough, viewer: Viewer) -> Self {
        Self::seated(MatchOrScenario::Scenario(Box::new(playthrough)), viewer)
    }

    pub fn of_match(game: Match, viewer: Viewer) -> Self {
        Self::seated(MatchOrScenario::Match(Box::new(game)), viewer)
    }

    fn seated(mut hosted: MatchOrScenario, viewer: Viewer) -> Self {
        Self {
            preloads: None,
            caches: None,
            seat: hosted.game().connect(viewer),
            hosted,
            viewer,
            behind: true,
            chat: ChatLine::default(),
        }
    }

    /// With no home folder, the files last only for the match.
    pub(crate) fn keeping_preloads(mut self, watcher: PreloadWatcher) -> Self {
        let folder = PreloadFolder::of_user(&self.hosted.game().world().setup().board.name);
        Self { preloads: folder.ok().map(|folder| (folder, watcher)), ..self }
    }

    pub(crate) fn keeping_caches(self, caches: Option<CacheWatcher>) -> Self {
        Self { caches, ..self }
    }

    fn keep_script_files(&mut self, client: &mut Client) {
        if let Some(caches) = &mut self.caches {
            caches.write_changed(self.hosted.game()).unwrap_or_else(|error| client.say(&error.to_string()));
        }
        if let (Some((folder, watcher)), Some(player)) = (&mut self.preloads, self.viewer.player()) {
            let written = watcher.take_written(self.hosted.game(), player, usize::MAX);
            folder.write(&written).unwrap_or_else(|error| client.say(&error.to_string()));
        }
    }

    /// The units of a scenario's `spawn` list.
    pub(crate) fn spawned(&self) -> &[UnitId] {
        match &self.hosted {
            MatchOrScenario::Scenario(playthrough) => playthrough.spawned(),
            MatchOrScenario::Match(_) => &[],
        }
    }

    /// What has changed since the last update, for a decoder.
    pub(crate) fn update(&mut self) -> Vec<u8> {
        self.hosted.game().update(self.seat)
    }

    /// Runs one tick, and returns its update.
    pub(crate) fn tick(&mut self) -> Vec<u8> {
        match &mut self.hosted {
            MatchOrScenario::Scenario(playthrough) => playthrough.step(),
            MatchOrScenario::Match(game) => game.step(),
        }
        self.update()
    }
}

impl Feed for Host {
    fn advance(&mut self, client: &mut Client, seconds: f32) -> Result<()> {
        // An order takes effect at once, so its result is sent even while the game is paused.
        if std::mem::take(&mut self.behind) {
            client.receive(&self.update())?;
        }
        let start = Instant::now();
        for _ in (0..client.pace.ticks(seconds)).take_while(|&tick| tick == 0 || start.elapsed() < TICK_BUDGET) {
            if client.is_held_by_script() && self.viewer.player().is_some() {
                client.pace.set_blend(1.0);
                break;
            }
            let (began, update) = (Instant::now(), self.tick());
            client.meter.add_tick(began.elapsed());
            client.receive(&update)?;
        }
        self.keep_script_files(client);
        Ok(())
    }

    fn submit(&mut self, command: Command) {
        self.hosted.game().submit(self.seat, command);
        self.behind = true;
    }

    fn preview_corpses(&mut self, casters: &[UnitId]) {
        self.hosted.game().preview_corpses(self.seat, casters);
        self.behind = true;
    }

    fn takes_commands(&self) -> bool {
        self.viewer.player().is_some()
    }

    fn obeys_pace(&self) -> bool {
        true
    }

    /// With nobody else to hear it, chat is for the map's script.
    fn chat_line(&mut self, client: &Client) -> Option<&mut ChatLine> {
        (client.field.world.is_scripted() && self.takes_commands()).then_some(&mut self.chat)
    }

    fn overlay(&mut self, ui: &mut egui::Ui, _: &mut App, client: &mut Client) -> Result<Next> {
        let world = &client.field.world;
        if let Some(text) = self.chat.show(ui, false) {
            client.say(&format!("{}: {text}", world.player_name(world.player)));
            client.report_chat(&text);
        }
        Ok(Next::Stay)
    }

    fn local_match(&mut self) -> Option<&mut Match> {
        Some(self.hosted.game())
    }

    fn save(&mut self, about: &About) -> Result<Save> {
        Ok(match &mut self.hosted {
            MatchOrScenario::Scenario(playthrough) => playthrough.save(about),
            MatchOrScenario::Match(game) => game.save(about),
        }?)
    }
}

/// What a client knows of a scenario before its first view.
pub fn empty_world(scenario: &Scenario) -> World {
    World::new(scenario.rules.clone(), scenario.board.clone(), scenario.player)
}
