//! `war3map.doo`: placed doodads and destructables. Only the tables tell one from the other.

use super::bytes::{Reader, Writer};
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
        }
    }

    fn read(reader: &mut Reader, version: u32, has_skin: bool) -> Result<Self> {
        let (id, variation) = (reader.id("id")?, reader.word("variation")?);
        let [x, y, height, facing] = reader.reals("position")?;
        let scale = reader.reals("scale")?;
        let skin = has_skin.then(|| reader.id("skin")).transpose()?;
        let flags = if version >= 7 { reader.byte("flags")? } else { 2 };
        let life_percent = reader.byte("life")?;
        if version >= 8 {
            reader.word("item table")?;
            reader.item_sets()?;
        }
        reader.word("editor number")?;
        Ok(Self { id, skin, variation, position: Vec2::new(x, y), height, facing, scale, flags, life_percent })
    }
}

impl DoodadFile {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader(bytes);
        reader.signature(b"W3do")?;
        let version = reader.word("version")?;
        reader.word("subversion")?;
        reader.best_layout(&reader.skin_guesses(), |reader, has_skin| {
            let doodads =
                reader.list("doodads", MAX_DOODADS, |reader| DoodadRecord::read(reader, version, has_skin))?;
            // Some optimisers drop the second list when it is empty.
            if reader.0.is_empty() {
                return Ok(Self { doodads, cliff_doodads: Vec::new() });
            }
            reader.word("cliff doodads")?;
            let cliff_doodads = reader.list("cliff doodads", MAX_DOODADS, |reader| {
                let (id, _variation) = (reader.id("id")?, reader.word("variation")?);
                Ok(CliffDoodad { id, tile: [reader.integer("x")?, reader.integer("y")?] })
            })?;
            Ok(Self { doodads, cliff_doodads })
        })
    }

    /// With skin ids if any doodad has one.
    pub fn to_bytes(&self) -> Vec<u8> {
        let has_skin = self.doodads.iter().any(|doodad| doodad.skin.is_some());
        let mut editor_numbers = 0..;
        let mut writer = Writer::default();
        writer.bytes(b"W3do").word(8).word(11).list(&self.doodads, |writer, doodad| {
            writer.bytes(&doodad.id.0).word(doodad.variation);
            writer.reals(&[doodad.position.x, doodad.position.y, doodad.height, doodad.facing]).reals(&doodad.scale);
            if has_skin {
                writer.bytes(&doodad.skin.unwrap_or(doodad.id).0);
            }
            writer.bytes(&[doodad.flags, doodad.life_percent]).integer(-1).word(0);
            writer.word(editor_numbers.next().unwrap_or_default());
        });
        writer.word(0).list(&self.cliff_doodads, |writer, doodad| {
            writer.bytes(&doodad.id.0).word(0).integer(doodad.tile[0]).integer(doodad.tile[1]);
        });
        writer.0
    }
}
