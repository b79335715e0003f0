//! Heroes: experience, skills and revival.

mod experience;
mod skills;

use crate::World;
use crate::space::Spiral;
use crate::trace::Event;
use crate::unit::{Place, Unit};
use gravefire_base::Vec2;
use gravefire_protocol::{HeroView, Stage, UnitId};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub level: u32,
    pub experience: u32,
    pub skill_points: u32,
    /// Strength, agility and intelligence from tomes.
    pub studied: [f32; 3],
}

impl Hero {
    pub fn new() -> Self {
        Self { level: 1, experience: 0, skill_points: 1, studied: [0.0; 3] }
    }
}

impl World {
    /// `None` for a unit that is no hero.
    pub fn hero_level(&self, id: UnitId) -> Option<u32> {
        Some(self.state.units.get(id)?.hero.as_ref()?.level)
    }

    /// Brings a waiting hero back on the free ground nearest to `at`, with its levels, skills and items (O3).
    /// False if it was not waiting.
    pub(crate) fn revive_hero(&mut self, id: UnitId, at: Vec2) -> bool {
        let Some(unit) = self.state.units.get(id).filter(|unit| unit.stage == Stage::Revivable) else { return false };
        let (kind, at) = (unit.kind, self.setup.board.terrain.nearest_point(at));
        let point = self.free_ground(&mut Spiral::new(at, unit.facing), kind, &[]);
        self.lift(id);
        self.state.units[id].place = Place::Ground(point);
        self.bring_to_life(id);
        let (unit, terms) = (&self.state.units[id], &self.setup.rules.constants.revival_terms);
        let share = |whole: f32, share: f32| f64::from(whole) * f64::from(share);
        let mana =
            share(self.type_of(unit).starting_mana, terms.starting_mana) + share(unit.stats.max_mana, terms.max_mana);
        self.set_life(id, share(unit.stats.max_life, terms.life).max(1.0));
        self.set_mana(id, mana);
        self.show_glory(id);
        self.record(|| Event::HeroRevived { unit: id });
        true
    }

    pub(crate) fn hero_view(&self, unit: &Unit, is_own: bool) -> Option<Box<HeroView>> {
        let (hero, heroic) = (unit.hero.as_ref()?, self.type_of(unit).heroic.as_ref()?);
        let (table, (attributes, attribute_bonus)) = (&self.setup.rules.constants.experience, self.attributes(unit));
        let skills = heroic.skills.iter().filter(|_| is_own).filter_map(|&row| self.skill(unit, row));
        Some(Box::new(HeroView {
            name: unit.id.serial % heroic.names.len().max(1) as u32,
            level: hero.level,
            experience: hero.experience,
            level_start: table.needed_for(hero.level).unwrap_or(0),
            next_level: table.needed_for(hero.level + 1),
            attributes,
            attribute_bonus,
            skill_points: if is_own { hero.skill_points } else { 0 },
            skills: skills.collect(),
        }))
    }
}
