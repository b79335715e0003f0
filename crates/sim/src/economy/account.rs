//! What each player has, earns and spends.

use crate::World;
use crate::trace::{DeathCause, Event, Removal};
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_data::economy::{Denial, Dice, Price};
use gravefire_protocol::{Alert, CueKind, PlayerView, Refusal, Resource, Statistics, UnitId};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Account {
    /// Including what is pledged to buildings not yet started, which so needs no refund however an order is lost.
    pub gold: u32,
    pub lumber: u32,
    pub free_heroes: u32,
    pub statistics: Statistics,
    /// The attacks that it was last told of.
    warnings: Vec<Warning>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Warning {
    at: Vec2,
    until: Millis,
}

pub(super) fn refusal(denial: Denial) -> Refusal {
    Refusal::ALL.iter().copied().find(|refusal| refusal.key() == denial.key()).expect("each denial is a refusal")
}

pub(super) fn sum(prices: impl IntoIterator<Item = Price>) -> Price {
    prices.into_iter().fold(Price::default(), |sum, price| Price {
        gold: sum.gold.saturating_add(price.gold),
        lumber: sum.lumber.saturating_add(price.lumber),
        food: 0,
    })
}

impl World {
    pub(crate) fn account(&mut self, player: PlayerId) -> &mut Account {
        self.state.economy.accounts.entry(player).or_default()
    }

    /// Changes a player's figures. Creeps and other neutrals keep none.
    pub(crate) fn tally(&mut self, player: PlayerId, change: impl FnOnce(&mut Statistics)) {
        if let Some(account) = self.state.economy.accounts.get_mut(&player) {
            change(&mut account.statistics);
        }
    }

    pub fn statistics(&self, player: PlayerId) -> Statistics {
        let fighters = self.finished_units(player).filter(|(kind, _)| !kind.building && !kind.worker);
        let values = fighters.map(|(kind, count)| {
            kind.economy.price.gold.saturating_add(kind.economy.price.lumber).saturating_mul(count)
        });
        Statistics {
            food_used: self.food(player).0,
            army_value: values.fold(0, u32::saturating_add),
            ..self.state.economy.accounts.get(&player).map(|account| account.statistics).unwrap_or_default()
        }
    }

    pub(super) fn pledged(&self, player: PlayerId) -> Price {
        let founders = self.state.economy.founders.iter().filter_map(|&id| self.state.units.living(id));
        sum(founders.filter(|unit| unit.owner == player).flat_map(|unit| unit.plans()).map(|(_, price)| price))
    }

    /// The gold and lumber that are not pledged.
    pub(super) fn spendable(&self, player: PlayerId) -> Price {
        let Some(account) = self.state.economy.accounts.get(&player) else { return Price::default() };
        let pledged = self.pledged(player);
        Price { gold: account.gold - pledged.gold, lumber: account.lumber - pledged.lumber, food: 0 }
    }

    /// Used, and made. The dead that walk for a while eat nothing.
    pub(super) fn food(&self, player: PlayerId) -> (u32, u32) {
        let (mut used, mut made) = (0u64, 0u64);
        for (kind, count) in self.finished_units(player) {
            used += u64::from(kind.economy.price.food) * u64::from(count);
            made += u64::from(kind.economy.food_made) * u64::from(count);
        }
        used += self.queues_of(player).map(|entry| u64::from(entry.food_in_use())).sum::<u64>();
        let reanimated = self.state.economy.reanimated.iter().map(|&id| &self.state.units[id]);
        let own = reanimated.filter(|unit| unit.owner == player);
        used -= own.map(|unit| u64::from(self.type_of(unit).economy.price.food)).sum::<u64>();
        (used.min(u32::MAX.into()) as u32, made.min(self.setup.rules.constants.economy.food_ceiling.into()) as u32)
    }

    pub fn player_view(&self, player: PlayerId) -> PlayerView {
        let (Price { gold, lumber, .. }, (food_used, food_made)) = (self.spendable(player), self.food(player));
        let research = self.state.research.iter().filter(|&(&(owner, _), _)| owner == player);
        let units = self.finished_units(player).map(|(kind, count)| (kind.id, count));
        let heroes = self.state.economy.heroes.iter().map(|&id| &self.state.units[id]);
        let heroes = heroes.filter(|hero| hero.owner == player).map(|hero| self.type_of(hero).id);
        PlayerView {
            gold,
            lumber,
            food_used,
            food_made,
            owned: research.map(|(&(_, upgrade), &level)| (upgrade, level)).chain(units).collect(),
            claimed: self.queues_of(player).filter_map(|entry| entry.claim(&self.setup.rules)).chain(heroes).collect(),
            free_heroes: self.state.economy.accounts.get(&player).map_or(0, |account| account.free_heroes),
        }
    }

    /// The caller has checked that it can be afforded.
    pub(super) fn pay(&mut self, player: PlayerId, price: Price) {
        let account = self.account(player);
        account.gold -= price.gold;
        account.lumber -= price.lumber;
    }

    pub(crate) fn grant(&mut self, player: PlayerId, gold: u32, lumber: u32) {
        let account = self.account(player);
        account.gold = account.gold.saturating_add(gold);
        account.lumber = account.lumber.saturating_add(lumber);
    }

    /// Rounds down.
    pub(super) fn refund(&mut self, player: PlayerId, paid: Price, share: f64) {
        let part = |amount: u32| (f64::from(amount) * share + 1e-3) as u32;
        self.grant(player, part(paid.gold), part(paid.lumber));
    }

    /// Takes in a worker's load, less upkeep.
    pub(super) fn bank(&mut self, id: UnitId, resource: Resource, load: u32) {
        let unit = &self.state.units[id];
        let (player, at) = (unit.owner, self.position(unit));
        let tax = match resource {
            Resource::Gold => self.setup.rules.constants.economy.upkeep_at(self.food(player).0),
            Resource::Lumber => 0,
        };
        let lost = (u64::from(load) * u64::from(tax) / 100) as u32;
        self.earn(player, resource, load - lost, at, false);
        self.tally(player, |figures| {
            let total = if resource == Resource::Gold { &mut figures.gold_mined } else { &mut figures.lumber_cut };
            *total = total.saturating_add(load);
            figures.gold_lost_to_upkeep = figures.gold_lost_to_upkeep.saturating_add(lost);
        });
    }

    fn earn(&mut self, player: PlayerId, resource: Resource, amount: u32, at: Vec2, bounty: bool) {
        let (gold, lumber) = if resource == Resource::Gold { (amount, 0) } else { (0, amount) };
        self.grant(player, gold, lumber);
        self.cue(Some(player), CueKind::Income { resource, amount, at, bounty });
    }

    /// Tells a player of something that has happened to a unit.
    pub(crate) fn alert(&mut self, player: PlayerId, alert: Alert, id: UnitId) {
        let unit = &self.state.units[id];
        let (subject, at) = (self.type_of(unit).id, self.position(unit));
        self.cue(Some(player), CueKind::Alert { alert, unit: id, subject, at });
    }

    /// Warns the victim's owner and its allies, unless they were just told of a fight near by.
    pub(crate) fn note_attack(&mut self, victim: UnitId, attacker: UnitId) {
        let (unit, now, constants) = (&self.state.units[victim], self.state.time, &self.setup.rules.constants.economy);
        let (owner, at) = (unit.owner, self.position(unit));
        let Some(account) = self.state.economy.accounts.get(&owner) else { return };
        let range = constants.attack_alert_range;
        let is_known = |warning: &Warning| now < warning.until && warning.at.distance_squared(at) <= range * range;
        if account.warnings.iter().any(is_known)
            || self.state.units.get(attacker).is_some_and(|attacker| !self.are_enemies(owner, attacker.owner))
        {
            return;
        }
        let warning = Warning { at, until: now + constants.attack_alert_delay };
        let is_town = self.type_of(unit).building || self.type_of(unit).worker;
        let warnings = &mut self.account(owner).warnings;
        warnings.retain(|warning| now < warning.until);
        warnings.push(warning);
        self.alert(owner, if is_town { Alert::TownAttacked } else { Alert::UnitAttacked }, victim);
        for ally in self.accounts_where(|player| player != owner && self.are_allies(owner, player)) {
            self.alert(ally, Alert::AllyAttacked, victim);
        }
    }

    /// Each player who has had a unit or anything to spend, neutrals apart.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.state.economy.accounts.keys().copied()
    }

    fn accounts_where(&self, wanted: impl Fn(PlayerId) -> bool) -> Vec<PlayerId> {
        self.players().filter(|&player| wanted(player)).collect()
    }

    pub(super) fn count_death(&mut self, id: UnitId, cause: DeathCause) {
        self.state.economy.reanimated.remove(&id);
        let DeathCause::Attack { killer } = cause else { return };
        let unit = &self.state.units[id];
        let (unit_type, owner, at) = (self.type_of(unit), unit.owner, self.position(unit));
        let (building, hero) = (unit_type.building, unit_type.hero);
        let bounties =
            [(Resource::Gold, unit_type.economy.gold_bounty), (Resource::Lumber, unit_type.economy.lumber_bounty)];
        if unit.summon.is_some() {
            return;
        }
        self.tally(owner, |figures| {
            *(if building { &mut figures.buildings_lost } else { &mut figures.units_lost }) += 1
        });
        if hero {
            self.alert(owner, Alert::HeroFell, id);
        }
        let Some(victor) = self.owner(killer).filter(|&victor| self.are_enemies(victor, owner)) else { return };
        self.tally(victor, |figures| {
            *(if building { &mut figures.buildings_razed } else { &mut figures.units_killed }) += 1
        });
        if self.setup.board.is_seat(victor) && !self.setup.board.is_seat(owner) {
            for (resource, Dice { count, sides, plus }) in bounties {
                let rolls = (0..if sides == 0 { 0 } else { count }).map(|_| self.state.random.below(sides) + 1);
                let amount = rolls.fold(plus, u32::saturating_add);
                if amount > 0 {
                    self.earn(victor, resource, amount, at, true);
                    self.record(|| Event::Bounty { unit: id, player: victor, resource, amount });
                }
            }
        }
    }

    /// To be called just before a unit is removed.
    pub(crate) fn count_removal(&mut self, id: UnitId, why: Removal) {
        self.state.economy.heroes.remove(&id);
        let unit = &self.state.units[id];
        // A corpse that cannot be selected was grown in a graveyard, which grows another.
        if why == Removal::Decayed && self.type_of(unit).can_be_raised && !unit.unraisable && unit.selectable {
            for player in self.accounts_where(|player| self.shows(player, unit)) {
                self.tally(player, |figures| figures.corpses_wasted += 1);
            }
        }
    }
}
