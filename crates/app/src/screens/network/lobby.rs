//! From knocking at a server until its match is on the screen.

use super::connection::{OwnServer, ServerConnection};
use super::feed::RemoteFeed;
use super::seats;
use crate::game::Game;
use crate::screens::MapLoading;
use crate::{App, Next, Screen, widgets};
use anyhow::Result;
use egui::{Key, RichText, ScrollArea, TextEdit, Ui, vec2};
use gravefire_client::preferences::Binding;
use gravefire_client::{World, theme};
use gravefire_formats::text::printable;
use gravefire_net::{Chat, Lobby, Occupant, Phase, Request, Text};
use gravefire_server::PlayableMap;
use gravefire_server::hosting::{JoinTarget, MapFinder, accept};
use std::net::SocketAddr;
use std::path::PathBuf;

const MAX_CHAT_LINES: usize = 200;
const CHAT_HEIGHT: f32 = 150.0;

pub struct LobbyScreen {
    /// None once it has failed, or has passed into the match.
    connection: Option<ServerConnection>,
    server: SocketAddr,
    map: Option<PathBuf>,
    playable: Option<PlayableMap>,
    chat: Vec<Chat>,
    draft: String,
    /// False for someone who comes to a match that has begun.
    has_gathered: bool,
}

impl LobbyScreen {
    /// `map` is the player's copy of the server's, if it cannot be found by its name.
    pub fn join(target: JoinTarget, map: Option<PathBuf>) -> Result<Self> {
        let (server, connection) = (target.server, Some(ServerConnection::new(target.begin()?)));
        Ok(Self {
            connection,
            server,
            map,
            playable: None,
            chat: Vec::new(),
            draft: String::new(),
            has_gathered: false,
        })
    }

    pub(super) fn hosting(mut self, server: OwnServer) -> Self {
        if let Some(connection) = &mut self.connection {
            connection.own_server = Some(server);
        }
        self
    }

    fn poll(&mut self, app: &App) -> Result<()> {
        let Some(mut connection) = self.connection.take() else { return Ok(()) };
        connection.poll()?;
        // The session is not kept locked while the map loads.
        let is_downloading = connection.session().download_progress().is_some();
        let match_info = connection.session().match_info().filter(|_| !is_downloading).cloned();
        if let Some(match_info) = match_info {
            let download = connection.session().take_download();
            self.playable = MapFinder::of_user(self.map.clone(), &app.files, app.fire).open(&match_info, download)?;
            match &self.playable {
                Some(playable) => {
                    playable.warnings.iter().cloned().for_each(app.warn);
                    let folder = accept(&mut connection.session(), playable);
                    connection.preloads = folder.map(|folder| (folder, app.warn));
                }
                None => connection.session().download(),
            }
        }
        self.chat.extend(connection.session().take_chat());
        self.chat.drain(..self.chat.len().saturating_sub(MAX_CHAT_LINES));
        self.connection = Some(connection);
        Ok(())
    }

    fn show_connecting(&self, ui: &mut Ui) -> Next {
        let download = self.connection.as_ref().and_then(|connection| {
            let session = connection.session();
            Some((session.match_info()?.map.clone(), session.download_progress()?))
        });
        widgets::page(ui, if download.is_some() { "Downloading" } else { "Connecting" }, vec2(460.0, 230.0), |ui| {
            let gives_up = widgets::footer(ui, &["Cancel"]).is_some() || widgets::escape_pressed(ui);
            ui.vertical_centered(|ui| match download {
                Some((map, (bytes, size))) => {
                    ui.add(egui::Label::new(&*map).truncate());
                    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), egui::Sense::hover());
                    theme::bar(ui.painter(), bar, bytes as f32 / size as f32, theme::GOLD);
                    ui.weak(format!("{:.1} of {:.1} MB", bytes as f32 / 1e6, size as f32 / 1e6))
                }
                None => ui.label(format!("Calling {}...", self.server)),
            });
            if gives_up { Next::Back } else { Next::Stay }
        })
    }

    /// Gives a line that the player has finished.
    fn show_chat(&mut self, ui: &mut Ui) -> Option<String> {
        let height = (ui.available_height() - ui.spacing().interact_size.y - 24.0).max(20.0);
        egui::Frame::new().fill(theme::WELL).inner_margin(6.0).show(ui, |ui| {
            ScrollArea::vertical().id_salt("chat").max_height(height).auto_shrink(false).stick_to_bottom(true).show(
                ui,
                |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    for line in &self.chat {
                        let color = if line.from.is_some() { theme::TEXT } else { theme::GOLD };
                        let words =
                            line.from.as_ref().map_or(line.text.to_string(), |from| format!("{from}: {}", line.text));
                        ui.label(RichText::new(words).color(color));
                    }
                },
            )
        });
        let field = TextEdit::singleline(&mut self.draft)
            .char_limit(Text::CHAT_LETTERS)
            .hint_text(theme::hint("Say something"));
        let field = ui.add(field.desired_width(f32::INFINITY));
        (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))).then(|| {
            field.request_focus();
            std::mem::take(&mut self.draft)
        })
    }

    fn show_lobby(&mut self, ui: &mut Ui, lobby: &Lobby, me: &Text, playable: &PlayableMap) -> Next {
        let is_ready = lobby.slot_of(me).map(|place| matches!(place.occupant, Occupant::Person { ready: true, .. }));
        let labels = match is_ready {
            Some(is_ready) => &["Leave", "Only Watch", if is_ready { "Not Ready" } else { "Ready" }][..],
            None => &["Leave"],
        };
        let own_address = self.connection.as_ref().and_then(|connection| Some(connection.own_server.as_ref()?.address));
        let hint = match own_address {
            Some(address) if address.ip().is_loopback() => format!("Only this computer can join, at {address}."),
            Some(address) => format!("Others join at this computer's address, UDP port {}.", address.port()),
            None => format!("At {}.", self.server),
        };
        let height = 254.0 + CHAT_HEIGHT + 36.0 * lobby.slots.len() as f32;
        let (pressed, mut requests, said) =
            widgets::page(ui, &printable(&playable.board.name), vec2(780.0, height), |ui| {
                // Enter belongs to the chat line, and must not make anyone leave.
                let has_enter =
                    ui.input(|input| input.key_pressed(Key::Enter)) && (ui.text_edit_focused() || is_ready.is_none());
                let pressed = widgets::footer(ui, labels).filter(|_| !has_enter);
                let rule = "It starts when no seat is open and all are ready.";
                ui.label(RichText::new(format!("{hint} {rule}")).size(14.0).color(theme::MUTED));
                let open: Vec<_> = lobby.slots.iter().filter(|slot| slot.occupant == Occupant::Open).collect();
                let closes =
                    open.len() > 1 && lobby.leader.as_ref() == Some(me) && ui.button("Close the open seats").clicked();
                let closings = open.iter().filter(|_| closes).map(|slot| Request::Fill(slot.player, Occupant::Closed));
                let list = ScrollArea::vertical()
                    .id_salt("places")
                    .max_height((ui.available_height() - CHAT_HEIGHT + 40.0).max(70.0));
                let requests =
                    list.auto_shrink([false, true]).show(ui, |ui| seats::show(ui, lobby, me, playable, true)).inner;
                (pressed, closings.chain(requests).collect::<Vec<_>>(), self.show_chat(ui))
            });
        match pressed {
            Some(0) => return Next::Back,
            Some(1) => requests.push(Request::Observe),
            Some(_) => requests.push(Request::Ready(is_ready != Some(true))),
            None => {}
        }
        if let Some(mut session) = self.connection.as_ref().map(ServerConnection::session) {
            requests.into_iter().for_each(|request| session.request(request));
            if let Some(line) = said {
                session.chat(&line, false);
            }
        }
        Next::Stay
    }
}

impl Screen for LobbyScreen {
    fn update(&mut self, ui: &mut Ui, app: &mut App, _: f32) -> Result<Next> {
        self.poll(app)?;
        let Some(session) = self.connection.as_ref().map(ServerConnection::session) else { return Ok(Next::Back) };
        let (Some(lobby), Some(me), Some(playable), false) =
            (session.lobby().cloned(), session.name().cloned(), self.playable.clone(), session.is_reconnecting())
        else {
            drop(session);
            return Ok(self.show_connecting(ui));
        };
        drop(session);
        let Some(connection) = self.connection.take_if(|_| lobby.phase != Phase::Gathering) else {
            self.has_gathered = true;
            return Ok(self.show_lobby(ui, &lobby, &me, &playable));
        };
        // An observer watches from the side of the first player. The server takes no orders from it.
        let player = lobby.slot_of(&me).or(lobby.slots.first()).map(|place| place.player).unwrap_or_default();
        let is_a_beginning = self.has_gathered && lobby.slot_of(&me).is_some();
        Ok(MapLoading::over(&playable.clone(), false, move |app| {
            let world = World::new(playable.rules.clone(), playable.board.clone(), player);
            let mut game = Game::new(app, &playable.board.name, &playable.files, world, RemoteFeed::new(connection));
            if !is_a_beginning || playable.custom.is_some() {
                game.client.skip_opening_hint();
            }
            if let Some(key) = app.preferences.keys.chord(Binding::Chat) {
                game.client.say(&format!("{key} opens the chat."));
            }
            Ok(game)
        }))
    }

    fn wait(&mut self, app: &mut App, _: f32) {
        if let Err(error) = self.poll(app) {
            app.show_message(error);
        }
    }
}
