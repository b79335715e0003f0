//! What a player may ask of the server, and why the server may say no.

use crate::UnitId;
use gravefire_base::{ObjectId, Vec2};
use serde::{Deserialize, Serialize};

/// How many orders may wait behind a unit's current one.
pub const MAX_QUEUED_ORDERS: usize = 64;

/// Untrusted: the server checks every part of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// With two or more units this is a group order (S4).
    Order {
        units: Vec<UnitId>,
        order: Order,
    },
    /// The nearest of the workers that can starts a building. Any others that build by hand help it.
    Build {
        workers: Vec<UnitId>,
        kind: ObjectId,
        at: Vec2,
        queued: bool,
    },
    /// Trains a unit, researches an upgrade or upgrades the building, at whichever of these has the shortest queue.
    Produce {
        buildings: Vec<UnitId>,
        product: ObjectId,
    },
    Revive {
        altar: UnitId,
        hero: UnitId,
    },
    /// Takes an entry out of a queue. With no place: the last entry, or the building itself if it is unfinished.
    Cancel {
        building: UnitId,
        place: Option<u8>,
    },
    Surrender,
    /// An item or a unit from a shop, for the player's nearest unit that can take it.
    Buy {
        shop: UnitId,
        product: ObjectId,
    },
    Report(Report),
    /// Shows a place to the player's allies, within the [`PingLimit`](crate::PingLimit).
    Ping {
        at: Vec2,
    },
    /// Swaps two slots of an inventory, counted from 0. It is refused unless `from` still holds an item of this type.
    MoveItem {
        unit: UnitId,
        item: ObjectId,
        from: u8,
        to: u8,
    },
}

/// Something that a player has done which changes nothing by itself, and which a map's script may wait for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Selection {
        dropped: Vec<UnitId>,
        taken: Vec<UnitId>,
    },
    Chat(String),
    /// By its virtual key code. The bits of `modifiers` are Shift, Ctrl and Alt.
    Key {
        code: u8,
        modifiers: u8,
        is_down: bool,
    },
    /// `button` is a `mousebuttontype`. With none, the mouse has only moved.
    Mouse {
        at: Vec2,
        button: Option<u8>,
        is_down: bool,
    },
    /// Escape was pressed.
    EndCinematic,
    /// On what the player's screen names by `target`. `action` is a `frameeventtype`, or 0 for a dialog's button.
    Interface {
        target: u32,
        action: u8,
    },
    /// The same, for an event of a frame that carries something: what was typed, slid to or chosen, or a wheel's turn.
    FrameInput {
        target: u32,
        action: u8,
        value: f32,
        text: String,
    },
}

impl Report {
    /// The most units in each list of a selection.
    pub const MAX_UNITS: usize = 256;
    pub const MAX_LETTERS: usize = 255;
    pub const MAX_FRAME_LETTERS: usize = 256;

    /// Any other is refused.
    pub fn is_within_limits(&self) -> bool {
        match self {
            Self::Selection { dropped, taken } => dropped.len().max(taken.len()) <= Self::MAX_UNITS,
            Self::Chat(text) => text.chars().count() <= Self::MAX_LETTERS,
            Self::FrameInput { value, text, .. } => {
                value.is_finite() && text.chars().count() <= Self::MAX_FRAME_LETTERS
            }
            Self::Mouse { at, .. } => at.x.is_finite() && at.y.is_finite(),
            Self::Key { .. } | Self::EndCinematic | Self::Interface { .. } => true,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Order {
    /// An order string, in any letter case: one of [`Order::BASIC`], or one from a [`Button`](crate::Button).
    pub name: String,
    /// Picks the row where several of a unit's abilities share the string. It is also the skill to learn, and the
    /// type of the item to use or drop.
    pub ability: Option<ObjectId>,
    pub target: Option<Target>,
    /// Waits behind the unit's other orders instead of replacing them.
    pub queued: bool,
    /// A group that is sent to a point, by a move or an attack-move, keeps ranks and one pace.
    #[serde(default)]
    pub formation: bool,
}

impl Order {
    pub const MOVE: &str = "move";
    /// At a point, this is attack-move.
    pub const ATTACK: &str = "attack";
    /// A right click: attack an enemy, follow anyone else, or move to a point. A worker harvests, returns its load,
    /// builds or repairs where it can, and a building sets its rally point.
    pub const SMART: &str = "smart";
    pub const PATROL: &str = "patrol";
    pub const STOP: &str = "stop";
    pub const HOLD: &str = "holdposition";
    /// The orders that need no ability.
    pub const BASIC: [&str; 6] = [Self::MOVE, Self::ATTACK, Self::SMART, Self::PATROL, Self::STOP, Self::HOLD];
    /// Artillery shells a point until it is told otherwise.
    pub const ATTACK_GROUND: &str = "attackground";
    /// At a mine or a tree.
    pub const HARVEST: &str = "harvest";
    /// Takes a load to the target, or with none to the nearest building that takes it.
    pub const RETURN: &str = "returnresources";
    /// At a point, a unit or a tree. At the building itself, it clears the rally point.
    pub const RALLY: &str = "setrally";
    /// Only ever reported: the order is given by [`Command::Build`].
    pub const BUILD: &str = "build";
    /// Walks to a friend, and gets into its hold. A right click on one that has room does the same.
    pub const BOARD: &str = "board";
    /// A tavern brings the fallen hero who is the target back at once.
    pub const AWAKEN: &str = "awaken";
    /// A hero spends a skill point on `ability`.
    pub const LEARN: &str = "learn";
    /// Uses a carried item of the type `ability`.
    pub const USE_ITEM: &str = "useitem";
    /// Takes a carried item of the type `ability` to a point or to a friend. With no target it is dropped at once.
    pub const DROP_ITEM: &str = "dropitem";

    pub fn new(name: &str, target: Option<Target>) -> Self {
        Self { name: name.to_owned(), ability: None, target, queued: false, formation: false }
    }

    /// Whether it is one of the orders that heed `formation`.
    pub fn can_keep_ranks(&self) -> bool {
        let is_walk = [Self::MOVE, Self::SMART, Self::ATTACK].iter().any(|it| it.eq_ignore_ascii_case(&self.name));
        is_walk && matches!(self.target, Some(Target::Point(_)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Target {
    Point(Vec2),
    Unit(UnitId),
    /// A destructable, by its place in the board's props.
    Prop(u32),
    /// An item on the ground, by its key in [`View::items`](crate::View::items).
    Item(u32),
}

macro_rules! refusals {
    ($($variant:ident = $key:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Refusal {
            $($variant,)*
        }

        impl Refusal {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The CommandStrings key, under which the rules hold its text.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key,)*
                }
            }
        }
    };
}

refusals! {
    NoCorpse = "Cantfindcorpse",
    Cooldown = "Cooldown",
    NoMana = "Nomana",
    HoldFull = "Noroom",
    BadTarget = "Notthisunit",
    OffMap = "Outofbounds",
    FullLife = "UnitHPmaxed",
    FullMana = "UnitManaMaxed",
    InventoryFull = "Inventoryfull",
    HeroLevel = "Herolevel",
    NoInventory = "Noinventory",
    NoItem = "Noitem",
    NoSkillPoints = "Noskillpoints",
    SkillMastered = "Skillmastered",
    BadData = "Baddata",
    CannotAttack = "Cantattack",
    CannotMove = "Cantmove",
    HoldEmpty = "Emptyhold",
    NeedsTarget = "Needtarget",
    NoAbility = "Noability",
    NotYours = "Notyours",
    Requires = "Requires",
    TooManyOrders = "Toomanyorders",
    TooManyUnits = "Toomanyunits",
    UnderConstruction = "Underconstruction",
    Unreachable = "Unreachable",
    Dead = "Unitdead",
    NotOffered = "Notoffered",
    Underway = "Underway",
    HeroLimit = "Herolimit",
    NoGold = "Nogold",
    NoLumber = "Nolumber",
    NoFood = "Nofood",
    FoodCeiling = "Maxsupply",
    Blocked = "Cantplace",
    NeedsBlight = "Offblight",
    NeedsMine = "Targetgoldmine",
    TooNearMine = "Tooclosetomine",
    QueueFull = "Queuefull",
    Busy = "Buildingbusy",
    NothingToCancel = "Nothingtocancel",
    NoLoad = "Noload",
    NoDepot = "Nodepot",
    WrongMine = "Wrongmine",
    RingFull = "Blightringfull",
    Unhurt = "RepairHPmaxed",
    OutOfMatch = "Outofmatch",
    Disabled = "Unitdisabled",
    MagicImmune = "Immunetomagic",
    OutOfStock = "Outofstock",
    NoPatron = "Neednearbypatron",
    NotImplemented = "Notimplemented",
    NoTargets = "Notargets",
    TooPowerful = "Creeptoopowerful",
    NotNow = "Notnow",
}
