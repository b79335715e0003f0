//! Experience, skills, attributes and revival.

use super::Sim;
use crate::events::EventKind;
use crate::space::Spiral;
use crate::store::{Place, Unit};
use crate::trace::TraceEvent;
use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::{Alliance, ArtField, Refusal, Stage, UnitId};

/// The row whose caster art marks a new level and a revival.
const HERO_ROW: ObjectId = ObjectId::new(b"AHer");

impl Sim {
    /// Shares a victim's worth among the heroes near it with whom the killer's owner shares experience.
    pub(super) fn award_experience(&mut self, victim: UnitId, killer: UnitId) {
        let table = &self.rules.constants.experience;
        let (Some(victim), Some(killer)) = (self.unit(victim), self.unit(killer)) else { return };
        if !self.are_enemies(killer.owner(), victim.owner()) || (killer.unit_type().building && !table.from_towers) {
            return;
        }
        let level = |unit: &Unit| unit.hero_level().unwrap_or(unit.unit_type().level.max(0) as u32);
        let learners = self.index.heroes.iter().filter_map(|&id| self.living(id)).filter(|hero| {
            self.are_enemies(hero.owner(), victim.owner())
                && !hero.is_illusion()
                && self.alliance(killer.owner(), hero.owner()).contains(Alliance::EXPERIENCE)
                && (table.masters_share || level(hero) < table.last_level())
        });
        let is_near = |hero: &&Unit| self.position(hero).distance(self.position(victim)) <= table.range;
        let mut sharers: Vec<&Unit> = learners.clone().filter(is_near).collect();
        if sharers.is_empty() && table.global {
            sharers.extend(learners.filter(|hero| hero.owner() == killer.owner()));
        }
        let factor = if victim.is_summoned() { table.summon_factor } else { 1.0 };
        let each =
            f64::from(table.worth(victim.hero.is_some(), level(victim))) * f64::from(factor) / sharers.len() as f64;
        let is_creep = self.board.is_creep(victim.owner());
        let share = |hero: &Unit| {
            let percent = if is_creep { table.creep_percent(level(hero)) } else { 100.0 };
            let percent = percent * self.player_terms(hero.owner()).experience;
            (hero.id, (each * f64::from(percent) / 100.0) as u32)
        };
        for (hero, amount) in sharers.into_iter().map(share).collect::<Vec<_>>() {
            self.add_experience(hero, amount);
        }
    }

    /// Does nothing for a unit that is no living hero.
    pub fn add_experience(&mut self, id: UnitId, amount: u32) {
        if self.living(id).is_some_and(|unit| !unit.settings().gains_no_experience) {
            self.gain_experience(id, amount, true);
        }
    }

    pub(super) fn gain_experience(&mut self, id: UnitId, amount: u32, shows: bool) {
        let Some(level) = self.hero_level(id) else { return };
        self.atomically(|sim| {
            sim.write_experience(id, amount);
            if let Some(level) = sim.hero_level(id).filter(|&now| now > level) {
                if shows {
                    sim.show_art(HERO_ROW, ArtField::Caster, id);
                }
                sim.record(|| TraceEvent::LevelGained { unit: id, level });
                sim.notify(EventKind::HeroLevel, id, |_| {});
            }
        });
    }

    /// The same with no show, for a hero who starts with it.
    pub(super) fn write_experience(&mut self, id: UnitId, amount: u32) {
        let table = &self.store.rules.constants.experience;
        let Some(hero) = self.store.state.units.get_mut(id).and_then(|unit| unit.hero.as_mut()) else { return };
        hero.experience = hero.experience.saturating_add(amount).min(table.needed_for(table.last_level()).unwrap_or(0));
        while table.needed_for(hero.level + 1).is_some_and(|needed| needed <= hero.experience) {
            hero.level += 1;
            hero.skill_points = hero.skill_points.saturating_add(1);
        }
        self.refresh_stats(id);
    }

    /// Adds to a hero's strength, agility and intelligence for good.
    pub fn add_attributes(&mut self, id: UnitId, more: [f32; 3]) {
        if let Some(hero) = self.unit_mut(id).and_then(|unit| unit.hero.as_mut()) {
            for (gained, more) in hero.gained_attributes.iter_mut().zip(more).filter(|(_, more)| more.is_finite()) {
                *gained = (*gained + more).clamp(f32::MIN, f32::MAX);
            }
            self.refresh_stats(id);
        }
    }

    pub fn add_skill_points(&mut self, id: UnitId, more: i32) {
        if let Some(hero) = self.unit_mut(id).and_then(|unit| unit.hero.as_mut()) {
            hero.skill_points = hero.skill_points.saturating_add_signed(more);
        }
    }

    /// Spends a skill point. It takes no time, and the hero goes on with what it was doing.
    pub fn learn(&mut self, id: UnitId, row: ObjectId) -> Result<(), Refusal> {
        let skill = self.unit(id).and_then(|unit| self.any_skill(unit, row)).ok_or(Refusal::NoAbility)?;
        skill.blocked.map_or(Ok(()), Err)?;
        self.atomically(|sim| {
            sim.add_skill_points(id, -1);
            sim.insert_ability(id, row, false);
            sim.record(|| TraceEvent::Learned { unit: id, ability: row, level: skill.level + 1 });
            sim.set_ability_level(id, row, skill.level + 1);
            sim.notify(EventKind::HeroSkill, id, |event| event.object = Some(row));
        });
        Ok(())
    }

    /// Brings a waiting hero back on the free ground nearest to `at`, with its levels, skills and items (O3).
    /// False if it was not waiting.
    pub fn revive_hero(&mut self, id: UnitId, at: Vec2) -> bool {
        self.unit(id).is_some_and(|unit| unit.stage() == Stage::Revivable) && self.revive_hero_now(id, at, true)
    }

    /// The same for any dead hero, even one that is still falling.
    pub fn revive_hero_now(&mut self, id: UnitId, at: Vec2, shows: bool) -> bool {
        let Some(unit) = self
            .unit(id)
            .filter(|unit| !unit.is_alive() && unit.hero.is_some() && !unit.is_illusion() && at.is_finite())
        else {
            return false;
        };
        let mut spiral = Spiral::new(self.board.terrain.nearest_point(at), unit.facing);
        let point = self.free_ground(&mut spiral, unit.unit_type(), &[]);
        self.atomically(|sim| {
            sim.return_to_life(id, Place::Ground(point));
            let (unit, terms) = (sim.unit(id)?, &sim.rules.constants.revival_terms);
            let share = |whole: f32, share: f32| f64::from(whole) * f64::from(share);
            let mana = share(unit.unit_type().starting_mana, terms.starting_mana)
                + share(unit.stats().max_mana, terms.max_mana);
            sim.set_life(id, share(unit.stats().max_life, terms.life).max(1.0));
            sim.set_mana(id, mana);
            if shows {
                sim.show_art(HERO_ROW, ArtField::Caster, id);
            }
            sim.record(|| TraceEvent::HeroRevived { unit: id });
            Some(())
        })
        .is_some()
    }
}
