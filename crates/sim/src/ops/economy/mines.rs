//! The gold in a mine, who is inside it, and the open mine that a haunted one stands on.

use crate::ops::{Sim, Spawn};
use crate::store::{MineState, OpenMine, Place, Post, Unit};
use crate::trace::{DeathCause, Removal};
use gravefire_protocol::{Alert, UnitId};

impl Sim {
    /// A haunted mine that was not built on an open one is taken to stand on the rules' first.
    pub(super) fn open_mine(&mut self, id: UnitId) {
        let Some((own_type, numbers)) =
            self.living(id).map(Unit::unit_type).and_then(|it| Some((it, it.economy.mine?)))
        else {
            return;
        };
        let mut open = self.rules.units.all().iter().filter(|_| own_type.economy.stands_on_mine);
        let open = open.find(|other| other.economy.can_be_built_on);
        let beneath =
            open.zip(self.board.passive_players.first()).map(|(open, &owner)| OpenMine { kind: open.id, owner });
        let gold = open.and_then(|open| open.economy.mine).unwrap_or(numbers).gold;
        self.store.state.economy.mines.entry(id).or_insert(MineState { gold, miners: Vec::new(), beneath });
    }

    pub fn set_mine_gold(&mut self, mine: UnitId, gold: u32) {
        if let Some(mine) = self.store.state.economy.mines.get_mut(&mine) {
            mine.gold = gold;
        }
    }

    /// Takes up to `wanted` for a worker. The mine collapses with its last gold.
    pub fn draw_gold(&mut self, id: UnitId, mine: UnitId, wanted: u32) -> u32 {
        let (Some(player), Some(before)) = (self.owner(id), self.gold_in(mine)) else { return 0 };
        let left = before.saturating_sub(wanted);
        self.set_mine_gold(mine, left);
        if left == 0 {
            self.alert(player, Alert::MineCollapsed, mine);
            self.kill(mine, DeathCause::Exhausted);
        } else if (left..before).contains(&self.rules.constants.economy.low_gold) {
            self.alert(player, Alert::MineLow, mine);
        }
        before - left
    }

    pub(super) fn admit_miners(&mut self, mine: UnitId) {
        let Some(numbers) = self.living(mine).and_then(|mine| mine.unit_type().economy.mine) else { return };
        let first = self.miners(mine).iter().copied().take(numbers.capacity as usize);
        for id in first.filter(|&id| self.post_of(id) == Post::Shaft { mine, until: None }).collect::<Vec<_>>() {
            let Some(Place::Ground(at)) = self.unit(id).map(Unit::place) else { continue };
            let until = Some(self.state.time + numbers.load_time);
            self.edit_worker(id, |worker| worker.post = Post::Shaft { mine, until });
            self.move_between(id, Place::Inside { holder: mine, entrance: Some(at) });
        }
    }

    /// Takes the open mine that a building stands on out of the world, and gives the building its gold.
    pub fn cover_mine(&mut self, building: UnitId) {
        let Some(at) = self.unit(building).filter(|_| self.gold_in(building).is_some()).map(|it| self.position(it))
        else {
            return;
        };
        let is_beneath = |mine: &&Unit| mine.unit_type().economy.can_be_built_on && self.position(mine) == at;
        let Some(mine) = self.mines().filter(|mine| mine.id != building).find(is_beneath) else { return };
        let (id, beneath) = (mine.id, Some(OpenMine { kind: mine.kind(), owner: mine.owner() }));
        let gold = self.gold_in(id).unwrap_or(0);
        if let Some(state) = self.store.state.economy.mines.get_mut(&building) {
            (state.gold, state.beneath) = (gold, beneath);
        }
        self.atomically(|sim| {
            sim.kill(id, DeathCause::Replaced);
            sim.remove_unit(id, Removal::LeavesNothing);
        });
    }

    /// A unit is a mine no longer: its miners come out, and the one that it was built on is back.
    pub(in crate::ops) fn close_mine(&mut self, id: UnitId) {
        let Some(state) = self.store.state.economy.mines.remove(&id) else { return };
        state.miners.into_iter().for_each(|miner| self.set_post(miner, Post::None));
        if let (Some(OpenMine { kind, owner }), Some(unit)) = (state.beneath.filter(|_| state.gold > 0), self.unit(id))
        {
            let spawn =
                Spawn { facing: unit.facing, gold: Some(state.gold), ..Spawn::new(kind, owner, self.position(unit)) };
            // The unit that it replaces is about to go, so a world that is full loses a mine and nothing else.
            _ = self.create_unit(&spawn);
        }
    }
}
