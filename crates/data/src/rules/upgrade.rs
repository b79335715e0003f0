//! Upgrades, which act through effect codes such as `rlev` (R5).

use super::display_name;
use crate::Problem;
use crate::economy::ResearchCost;
use crate::tables::Record;
use gravefire_base::ObjectId;
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Upgrade {
    pub id: ObjectId,
    pub name: String,
    pub max_level: u32,
    pub cost: ResearchCost,
    pub effects: Vec<UpgradeEffect>,
}

#[derive(Debug, Clone)]
pub struct UpgradeEffect {
    pub code: ObjectId,
    /// The ability or unit type that the effect acts on, for the codes that need one.
    pub subject: Option<ObjectId>,
    base: f32,
    per_level: f32,
}

impl UpgradeEffect {
    /// The size of the effect once `level` levels are researched.
    pub fn amount(&self, level: u32) -> f32 {
        level.checked_sub(1).map_or(0.0, |further| self.base + self.per_level * further as f32)
    }
}

impl Upgrade {
    /// The unit types that its `rtma` effects name, each with whether it is brought (below 0) or withdrawn (above).
    pub fn availability(&self) -> impl Iterator<Item = (ObjectId, bool)> {
        let effects = self.effects.iter().filter(|effect| &effect.code.0 == b"rtma" && effect.base != 0.0);
        effects.filter_map(|effect| Some((effect.subject?, effect.base < 0.0)))
    }

    pub(super) fn read(id: ObjectId, record: &Arc<Record>) -> Result<Self, Problem> {
        let mut effects = Vec::new();
        for slot in 1..=4 {
            if let Some(code) = record.id(&format!("effect{slot}"))? {
                let base = format!("base{slot}");
                // One stock row of patch 2.0 has an id here, where a number belongs.
                let names_an_object = record.word(&base).is_some_and(|word| {
                    word.len() == 4 && word.starts_with(char::is_alphabetic) && word.ends_with(char::is_numeric)
                });
                effects.push(UpgradeEffect {
                    code,
                    subject: record.id(&format!("code{slot}"))?,
                    base: if names_an_object { 0.0 } else { record.amount(&base)? },
                    per_level: record.amount(&format!("mod{slot}"))?,
                });
            }
        }
        // An upgrade has a name for each level.
        let name =
            record.word("Name").map_or_else(|| display_name(id, record), gravefire_formats::text::without_markup);
        Ok(Self { id, name, max_level: record.count("maxlevel")?.max(1), cost: ResearchCost::read(record)?, effects })
    }
}
