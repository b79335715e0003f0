//! The seats that the computer plays.

use crate::Match;
use crate::format::FormatError;
use ciborium::Value;
use gravefire_base::PlayerId;
use gravefire_bot::{Bot, Difficulty};
use gravefire_protocol::Viewer;
use serde::Deserialize;

/// The part of a computer's memory that every release must be able to read.
#[derive(Deserialize)]
struct StoredSeat {
    player: PlayerId,
    difficulty: Difficulty,
}

impl Match {
    /// The computer plays this player from now on.
    pub fn seat_computer(&mut self, player: PlayerId, difficulty: Difficulty) {
        self.computers.retain(|bot| bot.player() != player);
        self.computers.push(Bot::new(player, difficulty, self.world.setup().seed));
    }

    /// Seats a computer from a save. One whose memory this release cannot read plays on from what it sees.
    pub(crate) fn restore_computer(&mut self, memory: &Value) -> Result<(), FormatError> {
        let StoredSeat { player, difficulty } = memory
            .deserialized()
            .map_err(|ciborium::value::Error::Custom(cause)| FormatError::Damaged(format!("in a computer, {cause}")))?;
        if !player.is_valid() {
            return Err(FormatError::damaged("the computer plays a player who does not exist"));
        }
        match memory.deserialized() {
            Ok(bot) => self.computers.push(bot),
            Err(ciborium::value::Error::Custom(cause)) => {
                tracing::warn!(
                    "the memory of player {}'s computer cannot be read ({cause}), so it starts afresh",
                    player.0
                );
                self.seat_computer(player, difficulty);
            }
        }
        Ok(())
    }

    /// How well the computer plays this player, if it does.
    pub fn computer(&self, player: PlayerId) -> Option<Difficulty> {
        self.computers.iter().find(|bot| bot.player() == player).map(Bot::difficulty)
    }

    pub fn computers(&self) -> &[Bot] {
        &self.computers
    }

    /// Seats those that a script has started, and gives those that it has paused.
    fn seat_scripts_computers(&mut self) -> Vec<PlayerId> {
        let mut paused = Vec::new();
        for (player, is_paused) in gravefire_natives::computers(&self.world) {
            if self.computer(player).is_none() {
                self.seat_computer(player, Difficulty::Normal);
            }
            paused.extend(is_paused.then_some(player));
        }
        paused
    }

    /// Each gets its player's view and nothing else, and its commands are checked and logged like anyone's. All whose
    /// turn it is think before any acts, so they can do so at once.
    pub(crate) fn let_computers_think(&mut self) {
        let (paused, world) = (self.seat_scripts_computers(), &self.world);
        let due = self.computers.iter_mut().filter(|bot| bot.is_due(world.time()) && !paused.contains(&bot.player()));
        let think = |bot: &mut Bot| {
            // Cues are not saved, so a bot that read them would play a loaded match differently.
            let (view, setup) = (world.view(Viewer::Player(bot.player()), u64::MAX), world.setup());
            (bot.player(), bot.think(&setup.rules, &setup.board, &view))
        };
        for (player, commands) in gravefire_sim::map_on_pool(due.collect(), think) {
            commands.into_iter().for_each(|command| self.command_for(player, command));
        }
    }
}
