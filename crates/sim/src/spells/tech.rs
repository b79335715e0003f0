//! Research and requirements. Upgrades act by effect code, never by id (R5).

use super::{Level, Spell};
use crate::World;
use crate::trace::Event;
use crate::unit::Unit;
use gravefire_base::{ObjectId, PlayerId};
use gravefire_protocol::{Refusal, UnitId};

/// Raises the level of the row that the effect names.
const ABILITY_LEVEL: ObjectId = ObjectId::new(b"rlev");

impl World {
    /// One more level, unless the last has been reached.
    pub(crate) fn research(&mut self, player: PlayerId, upgrade: ObjectId) {
        let Some(max_level) = self.setup.rules.upgrades.get(upgrade).map(|upgrade| upgrade.max_level) else { return };
        let level = self.state.research.entry((player, upgrade)).or_default();
        if *level < max_level {
            *level += 1;
            let level = *level;
            self.record(|| Event::Researched { player, upgrade, level });
            self.refresh_passives_of(player);
        }
    }

    /// The sum of a player's researched effects with this code, and with this subject if one is given.
    pub(crate) fn researched(&self, player: PlayerId, code: ObjectId, subject: Option<ObjectId>) -> f32 {
        let levels = self.state.research.range((player, ObjectId([0; 4]))..=(player, ObjectId([255; 4])));
        let upgrades = levels.filter_map(|(&(_, id), &level)| Some((self.setup.rules.upgrades.get(id)?, level)));
        let effects = upgrades.flat_map(|(upgrade, level)| upgrade.effects.iter().map(move |effect| (effect, level)));
        let matching =
            effects.filter(|(effect, _)| effect.code == code && (subject.is_none() || effect.subject == subject));
        matching.map(|(effect, level)| effect.amount(level)).sum()
    }

    pub(crate) fn spell_level(&self, unit: &Unit, spell: &Spell) -> u32 {
        let learned = unit.known_spell(spell.row).map_or(1, |known| known.level);
        ((learned as f32 + self.researched(unit.owner, ABILITY_LEVEL, Some(spell.row))) as u32)
            .clamp(1, spell.level_count)
    }

    /// The level at which a unit has a spell, if its `Requires` is met and its data is sound (S1).
    pub(crate) fn working_level<'a>(&self, unit: &Unit, spell: &'a Spell) -> Result<&'a Level, Refusal> {
        let has = |id: ObjectId| {
            let count = |id| self.census.get(&(unit.owner, self.setup.rules.units.position(id)? as u32));
            let units = || self.setup.rules.equivalents(id).filter_map(count).sum();
            self.state.research.get(&(unit.owner, id)).copied().unwrap_or_else(units)
        };
        let is_lent = unit.inventory.is_some() && unit.known_spell(spell.row).is_some_and(|known| known.from_item);
        if is_lent && !self.rows_of_items(unit).any(|row| row == spell.row) {
            return Err(Refusal::NoItem);
        } else if spell.requires.iter().any(|requirement| has(requirement.id) < requirement.amount) {
            return Err(Refusal::Requires);
        }
        spell.level(self.spell_level(unit, spell)).ok_or(Refusal::BadData)
    }

    /// None for a unit that is dead or unfinished.
    pub(crate) fn working_spells<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = (ObjectId, &'a Level)> {
        let known = unit.spells.iter().filter(|_| unit.is_working());
        known
            .filter_map(|known| Some((known.row, self.working_level(unit, self.setup.spellbook.get(known.row)?).ok()?)))
    }

    /// To be called when this unit starts or stops counting towards its owner's requirements.
    pub(crate) fn census_changed(&mut self, id: UnitId) {
        let unit = &self.state.units[id];
        if self.setup.spellbook.required.contains(&self.type_of(unit).id) {
            self.refresh_passives_of(unit.owner);
        }
    }
}
