//! What research costs.

use super::{Price, read_requirements};
use crate::Problem;
use crate::rules::Requirement;
use crate::tables::Record;
use gravefire_base::Millis;

/// What each level of an upgrade takes.
#[derive(Debug, Clone)]
pub struct ResearchCost {
    /// The first level's, and what each further one adds.
    gold: [f32; 2],
    lumber: [f32; 2],
    seconds: [f32; 2],
    requires: Vec<Vec<Requirement>>,
}

impl ResearchCost {
    pub(crate) fn read(record: &Record) -> Result<Self, Problem> {
        /// Levels past this one require nothing more.
        const MAX_TIERS: u32 = 100;
        let pair = |stem: &str| {
            Ok::<_, Problem>([record.amount(&format!("{stem}base"))?, record.amount(&format!("{stem}mod"))?])
        };
        let tiers = 0..record.count("maxlevel")?.clamp(1, MAX_TIERS);
        Ok(Self {
            gold: pair("gold")?,
            lumber: pair("lumber")?,
            seconds: pair("time")?,
            requires: tiers.map(|tier| read_requirements(record, tier)).collect::<Result<_, _>>()?,
        })
    }

    /// Of the level after `researched`, as are the next two.
    pub fn price(&self, researched: u32) -> Price {
        let at = |[base, step]: [f32; 2]| (base + step * researched as f32) as u32;
        Price { gold: at(self.gold), lumber: at(self.lumber), food: 0 }
    }

    pub fn time(&self, researched: u32) -> Millis {
        Millis::from_seconds((self.seconds[0] + self.seconds[1] * researched as f32).into())
    }

    pub fn requires(&self, researched: u32) -> &[Requirement] {
        self.requires.get(researched as usize).map_or(&[], Vec::as_slice)
    }
}
