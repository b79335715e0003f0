//! What the records of `war3map.doo` and `war3mapUnits.doo` have in common.

use super::bytes::{Reader, Writer};
use super::{Choices, MAX_CHOICES, MapError, Result};
use gravefire_base::ObjectId;

/// The version of both files from The Frozen Throne to patch 2.0.
pub const CLASSIC_VERSION: u32 = 8;
/// The version that the editor of patch 3.0 writes.
pub const PATCH_3_VERSION: u32 = 13;
const LIGHT_BYTES: usize = 36;

/// What a unit or destructable drops when it dies.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Drops {
    /// The number of one of the item tables in the map's info.
    pub table: Option<u32>,
    /// At most one item of each set is dropped.
    pub sets: Vec<Choices>,
}

impl Drops {
    pub(super) fn read(reader: &mut Reader, has_table: bool) -> Result<Self> {
        let table = if has_table { reader.integer("item table")?.try_into().ok() } else { None };
        Ok(Self { table, sets: reader.list("item sets", MAX_CHOICES, read_choices)? })
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.word(self.table.unwrap_or(u32::MAX)).list(&self.sets, write_choices);
    }
}

pub fn read_choices(reader: &mut Reader) -> Result<Choices> {
    reader.list("choices", MAX_CHOICES, |reader| Ok((reader.id("id")?, reader.word("chance")?)))
}

pub fn write_choices(writer: &mut Writer, choices: &Choices) {
    writer.list(choices, |writer, (id, chance)| _ = writer.bytes(&id.0).word(*chance));
}

/// The parts that later editors added to a record.
#[derive(Clone, Copy)]
pub struct OptionalParts {
    /// No description gives this layout for the version, so a file must fit it exactly.
    pub is_guess: bool,
    /// Patch 1.32 added this without raising the version.
    pub skin: bool,
    pub editor_group: bool,
    /// Only doodads have this word. Its meaning is not known.
    pub word_after_drops: bool,
    pub roll_and_pitch: bool,
    pub lights: bool,
}

impl OptionalParts {
    pub fn of_version(version: u32, skin: bool) -> Self {
        let all = version >= PATCH_3_VERSION;
        let is_guess = version > CLASSIC_VERSION && !all;
        Self { is_guess, skin, editor_group: all, word_after_drops: all, roll_and_pitch: all, lights: all }
    }

    /// The layouts that a file of this version may have, the likeliest first. `records` is at the count of records.
    pub fn candidates(version: u32, records: &Reader) -> Vec<Self> {
        // After the first record's scale comes either a letter of its skin id, or a small byte of flags.
        let skin_is_likely = records.0.get(40).is_some_and(|&byte| byte >= b' ');
        let mut layouts = [skin_is_likely, !skin_is_likely].map(|skin| Self::of_version(version, skin)).to_vec();
        // No description says which of versions 9 to 12 added each part, so every combination is tried.
        if version > CLASSIC_VERSION {
            // Those with no editor group come first, since the flags tell best when that guess is wrong.
            layouts.extend((0..16).map(|bits: u8| {
                let [editor_group, word_after_drops, roll_and_pitch, lights] = [8, 4, 2, 1].map(|bit| bits & bit != 0);
                Self { is_guess: true, skin: true, editor_group, word_after_drops, roll_and_pitch, lights }
            }));
        }
        layouts
    }

    pub fn check_end(self, reader: &Reader) -> Result<()> {
        if self.is_guess && !reader.0.is_empty() { Err(unknown_layout()) } else { Ok(()) }
    }

    /// Reads what follows the scale, and returns the skin id.
    pub fn read_after_scale(self, reader: &mut Reader) -> Result<Option<ObjectId>> {
        let skin = self.skin.then(|| reader.id("skin")).transpose()?;
        reader.bytes(4 * usize::from(self.editor_group), "editor group")?;
        // A wrong guess is out of step with the records. The flags come next, and only their low bits are used.
        let has_bad_skin = skin.is_some_and(|skin| !skin.0.iter().all(u8::is_ascii_graphic));
        if self.is_guess && (has_bad_skin || reader.0.first().is_some_and(|&flags| flags >= b' ')) {
            return Err(unknown_layout());
        }
        Ok(skin)
    }

    pub fn write_after_scale(self, writer: &mut Writer, skin: ObjectId) {
        if self.skin {
            writer.bytes(&skin.0);
        }
        if self.editor_group {
            writer.integer(-1);
        }
    }

    pub fn skip_end_of_record(self, reader: &mut Reader) -> Result<()> {
        reader.bytes(8 * usize::from(self.roll_and_pitch), "roll and pitch")?;
        if self.lights { reader.skip_list("lights", LIGHT_BYTES) } else { Ok(()) }
    }

    pub fn write_end_of_record(self, writer: &mut Writer) {
        writer.zeros(8 * usize::from(self.roll_and_pitch) + 4 * usize::from(self.lights));
    }
}

fn unknown_layout() -> MapError {
    MapError("its records fit no layout that is known for its version".to_owned())
}
