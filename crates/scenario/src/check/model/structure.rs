//! Faults in a model's sequences and meshes that reading lets through, and that show only once it moves.

use super::Finding;
use gravefire_formats::model::{Geoset, Model, Sequence};

/// A classic geoset of this many vertices is reported to be drawn garbled by the retail game, and one of 7,394 whole.
const GARBLED_VERTICES: usize = 7433;
/// A triangle names its corners in 16 bits.
const ADDRESSABLE_VERTICES: usize = 1 << 16;

pub fn check(model: &Model, findings: &mut Vec<Finding>) {
    check_overlaps(&model.sequences, findings);
    for (index, geoset) in model.geosets.iter().enumerate() {
        let object = format!("geoset {index}");
        let warning = |code, cause| Finding::warning(code, format!("{object}: {cause}")).with_object(&object);
        findings.extend(oversize(geoset).map(|cause| warning("oversized-geoset", cause)));
        let (unbound, all) = (unbound_vertices(geoset), geoset.positions.len());
        if unbound > 0 {
            let cause = format!("{unbound} of its {all} vertices are bound to no bone, so no animation moves them");
            findings.push(warning("unbound-vertices", cause));
        }
    }
}

fn oversize(geoset: &Geoset) -> Option<String> {
    let count = geoset.positions.len();
    if count > ADDRESSABLE_VERTICES {
        Some(format!("it has {count} vertices, and triangles can name only the first {ADDRESSABLE_VERTICES}; split it"))
    } else if count >= GARBLED_VERTICES && geoset.skin.is_empty() {
        Some(format!(
            "it has {count} vertices, and the game's classic graphics garble {GARBLED_VERTICES} or more; split it"
        ))
    } else {
        None
    }
}

fn unbound_vertices(geoset: &Geoset) -> usize {
    if geoset.skin.is_empty() {
        geoset.vertex_groups.iter().filter(|&&group| geoset.groups[usize::from(group)].is_empty()).count()
    } else {
        geoset.skin.iter().filter(|vertex| vertex.weights == [0; 4]).count()
    }
}

/// Two names for the very same frames are a usual way to reuse an animation, and so is sharing one end.
fn check_overlaps(sequences: &[Sequence], findings: &mut Vec<Finding>) {
    let mut by_start: Vec<&Sequence> = sequences.iter().collect();
    by_start.sort_by_key(|sequence| (sequence.start, sequence.end));
    by_start.dedup_by_key(|sequence| (sequence.start, sequence.end));
    let describe = |it: &Sequence| format!("\"{}\" ({} to {})", it.name.trim(), it.start, it.end);
    let mut ends_last: Option<&Sequence> = None;
    for sequence in by_start {
        if let Some(earlier) = ends_last.filter(|earlier| sequence.start < earlier.end) {
            let message = format!("sequence {} overlaps {}, so they share keys", describe(sequence), describe(earlier));
            let object = format!("sequence \"{}\"", sequence.name.trim());
            let finding = Finding::warning("overlapping-sequences", message);
            findings.push(finding.with_object(object).with_value(earlier.name.trim()));
        }
        ends_last = ends_last.filter(|earlier| earlier.end >= sequence.end).or(Some(sequence));
    }
}
