//! Who learns from a death, and what a level brings.

use crate::World;
use crate::trace::Event;
use crate::unit::Unit;
use gravefire_base::ObjectId;
use gravefire_protocol::{ArtField, UnitId};

/// The row whose caster art marks a new level.
const HERO_ROW: ObjectId = ObjectId::new(b"AHer");

impl World {
    /// Shares a victim's worth among the heroes near it on the killer's side.
    pub(crate) fn award_experience(&mut self, victim: UnitId, killer: UnitId) {
        let (units, table) = (&self.state.units, &self.setup.rules.constants.experience);
        let (victim, Some(killer)) = (&units[victim], units.get(killer)) else { return };
        if !self.are_enemies(killer.owner, victim.owner) || (self.type_of(killer).building && !table.from_towers) {
            return;
        }
        let level = |unit: &Unit| unit.hero.as_ref().map_or(self.type_of(unit).level.max(0) as u32, |hero| hero.level);
        let learners = self.heroes.iter().map(|&id| &units[id]).filter(|hero| {
            self.are_enemies(hero.owner, victim.owner)
                && !self.are_enemies(hero.owner, killer.owner)
                && (table.masters_share || level(hero) < table.last_level())
        });
        let is_near = |hero: &&Unit| self.position(hero).distance(self.position(victim)) <= table.range;
        let mut sharers: Vec<&Unit> = learners.clone().filter(is_near).collect();
        if sharers.is_empty() && table.global {
            sharers.extend(learners.filter(|hero| hero.owner == killer.owner));
        }
        let factor = if victim.summon.is_some() { table.summon_factor } else { 1.0 };
        let each =
            f64::from(table.worth(victim.hero.is_some(), level(victim))) * f64::from(factor) / sharers.len() as f64;
        let is_creep = self.setup.board.is_creep(victim.owner);
        let share = |hero: &Unit| {
            let percent = if is_creep { table.creep_percent(level(hero)) } else { 100.0 };
            (hero.id, (each * f64::from(percent) / 100.0) as u32)
        };
        for (hero, amount) in sharers.into_iter().map(share).collect::<Vec<_>>() {
            self.gain_experience(hero, amount);
        }
    }

    /// Does nothing for a unit that is no living hero.
    pub(crate) fn gain_experience(&mut self, id: UnitId, amount: u32) {
        let Some(level) = self.state.units.living(id).and(self.hero_level(id)) else { return };
        self.add_experience(id, amount);
        if let Some(level) = self.hero_level(id).filter(|&now| now > level) {
            self.show_glory(id);
            self.record(|| Event::LevelGained { unit: id, level });
        }
    }

    /// The same with no show, for a hero who starts with it.
    pub(crate) fn add_experience(&mut self, id: UnitId, amount: u32) {
        let table = &self.setup.rules.constants.experience;
        let Some(hero) = &mut self.state.units[id].hero else { return };
        let most = table.needed_for(table.last_level()).unwrap_or(0);
        hero.experience = hero.experience.saturating_add(amount).min(most);
        while table.needed_for(hero.level + 1).is_some_and(|needed| needed <= hero.experience) {
            hero.level += 1;
            hero.skill_points += 1;
        }
        self.refresh_stats(id);
    }

    pub(super) fn show_glory(&mut self, id: UnitId) {
        self.show_art(HERO_ROW, ArtField::Caster, id);
    }
}
