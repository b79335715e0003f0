//! What the rules say of abilities and upgrades, in the form in which the bot asks. It is worked out once.

use crate::roles::{Role, Tag};
use gravefire_base::ObjectId;
use gravefire_data::Rules;
use gravefire_data::rules::{AbilityLevel, UnitType};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

/// A higher level of an ability is aimed like this one.
const MAX_LEVEL: u32 = 10;

#[derive(Debug, Default)]
pub struct Catalog {
    /// By row.
    spells: BTreeMap<ObjectId, Spell>,
    buffs: BTreeSet<(Tag, ObjectId)>,
    unit_types: BTreeSet<(Tag, ObjectId)>,
    /// Each upgrade with a unit type that it improves or gives an ability to.
    improved: BTreeSet<(ObjectId, ObjectId)>,
}

#[derive(Debug)]
pub struct Spell {
    pub role: &'static Role,
    /// A hero cannot learn it at its first level.
    pub is_ultimate: bool,
    /// Reading them is slow, and most rows are never cast.
    levels: OnceLock<Vec<Option<AbilityLevel>>>,
}

impl Catalog {
    pub fn new(rules: &Rules) -> Self {
        let mut catalog = Self::default();
        for (row, role) in rules.abilities.all().iter().filter_map(|row| Some((row, Role::of(row.code)?))) {
            let spell = Spell { role, is_ultimate: row.learning.first_hero_level > 1, levels: OnceLock::new() };
            catalog.spells.insert(row.id, spell);
            catalog.buffs.extend(role.tag.and_then(|tag| Some((tag, row.level(1).common_but_area().ok()?.buff?))));
        }
        for kind in rules.units.all() {
            let skills = kind.heroic.iter().flat_map(|hero| &hero.skills);
            let rows = || kind.abilities.iter().chain(skills.clone()).filter_map(|&row| rules.abilities.get(row));
            catalog.unit_types.extend(rows().filter_map(|row| Some((Role::of(row.code)?.tag?, kind.id))));
            let required = rows().flat_map(|row| &row.requires).map(|needed| needed.id);
            catalog.improved.extend(kind.upgrades.iter().copied().chain(required).map(|upgrade| (upgrade, kind.id)));
        }
        catalog
    }

    pub fn spell(&self, row: ObjectId) -> Option<&Spell> {
        self.spells.get(&row)
    }

    pub fn numbers(&self, rules: &Rules, id: ObjectId, level: u32) -> Option<&AbilityLevel> {
        let row = rules.abilities.get(id)?;
        let read = |level| row.level(level).common().or_else(|_| row.level(level).common_but_area()).ok();
        let levels = self.spell(id)?.levels.get_or_init(|| (1..=row.level_count.min(MAX_LEVEL)).map(read).collect());
        levels.get(level.saturating_sub(1) as usize).or(levels.last())?.as_ref()
    }

    pub fn is_buff_of(&self, tag: Tag, buff: ObjectId) -> bool {
        self.buffs.contains(&(tag, buff))
    }

    /// Whether the type has such an ability, or can learn one.
    pub fn has(&self, kind: &UnitType, tag: Tag) -> bool {
        self.unit_types.contains(&(tag, kind.id))
    }

    pub fn improves(&self, upgrade: ObjectId, kind: &UnitType) -> bool {
        self.improved.contains(&(upgrade, kind.id))
    }
}
