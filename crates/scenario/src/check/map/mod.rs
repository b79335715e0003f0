//! Mistakes in a map. It is blamed only for what it makes or changes.

mod art;
mod constants;
mod corpses;
mod references;
mod script;
mod subject;
#[cfg(test)]
mod tests;
mod values;

use super::{Finding, Gaps, unimplemented};
use gravefire_base::ObjectId;
use gravefire_data::map::{LoadedMap, Map, some_of};
use gravefire_data::{Board, ObjectKind};
use gravefire_formats::FileError;
use gravefire_formats::text::printable;
use std::collections::BTreeSet;
use subject::{Object, Subject};

/// `loaded` is `map` on the game's data. An error means that the data is not enough to check it with.
pub fn check_map(map: &Map, loaded: LoadedMap, gaps: &mut Gaps) -> Result<Vec<Finding>, FileError> {
    let (subject, mut findings) = (Subject::new(map, &loaded)?, Vec::new());
    sort_load_warnings(map, &loaded, &mut findings, gaps);
    constants::check(&subject, &mut findings)?;
    corpses::check(&subject, &mut findings, gaps);
    values::check(&subject, &mut findings)?;
    constants::check_single_numbers(&subject, &mut findings);
    references::check(&subject, &mut findings, gaps);
    art::check(&subject, &mut findings, gaps);
    script::check(map, &loaded.files, &mut findings, gaps)?;
    note_unimplemented_abilities(&subject, &loaded.board, gaps);
    findings.sort_by_key(|finding| finding.severity);
    Ok(findings)
}

/// Each warning of loading is either the map's fault or a gap.
fn sort_load_warnings(map: &Map, loaded: &LoadedMap, findings: &mut Vec<Finding>, gaps: &mut Gaps) {
    let name = map.files().name();
    for gap in &loaded.gaps {
        if gap.items.is_empty() {
            gaps.note("load", gap.cause);
        }
        let (own, others): (Vec<_>, Vec<_>) = gap.items.iter().partition(|item| is_editor_id(item));
        others.into_iter().for_each(|item| gaps.add("load", gap.cause, item));
        if !own.is_empty() {
            let finding = Finding::warning("dangling-id", format!("{}: {}", gap.cause, some_of(&own)));
            findings.push(finding.with_value(own.into_iter().cloned().collect::<Vec<_>>().join(",")));
        }
    }
    let of_gaps = loaded.gaps.iter().map(|gap| format!("{name}: {gap}"));
    let of_constants = loaded.tables.mistakes.iter().filter(|it| it.problem.origin.layer.as_deref() == Some(name));
    let told: BTreeSet<String> =
        of_gaps.chain(of_constants.map(ToString::to_string)).map(|it| printable(&it)).collect();
    for warning in loaded.warnings.iter().filter(|&warning| !told.contains(warning)) {
        match warning.strip_prefix(&printable(name)).map(|rest| rest.trim_start_matches([':', ' ', '/', '\\'])) {
            Some(own) => findings.push(Finding::warning("load", own).with_value(own)),
            None => gaps.add("load", "the data has these faults", warning),
        }
    }
}

/// Those of the units and items that the map makes, changes, places or drops.
fn note_unimplemented_abilities(subject: &Subject, board: &Board, gaps: &mut Gaps) {
    let units = board.units.iter().map(|unit| (ObjectKind::Unit, unit.kind));
    let drops = board.units.iter().flat_map(|unit| unit.drops.iter().flatten()).map(|&(id, _)| (ObjectKind::Item, id));
    let own = [ObjectKind::Unit, ObjectKind::Item].into_iter().flat_map(|kind| subject.objects(kind));
    let used: BTreeSet<(ObjectKind, ObjectId)> = units.chain(drops).chain(own.map(|it| (it.kind, it.id))).collect();
    let records = used.into_iter().filter_map(|(kind, id)| subject.tables.get(kind, id)).map(AsRef::as_ref);
    unimplemented::abilities(subject.tables, &subject.stock, records, gaps);
}

/// The editor numbers new objects from `h000`, and no stock object has a digit second.
fn is_editor_id(word: &str) -> bool {
    matches!(word.as_bytes(), [first, second, _, _] if first.is_ascii_alphabetic() && second.is_ascii_digit())
}

/// A field's name without its level.
fn stem(field: &str) -> &str {
    field.trim_end_matches(|letter: char| letter.is_ascii_digit())
}
