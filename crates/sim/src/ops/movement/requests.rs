//! Asking for a path, and serving those who have asked. A tick serves a fixed number of nodes, and neighbours share one
//! search.

use crate::ops::Sim;
use crate::pathing::{Bystanders, Search, Walker};
use crate::store::{PathKey, WaitingSearch};
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;

const NODES_PER_TICK: u32 = 20_000;

pub(super) struct PathRequest {
    pub walker: Walker,
    pub from: Vec2,
    pub goal: Vec2,
    pub reach: f32,
    pub care: Care,
}

/// How closely a route must suit the unit that asks for it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Care {
    /// One found for another unit of the same region will do.
    Shared,
    Own,
    /// It also keeps clear of [`Bystanders`].
    Wary,
}

impl Sim {
    /// Gives the ticket under which the route will be handed to the unit's journey.
    pub(super) fn request_path(&mut self, id: UnitId, request: &PathRequest) -> u32 {
        let key = self.store.index.ground.with_regions(request.walker, |floor, regions| PathKey {
            walker: request.walker,
            region: regions.region_at(&floor, floor.cell(request.from)),
            exact_start: (request.care != Care::Shared).then(|| floor.cell(request.from)),
            goal: floor.cell(request.goal),
            reach: request.reach as u32,
            wary: (request.care == Care::Wary).then_some(id),
        });
        let queue = &mut self.store.state.path_queue;
        let waiting = queue.waiting.entry(key).or_insert_with(|| {
            queue.turns.push_back(key);
            queue.last_ticket = queue.last_ticket.wrapping_add(1);
            WaitingSearch { ticket: queue.last_ticket, from: request.from, goal: request.goal, units: Vec::new() }
        });
        waiting.units.push(id);
        waiting.ticket
    }

    pub(crate) fn serve_path_searches(&mut self) {
        while self.state.path_queue.debt < NODES_PER_TICK {
            let (queue, units) = (&mut self.store.state.path_queue, &self.store.state.units);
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
            let bystanders = key.wary.and_then(|id| self.unit(id)).map_or_else(Bystanders::default, |unit| {
                self.bystanders(unit.id, waiting.from, unit.unit_type().collision)
            });
            let (queue, units) = (&mut self.store.state.path_queue, &mut self.store.state.units);
            let route = self.store.index.ground.with_regions(key.walker, |floor, regions| {
                let mut search =
                    Search { floor, regions, bystanders, goal: waiting.goal, reach: key.reach as f32, work: 0 };
                let route = search.run(waiting.from);
                queue.debt = queue.debt.saturating_add(search.work);
                route
            });
            for id in waiting.units {
                if let Some(journey) = units.get_mut(id).and_then(|unit| unit.journey.as_mut()) {
                    journey.take_route(route.clone());
                }
            }
        }
        self.store.state.path_queue.debt = self.state.path_queue.debt.saturating_sub(NODES_PER_TICK);
    }
}
