//! Listing and searching objects.

use gravefire_base::ObjectId;
use gravefire_data::tables::Record;
use gravefire_data::{ObjectKind, Origin, Tables};
use gravefire_formats::text::{printable, without_markup};
use serde::Serialize;
use std::io::{self, Write};

/// How many of the fields that match a search are named on an object's line.
const FIELDS_SHOWN: usize = 4;

#[derive(Serialize)]
pub struct Row<'a> {
    kind: &'static str,
    id: ObjectId,
    name: Option<String>,
    /// `new` or `changed` for an object of the map's.
    own: Option<&'static str>,
    /// The fields that hold the text searched for.
    matches: Vec<&'a str>,
}

/// The objects of these kinds. `map` is the name of the map's layer, and `text` is looked for in ids and fields.
pub fn rows<'a>(tables: &'a Tables, kinds: &[ObjectKind], map: Option<&str>, text: Option<&str>) -> Vec<Row<'a>> {
    let is_own = |origin: &Origin| map.is_some() && origin.layer.as_deref() == map;
    let wanted = text.map(|text| text.trim().to_lowercase());
    let holds = |value: &str| wanted.as_ref().is_some_and(|text| without_markup(value).to_lowercase().contains(text));
    let row = |kind: ObjectKind, id: ObjectId, record: &'a Record| {
        let matches: Vec<&str> =
            record.fields().filter(|(_, field)| holds(&field.text)).map(|(name, _)| name).collect();
        let is_changed = || record.fields().any(|(_, field)| is_own(&field.origin));
        let own = if is_own(record.origin()) { Some("new") } else { is_changed().then_some("changed") };
        let name = ["Name", "EditorName", "Bufftip", "comment"].into_iter().filter_map(|field| record.sentence(field));
        let name = name.map(|name| name.trim().to_owned()).find(|name| !name.starts_with("WESTRING_"));
        let is_found = wanted.is_none() || !matches.is_empty() || holds(&id.to_string());
        is_found.then_some(Row { kind: kind.word(), id, name, own, matches })
    };
    let row = &row;
    kinds.iter().flat_map(|&kind| tables.all(kind).filter_map(move |(id, record)| row(kind, id, record))).collect()
}

impl Row<'_> {
    pub fn is_own(&self) -> bool {
        self.own.is_some()
    }

    pub fn write(&self, with_own: bool, out: &mut dyn Write) -> io::Result<()> {
        let own = if with_own { format!("{:9}", self.own.unwrap_or_default()) } else { String::new() };
        let mut line = format!("{:14}{}  {own}{}", self.kind, self.id, self.name.as_deref().unwrap_or_default());
        if !self.matches.is_empty() {
            let more = if self.matches.len() > FIELDS_SHOWN { ", ..." } else { "" };
            line = format!("{line:60}  in {}{more}", self.matches[..self.matches.len().min(FIELDS_SHOWN)].join(", "));
        }
        writeln!(out, "{}", printable(line.trim_end()))
    }
}
