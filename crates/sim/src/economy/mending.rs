//! Working on a site, and repairing what is finished.

use super::job::{ARM_LENGTH, Job, Post};
use crate::World;
use crate::orders::Task;
use crate::trace::Event;
use crate::unit::Unit;
use gravefire_base::{ObjectId, STEP, Vec2};
use gravefire_data::economy::{Price, Repair};
use gravefire_protocol::{Refusal, UnitId};

/// How far from a new depot its builders look for something to harvest.
const WORK_RANGE: f32 = 1000.0;

impl World {
    /// The order string of a worker's repair ability.
    pub(super) fn repair_order(&self, unit: &Unit) -> Option<&str> {
        self.setup.spellbook.get(self.type_of(unit).economy.repair?.row)?.orders.cast.as_deref()
    }

    pub(super) fn may_mend(&self, worker: &Unit, target: UnitId) -> Result<Repair, Refusal> {
        let economy = &self.type_of(worker).economy;
        let repair = economy.repair.ok_or(Refusal::NoAbility)?;
        let target = self.state.units.living(target).filter(|target| target.id != worker.id);
        let target =
            target.filter(|target| repair.targets.allows(self.traits(worker, target))).ok_or(Refusal::BadTarget)?;
        if target.construction.is_some() {
            let by_hand = self.state.economy.sites.get(&target.id).is_some_and(|site| site.by_hand);
            if by_hand && economy.builds_by_hand() { Ok(repair) } else { Err(Refusal::UnderConstruction) }
        } else if self.life_fraction(target) >= 1.0 {
            Err(Refusal::Unhurt)
        } else {
            self.can_go_on_paying(worker, self.type_of(target).economy.repair_price, repair.cost_ratio.into())
                .map(|()| repair)
        }
    }

    /// Work that costs something needs at least one of each thing that it costs.
    fn can_go_on_paying(&self, worker: &Unit, price: Price, share: f64) -> Result<(), Refusal> {
        let has = self.spendable(worker.owner);
        match [(price.gold, has.gold), (price.lumber, has.lumber)]
            .map(|(cost, has)| share > 0.0 && cost > 0 && has == 0)
        {
            [true, _] => Err(Refusal::NoGold),
            [_, true] => Err(Refusal::NoLumber),
            _ => Ok(()),
        }
    }

    /// Pays a share of a price in whole pieces, as they fall due.
    fn charge(&mut self, id: UnitId, price: Price, share: f64) -> Result<(), Refusal> {
        let unit = &self.state.units[id];
        self.can_go_on_paying(unit, price, share)?;
        let (owner, has) = (unit.owner, self.spendable(unit.owner));
        let [old_gold, old_lumber] = self.worker(id).owed;
        let owed = [old_gold + f64::from(price.gold) * share, old_lumber + f64::from(price.lumber) * share];
        // The margin keeps a sum of many small shares from stopping a hair short of a whole piece.
        let [gold, lumber] = owed.map(|owed| (owed + 1e-4) as u32);
        if gold > has.gold || lumber > has.lumber {
            return Err(if gold > has.gold { Refusal::NoGold } else { Refusal::NoLumber });
        }
        self.worker(id).owed = [owed[0] - f64::from(gold), owed[1] - f64::from(lumber)];
        self.pay(owner, Price { gold, lumber, food: 0 });
        Ok(())
    }

    pub(super) fn mend(&mut self, id: UnitId, target: UnitId) -> Result<(), Refusal> {
        let repair = match self.may_mend(&self.state.units[id], target) {
            Err(Refusal::BadTarget | Refusal::Unhurt) => {
                self.end_job(id);
                return Ok(());
            }
            verdict => verdict?,
        };
        let outline = self.outline(&self.state.units[target]);
        if !self.go_to(id, outline, repair.range.max(ARM_LENGTH))? {
            self.leave_post(id);
            return Ok(());
        }
        self.face(id, outline.centre);
        let (target_unit, is_new) = (&self.state.units[target], self.post_of(id) == Post::None);
        let target_type = self.type_of(target_unit);
        if target_unit.construction.is_some() {
            let share = f64::from(repair.helper_cost) * STEP.seconds() / target_type.build_time.seconds();
            let price = target_type.economy.price;
            if self.state.economy.sites[&target].crew.first().is_some_and(|&first| first != id) {
                self.charge(id, price, share)?;
            }
            if is_new {
                self.worker(id).post = Post::Crew { site: target };
                self.state.economy.sites.get_mut(&target).into_iter().for_each(|site| site.crew.push(id));
            }
            return Ok(());
        }
        let whole_time = target_type.economy.repair_time.seconds() * f64::from(repair.time_ratio);
        let share = (STEP.seconds() / whole_time).min(1.0 - self.life_fraction(target_unit));
        let life = target_unit.life + share * f64::from(target_unit.stats.max_life);
        self.charge(id, target_type.economy.repair_price, share * f64::from(repair.cost_ratio))?;
        if is_new {
            self.worker(id).post = Post::Repairing;
            self.tally(self.state.units[id].owner, |figures| figures.repairs += 1);
            self.record(|| Event::Repairing { unit: id, target });
        }
        self.set_life(target, life);
        Ok(())
    }

    /// The autocast of a repair ability: the nearest hurt thing of its owner's. `None` if the row is another's.
    pub(crate) fn try_auto_repair(&mut self, id: UnitId, row: ObjectId) -> Option<bool> {
        let unit = &self.state.units[id];
        let (unit_type, position) = (self.type_of(unit), self.position(unit));
        let repair = unit_type.economy.repair.filter(|repair| repair.row == row)?;
        let range = if unit.task == Task::Hold { repair.range } else { unit_type.acquisition_range };
        let mut near = Vec::new();
        self.living.around(position, range + 2.0 * self.living.largest, 1 << unit.owner.0, |body| {
            let other = &self.state.units[body.id];
            if other.is_working() && self.may_mend(unit, body.id).is_ok() {
                let gap = self.outline(other).gap(position);
                near.extend((gap <= range + unit_type.collision).then_some((gap.to_bits(), body.id)));
            }
        });
        let Some((_, target)) = near.into_iter().min() else { return Some(false) };
        let task = Task::Work(Job::Mend { target, unasked: true });
        if unit.task == Task::Idle {
            self.give_task(id, task, false);
        } else {
            let unit = &mut self.state.units[id];
            unit.queue.push_front(unit.task);
            self.switch_task(id, task);
            self.state.busy.insert(id);
        }
        Some(true)
    }

    /// A builder with nothing else to do starts to harvest for the depot that it has finished.
    pub(super) fn take_up_work_at(&mut self, id: UnitId, depot: UnitId) {
        let (unit, depot) = (&self.state.units[id], &self.state.units[depot]);
        let (takes, centre) = (&self.type_of(depot).economy, self.position(depot));
        let distance = |at: Vec2| Some(at.distance(centre)).filter(|&far| far <= WORK_RANGE).map(f32::to_bits);
        let job = if unit.task != Task::Idle || unit.owner != depot.owner {
            None
        } else if takes.takes_gold {
            let mines = self.mines().filter(|mine| self.may_mine(unit, self.type_of(mine).id, mine.owner).is_ok());
            let nearest = mines.filter_map(|mine| Some((distance(self.position(mine))?, mine.id))).min();
            nearest.map(|(_, mine)| Job::Gold { mine, at: self.position(&self.state.units[mine]) })
        } else if takes.takes_lumber && self.type_of(unit).economy.cuts_trees() {
            let standing =
                (0..self.setup.board.props.len() as u32).filter(|&place| self.standing_prop(place).is_some());
            let nearest = standing.filter_map(|place| Some((distance(self.tree(place)?.position)?, place))).min();
            nearest.map(|(_, tree)| Job::Lumber { tree: self.tree_near(id, tree) })
        } else {
            None
        };
        job.into_iter().for_each(|job| self.give_task(id, Task::Work(job), false));
    }
}
