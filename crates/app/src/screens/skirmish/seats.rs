//! Who sits at each start location of a skirmish.

use crate::widgets;
use egui::{Grid, Sense, Ui, Vec2};
use gravefire_base::{PlayerId, Random};
use gravefire_client::{colors, theme};
use gravefire_data::{Contestant, Skirmish};
use gravefire_server::{Difficulty, Lineup, PlayableMap};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Occupant {
    You,
    Computer(Difficulty),
    Nobody,
}

#[derive(Debug, Clone)]
struct Seat {
    occupant: Occupant,
    /// `None` for a random race.
    race: Option<String>,
    team: u8,
}

/// One seat for each start location of the map, in its order.
#[derive(Debug, Clone, Default)]
pub struct Seats {
    seats: Vec<Seat>,
    shuffled: bool,
}

impl Seats {
    /// The player in the first seat, against one computer of another race in the second.
    pub fn duel(playable: &PlayableMap, race: Option<&str>, difficulty: Difficulty) -> Self {
        let races = || playable.rules.constants.economy.races.iter().map(|race| race.name.clone());
        let own = race.map(str::to_owned).or_else(|| races().next());
        let other = races().find(|race| own.as_ref().is_none_or(|own| !own.trim().eq_ignore_ascii_case(race)));
        let mut occupants = [(Occupant::You, own), (Occupant::Computer(difficulty), other)].into_iter();
        let seat = |team| {
            let (occupant, race) = occupants.next().unwrap_or((Occupant::Nobody, None));
            Seat { occupant, race, team }
        };
        Self { seats: (0..=u8::MAX).take(playable.board.starts.len()).map(seat).collect(), shuffled: false }
    }

    /// Keeps the choices that the new map has seats for.
    pub fn fit(&mut self, playable: &PlayableMap) {
        if self.seats.len() != playable.board.starts.len() {
            let mut fitted = Self::duel(playable, None, Difficulty::default()).seats;
            let kept = &self.seats[..self.seats.len().min(fitted.len())];
            if kept.iter().any(|seat| seat.occupant == Occupant::You) {
                fitted[..kept.len()].clone_from_slice(kept);
            }
            self.seats = fitted;
        }
    }

    /// None if the player only watches.
    pub fn player(&self, playable: &PlayableMap) -> Option<PlayerId> {
        let mut seated = self.seats.iter().zip(&playable.board.starts);
        seated.find(|(seat, _)| seat.occupant == Occupant::You).map(|(_, &(player, _))| player)
    }

    pub fn lineup(&self, playable: &PlayableMap, seed: u64) -> Lineup {
        let (mut random, races) = (Random::new(seed), &playable.rules.constants.economy.races);
        let mut starts: Vec<u8> = (0..=u8::MAX).take(self.seats.len()).collect();
        if self.shuffled {
            starts.sort_by_cached_key(|_| random.next_u64());
        }
        let mut lineup = Lineup { skirmish: Skirmish::default(), computers: Vec::new(), seed };
        for ((seat, &(player, _)), start) in self.seats.iter().zip(&playable.board.starts).zip(starts) {
            let name = match seat.occupant {
                Occupant::Nobody => continue,
                Occupant::You => "Player".to_owned(),
                Occupant::Computer(difficulty) => {
                    lineup.computers.push((player, difficulty));
                    format!("Computer {} ({difficulty})", lineup.computers.len())
                }
            };
            let drawn = races.get(random.next_u64() as usize % races.len().max(1)).map(|race| race.name.clone());
            let race = seat.race.clone().or(drawn).unwrap_or_default();
            lineup.skirmish.players.push(Contestant { player, name, race, team: seat.team, start });
        }
        lineup
    }

    pub fn show(&mut self, ui: &mut Ui, playable: &PlayableMap) {
        let computers = Difficulty::ALL.iter().map(|&level| (Occupant::Computer(level), format!("Computer, {level}")));
        let mut occupants = vec![(Occupant::You, "You".to_owned())];
        occupants.extend(computers.chain([(Occupant::Nobody, "Empty".to_owned())]));
        let races = playable.rules.constants.economy.races.iter().map(|race| &race.name);
        let mut races: Vec<_> = races.map(|race| (Some(race.clone()), widgets::race_name(race))).collect();
        races.push((None, "Random".to_owned()));
        let teams = (0..=u8::MAX).take(self.seats.len()).map(|team| (team, format!("Team {}", u32::from(team) + 1)));
        let (teams, before): (Vec<_>, Vec<_>) =
            (teams.collect(), self.seats.iter().map(|seat| seat.occupant).collect());
        Grid::new("seats").min_row_height(32.0).min_col_width(26.0).show(ui, |ui| {
            for (place, (seat, &(player, _))) in self.seats.iter_mut().zip(&playable.board.starts).enumerate() {
                let (area, _) = ui.allocate_exact_size(Vec2::splat(26.0), Sense::hover());
                marker(ui.painter(), area.center(), theme::color(colors::player_color(player, &playable.board)), place);
                ui.spacing_mut().combo_width = 200.0;
                widgets::choice(ui, ("occupant", place), &mut seat.occupant, &occupants);
                if seat.occupant != Occupant::Nobody {
                    ui.spacing_mut().combo_width = 150.0;
                    widgets::choice(ui, ("race", place), &mut seat.race, &races);
                    widgets::choice(ui, ("team", place), &mut seat.team, &teams);
                }
                ui.end_row();
            }
        });
        // The player has one seat, so taking another hands the old one to whoever sat there.
        let moved = self
            .seats
            .iter()
            .zip(&before)
            .position(|(seat, &old)| seat.occupant == Occupant::You && old != Occupant::You);
        if let Some((new, old)) = moved.zip(before.iter().position(|&occupant| occupant == Occupant::You)) {
            self.seats[old].occupant = before[new];
        }
        ui.add_space(8.0);
        ui.checkbox(&mut self.shuffled, "Draw the start locations by lot");
        ui.add_space(8.0);
        ui.weak(match self.player(playable) {
            Some(_) => "A team wins when it has razed every building of the others.",
            None => "You have no seat, and will watch the computers play.",
        });
    }
}

/// A seat's number on its colour.
pub fn marker(painter: &egui::Painter, at: egui::Pos2, color: egui::Color32, place: usize) {
    painter.circle(at, 11.0, color, (1.5, theme::WELL));
    theme::bold(painter, at, egui::Align2::CENTER_CENTER, &(place + 1).to_string(), 14.0, theme::TEXT);
}

#[cfg(test)]
mod tests {
    use super::*;
    use gravefire_data::FileStack;
    use std::collections::BTreeSet;
    use std::sync::Arc;

    #[test]
    fn every_drawing_of_lots_can_be_played_and_choices_outlive_a_change_of_map() {
        let files = FileStack::default().with(Arc::new(gravefire_starter::Starter));
        let [small, large] = ["barrow-ford", "gallows-cross"]
            .map(|name| PlayableMap::load(Some(name.as_ref()), &files, Default::default()).unwrap());
        let mut seats = Seats::duel(&small, Some("Undead"), Difficulty::Hard);
        seats.fit(&large);
        let lineup = seats.lineup(&large, 0);
        assert_eq!(lineup.skirmish.players.iter().map(|it| it.race.as_str()).collect::<Vec<_>>(), ["Undead", "human"]);
        assert_eq!((lineup.computers[0].1, seats.player(&large)), (Difficulty::Hard, Some(PlayerId(0))));

        (seats.shuffled, seats.seats[0].race) = (true, None);
        let drawn = (0..64).map(|seed| {
            let skirmish = seats.lineup(&large, seed).skirmish;
            skirmish.check(&large.rules, &large.board).unwrap();
            (skirmish.players[0].start, skirmish.players[0].race.clone())
        });
        assert_eq!(drawn.collect::<BTreeSet<_>>().len(), 4 * 2);
    }
}
