//! Chooses the data's own models for cliff tiles, for the sides of ramps, and for doodads that replace a piece of cliff.
//!
//! A piece's name has a letter for each corner, clockwise from the north-west, that says how many levels the corner is
//! over the piece's lowest: `A`, `B` or `C`, or on a ramp `L` or `H`. `CliffsBBAA0` is a wall that faces south.

use super::tileset::is_cliff;
use super::{first_few, grid, plane};
use glam::{IVec2, UVec2, Vec2, Vec3};
use gravefire_animation::{Actor, Library, Rig, placement};
use gravefire_data::tables::layered_rows;
use gravefire_data::terrain::{CELLS_PER_TILE, Corner, TILE};
use gravefire_data::{FileStack, ObjectKind, Tables, Terrain};
use gravefire_formats::map::{CliffDoodad, DoodadFile};
use gravefire_formats::{FileSource, GamePath};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A map can import cliff models of any size, and each copy is made part of the ground's mesh.
const MAX_TRIANGLES: usize = 1_500_000;
const MAX_DOODADS: usize = 2000;

pub struct Piece {
    pub rig: Arc<Rig>,
    /// The cliff level of the model's zero.
    pub level: u8,
    /// A corner that has the piece's kind of cliff.
    pub corner: Corner,
}

pub struct CliffModels {
    /// By their south-west tile.
    pieces: BTreeMap<[u32; 2], Piece>,
    /// The tiles on which a piece or a doodad takes the place of the ground.
    covered: BTreeSet<[u32; 2]>,
    /// The terrain with neither cliff levels nor ramps in its heights. Models are bent to follow it.
    hills: Terrain,
    pub doodads: Vec<Actor>,
}

struct Chooser<'a> {
    terrain: &'a Terrain,
    library: &'a Library,
    rows: BTreeMap<String, BTreeMap<String, String>>,
    missing: BTreeSet<String>,
}

impl CliffModels {
    /// Any cliff tile that this leaves uncovered is for the engine to shape.
    pub fn new(
        terrain: &Terrain,
        tables: &Tables,
        files: &FileStack,
        library: &Library,
        warnings: &mut Vec<String>,
    ) -> Self {
        // Loading the tileset has already reported a broken table.
        let rows = layered_rows(files, r"TerrainArt\CliffTypes.slk").unwrap_or_default();
        let mut chooser = Chooser { terrain, library, rows, missing: BTreeSet::new() };
        let mut models =
            Self { pieces: BTreeMap::new(), covered: BTreeSet::new(), hills: hills(terrain), doodads: Vec::new() };
        // Loading the map has already refused a broken doodad file.
        let placed = files.read(&"war3map.doo".into()).ok().flatten().and_then(|it| DoodadFile::parse(&it.bytes).ok());
        for doodad in placed.iter().flat_map(|file| &file.cliff_doodads).take(MAX_DOODADS) {
            if models.add_doodad(doodad, tables, &chooser).is_none() {
                chooser.missing.insert(format!("doodad {}", doodad.id));
            }
        }

        let tiles = UVec2::new(terrain.columns, terrain.rows);
        let mut triangles = 0;
        // Ramps' sides come first, since each takes two tiles.
        for size in [UVec2::new(1, 2), UVec2::new(2, 1), UVec2::ONE] {
            for at in grid((tiles + 1).saturating_sub(size)) {
                let piece = if size == UVec2::ONE { Chooser::cliff } else { Chooser::ramp_side };
                let under = || grid(size).map(|step| (at + step).to_array());
                if under().any(|tile| models.covered.contains(&tile)) {
                    continue;
                }
                let Some(piece) = piece(&mut chooser, at, size) else { continue };
                triangles += piece.rig.model().geosets.iter().map(|geoset| geoset.triangles.len()).sum::<usize>();
                if triangles <= MAX_TRIANGLES {
                    models.covered.extend(under());
                    models.pieces.insert(at.to_array(), piece);
                }
            }
        }
        if triangles > MAX_TRIANGLES {
            warnings.push(format!("the cliff models pass {MAX_TRIANGLES} triangles, so the engine shapes the rest"));
        }
        // Data with no cliff models at all, such as the starter set, is meant to be drawn this way.
        if !chooser.missing.is_empty() && chooser.rows.values().any(|row| row.contains_key("cliffmodeldir")) {
            let names = first_few(&chooser.missing);
            warnings.push(format!("the data lacks these pieces of cliff, so the engine shapes them: {names}"));
        }
        models
    }

    /// Its pathing texture says how many tiles it replaces.
    fn add_doodad(&mut self, doodad: &CliffDoodad, tables: &Tables, chooser: &Chooser) -> Option<()> {
        let (terrain, record) = (chooser.terrain, tables.get(ObjectKind::Doodad, doodad.id)?);
        let footprint = tables.footprints.of(record, 0.0).filter(|_| tables.footprints.missing(record).is_none())?;
        let size = (UVec2::new(footprint.columns, footprint.rows) / CELLS_PER_TILE).clamp(UVec2::ONE, UVec2::splat(16));
        let at = UVec2::try_from(IVec2::from(doodad.tile)).ok()?;
        let model = record.model("file").filter(|model| chooser.library.has_model(model))?;
        let fits = (at + size).cmple(UVec2::new(terrain.columns, terrain.rows)).all();
        let mut actor = Actor::new(chooser.library.model(model.as_str()).filter(|_| fits)?, 0);

        let level = grid(size + 1).map(|step| terrain.corner(at.x + step.x, at.y + step.y).cliff_level).min()?;
        let centre = plane(terrain.origin) + (at.as_vec2() + size.as_vec2() / 2.0) * TILE;
        let facing = record.number("fixedRot").ok()?.unwrap_or(0.0).max(0.0).to_radians();
        actor.transform = placement(self.on_ground(centre.extend(0.0), level), facing, 1.0);
        let row = chooser.row(terrain.corner(at.x, at.y));
        actor.replacement =
            row.and_then(|row| Some(GamePath::new(&format!(r"{}\{}.blp", row.get("texdir")?, row.get("texfile")?))));
        self.covered.extend(grid(size).map(|step| (at + step).to_array()));
        self.doodads.push(actor);
        Some(())
    }

    pub fn covers(&self, tile: UVec2) -> bool {
        self.covered.contains(&tile.to_array())
    }

    pub fn piece_at(&self, tile: UVec2) -> Option<&Piece> {
        self.pieces.get(&tile.to_array())
    }

    /// Raises a point by a cliff level, and by the hills under it.
    pub fn on_ground(&self, point: Vec3, level: u8) -> Vec3 {
        point + Vec3::Z * (f32::from(level) * TILE + self.hills.height_at(gravefire_base::Vec2::new(point.x, point.y)))
    }
}

/// The models are stored a quarter turn anticlockwise from how they stand, about their tile's south-west corner.
pub fn turned(vector: Vec3) -> Vec3 {
    Vec2::NEG_Y.rotate(vector.truncate()).extend(vector.z)
}

fn hills(terrain: &Terrain) -> Terrain {
    let mut hills = terrain.clone();
    hills.corners.iter_mut().for_each(|corner| corner.height = f32::from(corner.cliff_level) * TILE);
    hills.raise_ramps();
    hills
        .corners
        .iter_mut()
        .zip(&terrain.corners)
        .for_each(|(steps, whole)| steps.height = whole.height - steps.height);
    hills
}

impl Chooser<'_> {
    fn row(&self, corner: &Corner) -> Option<&BTreeMap<String, String>> {
        self.rows.get(&self.terrain.cliff_tiles.get(usize::from(corner.cliff))?.to_string())
    }

    fn cliff(&mut self, at: UVec2, size: UVec2) -> Option<Piece> {
        let corners = self.terrain.tile(at.x, at.y);
        is_cliff(corners).then(|| self.piece(at, size, corners[0], false))?
    }

    /// The side of a ramp is two tiles long. One of its long edges is on the ramp, and the other is not.
    fn ramp_side(&mut self, at: UVec2, size: UVec2) -> Option<Piece> {
        let (along, across) = if size.x == 2 { (UVec2::X, UVec2::Y) } else { (UVec2::Y, UVec2::X) };
        let edge = |start: UVec2| [0, 1, 2].map(|step| start + along * step).map(|at| self.terrain.corner(at.x, at.y));
        let edges = [edge(at), edge(at + across)];
        let is_even = |[start, middle, end]: &[&Corner; 3]| {
            start.ramp == middle.ramp
                && middle.ramp == end.ramp
                && middle.cliff_level == start.cliff_level.min(end.cliff_level)
        };
        if edges[0][0].ramp == edges[1][0].ramp || !edges.iter().all(is_even) {
            return None;
        }
        let tiles = [at, at + along].map(|at| self.terrain.tile(at.x, at.y));
        let with_cliff = tiles.into_iter().find(|&corners| is_cliff(corners))?;
        self.piece(at, size, with_cliff[0], true)
    }

    fn piece(&mut self, at: UVec2, size: UVec2, corner: &Corner, is_ramp: bool) -> Option<Piece> {
        let folder = self.row(corner)?.get(if is_ramp { "rampmodeldir" } else { "cliffmodeldir" })?;
        let corners = [UVec2::Y, UVec2::ONE, UVec2::X, UVec2::ZERO].map(|step| at + step * size);
        let corners = corners.map(|at| self.terrain.corner(at.x, at.y));
        let level = corners.iter().map(|corner| corner.cliff_level).min()?;
        let letter = |corner: &&Corner| {
            let letters = if is_ramp && corner.ramp { "LH" } else { "ABC" };
            letters.chars().nth(usize::from(corner.cliff_level - level))
        };
        let name = format!("{folder}{}", corners.iter().map(letter).collect::<Option<String>>()?);
        // Pieces have from one to three variations, and a corner may ask for any of eight.
        let variations = (0..=corner.cliff_variation.min(7)).rev();
        let mut paths =
            variations.map(|variation| GamePath::model(&format!(r"Doodads\Terrain\{folder}\{name}{variation}")));
        let Some(path) = paths.find(|path| self.library.has_model(path)) else {
            // Not every shape of ramp has a side of its own. Its tiles are then ordinary cliffs.
            self.missing.extend((!is_ramp).then_some(name));
            return None;
        };
        Some(Piece { rig: self.library.model(path.as_str())?, level, corner: *corner })
    }
}
