//! Making units and corpses.

use super::Sim;
use crate::events::EventKind;
use crate::query::MAX_UNITS;
use crate::store::{AbilityInstance, Place, Unit};
use crate::trace::{DeathCause, TraceEvent};
use gravefire_base::{ObjectId, PlayerId, Vec2, wrap_angle};
use gravefire_data::board::{Loadout, PlacedUnit};
use gravefire_data::rules::UnitType;
use gravefire_data::{Board, Rules};
use gravefire_protocol::{Stage, UnitId};
use serde::{Deserialize, Serialize};

/// A unit to put exactly at `at`, whatever is there.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    pub kind: ObjectId,
    pub owner: PlayerId,
    pub at: Vec2,
    /// Radians.
    pub facing: f32,
    pub life: Option<f64>,
    pub mana: Option<f64>,
    pub dead: bool,
    /// How far built it starts, from 0 to 1.
    pub construction: Option<f64>,
    /// Rows that it has beside those of its type.
    pub abilities: Vec<ObjectId>,
    pub autocast: Option<ObjectId>,
    /// A hero's level, with all its skill points unspent.
    pub level: u32,
    /// What it carries. An item that it cannot take lies at its feet.
    pub items: Vec<ObjectId>,
    /// It drops at most one item of each set, by these chances in percent.
    pub drops: Vec<Vec<(ObjectId, u32)>>,
    /// For a creep, in place of its type's while it rests.
    pub acquisition_range: Option<f32>,
    /// For a mine, in place of its type's.
    #[serde(default)]
    pub gold: Option<u32>,
    /// The items, skills and attributes that a map gives it.
    #[serde(default)]
    pub loadout: Option<Box<Loadout>>,
}

impl Spawn {
    pub fn new(kind: ObjectId, owner: PlayerId, at: Vec2) -> Self {
        let abilities = Vec::new();
        Self {
            kind,
            owner,
            at,
            facing: 0.0,
            life: None,
            mana: None,
            dead: false,
            construction: None,
            abilities,
            autocast: None,
            level: 1,
            items: Vec::new(),
            drops: Vec::new(),
            acquisition_range: None,
            gold: None,
            loadout: None,
        }
    }

    /// The units that a map places, less any whose type cannot be used, which has been reported with the map.
    pub fn placed<'a>(board: &'a Board, rules: &'a Rules) -> impl Iterator<Item = Self> + 'a {
        let usable = board.units.iter().zip(0..).filter(|(placed, _)| rules.units.get(placed.kind).is_some());
        usable.map(|(placed, place)| Self {
            loadout: board.loadouts.get(&place).cloned().map(Box::new),
            ..Self::of(placed, rules)
        })
    }

    fn of(placed: &PlacedUnit, rules: &Rules) -> Self {
        let unit_type = rules.units.get(placed.kind);
        let hurt = placed.life_fraction.filter(|&fraction| fraction < 1.0).zip(unit_type);
        let max_life = |unit_type: &UnitType| {
            let strength = unit_type.heroic.as_ref().map_or(0.0, |heroic| heroic.gains_at(placed.hero_level)[0]);
            f64::from(unit_type.max_life) + f64::from(strength) * f64::from(rules.constants.attributes.life)
        };
        Self {
            facing: placed.facing,
            life: hurt.map(|(fraction, unit_type)| f64::from(fraction) * max_life(unit_type)),
            mana: placed.mana.map(f64::from),
            autocast: unit_type.and_then(|unit_type| unit_type.default_autocast),
            level: placed.hero_level,
            drops: placed.drops.clone(),
            acquisition_range: placed.acquisition_range,
            gold: Some(placed.gold),
            ..Self::new(placed.kind, placed.owner, placed.position)
        }
    }

    /// Whether it can be made in any world with room for it.
    pub fn check(&self, rules: &Rules, board: &Board) -> Result<(), SpawnError> {
        let numbers =
            [self.life, self.mana, self.construction, Some(self.facing.into()), self.acquisition_range.map(f64::from)];
        if !self.owner.is_valid() {
            Err(SpawnError::UnknownPlayer(self.owner.0))
        } else if !numbers.into_iter().flatten().all(f64::is_finite) {
            Err(SpawnError::NotFinite)
        } else if !board.terrain.contains(self.at) {
            Err(SpawnError::OffMap(self.at))
        } else if let Some(&item) = self.items.iter().find(|&&item| rules.items.get(item).is_none()) {
            Err(SpawnError::UnknownItem(item))
        } else {
            rules.units.get(self.kind).map(drop).ok_or(SpawnError::UnknownType(self.kind))
        }
    }
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SpawnError {
    #[error("the rules have no usable unit type `{0}`")]
    UnknownType(ObjectId),
    #[error("the rules have no usable item `{0}`")]
    UnknownItem(ObjectId),
    #[error("there is no player {0}; the last is {last}", last = PlayerId::COUNT - 1)]
    UnknownPlayer(u8),
    #[error("[{}, {}] is off the map", .0.x, .0.y)]
    OffMap(Vec2),
    #[error("a number is not finite")]
    NotFinite,
    #[error("a world holds at most {MAX_UNITS} units")]
    TooManyUnits,
}

impl Sim {
    pub fn create_unit(&mut self, spawn: &Spawn) -> Result<UnitId, SpawnError> {
        spawn.check(&self.rules, &self.board)?;
        self.atomically(|sim| {
            let id = sim.insert_living(spawn.kind, spawn.owner, spawn.at, spawn.facing, &spawn.abilities);
            let id = id.ok_or(SpawnError::TooManyUnits)?;
            sim.set_autocast(id, spawn.autocast);
            sim.equip(id, spawn);
            if let Some(gold) = spawn.gold {
                sim.set_mine_gold(id, gold);
            }
            if let Some(progress) = spawn.construction {
                sim.begin_construction(id, progress.clamp(0.0, 1.0));
            }
            if let Some(mana) = spawn.mana {
                sim.write_mana(id, mana);
            }
            if let Some(life) = spawn.life {
                sim.set_life(id, life);
            }
            if spawn.dead {
                sim.kill(id, DeathCause::Host);
            }
            Ok(id)
        })
    }

    /// Makes a unit as a player gets it, with its type's autocast on. `None` if the world is full.
    pub fn spawn_trained_unit(&mut self, kind: ObjectId, owner: PlayerId, at: Vec2, facing: f32) -> Option<UnitId> {
        let autocast = self.rules.units.get(kind)?.default_autocast;
        self.create_unit(&Spawn { facing, autocast, ..Spawn::new(kind, owner, at) }).ok()
    }

    /// Makes a corpse that never lived. It starts as flesh.
    pub fn create_corpse(&mut self, kind: ObjectId, owner: PlayerId, at: Vec2, facing: f32) -> Option<UnitId> {
        Spawn { facing, ..Spawn::new(kind, owner, at) }.check(&self.rules, &self.board).ok()?;
        let id = self.insert(kind, owner, (at, facing), Stage::Flesh, &[])?;
        self.start_stage_timer(id, self.state.time);
        self.notify(EventKind::Decay, id, |_| {});
        Some(id)
    }

    pub(super) fn insert_living(
        &mut self,
        kind: ObjectId,
        owner: PlayerId,
        at: Vec2,
        facing: f32,
        more_rows: &[ObjectId],
    ) -> Option<UnitId> {
        let id = self.insert(kind, owner, (at, facing), Stage::Alive, more_rows)?;
        self.begin_life(id);
        self.write_mana(id, self.rules.units.get(kind)?.starting_mana.into());
        Some(id)
    }

    fn insert(
        &mut self,
        kind: ObjectId,
        owner: PlayerId,
        (at, facing): (Vec2, f32),
        stage: Stage,
        more_rows: &[ObjectId],
    ) -> Option<UnitId> {
        let (unit_type, id) = (self.shared_type(kind).filter(|_| self.has_room_for(1))?, self.state.units.next_id());
        let mut unit = Unit::new(id, unit_type.clone(), owner, Place::Ground(at), stage);
        unit.facing = wrap_angle(facing);
        for row in self.spellbook.rows_of(&unit_type).chain(more_rows.iter().copied()) {
            if unit.ability(row).is_none() {
                unit.abilities.push(AbilityInstance::new(row, &self.spellbook));
            }
        }
        let stats = self.derive_stats(&unit);
        self.store.insert_unit(unit, stats);
        self.record(|| TraceEvent::Created { unit: id, kind, player: owner });
        Some(id)
    }

    fn apply_loadout(&mut self, id: UnitId, loadout: &Loadout, at: Vec2) -> Option<()> {
        let (own, _) = self.attributes(self.unit(id)?);
        self.add_attributes(
            id,
            std::array::from_fn(|n| loadout.attributes[n].map_or(0.0, |wanted| wanted as f32 - own[n] as f32)),
        );
        // The editor checks the hero's level, and a skill that is not implemented is kept like any other row.
        for (&row, &level) in loadout.skills.iter().filter(|&(_, &level)| level > 0) {
            if self.unit(id)?.unit_type().heroic.as_ref().is_some_and(|heroic| heroic.skills.contains(&row)) {
                self.add_ability(id, row);
                self.set_ability_level(id, row, level);
                self.add_skill_points(id, -(level.min(i32::MAX as u32) as i32));
            }
        }
        for (&slot, &kind) in &loadout.items {
            if let Some(item) = self.create_item(kind, at).filter(|&item| self.give_item(id, item)) {
                self.move_item_to_slot(item, slot.into());
            }
        }
        for (&row, &is_on) in &loadout.active {
            self.switch_ability(id, row, is_on);
        }
        Some(())
    }

    fn equip(&mut self, id: UnitId, spawn: &Spawn) {
        if spawn.level > 1 {
            self.write_experience(id, self.rules.constants.experience.needed_for(spawn.level).unwrap_or(u32::MAX));
        }
        for &kind in &spawn.items {
            if let Some(item) = self.create_item(kind, spawn.at) {
                self.give_item(id, item);
            }
        }
        if let Some(loadout) = &spawn.loadout {
            self.apply_loadout(id, loadout, spawn.at);
        }
        self.roll_loot(id, &spawn.drops);
        self.post_guard(id, spawn.acquisition_range);
    }
}
