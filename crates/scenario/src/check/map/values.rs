//! Values of the map's that the rules or the simulation cannot use.

use super::{Finding, Object, Subject};
use gravefire_data::fire::FireMode;
use gravefire_data::{ObjectKind, Problem};
use gravefire_formats::FileError;
use std::collections::BTreeSet;

/// It follows the corpse check, and does not repeat what that has said of an ability.
pub fn check(subject: &Subject, findings: &mut Vec<Finding>) -> Result<(), FileError> {
    let rules = match gravefire_abilities::read_rules(subject.tables.clone(), FireMode::Standard) {
        Ok(rules) => rules,
        Err(problem) if subject.is_own(&problem.origin) => {
            findings.push(Finding::of_problem(Finding::error, "bad-value", &problem));
            return Ok(());
        }
        Err(problem) => return Err(FileError::new("the game data", problem)),
    };
    let spells = gravefire_abilities::spellbook(&rules);
    let is_changed = |problem: &&Problem| {
        let object = object_of(subject, problem).filter(|object| object.record.field(&problem.field).is_some());
        object.map_or(subject.is_own(&problem.origin), |object| subject.changes(object, &problem.field))
    };
    let corpse_findings = findings.iter().filter(|finding| finding.code == "corpse");
    let mentioned: BTreeSet<_> = corpse_findings.map(|finding| (finding.kind, finding.object.clone())).collect();
    let doubts = spells.warnings().iter().filter(is_changed);
    let doubts = doubts.map(|problem| Finding::of_problem(Finding::warning, "bad-value", problem));
    findings.extend(doubts.filter(|doubt| !mentioned.contains(&(doubt.kind, doubt.object.clone()))));
    let errors = rules.problems().chain(spells.errors()).filter(is_changed);
    findings.extend(errors.map(|problem| Finding::of_problem(Finding::error, "bad-value", problem)));
    Ok(())
}

fn object_of<'a>(subject: &Subject<'a>, problem: &Problem) -> Option<Object<'a>> {
    let (word, id) = problem.object.split_once(' ')?;
    let (kind, id) = (ObjectKind::ALL.into_iter().find(|kind| kind.word() == word)?, id.parse().ok()?);
    Some(Object { kind, id, record: subject.tables.get(kind, id)? })
}
