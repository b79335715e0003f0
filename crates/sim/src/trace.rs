//! An optional record of what happened and why. Keeping it changes nothing in the world.

use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_protocol::{Fate, Refusal, Resource, Stage, UnitId};
use serde::Serialize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    #[default]
    Nothing,
    Events,
    /// Also every corpse search, with its candidates.
    Explanations,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Trace {
    pub detail: Detail,
    pub events: Vec<(Millis, TraceEvent)>,
    /// The ability codes that have been reported as missing.
    pub missing: std::collections::BTreeSet<ObjectId>,
}

/// The names here are those of `run --json`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum TraceEvent {
    Created {
        unit: UnitId,
        #[serde(rename = "type")]
        kind: ObjectId,
        player: PlayerId,
    },
    Completed {
        unit: UnitId,
    },
    Fire {
        unit: UnitId,
        #[serde(skip)]
        effect: u8,
        life: f64,
    },
    Died {
        unit: UnitId,
        #[serde(flatten)]
        cause: DeathCause,
    },
    Stage {
        unit: UnitId,
        stage: Stage,
    },
    Removed {
        unit: UnitId,
        why: Removal,
    },
    Stunned {
        unit: UnitId,
        seconds: f64,
    },
    Researched {
        player: PlayerId,
        upgrade: ObjectId,
        level: u32,
    },
    Refused {
        unit: UnitId,
        order: String,
        #[serde(skip)]
        refusal: Refusal,
    },
    Search {
        unit: UnitId,
        ability: ObjectId,
        searcher: Searcher,
        radius: f32,
        candidates: Vec<Candidate>,
        unlisted: usize,
    },
    /// The spell has been paid for, and its effect follows.
    Cast {
        unit: UnitId,
        ability: ObjectId,
        mana: f32,
    },
    /// The spell ended before anything was paid.
    Interrupted {
        unit: UnitId,
        ability: ObjectId,
        why: EndReason,
    },
    ChannelStarted {
        unit: UnitId,
        ability: ObjectId,
        #[serde(skip_serializing_if = "Option::is_none")]
        corpse: Option<UnitId>,
    },
    ChannelEnded {
        unit: UnitId,
        ability: ObjectId,
        #[serde(skip_serializing_if = "Option::is_none")]
        corpse: Option<UnitId>,
        why: EndReason,
        life: f64,
    },
    Summoned {
        unit: UnitId,
        ability: ObjectId,
        corpse: UnitId,
        summons: Vec<UnitId>,
    },
    Revived {
        unit: UnitId,
        ability: ObjectId,
        corpse: UnitId,
        player: PlayerId,
    },
    LevelGained {
        unit: UnitId,
        level: u32,
    },
    Learned {
        unit: UnitId,
        ability: ObjectId,
        level: u32,
    },
    HeroRevived {
        unit: UnitId,
    },
    Reincarnated {
        unit: UnitId,
        ability: ObjectId,
    },
    ItemDropped {
        unit: UnitId,
        item: ObjectId,
    },
    ItemTaken {
        unit: UnitId,
        item: ObjectId,
    },
    CorpseMade {
        unit: UnitId,
        ability: ObjectId,
        corpse: UnitId,
    },
    Loaded {
        unit: UnitId,
        corpse: UnitId,
    },
    Unloaded {
        unit: UnitId,
        corpses: Vec<UnitId>,
        spilled: bool,
    },
    /// A script has shown a person a line, with its colour codes.
    Text {
        player: PlayerId,
        text: String,
    },
    /// A script's special effect has a model for this person.
    Effect {
        player: PlayerId,
        model: String,
    },
    Dialog {
        player: PlayerId,
        title: String,
        buttons: Vec<String>,
    },
    /// One of a script's threads has ended with a fault.
    ScriptError {
        message: String,
        function: Option<String>,
        file: Option<String>,
        line: Option<u32>,
        /// Innermost first.
        callers: Vec<String>,
    },
    /// A native, an ability code or an AI script that does nothing here has been used.
    Unimplemented {
        name: String,
    },
    /// This person's copy of the script has asked for something that the others' did not, and has been stopped.
    Desync {
        player: PlayerId,
        place: Option<String>,
    },
    /// A living unit has entered a transport.
    Boarded {
        unit: UnitId,
        transport: UnitId,
    },
    Disembarked {
        unit: UnitId,
        transport: UnitId,
    },
    /// It has changed its type by anything but a building's upgrade.
    Morphed {
        unit: UnitId,
        #[serde(rename = "type")]
        kind: ObjectId,
    },
    OwnerChanged {
        unit: UnitId,
        player: PlayerId,
    },
    /// `unit` is the shop.
    Sold {
        unit: UnitId,
        player: PlayerId,
        product: ObjectId,
    },
    Upgraded {
        unit: UnitId,
        #[serde(rename = "type")]
        kind: ObjectId,
    },
    Repairing {
        unit: UnitId,
        target: UnitId,
    },
    /// `unit` is the creep that died.
    Bounty {
        unit: UnitId,
        player: PlayerId,
        resource: Resource,
        amount: u32,
    },
    Fate {
        player: PlayerId,
        fate: Fate,
    },
    Felled {
        prop: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum DeathCause {
    Attack {
        killer: UnitId,
    },
    /// Its life was set or drained to zero.
    NoLife,
    Host,
    TimeRanOut,
    OverLimit {
        limit: u32,
    },
    CasterDied,
    /// A site that its owner gave up.
    Cancelled,
    /// A mine with no gold left.
    Exhausted,
    /// A mine that was built on.
    Replaced,
    /// Its player is out of the match.
    Defeat,
    Sacrificed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    Decayed,
    LeavesNothing,
    Consumed,
    /// By a script or the host.
    Deleted,
}

/// Why a fight, a cast or a channel ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    Done,
    Refused,
    NewOrder,
    Stunned,
    Died,
    FullLife,
    TimeUp,
    /// It was removed, unloaded, or carried out of range.
    TargetLost,
    Unreachable,
    /// It was paused, silenced, hidden or loaded, changed its owner or its type, or lost the ability.
    Disabled,
}

/// Why a search was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Searcher {
    Order,
    Autocast,
    /// The chosen corpse was lost, or the spell takes whatever is there when it lands.
    Again,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Candidate {
    pub corpse: UnitId,
    pub level: i32,
    /// Whether the ability ranks corpses by level before distance.
    #[serde(skip)]
    pub by_level: bool,
    pub distance: f32,
    /// `None` for a winner.
    pub passed_over: Option<PassedOver>,
    /// For [`PassedOver::Mask`], the target words that describe the corpse and that the mask does not allow.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mask_words: Vec<&'static str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PassedOver {
    Hero,
    Unraisable,
    Reserved,
    /// In another player's hold, or in any hold when the ability needs it on the ground.
    Carried,
    StillFalling,
    /// The ability takes only one kind of unit.
    Kind,
    Mask,
    Range,
    /// The caster cannot get within range of it.
    Unreachable,
    /// Given to another member of the group.
    Taken,
    Rank,
}
