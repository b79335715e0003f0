//! Who plays a skirmish, as what, with whom and from where.

use crate::{Board, Rules};
use gravefire_base::{ObjectId, PlayerId, did_you_mean};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// In characters.
pub const MAX_NAME_LENGTH: usize = 32;
pub const COLOURS: u8 = 24;
/// In percent.
pub const HANDICAPS: RangeInclusive<u8> = 50..=100;
/// Of gold, and of lumber, at the start.
pub const MAX_RESOURCES: u32 = 1_000_000;
/// The first number that a map for 12 players gives to a neutral player.
const FIRST_NEUTRAL: u8 = 12;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skirmish {
    pub players: Vec<Contestant>,
    /// What each player starts with, in place of what the rules say.
    #[serde(default)]
    pub resources: Option<Resources>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resources {
    pub gold: u32,
    pub lumber: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contestant {
    pub player: PlayerId,
    pub name: String,
    /// One of the rules' races, in any letter case.
    pub race: String,
    pub team: u8,
    /// A place in the board's starts.
    pub start: u8,
    /// With none, it has the colour of its player's number.
    #[serde(default)]
    pub colour: Option<u8>,
    /// The percentage of their life that its units and buildings have. With none, all of it.
    #[serde(default)]
    pub handicap: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SkirmishError {
    #[error("a skirmish needs at least two teams")]
    TooFewTeams,
    #[error("the map has {starts} start locations, too few for {players} players")]
    TooManyPlayers { players: usize, starts: usize },
    #[error("player {0} is not a seat on this map")]
    NotASeat(u8),
    #[error("player {0} is listed twice")]
    PlayerTwice(u8),
    #[error("player {player}: the map has no start location {start}")]
    NoSuchStart { player: u8, start: u8 },
    #[error("two players have start location {0}")]
    StartTwice(u8),
    #[error("player {0}: a name has 1 to {MAX_NAME_LENGTH} characters, and no control characters")]
    BadName(u8),
    #[error("player {player}: there is no race `{race}`{hint}")]
    UnknownRace { player: u8, race: String, hint: String },
    #[error("player {player}: the computer cannot play the race `{race}`")]
    NoPlaybook { player: u8, race: String },
    #[error("the race `{race}` starts with the unit type `{kind}`, which {cause}")]
    MissingType { race: String, kind: ObjectId, cause: String },
    #[error("the map places more units than a world can hold")]
    TooManyUnits,
    #[error("player {player}: there is no colour {colour}; they go from 0 to {}", COLOURS - 1)]
    NoSuchColour { player: u8, colour: u8 },
    #[error("two players have colour {0}")]
    ColourTwice(u8),
    #[error("player {player}: the handicap is {handicap}%, and must be from {} to {}", HANDICAPS.start(), HANDICAPS.end())]
    BadHandicap { player: u8, handicap: u8 },
    #[error("a player may start with at most {MAX_RESOURCES} gold and as much lumber")]
    TooRich,
}

impl Skirmish {
    /// Everyone against everyone: player, team and start 0 take the first race, and so on.
    pub fn free_for_all<'a>(races: impl IntoIterator<Item = &'a str>) -> Self {
        let contestant = |(race, number): (&str, u8)| {
            let name = format!("Player {}", u32::from(number) + 1);
            Contestant::new(PlayerId(number), name, race.to_owned(), number, number)
        };
        Self { players: races.into_iter().zip(0..=u8::MAX).map(contestant).collect(), resources: None }
    }

    pub fn check(&self, rules: &Rules, board: &Board) -> Result<(), SkirmishError> {
        if self.players.len() > board.starts.len() {
            return Err(SkirmishError::TooManyPlayers { players: self.players.len(), starts: board.starts.len() });
        } else if self.resources.is_some_and(|it| it.gold.max(it.lumber) > MAX_RESOURCES) {
            return Err(SkirmishError::TooRich);
        }
        for (place, contestant) in self.players.iter().enumerate() {
            contestant.check(rules, board)?;
            for earlier in &self.players[..place] {
                if earlier.player == contestant.player {
                    return Err(SkirmishError::PlayerTwice(contestant.player.0));
                } else if earlier.start == contestant.start {
                    return Err(SkirmishError::StartTwice(contestant.start));
                } else if earlier.worn_colour() == contestant.worn_colour() {
                    return Err(SkirmishError::ColourTwice(contestant.worn_colour()));
                }
            }
        }
        let has_rivals = self.players.windows(2).any(|pair| pair[0].team != pair[1].team);
        if has_rivals { Ok(()) } else { Err(SkirmishError::TooFewTeams) }
    }
}

impl Contestant {
    /// In its own colour, and with no handicap.
    pub fn new(player: PlayerId, name: String, race: String, team: u8, start: u8) -> Self {
        Self { player, name, race, team, start, colour: None, handicap: None }
    }

    fn worn_colour(&self) -> u8 {
        self.colour.unwrap_or(self.player.0)
    }

    fn check(&self, rules: &Rules, board: &Board) -> Result<(), SkirmishError> {
        let player = self.player.0;
        if !board.is_seat(self.player) {
            return Err(SkirmishError::NotASeat(player));
        } else if usize::from(self.start) >= board.starts.len() {
            return Err(SkirmishError::NoSuchStart { player, start: self.start });
        } else if !(1..=MAX_NAME_LENGTH).contains(&self.name.chars().count()) || self.name.contains(char::is_control) {
            return Err(SkirmishError::BadName(player));
        } else if let Some(colour) = self.colour.filter(|&colour| colour >= COLOURS) {
            return Err(SkirmishError::NoSuchColour { player, colour });
        } else if let Some(handicap) = self.handicap.filter(|handicap| !HANDICAPS.contains(handicap)) {
            return Err(SkirmishError::BadHandicap { player, handicap });
        }
        let economy = &rules.constants.economy;
        let race = economy.race(&self.race).ok_or_else(|| {
            let race: String = self.race.escape_debug().take(MAX_NAME_LENGTH).collect();
            let hint = did_you_mean(&race, economy.races.iter().map(|race| &race.name));
            SkirmishError::UnknownRace { player, race, hint }
        })?;
        let mut kinds = race.units.iter().copied().chain([race.hall]).chain(race.mine);
        let Some(kind) = kinds.find(|&kind| rules.units.get(kind).is_none()) else { return Ok(()) };
        let cause =
            rules.units.problem(kind).map_or("the data lacks".into(), |problem| format!("cannot be used: {problem}"));
        Err(SkirmishError::MissingType { race: race.name.clone(), kind, cause })
    }
}

impl Board {
    /// Whether a person or a computer can be this player. The others are the creeps and the neutral passive.
    pub fn is_seat(&self, player: PlayerId) -> bool {
        let has_start = self.starts.iter().any(|&(seated, _)| seated == player);
        (player.0 < FIRST_NEUTRAL || has_start) && !self.passive_players.contains(&player)
    }
}
