//! Which of a unit's abilities work, and at what level.

use crate::store::{Ability, AbilityFlags, AbilityInstance, Level, Roles, Source, Store, Unit};
use gravefire_base::ObjectId;
use gravefire_protocol::{Refusal, Skill, UnitId};
use std::sync::Arc;

/// The upgrade effect that raises the level of the row that it names.
const ABILITY_LEVEL: ObjectId = ObjectId::new(b"rlev");

impl Store {
    /// With what research adds.
    pub fn ability_level(&self, unit: &Unit, instance: &AbilityInstance) -> u32 {
        match instance.spell.as_ref().map(|spell| spell.level_count) {
            None => instance.level,
            Some(1) => 1,
            Some(most) => {
                let researched = self.researched(unit.owner(), ABILITY_LEVEL, Some(instance.row));
                ((instance.level as f32 + researched) as u32).clamp(1, most)
            }
        }
    }

    /// The level at which a unit has an ability, if its `Requires` is met and its data is sound (S1).
    pub(crate) fn working_level<'a>(
        &self,
        unit: &Unit,
        instance: &'a AbilityInstance,
    ) -> Result<&'a Arc<Level>, Refusal> {
        let spell = instance.spell.as_ref().ok_or(Refusal::NoAbility)?;
        if instance.from_item && !self.rows_of_items(unit).any(|row| row == instance.row) {
            return Err(Refusal::NoItem);
        } else if instance.flags.contains(AbilityFlags::DISABLED) {
            return Err(Refusal::Disabled);
        } else if spell.requires.iter().any(|needed| self.tech_count(unit.owner(), needed.id) < needed.amount)
            || (self.is_barred(unit, instance.row) && spell.level(1).is_none_or(|it| it.ability.contents.is_empty()))
        {
            return Err(Refusal::Requires);
        }
        let level = spell.level(self.ability_level(unit, instance)).ok_or(Refusal::BadData)?;
        // Illusions and the animated dead neither cast nor work.
        let is_active = spell.orders.cast.is_some() || level.ability.work.is_some();
        if is_active && (unit.is_illusion() || unit.is_reanimated()) { Err(Refusal::Disabled) } else { Ok(level) }
    }

    /// Whether the unit's owner may not use a row. A spell book only loses its button, and its contents go on working.
    pub(crate) fn is_barred(&self, unit: &Unit, row: ObjectId) -> bool {
        self.state.disabled_abilities.contains(&(unit.owner(), row))
    }

    /// The spell book whose button opens the page that this one's contents are on.
    pub(crate) fn page_opener(&self, unit: &Unit, page: &str) -> Option<ObjectId> {
        let books = self.working_abilities(unit).filter(|(_, level)| level.ability.page.as_deref() == Some(page));
        books.map(|(book, _)| book.row).find(|&row| !self.is_barred(unit, row))
    }

    pub(crate) fn level_of_row<'a>(&self, unit: &'a Unit, row: ObjectId) -> Result<&'a Arc<Level>, Refusal> {
        self.working_level(unit, unit.ability(row).ok_or(Refusal::NoAbility)?)
    }

    pub(crate) fn source_of(&self, unit: &Unit, instance: &AbilityInstance) -> Option<Source> {
        instance.source(self.ability_level(unit, instance), unit.owner())
    }

    /// None for a unit that is dead or unfinished.
    pub(crate) fn working_abilities<'a>(
        &'a self,
        unit: &'a Unit,
    ) -> impl Iterator<Item = (&'a AbilityInstance, &'a Arc<Level>)> {
        let instances = unit.abilities.iter().filter(|_| unit.is_working());
        instances.filter_map(|instance| Some((instance, self.working_level(unit, instance).ok()?)))
    }

    /// Whether a unit could cast one of its abilities now, given a target.
    pub fn is_ready(&self, unit: &Unit, row: ObjectId) -> bool {
        unit.ability(row).is_some_and(|instance| self.check_caster(unit, instance).is_ok())
    }

    /// Whether the unit's present order is the one that casts this row.
    pub fn is_ordered_to_cast(&self, unit: &Unit, row: ObjectId) -> bool {
        unit.order.as_ref().is_some_and(|order| self.cast_order(unit, row) == Some(&order.name))
    }

    /// The order string that casts one of a unit's abilities.
    pub fn cast_order<'a>(&self, unit: &'a Unit, row: ObjectId) -> Option<&'a str> {
        unit.ability(row)?.spell.as_ref()?.orders.cast.as_deref()
    }

    /// The most that any of its working abilities gives.
    pub fn capacity(&self, unit: &Unit, of: impl Fn(&Ability) -> u32) -> u32 {
        self.working_abilities(unit).map(|(_, level)| of(&level.ability)).max().unwrap_or(0)
    }

    /// The first answer that the roles of a unit's working abilities give, and the row that gives it.
    pub fn role<T>(&self, unit: &Unit, of: impl Fn(&Roles) -> Option<T>) -> Option<(ObjectId, T)> {
        self.working_abilities(unit).find_map(|(instance, level)| Some((instance.row, of(&level.ability.roles)?)))
    }

    pub fn has_role(&self, unit: &Unit, test: impl Fn(&Roles) -> bool) -> bool {
        self.working_abilities(unit).any(|(_, level)| test(&level.ability.roles))
    }

    /// Whether a row's code is implemented.
    pub fn implements_row(&self, row: ObjectId) -> bool {
        self.spellbook.get(row).is_some()
    }

    /// One of the numbers that an ability remembers for a unit. Each is 0 until it is set.
    pub fn ability_state(&self, id: UnitId, row: ObjectId, slot: usize) -> f64 {
        self.unit(id).and_then(|unit| unit.ability(row)?.state.get(slot).copied()).unwrap_or(0.0)
    }

    /// For an ability with an `Unorder`: whether it is on.
    pub(crate) fn is_turned_on(&self, unit: &Unit, instance: &AbilityInstance) -> bool {
        let level = instance.spell.as_ref().and_then(|spell| spell.level(self.ability_level(unit, instance)));
        level.and_then(|level| level.ability.questions.is_on.as_ref()).is_some_and(|is_on| is_on(self, unit))
    }

    /// Where a hero stands with a row. `None` if it is not one of its skills, or is not implemented.
    pub(crate) fn skill(&self, unit: &Unit, row: ObjectId) -> Option<Skill> {
        self.spellbook.get(row).and_then(|_| self.any_skill(unit, row))
    }

    /// The level that a hero needs in order to learn more of a skill than this.
    pub(crate) fn hero_level_for(&self, row: ObjectId, known: u32) -> Option<u32> {
        let learning = &self.rules.abilities.get(row)?.learning;
        let skip = learning.level_skip.unwrap_or(self.rules.constants.experience.skill_level_skip);
        Some(learning.first_hero_level.saturating_add(skip.saturating_mul(known)))
    }

    /// Implemented or not, since a script may give a skill all its effect.
    pub(crate) fn any_skill(&self, unit: &Unit, row: ObjectId) -> Option<Skill> {
        let hero = unit.hero.as_ref()?;
        let is_skill = unit.unit_type().heroic.as_ref()?.skills.contains(&row);
        let level_count = self.rules.abilities.get(row).filter(|_| is_skill)?.level_count;
        let level = unit.ability(row).filter(|known| !known.from_item).map_or(0, |known| known.level);
        let hero_level_needed = self.hero_level_for(row, level)?;
        let blocked = if level >= level_count {
            Some(Refusal::SkillMastered)
        } else if hero.level < hero_level_needed {
            Some(Refusal::HeroLevel)
        } else {
            (hero.skill_points == 0).then_some(Refusal::NoSkillPoints)
        };
        Some(Skill { ability: row, level, hero_level_needed, blocked })
    }
}
