//! The lobby's table of seats.

use crate::screens::marker;
use crate::widgets;
use egui::{Grid, RichText, Sense, Ui, vec2};
use gravefire_client::{colors, theme};
use gravefire_net::{Lobby, Occupant, Request, Slot, Text};
use gravefire_server::PlayableMap;

/// The player, race and team columns.
const WIDTHS: [f32; 3] = [210.0, 120.0, 170.0];

fn describe(occupant: &Occupant, is_online: bool) -> String {
    match occupant {
        Occupant::Open if !is_online => "Empty".into(),
        Occupant::Open => "Open".into(),
        Occupant::Closed => "Closed".into(),
        Occupant::Computer(level) => format!("Computer, {level}"),
        Occupant::Person { name, .. } => name.to_string(),
    }
}

/// A list if it may be changed, and otherwise only its value. Gives a new choice.
fn cell<T: Clone + PartialEq>(
    ui: &mut Ui,
    place: &Slot,
    column: usize,
    value: &T,
    options: &[(T, String)],
    is_free: bool,
) -> Option<T> {
    let mut chosen = value.clone();
    ui.scope(|ui| {
        ui.set_width(WIDTHS[column]);
        ui.spacing_mut().combo_width = WIDTHS[column];
        if is_free {
            widgets::choice(ui, (place.player.0, column), &mut chosen, options);
        } else if let Some((_, words)) = options.iter().find(|(option, _)| option == value) {
            ui.add_space(ui.spacing().button_padding.x);
            ui.add(egui::Label::new(words).truncate());
        }
    });
    (chosen != *value).then_some(chosen)
}

/// Gives what the player has asked for. Unless it `is_online`, nobody else can come, and an open seat is an empty one.
pub fn show(ui: &mut Ui, lobby: &Lobby, me: &Text, playable: &PlayableMap, is_online: bool) -> Vec<Request> {
    let (leads, mut asked) = (lobby.leader.as_ref() == Some(me), Vec::new());
    let teams: Vec<_> = (0..).take(lobby.slots.len()).map(|team: u8| (team, format!("Team {}", team + 1))).collect();
    let forces: Vec<_> = (0..).zip(lobby.forces.iter().map(Text::to_string)).collect();
    let (teams, board) = (if forces.is_empty() { teams } else { forces }, &playable.board);
    Grid::new("places").min_col_width(0.0).min_row_height(30.0).spacing(vec2(10.0, 6.0)).show(ui, |ui| {
        for (number, place) in lobby.slots.iter().enumerate() {
            let (player, is_mine) = (place.player, place.person() == Some(me));
            let (swatch, _) = ui.allocate_exact_size(vec2(26.0, 26.0), Sense::hover());
            let number = if playable.custom.is_some() { player.index() } else { number };
            marker(ui.painter(), swatch.center(), theme::color(colors::player_color(player, board)), number);

            let computers = lobby.difficulties.iter().cloned().map(Occupant::Computer);
            let person = place.person().map(|_| place.occupant.clone());
            let occupants = person
                .into_iter()
                .chain([Occupant::Open])
                .chain(is_online.then_some(Occupant::Closed))
                .chain(computers);
            let occupants: Vec<_> =
                occupants.map(|occupant| (occupant.clone(), describe(&occupant, is_online))).collect();
            let filled = cell(ui, place, 0, &place.occupant, &occupants, leads && !is_mine && !place.is_occupant_fixed);
            asked.extend(filled.map(|occupant| Request::Fill(player, occupant)));

            if place.occupant == Occupant::Open {
                asked.extend(ui.button("Sit here").clicked().then_some(Request::Sit(player)));
                if !lobby.forces.is_empty() {
                    cell(ui, place, 2, &place.team, &teams, false);
                }
            } else if place.occupant != Occupant::Closed {
                let is_free = is_mine || (leads && place.person().is_none());
                let races = if place.is_race_fixed { std::slice::from_ref(&place.race) } else { &lobby.races };
                let races: Vec<_> = races.iter().map(|race| (race.clone(), widgets::race_name(race))).collect();
                let race = cell(ui, place, 1, &place.race, &races, is_free && !place.is_race_fixed);
                let team = cell(ui, place, 2, &place.team, &teams, is_free && lobby.forces.is_empty());
                asked.extend(race.map(|it| Request::Race(player, it)));
                asked.extend(team.map(|it| Request::Team(player, it)));
            }
            if let (&Occupant::Person { ready, .. }, true) = (&place.occupant, is_online) {
                let (words, color) = if ready { ("Ready", theme::GREEN) } else { ("Not ready", theme::MUTED) };
                ui.label(RichText::new(words).color(color));
            }
            ui.end_row();
        }
    });
    if !lobby.observers.is_empty() {
        let names: Vec<&str> = lobby.observers.iter().map(|name| &**name).collect();
        ui.label(RichText::new(format!("Watching: {}", names.join(", "))).color(theme::MUTED));
    }
    asked
}
