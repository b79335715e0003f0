//! A match that a map's own script sets up and judges.

use crate::Match;
use gravefire_base::PlayerId;
use gravefire_bot::Difficulty;
use gravefire_formats::map::MapStrings;
use gravefire_natives::{Machine, Options};
use gravefire_protocol::Side;
use gravefire_sim::{HostCommand, PlayerInput, Setup};
use std::sync::Arc;

impl Match {
    /// `chosen` has the players whose race and team a lobby chose. The script settles the others'. Each of `levels`
    /// takes effect if the script hands that player to the computer as it starts.
    pub fn scripted(
        setup: Setup,
        (machine, strings): (Machine, MapStrings),
        options: &Options,
        chosen: Vec<Side>,
        levels: &[(PlayerId, Difficulty)],
    ) -> Self {
        let mut game = Self::new(setup);
        game.world.contest_mut().sides = Arc::new(chosen);
        game.start_script(machine, strings, options);
        let handed_over = gravefire_natives::computers(&game.world);
        for &(player, level) in levels.iter().filter(|it| handed_over.iter().any(|&(player, _)| player == it.0)) {
            game.seat_computer(player, level);
        }
        game
    }

    pub fn has_script(&self) -> bool {
        gravefire_natives::has_script(&self.world)
    }

    /// The players whose seats are for people. A script's computers may have no computer player behind them.
    pub fn people(&self) -> Vec<PlayerId> {
        let is_person = |player: &PlayerId| match self.has_script() {
            true => self.world.contest().people.contains(player),
            false => self.computer(*player).is_none(),
        };
        self.world.sides().iter().map(|side| side.player).filter(is_person).collect()
    }

    /// Lets the script, if there is one, hear a line of a player's chat.
    pub fn chat(&mut self, player: PlayerId, text: &str) {
        if self.has_script() {
            self.host(HostCommand::Input(player, PlayerInput::Chat(text.to_owned())));
        }
    }
}
