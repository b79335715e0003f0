//! Playing a skirmish to its end with nobody watching.

mod stuck;

use gravefire_base::Millis;
use gravefire_protocol::{Fate, Side, Statistics};
use gravefire_server::{Difficulty, Match};
use stuck::Foreman;

#[derive(Debug, Clone, Copy)]
pub struct Terms {
    /// A match that lasts this long has no winner.
    pub time_limit: Millis,
    /// Whether to check the world's invariants after every tick, and that no worker is stuck.
    pub audit: bool,
}

#[derive(Debug, Clone)]
pub struct Report {
    pub time: Millis,
    pub hash: u64,
    pub players: Vec<Standing>,
    /// What the audit found. The match stopped there.
    pub fault: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Standing {
    pub side: Side,
    pub difficulty: Option<Difficulty>,
    pub statistics: Statistics,
}

impl Report {
    /// The first player of the winning team.
    pub fn winner(&self) -> Option<&Standing> {
        self.players.iter().find(|standing| standing.side.fate == Fate::Won)
    }
}

/// `progress` is told the game time after each tick.
pub fn play(game: &mut Match, terms: Terms, mut progress: impl FnMut(Millis)) -> Report {
    let (mut foreman, mut fault) = (Foreman::default(), None);
    while game.world().outcome().is_none() && game.world().time() < terms.time_limit && fault.is_none() {
        game.step();
        progress(game.world().time());
        if terms.audit {
            fault = game.world().audit().and_then(|()| foreman.inspect(game.world())).err();
        }
    }
    let world = game.world();
    let standing = |side: &Side| Standing {
        side: side.clone(),
        difficulty: game.computer(side.player),
        statistics: world.statistics(side.player),
    };
    Report { time: world.time(), hash: world.hash(), players: world.sides().iter().map(standing).collect(), fault }
}
