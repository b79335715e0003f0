//! Starting a building, the pace at which it rises, and giving it up.

use super::account::refusal;
use super::job::{ARM_LENGTH, Job};
use crate::World;
use crate::orders::Task;
use crate::space::{Grid, Outline};
use crate::spawn::Spawn;
use crate::trace::DeathCause;
use crate::unit::Unit;
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::economy::{Price, Survey};
use gravefire_data::rules::{Movement, UnitType};
use gravefire_protocol::{Alert, Plan, Refusal, UnitId};
use serde::{Deserialize, Serialize};

/// How far from a new building's walls a worker may be and still be rescued if the building shuts it in.
const RESCUE_RANGE: f32 = 512.0;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Site {
    paid: Price,
    /// It rises only while it has a crew.
    pub by_hand: bool,
    /// In order of coming. The first works for nothing.
    pub crew: Vec<UnitId>,
}

impl World {
    /// Where a building would stand, going by what a player knows or, with `None`, by what is so.
    pub(crate) fn check_site(&self, knower: Option<PlayerId>, building: &UnitType, at: Vec2) -> Result<Vec2, Refusal> {
        let known = self.state.economy.buildings.keys().map(|&id| &self.state.units[id]);
        let known = known.filter(|unit| knower.is_none_or(|player| self.shows(player, unit)));
        let remembered =
            knower.into_iter().flat_map(|player| self.memories(player)).map(|(_, unit)| (unit.kind, unit.motion.start));
        let units = known.map(|unit| (self.type_of(unit).id, self.position(unit))).chain(remembered);
        let blight = self.blight_known_to(knower);
        let has_fallen = |prop| self.is_known_fallen(knower, prop);
        let survey = Survey::new(&self.setup.rules, &self.setup.board, (at, 0.0), units, has_fallen, |corner| {
            blight.contains(corner)
        });
        survey.check(building, at).map_err(refusal)
    }

    pub(super) fn outline_of_plan(&self, plan: Plan) -> Result<Outline, Refusal> {
        let building = self.setup.rules.units.get(plan.kind).ok_or(Refusal::NotOffered)?;
        Ok(Outline::of(plan.at, building.footprint.as_deref(), building.collision))
    }

    pub(super) fn found(&mut self, id: UnitId, plan: Plan, price: Price) -> Result<(), Refusal> {
        let (rules, outline) = (self.setup.rules.clone(), self.outline_of_plan(plan)?);
        if !self.go_to(id, outline, ARM_LENGTH)? {
            return Ok(());
        }
        let building = rules.units.get(plan.kind).ok_or(Refusal::NotOffered)?;
        let unit = &self.state.units[id];
        let (owner, by_hand) = (unit.owner, self.type_of(unit).economy.builds_by_hand());
        let at = self.check_site(None, building, plan.at)?;
        let mut bystanders = self.walkers_near(outline, RESCUE_RANGE);
        let is_under = |unit: &Unit| outline.gap(self.position(unit)) < self.type_of(unit).collision;
        bystanders.retain(|unit| is_under(unit) || self.type_of(unit).economy.harvest.is_some() || unit.id == id);
        if bystanders.iter().any(|unit| is_under(unit) && self.are_enemies(owner, unit.owner)) {
            return Err(Refusal::Blocked);
        }
        let bystanders: Vec<UnitId> =
            bystanders.iter().filter(|unit| !self.are_enemies(owner, unit.owner)).map(|unit| unit.id).collect();
        let facing = rules.constants.economy.building_facing;
        let spawn = Spawn { facing, construction: Some(0.0), ..Spawn::new(plan.kind, owner, at) };
        let site = self.make(&spawn).map_err(|_| Refusal::TooManyUnits)?;
        if building.economy.stands_on_mine {
            self.cover_mine(site);
        }
        let is_mine = self.may_mine(&self.state.units[id], plan.kind, owner).is_ok();
        match self.state.units[site].construction {
            Some(_) => drop(self.state.economy.sites.insert(site, Site { paid: price, by_hand, crew: Vec::new() })),
            None => self.announce_building(site),
        }
        if by_hand {
            self.switch_task(id, Task::Work(Job::Mend { target: site, unasked: false }));
        } else if is_mine && self.state.units[id].queue.is_empty() {
            self.switch_task(id, Task::Work(Job::Gold { mine: site, at }));
        } else {
            self.end_job(id);
        }
        self.pay(owner, price);
        bystanders.into_iter().for_each(|bystander| self.free_from(bystander, outline));
        Ok(())
    }

    fn walkers_near(&self, outline: Outline, range: f32) -> Vec<&Unit> {
        let mut near = Vec::new();
        self.living.around(outline.centre, outline.outer_radius() + range, Grid::ANYONE, |body| {
            let unit = &self.state.units[body.id];
            let unit_type = self.type_of(unit);
            if unit_type.speed > 0.0 && unit_type.movement != Movement::Fly && outline.gap(body.position) <= range {
                near.push(unit);
            }
        });
        near.sort_by_key(|unit| unit.id);
        near
    }

    pub(super) fn join_founder(&mut self, id: UnitId, plan: Plan, founder: UnitId) -> Result<(), Refusal> {
        let has_plan = |founder: &Unit| founder.plans().any(|(other, _)| other == plan);
        if self.state.units.living(founder).is_some_and(has_plan) {
            return self.go_to(id, self.outline_of_plan(plan)?, ARM_LENGTH).map(drop);
        }
        let mut sites = self.state.economy.sites.keys().copied();
        match sites.find(|&site| self.position(&self.state.units[site]) == plan.at) {
            Some(target) => self.switch_task(id, Task::Work(Job::Mend { target, unasked: false })),
            None => self.end_job(id),
        }
        Ok(())
    }

    /// How many seconds of its build time a site gains in a second.
    pub(crate) fn pace(&self, id: UnitId) -> f64 {
        let Some(site) = self.state.economy.sites.get(&id).filter(|site| site.by_hand) else { return 1.0 };
        let helpers =
            site.crew.iter().skip(1).filter_map(|&helper| self.type_of(&self.state.units[helper]).economy.repair);
        if site.crew.is_empty() { 0.0 } else { 1.0 + helpers.map(|repair| f64::from(repair.helper_pace)).sum::<f64>() }
    }

    /// To be called once a site is complete.
    pub(crate) fn announce_building(&mut self, id: UnitId) {
        let owner = self.state.units[id].owner;
        for builder in self.state.economy.sites.remove(&id).into_iter().flat_map(|site| site.crew) {
            self.end_job(builder);
            self.take_up_work_at(builder, id);
        }
        self.tally(owner, |figures| figures.buildings_built += 1);
        self.alert(owner, Alert::Built, id);
    }

    /// The refund shrinks with the share of its life that the site has lost.
    pub(super) fn cancel_site(&mut self, id: UnitId) {
        let (unit, refunds) = (&self.state.units[id], &self.setup.rules.constants.economy.refunds);
        let intact =
            if refunds.damage_counts { (self.life_fraction(unit) / self.built_life(unit)).min(1.0) } else { 1.0 };
        let paid = self.state.economy.sites.get(&id).map_or(self.type_of(unit).economy.price, |site| site.paid);
        self.refund(unit.owner, paid, f64::from(refunds.construction) * intact);
        self.kill(id, DeathCause::Cancelled);
    }
}
