use super::event::EventQueue;
use super::{Action, Command, Error, Event, Scenario, Statistics, View};
use gravefire_base::{ObjectId, PlayerId};
use gravefire_bot::Bot;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_protocol::{Fate, UnitId, Viewer};
use gravefire_scenario::Playthrough;
use gravefire_server::files::*;
use gravefire_server::{About, Difficulty, Lineup, Match, PlayableMap, Save, open_data};
use gravefire_sim::{Detail, HostCommand, World};
use std::io::Cursor;
use std::path::{Path, PathBuf};

pub(super) fn open_files(data: &[impl AsRef<Path>]) -> Result<FileStack, Error> {
    let data: Vec<PathBuf> = data.iter().map(|path| path.as_ref().into()).collect();
    open_data(&data).map_err(Error::new)
}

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
        PlayableMap::load(Some(map.as_ref()), &open_files(data)?, FireMode::Standard).map(Self).map_err(Error::new)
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

/// A skirmish under fog of war, or a scenario. The same start, seed and commands always give the same game.
///
/// A clone is a whole copy that goes on by itself, computer players included. Keep one to come back to. It is no part
/// of the original's replay.
#[derive(Clone)]
pub struct Game {
    playthrough: Playthrough,
    about: About,
    events: EventQueue,
}

impl Game {
    /// Players are numbered from 0 in the order given, and take the map's starts in that order.
    pub fn start(map: &Map, players: &[Player], seed: u64) -> Result<Self, Error> {
        let lineup =
            Lineup::in_order(players.iter().map(|player| (player.race.as_str(), player.computer, player.team)), seed);
        let game = Match::skirmish(&map.0, &lineup).map_err(Error::new)?;
        Ok(Self::new(game.into(), About::new(&map.0.board.name, &map.0.files, Some(PlayerId(0)))))
    }

    /// `seed` takes the place of the file's. Its steps are taken as their times come, but leave alone any unit that a
    /// player has ordered. Its expectations are not judged.
    pub fn from_scenario(Scenario(scenario): &Scenario, seed: u64) -> Self {
        let about = About::new(&scenario.title, &scenario.files, Some(scenario.player));
        Self::new(Playthrough::seeded(scenario, seed, Detail::Events), about)
    }

    fn new(mut playthrough: Playthrough, about: About) -> Self {
        playthrough.game().set_trace_detail(Detail::Events);
        let mut game = Self { events: EventQueue::new(playthrough.as_match().world()), playthrough, about };
        game.settle();
        game
    }

    /// The built-in computer plays this player from now on. It needs a side with a race, as a skirmish gives.
    pub fn set_computer(&mut self, player: u8, difficulty: Difficulty) -> Result<(), Error> {
        let seat = self.seat(player)?;
        if !self.world().side(seat).is_some_and(|side| Bot::plays(&side.race)) {
            return Err(Error::new(format!("the computer cannot play player {player}, who has no race that it knows")));
        }
        self.playthrough.game().seat_computer(seat, difficulty);
        Ok(())
    }

    /// Advances the game by one tick, a twentieth of a second.
    pub fn step(&mut self) {
        self.playthrough.step();
        self.settle();
    }

    /// Advances it by this many ticks, or up to the one in which it is decided.
    pub fn advance(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let was_open = self.world().outcome().is_none();
            self.step();
            if was_open && self.world().outcome().is_some() {
                return;
            }
        }
    }

    /// The game time so far.
    pub fn seconds(&self) -> f64 {
        self.world().time().seconds()
    }

    /// The players' numbers, neutrals apart. In a scenario with no sides they are those who own anything.
    pub fn players(&self) -> Vec<u8> {
        match self.world().sides() {
            [] => self.world().players().map(|player| player.0).collect(),
            sides => sides.iter().map(|side| side.player.0).collect(),
        }
    }

    /// Those of [`Self::players`] whom this one's units attack.
    pub fn enemies(&self, player: u8) -> Result<Vec<u8>, Error> {
        let seat = self.seat(player)?;
        Ok(self.players().into_iter().filter(|&other| self.world().are_enemies(seat, PlayerId(other))).collect())
    }

    /// All that this player knows now.
    pub fn view(&self, player: u8) -> Result<View, Error> {
        let (player, world) = (self.seat(player)?, self.world());
        Ok(View::new(
            player,
            world.view(Viewer::Player(player), u64::MAX),
            world.setup().rules.clone(),
            world.setup().board.clone(),
        ))
    }

    /// What this player has seen happen since it last asked, oldest first, each with its time in seconds. A game keeps
    /// its last 4,096 events, and a save keeps none.
    pub fn take_events(&mut self, player: u8) -> Result<Vec<(f64, Event)>, Error> {
        let seat = self.seat(player)?;
        Ok(self.events.take(seat))
    }

    /// A player's totals. They are the truth, whatever the fog hides, so they suit a reward and not a bot's input.
    pub fn statistics(&self, player: u8) -> Result<Statistics, Error> {
        Ok(Statistics::of(self.world(), self.seat(player)?))
    }

    /// Carries out a command at once. One that is refused changes nothing.
    pub fn submit(&mut self, player: u8, command: Command) -> Result<(), Error> {
        let seat = self.seat(player)?;
        let verdict = self.playthrough.game().try_command(seat, command.0);
        self.settle();
        verdict.map_err(|refusal| Error {
            message: self.world().setup().rules.refusal_text(refusal.key()),
            refusal: Some(refusal.key()),
        })
    }

    /// Clicks the button with this in its text, in a dialog that a map's script shows to the player.
    pub fn click(&mut self, player: u8, text: &str) -> Result<(), Error> {
        let seat = self.seat(player)?;
        let input = gravefire_natives::button_input(self.world(), seat, text);
        let input =
            input.ok_or_else(|| Error::new(format!("player {player} is shown no button with {text:?} in it")))?;
        self.playthrough.game().host(HostCommand::Input(seat, input));
        self.settle();
        Ok(())
    }

    /// Whether [`Self::submit`] would accept this now. A spell that has only corpses in the fog to use is not allowed.
    ///
    /// It is cheap for whatever an [`Action`] makes for one unit. Anything else is tried on a copy of the game.
    pub fn allows(&self, player: u8, command: &Command) -> bool {
        self.seat(player).is_ok_and(|seat| self.world().accepts(seat, &command.0))
    }

    /// What each of the player's units, and each shop that would serve it, can be told now. An action with no target is
    /// sure to be accepted. For any other, [`Self::allows`] says which targets will do.
    ///
    /// Dropping items and a shop's services are not listed.
    pub fn legal_actions(&self, player: u8) -> Result<Vec<(UnitId, Action)>, Error> {
        let actions = self.world().legal_actions(self.seat(player)?);
        Ok(actions.into_iter().map(|(unit, action)| (unit, Action::new(action))).collect())
    }

    /// Every action that these rules can offer, in a fixed order. It lacks only the wares that a script adds to a shop.
    pub fn all_actions(&self) -> Vec<Action> {
        self.world().all_actions().into_iter().map(Action::new).collect()
    }

    /// Every type of unit in these rules, in a fixed order.
    pub fn all_kinds(&self) -> Vec<ObjectId> {
        self.world().rules().units.all().iter().map(|kind| kind.id).collect()
    }

    /// Whether anyone can win. A scenario with no `skirmish` and no `script` has no such rules.
    pub fn has_victory_rules(&self) -> bool {
        !self.world().sides().is_empty()
    }

    /// Whether this player has been defeated or has given up. Others may play on.
    pub fn is_out(&self, player: u8) -> bool {
        self.world().is_out(PlayerId(player))
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let world = self.world();
        let winners = world.sides().iter().filter(|side| side.fate == Fate::Won).map(|side| side.player.0);
        world.outcome().map(|_| Outcome { winners: winners.collect() })
    }

    /// Of the whole simulation. It is the one that `gravefire match` prints, and may differ between releases.
    pub fn hash(&self) -> u64 {
        self.world().hash()
    }

    /// Writes a save, which `gravefire play` also opens. It holds the map and the rules.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.make_save()?.write(path.as_ref()).map_err(Error::new)
    }

    /// Goes on from a save exactly as the saved game would have.
    pub fn restore(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::resume(Save::read(path.as_ref()).map_err(Error::new)?)
    }

    /// What [`Self::save`] would write.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.make_save()?.to_bytes().map_err(Error::new)
    }

    /// [`Self::restore`], from memory.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::resume(Save::from_reader(Cursor::new(bytes.to_vec()), "the bytes").map_err(Error::new)?)
    }

    /// Records a replay from now on, which `gravefire replay` opens. It replaces an older replay, but no other file.
    pub fn record(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.playthrough.game().record(path.as_ref(), &self.about).map_err(Error::new)
    }

    /// Ends the replay, and fails if any of it could not be written. Dropping the game also ends it.
    pub fn finish_recording(&mut self) -> Result<(), Error> {
        self.playthrough.game().finish_recording().map_err(Error::new)
    }

    fn make_save(&self) -> Result<Save, Error> {
        self.playthrough.clone().save(&self.about).map_err(Error::new)
    }

    fn resume(save: Save) -> Result<Self, Error> {
        Ok(Self::new(Playthrough::resume(&save).map_err(Error::new)?, save.summary.about))
    }

    fn world(&self) -> &World {
        self.playthrough.as_match().world()
    }

    /// Empties the trace and the input log, so that a game of any length takes bounded memory.
    fn settle(&mut self) {
        let trace = self.playthrough.game().take_events();
        self.events.extend(self.playthrough.as_match().world(), trace);
        self.playthrough.forget_log();
    }

    fn seat(&self, player: u8) -> Result<PlayerId, Error> {
        let (seat, world) = (PlayerId(player), self.world());
        let exists =
            if world.sides().is_empty() { world.players().any(|it| it == seat) } else { world.side(seat).is_some() };
        exists.then_some(seat).ok_or_else(|| Error::new(format!("this game has no player {player}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_input_log_holds_only_what_a_replay_has_yet_to_write() {
        let players = ["human", "orc"].map(|race| Player::new(race).computer(Difficulty::Hard));
        let mut game = Game::start(&Map::open("barrow-ford").unwrap(), &players, 1).unwrap();
        let logged = |game: &Game| game.playthrough.as_match().log().len();
        game.advance(100);
        game.submit(0, Command::chat("hello")).unwrap();
        assert_eq!(logged(&game), 0);

        let folder = tempfile::tempdir().unwrap();
        game.record(folder.path().join("replay")).unwrap();
        game.submit(0, Command::chat("hello")).unwrap();
        assert_eq!(logged(&game), 1);
        game.step();
        assert_eq!(logged(&game), 0);
    }
}
