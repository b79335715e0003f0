//! Heroes: what a type gains with its levels, and the constants of experience and revival.

use super::Constants;
use crate::Problem;
use crate::tables::Record;
use gravefire_base::{Millis, ObjectId};
use gravefire_formats::text;

/// The editor's own ceiling.
const MAX_LEVELS: u32 = 10_000;

/// Attributes come in the order strength, agility, intelligence.
#[derive(Debug, Clone)]
pub struct HeroType {
    /// At level 1.
    pub attributes: [f32; 3],
    pub growth: [f32; 3],
    /// The attribute that adds to its damage.
    pub primary: usize,
    pub skills: Vec<ObjectId>,
    pub names: Vec<String>,
}

impl HeroType {
    /// `None` for a type that is no hero.
    pub(super) fn read(record: &Record) -> Result<Option<Self>, Problem> {
        let Some(primary) = record.choice("Primary", &[("STR", 0), ("AGI", 1), ("INT", 2)])? else { return Ok(None) };
        Ok(Some(Self {
            attributes: [record.amount("STR")?, record.amount("AGI")?, record.amount("INT")?],
            growth: [record.amount("STRplus")?, record.amount("AGIplus")?, record.amount("INTplus")?],
            primary,
            skills: record.ids("heroAbilList")?,
            names: record.words("Propernames").map(text::without_markup).collect(),
        }))
    }

    /// Only whole points count.
    pub fn gains_at(&self, level: u32) -> [f32; 3] {
        // The margin keeps five levels of 1.8 from falling a hair short of 9.
        self.growth.map(|growth| (growth * level.saturating_sub(1) as f32 + 1e-3).floor())
    }
}

#[derive(Debug, Clone)]
pub struct Experience {
    /// What each level from the second needs, in all.
    needed: Vec<u32>,
    hero_worth: Vec<u32>,
    unit_worth: Vec<u32>,
    creep_percent: Vec<f32>,
    pub summon_factor: f32,
    pub range: f32,
    /// With no hero in range, the killer's heroes get it wherever they are.
    pub global: bool,
    /// Whether a hero at the last level still takes its share.
    pub masters_share: bool,
    pub from_towers: bool,
    /// Hero levels between the levels of a skill whose row does not say.
    pub skill_level_skip: u32,
}

/// A list for the levels from `first` to `last`, carried on past its end by its formula.
fn table(misc: &Record, name: &str, first: u32, last: u32) -> Result<Vec<u32>, Problem> {
    let term = |letter: char| misc.amount(&format!("{name}Formula{letter}")).map(f64::from);
    let (given, a, b, c) = (misc.numbers(name)?, term('A')?, term('B')?, term('C')?);
    let mut values: Vec<u32> = Vec::new();
    for level in first..=last {
        let next = a * f64::from(values.last().copied().unwrap_or(0)) + b * f64::from(level) + c;
        values.push(given.get(values.len()).map_or(next as u32, |&value| value as u32));
    }
    Ok(values)
}

/// A level past the end of a list takes its last value, and a level below 1 has none.
fn at_level<T: Copy>(values: &[T], level: u32) -> Option<T> {
    values.get((level as usize).min(values.len()).checked_sub(1)?).copied()
}

impl Experience {
    pub(super) fn read(misc: &Record) -> Result<Self, Problem> {
        let levels = |name: &str| Ok::<_, Problem>(misc.count(name)?.clamp(1, MAX_LEVELS));
        let last = levels("MaxHeroLevel")?;
        Ok(Self {
            needed: table(misc, "NeedHeroXP", 2, last)?,
            hero_worth: table(misc, "GrantHeroXP", 1, last)?,
            unit_worth: table(misc, "GrantNormalXP", 1, levels("MaxUnitLevel")?)?,
            creep_percent: misc.numbers("HeroFactorXP")?,
            summon_factor: misc.amount("SummonedKillFactor")?,
            range: misc.amount("HeroExpRange")?,
            global: misc.flag("GlobalExperience")?,
            masters_share: misc.flag("MaxLevelHeroesDrainExp")?,
            from_towers: misc.flag("BuildingKillsGiveExp")?,
            skill_level_skip: misc.count("HeroAbilityLevelSkip")?,
        })
    }

    pub fn last_level(&self) -> u32 {
        self.needed.len() as u32 + 1
    }

    /// `None` past the last level.
    pub fn needed_for(&self, level: u32) -> Option<u32> {
        level.checked_sub(2).map_or(Some(0), |place| self.needed.get(place as usize).copied())
    }

    /// What killing a hero or another unit of this level gives.
    pub fn worth(&self, hero: bool, level: u32) -> u32 {
        at_level(if hero { &self.hero_worth } else { &self.unit_worth }, level).unwrap_or(0)
    }

    /// How much of a creep's worth a hero of this level gets, in percent.
    pub fn creep_percent(&self, hero_level: u32) -> f32 {
        at_level(&self.creep_percent, hero_level).unwrap_or(100.0)
    }
}

/// What an altar asks for a fallen hero (O3).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Revival {
    pub gold: u32,
    pub lumber: u32,
    pub time: Millis,
}

/// A share of the hero's first price that rises with its level, up to a multiple of that price and a fixed ceiling.
#[derive(Debug, Clone, Copy)]
struct Price {
    base: f32,
    per_level: f32,
    most: f32,
    ceiling: f32,
}

impl Price {
    fn of(&self, first_price: f64, level: u32) -> f64 {
        let share = (self.base + self.per_level * level.saturating_sub(1) as f32).min(self.most);
        (first_price * f64::from(share)).min(self.ceiling.into()).max(0.0)
    }
}

#[derive(Debug, Clone)]
pub struct RevivalTerms {
    gold: Price,
    lumber: Price,
    time: Price,
    /// The share of its life that it returns with.
    pub life: f32,
    /// It returns with these shares of its starting mana and of its most.
    pub starting_mana: f32,
    pub max_mana: f32,
}

impl RevivalTerms {
    pub(super) fn read(misc: &Record) -> Result<Self, Problem> {
        let price = |names: [&str; 4]| {
            let [base, per_level, most, ceiling] = names.map(|name| misc.amount(name));
            Ok::<_, Problem>(Price { base: base?, per_level: per_level?, most: most?, ceiling: ceiling? })
        };
        Ok(Self {
            gold: price(["ReviveBaseFactor", "ReviveLevelFactor", "ReviveMaxFactor", "HeroMaxReviveCostGold"])?,
            lumber: price([
                "ReviveBaseLumberFactor",
                "ReviveLumberLevelFactor",
                "ReviveMaxFactor",
                "HeroMaxReviveCostLumber",
            ])?,
            time: price(["ReviveTimeFactor", "ReviveTimeFactor", "ReviveMaxTimeFactor", "HeroMaxReviveTime"])?,
            life: misc.amount("HeroReviveLifeFactor")?,
            starting_mana: misc.amount("HeroReviveManaStart")?,
            max_mana: misc.amount("HeroReviveManaFactor")?,
        })
    }
}

impl Constants {
    /// For a hero of this level that took this much to train.
    pub fn revival(&self, gold: u32, lumber: u32, time: Millis, level: u32) -> Revival {
        let terms = &self.revival_terms;
        // The margin is for factors such as 0.7, which no float holds exactly.
        let whole = |price: &Price, first: u32| (price.of(first.into(), level) + 1e-3) as u32;
        Revival {
            gold: whole(&terms.gold, gold),
            lumber: whole(&terms.lumber, lumber),
            time: Millis::from_seconds(terms.time.of(time.seconds(), level)),
        }
    }
}
