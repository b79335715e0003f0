//! One game with its agents: stepping, the end, and rewards.

use super::agent::{Agent, Choice, Decision};
use super::layout::Layout;
use gravefire::{Difficulty, Error, Game, Map, Player, Scenario, Statistics};
use std::sync::Arc;

pub enum Start {
    Skirmish(Map, Vec<Player>),
    /// With the computers to seat.
    Scenario(Scenario, Vec<(u8, Difficulty)>),
}

impl Start {
    fn game(&self, seed: u64) -> Result<Game, Error> {
        match self {
            Self::Skirmish(map, players) => Game::start(map, players, seed),
            Self::Scenario(scenario, computers) => {
                let mut game = Game::from_scenario(scenario, seed);
                computers.iter().try_for_each(|&(player, level)| game.set_computer(player, level)).map(|()| game)
            }
        }
    }
}

pub struct Rules {
    pub start: Start,
    pub layout: Arc<Layout>,
    /// The agents' players.
    pub players: Vec<u8>,
    pub frame_skip: u32,
    pub max_seconds: f64,
    pub weights: [f64; REWARD_COUNT],
}

type Measure = fn(&Statistics) -> f64;

/// Each is the step's change in a figure: the agent's own, or with `true` the sum of its enemies'.
const COMPONENTS: [(&str, bool, Measure); 14] = [
    ("life", false, |it| it.life),
    ("enemy_life", true, |it| it.life),
    ("fires", false, |it| it.fires.into()),
    ("enemy_fires", true, |it| it.fires.into()),
    ("units_killed", false, |it| it.units_killed.into()),
    ("units_lost", false, |it| it.units_lost.into()),
    ("buildings_razed", false, |it| it.buildings_razed.into()),
    ("buildings_lost", false, |it| it.buildings_lost.into()),
    ("corpses_used", false, |it| it.corpses_used.into()),
    ("gold_mined", false, |it| it.gold_mined.into()),
    ("lumber_cut", false, |it| it.lumber_cut.into()),
    ("units_trained", false, |it| it.units_trained.into()),
    ("buildings_built", false, |it| it.buildings_built.into()),
    ("army_value", false, |it| it.army_value.into()),
];
pub const REWARD_COUNT: usize = COMPONENTS.len() + 1;

/// `win` is 1 or -1 in the step that decides the game.
pub fn reward_names() -> Vec<&'static str> {
    std::iter::once("win").chain(COMPONENTS.map(|(name, ..)| name)).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Running,
    Terminated,
    Truncated,
}

#[derive(Clone)]
struct Standing {
    player: u8,
    now: Statistics,
    /// Whether it has ever had a building, and ever anything at all.
    has_built: bool,
    has_played: bool,
}

impl Standing {
    fn is_eliminated(&self) -> bool {
        self.has_played && self.now.buildings == 0 && (self.has_built || self.now.units == 0)
    }
}

#[derive(Clone)]
pub struct Seat {
    pub agent: Agent,
    pub rewards: [f64; REWARD_COUNT],
    pub was_refused: bool,
    totals: [f64; COMPONENTS.len()],
}

impl Seat {
    pub fn reward(&self, rules: &Rules) -> f64 {
        self.rewards.iter().zip(rules.weights).map(|(component, weight)| component * weight).sum()
    }
}

#[derive(Clone)]
pub struct Episode {
    pub game: Game,
    pub seats: Vec<Seat>,
    pub status: Status,
    standings: Vec<Standing>,
    steps: usize,
}

impl Episode {
    pub fn new(rules: &Rules, seed: u64) -> Result<Self, Error> {
        let game = rules.start.game(seed)?;
        let seat = |&player: &u8| Seat {
            agent: Agent::new(rules.layout.clone(), player),
            rewards: Default::default(),
            was_refused: false,
            totals: Default::default(),
        };
        let standing = |player| Standing { player, now: Statistics::default(), has_built: false, has_played: false };
        let (seats, standings) = (rules.players.iter().map(seat), game.players().into_iter().map(standing));
        let mut episode =
            Self { seats: seats.collect(), standings: standings.collect(), game, status: Status::Running, steps: 0 };
        episode.look()?;
        episode.seats.iter_mut().for_each(|seat| seat.rewards.fill(0.0));
        Ok(episode)
    }

    pub fn step(&mut self, rules: &Rules, choices: &[Choice]) -> Result<(), Error> {
        // Commands take effect at once, so the agents take turns to go first.
        for turn in 0..self.seats.len() {
            let index = (turn + self.steps) % self.seats.len();
            let seat = &mut self.seats[index];
            seat.was_refused = match seat.agent.decide(&self.game, choices[index]) {
                Decision::Wait => false,
                Decision::Refused => true,
                Decision::Give(action, units, target) => {
                    self.game.submit(seat.agent.player, action.command(&units, target)?).is_err()
                }
            };
        }
        self.steps += 1;
        self.game.advance(rules.frame_skip);
        self.look()?;
        if let Some(results) = self.results()? {
            self.seats.iter_mut().zip(results).for_each(|(seat, result)| seat.rewards[0] = result);
            self.status = Status::Terminated;
        } else if self.game.seconds() >= rules.max_seconds {
            self.status = Status::Truncated;
        }
        if self.status == Status::Running { Ok(()) } else { self.game.finish_recording() }
    }

    fn look(&mut self) -> Result<(), Error> {
        for standing in &mut self.standings {
            standing.now = self.game.statistics(standing.player)?;
            standing.has_built |= standing.now.buildings > 0;
            standing.has_played |= standing.now.buildings + standing.now.units > 0;
        }
        for seat in &mut self.seats {
            seat.agent.observe(&self.game)?;
            let (own, enemies) = ([seat.agent.player], self.game.enemies(seat.agent.player)?);
            for (index, (_, is_enemies, measure)) in COMPONENTS.into_iter().enumerate() {
                let players: &[u8] = if is_enemies { &enemies } else { &own };
                let total =
                    self.standings.iter().filter(|it| players.contains(&it.player)).map(|it| measure(&it.now)).sum();
                seat.rewards[index + 1] = total - std::mem::replace(&mut seat.totals[index], total);
            }
        }
        Ok(())
    }

    /// Once it is over for every agent: 1 for each that has won, -1 for each that has lost, and 0 if all fell together.
    fn results(&self) -> Result<Option<Vec<f64>>, Error> {
        let players = self.seats.iter().map(|seat| seat.agent.player);
        if let Some(outcome) = self.game.outcome() {
            // Nobody wins when a script defeats its people, and that is no draw.
            let is_draw = outcome.winners.is_empty() && self.standings.iter().all(Standing::is_eliminated);
            let loss = if is_draw { 0.0 } else { -1.0 };
            return Ok(Some(
                players.map(|player| if outcome.winners.contains(&player) { 1.0 } else { loss }).collect(),
            ));
        }
        let result = |player: u8| {
            if self.game.has_victory_rules() {
                return Ok(self.game.is_out(player).then_some(-1.0));
            }
            let enemies = self.game.enemies(player)?;
            let mut rivals =
                self.standings.iter().filter(|it| it.has_played && enemies.contains(&it.player)).peekable();
            let has_won = rivals.peek().is_some() && rivals.all(Standing::is_eliminated);
            let has_lost = self.standings.iter().any(|it| it.player == player && it.is_eliminated());
            Ok((has_won || has_lost).then(|| f64::from(has_won) - f64::from(has_lost)))
        };
        let results: Vec<Option<f64>> = players.map(result).collect::<Result<_, Error>>()?;
        Ok(results.into_iter().collect())
    }
}
