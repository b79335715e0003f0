//! One unit, from its making to its removal. A corpse is the same unit in a later stage.

use crate::buffs::Buff;
use crate::combat::Fight;
use crate::construction::Construction;
use crate::corpses::Reservation;
use crate::creeps::Guard;
use crate::heroes::Hero;
use crate::items::Inventory;
use crate::mana::Mana;
use crate::movement::Journey;
use crate::orders::Task;
use crate::spells::{Cast, KnownSpell, Summon};
use crate::stats::Stats;
use crate::timers::Timer;
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::rules::{Movement, UnitType};
use gravefire_protocol::{ArtRef, EffectFlags, Stage, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub id: UnitId,
    /// The type's place in the rules' catalogue.
    pub kind: u32,
    pub owner: PlayerId,
    /// Read it through `World::position`.
    pub place: Place,
    pub facing: f32,
    pub velocity: Vec2,
    /// A worker at its job walks through others, and they through it. Only `World::set_passing` writes it.
    pub passing: bool,
    /// Inside a mine, where nothing can reach it.
    pub inside: bool,
    /// Worked out by `World::refresh_stats`.
    pub stats: Stats,

    /// Only `World::set_life` writes it.
    pub life: f64,
    pub mana: Mana,
    pub construction: Option<Construction>,
    pub effect: u8,
    pub effect_flags: EffectFlags,
    pub second_model: Option<ArtRef>,

    /// What it was told to do, and what it was told to do after that.
    pub task: Task,
    pub queue: VecDeque<Task>,
    /// What it is doing, for its task or of its own accord. Only `World::end_activity` ends it.
    pub activity: Activity,
    pub journey: Option<Journey>,
    pub gesture: Option<Gesture>,
    pub next_attack: Millis,
    pub next_call_for_help: Millis,

    pub spells: Vec<KnownSpell>,
    pub autocast: Option<ObjectId>,
    pub buffs: Vec<Buff>,
    /// Worked out by `World::refresh_stats`.
    pub invulnerable: bool,
    pub summon: Option<Summon>,
    /// Its living summons, oldest first.
    pub minions: Vec<UnitId>,
    // Few units have these, and a small unit makes a quick tick.
    pub hero: Option<Box<Hero>>,
    pub inventory: Option<Box<Inventory>>,
    pub guard: Option<Box<Guard>>,
    pub cargo: Vec<UnitId>,

    pub stage: Stage,
    /// Runs while the unit is dead, unless it is reserved, carried or waiting to be revived.
    pub stage_timer: Option<Timer>,
    pub reservation: Option<Reservation>,
    pub unraisable: bool,
    pub no_decay: bool,
    pub selectable: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Place {
    Ground(Vec2),
    Held(UnitId),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) enum Activity {
    #[default]
    None,
    Fight(Fight),
    Cast(Cast),
}

/// An animation that plays once. It is only shown.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Gesture {
    pub kind: GestureKind,
    pub start: Millis,
    pub end: Millis,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GestureKind {
    Attack,
    Spell(ObjectId),
    Rise,
}

impl Unit {
    /// A unit with no life yet: the caller brings it to life or lays it out as a corpse.
    pub fn new(id: UnitId, kind: u32, owner: PlayerId, place: Place, facing: f32) -> Self {
        Self {
            id,
            kind,
            owner,
            place,
            facing,
            velocity: Vec2::ZERO,
            passing: false,
            inside: false,
            stats: Stats::default(),
            life: 0.0,
            mana: Mana::default(),
            construction: None,
            effect: 0,
            effect_flags: EffectFlags::default(),
            second_model: None,
            task: Task::Idle,
            queue: VecDeque::new(),
            activity: Activity::None,
            journey: None,
            gesture: None,
            next_attack: Millis::ZERO,
            next_call_for_help: Millis::ZERO,
            spells: Vec::new(),
            autocast: None,
            buffs: Vec::new(),
            invulnerable: false,
            summon: None,
            minions: Vec::new(),
            hero: None,
            inventory: None,
            guard: None,
            cargo: Vec::new(),
            stage: Stage::Dying,
            stage_timer: None,
            reservation: None,
            unraisable: false,
            no_decay: false,
            selectable: true,
        }
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.stage == Stage::Alive
    }

    /// Alive and finished, so that its abilities and weapons work.
    #[inline]
    pub fn is_working(&self) -> bool {
        self.is_alive() && self.construction.is_none()
    }

    /// Whether it and other walkers keep out of each other's circles.
    #[inline]
    pub fn is_solid(&self, own_type: &UnitType) -> bool {
        let has_walls = own_type.speed == 0.0 && own_type.footprint.is_some();
        own_type.collision > 0.0 && own_type.movement != Movement::Fly && !has_walls && !self.passing
    }

    pub fn holder(&self) -> Option<UnitId> {
        match self.place {
            Place::Held(holder) => Some(holder),
            Place::Ground(_) => None,
        }
    }

    pub fn cast(&self) -> Option<&Cast> {
        match &self.activity {
            Activity::Cast(cast) => Some(cast),
            _ => None,
        }
    }

    pub fn known_spell(&self, row: ObjectId) -> Option<&KnownSpell> {
        self.spells.iter().find(|known| known.row == row)
    }

    pub fn known_spell_mut(&mut self, row: ObjectId) -> Option<&mut KnownSpell> {
        self.spells.iter_mut().find(|known| known.row == row)
    }
}
