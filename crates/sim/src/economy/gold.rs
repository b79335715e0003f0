//! Mines: the open one that workers enter in turn, and the haunted one that they stand round.

use super::job::{ARM_LENGTH, Job, Post};
use crate::movement::{Goal, Progress};
use crate::orders::Task;
use crate::spawn::Spawn;
use crate::trace::{DeathCause, Removal};
use crate::unit::Unit;
use crate::{Setup, World};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_data::economy::Mine;
use gravefire_data::rules::UnitType;
use gravefire_protocol::{Alert, Refusal, Resource, UnitId};
use serde::{Deserialize, Serialize};
use std::f32::consts::{FRAC_PI_2, TAU};

/// How near its place on a ring a worker must stand.
const PLACE_TOLERANCE: f32 = 8.0;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Seam {
    pub gold: u32,
    /// All who hold a post here, in order of coming.
    pub miners: Vec<UnitId>,
    /// The open mine that this one was built on, and that it leaves behind.
    beneath: Option<OpenMine>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct OpenMine {
    kind: ObjectId,
    owner: PlayerId,
}

impl Seam {
    /// A haunted mine that was not built on an open one is taken to stand on the rules' first.
    pub fn placed(setup: &Setup, own_type: &UnitType, numbers: Mine) -> Self {
        let mut open = setup.rules.units.all().iter().filter(|_| own_type.economy.stands_on_mine);
        let open = open.find(|other| other.economy.can_be_built_on);
        let beneath =
            open.zip(setup.board.passive_players.first()).map(|(open, &owner)| OpenMine { kind: open.id, owner });
        Self { gold: open.and_then(|open| open.economy.mine).unwrap_or(numbers).gold, miners: Vec::new(), beneath }
    }
}

impl World {
    pub(crate) fn gold_in(&self, mine: UnitId) -> Option<u32> {
        Some(self.state.economy.mines.get(&mine)?.gold)
    }

    pub(crate) fn set_gold(&mut self, mine: UnitId, gold: u32) {
        self.state.economy.mines.get_mut(&mine).into_iter().for_each(|seam| seam.gold = gold);
    }

    /// Anyone can work an open mine, and only its owner a haunted one.
    pub(super) fn may_mine(&self, worker: &Unit, kind: ObjectId, owner: PlayerId) -> Result<Mine, Refusal> {
        let economy = &self.setup.rules.units.get(kind).ok_or(Refusal::BadTarget)?.economy;
        let mine = economy.mine.ok_or(Refusal::BadTarget)?;
        let allowed = self.type_of(worker).economy.can_work(economy) && (mine.ring.is_none() || owner == worker.owner);
        if allowed { Ok(mine) } else { Err(Refusal::WrongMine) }
    }

    pub(super) fn mine_gold(&mut self, id: UnitId, mine: UnitId, at: Vec2) -> Result<(), Refusal> {
        self.worker(id).last_harvest = Some(Job::Gold { mine, at });
        if let Some((Resource::Gold, _)) = self.load_of(id) {
            return self.carry_harvest(id);
        }
        let unit = &self.state.units[id];
        let Some(target) = self.state.units.living(mine) else {
            // It has collapsed or changed hands, which the worker learns by looking.
            if !self.sees(unit.owner, at) && self.walk(id, Goal::within(0.0, at)) == Progress::Walking {
                return Ok(());
            }
            let unit = &self.state.units[id];
            let workable = |other: &&Unit| self.may_mine(unit, self.type_of(other).id, other.owner).is_ok();
            let heir = self.mines().filter(workable).find(|other| self.position(other) == at).map(|other| other.id);
            match heir {
                Some(mine) => self.switch_task(id, Task::Work(Job::Gold { mine, at })),
                None => self.end_job(id),
            }
            return Ok(());
        };
        let numbers = self.may_mine(unit, self.type_of(target).id, target.owner)?;
        match (numbers.ring, self.post_of(id)) {
            (Some(ring), _) => return self.work_ring(id, mine, numbers, ring),
            (None, Post::Shaft { until: Some(until), .. }) if until <= self.state.time => {
                let wanted = self.type_of(unit).economy.harvest.map_or(0, |harvest| harvest.gold_capacity);
                let taken = self.draw_gold(id, mine, wanted);
                self.worker(id).load = (taken > 0).then_some((Resource::Gold, taken));
                self.leave_post(id);
            }
            (None, Post::Shaft { .. }) => {}
            (None, _) => {
                if self.go_to(id, self.outline(target), ARM_LENGTH)? {
                    self.take_post(id, mine, Post::Shaft { mine, until: None });
                    self.admit_miners(mine);
                }
            }
        }
        Ok(())
    }

    pub(crate) fn mines(&self) -> impl Iterator<Item = &Unit> {
        self.state.economy.mines.keys().map(|&mine| &self.state.units[mine])
    }

    fn take_post(&mut self, id: UnitId, mine: UnitId, post: Post) {
        self.worker(id).post = post;
        self.state.economy.mines.get_mut(&mine).into_iter().for_each(|seam| seam.miners.push(id));
    }

    /// The part of `leave_post` that concerns a mine.
    pub(super) fn leave_mine(&mut self, id: UnitId, mine: UnitId) {
        self.set_inside(id, false);
        if let Some(seam) = self.state.economy.mines.get_mut(&mine) {
            seam.miners.retain(|&miner| miner != id);
            self.admit_miners(mine);
        }
    }

    fn admit_miners(&mut self, mine: UnitId) {
        let Some(numbers) = self.type_of(&self.state.units[mine]).economy.mine else { return };
        let first = self.state.economy.mines[&mine].miners.iter().copied().take(numbers.capacity as usize);
        for id in first.filter(|&id| self.post_of(id) == Post::Shaft { mine, until: None }).collect::<Vec<_>>() {
            self.worker(id).post = Post::Shaft { mine, until: Some(self.state.time + numbers.load_time) };
            self.set_inside(id, true);
        }
    }

    fn set_inside(&mut self, id: UnitId, inside: bool) {
        if std::mem::replace(&mut self.state.units[id].inside, inside) != inside {
            self.refresh_passives(id);
        }
    }

    /// Takes up to `wanted`. The mine collapses with its last gold.
    fn draw_gold(&mut self, id: UnitId, mine: UnitId, wanted: u32) -> u32 {
        let (player, low) = (self.state.units[id].owner, self.setup.rules.constants.economy.low_gold);
        let before = self.gold_in(mine).unwrap_or(0);
        let left = before.saturating_sub(wanted);
        self.set_gold(mine, left);
        if left == 0 {
            self.alert(player, Alert::MineCollapsed, mine);
            self.kill(mine, DeathCause::Exhausted);
        } else if (left..before).contains(&low) {
            self.alert(player, Alert::MineLow, mine);
        }
        before - left
    }

    fn ring_place(&self, mine: UnitId, numbers: Mine, place: u32) -> Vec2 {
        let way = Vec2::from_angle(FRAC_PI_2 + TAU * place as f32 / numbers.capacity as f32);
        let radius = numbers.ring.map_or(0.0, |(radius, _)| radius);
        self.setup.board.terrain.nearest_point(self.position(&self.state.units[mine]) + way * radius)
    }

    /// The nearest place on a ring that nobody else holds.
    pub(super) fn free_ring_place(&self, worker: &Unit, mine: UnitId, numbers: Mine) -> Result<u32, Refusal> {
        let others = || self.state.economy.mines[&mine].miners.iter().filter(|&&miner| miner != worker.id);
        let holds = |miner: UnitId, wanted| matches!(self.post_of(miner), Post::Ring { place, .. } if place == wanted);
        let free = (0..numbers.capacity).filter(|&place| !others().any(|&miner| holds(miner, place)));
        let distance = |&place: &u32| self.ring_place(mine, numbers, place).distance(self.position(worker)).to_bits();
        free.min_by_key(distance).ok_or(Refusal::RingFull)
    }

    fn work_ring(
        &mut self,
        id: UnitId,
        mine: UnitId,
        numbers: Mine,
        (radius, load): (f32, u32),
    ) -> Result<(), Refusal> {
        let (unit, now) = (&self.state.units[id], self.state.time);
        let Post::Ring { place, next_load, .. } = self.post_of(id) else {
            let place = self.free_ring_place(unit, mine, numbers)?;
            self.take_post(id, mine, Post::Ring { mine, place, next_load: None });
            return Ok(());
        };
        let centre = self.position(&self.state.units[mine]);
        let next_load = match next_load {
            _ if next_load.is_some() && !unit.queue.is_empty() => {
                self.end_job(id);
                return Ok(());
            }
            Some(due) if now < due => due,
            Some(due) => {
                let taken = self.draw_gold(id, mine, load);
                self.bank(id, Resource::Gold, taken);
                due + numbers.load_time
            }
            None => {
                // A place that is walled off is worked from as near as the worker can get.
                let position = self.position(unit);
                match self.walk(id, Goal::within(PLACE_TOLERANCE, self.ring_place(mine, numbers, place))) {
                    Progress::Walking => return Ok(()),
                    Progress::Blocked if position.distance(centre) > 2.0 * radius => return Err(Refusal::Unreachable),
                    _ if !self.state.units[mine].is_working() => return Ok(()),
                    _ => now + numbers.load_time,
                }
            }
        };
        self.face(id, centre);
        if let Post::Ring { next_load: due, .. } = &mut self.worker(id).post {
            *due = Some(next_load);
        }
        Ok(())
    }

    /// Takes the open mine that a building stands on out of the world, and gives the building its gold.
    pub(crate) fn cover_mine(&mut self, building: UnitId) {
        let at = self.position(&self.state.units[building]);
        let is_beneath = |mine: &&Unit| self.type_of(mine).economy.can_be_built_on && self.position(mine) == at;
        let Some(mine) = self.mines().filter(|mine| mine.id != building).find(is_beneath) else { return };
        let (id, beneath) = (mine.id, OpenMine { kind: self.type_of(mine).id, owner: mine.owner });
        let seam = Seam { gold: self.gold_in(id).unwrap_or(0), miners: Vec::new(), beneath: Some(beneath) };
        self.state.economy.mines.insert(building, seam);
        self.kill(id, DeathCause::Replaced);
        self.remove(id, Removal::LeavesNothing);
    }

    /// A mine has died: its miners come out, and the one that it was built on is back.
    pub(super) fn uncover_mine(&mut self, id: UnitId) {
        let Some(seam) = self.state.economy.mines.remove(&id) else { return };
        seam.miners.into_iter().for_each(|miner| self.leave_post(miner));
        let unit = &self.state.units[id];
        if let Some(OpenMine { kind, owner }) = seam.beneath.filter(|_| seam.gold > 0)
            && let Ok(mine) = self.make(&Spawn { facing: unit.facing, ..Spawn::new(kind, owner, self.position(unit)) })
        {
            self.set_gold(mine, seam.gold);
        }
    }
}
