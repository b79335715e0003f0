//! A unit as a client sees it. Whatever changes steadily is given as a start and a rate, so it need not be resent.

use crate::{ArtRef, CarriedItem, HeroView, Refusal, ShopView, StatsView, Target, WorkView};
use gravefire_base::{FireSlot, Millis, ObjectId, PlayerId, Vec2};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Names one unit for good: slots are reused, serials never. Ids sort oldest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId {
    pub serial: u32,
    pub slot: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct UnitView {
    pub kind: ObjectId,
    pub owner: PlayerId,
    pub flags: UnitFlags,
    pub stage: Stage,
    /// A carried corpse moves with its holder.
    pub motion: Motion,
    /// Radians anticlockwise from east.
    pub facing: f32,
    pub animation: Animation,
    /// Life as a byte (F2).
    pub health: u8,
    pub life: Gauge,
    pub mana: Gauge,
    /// An index into the rules' fire overlays; 0 for none (F7).
    pub effect: u8,
    pub effect_flags: EffectFlags,
    /// A model that stands where the unit does, such as a grave marker. Fire never touches it.
    pub second_model: Option<ArtRef>,
    /// The ability row being cast or channelled, whose looped sound plays meanwhile (S3).
    pub casting: Option<ObjectId>,
    pub buffs: Vec<BuffView>,
    pub stats: StatsView,
    pub hero: Option<Box<HeroView>>,
    /// One entry for each slot that it has.
    pub inventory: Vec<Option<CarriedItem>>,
    /// Only the holder's owner is told of a carried corpse.
    pub holder: Option<UnitId>,
    /// What a mine has left.
    pub gold: Option<u32>,
    /// Present for a player whom it would serve now.
    #[serde(default)]
    pub shop: Option<Box<ShopView>>,
    /// Present for a living unit's owner and for an all-seeing viewer.
    pub private: Option<OwnerView>,
}

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct UnitFlags: u16 {
        const BUILDING = 1;
        const UNDER_CONSTRUCTION = 1 << 1;
        const SELECTABLE = 1 << 2;
        const SUMMONED = 1 << 3;
        /// A corpse that some spell has made to walk for a while.
        const REANIMATED = 1 << 4;
        /// In its alternate form (F9).
        const ALTERNATE = 1 << 5;
        const RESERVED = 1 << 6;
        const INVULNERABLE = 1 << 7;
        const STUNNED = 1 << 8;
        /// A building out of sight, shown as it was last seen.
        const REMEMBERED = 1 << 9;
        /// Inside a mine or a transport, or hidden. It is not drawn, and only its owner is told of it.
        const INSIDE = 1 << 10;
        const INVISIBLE = 1 << 11;
        const ETHEREAL = 1 << 12;
        /// Only its owner and allies are told.
        const ILLUSION = 1 << 13;
        const ASLEEP = 1 << 15;
    }
}

/// The kind of a unit's effect in the high byte, and its slots in the low one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EffectFlags(pub u16);

impl EffectFlags {
    const FIRE: u16 = 1 << 8;

    pub fn fire(slot_mask: u8) -> Self {
        Self(Self::FIRE | u16::from(slot_mask))
    }

    pub fn burns_at(self, slot: FireSlot) -> bool {
        self.0 & Self::FIRE != 0 && self.0 & u16::from(slot.bit()) != 0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Alive,
    Dying,
    Flesh,
    Bone,
    /// A structure's remains.
    Ruin,
    Dissipating,
    /// A hero waiting to be revived. It is not drawn, and only its owner is told of it.
    Revivable,
}

impl Stage {
    pub const ALL: [Self; 7] =
        [Self::Alive, Self::Dying, Self::Flesh, Self::Bone, Self::Ruin, Self::Dissipating, Self::Revivable];

    pub fn word(self) -> &'static str {
        ["alive", "dying", "flesh", "bone", "ruin", "dissipating", "revivable"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    pub start: Vec2,
    /// World units a second.
    pub velocity: Vec2,
    pub since: Millis,
}

impl Motion {
    #[inline]
    pub fn at(&self, time: Millis) -> Vec2 {
        if time == self.since || self.velocity == Vec2::ZERO {
            return self.start;
        }
        self.start + self.velocity * (time - self.since).seconds_f32()
    }
}

/// Life or mana.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Gauge {
    pub start: f32,
    /// Points a second.
    pub rate: f32,
    pub since: Millis,
    pub max: f32,
}

impl Gauge {
    pub fn at(&self, time: Millis) -> f32 {
        (f64::from(self.start) + f64::from(self.rate) * (time - self.since).seconds()).min(self.max.into()).max(0.0)
            as f32
    }
}

/// A length of time that is partly over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Span {
    Running { ends: Millis, length: Millis },
    Paused { remaining: Millis, length: Millis },
}

impl Span {
    /// How much of it is over at this many game seconds, from 0 to 1.
    pub fn fraction(&self, seconds: f64) -> f32 {
        let (remaining, length) = match *self {
            Self::Running { ends, length } => (ends.seconds() - seconds, length),
            Self::Paused { remaining, length } => (remaining.seconds(), length),
        };
        if length == Millis::ZERO { 1.0 } else { (1.0 - remaining / length.seconds()).clamp(0.0, 1.0) as f32 }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Animation {
    /// What to look for among the model's sequences, such as `decay flesh` or `stand channel`.
    pub words: Cow<'static, str>,
    pub playback: Playback,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Playback {
    Loop,
    /// At the sequence's own speed; then its last frame holds.
    Once {
        start: Millis,
    },
    /// Fitted to the span (C6).
    Stretched(Span),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BuffView {
    /// A buff row, whose target art shows while it lasts. It may also be an id with no buff row: `BTLF`, the
    /// ability that has reserved a corpse, a stance such as Defend, or an aura that the unit gives.
    pub id: ObjectId,
    pub span: Option<Span>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnerView {
    /// The current order string.
    pub order: Option<Cow<'static, str>>,
    pub buttons: Vec<Button>,
    /// `None` when there is nothing to tell.
    pub work: Option<Box<WorkView>>,
    /// Where its orders lead, from the present one on. Empty unless one of them was queued.
    #[serde(default)]
    pub waypoints: Vec<Waypoint>,
    /// Filled only for the casters that the client has asked about, so it is never stored.
    #[serde(skip)]
    pub corpse_choices: Vec<CorpseChoice>,
}

/// How many casters a client may ask about at once.
pub const MAX_PREVIEWED_CASTERS: usize = 64;

/// A corpse that an ability would use if its button were pressed now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct CorpseChoice {
    pub ability: ObjectId,
    pub corpse: UnitId,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Waypoint {
    /// As the order named it. A unit may have left sight since.
    pub target: Target,
    pub is_attack: bool,
}

/// What an order must name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    #[default]
    Nothing,
    Unit,
    Point,
    UnitOrPoint,
    /// A unit, an item or a destructable, as the row's mask allows.
    Object,
}

impl Aim {
    pub fn takes(self, target: Target) -> bool {
        match target {
            Target::Point(_) => matches!(self, Self::Point | Self::UnitOrPoint),
            Target::Unit(_) => matches!(self, Self::Unit | Self::UnitOrPoint | Self::Object),
            Target::Prop(_) | Target::Item(_) => self == Self::Object,
        }
    }
}

/// An implemented ability of a unit. Its icon, hotkey and text are in the ability's row.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub ability: ObjectId,
    pub level: u32,
    /// The order string that casts it; none for a passive ability.
    pub order: Option<String>,
    pub aim: Aim,
    /// A stance that the unit is in. `order` then ends it.
    pub active: bool,
    /// Whether autocast is on, and the order string that would switch it.
    pub autocast: Option<(bool, String)>,
    pub mana_cost: f32,
    pub cooldown: Option<Span>,
    /// Why pressing it now would be refused, whatever corpses lie about.
    pub blocked: Option<Refusal>,
    /// The radius that it affects round the point that it is aimed at, or 0.
    #[serde(default)]
    pub area: f32,
    /// The ability whose page it is on, such as a Spell Book.
    #[serde(default)]
    pub book: Option<ObjectId>,
}
