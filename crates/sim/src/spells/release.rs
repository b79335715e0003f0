//! The moment of a spell that has passed its last check: it is paid for, and takes effect.

use super::{CastOrder, Casting, Level, Source};
use crate::World;
use crate::trace::Event;
use gravefire_protocol::{ArtField, UnitId};

impl World {
    pub(super) fn release(&mut self, id: UnitId, order: CastOrder, level: &Level, corpses: &[UnitId]) {
        let (unit, row, numbers, now) = (&self.state.units[id], order.row, &level.numbers, self.state.time);
        let source =
            Source { row, level: self.setup.spellbook.get(row).map_or(1, |spell| self.spell_level(unit, spell)) };
        self.set_mana(id, self.mana(unit) - f64::from(numbers.mana_cost));
        self.state.units[id].known_spell_mut(row).into_iter().for_each(|known| known.ready_at = now + numbers.cooldown);
        self.record(|| Event::Cast { unit: id, ability: row, mana: numbers.mana_cost });
        self.show_art(row, ArtField::Caster, id);
        let speed = self.setup.rules.abilities.get(row).map_or(0.0, |row| row.missile_speed);
        match order.target {
            Some(target) if speed > 0.0 => self.launch_spell(id, source, target, speed),
            target => self.affect(level, &Casting { corpses, ..Casting::on(target, id, source, level) }),
        }
        self.spend_charge(id, row);
    }

    /// The effect, with the row's art on whoever it touched (S3).
    pub(crate) fn affect(&mut self, level: &Level, casting: &Casting<'_>) {
        for affected in level.ability.effect(self, casting) {
            for field in [ArtField::Target, ArtField::Effect, ArtField::Special] {
                self.show_art(casting.row, field, affected);
            }
        }
    }
}
