//! Finds the images and colours of a terrain's tiles, cliffs and water.

use super::{first_few, grid, sheets};
use glam::{UVec2, Vec3, Vec4};
use gravefire_base::Random;
use gravefire_data::tables::layered_rows;
use gravefire_data::terrain::Corner;
use gravefire_data::{FileStack, Terrain};
use gravefire_formats::profile::{Profile, items};
use gravefire_formats::{FileError, FileSource, GamePath, texture};
use gravefire_render::SheetCell;
use image::{Rgba, RgbaImage};
use std::collections::{BTreeMap, BTreeSet};

const USUAL_BLIGHT: &str = r"TerrainArt\Blight\Lords_Blight";
/// Comes after every ground tile, as blight lies over them all.
const BLIGHT: u8 = u8::MAX;

type Row = BTreeMap<String, String>;

#[derive(Clone, Copy)]
struct Surface {
    sheet: u8,
    extended: bool,
    color: Vec3,
}

pub struct Tileset {
    /// Only those that the terrain uses: at most 64 tiles, 16 cliffs and blight, by the map format.
    pub sheets: Vec<RgbaImage>,
    pub water: Water,
    /// By index into the terrain's ground tiles, or [`BLIGHT`].
    grounds: BTreeMap<u8, Surface>,
    cliffs: BTreeMap<u8, Surface>,
    /// Each corner's key in `grounds`.
    corners: Vec<u8>,
    columns: u32,
    /// The terrain gives no variations, so they are drawn by chance.
    shuffled: bool,
}

pub struct Water {
    pub ripples: RgbaImage,
    /// At the shore, at the deepest shallows, where the deeps begin, and in the deepest.
    colors: [Vec4; 4],
}

struct Loader<'a> {
    files: &'a FileStack,
    warnings: &'a mut Vec<String>,
    missing: BTreeSet<String>,
    sheets: Vec<RgbaImage>,
}

impl Tileset {
    pub fn load(terrain: &Terrain, files: &FileStack, warnings: &mut Vec<String>) -> Self {
        let mut loader = Loader { files, warnings, missing: BTreeSet::new(), sheets: Vec::new() };
        let (tile_rows, cliff_rows) = (loader.table("Terrain"), loader.table("CliffTypes"));
        let mut corners: Vec<u8> = terrain.corners.iter().map(|corner| corner.ground).collect();
        let mut cliffs = BTreeMap::new();
        for at in grid(UVec2::new(terrain.columns, terrain.rows)).filter(|at| is_cliff(terrain.tile(at.x, at.y))) {
            let index = terrain.corner(at.x, at.y).cliff;
            let (_, border) = *cliffs.entry(index).or_insert_with(|| {
                let id = terrain.cliff_tiles.get(usize::from(index)).map(ToString::to_string).unwrap_or_default();
                let row = cliff_rows.get(&id);
                let border = row.and_then(|row| row.get("groundtile"));
                let border = terrain.ground_tiles.iter().position(|tile| Some(&tile.to_string()) == border);
                (loader.cliff(&id, row, terrain.tileset), border)
            });
            // A cliff brings its own kind of ground, whatever was painted there.
            for corner in grid(UVec2::splat(2)).map(|step| at + step) {
                let ground = &mut corners[(corner.y * (terrain.columns + 1) + corner.x) as usize];
                *ground = border.map_or(*ground, |border| border as u8);
            }
        }
        let mut grounds = BTreeMap::new();
        for (ground, corner) in corners.iter_mut().zip(&terrain.corners) {
            *ground = if corner.blight { BLIGHT } else { *ground };
            grounds.entry(*ground).or_insert_with(|| match terrain.ground_tiles.get(usize::from(*ground)) {
                Some(id) if !corner.blight => loader.tile(&id.to_string(), &tile_rows),
                _ => loader.blight(terrain.tileset),
            });
        }
        // Buildings may spread blight on a map that starts with none. Until they do, its image is not missed.
        grounds.entry(BLIGHT).or_insert_with(|| {
            let (missing, surface) = (loader.missing.clone(), loader.blight(terrain.tileset));
            loader.missing = missing;
            surface
        });
        let water = loader.water(terrain);
        if !loader.missing.is_empty() {
            let names = first_few(&loader.missing);
            loader.warnings.push(format!("the data has no image for this terrain, so it is drawn plain: {names}"));
        }
        Self {
            sheets: loader.sheets,
            water,
            grounds,
            cliffs: cliffs.into_iter().map(|(index, (surface, _))| (index, surface)).collect(),
            corners,
            columns: terrain.columns,
            shuffled: terrain.corners.iter().all(|corner| corner.ground_variation == 0),
        }
    }

    fn ground(&self, corner: UVec2) -> u8 {
        self.corners[(corner.y * (self.columns + 1) + corner.x) as usize]
    }

    /// What covers a tile, from the bottom up: a whole cell, then an edge for each other kind among its corners.
    pub fn layers(&self, tile: UVec2, variation: u8) -> Vec<SheetCell> {
        // In the order of their bits in an edge's cell number.
        let corners = [UVec2::X, UVec2::ZERO, UVec2::ONE, UVec2::Y].map(|step| self.ground(tile + step));
        let mut kinds = corners.to_vec();
        kinds.sort_unstable();
        kinds.dedup();
        let white_noise = || Random::new(u64::from(tile.y) << 32 | u64::from(tile.x)).below(16) as u8;
        let whole = match (self.grounds[&kinds[0]].extended, if self.shuffled { white_noise() } else { variation }) {
            (true, variation @ ..16) => 16 + variation,
            (true, 16) | (false, 1..) => 15,
            _ => 0,
        };
        let edge = |kind: u8| (0..4).filter(|&bit| corners[bit] == kind).map(|bit| 1 << bit).sum();
        let cell =
            |&kind: &u8| SheetCell::new(self.grounds[&kind].sheet, if kind == kinds[0] { whole } else { edge(kind) });
        kinds.iter().map(cell).collect()
    }

    pub fn blight(&self) -> SheetCell {
        let Surface { sheet, extended, .. } = self.grounds[&BLIGHT];
        SheetCell::new(sheet, if extended { 16 } else { 0 })
    }

    /// For the south-west corner of a tile that [`is_cliff`].
    pub fn rock(&self, corner: &Corner) -> SheetCell {
        SheetCell::new(self.cliffs[&corner.cliff].sheet, 0)
    }

    /// As [`Self::rock`], for a cliff model.
    pub fn whole_cliff_image(&self, corner: &Corner) -> SheetCell {
        SheetCell::right_block(self.cliffs[&corner.cliff].sheet)
    }

    pub fn rock_color(&self, corner: &Corner) -> Vec3 {
        self.cliffs[&corner.cliff].color
    }

    pub fn ground_color(&self, corner: UVec2) -> Vec3 {
        self.grounds[&self.ground(corner)].color
    }
}

pub fn is_cliff(corners: [&Corner; 4]) -> bool {
    corners.iter().any(|corner| corner.cliff_level != corners[0].cliff_level)
        && !corners.iter().all(|corner| corner.ramp)
}

impl Water {
    pub fn color(&self, depth: f32) -> Vec4 {
        // Units wade in the shallows and not in the deeps, so the two must be easy to tell apart.
        const SHALLOWS: f32 = 56.0;
        const DEEPS: f32 = 110.0;
        match depth {
            ..SHALLOWS => self.colors[0].lerp(self.colors[1], depth.max(0.0) / SHALLOWS),
            _ => self.colors[2].lerp(self.colors[3], ((depth - SHALLOWS) / (DEEPS - SHALLOWS)).min(1.0)),
        }
    }
}

impl Loader<'_> {
    fn or_warn<T: Default>(&mut self, result: Result<T, FileError>) -> T {
        result.map_err(|error| self.warnings.push(error.to_string())).unwrap_or_default()
    }

    fn table(&mut self, name: &str) -> BTreeMap<String, Row> {
        self.or_warn(layered_rows(self.files, &format!(r"TerrainArt\{name}.slk")))
    }

    /// The first of these that there is. `what` is reported if there is none.
    fn image(&mut self, what: &str, paths: impl IntoIterator<Item = String>) -> Option<RgbaImage> {
        let image = paths.into_iter().find_map(|path| {
            let file = self.or_warn(texture::find(self.files, &GamePath::new(&path).with_extension("blp")))?;
            self.or_warn(texture::decode(&file.bytes).map(Some).map_err(|error| FileError::new(file.location, error)))
        });
        self.missing.extend(image.is_none().then(|| what.to_owned()));
        image
    }

    fn keep(&mut self, sheet: RgbaImage, extended: bool) -> Surface {
        let surface = Surface { sheet: self.sheets.len() as u8, extended, color: sheets::average(&sheet) };
        self.sheets.push(sheet);
        surface
    }

    fn ground(&mut self, image: Option<RgbaImage>, plain: [u8; 3]) -> Surface {
        let extended = image.as_ref().is_some_and(sheets::is_extended);
        self.keep(image.map_or_else(|| sheets::plain(plain), sheets::from_tile_image), extended)
    }

    fn tile(&mut self, id: &str, rows: &BTreeMap<String, Row>) -> Surface {
        let plain = match id.get(1..3) {
            Some("gr" | "gs" | "vi" | "lv" | "hd") => [92, 132, 60],
            Some("sn" | "ic") => [206, 218, 232],
            Some("dr" | "dt" | "ds" | "sa") => [148, 120, 80],
            _ => [132, 128, 118],
        };
        // Loading a map has already warned of a tile that a table leaves out.
        let image = match rows.get(id) {
            None if !rows.is_empty() => None,
            row => self.image(id, row.and_then(|row| Some(format!(r"{}\{}", row.get("dir")?, row.get("file")?)))),
        };
        self.ground(image, plain)
    }

    fn blight(&mut self, tileset: char) -> Surface {
        let editor = self.or_warn(self.files.read(&r"UI\WorldEditData.txt".into()));
        let editor = Profile::read(&editor.map(|file| file.bytes).unwrap_or_default());
        let entry = editor.entries("TileSets").find(|entry| entry.key == tileset.to_string());
        let own = entry.and_then(|entry| items(&entry.value).nth(1));
        let image = self.image("blight", own.into_iter().chain([USUAL_BLIGHT]).map(str::to_owned));
        self.ground(image, [78, 70, 82])
    }

    fn cliff(&mut self, id: &str, row: Option<&Row>, tileset: char) -> Surface {
        let place = row.and_then(|row| Some((row.get("texdir")?, row.get("texfile")?)));
        let paths = place.map(|(folder, file)| [format!(r"{folder}\{file}"), format!(r"{folder}\{tileset}_{file}")]);
        let image = self.image(&format!("cliff {id}"), paths.into_iter().flatten());
        let image = image.unwrap_or_else(|| RgbaImage::from_pixel(4, 4, Rgba([128, 120, 106, 255])));
        self.keep(sheets::from_cliff_image(&image, row.is_some_and(|row| row.contains_key("cliffmodeldir"))), false)
    }

    fn water(&mut self, terrain: &Terrain) -> Water {
        const PLAIN: [[u8; 4]; 4] = [[74, 160, 184, 76], [48, 134, 172, 184], [48, 134, 172, 184], [30, 92, 144, 240]];
        let row = self.table("Water").remove(&format!("{}Sha", terrain.tileset)).unwrap_or_default();
        let colors = [0, 1, 2, 3].map(|index| {
            let stage = ["smin", "smax", "dmin", "dmax"][index];
            let stated = |channel: usize| row.get(&format!("{stage}_{}", ["r", "g", "b", "a"][channel]))?.parse().ok();
            Vec4::from([0, 1, 2, 3].map(|channel| f32::from(stated(channel).unwrap_or(PLAIN[index][channel])))) / 255.0
        });
        let is_wet = terrain.corners.iter().any(|corner| corner.water.is_some());
        let ripples = is_wet.then(|| self.image("water", row.get("texfile").map(|file| format!("{file}00")))).flatten();
        Water { ripples: ripples.unwrap_or_else(|| RgbaImage::from_pixel(1, 1, Rgba([220; 4]))), colors }
    }
}
