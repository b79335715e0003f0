//! The tables as typed values. Rules never change during a match.

mod ability;
mod constants;
mod hero;
mod item;
mod targets;
mod tooltip;
mod unit;
mod upgrade;
mod weapon;

pub use ability::{AbilityLevel, AbilityRow, Art, Buff, Learning, LevelFields, Requirement, RowArt};
pub use constants::{AttributeBonuses, Constants, GuardTerms, ItemRanges};
pub use hero::{Experience, HeroType, Revival, RevivalTerms};
pub use item::ItemType;
pub use targets::{TargetMask, Traits};
pub use unit::{MAX_COLLISION, Movement, Regeneration, Rooting, UnitArt, UnitType};
pub use upgrade::{Upgrade, UpgradeEffect};
pub use weapon::{ArmorType, AttackType, Delivery, MAX_DICE, MissileArt, Splash, Spread, SpreadPath, Weapon};

use crate::economy::ReadRole;
use crate::fire::{FireMode, FireOverlays};
use crate::tables::Record;
use crate::{ObjectKind, Problem, Tables};
use gravefire_base::ObjectId;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Debug)]
pub struct Rules {
    pub constants: Constants,
    pub units: Catalogue<UnitType>,
    pub abilities: Catalogue<AbilityRow>,
    pub buffs: Catalogue<Buff>,
    pub upgrades: Catalogue<Upgrade>,
    pub items: Catalogue<ItemType>,
    pub fire: FireOverlays,
    pub fire_mode: FireMode,
    /// The text that these rules were read from, with the origin of each value.
    pub tables: Tables,
    pub(crate) equivalents: BTreeMap<ObjectId, Vec<ObjectId>>,
    /// For each unit type that an `rtma` effect names: the upgrade, and whether it brings the type or withdraws it.
    pub(crate) availability: BTreeMap<ObjectId, Vec<(ObjectId, bool)>>,
}

impl Rules {
    /// Fails only on a bad constant. An object with a bad field is set aside, so that the others stay usable:
    /// see [`Self::problems`]. `gravefire_abilities::read_rules` calls this with the one `read_role` that there is.
    pub fn new(tables: Tables, fire: FireMode, read_role: ReadRole) -> Result<Self, Problem> {
        let constants = Constants::read(&tables.misc)?;
        let upgrades = Catalogue::read(&tables, ObjectKind::Upgrade, Upgrade::read);
        Ok(Self {
            units: Catalogue::read(&tables, ObjectKind::Unit, |id, row| {
                UnitType::read(id, row, &constants, &tables, read_role)
            }),
            abilities: Catalogue::read(&tables, ObjectKind::Ability, AbilityRow::read),
            buffs: Catalogue::read(&tables, ObjectKind::Buff, |id, row| Ok(Buff::read(id, row))),
            availability: crate::economy::availability(upgrades.all()),
            upgrades,
            items: Catalogue::read(&tables, ObjectKind::Item, |id, row| ItemType::read(id, row, &constants)),
            fire: FireOverlays::new(fire, &tables)?,
            fire_mode: fire,
            equivalents: crate::economy::equivalents(&tables),
            constants,
            tables,
        })
    }

    /// The art of an ability, a buff or a unit type.
    pub fn row_art(&self, row: ObjectId) -> Option<&RowArt> {
        let ability = self.abilities.get(row).map(|ability| &ability.art);
        ability.or_else(|| Some(&self.buffs.get(row)?.art)).or_else(|| Some(&self.units.get(row)?.art.effects))
    }

    /// Why each object that was set aside cannot be used.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.units
            .broken
            .values()
            .chain(self.abilities.broken.values())
            .chain(self.upgrades.broken.values())
            .chain(self.items.broken.values())
    }

    /// What a player reads for a CommandStrings key.
    pub fn refusal_text(&self, key: &str) -> String {
        self.tables.errors.sentence(key).unwrap_or_else(|| key.to_owned())
    }
}

/// The usable objects of one kind, in order of id.
#[derive(Debug)]
pub struct Catalogue<T> {
    ids: Vec<ObjectId>,
    entries: Vec<T>,
    broken: BTreeMap<ObjectId, Problem>,
}

impl<T> Catalogue<T> {
    fn read(tables: &Tables, kind: ObjectKind, read: impl Fn(ObjectId, &Arc<Record>) -> Result<T, Problem>) -> Self {
        let mut catalogue = Self { ids: Vec::new(), entries: Vec::new(), broken: BTreeMap::new() };
        for (id, record) in tables.all(kind) {
            match read(id, record) {
                Ok(entry) => {
                    catalogue.ids.push(id);
                    catalogue.entries.push(entry);
                }
                Err(problem) => drop(catalogue.broken.insert(id, problem)),
            }
        }
        catalogue
    }

    pub fn get(&self, id: ObjectId) -> Option<&T> {
        self.position(id).map(|position| &self.entries[position])
    }

    /// The object's place in [`Self::all`].
    pub fn position(&self, id: ObjectId) -> Option<usize> {
        self.ids.binary_search(&id).ok()
    }

    #[inline]
    pub fn all(&self) -> &[T] {
        &self.entries
    }

    /// Why the tables have this id and the catalogue does not.
    pub fn problem(&self, id: ObjectId) -> Option<&Problem> {
        self.broken.get(&id)
    }
}

fn display_name(id: ObjectId, record: &Record) -> String {
    record.sentence("Name").unwrap_or_else(|| id.to_string())
}
