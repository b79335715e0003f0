//! Alliances, as bit masks.

use crate::store::Store;
use gravefire_base::PlayerId;
use gravefire_protocol::Alliance;

impl Store {
    /// What `from` grants `to`. Until it is set, only the map's neutral passive players are at peace with anyone.
    pub fn alliance(&self, from: PlayerId, to: PlayerId) -> Alliance {
        let is_passive = |player| self.board.passive_players.contains(&player);
        match self.state.alliances.get(&(from, to)) {
            _ if from == to => Alliance::all() - Alliance::RESCUABLE,
            Some(&flags) => flags,
            None if is_passive(from) || is_passive(to) => Alliance::PASSIVE,
            None => Alliance::empty(),
        }
    }

    pub(crate) fn index_alliances(&mut self) {
        let players = || (0..PlayerId::COUNT as u8).map(PlayerId);
        let mask = |holds: &dyn Fn(PlayerId) -> bool| players().filter(|&it| holds(it)).map(|it| 1 << it.0).sum();
        for player in players() {
            let enemies = mask(&|other| !self.alliance(player, other).contains(Alliance::PASSIVE));
            let sources = mask(&|other| self.alliance(other, player).contains(Alliance::VISION));
            (self.index.enemies[player.index()], self.index.sight_sources[player.index()]) = (enemies, sources);
        }
    }
}
