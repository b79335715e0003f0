//! A map's ground and pathing files as [`Terrain`].

use super::{Gap, Map};
use crate::tables::layered_rows;
use crate::terrain::{CELLS_PER_TILE, Corner, Pathing, TILE};
use crate::{FileStack, Terrain};
use gravefire_base::ObjectId;
use gravefire_formats::FileError;
use gravefire_formats::map::{GroundCorner, GroundFile, PathingFile};

/// The cliff level whose ground is at height zero.
const BASE_CLIFF_LEVEL: f32 = 2.0;
/// How far water lies under its stored height, in tiles, where no water table says.
const USUAL_WATER_OFFSET: f32 = -0.7;
/// Units wade through water up to this deep.
const WADING_DEPTH: f32 = 52.0;

/// The terrain, and whether its pathing is the map's own, in which the editor has already stamped the doodads.
pub fn terrain(
    map: &Map,
    ground: GroundFile,
    files: &FileStack,
    warnings: &mut Vec<String>,
    gaps: &mut Vec<Gap>,
) -> Result<(Terrain, bool), FileError> {
    let tileset = if ground.tileset.is_ascii_alphanumeric() { char::from(ground.tileset) } else { 'L' };
    let water = layered_rows(files, r"TerrainArt\Water.slk")?;
    let stated_offset = water.get(&format!("{tileset}Sha")).and_then(|row| row.get("height")?.parse::<f32>().ok());
    let water_offset = TILE * stated_offset.filter(|offset| offset.is_finite()).unwrap_or(USUAL_WATER_OFFSET);

    let or_default =
        |tiles: Vec<ObjectId>, default| if tiles.is_empty() { vec![ObjectId::new(default)] } else { tiles };
    let (ground_tiles, cliff_tiles) =
        (or_default(ground.ground_tiles, b"Lgrs"), or_default(ground.cliff_tiles, b"CLgr"));
    let index = |stored: u8, tiles: &[ObjectId]| usize::from(stored).min(tiles.len() - 1) as u8;
    let corner = |stored: &GroundCorner| Corner {
        height: stored.height + (f32::from(stored.cliff_level) - BASE_CLIFF_LEVEL) * TILE,
        water: stored.water.then_some(stored.water_height + water_offset),
        ground: index(stored.ground_tile, &ground_tiles),
        ground_variation: stored.ground_variation,
        cliff_level: stored.cliff_level,
        cliff: index(stored.cliff_tile, &cliff_tiles),
        cliff_variation: stored.cliff_variation,
        ramp: stored.ramp,
        blight: stored.blight,
        boundary: stored.boundary || stored.map_edge,
    };
    let corners = ground.corners.iter().map(corner).collect();
    let [columns, rows] = ground.size;
    let mut terrain = Terrain {
        origin: ground.origin,
        columns,
        rows,
        tileset,
        ground_tiles,
        cliff_tiles,
        corners,
        pathing: Vec::new(),
    };

    terrain.raise_ramps();
    // The border is marked at the south-west corner of each tile, so the last row and column go by their neighbours.
    for (column, row) in (0..=rows).map(|row| (columns, row)).chain((0..columns).map(|column| (column, rows))) {
        let boundary = terrain.corner(column.min(columns - 1), row.min(rows - 1)).boundary;
        terrain.corners[(row * (columns + 1) + column) as usize].boundary |= boundary;
    }

    let known_tiles = layered_rows(files, r"TerrainArt\Terrain.slk")?;
    let is_unknown = |tile: &&ObjectId| !known_tiles.is_empty() && !known_tiles.contains_key(&tile.to_string());
    let unknown = terrain.ground_tiles.iter().filter(is_unknown);
    gaps.extend(Gap::of("no data defines these ground tiles, so they get a plain look", unknown));

    let size = ground.size.map(|tiles| tiles * CELLS_PER_TILE);
    let stored = map.optional("war3map.wpm", PathingFile::parse)?.filter(|pathing| pathing.size == size);
    terrain.pathing = match &stored {
        Some(pathing) => pathing.cells.iter().map(|&cell| Pathing::from_bits_truncate(cell)).collect(),
        None => {
            warnings
                .push("war3map.wpm is missing or of another size, so pathing is worked out from the terrain".into());
            (0..size[0] * size[1])
                .map(|cell| derived_pathing(&terrain, cell % size[0] / CELLS_PER_TILE, cell / size[0] / CELLS_PER_TILE))
                .collect()
        }
    };
    Ok((terrain, stored.is_some()))
}

fn derived_pathing(terrain: &Terrain, column: u32, row: u32) -> Pathing {
    let corners = terrain.tile(column, row);
    let is_step = corners.iter().any(|corner| corner.cliff_level != corners[0].cliff_level);
    let depth = corners.iter().map(|corner| corner.water.map_or(0.0, |water| water - corner.height)).sum::<f32>() / 4.0;
    let blocked = Pathing::NO_WALK | Pathing::NO_BUILD;
    if corners[0].boundary {
        blocked | Pathing::NO_FLY | Pathing::NO_FLOAT
    } else if is_step && corners.iter().all(|corner| corner.ramp) {
        Pathing::NO_BUILD | Pathing::NO_FLOAT
    } else if is_step {
        blocked | Pathing::NO_FLOAT
    } else if depth > WADING_DEPTH {
        blocked
    } else if depth > 0.0 {
        Pathing::NO_BUILD
    } else if corners[0].blight {
        Pathing::NO_FLOAT | Pathing::BLIGHT
    } else {
        Pathing::NO_FLOAT
    }
}
