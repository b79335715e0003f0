//! Searches waiting for their turn. A tick serves a fixed number of nodes, and neighbours share one search.

use super::Bystanders;
use super::ground::{Cell, Walker};
use super::regions::Region;
use super::search::Search;
use crate::World;
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

const NODES_PER_TICK: u32 = 20_000;

pub(crate) struct PathRequest {
    pub walker: Walker,
    pub from: Vec2,
    pub goal: Vec2,
    pub reach: f32,
    pub care: Care,
}

/// How closely a route must suit the unit that asks for it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Care {
    /// One found for another unit of the same region will do.
    Shared,
    Own,
    /// It also keeps clear of [`Bystanders`].
    Wary,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Key {
    walker: Walker,
    region: Option<Region>,
    exact_start: Option<Cell>,
    goal: Cell,
    reach: u32,
    wary: Option<UnitId>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Waiting {
    ticket: u32,
    from: Vec2,
    goal: Vec2,
    units: Vec<UnitId>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct PathQueue {
    turns: VecDeque<Key>,
    waiting: BTreeMap<Key, Waiting>,
    last_ticket: u32,
    /// A search always runs to its end, so none is ever half done in a save. Later ticks pay off what it overspent.
    debt: u32,
}

impl World {
    /// Gives the ticket under which the route will be handed to the unit's journey.
    pub(crate) fn request_path(&mut self, id: UnitId, request: &PathRequest) -> u32 {
        let key = self.ground.with_regions(request.walker, |floor, regions| Key {
            walker: request.walker,
            region: regions.region_at(&floor, floor.cell(request.from)),
            exact_start: (request.care != Care::Shared).then(|| floor.cell(request.from)),
            goal: floor.cell(request.goal),
            reach: request.reach as u32,
            wary: (request.care == Care::Wary).then_some(id),
        });
        let queue = &mut self.state.path_queue;
        let waiting = queue.waiting.entry(key).or_insert_with(|| {
            queue.turns.push_back(key);
            queue.last_ticket = queue.last_ticket.wrapping_add(1);
            Waiting { ticket: queue.last_ticket, from: request.from, goal: request.goal, units: Vec::new() }
        });
        waiting.units.push(id);
        waiting.ticket
    }

    pub(crate) fn serve_path_searches(&mut self) {
        while self.state.path_queue.debt < NODES_PER_TICK {
            let (queue, units) = (&mut self.state.path_queue, &self.state.units);
            let Some((key, mut waiting)) = queue.turns.pop_front().and_then(|key| queue.waiting.remove_entry(&key))
            else {
                break;
            };
            let still_waits =
                |&id: &UnitId| units.get(id)?.journey.as_ref().map(|journey| journey.awaits(waiting.ticket));
            waiting.units.retain(|id| still_waits(id) == Some(true));
            if waiting.units.is_empty() {
                continue;
            }
            let bystanders = key.wary.and_then(|id| units.get(id)).map_or_else(Bystanders::default, |unit| {
                Bystanders::near(&self.state, &self.living, unit.id, waiting.from, self.type_of(unit).collision)
            });
            let (queue, units) = (&mut self.state.path_queue, &mut self.state.units);
            let route = self.ground.with_regions(key.walker, |floor, regions| {
                let mut search =
                    Search { floor, regions, bystanders, goal: waiting.goal, reach: key.reach as f32, work: 0 };
                let route = search.run(waiting.from);
                queue.debt += search.work;
                route
            });
            for id in waiting.units {
                units[id].journey.iter_mut().for_each(|journey| journey.take_route(route.clone()));
            }
        }
        self.state.path_queue.debt = self.state.path_queue.debt.saturating_sub(NODES_PER_TICK);
    }
}
