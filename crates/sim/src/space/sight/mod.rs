//! What each player sees. Every cell counts the eyes on it, so only a unit that changes cell costs anything.

mod shape;

use crate::parallel::Threads;
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::Terrain;
use gravefire_data::terrain::TILE;
use gravefire_protocol::Corners;
use shape::{Cell, Counts, MAX_RADIUS, Shape, Visibility};

/// How many traced shapes are kept. A stock one takes about 300 bytes.
const MAX_TRACED: usize = 1 << 17;
/// The side of the blocks of cells by which open ground is recognised.
const BLOCK: i32 = 8;

/// What an area that is kept dark takes off a cell's count. No number of eyes makes up for it.
const DARKNESS: i32 = 1 << 18;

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
    /// The last column and the last row.
    last: Vec2,
    levels: Vec<u8>,
    /// How many trees and gates stand in each cell.
    blockers: Vec<u16>,
    /// For each block, the lowest level from which nothing in it is hidden or hides anything.
    open_from: Vec<u8>,
    /// For each player, how many eyes see each cell. Empty until the player has a unit.
    watchers: Vec<Vec<i32>>,
    /// By slot.
    eyes: Vec<Option<OpenEye>>,
    /// By slot, the cell that each eye has walked to.
    cells: Vec<Cell>,
    /// The slots of the eyes that are not yet counted where they have walked to. Between ticks there are none.
    moved: Vec<u32>,
    traced: Traced,
}

/// An eye that is in the counts.
#[derive(Debug, Clone)]
struct OpenEye {
    eye: Eye,
    shape: Shape,
}

/// For each cell, what is seen from it, by radius and level. It only saves tracing again, so a copy starts empty.
#[derive(Debug, Default)]
struct Traced {
    cells: Vec<Vec<(i32, u8, Shape)>>,
    /// How many have been kept since it was last emptied.
    kept: usize,
}

impl Clone for Traced {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Traced {
    fn get(&self, cell: usize, eye: &Eye) -> Option<&Shape> {
        self.cells.get(cell)?.iter().find(|it| (it.0, it.1) == (eye.radius, eye.level)).map(|it| &it.2)
    }

    fn keep(&mut self, cell: usize, OpenEye { eye, shape }: &OpenEye) {
        if self.kept >= MAX_TRACED {
            *self = Self::default();
        }
        self.cells.resize(self.cells.len().max(cell + 1), Vec::new());
        if self.get(cell, eye).is_none() {
            self.cells[cell].push((eye.radius, eye.level, shape.clone()));
            self.kept += 1;
        }
    }
}

/// A number rounded down, and brought between 0 and `last`. It costs half of what a cast and a clamp do.
#[inline]
fn whole_part(number: f32, last: f32) -> i32 {
    let number = if number > 0.0 { number } else { 0.0 };
    // The sum has 32 bits after the point.
    let sum = f64::from(if number < last { number } else { last }) + f64::from(1 << 20);
    (sum.to_bits() >> 32) as i32 & ((1 << 20) - 1)
}

fn players_in(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let player = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        player
    })
}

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
            last: Vec2::new(terrain.columns as f32, terrain.rows as f32),
            levels: terrain.corners.iter().map(|corner| corner.cliff_level.min(u8::MAX - 1)).collect(),
            blockers: vec![0; terrain.corners.len()],
            open_from: vec![0; ((columns / BLOCK + 1) * (rows / BLOCK + 1)) as usize],
            watchers: vec![Vec::new(); PlayerId::COUNT],
            eyes: Vec::new(),
            cells: Vec::new(),
            moved: Vec::new(),
            traced: Traced::default(),
        };
        for y in (0..rows).step_by(BLOCK as usize) {
            (0..columns).step_by(BLOCK as usize).for_each(|x| sight.survey_block((x, y)));
        }
        sight
    }

    #[inline]
    fn cell(&self, point: Vec2) -> Cell {
        let tiles = (point - self.origin) * (1.0 / TILE);
        (whole_part(tiles.x + 0.5, self.last.x), whole_part(tiles.y + 0.5, self.last.y))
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
        // The comparisons go a vector at a time, and a multiplication gathers eight of their bytes into bits.
        let word = |counts: &[i32]| {
            let mut seen = [0u8; 64];
            seen.iter_mut().zip(counts).for_each(|(seen, &count)| *seen = u8::from(count > 0));
            let byte = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            seen.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | byte(eight))
        };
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
        let slot = slot as usize;
        if self.eyes.len() <= slot {
            self.eyes.resize(slot + 1, None);
            self.cells.resize(slot + 1, (0, 0));
        }
        if let Some(eye) = eye {
            self.cells[slot] = eye.cell;
        }
        if self.eyes[slot].as_ref().map(|open| open.eye) != eye {
            self.close_eye(slot);
            if let Some(eye) = eye {
                self.open_eye(slot, eye);
            }
        }
    }

    fn close_eye(&mut self, slot: usize) -> Option<Eye> {
        let open = self.eyes[slot].take()?;
        self.count(&open, -1);
        Some(open.eye)
    }

    fn open_eye(&mut self, slot: usize, eye: Eye) {
        let (open, is_new) = self.look(eye);
        if is_new {
            self.traced.keep(self.index(open.eye.cell), &open);
        }
        self.count(&open, 1);
        self.eyes[slot] = Some(open);
    }

    /// The eye goes on seeing from where it was until [`Self::settle`].
    #[inline]
    pub fn move_eye(&mut self, slot: u32, to: Vec2) {
        let cell = self.cell(to);
        if let Some(last) = self.cells.get_mut(slot as usize).filter(|last| **last != cell) {
            *last = cell;
            self.moved.push(slot);
        }
    }

    #[inline]
    pub fn is_settled(&self) -> bool {
        self.moved.is_empty()
    }

    /// Counts each eye that has moved where it now is.
    pub fn settle(&mut self, threads: Threads) {
        self.moved.sort_unstable();
        self.moved.dedup();
        let mut steps = Vec::new();
        threads.map_into(&self.moved, &mut steps, |(): &mut (), &slot| {
            let (old, cell) = (self.eyes[slot as usize].as_ref()?.eye, self.cells[slot as usize]);
            let level = if old.level == u8::MAX { u8::MAX } else { self.levels[self.index(cell)] };
            Some((slot as usize, self.look(Eye { cell, level, ..old })))
        });
        let players = steps.iter().flatten().fold(0, |players, (_, (new, _))| players | new.eye.players);
        let (eyes, columns, rows) = (&self.eyes, self.columns, self.rows);
        let last_player = (u32::BITS - players.leading_zeros()) as usize;
        threads.for_each(&mut self.watchers[..last_player], |(player, cells)| {
            let mut counts = Counts { cells, columns, rows };
            for (slot, (new, _)) in steps.iter().flatten().filter(|(_, (new, _))| new.eye.players >> player & 1 == 1) {
                if let Some(old) = &eyes[*slot] {
                    counts
                        .shift(old.shape.at(old.eye.cell, old.eye.radius), new.shape.at(new.eye.cell, new.eye.radius));
                }
            }
        });
        for (slot, (open, is_new)) in steps.into_iter().flatten() {
            if is_new {
                self.traced.keep(self.index(open.eye.cell), &open);
            }
            self.eyes[slot] = Some(open);
        }
        self.moved.clear();
    }

    /// Adds or takes away a disc of sight that belongs to no unit, and that nothing blocks.
    pub fn set_light(&mut self, owner: PlayerId, point: Vec2, range: f32, present: bool) {
        let eye = self.eye(owner, point, range, true);
        self.count(&OpenEye { eye, shape: Shape::Disc }, if present { 1 } else { -1 });
    }

    /// Adds or takes away something that blocks sight.
    pub fn set_blocker(&mut self, point: Vec2, present: bool) {
        let cell = self.cell(point);
        let at = self.index(cell);
        self.blockers[at] = self.blockers[at].wrapping_add_signed(if present { 1 } else { -1 });
        self.survey_block(cell);
        if self.traced.kept > 0 {
            let side = |centre: i32, limit: i32| (centre - MAX_RADIUS).max(0)..(centre + MAX_RADIUS + 1).min(limit);
            for y in side(cell.1, self.rows) {
                for x in side(cell.0, self.columns) {
                    if let Some(shapes) = self.traced.cells.get_mut((y * self.columns + x) as usize) {
                        shapes.retain(|&(radius, ..)| (x - cell.0).abs().max((y - cell.1).abs()) > radius);
                    }
                }
            }
        }
        // An eye on higher ground sees over it.
        let level = self.levels[at];
        let is_affected = |&OpenEye { eye, .. }: &OpenEye| {
            (eye.cell.0 - cell.0).abs().max((eye.cell.1 - cell.1).abs()) <= eye.radius && eye.level == level
        };
        for slot in 0..self.eyes.len() {
            if self.eyes[slot].as_ref().is_some_and(is_affected)
                && let Some(eye) = self.close_eye(slot)
            {
                self.open_eye(slot, eye);
            }
        }
    }

    fn count(&mut self, open: &OpenEye, change: i32) {
        for player in players_in(open.eye.players) {
            let cells = &mut self.watchers[player];
            cells.resize(self.levels.len(), 0);
            let mut counts = Counts { cells, columns: self.columns, rows: self.rows };
            counts.add(open.shape.at(open.eye.cell, open.eye.radius), change);
        }
    }

    /// What an eye sees, and whether that had to be traced.
    fn look(&self, eye: Eye) -> (OpenEye, bool) {
        let side = |centre: i32, limit: i32| ((centre - eye.radius).max(0), (centre + eye.radius).min(limit - 1));
        let ((west, east), (south, north)) = (side(eye.cell.0, self.columns), side(eye.cell.1, self.rows));
        let is_open = (south / BLOCK..north / BLOCK + 1).all(|row| {
            let blocks = self.block((west, row * BLOCK))..self.block((east, row * BLOCK)) + 1;
            self.open_from[blocks].iter().all(|&level| level <= eye.level)
        });
        let known = if is_open { Some(Shape::Disc) } else { self.traced.get(self.index(eye.cell), &eye).cloned() };
        let is_new = known.is_none();
        (OpenEye { eye, shape: known.unwrap_or_else(|| self.trace_rays(eye)) }, is_new)
    }

    /// A tree is seen and hides what is behind it, unless the eye is on higher ground. Higher ground is not seen.
    fn trace_rays(&self, eye: Eye) -> Shape {
        Shape::trace(eye.radius, |offset| {
            let (x, y) = (eye.cell.0 + offset.0, eye.cell.1 + offset.1);
            if !(0..self.columns).contains(&x) || !(0..self.rows).contains(&y) {
                return Visibility::Unseen;
            }
            let at = self.index((x, y));
            match self.levels[at] {
                level if level > eye.level => Visibility::Unseen,
                level if level == eye.level && self.blockers[at] > 0 => Visibility::Opaque,
                _ => Visibility::Clear,
            }
        })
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
            sight.count(&OpenEye { eye, shape: sight.trace_rays(eye) }, -1);
            prop_assert!(sight.watchers[0].iter().all(|&count| count == 0));
        }

        #[test]
        fn an_eye_that_walks_sees_what_one_put_there_would(
            radius in 0..=MAX_RADIUS,
            cliffs in prop::collection::vec(0usize..81 * 21, 0..4),
            moves in prop::collection::vec((-2i32..=2, -2i32..=2, prop::option::of((-4i32..=4, -4i32..=4))), 1..30),
        ) {
            let mut terrain = Terrain::flat(80, 20);
            cliffs.into_iter().for_each(|corner| terrain.corners[corner].cliff_level = 1);
            let (mut walked, mut trees, mut here) = (Sight::new(&terrain), Vec::new(), at(0, 0));
            let eye = |sight: &Sight, point| Some(sight.eye(ME, point, radius as f32 * TILE, false));
            walked.set_eye(0, eye(&walked, here));
            for (x, y, tree) in moves {
                here += at(x, y);
                walked.move_eye(0, here);
                if let Some((x, y)) = tree {
                    trees.push(here + at(x, y));
                    walked.set_blocker(here + at(x, y), true);
                }
                walked.settle(Threads::for_units(0));
            }
            let mut put = Sight::new(&terrain);
            trees.into_iter().for_each(|tree| put.set_blocker(tree, true));
            put.set_eye(0, eye(&put, here));
            prop_assert_eq!(&walked.watchers[0], &put.watchers[0]);
            let seen = (0..81 * 21).filter(|&corner| put.watchers[0][corner] > 0);
            prop_assert!(walked.visible_corners(1).iter().eq(seen));
        }
    }
}
