//! Which abilities of some units or items the engine does not implement.

use gravefire_base::ObjectId;
use gravefire_data::map::is_stand_in;
use gravefire_data::tables::Record;
use gravefire_data::{ObjectKind, Tables};
use gravefire_sim::Spellbook;
use std::collections::{BTreeMap, BTreeSet};

/// For each such code, the objects that have a row of it.
pub(super) fn users<'a>(
    tables: &Tables,
    objects: impl IntoIterator<Item = (ObjectId, &'a Record)>,
) -> BTreeMap<ObjectId, BTreeSet<ObjectId>> {
    let mut users: BTreeMap<ObjectId, BTreeSet<ObjectId>> = BTreeMap::new();
    for (user, record) in objects {
        for id in record.words("abilList").chain(record.words("heroAbilList")).filter_map(|word| word.parse().ok()) {
            let code = tables.get(ObjectKind::Ability, id).map(|row| row.id("code").ok().flatten().unwrap_or(id));
            if let Some(code) = code.filter(|&code| !Spellbook::implements(code)) {
                users.entry(code).or_default().insert(user);
            }
        }
    }
    users
}

/// Such as `Aens (Ensnare)`.
pub(super) fn title(tables: &Tables, code: ObjectId) -> String {
    let name =
        tables.get(ObjectKind::Ability, code).filter(|row| !is_stand_in(row)).and_then(|row| row.sentence("Name"));
    name.map_or_else(|| code.to_string(), |name| format!("{code} ({name})"))
}
