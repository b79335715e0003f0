//! Playing with others: the page that hosts and joins, the lobby, and the match's end of the connection.

mod connection;
mod feed;
mod lobby;
mod seats;

pub use lobby::LobbyScreen;
pub(super) use seats::show as show_seats;

use super::maps::{MapChooser, MapKind};
use crate::{App, Next, Screen, widgets};
use anyhow::{Context, Result};
use connection::OwnServer;
use egui::{Grid, TextEdit, Ui, vec2};
use gravefire_client::theme;
use gravefire_formats::text::printable;
use gravefire_net::{DEFAULT_PORT, JoinOptions, Text, Udp, resolve};
use gravefire_server::files::*;
use gravefire_server::hosting::{Autosaver, HostOptions, JoinTarget, LobbyOptions, Server, free_seat, seat_holders};
use gravefire_server::{About, Save, SaveDirectory, StoredKind};
use std::net::Ipv4Addr;
use std::path::PathBuf;

const FIELD_WIDTH: f32 = 290.0;
const FORM_WIDTH: f32 = 430.0;
const PICTURE_SIDE: f32 = 160.0;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Tab {
    Join,
    Host,
    Resume,
}

pub struct MultiplayerScreen {
    tab: Tab,
    name: String,
    password: String,
    address: String,
    observe: bool,
    maps: MapChooser,
    saves: Vec<(PathBuf, String)>,
    save: PathBuf,
    /// The seats that could be freed, and the save that they were read from.
    seats: (PathBuf, Vec<(Option<Text>, String)>),
    seat_to_free: Option<Text>,
    port: String,
    is_open_to_others: bool,
}

impl MultiplayerScreen {
    pub fn new(app: &App) -> Self {
        let saves = SaveDirectory::of_user(StoredKind::Save).and_then(|directory| directory.list()).unwrap_or_default();
        let saves: Vec<_> = saves.into_iter().map(|save| (save.path, printable(&save.name))).collect();
        Self {
            tab: Tab::Join,
            name: app.preferences.name.clone().unwrap_or_else(|| JoinTarget::default_name().to_string()),
            password: String::new(),
            address: app.preferences.server.clone().unwrap_or_default(),
            observe: false,
            maps: MapChooser::new(&app.files, MapKind::Melee),
            save: saves.first().map(|(path, _)| path.clone()).unwrap_or_default(),
            saves,
            seats: Default::default(),
            seat_to_free: None,
            port: DEFAULT_PORT.to_string(),
            is_open_to_others: false,
        }
    }

    fn options(&self) -> JoinOptions {
        JoinOptions {
            name: self.name.as_str().into(),
            password: self.password.clone(),
            observe: self.observe && self.tab == Tab::Join,
        }
    }

    fn host(&self, app: &App) -> Result<LobbyScreen> {
        let port = self.port.trim().parse().ok().context("The port is a number from 0 to 65535.")?;
        let socket =
            Udp::bind((if self.is_open_to_others { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port).into())?;
        let hosting = |autosaver| HostOptions {
            password: self.password.clone(),
            autosaver: Some(autosaver),
            ..HostOptions::default()
        };
        let (server, map) = if self.tab == Tab::Resume {
            let (mut save, autosaver) = Autosaver::resuming(&self.save, None, Autosaver::DEFAULT_PERIOD)?;
            if let Some(name) = &self.seat_to_free {
                free_seat(&mut save, name)?;
            }
            (Server::resume(socket, &save, hosting(autosaver))?, None)
        } else {
            let (playable, path) =
                self.maps.playable().cloned().zip(self.maps.path()).context("Choose a map that can be played.")?;
            let about = About::new(&playable.board.name, &playable.files, None);
            let autosaver = Autosaver::new(about, None, Autosaver::DEFAULT_PERIOD)?;
            (
                Server::with_lobby(socket, playable, path, &LobbyOptions::default(), hosting(autosaver))?,
                Some(path.to_owned()),
            )
        };
        let target =
            JoinTarget { server: (Ipv4Addr::LOCALHOST, server.address().port()).into(), options: self.options() };
        let server = OwnServer::start(server, app.warn);
        Ok(LobbyScreen::join(target, map)?.hosting(server))
    }

    fn seat_row(&mut self, ui: &mut Ui) {
        if self.seats.0 != self.save {
            // A save that cannot be read is reported when it is hosted.
            let holders = Save::read(&self.save).and_then(|save| seat_holders(&save)).unwrap_or_default();
            let holders = holders.into_iter().map(|name| (Some(name.clone()), name.to_string()));
            self.seats = (self.save.clone(), std::iter::once((None, "None".to_owned())).chain(holders).collect());
            self.seat_to_free = None;
        }
        if self.seats.1.len() > 1 {
            ui.label("Free a seat")
                .on_hover_text("For a player who can no longer rejoin. Whoever joins next takes it.");
            widgets::choice(ui, "seat", &mut self.seat_to_free, &self.seats.1);
            ui.end_row();
        }
    }

    fn form(&mut self, ui: &mut Ui) {
        let row = |ui: &mut Ui, label: &str, field: TextEdit| {
            ui.label(label);
            ui.add_sized(vec2(FIELD_WIDTH, ui.spacing().interact_size.y), field);
            ui.end_row();
        };
        row(ui, "Your name", TextEdit::singleline(&mut self.name).char_limit(Text::NAME_LETTERS));
        if self.tab == Tab::Resume {
            ui.label("Save");
            widgets::choice(ui, "save", &mut self.save, &self.saves);
            ui.end_row();
            self.seat_row(ui);
        }
        if self.tab != Tab::Join {
            ui.label("Open to");
            let reach = [(false, "This computer only"), (true, "Other computers too")];
            widgets::choice(ui, "reach", &mut self.is_open_to_others, &reach);
            ui.end_row();
            row(ui, "UDP port", TextEdit::singleline(&mut self.port).char_limit(5));
        } else {
            row(ui, "Address", TextEdit::singleline(&mut self.address).hint_text(theme::hint("host or host:port")));
        }
        row(
            ui,
            "Password",
            TextEdit::singleline(&mut self.password).password(true).char_limit(200).hint_text(theme::hint("none")),
        );
        if self.tab == Tab::Join {
            ui.label("");
            ui.checkbox(&mut self.observe, "Only watch");
            ui.end_row();
        }
    }
}

impl Screen for MultiplayerScreen {
    fn update(&mut self, ui: &mut Ui, app: &mut App, _: f32) -> Result<Next> {
        let pressed = widgets::page(ui, "Multiplayer", vec2(820.0, 560.0), |ui| {
            let pressed = widgets::footer(ui, &["Back", if self.tab == Tab::Join { "Join" } else { "Host" }]);
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.tab, Tab::Join, "Join a match");
                ui.selectable_value(&mut self.tab, Tab::Host, "Host a new match");
                if !self.saves.is_empty() {
                    ui.selectable_value(&mut self.tab, Tab::Resume, "Host a saved match");
                }
            });
            ui.add_space(10.0);
            let room = ui.available_rect_before_wrap();
            let (form, aside) = room.split_left_right_at_x(room.left() + FORM_WIDTH);
            widgets::within(ui, form, |ui| {
                ui.spacing_mut().combo_width = FIELD_WIDTH;
                Grid::new("form").min_col_width(110.0).spacing(vec2(12.0, 10.0)).show(ui, |ui| self.form(ui));
                ui.add_space(6.0);
                ui.weak(match self.tab {
                    Tab::Join => "To take your seat back, join again under the same name.",
                    _ => "The match is saved as it goes, and stops when you leave it.",
                });
            });
            if self.tab == Tab::Host {
                widgets::within(ui, aside.with_min_x(aside.left() + 20.0), |ui| self.maps.show_list(ui, app));
                let about = form.with_min_y(form.bottom() - PICTURE_SIDE);
                let (picture, words) = about.split_left_right_at_x(about.left() + PICTURE_SIDE);
                self.maps.show_picture(ui, picture);
                widgets::within(ui, words.with_min_x(words.left() + 12.0), |ui| self.maps.describe(ui));
            }
            pressed.or(widgets::escape_pressed(ui).then_some(0))
        });
        if pressed == Some(1) {
            let typed = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
            (app.preferences.name, app.preferences.server) = (typed(&self.name), typed(&self.address));
        }
        Ok(match (pressed, self.tab) {
            (None, _) => Next::Stay,
            (Some(0), _) => Next::Back,
            (_, Tab::Join) => {
                let target = JoinTarget { server: resolve(&self.address)?, options: self.options() };
                Next::push(LobbyScreen::join(target, None)?)
            }
            _ => Next::push(self.host(app)?),
        })
    }
}
