//! The commands that spend: building, producing, reviving and cancelling. A refused one changes nothing.

use super::account::{refusal, sum};
use super::job::Job;
use super::production::Making;
use crate::World;
use crate::orders::Task;
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_data::economy::OfferKind;
use gravefire_data::means;
use gravefire_protocol::{Order, Plan, Refusal, Stage, Target, UnitId};
use std::collections::BTreeSet;

impl World {
    /// Those of the named units that pass a test. With none, the most telling of their refusals.
    fn able(named: &[UnitId], test: impl Fn(UnitId) -> Result<(), Refusal>) -> Result<Vec<UnitId>, Refusal> {
        let named: BTreeSet<UnitId> = named.iter().copied().collect();
        let (able, unable): (Vec<_>, Vec<_>) =
            named.into_iter().map(|id| (id, test(id))).partition(|(_, verdict)| verdict.is_ok());
        let refusals = unable.into_iter().filter_map(|(_, verdict)| verdict.err());
        match able.is_empty() {
            true => Err(refusals.min_by_key(|&refusal| refusal == Refusal::NotOffered).unwrap_or(Refusal::NotYours)),
            false => Ok(able.into_iter().map(|(id, _)| id).collect()),
        }
    }

    pub(crate) fn order_building(
        &mut self,
        player: PlayerId,
        workers: &[UnitId],
        (kind, at): (ObjectId, Vec2),
        queued: bool,
    ) -> Result<(), Refusal> {
        let rules = self.setup.rules.clone();
        let order = Order { queued, ..Order::new(Order::BUILD, Some(Target::Point(at))) };
        let offer = |id: UnitId| {
            let offer = rules.offer(self.type_of(&self.state.units[id]), kind);
            offer.filter(|offer| offer.kind == OfferKind::Build).ok_or(Refusal::NotOffered)
        };
        let workers =
            Self::able(workers, |id| self.may_take_order(player, id, &order).and_then(|()| offer(id)).map(drop))?;
        // One that is not on its way to another building goes first, so that a group can start several.
        let rank = |&id: &UnitId| {
            let unit = &self.state.units[id];
            (!queued && unit.plans().next().is_some(), self.position(unit).distance(at).to_bits())
        };
        let founder = workers.iter().copied().min_by_key(rank).ok_or(Refusal::NotYours)?;
        let mut has = self.player_view(player);
        if !queued {
            let released = sum(self.state.units[founder].plans().map(|(_, price)| price));
            (has.gold, has.lumber) = (has.gold + released.gold, has.lumber + released.lumber);
        }
        let price = means!(&rules, &has).check(offer(founder)?).map_err(refusal)?;
        let at = self.check_site(Some(player), rules.units.get(kind).ok_or(Refusal::NotOffered)?, at)?;
        let plan = Plan { kind, at };
        self.give_task(founder, Task::Work(Job::Found { plan, price }), queued);
        self.state.economy.founders.insert(founder);
        for id in workers {
            let unit = &self.state.units[id];
            if id != founder && self.type_of(unit).economy.builds_by_hand() && (queued || unit.plans().next().is_none())
            {
                self.give_task(id, Task::Work(Job::Join { plan, founder }), queued);
            }
        }
        Ok(())
    }

    /// Whether a building can take one more entry.
    fn may_enqueue(&self, player: PlayerId, id: UnitId, is_upgrade: bool) -> Result<(), Refusal> {
        let queue = self.queue(id);
        if self.own_living(player, id)?.construction.is_some() {
            Err(Refusal::UnderConstruction)
        } else if queue.first().is_some_and(|entry| is_upgrade || entry.making == Making::Upgrade) {
            Err(Refusal::Busy)
        } else if queue.len() >= self.setup.rules.constants.economy.queue_length {
            Err(Refusal::QueueFull)
        } else {
            Ok(())
        }
    }

    pub(crate) fn order_product(
        &mut self,
        player: PlayerId,
        buildings: &[UnitId],
        product: ObjectId,
    ) -> Result<(), Refusal> {
        let rules = self.setup.rules.clone();
        let offer = |id: UnitId| {
            let offer = rules.offer(self.type_of(self.own_living(player, id)?), product);
            offer.filter(|offer| offer.kind != OfferKind::Build).ok_or(Refusal::NotOffered)
        };
        let buildings =
            Self::able(buildings, |id| self.may_enqueue(player, id, offer(id)?.kind == OfferKind::Upgrade))?;
        let id = buildings.into_iter().min_by_key(|&id| self.queue(id).len()).ok_or(Refusal::NotYours)?;
        let (offer, has) = (offer(id)?, self.player_view(player));
        let means = means!(&rules, &has);
        let price = means.check(offer).map_err(refusal)?;
        let making = match offer.kind {
            OfferKind::Research => Making::Research,
            OfferKind::Upgrade => Making::Upgrade,
            _ if has.free_heroes > 0 && rules.units.get(product).is_some_and(|unit| unit.hero) => Making::FreeHero,
            _ => Making::Unit,
        };
        self.enqueue(id, product, making, price, means.time(offer));
        Ok(())
    }

    pub(crate) fn order_revival(&mut self, player: PlayerId, altar: UnitId, hero: UnitId) -> Result<(), Refusal> {
        if !self.type_of(self.own_living(player, altar)?).economy.revives {
            return Err(Refusal::NotOffered);
        }
        self.may_enqueue(player, altar, false)?;
        let waiting = self.state.units.get(hero).filter(|unit| unit.owner == player && unit.stage == Stage::Revivable);
        let hero_type = self.type_of(waiting.ok_or(Refusal::BadTarget)?);
        if self.queues_of(player).any(|entry| entry.making == Making::Revival(hero)) {
            return Err(Refusal::Underway);
        }
        let (price, length) = self.setup.rules.revival(hero_type, self.hero_level(hero).unwrap_or(1));
        let has = self.player_view(player);
        means!(&self.setup.rules, &has).afford(price).map_err(refusal)?;
        self.enqueue(altar, hero_type.id, Making::Revival(hero), price, length);
        Ok(())
    }

    pub(crate) fn order_cancel(&mut self, player: PlayerId, id: UnitId, place: Option<u8>) -> Result<(), Refusal> {
        if self.own_living(player, id)?.construction.is_some() && place.is_none() {
            self.cancel_site(id);
            return Ok(());
        }
        let length = self.queue(id).len();
        let place = place.map(usize::from).or(length.checked_sub(1)).filter(|&place| place < length);
        self.cancel_entry(id, place.ok_or(Refusal::NothingToCancel)?);
        Ok(())
    }
}
