//! What players own, what workers are at, and what buildings are making.

use super::Hashed;
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::Terrain;
use gravefire_data::economy::Price;
use gravefire_protocol::{Corners, Plan, Resource, Statistics, Target, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Kept beside the units, so that a fighter carries none of it. It holds only living units.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Economy {
    pub accounts: Hashed<BTreeMap<PlayerId, Account>>,
    pub blight: Corners,
    pub workers: Hashed<BTreeMap<UnitId, Worker>>,
    /// Workers who may have a building among their orders.
    #[serde(rename = "founders")]
    pub builders: BTreeSet<UnitId>,
    /// Those that a worker started.
    pub sites: Hashed<BTreeMap<UnitId, Site>>,
    pub mines: Hashed<BTreeMap<UnitId, MineState>>,
    /// None is empty.
    pub queues: Hashed<BTreeMap<UnitId, Vec<QueueEntry>>>,
    pub rallies: Hashed<BTreeMap<UnitId, Rally>>,
}

impl Economy {
    pub fn new(terrain: &Terrain) -> Self {
        let blighted = terrain.corners.iter().enumerate().filter(|(_, corner)| corner.blight);
        Self { blight: blighted.map(|(index, _)| index).collect(), ..Self::default() }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Account {
    /// It includes the price of buildings that are ordered and not yet started, so a lost order needs no refund.
    pub gold: u32,
    pub lumber: u32,
    pub free_heroes: u32,
    pub statistics: Statistics,
    /// The attacks that it was last told of.
    pub warnings: Vec<AttackWarning>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct AttackWarning {
    pub at: Vec2,
    pub until: Millis,
}

/// A worker's standing order.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// The mine may be only a memory.
    Gold {
        mine: UnitId,
        at: Vec2,
    },
    Lumber {
        tree: u32,
    },
    Deliver {
        depot: Option<UnitId>,
    },
    /// Goes to start a building.
    #[serde(rename = "Found")]
    Build {
        plan: Plan,
        price: Price,
    },
    /// Goes to help with a building that another worker is to start.
    #[serde(rename = "Join")]
    HelpBuild {
        plan: Plan,
        #[serde(rename = "founder")]
        builder: UnitId,
    },
    /// Works on a site, or repairs something finished.
    #[serde(rename = "Mend")]
    Repair {
        target: UnitId,
        #[serde(rename = "unasked")]
        is_autocast: bool,
    },
}

/// Which of a worker's abilities does a job.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JobKind {
    Harvest,
    Build,
    Repair,
}

impl Job {
    pub fn kind(self) -> JobKind {
        match self {
            Self::Gold { .. } | Self::Lumber { .. } | Self::Deliver { .. } => JobKind::Harvest,
            Self::Build { .. } | Self::HelpBuild { .. } => JobKind::Build,
            Self::Repair { .. } => JobKind::Repair,
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Worker {
    pub load: Option<(Resource, u32)>,
    /// Only `Sim::set_post` writes it, since mines and sites list who holds one.
    pub(crate) post: Post,
    /// What it goes back to after a delivery that it was told to make.
    pub last_harvest: Option<Job>,
    /// Where it is taking its load.
    pub depot: Option<UnitId>,
    /// Depots that it has failed to reach with this load.
    #[serde(rename = "shunned")]
    pub unreachable_depots: Vec<UnitId>,
    /// How often it has failed to reach its work since it last did any.
    pub failures: u8,
    /// The fractions of a gold piece and of a log that its work has used and that are not yet paid for.
    pub owed: [f64; 2],
}

/// Where a worker has got to its work.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Post {
    #[default]
    None,
    /// At an open mine: waiting, or inside until then.
    Shaft {
        mine: UnitId,
        until: Option<Millis>,
    },
    /// At a haunted mine: going to its place, or working towards the next load.
    Ring {
        mine: UnitId,
        place: u32,
        next_load: Option<Millis>,
    },
    Chopping {
        next_chop: Millis,
    },
    Crew {
        site: UnitId,
    },
    Repairing,
}

impl Post {
    /// The mine or the site that lists the worker.
    pub(crate) fn building(self) -> Option<UnitId> {
        match self {
            Self::Shaft { mine, .. } | Self::Ring { mine, .. } => Some(mine),
            Self::Crew { site } => Some(site),
            Self::None | Self::Chopping { .. } | Self::Repairing => None,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Site {
    pub paid: Price,
    /// It rises only while it has a crew.
    pub by_hand: bool,
    /// In order of coming. The first works for nothing.
    pub crew: Vec<UnitId>,
    /// The worker who is inside it.
    #[serde(default)]
    pub builder: Option<UnitId>,
    /// That worker becomes the building, and is lost with it unless it is cancelled.
    #[serde(default)]
    pub consumes_builder: bool,
    /// In place of its type's build time.
    #[serde(default)]
    pub length: Option<Millis>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct MineState {
    pub gold: u32,
    /// All who hold a post here, in order of coming.
    pub miners: Vec<UnitId>,
    /// The open mine that this one was built on, and that it leaves behind.
    pub beneath: Option<OpenMine>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct OpenMine {
    pub kind: ObjectId,
    pub owner: PlayerId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Making {
    Unit,
    /// A hero that used up one of its player's free ones.
    FreeHero,
    Research,
    Upgrade,
    Revival(UnitId),
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct QueueEntry {
    pub product: ObjectId,
    pub making: Making,
    /// Its food is taken only when it starts.
    pub paid: Price,
    pub length: Millis,
    pub ends: Option<Millis>,
    /// Whether its owner has been told that it waits for food.
    #[serde(rename = "starved")]
    pub lacks_food: bool,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Rally {
    pub target: Target,
    /// Where the target was when it was chosen.
    pub at: Vec2,
}
