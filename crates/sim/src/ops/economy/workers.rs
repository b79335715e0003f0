//! A worker's record, the post that it holds, and the way to its work.

use crate::ops::{Goal, Progress, Sim};
use crate::space::Outline;
use crate::store::{Job, Place, Post, Worker};
use gravefire_protocol::{Refusal, UnitId};

/// The gap between a worker's edge and a wall across which it can work. The pathing grid allows none much smaller.
pub const WORK_REACH: f32 = 40.0;

impl Sim {
    /// A living unit's record, which is made if it has none.
    pub fn worker_mut(&mut self, id: UnitId) -> Option<&mut Worker> {
        self.living(id)?;
        Some(self.store.state.economy.workers.entry(id).or_default())
    }

    pub fn edit_worker(&mut self, id: UnitId, change: impl FnOnce(&mut Worker)) {
        if let Some(worker) = self.worker_mut(id) {
            change(worker);
        }
    }

    /// One tick of a job, by the ability that does it.
    pub(crate) fn work(&mut self, id: UnitId, job: Job) {
        let level = self.unit(id).and_then(|unit| Some(self.ability_for(unit, job.kind())?.1.clone()));
        self.atomically(|sim| {
            let hook = level.as_ref().and_then(|level| level.hooks().on_work.as_ref());
            let Err(refusal) = hook.map_or(Err(Refusal::NoAbility), |hook| hook(sim, id, job)) else { return };
            let Some((owner, order)) = sim.unit(id).map(|unit| (unit.owner(), sim.order_string(unit))) else { return };
            sim.end_task(id);
            if !matches!(job, Job::Repair { is_autocast: true, .. }) {
                sim.refuse(owner, id, &order.unwrap_or_default(), refusal);
            }
        });
    }

    /// The part of `end_activity` that concerns a job.
    pub(in crate::ops) fn abandon_job(&mut self, id: UnitId) {
        self.set_post(id, Post::None);
        self.store.write_ignores_collision(id, false);
        if let Some(worker) = self.store.state.economy.workers.get_mut(&id) {
            (worker.depot, worker.failures) = (None, 0);
            worker.unreachable_depots.clear();
        }
    }

    /// A worker with a job walks through others until the job ends.
    pub fn pass_through_others(&mut self, id: UnitId) {
        self.store.write_ignores_collision(id, self.unit(id).is_some_and(|unit| unit.job().is_some()));
    }

    /// Takes, changes or gives up a post, and keeps the list of its mine or site in step. A worker that waits at an
    /// open mine goes in as soon as there is room.
    pub fn set_post(&mut self, id: UnitId, post: Post) {
        let old = self.post_of(id);
        let has_job = self.living(id).is_some_and(|unit| unit.job().is_some());
        if old == post || (post != Post::None && !has_job) {
            return;
        }
        self.edit_worker(id, |worker| worker.post = post);
        if old.building() == post.building() && std::mem::discriminant(&old) == std::mem::discriminant(&post) {
            return;
        }
        if let Some(Place::Inside { entrance: Some(at), .. }) = self.unit(id).map(|unit| unit.place()) {
            self.move_between(id, Place::Ground(at));
        }
        if let Some(list) = self.post_list(old) {
            list.retain(|&other| other != id);
        }
        if let Some(list) = self.post_list(post) {
            list.push(id);
        }
        [old, post].into_iter().filter_map(Post::building).for_each(|mine| self.admit_miners(mine));
    }

    fn post_list(&mut self, post: Post) -> Option<&mut Vec<UnitId>> {
        let economy = &mut self.store.state.economy;
        match post {
            Post::Crew { site } => economy.sites.get_mut(&site).map(|site| &mut site.crew),
            _ => economy.mines.get_mut(&post.building()?).map(|mine| &mut mine.miners),
        }
    }

    /// One tick of walking to within `range` of something, edge to edge. True once it is there.
    pub fn go_to(&mut self, id: UnitId, outline: Outline, range: f32) -> Result<bool, Refusal> {
        let reach = self.living(id).ok_or(Refusal::Dead)?.unit_type().collision + range;
        let is_there = |sim: &Self| sim.unit(id).is_some_and(|unit| outline.gap(sim.position(unit)) <= reach);
        if is_there(self) {
            self.halt(id);
            return Ok(true);
        }
        // The circle lies wholly within reach, and it usually gets there on the way to it.
        match self.walk(id, Goal::within(outline.inner_radius() + reach - 1.0, outline.centre)) {
            Progress::Walking | Progress::Arrived => Ok(false),
            Progress::Blocked if is_there(self) => Ok(false),
            // It may be only a crowd that is in the way.
            Progress::Blocked if self.unit(id).is_some_and(|unit| !unit.ignores_collision()) => {
                self.pass_through_others(id);
                Ok(false)
            }
            Progress::Blocked => Err(Refusal::Unreachable),
        }
    }
}
