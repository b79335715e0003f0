//! The camps that a map's creeps are placed in.

use gravefire_base::Vec2;
use gravefire_data::{Board, Rules};
use gravefire_protocol::Camp;

/// A map with more has no markers for the rest. It bounds the work of each survey.
const MAX_CAMPS: usize = 256;

#[derive(Debug, Clone)]
pub(crate) struct PlacedCamp {
    pub marker: Camp,
    /// Where each creep was placed.
    pub posts: Vec<Vec2>,
}

/// A creep belongs to the nearest camp whose middle is within its call for help. Buildings belong to none.
pub(super) fn find(rules: &Rules, board: &Board) -> Vec<PlacedCamp> {
    let mut camps: Vec<PlacedCamp> = Vec::new();
    for placed in board.units.iter().filter(|unit| board.is_creep(unit.owner) && unit.position.is_finite()) {
        let Some(kind) = rules.units.get(placed.kind).filter(|kind| !kind.building) else { continue };
        let (at, level) = (placed.position, if kind.hero { placed.hero_level } else { kind.level.max(0) as u32 });
        match nearest(&camps, at, rules.constants.guard.help_range) {
            Some(index) => {
                let PlacedCamp { marker, posts } = &mut camps[index];
                posts.push(at);
                marker.at = marker.at + (at - marker.at) * (1.0 / posts.len() as f32);
                marker.level = marker.level.saturating_add(level);
            }
            None if camps.len() < MAX_CAMPS => camps.push(PlacedCamp { marker: Camp { at, level }, posts: vec![at] }),
            None => {}
        }
    }
    camps
}

pub(crate) fn nearest(camps: &[PlacedCamp], at: Vec2, within: f32) -> Option<usize> {
    let distances = camps.iter().map(|camp| camp.marker.at.distance(at)).enumerate();
    let near = distances.filter(|&(_, distance)| distance <= within);
    near.min_by_key(|&(index, distance)| (distance.to_bits(), index)).map(|(index, _)| index)
}
