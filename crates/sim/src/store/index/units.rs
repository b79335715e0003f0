//! The writers of a unit's private fields. Each keeps the indexes in step, and does nothing else.

use crate::space::Body;
use crate::store::{Construction, Place, Stats, Statuses, Store, Summon, TypeRef, Unit, WATCH_PERIOD};
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::rules::Movement;
use gravefire_protocol::{Stage, UnitId};
use std::collections::BTreeSet;

fn set_member(set: &mut BTreeSet<UnitId>, id: UnitId, present: bool) {
    _ = if present { set.insert(id) } else { set.remove(&id) };
}

impl Store {
    /// A living unit starts at full life. One inside another must then be added to its cargo.
    pub(crate) fn insert_unit(&mut self, mut unit: Unit, stats: Stats) {
        (unit.stats, unit.life) = (stats, if unit.is_alive() { stats.max_life.into() } else { 0.0 });
        let id = unit.id;
        self.state.units.insert(unit);
        self.set_indexed(id, true);
    }

    pub(crate) fn discard_unit(&mut self, id: UnitId) {
        self.leave_cargo(id);
        self.set_indexed(id, false);
        self.state.units.remove(id);
    }

    #[inline]
    pub(crate) fn write_life(&mut self, id: UnitId, life: f64) {
        self.state.units.write_life(id, life);
    }

    pub(crate) fn write_stage(&mut self, id: UnitId, stage: Stage) {
        self.reindex(id, |unit| (unit.stage, unit.construction) = (stage, None));
    }

    pub(crate) fn write_owner(&mut self, id: UnitId, owner: PlayerId) {
        self.reindex(id, |unit| unit.owner = owner);
    }

    pub(crate) fn write_type(&mut self, id: UnitId, kind: TypeRef) {
        self.reindex(id, |unit| unit.kind = kind);
    }

    pub(crate) fn write_construction(&mut self, id: UnitId, construction: Option<Construction>) {
        match self.state.units.get_mut(id) {
            Some(unit) if unit.construction.is_some() == construction.is_some() => unit.construction = construction,
            _ => self.reindex(id, |unit| unit.construction = construction),
        }
    }

    pub(crate) fn write_settings(&mut self, id: UnitId, settings: crate::store::Settings) {
        let indexed = |it: &crate::store::Settings| (it.shares_sight, it.eats_nothing, it.is_gate_open);
        match self.state.units.get_mut(id) {
            Some(unit) if indexed(unit.settings()) == indexed(&settings) => {
                **unit.settings.get_or_insert_default() = settings;
            }
            _ => self.reindex(id, |unit| unit.settings = Some(Box::new(settings))),
        }
    }

    pub(crate) fn write_summon(&mut self, id: UnitId, summon: Option<Summon>) {
        self.reindex(id, |unit| unit.summon = summon);
    }

    pub(crate) fn write_stats(&mut self, id: UnitId, stats: Stats) {
        const INDEXED: Statuses =
            Statuses::HIDDEN.union(Statuses::INVISIBLE).union(Statuses::NO_COLLISION).union(Statuses::NIGHT_VISION);
        let indexed = |stats: &Stats| (stats.statuses & INDEXED, stats.detects(), stats.extra_sight, stats.shown_to[1]);
        match self.state.units.get_mut(id) {
            Some(unit) if indexed(&unit.stats) == indexed(&stats) => {
                unit.stats = stats;
                self.refresh_watch(id);
            }
            _ => self.reindex(id, |unit| unit.stats = stats),
        }
    }

    /// Both ends of a containment change together.
    pub(crate) fn write_place(&mut self, id: UnitId, place: Place) {
        self.leave_cargo(id);
        self.reindex(id, |unit| unit.place = place);
        if let Place::Inside { holder, .. } = place
            && let Some(unit) = self.state.units.get_mut(holder)
        {
            unit.cargo.push(id);
            self.index.carriers.insert(holder);
        }
    }

    fn leave_cargo(&mut self, id: UnitId) {
        let holder = self.state.units.get(id).and_then(Unit::holder);
        if let Some(holder) = holder.and_then(|holder| self.state.units.get_mut(holder)) {
            holder.cargo.retain(|&carried| carried != id);
            set_member(&mut self.index.carriers, holder.id, !holder.cargo.is_empty());
        }
    }

    /// One stride of a living unit on the ground. It is far cheaper than [`Self::write_place`].
    #[inline]
    pub(crate) fn write_stride(&mut self, id: UnitId, from: Vec2, to: Vec2) {
        let Some(mut movement) = self.state.units.movement_mut(id) else { return };
        movement.step_to(to);
        self.index.living.shift(id, from, to);
        if self.state.units.get(id).is_some_and(|unit| unit.unit_type().building) {
            self.index.buildings.insert(id, self.board.terrain.corner_index(to) as u32);
        }
        if let Some(sight) = &mut self.index.sight {
            sight.move_eye(id.slot, to);
        }
    }

    pub(crate) fn write_ignores_collision(&mut self, id: UnitId, ignores: bool) {
        let Some(unit) = self.state.units.get_mut(id).filter(|unit| unit.ignores_collision != ignores) else { return };
        unit.ignores_collision = ignores;
        if let Place::Ground(position) = unit.place
            && let Some(body) = self.index.living.remove(id, position)
        {
            self.index.living.insert(Body { solid: unit.is_solid(), ..body });
        }
    }

    fn reindex(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        self.set_indexed(id, false);
        if let Some(unit) = self.state.units.get_mut(id) {
            change(unit);
        }
        self.set_indexed(id, true);
    }

    /// Enters a unit in the indexes that its fields call for, or takes it out of them.
    pub(crate) fn set_indexed(&mut self, id: UnitId, present: bool) {
        let (Some(unit), index) = (self.state.units.get(id), &mut self.index) else { return };
        let unit_type = unit.unit_type();
        let on_map = match unit.place {
            Place::Ground(position) if !unit.has(Statuses::HIDDEN) && unit.stage != Stage::Revivable => Some(position),
            _ => None,
        };
        if let Some(position) = on_map {
            let grid = if unit.is_alive() { &mut index.living } else { &mut index.corpses };
            if present {
                let (radius, solid) = (unit_type.collision, unit.is_solid());
                grid.insert(Body { position, radius, id, owner: unit.owner, solid });
            } else {
                grid.remove(id, position);
            }
        }
        if unit_type.hero {
            set_member(&mut index.heroes, id, present);
        }
        if !unit.is_alive() {
            match &mut index.sight {
                Some(_) if present => self.refresh_sight(id),
                Some(sight) => sight.set_eye(id.slot, None),
                None => {}
            }
            return;
        }
        // What cannot move blocks by its footprint; anything else, by its circle.
        if let (Some(position), Some(footprint), true) = (on_map, &unit_type.footprint, unit_type.speed == 0.0) {
            index.ground.stamp(footprint, position, present);
        }
        if unit.is_working() {
            let count = index.census.entry((unit.owner, unit_type.id)).or_default();
            *count = if present { *count + 1 } else { *count - 1 };
        }
        match unit.place {
            Place::Ground(position) if unit_type.building && present => {
                index.buildings.insert(id, self.board.terrain.corner_index(position) as u32);
            }
            _ if unit_type.building => _ = index.buildings.remove(&id),
            _ => {}
        }
        let sets = [
            (&mut index.summons, unit.summon.is_some()),
            (&mut index.unfed, unit.eats_nothing()),
            (&mut index.gates, unit.settings().is_gate_open),
            (&mut index.carriers, !unit.cargo.is_empty()),
            (&mut index.invisible, unit.has(Statuses::INVISIBLE)),
            (&mut index.detectors, unit.stats.detects() && on_map.is_some()),
        ];
        for (set, _) in sets.into_iter().filter(|&(_, belongs)| belongs) {
            set_member(set, id, present);
        }
        if present {
            self.refresh_sight(id);
            self.refresh_watch(id);
        } else {
            index.watchers[id.serial as usize % WATCH_PERIOD].remove(&id);
            if let Some(sight) = &mut index.sight {
                sight.set_eye(id.slot, None);
            }
        }
    }

    /// Keeps a unit among the watchers exactly while looking round could lead to something.
    pub(crate) fn refresh_watch(&mut self, id: UnitId) {
        let watches = |unit: &Unit| unit.is_working() && (unit.autocast.is_some() || unit.picks_fights());
        let watches = self.state.units.get(id).is_some_and(watches);
        set_member(&mut self.index.watchers[id.serial as usize % WATCH_PERIOD], id, watches);
    }

    pub(super) fn refresh_sight(&mut self, id: UnitId) {
        let (Some(sight), Some(unit)) = (&mut self.index.sight, self.state.units.get(id)) else { return };
        let (Place::Ground(at) | Place::Inside { entrance: Some(at), .. }) = unit.place else { return };
        if matches!(unit.stage, Stage::Alive | Stage::Dying) && !unit.has(Statuses::HIDDEN) {
            let unit_type = unit.unit_type();
            let sees_by_day = self.index.is_daytime || unit.has(Statuses::NIGHT_VISION);
            let own = if sees_by_day { unit_type.day_sight } else { unit_type.night_sight };
            let range = if unit.is_alive() { own + unit.stats.extra_sight } else { self.rules.constants.dying_sight };
            let eye = sight.eye(unit.owner, at, range, unit_type.movement == Movement::Fly);
            sight.set_eye(id.slot, Some(eye.shared_with(unit.settings().shares_sight | unit.stats.shown_to[1])));
        }
    }

    pub(super) fn refresh_all_sight(&mut self) {
        for id in self.state.units.iter().map(|unit| unit.id).collect::<Vec<_>>() {
            self.refresh_sight(id);
        }
    }
}

/// For loading, before the unit is indexed.
impl Unit {
    pub(crate) fn loaded_type(&mut self) -> &mut TypeRef {
        &mut self.kind
    }
}
