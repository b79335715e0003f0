//! Where and when a model will burn (F3, F8, F9).

use super::{Finding, Role, quoted};
use gravefire_animation::{Moment, Rig, Sampler, Words};
use gravefire_base::FireSlot;
use gravefire_data::fire::{FireFamily, FireOverlays, health_byte};

/// The life, in percent, at which each tier has begun.
const TIERS: [u8; 3] = [75, 50, 25];

pub fn check(rig: &Rig, role: Role, fires: &FireOverlays, findings: &mut Vec<Finding>) {
    let point = |slot: FireSlot| rig.fire_slot(slot.word(), false);
    let begins_at = |slot: FireSlot| {
        TIERS.into_iter().find(|&life| {
            let fire = fires.get(FireOverlays::effect(FireFamily::Human, health_byte(life.into(), 100.0)));
            fire.is_some_and(|fire| fire.slot_mask() & slot.bit() != 0)
        })
    };
    let used: Vec<(FireSlot, u8)> =
        FireSlot::ALL.into_iter().filter_map(|slot| Some((slot, begins_at(slot)?))).collect();
    for slot in FireSlot::ALL.into_iter().filter(|&slot| point(slot).is_some() && begins_at(slot).is_none()) {
        let why = if slot == FireSlot::Sixth { "burns only with --fire authored" } else { "is not one that fire uses" };
        findings.push(Finding::note("unused-slot", format!("{} {why}", title(slot))).with_object(title(slot)));
    }
    if used.iter().all(|&(slot, _)| point(slot).is_none()) {
        let message =
            "it has no Sprite First to Sprite Fifth attachment points, so as a building it shows no fire at any life";
        findings.push(match role {
            Role::Building => Finding::warning("no-fire", message),
            _ => Finding::note("no-sprite-points", message),
        });
        return;
    }
    let standing = rig.usual_sequence("stand");
    let mut first_fire = None;
    for &(slot, life) in &used {
        let Some(attachment) = point(slot) else {
            let message = format!("{} is missing, so there is one flame fewer from {life}% life down", title(slot));
            findings.push(Finding::note("missing-slot", message).with_object(title(slot)));
            continue;
        };
        if ever_shows(rig, attachment, standing) {
            first_fire = first_fire.max(Some(life));
        }
        check_slot(rig, slot, findings);
    }
    match first_fire {
        None => findings.push(Finding::warning(
            "no-fire",
            "all its Sprite points are hidden while it stands, so it shows no fire at any life",
        )),
        Some(life) if life < TIERS[0] => {
            let early = used.iter().filter(|(_, begins)| *begins > life).map(|&(slot, _)| title(slot));
            let early = early.collect::<Vec<_>>().join(", ");
            findings
                .push(Finding::warning("late-fire", format!("no fire until {life}% life: it shows none of {early}")));
        }
        Some(_) => {}
    }
}

fn check_slot(rig: &Rig, slot: FireSlot, findings: &mut Vec<Finding>) {
    let model = rig.model();
    let is_hidden_stand = |&index: &usize| {
        let words = Words::new(&model.sequences[index].name);
        let points = rig.fire_points(slot.word(), words.contains("alternate"));
        words.contains("stand") && !points.into_iter().any(|point| ever_shows(rig, point, Some(index)))
    };
    let hidden: Vec<usize> = (0..model.sequences.len()).filter(is_hidden_stand).collect();
    if !hidden.is_empty() {
        let message = format!("{} is hidden in {}, so no fire shows there", title(slot), quoted(rig, &hidden, ", "));
        findings.push(Finding::warning("hidden-slot", message).with_object(title(slot)));
    }
    let words = Words::new(&title(slot));
    let namesakes =
        (0..model.attachments.len()).filter(|&index| Words::new(rig.attachment_name(index)) == words).count();
    if namesakes > 1 {
        let message = format!("{namesakes} attachment points are named {}, and only the first burns", title(slot));
        findings.push(Finding::warning("repeated-slot", message).with_object(title(slot)));
    }
}

/// A track is at its highest at a key, or at the start if it has none.
fn ever_shows(rig: &Rig, attachment: usize, sequence: Option<usize>) -> bool {
    let model = rig.model();
    let track = &model.attachments[attachment].visibility;
    let sampler = Sampler::new(model, Moment { sequence, ..Moment::default() });
    sampler.visible(track) || track.keys[sampler.keys(track)].iter().any(|key| key.value > 0.0)
}

fn title(slot: FireSlot) -> String {
    format!("Sprite {slot:?}")
}
