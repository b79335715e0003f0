//! A match on a server, as the game screen's feed, with its chat line and its notices.

use super::connection::ServerConnection;
use crate::game::Feed;
use crate::{App, Next};
use anyhow::Result;
use egui::{Align2, Area, EventFilter, Frame, Id, Key, RichText, TextEdit, Ui, vec2};
use gravefire_client::preferences::Binding;
use gravefire_client::{Client, theme};
use gravefire_net::{Occupant, Phase, Request, Text};
use gravefire_protocol::{Command, Viewer};

pub(super) struct RemoteFeed {
    connection: ServerConnection,
    /// The server has gone after the end of the match, which leaves the last view on the screen.
    has_ended: bool,
    draft: Option<String>,
    allies_only: bool,
}

fn overlay_frame(ui: &Ui, name: &str, anchor: Align2, rise: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(theme::PANEL).stroke((1.0, theme::BRONZE)).inner_margin(8.0);
    Area::new(Id::unique(name)).anchor(anchor, vec2(0.0, -rise)).show(ui.ctx(), |ui| frame.show(ui, contents));
}

impl RemoteFeed {
    pub fn new(connection: ServerConnection) -> Self {
        Self { connection, has_ended: false, draft: None, allies_only: false }
    }

    fn show_chat_line(&mut self, ui: &Ui, app: &App) {
        let Some(mut draft) = self.draft.take() else {
            self.draft = app.preferences.keys.pressed(ui.ctx(), Binding::Chat).then(String::new);
            return;
        };
        let [sent, dropped, switched] =
            [Key::Enter, Key::Escape, Key::Tab].map(|key| ui.input(|it| it.key_pressed(key)));
        self.allies_only ^= switched;
        overlay_frame(ui, "chat", Align2::CENTER_BOTTOM, ui.viewport_rect().height() * 0.3, |ui| {
            ui.horizontal(|ui| {
                self.allies_only ^= ui.button(if self.allies_only { "Team" } else { "All" }).clicked();
                let field = TextEdit::singleline(&mut draft).char_limit(Text::CHAT_LETTERS).desired_width(440.0);
                // Without the filter, the Esc that closes the line would also cancel what is being built or trained.
                let keys = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
                let field =
                    ui.add(field.event_filter(keys).hint_text("Enter sends. Tab switches between all and your team."));
                // Requesting focus again would reset the event filter.
                if !ui.memory(|memory| memory.has_focus(field.id)) {
                    field.request_focus();
                }
            });
        });
        if sent {
            self.connection.session().chat(&draft, self.allies_only);
        }
        self.draft = (!sent && !dropped).then_some(draft);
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

    fn overlay(&mut self, ui: &mut Ui, app: &mut App, _: &mut Client) -> Result<Next> {
        self.show_chat_line(ui, app);
        self.show_notice(ui);
        Ok(Next::Stay)
    }
}
