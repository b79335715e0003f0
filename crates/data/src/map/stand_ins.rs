//! Generic objects for the ids that a map uses and no layer defines, so that it plays on any data.

use super::Gap;
use crate::tables::Record;
use crate::{ObjectKind, Origin, Tables};
use gravefire_base::ObjectId;
use gravefire_formats::profile::Profile;
use std::collections::BTreeSet;
use std::sync::Arc;

pub const GENERIC_CREEP_MODEL: &str = r"Gravefire\GenericCreep.mdx";
pub const GENERIC_BUILDING_MODEL: &str = r"Gravefire\GenericBuilding.mdx";

const ORIGIN: &str = "generic stand-in";
/// How the ids of stock trees end.
const TREE_ENDINGS: [&[u8]; 10] = [b"tw", b"tr", b"tc", b"lt", b"st", b"ct", b"wt", b"ft", b"sh", b"iw"];

/// Whether this object, or the one that it was copied from, is a stand-in.
pub fn is_stand_in(record: &Record) -> bool {
    record.fields().any(|(_, field)| &*field.origin.file == ORIGIN)
}

pub struct StandIns {
    templates: Profile,
    origin: Arc<Origin>,
    placed_units: BTreeSet<ObjectId>,
    placed_props: BTreeSet<ObjectId>,
    bases: BTreeSet<ObjectId>,
}

impl StandIns {
    pub fn new() -> Self {
        Self {
            templates: Profile::read(include_bytes!("stand_ins.txt")),
            origin: Arc::new(Origin::new(ORIGIN, None)),
            placed_units: BTreeSet::new(),
            placed_props: BTreeSet::new(),
            bases: BTreeSet::new(),
        }
    }

    /// Makes sure that there is a `base` for the map to change or copy.
    pub fn ensure_base(&mut self, tables: &mut Tables, kind: ObjectKind, base: ObjectId) {
        if self.define(tables, kind, base) {
            self.bases.insert(base);
        }
    }

    pub fn ensure_unit(&mut self, tables: &mut Tables, id: ObjectId) {
        if self.define(tables, ObjectKind::Unit, id) {
            self.placed_units.insert(id);
        }
    }

    /// Makes sure that `id` is a destructable or a doodad, and says which.
    pub fn ensure_prop(&mut self, tables: &mut Tables, id: ObjectId) -> ObjectKind {
        let known =
            [ObjectKind::Destructable, ObjectKind::Doodad].into_iter().find(|&kind| tables.get(kind, id).is_some());
        known.unwrap_or_else(|| {
            let kind =
                if destructable_template(id) == "scenery" { ObjectKind::Doodad } else { ObjectKind::Destructable };
            self.define(tables, kind, id);
            self.placed_props.insert(id);
            kind
        })
    }

    /// Adds a stand-in unless the object exists, and says whether it did.
    fn define(&self, tables: &mut Tables, kind: ObjectKind, id: ObjectId) -> bool {
        if tables.get(kind, id).is_some() {
            return false;
        }
        let is_among =
            |list| self.templates.entries(list).flat_map(|line| line.value.split(' ')).any(|it| it.as_bytes() == id.0);
        let template = match kind {
            ObjectKind::Unit if is_among("circles") => "circle",
            ObjectKind::Unit if is_among("buildings") => "building",
            ObjectKind::Unit => "creep",
            ObjectKind::Destructable => destructable_template(id),
            _ => kind.word(),
        };
        let record = tables.record_mut(kind, id, &self.origin);
        record.set("Name", &format!("Unknown {template} {id}"), self.origin.clone());
        if kind == ObjectKind::Ability {
            record.set("code", &id.to_string(), self.origin.clone());
        }
        for entry in self.templates.entries(template) {
            record.set(&entry.key, &entry.value, self.origin.clone());
        }
        true
    }

    pub fn gaps(self) -> impl Iterator<Item = Gap> {
        let bases =
            "no data defines these objects that the map changes or copies, so its changes are made to generic ones";
        [
            Gap::of(
                "no data defines these placed unit types, so generic creeps and buildings stand in",
                self.placed_units,
            ),
            Gap::of("no data defines these doodads and destructables, so generic ones stand in", self.placed_props),
            Gap::of(bases, self.bases),
        ]
        .into_iter()
        .flatten()
    }
}

/// Stock destructables have a `T` second. Those that end in digits are bridges, which must not block.
fn destructable_template(id: ObjectId) -> &'static str {
    match &id.0 {
        [_, b'T' | b't', ending @ ..] if TREE_ENDINGS.contains(&&ending[..]) => "tree",
        [_, b'T', b'a'..=b'z', b'a'..=b'z'] => "obstacle",
        _ => "scenery",
    }
}
