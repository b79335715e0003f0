//! Tables as saves and replays hold them: every value, and no path of the machine that they were read on.

use super::{Record, Tables};
use crate::footprint::Footprints;
use crate::{FileStack, ObjectKind, Origin};
use gravefire_base::ObjectId;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const ORIGIN: &str = "the stored rules";

#[derive(Serialize, Deserialize)]
struct StoredTables<'a> {
    /// By the word for their kind, then by id.
    objects: BTreeMap<Cow<'a, str>, BTreeMap<ObjectId, StoredRecord<'a>>>,
    misc: StoredRecord<'a>,
    errors: StoredRecord<'a>,
    footprints: Cow<'a, Footprints>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecord<'a> {
    fields: BTreeMap<Cow<'a, str>, Cow<'a, str>>,
    /// The fields that no game file set. Those are read more strictly, which can decide whether an object is usable.
    strict: BTreeSet<Cow<'a, str>>,
}

impl<'a> StoredRecord<'a> {
    fn of(record: &'a Record) -> Self {
        let strict = record.fields().filter(|(_, field)| field.origin.layer.is_none());
        Self {
            fields: record.fields().map(|(name, field)| (name.into(), Cow::Borrowed(&*field.text))).collect(),
            strict: strict.map(|(name, _)| name.into()).collect(),
        }
    }

    fn lay_over(self, record: &mut Record, [lenient, strict]: &[Arc<Origin>; 2]) {
        for (name, text) in self.fields {
            record.set(&name, &text, if self.strict.contains(&name) { strict } else { lenient }.clone());
        }
    }
}

impl Serialize for Tables {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { objects: _, misc, errors, footprints, constant_names: _, warnings: _, mistakes: _ } = self;
        let records = |kind| self.all(kind).map(|(id, record)| (id, StoredRecord::of(record))).collect();
        StoredTables {
            objects: ObjectKind::ALL.into_iter().map(|kind| (kind.word().into(), records(kind))).collect(),
            misc: StoredRecord::of(misc),
            errors: StoredRecord::of(errors),
            footprints: Cow::Borrowed(footprints),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tables {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredTables::deserialize(deserializer)?;
        // The built-in defaults lie underneath, so that a constant newer than the file still has a value.
        let mut tables = Self::merge(&FileStack::default(), false).map_err(D::Error::custom)?;
        let origins = [Origin::new("tables", Some(ORIGIN)), Origin::new(ORIGIN, None)].map(Arc::new);
        for (word, records) in stored.objects {
            let kind = ObjectKind::ALL.into_iter().find(|kind| kind.word() == word);
            let kind = kind.ok_or_else(|| D::Error::custom(format!("`{word}` is not a kind of object")))?;
            for (id, record) in records {
                record.lay_over(tables.record_mut(kind, id, &origins[0]), &origins);
            }
        }
        stored.misc.lay_over(&mut tables.misc, &origins);
        stored.errors.lay_over(&mut tables.errors, &origins);
        tables.footprints = stored.footprints.into_owned();
        Ok(tables)
    }
}
