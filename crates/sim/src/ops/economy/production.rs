//! A building's queue: training, research, revival and its own upgrade.

use crate::events::EventKind;
use crate::ops::Sim;
use crate::store::{Making, QueueEntry, QueuedTask, Rally, Task};
use crate::trace::{EndReason, TraceEvent};
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_data::economy::Price;
use gravefire_data::rules::Traits;
use gravefire_protocol::{Alert, CueKind, Order, Refusal, Target, UnitId};

/// How far from a felled tree that is a rally point another may stand and take its place.
const RALLY_TREE_RANGE: f32 = 1000.0;

#[derive(Clone, Copy)]
enum Step {
    Start,
    Cancel,
    Finish,
}

impl Sim {
    fn announce_entry(&mut self, step: Step, id: UnitId, entry: QueueEntry, made: Option<UnitId>) {
        use EventKind::*;
        let (kinds, hero) = match entry.making {
            Making::Unit | Making::FreeHero => ([TrainStart, TrainCancel, TrainFinish], None),
            Making::Research => ([ResearchStart, ResearchCancel, ResearchFinish], None),
            Making::Upgrade => ([UpgradeStart, UpgradeCancel, UpgradeFinish], None),
            Making::Revival(hero) => ([ReviveStart, ReviveCancel, ReviveFinish], Some(hero)),
        };
        self.notify(kinds[step as usize], id, |event| {
            (event.object, event.other) = (Some(entry.product), made.or(hero))
        });
    }

    /// Pays for an entry that has been checked, and puts it last.
    pub(super) fn enqueue(&mut self, id: UnitId, product: ObjectId, making: Making, paid: Price, length: Millis) {
        let Some(owner) = self.owner(id) else { return };
        self.atomically(|sim| {
            sim.pay(owner, paid);
            sim.edit_account(owner, |account| account.free_heroes -= u32::from(making == Making::FreeHero));
            let entry = QueueEntry { product, making, paid, length, ends: None, lacks_food: false };
            sim.store.state.economy.queues.entry(id).or_default().push(entry);
            sim.start_next(id, sim.state.time);
        });
    }

    /// Finishes whatever is due in a queue.
    pub(crate) fn advance_queue(&mut self, id: UnitId) {
        let now = self.state.time;
        self.atomically(|sim| {
            sim.start_next(id, now);
            while let Some(ends) = sim.queue(id).first().and_then(|entry| entry.ends).filter(|&ends| ends <= now) {
                if let Some(entry) = sim.take_entry(id, 0) {
                    sim.complete(id, entry);
                }
                // The next one starts from the exact moment, so that no rounding adds up.
                sim.start_next(id, ends);
            }
        });
    }

    fn start_next(&mut self, id: UnitId, from: Millis) -> Option<()> {
        let (&entry, owner) = (self.queue(id).first().filter(|entry| entry.ends.is_none())?, self.owner(id)?);
        let (used, made) = self.food(owner);
        let lacks_food = entry.paid.food > 0 && used.saturating_add(entry.paid.food) > made;
        if lacks_food && !entry.lacks_food {
            self.alert(owner, Alert::NeedsFood, id);
        }
        let started = QueueEntry { ends: (!lacks_food).then(|| from + entry.length), lacks_food, ..entry };
        *self.store.state.economy.queues.get_mut(&id)?.first_mut()? = started;
        (!lacks_food).then(|| self.announce_entry(Step::Start, id, entry, None))
    }

    fn take_entry(&mut self, id: UnitId, place: usize) -> Option<QueueEntry> {
        let queues = &mut self.store.state.economy.queues;
        let queue = queues.get_mut(&id).filter(|queue| place < queue.len())?;
        let entry = queue.remove(place);
        if queue.is_empty() {
            queues.remove(&id);
        }
        Some(entry)
    }

    pub(super) fn cancel_entry(&mut self, id: UnitId, place: usize) {
        let Some(entry) = self.take_entry(id, place) else { return };
        self.atomically(|sim| {
            sim.refund_entry(id, entry);
            sim.announce_entry(Step::Cancel, id, entry, None);
            sim.start_next(id, sim.state.time);
        });
    }

    /// A building has died, or changed its owner or its type. All but its own upgrade is refunded.
    pub(in crate::ops) fn scrap_queue(&mut self, id: UnitId) {
        let queue = self.store.state.economy.queues.remove(&id).into_iter().flatten();
        queue.filter(|entry| entry.making != Making::Upgrade).for_each(|entry| self.refund_entry(id, entry));
    }

    fn refund_entry(&mut self, id: UnitId, entry: QueueEntry) {
        let (Some(owner), refunds) = (self.owner(id), &self.rules.constants.economy.refunds) else { return };
        let share = match entry.making {
            Making::Unit | Making::FreeHero => refunds.training,
            Making::Research => refunds.research,
            Making::Upgrade => refunds.upgrade,
            Making::Revival(_) => refunds.revival,
        };
        self.refund(owner, entry.paid, share.into());
        if entry.making == Making::FreeHero {
            self.edit_account(owner, |account| super::accounts::count(&mut account.free_heroes));
        }
    }

    fn complete(&mut self, id: UnitId, entry: QueueEntry) -> Option<()> {
        let building = self.unit(id)?;
        let (owner, outline) = (building.owner(), self.outline(building));
        let rally = self.state.economy.rallies.get(&id).copied();
        let towards = rally.map_or(outline.centre + Vec2::from_angle(building.facing) * 1000.0, |rally| rally.at);
        let exit = |sim: &Self| Some(sim.exit_point(sim.rules.units.get(entry.product)?, outline, towards));
        let (unit, alert) = match entry.making {
            Making::Research => {
                self.research(owner, entry.product);
                let (alert, subject, at) = (Alert::Researched, entry.product, outline.centre);
                self.cue(Some(owner), CueKind::Alert { alert, unit: id, subject, at });
                self.announce_entry(Step::Finish, id, entry, None);
                return Some(());
            }
            Making::Upgrade => {
                self.stop(id, EndReason::NewOrder);
                self.set_type(id, entry.product)?;
                self.record(|| TraceEvent::Upgraded { unit: id, kind: entry.product });
                self.alert(owner, Alert::Upgraded, id);
                self.announce_entry(Step::Finish, id, entry, None);
                return Some(());
            }
            Making::Revival(hero) => {
                let is_own = self.owner(hero) == Some(owner);
                (exit(self).filter(|&at| is_own && self.revive_hero(hero, at)).map(|_| hero), Alert::Revived)
            }
            Making::Unit | Making::FreeHero => {
                let unit = exit(self)
                    .and_then(|at| self.spawn_trained_unit(entry.product, owner, at, (at - outline.centre).angle()));
                if unit.is_some() {
                    self.tally(owner, |figures| &mut figures.units_trained);
                }
                (unit, Alert::Trained)
            }
        };
        let Some(unit) = unit else {
            self.refund_entry(id, entry);
            return Some(());
        };
        self.alert(owner, alert, unit);
        self.announce_entry(Step::Finish, id, entry, Some(unit));
        rally.map(|rally| self.send_to_rally(unit, rally))
    }

    /// Sends a new unit to a building's rally point, if it has one.
    pub fn rally_from(&mut self, building: UnitId, id: UnitId) {
        if let Some(&rally) = self.state.economy.rallies.get(&building) {
            self.send_to_rally(id, rally);
        }
    }

    /// As if by a right click, except that it does not follow a unit for ever.
    fn send_to_rally(&mut self, id: UnitId, rally: Rally) {
        let obeys = |sim: &mut Self, target| sim.issue_order(id, &Order::new(Order::SMART, Some(target))).is_ok();
        if !obeys(self, rally.target)
            && !self.tree_in_place_of(id, rally).is_some_and(|tree| obeys(self, Target::Prop(tree)))
        {
            obeys(self, Target::Point(rally.at));
        }
        if let Some(unit) = self.unit_mut(id).filter(|unit| matches!(unit.task, Task::Follow(_))) {
            unit.queue.push_back(QueuedTask { task: Task::Idle, order: None });
        }
    }

    /// For a worker, a rally point outlasts its tree, and then stands for the nearest one to where that grew.
    fn tree_in_place_of(&self, id: UnitId, rally: Rally) -> Option<u32> {
        let is_tree = |prop| {
            self.prop(prop)
                .and_then(|it| it.kind.destructable.as_ref())
                .is_some_and(|it| it.class.contains(Traits::TREE))
        };
        self.harvest_of(self.unit(id)?).filter(|_| matches!(rally.target, Target::Prop(prop) if is_tree(prop)))?;
        let trees = self.props_near(rally.at, RALLY_TREE_RANGE).filter(|&prop| is_tree(prop));
        trees
            .filter_map(|prop| Some((self.standing_prop(prop)?.0.position.distance(rally.at).to_bits(), prop)))
            .min()
            .map(|it| it.1)
    }

    pub(in crate::ops) fn set_rally(&mut self, id: UnitId, order: &Order) -> Result<(), Refusal> {
        let target = order.target.ok_or(Refusal::NeedsTarget)?;
        let at = match target {
            Target::Point(_) | Target::Prop(_) => self.locate(target).map(|(at, _)| at),
            Target::Unit(other) => self.owner(id).and_then(|owner| self.known_unit(owner, other)).map(|known| known.at),
            Target::Item(_) => None,
        };
        let rally = Rally { target, at: at.ok_or(Refusal::BadTarget)? };
        if target == Target::Unit(id) {
            self.store.state.economy.rallies.remove(&id);
        } else {
            self.store.state.economy.rallies.insert(id, rally);
        }
        self.announce_order(id, &self.given(None, order));
        Ok(())
    }
}
