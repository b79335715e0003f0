//! Every field of every object as text, with the file that set it.

mod change;
mod load;
mod map_layer;
mod mistakes;
mod record;
mod rows;
mod stored;

pub use change::{FieldChange, ObjectChange};
pub use load::MISC_FILES;
pub use mistakes::{Mistake, MistakeKind, decimal_commas, is_number_list};
pub use record::{Field, Record};
pub use rows::layered_rows;

use crate::Origin;
use crate::footprint::Footprints;
use gravefire_base::ObjectId;
use gravefire_formats::stock_tables::{ObjectKind, STOCK_TABLES};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Tables {
    /// Shared, so that changing a few objects of a copy is cheap.
    objects: BTreeMap<(ObjectKind, ObjectId), Arc<Record>>,
    /// Gameplay constants.
    pub misc: Record,
    /// Their names as the files spell them.
    pub constant_names: BTreeSet<String>,
    /// The text of refusals, by CommandStrings key.
    pub errors: Record,
    pub footprints: Footprints,
    /// What the user should know about the files, though they could be read.
    pub warnings: Vec<String>,
    /// Slips in the files of constants. Each is among the warnings too.
    pub mistakes: Vec<Mistake>,
}

impl Tables {
    pub fn get(&self, kind: ObjectKind, id: ObjectId) -> Option<&Arc<Record>> {
        self.objects.get(&(kind, id))
    }

    /// The object, made with no fields if there was none.
    pub(crate) fn record_mut(&mut self, kind: ObjectKind, id: ObjectId, origin: &Arc<Origin>) -> &mut Record {
        let new = || Arc::new(Record::new(format!("{} {id}", kind.word()), origin.clone()));
        Arc::make_mut(self.objects.entry((kind, id)).or_insert_with(new))
    }

    pub fn all(&self, kind: ObjectKind) -> impl Iterator<Item = (ObjectId, &Arc<Record>)> {
        let ids = (kind, ObjectId([0; 4]))..=(kind, ObjectId([255; 4]));
        self.objects.range(ids).map(|(&(_, id), record)| (id, record))
    }

    pub fn id_names(&self, kind: ObjectKind) -> impl Iterator<Item = String> {
        self.all(kind).map(|(id, _)| id.to_string())
    }

    /// The stock column names of a kind, and in lower case any others that the loaded files use.
    pub fn column_names(&self, kind: ObjectKind) -> Vec<&str> {
        let tables = STOCK_TABLES.iter().filter(|table| table.kind == kind);
        let stock = tables.flat_map(|table| table.columns().skip(1)).chain(kind.profile_keys());
        let loaded: BTreeSet<&str> = self.all(kind).flat_map(|(_, row)| row.fields().map(|(name, _)| name)).collect();
        stock.map(|name| -> &str { name }).chain(loaded).collect()
    }
}
