//! Which sequence each phase after death will play (C6).

use super::{Finding, Role, quoted};
use gravefire_animation::{Rig, Words};

pub fn check(rig: &Rig, role: Role, findings: &mut Vec<Finding>) {
    let has = |words: &str| !rig.sequences_for(words).is_empty();
    if !has("death") {
        findings
            .push(Finding::warning("no-death", "it has no Death sequence, so it carries on as it was when it dies"));
    }
    let phases = role.decay_phases();
    if !has(phases[0].words) {
        let lacking = if role == Role::Hero { "Dissipate" } else { "Decay" };
        let message = format!("it has no {lacking} sequence, so the last frame of Death holds until it is gone");
        return findings.push(Finding::warning("no-decay", message));
    }
    for phase in phases {
        let sequences = rig.sequences_for(phase.words);
        let message = format!("the {} phase plays {}", phase.name, quoted(rig, &sequences, " or "));
        let (wanted, found) = (Words::new(phase.words), Words::new(&rig.model().sequences[sequences[0]].name));
        let finding = if found == wanted {
            Finding::note("decay-sequence", message)
        } else if found.iter().all(|word| wanted.contains(word)) || role != Role::Unit {
            Finding::note("decay-fallback", format!("{message}, as there is no \"{}\"", phase.words))
        } else {
            let why = format!("as there is neither \"{}\" nor a plain \"Decay\"", phase.words);
            Finding::warning("decay-mismatch", format!("{message}, {why}"))
        };
        findings.push(finding.with_value(phase.words));
    }
}
