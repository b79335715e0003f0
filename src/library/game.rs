use super::{Command, Error, View};
use gravefire_base::PlayerId;
use gravefire_data::fire::FireMode;
use gravefire_protocol::{Fate, Viewer};
use gravefire_server::files::*;
use gravefire_server::{About, Difficulty, Lineup, Match, PlayableMap, Save, open_data};
use std::path::{Path, PathBuf};

/// A map with its rules. Open it once, and start any number of games on it, on any threads.
#[derive(Clone)]
pub struct Map(PlayableMap);

impl Map {
    /// A map file or folder, or a built-in map such as `barrow-ford`, with the starter set's rules.
    pub fn open(map: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_with_data(map, &[] as &[&Path])
    }

    /// `data` is what the `--data` flags would name: installs, folders, archives or `starter`. Later ones win.
    pub fn open_with_data(map: impl AsRef<Path>, data: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let data: Vec<PathBuf> = data.iter().map(|path| path.as_ref().into()).collect();
        let files = open_data(&data).map_err(Error::new)?;
        PlayableMap::load(Some(map.as_ref()), &files, FireMode::Standard).map(Self).map_err(Error::new)
    }

    /// What in the map or the data could not be used.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }
}

/// One seat of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    race: String,
    computer: Option<Difficulty>,
    team: Option<u8>,
}

impl Player {
    /// A player of this race, `human`, `orc`, `undead` or `nightelf`, on a team of its own. It does only what is
    /// submitted for it.
    pub fn new(race: &str) -> Self {
        Self { race: race.to_owned(), computer: None, team: None }
    }

    /// The built-in computer plays it.
    #[must_use]
    pub fn computer(self, difficulty: Difficulty) -> Self {
        Self { computer: Some(difficulty), ..self }
    }

    /// Players with the same team are allies, and share their sight.
    #[must_use]
    pub fn team(self, team: u8) -> Self {
        Self { team: Some(team), ..self }
    }
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Empty if the last teams fell together.
    pub winners: Vec<u8>,
}

/// A skirmish under fog of war. The same map, players, seed and commands always give the same game.
///
/// A clone is a whole copy that goes on by itself, computer players included. Keep one to come back to.
#[derive(Clone)]
pub struct Game {
    game: Match,
    about: About,
}

impl Game {
    /// Players are numbered from 0 in the order given, and take the map's starts in that order.
    pub fn start(map: &Map, players: &[Player], seed: u64) -> Result<Self, Error> {
        let lineup =
            Lineup::in_order(players.iter().map(|player| (player.race.as_str(), player.computer, player.team)), seed);
        let game = Match::skirmish(&map.0, &lineup).map_err(Error::new)?;
        Ok(Self { game, about: About::new(&map.0.board.name, &map.0.files, Some(PlayerId(0))) })
    }

    /// Advances the game by one tick, a twentieth of a second.
    pub fn step(&mut self) {
        self.game.step();
    }

    /// The game time so far.
    pub fn seconds(&self) -> f64 {
        self.game.world().time().seconds()
    }

    /// All that this player knows now.
    pub fn view(&self, player: u8) -> Result<View, Error> {
        let (player, world) = (self.seat(player)?, self.game.world());
        Ok(View::new(
            player,
            world.view(Viewer::Player(player), u64::MAX),
            world.setup().rules.clone(),
            world.setup().board.clone(),
        ))
    }

    /// Carries out a command at once. One that is refused changes nothing.
    pub fn submit(&mut self, player: u8, command: Command) -> Result<(), Error> {
        self.game.try_command(self.seat(player)?, command.0).map_err(|refusal| Error {
            message: self.game.world().setup().rules.refusal_text(refusal.key()),
            refusal: Some(refusal.key()),
        })
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let world = self.game.world();
        let winners = world.sides().iter().filter(|side| side.fate == Fate::Won).map(|side| side.player.0);
        world.outcome().map(|_| Outcome { winners: winners.collect() })
    }

    /// Of the whole simulation. It is the one that `gravefire match` prints, and may differ between releases.
    pub fn hash(&self) -> u64 {
        self.game.world().hash()
    }

    /// Writes a save, which `gravefire play` also opens. It holds the map and the rules.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.game.save(&self.about).and_then(|save| save.write(path.as_ref())).map_err(Error::new)
    }

    /// Goes on from a save exactly as the saved game would have.
    pub fn restore(path: impl AsRef<Path>) -> Result<Self, Error> {
        let save = Save::read(path.as_ref()).map_err(Error::new)?;
        Ok(Self { game: save.resume().map_err(Error::new)?, about: save.summary.about })
    }

    fn seat(&self, player: u8) -> Result<PlayerId, Error> {
        let side = self.game.world().sides().iter().find(|side| side.player.0 == player);
        side.map(|side| side.player).ok_or_else(|| Error::new(format!("this game has no player {player}")))
    }
}
