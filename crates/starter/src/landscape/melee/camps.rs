//! A plan's start locations, gold mines, creeps, critters and shops.

use super::plan::{Camp, Plan};
use crate::art::kit::Vec2;
use crate::landscape::terrain_tools::{Id, TILE, stored};
use gravefire_base::ObjectId;
use gravefire_formats::map::{START_LOCATION, UnitRecord};

const HOSTILE: u32 = 12;
const PASSIVE: u32 = 15;
/// The editor's short range for a creep that minds its camp.
const CAMP_RANGE: f32 = -2.0;
/// Where each of a camp stands: tiles forward and to the left.
const RANKS: [[f32; 2]; 4] = [[-0.2, 0.0], [0.5, 1.6], [0.5, -1.6], [1.6, 0.0]];
const FLOCK: [[f32; 2]; 3] = [[0.0, 0.0], [1.1, 0.6], [-0.4, 1.3]];

pub const GNOLL: Id = b"ngno";
pub const TROLL: Id = b"nftr";
pub const OGRE: Id = b"nogr";
pub const BERSERKER: Id = b"nftb";
pub const MAULER: Id = b"nogm";
pub const OWLBEAR: Id = b"nowe";

pub const ROD: &[Id] = &[b"rnec"];
pub const POTIONS: &[Id] = &[b"phea", b"pman"];
pub const TRINKETS: &[Id] = &[b"rat6", b"rde1"];
pub const TREASURES: &[Id] = &[b"cnob", b"bspd"];

/// Any item of a class and a level: `i` is permanent, `j` charged and `k` a power-up.
pub const SMALL_FIND: &[Id] = &[b"YiI1", b"YkI1"];
pub const FAIR_FIND: &[Id] = &[b"YiI2", b"YjI2"];
pub const GOOD_FIND: &[Id] = &[b"YiI3", b"YjI3"];
pub const RICH_FIND: &[Id] = &[b"YiI4", b"YiI5"];

pub const INN: Id = b"ntav";
pub const TRADER: Id = b"ngme";

pub fn units(plan: &Plan) -> Vec<UnitRecord> {
    let starts = (0..).zip(plan.symmetric_places(plan.start.into()));
    let mut units: Vec<_> = starts.map(|(seat, at)| UnitRecord::new(START_LOCATION, seat, stored(at * TILE))).collect();
    for mine in plan.mines {
        let record = |at| UnitRecord { gold: mine.gold, ..placed(b"ngol", PASSIVE, at, Vec2::NEG_Y) };
        units.extend(plan.distinct_places(mine.at.into()).map(record));
    }
    for camp in plan.camps {
        // A camp between two shares must watch a place between them too, so that the lists stay in step.
        for (at, watched) in plan.distinct_places(camp.at.into()).zip(plan.distinct_places(camp.facing.into())) {
            units.extend(creeps(camp, at, (watched - at).normalize()));
        }
    }
    for step in FLOCK.map(Vec2::from) {
        let places = plan.flocks.iter().flat_map(|&flock| plan.symmetric_places(Vec2::from(flock) + step));
        units.extend(places.map(|at| placed(plan.climate.critter, PASSIVE, at, step.perp() - Vec2::X)));
    }
    for &(id, at) in plan.shops {
        units.extend(plan.distinct_places(at.into()).map(|at| placed(id, PASSIVE, at, Vec2::NEG_Y)));
    }
    units
}

fn placed(id: Id, owner: u32, at: Vec2, facing: Vec2) -> UnitRecord {
    let facing = facing.to_angle().rem_euclid(std::f32::consts::TAU);
    UnitRecord { facing, ..UnitRecord::new(ObjectId::new(id), owner, stored((at * TILE).round())) }
}

fn creeps(camp: &Camp, at: Vec2, facing: Vec2) -> Vec<UnitRecord> {
    let creep = |(&id, rank): (&Id, [f32; 2])| UnitRecord {
        acquisition_range: CAMP_RANGE,
        ..placed(id, HOSTILE, at + facing.rotate(rank.into()), facing)
    };
    let mut creeps: Vec<_> = camp.creeps.iter().zip(RANKS).map(creep).collect();
    let chance = 100 / camp.loot.len() as u32;
    creeps[0].drops.sets = vec![camp.loot.iter().map(|&id| (ObjectId::new(id), chance)).collect()];
    creeps
}
