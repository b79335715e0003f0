//! A worker's standing order, the place that it holds for it, and the way to it.

use crate::World;
use crate::combat::Victim;
use crate::movement::{Goal, Progress};
use crate::orders::Task;
use crate::space::Outline;
use crate::trace::EndReason;
use crate::unit::Unit;
use gravefire_base::{Millis, Vec2};
use gravefire_data::economy::Price;
use gravefire_protocol::{Order, Plan, Refusal, Resource, UnitId};
use serde::{Deserialize, Serialize};

/// The gap between a worker's edge and a wall across which it can work. The pathing grid allows none much smaller.
pub(super) const ARM_LENGTH: f32 = 40.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Job {
    /// The mine may be only a memory.
    Gold {
        mine: UnitId,
        at: Vec2,
    },
    Lumber {
        tree: u32,
    },
    Deliver {
        depot: Option<UnitId>,
    },
    Found {
        plan: Plan,
        price: Price,
    },
    /// Goes to help with a building that another worker is to start.
    Join {
        plan: Plan,
        founder: UnitId,
    },
    /// Builds a site or repairs something finished.
    Mend {
        target: UnitId,
        unasked: bool,
    },
    /// Goes to attack a remembered building. Any unit can.
    Raid {
        target: UnitId,
        at: Vec2,
    },
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Worker {
    pub load: Option<(Resource, u32)>,
    /// Only `World::leave_post` gives it up.
    pub post: Post,
    /// What it goes back to after a delivery that it was told to make.
    pub last_harvest: Option<Job>,
    /// Where it is taking its load.
    pub depot: Option<UnitId>,
    /// Depots that it has failed to reach with this load.
    pub shunned: Vec<UnitId>,
    /// How often it has failed to reach its work since it last did any.
    pub failures: u8,
    /// The fractions of a gold piece and of a log that its work has used and that are not yet paid for.
    pub owed: [f64; 2],
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Post {
    #[default]
    None,
    /// At an open mine: waiting, or inside until then.
    Shaft {
        mine: UnitId,
        until: Option<Millis>,
    },
    /// At a haunted mine: going to its place, or working towards the next load.
    Ring {
        mine: UnitId,
        place: u32,
        next_load: Option<Millis>,
    },
    Chopping {
        next_chop: Millis,
    },
    Crew {
        site: UnitId,
    },
    Repairing,
}

impl Unit {
    pub fn job(&self) -> Option<Job> {
        if let Task::Work(job) = self.task { Some(job) } else { None }
    }

    /// The buildings among its orders.
    pub(super) fn plans(&self) -> impl Iterator<Item = (Plan, Price)> {
        std::iter::once(&self.task).chain(&self.queue).filter_map(|task| match *task {
            Task::Work(Job::Found { plan, price }) => Some((plan, price)),
            _ => None,
        })
    }
}

impl World {
    pub(super) fn worker(&mut self, id: UnitId) -> &mut Worker {
        self.state.economy.workers.entry(id).or_default()
    }

    pub(super) fn load_of(&self, id: UnitId) -> Option<(Resource, u32)> {
        self.state.economy.workers.get(&id)?.load
    }

    pub(super) fn post_of(&self, id: UnitId) -> Post {
        self.state.economy.workers.get(&id).map_or(Post::None, |worker| worker.post)
    }

    /// One tick of a job.
    pub(crate) fn work(&mut self, id: UnitId, job: Job) {
        if let Job::Gold { .. } | Job::Lumber { .. } | Job::Deliver { .. } = job {
            self.set_passing(id, true);
        }
        let outcome = match job {
            Job::Gold { mine, at } => self.mine_gold(id, mine, at),
            Job::Lumber { tree } => self.cut_lumber(id, tree),
            Job::Deliver { depot } => self.deliver(id, depot),
            Job::Found { plan, price } => self.found(id, plan, price),
            Job::Join { plan, founder } => self.join_founder(id, plan, founder),
            Job::Mend { target, .. } => self.mend(id, target),
            Job::Raid { target, at } => return self.raid(id, target, at),
        };
        if let Err(refusal) = outcome {
            let order = self.order_string(&self.state.units[id]).unwrap_or_default();
            self.end_job(id);
            if !matches!(job, Job::Mend { unasked: true, .. }) {
                self.refuse(self.state.units[id].owner, id, &order, refusal);
            }
        }
    }

    pub(super) fn end_job(&mut self, id: UnitId) {
        self.end_activity(id, EndReason::Done);
        self.finish_task(id);
    }

    /// Goes on to another task, ahead of whatever is queued.
    pub(super) fn switch_task(&mut self, id: UnitId, task: Task) {
        self.state.units[id].queue.push_front(task);
        self.end_job(id);
    }

    /// The part of `end_activity` that concerns a job.
    pub(crate) fn abandon_job(&mut self, id: UnitId) {
        self.leave_post(id);
        self.set_passing(id, false);
        if let Some(worker) = self.state.economy.workers.get_mut(&id) {
            (worker.depot, worker.failures) = (None, 0);
            worker.shunned.clear();
        }
    }

    pub(super) fn leave_post(&mut self, id: UnitId) {
        let Some(worker) = self.state.economy.workers.get_mut(&id) else { return };
        match std::mem::take(&mut worker.post) {
            Post::Shaft { mine, .. } | Post::Ring { mine, .. } => self.leave_mine(id, mine),
            Post::Crew { site } => {
                self.state.economy.sites.get_mut(&site).into_iter().for_each(|site| site.crew.retain(|&one| one != id));
            }
            Post::None | Post::Chopping { .. } | Post::Repairing => {}
        }
    }

    /// One tick of walking to within `range` of something, edge to edge. True once it is there.
    pub(super) fn go_to(&mut self, id: UnitId, outline: Outline, range: f32) -> Result<bool, Refusal> {
        let unit = &self.state.units[id];
        let reach = self.type_of(unit).collision + range;
        if outline.gap(self.position(unit)) <= reach {
            self.state.units[id].journey = None;
            return Ok(true);
        }
        // The circle lies wholly within reach, and it usually gets there on the way to it.
        match self.walk(id, Goal::within(outline.inner_radius() + reach - 1.0, outline.centre)) {
            Progress::Walking | Progress::Arrived => Ok(false),
            Progress::Blocked if outline.gap(self.position(&self.state.units[id])) <= reach => Ok(false),
            // It may be only a crowd that is in the way.
            Progress::Blocked if !self.state.units[id].passing => {
                self.set_passing(id, true);
                Ok(false)
            }
            Progress::Blocked => Err(Refusal::Unreachable),
        }
    }

    pub(super) fn face(&mut self, id: UnitId, point: Vec2) {
        self.turn(id, point - self.position(&self.state.units[id]));
    }

    /// Whether the building is still there shows only once the place is in sight.
    fn raid(&mut self, id: UnitId, target: UnitId, at: Vec2) {
        let unit = &self.state.units[id];
        if !self.sees(unit.owner, at) {
            if self.walk(id, Goal::within(0.0, at)) != Progress::Walking {
                self.end_job(id);
            }
        } else if self.weapon_against(unit, Victim::Unit(target)).is_some() {
            self.switch_task(id, Task::Attack(Victim::Unit(target)));
        } else {
            self.end_job(id);
        }
    }

    pub(crate) fn job_order(&self, unit: &Unit, job: Job) -> Option<std::borrow::Cow<'static, str>> {
        Some(match job {
            Job::Gold { .. } | Job::Lumber { .. } => Order::HARVEST.into(),
            Job::Deliver { .. } => Order::RETURN.into(),
            Job::Found { .. } | Job::Join { .. } => Order::BUILD.into(),
            Job::Mend { .. } => self.repair_order(unit)?.to_owned().into(),
            Job::Raid { .. } => Order::ATTACK.into(),
        })
    }
}
