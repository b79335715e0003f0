//! The abilities of the map's units and items that the engine does not implement.

use super::{Finding, Subject};
use crate::check::lacking;
use gravefire_base::ObjectId;
use gravefire_data::ObjectKind;
use gravefire_data::map::some_of;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// One finding for each code, the one that most unit types have first; then those of items.
pub fn check(subject: &Subject, findings: &mut Vec<Finding>) {
    let mut report = |code, users: String| {
        let message = format!("ability {} is not implemented; {users}", lacking::title(subject.tables, code));
        findings.push(Finding::warning("unimplemented-ability", message));
    };
    let plural = |types: &BTreeSet<ObjectId>| if types.len() == 1 { "" } else { "s" };
    let placed = |types: &BTreeSet<ObjectId>| types.iter().filter_map(|id| subject.placed.get(id)).sum::<usize>();
    let mut users: Vec<_> = lacking::users(subject.tables, subject.unit_types()).into_iter().collect();
    users.sort_by_key(|(_, types)| Reverse((types.len(), placed(types))));
    for (code, types) in users {
        report(
            code,
            format!("{} unit type{} ({} placed): {}", types.len(), plural(&types), placed(&types), some_of(&types)),
        );
    }
    let dropped =
        subject.dropped.iter().filter_map(|&id| Some((id, subject.tables.get(ObjectKind::Item, id)?.as_ref())));
    for (code, types) in lacking::users(subject.tables, subject.own(ObjectKind::Item).chain(dropped)) {
        report(code, format!("{} item{}: {}", types.len(), plural(&types), some_of(&types)));
    }
}
