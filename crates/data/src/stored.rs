//! The stored forms of a board's bulky parts. Reading one checks whatever its users take for granted.

use crate::board::{Prop, PropType};
use crate::footprint::Footprint;
use crate::terrain::{CELLS_PER_TILE, Corner, Pathing, Terrain};
use gravefire_base::{ObjectId, Vec2};
use gravefire_formats::GamePath;
use gravefire_formats::map::MAX_SIDE_TILES;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Past this, a step of one world unit is lost to rounding.
const FARTHEST_ORIGIN: f32 = 4_000_000.0;

/// A list as counts of equal values, since most ground is like the ground beside it.
#[derive(Serialize, Deserialize)]
struct Runs<T>(Vec<(u32, T)>);

impl<T: Copy + PartialEq> Runs<T> {
    fn of(values: &[T]) -> Self {
        Self(values.chunk_by(|one, next| one == next).map(|run| (run.len() as u32, run[0])).collect())
    }

    fn values(&self) -> impl Iterator<Item = T> {
        self.0.iter().flat_map(|&(count, value)| std::iter::repeat_n(value, count as usize))
    }
}

/// One list for each field of a corner, so that a field's name is written once.
macro_rules! corner_lists {
    ($($field:ident: $kind:ty),*) => {
        #[derive(Serialize, Deserialize)]
        struct Corners {
            $($field: Runs<$kind>,)*
        }

        impl Corners {
            fn of(corners: &[Corner]) -> Self {
                Self { $($field: Runs::of(&corners.iter().map(|corner| corner.$field).collect::<Vec<_>>()),)* }
            }

            fn first(&self, count: u32) -> Option<Vec<Corner>> {
                $(let mut $field = self.$field.values();)*
                (0..count).map(|_| Some(Corner { $($field: $field.next()?,)* })).collect()
            }
        }
    };
}

corner_lists!(
    height: f32, water: Option<f32>, ground: u8, ground_variation: u8, cliff_level: u8, cliff: u8,
    cliff_variation: u8, ramp: bool, blight: bool, boundary: bool
);

#[derive(Serialize, Deserialize)]
struct StoredTerrain {
    origin: Vec2,
    columns: u32,
    rows: u32,
    tileset: char,
    ground_tiles: Vec<ObjectId>,
    cliff_tiles: Vec<ObjectId>,
    corners: Corners,
    /// Rows from the south.
    pathing: Vec<Runs<Pathing>>,
}

impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { origin, columns, rows, tileset, ref ground_tiles, ref cliff_tiles, ref corners, ref pathing } =
            self;
        let (ground_tiles, cliff_tiles) = (ground_tiles.clone(), cliff_tiles.clone());
        let corners = Corners::of(corners);
        let pathing = pathing.chunks((columns * CELLS_PER_TILE) as usize).map(Runs::of).collect();
        StoredTerrain { origin, columns, rows, tileset, ground_tiles, cliff_tiles, corners, pathing }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Terrain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredTerrain { origin, columns, rows, tileset, ground_tiles, cliff_tiles, corners, pathing } =
            StoredTerrain::deserialize(deserializer)?;
        let refuse = |cause: &str| D::Error::custom(format!("the terrain of {columns} x {rows} tiles {cause}"));
        if [columns, rows].iter().any(|side| !(1..=MAX_SIDE_TILES).contains(side)) {
            return Err(refuse(&format!("is past the limit of 1 to {MAX_SIDE_TILES} a side")));
        }
        if !(-FARTHEST_ORIGIN..=FARTHEST_ORIGIN).contains(&origin.x.abs().max(origin.y.abs())) {
            return Err(refuse("lies too far from the middle of the world"));
        }
        let corners = corners.first((columns + 1) * (rows + 1)).ok_or_else(|| refuse("lacks corners"))?;
        let is_sound = |corner: &Corner| {
            corner.height.is_finite()
                && usize::from(corner.ground) < ground_tiles.len()
                && usize::from(corner.cliff) < cliff_tiles.len().max(1)
        };
        if !corners.iter().all(is_sound) {
            return Err(refuse("has a corner with no height or an unknown tile"));
        }
        let cells = (columns * rows * CELLS_PER_TILE * CELLS_PER_TILE) as usize;
        let pathing: Vec<Pathing> = pathing.iter().flat_map(Runs::values).take(cells + 1).collect();
        if pathing.len() != cells {
            return Err(refuse("has the wrong number of pathing cells"));
        }
        Ok(Self { origin, columns, rows, tileset, ground_tiles, cliff_tiles, corners, pathing })
    }
}

/// Rows from the south.
impl Serialize for Footprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cells.chunks(self.columns.max(1) as usize))
    }
}

impl<'de> Deserialize<'de> for Footprint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<Pathing>>::deserialize(deserializer)?;
        let columns = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != columns) {
            return Err(D::Error::custom("a footprint's rows differ in length"));
        }
        Ok(Self { columns: columns as u32, rows: rows.len() as u32, cells: rows.concat() })
    }
}

/// A prop's replaceable texture, with its path as text.
pub(crate) mod texture {
    use super::*;

    pub fn serialize<S: Serializer>(texture: &Option<(u32, GamePath)>, serializer: S) -> Result<S::Ok, S::Error> {
        texture.as_ref().map(|(id, path)| (id, path.as_str())).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<(u32, GamePath)>, D::Error> {
        Ok(Option::<(u32, String)>::deserialize(deserializer)?.map(|(id, path)| (id, GamePath::new(&path))))
    }
}

/// A map whose keys are paths.
pub(crate) mod by_path {
    use super::*;

    type Textures = BTreeMap<GamePath, Option<Arc<Footprint>>>;

    pub fn serialize<S: Serializer>(map: &Textures, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(map.iter().map(|(path, footprint)| (path.key(), footprint)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Textures, D::Error> {
        let map = BTreeMap::<String, Option<Arc<Footprint>>>::deserialize(deserializer)?;
        Ok(map.into_iter().map(|(path, footprint)| (GamePath::new(&path), footprint)).collect())
    }
}

/// Thousands of trees share a few types and footprints, which are written once and named by their place.
pub(crate) mod props {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct StoredProps {
        kinds: Vec<Arc<PropType>>,
        footprints: Vec<Arc<Footprint>>,
        placed: Vec<StoredProp>,
    }

    #[derive(Serialize, Deserialize)]
    struct StoredProp {
        kind: usize,
        model: Option<String>,
        position: Vec2,
        height: f32,
        facing: f32,
        scale: [f32; 3],
        footprint: Option<usize>,
        life_fraction: f32,
    }

    fn place_of<T>(shared: &Arc<T>, list: &mut Vec<Arc<T>>, places: &mut BTreeMap<*const T, usize>) -> usize {
        *places.entry(Arc::as_ptr(shared)).or_insert_with(|| {
            list.push(shared.clone());
            list.len() - 1
        })
    }

    pub fn serialize<S: Serializer>(props: &[Prop], serializer: S) -> Result<S::Ok, S::Error> {
        let (mut kinds, mut footprints) = (Vec::new(), Vec::new());
        let (mut kind_places, mut footprint_places) = (BTreeMap::new(), BTreeMap::new());
        let store = |prop: &Prop| StoredProp {
            kind: place_of(&prop.kind, &mut kinds, &mut kind_places),
            model: prop.model.as_ref().map(GamePath::to_string),
            position: prop.position,
            height: prop.height,
            facing: prop.facing,
            scale: prop.scale,
            footprint: prop.footprint.as_ref().map(|shared| place_of(shared, &mut footprints, &mut footprint_places)),
            life_fraction: prop.life_fraction,
        };
        let placed = props.iter().map(store).collect();
        StoredProps { kinds, footprints, placed }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Prop>, D::Error> {
        let StoredProps { kinds, footprints, placed } = StoredProps::deserialize(deserializer)?;
        let prop = |stored: StoredProp| {
            Some(Prop {
                kind: kinds.get(stored.kind)?.clone(),
                model: stored.model.as_deref().map(GamePath::new),
                position: stored.position,
                height: stored.height,
                facing: stored.facing,
                scale: stored.scale,
                footprint: match stored.footprint {
                    Some(place) => Some(footprints.get(place)?.clone()),
                    None => None,
                },
                life_fraction: stored.life_fraction,
            })
        };
        let props: Option<Vec<Prop>> = placed.into_iter().map(prop).collect();
        props.ok_or_else(|| D::Error::custom("a prop names a type or a footprint that is not there"))
    }
}
