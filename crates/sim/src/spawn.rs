//! Putting a unit on the map as a map, a scenario or a building asks for it.

use crate::World;
use crate::population::MAX_UNITS;
use crate::spells::KnownSpell;
use crate::trace::DeathCause;
use crate::unit::Place;
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_data::board::PlacedUnit;
use gravefire_data::rules::UnitType;
use gravefire_data::{Board, Rules};
use gravefire_protocol::UnitId;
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
        }
    }

    /// A unit as its map places it.
    pub fn placed(placed: &PlacedUnit, rules: &Rules) -> Self {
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

    /// Whether it can be made in any world with room for it. Gives the type's place in the catalogue.
    pub fn check(&self, rules: &Rules, board: &Board) -> Result<usize, SpawnError> {
        let numbers =
            [self.life, self.mana, self.construction, Some(self.facing.into()), self.acquisition_range.map(f64::from)];
        if self.owner.index() >= PlayerId::COUNT {
            Err(SpawnError::UnknownPlayer(self.owner.0))
        } else if !numbers.into_iter().flatten().all(f64::is_finite) {
            Err(SpawnError::NotFinite)
        } else if !board.terrain.contains(self.at) {
            Err(SpawnError::OffMap(self.at))
        } else if let Some(&item) = self.items.iter().find(|&&item| rules.items.get(item).is_none()) {
            Err(SpawnError::UnknownItem(item))
        } else {
            rules.units.position(self.kind).ok_or(SpawnError::UnknownType(self.kind))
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

impl World {
    pub fn spawn(&mut self, spawn: &Spawn) -> Result<UnitId, SpawnError> {
        self.make(spawn).inspect(|_| self.ring_alarms())
    }

    /// The same in the middle of a tick.
    pub(crate) fn make(&mut self, spawn: &Spawn) -> Result<UnitId, SpawnError> {
        let kind = spawn.check(&self.setup.rules, &self.setup.board)?;
        if !self.has_room_for(1) {
            return Err(SpawnError::TooManyUnits);
        }
        let id = self.create(kind as u32, spawn.owner, Place::Ground(spawn.at), spawn.facing);
        for &row in &spawn.abilities {
            if self.setup.spellbook.get(row).is_some() && self.state.units[id].known_spell(row).is_none() {
                self.state.units[id].spells.push(KnownSpell::new(row));
            }
        }
        self.bring_to_life(id);
        self.set_autocast(id, spawn.autocast);
        self.equip(id, spawn);
        spawn.gold.into_iter().for_each(|gold| self.set_gold(id, gold));
        if let Some(progress) = spawn.construction {
            self.begin_construction(id, progress.clamp(0.0, 1.0));
        }
        if let Some(mana) = spawn.mana {
            self.set_mana(id, mana);
        }
        if let Some(life) = spawn.life {
            self.set_life(id, life);
        }
        if spawn.dead {
            self.kill(id, DeathCause::Host);
        }
        Ok(id)
    }

    fn equip(&mut self, id: UnitId, spawn: &Spawn) {
        if spawn.level > 1 {
            self.add_experience(id, self.setup.rules.constants.experience.needed_for(spawn.level).unwrap_or(u32::MAX));
        }
        for &kind in &spawn.items {
            self.new_item(kind).into_iter().for_each(|item| self.take_item(id, item));
        }
        self.roll_loot(id, &spawn.drops);
        self.post_guard(id, spawn.acquisition_range);
    }
}
