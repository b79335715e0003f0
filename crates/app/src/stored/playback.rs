//! A replay as the other end of the game screen.

use super::replay_bar::{self, Request};
use crate::game::Feed;
use crate::{App, Next};
use anyhow::Result;
use gravefire_base::{Millis, PlayerId};
use gravefire_client::Client;
use gravefire_protocol::{Command, Encoder, Viewer};
use gravefire_server::{FightSearch, Replay};
use std::time::Instant;

/// The share of each frame that goes to finding the fights, until all are found.
const SEARCH_SHARE: f32 = 0.3;

pub struct Playback {
    replay: Replay,
    /// The viewpoints that can be chosen, with their names.
    viewers: Vec<(Viewer, String)>,
    viewer: Viewer,
    /// `None` after a seek, when the client needs a full view and not a delta.
    encoder: Option<Encoder>,
    wanted_time: Option<Millis>,
    fights: FightSearch,
    is_searching: bool,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let sides = replay.view(Viewer::AllSeeing).sides;
        let players = sides.iter().map(|side| (Viewer::Player(side.player), side.name.clone()));
        let viewers = std::iter::once((Viewer::AllSeeing, "Everything".to_owned())).chain(players).collect();
        let (viewer, fights) = (Viewer::AllSeeing, FightSearch::default());
        Self { replay, viewers, viewer, encoder: None, wanted_time: None, fights, is_searching: true }
    }

    /// Whose resources the top bar shows, and whose units count as the watcher's own.
    pub fn player(&self) -> PlayerId {
        let first_side = self.viewers.iter().find_map(|(viewer, _)| viewer.player());
        self.viewer.player().or(self.replay.summary.about.player).or(first_side).unwrap_or_default()
    }

    /// Damage further on must not end a replay that can be watched up to it, so it is only told.
    fn search_for_fights(&mut self, client: &mut Client, frame_seconds: f32) {
        let (start, budget) = (Instant::now(), frame_seconds.clamp(0.01, 0.25) * SEARCH_SHARE);
        while self.is_searching && start.elapsed().as_secs_f32() < budget {
            self.is_searching = self.replay.search_for_fights(&mut self.fights).unwrap_or_else(|error| {
                client.say(&format!("Later fights are not marked: {error}"));
                false
            });
        }
    }

    fn send(&mut self, client: &mut Client) -> Result<()> {
        let mut view = self.replay.view(self.viewer);
        if self.encoder.is_none() {
            view.cues.clear();
            client.field.jump(self.player());
        }
        Ok(client.receive(&self.encoder.get_or_insert_default().encode(view))?)
    }
}

impl Feed for Playback {
    fn advance(&mut self, client: &mut Client, seconds: f32) -> Result<()> {
        self.search_for_fights(client, seconds);
        if let Some(time) = self.wanted_time.take() {
            self.replay.seek(time)?;
            self.encoder = None;
        }
        if self.encoder.is_none() {
            return self.send(client);
        }
        for _ in 0..client.pace.ticks(seconds) {
            if !self.replay.step()? {
                client.pace.paused = true;
                break;
            }
            self.send(client)?;
        }
        Ok(())
    }

    fn submit(&mut self, _: Command) {}

    fn takes_commands(&self) -> bool {
        false
    }

    fn obeys_pace(&self) -> bool {
        true
    }

    fn overlay(&mut self, ui: &mut egui::Ui, app: &mut App, client: &mut Client) -> Result<Next> {
        match replay_bar::show(ui, app, &self.replay, &self.fights, client, self.viewer, &self.viewers) {
            Some(Request::Seek(time)) => self.wanted_time = Some(time),
            Some(Request::Watch(time, place)) => {
                self.wanted_time = Some(time);
                client.open_at(client.field.world.board.terrain.nearest_point(place));
            }
            Some(Request::SeeAs(viewer)) => (self.viewer, self.encoder) = (viewer, None),
            None => {}
        }
        Ok(Next::Stay)
    }
}
