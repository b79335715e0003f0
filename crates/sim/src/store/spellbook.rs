//! Every row whose code is implemented, read once for each level.

use super::instance::Overrides;
use super::{Ability, Loader, Registration};
use gravefire_base::ObjectId;
use gravefire_data::rules::{AbilityLevel, AbilityRow, Requirement, UnitType};
use gravefire_data::{Problem, Rules};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

pub struct Spellbook {
    registrations: &'static [Registration],
    spells: BTreeMap<ObjectId, Arc<Spell>>,
    /// Whatever some row requires, so that only changes to these make units look at their abilities again.
    pub(crate) required: BTreeSet<ObjectId>,
    problems: Problems,
}

#[derive(Default)]
struct Problems {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

pub(crate) struct Spell {
    pub row: ObjectId,
    pub orders: Orders,
    pub requires: Vec<Requirement>,
    pub level_count: u32,
    /// Only the levels that have columns of their own. `None` for one whose data cannot be used.
    levels: BTreeMap<u32, Option<Arc<Level>>>,
}

/// In lower case (B2).
#[derive(Default)]
pub(crate) struct Orders {
    pub cast: Option<String>,
    pub autocast_on: Option<String>,
    pub autocast_off: Option<String>,
    pub turn_off: Option<String>,
    number: Option<u32>,
}

pub(crate) struct Level {
    pub numbers: AbilityLevel,
    /// With zero, a spell reaches its target at once.
    pub missile_speed: f32,
    pub ability: Ability,
}

impl fmt::Debug for Spell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.row.fmt(out)
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Level")
    }
}

impl Spell {
    fn load(rules: &Rules, row: &AbilityRow, registration: &Registration, problems: &mut Problems) -> Self {
        let numbered =
            row.record.fields().filter_map(|(name, _)| name.trim_start_matches(char::is_alphabetic).parse().ok());
        let distinct: BTreeSet<u32> =
            numbered.filter(|level| (1..=row.level_count).contains(level)).chain([1]).collect();
        let mut levels = BTreeMap::new();
        for level in distinct {
            let (fields, warnings) = (row.level(level), &mut problems.warnings);
            let loaded = fields.common().and_then(|numbers| {
                let mut loader = Loader { code: row.code, row: row.id, numbers, fields, rules, warnings, usable: true };
                let ability = (registration.load)(&mut loader)?;
                let level = Level { numbers: loader.numbers, missile_speed: row.missile_speed, ability };
                Ok(loader.usable.then(|| Arc::new(level)))
            });
            levels.insert(level, loaded.map_err(|error| problems.errors.push(error)).ok().flatten());
        }
        let toggles = levels.values().flatten().any(|level: &Arc<Level>| level.ability.questions.is_on.is_some());
        let (orders, requires) = (Orders::of(row, registration, toggles), row.requires.clone());
        Self { row: row.id, orders, requires, level_count: row.level_count, levels }
    }

    pub fn level(&self, level: u32) -> Option<&Arc<Level>> {
        self.levels.range(..=level).next_back()?.1.as_ref()
    }
}

impl Orders {
    fn of(row: &AbilityRow, registration: &Registration, toggles: bool) -> Self {
        let Some(default) = registration.order else { return Self::default() };
        let switch = |given: &Option<String>, word: &str| {
            given.clone().or_else(|| default.autocasts.then(|| format!("{}{word}", default.string)))
        };
        Self {
            cast: row.order.clone().or_else(|| Some(default.string.to_owned())),
            turn_off: toggles.then(|| row.undo_order.clone().unwrap_or_else(|| format!("un{}", default.string))),
            autocast_on: switch(&row.autocast_on, "on"),
            autocast_off: switch(&row.autocast_off, "off"),
            number: default.number,
        }
    }

    /// Each string, with how far its number is past that of the cast.
    fn numbered(&self) -> impl Iterator<Item = (&str, u32)> {
        let all = [(&self.cast, 0), (&self.autocast_on, 1), (&self.autocast_off, 2), (&self.turn_off, 1)];
        all.into_iter().filter_map(|(name, offset)| Some((name.as_deref()?, offset)))
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.numbered().map(|(name, _)| name)
    }

    pub fn number_of(&self, wanted: &str) -> Option<u32> {
        Some(self.number? + self.numbered().find(|&(name, _)| name == wanted)?.1)
    }
}

impl Spellbook {
    pub fn new(rules: &Rules, registrations: &'static [Registration]) -> Self {
        let mut book =
            Self { registrations, spells: BTreeMap::new(), required: BTreeSet::new(), problems: Problems::default() };
        let unlisted = registrations.iter().filter(|registration| registration.given_to.is_some());
        let unlisted: Vec<_> =
            unlisted.map(|registration| AbilityRow::blank(ObjectId::new(registration.codes[0]))).collect();
        for row in rules.abilities.all().iter().chain(&unlisted) {
            if let Some(registration) = book.registration(row.code) {
                book.required.extend(row.requires.iter().flat_map(|requirement| rules.equivalents(requirement.id)));
                book.spells.insert(row.id, Arc::new(Spell::load(rules, row, registration, &mut book.problems)));
            }
        }
        book.problems.errors.dedup();
        book.problems.warnings.dedup();
        book
    }

    fn registration(&self, code: ObjectId) -> Option<&'static Registration> {
        self.registrations.iter().find(|registration| registration.has_code(code))
    }

    /// Whether rows with this `code` do anything.
    pub fn implements(&self, code: ObjectId) -> bool {
        self.registration(code).is_some()
    }

    /// Values that cannot be read, such as a word where a number belongs. Casting such a row is refused.
    pub fn errors(&self) -> &[Problem] {
        &self.problems.errors
    }

    /// Values that can be read but not followed. Each says what happens instead.
    pub fn warnings(&self) -> &[Problem] {
        &self.problems.warnings
    }

    /// The order strings that one row answers, or with `None` that any does.
    pub fn order_strings(&self, row: Option<ObjectId>) -> BTreeSet<&str> {
        let spells = self.spells.values().filter(|spell| row.is_none_or(|row| row == spell.row));
        spells.flat_map(|spell| spell.orders.all()).collect()
    }

    pub fn can_autocast(&self, row: ObjectId) -> bool {
        self.get(row).is_some_and(|spell| spell.orders.autocast_on.is_some())
    }

    pub(crate) fn get(&self, row: ObjectId) -> Option<&Arc<Spell>> {
        self.spells.get(&row)
    }

    /// The rows that a unit of this type starts with.
    pub(crate) fn rows_of<'a>(&self, unit_type: &'a UnitType) -> impl Iterator<Item = ObjectId> + use<'a> {
        let unlisted = self.registrations.iter().filter(|it| it.given_to.is_some_and(|has_it| has_it(unit_type)));
        unit_type.abilities.iter().copied().chain(unlisted.map(|registration| ObjectId::new(registration.codes[0])))
    }

    /// A row read again with some columns changed. `None` if it is not implemented.
    pub(crate) fn with_overrides(
        &self,
        rules: &Rules,
        row: ObjectId,
        overrides: &Overrides,
    ) -> Result<Option<Arc<Spell>>, Problem> {
        let (Some(overrides), Some(row)) = (overrides, rules.abilities.get(row)) else {
            return Ok(self.get(row).cloned());
        };
        let (row, mut problems) = (row.with_fields(overrides)?, Problems::default());
        let spell =
            self.registration(row.code).map(|registration| Spell::load(rules, &row, registration, &mut problems));
        problems.errors.into_iter().next().map_or(Ok(spell.map(Arc::new)), Err)
    }
}
