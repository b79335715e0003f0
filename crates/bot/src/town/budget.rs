//! Buying things in order of urgency, within one visit to the town.

use super::sites::{self, Purchase};
use crate::intelligence::Intelligence;
use crate::orders::Orders;
use crate::situation::{Seen, Situation};
use crate::{least, seconds};
use gravefire_base::{Millis, ObjectId, Random};
use gravefire_data::economy::{Denial, Means, Offer, OfferKind, Price};
use gravefire_data::rules::UnitType;
use gravefire_protocol::{Command, Job, Plan, UnitFlags};

const SURVEY_PAUSE: Millis = seconds(4);
/// With more lumber than this still to cut for a thing, its gold is not set aside yet.
const LUMBER_IN_REACH: u32 = 60;
/// How much farther off a miner counts for when a builder is picked.
const MINER_REASSIGNMENT_COST: f32 = 1200.0;

pub struct Budget<'a, 'b> {
    pub situation: &'b Situation<'a>,
    pub known: &'b Intelligence,
    /// What is left after the purchases and the savings so far.
    pub means: Means<'a>,
    /// It takes at most one mine in a visit.
    pub has_expanded: bool,
    /// Each of its units, with those in queues, planned or bought in this visit. An upgrade counts as done.
    stock: Vec<ObjectId>,
    plans: Vec<Plan>,
    next_survey: &'b mut Millis,
    random: &'b mut Random,
    pub orders: &'b mut Orders,
}

impl<'a, 'b> Budget<'a, 'b> {
    pub fn new(
        situation: &'b Situation<'a>,
        known: &'b Intelligence,
        next_survey: &'b mut Millis,
        random: &'b mut Random,
        orders: &'b mut Orders,
    ) -> Self {
        let plans: Vec<_> = situation.plans().collect();
        let mut stock: Vec<_> = plans.iter().map(|plan| plan.kind).collect();
        for unit in situation.own.iter().filter(|unit| !unit.has(UnitFlags::SUMMONED | UnitFlags::REANIMATED)) {
            let products = unit.queue().iter().map(|entry| entry.product);
            let is_changing = products.clone().any(|product| unit.kind.economy.upgrades_to.contains(&product));
            let kinds = products.chain((!is_changing).then_some(unit.kind.id));
            stock.extend(kinds.map(|kind| situation.playbook.base_form(kind)));
        }
        Self {
            situation,
            known,
            means: situation.means,
            has_expanded: false,
            stock,
            plans,
            next_survey,
            random,
            orders,
        }
    }

    /// How many it will have of a unit type and its later forms, or what level of an upgrade.
    pub fn count(&self, id: ObjectId) -> u32 {
        let listed = |id| self.stock.iter().filter(|&&stocked| stocked == id).count() as u32;
        let researched = if self.situation.kind(id).is_some() { 0 } else { self.means.count(id) };
        researched + self.situation.rules.equivalents(id).map(listed).sum::<u32>()
    }

    /// The food that it will make once all that it has ordered stands.
    pub fn food_to_come(&self) -> u32 {
        self.stock.iter().filter_map(|&id| self.situation.kind(id)).map(|kind| kind.economy.food_made).sum()
    }

    /// The type itself or, once research has replaced it, the form that can be made.
    pub fn trainable_form(&self, id: ObjectId) -> Option<ObjectId> {
        let forms = self.situation.playbook.forms.iter().filter(|(_, base)| **base == id).map(|(&form, _)| form);
        std::iter::once(id).chain(forms).find(|&form| self.has_access_to(form))
    }

    /// Whether it has a maker for this, busy or not, and meets its requirements.
    pub fn has_access_to(&self, id: ObjectId) -> bool {
        self.makers(id).any(|(_, offer)| self.means.available(offer).is_ok())
    }

    fn makers(&self, id: ObjectId) -> impl Iterator<Item = (&'b Seen<'a>, Offer)> + use<'a, 'b> {
        let situation = self.situation;
        situation
            .finished()
            .filter(move |unit| lists(unit.kind, id))
            .filter_map(move |unit| Some((unit, situation.rules.offer(unit.kind, id)?)))
    }

    /// Buys it, saves for it, or does nothing if nothing can make it now. `wish` says where a new building goes.
    pub fn buy(&mut self, id: ObjectId, wish: Purchase) {
        let is_free = |unit: &Seen<'_>| {
            let is_building = matches!(unit.job, Some(Job::Found(_) | Job::Construct(_)));
            self.orders.is_free(unit.id) && unit.queue().is_empty() && !is_building
        };
        let reassignment_cost =
            |unit: &Seen<'_>| if let Some(Job::Gold(_)) = unit.job { MINER_REASSIGNMENT_COST } else { 0.0 };
        let makers = self.makers(id).filter(|(unit, _)| is_free(unit) && !unit.has(UnitFlags::INSIDE));
        let maker = least(makers, |(unit, _)| unit.at.distance(wish.around) + reassignment_cost(unit));
        let Some((maker, offer)) = maker.filter(|&(_, offer)| self.means.available(offer).is_ok()) else {
            return;
        };
        let price = self.means.price(offer);
        if !self.afford_or_save(price) {
            return;
        }
        let command = if offer.kind == OfferKind::Build {
            let Some(plan) = self.find_site(id, wish) else { return };
            self.plans.push(plan);
            Command::Build { workers: vec![maker.id], kind: id, at: plan.at, queued: false }
        } else {
            Command::Produce { buildings: vec![maker.id], product: id }
        };
        self.stock.push(self.situation.playbook.base_form(id));
        self.pay(maker, price, command);
    }

    pub fn revive(&mut self, hero: &Seen<'_>) {
        let situation = self.situation;
        let is_underway = situation.own.iter().flat_map(Seen::queue).any(|entry| entry.hero == Some(hero.id));
        let mut altars = situation.finished().filter(|unit| unit.kind.economy.revives && unit.queue().is_empty());
        let Some(altar) = altars.find(|altar| !is_underway && self.orders.is_free(altar.id)) else {
            return;
        };
        let (price, _) = situation.rules.revival(hero.kind, hero.unit.hero.as_ref().map_or(1, |hero| hero.level));
        if self.afford_or_save(price) {
            self.pay(altar, price, Command::Revive { altar: altar.id, hero: hero.id });
        }
    }

    /// Sets the price aside if only gold or lumber is lacking.
    pub fn afford_or_save(&mut self, price: Price) -> bool {
        let verdict = self.means.afford(price);
        if let Err(Denial::NoGold | Denial::NoLumber) = verdict {
            let is_far_off = price.lumber > self.means.lumber.saturating_add(LUMBER_IN_REACH);
            self.take(Price { gold: if is_far_off { 0 } else { price.gold }, food: 0, ..price });
        }
        verdict.is_ok()
    }

    fn pay(&mut self, maker: &Seen<'_>, price: Price, command: Command) {
        self.take(price);
        self.orders.command(maker.id, command);
    }

    pub fn take(&mut self, price: Price) {
        self.means.gold = self.means.gold.saturating_sub(price.gold);
        self.means.lumber = self.means.lumber.saturating_sub(price.lumber);
        self.means.food_used = self.means.food_used.saturating_add(price.food);
    }

    fn find_site(&mut self, kind: ObjectId, wish: Purchase) -> Option<Plan> {
        let situation = self.situation;
        // A failure in this visit does not stop the other searches of this visit.
        let retry = situation.now + SURVEY_PAUSE;
        if situation.now < *self.next_survey && *self.next_survey != retry {
            return None;
        }
        let site = sites::find(situation, self.known, &self.plans, situation.kind(kind)?, wish, self.random);
        if site.is_none() {
            *self.next_survey = retry;
        }
        site.map(|at| Plan { kind, at })
    }
}

/// A quick test of whether a type may offer this.
pub fn lists(maker: &UnitType, id: ObjectId) -> bool {
    let economy = &maker.economy;
    [&economy.builds, &economy.trains, &economy.researches, &economy.upgrades_to].iter().any(|list| list.contains(&id))
}
