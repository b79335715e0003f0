//! Starting a match that runs in this window afresh.

use super::Game;
use crate::host::Host;
use crate::screens::Seats;
use crate::{App, CustomGame, Next};
use anyhow::Result;
use gravefire_client::World;
use gravefire_data::FileStack;
use gravefire_protocol::Viewer;
use gravefire_scenario::{Playthrough, Scenario};
use gravefire_server::{Difficulty, Lineup, Match, PlayableMap};
use std::rc::Rc;
use std::time::SystemTime;

type Start = dyn Fn(&mut App) -> Result<Game>;

#[derive(Clone)]
pub enum Restart {
    /// Behind the map's own loading screen.
    Custom(Box<CustomGame>),
    Plain {
        title: String,
        start: Rc<Start>,
    },
}

pub(super) fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

impl Restart {
    fn plain(title: &str, start: impl Fn(&mut App) -> Result<Game> + 'static) -> Self {
        Self::Plain { title: title.to_owned(), start: Rc::new(start) }
    }

    /// Random races and start locations are drawn again.
    pub(super) fn of_skirmish(playable: &PlayableMap, seats: &Seats) -> Self {
        let (title, playable, seats) = (&playable.board.name, playable.clone(), seats.clone());
        Self::plain(title, move |app| Game::of_skirmish(app, &playable, &seats))
    }

    pub(super) fn of_scenario(scenario: &Scenario, start: Playthrough) -> Self {
        let (title, files, player) = (scenario.title.clone(), scenario.files.clone(), scenario.player);
        let (rules, board) = (scenario.rules.clone(), scenario.board.clone());
        Self::plain(&scenario.title, move |app| {
            let host = Host::of_playthrough(start.clone(), Viewer::Player(player));
            Ok(Game::new(app, &title, &files, World::new(rules.clone(), board.clone(), player), host))
        })
    }

    /// For a skirmish that may have come from a save, and so from no map on this machine. Its races and starts stay as
    /// they were drawn, and the computer has the seats of any other people.
    pub(super) fn of_match(game: &Match, title: &str, files: &FileStack, viewer: Viewer) -> Option<Self> {
        let (mut lineup, setup) = (game.lineup()?.clone(), game.world().setup().clone());
        let players = lineup.skirmish.players.iter().map(|contestant| contestant.player);
        let side = viewer.player().or(players.clone().next())?;
        let others = players.filter(|&player| viewer.player() != Some(player));
        lineup.computers = others.map(|it| (it, game.computer(it).unwrap_or(Difficulty::Normal))).collect();
        let (own_title, files) = (title.to_owned(), files.clone());
        Some(Self::plain(title, move |app| {
            let game = Match::skirmish(setup.clone(), &Lineup { seed: fresh_seed(), ..lineup.clone() })?;
            let world = World::new(setup.rules.clone(), setup.board.clone(), side);
            Ok(Game::new(app, &own_title, &files, world, Host::of_match(game, viewer)))
        }))
    }

    pub fn load(self) -> Next {
        match self {
            Self::Custom(custom) => custom.load(false),
            Self::Plain { ref title, ref start } => {
                let (start, again) = (start.clone(), self.clone());
                Next::load(title, move |app| Ok(Game { restart: Some(again), ..start(app)? }))
            }
        }
    }
}
