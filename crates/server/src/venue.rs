//! Where a skirmish is played, and by whom.

use crate::Match;
use gravefire_base::PlayerId;
use gravefire_bot::{Bot, Difficulty};
use gravefire_data::fire::FireMode;
use gravefire_data::install::Install;
use gravefire_data::map::Map;
use gravefire_data::{Board, FileStack, Problem, Rules, Skirmish, SkirmishError};
use gravefire_formats::FileError;
use gravefire_sim::{Setup, Spellbook, World};
use gravefire_starter::{MeleeMap, Starter};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A map with its rules. Loading one takes far longer than starting a match on it, so it serves any number.
#[derive(Clone)]
pub struct Venue {
    /// The game's files, with the map's on top.
    pub files: FileStack,
    pub rules: Arc<Rules>,
    pub spellbook: Arc<Spellbook>,
    pub board: Arc<Board>,
    /// Each to be shown once.
    pub warnings: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum VenueError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Data(#[from] Problem),
}

/// With a [`Venue`] and the commands of the people who play, this decides a whole match.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub skirmish: Skirmish,
    /// The players whom the computer plays.
    pub computers: Vec<(PlayerId, Difficulty)>,
    pub seed: u64,
}

/// The layers that `--data` names: installs, folders, archives or the starter set, which is also what none gives.
pub fn open_data(paths: &[PathBuf]) -> Result<FileStack, FileError> {
    let starter = [PathBuf::from(Starter::NAME)];
    let paths = if paths.is_empty() { &starter[..] } else { paths };
    paths.iter().try_fold(FileStack::default(), |stack, path| {
        Ok(if path.as_os_str() == Starter::NAME {
            stack.with(Arc::new(Starter))
        } else {
            stack.with(Arc::new(Install::open(path)?))
        })
    })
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

/// A file or a folder, the name of a built-in map, or a path in the game's data.
pub fn find_map(path: &Path, files: &FileStack) -> Result<Map, FileError> {
    match MeleeMap::named(&path.to_string_lossy()) {
        Some(map) if !path.exists() => built_in(map),
        _ => Map::find(path, files),
    }
}

fn built_in(map: MeleeMap) -> Result<Map, FileError> {
    Map::find(Path::new(map.path), &FileStack::default().with(Arc::new(Starter)))
}

impl Venue {
    /// `map` is as for [`find_map`]. With none it is the built-in map for two.
    pub fn load(map: Option<&Path>, files: &FileStack, fire: FireMode) -> Result<Self, VenueError> {
        let loaded = map.map_or_else(|| built_in(MeleeMap::DEFAULT), |path| find_map(path, files))?.load(files)?;
        Ok(Self::new(loaded.files, Rules::new(loaded.tables, fire)?, loaded.board, loaded.warnings))
    }

    /// Adds to the warnings whatever in the rules cannot be used.
    pub fn new(files: FileStack, rules: Rules, board: Board, mut warnings: Vec<String>) -> Self {
        let spellbook = Spellbook::new(&rules);
        let unusable =
            rules.problems().chain(spellbook.errors()).map(|problem| format!("{problem}; it cannot be used"));
        warnings.extend(unusable.chain(spellbook.warnings().iter().map(Problem::to_string)));
        Self { files, rules: Arc::new(rules), spellbook: Arc::new(spellbook), board: Arc::new(board), warnings }
    }
}

impl Match {
    /// The start of a melee match, under fog of war.
    pub fn skirmish(venue: &Venue, lineup: &Lineup) -> Result<Self, SkirmishError> {
        let Venue { rules, spellbook, board, .. } = venue.clone();
        let setup = Setup { rules, spellbook, board, seed: lineup.seed, fog: true };
        let mut game = Self::around(World::skirmish(setup, &lineup.skirmish)?);
        for &(player, difficulty) in &lineup.computers {
            let contestant = lineup.skirmish.players.iter().find(|contestant| contestant.player == player);
            let race = &contestant.ok_or(SkirmishError::NotASeat(player.0))?.race;
            if !Bot::plays(race) {
                return Err(SkirmishError::NoPlaybook { player: player.0, race: race.clone() });
            }
            game.seat_computer(player, difficulty);
        }
        Ok(game)
    }
}
