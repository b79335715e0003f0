//! A unit type's attacks.

use super::TargetMask;
use crate::Problem;
use crate::tables::Record;
use gravefire_base::Millis;
use gravefire_formats::{GamePath, text};

/// More dice than this would let one attack stall a tick. Stock weapons roll at most a dozen.
pub const MAX_DICE: u32 = 10_000;
/// A shot that is too fast to see has no missile either, so only its range tells it from a blow.
const MELEE_RANGE: f32 = 200.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AttackType {
    Normal,
    Pierce,
    Siege,
    Magic,
    Chaos,
    Spells,
    Hero,
}

impl AttackType {
    pub(super) const WORDS: [(&str, Self); 8] = [
        ("Normal", Self::Normal),
        ("Pierce", Self::Pierce),
        ("Siege", Self::Siege),
        ("Magic", Self::Magic),
        ("Chaos", Self::Chaos),
        ("Spells", Self::Spells),
        ("Hero", Self::Hero),
        ("Unknown", Self::Normal),
    ];
}

/// In the order of the `DamageBonus` lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ArmorType {
    Small,
    Medium,
    Large,
    Fortified,
    Normal,
    Hero,
    Divine,
    Unarmored,
}

impl ArmorType {
    pub(super) const WORDS: [(&str, Self); 9] = [
        ("small", Self::Small),
        ("medium", Self::Medium),
        ("large", Self::Large),
        ("fort", Self::Fortified),
        ("normal", Self::Normal),
        ("hero", Self::Hero),
        ("divine", Self::Divine),
        ("none", Self::Unarmored),
        ("unarmored", Self::Unarmored),
    ];
}

/// How an attack reaches its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// At the damage point: melee, or a shot too fast to see.
    Instant,
    /// By a missile that follows the target.
    Missile,
    /// By a missile that lands where the target stood.
    Artillery,
}

impl Delivery {
    const WORDS: [(&str, Self); 9] = [
        ("normal", Self::Instant),
        ("instant", Self::Instant),
        ("none", Self::Instant),
        ("missile", Self::Missile),
        ("msplash", Self::Missile),
        ("mbounce", Self::Missile),
        ("mline", Self::Missile),
        ("artillery", Self::Artillery),
        ("aline", Self::Artillery),
    ];
}

#[derive(Debug, Clone)]
pub struct Weapon {
    /// 1 or 2, as its columns are numbered.
    pub number: u8,
    pub targets: TargetMask,
    pub range: f32,
    /// How far the target may move out of range during the swing and still be hit.
    pub range_buffer: f32,
    pub attack_type: AttackType,
    pub delivery: Delivery,
    pub cooldown: Millis,
    pub damage_point: Millis,
    pub backswing: Millis,
    pub base_damage: f32,
    pub dice: u32,
    pub sides: u32,
    pub damage_per_upgrade: f32,
    /// Artillery always has one.
    pub splash: Option<Splash>,
    pub spread: Option<Spread>,
    /// Zero arrives at once.
    pub missile_speed: f32,
    pub missile: MissileArt,
}

/// How a missile goes on from its target to others.
#[derive(Debug, Clone, Copy)]
pub struct Spread {
    pub targets: TargetMask,
    /// The share of its damage that it loses with each.
    pub loss: f32,
    pub path: SpreadPath,
}

#[derive(Debug, Clone, Copy)]
pub enum SpreadPath {
    /// `count` includes the first target.
    Bounce { count: u32, range: f32 },
    /// Straight on, through whoever is behind the target.
    Line { distance: f32, radius: f32 },
}

/// What an attack does to those round the place where it lands.
#[derive(Debug, Clone, Copy)]
pub struct Splash {
    pub targets: TargetMask,
    /// A radius and the share of the damage within it, from the middle outwards.
    rings: [(f32, f32); 3],
}

impl Splash {
    pub fn radius(&self) -> f32 {
        self.rings.iter().fold(0.0, |widest, &(radius, _)| radius.max(widest))
    }

    /// The share of the damage that reaches a body whose edge is this far from the middle.
    pub fn share(&self, gap: f32) -> Option<f32> {
        self.rings.iter().find(|&&(radius, _)| gap <= radius).map(|&(_, share)| share)
    }
}

#[derive(Debug, Clone)]
pub struct MissileArt {
    pub model: Option<GamePath>,
    /// The height of the flight's middle, as a share of its length.
    pub arc: f32,
}

impl Weapon {
    /// Whether it counts as melee for abilities that tell melee from ranged.
    pub fn is_melee(&self) -> bool {
        self.delivery == Delivery::Instant && self.range <= MELEE_RANGE
    }

    /// Reads weapon 1 or 2, with a hero's bonus to damage.
    pub(super) fn read(record: &Record, number: usize, bonus_damage: f32) -> Result<Self, Problem> {
        let column = |name: &str| format!("{name}{number}");
        let (time, amount) = (|name: &str| record.time(&column(name)), |name: &str| record.amount(&column(name)));
        let missile_number = |name: &str| Ok::<_, Problem>(for_weapon(record.numbers(name)?, number).unwrap_or(0.0));
        let dice = record.count(&column("dice"))?;
        if dice > MAX_DICE {
            return Err(record.problem(&column("dice"), format!("{dice} is past the limit of {MAX_DICE} dice")));
        }
        let delivery = record.choice(&column("weapTp"), &Delivery::WORDS)?.unwrap_or(Delivery::Instant);
        let splashes = record.word(&column("weapTp")).is_some_and(|word| word.eq_ignore_ascii_case("msplash"));
        let splash = || {
            Ok::<_, Problem>(Splash {
                targets: TargetMask::read(record, &column("splashTargs"))?,
                rings: [
                    (amount("Farea")?, 1.0),
                    (amount("Harea")?, amount("Hfact")?),
                    (amount("Qarea")?, amount("Qfact")?),
                ],
            })
        };
        let path = match record.word(&column("weapTp")).map(str::to_ascii_lowercase).as_deref() {
            Some("mbounce") => {
                Some(SpreadPath::Bounce { count: record.count(&column("targCount"))?, range: amount("Farea")? })
            }
            Some("mline" | "aline") => {
                Some(SpreadPath::Line { distance: amount("spillDist")?, radius: amount("spillRadius")? })
            }
            _ => None,
        };
        let spread = |path| {
            let targets = TargetMask::read(record, &column("splashTargs"))?;
            Ok::<_, Problem>(Spread { targets, loss: amount("damageLoss")?, path })
        };
        Ok(Self {
            number: number as u8,
            spread: path.map(spread).transpose()?,
            targets: TargetMask::read(record, &column("targs"))?,
            range: record.amount(&column("rangeN"))?.max(0.0),
            range_buffer: record.amount(&column("RngBuff"))?.max(0.0),
            attack_type: record.choice(&column("atkType"), &AttackType::WORDS)?.unwrap_or(AttackType::Normal),
            delivery,
            cooldown: time("cool")?,
            damage_point: time("dmgpt")?,
            backswing: time("backSw")?,
            base_damage: record.amount(&column("dmgplus"))? + bonus_damage,
            dice,
            sides: record.count(&column("sides"))?,
            damage_per_upgrade: amount("dmgUp")?,
            splash: (splashes || delivery == Delivery::Artillery).then(splash).transpose()?,
            missile_speed: missile_number("Missilespeed")?.max(0.0),
            missile: MissileArt {
                model: for_weapon(record.items("Missileart"), number)
                    .filter(|path| !text::is_blank(path))
                    .map(GamePath::model),
                arc: missile_number("Missilearc")?,
            },
        })
    }
}

/// Profiles list a value for each weapon, or one for both.
fn for_weapon<T>(values: impl IntoIterator<Item = T>, number: usize) -> Option<T> {
    values.into_iter().take(number).last()
}
