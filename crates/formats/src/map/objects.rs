//! `war3map.w3u` and its six siblings: changes to stock objects, and new objects derived from them.

use super::bytes::{Reader, Writer};
use super::{MAX_FIELD_CHANGES, MAX_OBJECTS, MapError, Result};
use gravefire_base::ObjectId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ObjectFileKind {
    Units,
    Items,
    Abilities,
    Buffs,
    Upgrades,
    Destructables,
    Doodads,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ObjectFile {
    /// Changed stock objects, then new ones.
    pub objects: Vec<ObjectRecord>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ObjectRecord {
    /// The stock object that is changed, or that a new one starts from.
    pub base: ObjectId,
    pub new_id: Option<ObjectId>,
    pub changes: Vec<FieldChange>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct FieldChange {
    /// The metadata tables say which column this is.
    pub field: ObjectId,
    /// From 1, or 0 for a field without levels. For a doodad it is the variation.
    pub level: u32,
    /// For an ability's own numbers: 1 for `DataA`, 2 for `DataB` and so on. Otherwise 0.
    pub data_column: u32,
    pub value: FieldValue,
}

#[derive(Debug, Clone, PartialEq)]
pub enum FieldValue {
    Integer(i32),
    Real(f32),
    Text(String),
}

impl ObjectFileKind {
    pub const ALL: [Self; 7] =
        [Self::Units, Self::Items, Self::Abilities, Self::Buffs, Self::Upgrades, Self::Destructables, Self::Doodads];

    /// The main file, and the one to which patch 1.33 and later move names and art.
    pub fn file_names(self) -> [String; 2] {
        let letter = match self {
            Self::Units => 'u',
            Self::Items => 't',
            Self::Abilities => 'a',
            Self::Buffs => 'h',
            Self::Upgrades => 'q',
            Self::Destructables => 'b',
            Self::Doodads => 'd',
        };
        ["war3map", "war3mapSkin"].map(|stem| format!("{stem}.w3{letter}"))
    }

    /// Whether each change states a level and a column. Doodads gained theirs in version 2.
    fn has_levels(self, version: u32) -> bool {
        matches!(self, Self::Abilities | Self::Upgrades) || self == Self::Doodads && version >= 2
    }
}

impl ObjectRecord {
    pub fn id(&self) -> ObjectId {
        self.new_id.unwrap_or(self.base)
    }

    fn read(reader: &mut Reader, has_levels: bool, version: u32, changes_left: &mut u32) -> Result<Self> {
        let base = reader.id("base id")?;
        let new_id = Some(reader.id("id")?).filter(|id| id.0 != [0; 4]);
        let mut object = Self { base, new_id, changes: Vec::new() };
        let mut read_sets = || {
            for _ in 0..if version >= 3 { reader.count("sets", 64)? } else { 1 } {
                reader.bytes(if version >= 3 { 4 } else { 0 }, "set flags")?;
                let changes =
                    reader.list("changes", MAX_FIELD_CHANGES, |reader| FieldChange::read(reader, has_levels))?;
                *changes_left = (changes_left.checked_sub(changes.len() as u32))
                    .ok_or_else(|| MapError(format!("the file passes the limit of {MAX_FIELD_CHANGES} changes")))?;
                object.changes.extend(changes);
            }
            Ok(())
        };
        let result: Result<()> = read_sets();
        result.map_err(|error| error.within(object.id().to_string().escape_debug()))?;
        Ok(object)
    }
}

impl FieldChange {
    fn read(reader: &mut Reader, has_levels: bool) -> Result<Self> {
        let (field, value_type) = (reader.id("field id")?, reader.word("value type")?);
        let (level, data_column) = if has_levels { (reader.word("level")?, reader.word("column")?) } else { (0, 0) };
        let value = match value_type {
            0 => FieldValue::Integer(reader.integer("value")?),
            1 | 2 => FieldValue::Real(reader.real("value")?),
            3 => FieldValue::Text(reader.text("value")?),
            other => return Err(MapError(format!("field {:?} has the unknown value type {other}", field.to_string()))),
        };
        // The editor repeats the object's id here, and other tools write anything.
        reader.word("end mark")?;
        Ok(Self { field, level, data_column, value })
    }

    fn write(&self, writer: &mut Writer, has_levels: bool) {
        writer.bytes(&self.field.0).word(match self.value {
            FieldValue::Integer(_) => 0,
            FieldValue::Real(_) => 2,
            FieldValue::Text(_) => 3,
        });
        if has_levels {
            writer.word(self.level).word(self.data_column);
        }
        match &self.value {
            FieldValue::Integer(integer) => writer.integer(*integer),
            FieldValue::Real(real) => writer.reals(&[*real]),
            FieldValue::Text(text) => writer.text(text),
        };
        writer.word(0);
    }
}

impl ObjectFile {
    pub fn parse(bytes: &[u8], kind: ObjectFileKind) -> Result<Self> {
        let reader = &mut Reader(bytes);
        let version = reader.word("version")?;
        if !(1..=3).contains(&version) {
            return Err(MapError(format!("version {version} is not one of 1 to 3")));
        }
        // Other tools put version 1 on the layout of version 2.
        let usual = kind.has_levels(version);
        let layouts: &[bool] = if version == 1 && kind.has_levels(2) { &[usual, !usual] } else { &[usual] };
        reader.best_layout(layouts, |reader, has_levels| {
            let mut changes_left = MAX_FIELD_CHANGES;
            let mut read = |reader: &mut Reader| ObjectRecord::read(reader, has_levels, version, &mut changes_left);
            let mut objects = reader.list("changed objects", MAX_OBJECTS, &mut read)?;
            // Some optimisers drop the second list when it is empty.
            if !reader.0.is_empty() {
                objects.extend(reader.list("new objects", MAX_OBJECTS, &mut read)?);
            }
            Ok(Self { objects })
        })
    }

    pub fn has_broken_text(&self) -> bool {
        let mut values = self.objects.iter().flat_map(|object| &object.changes).map(|change| &change.value);
        values.any(|value| matches!(value, FieldValue::Text(text) if crate::text::is_broken(text)))
    }

    /// `version` is 1, 2 or 3.
    pub fn to_bytes(&self, kind: ObjectFileKind, version: u32) -> Vec<u8> {
        let (changed, new): (Vec<_>, Vec<_>) = self.objects.iter().partition(|object| object.new_id.is_none());
        let mut writer = Writer::default();
        writer.word(version);
        for objects in [changed, new] {
            writer.list(&objects, |writer, object| {
                writer.bytes(&object.base.0).bytes(&object.new_id.map_or([0; 4], |id| id.0));
                if version >= 3 {
                    writer.word(1).word(0);
                }
                writer.list(&object.changes, |writer, change| change.write(writer, kind.has_levels(version)));
            });
        }
        writer.0
    }
}
