//! Whoever strikes out of the fog gives its place away for a moment, so that its victim can answer.

use crate::World;
use gravefire_base::PlayerId;
use gravefire_protocol::UnitId;

impl World {
    pub(crate) fn glimpse(&mut self, victim: PlayerId, attacker: UnitId) {
        let Some(attacker) = self.state.units.living(attacker).filter(|_| self.setup.fog) else { return };
        let (at, team) = (self.position(attacker), self.sight_of(victim));
        let key = (team, self.setup.board.terrain.corner_index(at) as u32);
        let until = self.state.time + self.setup.rules.constants.economy.glimpse_time;
        if let Some(ends) = self.state.glimpses.get_mut(&key) {
            *ends = until;
        } else if !self.sees(team, at) {
            self.state.glimpses.insert(key, until);
            self.index_glimpse(key, true);
        }
    }

    pub(crate) fn end_glimpses(&mut self) {
        let now = self.state.time;
        let over: Vec<_> = self.state.glimpses.extract_if(.., |_, until| *until <= now).collect();
        over.into_iter().for_each(|(key, _)| self.index_glimpse(key, false));
    }

    pub(crate) fn index_glimpse(&mut self, (team, corner): (PlayerId, u32), present: bool) {
        if let Some(sight) = &mut self.sight {
            let at = self.setup.board.terrain.corner_position(corner as usize);
            sight.set_light(team, at, self.setup.rules.constants.economy.glimpse_radius, present);
        }
    }
}
