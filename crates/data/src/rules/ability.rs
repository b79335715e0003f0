//! Ability and buff rows. What a row's `Data` cells mean is up to the simulation's code for it.

use super::{MissileArt, TargetMask, display_name};
use crate::economy::read_requirements;
use crate::tables::Record;
use crate::{Origin, Problem};
use gravefire_base::{Millis, ObjectId};
use gravefire_formats::{GamePath, text};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Maps with a level for each point of some statistic use several hundred.
const MAX_LEVELS: u32 = 10_000;

#[derive(Debug, Clone)]
pub struct AbilityRow {
    pub id: ObjectId,
    /// Picks the behaviour (S1).
    pub code: ObjectId,
    pub name: String,
    pub level_count: u32,
    /// Empty when `checkDep` is 0.
    pub requires: Vec<Requirement>,
    /// In lower case, as are the next three.
    pub order: Option<String>,
    /// Ends a stance.
    pub undo_order: Option<String>,
    pub autocast_on: Option<String>,
    pub autocast_off: Option<String>,
    /// `Animnames`, separated by spaces.
    pub animation_words: Option<String>,
    pub art: RowArt,
    pub missile: MissileArt,
    /// With zero, a spell reaches its target at once.
    pub missile_speed: f32,
    pub learning: Learning,
    pub icon: Option<GamePath>,
    /// The icon while autocast is off, or while the stance is held.
    pub off_icon: Option<GamePath>,
    pub hotkey: Option<char>,
    /// Column and row on the command card.
    pub button: Option<[u8; 2]>,
    pub record: Arc<Record>,
}

/// How a hero learns a row, and its button among the skills.
#[derive(Debug, Clone)]
pub struct Learning {
    pub first_hero_level: u32,
    /// Hero levels between its own levels. With none, the constant applies.
    pub level_skip: Option<u32>,
    pub icon: Option<GamePath>,
    pub hotkey: Option<char>,
    pub button: Option<[u8; 2]>,
}

/// An upgrade at some level, or a number of finished units.
#[derive(Debug, Clone, Copy)]
pub struct Requirement {
    pub id: ObjectId,
    pub amount: u32,
}

/// The columns that mean the same for every ability.
#[derive(Debug, Clone)]
pub struct AbilityLevel {
    pub targets: TargetMask,
    /// A wait before the caster's own cast point.
    pub casting_time: Millis,
    pub duration: Millis,
    /// How long it lasts on a hero.
    pub hero_duration: Millis,
    pub cooldown: Millis,
    pub mana_cost: f32,
    pub area: Option<f32>,
    pub range: f32,
    /// The first `BuffID`.
    pub buff: Option<ObjectId>,
    /// The first `EfctID`: the row whose art marks the ground.
    pub effect: Option<ObjectId>,
}

/// One level's columns of a row.
#[derive(Clone, Copy)]
pub struct LevelFields<'a> {
    pub record: &'a Record,
    level: u32,
}

impl<'a> LevelFields<'a> {
    pub fn first(record: &'a Record) -> Self {
        Self { record, level: 1 }
    }

    /// The column that holds `stem` at this level. A level with no column of its own repeats the one below.
    pub fn column(&self, stem: &str) -> String {
        let mut columns = (1..=self.level).rev().map(|level| format!("{stem}{level}"));
        columns.find(|column| self.record.field(column).is_some()).unwrap_or_else(|| format!("{stem}{}", self.level))
    }

    pub fn common(&self) -> Result<AbilityLevel, Problem> {
        let others = self.common_but_area()?;
        Ok(AbilityLevel { area: self.record.number(&self.column("Area"))?, ..others })
    }

    pub fn common_but_area(&self) -> Result<AbilityLevel, Problem> {
        let record = self.record;
        Ok(AbilityLevel {
            targets: TargetMask::read(record, &self.column("targs"))?,
            casting_time: record.time(&self.column("Cast"))?,
            duration: record.time(&self.column("Dur"))?,
            hero_duration: record.time(&self.column("HeroDur"))?,
            cooldown: record.time(&self.column("Cool"))?,
            mana_cost: record.amount(&self.column("Cost"))?,
            area: None,
            range: record.amount(&self.column("Rng"))?.max(0.0),
            buff: record.ids(&self.column("BuffID"))?.first().copied(),
            effect: record.ids(&self.column("EfctID"))?.first().copied(),
        })
    }
}

impl AbilityRow {
    pub(super) fn read(id: ObjectId, record: &Arc<Record>) -> Result<Self, Problem> {
        let level_count = record.count("levels")?.max(1);
        if level_count > MAX_LEVELS {
            return Err(record.problem("levels", format!("{level_count} is past the limit of {MAX_LEVELS} levels")));
        }
        let requires = if record.number("checkDep")? == Some(0.0) { Vec::new() } else { read_requirements(record, 0)? };
        let order = |field: &str| record.word(field).map(str::to_lowercase);
        let hotkey = |field: &str| Some(record.word(field)?.parse::<char>().ok()?.to_ascii_uppercase());
        let button = |field: &str| {
            let mut position = record.items(field).map(|number| number.parse().ok());
            Some([position.next()??, position.next()??])
        };
        let first = |field: &str| Ok::<_, Problem>(record.numbers(field)?.first().copied().unwrap_or(0.0));
        Ok(Self {
            id,
            code: record.id("code")?.unwrap_or(id),
            name: display_name(id, record),
            level_count,
            requires,
            order: order("Order"),
            undo_order: order("Unorder"),
            autocast_on: order("Orderon"),
            autocast_off: order("Orderoff"),
            animation_words: record.word("Animnames").map(|_| record.words("Animnames").collect::<Vec<_>>().join(" ")),
            art: RowArt::read(record),
            missile: MissileArt { model: record.model("Missileart"), arc: first("Missilearc")? },
            missile_speed: first("Missilespeed")?.max(0.0),
            learning: Learning {
                first_hero_level: record.count("reqLevel")?,
                level_skip: Some(record.count("levelSkip")?).filter(|&skip| skip > 0),
                icon: record.word("Researchart").or(record.word("Art")).map(GamePath::new),
                hotkey: hotkey("Researchhotkey"),
                button: button("Researchbuttonpos"),
            },
            icon: record.word("Art").map(GamePath::new),
            off_icon: record.word("Unart").map(GamePath::new),
            hotkey: hotkey("Hotkey"),
            button: button("Buttonpos"),
            record: record.clone(),
        })
    }

    /// A row that no table has, with every column blank.
    pub fn blank(id: ObjectId) -> Self {
        let record = Record::new(format!("ability {id}"), Arc::new(Origin::new("the engine", None)));
        Self::read(id, &Arc::new(record)).expect("a blank column is always readable")
    }

    /// A copy with other text in some columns.
    pub fn with_fields(&self, fields: &BTreeMap<String, String>) -> Result<Self, Problem> {
        let (mut record, origin) = (Record::clone(&self.record), Arc::new(Origin::new("a script", None)));
        fields.iter().for_each(|(column, text)| record.set(column, text, origin.clone()));
        Self::read(self.id, &Arc::new(record))
    }

    /// Levels count from 1.
    pub fn level(&self, level: u32) -> LevelFields<'_> {
        LevelFields { record: &self.record, level }
    }
}

#[derive(Debug, Clone)]
pub struct Buff {
    pub id: ObjectId,
    pub name: String,
    pub icon: Option<GamePath>,
    pub art: RowArt,
}

impl Buff {
    pub(super) fn read(id: ObjectId, record: &Record) -> Self {
        Self {
            id,
            name: record.sentence("Bufftip").unwrap_or_else(|| display_name(id, record)),
            icon: record.word("Buffart").map(GamePath::new),
            art: RowArt::read(record),
        }
    }
}

/// A model, and the words of the attachment point that it hangs from (none for the origin).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Art {
    pub model: GamePath,
    pub attachment: String,
}

#[derive(Debug, Clone, Default)]
pub struct RowArt {
    pub caster: Vec<Art>,
    pub target: Vec<Art>,
    /// `Effectart`, or with none `Areaeffectart`.
    pub effect: Vec<Art>,
    pub special: Vec<Art>,
    pub sound: Option<String>,
    pub looped_sound: Option<String>,
}

impl RowArt {
    pub(crate) fn read(record: &Record) -> Self {
        Self {
            caster: read_art(record, "Caster"),
            target: read_art(record, "Target"),
            effect: Some(read_art(record, "Effect"))
                .filter(|art| !art.is_empty())
                .unwrap_or_else(|| read_art(record, "Areaeffect")),
            special: read_art(record, "Special"),
            sound: record.word("Effectsound").map(str::to_owned),
            looped_sound: record.word("Effectsoundlooped").map(str::to_owned),
        }
    }
}

/// Pairs `...art` with `...attach`, `...attach1` and so on. With more points than models, the last model repeats.
fn read_art(record: &Record, stem: &str) -> Vec<Art> {
    const MAX_ATTACHMENTS: usize = 8;
    let models: Vec<&str> = record.items(&format!("{stem}art")).take(MAX_ATTACHMENTS).collect();
    let stated = record.word(&format!("{stem}attachcount")).and_then(|count| count.parse().ok());
    let count = stated.filter(|&count| count > 0).unwrap_or(models.len()).min(MAX_ATTACHMENTS);
    let art = |index: usize| {
        let model = models.get(index).or(models.last()).filter(|model| !text::is_blank(model))?;
        let field = if index == 0 { format!("{stem}attach") } else { format!("{stem}attach{index}") };
        Some(Art { model: GamePath::model(model), attachment: record.words(&field).collect::<Vec<_>>().join(" ") })
    };
    (0..count).filter_map(art).collect()
}
