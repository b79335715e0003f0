//! Values of the map's that the rules or the simulation cannot use.

use super::{Finding, Subject};
use gravefire_data::fire::FireMode;
use gravefire_data::{Problem, Rules};
use gravefire_sim::Spellbook;
use std::collections::BTreeSet;

/// It follows the corpse check, and does not repeat what that has said of an ability.
pub fn check(subject: &Subject, findings: &mut Vec<Finding>) {
    let rules = match Rules::new(subject.tables.clone(), FireMode::Standard) {
        Ok(rules) => rules,
        Err(problem) => return findings.push(Finding::error("bad-value", problem)),
    };
    let spells = Spellbook::new(&rules);
    let map_name = subject.map.files().name();
    let is_own = |problem: &&Problem| problem.origin.layer.as_deref() == Some(map_name);
    let message = |problem: &Problem| problem.to_string().replacen(&format!("{map_name}: "), "", 1);

    let corpse_findings = findings.iter().filter(|finding| finding.code == "corpse");
    let mentioned: BTreeSet<&str> =
        corpse_findings.filter_map(|finding| finding.message.get(.."ability A000".len())).collect();
    let doubts = spells.warnings().iter().filter(is_own).filter(|problem| !mentioned.contains(problem.object.as_str()));
    let doubts: Vec<_> = doubts.map(|problem| Finding::warning("bad-value", message(problem))).collect();
    findings.extend(doubts);
    findings.extend(
        rules
            .problems()
            .chain(spells.errors())
            .filter(is_own)
            .map(|problem| Finding::error("bad-value", message(problem))),
    );
}
