//! The seats that the computer plays.

use crate::Match;
use gravefire_base::PlayerId;
use gravefire_bot::{Bot, Difficulty};
use gravefire_protocol::Viewer;

impl Match {
    /// The computer plays this player from now on.
    pub fn seat_computer(&mut self, player: PlayerId, difficulty: Difficulty) {
        self.computers.retain(|bot| bot.player() != player);
        self.computers.push(Bot::new(player, difficulty, self.world.setup().seed));
    }

    /// How well the computer plays this player, if it does.
    pub fn computer(&self, player: PlayerId) -> Option<Difficulty> {
        self.computers.iter().find(|bot| bot.player() == player).map(Bot::difficulty)
    }

    pub fn computers(&self) -> &[Bot] {
        &self.computers
    }

    /// Each gets its player's view and nothing else, and its commands are checked and logged like anyone's.
    pub(crate) fn let_computers_think(&mut self) {
        for index in 0..self.computers.len() {
            let bot = &mut self.computers[index];
            if bot.is_due(self.world.time()) {
                let (player, setup) = (bot.player(), self.world.setup());
                // Cues are not saved, so a bot that read them would play a loaded match differently.
                let view = self.world.view(Viewer::Player(player), u64::MAX);
                for command in bot.think(&setup.rules, &setup.board, &view) {
                    self.command_for(player, command);
                }
            }
        }
    }
}
