//! Every row whose code is implemented, read once for each level.

use super::{Ability, Loader, Registration, Source};
use crate::abilities::REGISTRATIONS;
use gravefire_base::ObjectId;
use gravefire_data::rules::{AbilityLevel, AbilityRow, Requirement};
use gravefire_data::{Problem, Rules};
use std::collections::{BTreeMap, BTreeSet};

pub struct Spellbook {
    spells: BTreeMap<ObjectId, Spell>,
    /// Whatever some row requires, so that only changes to these make units look at their passive abilities again.
    pub(super) required: BTreeSet<ObjectId>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

pub(crate) struct Spell {
    pub row: ObjectId,
    pub orders: Orders,
    pub requires: Vec<Requirement>,
    pub level_count: u32,
    /// Only the levels that have columns of their own. `None` for one whose data cannot be used.
    levels: BTreeMap<u32, Option<Level>>,
}

/// In lower case (B2).
#[derive(Default)]
pub(crate) struct Orders {
    pub cast: Option<String>,
    pub on: Option<String>,
    pub off: Option<String>,
    /// Ends a stance.
    pub undo: Option<String>,
}

pub(crate) struct Level {
    pub numbers: AbilityLevel,
    pub ability: Box<dyn Ability>,
}

impl Spell {
    pub fn level(&self, level: u32) -> Option<&Level> {
        self.levels.range(..=level).next_back()?.1.as_ref()
    }
}

impl Orders {
    fn of(row: &AbilityRow, registration: &Registration, is_stance: bool) -> Self {
        let Some(default) = registration.order else { return Self::default() };
        let switch = |given: &Option<String>, word: &str| {
            given.clone().or_else(|| registration.autocasts.then(|| format!("{default}{word}")))
        };
        let cast = row.order.clone().or_else(|| Some(default.to_owned()));
        let undo = is_stance.then(|| row.undo_order.clone().unwrap_or_else(|| format!("un{default}")));
        Self { cast, undo, on: switch(&row.autocast_on, "on"), off: switch(&row.autocast_off, "off") }
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        [&self.cast, &self.on, &self.off, &self.undo].into_iter().filter_map(Option::as_deref)
    }
}

fn registration(code: ObjectId) -> Option<&'static Registration> {
    REGISTRATIONS.iter().find(|registration| registration.codes.contains(&code))
}

impl Spellbook {
    pub fn new(rules: &Rules) -> Self {
        let mut book =
            Self { spells: BTreeMap::new(), required: BTreeSet::new(), errors: Vec::new(), warnings: Vec::new() };
        for row in rules.abilities.all() {
            let Some(registration) = registration(row.code) else { continue };
            let numbered =
                row.record.fields().filter_map(|(name, _)| name.trim_start_matches(char::is_alphabetic).parse().ok());
            let distinct: BTreeSet<u32> =
                numbered.filter(|level| (1..=row.level_count).contains(level)).chain([1]).collect();
            let mut levels = BTreeMap::new();
            for level in distinct {
                let loaded = book.load_level(rules, row, registration, level);
                levels.insert(level, loaded.map_err(|error| book.errors.push(error)).ok().flatten());
            }
            book.required.extend(row.requires.iter().flat_map(|requirement| rules.equivalents(requirement.id)));
            let is_stance = levels.values().flatten().any(|level: &Level| level.ability.stance().is_some());
            let (orders, requires) = (Orders::of(row, registration, is_stance), row.requires.clone());
            book.spells.insert(row.id, Spell { row: row.id, orders, requires, level_count: row.level_count, levels });
        }
        book.errors.dedup();
        book.warnings.dedup();
        book
    }

    fn load_level(
        &mut self,
        rules: &Rules,
        row: &AbilityRow,
        registration: &Registration,
        level: u32,
    ) -> Result<Option<Level>, Problem> {
        let fields = row.level(level);
        let numbers = fields.common()?;
        let mut loader =
            Loader { code: row.code, numbers: &numbers, fields, rules, warnings: &mut self.warnings, usable: true };
        let ability = (registration.load)(&mut loader)?;
        Ok(loader.usable.then_some(Level { numbers, ability }))
    }

    /// Whether rows with this `code` do anything.
    pub fn implements(code: ObjectId) -> bool {
        registration(code).is_some()
    }

    /// Values that cannot be read, such as a word where a number belongs. Casting such a row is refused.
    pub fn errors(&self) -> &[Problem] {
        &self.errors
    }

    /// Values that can be read but not followed. Each says what happens instead.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// The order strings that one row answers, or with `None` that any does.
    pub fn order_strings(&self, row: Option<ObjectId>) -> BTreeSet<&str> {
        let spells = self.spells.values().filter(|spell| row.is_none_or(|row| row == spell.row));
        spells.flat_map(|spell| spell.orders.all()).collect()
    }

    pub fn can_autocast(&self, row: ObjectId) -> bool {
        self.get(row).is_some_and(|spell| spell.orders.on.is_some())
    }

    pub(crate) fn level_of(&self, source: Source) -> Option<&Level> {
        self.get(source.row)?.level(source.level)
    }

    pub(crate) fn get(&self, row: ObjectId) -> Option<&Spell> {
        self.spells.get(&row)
    }
}
