//! Asking for a path, and serving those who have asked. A tick serves a fixed number of nodes, and neighbours share one
//! search.

use crate::ops::Sim;
use crate::pathing::{Bystanders, Route, Search, Walker};
use crate::store::{PathKey, Store, WaitingSearch};
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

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

/// A route, and the nodes that were visited to find it.
type Found = (Route, u32);

impl Store {
    /// `None` if nobody waits for it any more.
    fn search(&self, key: &PathKey, waiting: &WaitingSearch) -> Option<Found> {
        waiting.units.iter().find(|&&id| self.awaits(id, waiting))?;
        let bystanders = key.wary.and_then(|id| self.unit(id)).map_or_else(Bystanders::default, |unit| {
            self.bystanders(unit.id, waiting.from, unit.unit_type().collision)
        });
        let (floor, regions) = (self.index.ground.floor(key.walker), self.index.ground.regions(key.walker));
        let mut search = Search { floor, regions, bystanders, goal: waiting.goal, reach: key.reach as f32, work: 0 };
        Some((search.run(waiting.from), search.work))
    }

    fn awaits(&self, id: UnitId, waiting: &WaitingSearch) -> bool {
        self.unit(id).and_then(|unit| unit.journey.as_ref()).is_some_and(|journey| journey.awaits(waiting.ticket))
    }

    /// Runs the first searches in the queue on all threads, until about the budget is spent. No search depends on
    /// another, so how many are run here changes nothing.
    fn search_ahead(&self) -> BTreeMap<PathKey, Found> {
        let queue = &self.state.path_queue;
        if queue.turns.len() < 2 {
            return BTreeMap::new();
        }
        let (next, spent) = (AtomicUsize::new(0), AtomicU64::new(queue.debt.into()));
        let found = self.threads().work_ahead(|| {
            let mut found = Vec::new();
            while spent.load(Ordering::Relaxed) < NODES_PER_TICK.into()
                && let Some(key) = queue.turns.get(next.fetch_add(1, Ordering::Relaxed))
            {
                if let Some((route, work)) = queue.waiting.get(key).and_then(|waiting| self.search(key, waiting)) {
                    spent.fetch_add(work.into(), Ordering::Relaxed);
                    found.push((*key, (route, work)));
                }
            }
            found
        });
        found.into_iter().collect()
    }
}

impl Sim {
    /// Gives the ticket under which the route will be handed to the unit's journey.
    pub(super) fn request_path(&mut self, id: UnitId, request: &PathRequest) -> u32 {
        let (floor, regions) = (self.index.ground.floor(request.walker), self.index.ground.regions(request.walker));
        let key = PathKey {
            walker: request.walker,
            region: regions.region_at(&floor, floor.cell(request.from)),
            exact_start: (request.care != Care::Shared).then(|| floor.cell(request.from)),
            goal: floor.cell(request.goal),
            reach: request.reach as u32,
            wary: (request.care == Care::Wary).then_some(id),
        };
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
        let mut ahead = self.search_ahead();
        while self.state.path_queue.debt < NODES_PER_TICK {
            let queue = &mut self.store.state.path_queue;
            let Some((key, waiting)) = queue.turns.pop_front().and_then(|key| queue.waiting.remove_entry(&key)) else {
                break;
            };
            let Some((route, work)) = ahead.remove(&key).or_else(|| self.search(&key, &waiting)) else { continue };
            self.store.state.path_queue.debt = self.state.path_queue.debt.saturating_add(work);
            for &id in &waiting.units {
                if self.awaits(id, &waiting)
                    && let Some(journey) = self.movement_mut(id).and_then(|unit| unit.journey.as_mut())
                {
                    journey.take_route(route.clone());
                }
            }
        }
        self.store.state.path_queue.debt = self.state.path_queue.debt.saturating_sub(NODES_PER_TICK);
    }
}
