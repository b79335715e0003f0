//! What each player earns and spends, and its figures.

use crate::events::EventKind;
use crate::ops::Sim;
use crate::store::Account;
use crate::trace::{Removal, TraceEvent};
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::economy::{Dice, Price};
use gravefire_protocol::{Alert, CueKind, Resource, Statistics, UnitId};

/// Adds one to a figure.
pub(super) fn count(figure: &mut u32) {
    *figure = figure.saturating_add(1);
}

impl Sim {
    /// Creeps and other neutrals have none.
    pub(in crate::ops) fn open_account(&mut self, player: PlayerId) {
        if self.board.is_seat(player) {
            self.store.state.economy.accounts.entry(player).or_default();
        }
    }

    pub(super) fn edit_account(&mut self, player: PlayerId, change: impl FnOnce(&mut Account)) {
        if player.is_valid() {
            let account = self.store.state.economy.accounts.entry(player).or_default();
            let before = (account.gold, account.lumber);
            change(account);
            if (account.gold, account.lumber) != before {
                self.notify_player(EventKind::ResourcesChanged, player, None);
            }
        }
    }

    /// Adds one to the figure that `pick` gives, for the end screen. Creeps and other neutrals keep none.
    pub fn tally(&mut self, player: PlayerId, pick: impl FnOnce(&mut Statistics) -> &mut u32) {
        if let Some(account) = self.store.state.economy.accounts.get_mut(&player) {
            count(pick(&mut account.statistics));
        }
    }

    /// It takes as much as there is, so check the price first.
    pub fn pay(&mut self, player: PlayerId, price: Price) {
        self.edit_account(player, |account| {
            account.gold = account.gold.saturating_sub(price.gold);
            account.lumber = account.lumber.saturating_sub(price.lumber);
        });
    }

    pub fn grant(&mut self, player: PlayerId, gold: u32, lumber: u32) {
        self.edit_account(player, |account| {
            account.gold = account.gold.saturating_add(gold);
            account.lumber = account.lumber.saturating_add(lumber);
        });
    }

    /// How many more heroes cost a player no gold or lumber.
    pub fn set_free_heroes(&mut self, player: PlayerId, count: u32) {
        self.edit_account(player, |account| account.free_heroes = count);
    }

    /// Rounds down.
    pub fn refund(&mut self, player: PlayerId, paid: Price, share: f64) {
        let part = |amount: u32| (f64::from(amount) * share + 1e-3) as u32;
        self.grant(player, part(paid.gold), part(paid.lumber));
    }

    /// Takes in a worker's load, less upkeep.
    pub fn deposit(&mut self, id: UnitId, resource: Resource, load: u32) {
        let Some((player, at)) = self.unit(id).map(|unit| (unit.owner(), self.position(unit))) else { return };
        let tax = match resource {
            Resource::Gold => self.rules.constants.economy.upkeep_at(self.food(player).0),
            Resource::Lumber => 0,
        };
        let lost = ((u64::from(load) * u64::from(tax) / 100) as u32).min(load);
        self.edit_account(player, |Account { statistics: figures, .. }| {
            let total = if resource == Resource::Gold { &mut figures.gold_mined } else { &mut figures.lumber_cut };
            *total = total.saturating_add(load);
            figures.gold_lost_to_upkeep = figures.gold_lost_to_upkeep.saturating_add(lost);
        });
        let mut kept = load - lost;
        for (other, rates) in PlayerId::all().zip(self.player_terms(player).taxes) {
            let rate = u64::from(rates[usize::from(resource == Resource::Lumber)]);
            let paid = ((u64::from(load - lost) * rate / 100) as u32).min(kept);
            if paid > 0 {
                kept -= paid;
                self.earn(other, resource, paid, at, false);
            }
        }
        self.earn(player, resource, kept, at, false);
    }

    /// Gives it, and shows the player the amount at a point.
    pub fn earn(&mut self, player: PlayerId, resource: Resource, amount: u32, at: Vec2, bounty: bool) {
        let (gold, lumber) = if resource == Resource::Gold { (amount, 0) } else { (0, amount) };
        self.cue(Some(player), CueKind::Income { resource, amount, at, bounty });
        self.grant(player, gold, lumber);
    }

    /// The figures, the alert and the bounty of a unit that was killed by another.
    pub(in crate::ops) fn count_death(&mut self, id: UnitId, killer: Option<UnitId>) {
        let (Some(killer), Some(unit)) = (killer, self.unit(id).filter(|unit| !unit.is_summoned())) else { return };
        let (unit_type, owner, at) = (unit.unit_type(), unit.owner(), self.position(unit));
        let (building, hero) = (unit_type.building, unit_type.hero);
        let bounties =
            [(Resource::Gold, unit_type.economy.gold_bounty), (Resource::Lumber, unit_type.economy.lumber_bounty)];
        self.tally(owner, |figures| if building { &mut figures.buildings_lost } else { &mut figures.units_lost });
        if hero {
            self.alert(owner, Alert::HeroFell, id);
        }
        let Some(victor) = self.owner(killer).filter(|&victor| self.are_enemies(victor, owner)) else { return };
        self.tally(victor, |figures| if building { &mut figures.buildings_razed } else { &mut figures.units_killed });
        if self.board.is_seat(victor) && self.gives_bounty(owner) {
            for (resource, Dice { count, sides, plus }) in bounties {
                let rolls = (0..if sides == 0 { 0 } else { count }).map(|_| self.random().below(sides) + 1);
                let amount = rolls.fold(plus, u32::saturating_add);
                if amount > 0 {
                    self.earn(victor, resource, amount, at, true);
                    self.record(|| TraceEvent::Bounty { unit: id, player: victor, resource, amount });
                }
            }
        }
    }

    /// To be called just before a unit is removed.
    pub(in crate::ops) fn count_removal(&mut self, id: UnitId, why: Removal) {
        // A corpse that cannot be selected was grown in a graveyard, which grows another.
        let is_wasted =
            |unit: &&crate::store::Unit| unit.unit_type().can_be_raised && !unit.unraisable && unit.selectable;
        if let Some(unit) = self.unit(id).filter(is_wasted).filter(|_| why == Removal::Decayed) {
            for player in self.players().filter(|&player| self.can_see(player, unit)).collect::<Vec<_>>() {
                self.tally(player, |figures| &mut figures.corpses_wasted);
            }
        }
    }
}
