//! A unit's own copy of an ability.

use super::{Level, Spell, Spellbook, Timer};
use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_data::Rules;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Columns, such as `DataA1`, whose text differs from the row's. Most instances have none.
pub(crate) type Overrides = Option<Arc<BTreeMap<String, String>>>;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct AbilityInstance {
    pub row: ObjectId,
    /// As it was learned or set, before what research adds.
    pub level: u32,
    /// It works only while such an item is carried. It is kept meanwhile, so that dropping one ends no cooldown.
    pub from_item: bool,
    /// When the cooldown ends.
    pub ready_at: Millis,
    /// For its pulse, or for one that it has set itself.
    #[serde(rename = "pulse")]
    pub(crate) timer: Option<Timer>,
    #[serde(default)]
    pub(crate) overrides: Overrides,
    /// Whatever the ability must remember, such as a shop's stock. Only the ability knows what each number means.
    #[serde(default)]
    pub state: Vec<f64>,
    /// Whether its start hook has been called since it last began to work.
    #[serde(default)]
    pub(crate) has_started: bool,
    #[serde(default)]
    pub flags: super::AbilityFlags,
    /// `None` for a row that is not implemented.
    #[serde(skip)]
    pub(crate) spell: Option<Arc<Spell>>,
}

impl AbilityInstance {
    pub(crate) fn new(row: ObjectId, book: &Spellbook) -> Self {
        Self {
            row,
            level: 1,
            from_item: false,
            ready_at: Millis::ZERO,
            timer: None,
            overrides: None,
            state: Vec::new(),
            has_started: false,
            flags: super::AbilityFlags::empty(),
            spell: book.get(row).cloned(),
        }
    }

    pub fn is_implemented(&self) -> bool {
        self.spell.is_some()
    }

    /// `None` if it is not implemented, or that level's data cannot be used.
    pub(crate) fn source(&self, level: u32, player: PlayerId) -> Option<Source> {
        let data = Some(self.spell.as_ref()?.level(level)?.clone());
        Some(Source { row: self.row, level, player, overrides: self.overrides.clone(), data })
    }
}

/// One level of one unit's ability, for a buff or a missile that may outlast the unit.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Source {
    pub row: ObjectId,
    pub level: u32,
    /// Who owned the unit then.
    #[serde(default = "first_player")]
    pub player: PlayerId,
    #[serde(default)]
    overrides: Overrides,
    #[serde(skip)]
    data: Option<Arc<Level>>,
}

/// For a save that has no owner here. None of the abilities that it can hold asks for one.
fn first_player() -> PlayerId {
    PlayerId(0)
}

impl Source {
    /// `None` only where a save names a level that its rules cannot give. Such a buff or missile does nothing.
    #[inline]
    pub(crate) fn data(&self) -> Option<&Arc<Level>> {
        self.data.as_ref()
    }

    pub(crate) fn resolve(&mut self, rules: &Rules, book: &Spellbook) {
        let spell = book.with_overrides(rules, self.row, &self.overrides).ok().flatten();
        self.data = spell.and_then(|spell| spell.level(self.level).cloned());
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        (self.row, self.level, self.player, &self.overrides) == (other.row, other.level, other.player, &other.overrides)
    }
}
