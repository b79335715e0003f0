//! Who sits at each start location of a skirmish.

use super::options;
use crate::widgets;
use egui::{Color32, Grid, Ui};
use gravefire_base::{PlayerId, Random};
use gravefire_client::{colors, theme};
use gravefire_data::skirmish::{COLOURS, HANDICAPS, Resources};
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
    /// No two seats have the same, even if they are empty.
    colour: u8,
    /// In percent.
    handicap: u8,
}

/// One seat for each start location of the map, in its order.
#[derive(Debug, Clone, Default)]
pub struct Seats {
    seats: Vec<Seat>,
    shuffled: bool,
    /// `None` for what the rules give.
    resources: Option<Resources>,
}

impl Seats {
    /// The player in the first seat, against one computer of another race in the second.
    pub fn duel(playable: &PlayableMap, race: Option<&str>, difficulty: Difficulty) -> Self {
        let races = || playable.rules.constants.economy.races.iter().map(|race| race.name.clone());
        let own = race.map(str::to_owned).or_else(|| races().next());
        let other = races().find(|race| own.as_ref().is_none_or(|own| !own.trim().eq_ignore_ascii_case(race)));
        let mut occupants = [(Occupant::You, own), (Occupant::Computer(difficulty), other)].into_iter();
        let seat = |(team, &(player, _)): (u8, &(PlayerId, _))| {
            let (occupant, race) = occupants.next().unwrap_or((Occupant::Nobody, None));
            Seat { occupant, race, team, colour: player.0 % COLOURS, handicap: *HANDICAPS.end() }
        };
        let mut seats =
            Self { seats: (0..=u8::MAX).zip(&playable.board.starts).map(seat).collect(), ..Self::default() };
        seats.part_colours();
        seats
    }

    /// A seat whose colour an earlier one has takes the first that is free.
    fn part_colours(&mut self) {
        for place in 1..self.seats.len() {
            if self.seats[..place].iter().any(|earlier| earlier.colour == self.seats[place].colour) {
                let free = (0..COLOURS).find(|&colour| self.seats.iter().all(|seat| seat.colour != colour));
                self.seats[place].colour = free.unwrap_or(self.seats[place].colour);
            }
        }
    }

    /// Whoever had that colour gets this seat's in exchange.
    fn give_colour(&mut self, place: usize, colour: u8) {
        let old = self.seats[place].colour;
        self.seats.iter_mut().filter(|seat| seat.colour == colour).for_each(|seat| seat.colour = old);
        self.seats[place].colour = colour;
    }

    /// In the order of the map's start locations.
    pub fn colors(&self) -> Vec<Color32> {
        self.seats.iter().map(|seat| theme::color(colors::team_color(seat.colour))).collect()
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
            self.part_colours();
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
        let skirmish = Skirmish { players: Vec::new(), resources: self.resources };
        let mut lineup = Lineup { skirmish, computers: Vec::new(), seed };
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
            let (colour, handicap) = (Some(seat.colour), Some(seat.handicap).filter(|it| it != HANDICAPS.end()));
            lineup.skirmish.players.push(Contestant { player, name, race, team: seat.team, start, colour, handicap });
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
        let mut recoloured = None;
        ui.horizontal(|ui| {
            options::resources(ui, &mut self.resources, &playable.rules);
            ui.add_space(12.0);
            ui.checkbox(&mut self.shuffled, "Draw the starts by lot");
        });
        Grid::new("seats").min_row_height(32.0).min_col_width(26.0).show(ui, |ui| {
            for heading in ["Colour", "Player", "Race", "Team", "Handicap"] {
                ui.label(egui::RichText::new(heading).size(14.0).color(theme::MUTED));
            }
            ui.end_row();
            for (place, seat) in self.seats.iter_mut().enumerate() {
                recoloured = options::colour(ui, place, seat.colour).map(|colour| (place, colour)).or(recoloured);
                ui.spacing_mut().combo_width = 180.0;
                widgets::choice(ui, ("occupant", place), &mut seat.occupant, &occupants);
                if seat.occupant != Occupant::Nobody {
                    ui.spacing_mut().combo_width = 116.0;
                    widgets::choice(ui, ("race", place), &mut seat.race, &races);
                    ui.spacing_mut().combo_width = 104.0;
                    widgets::choice(ui, ("team", place), &mut seat.team, &teams);
                    options::handicap(ui, place, &mut seat.handicap);
                }
                ui.end_row();
            }
        });
        if let Some((place, colour)) = recoloured {
            self.give_colour(place, colour);
        }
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
        assert_eq!(drawn.collect::<BTreeSet<_>>().len(), 4 * 4);
    }

    #[test]
    fn no_two_seats_share_a_colour_and_the_options_reach_the_lineup() {
        let files = FileStack::default().with(Arc::new(gravefire_starter::Starter));
        let [small, large] = ["barrow-ford", "gallows-cross"]
            .map(|name| PlayableMap::load(Some(name.as_ref()), &files, Default::default()).unwrap());
        let mut seats = Seats::duel(&small, None, Difficulty::Easy);
        let colours = |seats: &Seats| seats.seats.iter().map(|seat| seat.colour).collect::<Vec<_>>();
        seats.give_colour(0, 1);
        assert_eq!(colours(&seats), [1, 0]);
        seats.give_colour(1, 3);
        (seats.seats[1].handicap, seats.resources) = (70, Some(Resources { gold: 9, lumber: 8 }));
        seats.fit(&large);
        assert_eq!(colours(&seats), [1, 3, 2, 0]);
        let skirmish = seats.lineup(&large, 0).skirmish;
        let chosen: Vec<_> = skirmish.players.iter().map(|it| (it.colour, it.handicap)).collect();
        assert_eq!((chosen, skirmish.resources), (vec![(Some(1), None), (Some(3), Some(70))], seats.resources));
    }
}
