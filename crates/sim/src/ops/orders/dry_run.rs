//! Whether a command would be accepted, found without giving it. Masks for learning agents ask this thousands of times
//! a second, so the common commands are checked by reading. The library's tests compare each verdict with the real one.

use crate::ops::Sim;
use crate::store::{CastOrder, Origin, Take, Unit};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_data::economy::{Offer, OfferKind, Price, snap};
use gravefire_data::means;
use gravefire_data::rules::UnitType;
use gravefire_data::terrain::{CELL, Pathing};
use gravefire_protocol::{Aim, Command, Order, PlayerView, Target, UnitId, WareKind, WareView};
use std::collections::BTreeSet;

impl Sim {
    /// A spell is held to the corpses that the player sees, so the answer gives nothing away.
    pub fn accepts(&self, player: PlayerId, command: &Command) -> bool {
        let verdict = match command {
            Command::Order { units, order } if units.len() == 1 && !order.queued => {
                self.accepts_order(player, units[0], order)
            }
            Command::Build { workers, kind, at, queued: false } if workers.len() == 1 => {
                Some(self.accepts_building(player, workers[0], *kind, *at))
            }
            Command::Produce { buildings, product } if buildings.len() == 1 => {
                Some(self.own_living(player, buildings[0]).is_ok_and(|building| {
                    let offer = self.rules.offer(building.unit_type(), *product);
                    let offer = offer.filter(|offer| offer.kind != OfferKind::Build);
                    offer.is_some_and(|offer| self.accepts_offer(building, offer, &self.player_view(player)))
                }))
            }
            _ => None,
        };
        match verdict {
            Some(verdict) => verdict && !self.is_out(player),
            None => self.clone().command(player, command).is_ok(),
        }
    }

    /// All but a building's site. `has` is the view of the maker's owner.
    pub(super) fn accepts_offer(&self, maker: &Unit, offer: Offer, has: &PlayerView) -> bool {
        let is_paid = |has: &PlayerView| means!(&self.rules, has).check(offer).is_ok();
        let is_possible = match offer.kind {
            // A new plan releases what was set aside for the worker's old ones.
            OfferKind::Build if maker.plans().next().is_some() => {
                let released: Price = maker.plans().map(|(_, price)| price).sum();
                let (gold, lumber) =
                    (has.gold.saturating_add(released.gold), has.lumber.saturating_add(released.lumber));
                is_paid(&PlayerView { gold, lumber, ..has.clone() })
            }
            OfferKind::Build => is_paid(has),
            kind => self.may_enqueue(maker, kind == OfferKind::Upgrade).is_ok() && is_paid(has),
        };
        is_possible && self.check_tech_limit(maker.owner(), offer.id).is_ok()
    }

    /// `patron` is the one that the shop's view points out.
    pub(super) fn accepts_purchase(
        &self,
        player: PlayerId,
        shop: UnitId,
        ware: &WareView,
        patron: Option<UnitId>,
    ) -> bool {
        let price = Price { gold: ware.gold, lumber: ware.lumber, food: ware.food };
        if ware.blocked.is_some() || self.check_price(player, price).is_err() {
            return false;
        }
        match (&ware.kind, patron.and_then(|id| self.living(id)).zip(self.rules.items.get(ware.product))) {
            (WareKind::Unit, _) => self.has_room_for(1),
            (WareKind::Item, Some((patron, item))) => self.can_take(patron, ware.product, item.charges).is_ok(),
            (WareKind::Item, None) => self.accepts(player, &Command::Buy { shop, product: ware.product }),
            (WareKind::Revival(_), _) => true,
            (WareKind::Service { .. }, _) => false,
        }
    }

    fn accepts_building(&self, player: PlayerId, id: UnitId, kind: ObjectId, at: Vec2) -> bool {
        let Some(building) = self.rules.units.get(kind).filter(|building| !self.is_hopeless_site(player, building, at))
        else {
            return false;
        };
        let order = Order::new(Order::BUILD, Some(Target::Point(at)));
        let Ok(worker) = self.own_living(player, id).and(self.may_take_order(player, id, &order)) else { return false };
        let offer = self.rules.offer(worker.unit_type(), kind).filter(|offer| offer.kind == OfferKind::Build);
        offer.is_some_and(|offer| self.accepts_offer(worker, offer, &self.player_view(player)))
            && self.check_site(Some(player), building, at).is_ok()
    }

    /// Judges one cell in the middle of the plot, which spares a search for sites most of its surveys.
    fn is_hopeless_site(&self, player: PlayerId, building: &UnitType, at: Vec2) -> bool {
        let (terrain, economy) = (&self.board.terrain, &building.economy);
        if building.footprint.is_none() || economy.stands_on_mine || !self.state.map.pathing.is_empty() {
            return false;
        }
        let cell = snap(terrain, building, at) + Vec2::new(CELL, CELL) * 0.25;
        terrain.pathing_at(cell).is_none_or(|cell| cell.intersects(Pathing::NO_BUILD | Pathing::NO_WALK))
            || economy.needs_blight && !self.blight_known_to(Some(player)).contains(terrain.corner_index(cell))
    }

    /// Follows `order_units`. `None` where only trying it can tell.
    pub(super) fn accepts_order(&self, player: PlayerId, id: UnitId, order: &Order) -> Option<bool> {
        let Some(unit) = self.living(id) else { return Some(false) };
        let name = order.name.as_str();
        let is_request = self.working_abilities(unit).any(|(instance, level)| {
            let Some(orders) = instance.spell.as_ref().map(|spell| &spell.orders) else { return false };
            orders.extra.contains(&name) && level.hooks().on_request.is_some()
                || level.ability.roles.serves_patrons && orders.cast.as_deref() == Some(name)
        });
        if is_request || !name.bytes().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit()) {
            return None;
        }
        if self.may_take_order(player, id, order).is_err() {
            return Some(false);
        } else if self.sets_rally(unit, order) {
            return Some(match order.target {
                Some(Target::Prop(prop)) => self.prop(prop).is_some(),
                Some(Target::Point(_) | Target::Unit(_)) => true,
                Some(Target::Item(_)) | None => false,
            });
        }
        let named = self.working_abilities(unit).filter(|(it, _)| order.ability.is_none_or(|row| row == it.row));
        let claimed =
            named.filter_map(|(_, level)| level.hooks().on_order.as_ref()).find_map(|it| it(self, unit, order));
        let claimed = claimed.or_else(|| (order.name == Order::BOARD).then(|| self.boarding_task(unit, order.target)));
        if let Some(task) = claimed.or_else(|| self.task_in_fog(unit, order)) {
            return Some(task.is_ok());
        }
        match name {
            _ if Order::BASIC.contains(&name) || name == Order::ATTACK_GROUND => {
                Some(self.basic_task(unit, order, 0.0).is_ok())
            }
            Order::LEARN => {
                Some(order.ability.and_then(|row| self.skill(unit, row)).is_some_and(|it| it.blocked.is_none()))
            }
            Order::USE_ITEM => {
                let carried = order.ability.filter(|&kind| self.carried_of_type(unit, kind).is_ok());
                let Some((row, name)) = carried.and_then(|kind| self.use_of(kind)) else { return Some(false) };
                self.accepts_spell(unit, &Order { name: name.to_owned(), ability: Some(row), ..*order })
            }
            _ => self.accepts_spell(unit, order),
        }
    }

    /// Follows `order_spell`, `pick` and `check_cast`.
    fn accepts_spell(&self, unit: &Unit, order: &Order) -> Option<bool> {
        let (instance, spell) = self.answering_ability(unit, order)?;
        let is_named = |name: &Option<String>| name.as_ref() == Some(&order.name);
        let level = self.cast_level(unit.id, CastOrder::new(spell.row, Origin::Order));
        if is_named(&spell.orders.turn_off) {
            return Some(true);
        } else if !is_named(&spell.orders.cast) {
            return Some(level.is_ok() || !is_named(&spell.orders.autocast_on));
        }
        let Some(level) = level.ok().filter(|_| self.check_caster(unit, instance).is_ok()) else { return Some(false) };
        let (aim, need) = (level.ability.aim, level.ability.corpses);
        let (target, named_corpse) = match (order.target, need.map(|need| need.take)) {
            (None, _) if aim == Aim::Nothing => (None, None),
            (Some(target), _) if aim == Aim::Point => (Some(Target::Point(self.locate(target)?.0)), None),
            (Some(target), _) if aim.takes(target) => (Some(target), None),
            (Some(Target::Unit(corpse)), Some(Take::OneOrNamed)) => (None, Some(corpse)),
            _ => return Some(false),
        };
        if target.is_some_and(|target| self.check_target(unit, &level, target).is_err()) {
            return Some(false);
        }
        let Some(need) = need else { return Some(true) };
        let mut unseen = BTreeSet::new();
        if named_corpse.is_none() {
            self.dead_around(self.position(unit), need.radius, |corpse| {
                unseen.extend((!self.can_see(unit.owner(), corpse)).then_some(corpse.id));
            });
        }
        let query = self.corpse_query(unit, &level, need, Origin::Order, &unseen);
        Some(match named_corpse {
            Some(corpse) => self.unit(corpse).is_some_and(|corpse| self.unusable(&query, corpse).is_none()),
            None => self.find_corpses(&query).is_ok(),
        })
    }
}
