//! Making and removing units, and keeping the caches in step with them.

use crate::World;
use crate::heroes::Hero;
use crate::space::Body;
use crate::spells::KnownSpell;
use crate::trace::{Event, Removal};
use crate::unit::{Place, Unit};
use gravefire_base::{PlayerId, Vec2, wrap_angle};
use gravefire_data::rules::UnitType;
use gravefire_protocol::{Stage, UnitId};

/// How many units a world may hold, corpses included.
pub const MAX_UNITS: usize = 100_000;

impl World {
    pub(crate) fn has_room_for(&self, count: usize) -> bool {
        self.state.units.len() + count <= MAX_UNITS
    }

    /// Makes a unit that is not yet in any stage: follow with `bring_to_life` or `lay_out`.
    pub(crate) fn create(&mut self, kind: u32, owner: PlayerId, place: Place, facing: f32) -> UnitId {
        let unit_type = &self.setup.rules.units.all()[kind as usize];
        let id = self.state.units.insert(|id| Unit::new(id, kind, owner, place, wrap_angle(facing)));
        let (unit, spellbook) = (&mut self.state.units[id], &self.setup.spellbook);
        for &row in &unit_type.abilities {
            if spellbook.get(row).is_some() && unit.known_spell(row).is_none() {
                unit.spells.push(KnownSpell::new(row));
            }
        }
        unit.hero = unit_type.hero.then(|| Box::new(Hero::new()));
        let kind = unit_type.id;
        self.state.units[id].stats = self.derive_stats(&self.state.units[id]).0;
        self.record(|| Event::Created { unit: id, kind, player: owner });
        id
    }

    /// Puts a new unit, or a corpse that is off the map, on it at full life.
    pub(crate) fn bring_to_life(&mut self, id: UnitId) {
        let unit = &self.state.units[id];
        let (life, mana) = (unit.stats.max_life, self.type_of(unit).starting_mana);
        self.state.units[id].stage = Stage::Alive;
        self.index(id);
        self.join_economy(id);
        self.set_life(id, life.into());
        self.refresh_passives(id);
        self.set_mana(id, mana.into());
        self.refresh_watch(id);
        self.census_changed(id);
    }

    /// Takes a dead unit out of the world, with every link to it.
    pub(crate) fn remove(&mut self, id: UnitId, why: Removal) {
        self.break_reservation(id);
        // Ending the channel may have consumed it already.
        if self.state.units.get(id).is_none() {
            return;
        }
        self.count_removal(id, why);
        self.lift(id);
        for minion in std::mem::take(&mut self.state.units[id].minions) {
            if let Some(summon) = &mut self.state.units[minion].summon {
                summon.caster = None;
            }
        }
        self.state.timers.cancel(self.state.units[id].stage_timer);
        self.state.units.remove(id);
        self.record(|| Event::Removed { unit: id, why });
    }

    /// Enters a unit in the caches that its stage and place call for.
    pub(crate) fn index(&mut self, id: UnitId) {
        self.set_indexed(id, true);
    }

    /// Undoes `index`. It must come before any change to the unit's stage, owner or construction.
    pub(crate) fn unindex(&mut self, id: UnitId) {
        self.set_indexed(id, false);
    }

    fn set_indexed(&mut self, id: UnitId, present: bool) {
        let unit = &self.state.units[id];
        let Place::Ground(position) = unit.place else { return };
        let unit_type = &self.setup.rules.units.all()[unit.kind as usize];
        // What cannot move blocks by its footprint; anything else, by its circle.
        let footprint = unit_type.footprint.as_ref().filter(|_| unit_type.speed == 0.0);
        let grid = if unit.is_alive() { &mut self.living } else { &mut self.fallen };
        if !present {
            grid.remove(id, position);
        } else if unit.stage != Stage::Revivable {
            let solid = unit.is_solid(unit_type);
            grid.insert(Body { position, radius: unit_type.collision, id, owner: unit.owner, solid });
        }
        if !unit.is_alive() {
            return;
        }
        if unit_type.hero {
            _ = if present { self.heroes.insert(id) } else { self.heroes.remove(&id) };
        }
        if let Some(footprint) = footprint {
            self.ground.stamp(footprint, position, present);
        }
        if unit.is_working() {
            let count = self.census.entry((unit.owner, unit.kind)).or_default();
            *count = if present { *count + 1 } else { *count - 1 };
        }
        if present {
            self.refresh_sight(id);
        } else if let Some(sight) = &mut self.sight {
            sight.set_eye(id.slot, None);
        }
    }

    /// Each type of which a player has finished, living units, and how many.
    pub(crate) fn finished_units(&self, player: PlayerId) -> impl Iterator<Item = (&UnitType, u32)> {
        let counts = self.census.range((player, 0)..=(player, u32::MAX)).filter(|&(_, &count)| count > 0);
        counts.map(|(&(_, kind), &count)| (&self.setup.rules.units.all()[kind as usize], count))
    }

    pub(crate) fn set_passing(&mut self, id: UnitId, passing: bool) {
        if std::mem::replace(&mut self.state.units[id].passing, passing) != passing {
            let unit = &self.state.units[id];
            let (position, solid) = (self.position(unit), unit.is_solid(self.type_of(unit)));
            if let Some(body) = self.living.remove(id, position) {
                self.living.insert(Body { solid, ..body });
            }
        }
    }

    /// The one writer of a living unit's position.
    #[inline]
    pub(crate) fn move_to(&mut self, id: UnitId, from: Vec2, to: Vec2) {
        self.state.units[id].place = Place::Ground(to);
        self.living.shift(id, from, to);
        if self.sight.as_ref().is_some_and(|sight| !sight.same_cell(from, to)) {
            self.refresh_sight(id);
        }
    }
}
