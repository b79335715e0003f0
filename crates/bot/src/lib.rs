//! The computer player. It reads one player's view and gives that player's commands, as a person would.

mod difficulty;

pub use difficulty::Difficulty;

use gravefire_base::{Millis, PlayerId, Random, STEP};
use gravefire_data::{Board, Rules};
use gravefire_protocol::{Command, View};
use serde::{Deserialize, Serialize};

/// All that one computer player remembers. It is plain data, so a saved match goes on exactly.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Bot {
    player: PlayerId,
    difficulty: Difficulty,
    random: Random,
}

impl Bot {
    pub fn new(player: PlayerId, difficulty: Difficulty, seed: u64) -> Self {
        let random = Random::new(Random::new(seed).next_u64() ^ Random::new(player.0.into()).next_u64());
        Self { player, difficulty, random }
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Whether it wants a view at this tick. Players take turns, so that no tick pays for all of them.
    pub fn is_due(&self, time: Millis) -> bool {
        (time.0 / STEP.0 + u64::from(self.player.0)).is_multiple_of(10)
    }

    pub fn think(&mut self, _rules: &Rules, _board: &Board, _view: &View) -> Vec<Command> {
        Vec::new()
    }
}
