//! What each player sees. Every cell counts the eyes on it, so only a unit that changes cell costs anything.

use gravefire_base::{PlayerId, Vec2};
use gravefire_data::Terrain;
use gravefire_data::terrain::TILE;
use gravefire_protocol::Corners;
use std::sync::LazyLock;

/// The farthest that anything sees, in cells. The farthest stock sight is 15.
const MAX_RADIUS: i32 = 32;
/// The side of the blocks of cells by which open ground is recognised.
const BLOCK: i32 = 8;

/// What an area that is kept dark takes off a cell's count. No number of eyes makes up for it.
const DARKNESS: i32 = 1 << 18;

/// A cell is a tile's width, centred on a corner of the terrain, whose cliff level it has.
type Cell = (i32, i32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Eye {
    /// A bit for each player who sees by it.
    players: u32,
    cell: Cell,
    radius: i32,
    /// It sees no higher cliff level than this.
    level: u8,
}

impl Eye {
    /// Bits that name no player are ignored.
    pub fn shared_with(self, players: u32) -> Self {
        Self { players: self.players | players & ((1 << PlayerId::COUNT) - 1), ..self }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Sight {
    origin: Vec2,
    columns: i32,
    rows: i32,
    levels: Vec<u8>,
    /// How many trees and gates stand in each cell.
    blockers: Vec<u16>,
    /// For each block, the lowest level from which nothing in it is hidden or hides anything.
    open_from: Vec<u8>,
    /// For each player, how many eyes see each cell. Empty until the player has a unit.
    watchers: Vec<Vec<i32>>,
    /// By slot.
    eyes: Vec<Option<Eye>>,
}

/// A cell relative to an eye, and the place in [`RAYS`] of the cell that sight passes through to reach it.
struct Ray {
    offset: Cell,
    through: usize,
}

/// Nearest first, so that those within any radius are a prefix.
static RAYS: LazyLock<Vec<Ray>> = LazyLock::new(|| {
    let span = || -MAX_RADIUS..=MAX_RADIUS;
    let key = |&(x, y): &Cell| (x * x + y * y, x, y);
    let mut offsets: Vec<Cell> = span().flat_map(|x| span().map(move |y| (x, y))).collect();
    offsets.sort_by_key(key);
    let ray = |&(x, y): &Cell| {
        let steps = x.abs().max(y.abs()).max(1);
        let back = |along: i32| along.signum() * ((2 * along.abs() * (steps - 1) + steps) / (2 * steps));
        Ray { offset: (x, y), through: offsets.partition_point(|other| key(other) < key(&(back(x), back(y)))) }
    };
    offsets.iter().map(ray).collect()
});

fn in_cells(range: f32) -> i32 {
    ((range / TILE + 0.5) as i32).clamp(0, MAX_RADIUS)
}

impl Sight {
    pub fn new(terrain: &Terrain) -> Self {
        let (columns, rows) = (terrain.columns as i32 + 1, terrain.rows as i32 + 1);
        let mut sight = Self {
            origin: terrain.origin,
            columns,
            rows,
            levels: terrain.corners.iter().map(|corner| corner.cliff_level.min(u8::MAX - 1)).collect(),
            blockers: vec![0; terrain.corners.len()],
            open_from: vec![0; ((columns / BLOCK + 1) * (rows / BLOCK + 1)) as usize],
            watchers: vec![Vec::new(); PlayerId::COUNT],
            eyes: Vec::new(),
        };
        for y in (0..rows).step_by(BLOCK as usize) {
            (0..columns).step_by(BLOCK as usize).for_each(|x| sight.survey_block((x, y)));
        }
        sight
    }

    #[inline]
    fn cell(&self, point: Vec2) -> Cell {
        let tiles = (point - self.origin) * (1.0 / TILE);
        (((tiles.x + 0.5) as i32).clamp(0, self.columns - 1), ((tiles.y + 0.5) as i32).clamp(0, self.rows - 1))
    }

    #[inline]
    fn index(&self, (x, y): Cell) -> usize {
        (y * self.columns + x) as usize
    }

    fn block(&self, (x, y): Cell) -> usize {
        (y / BLOCK * (self.columns / BLOCK + 1) + x / BLOCK) as usize
    }

    fn survey_block(&mut self, (x, y): Cell) {
        let side = |at: i32, limit: i32| at / BLOCK * BLOCK..(at / BLOCK * BLOCK + BLOCK).min(limit);
        let cells = side(y, self.rows).flat_map(|y| side(x, self.columns).map(move |x| (x, y)));
        let open_from =
            cells.map(|cell| self.index(cell)).map(|at| self.levels[at] + u8::from(self.blockers[at] > 0)).max();
        let block = self.block((x, y));
        self.open_from[block] = open_from.unwrap_or(0);
    }

    #[inline]
    pub fn same_cell(&self, one: Vec2, other: Vec2) -> bool {
        self.cell(one) == self.cell(other)
    }

    /// `players` has a bit for each player whose eyes count.
    #[inline]
    pub fn sees(&self, mut players: u32, point: Vec2) -> bool {
        let at = self.index(self.cell(point));
        while players != 0 {
            if self.watchers[players.trailing_zeros() as usize].get(at).is_some_and(|&count| count > 0) {
                return true;
            }
            players &= players - 1;
        }
        false
    }

    /// The terrain corners that any of these players sees.
    pub fn visible_corners(&self, players: u32) -> Corners {
        let word = |counts: &[i32]| counts.iter().rev().fold(0, |word, &count| word << 1 | u64::from(count > 0));
        let seen = self.watchers.iter().zip(0..).filter(|&(_, player)| players >> player & 1 == 1);
        let seen = seen.map(|(counts, _)| Corners::from_words(counts.chunks(64).map(word).collect()));
        seen.reduce(|one, other| one.merge(&other, |one, other| one | other)).unwrap_or_default()
    }

    /// The eye of a unit. One that flies sees over every cliff.
    pub fn eye(&self, owner: PlayerId, point: Vec2, range: f32, flies: bool) -> Eye {
        let cell = self.cell(point);
        let level = if flies { u8::MAX } else { self.levels[self.index(cell)] };
        Eye { players: 1 << owner.0, cell, radius: in_cells(range), level }
    }

    /// Lights some corners for a player, or keeps them dark whatever eyes are on them. `present` false undoes it.
    pub fn set_area(&mut self, owner: PlayerId, corners: &Corners, is_lit: bool, present: bool) {
        let change = if is_lit { 1 } else { -DARKNESS } * if present { 1 } else { -1 };
        let watchers = &mut self.watchers[owner.index()];
        watchers.resize(self.levels.len(), 0);
        corners.iter().for_each(|corner| watchers[corner] = watchers[corner].wrapping_add(change));
    }

    pub fn set_eye(&mut self, slot: u32, eye: Option<Eye>) {
        if self.eyes.len() <= slot as usize {
            self.eyes.resize(slot as usize + 1, None);
        }
        let old = std::mem::replace(&mut self.eyes[slot as usize], eye);
        if old != eye {
            if let Some(old) = old {
                self.count(old, -1);
            }
            if let Some(eye) = eye {
                self.count(eye, 1);
            }
        }
    }

    /// Adds or takes away a disc of sight that belongs to no unit, and that nothing blocks.
    pub fn set_light(&mut self, owner: PlayerId, point: Vec2, range: f32, present: bool) {
        self.count(
            Eye { players: 1 << owner.0, cell: self.cell(point), radius: in_cells(range), level: u8::MAX },
            if present { 1 } else { -1 },
        );
    }

    /// Adds or takes away something that blocks sight.
    pub fn set_blocker(&mut self, point: Vec2, present: bool) {
        let cell = self.cell(point);
        let near = |eye: &Eye| (eye.cell.0 - cell.0).abs().max((eye.cell.1 - cell.1).abs()) <= eye.radius;
        let affected: Vec<Eye> = self.eyes.iter().flatten().copied().filter(near).collect();
        affected.iter().for_each(|&eye| self.count(eye, -1));
        let at = self.index(cell);
        self.blockers[at] = self.blockers[at].wrapping_add_signed(if present { 1 } else { -1 });
        self.survey_block(cell);
        affected.iter().for_each(|&eye| self.count(eye, 1));
    }

    fn count(&mut self, eye: Eye, change: i32) {
        let mut players = eye.players;
        while players != 0 {
            self.count_for(players.trailing_zeros() as usize, eye, change);
            players &= players - 1;
        }
    }

    fn count_for(&mut self, player: usize, eye: Eye, change: i32) {
        let mut watchers = std::mem::take(&mut self.watchers[player]);
        watchers.resize(self.levels.len(), 0);
        let side = |centre: i32, limit: i32| ((centre - eye.radius).max(0), (centre + eye.radius).min(limit - 1));
        let ((west, east), (south, north)) = (side(eye.cell.0, self.columns), side(eye.cell.1, self.rows));
        let is_open = (south / BLOCK..=north / BLOCK).all(|row| {
            let blocks = self.block((west, row * BLOCK))..=self.block((east, row * BLOCK));
            self.open_from[blocks].iter().all(|&level| level <= eye.level)
        });
        if is_open {
            for y in south..north + 1 {
                let across = y - eye.cell.1;
                let half = ((eye.radius * eye.radius - across * across) as f32).sqrt() as i32;
                let row =
                    self.index(((eye.cell.0 - half).max(west), y))..self.index(((eye.cell.0 + half).min(east), y)) + 1;
                watchers[row].iter_mut().for_each(|count| *count = count.wrapping_add(change));
            }
        } else {
            self.trace_rays(eye, |at| watchers[at] = watchers[at].wrapping_add(change));
        }
        self.watchers[player] = watchers;
    }

    /// A tree is seen and hides what is behind it, unless the eye is on higher ground. Higher ground is not seen.
    fn trace_rays(&self, eye: Eye, mut see: impl FnMut(usize)) {
        let within = RAYS.partition_point(|ray| ray.offset.0.pow(2) + ray.offset.1.pow(2) <= eye.radius.pow(2));
        let mut transparent = [false; (2 * MAX_RADIUS as usize + 1).pow(2)];
        transparent[0] = true;
        see(self.index(eye.cell));
        for (place, ray) in RAYS[..within].iter().enumerate().skip(1) {
            let (x, y) = (eye.cell.0 + ray.offset.0, eye.cell.1 + ray.offset.1);
            if transparent[ray.through] && (0..self.columns).contains(&x) && (0..self.rows).contains(&y) {
                let at = self.index((x, y));
                if self.levels[at] <= eye.level {
                    see(at);
                    transparent[place] = self.blockers[at] == 0 || self.levels[at] < eye.level;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const ME: PlayerId = PlayerId(0);

    fn at(x: i32, y: i32) -> Vec2 {
        Vec2::new(x as f32, y as f32) * TILE
    }

    fn eye(sight: &Sight, point: Vec2, level: u8) -> Option<Eye> {
        Some(Eye { players: 1 << ME.0, cell: sight.cell(point), radius: 6, level })
    }

    #[test]
    fn trees_and_higher_ground_hide_what_is_behind_them() {
        let mut terrain = Terrain::flat(20, 20);
        terrain.corners[10 * 21 + 8].cliff_level = 1;
        let mut sight = Sight::new(&terrain);
        sight.set_blocker(at(2, 0), true);
        let row = |sight: &Sight| [-3, -2, -1, 2, 3, 6, 7].map(|x| u8::from(sight.sees(1, at(x, 0))));
        sight.set_eye(0, eye(&sight, at(0, 0), 0));
        assert_eq!(row(&sight), [0, 0, 1, 1, 0, 0, 0]);
        sight.set_eye(0, eye(&sight, at(0, 0), 1));
        assert_eq!(row(&sight), [1, 1, 1, 1, 1, 1, 0]);
        sight.set_eye(0, eye(&sight, at(0, 0), 0));
        sight.set_blocker(at(2, 0), false);
        assert_eq!(row(&sight), [0, 0, 1, 1, 1, 1, 0]);
    }

    proptest! {
        #[test]
        fn the_open_ground_shortcut_agrees_with_the_rays(x in -10i32..=10, y in -10i32..=10, radius in 0..=MAX_RADIUS) {
            let mut sight = Sight::new(&Terrain::flat(20, 20));
            let eye = Eye { players: 1 << ME.0, cell: sight.cell(at(x, y)), radius, level: 0 };
            sight.set_eye(0, Some(eye));
            let mut traced = vec![0; 21 * 21];
            sight.trace_rays(eye, |at| traced[at] += 1);
            prop_assert_eq!(&sight.watchers[0], &traced);
        }
    }
}
