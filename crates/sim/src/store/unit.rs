//! One unit, from its making to its removal. A corpse is the same unit in a later stage.

use super::{
    AbilityInstance, Activity, Buff, Cast, GivenOrder, Inventory, InventoryRules, ItemId, Job, Journey, QueuedTask,
    Reservation, Stats, StatusCounts, Statuses, Task, Timer, TypeRef,
};
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::economy::Price;
use gravefire_data::fire::health_byte;
use gravefire_data::rules::{Movement, UnitType, Weapon};
use gravefire_protocol::{ArtRef, EffectFlags, Plan, Stage, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::sync::Arc;

/// The fields lie in memory in this order, with those that a stride reads first. A great army does not fit in the
/// processor's cache, so a tick costs by the lines of each unit that it touches.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[repr(C)]
pub struct Unit {
    /// The compiler keeps the mark of an empty slot in this field's tag, so every look-up reads it.
    pub(super) construction: Option<Construction>,
    pub id: UnitId,
    pub(super) kind: TypeRef,
    pub(super) place: Place,
    pub(super) life: f64,
    pub(super) owner: PlayerId,
    pub(super) stage: Stage,
    /// A worker at its job walks through others, and they through it.
    #[serde(rename = "passing")]
    pub(super) ignores_collision: bool,
    pub facing: f32,
    pub velocity: Vec2,
    /// It rises whenever the task changes or an activity ends. Code that fires an event in the middle of an activity
    /// compares it afterwards, to learn whether the handler has interrupted the unit.
    #[serde(skip)]
    pub(crate) order_count: u32,
    pub(crate) journey: Option<Journey>,
    pub(crate) gesture: Option<Gesture>,
    /// Its type's numbers after overrides and modifiers.
    #[serde(skip)]
    pub(super) stats: Stats,

    /// What it was told to do.
    pub task: Task,
    /// The order that gave it that task, if an order did.
    #[serde(default)]
    pub order: Option<Arc<GivenOrder>>,
    /// What it is doing, for its task or of its own accord. Only `Sim::end_activity` ends it.
    pub(crate) activity: Activity,
    pub(crate) next_attack: Millis,
    pub(crate) next_call_for_help: Millis,
    pub(crate) queue: VecDeque<QueuedTask>,

    pub(crate) mana: Mana,
    pub(super) summon: Option<Summon>,
    /// How often a script has given it each status, beside what its buffs and abilities give.
    #[serde(default)]
    pub(crate) status_counts: StatusCounts,
    /// The overlay that its life calls for, and the slots that burn (F7).
    #[serde(skip)]
    pub(crate) fire: (u8, EffectFlags),
    pub(crate) second_model: Option<ArtRef>,

    /// Every row that it has, implemented or not.
    #[serde(rename = "spells")]
    pub abilities: Vec<AbilityInstance>,
    pub autocast: Option<ObjectId>,
    pub buffs: Vec<Buff>,
    /// Its living summons, oldest first.
    pub minions: Vec<UnitId>,
    /// The corpses, passengers or miners inside it.
    pub cargo: Vec<UnitId>,
    /// While it is invisible, a bit for each player who is known to have detected it.
    #[serde(default)]
    pub(crate) detected_by: u32,
    // Few units have these, and a small unit makes a quick tick.
    pub(crate) hero: Option<Box<Hero>>,
    pub(crate) inventory: Option<Box<Inventory>>,
    pub(crate) guard: Option<Box<Guard>>,
    #[serde(default)]
    pub(crate) settings: Option<Box<super::Settings>>,

    /// Runs while the unit is dead, unless its decay is suspended or it waits to be revived.
    pub(crate) stage_timer: Option<Timer>,
    pub(crate) reservation: Option<Reservation>,
    /// While it only seems dead: the ability that will bring it back.
    #[serde(default)]
    pub(crate) reincarnation: Option<Box<super::Source>>,
    /// By a script (C10).
    #[serde(default)]
    pub decay_paused: bool,
    pub unraisable: bool,
    pub no_decay: bool,
    pub selectable: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Place {
    Ground(Vec2),
    /// In a wagon, a transport or a mine. With an `entrance`, the unit counts as standing there and comes out there.
    /// With none, it is wherever its holder is (W1).
    Inside {
        holder: UnitId,
        entrance: Option<Vec2>,
    },
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Construction {
    pub remaining: Millis,
}

/// Mana as it was when last changed. Nothing depends on it between uses, so its regeneration is worked out on demand.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Mana {
    pub amount: f64,
    pub since: Millis,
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

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub level: u32,
    pub experience: u32,
    pub skill_points: u32,
    /// Strength, agility and intelligence from tomes and scripts.
    #[serde(rename = "studied")]
    pub gained_attributes: [f32; 3],
}

impl Default for Hero {
    fn default() -> Self {
        Self { level: 1, experience: 0, skill_points: 1, gained_attributes: [0.0; 3] }
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Summon {
    pub row: ObjectId,
    /// Kept while the summon lives and the caster exists.
    pub caster: Option<UnitId>,
    pub since: Millis,
    #[serde(rename = "bond")]
    pub terms: SummonTerms,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct SummonTerms {
    /// With none it is permanent.
    pub lifetime: Option<Millis>,
    pub dies_with_caster: bool,
    pub invulnerable: bool,
    /// A corpse that walks again, and not a new unit. It eats no food, and leaves nothing when it dies.
    pub reanimated: bool,
    /// A copy of another unit. It eats no food, and vanishes when it dies.
    #[serde(default)]
    pub illusion: bool,
    /// The player whose research it has in place of its owner's.
    #[serde(default)]
    pub research_of: Option<PlayerId>,
}

/// What keeps a creep at its camp.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Guard {
    pub post: Vec2,
    pub facing: f32,
    /// Its acquisition range while it rests, where the map sets one.
    pub resting_range: Option<f32>,
    pub mood: Mood,
    pub timer: Timer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mood {
    Resting,
    Asleep,
    /// `since` is when it was last hit or last near its post. `idle` is whether it had nothing to do at the last look.
    Roused {
        since: Millis,
        idle: bool,
    },
    Returning,
}

impl Unit {
    /// With no life and no stats yet.
    pub(crate) fn new(id: UnitId, kind: Arc<UnitType>, owner: PlayerId, place: Place, stage: Stage) -> Self {
        Self {
            id,
            hero: kind.hero.then(Box::default),
            kind: TypeRef::new(kind),
            owner,
            place,
            stage,
            life: 0.0,
            construction: None,
            ignores_collision: false,
            summon: None,
            stats: Stats::default(),
            facing: 0.0,
            velocity: Vec2::ZERO,
            mana: Mana::default(),
            status_counts: StatusCounts::default(),
            fire: Default::default(),
            second_model: None,
            task: Task::Idle,
            order: None,
            queue: VecDeque::new(),
            activity: Activity::None,
            order_count: 0,
            journey: None,
            gesture: None,
            next_attack: Millis::ZERO,
            next_call_for_help: Millis::ZERO,
            abilities: Vec::new(),
            autocast: None,
            buffs: Vec::new(),
            minions: Vec::new(),
            cargo: Vec::new(),
            detected_by: 0,
            inventory: None,
            guard: None,
            settings: None,
            stage_timer: None,
            reservation: None,
            reincarnation: None,
            decay_paused: false,
            unraisable: false,
            no_decay: false,
            selectable: true,
        }
    }

    #[inline]
    pub fn kind(&self) -> ObjectId {
        self.kind.id
    }

    /// Its type, with this unit's own overrides.
    #[inline]
    pub fn unit_type(&self) -> &UnitType {
        self.kind.get()
    }

    /// Its private fields that its view depends on, but for its place and its life.
    #[inline]
    pub(crate) fn add_private_fields(&self, digest: &mut super::Digest) {
        digest.add(&(&self.kind, self.owner, self.stage, self.construction.is_some(), &self.summon));
        self.stats.add_to(digest);
    }

    pub(crate) fn type_ref(&self) -> &TypeRef {
        &self.kind
    }

    #[inline]
    pub fn owner(&self) -> PlayerId {
        self.owner
    }

    #[inline]
    pub(crate) fn place(&self) -> Place {
        self.place
    }

    #[inline]
    pub fn stage(&self) -> Stage {
        self.stage
    }

    #[inline]
    pub fn life(&self) -> f64 {
        self.life
    }

    pub fn life_fraction(&self) -> f64 {
        self.life / f64::from(self.stats.max_life)
    }

    /// Life as a byte (F2).
    pub(crate) fn health(&self) -> u8 {
        health_byte(self.life as f32, self.stats.max_life)
    }

    #[inline]
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Whether it has any of these.
    #[inline]
    pub fn has(&self, statuses: Statuses) -> bool {
        self.stats.statuses.intersects(statuses)
    }

    #[inline]
    pub(crate) fn construction(&self) -> Option<Construction> {
        self.construction
    }

    #[inline]
    pub(crate) fn summon(&self) -> Option<&Summon> {
        self.summon.as_ref()
    }

    pub fn is_summoned(&self) -> bool {
        self.summon.is_some()
    }

    pub fn is_burning(&self) -> bool {
        self.fire.0 != 0
    }

    pub fn is_illusion(&self) -> bool {
        self.summon.is_some_and(|summon| summon.terms.illusion)
    }

    pub fn is_reincarnating(&self) -> bool {
        self.reincarnation.is_some()
    }

    /// The weapons that it can use now, with their places in its type.
    #[inline]
    pub fn weapons(&self) -> impl Iterator<Item = (u8, &Weapon)> {
        let usable = (0..2).filter(|place| self.stats.weapons >> place & 1 == 1);
        usable.filter_map(|place| Some((place, self.unit_type().weapon(place)?)))
    }

    pub fn is_reanimated(&self) -> bool {
        self.summon.is_some_and(|summon| summon.terms.reanimated)
    }

    /// The player whose upgrades change its numbers.
    pub(crate) fn researcher(&self) -> PlayerId {
        self.summon().and_then(|summon| summon.terms.research_of).unwrap_or(self.owner())
    }

    pub fn eats_nothing(&self) -> bool {
        self.is_reanimated() || self.is_illusion() || self.settings().eats_nothing
    }

    #[inline]
    pub fn settings(&self) -> &super::Settings {
        self.settings.as_deref().unwrap_or(&super::Settings::NONE)
    }

    pub fn ignores_collision(&self) -> bool {
        self.ignores_collision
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

    pub fn is_uprooted(&self) -> bool {
        self.unit_type().rooting.is_some_and(|rooting| !rooting.is_rooted)
    }

    pub fn is_under_construction(&self) -> bool {
        self.construction.is_some()
    }

    #[inline]
    pub fn is_attackable(&self) -> bool {
        self.is_alive() && !self.has(Statuses::INVULNERABLE | Statuses::HIDDEN | Statuses::UNTARGETABLE)
    }

    /// Whether it and other walkers keep out of each other's circles.
    #[inline]
    pub(crate) fn is_solid(&self) -> bool {
        let own_type = self.unit_type();
        let has_walls = own_type.speed == 0.0 && own_type.footprint.is_some();
        let passes = self.ignores_collision || self.has(Statuses::NO_COLLISION);
        own_type.collision > 0.0 && own_type.movement != Movement::Fly && !has_walls && !passes
    }

    /// Whether it would attack an enemy unasked, in its present task.
    #[inline]
    pub(crate) fn picks_fights(&self) -> bool {
        let own_type = self.unit_type();
        let is_willing = !own_type.worker || matches!(self.task, Task::AttackMove { .. } | Task::Patrol { .. });
        self.stats.weapons != 0 && is_willing && self.stats.acquisition_range > 0.0
    }

    /// With no task, and no fight or cast of its own choosing.
    pub fn is_idle(&self) -> bool {
        self.task == Task::Idle && matches!(self.activity, Activity::None)
    }

    pub fn has_queued_orders(&self) -> bool {
        !self.queue.is_empty()
    }

    /// A creep that keeps to its camp.
    pub fn is_guard(&self) -> bool {
        self.guard.is_some()
    }

    #[inline]
    pub fn is_asleep(&self) -> bool {
        self.guard.as_ref().is_some_and(|guard| guard.mood == Mood::Asleep)
    }

    pub fn hero_level(&self) -> Option<u32> {
        Some(self.hero.as_ref()?.level)
    }

    /// The wagon, transport or mine that it is in.
    #[inline]
    pub fn holder(&self) -> Option<UnitId> {
        match self.place {
            Place::Inside { holder, .. } => Some(holder),
            Place::Ground(_) => None,
        }
    }

    /// Its holder, if it moves with it. A miner does not.
    #[inline]
    pub fn carrier(&self) -> Option<UnitId> {
        if let Place::Inside { holder, entrance: None } = self.place { Some(holder) } else { None }
    }

    /// Nothing holds up the death animation itself.
    pub(crate) fn decay_is_suspended(&self) -> bool {
        self.stage != Stage::Dying && (self.reservation.is_some() || self.holder().is_some() || self.decay_paused)
    }

    pub(crate) fn cast(&self) -> Option<&Cast> {
        if let Activity::Cast(cast) = &self.activity { Some(cast) } else { None }
    }

    /// The row that it is channelling.
    pub fn channelling(&self) -> Option<ObjectId> {
        self.cast().filter(|cast| matches!(cast.phase, super::Phase::Channel { .. })).map(|cast| cast.order.row)
    }

    /// The unit that it is fighting.
    pub fn opponent(&self) -> Option<UnitId> {
        match self.activity {
            Activity::Fight(super::Fight { victim: super::Victim::Unit(id), .. }) => Some(id),
            _ => None,
        }
    }

    pub fn is_walking(&self) -> bool {
        self.journey.is_some()
    }

    pub fn is_casting(&self) -> bool {
        self.cast().is_some()
    }

    pub fn job(&self) -> Option<Job> {
        if let Task::Work(job) = self.task { Some(job) } else { None }
    }

    /// The buildings among its orders.
    pub fn plans(&self) -> impl Iterator<Item = (Plan, Price)> {
        let tasks = std::iter::once(&self.task).chain(self.queue.iter().map(|queued| &queued.task));
        tasks.filter_map(
            |task| if let Task::Work(Job::Build { plan, price }) = *task { Some((plan, price)) } else { None },
        )
    }

    pub fn ability(&self, row: ObjectId) -> Option<&AbilityInstance> {
        self.abilities.iter().find(|ability| ability.row == row)
    }

    pub(crate) fn ability_mut(&mut self, row: ObjectId) -> Option<&mut AbilityInstance> {
        self.abilities.iter_mut().find(|ability| ability.row == row)
    }

    pub fn buff(&self, buff: ObjectId) -> Option<&Buff> {
        self.buffs.iter().find(|had| had.id == buff)
    }

    pub fn has_buff(&self, buff: ObjectId) -> bool {
        self.buffs.iter().any(|had| had.id == buff)
    }

    /// Its items, with their slots.
    pub fn items(&self) -> impl Iterator<Item = (usize, ItemId)> {
        let slots = self.inventory.iter().flat_map(|inventory| inventory.slots.iter().enumerate());
        slots.filter_map(|(slot, item)| Some((slot, (*item)?)))
    }

    pub fn inventory_rules(&self) -> InventoryRules {
        self.inventory.as_ref().map_or(InventoryRules::default(), |inventory| inventory.rules)
    }

    pub(crate) fn free_slot(&self) -> Option<usize> {
        self.inventory.as_ref()?.slots.iter().position(Option::is_none)
    }
}
