//! Who played in a replay and how each fared, without opening it.

use crate::format::{BlockReader, FormatError, Tag};
use gravefire_protocol::Side;
use serde::Deserialize;

/// A view, or the fields of one that changed.
#[derive(Deserialize)]
struct Sides {
    sides: Option<Vec<Side>>,
}

#[derive(Deserialize)]
struct Keyframe {
    view: Sides,
}

#[derive(Deserialize)]
struct Change {
    others: Option<Sides>,
}

/// As of its last tick. It reads the last keyframe and the views after it, and neither the rules nor the state.
pub(crate) fn final_sides(file: &mut BlockReader) -> Result<Vec<Side>, FormatError> {
    let last = file.entries.iter().rposition(|entry| entry.head.tag == Tag::KEYFRAME);
    let last = last.ok_or_else(|| FormatError::damaged("it has no view to start from"))?;
    for place in (last + 1..file.entries.len()).rev() {
        let entry = file.entries[place];
        if entry.head.tag == Tag::VIEWS {
            let changes: Vec<Change> = file.read(entry)?.unpack()?;
            if let Some(sides) = changes.into_iter().rev().find_map(|change| change.others?.sides) {
                return Ok(sides);
            }
        }
    }
    let keyframe: Keyframe = file.read(file.entries[last])?.unpack()?;
    Ok(keyframe.view.sides.unwrap_or_default())
}
