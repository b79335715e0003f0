//! Who plays a skirmish.

use crate::Match;
use gravefire_base::PlayerId;
use gravefire_bot::{Bot, Difficulty};
use gravefire_data::{Skirmish, SkirmishError};
use gravefire_sim::{Setup, World};
use serde::{Deserialize, Serialize};

/// With a map and the commands of the people who play, this decides a whole match.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub skirmish: Skirmish,
    /// The players whom the computer plays.
    pub computers: Vec<(PlayerId, Difficulty)>,
    pub seed: u64,
}

impl Lineup {
    /// Each player is a race, the computer's level if it plays, and a team if it has allies. They take the players'
    /// numbers and the starts in order.
    pub fn in_order<'a>(
        players: impl IntoIterator<Item = (&'a str, Option<Difficulty>, Option<u8>)>,
        seed: u64,
    ) -> Self {
        let players: Vec<_> = players.into_iter().collect();
        let mut skirmish = Skirmish::free_for_all(players.iter().map(|&(race, ..)| race));
        let mut unused_teams = (0..=u8::MAX).filter(|&team| players.iter().all(|player| player.2 != Some(team)));
        let mut computers = Vec::new();
        for (contestant, &(_, computer, team)) in skirmish.players.iter_mut().zip(&players) {
            contestant.team = team.or_else(|| unused_teams.next()).unwrap_or_default();
            computers.extend(computer.map(|difficulty| (contestant.player, difficulty)));
        }
        Self { skirmish, computers, seed }
    }
}

impl Match {
    /// The start of a melee match, under fog of war.
    pub fn skirmish(map: impl Into<Setup>, lineup: &Lineup) -> Result<Self, SkirmishError> {
        let setup = Setup { seed: lineup.seed, fog: true, ..map.into() };
        let mut game = Self::from(World::skirmish(setup, &lineup.skirmish)?);
        for &(player, difficulty) in &lineup.computers {
            let contestant = lineup.skirmish.players.iter().find(|contestant| contestant.player == player);
            let race = &contestant.ok_or(SkirmishError::NotASeat(player.0))?.race;
            if !Bot::plays(race) {
                return Err(SkirmishError::NoPlaybook { player: player.0, race: race.clone() });
            }
            game.seat_computer(player, difficulty);
        }
        game.lineup = Some(lineup.clone());
        Ok(game)
    }

    /// What [`Self::skirmish`] began it with. A save keeps that, so that a loaded match can be started afresh.
    pub fn lineup(&self) -> Option<&Lineup> {
        self.lineup.as_ref()
    }
}
