//! A map's object data as changes to the tables.

use super::metadata::Metadata;
use super::stand_ins::StandIns;
use super::{Gap, Map, some_of};
use crate::tables::{FieldChange, ObjectChange, Record};
use crate::{FileStack, ObjectKind, Origin, Tables};
use gravefire_base::ObjectId;
use gravefire_formats::FileError;
use gravefire_formats::map::{self, FieldValue, ObjectFile, ObjectFileKind};
use gravefire_formats::profile::Profile;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Changed and new objects of all kinds together. Each costs a copy of its base; the largest real maps have 10,000.
const MAX_OBJECTS: usize = 30_000;
/// The memory that a map's objects may come to. One long string or large object can be copied many times.
const MAX_BYTES: usize = 512 << 20;
/// Texts for levels past this are left out. They share one field, whose size a map could otherwise set at will.
const MAX_LIST_ITEMS: usize = 256;
const MAX_ANCESTORS: usize = 16;
/// What a field takes beside its text.
const FIELD_BYTES: usize = 64;

/// What the main file and its skin file say of one object.
#[derive(Clone)]
struct ObjectEdits {
    base: ObjectId,
    origin: Arc<Origin>,
    changes: Vec<(map::FieldChange, Arc<Origin>)>,
}

impl ObjectEdits {
    /// Reign of Chaos keeps items in the units' file. Only the fields of items have ids that start with `i`.
    fn is_of_item(&self, tables: &Tables) -> bool {
        let is_defined_as = |kind| tables.get(kind, self.base).is_some();
        let has_item_field = || self.changes.iter().any(|(change, _)| change.field.0[0] == b'i');
        !is_defined_as(ObjectKind::Unit) && (is_defined_as(ObjectKind::Item) || has_item_field())
    }
}

struct Converter<'a> {
    map: &'a Map,
    unknown_fields: BTreeSet<ObjectId>,
    spent_bytes: usize,
    with_broken_text: Vec<String>,
}

/// Returns the names of the files that have letters that cannot be read.
pub fn apply(
    map: &Map,
    files: &FileStack,
    tables: &mut Tables,
    stand_ins: &mut StandIns,
    warnings: &mut Vec<String>,
    gaps: &mut Vec<Gap>,
) -> Result<Vec<String>, FileError> {
    let mut converter =
        Converter { map, unknown_fields: BTreeSet::new(), spent_bytes: 0, with_broken_text: Vec::new() };
    let own_table_texts = converter.resolve_own_tables(tables)?;
    let mut problems = tables.apply(&own_table_texts);
    converter.apply_interface_texts(tables)?;
    let (mut object_count, mut items_among_units) = (0, Vec::new());
    for file_kind in ObjectFileKind::ALL {
        let (kind, mut objects) =
            (object_kind(file_kind), read_edits(map, file_kind, &mut converter.with_broken_text)?);
        object_count += objects.len();
        if object_count > MAX_OBJECTS {
            return Err(FileError::new(
                map.files.name(),
                format!("it passes the limit of {MAX_OBJECTS} changed and new objects"),
            ));
        }
        match kind {
            ObjectKind::Unit => items_among_units.extend(objects.extract_if(.., |_, edits| edits.is_of_item(tables))),
            ObjectKind::Item => objects = items_among_units.drain(..).chain(objects).collect(),
            _ => {}
        }
        if objects.is_empty() {
            continue;
        }
        converter.flatten(&mut objects)?;
        let metadata = Metadata::load(files, kind)?;
        let mut changes = Vec::new();
        for (&id, edits) in &objects {
            stand_ins.ensure_base(tables, kind, edits.base);
            let size = |record: &Arc<Record>| record.fields().map(|(_, field)| FIELD_BYTES + field.text.len()).sum();
            converter.charge_memory(tables.get(kind, edits.base).map_or(0, size))?;
            let fields = converter.fields(edits, &metadata, tables.get(kind, edits.base).map(Arc::as_ref))?;
            let base = Some(edits.base).filter(|&base| base != id);
            changes.push(ObjectChange { kind, id, base, origin: edits.origin.clone(), fields });
        }
        problems.extend(tables.apply(&changes));
    }
    if !problems.is_empty() {
        warnings.push(format!("some objects could not be made: {}", some_of(problems)));
    }
    let cause = "no metadata table explains these field ids, so changes to them are left out";
    gaps.extend(Gap::of(cause, converter.unknown_fields));
    Ok(converter.with_broken_text)
}

fn object_kind(kind: ObjectFileKind) -> ObjectKind {
    match kind {
        ObjectFileKind::Units => ObjectKind::Unit,
        ObjectFileKind::Items => ObjectKind::Item,
        ObjectFileKind::Abilities => ObjectKind::Ability,
        ObjectFileKind::Buffs => ObjectKind::Buff,
        ObjectFileKind::Upgrades => ObjectKind::Upgrade,
        ObjectFileKind::Destructables => ObjectKind::Destructable,
        ObjectFileKind::Doodads => ObjectKind::Doodad,
    }
}

fn read_edits(
    map: &Map,
    kind: ObjectFileKind,
    with_broken_text: &mut Vec<String>,
) -> Result<BTreeMap<ObjectId, ObjectEdits>, FileError> {
    let mut objects = BTreeMap::new();
    for name in kind.file_names() {
        let origin = map.origin(&name);
        let file = map.optional(&name, |bytes| ObjectFile::parse(bytes, kind))?.unwrap_or_default();
        with_broken_text.extend(file.has_broken_text().then_some(name));
        for object in file.objects {
            let new = || ObjectEdits { base: object.base, origin: origin.clone(), changes: Vec::new() };
            let edits = objects.entry(object.id()).or_insert_with(new);
            edits.changes.extend(object.changes.into_iter().map(|change| (change, origin.clone())));
        }
    }
    Ok(objects)
}

impl Converter<'_> {
    /// The editor derives only from stock objects, but other tools derive from the map's own. Those take their
    /// ancestors' changes and the stock base. If the bases form a cycle, one of them is left with a base that nothing defines.
    fn flatten(&mut self, objects: &mut BTreeMap<ObjectId, ObjectEdits>) -> Result<(), FileError> {
        for id in objects.keys().copied().collect::<Vec<_>>() {
            for _ in 0..MAX_ANCESTORS {
                let base = objects[&id].base;
                let Some(parent) = objects.get(&base).filter(|parent| parent.base != base).cloned() else { break };
                let text =
                    |change: &map::FieldChange| if let FieldValue::Text(text) = &change.value { text.len() } else { 0 };
                self.charge_memory(parent.changes.iter().map(|(change, _)| FIELD_BYTES + text(change)).sum())?;
                objects.entry(id).and_modify(|edits| {
                    edits.base = parent.base;
                    edits.changes.splice(..0, parent.changes);
                });
            }
        }
        Ok(())
    }

    fn fields(
        &mut self,
        edits: &ObjectEdits,
        metadata: &Metadata,
        base: Option<&Record>,
    ) -> Result<Vec<FieldChange>, FileError> {
        let mut fields = Vec::new();
        let mut lists: BTreeMap<String, (Vec<String>, &Arc<Origin>)> = BTreeMap::new();
        for (change, origin) in &edits.changes {
            let Some(target) = metadata.target(change) else {
                self.unknown_fields.insert(change.field);
                continue;
            };
            self.charge_memory(FIELD_BYTES + target.field.len() + target.item.unwrap_or(0).min(MAX_LIST_ITEMS))?;
            let value = match &change.value {
                FieldValue::Integer(integer) => integer.to_string(),
                FieldValue::Real(real) => real.to_string(),
                FieldValue::Text(text) => self.resolve(text)?,
            };
            match target.item {
                None => fields.push(FieldChange { name: target.field, value, origin: origin.clone() }),
                Some(index) if index < MAX_LIST_ITEMS => {
                    let inherited = |field: &String| {
                        (
                            base.iter()
                                .flat_map(|base| base.items(field))
                                .take(MAX_LIST_ITEMS)
                                .map(str::to_owned)
                                .collect(),
                            origin,
                        )
                    };
                    let list = lists.entry(target.field).or_insert_with_key(inherited);
                    list.0.resize(list.0.len().max(index + 1), String::new());
                    (list.0[index], list.1) = (value, origin);
                }
                Some(_) => {}
            }
        }
        fields.extend(lists.into_iter().map(|(name, (items, origin))| FieldChange {
            name,
            value: join(&items),
            origin: origin.clone(),
        }));
        Ok(fields)
    }

    fn resolve(&mut self, text: &str) -> Result<String, FileError> {
        let resolved = self.map.strings.resolve(text);
        self.charge_memory(resolved.len())?;
        Ok(resolved.to_owned())
    }

    fn charge_memory(&mut self, bytes: usize) -> Result<(), FileError> {
        self.spent_bytes += bytes;
        if self.spent_bytes > MAX_BYTES {
            return Err(FileError::new(
                self.map.files.name(),
                format!("its objects pass the limit of {} MiB", MAX_BYTES >> 20),
            ));
        }
        Ok(())
    }

    /// An optimised map's own tables may refer to its strings too.
    fn resolve_own_tables(&mut self, tables: &Tables) -> Result<Vec<ObjectChange>, FileError> {
        let mut changes = Vec::new();
        for kind in ObjectKind::ALL.into_iter().filter(|_| !self.map.strings.is_empty()) {
            for (id, record) in tables.all(kind) {
                for (name, field) in record.fields().filter(|(_, field)| field.text.contains("TRIGSTR_")) {
                    let items = record
                        .items(name)
                        .take(MAX_LIST_ITEMS)
                        .map(|item| self.resolve(item))
                        .collect::<Result<Vec<_>, _>>()?;
                    let fields =
                        vec![FieldChange { name: name.to_owned(), value: join(&items), origin: field.origin.clone() }];
                    changes.push(ObjectChange { kind, id, base: None, origin: field.origin.clone(), fields });
                }
            }
        }
        Ok(changes)
    }

    /// The map's own words for refusals.
    fn apply_interface_texts(&mut self, tables: &mut Tables) -> Result<(), FileError> {
        const PATH: &str = "war3mapSkin.txt";
        let profile = self.map.optional(PATH, |bytes| Ok(Profile::read(bytes)))?.unwrap_or_default();
        self.with_broken_text.extend(profile.has_broken_text().then(|| PATH.to_owned()));
        let origin = self.map.origin(PATH);
        for entry in profile.entries("Errors") {
            tables.errors.set(&entry.key, &self.resolve(&entry.value)?, origin.clone());
        }
        Ok(())
    }
}

/// A list as a profile writes it. Texts are quoted, so that a comma in one stays a comma.
fn join(items: &[String]) -> String {
    let item = |item: &String| {
        if item.contains([',', ' ', '"']) { format!("\"{}\"", item.replace('"', "'")) } else { item.clone() }
    };
    items.iter().map(item).collect::<Vec<_>>().join(",")
}
