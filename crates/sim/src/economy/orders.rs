//! The orders that give a worker a job or a building a rally point, and those aimed at what is only remembered.

use super::job::Job;
use super::production::Rally;
use crate::World;
use crate::combat::Victim;
use crate::orders::Task;
use crate::unit::Unit;
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_protocol::{Order, Refusal, Target, UnitId};

/// What a player knows of a unit that it can give orders about.
#[derive(Clone, Copy)]
struct Known {
    id: UnitId,
    kind: ObjectId,
    owner: PlayerId,
    at: Vec2,
    in_sight: bool,
}

impl World {
    /// Whether this order sets the unit's rally point, which it can do before it is finished.
    pub(crate) fn sets_rally(&self, unit: &Unit, order: &Order) -> bool {
        let unit_type = self.type_of(unit);
        let hostile = |id| {
            self.weapon_against(unit, Victim::Unit(id)).is_some()
                && self.owner(id).is_some_and(|owner| self.are_enemies(unit.owner, owner))
        };
        let attacks = matches!(order.target, Some(Target::Unit(id)) if unit.is_working() && hostile(id));
        unit_type.economy.rallies()
            && (order.name == Order::RALLY || order.name == Order::SMART && unit_type.speed == 0.0 && !attacks)
    }

    /// Carries out the order if it is one of these. `None` leaves it to the others.
    pub(crate) fn order_work(&mut self, id: UnitId, order: &Order) -> Option<Result<(), Refusal>> {
        let unit = &self.state.units[id];
        let known = match order.target {
            Some(Target::Unit(target)) => self.known_unit(unit.owner, target),
            _ => None,
        };
        if self.sets_rally(unit, order) {
            return Some(self.set_rally(id, order.target, known));
        }
        let task = match order.name.as_str() {
            Order::RALLY => Err(Refusal::NoAbility),
            Order::HARVEST => self.harvest_job(unit, order.target, known).map(Task::Work),
            Order::RETURN => self.delivery_job(unit, order.target).map(Task::Work),
            name if Some(name) == self.repair_order(unit) => match order.target {
                None => Err(Refusal::NeedsTarget),
                Some(_) => self.mending_job(unit, known).map(Task::Work),
            },
            Order::SMART if let Some(job) = self.obvious_job(unit, order.target, known) => job.map(Task::Work),
            _ => self.task_in_fog(unit, order, known)?,
        };
        Some(task.map(|task| {
            let task = match task {
                Task::Work(Job::Lumber { tree }) => {
                    // It counts among the crowd from now on, so that a group spreads out.
                    self.worker(id);
                    Task::Work(Job::Lumber { tree: self.tree_near(id, tree) })
                }
                task => task,
            };
            // Telling a miner again must not cost it its turn.
            if order.queued || self.state.units[id].task != task || !matches!(task, Task::Work(_)) {
                self.give_task(id, task, order.queued);
            } else {
                self.state.units[id].queue.clear();
            }
        }))
    }

    fn known_unit(&self, player: PlayerId, id: UnitId) -> Option<Known> {
        match self.state.units.get(id).filter(|unit| self.shows(player, unit)) {
            Some(unit) => {
                let (kind, at) = (self.type_of(unit).id, self.position(unit));
                Some(Known { id, kind, owner: unit.owner, at, in_sight: true })
            }
            None => self.memory(player, id).map(|memory| Known {
                id,
                kind: memory.kind,
                owner: memory.owner,
                at: memory.motion.start,
                in_sight: false,
            }),
        }
    }

    fn set_rally(&mut self, id: UnitId, target: Option<Target>, known: Option<Known>) -> Result<(), Refusal> {
        let target = target.ok_or(Refusal::NeedsTarget)?;
        let at = match target {
            Target::Point(point) => Some(point),
            Target::Prop(prop) => self.setup.board.props.get(prop as usize).map(|prop| prop.position),
            _ => known.map(|known| known.at),
        };
        let rally = Rally { target, at: at.ok_or(Refusal::BadTarget)? };
        if target == Target::Unit(id) {
            self.state.economy.rallies.remove(&id);
        } else {
            self.state.economy.rallies.insert(id, rally);
        }
        Ok(())
    }

    /// What a right click means to a worker. A mine that it cannot work is worth a refusal; anything else is a move.
    fn obvious_job(&self, unit: &Unit, target: Option<Target>, known: Option<Known>) -> Option<Result<Job, Refusal>> {
        let economy = &self.type_of(unit).economy;
        if economy.harvest.is_none() && economy.repair.is_none() {
            return None;
        }
        let is_hostile = known.is_some_and(|known| self.are_enemies(unit.owner, known.owner));
        let mines_gold = economy.harvest.is_some_and(|harvest| harvest.on_ring || harvest.gold_capacity > 0);
        match self.harvest_job(unit, target, known) {
            Ok(job) => Some(Ok(job)),
            Err(Refusal::WrongMine) if !is_hostile && mines_gold => Some(Err(Refusal::WrongMine)),
            harvest => match self.delivery_job(unit, target).or_else(|_| self.mending_job(unit, known)) {
                Ok(job) => Some(Ok(job)),
                lack @ Err(Refusal::NoGold | Refusal::NoLumber) => Some(lack),
                Err(_) => (harvest == Err(Refusal::RingFull)).then_some(harvest),
            },
        }
    }

    fn harvest_job(&self, unit: &Unit, target: Option<Target>, known: Option<Known>) -> Result<Job, Refusal> {
        let economy = &self.type_of(unit).economy;
        economy.harvest.ok_or(Refusal::NoAbility)?;
        match (target.ok_or(Refusal::NeedsTarget)?, known) {
            (Target::Prop(tree), _)
                if economy.cuts_trees()
                    && self.tree(tree).is_some()
                    && !self.is_known_fallen(Some(unit.owner), tree) =>
            {
                Ok(Job::Lumber { tree })
            }
            (_, Some(mine)) if !mine.in_sight || self.state.units.living(mine.id).is_some() => {
                let numbers = self.may_mine(unit, mine.kind, mine.owner)?;
                if numbers.ring.is_some() {
                    self.free_ring_place(unit, mine.id, numbers)?;
                }
                Ok(Job::Gold { mine: mine.id, at: mine.at })
            }
            _ => Err(Refusal::BadTarget),
        }
    }

    fn delivery_job(&self, unit: &Unit, target: Option<Target>) -> Result<Job, Refusal> {
        self.type_of(unit).economy.harvest.ok_or(Refusal::NoAbility)?;
        self.load_of(unit.id).ok_or(Refusal::NoLoad)?;
        match target {
            None => self.nearest_depot(unit, &[]).map(|_| Job::Deliver { depot: None }).ok_or(Refusal::NoDepot),
            Some(Target::Unit(depot)) if self.takes_load(unit, depot) => Ok(Job::Deliver { depot: Some(depot) }),
            Some(_) => Err(Refusal::BadTarget),
        }
    }

    fn mending_job(&self, unit: &Unit, known: Option<Known>) -> Result<Job, Refusal> {
        let target = known.filter(|known| known.in_sight).ok_or(Refusal::BadTarget)?.id;
        self.may_mend(unit, target).map(|_| Job::Mend { target, unasked: false })
    }

    /// An order about something out of sight goes by what the player knows, so that it gives nothing away.
    fn task_in_fog(&self, unit: &Unit, order: &Order, known: Option<Known>) -> Option<Result<Task, Refusal>> {
        let (point, memory) = match order.target? {
            Target::Prop(prop) if self.is_known_fallen(None, prop) && !self.is_known_fallen(Some(unit.owner), prop) => {
                (self.setup.board.props[prop as usize].position, None)
            }
            _ => known.filter(|known| !known.in_sight).map(|known| (known.at, Some(known)))?,
        };
        let (unit_type, name) = (self.type_of(unit), order.name.as_str());
        let is_hostile = memory.is_some_and(|memory| self.are_enemies(unit.owner, memory.owner));
        let raided = memory
            .filter(|_| !unit_type.weapons.is_empty() && (name == Order::ATTACK || name == Order::SMART && is_hostile));
        Some(match (name, raided) {
            (Order::STOP | Order::HOLD, _) => return None,
            _ if !Order::BASIC.contains(&name) => Err(Refusal::BadTarget),
            _ if unit_type.speed == 0.0 => Err(Refusal::CannotMove),
            (_, Some(memory)) => Ok(Task::Work(Job::Raid { target: memory.id, at: point })),
            (Order::PATROL, _) => Ok(Task::Patrol { point, back: None, crowd_radius: 0.0 }),
            _ => Ok(Task::Move { point, crowd_radius: 0.0 }),
        })
    }
}
