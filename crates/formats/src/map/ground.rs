//! `war3map.w3e`: heights, tiles, cliffs and water, at each tile corner.

use super::bytes::{Reader, Writer};
use super::{MAX_SIDE_TILES, MapError, Result};
use gravefire_base::{ObjectId, Vec2};

/// The stored height that means zero. Heights are stored in quarters of a world unit.
const ZERO_HEIGHT: f32 = 8192.0;
const MAP_EDGE: u16 = 0x4000;

#[derive(Debug, Clone, PartialEq)]
pub struct GroundFile {
    /// 11, or 12, which allows 64 ground tiles instead of 16.
    pub version: u32,
    pub tileset: u8,
    pub ground_tiles: Vec<ObjectId>,
    pub cliff_tiles: Vec<ObjectId>,
    /// Tiles along x and y. There is one more corner than that each way.
    pub size: [u32; 2],
    /// The south-west corner.
    pub origin: Vec2,
    /// Row by row from the south, each from the west.
    pub corners: Vec<GroundCorner>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct GroundCorner {
    /// World units, to a quarter. The surface lies at `height + 128 * (cliff_level - 2)`.
    pub height: f32,
    /// World units, to a quarter, before the tileset's offset (about -90).
    pub water_height: f32,
    /// An index into the ground tiles.
    pub ground_tile: u8,
    /// Below 32.
    pub ground_variation: u8,
    /// An index into the cliff tiles; 15 where no cliff was ever made.
    pub cliff_tile: u8,
    /// Below 8.
    pub cliff_variation: u8,
    /// Below 16. Ordinary ground is at 2.
    pub cliff_level: u8,
    pub ramp: bool,
    pub blight: bool,
    pub water: bool,
    /// Painted as out of bounds.
    pub boundary: bool,
    /// In the unplayable border.
    pub map_edge: bool,
}

impl GroundFile {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader(bytes);
        reader.signature(b"W3E!")?;
        let version = reader.word("version")?;
        if !(11..=12).contains(&version) {
            return Err(MapError(format!("version {version} is not 11 or 12")));
        }
        let tileset = reader.byte("tileset")?;
        reader.word("custom tileset flag")?;
        let ground_tiles = reader.list("ground tiles", 256, |reader| reader.id("id"))?;
        let cliff_tiles = reader.list("cliff tiles", 256, |reader| reader.id("id"))?;
        let size = [reader.word("width")?, reader.word("height")?].map(|corners| corners.saturating_sub(1));
        if size.iter().any(|side| !(1..=MAX_SIDE_TILES).contains(side)) {
            let [width, height] = size;
            return Err(MapError(format!(
                "it claims {width} x {height} tiles; the limit is 1 to {MAX_SIDE_TILES} a side"
            )));
        }
        let [x, y] = reader.reals("origin")?;
        if !(x.abs() <= 1e6 && y.abs() <= 1e6) {
            return Err(MapError(format!("its origin ({x}, {y}) is not a place on any map")));
        }
        let corner_size = if version == 11 { 7 } else { 8 };
        let corners = reader.bytes(((size[0] + 1) * (size[1] + 1)) as usize * corner_size, "corners")?;
        let corners = corners.chunks_exact(corner_size).map(GroundCorner::decode).collect();
        Ok(Self { version, tileset, ground_tiles, cliff_tiles, size, origin: Vec2::new(x, y), corners })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        writer.bytes(b"W3E!").word(self.version).bytes(&[self.tileset]).word(1);
        for tiles in [&self.ground_tiles, &self.cliff_tiles] {
            writer.list(tiles, |writer, tile| _ = writer.bytes(&tile.0));
        }
        writer.word(self.size[0] + 1).word(self.size[1] + 1).reals(&[self.origin.x, self.origin.y]);
        self.corners.iter().for_each(|corner| corner.encode(self.version, &mut writer));
        writer.0
    }
}

impl GroundCorner {
    /// From seven bytes, or eight where the tile and its flags take two.
    fn decode(bytes: &[u8]) -> Self {
        let pair = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let (tile, flags) = match bytes.len() {
            7 => (bytes[4] & 0x0F, u16::from(bytes[4] >> 4)),
            _ => (bytes[4] & 0x3F, pair(4) >> 6),
        };
        let (variations, cliff) = (bytes[bytes.len() - 2], bytes[bytes.len() - 1]);
        Self {
            height: (f32::from(pair(0) as i16) - ZERO_HEIGHT) / 4.0,
            water_height: (f32::from(pair(2) & (MAP_EDGE - 1)) - ZERO_HEIGHT) / 4.0,
            ground_tile: tile,
            ground_variation: variations & 0x1F,
            cliff_tile: cliff >> 4,
            cliff_variation: variations >> 5,
            cliff_level: cliff & 0x0F,
            ramp: flags & 1 != 0,
            blight: flags & 2 != 0,
            water: flags & 4 != 0,
            boundary: flags & 8 != 0,
            map_edge: pair(2) & MAP_EDGE != 0,
        }
    }

    fn encode(&self, version: u32, writer: &mut Writer) {
        let stored = |height: f32| ((height * 4.0 + ZERO_HEIGHT).round() as u16).min(MAP_EDGE - 1);
        let water = stored(self.water_height) | if self.map_edge { MAP_EDGE } else { 0 };
        writer.bytes(&stored(self.height).to_le_bytes()).bytes(&water.to_le_bytes());
        let flags = [self.boundary, self.water, self.blight, self.ramp]
            .iter()
            .fold(0, |flags, &set| flags << 1 | u8::from(set));
        match version {
            11 => writer.bytes(&[flags << 4 | self.ground_tile & 0x0F]),
            _ => writer.bytes(&(u16::from(flags) << 6 | u16::from(self.ground_tile & 0x3F)).to_le_bytes()),
        };
        writer.bytes(&[
            self.cliff_variation << 5 | self.ground_variation & 0x1F,
            self.cliff_tile << 4 | self.cliff_level & 0x0F,
        ]);
    }
}
