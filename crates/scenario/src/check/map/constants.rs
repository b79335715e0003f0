//! Mistakes in the map's gameplay constants, and decimal commas in its objects' lists.

use super::{Finding, Subject};
use gravefire_data::ObjectKind;
use gravefire_data::tables::{decimal_commas, is_number_list, layered_rows};
use gravefire_formats::FileError;
use std::collections::BTreeSet;

/// It names every constant that the editor offers.
const METADATA: &str = r"Units\MiscMetaData.slk";
const DECAY_TIMES: [&str; 4] = ["DecayTime", "BoneDecayTime", "StructureDecayTime", "DissipateTime"];

pub fn check(subject: &Subject, findings: &mut Vec<Finding>) -> Result<(), FileError> {
    let misc = &subject.tables.misc;
    let mut reported = BTreeSet::new();
    for mistake in subject.tables.mistakes.iter().filter(|mistake| subject.is_own(&mistake.problem.origin)) {
        reported.insert(mistake.problem.field.to_ascii_lowercase());
        findings.push(Finding::of_mistake(mistake));
    }
    if subject.can_judge_by(METADATA) {
        let offered = layered_rows(&subject.game, METADATA)?;
        let offered: BTreeSet<String> =
            offered.values().filter_map(|row| Some(row.get("field")?.to_lowercase())).collect();
        for (name, _) in misc.fields().filter(|(_, field)| subject.is_own(&field.origin)) {
            if subject.stock.misc.field(name).is_none() && !offered.contains(name) && !reported.contains(name) {
                let problem = misc.problem(name, "the game has no such constant, so it does nothing");
                findings.push(Finding::of_problem(Finding::warning, "unknown-constant", &problem));
            }
        }
    }
    for name in DECAY_TIMES.into_iter().filter(|name| misc.amount(name).is_ok_and(|time| time < 0.0)) {
        let problem = misc.problem(name, "a negative time counts as none");
        if subject.is_own(&problem.origin) {
            findings.push(Finding::of_problem(Finding::warning, "corpse", &problem));
        }
    }
    for object in ObjectKind::ALL.into_iter().flat_map(|kind| subject.objects(kind)) {
        for (name, field) in object.record.fields() {
            if let Some(cause) = decimal_commas(name, &field.text).filter(|_| subject.changes(object, name)) {
                findings.push(object.finding(name, Finding::error("decimal-comma", cause)));
            }
        }
    }
    Ok(())
}

/// Constants that are one number in the game's data and none in the map. The rules stop at their first bad constant,
/// and do not read them all, so this follows the check of values and adds what that has not said.
pub fn check_single_numbers(subject: &Subject, findings: &mut Vec<Finding>) {
    let misc = &subject.tables.misc;
    let of_constants = findings.iter().filter(|finding| finding.object.as_deref() == Some("Misc"));
    let reported: BTreeSet<String> = of_constants.filter_map(|finding| finding.field.clone()).collect();
    for (name, _) in misc.fields().filter(|(name, field)| subject.is_own(&field.origin) && !reported.contains(*name)) {
        let is_single = matches!(subject.stock.misc.number(name), Ok(Some(_))) && !is_number_list(name);
        if let Some(problem) = misc.number(name).err().filter(|_| is_single) {
            findings.push(Finding::of_problem(Finding::error, "bad-value", &problem));
        }
    }
}
