//! Which sequence each phase after death will play (C6).

use super::{Finding, Role, quoted};
use gravefire_animation::{Rig, Words};

/// `role` is `None` for a model that is no unit or building.
pub fn check(rig: &Rig, role: Option<Role>, findings: &mut Vec<Finding>) {
    let has = |words: &str| !rig.sequences_for(words).is_empty();
    if role.is_some() && !has("death") {
        findings
            .push(Finding::warning("no-death", "it has no Death sequence, so it carries on as it was when it dies"));
    }
    // The role is a guess, so whatever can decay is also shown as the corpse of a unit.
    let mut phases = role.map_or(&[][..], Role::decay_phases).to_vec();
    if role != Some(Role::Unit) && has("decay") {
        phases.extend(Role::Unit.decay_phases());
    }
    if role.is_some() && !has(phases[0].words) {
        let message = "it has no Decay sequence, so the last frame of Death holds through every decay phase";
        return findings.push(Finding::warning("no-decay", message));
    }
    for phase in phases {
        let sequences = rig.sequences_for(phase.words);
        let message = format!("the {} phase plays {}", phase.name, quoted(rig, &sequences, " or "));
        let (wanted, found) = (Words::new(phase.words), Words::new(&rig.model().sequences[sequences[0]].name));
        findings.push(if found == wanted {
            Finding::note("decay-sequence", message)
        } else if found.iter().all(|word| wanted.contains(word)) || role != Some(Role::Unit) {
            Finding::note("decay-fallback", format!("{message}, as there is no \"{}\"", phase.words))
        } else {
            let why = format!("as there is neither \"{}\" nor a plain \"Decay\"", phase.words);
            Finding::warning("decay-mismatch", format!("{message}, {why}"))
        });
    }
}
