//! The village's trees and doodads. Only the trees block, and they stay outside the battlefield.

use super::terrain::{self, FIELDS, TILES, Tile};
use crate::art::kit::Vec2;
use crate::landscape::terrain_tools::{Id, TILE, WATER_LEVEL, choose, doodad, grid, smooth_noise};
use gravefire_base::Random;
use gravefire_formats::map::DoodadRecord;

/// Each with its place and the way it faces, in degrees.
const LANDMARKS: &[(Id, [f32; 2], f32)] = &[
    (b"gSig", [-130.0, 230.0], 260.0),
    (b"gLan", [330.0, 235.0], 200.0),
    (b"gLan", [330.0, -235.0], 190.0),
    (b"gLan", [1760.0, 235.0], 200.0),
    (b"gWel", [1880.0, 400.0], 250.0),
    (b"gCar", [1900.0, -300.0], 130.0),
    (b"gCra", [1890.0, -450.0], 0.0),
    (b"gBar", [1860.0, 290.0], 0.0),
    (b"gHay", [340.0, 1020.0], 0.0),
    (b"gHay", [440.0, 1070.0], 90.0),
    (b"gHay", [760.0, -1040.0], 0.0),
    (b"gLog", [-640.0, -990.0], 60.0),
    (b"gStu", [-500.0, 1020.0], 0.0),
];

struct DoodadPlacer {
    random: Random,
    doodads: Vec<DoodadRecord>,
}

pub fn doodads() -> Vec<DoodadRecord> {
    let mut placer = DoodadPlacer { random: Random::new(7), doodads: Vec::new() };
    for &(id, at, facing) in LANDMARKS {
        placer.put(id, at.into(), 1.0).facing = facing.to_radians();
    }
    FIELDS.into_iter().for_each(|(centre, half)| placer.field(centre, half));
    grid(TILES, TILE).for_each(|centre| placer.tile(centre));
    placer.doodads
}

impl DoodadPlacer {
    fn put(&mut self, id: Id, at: Vec2, scale: f32) -> &mut DoodadRecord {
        self.doodads.push(doodad(id, at, terrain::height(at), scale, &mut self.random));
        self.doodads.last_mut().expect("one was just added")
    }

    /// Wheat in the far rows, and a fence behind it.
    fn field(&mut self, centre: Vec2, half: Vec2) {
        for column in 0..=(2.0 * half.x / TILE) as u8 {
            let top = centre + Vec2::new(f32::from(column) * TILE - half.x, half.y);
            self.put(b"gFen", top + Vec2::Y * 84.0, 1.0).facing = 270f32.to_radians();
            self.put(b"gWhe", top, 1.0);
            self.put(b"gWhe", top - Vec2::Y * 80.0, 0.9);
        }
    }

    fn tile(&mut self, centre: Vec2) {
        let at = centre + Vec2::new(self.random.between(-48.0, 48.0), self.random.between(-48.0, 48.0));
        let (roll, scale) = (self.random.fraction(), self.random.between(0.85, 1.2));
        if terrain::is_broken(centre) || LANDMARKS.iter().any(|landmark| at.distance(landmark.1.into()) < 130.0) {
            return;
        }
        if is_wooded(centre) && roll < 0.8 {
            // On the pathing grid, as the editor would have it.
            self.put(species(centre), (centre.lerp(at, 0.7) / 32.0).round() * 32.0, scale);
        } else if let Some(id) = choose(undergrowth(at), roll) {
            let doodad = self.put(id, at, scale);
            match id {
                b"gLil" => doodad.height = WATER_LEVEL,
                b"gGrv" => doodad.facing = (220.0 + 100.0 * scale.fract()).to_radians(),
                _ => {}
            }
        }
    }
}

fn is_wooded(at: Vec2) -> bool {
    // Trees on the near side stand further back, so that they hide nothing.
    let verge = if at.y < -600.0 { 330.0 } else { 210.0 } + 100.0 * smooth_noise(at, 360.0);
    let clear = |step: Vec2| matches!(terrain::tile(at + step * 96.0), Tile::Grass | Tile::ThickGrass);
    let hides_cliff = [1.0, 2.0].iter().any(|tiles| terrain::is_broken(at + Vec2::Y * TILE * *tiles));
    terrain::outside_field(at) > verge
        && terrain::from_pond(at) > 1.5
        && smooth_noise(at, 470.0) > -0.6
        && !hides_cliff
        && [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].into_iter().all(clear)
}

fn species(at: Vec2) -> Id {
    match at {
        _ if terrain::is_blighted(at.lerp(Vec2::new(-1400.0, 50.0), 0.25)) => b"NTtw",
        _ if smooth_noise(at, 310.0) + at.x / 4000.0 - at.y / 4000.0 > 0.3 => b"ATtr",
        _ => b"VTlt",
    }
}

/// What may lie about at a place, each with its chance.
fn undergrowth(at: Vec2) -> &'static [(Id, f32)] {
    let outside = terrain::outside_field(at);
    match (terrain::tile(at), WATER_LEVEL - terrain::height(at)) {
        (_, 30.0..) => &[(b"gLil", 0.2)],
        (_, -10.0..) => &[(b"gRee", 0.6)],
        (Tile::Cobbles | Tile::Crops, _) => &[],
        (Tile::Road, _) => &[],
        // No bones: on this map, every bone should be a corpse that can be raised.
        _ if terrain::is_blighted(at) && outside > -330.0 => &[(b"gGrv", 0.16), (b"gTho", 0.12)],
        _ if terrain::is_blighted(at) => &[(b"gGrv", 0.04), (b"gMus", 0.04)],
        _ if outside > 30.0 => &[(b"gBus", 0.2), (b"gRoc", 0.06), (b"gFlo", 0.14), (b"gGra", 0.2), (b"gMus", 0.03)],
        _ => &[(b"gFlo", 0.08), (b"gGra", 0.14)],
    }
}
