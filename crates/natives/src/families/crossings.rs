//! The triggers that wait for units to enter or leave regions. Every step of every unit comes here, in each lane, so it
//! looks only at the regions that have an edge near the unit, or that it has leapt into or out of.

use super::events::{Registration, Requirement};
use super::geometry::{Rect, Region};
use crate::handles::Handles;
use crate::prelude::*;
use crate::runtime::{Fired, Frame};
use gravefire_sim::Event;
use std::collections::{BTreeMap, BTreeSet};

/// The largest map fits. What lies beyond is in the outermost bands.
const BANDS: usize = 128;
const BAND_WIDTH: f32 = 512.0;

/// The indexes are made when they are next needed, and only narrow down which of the list are looked at.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Crossings {
    list: PagedVec<Registration>,
    #[serde(skip)]
    grid: Option<Grid>,
    #[serde(skip)]
    visitors: Option<Visitors>,
}

#[derive(Debug, Clone)]
struct Grid {
    /// Where each of the list has any of its region.
    reached: Bands,
    /// Where its region has no edge, so that one who is inside stays so.
    covered: Bands,
    regions: BTreeSet<Handle>,
}

/// For each column and each row of the map, a bit for each of the list. A square has those that both of its bands have.
#[derive(Debug, Clone)]
struct Bands {
    words_per_band: usize,
    columns: Vec<u64>,
    rows: Vec<u64>,
}

/// For each unit, a bit for each of the list that it is inside.
#[derive(Debug, Clone, Default)]
struct Visitors(BTreeMap<UnitId, Vec<u64>>);

fn band(coordinate: f32) -> usize {
    ((coordinate / BAND_WIDTH + (BANDS / 2) as f32) as usize).min(BANDS - 1)
}

impl Bands {
    fn new(count: usize) -> Self {
        let words_per_band = count.div_ceil(64);
        Self { words_per_band, columns: vec![0; BANDS * words_per_band], rows: vec![0; BANDS * words_per_band] }
    }

    /// In the bands that a rect touches, less `margin` of them at each side.
    fn add(&mut self, place: usize, Rect { low, high }: Rect, margin: usize) {
        for (bands, low, high) in [(&mut self.columns, low.x, high.x), (&mut self.rows, low.y, high.y)] {
            for band in band(low) + margin..band(high) + 1 - margin {
                bands[band * self.words_per_band + place / 64] |= 1 << (place % 64);
            }
        }
    }

    fn at(&self, at: Vec2) -> impl Iterator<Item = u64> {
        let words = self.words_per_band;
        let (column, row) = (&self.columns[band(at.x) * words..][..words], &self.rows[band(at.y) * words..]);
        column.iter().zip(row).map(|(column, row)| column & row)
    }
}

impl Grid {
    fn new(list: &[Registration], handles: &Handles) -> Self {
        let mut grid =
            Self { reached: Bands::new(list.len()), covered: Bands::new(list.len()), regions: BTreeSet::new() };
        for (place, registration) in list.iter().enumerate() {
            let Requirement::Region { region, .. } = registration.requirement else { continue };
            grid.regions.insert(region.handle);
            let Some(region) = handles.get(region) else { continue };
            region.bounds().into_iter().for_each(|rect| grid.reached.add(place, rect, 0));
            region.solid_part().into_iter().for_each(|rect| grid.covered.add(place, rect, 1));
        }
        grid
    }
}

impl Visitors {
    fn new(list: &[Registration]) -> Self {
        let mut visitors = Self::default();
        list.iter().enumerate().for_each(|(place, registration)| visitors.add(place, registration));
        visitors
    }

    fn add(&mut self, place: usize, registration: &Registration) {
        if let Requirement::Region { inside, .. } = &registration.requirement {
            inside.iter().for_each(|&unit| self.flip(unit, place));
        }
    }

    fn flip(&mut self, unit: UnitId, place: usize) {
        let words = self.0.entry(unit).or_default();
        words.resize(words.len().max(place / 64 + 1), 0);
        words[place / 64] ^= 1 << (place % 64);
    }

    /// The bits above move down, as the list's later items do.
    fn remove(&mut self, place: usize) {
        let below = (1 << (place % 64)) - 1;
        for words in self.0.values_mut() {
            for word in place / 64..words.len() {
                let moved = words[word] >> 1 | words.get(word + 1).map_or(0, |next| next << 63);
                words[word] = if word == place / 64 { words[word] & below | moved & !below } else { moved };
            }
        }
    }
}

impl Crossings {
    pub fn all(&self) -> &[Registration] {
        &self.list
    }

    pub fn add(&mut self, registration: Registration) {
        self.visitors.iter_mut().for_each(|visitors| visitors.add(self.list.len(), &registration));
        self.list.push(registration);
        self.grid = None;
    }

    /// Gives how many it has removed.
    pub fn remove(&mut self, is_gone: impl Fn(&Registration) -> bool) -> usize {
        let gone: Vec<usize> = (0..self.list.len()).rev().filter(|&place| is_gone(&self.list[place])).collect();
        if !gone.is_empty() {
            self.visitors.iter_mut().for_each(|visitors| gone.iter().for_each(|&place| visitors.remove(place)));
            self.list.retain(|it| !is_gone(it));
            self.grid = None;
        }
        gone.len()
    }

    /// To be called when a region's shape changes.
    pub fn reshape(&mut self, region: Id<Region>) {
        self.grid.take_if(|grid| grid.regions.contains(&region.handle));
    }

    pub fn forget_removed(&mut self, world: &Store) {
        for registration in self.list.edit() {
            if let Requirement::Region { inside, .. } = &mut registration.requirement {
                inside.retain(|&unit| world.unit(unit).is_some());
            }
        }
        self.visitors = None;
    }

    /// The frames that a unit's move sets going. As in the game, the filter runs at once and the trigger a moment later.
    pub fn hear(&mut self, handles: &Handles, world: &Sim, event: &Event) -> Option<Vec<Frame>> {
        let unit = world.unit(event.unit().filter(|_| !self.list.is_empty())?)?;
        let at = world.position(unit);
        let grid = self.grid.get_or_insert_with(|| Grid::new(&self.list, handles));
        let visitors = self.visitors.get_or_insert_with(|| Visitors::new(&self.list));
        let (visited, mut crossed) = (visitors.0.get(&unit.id).map_or(&[][..], Vec::as_slice), Vec::new());
        for (word, (reached, covered)) in grid.reached.at(at).zip(grid.covered.at(at)).enumerate() {
            let visited = visited.get(word).copied().unwrap_or(0);
            let mut doubtful = (reached | visited) & !(covered & visited);
            while doubtful != 0 {
                let bit = doubtful.trailing_zeros() as usize;
                doubtful &= doubtful - 1;
                if let Requirement::Region { region, .. } = self.list[word * 64 + bit].requirement
                    && handles.get(region).is_some_and(|region| region.contains(at)) != (visited >> bit & 1 == 1)
                {
                    crossed.push(word * 64 + bit);
                }
            }
        }

        let mut frames = Vec::new();
        for place in crossed {
            visitors.flip(unit.id, place);
            let registration = self.list.at_mut(place);
            let Requirement::Region { region, on_entry, ref mut inside } = registration.requirement else { continue };
            let has_entered = !inside.remove(&unit.id) && inside.insert(unit.id);
            if has_entered == on_entry {
                let fired = Fired { object: Some(region.handle), ..Fired::new(registration.id, event.clone()) };
                frames.push(registration.fire(fired, true));
            }
        }
        Some(frames)
    }
}
