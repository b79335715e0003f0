//! A map's object data as changes to the tables.

use super::metadata::Metadata;
use super::stand_ins::StandIns;
use super::{Map, some_of};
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
/// The text that a map's changes may come to. One long string can be referred to many times.
const MAX_TEXT_BYTES: usize = 256 << 20;

/// What the main file and its skin file say of one object.
struct Edits {
    base: ObjectId,
    origin: Arc<Origin>,
    changes: Vec<(map::FieldChange, Arc<Origin>)>,
}

struct Converter<'a> {
    map: &'a Map,
    unknown_fields: BTreeSet<ObjectId>,
    text_bytes: usize,
}

pub fn apply(
    map: &Map,
    files: &FileStack,
    tables: &mut Tables,
    stand_ins: &mut StandIns,
    warnings: &mut Vec<String>,
) -> Result<(), FileError> {
    let mut converter = Converter { map, unknown_fields: BTreeSet::new(), text_bytes: 0 };
    let own_table_texts = converter.resolve_own_tables(tables)?;
    let mut problems = tables.apply(&own_table_texts);
    converter.apply_interface_texts(tables)?;
    let mut object_count = 0;
    for file_kind in ObjectFileKind::ALL {
        let (kind, objects) = (object_kind(file_kind), read_edits(map, file_kind)?);
        object_count += objects.len();
        if object_count > MAX_OBJECTS {
            return Err(FileError::new(
                map.files.name(),
                format!("it passes the limit of {MAX_OBJECTS} changed and new objects"),
            ));
        }
        if objects.is_empty() {
            continue;
        }
        let metadata = Metadata::load(files, kind)?;
        let mut changes = Vec::new();
        for (&id, edits) in &objects {
            let base_is_new = objects.get(&edits.base).is_some_and(|base| base.base != edits.base);
            if !base_is_new {
                stand_ins.ensure_base(tables, kind, edits.base);
            }
            let fields = converter.fields(edits, &metadata, tables.get(kind, edits.base).map(Arc::as_ref))?;
            let base = Some(edits.base).filter(|&base| base != id);
            changes.push(ObjectChange { kind, id, base, origin: edits.origin.clone(), fields });
        }
        problems.extend(tables.apply(&changes));
    }
    if !problems.is_empty() {
        warnings.push(format!("some objects could not be made: {}", some_of(problems)));
    }
    if !converter.unknown_fields.is_empty() {
        let fields = some_of(converter.unknown_fields);
        warnings.push(format!("no metadata table explains these field ids, so changes to them are left out: {fields}"));
    }
    Ok(())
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

fn read_edits(map: &Map, kind: ObjectFileKind) -> Result<BTreeMap<ObjectId, Edits>, FileError> {
    let mut objects = BTreeMap::new();
    for name in kind.file_names() {
        let origin = map.origin(&name);
        for object in map.optional(&name, |bytes| ObjectFile::parse(bytes, kind))?.unwrap_or_default().objects {
            let new = || Edits { base: object.base, origin: origin.clone(), changes: Vec::new() };
            let edits = objects.entry(object.id()).or_insert_with(new);
            edits.changes.extend(object.changes.into_iter().map(|change| (change, origin.clone())));
        }
    }
    Ok(objects)
}

impl Converter<'_> {
    fn fields(
        &mut self,
        edits: &Edits,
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
            let value = match &change.value {
                FieldValue::Integer(integer) => integer.to_string(),
                FieldValue::Real(real) => real.to_string(),
                // Some tools store a small number as a text of that one byte, and the game takes it.
                FieldValue::Text(text) if matches!(text.as_bytes(), [1..=8]) => text.as_bytes()[0].to_string(),
                FieldValue::Text(text) => self.resolve(text)?,
            };
            match target.item {
                None => fields.push(FieldChange { name: target.field, value, origin: origin.clone() }),
                Some(index) if target.is_within_limit() => {
                    let inherited = |field: &String| {
                        (base.iter().flat_map(|base| base.items(field)).map(str::to_owned).collect(), origin)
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
        self.text_bytes += resolved.len();
        if self.text_bytes > MAX_TEXT_BYTES {
            let cause = format!("the texts of its objects pass the limit of {} MiB", MAX_TEXT_BYTES >> 20);
            return Err(FileError::new(self.map.files.name(), cause));
        }
        Ok(resolved.to_owned())
    }

    /// An optimised map's own tables may refer to its strings too.
    fn resolve_own_tables(&mut self, tables: &Tables) -> Result<Vec<ObjectChange>, FileError> {
        let mut changes = Vec::new();
        for kind in ObjectKind::ALL.into_iter().filter(|_| !self.map.strings.is_empty()) {
            for (id, record) in tables.all(kind) {
                for (name, field) in record.fields().filter(|(_, field)| field.text.contains("TRIGSTR_")) {
                    let items = record.items(name).map(|item| self.resolve(item)).collect::<Result<Vec<_>, _>>()?;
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
