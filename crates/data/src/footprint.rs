//! The ground that a building or a tree takes up.

use crate::tables::Record;
use crate::terrain::{CELL, Pathing};
use gravefire_base::Vec2;
use gravefire_formats::texture::{self, RgbaImage};
use gravefire_formats::{FileError, FileSource, GamePath};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The largest stock pathing texture is 32 cells wide.
const MAX_SIDE: u32 = 128;
/// For all textures together. Some maps stamp their whole pathing with one.
const MAX_TEXTURE_CELLS: usize = 16 << 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Footprint {
    pub columns: u32,
    pub rows: u32,
    /// Row by row, from the south-west.
    pub cells: Vec<Pathing>,
}

impl Footprint {
    /// What a pathing texture's name says of it. A name that says nothing gives a disc of radius `collision`.
    pub fn from_name(texture: &str, collision: f32) -> Self {
        const SOLID: Pathing = Pathing::NO_WALK.union(Pathing::NO_BUILD);
        let name = GamePath::new(texture).file_name().to_ascii_lowercase();
        let with_rim =
            |columns: u32, rows: u32, rim: u32| {
                let inside = |at: u32, side: u32| at >= rim && at + rim < side;
                Self::from_fn(columns, rows, |x, y| {
                    if inside(x, columns) && inside(y, rows) { SOLID } else { Pathing::NO_BUILD }
                })
            };
        match split_name(&name) {
            Some((columns, rows, "default" | "simplesolid")) => with_rim(columns, rows, 0),
            Some((columns, rows, "simple")) => with_rim(columns, rows, 2),
            Some((columns, rows, "goldmine")) => with_rim(columns, rows, 4),
            Some((columns, rows, "unflyable")) => Self::from_fn(columns, rows, |_, _| SOLID | Pathing::NO_FLY),
            Some((columns, rows, "cyan")) => Self::from_fn(columns, rows, |_, _| Pathing::NO_FLY | Pathing::NO_BUILD),
            Some((columns, rows, "unbuildable")) => with_rim(columns, rows, MAX_SIDE),
            _ => {
                let radius = collision / CELL;
                let side = (2 * radius.ceil() as u32).min(MAX_SIDE);
                let middle = Vec2::new(side as f32 - 1.0, side as f32 - 1.0) * 0.5;
                let covered = |x: u32, y: u32| Vec2::new(x as f32, y as f32).distance(middle) <= radius;
                Self::from_fn(side, side, |x, y| if covered(x, y) { SOLID } else { Pathing::empty() })
            }
        }
    }

    /// Red forbids walking, green flying and blue building. North is up.
    fn from_image(image: &RgbaImage) -> Self {
        Self::from_fn(image.width(), image.height(), |x, y| {
            let channels = image.get_pixel(x, image.height() - 1 - y).0.into_iter();
            let bans = channels.zip([Pathing::NO_WALK, Pathing::NO_FLY, Pathing::NO_BUILD]);
            bans.filter(|&(level, _)| level > 127).map(|(_, ban)| ban).collect()
        })
    }

    /// Turned anticlockwise.
    pub fn turned(&self, quarter_turns: u32) -> Self {
        (0..quarter_turns % 4).fold(self.clone(), |old, _| {
            Self::from_fn(old.rows, old.columns, |x, y| old.cells[((old.rows - 1 - x) * old.columns + y) as usize])
        })
    }

    pub fn from_fn(columns: u32, rows: u32, cell: impl Fn(u32, u32) -> Pathing) -> Self {
        Self { columns, rows, cells: (0..columns * rows).map(|index| cell(index % columns, index / columns)).collect() }
    }

    /// From its middle to its north-east corner.
    pub fn half_size(&self) -> Vec2 {
        Vec2::new(self.columns as f32, self.rows as f32) * (CELL / 2.0)
    }

    /// The same for the part that cannot be walked on, measured along its middle row and column.
    pub fn half_walls(&self) -> Vec2 {
        let is_wall = |x: u32, y: u32| {
            self.cells.get((y * self.columns + x) as usize).is_some_and(|cell| cell.contains(Pathing::NO_WALK))
        };
        let across = (0..self.columns).filter(|&x| is_wall(x, self.rows / 2)).count();
        let up = (0..self.rows).filter(|&y| is_wall(self.columns / 2, y)).count();
        Vec2::new(across as f32, up as f32) * (CELL / 2.0)
    }

    /// What it forbids this far from its middle.
    pub fn cell_at(&self, offset: Vec2) -> Pathing {
        let cell = (offset + self.half_size()) * (1.0 / CELL);
        let inside = (0.0..self.columns as f32).contains(&cell.x) && (0.0..self.rows as f32).contains(&cell.y);
        if inside { self.cells[(cell.y as u32 * self.columns + cell.x as u32) as usize] } else { Pathing::empty() }
    }

    /// The middle of each cell that forbids something, for a footprint centred on `centre`.
    pub fn cells_at(&self, centre: Vec2) -> impl Iterator<Item = (Vec2, Pathing)> {
        let first = centre - Vec2::new(self.columns as f32 - 1.0, self.rows as f32 - 1.0) * (CELL / 2.0);
        self.cells.iter().zip(0u32..).filter(|(cell, _)| !cell.is_empty()).map(move |(&cell, index)| {
            (first + Vec2::new((index % self.columns) as f32, (index / self.columns) as f32) * CELL, cell)
        })
    }
}

/// The pathing textures that the tables name, for those that the files have.
#[derive(Debug, Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Footprints {
    #[serde(with = "crate::stored::by_path")]
    by_path: BTreeMap<GamePath, Option<Arc<Footprint>>>,
    cells: usize,
}

impl Footprints {
    /// Reads an object's pathing textures, unless that was tried before.
    pub(crate) fn load(&mut self, record: &Record, files: &dyn FileSource) -> Result<(), FileError> {
        [STANDING, REMAINS].into_iter().try_for_each(|field| self.load_texture(texture_path(record, field), files))
    }

    fn load_texture(&mut self, path: Option<GamePath>, files: &dyn FileSource) -> Result<(), FileError> {
        let Some(path) = path.filter(|path| !self.by_path.contains_key(path)) else { return Ok(()) };
        let found = self.by_path.entry(path.clone()).or_default();
        if self.cells <= MAX_TEXTURE_CELLS
            && let Some(file) = texture::find(files, &path)?
        {
            let image = texture::decode(&file.bytes).map_err(|error| FileError::new(&file.location, error))?;
            self.cells += image.pixels().len();
            if self.cells > MAX_TEXTURE_CELLS {
                return Err(FileError::new(
                    file.location,
                    format!("the pathing textures pass the limit of {MAX_TEXTURE_CELLS} pixels"),
                ));
            }
            *found = Some(Arc::new(Footprint::from_image(&image)));
        }
        Ok(())
    }

    /// An object's footprint: from its texture, or failing that from the texture's name and `collision`.
    pub fn of(&self, record: &Record, collision: f32) -> Option<Arc<Footprint>> {
        let path = texture_path(record, STANDING)?;
        self.by_path
            .get(&path)
            .cloned()
            .flatten()
            .or_else(|| Some(Arc::new(Footprint::from_name(path.as_str(), collision))))
    }

    /// What a destructable still blocks once it is destroyed. Without its texture, that is nothing.
    pub fn of_remains(&self, record: &Record) -> Option<&Footprint> {
        self.by_path.get(&texture_path(record, REMAINS)?)?.as_deref()
    }

    /// The texture that an object names, if it could not be had.
    pub fn missing(&self, record: &Record) -> Option<GamePath> {
        texture_path(record, STANDING).filter(|path| !matches!(self.by_path.get(path), Some(Some(_))))
    }
}

const STANDING: &str = "pathTex";
const REMAINS: &str = "pathTexDeath";

fn texture_path(record: &Record, field: &str) -> Option<GamePath> {
    record.word(field).filter(|name| !name.eq_ignore_ascii_case("none")).map(GamePath::new)
}

/// `12x12simple.tga` gives 12, 12 and `simple`.
fn split_name(name: &str) -> Option<(u32, u32, &str)> {
    let (columns, rest) = name.split('.').next()?.split_once('x')?;
    let (rows, style) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit())?);
    let side = |digits: &str| digits.parse().ok().filter(|&side| side <= MAX_SIDE);
    Some((side(columns)?, side(rows)?, style))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_the_walls_and_the_plot() {
        let counts = |name: &str| {
            let footprint = Footprint::from_name(&format!(r"PathTextures\{name}.tga"), 64.0);
            [Pathing::NO_WALK, Pathing::NO_BUILD]
                .map(|bit| footprint.cells.iter().filter(|cell| cell.contains(bit)).count())
        };
        assert_eq!(counts("4x4SimpleSolid"), [16, 16]);
        assert_eq!(counts("2x6Default"), [12, 12]);
        assert_eq!(counts("12x12Simple"), [64, 144]);
        assert_eq!(counts("16x16Goldmine"), [64, 256]);
        assert_eq!(counts("4x4unbuildable"), [0, 16]);
        assert_eq!(counts("UndeadNecropolis"), [12, 12]);
        assert_eq!(counts("99999x99999Default"), [12, 12]);
    }
}
