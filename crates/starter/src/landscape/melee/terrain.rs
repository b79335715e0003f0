//! A plan's cliffs, water and ground tiles.

use super::plan::Plan;
use crate::art::kit::{Vec2, cell_random, ease};
use crate::landscape::terrain_tools::{STORED_WATER_LEVEL, TILE, grid, stored};
use gravefire_base::ObjectId;
use gravefire_formats::map::{GroundCorner, GroundFile};

/// The tiles at each edge that cannot be played on.
pub const BORDER: u32 = 2;

/// In the order that they lie on each other.
#[derive(Clone, Copy)]
pub enum Tile {
    Dirt,
    Gravel,
    Worn,
    Paving,
    Grass,
    DarkGrass,
}

pub fn ground(plan: &Plan) -> GroundFile {
    let (half, letter) = ((plan.tiles / 2) as f32, plan.climate.tileset);
    let playable = BORDER as f32 - half..half - BORDER as f32;
    let corner = |place: Vec2| {
        let at = plan.canonical_place(place);
        let (is_high, ramp) = level(plan, at);
        GroundCorner {
            height: relief(plan, at),
            water_height: STORED_WATER_LEVEL,
            ground_tile: tile(plan, at, ramp) as u8,
            ground_variation: (cell_random(place.x as i32, place.y as i32) * 16.0) as u8,
            // Bare earth rims the cliffs, or those that face away from the camera could not be seen.
            cliff_tile: 0,
            cliff_level: 2 + u8::from(is_high),
            ramp,
            water: from_water(plan, at) < 1.5,
            map_edge: !playable.contains(&place.x) || !playable.contains(&place.y),
            ..GroundCorner::default()
        }
    };
    GroundFile {
        version: 11,
        tileset: letter,
        ground_tiles: plan.climate.tiles.map(|&[a, b, c]| ObjectId([letter, a, b, c])).to_vec(),
        cliff_tiles: plan.climate.cliffs.map(|&[a, b]| ObjectId([b'C', letter, a, b])).to_vec(),
        size: [plan.tiles; 2],
        origin: stored(Vec2::splat(-half * TILE)),
        corners: grid(plan.tiles + 1, 1.0).map(corner).collect(),
    }
}

/// Whether a corner is on high ground, and whether it is on a ramp. A cliff is made straight beside a ramp.
fn level(plan: &Plan, at: Vec2) -> (bool, bool) {
    for (ramp, image) in plan.ramps.iter().flat_map(|ramp| plan.symmetric_places(at).map(move |image| (ramp, image))) {
        let (offset, uphill) = (image - Vec2::from(ramp.at), Vec2::from(ramp.uphill));
        let (along, across) = (offset.dot(uphill), offset.perp_dot(uphill).abs());
        if along.abs() <= 3.0 && across <= ramp.half_width + 1.0 {
            return (along > 0.0, along.abs() <= 1.0 && across <= ramp.half_width);
        }
    }
    (plan.outside(plan.uplands, at) + 1.1 * plan.smooth_noise(at, 4.3) < 0.0, false)
}

fn from_water(plan: &Plan, at: Vec2) -> f32 {
    plan.outside(plan.waters, at) + 0.9 * plan.smooth_noise(at, 3.7)
}

/// Without the cliffs.
fn relief(plan: &Plan, at: Vec2) -> f32 {
    let shore = from_water(plan, at);
    let wild = ease(into_woods(plan, at) / 5.0);
    let hills = (16.0 + 14.0 * plan.smooth_noise(at, 6.1) + 40.0 * wild) * ease((shore - 0.5) / 4.0);
    let bed = 42.0 + 90.0 * ease(plan.outside(plan.fords, at) / 2.0);
    hills - bed * ease((1.2 - shore) / 2.6)
}

/// How many tiles deep in the woods a place is; negative in the open.
pub fn into_woods(plan: &Plan, at: Vec2) -> f32 {
    let ragged =
        plan.outside(plan.clearings, at).min(plan.outside(plan.roads, at) - 3.0) + 1.3 * plan.smooth_noise(at, 3.1);
    let sites = plan.distance(plan.mines.iter().flat_map(|mine| [mine.at, mine.hall]), at) - 4.2;
    let camps = plan.distance(plan.camps.iter().map(|camp| camp.at), at) - 3.6;
    let ramps = plan.distance(plan.ramps.iter().map(|ramp| ramp.at), at) - 4.5;
    ragged.min(sites).min(camps).min(ramps).min(from_water(plan, at) - 0.9)
}

fn tile(plan: &Plan, at: Vec2, is_ramp: bool) -> Tile {
    let patchy = plan.smooth_noise(at, 2.3);
    let from_road = plan.outside(plan.roads, at) + 0.4 * patchy;
    let from_camp = plan.distance(plan.camps.iter().map(|camp| camp.at), at) + patchy;
    let from_mine = plan.distance(plan.mines.iter().map(|mine| mine.at), at) + patchy;
    let from_start = plan.distance([plan.start], at) + patchy;
    if plan.outside(plan.paving, at) + 0.6 * patchy < 0.0 {
        Tile::Paving
    } else if from_water(plan, at) < 0.7 || from_mine < 2.6 || from_camp < 1.7 {
        Tile::Gravel
    } else if from_road < 0.0 || from_start < 3.2 {
        Tile::Dirt
    } else if is_ramp || from_road < 0.8 || from_mine < 3.8 || from_camp < 2.9 || from_start < 4.6 {
        Tile::Worn
    } else if into_woods(plan, at) + 4.0 * plan.smooth_noise(at, 4.9) > -1.6 {
        Tile::DarkGrass
    } else {
        Tile::Grass
    }
}
