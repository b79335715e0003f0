//! A match on a server, as the game screen's feed, with its chat line and its notices.

use super::connection::ServerConnection;
use crate::game::Feed;
use crate::game::chat::{ChatLine, overlay_frame};
use crate::{App, Next};
use anyhow::Result;
use egui::{Align2, RichText, Ui};
use gravefire_client::{Client, theme};
use gravefire_net::{Occupant, Phase, Request};
use gravefire_protocol::{Command, Viewer};

pub(super) struct RemoteFeed {
    connection: ServerConnection,
    /// The server has gone after the end of the match, which leaves the last view on the screen.
    has_ended: bool,
    chat: ChatLine,
}

impl RemoteFeed {
    pub fn new(connection: ServerConnection) -> Self {
        Self { connection, has_ended: false, chat: ChatLine::default() }
    }

    fn show_notice(&self, ui: &Ui) {
        let mut session = self.connection.session();
        let Some(lobby) = session.lobby().filter(|it| it.phase == Phase::Waiting || session.is_reconnecting()) else {
            return;
        };
        let absent = lobby.slots.iter().filter_map(|place| match &place.occupant {
            Occupant::Person { name, present: false, .. } if Some(name) != session.name() => Some(&**name),
            Occupant::Open => Some("a player for an open seat"),
            _ => None,
        });
        let absent: Vec<&str> = absent.collect();
        let own_place = session.name().and_then(|name| lobby.slot_of(name)).filter(|_| !session.is_reconnecting());
        let may_go_on = !absent.is_empty()
            && own_place.is_some_and(|it| matches!(it.occupant, Occupant::Person { ready: false, .. }));
        let words = match session.is_reconnecting() {
            true => "The server does not answer. Trying again...".to_owned(),
            false if absent.is_empty() => "Starting...".to_owned(),
            false => format!("Waiting for {}.", absent.join(", ")),
        };
        overlay_frame(ui, "notice", Align2::CENTER_CENTER, 90.0, |ui| {
            ui.set_width(420.0);
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(words).size(19.0).color(theme::GOLD));
                if may_go_on && ui.button("Go on without them").clicked() {
                    session.request(Request::Ready(true));
                }
            });
        });
    }
}

impl Feed for RemoteFeed {
    fn advance(&mut self, client: &mut Client, _: f32) -> Result<()> {
        let seconds = match (!self.has_ended).then(|| self.connection.poll()) {
            Some(Ok(seconds)) => seconds,
            Some(Err(error)) if self.connection.session().phase() != Some(Phase::Over) => return Err(error.into()),
            _ => {
                self.has_ended = true;
                1.0
            }
        };
        let mut session = self.connection.session();
        if let Some(update) = session.take_paced_update(seconds) {
            client.receive(&update)?;
        }
        client.pace.set_blend(session.blend(client.field.world.view().time));
        session.take_chat().for_each(|line| client.say(&line.to_string()));
        Ok(())
    }

    fn submit(&mut self, command: Command) {
        self.connection.session().command(command);
    }

    fn preview_corpses(&mut self, casters: &[gravefire_protocol::UnitId]) {
        self.connection.session().preview_corpses(casters);
    }

    fn takes_commands(&self) -> bool {
        self.connection.session().viewer() != Some(Viewer::AllSeeing)
    }

    fn question_on_leaving(&self, is_still_playing: bool) -> Option<&'static str> {
        match self.connection.own_server {
            _ if self.connection.session().phase() == Some(Phase::Over) => None,
            Some(_) => Some("You are the host. Save the match, and stop it for everyone?"),
            None => is_still_playing.then_some("Your seat is kept, and the others play on. Leave?"),
        }
    }

    fn obeys_pace(&self) -> bool {
        false
    }

    fn chat_line(&mut self, _: &Client) -> Option<&mut ChatLine> {
        Some(&mut self.chat)
    }

    fn overlay(&mut self, ui: &mut Ui, _: &mut App, _: &mut Client) -> Result<Next> {
        if let Some(text) = self.chat.show(ui, true) {
            self.connection.session().chat(&text, self.chat.allies_only);
        }
        self.show_notice(ui);
        Ok(Next::Stay)
    }
}
