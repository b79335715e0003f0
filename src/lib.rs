//! Gravefire as a library, for people who write bots.
//!
//! Open a [`Map`] or a [`Scenario`], start a [`Game`] on it, and then in turn read a player's [`View`], submit
//! [`Command`]s and step. It needs no window: depend on it with `default-features = false`.
//!
//! ```
//! use gravefire::{Command, Difficulty, Game, Map, ObjectId, Player};
//!
//! let map = Map::open("barrow-ford")?;
//! let players = [Player::new("human"), Player::new("undead").computer(Difficulty::Easy)];
//! let mut game = Game::start(&map, &players, 1)?;
//!
//! let view = game.view(0)?;
//! let hall = view.units().find(|unit| unit.is_own() && unit.is_building()).expect("a side starts with a hall");
//! game.submit(0, Command::produce(hall.id(), ObjectId::new(b"hpea")))?;
//! game.step();
//! assert_eq!(game.view(0)?.gold(), view.gold() - 75);
//! # Ok::<(), gravefire::Error>(())
//! ```

#![warn(missing_docs)]

mod library;

pub use gravefire_base::{ObjectId, Vec2};
pub use gravefire_protocol::UnitId;
pub use gravefire_server::Difficulty;
pub use gravefire_sim::TargetKind;
pub use library::{
    Action, Command, Error, Event, Game, Map, Outcome, Player, Scenario, Statistics, Target, Unit, View,
};
