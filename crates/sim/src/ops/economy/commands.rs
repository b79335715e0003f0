//! The commands that spend: building, producing, reviving, buying and cancelling. A refused one changes nothing.

use crate::ops::Sim;
use crate::query::refusal_for;
use crate::store::{GivenOrder, Job, Making, Task, Unit};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_data::economy::{OfferKind, Price};
use gravefire_data::means;
use gravefire_protocol::{Order, Plan, Refusal, Stage, Target, UnitId};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Those of the named units that pass a test. With none, the most telling of their refusals.
fn able<'a>(named: &[UnitId], test: impl Fn(UnitId) -> Result<&'a Unit, Refusal>) -> Result<Vec<&'a Unit>, Refusal> {
    let verdicts: Vec<_> = named.iter().copied().collect::<BTreeSet<_>>().into_iter().map(test).collect();
    let able: Vec<&Unit> = verdicts.iter().copied().flatten().collect();
    let refusal = verdicts.into_iter().filter_map(Result::err).min_by_key(|&refusal| refusal == Refusal::NotOffered);
    if able.is_empty() { Err(refusal.unwrap_or(Refusal::NotYours)) } else { Ok(able) }
}

impl Sim {
    pub fn order_building(
        &mut self,
        player: PlayerId,
        workers: &[UnitId],
        (kind, at): (ObjectId, Vec2),
        queued: bool,
    ) -> Result<(), Refusal> {
        let order = Order { queued, ..Order::new(Order::BUILD, Some(Target::Point(at))) };
        let offer = |unit: &Unit| {
            self.rules
                .offer(unit.unit_type(), kind)
                .filter(|offer| offer.kind == OfferKind::Build)
                .ok_or(Refusal::NotOffered)
        };
        let workers = able(workers, |id| {
            let unit = self.own_living(player, id).and(self.may_take_order(player, id, &order))?;
            offer(unit).map(|_| unit)
        })?;
        // One that is not on its way to another building goes first, so that a group can start several.
        let rank =
            |unit: &&Unit| (!queued && unit.plans().next().is_some(), self.position(unit).distance(at).to_bits());
        let builder = workers.iter().copied().min_by_key(rank).ok_or(Refusal::NotYours)?;
        let mut has = self.player_view(player);
        if !queued {
            let released: Price = builder.plans().map(|(_, price)| price).sum();
            (has.gold, has.lumber) =
                (has.gold.saturating_add(released.gold), has.lumber.saturating_add(released.lumber));
        }
        self.check_tech_limit(player, kind)?;
        let price = means!(&self.rules, &has).check(offer(builder)?).map_err(refusal_for)?;
        let at = self.check_site(Some(player), self.rules.units.get(kind).ok_or(Refusal::NotOffered)?, at)?;

        let helps = |unit: &&Unit| {
            unit.id != builder.id && self.builds_by_hand(unit) && (queued || unit.plans().next().is_none())
        };
        let helpers: Vec<UnitId> = workers.into_iter().filter(helps).map(|unit| unit.id).collect();
        let given = Arc::new(GivenOrder {
            name: order.name,
            number: Some(u32::from_be_bytes(kind.0)),
            target: order.target,
            formation: None,
            was_queued: queued,
        });
        let (plan, builder) = (Plan { kind, at }, builder.id);
        self.atomically(|sim| {
            sim.assign(builder, Task::Work(Job::Build { plan, price }), Some(given.clone()), queued);
            for id in helpers {
                sim.assign(id, Task::Work(Job::HelpBuild { plan, builder }), Some(given.clone()), queued);
            }
        });
        Ok(())
    }

    /// Whether a building can take one more entry.
    pub(in crate::ops) fn may_enqueue(&self, building: &Unit, is_upgrade: bool) -> Result<(), Refusal> {
        let queue = self.queue(building.id);
        if building.is_under_construction() {
            Err(Refusal::UnderConstruction)
        } else if building.is_uprooted() {
            Err(Refusal::NotNow)
        } else if queue.first().is_some_and(|entry| is_upgrade || entry.making == Making::Upgrade) {
            Err(Refusal::Busy)
        } else if queue.len() >= self.rules.constants.economy.queue_length {
            Err(Refusal::QueueFull)
        } else {
            Ok(())
        }
    }

    pub fn order_product(&mut self, player: PlayerId, buildings: &[UnitId], product: ObjectId) -> Result<(), Refusal> {
        let offer = |unit: &Unit| {
            self.rules
                .offer(unit.unit_type(), product)
                .filter(|offer| offer.kind != OfferKind::Build)
                .ok_or(Refusal::NotOffered)
        };
        let buildings = able(buildings, |id| {
            let building = self.own_living(player, id)?;
            self.may_enqueue(building, offer(building)?.kind == OfferKind::Upgrade).map(|()| building)
        })?;
        let building = buildings.into_iter().min_by_key(|unit| self.queue(unit.id).len()).ok_or(Refusal::NotYours)?;
        self.check_tech_limit(player, product)?;
        let (offer, has) = (offer(building)?, self.player_view(player));
        let means = means!(&self.rules, &has);
        let (price, length) = (means.check(offer).map_err(refusal_for)?, means.time(offer));
        let making = match offer.kind {
            OfferKind::Research => Making::Research,
            OfferKind::Upgrade => Making::Upgrade,
            _ if has.free_heroes > 0 && self.rules.units.get(product).is_some_and(|unit| unit.hero) => Making::FreeHero,
            _ => Making::Unit,
        };
        let given = GivenOrder {
            name: "produce".into(),
            number: Some(u32::from_be_bytes(product.0)),
            target: None,
            formation: None,
            was_queued: false,
        };
        let id = building.id;
        self.atomically(|sim| {
            sim.announce_order(id, &given);
            sim.enqueue(id, product, making, price, length);
        });
        Ok(())
    }

    pub fn order_revival(&mut self, player: PlayerId, altar: UnitId, hero: UnitId) -> Result<(), Refusal> {
        let is_altar = self
            .own_living(player, altar)
            .is_ok_and(|unit| unit.unit_type().economy.revives || self.has_role(unit, |roles| roles.revives));
        if !is_altar
            && let Some(verdict) = self.request(player, altar, &Order::new(Order::AWAKEN, Some(Target::Unit(hero))))
        {
            return verdict;
        }
        let building = Some(self.own_living(player, altar)?).filter(|_| is_altar);
        self.may_enqueue(building.ok_or(Refusal::NotOffered)?, false)?;
        let waiting = self.unit(hero).filter(|unit| unit.owner() == player && unit.stage() == Stage::Revivable);
        let waiting = waiting.ok_or(Refusal::BadTarget)?;
        if self.queues_of(player).any(|entry| entry.making == Making::Revival(hero)) {
            return Err(Refusal::Underway);
        }
        let (price, length) = self.rules.revival(waiting.unit_type(), waiting.hero_level().unwrap_or(1));
        let length =
            gravefire_base::Millis((length.0 as f64 * f64::from(self.player_terms(player).revival_time)) as u64);
        self.check_price(player, price)?;
        self.enqueue(altar, waiting.kind(), Making::Revival(hero), price, length);
        Ok(())
    }

    pub fn order_cancel(&mut self, player: PlayerId, id: UnitId, place: Option<u8>) -> Result<(), Refusal> {
        if self.own_living(player, id)?.is_under_construction() && place.is_none() {
            self.cancel_site(id);
            return Ok(());
        }
        let length = self.queue(id).len();
        let place = place.map(usize::from).or(length.checked_sub(1)).filter(|&place| place < length);
        self.cancel_entry(id, place.ok_or(Refusal::NothingToCancel)?);
        Ok(())
    }

    /// Asks the shop's own ability, which has all the rules of selling.
    pub fn buy(&mut self, player: PlayerId, shop: UnitId, product: ObjectId) -> Result<(), Refusal> {
        let unit = self.living(shop).filter(|shop| self.can_see(player, shop)).ok_or(Refusal::BadTarget)?;
        let source = self.source_with(unit, |hooks| hooks.on_purchase.is_some()).ok_or(Refusal::NotOffered)?;
        let verdict = self.atomically(|sim| {
            source.with_hooks(shop, None, |hooks, casting| {
                hooks.on_purchase.as_ref().map(|it| it(sim, &casting, player, product))
            })
        });
        verdict.unwrap_or(Err(Refusal::NotOffered))
    }
}
