//! The kinds of splat, from the game's two tables: how each looks at each age.

use glam::{UVec2, Vec2, Vec4};
use gravefire_data::FileStack;
use gravefire_data::tables::layered_rows;
use gravefire_formats::model::ParticleFilter;
use gravefire_formats::{GamePath, texture};
use gravefire_render::Splat;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The largest stock splat has 400.
const MAX_HALF_SIDE: f32 = 2048.0;

type Row = BTreeMap<String, String>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SplatTable {
    /// One image that fades in, holds and fades out: the ground under a building, a crater, a scorch mark.
    Uber,
    /// A run of frames, such as spreading blood.
    Animated,
}

impl SplatTable {
    fn path(self) -> &'static str {
        match self {
            Self::Uber => r"Splats\UberSplatData.slk",
            Self::Animated => r"Splats\SplatData.slk",
        }
    }
}

pub struct SplatType {
    image: GamePath,
    filter: ParticleFilter,
    half_side: f32,
    /// At its start, while it holds, and at its end.
    colors: [Vec4; 3],
    /// The seconds for which it appears, holds and decays.
    pub birth: f32,
    pub hold: f32,
    pub decay: f32,
    /// The image's columns and rows of frames.
    grid: UVec2,
    /// The first frame, the last, and how often they repeat: while it appears, and while it decays.
    frames: [[f32; 3]; 2],
}

impl SplatType {
    fn read(table: SplatTable, row: &Row) -> Result<Self, String> {
        let number = |column: &str| match row.get(&column.to_ascii_lowercase()) {
            None => Ok(0.0),
            Some(text) => (text.trim().parse::<f32>().ok().filter(|number| number.is_finite() && *number >= 0.0))
                .ok_or_else(|| format!("{column}: `{text}` is not a number of 0 or more")),
        };
        let color = |when: &str| {
            let [red, green, blue, alpha] = ["R", "G", "B", "A"].map(|channel| number(&format!("{when}{channel}")));
            Ok::<_, String>(Vec4::new(red?, green?, blue?, alpha?) / 255.0)
        };
        let frames = |when: &str| {
            let columns = [format!("UV{when}Start"), format!("UV{when}End"), format!("{when}Repeat")];
            let [first, last, repeats] = columns.map(|column| number(&column));
            Ok::<_, String>([first?, last?, repeats?.max(1.0)])
        };
        let filter = match number("BlendMode")? as u32 {
            0 => ParticleFilter::Blend,
            1 => ParticleFilter::Additive,
            2 => ParticleFilter::Modulate,
            3 => ParticleFilter::Modulate2x,
            4 => ParticleFilter::AlphaKey,
            other => return Err(format!("BlendMode: {other} is not one of 0 to 4")),
        };
        let (folder, file) = (row.get("dir").map_or("", String::as_str), row.get("file").ok_or("file: it is blank")?);
        Ok(Self {
            image: GamePath::new(format!(r"{folder}\{file}").trim_start_matches('\\')).with_extension("blp"),
            filter,
            half_side: number("Scale")?.clamp(1.0, MAX_HALF_SIDE),
            colors: [color("Start")?, color("Middle")?, color("End")?],
            birth: number(if table == SplatTable::Uber { "BirthTime" } else { "Lifespan" })?,
            hold: number("PauseTime")?,
            decay: number("Decay")?,
            grid: Vec2::new(number("Columns")?, number("Rows")?).as_uvec2().clamp(UVec2::ONE, UVec2::splat(256)),
            frames: [frames("Lifespan")?, frames("Decay")?],
        })
    }

    pub fn lifetime(&self) -> f32 {
        self.birth + self.hold + self.decay
    }

    /// One of this kind that is `age` seconds old.
    pub fn at(&self, age: f32, centre: Vec2, turn: f32, layer: u8) -> Splat<'_> {
        let (phase, progress) = match age - self.birth - self.hold {
            _ if age < self.birth => (0, age / self.birth),
            decayed => (1, (decayed / self.decay.max(f32::EPSILON)).clamp(0.0, 1.0)),
        };
        let [first, last, repeats] = self.frames[phase];
        let count = (last - first).max(0.0) + 1.0;
        let frame =
            ((first + (progress.min(0.9999) * repeats).fract() * count) as u32).min(self.grid.element_product() - 1);
        let cell = UVec2::new(frame % self.grid.x, frame / self.grid.x);
        Splat {
            image: &self.image,
            part: [cell, cell + 1].map(|corner| corner.as_vec2() / self.grid.as_vec2()),
            filter: self.filter,
            color: self.colors[phase].lerp(self.colors[phase + 1], progress),
            centre,
            half_side: self.half_side,
            turn,
            layer,
        }
    }
}

/// Reads a table when a splat of it is first asked for.
pub struct SplatTypes {
    pub files: FileStack,
    /// By upper-case name. `None` for a table that is missing or broken.
    tables: BTreeMap<SplatTable, Option<BTreeMap<String, Row>>>,
    known: BTreeMap<(SplatTable, String), Option<Arc<SplatType>>>,
    pub warnings: Vec<String>,
}

impl SplatTypes {
    pub fn new(files: &FileStack) -> Self {
        Self { files: files.clone(), tables: BTreeMap::new(), known: BTreeMap::new(), warnings: Vec::new() }
    }

    /// One that cannot be drawn gives one warning. A name that its table lacks gives none, as stock models have some.
    pub fn get(&mut self, table: SplatTable, name: &str) -> Option<Arc<SplatType>> {
        let key = (table, name.to_ascii_uppercase());
        if !self.known.contains_key(&key) {
            let kind = self.load(table, &key.1).unwrap_or_else(|warning| {
                self.warnings.push(gravefire_formats::text::printable(&warning));
                None
            });
            self.known.insert(key.clone(), kind.map(Arc::new));
        }
        self.known[&key].clone()
    }

    fn load(&mut self, table: SplatTable, name: &str) -> Result<Option<SplatType>, String> {
        let path = table.path();
        if !self.tables.contains_key(&table) {
            self.tables.insert(table, None);
            let rows = layered_rows(&self.files, path).map_err(|error| error.to_string())?;
            if rows.is_empty() {
                return Err(format!("{path} is missing, so its marks on the ground are not drawn"));
            }
            let rows = rows.into_iter().map(|(name, row)| (name.to_ascii_uppercase(), row));
            self.tables.insert(table, Some(rows.collect()));
        }
        let Some(row) = self.tables[&table].as_ref().and_then(|rows| rows.get(name)) else { return Ok(None) };
        let kind = SplatType::read(table, row).map_err(|cause| format!("{path}: splat {name}, {cause}"))?;
        match texture::find(&self.files, &kind.image).map_err(|error| error.to_string())? {
            Some(_) => Ok(Some(kind)),
            None => Err(format!("texture {} is missing, so splat {name} is not drawn", kind.image)),
        }
    }
}
