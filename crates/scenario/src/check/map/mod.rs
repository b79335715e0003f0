//! Mistakes in a map, and what of it the engine cannot play yet.

mod abilities;
mod art;
mod corpses;
mod references;
#[cfg(test)]
mod tests;
mod values;

use super::Finding;
use gravefire_base::ObjectId;
use gravefire_data::map::{LoadedMap, Map, is_stand_in};
use gravefire_data::tables::{Field, Record};
use gravefire_data::{Board, FileStack, ObjectKind, Tables};
use gravefire_starter::Starter;
use std::collections::{BTreeMap, BTreeSet};

/// The map under examination.
struct Subject<'a> {
    map: &'a Map,
    files: &'a FileStack,
    tables: &'a Tables,
    /// How many of each unit type are placed.
    placed: BTreeMap<ObjectId, usize>,
    /// The items that they drop.
    dropped: BTreeSet<ObjectId>,
}

/// `loaded` is `map` on the game's data. Only what the map itself sets or places is examined.
pub fn check_map(map: &Map, loaded: LoadedMap) -> Vec<Finding> {
    let LoadedMap { files, tables, board, warnings } = loaded;
    let own_name = format!("{}: ", map.files().name());
    let mut findings: Vec<Finding> = warnings
        .iter()
        .map(|warning| Finding::warning("load", warning.strip_prefix(&own_name).unwrap_or(warning)))
        .collect();
    let subject = Subject::new(map, &files, &tables, &board);
    corpses::check(&subject, &mut findings);
    values::check(&subject, &mut findings);
    references::check(&subject, &mut findings);
    art::check(&subject, &mut findings);
    abilities::check(&subject, &mut findings);
    findings
}

impl<'a> Subject<'a> {
    fn new(map: &'a Map, files: &'a FileStack, tables: &'a Tables, board: &Board) -> Self {
        let mut placed = BTreeMap::new();
        board.units.iter().for_each(|unit| *placed.entry(unit.kind).or_default() += 1);
        let dropped = board.units.iter().flat_map(|unit| unit.drops.iter().flatten()).map(|&(id, _)| id).collect();
        Self { map, files, tables, placed, dropped }
    }

    fn is_own(&self, field: &Field) -> bool {
        field.origin.layer.as_deref() == Some(self.map.files().name())
    }

    /// The objects that the map makes or changes.
    fn own(&self, kind: ObjectKind) -> impl Iterator<Item = (ObjectId, &'a Record)> {
        let is_own = |record: &Record| {
            record.origin().layer.as_deref() == Some(self.map.files().name())
                || record.fields().any(|(_, field)| self.is_own(field))
        };
        self.tables.all(kind).map(|(id, record)| (id, record.as_ref())).filter(move |(_, record)| is_own(record))
    }

    /// The unit types that the map makes, changes or places.
    fn unit_types(&self) -> BTreeMap<ObjectId, &'a Record> {
        let placed = self.placed.keys().filter_map(|&id| Some((id, self.tables.get(ObjectKind::Unit, id)?.as_ref())));
        self.own(ObjectKind::Unit).chain(placed).collect()
    }

    fn defines(&self, kind: ObjectKind, id: &str) -> bool {
        id.parse().is_ok_and(|id| self.tables.get(kind, id).is_some())
    }

    /// Whether the user's own game has this file, so that what is missing beside it is truly missing.
    fn game_has(&self, path: &str) -> bool {
        let below_map = self.files.layers().iter().rev().skip(1);
        below_map
            .filter(|layer| layer.name() != Starter::NAME)
            .any(|layer| matches!(layer.read(&path.into()), Ok(Some(_))))
    }
}

/// Such as `unit h000 (Guard)`.
fn title(kind: ObjectKind, id: ObjectId, record: &Record) -> String {
    let is_named = !is_stand_in(record) || record.field("Name").is_some_and(|field| field.origin.layer.is_some());
    match record.sentence("Name").filter(|name| is_named && !name.starts_with("WESTRING_")) {
        Some(name) => format!("{} {id} ({})", kind.word(), name.chars().take(40).collect::<String>().trim()),
        None => format!("{} {id}", kind.word()),
    }
}

/// A field's name without its level.
fn stem(field: &str) -> &str {
    field.trim_end_matches(|letter: char| letter.is_ascii_digit())
}
