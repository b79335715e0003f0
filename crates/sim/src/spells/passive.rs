//! Abilities that work by themselves.

use crate::World;
use crate::timers::Alarm;
use crate::unit::Unit;
use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_protocol::UnitId;

impl World {
    pub(crate) fn pulse_interval(&self, unit: &Unit, row: ObjectId) -> Option<Millis> {
        self.working_spells(unit).find(|&(working, _)| working == row)?.1.ability.pulse_interval()
    }

    /// Starts and drops a unit's timers (G1), and works out what its abilities make of it. To be called when it is
    /// made, finished, killed or revived, and when its owner's research or buildings change.
    pub(crate) fn refresh_passives(&mut self, id: UnitId) {
        self.refresh_inventory(id);
        for place in 0..self.state.units[id].spells.len() {
            let known = self.state.units[id].spells[place];
            let interval = self.pulse_interval(&self.state.units[id], known.row);
            let timers = &mut self.state.timers;
            if interval.is_some() != known.pulse.is_some() {
                timers.cancel(known.pulse);
                let pulse =
                    interval.map(|interval| timers.start(self.state.time, interval, Alarm::Pulse(id, known.row)));
                self.state.units[id].spells[place].pulse = pulse;
            }
        }
        self.refresh_stats(id);
    }

    pub(crate) fn refresh_passives_of(&mut self, player: PlayerId) {
        let units = self.state.units.iter().filter(|unit| unit.owner == player && unit.is_alive());
        for id in units.map(|unit| unit.id).collect::<Vec<_>>() {
            self.refresh_passives(id);
        }
    }

    pub(crate) fn pulse(&mut self, id: UnitId, row: ObjectId, due: Millis) {
        let (book, unit) = (self.setup.spellbook.clone(), &self.state.units[id]);
        let level = book.get(row).and_then(|spell| self.working_level(unit, spell).ok());
        let interval = self.pulse_interval(unit, row);
        let next = interval.map(|interval| self.state.timers.start(due, interval, Alarm::Pulse(id, row)));
        self.state.units[id].known_spell_mut(row).into_iter().for_each(|known| known.pulse = next);
        if let (Some(level), Some(_)) = (level, next) {
            level.ability.pulse(self, id, row);
        }
    }
}
