//! Unit types.

use super::{ArmorType, Constants, HeroType, Traits, Weapon, display_name};
use crate::economy::{ReadRole, UnitEconomy};
use crate::fire::FireFamily;
use crate::footprint::Footprint;
use crate::tables::Record;
use crate::{Problem, Tables};
use gravefire_base::{Millis, ObjectId};
use gravefire_formats::GamePath;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The tables give turning as radians in this many seconds (B1).
const TURN_PERIOD: f32 = 0.03;
/// Far above any stock value (200), and low enough that a search for neighbours stays local.
pub const MAX_COLLISION: f32 = 2048.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Movement {
    Foot,
    Fly,
    Float,
    Amphibious,
}

/// How an Ancient stands now. Only one unit's own copy of its type has this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rooting {
    pub is_rooted: bool,
    /// A bit for each of its weapons' numbers that it can use.
    pub weapons: u8,
    /// The game's number for the kind of armour that takes the place of its type's.
    pub armor_type: Option<u8>,
    pub turns: bool,
}

/// When life comes back by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Regeneration {
    Never,
    Always,
    OnBlight,
    ByDay,
    ByNight,
}

/// A hero's numbers include what its attributes give at level 1, except the speed of its attacks.
#[derive(Debug, Clone)]
pub struct UnitType {
    pub id: ObjectId,
    pub name: String,
    /// Ranks corpses. Blank is 0, below every stock level.
    pub level: i32,
    pub building: bool,
    pub hero: bool,
    /// Present exactly when `hero` is true.
    pub heroic: Option<HeroType>,
    /// Holy Light harms it and Death Coil heals it.
    pub undead: bool,
    /// Ancestral Spirit can bring it back.
    pub tauren: bool,
    /// As a creep, it sleeps at night.
    pub sleeps: bool,
    /// The upgrades whose effects it feels.
    pub upgrades: Vec<ObjectId>,
    /// A worker does not start fights.
    pub worker: bool,
    /// What target masks see of the type itself.
    pub traits: Traits,
    pub fire_family: FireFamily,
    pub max_life: f32,
    pub life_regeneration: f32,
    pub regeneration: Regeneration,
    pub max_mana: f32,
    pub starting_mana: f32,
    pub mana_regeneration: f32,
    pub armor: f32,
    pub armor_per_upgrade: f32,
    pub armor_type: ArmorType,
    pub movement: Movement,
    /// Zero for a unit that cannot move.
    pub speed: f32,
    /// The speed that it has even if it is a building, for when it is uprooted.
    pub walking_speed: f32,
    pub rooting: Option<Rooting>,
    /// A building turns only with this.
    pub can_turn: bool,
    /// How many places it takes in a hold.
    pub cargo_size: u32,
    /// The least and the most that anything can make it.
    pub speed_limits: (f32, f32),
    /// Radians a second.
    pub turn_speed: f32,
    /// How far off its course a unit may face and still walk, in radians.
    pub walk_half_angle: f32,
    pub collision: f32,
    pub footprint: Option<Arc<Footprint>>,
    pub day_sight: f32,
    pub night_sight: f32,
    pub acquisition_range: f32,
    pub minimum_range: f32,
    /// Only those that `weapsOn` enables.
    pub weapons: Vec<Weapon>,
    /// Those that research or an ability may enable. Their places follow those of `weapons`.
    pub spare_weapons: Vec<Weapon>,
    pub cast_point: Millis,
    pub cast_backswing: Millis,
    pub abilities: Vec<ObjectId>,
    pub default_autocast: Option<ObjectId>,
    pub can_be_raised: bool,
    pub decays: bool,
    pub death_time: Millis,
    pub build_time: Millis,
    pub art: UnitArt,
    pub economy: UnitEconomy,
}

#[derive(Debug, Clone)]
pub struct UnitArt {
    pub model: Option<GamePath>,
    /// The `_V1` model, for a type that The Frozen Throne gave a new look.
    pub expansion_model: Option<GamePath>,
    pub scale: f32,
    pub selection_scale: f32,
    pub tint: [u8; 3],
    /// A player colour to wear in place of the owner's.
    pub team_color: Option<u8>,
    /// Words added to every animation, such as `alternate`.
    pub animation_words: String,
    /// Whether the type is another's alternate form, on the same model (F9).
    pub is_alternate: bool,
    /// The speed at which the Walk sequence matches the ground.
    pub walk_speed: f32,
    pub blend_seconds: f32,
    pub fly_height: f32,
    /// Where missiles start, relative to the unit.
    pub launch: [f32; 3],
    pub impact_height: f32,
    pub icon: Option<GamePath>,
    /// Its special art is what it bursts into (C8).
    pub effects: super::RowArt,
}

impl UnitType {
    /// Enabled or spare.
    #[inline]
    pub fn weapon(&self, place: u8) -> Option<&Weapon> {
        let place = usize::from(place);
        self.weapons.get(place).or_else(|| self.spare_weapons.get(place - self.weapons.len()))
    }

    pub(super) fn read(
        id: ObjectId,
        record: &Record,
        constants: &Constants,
        tables: &Tables,
        read_role: ReadRole,
    ) -> Result<Self, Problem> {
        let has_type = |word: &str| record.words("type").any(|found| found.eq_ignore_ascii_case(word));
        let heroic = HeroType::read(record)?;
        let hero = heroic.is_some();
        let [strength, agility, intelligence] = heroic.as_ref().map_or([0.0; 3], |hero| hero.attributes);
        let bonus = &constants.attributes;
        let bonus_damage = heroic.as_ref().map_or(0.0, |hero| hero.attributes[hero.primary] * bonus.damage);
        let enabled = record.count("weapsOn")?;
        let weapons = [1, 2].into_iter().filter(|&number| enabled as usize & number != 0);
        // Maps leave anything in the columns of a weapon that is off, so one that cannot be read is no weapon.
        let spare =
            [1, 2].into_iter().filter(|&it| enabled as usize & it == 0 && record.word(&format!("targs{it}")).is_some());

        let max_life = (record.amount("HP")? + strength * bonus.life).min(f32::MAX);
        // Real maps give their invisible helpers no life, and the game gives them one.
        let is_from_game_file = record.field("HP").is_some_and(|field| field.origin.layer.is_some());
        if max_life.is_nan() || max_life < 1.0 && !is_from_game_file {
            return Err(record.problem("HP", "a unit needs at least 1 life"));
        }
        let max_life = max_life.max(1.0);
        let max_mana = (f64::from(record.amount("manaN")?) + f64::from(intelligence) * f64::from(bonus.mana))
            .clamp(0.0, f32::MAX.into()) as f32;
        let collision = record.amount("collision")?.max(0.0);
        if collision > MAX_COLLISION {
            return Err(record.problem("collision", format!("{collision} is past the limit of {MAX_COLLISION}")));
        }
        let building = record.flag("isbldg")?;
        let limit =
            |name: &str, usual: f32| Ok::<_, Problem>(record.number(name)?.filter(|&own| own > 0.0).unwrap_or(usual));
        let usual = if building {
            (tables.misc.amount("MinBldgSpeed")?, tables.misc.amount("MaxBldgSpeed")?)
        } else {
            constants.speed_limits
        };
        let (slowest, fastest) = (limit("minSpd", usual.0)?, limit("maxSpd", usual.1)?);
        let speed = match record.amount("spd")? {
            speed if speed <= 0.0 => 0.0,
            speed => speed.max(slowest).min(fastest).max(0.0),
        };
        let either = |test: bool, yes: Traits, no: Traits| if test { yes } else { no };
        let death_type = record.count("deathType")?;
        Ok(Self {
            id,
            name: display_name(id, record),
            level: record.amount("level")? as i32,
            building,
            hero,
            heroic,
            undead: has_type("undead"),
            tauren: has_type("tauren"),
            sleeps: record.flag("canSleep")?,
            upgrades: record.ids("upgrades")?,
            worker: has_type("peon"),
            traits: Traits::read(record, "targType")?
                | either(hero, Traits::HERO, Traits::NON_HERO)
                | either(has_type("mechanical"), Traits::MECHANICAL, Traits::ORGANIC)
                | either(has_type("ancient"), Traits::ANCIENT, Traits::NON_ANCIENT)
                | either(has_type("sapper"), Traits::SAPPER, Traits::NON_SAPPER),
            fire_family: FireFamily::of_race(record.word("race").unwrap_or_default()),
            max_life,
            life_regeneration: record.amount("regenHP")? + strength * bonus.life_regeneration,
            regeneration: record.choice("regenType", &Regeneration::WORDS)?.unwrap_or(Regeneration::Never),
            max_mana,
            starting_mana: record.amount("mana0")?.clamp(0.0, max_mana),
            mana_regeneration: record.amount("regenMana")? + intelligence * bonus.mana_regeneration,
            armor: record.amount("def")? + if hero { bonus.armor_base + agility * bonus.armor } else { 0.0 },
            armor_per_upgrade: record.amount("defUp")?,
            armor_type: record.choice("defType", &ArmorType::WORDS)?.unwrap_or(ArmorType::Normal),
            movement: record.choice("movetp", &Movement::WORDS)?.unwrap_or(Movement::Foot),
            speed: if building { 0.0 } else { speed },
            walking_speed: speed,
            rooting: None,
            can_turn: !building,
            cargo_size: record.count("cargoSize").unwrap_or(1).max(1),
            speed_limits: (slowest, fastest),
            turn_speed: record.amount("turnRate")?.max(0.0) / TURN_PERIOD,
            walk_half_angle: record.amount("propWin")?.clamp(1.0, 180.0).to_radians(),
            collision,
            footprint: tables.footprints.of(record, collision),
            day_sight: record.amount("sight")?,
            night_sight: record.amount("nsight")?,
            acquisition_range: record.amount("acquire")?.max(0.0),
            minimum_range: record.amount("minRange")?,
            weapons: weapons.map(|number| Weapon::read(record, number, bonus_damage)).collect::<Result<_, _>>()?,
            spare_weapons: spare.filter_map(|number| Weapon::read(record, number, bonus_damage).ok()).collect(),
            cast_point: record.time("castpt")?,
            cast_backswing: record.time("castbsw")?,
            abilities: record.ids("abilList")?,
            default_autocast: record.id("auto")?,
            can_be_raised: death_type & 1 != 0,
            decays: death_type & 2 != 0,
            death_time: record.time("death")?,
            build_time: record.time("bldtm")?,
            art: UnitArt::read(record)?,
            economy: UnitEconomy::read(record, tables, read_role)?,
        })
    }
}

impl UnitArt {
    fn read(record: &Record) -> Result<Self, Problem> {
        let channel = |name: &str| Ok::<_, Problem>(record.number(name)?.map_or(255, |value| value as u8));
        Ok(Self {
            effects: super::RowArt::read(record),
            model: record.model("file"),
            expansion_model: crate::install::expansion_model(record),
            scale: record.number("modelScale")?.unwrap_or(1.0),
            selection_scale: record.number("scale")?.unwrap_or(1.0),
            tint: [channel("red")?, channel("green")?, channel("blue")?],
            team_color: record.number("teamColor")?.filter(|&color| color >= 0.0).map(|color| color as u8),
            animation_words: record.words("Animprops").collect::<Vec<_>>().join(" "),
            is_alternate: record.words("Animprops").any(|word| word.to_ascii_lowercase().starts_with("alternate")),
            walk_speed: record.amount("walk")?,
            blend_seconds: record.amount("blend")?,
            fly_height: record.amount("moveHeight")?,
            launch: [record.amount("launchX")?, record.amount("launchY")?, record.amount("launchZ")?],
            impact_height: record.amount("impactZ")?,
            icon: record.word("Art").map(GamePath::new),
        })
    }
}

impl Movement {
    const WORDS: [(&str, Self); 7] = [
        ("foot", Self::Foot),
        ("horse", Self::Foot),
        ("hover", Self::Foot),
        ("none", Self::Foot),
        ("fly", Self::Fly),
        ("float", Self::Float),
        ("amph", Self::Amphibious),
    ];
}

impl Regeneration {
    const WORDS: [(&str, Self); 5] = [
        ("none", Self::Never),
        ("always", Self::Always),
        ("blight", Self::OnBlight),
        ("day", Self::ByDay),
        ("night", Self::ByNight),
    ];
}
