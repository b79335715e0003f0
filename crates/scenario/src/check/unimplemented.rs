//! Which abilities of some units or items the engine does not implement.

use super::Gaps;
use gravefire_base::ObjectId;
use gravefire_data::tables::Record;
use gravefire_data::{ObjectKind, Tables};
use std::collections::BTreeSet;

/// Counts each such code once for each object that has a row of it. The codes' names come from `stock`.
pub(super) fn abilities<'a>(
    tables: &Tables,
    stock: &Tables,
    objects: impl IntoIterator<Item = &'a Record>,
    gaps: &mut Gaps,
) {
    for record in objects {
        let ids = record.words("abilList").chain(record.words("heroAbilList")).filter_map(|word| word.parse().ok());
        let code = |id| tables.get(ObjectKind::Ability, id).map(|row| row.id("code").ok().flatten().unwrap_or(id));
        for code in ids.filter_map(code).filter(|&code| !gravefire_abilities::implements(code)).collect::<BTreeSet<_>>()
        {
            gaps.add("unimplemented-ability", "these abilities are not implemented yet", title(stock, code));
        }
    }
}

/// Such as `Aens (Ensnare)`.
fn title(tables: &Tables, code: ObjectId) -> String {
    let row = tables.get(ObjectKind::Ability, code);
    row.and_then(|row| row.sentence("Name")).map_or_else(|| code.to_string(), |name| format!("{code} ({name})"))
}
