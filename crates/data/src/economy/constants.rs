//! The economy's part of the `[Misc]` section, the melee set-up included.

use crate::Problem;
use crate::tables::Record;
use gravefire_base::{Millis, ObjectId};

#[derive(Debug, Clone)]
pub struct EconomyConstants {
    pub food_ceiling: u32,
    /// Rising: above this much food, this percentage of mined gold is lost.
    pub upkeep: Vec<(u32, u32)>,
    pub hero_limit: u32,
    pub queue_length: usize,
    pub refunds: Refunds,
    /// Whether the tables give an upgraded building only the upgrade's cost, and not that of its earlier forms too.
    pub relative_upgrade_cost: bool,
    /// How far a building that takes gold must stand from a mine, centre to centre.
    pub mine_clearance: f32,
    pub low_gold: u32,
    /// An attack raises no alert within this time and range of the last.
    pub attack_alert_delay: Millis,
    pub attack_alert_range: f32,
    /// How much ground round an unseen attacker its victim is shown, and for how long.
    pub glimpse_radius: f32,
    pub glimpse_time: Millis,
    /// Radians.
    pub building_facing: f32,

    pub starting_gold: u32,
    pub starting_lumber: u32,
    pub starting_hour: f32,
    pub free_heroes: u32,
    /// How far from a start its mine may be.
    pub mine_search_radius: f32,
    /// Creeps this near a used start are cleared.
    pub creep_clearance: f32,
    /// How long a team can be without a hall before its buildings are shown to all.
    pub exposure_time: Millis,
    pub races: Vec<Race>,
}

/// The share of the price that cancelling gives back.
#[derive(Debug, Clone)]
pub struct Refunds {
    pub construction: f32,
    pub training: f32,
    pub research: f32,
    pub upgrade: f32,
    pub revival: f32,
    /// Whether a site's refund shrinks with the damage that it has taken.
    pub damage_counts: bool,
}

/// What one race starts a skirmish with.
#[derive(Debug, Clone)]
pub struct Race {
    /// In lower case.
    pub name: String,
    pub hall: ObjectId,
    pub units: Vec<ObjectId>,
    /// What stands on its first mine, if anything.
    pub mine: Option<ObjectId>,
    /// The order by which its hall takes the first mine, if it does.
    pub mine_order: Option<String>,
    /// How far blight reaches round its first mine, or with no mine round its hall.
    pub blight_radius: f32,
}

impl EconomyConstants {
    pub(crate) fn read(misc: &Record) -> Result<Self, Problem> {
        let share = |name: &str| Ok::<_, Problem>(misc.amount(name)?.clamp(0.0, 1.0));
        let taxes = misc.numbers("UpkeepGoldTax")?.into_iter().skip(1);
        let steps = misc.numbers("UpkeepUsage")?.into_iter().zip(taxes);
        Ok(Self {
            food_ceiling: misc.count("FoodCeiling")?,
            upkeep: steps.map(|(food, tax)| (food as u32, (tax.clamp(0.0, 1.0) * 100.0).round() as u32)).collect(),
            hero_limit: misc.count("HeroLimit")?,
            queue_length: misc.count("QueueLength")?.min(u8::MAX.into()) as usize,
            refunds: Refunds {
                construction: share("ConstructionRefundRate")?,
                training: share("TrainRefundRate")?,
                research: share("ResearchRefundRate")?,
                upgrade: share("UpgradeRefundRate")?,
                revival: share("ReviveRefundRate")?,
                damage_counts: misc.flag("ConstructionDamageRefundPenalty")?,
            },
            relative_upgrade_cost: misc.flag("RelativeUpgradeCost")?,
            mine_clearance: misc.amount("MineClearance")?,
            low_gold: misc.count("LowGoldAmount")?,
            attack_alert_delay: misc.time("AttackNotifyDelay")?,
            attack_alert_range: misc.amount("AttackNotifyRange")?,
            glimpse_radius: misc.amount("FoggedAttackRevealRadius")?,
            glimpse_time: misc.time("FogFlashTime")?,
            building_facing: misc.amount("BuildingAngle")?.to_radians(),
            starting_gold: misc.count("MeleeGold")?,
            starting_lumber: misc.count("MeleeLumber")?,
            starting_hour: misc.amount("MeleeHour")?.max(0.0),
            free_heroes: misc.count("MeleeFreeHeroes")?,
            mine_search_radius: misc.amount("MeleeMineRadius")?,
            creep_clearance: misc.amount("MeleeCreepRadius")?,
            exposure_time: misc.time("MeleeExposureTime")?,
            races: misc.words("MeleeRaces").map(|name| Race::read(misc, name)).collect::<Result<_, _>>()?,
        })
    }

    /// The percentage of mined gold that is lost at this much food.
    pub fn upkeep_at(&self, food_used: u32) -> u32 {
        self.upkeep.iter().take_while(|&&(limit, _)| food_used > limit).last().map_or(0, |&(_, tax)| tax)
    }

    /// By name, in any letter case.
    pub fn race(&self, name: &str) -> Option<&Race> {
        self.races.iter().find(|race| race.name.eq_ignore_ascii_case(name.trim()))
    }
}

impl Race {
    fn read(misc: &Record, name: &str) -> Result<Self, Problem> {
        let field = |suffix: &str| format!("Melee{name}{suffix}");
        Ok(Self {
            name: name.to_ascii_lowercase(),
            hall: misc.id(&field("Hall"))?.ok_or_else(|| misc.problem(&field("Hall"), "a race needs a hall"))?,
            units: misc.ids(&field("Units"))?,
            mine: misc.id(&field("Mine"))?,
            mine_order: misc.word(&field("MineOrder")).map(str::to_lowercase),
            blight_radius: misc.amount(&field("Blight"))?,
        })
    }
}
