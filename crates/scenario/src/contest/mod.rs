//! Playing a skirmish to its end with nobody watching.

mod stuck;

use gravefire_base::Millis;
use gravefire_protocol::{Fate, Side, Statistics};
use gravefire_server::{Difficulty, Match};
use stuck::StuckWorkerCheck;

#[derive(Debug, Clone, Copy)]
pub struct PlayOptions {
    /// A match that lasts this long has no winner.
    pub time_limit: Millis,
    /// Whether to check the world's invariants after every tick, and that no worker is stuck.
    pub audit: bool,
}

#[derive(Debug, Clone)]
pub struct Report {
    pub time: Millis,
    pub hash: u64,
    pub players: Vec<PlayerResult>,
    /// What the audit found. The match stopped there.
    pub fault: Option<String>,
}

#[derive(Debug, Clone)]
pub struct PlayerResult {
    pub side: Side,
    pub difficulty: Option<Difficulty>,
    pub statistics: Statistics,
}

impl Report {
    /// The first player of the winning team.
    pub fn winner(&self) -> Option<&PlayerResult> {
        self.players.iter().find(|result| result.side.fate == Fate::Won)
    }
}

/// `progress` is told the game time after each tick.
pub fn play(game: &mut Match, play_options: PlayOptions, mut progress: impl FnMut(Millis)) -> Report {
    let (mut stuck_workers, mut fault) = (StuckWorkerCheck::default(), None);
    while game.world().outcome().is_none() && game.world().time() < play_options.time_limit && fault.is_none() {
        game.step();
        progress(game.world().time());
        if play_options.audit {
            fault = game.world().audit().and_then(|()| stuck_workers.update(game.world())).err();
        }
    }
    let world = game.world();
    let result = |side: &Side| PlayerResult {
        side: side.clone(),
        difficulty: game.computer(side.player),
        statistics: world.statistics(side.player),
    };
    Report { time: world.time(), hash: world.hash(), players: world.sides().iter().map(result).collect(), fault }
}
