//! A unit type's part in the economy: its own fields, and what its abilities make of it.

use super::{Price, read_requirements};
use crate::rules::{LevelFields, Requirement, TargetMask};
use crate::tables::Record;
use crate::{ObjectKind, Problem, Tables};
use gravefire_base::{Millis, ObjectId};

/// More dice than this are not rolled.
const MAX_DICE: u32 = 1000;
/// The stock editor has fields for this many tiers of requirements.
const REQUIREMENT_TIERS: u32 = 9;

/// More wares than this are not sold.
const MAX_WARES: usize = 64;
const WARE_LISTS: [(&str, ObjectKind); 3] =
    [("Sellitems", ObjectKind::Item), ("Makeitems", ObjectKind::Item), ("Sellunits", ObjectKind::Unit)];

/// What a worker does once it has started a building.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BuildStyle {
    /// The site rises only while someone works on it.
    ByHand,
    /// The worker is free at once.
    Summon,
    /// The worker is inside until the building is finished.
    Inside,
    /// The same, but a worker that grows into an Ancient is used up.
    Grow,
}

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
    /// It has a rally point even if it makes no units.
    pub has_rally: bool,
    /// The items and units that it lists for sale.
    pub sells: Vec<(ObjectKind, ObjectId)>,
    /// In lower case.
    pub race: String,
    /// With none, it goes by the worker's repair ability.
    pub build_style: Option<BuildStyle>,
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
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Dice {
    pub count: u32,
    pub sides: u32,
    pub plus: u32,
}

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
    /// It stays at a tree of its own, which it does not harm, and its lumber needs no carrying.
    pub tends_trees: bool,
    /// How far it looks for another tree.
    pub search_radius: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Repair {
    pub row: ObjectId,
    pub targets: TargetMask,
    pub range: f32,
    /// Added to the range for a target that floats.
    pub naval_range: f32,
    /// Repairing from nothing to full costs this share of the repair price, and takes this many repair times.
    pub cost_ratio: f32,
    pub time_ratio: f32,
    /// The pace that each builder after the first adds to a site. Zero for a worker who summons its buildings.
    pub helper_pace: f32,
    /// The share of the building's price that each such helper costs over one whole build time.
    pub helper_cost: f32,
}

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
    /// Its workers are passengers, and no harvest ability takes its gold.
    pub is_entangled: bool,
}

/// Notes in a type's economy what one of its ability rows, with this code, makes of it. The abilities' crate has the one
/// implementation, so that no ability's code appears in this one.
pub type ReadRole = fn(&mut UnitEconomy, row: ObjectId, code: ObjectId, LevelFields<'_>) -> Result<(), Problem>;

impl Harvest {
    pub fn can_work(self, mine: Mine) -> bool {
        if mine.ring.is_some() { self.on_ring } else { self.gold_capacity > 0 && !mine.is_entangled }
    }
}

impl UnitEconomy {
    pub(crate) fn read(record: &Record, tables: &Tables, read_role: ReadRole) -> Result<Self, Problem> {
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
        let race = record.word("race").unwrap_or_default().to_ascii_lowercase();
        let wares = WARE_LISTS
            .into_iter()
            .flat_map(|(list, kind)| record.words(list).filter_map(move |word| Some((kind, word.parse().ok()?))));
        let mut economy = Self {
            sells: wares.take(MAX_WARES).collect(),
            build_style: match race.as_str() {
                "orc" | "naga" => Some(BuildStyle::Inside),
                "nightelf" => Some(BuildStyle::Grow),
                _ => None,
            },
            race,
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
                let code = ability.word("code").and_then(|code| code.parse().ok()).unwrap_or(row);
                read_role(&mut economy, row, code, LevelFields::first(ability))?;
            }
        }
        Ok(economy)
    }

    /// Whether it has a rally point.
    pub fn rallies(&self) -> bool {
        self.has_rally || self.revives || !self.trains.is_empty()
    }

    /// Whether a worker of this type can take gold from a mine of that one.
    pub fn can_work(&self, mine: &Self) -> bool {
        self.harvest.zip(mine.mine).is_some_and(|(harvest, mine)| harvest.can_work(mine))
    }

    pub fn cuts_trees(&self) -> bool {
        self.harvest.is_some_and(|harvest| harvest.lumber_capacity > 0)
    }

    /// Whether its buildings rise only while it works on them.
    pub fn builds_by_hand(&self) -> bool {
        let is_chosen = self.build_style.map(|style| style == BuildStyle::ByHand);
        self.repair.is_some_and(|repair| is_chosen.unwrap_or(repair.helper_pace > 0.0))
    }
}
