//! Spending skill points.

use crate::World;
use crate::spells::KnownSpell;
use crate::trace::Event;
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::{Refusal, Skill, UnitId};

impl World {
    /// Where a hero stands with a row. `None` if it is not one of its skills, or is not implemented.
    pub(super) fn skill(&self, unit: &Unit, row: ObjectId) -> Option<Skill> {
        let (hero, rules) = (unit.hero.as_ref()?, &self.setup.rules);
        let is_skill = self.type_of(unit).heroic.as_ref()?.skills.contains(&row);
        let (spell, learning) =
            (self.setup.spellbook.get(row).filter(|_| is_skill)?, &rules.abilities.get(row)?.learning);
        let level = unit.known_spell(row).filter(|known| !known.from_item).map_or(0, |known| known.level);
        let skip = learning.level_skip.unwrap_or(rules.constants.experience.skill_level_skip);
        let hero_level_needed = learning.first_hero_level.saturating_add(skip.saturating_mul(level));
        let blocked = if level >= spell.level_count {
            Some(Refusal::SkillMastered)
        } else if hero.level < hero_level_needed {
            Some(Refusal::HeroLevel)
        } else {
            (hero.skill_points == 0).then_some(Refusal::NoSkillPoints)
        };
        Some(Skill { ability: row, level, hero_level_needed, blocked })
    }

    /// It takes no time, and the hero goes on with what it was doing.
    pub(crate) fn learn(&mut self, id: UnitId, row: Option<ObjectId>) -> Result<(), Refusal> {
        let skill = row.and_then(|row| self.skill(&self.state.units[id], row)).ok_or(Refusal::NoAbility)?;
        skill.blocked.map_or(Ok(()), Err)?;
        let (unit, row, level) = (&mut self.state.units[id], skill.ability, skill.level + 1);
        unit.hero.iter_mut().for_each(|hero| hero.skill_points -= 1);
        match unit.known_spell_mut(row) {
            Some(known) => (known.level, known.from_item) = (level, false),
            None => unit.spells.push(KnownSpell::new(row)),
        }
        self.record(|| Event::Learned { unit: id, ability: row, level });
        self.refresh_passives(id);
        Ok(())
    }
}
