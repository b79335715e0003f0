//! A unit type's part in the economy: its own fields, and what its abilities make of it, by their codes.

use super::{Price, read_requirements};
use crate::rules::{Requirement, TargetMask};
use crate::tables::Record;
use crate::{ObjectKind, Problem, Tables};
use gravefire_base::{Millis, ObjectId, STEP};

/// More dice than this are not rolled.
const MAX_DICE: u32 = 1000;
/// The most workers that one mine takes at once.
const MAX_MINERS: u32 = 64;
/// The stock editor has fields for this many tiers of requirements.
const REQUIREMENT_TIERS: u32 = 9;

#[derive(Debug, Clone, Default)]
pub struct UnitEconomy {
    /// For an upgraded building this may include its earlier forms: see [`Means::price`](super::Means::price).
    pub price: Price,
    pub food_made: u32,
    /// What repair costs are a share of.
    pub repair_price: Price,
    pub repair_time: Millis,
    pub gold_bounty: Dice,
    pub lumber_bounty: Dice,
    /// By tier. Only a hero needs any but the first: a player's second hero needs the second, and so on.
    pub requires: Vec<Vec<Requirement>>,
    pub builds: Vec<ObjectId>,
    pub trains: Vec<ObjectId>,
    pub researches: Vec<ObjectId>,
    pub upgrades_to: Vec<ObjectId>,
    pub revives: bool,
    pub needs_blight: bool,
    /// It is built on a mine, and takes its place.
    pub stands_on_mine: bool,
    /// It is a mine that can be built on.
    pub can_be_built_on: bool,

    pub harvest: Option<Harvest>,
    pub repair: Option<Repair>,
    pub mine: Option<Mine>,
    pub takes_gold: bool,
    pub takes_lumber: bool,
    pub blight: Option<BlightSpread>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Dice {
    pub count: u32,
    pub sides: u32,
    pub plus: u32,
}

/// Codes `Ahar`, `Ahrl` and `Aaha`.
#[derive(Debug, Clone, Copy)]
pub struct Harvest {
    pub row: ObjectId,
    /// What it carries out of an open mine. Zero if it cannot enter one.
    pub gold_capacity: u32,
    /// Whether it works on the ring of a haunted mine.
    pub on_ring: bool,
    /// Zero if it cannot cut trees.
    pub lumber_capacity: u32,
    /// Also the life that the tree loses.
    pub lumber_per_chop: u32,
    pub chop_time: Millis,
    /// How far it looks for another tree.
    pub search_radius: f32,
}

/// Codes `Arep`, `Arst` and `Aren`.
#[derive(Debug, Clone, Copy)]
pub struct Repair {
    pub row: ObjectId,
    pub targets: TargetMask,
    pub range: f32,
    /// Mending from nothing to full costs this share of the repair price, and takes this many repair times.
    pub cost_ratio: f32,
    pub time_ratio: f32,
    /// The pace that each builder after the first adds to a site. Zero for a worker who summons its buildings.
    pub helper_pace: f32,
    /// The share of the building's price that each such helper costs over one whole build time.
    pub helper_cost: f32,
}

/// Codes `Agld` and `Abgm`.
#[derive(Debug, Clone, Copy)]
pub struct Mine {
    /// What it holds unless the map says otherwise.
    pub gold: u32,
    /// How many work it at once.
    pub capacity: u32,
    /// How long one worker takes over one load.
    pub load_time: Millis,
    /// For a haunted mine: the radius at which its workers stand, and the gold in each load.
    pub ring: Option<(f32, u32)>,
}

/// Code `Abli`.
#[derive(Debug, Clone, Copy)]
pub struct BlightSpread {
    /// False for a building that clears blight.
    pub creates: bool,
    pub radius: f32,
    /// The radius grows by `step` in each `interval`.
    pub step: f32,
    pub interval: Millis,
}

impl UnitEconomy {
    pub(crate) fn read(record: &Record, tables: &Tables) -> Result<Self, Problem> {
        let dice = |stem: &str| {
            let [count, sides, plus] = ["dice", "sides", "plus"].map(|part| record.count(&format!("{stem}{part}")));
            Ok::<_, Problem>(Dice { count: count?.min(MAX_DICE), sides: sides?, plus: plus? })
        };
        let price = Price {
            gold: record.count("goldcost")?,
            lumber: record.count("lumbercost")?,
            food: record.count("fused")?,
        };
        let tiers = record.count("Requirescount")?.clamp(1, REQUIREMENT_TIERS);
        let mut economy = Self {
            price,
            food_made: record.count("fmade")?,
            repair_price: Price { gold: record.count("goldRep")?, lumber: record.count("lumberRep")?, food: 0 },
            repair_time: record.time("reptm")?,
            gold_bounty: dice("bounty")?,
            lumber_bounty: dice("lumberbounty")?,
            requires: (0..tiers).map(|tier| read_requirements(record, tier)).collect::<Result<_, _>>()?,
            builds: record.ids("Builds")?,
            trains: record.ids("Trains")?,
            researches: record.ids("Researches")?,
            upgrades_to: record.ids("Upgrade")?,
            revives: record.flag("Revive")?,
            needs_blight: record.words("requirePlace").any(|word| word.eq_ignore_ascii_case("blighted")),
            stands_on_mine: record.flag("isBuildOn")?,
            can_be_built_on: record.flag("canBuildOn")?,
            ..Self::default()
        };
        for row in record.ids("abilList")? {
            if let Some(ability) = tables.get(ObjectKind::Ability, row) {
                economy.take_role(row, ability)?;
            }
        }
        Ok(economy)
    }

    fn take_role(&mut self, row: ObjectId, ability: &Record) -> Result<(), Problem> {
        let code = ability.word("code").and_then(|code| code.parse().ok()).unwrap_or(row);
        match &code.0 {
            b"Ahar" | b"Ahrl" | b"Aaha" => {
                let on_ring = &code.0 == b"Aaha";
                self.harvest = Some(Harvest {
                    row,
                    gold_capacity: if &code.0 == b"Ahar" { ability.count("DataC1")? } else { 0 },
                    on_ring,
                    lumber_capacity: if on_ring { 0 } else { ability.count("DataB1")? },
                    lumber_per_chop: ability.count("DataA1")?.max(1),
                    chop_time: ability.time("Dur1")?.max(STEP),
                    search_radius: ability.amount("Area1")?.max(0.0),
                });
            }
            b"Arep" | b"Arst" | b"Aren" => {
                self.repair = Some(Repair {
                    row,
                    targets: TargetMask::read(ability, "targs1")?,
                    range: ability.amount("Rng1")?.max(0.0),
                    cost_ratio: ability.amount("DataA1")?.max(0.0),
                    time_ratio: ability.amount("DataB1")?.max(0.0),
                    helper_cost: ability.amount("DataC1")?.max(0.0),
                    helper_pace: ability.amount("DataD1")?.max(0.0),
                });
            }
            b"Agld" | b"Abgm" => {
                let (amount, time) = (ability.count("DataA1")?, ability.time("DataB1")?.max(STEP));
                let capacity = ability.count("DataC1")?.clamp(1, MAX_MINERS);
                self.mine = Some(if &code.0 == b"Agld" {
                    Mine { gold: amount, capacity, load_time: time, ring: None }
                } else {
                    // The row gives the yield of a full ring.
                    let load_time = Millis(time.0.saturating_mul(capacity.into()));
                    Mine { gold: 0, capacity, load_time, ring: Some((ability.amount("DataD1")?.max(0.0), amount)) }
                });
            }
            b"Artn" => {
                self.takes_gold |= ability.flag("DataA1")?;
                self.takes_lumber |= ability.flag("DataB1")?;
            }
            b"Abli" => {
                self.blight = Some(BlightSpread {
                    creates: ability.flag("DataB1")?,
                    radius: ability.amount("Area1")?.max(0.0),
                    step: ability.amount("DataA1")?.max(1.0),
                    interval: ability.time("Dur1")?,
                });
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether it has a rally point.
    pub fn rallies(&self) -> bool {
        self.revives || !self.trains.is_empty()
    }

    /// Whether a worker of this type can take gold from a mine of that one.
    pub fn can_work(&self, mine: &Self) -> bool {
        let both = self.harvest.zip(mine.mine);
        both.is_some_and(
            |(harvest, mine)| if mine.ring.is_some() { harvest.on_ring } else { harvest.gold_capacity > 0 },
        )
    }

    pub fn cuts_trees(&self) -> bool {
        self.harvest.is_some_and(|harvest| harvest.lumber_capacity > 0)
    }

    /// Whether its buildings rise only while it works on them.
    pub fn builds_by_hand(&self) -> bool {
        self.repair.is_some_and(|repair| repair.helper_pace > 0.0)
    }
}
