//! Setting a hero's experience and level outright, upwards or downwards.

use super::Sim;
use crate::store::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::UnitId;

impl Sim {
    /// For a hero, alive or dead. With less than it has, it may lose levels.
    pub fn set_experience(&mut self, id: UnitId, experience: u32, shows: bool) {
        let Some(had) = self.unit(id).and_then(Unit::experience) else { return };
        if experience >= had {
            return self.gain_experience(id, experience - had, shows);
        }
        let table = &self.rules.constants.experience;
        let reached = (1..).take_while(|&level| table.needed_for(level).is_some_and(|needed| needed <= experience));
        let level = reached.last().unwrap_or(1);
        self.atomically(|sim| {
            let hero = sim.unit_mut(id)?.hero.as_mut()?;
            let lost = hero.level.saturating_sub(level);
            (hero.level, hero.experience) = (level, experience);
            if lost > 0 {
                sim.take_back_points(id, lost);
            }
            sim.refresh_abilities(id);
            Some(())
        });
    }

    /// Skills that the hero's level no longer allows are unlearned first, then others until the points are found.
    fn take_back_points(&mut self, id: UnitId, owed: u32) -> Option<()> {
        let (level, skills) = (self.hero_level(id)?, self.unit(id)?.unit_type().heroic.as_ref()?.skills.clone());
        for &row in &skills {
            while self.unit(id).and_then(|unit| self.hero_level_for_known(unit, row)) > Some(level) {
                self.unlearn(id, row)?;
            }
        }
        for &row in skills.iter().rev() {
            while self.unit(id)?.skill_points() < owed && self.unlearn(id, row).is_some() {}
        }
        self.add_skill_points(id, -(owed as i32));
        Some(())
    }

    /// One level of it, for a skill point.
    fn unlearn(&mut self, id: UnitId, row: ObjectId) -> Option<()> {
        match self.unit(id)?.ability(row).filter(|known| !known.from_item)?.level {
            0 | 1 => self.delete_ability(id, row),
            level => self.set_ability_level(id, row, level - 1),
        }
        self.add_skill_points(id, 1);
        Some(())
    }
}
