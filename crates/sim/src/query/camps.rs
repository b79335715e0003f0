//! Which camps of creeps are empty, and who knows it.

use crate::store::{Store, nearest_camp};
use gravefire_base::PlayerId;
use gravefire_protocol::Camp;
use std::collections::BTreeSet;

impl Store {
    /// A creep that has been drawn away counts for the camp that it will go back to.
    pub(crate) fn find_empty_camps(&self) -> BTreeSet<u32> {
        let mut empty: BTreeSet<u32> = (0..self.camps.len() as u32).collect();
        if empty.is_empty() {
            return empty;
        }
        // A camp's middle moves as its creeps are counted in, so the first may end up beyond a call for help.
        let reach = self.rules.constants.guard.help_range * 1.5;
        let living = self.units().filter(|unit| unit.is_alive() && !unit.unit_type().building);
        for creep in living.filter(|unit| self.board.is_creep(unit.owner())) {
            let post = creep.guard.as_ref().map_or_else(|| self.position(creep), |guard| guard.post);
            if let Some(index) = nearest_camp(&self.camps, post, reach) {
                empty.remove(&(index as u32));
            }
        }
        empty
    }

    /// Brings what a player knows of the camps in its sight up to date. A script may fill one again.
    pub(crate) fn learn_of_camps(&self, player: PlayerId, known_empty: &mut BTreeSet<u32>) {
        for index in &self.state.empty_camps ^ &*known_empty {
            let mut posts = self.camps.get(index as usize).into_iter().flat_map(|camp| &camp.posts);
            if posts.any(|&post| self.sees(player, post)) && !known_empty.remove(&index) {
                known_empty.insert(index);
            }
        }
    }

    /// With no player or no fog, those that really have creeps.
    pub(crate) fn camps_known_to(&self, player: Option<PlayerId>) -> Vec<Camp> {
        let is_empty = |index: &u32| match player.filter(|_| self.has_fog()) {
            Some(player) => self.knowledge_of(player).is_some_and(|known| known.empty_camps.contains(index)),
            None => self.state.empty_camps.contains(index),
        };
        (0..).zip(self.camps.iter()).filter(|(index, _)| !is_empty(index)).map(|(_, camp)| camp.marker).collect()
    }
}
