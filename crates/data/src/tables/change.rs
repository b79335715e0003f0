//! Changes that a map or a scenario makes to the tables.

use super::{Record, Tables};
use crate::{Origin, Problem};
use gravefire_base::{ObjectId, did_you_mean};
use gravefire_formats::stock_tables::ObjectKind;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct ObjectChange {
    pub kind: ObjectKind,
    pub id: ObjectId,
    /// The object to copy. With none, `id` is changed in place.
    pub base: Option<ObjectId>,
    pub origin: Arc<Origin>,
    pub fields: Vec<FieldChange>,
}

#[derive(Debug, Clone)]
pub struct FieldChange {
    pub name: String,
    pub value: String,
    pub origin: Arc<Origin>,
}

impl ObjectChange {
    fn problem(&self, cause: String) -> Problem {
        let object = format!("{} {}", self.kind.word(), self.id);
        Problem { origin: self.origin.clone(), object, field: "base".into(), cause }
    }

    fn set_fields(&self, record: &mut Record) {
        for field in &self.fields {
            record.set(&field.name, &field.value, field.origin.clone());
        }
    }
}

type Key = (ObjectKind, ObjectId);

impl Tables {
    /// Applies one file's changes, given in any order, and returns those that could not be made.
    ///
    /// As in the game's editor, a copy starts from its base as it was before these changes.
    /// A base that is itself one of these copies is taken with its fields.
    #[must_use]
    pub fn apply(&mut self, changes: &[ObjectChange]) -> Vec<Problem> {
        let copies = changes.iter().filter(|change| change.base.is_some());
        let mut waiting: BTreeMap<Key, &ObjectChange> =
            copies.map(|change| ((change.kind, change.id), change)).collect();
        let mut problems = Vec::new();
        while let Some((_, &change)) = waiting.first_key_value() {
            let (chain, is_cycle) = take_chain(change, &mut waiting);
            if is_cycle {
                let ids = std::iter::once(change.id).chain(chain.iter().filter_map(|link| link.base));
                let ids: Vec<String> = ids.map(|id| id.to_string()).collect();
                problems.push(change.problem(format!("the bases form a cycle: {}", ids.join(" -> "))));
            } else {
                problems.extend(chain.iter().rev().try_for_each(|link| self.copy(link)).err());
            }
        }
        for change in changes.iter().filter(|change| change.base.is_none()) {
            if let Some(record) = self.objects.get_mut(&(change.kind, change.id)) {
                change.set_fields(Arc::make_mut(record));
            } else {
                let hint = did_you_mean(&change.id.to_string(), self.id_names(change.kind));
                problems.push(change.problem(format!("unknown id, and no `base` to make it from{hint}")));
            }
        }
        problems
    }

    fn copy(&mut self, change: &ObjectChange) -> Result<(), Problem> {
        let base = change.base.unwrap_or(change.id);
        let mut record = Record::clone(self.get(change.kind, base).ok_or_else(|| {
            let hint = did_you_mean(&base.to_string(), self.id_names(change.kind));
            change.problem(format!("unknown {} `{base}`{hint}", change.kind.word()))
        })?);
        record.name = format!("{} {}", change.kind.word(), change.id);
        record.origin = change.origin.clone();
        change.set_fields(&mut record);
        self.objects.insert((change.kind, change.id), Arc::new(record));
        Ok(())
    }
}

/// Takes `first` and the copies that it descends from, nearest first, and says whether they run in a circle.
fn take_chain<'a>(
    first: &ObjectChange,
    waiting: &mut BTreeMap<Key, &'a ObjectChange>,
) -> (Vec<&'a ObjectChange>, bool) {
    let (mut chain, mut seen, mut id) = (Vec::new(), BTreeSet::new(), first.id);
    while let Some(link) = waiting.remove(&(first.kind, id)) {
        chain.push(link);
        seen.insert(id);
        id = link.base.unwrap_or(id);
    }
    (chain, seen.contains(&id))
}
