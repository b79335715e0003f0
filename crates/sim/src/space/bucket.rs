//! The bodies in one cell of a grid, four to a block, so that a block is tested with a few vector instructions.

use gravefire_base::{PlayerId, Vec2};
use gravefire_protocol::UnitId;

const LANES: usize = 4;

/// What a search needs to know of a unit, kept in the grid so that most units are ruled out without being fetched.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Body {
    pub position: Vec2,
    pub radius: f32,
    pub id: UnitId,
    pub owner: PlayerId,
    /// Whether walkers must keep out of its circle.
    pub solid: bool,
}

/// What fills an unused lane. It is near nothing, and younger than anyone.
const NOBODY: Body = Body {
    position: Vec2::new(f32::NAN, 0.0),
    radius: 0.0,
    id: UnitId { serial: u32::MAX, slot: 0 },
    owner: PlayerId(0),
    solid: false,
};

#[derive(Debug, Clone, Default)]
#[repr(C)]
struct Block {
    x: [f32; LANES],
    y: [f32; LANES],
    radius: [f32; LANES],
    serial: [u32; LANES],
    slot: [u32; LANES],
    owner: [PlayerId; LANES],
    solid: [bool; LANES],
}

impl Block {
    fn empty() -> Self {
        let mut block = Self::default();
        (0..LANES).for_each(|lane| block.set(lane, NOBODY));
        block
    }

    #[inline]
    fn get(&self, lane: usize) -> Body {
        Body {
            position: Vec2::new(self.x[lane], self.y[lane]),
            radius: self.radius[lane],
            id: UnitId { serial: self.serial[lane], slot: self.slot[lane] },
            owner: self.owner[lane],
            solid: self.solid[lane],
        }
    }

    #[inline]
    fn set(&mut self, lane: usize, body: Body) {
        (self.x[lane], self.y[lane], self.radius[lane]) = (body.position.x, body.position.y, body.radius);
        (self.serial[lane], self.slot[lane]) = (body.id.serial, body.id.slot);
        (self.owner[lane], self.solid[lane]) = (body.owner, body.solid);
    }

    /// A bit for each lane whose edge is nearer than `reach`.
    #[inline(always)]
    fn near(&self, centre: Vec2, reach: f32) -> u32 {
        let mut near = 0;
        for lane in 0..LANES {
            let (x, y, most) = (self.x[lane] - centre.x, self.y[lane] - centre.y, self.radius[lane] + reach);
            // Given a sum of two squares, the compiler puts x and y in one vector, and not the four lanes.
            near |= if x * x < (most - y) * (most + y) { 1 << lane } else { 0 };
        }
        near
    }
}

/// Oldest first, so that the order does not depend on who came when. Only the last block has unused lanes.
#[derive(Debug, Clone, Default)]
pub(super) struct Bucket(Vec<Block>);

impl Bucket {
    #[inline]
    pub fn len(&self) -> usize {
        let used = |block: &Block| block.serial.iter().filter(|&&serial| serial != NOBODY.id.serial).count();
        self.0.last().map_or(0, |last| (self.0.len() - 1) * LANES + used(last))
    }

    #[inline]
    fn get(&self, place: usize) -> Body {
        self.0[place / LANES].get(place % LANES)
    }

    #[inline]
    fn set(&mut self, place: usize, body: Body) {
        self.0[place / LANES].set(place % LANES, body);
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Body> {
        (0..self.len()).map(|place| self.get(place))
    }

    #[inline]
    fn place_of(&self, id: UnitId) -> Option<usize> {
        let block = if self.0.len() == 1 { 0 } else { self.0.partition_point(|it| it.serial[LANES - 1] < id.serial) };
        Some(block * LANES + self.0.get(block)?.serial.iter().position(|&serial| serial == id.serial)?)
    }

    pub fn insert(&mut self, body: Body) {
        let mut place = self.len();
        if place.is_multiple_of(LANES) {
            // Most cells never need a second block.
            self.0.reserve_exact(usize::from(place == 0));
            self.0.push(Block::empty());
        }
        while place > 0 && self.get(place - 1).id > body.id {
            self.set(place, self.get(place - 1));
            place -= 1;
        }
        self.set(place, body);
    }

    pub fn remove(&mut self, id: UnitId) -> Option<Body> {
        let (place, last) = (self.place_of(id)?, self.len() - 1);
        let body = self.get(place);
        (place..last).for_each(|place| self.set(place, self.get(place + 1)));
        self.set(last, NOBODY);
        self.0.truncate(last.div_ceil(LANES));
        Some(body)
    }

    #[inline]
    pub fn set_position(&mut self, id: UnitId, position: Vec2) -> Option<()> {
        let place = self.place_of(id)?;
        let block = &mut self.0[place / LANES];
        (block.x[place % LANES], block.y[place % LANES]) = (position.x, position.y);
        Some(())
    }

    /// Tests each body whose edge is nearer than `reach`, until one passes.
    #[inline(always)]
    pub fn any_near(&self, centre: Vec2, reach: f32, test: &mut impl FnMut(&Body) -> bool) -> bool {
        for block in &self.0 {
            let mut near = block.near(centre, reach);
            while near != 0 {
                if test(&block.get(near.trailing_zeros() as usize % LANES)) {
                    return true;
                }
                near &= near - 1;
            }
        }
        false
    }
}
