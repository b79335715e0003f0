//! The abilities of the map's units that the engine does not implement.

use super::{Finding, Subject};
use gravefire_base::ObjectId;
use gravefire_data::ObjectKind;
use gravefire_data::map::{is_stand_in, some_of};
use gravefire_sim::Spellbook;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// One finding for each code, the one that most unit types have first.
pub fn check(subject: &Subject, findings: &mut Vec<Finding>) {
    let row = |id| subject.tables.get(ObjectKind::Ability, id);
    let mut users: BTreeMap<ObjectId, BTreeSet<ObjectId>> = BTreeMap::new();
    for (unit, record) in subject.unit_types() {
        for id in record.words("abilList").chain(record.words("heroAbilList")).filter_map(|word| word.parse().ok()) {
            let code = row(id).map(|row| row.id("code").ok().flatten().unwrap_or(id));
            if let Some(code) = code.filter(|&code| !Spellbook::implements(code)) {
                users.entry(code).or_default().insert(unit);
            }
        }
    }
    let placed = |types: &BTreeSet<ObjectId>| types.iter().filter_map(|id| subject.placed.get(id)).sum::<usize>();
    let mut users: Vec<_> = users.into_iter().collect();
    users.sort_by_key(|(_, types)| Reverse((types.len(), placed(types))));
    for (code, types) in users {
        let name = row(code).filter(|row| !is_stand_in(row)).and_then(|row| row.sentence("Name"));
        let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
        let (count, plural, placed) = (types.len(), if types.len() == 1 { "" } else { "s" }, placed(&types));
        let message = format!(
            "ability {code}{name} is not implemented; {count} unit type{plural} ({placed} placed): {}",
            some_of(types)
        );
        findings.push(Finding::warning("unimplemented-ability", message));
    }
}
