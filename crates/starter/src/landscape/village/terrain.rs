//! The village's heights and ground tiles, as functions of a place on it.

use crate::art::kit::{Vec2, cell_random, ease};
use crate::landscape::terrain_tools::{STORED_WATER_LEVEL, TILE, smooth_noise};
use gravefire_base::ObjectId;
use gravefire_formats::map::{GroundCorner, GroundFile};

pub const TILES: u32 = 48;
pub const WEST: f32 = -(TILES as f32) * TILE / 2.0;
pub const POND: Vec2 = Vec2::new(-150.0, -1330.0);
const SQUARE: Vec2 = Vec2::new(1100.0, 100.0);
/// Each field's centre and half size, on tile corners.
pub const FIELDS: [(Vec2, Vec2); 3] = [
    (Vec2::new(64.0, 704.0), Vec2::new(192.0, 192.0)),
    (Vec2::new(128.0, -640.0), Vec2::new(128.0, 128.0)),
    (Vec2::new(1280.0, -1088.0), Vec2::new(384.0, 64.0)),
];

/// In the order that they lie on each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Road,
    Gravel,
    Crops,
    Cobbles,
    Grass,
    ThickGrass,
}

const TILE_IDS: [&[u8; 4]; 6] = [b"Vdrt", b"Vdrr", b"Vcrp", b"Vcbp", b"Vgrs", b"Vgrt"];

/// How far a place is outside the battlefield, where nothing may block; negative inside it.
pub fn outside_field(at: Vec2) -> f32 {
    let beyond = (at - Vec2::new(-100.0, 50.0)).abs() - Vec2::new(1900.0, 950.0);
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
}

/// 0 in the middle of the pond, and about 1 at its bank.
pub fn from_pond(at: Vec2) -> f32 {
    ((at - POND) / Vec2::new(620.0, 330.0)).length() + 0.12 * smooth_noise(at, 330.0)
}

pub fn from_road(at: Vec2) -> f32 {
    let bend = 420.0 * ease((at.x.abs() - 1900.0) / 1200.0) * at.x.signum();
    (at.y - bend).abs()
}

pub fn is_blighted(at: Vec2) -> bool {
    let from_camp = (at - Vec2::new(-1400.0, 50.0)) / Vec2::new(820.0, 1000.0);
    from_camp.powf(2.0).length() + 0.5 * smooth_noise(at, 230.0) < 1.1
}

/// The line of the cliff that closes the field to the north.
fn is_upland(at: Vec2) -> bool {
    at.y > 1300.0 + 140.0 * smooth_noise(at.with_y(0.0), 420.0) + 0.5 * ((at.x - 100.0).abs() - 1300.0).max(0.0)
}

fn is_ramp(at: Vec2) -> bool {
    let north = |tiles: f32| is_upland(Vec2::new(640.0, at.y + tiles * TILE));
    (512.0..=768.0).contains(&at.x) && north(2.0) && !north(-1.0)
}

fn level(at: Vec2) -> u8 {
    2 + u8::from(is_upland(if is_ramp(at) { at.with_x(640.0) } else { at }))
}

/// Without the cliff.
fn relief(at: Vec2) -> f32 {
    let wild = ease(outside_field(at) / 700.0) * ease(from_pond(at) - 1.0);
    let hills = 7.0 * smooth_noise(at, 640.0) + wild * (34.0 + 34.0 * smooth_noise(at, 520.0));
    hills - 110.0 * ease((1.3 - from_pond(at)) / 1.1)
}

pub fn height(at: Vec2) -> f32 {
    relief(at) + TILE * f32::from(level(at) - 2)
}

/// Whether the tile under a place has a cliff or the ramp in it.
pub fn is_broken(at: Vec2) -> bool {
    let corners = corners_round(at);
    corners.iter().any(|&corner| level(corner) != level(corners[0])) || corners.into_iter().all(is_ramp)
}

fn corners_round(at: Vec2) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|step| ((at / TILE).floor() + step) * TILE)
}

pub fn tile(at: Vec2) -> Tile {
    let in_field = |(centre, half): &(Vec2, Vec2)| (at - *centre).abs().cmple(*half + 1.0).all();
    let lane = (at.x - 640.0).abs() < 64.0 && (0.0..1900.0).contains(&at.y);
    if at.distance(SQUARE) < 320.0 {
        Tile::Cobbles
    } else if from_road(at) < 135.0 + 24.0 * smooth_noise(at, 520.0) || lane || at.distance(SQUARE) < 430.0 {
        Tile::Road
    } else if FIELDS.iter().any(in_field) {
        Tile::Crops
    } else if from_pond(at) < 1.08 {
        Tile::Gravel
    } else if outside_field(at) + 520.0 * smooth_noise(at, 390.0) > 130.0 {
        Tile::ThickGrass
    } else {
        Tile::Grass
    }
}

pub fn ground() -> GroundFile {
    let corner = |index: u32| {
        let (column, row) = (index % (TILES + 1), index / (TILES + 1));
        let at = Vec2::new(column as f32, row as f32) * TILE + WEST;
        GroundCorner {
            height: relief(at),
            water_height: STORED_WATER_LEVEL,
            ground_tile: tile(at) as u8,
            ground_variation: (cell_random(column as i32, row as i32) * 16.0) as u8,
            cliff_tile: 1,
            cliff_level: level(at),
            ramp: is_ramp(at),
            blight: is_blighted(at),
            water: from_pond(at) < 1.2,
            ..GroundCorner::default()
        }
    };
    GroundFile {
        version: 11,
        tileset: b'V',
        ground_tiles: TILE_IDS.map(ObjectId::new).to_vec(),
        cliff_tiles: [b"CVdi", b"CVgr"].map(ObjectId::new).to_vec(),
        size: [TILES; 2],
        origin: gravefire_base::Vec2::new(WEST, WEST),
        corners: (0..(TILES + 1).pow(2)).map(corner).collect(),
    }
}
