//! Units that stand still, by the cell of sight that they are in. Asking who sees a cell serves all of them.

use crate::store::Store;
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::terrain::TILE;
use gravefire_protocol::Corners;
use std::collections::{BTreeMap, BTreeSet};

/// Past this many, asking who sees a cell is quicker than asking whether one of them is near it.
pub(super) const MOST_STIRS: usize = 12;

struct Cell {
    middle: Vec2,
    seen_by: u32,
    slots: BTreeSet<u32>,
}

#[derive(Default)]
pub(super) struct Cells {
    /// By terrain corner. None is empty.
    occupied: BTreeMap<u32, Cell>,
    /// What each player saw at the last survey, by which a building lingers in view.
    surveyed: [Corners; PlayerId::COUNT],
}

#[inline]
fn seen_by(store: &Store, watchers: &[PlayerId], point: Vec2) -> u32 {
    watchers.iter().fold(0, |mask, &player| mask | u32::from(store.sees(player, point)) << player.0)
}

impl Cells {
    pub fn shift(&mut self, store: &Store, watchers: &[PlayerId], slot: u32, from: Option<u32>, to: Option<u32>) {
        if let Some(corner) = from
            && let Some(cell) = self.occupied.get_mut(&corner)
            && cell.slots.remove(&slot)
            && cell.slots.is_empty()
        {
            self.occupied.remove(&corner);
        }
        if let Some(corner) = to {
            let cell = self.occupied.entry(corner).or_insert_with(|| {
                let middle = store.board.terrain.corner_position(corner as usize);
                Cell { middle, seen_by: seen_by(store, watchers, middle), slots: BTreeSet::new() }
            });
            cell.slots.insert(slot);
        }
    }

    /// Adds the slots of those in a cell that has come into or left anyone's sight. With `stirs`, sight has changed only
    /// within those distances of those places.
    pub fn compare_sight(
        &mut self,
        store: &Store,
        watchers: &[PlayerId],
        stirs: Option<&[(Vec2, f32)]>,
        slots: &mut Vec<u32>,
    ) {
        // An eye stands in the middle of its cell, and its range is rounded to whole cells.
        let is_near = |at: Vec2, &(centre, reach): &(Vec2, f32)| {
            (at.x - centre.x).abs().max((at.y - centre.y).abs()) <= reach + 2.0 * TILE
        };
        let stirs = stirs.filter(|stirs| stirs.len() <= MOST_STIRS);
        let is_stirred =
            |cell: &&mut Cell| stirs.is_none_or(|stirs| stirs.iter().any(|stir| is_near(cell.middle, stir)));
        for cell in self.occupied.values_mut().filter(is_stirred) {
            let now = seen_by(store, watchers, cell.middle);
            if std::mem::replace(&mut cell.seen_by, now) != now {
                slots.extend(&cell.slots);
            }
        }
    }

    /// The same for the sight of the last survey.
    pub fn compare_surveys(&mut self, store: &Store, watchers: &[PlayerId], slots: &mut Vec<u32>) {
        for &player in watchers {
            let now = store.knowledge_of(player).map(|known| known.fog.visible.clone()).unwrap_or_default();
            let before = std::mem::replace(&mut self.surveyed[player.index()], now.clone());
            if before != now {
                let flipped = before.merge(&now, |before, now| before ^ now);
                let cells = flipped.iter().filter_map(|corner| self.occupied.get(&(corner as u32)));
                slots.extend(cells.flat_map(|cell| &cell.slots));
            }
        }
    }
}
