//! Which column each of a map's field ids means, by the game's metadata tables.

use crate::tables::layered_rows;
use crate::{FileStack, ObjectKind};
use gravefire_base::ObjectId;
use gravefire_formats::FileError;
use gravefire_formats::map::FieldChange;
use std::collections::{BTreeMap, BTreeSet};

pub struct Metadata(BTreeMap<ObjectId, FieldInfo>);

struct FieldInfo {
    field: String,
    layout: FieldLayout,
}

enum FieldLayout {
    Whole,
    /// One item of a list that several field ids share, such as `Buttonpos`.
    Item(usize),
    /// `Dur1`, `Dur2` and so on.
    ColumnPerLevel,
    /// `DataA1`, `DataA2` and so on; 1 is `A`.
    Data(u32),
    /// `vertR01`, `vertR02` and so on.
    ColumnPerVariation,
    /// `Requires`, `Requires1` and so on.
    KeyPerLevel,
    ItemPerLevel,
}

/// Where a change goes.
pub struct Target {
    pub field: String,
    pub item: Option<usize>,
}

impl Metadata {
    pub fn load(files: &FileStack, kind: ObjectKind) -> Result<Self, FileError> {
        let rows = layered_rows(files, metadata_path(kind))?;
        let number = |row: &BTreeMap<String, String>, column: &str| row.get(column)?.parse::<u32>().ok();
        let later_items = rows.values().filter(|row| number(row, "index") > Some(0));
        let shared: BTreeSet<&String> = later_items.filter_map(|row| row.get("field")).collect();
        let field_info = |(id, row): (&String, &BTreeMap<String, String>)| {
            let field = row.get("field").filter(|field| !field.is_empty())?;
            let in_profile = row.get("slk").is_some_and(|table| table.eq_ignore_ascii_case("Profile"));
            let layout = match (number(row, "repeat") > Some(0), number(row, "index")) {
                _ if field.eq_ignore_ascii_case("Data") => FieldLayout::Data(number(row, "data").unwrap_or(0)),
                (true, _) if number(row, "appendindex") > Some(0) => FieldLayout::KeyPerLevel,
                (true, _) if in_profile => FieldLayout::ItemPerLevel,
                (true, _) if kind == ObjectKind::Doodad => FieldLayout::ColumnPerVariation,
                (true, _) => FieldLayout::ColumnPerLevel,
                (false, Some(index)) if shared.contains(field) => FieldLayout::Item(index as usize),
                (false, _) => FieldLayout::Whole,
            };
            // One stock id has three letters, and maps pad it with a zero byte.
            Some((format!("{id:\0<4}").parse().ok()?, FieldInfo { field: field.to_ascii_lowercase(), layout }))
        };
        Ok(Self(rows.iter().filter_map(field_info).collect()))
    }

    /// `None` for a field id that no layer explains.
    pub fn target(&self, change: &FieldChange) -> Option<Target> {
        let level = change.level.max(1);
        let data = |column: u32| {
            let letter = ('a'..='z').nth(column.checked_sub(1)? as usize)?;
            Some(Target { field: format!("data{letter}{level}"), item: None })
        };
        // A map says itself which Data column it means, so those need no metadata.
        let Some(FieldInfo { field, layout }) = self.0.get(&change.field) else { return data(change.data_column) };
        let (field, item) = match *layout {
            FieldLayout::Data(column) => return data(if column > 0 { column } else { change.data_column }),
            FieldLayout::Whole => (field.clone(), None),
            FieldLayout::Item(index) => (field.clone(), Some(index)),
            FieldLayout::ColumnPerLevel => (format!("{field}{level}"), None),
            FieldLayout::ColumnPerVariation => (format!("{field}{level:02}"), None),
            FieldLayout::KeyPerLevel if level == 1 => (field.clone(), None),
            FieldLayout::KeyPerLevel => (format!("{field}{}", level - 1), None),
            FieldLayout::ItemPerLevel => (field.clone(), Some(level as usize - 1)),
        };
        Some(Target { field, item })
    }
}

fn metadata_path(kind: ObjectKind) -> &'static str {
    match kind {
        ObjectKind::Unit | ObjectKind::Item => r"Units\UnitMetaData.slk",
        ObjectKind::Ability => r"Units\AbilityMetaData.slk",
        ObjectKind::Buff => r"Units\AbilityBuffMetaData.slk",
        ObjectKind::Upgrade => r"Units\UpgradeMetaData.slk",
        ObjectKind::Destructable => r"Units\DestructableMetaData.slk",
        ObjectKind::Doodad => r"Doodads\DoodadMetaData.slk",
    }
}
