//! A building's queue: training, research, revival and its own upgrade.

use crate::World;
use crate::orders::Task;
use crate::spawn::Spawn;
use crate::spells::KnownSpell;
use crate::trace::{EndReason, Event};
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::Rules;
use gravefire_data::economy::Price;
use gravefire_protocol::{Alert, CueKind, Order, Target, UnitId};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Making {
    Unit,
    /// A hero that used up one of its player's free ones.
    FreeHero,
    Research,
    Upgrade,
    Revival(UnitId),
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Entry {
    pub product: ObjectId,
    pub making: Making,
    /// Its food is taken only when it starts.
    pub paid: Price,
    pub length: Millis,
    pub ends: Option<Millis>,
    /// Whether its owner has been told that it waits for food.
    pub starved: bool,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Rally {
    pub target: Target,
    /// Where the target was when it was chosen.
    pub at: Vec2,
}

impl Entry {
    pub fn food_in_use(&self) -> u32 {
        if self.ends.is_some() { self.paid.food } else { 0 }
    }

    /// What cannot be ordered again while this is in a queue.
    pub fn claim(&self, rules: &Rules) -> Option<ObjectId> {
        let is_hero = rules.units.get(self.product).is_some_and(|unit| unit.hero);
        (self.making == Making::Research || is_hero).then_some(self.product)
    }
}

impl World {
    pub(super) fn queue(&self, id: UnitId) -> &[Entry] {
        self.state.economy.queues.get(&id).map_or(&[], Vec::as_slice)
    }

    pub(super) fn queues_of(&self, player: PlayerId) -> impl Iterator<Item = &Entry> {
        let own = self.state.economy.queues.iter().filter(move |&(&id, _)| self.state.units[id].owner == player);
        own.flat_map(|(_, queue)| queue)
    }

    /// Pays for an entry that has been checked, and puts it last.
    pub(super) fn enqueue(&mut self, id: UnitId, product: ObjectId, making: Making, paid: Price, length: Millis) {
        let owner = self.state.units[id].owner;
        self.pay(owner, paid);
        self.account(owner).free_heroes -= u32::from(making == Making::FreeHero);
        let entry = Entry { product, making, paid, length, ends: None, starved: false };
        self.state.economy.queues.entry(id).or_default().push(entry);
        self.start_next(id, self.state.time);
    }

    pub(super) fn advance_queues(&mut self) {
        let now = self.state.time;
        let due = self.state.economy.queues.iter().filter(|(_, queue)| queue[0].ends.is_none_or(|ends| ends <= now));
        for id in due.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.start_next(id, now);
            while let Some(ends) = self.queue(id).first().and_then(|entry| entry.ends).filter(|&ends| ends <= now) {
                let entry = self.take_entry(id, 0);
                self.complete(id, entry);
                // The next one starts from the exact moment, so that no rounding adds up.
                self.start_next(id, ends);
            }
        }
    }

    fn start_next(&mut self, id: UnitId, from: Millis) {
        let Some(&entry) = self.queue(id).first().filter(|entry| entry.ends.is_none()) else { return };
        let owner = self.state.units[id].owner;
        let (used, made) = self.food(owner);
        let starved = entry.paid.food > 0 && used.saturating_add(entry.paid.food) > made;
        if starved && !entry.starved {
            self.alert(owner, Alert::NeedsFood, id);
        }
        let started = Entry { ends: (!starved).then(|| from + entry.length), starved, ..entry };
        self.state.economy.queues.get_mut(&id).into_iter().for_each(|queue| queue[0] = started);
    }

    fn take_entry(&mut self, id: UnitId, place: usize) -> Entry {
        let mut queue = self.state.economy.queues.remove(&id).unwrap_or_default();
        let entry = queue.remove(place);
        self.state.economy.queues.extend((!queue.is_empty()).then_some((id, queue)));
        entry
    }

    pub(super) fn cancel_entry(&mut self, id: UnitId, place: usize) {
        let entry = self.take_entry(id, place);
        self.refund_entry(id, entry);
        self.start_next(id, self.state.time);
    }

    /// A building has died. All but its own upgrade is refunded.
    pub(super) fn scrap_queue(&mut self, id: UnitId) {
        let queue = self.state.economy.queues.remove(&id).into_iter().flatten();
        queue.filter(|entry| entry.making != Making::Upgrade).for_each(|entry| self.refund_entry(id, entry));
    }

    fn refund_entry(&mut self, id: UnitId, entry: Entry) {
        let (owner, refunds) = (self.state.units[id].owner, &self.setup.rules.constants.economy.refunds);
        let share = match entry.making {
            Making::Unit | Making::FreeHero => refunds.training,
            Making::Research => refunds.research,
            Making::Upgrade => refunds.upgrade,
            Making::Revival(_) => refunds.revival,
        };
        self.refund(owner, entry.paid, share.into());
        self.account(owner).free_heroes += u32::from(entry.making == Making::FreeHero);
    }

    fn complete(&mut self, id: UnitId, entry: Entry) {
        let building = &self.state.units[id];
        let (owner, outline) = (building.owner, self.outline(building));
        let rally = self.state.economy.rallies.get(&id).copied();
        let towards = rally.map_or(outline.centre + Vec2::from_angle(building.facing) * 1000.0, |rally| rally.at);
        let kind = self.setup.rules.units.position(entry.product).map(|kind| kind as u32);
        let (unit, alert) = match (entry.making, kind) {
            (Making::Research, _) | (_, None) => {
                self.research(owner, entry.product);
                let (alert, subject, at) = (Alert::Researched, entry.product, outline.centre);
                return self.cue(Some(owner), CueKind::Alert { alert, unit: id, subject, at });
            }
            (Making::Upgrade, Some(kind)) => {
                self.change_type(id, kind);
                self.record(|| Event::Upgraded { unit: id, kind: entry.product });
                return self.alert(owner, Alert::Upgraded, id);
            }
            (Making::Revival(hero), Some(kind)) => {
                let door = self.door(kind, outline, towards);
                (self.revive_hero(hero, door).then_some(hero), Alert::Revived)
            }
            (Making::Unit | Making::FreeHero, Some(kind)) => {
                let door = self.door(kind, outline, towards);
                let unit = self.muster(entry.product, owner, door, (door - outline.centre).angle());
                self.tally(owner, |figures| figures.units_trained += u32::from(unit.is_some()));
                (unit, Alert::Trained)
            }
        };
        let Some(unit) = unit else { return self.refund_entry(id, entry) };
        self.alert(owner, alert, unit);
        rally.into_iter().for_each(|rally| self.send_to_rally(unit, rally));
    }

    /// Makes a unit as a player gets it, with its type's autocast on. `None` if the world is full.
    pub(crate) fn muster(&mut self, kind: ObjectId, owner: PlayerId, at: Vec2, facing: f32) -> Option<UnitId> {
        let autocast = self.setup.rules.units.get(kind)?.default_autocast;
        self.make(&Spawn { facing, autocast, ..Spawn::new(kind, owner, at) }).ok()
    }

    /// As if by a right click, except that it does not follow a unit for ever.
    fn send_to_rally(&mut self, id: UnitId, rally: Rally) {
        let obeys = |world: &mut Self, target| world.give_order(id, &Order::new(Order::SMART, Some(target))).is_ok();
        let another_tree = |world: &Self| match rally.target {
            Target::Prop(fallen) => world.tree_in_place_of(id, fallen).map(Target::Prop),
            _ => None,
        };
        if !obeys(self, rally.target) && !another_tree(self).is_some_and(|tree| obeys(self, tree)) {
            obeys(self, Target::Point(rally.at));
        }
        let unit = &mut self.state.units[id];
        if let Task::Follow(_) = unit.task {
            unit.queue.push_back(Task::Idle);
        }
    }

    /// The one writer of a unit's type. It keeps its share of life, so a fire burns on as it was.
    fn change_type(&mut self, id: UnitId, kind: u32) {
        let (rules, book) = (self.setup.rules.clone(), self.setup.spellbook.clone());
        let (old, new) = (&rules.units.all()[self.state.units[id].kind as usize], &rules.units.all()[kind as usize]);
        self.end_activity(id, EndReason::NewOrder);
        self.unindex(id);
        let unit = &mut self.state.units[id];
        (unit.kind, unit.task) = (kind, Task::Idle);
        unit.queue.clear();
        let is_lost = |row| old.abilities.contains(&row) && !new.abilities.contains(&row);
        unit.spells.extract_if(.., |known| is_lost(known.row)).for_each(|known| self.state.timers.cancel(known.pulse));
        for &row in new.abilities.iter().filter(|&&row| book.get(row).is_some()) {
            if unit.known_spell(row).is_none() {
                unit.spells.push(KnownSpell::new(row));
            }
        }
        self.index(id);
        self.refresh_passives(id);
        self.refresh_fire(id);
        self.set_autocast(id, self.state.units[id].autocast.or(new.default_autocast));
        if new.economy.mine.is_none() {
            self.uncover_mine(id);
        }
        self.join_economy(id);
        self.refresh_passives_of(self.state.units[id].owner);
    }
}
