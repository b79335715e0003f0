//! A replay as the other end of the game screen.

use super::replay_bar::{self, Request};
use crate::game::Feed;
use crate::{App, Next};
use anyhow::Result;
use gravefire_base::{Millis, PlayerId};
use gravefire_client::Client;
use gravefire_protocol::{Command, Encoder, Viewer};
use gravefire_server::Replay;

pub struct Playback {
    replay: Replay,
    /// The viewpoints that can be chosen, with their names.
    viewers: Vec<(Viewer, String)>,
    viewer: Viewer,
    /// `None` after a seek, when the client needs a full view and not a delta.
    encoder: Option<Encoder>,
    wanted_time: Option<Millis>,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let sides = replay.view(Viewer::AllSeeing).sides;
        let players = sides.iter().map(|side| (Viewer::Player(side.player), side.name.clone()));
        let viewers = std::iter::once((Viewer::AllSeeing, "Everything".to_owned())).chain(players).collect();
        Self { replay, viewers, viewer: Viewer::AllSeeing, encoder: None, wanted_time: None }
    }

    /// Whose resources the top bar shows, and whose units count as the watcher's own.
    pub fn player(&self) -> PlayerId {
        let first_side = self.viewers.iter().find_map(|(viewer, _)| viewer.player());
        self.viewer.player().or(self.replay.summary.about.player).or(first_side).unwrap_or_default()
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
        match replay_bar::show(ui, app, &self.replay, &mut client.pace, self.viewer, &self.viewers) {
            Some(Request::Seek(time)) => self.wanted_time = Some(time),
            Some(Request::SeeAs(viewer)) => (self.viewer, self.encoder) = (viewer, None),
            None => {}
        }
        Ok(Next::Stay)
    }
}
