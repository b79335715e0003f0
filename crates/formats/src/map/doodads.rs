//! `war3map.doo`: placed doodads and destructables. Only the tables tell one from the other.

use super::bytes::{Reader, Writer};
use super::placement::{CLASSIC_VERSION, Drops, OptionalParts, PATCH_3_VERSION};
use super::{MAX_DOODADS, Result};
use gravefire_base::{ObjectId, Vec2};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct DoodadFile {
    pub doodads: Vec<DoodadRecord>,
    pub cliff_doodads: Vec<CliffDoodad>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct DoodadRecord {
    pub id: ObjectId,
    /// The type whose looks it has, in maps of patch 1.32 and later.
    pub skin: Option<ObjectId>,
    pub variation: u32,
    pub position: Vec2,
    pub height: f32,
    /// Radians.
    pub facing: f32,
    pub scale: [f32; 3],
    /// 2 for most. The lowest bit means that it lies outside the playable area, and 4 that `height` is fixed.
    pub flags: u8,
    /// 0 is a dead destructable. Doodads have 100 or 255.
    pub life_percent: u8,
    pub drops: Drops,
}

/// A doodad that takes the place of a piece of cliff.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CliffDoodad {
    pub id: ObjectId,
    /// Its south-west tile.
    pub tile: [i32; 2],
}

impl DoodadRecord {
    /// Alive, at its natural size, and facing south as the editor places most things.
    pub fn new(id: ObjectId, position: Vec2) -> Self {
        let facing = 1.5 * std::f32::consts::PI;
        Self {
            id,
            skin: None,
            variation: 0,
            position,
            height: 0.0,
            facing,
            scale: [1.0; 3],
            flags: 2,
            life_percent: 100,
            drops: Drops::default(),
        }
    }

    fn read(reader: &mut Reader, version: u32, parts: OptionalParts) -> Result<Self> {
        let (id, variation) = (reader.id("id")?, reader.word("variation")?);
        let [x, y, height, facing] = reader.reals("position")?;
        let scale = reader.reals("scale")?;
        let skin = parts.read_after_scale(reader)?;
        let flags = if version >= 7 { reader.byte("flags")? } else { 2 };
        let life_percent = reader.byte("life")?;
        let drops = if version >= 8 { Drops::read(reader, true)? } else { Drops::default() };
        reader.bytes(4 + 4 * usize::from(parts.word_after_drops), "editor number")?;
        parts.skip_end_of_record(reader)?;
        Ok(Self { id, skin, variation, position: Vec2::new(x, y), height, facing, scale, flags, life_percent, drops })
    }
}

impl DoodadFile {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader(bytes);
        reader.signature(b"W3do")?;
        let version = reader.word("version")?;
        reader.word("subversion")?;
        reader.best_layout(&OptionalParts::candidates(version, reader), |reader, parts| {
            let doodads = reader.list("doodads", MAX_DOODADS, |reader| DoodadRecord::read(reader, version, parts))?;
            // Some optimisers drop the second list when it is empty.
            if reader.0.is_empty() {
                return Ok(Self { doodads, cliff_doodads: Vec::new() });
            }
            reader.word("cliff doodads")?;
            let cliff_doodads = reader.list("cliff doodads", MAX_DOODADS, |reader| {
                let (id, _variation) = (reader.id("id")?, reader.word("variation")?);
                Ok(CliffDoodad { id, tile: [reader.integer("x")?, reader.integer("y")?] })
            })?;
            parts.check_end(reader)?;
            Ok(Self { doodads, cliff_doodads })
        })
    }

    /// In [`CLASSIC_VERSION`], with skin ids if any doodad has one.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes_in(CLASSIC_VERSION)
    }

    /// `version` is [`CLASSIC_VERSION`] or [`PATCH_3_VERSION`].
    pub fn to_bytes_in(&self, version: u32) -> Vec<u8> {
        let has_skin = version >= PATCH_3_VERSION || self.doodads.iter().any(|doodad| doodad.skin.is_some());
        self.write(version, OptionalParts::of_version(version, has_skin))
    }

    pub(super) fn write(&self, version: u32, parts: OptionalParts) -> Vec<u8> {
        let mut editor_numbers = 0..;
        let mut writer = Writer::default();
        writer.bytes(b"W3do").word(version).word(11).list(&self.doodads, |writer, doodad| {
            writer.bytes(&doodad.id.0).word(doodad.variation);
            writer.reals(&[doodad.position.x, doodad.position.y, doodad.height, doodad.facing]).reals(&doodad.scale);
            parts.write_after_scale(writer, doodad.skin.unwrap_or(doodad.id));
            doodad.drops.write(writer.bytes(&[doodad.flags, doodad.life_percent]));
            writer.zeros(4 * usize::from(parts.word_after_drops)).word(editor_numbers.next().unwrap_or_default());
            parts.write_end_of_record(writer);
        });
        writer.word(0).list(&self.cliff_doodads, |writer, doodad| {
            writer.bytes(&doodad.id.0).word(0).integer(doodad.tile[0]).integer(doodad.tile[1]);
        });
        writer.0
    }
}
