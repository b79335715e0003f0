//! Buying items, and taking heroes from an altar or a tavern.

use super::budget::Budget;
use super::sites::Purchase;
use crate::orders::Orders;
use crate::playbook::Place;
use crate::situation::{Seen, Situation, nearest};
use crate::{Difficulty, Style, least, seconds};
use gravefire_base::{Millis, ObjectId};
use gravefire_data::ObjectKind;
use gravefire_data::economy::{Offer, OfferKind, Price};
use gravefire_protocol::{Aim, Command, Job, Order, Target, UnitId, WareKind};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A hero leaves the army for a shop that is this near.
const SHOP_RADIUS: f32 = 1500.0;
/// Any stock shop serves a hero who is this near.
const COUNTER_RADIUS: f32 = 400.0;
/// It does not shop with an enemy this near the hero or the shop.
const SAFE_DISTANCE: f32 = 900.0;
/// How long it leaves an item alone after it has ordered one, found none, or failed to reach the shop.
const ITEM_PAUSE: Millis = seconds(45);
const MAX_SHOPPING_TIME: Millis = seconds(15);
/// One in this many of its first two heroes comes from a tavern, if one is near enough.
const TAVERN_ODDS: u32 = 4;
const MAX_TAVERN_WALK: f32 = 9000.0;
const MAX_HIRING_TIME: Millis = seconds(150);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Errands {
    /// Those who are on an errand until the next visit to the town.
    busy: BTreeSet<UnitId>,
    /// The item that a hero is fetching, and since when.
    fetching: Option<(ObjectId, Millis)>,
    paused_items: BTreeMap<ObjectId, Millis>,
    /// Who is on the way to a tavern, and since when.
    courier: Option<(UnitId, Millis)>,
    /// After one failure, its heroes come from the altar.
    avoids_taverns: bool,
}

impl Errands {
    pub fn begin_visit(&mut self) {
        if std::mem::take(&mut self.busy).is_empty() {
            (self.fetching, self.courier) = (None, None);
        }
    }

    pub fn claim(&self, orders: &mut Orders) {
        self.busy.iter().for_each(|&unit| orders.claim(unit));
    }
}

/// Sends a hero that is near a shop for an item, unless its heroes carry `count` of it.
pub fn fetch_item(budget: &mut Budget<'_, '_>, errands: &mut Errands, item: ObjectId, count: u32) -> Option<()> {
    let (situation, now) = (budget.situation, budget.situation.now);
    let heroes = || situation.own.iter().filter(|unit| unit.is_hero());
    let carried = heroes().flat_map(|hero| hero.unit.inventory.iter().flatten()).filter(|it| it.kind == item).count();
    let is_paused = errands.paused_items.get(&item).is_some_and(|&until| now < until);
    if carried >= count as usize || is_paused || heroes().any(|hero| errands.busy.contains(&hero.id)) {
        return None;
    }
    let shops = situation.finished().chain(&situation.allies).chain(&situation.neutral_shops);
    let shops = shops.filter(|shop| shop.kind.economy.sells.contains(&(ObjectKind::Item, item)));
    let is_spare = |hero: &&Seen<'_>| hero.unit.casting.is_none() && hero.unit.inventory.iter().any(Option::is_none);
    let trips = shops.flat_map(|shop| heroes().filter(is_spare).map(move |hero| (hero, shop)));
    let is_safe = |at| !situation.is_dangerous(at, SAFE_DISTANCE) && !budget.known.is_guarded(situation, at);
    let trips =
        trips.filter(|(hero, shop)| hero.is_within(SHOP_RADIUS, shop.at) && is_safe(hero.at) && is_safe(shop.at));
    let (hero, shop) =
        least(trips, |(hero, shop)| hero.at.distance(shop.at)).filter(|_| situation.intruders.is_empty())?;

    let record = situation.rules.tables.get(ObjectKind::Item, item)?;
    let price = Price { gold: record.count("goldcost").ok()?, lumber: record.count("lumbercost").ok()?, food: 0 };
    let is_allowed = record.ids("Requires").ok()?.iter().all(|&needed| budget.means.count(needed) > 0);
    if !is_allowed || !budget.afford_or_save(price) {
        return None;
    }
    budget.take(price);
    let since = errands.fetching.filter(|&(fetched, _)| fetched == item).map_or(now, |(_, since)| since);
    errands.fetching = Some((item, since));
    let counter = shop
        .unit
        .shop
        .as_ref()
        .filter(|counter| counter.patron == Some(hero.id) || hero.is_within(COUNTER_RADIUS, shop.at));
    if counter.is_some_and(|counter| counter.wares.iter().any(|ware| ware.product == item && ware.blocked.is_none())) {
        // The shop would serve the nearest hero, who may have no room.
        let mut services = counter.into_iter().flat_map(|counter| &counter.wares).filter_map(|ware| match &ware.kind {
            WareKind::Service { order, aim: Aim::Unit } => Some(order),
            _ => None,
        });
        if let Some(select) = services.next().filter(|_| counter.is_some_and(|it| it.patron != Some(hero.id))) {
            budget.orders.give(shop.id, select, Some(Target::Unit(hero.id)));
        }
        budget.orders.command(hero.id, Command::Buy { shop: shop.id, product: item });
    } else if counter.is_none() && now < since + MAX_SHOPPING_TIME {
        budget.orders.give(hero.id, Order::MOVE, Some(Target::Point(shop.at)));
        errands.busy.insert(hero.id);
        return Some(());
    }
    errands.paused_items.insert(item, now + ITEM_PAUSE);
    errands.fetching = None;
    Some(())
}

/// Takes its hero of this number, from 1, if that is the next. The style says which, among those that the rules offer.
pub fn take_hero(budget: &mut Budget<'_, '_>, errands: &mut Errands, number: u32, style: Style) {
    let situation = budget.situation;
    let is_hero = |id: ObjectId| situation.kind(id).is_some_and(|kind| kind.hero);
    if situation.means.claimed.iter().filter(|&&id| is_hero(id)).count() as u32 + 1 != number {
        return;
    }
    let choose = |mut offered: Vec<ObjectId>| {
        offered.retain(|&id| is_hero(id) && !situation.means.claimed.contains(&id));
        offered.get(style.pick(Style::HERO + number, offered.len() as u32) as usize).copied()
    };
    let Some(altar) = situation.finished().find(|unit| unit.kind.economy.trains.iter().any(|&id| is_hero(id))) else {
        return;
    };
    let likes_taverns = situation.difficulty > Difficulty::Easy && style.pick(Style::TAVERN + number, TAVERN_ODDS) == 0;
    let taverns = situation.neutral_shops.iter().filter(|shop| {
        likes_taverns
            && number <= 2
            && !errands.avoids_taverns
            && shop.kind.economy.sells.iter().any(|&(_, id)| is_hero(id))
            && situation.landmarks.walk_map.walk_to(shop.at).is_some_and(|walk| walk <= MAX_TAVERN_WALK)
            && !budget.known.is_guarded(situation, shop.at)
    });
    let hire_at = nearest(taverns, situation.landmarks.home)
        .and_then(|tavern| Some((tavern, choose(tavern.kind.economy.sells.iter().map(|ware| ware.1).collect())?)));
    if let Some((tavern, hero)) = hire_at {
        hire(budget, errands, tavern, hero);
    } else if let Some(hero) = choose(altar.kind.economy.trains.clone()) {
        budget.buy(hero, Purchase::at(situation, Place::Home));
    }
}

/// A tavern serves only a player who has a unit there, so a lumberjack goes.
fn hire(budget: &mut Budget<'_, '_>, errands: &mut Errands, tavern: &Seen<'_>, hero: ObjectId) {
    let situation = budget.situation;
    let offer = Offer { kind: OfferKind::Train, id: hero, maker: tavern.kind.id };
    let price = budget.means.price(offer);
    if budget.means.available(offer).is_err() {
        return;
    }
    let can_pay = budget.afford_or_save(price);
    // The hero's food is kept free while the courier walks.
    budget.take(if can_pay { price } else { Price { food: price.food, ..Price::default() } });
    let mut wares = tavern.unit.shop.iter().flat_map(|counter| &counter.wares);
    if can_pay && wares.any(|ware| ware.product == hero && ware.blocked.is_none()) {
        budget.orders.command(tavern.id, Command::Buy { shop: tavern.id, product: hero });
        errands.courier = None;
        return;
    }
    if errands.courier.is_none() && can_pay {
        errands.courier = send_courier(situation, budget, tavern).map(|courier| (courier, situation.now));
    }
    if let Some((courier, since)) = errands.courier {
        if situation.now > since + MAX_HIRING_TIME || situation.own.iter().all(|unit| unit.id != courier) {
            (errands.courier, errands.avoids_taverns) = (None, true);
        } else {
            errands.busy.insert(courier);
            budget.orders.claim(courier);
        }
    }
}

fn send_courier(situation: &Situation<'_>, budget: &mut Budget<'_, '_>, tavern: &Seen<'_>) -> Option<UnitId> {
    let is_spare = |unit: &&Seen<'_>| matches!(unit.job, Some(Job::Lumber(_))) && budget.orders.is_free(unit.id);
    let courier = nearest(situation.own.iter().filter(is_spare), tavern.at)?;
    budget.orders.send_along(courier.id, &budget.known.route(situation, courier.at, tavern.at));
    Some(courier.id)
}
