//! A map's item tables, copied into the drops of the units and destructables that refer to them.

use super::some_of;
use gravefire_formats::map::{Drops, InfoFile};
use std::collections::{BTreeMap, BTreeSet};

/// Each user of a table gets a copy, so a small file could otherwise fill the memory.
const MAX_COPIED_ENTRIES: usize = 1_000_000;

pub fn expand_item_tables<'a>(
    all_drops: impl Iterator<Item = &'a mut Drops>,
    info: &InfoFile,
    warnings: &mut Vec<String>,
) -> Result<(), String> {
    let tables: BTreeMap<_, _> =
        info.tech_and_tables.item_tables.iter().map(|table| (table.number, &table.sets)).collect();
    let (mut copied, mut missing) = (0, BTreeSet::new());
    for drops in all_drops {
        let Some(number) = drops.table else { continue };
        let Some(&sets) = tables.get(&number) else {
            missing.insert(number);
            continue;
        };
        copied += sets.iter().map(|set| 1 + set.len()).sum::<usize>();
        if copied > MAX_COPIED_ENTRIES {
            return Err(format!("the drops that its item tables give pass the limit of {MAX_COPIED_ENTRIES} entries"));
        }
        // The editor remembers a unit's own sets after a table is chosen for it, but no longer uses them.
        drops.sets.clone_from(sets);
    }
    if !missing.is_empty() {
        warnings.push(format!("war3map.w3i lacks these item tables, so they drop nothing: {}", some_of(missing)));
    }
    Ok(())
}
