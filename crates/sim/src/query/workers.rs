//! Workers, and the mines and sites that they work at.

use crate::store::{AbilityInstance, JobKind, Level, Post, Store, Unit, Worker};
use gravefire_data::economy::{BuildStyle, Harvest, Repair};
use gravefire_protocol::{Resource, UnitId};
use std::sync::Arc;

impl Store {
    /// The ability that does a kind of job for a unit.
    pub(crate) fn ability_for<'a>(
        &'a self,
        unit: &'a Unit,
        kind: JobKind,
    ) -> Option<(&'a AbilityInstance, &'a Arc<Level>)> {
        self.working_abilities(unit).find(|(_, level)| level.ability.work == Some(kind))
    }

    pub fn harvest_of(&self, unit: &Unit) -> Option<Harvest> {
        self.ability_for(unit, JobKind::Harvest)?.1.ability.harvest
    }

    pub fn repair_of(&self, unit: &Unit) -> Option<Repair> {
        self.ability_for(unit, JobKind::Repair)?.1.ability.repair
    }

    /// The order string of a worker's repair ability.
    pub fn repair_order<'a>(&'a self, unit: &'a Unit) -> Option<&'a str> {
        self.ability_for(unit, JobKind::Repair)?.0.spell.as_ref()?.orders.cast.as_deref()
    }

    /// Whether its buildings rise only while it works on them.
    pub fn builds_by_hand(&self, unit: &Unit) -> bool {
        self.build_style(unit) == BuildStyle::ByHand
    }

    /// By an ability, or else by its race, or else by its repair ability. Building by hand needs one of those.
    pub fn build_style(&self, unit: &Unit) -> BuildStyle {
        let chosen = self.role(unit, |roles| roles.build_style).map(|(_, style)| style);
        match (chosen.or(unit.unit_type().economy.build_style), self.repair_of(unit)) {
            (Some(BuildStyle::ByHand), None) => BuildStyle::Summon,
            (Some(style), _) => style,
            (None, Some(repair)) if repair.helper_pace > 0.0 => BuildStyle::ByHand,
            (None, _) => BuildStyle::Summon,
        }
    }

    /// `None` for a unit that has never worked.
    pub fn worker(&self, id: UnitId) -> Option<&Worker> {
        self.state.economy.workers.get(&id)
    }

    pub fn workers(&self) -> impl Iterator<Item = &Unit> {
        self.state.economy.workers.keys().filter_map(|&id| self.unit(id))
    }

    pub fn load_of(&self, id: UnitId) -> Option<(Resource, u32)> {
        self.worker(id)?.load
    }

    pub fn post_of(&self, id: UnitId) -> Post {
        self.worker(id).map_or(Post::None, |worker| worker.post)
    }

    pub fn mines(&self) -> impl Iterator<Item = &Unit> {
        self.state.economy.mines.keys().filter_map(|&mine| self.unit(mine))
    }

    pub fn gold_in(&self, mine: UnitId) -> Option<u32> {
        Some(self.state.economy.mines.get(&mine)?.gold)
    }

    /// All who hold a post at a mine, in order of coming.
    pub fn miners(&self, mine: UnitId) -> &[UnitId] {
        self.state.economy.mines.get(&mine).map_or(&[], |mine| &mine.miners)
    }

    /// The unfinished buildings that workers started.
    pub fn sites(&self) -> impl Iterator<Item = &Unit> {
        self.state.economy.sites.keys().filter_map(|&site| self.unit(site))
    }

    /// In order of coming. `None` unless it is a site that needs a crew.
    pub fn crew(&self, site: UnitId) -> Option<&[UnitId]> {
        self.state.economy.sites.get(&site).filter(|site| site.by_hand).map(|site| site.crew.as_slice())
    }
}
