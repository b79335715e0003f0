//! Selecting without pointing: control groups, heroes, idle workers, the army and the bases.

use super::{Controls, DOUBLE_CLICK_SECONDS, Selection};
use crate::world::World;
use gravefire_protocol::{UnitId, UnitView};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Recall {
    Group(usize),
    /// By its place among the player's heroes.
    Hero(usize),
    IdleWorker,
    Army,
    Base,
}

/// By digit. A dead hero stays in its groups, and is found there again once revived.
pub type GroupMembers = [BTreeSet<UnitId>; 10];

#[derive(Default)]
pub struct Groups {
    pub members: GroupMembers,
    last_recall: Option<(Recall, f64)>,
    /// The idle worker or the base that was visited last.
    visited: Option<UnitId>,
}

impl Groups {
    pub fn assign(&mut self, world: &World, digit: usize, selection: &Selection, add: bool) {
        let Some(group) = self.members.get_mut(digit) else { return };
        group.retain(|_| add);
        group.extend(selection.commanded(world).map(|(id, _)| id));
    }

    pub fn living<'a>(&'a self, world: &'a World, digit: usize) -> impl Iterator<Item = (UnitId, &'a UnitView)> {
        let members = self.members.get(digit).into_iter().flatten().filter_map(|&id| Some((id, world.unit(id)?)));
        members.filter(|(_, unit)| world.commands(unit))
    }

    fn next(&mut self, units: Vec<UnitId>) -> Vec<UnitId> {
        self.visited = units.iter().copied().find(|&id| Some(id) > self.visited).or(units.first().copied());
        self.visited.into_iter().collect()
    }
}

impl Controls {
    /// Twice in quick succession, it takes the camera there too. With `shift` it adds to the selection, and takes
    /// every idle worker in place of the next.
    pub fn recall(&mut self, world: &World, recall: Recall, shift: bool) {
        let fights = |unit: &UnitView| {
            world.job(unit).is_none() && world.kind(unit).is_some_and(|kind| kind.speed > 0.0 && !kind.worker)
        };
        let units = match recall {
            Recall::Group(digit) => self.groups.living(world, digit).map(|(id, _)| id).collect(),
            Recall::Hero(place) => world
                .heroes()
                .nth(place)
                .filter(|(_, unit)| world.commands(unit))
                .map(|(id, _)| id)
                .into_iter()
                .collect(),
            Recall::IdleWorker if shift => world.idle_workers().map(|(id, _)| id).collect(),
            Recall::IdleWorker => self.groups.next(world.idle_workers().map(|(id, _)| id).collect()),
            Recall::Army => world.own_units().filter(|(_, unit)| fights(unit)).map(|(id, _)| id).collect(),
            Recall::Base => self.groups.next(world.halls().map(|(id, _)| id).collect()),
        };
        if units.is_empty() {
            return;
        }
        let earlier = self.groups.last_recall.replace((recall, self.now));
        let twice = earlier.is_some_and(|(last, time)| last == recall && self.now - time <= DOUBLE_CLICK_SECONDS);
        self.select(|selection| selection.set(world, units, shift && recall != Recall::IdleWorker));
        if twice || matches!(recall, Recall::IdleWorker | Recall::Base) {
            self.look_at = self.selection.middle(world);
        }
    }
}
