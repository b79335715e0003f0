//! A match on this machine: the real server and the real codec, joined in memory.

use gravefire_client::World;
use gravefire_protocol::{Command, Viewer};
use gravefire_scenario::{Playthrough, Scenario};
use gravefire_server::Seat;

pub struct Host {
    pub playthrough: Playthrough,
    seat: Seat,
}

impl Host {
    pub fn new(scenario: &Scenario, viewer: Viewer) -> Self {
        let mut playthrough = Playthrough::new(scenario);
        Self { seat: playthrough.game().connect(viewer), playthrough }
    }

    /// What has changed since the last update, for a decoder.
    pub fn update(&mut self) -> Vec<u8> {
        self.playthrough.game().update(self.seat)
    }

    /// Runs one tick, and returns its update.
    pub fn tick(&mut self) -> Vec<u8> {
        self.playthrough.step();
        self.update()
    }

    pub fn submit(&mut self, command: Command) {
        self.playthrough.game().submit(self.seat, command);
    }
}

/// What a client knows of a scenario before its first view.
pub fn empty_world(scenario: &Scenario) -> World {
    World::new(scenario.rules.clone(), scenario.board.clone(), scenario.player)
}
