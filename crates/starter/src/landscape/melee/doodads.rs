//! A plan's trees and doodads. What blocks is the same in every share; the rest is scattered freely.

use super::climate::Scatter;
use super::plan::Plan;
use super::terrain::{self, Tile};
use crate::art::kit::Vec2;
use crate::landscape::terrain_tools::{self, CELL, Id, TILE, TileAt, WATER_LEVEL, choose, doodad, grid, smooth_noise};
use gravefire_base::Random;
use gravefire_formats::map::{DoodadRecord, GroundFile, PathingFile};

/// A tree strays less than half a cell from the middle of its tile, so that a wood has no gaps to get stuck in.
const TREE_STRAY: f32 = 15.0;

/// In world units.
fn landmarks(plan: &Plan) -> Vec<(Id, Vec2)> {
    let each = |&(id, at): &(Id, [f32; 2])| plan.distinct_places(at.into()).map(move |image| (id, image * TILE));
    plan.landmarks.iter().flat_map(each).collect()
}

pub fn pathing(plan: &Plan, ground: &GroundFile) -> PathingFile {
    let mut pathing = terrain_tools::pathing(ground);
    let side = pathing.size[0] as f32;
    for (_, at) in landmarks(plan) {
        for cell in grid(2, 1.0).map(|step| (at / CELL + step + side / 2.0).floor()) {
            pathing.cells[cell.dot(Vec2::new(1.0, side)) as usize] |=
                PathingFile::NO_WALKING | PathingFile::NO_BUILDING;
        }
    }
    pathing
}

pub fn doodads(plan: &Plan, ground: &GroundFile) -> Vec<DoodadRecord> {
    let (random, landmarks) = (&mut Random::new(plan.tiles.into()), landmarks(plan));
    let mut doodads = Vec::new();
    for &(id, at) in &landmarks {
        let facing = random.between(245.0, 295.0).to_radians();
        doodads.push(DoodadRecord { facing, ..doodad(id, at, TileAt::new(ground, at).height(), 1.0, random) });
    }
    for centre in grid(plan.tiles, TILE) {
        let (tile, folded) = (TileAt::new(ground, centre), plan.canonical_place(centre / TILE));
        let stray = Vec2::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
        let (roll, scale) = (random.fraction(), random.between(0.85, 1.25));
        let is_taken = landmarks.iter().any(|(_, at)| at.distance(centre) < TILE);
        if tile.is_cliff() || tile.is_ramp() || tile.is_border() || is_taken {
            continue;
        }
        let depth = terrain::into_woods(plan, folded);
        if depth > 0.0 {
            let species = plan.climate.trees[usize::from(smooth_noise(centre, 730.0) + roll > 0.85)];
            doodads.push(doodad(species, centre + stray * TREE_STRAY, tile.height(), scale, random));
            continue;
        }
        let at = centre + stray * 52.0;
        let spot = TileAt::new(ground, at);
        if let Some(id) = choose(undergrowth(plan, &spot, folded, depth), roll) {
            let mut small = doodad(id, at, spot.height(), scale, random);
            match id {
                b"gLil" => small.height = WATER_LEVEL,
                b"gGrv" => small.facing = (270.0 + 30.0 * stray.x).to_radians(),
                _ => {}
            }
            doodads.push(small);
        }
    }
    doodads
}

/// What may lie about at a place, each with its chance. Never bones, which would pass for a corpse.
fn undergrowth(plan: &Plan, spot: &TileAt, at: Vec2, into_woods: f32) -> Scatter {
    let is_trodden = [Tile::Dirt, Tile::Paving].iter().any(|&tile| tile as u8 == spot.nearest().ground_tile);
    match spot.depth() {
        _ if is_trodden || plan.outside(plan.fords, at) < -0.5 => &[],
        _ if plan.distance(plan.mines.iter().flat_map(|mine| [mine.at, mine.hall]), at) < 3.4 => &[],
        _ if plan.distance(plan.shops.iter().map(|shop| shop.1), at) < 2.4 => &[],
        30.0.. => plan.climate.on_water,
        -14.0.. => plan.climate.on_shores,
        _ if plan.outside(plan.burial_grounds, at) < 0.0 => &[(b"gGrv", 0.22), (b"gTho", 0.05), (b"gMus", 0.06)],
        _ if into_woods > -1.0 => plan.climate.by_woods,
        _ => plan.climate.in_the_open,
    }
}
