//! What a player has, can spend and may make.

use crate::store::{Making, QueueEntry, Store, Unit};
use gravefire_base::{ObjectId, PlayerId};
use gravefire_data::economy::{Denial, Offer, Price};
use gravefire_data::means;
use gravefire_protocol::{PlayerView, Refusal, Stage, Statistics, UnitId};

/// A tech limit on it counts heroes of every type together.
const ALL_HEROES: ObjectId = ObjectId::new(b"HERO");

pub fn refusal_for(denial: Denial) -> Refusal {
    Refusal::ALL.iter().copied().find(|refusal| refusal.key() == denial.key()).expect("each denial is a refusal")
}

impl Store {
    /// The price of the buildings that its workers have been told to start.
    pub(crate) fn committed(&self, player: PlayerId) -> Price {
        let builders = self.state.economy.builders.iter().filter_map(|&id| self.living(id));
        builders.filter(|unit| unit.owner() == player).flat_map(|unit| unit.plans()).map(|(_, price)| price).sum()
    }

    /// The gold and lumber that are not committed to buildings.
    pub fn spendable(&self, player: PlayerId) -> Price {
        let Some(account) = self.state.economy.accounts.get(&player) else { return Price::default() };
        let Price { gold, lumber, .. } = self.committed(player);
        Price { gold: account.gold.saturating_sub(gold), lumber: account.lumber.saturating_sub(lumber), food: 0 }
    }

    /// Whether it has the gold, the lumber and the food.
    pub fn check_price(&self, player: PlayerId, price: Price) -> Result<(), Refusal> {
        let has = self.player_view(player);
        means!(&self.rules, &has).afford(price).map_err(refusal_for)
    }

    /// Whether a player may have a product now, and for what.
    pub fn check_offer(&self, player: PlayerId, offer: Offer) -> Result<Price, Refusal> {
        let has = self.player_view(player);
        means!(&self.rules, &has).check(offer).map_err(refusal_for)
    }

    /// Used, and made. The dead that walk for a while eat nothing.
    pub fn food(&self, player: PlayerId) -> (u32, u32) {
        let ((used, made), terms) = (self.food_of_units(player), self.player_terms(player));
        (
            used.saturating_add_signed(terms.food_used),
            made.saturating_add_signed(terms.food_made).min(self.food_ceiling(player)),
        )
    }

    /// The same before the ceiling, and before what a script has added.
    pub fn food_of_units(&self, player: PlayerId) -> (u32, u32) {
        let (mut used, mut made) = (0u64, 0u64);
        for (kind, count) in self.finished_units(player) {
            used += u64::from(kind.economy.price.food) * u64::from(count);
            made += u64::from(kind.economy.food_made) * u64::from(count);
        }
        let started = self.queues_of(player).filter(|entry| entry.ends.is_some());
        used += started.map(|entry| u64::from(entry.paid.food)).sum::<u64>();
        let unfed = self.index.unfed.iter().filter_map(|&id| self.unit(id));
        let own = unfed.filter(|unit| unit.owner() == player && unit.is_working());
        used -= own.map(|unit| u64::from(unit.unit_type().economy.price.food)).sum::<u64>();
        (used.min(u32::MAX.into()) as u32, made.min(u32::MAX.into()) as u32)
    }

    pub fn player_view(&self, player: PlayerId) -> PlayerView {
        let (Price { gold, lumber, .. }, (food_used, food_made)) = (self.spendable(player), self.food(player));
        let research = self.state.research.iter().filter(|&(&(owner, _), _)| owner == player);
        let units = self.finished_units(player).map(|(kind, count)| (kind.id, count));
        let heroes = self
            .index
            .heroes
            .iter()
            .filter_map(|&id| self.unit(id))
            .filter(|hero| hero.owner() == player && !hero.is_illusion());
        let is_unique = |entry: &&QueueEntry| {
            entry.making == Making::Research || self.rules.units.get(entry.product).is_some_and(|unit| unit.hero)
        };
        let underway = self.queues_of(player).filter(is_unique).map(|entry| entry.product);
        // The limits of a melee are no part of a script's own contest, unless it asks for as few heroes.
        let is_melee_limit = |most| most <= self.rules.constants.economy.hero_limit;
        let limits_heroes =
            !self.state.contest.is_scripted || self.tech_limit(player, ALL_HEROES).is_some_and(is_melee_limit);
        let is_claim = |&id: &ObjectId| limits_heroes || self.rules.units.get(id).is_none();
        PlayerView {
            gold,
            lumber,
            food_used,
            food_made,
            owned: research.map(|(&(_, upgrade), &level)| (upgrade, level)).chain(units).collect(),
            claimed: underway.chain(heroes.map(|hero| hero.kind())).filter(is_claim).collect(),
            free_heroes: self.state.economy.accounts.get(&player).map_or(0, |account| account.free_heroes),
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

    /// Whether the map or a script lets a player have one more of a unit type, or one more level of an upgrade.
    pub fn check_tech_limit(&self, player: PlayerId, id: ObjectId) -> Result<(), Refusal> {
        let is_hero = |kind| self.rules.units.get(kind).is_some_and(|unit| unit.hero);
        if let Some(limit) = self.tech_limit(player, ALL_HEROES).filter(|_| is_hero(id))
            && self.hero_count(player) >= limit
        {
            return Err(Refusal::NotOffered);
        }
        let Some(&limit) = self.state.tech_limits.get(&(player, id)) else { return Ok(()) };
        let own = self.units().filter(|unit| unit.owner() == player && (unit.is_alive() || unit.hero.is_some()));
        let units =
            own.map(|unit| usize::from(unit.kind() == id) + unit.plans().filter(|(it, _)| it.kind == id).count());
        let coming = self.queues_of(player).filter(|entry| entry.product == id).count();
        let count = units.sum::<usize>() + coming + self.research_level(player, id) as usize;
        if count < limit as usize { Ok(()) } else { Err(Refusal::NotOffered) }
    }

    /// Living, fallen and in training.
    pub fn hero_count(&self, player: PlayerId) -> u32 {
        let heroes = self
            .index
            .heroes
            .iter()
            .filter(|&&id| self.unit(id).is_some_and(|it| it.owner() == player && !it.is_illusion()));
        let is_new_hero = |entry: &&QueueEntry| {
            !matches!(entry.making, Making::Revival(_)) && self.rules.units.get(entry.product).is_some_and(|it| it.hero)
        };
        (heroes.count() + self.queues_of(player).filter(is_new_hero).count()) as u32
    }

    /// Whether a building has anything in its queue.
    pub fn is_producing(&self, id: UnitId) -> bool {
        !self.queue(id).is_empty()
    }

    /// A player's fallen heroes that no altar is bringing back.
    pub fn waiting_heroes(&self, player: PlayerId) -> impl Iterator<Item = &Unit> {
        let heroes = self.index.heroes.iter().filter_map(|&id| self.unit(id));
        heroes.filter(move |hero| {
            hero.owner() == player
                && hero.stage() == Stage::Revivable
                && self.queues_of(player).all(|entry| entry.making != Making::Revival(hero.id))
        })
    }

    pub(crate) fn queue(&self, id: UnitId) -> &[QueueEntry] {
        self.state.economy.queues.get(&id).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn queues_of(&self, player: PlayerId) -> impl Iterator<Item = &QueueEntry> {
        let own = self.state.economy.queues.iter().filter(move |&(&id, _)| self.owner(id) == Some(player));
        own.flat_map(|(_, queue)| queue)
    }
}
