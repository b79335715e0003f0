//! What a map's script can hear of, and who listens. `ops::dispatch` delivers it, and `docs/events.md` gives the order.

mod subscriptions;

pub(crate) use subscriptions::Subscriptions;
pub use subscriptions::{Scope, SubscriptionId};

use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_protocol::{Target, UnitId};
use serde::{Deserialize, Serialize};

macro_rules! event_kinds {
    ($($(#[$comment:meta])* $kind:ident,)*) => {
        /// The comments name the fields of [`Event`] that each kind fills, beside its subject and player.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum EventKind {
            $($(#[$comment])* $kind,)*
        }

        impl EventKind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];
        }
    };
}

event_kinds! {
    /// `order` and `target`, as they were given. A queued order is announced when its turn comes.
    OrderIssued,
    /// A unit has come onto the map, or its position has changed. A walker is announced once a tick.
    Moved,
    /// `other` is the target that it has picked for itself.
    TargetAcquired,
    /// `other` is the target at which it starts a swing.
    TargetInRange,
    /// `other` has started a swing at it.
    Attacked,
    /// Before armour. `other` is the source. The handler may change the damage.
    Damaging,
    /// After armour, and before life is lost. `other` is the source. The handler may change the amount.
    Damaged,
    LifeChanged,
    /// By anything but regeneration, which is worked out only when mana is read.
    ManaChanged,
    /// Of a unit, an item or a destructable. `other` is the killer.
    Death,
    /// A corpse starts to rot, or a building's ruin to crumble.
    Decay,
    /// `other_player` is the owner before.
    OwnerChanged,
    /// `other` is the rescuer. The change of owner has been announced first.
    Rescued,
    /// An invisible unit has come within the detection of `other_player`.
    Detected,
    Hidden,
    /// `other` is the transport or the wagon.
    Loaded,
    /// `other` is the summoner.
    Summoned,

    /// The first of five with the ability as `object`, and its `target`: the caster is in place.
    SpellChannel,
    /// Its casting time is over.
    SpellCast,
    /// Its cast point is over. It has not yet paid.
    SpellEffect,
    /// The effect and any channel have run their course.
    SpellFinish,
    /// However a cast that was announced ends.
    SpellEnd,

    ConstructStart,
    ConstructCancel,
    ConstructFinish,
    /// This and the eleven after it are about the building, with the product as `object`.
    UpgradeStart,
    UpgradeCancel,
    UpgradeFinish,
    TrainStart,
    TrainCancel,
    /// `other` is the new unit.
    TrainFinish,
    ResearchStart,
    ResearchCancel,
    ResearchFinish,
    /// `other` is the hero, here and in the next two.
    ReviveStart,
    ReviveCancel,
    ReviveFinish,

    HeroLevel,
    /// `object` is the skill.
    HeroSkill,
    HeroRevivable,

    /// This and the five after it give the `item`, and its type as `object`.
    ItemPickedUp,
    ItemDropped,
    ItemUsed,
    /// Another item's charges have been added to `item`.
    ItemStacked,
    /// About the shop. `other` is the buyer.
    ItemSold,
    /// About the seller. `other` is the shop.
    ItemPawned,
    /// About the shop. `other` is the new unit, and `target` the buyer.
    UnitSold,

    /// A player's gold, lumber or food.
    ResourcesChanged,
    /// What a player grants `other_player`.
    AllianceChanged,
    Defeat,
    Victory,
    TimerExpired,

    /// This and the rest give the `input` of `player`. The first two are about the unit.
    Selected,
    Deselected,
    Chat,
    Key,
    Mouse,
    EndCinematic,
    SyncData,
    Leave,
    /// A click on a dialog's button, or something done to a frame.
    Interface,
}

/// What an event is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Subject {
    Unit(UnitId),
    Item(u32),
    /// A destructable.
    Prop(u32),
    Player(PlayerId),
    Timer(u32),
}

/// Something that a player does which changes nothing by itself, and which a script may wait for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum PlayerInput {
    Select(UnitId),
    Deselect(UnitId),
    Chat(String),
    /// By its virtual key code. The arrow keys are among them.
    Key {
        code: u8,
        modifiers: u8,
        is_down: bool,
    },
    /// With no button, the mouse has only moved.
    Mouse {
        at: Vec2,
        button: Option<u8>,
        is_down: bool,
    },
    EndCinematic,
    SyncData {
        prefix: String,
        data: String,
    },
    Leave,
    /// `target` is the number by which the player's screen names a button or a frame.
    Interface {
        target: u32,
        /// The number of a `frameeventtype`, or 0 for a dialog's button.
        action: u8,
        value: f32,
        text: String,
    },
    Game(GameEvent),
}

/// Something that has happened to the game as a whole, at a player's or the host's word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum GameEvent {
    LevelEnded,
    SkillMenuOpened,
    BuildMenuOpened,
    /// With the save's name.
    Saved(String),
    Loaded,
    /// A tournament's game will be stopped in so many seconds.
    FinishSoon(f32),
    /// It is stopped, and judged by the rule with this number.
    FinishNow(i32),
}

/// One item's charges have joined another's.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Stacking {
    pub source: u32,
    pub target: u32,
    /// The target's, before.
    pub charges: u32,
}

impl PlayerInput {
    pub fn kind(&self) -> EventKind {
        match self {
            Self::Select(_) => EventKind::Selected,
            Self::Deselect(_) => EventKind::Deselected,
            Self::Chat(_) => EventKind::Chat,
            Self::Key { .. } => EventKind::Key,
            Self::Mouse { .. } => EventKind::Mouse,
            Self::EndCinematic => EventKind::EndCinematic,
            Self::SyncData { .. } => EventKind::SyncData,
            Self::Leave => EventKind::Leave,
            Self::Interface { .. } | Self::Game(_) => EventKind::Interface,
        }
    }
}

/// Any id in it may be stale by the time that a handler looks, since an earlier handler may have removed its object.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub kind: EventKind,
    pub subject: Subject,
    /// The unit's owner when it happened, or the player who acted.
    pub player: Option<PlayerId>,
    pub other: Option<UnitId>,
    pub other_player: Option<PlayerId>,
    pub object: Option<ObjectId>,
    pub item: Option<u32>,
    pub target: Option<Target>,
    /// The string and the stock number.
    pub order: Option<(String, Option<u32>)>,
    pub input: Option<PlayerInput>,
    pub stacking: Option<Stacking>,
}

impl Event {
    pub fn new(kind: EventKind, subject: Subject, player: Option<PlayerId>) -> Self {
        let (other, other_player, object, item, target, order, input, stacking) = Default::default();
        Self { kind, subject, player, other, other_player, object, item, target, order, input, stacking }
    }

    pub fn unit(&self) -> Option<UnitId> {
        if let Subject::Unit(id) = self.subject { Some(id) } else { None }
    }
}
