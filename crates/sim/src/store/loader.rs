//! Reads one level of a row for an ability, and reports what is wrong with it by row, field and file.

use super::Ability;
use gravefire_base::{Millis, ObjectId, STEP, did_you_mean};
use gravefire_data::rules::{AbilityLevel, LevelFields};
use gravefire_data::{ObjectKind, Problem, Rules};
use std::cell::Cell;

/// The most units that one cast may summon of one type, or one building or wagon keep in stock.
const MAX_BATCH: u32 = 1000;

/// The columns whose meaning is up to each ability.
pub(super) const OWN_COLUMNS: [&str; 13] = [
    "DataA", "DataB", "DataC", "DataD", "DataE", "DataF", "DataG", "DataH", "DataI", "DataJ", "DataK", "DataL",
    "UnitID",
];

pub type Loaded = Result<Ability, Problem>;

/// Columns are named without their level: `DataA`, not `DataA1`.
pub struct Loader<'a> {
    /// For an ability that serves several.
    pub code: ObjectId,
    pub row: ObjectId,
    /// The columns that every ability has. One that gives a column another meaning clears it here.
    pub numbers: AbilityLevel,
    pub missile_speed: f32,
    /// For a row that names its order string in a `Data` column.
    pub order: Option<String>,
    /// Immunity to magic does not stop it. A row is one if a hero needs more than level 1 to learn it.
    pub is_ultimate: bool,
    pub fields: LevelFields<'a>,
    /// A bit for each of [`OWN_COLUMNS`] that has been asked for.
    pub(super) read: &'a Cell<u16>,
    pub rules: &'a Rules,
    pub(super) warnings: &'a mut Vec<Problem>,
    pub(super) usable: bool,
}

impl<'a> Loader<'a> {
    fn column(&self, stem: &str) -> String {
        if let Some(bit) = OWN_COLUMNS.iter().position(|&own| own == stem) {
            self.read.set(self.read.get() | 1 << bit);
        }
        self.fields.column(stem)
    }

    /// Several at once, by their letters: `"AC"` gives `DataA` and `DataC`.
    pub fn data<const N: usize>(&self, letters: &[u8; N]) -> Result<[f32; N], Problem> {
        let mut amounts = [0.0; N];
        for (amount, &letter) in amounts.iter_mut().zip(letters) {
            *amount = self.amount(OWN_COLUMNS[usize::from(letter - b'A')])?;
        }
        Ok(amounts)
    }

    /// The level's fields, for code that reads these `Data` columns without a loader.
    pub fn fields_for(&self, letters: &[u8]) -> LevelFields<'a> {
        letters.iter().for_each(|letter| self.read.set(self.read.get() | 1 << (letter - b'A')));
        self.fields
    }

    pub fn time(&self, column: &str) -> Result<Millis, Problem> {
        self.fields.record.time(&self.column(column))
    }

    /// The time between repeats, which is a tick at the least.
    pub fn period(&self, column: &str) -> Result<Millis, Problem> {
        Ok(self.time(column)?.max(STEP))
    }

    pub fn ids(&self, column: &str) -> Result<Vec<ObjectId>, Problem> {
        if self.is_blank(column) { Ok(Vec::new()) } else { self.fields.record.ids(&self.column(column)) }
    }

    /// Those of a list that exist. Each other is reported.
    pub fn listed(&mut self, kind: ObjectKind, column: &str) -> Result<Vec<ObjectId>, Problem> {
        let exists = |&id: &ObjectId| match kind {
            ObjectKind::Unit => self.rules.units.get(id).is_some(),
            _ => self.rules.tables.get(kind, id).is_some(),
        };
        let (found, lacking): (Vec<_>, Vec<_>) = self.ids(column)?.into_iter().partition(exists);
        lacking.into_iter().for_each(|id| self.warn(column, format!("there is no `{id}`, so it is left out")));
        Ok(found)
    }

    /// The row's `BuffID` at a place of the list, from 0, or failing that its last, or its own id.
    pub fn buff_id(&self, place: usize) -> Result<ObjectId, Problem> {
        let ids = self.ids("BuffID")?;
        Ok(ids.get(place).or(ids.last()).copied().unwrap_or(self.row))
    }

    pub fn amount(&self, column: &str) -> Result<f32, Problem> {
        self.fields.record.amount(&self.column(column))
    }

    /// A share that is whole where the row leaves it blank.
    pub fn factor(&self, column: &str) -> Result<f32, Problem> {
        Ok(self.fields.record.number(&self.column(column))?.unwrap_or(1.0))
    }

    pub fn count(&self, column: &str) -> Result<u32, Problem> {
        self.fields.record.count(&self.column(column))
    }

    pub fn flag(&self, column: &str) -> Result<bool, Problem> {
        self.fields.record.flag(&self.column(column))
    }

    /// One of the gameplay constants.
    pub fn constant(&self, name: &str) -> Result<f32, Problem> {
        self.rules.tables.misc.amount(name)
    }

    /// `Area`, or `Rng` where that is blank (R1).
    pub fn search_radius(&self) -> f32 {
        self.numbers.area.unwrap_or(self.numbers.range)
    }

    /// A number of units to make. Past the limit, the row cannot be used.
    pub fn batch(&mut self, column: &str) -> Result<u32, Problem> {
        let count = self.count(column)?;
        if count > MAX_BATCH {
            self.disable(column, &format!("{} is past the limit of {MAX_BATCH} units", self.amount(column)?));
        }
        Ok(count.min(MAX_BATCH))
    }

    /// A number of corpses to keep in stock. Past the limit, the limit is kept.
    pub fn stock(&mut self, column: &str) -> Result<u32, Problem> {
        let count = self.count(column)?;
        if count > MAX_BATCH {
            self.warn(
                column,
                format!("{} is past the limit of {MAX_BATCH} corpses, which is used instead", self.amount(column)?),
            );
        }
        Ok(count.min(MAX_BATCH))
    }

    /// The time between pulses, or `None` if the row turns them off (G3).
    pub fn interval(&mut self, column: &str) -> Result<Option<Millis>, Problem> {
        let (seconds, time) = (self.amount(column)?, self.fields.record.time(&self.column(column))?);
        if seconds <= 0.0 {
            self.warn(column, "an interval of 0 or less turns production off".into());
        } else if time < STEP {
            self.warn(column, format!("{seconds} s is under the limit of {} s, which is used instead", STEP.seconds()));
        }
        Ok((seconds > 0.0).then_some(time.max(STEP)))
    }

    pub fn name(&self, column: &str) -> Option<&'a str> {
        self.fields.record.word(&self.column(column)).filter(|&name| name != "0")
    }

    pub fn is_blank(&self, column: &str) -> bool {
        self.name(column).is_none()
    }

    /// A unit type, or `None` for a blank. Naming one that does not exist disables the row.
    pub fn unit_type(&mut self, column: &str) -> Option<ObjectId> {
        let name = self.name(column)?;
        let id = name.parse::<ObjectId>().ok();
        let kind = id.filter(|&id| self.rules.units.get(id).is_some());
        if kind.is_none() {
            let cause = match id.and_then(|id| self.rules.units.problem(id)) {
                Some(problem) => format!("the unit type `{name}` cannot be used ({problem})"),
                None => format!(
                    "there is no unit type `{name}`{}",
                    did_you_mean(name, self.rules.tables.id_names(ObjectKind::Unit))
                ),
            };
            self.disable(column, &cause);
        }
        kind
    }

    /// The same, for a row that can do nothing without one.
    pub fn required_unit_type(&mut self, column: &str) -> Option<ObjectId> {
        if self.is_blank(column) {
            self.disable(column, "no unit type is named");
        }
        self.unit_type(column)
    }

    /// Reports a fault for which casting is refused, and a passive ability does nothing.
    pub fn disable(&mut self, column: &str, cause: &str) {
        self.usable = false;
        self.warn(column, format!("the ability is turned off: {cause}"));
    }

    pub fn warn(&mut self, column: &str, cause: String) {
        self.warnings.push(self.fields.record.problem(&self.column(column), cause));
    }
}
