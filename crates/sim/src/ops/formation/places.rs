//! A place for each unit of a group, on ground that is joined to its goal and where no friend stands.

use super::{Member, RADII};
use crate::pathing::{Cell, Floor, Walker};
use crate::space::Grid;
use crate::store::Store;
use gravefire_base::Vec2;
use gravefire_data::terrain::CELL;
use gravefire_protocol::UnitId;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// No place is farther from the goal than this many cells, in either axis.
const MAX_RANGE: i32 = 128;
/// How many cells the ground that is searched reaches beyond what the group needs in the open.
const RANGE_MARGIN: i32 = 16;
/// Packing takes this many times more ground with each try, until everyone fits.
const GROWTH: f32 = 1.12;

pub(super) struct Site<'a> {
    floor: Floor<'a>,
    centre: Vec2,
    facing: Vec2,
    /// In cells.
    range: i32,
    /// For each cell in range, the radius of the largest unit that would touch no standing friend there.
    room: Vec<f32>,
}

/// The ground that is joined to the centre, nearest first. It is explored only as far as it is needed.
struct Growth {
    cells: Vec<Cell>,
    seen: Vec<bool>,
    frontier: BinaryHeap<Reverse<(u32, Cell)>>,
}

fn cells_needed(members: &[Member]) -> f32 {
    members.iter().map(|member| 4.0 * member.radius * member.radius).sum::<f32>() / (CELL * CELL)
}

impl<'a> Site<'a> {
    /// Only the group's own side is allowed for, so that its places give away nothing that is in the fog.
    pub fn new(store: &'a Store, walker: Walker, (centre, facing): (Vec2, Vec2), members: &[Member]) -> Self {
        let range = (RANGE_MARGIN + 2 * cells_needed(members).sqrt() as i32).min(MAX_RANGE);
        let mut site = Self { floor: store.index.ground.floor(walker), centre, facing, range, room: Vec::new() };
        let mut room = vec![f32::MAX; ((2 * range + 1) * (2 * range + 1)) as usize];
        let own: BTreeSet<UnitId> = members.iter().map(|member| member.id).collect();
        if let Some(owner) = own.first().and_then(|&id| store.owner(id)) {
            store.index.living.around(centre, range as f32 * CELL, Grid::ANYONE, |body| {
                let is_friend = body.owner == owner || store.are_allies(owner, body.owner);
                let stands = || store.unit(body.id).is_some_and(|unit| !unit.is_walking());
                if body.solid && is_friend && !own.contains(&body.id) && stands() {
                    site.occupy(&mut room, body.position, body.radius.min(RADII.1));
                }
            });
        }
        site.room = room;
        site
    }

    /// Where a slot of the ranks lies.
    pub fn at(&self, slot: Vec2) -> Vec2 {
        self.centre + self.facing * slot.x + self.facing.left() * slot.y
    }

    fn index(&self, (x, y): Cell) -> Option<usize> {
        let (middle, side) = (self.floor.cell(self.centre), 2 * self.range + 1);
        let (x, y) = (x - middle.0 + self.range, y - middle.1 + self.range);
        ((0..side).contains(&x) && (0..side).contains(&y)).then(|| (y * side + x) as usize)
    }

    fn occupy(&self, room: &mut [f32], point: Vec2, radius: f32) {
        let ((x, y), reach) = (self.floor.cell(point), ((radius + RADII.1) / CELL) as i32 + 1);
        for cell in (y - reach..=y + reach).flat_map(|y| (x - reach..=x + reach).map(move |x| (x, y))) {
            if let Some(index) = self.index(cell) {
                room[index] = room[index].min(self.floor.middle(cell).distance(point) - radius);
            }
        }
    }

    fn has_room(&self, room: &[f32], cell: Cell, radius: f32) -> bool {
        self.index(cell).is_some_and(|index| room[index] >= radius)
    }

    fn growth(&self) -> Growth {
        let frontier = BinaryHeap::from([Reverse((0, self.floor.cell(self.centre)))]);
        Growth { cells: Vec::new(), seen: vec![false; self.room.len()], frontier }
    }

    /// Explores until it has this many cells, or there are no more.
    fn grow(&self, growth: &mut Growth, count: usize) {
        while growth.cells.len() < count
            && let Some(Reverse((_, (x, y)))) = growth.frontier.pop()
        {
            for next in [(x, y), (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
                if let Some(index) = self.index(next).filter(|&index| self.floor.is_free(next) && !growth.seen[index]) {
                    growth.seen[index] = true;
                    growth.cells.push(next);
                    let distance = self.floor.middle(next).distance_squared(self.centre).to_bits();
                    growth.frontier.push(Reverse((distance, next)));
                }
            }
        }
    }

    /// Each one's slot, or the nearest room to it. `None` if the ground breaks up more than a third of the slots.
    pub fn in_ranks(&self, members: &[Member], slots: &[Vec2]) -> Option<Vec<Vec2>> {
        let mut places: Vec<Vec2> = slots.iter().map(|&slot| self.at(slot)).collect();
        let is_open = |index: usize| self.has_room(&self.room, self.floor.cell(places[index]), members[index].radius);
        if (0..places.len()).all(|index| is_open(index) && self.floor.is_clear(self.centre, places[index])) {
            return Some(places);
        }
        // No more ground than a disc round the ranks holds, so that few places lie behind a long wall.
        let radius = slots.iter().map(|slot| slot.length()).fold(0.0, f32::max) / CELL + 4.0;
        let mut growth = self.growth();
        self.grow(&mut growth, (std::f32::consts::PI * radius * radius) as usize);
        let is_joined = |index: usize| self.index(self.floor.cell(places[index])).is_some_and(|cell| growth.seen[cell]);
        let (kept, moved): (Vec<usize>, Vec<usize>) =
            (0..places.len()).partition(|&index| is_joined(index) && is_open(index));
        if moved.len() * 3 > places.len() {
            return None;
        }
        let mut room = self.room.clone();
        kept.into_iter().for_each(|index| self.occupy(&mut room, places[index], members[index].radius));
        for index in moved {
            let free = growth.cells.iter().filter(|&&cell| self.has_room(&room, cell, members[index].radius));
            let free = free.map(|&cell| self.floor.middle(cell));
            places[index] = free.min_by_key(|at| at.distance_squared(places[index]).to_bits())?;
            self.occupy(&mut room, places[index], members[index].radius);
        }
        Some(places)
    }

    /// Places shoulder to shoulder round the centre, from the far side to the near one. Where the ground holds too
    /// few, the last members get none.
    pub fn packed(&self, members: &[Member]) -> Vec<Vec2> {
        let (mut growth, mut wanted) = (self.growth(), cells_needed(members));
        loop {
            wanted = wanted * GROWTH + 1.0;
            self.grow(&mut growth, wanted as usize);
            let (mut cells, mut room) = (growth.cells.clone(), self.room.clone());
            let depth = |&cell: &Cell| (self.floor.middle(cell) - self.centre).dot(self.facing);
            cells.sort_by(|one, other| depth(other).total_cmp(&depth(one)));
            let mut cells = cells.into_iter();
            let place = |member: &Member| {
                let place = self.floor.middle(cells.find(|&cell| self.has_room(&room, cell, member.radius))?);
                self.occupy(&mut room, place, member.radius);
                Some(place)
            };
            let places: Vec<Vec2> = members.iter().map_while(place).collect();
            if places.len() == members.len() || growth.frontier.is_empty() {
                return places;
            }
        }
    }
}
