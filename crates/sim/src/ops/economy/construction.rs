//! Starting, advancing, finishing and cancelling a building.

use crate::events::EventKind;
use crate::ops::{Sim, Spawn};
use crate::pathing::Walker;
use crate::query::FOUNDATION_LIFE;
use crate::space::{Outline, leads_away};
use crate::store::{Construction, JobKind, Place, Post, Site};
use crate::trace::{DeathCause, Removal, TraceEvent};
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::economy::Price;
use gravefire_protocol::{Alert, Refusal, UnitId};

impl Sim {
    /// Pays for a building and lays its site, whatever is in the way. With `by_hand`, it rises only while it has a crew.
    pub fn start_building(
        &mut self,
        kind: ObjectId,
        owner: PlayerId,
        at: Vec2,
        price: Price,
        by_hand: bool,
    ) -> Result<UnitId, Refusal> {
        // The price was set aside with the order, but a script may have taken it since.
        match self.state.economy.accounts.get(&owner).map_or((0, 0), |account| (account.gold, account.lumber)) {
            (gold, _) if gold < price.gold => return Err(Refusal::NoGold),
            (_, lumber) if lumber < price.lumber => return Err(Refusal::NoLumber),
            _ => {}
        }
        let facing = self.rules.constants.economy.building_facing;
        self.atomically(|sim| {
            let spawn = Spawn { facing, construction: Some(0.0), ..Spawn::new(kind, owner, at) };
            let site = sim.create_unit(&spawn).map_err(|_| Refusal::TooManyUnits)?;
            sim.pay(owner, price);
            if sim.rules.units.get(kind).is_some_and(|building| building.economy.stands_on_mine) {
                sim.cover_mine(site);
            }
            sim.notify(EventKind::ConstructStart, site, |_| {});
            if sim.unit(site).is_some_and(|site| site.is_under_construction()) {
                let record = Site {
                    paid: price,
                    by_hand,
                    crew: Vec::new(),
                    builder: None,
                    consumes_builder: false,
                    length: None,
                };
                sim.store.state.economy.sites.insert(site, record);
            } else {
                sim.announce_building(site);
            }
            Ok(site)
        })
    }

    /// Has a site that needs no crew take this long in all, in place of its type's build time.
    pub fn set_build_time(&mut self, site: UnitId, length: Millis) {
        if let Some(site) = self.store.state.economy.sites.get_mut(&site) {
            site.length = Some(length);
        }
    }

    /// Puts a worker inside its site, where its other orders wait. One that `is_consumed` eats nothing meanwhile.
    pub fn enter_site(&mut self, id: UnitId, site: UnitId, is_consumed: bool) {
        if self.living(id).is_none_or(|unit| unit.holder().is_some()) {
            return;
        }
        self.atomically(|sim| match sim.store.state.economy.sites.get_mut(&site) {
            Some(record) => {
                (record.builder, record.consumes_builder) = (Some(id), is_consumed);
                sim.move_between(id, Place::Inside { holder: site, entrance: None });
                if is_consumed {
                    sim.edit_settings(id, |settings| settings.eats_nothing = true);
                }
            }
            None if is_consumed => sim.remove_unit(id, Removal::Consumed),
            None => {}
        });
    }

    /// A site forgets the worker inside it. Gives that worker, and whether it was to be used up.
    fn take_builder(&mut self, site: UnitId) -> Option<(UnitId, bool)> {
        let record = self.store.state.economy.sites.get_mut(&site)?;
        let (id, is_consumed) = (record.builder.take()?, record.consumes_builder);
        if is_consumed {
            self.edit_settings(id, |settings| settings.eats_nothing = false);
        }
        Some((id, is_consumed))
    }

    /// To be called once a site has been destroyed.
    pub(super) fn lose_builder(&mut self, site: UnitId) {
        if let Some((id, true)) = self.take_builder(site) {
            self.kill(id, DeathCause::Sacrificed);
        }
    }

    /// The worker inside a finished building is used up, or comes out. Gives one that has come out.
    fn release_builder(&mut self, site: UnitId) -> Option<UnitId> {
        let (id, is_consumed) = self.take_builder(site)?;
        let (unit, building) = (self.living(id).filter(|unit| unit.holder() == Some(site))?, self.unit(site)?);
        if is_consumed {
            self.remove_unit(id, Removal::Consumed);
            return None;
        }
        let outline = self.outline(building);
        let exit = self.exit_point(unit.unit_type(), outline, outline.centre - Vec2::from_angle(unit.facing) * 1000.0);
        self.move_between(id, Place::Ground(exit));
        self.notify(EventKind::Moved, id, |_| {});
        Some(id)
    }

    /// Moves a unit that a new building has covered or shut in to the nearest way out.
    pub fn free_from(&mut self, id: UnitId, building: Outline) {
        let Some((unit, Place::Ground(position))) = self.living(id).map(|unit| (unit, unit.place())) else { return };
        if !leads_away(self.index.ground.floor(Walker::of(unit.unit_type())), position) {
            self.store.write_place(id, Place::Ground(self.exit_point(unit.unit_type(), building, position)));
            self.halt(id);
            self.notify(EventKind::Moved, id, |_| {});
        }
    }

    /// Turns a building that was just made into a site that is `progress` of the way to completion.
    pub(in crate::ops) fn begin_construction(&mut self, id: UnitId, progress: f64) {
        let Some(unit) = self.living(id) else { return };
        let (build_time, max_life) = (unit.unit_type().build_time.seconds(), f64::from(unit.stats().max_life));
        let remaining = Millis::from_seconds(build_time * (1.0 - progress));
        if remaining > Millis::ZERO {
            let built = 1.0 - remaining.seconds() / build_time;
            self.set_construction(id, Some(Construction { remaining }));
            self.set_life(id, max_life * (FOUNDATION_LIFE + (1.0 - FOUNDATION_LIFE) * built));
            self.store.state.regenerating.insert(id);
        }
    }

    pub fn finish_construction(&mut self, id: UnitId) {
        self.advance_construction(id, Millis::NEVER);
    }

    /// Does `work` of a site's build time. Damage taken meanwhile is still there at the end.
    pub fn advance_construction(&mut self, id: UnitId, work: Millis) {
        let Some((unit, Construction { remaining })) = self.living(id).and_then(|it| Some((it, it.construction()?)))
        else {
            return;
        };
        let life = unit.life() + unit.life_per_second_built() * work.min(remaining).seconds();
        self.atomically(|sim| {
            sim.set_life(id, life);
            if work < remaining {
                return sim.store.write_construction(id, Some(Construction { remaining: remaining - work }));
            }
            sim.record(|| TraceEvent::Completed { unit: id });
            sim.set_construction(id, None);
            sim.announce_building(id);
        });
    }

    fn set_construction(&mut self, id: UnitId, construction: Option<Construction>) {
        self.settle_mana(id);
        self.store.write_construction(id, construction);
        self.refresh_fire(id);
        self.refresh_abilities(id);
        self.census_changed(id);
    }

    /// To be called once a site is complete.
    fn announce_building(&mut self, id: UnitId) {
        let Some(owner) = self.owner(id) else { return };
        let inside = self.release_builder(id);
        for builder in self.close_site(id).into_iter().chain(inside) {
            if Some(builder) != inside {
                self.end_task(builder);
            }
            let source =
                self.unit(builder).and_then(|it| self.source_of(it, self.ability_for(it, JobKind::Harvest)?.0));
            if let Some(source) = source {
                source
                    .with_hooks(builder, None, |hooks, _| hooks.on_built.as_ref().map(|hook| hook(self, builder, id)));
            }
        }
        self.tally(owner, |figures| &mut figures.buildings_built);
        self.alert(owner, Alert::Built, id);
        self.notify(EventKind::ConstructFinish, id, |_| {});
    }

    /// Gives those who were its crew.
    pub(super) fn close_site(&mut self, id: UnitId) -> Vec<UnitId> {
        let crew = self.store.state.economy.sites.remove(&id).map(|site| site.crew).unwrap_or_default();
        crew.iter().for_each(|&builder| self.set_post(builder, Post::None));
        crew
    }

    /// The refund shrinks with the share of its life that the site has lost.
    pub(super) fn cancel_site(&mut self, id: UnitId) {
        let Some((unit, site)) = self.living(id).and_then(|unit| Some((unit, unit.construction()?))) else { return };
        let (refunds, owner) = (&self.rules.constants.economy.refunds, unit.owner());
        let unhurt = 1.0 - unit.life_per_second_built() * site.remaining.seconds() / f64::from(unit.stats().max_life);
        let intact = if refunds.damage_counts { (unit.life_fraction() / unhurt).min(1.0) } else { 1.0 };
        let paid = self.state.economy.sites.get(&id).map_or(unit.unit_type().economy.price, |site| site.paid);
        let share = f64::from(refunds.construction) * intact;
        self.atomically(|sim| {
            sim.refund(owner, paid, share);
            sim.take_builder(id);
            sim.notify(EventKind::ConstructCancel, id, |_| {});
            sim.kill(id, DeathCause::Cancelled);
        });
    }
}
