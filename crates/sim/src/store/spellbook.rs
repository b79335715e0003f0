//! Every row whose code is implemented, read once for each level.

use super::instance::Overrides;
use super::loader::OWN_COLUMNS;
use super::{Ability, Loader, Registration};
use gravefire_base::ObjectId;
use gravefire_data::rules::{AbilityLevel, AbilityRow, Requirement, UnitType};
use gravefire_data::{Problem, Rules};
use gravefire_protocol::Order;
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

type TypeTest = fn(&UnitType) -> bool;

pub struct Spellbook {
    registrations: BTreeMap<ObjectId, &'static Registration>,
    /// The rows that no table lists, and the types that have each.
    unlisted: Vec<(ObjectId, TypeTest)>,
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
    columns_read: u16,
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
    pub extra: &'static [&'static str],
    /// The game's own, for the four in turn.
    numbers: [Option<u32>; 4],
}

pub(crate) struct Level {
    pub numbers: AbilityLevel,
    /// With zero, a spell reaches its target at once.
    pub missile_speed: f32,
    /// Immunity to magic does not stop it: it is physical, or an ultimate.
    pub pierces_immunity: bool,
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
        let (mut levels, mut own_order, read) = (BTreeMap::new(), None, Cell::new(0));
        for level in distinct {
            let (fields, warnings) = (row.level(level), &mut problems.warnings);
            let common = if registration.reads_area { fields.common() } else { fields.common_but_area() };
            let loaded = common.and_then(|numbers| {
                let (code, missile_speed, is_ultimate) =
                    (row.code, row.missile_speed, row.learning.first_hero_level > 1);
                let mut loader = Loader {
                    code,
                    row: row.id,
                    numbers,
                    missile_speed,
                    order: None,
                    is_ultimate,
                    fields,
                    rules,
                    warnings,
                    read: &read,
                    usable: true,
                };
                let ability = (registration.load)(&mut loader)?;
                own_order = own_order.take().or(loader.order);
                let pierces_immunity = ability.is_physical || loader.is_ultimate;
                let level = Level { numbers: loader.numbers, missile_speed, pierces_immunity, ability };
                Ok(loader.usable.then(|| Arc::new(level)))
            });
            levels.insert(level, loaded.map_err(|error| problems.errors.push(error)).ok().flatten());
        }
        let toggles = levels.values().flatten().any(|level: &Arc<Level>| level.ability.questions.is_on.is_some());
        let (orders, requires) = (Orders::of(row, registration, own_order.as_deref(), toggles), row.requires.clone());
        Self { row: row.id, orders, requires, level_count: row.level_count, columns_read: read.get(), levels }
    }

    pub fn level(&self, level: u32) -> Option<&Arc<Level>> {
        self.levels.range(..=level).next_back()?.1.as_ref()
    }
}

impl Orders {
    fn of(row: &AbilityRow, registration: &Registration, own: Option<&str>, toggles: bool) -> Self {
        let Some(name) = registration.order else { return Self::default() };
        let string = own.unwrap_or(name.string);
        let switch = |place: usize| {
            let made = || name.autocasts.then(|| format!("{string}{}", ["on", "off"][place]));
            name.switches.map(|both| both[place].to_owned()).or_else(made)
        };
        let turn_off = name.turn_off.map_or_else(|| format!("un{string}"), str::to_owned);
        let stock = [Some(string.to_owned()), switch(0), switch(1), Some(turn_off)];
        let numbers = stock.each_ref().map(|it| Order::stock_number(it.as_deref()?));
        let given = [&row.order, &row.autocast_on, &row.autocast_off, &row.undo_order];
        let is_fixed = name.is_fixed() || own.is_some();
        let [cast, autocast_on, autocast_off, turn_off] =
            std::array::from_fn(|at| given[at].clone().filter(|_| !is_fixed).or_else(|| stock[at].clone()));
        Self { cast, autocast_on, autocast_off, turn_off: turn_off.filter(|_| toggles), extra: name.extra, numbers }
    }

    fn numbered(&self) -> impl Iterator<Item = (&str, Option<u32>)> {
        let all = [&self.cast, &self.autocast_on, &self.autocast_off, &self.turn_off].into_iter().zip(self.numbers);
        all.filter_map(|(name, number)| Some((name.as_deref()?, number)))
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.numbered().map(|(name, _)| name)
    }

    /// With the game's own strings, where the row has others.
    fn with_stock_names(&self) -> impl Iterator<Item = &str> {
        self.numbered().flat_map(|(name, number)| [Some(name), number.and_then(Order::stock_name)]).flatten()
    }

    pub fn number_of(&self, wanted: &str) -> Option<u32> {
        self.numbered().find(|&(name, _)| name == wanted)?.1
    }
}

impl Spellbook {
    /// `registrations` gives the behaviour of each code.
    pub fn new(rules: &Rules, registrations: BTreeMap<ObjectId, &'static Registration>) -> Self {
        let unlisted: Vec<_> = registrations.iter().filter_map(|(&code, it)| Some((code, it.given_to?))).collect();
        let blank: Vec<_> = unlisted.iter().map(|&(code, _)| AbilityRow::blank(code)).collect();
        let (spells, required, problems) = Default::default();
        let mut book = Self { registrations, unlisted, spells, required, problems };
        for row in rules.abilities.all().iter().chain(&blank) {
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
        self.registrations.get(&code).copied()
    }

    /// The columns, such as `DataA`, that a row's behaviour reads at any level.
    pub fn columns_read(&self, row: ObjectId) -> impl Iterator<Item = &'static str> {
        let read = self.get(row).map_or(0, |spell| spell.columns_read);
        OWN_COLUMNS.into_iter().zip(0..).filter(move |&(_, bit)| read >> bit & 1 == 1).map(|(column, _)| column)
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
        spells.flat_map(|spell| spell.orders.with_stock_names().chain(spell.orders.extra.iter().copied())).collect()
    }

    pub fn can_autocast(&self, row: ObjectId) -> bool {
        self.get(row).is_some_and(|spell| spell.orders.autocast_on.is_some())
    }

    pub(crate) fn get(&self, row: ObjectId) -> Option<&Arc<Spell>> {
        self.spells.get(&row)
    }

    /// The rows that a unit of this type starts with.
    pub(crate) fn rows_of<'a>(&'a self, unit_type: &'a UnitType) -> impl Iterator<Item = ObjectId> + use<'a> {
        let unlisted = self.unlisted.iter().filter(|(_, has_it)| has_it(unit_type));
        unit_type.abilities.iter().copied().chain(unlisted.map(|&(row, _)| row))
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
