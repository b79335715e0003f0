//! One view, sorted into friends, enemies, mines and corpses.

use crate::difficulty::{Difficulty, Tuning};
use crate::landmarks::Landmarks;
use crate::least;
use crate::playbook::Playbook;
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::economy::{Means, Race};
use gravefire_data::rules::UnitType;
use gravefire_data::{Board, Rules, means};
use gravefire_protocol::{Button, Fate, Job, Plan, Production, Side, Stage, UnitFlags, UnitId, UnitView, View};

/// The share of its life that each point of armour adds to what a unit can take.
const ARMOR_WORTH: f32 = 0.06;
/// A caster's strength for each point of mana.
const MANA_WORTH: f32 = 0.12;
/// An enemy this near a building is attacking the town.
const TOWN_RADIUS: f32 = 900.0;

pub struct Situation<'a> {
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub landmarks: &'a Landmarks,
    pub view: &'a View,
    pub now: Millis,
    pub player: PlayerId,
    pub race: &'a Race,
    pub playbook: &'static Playbook,
    pub difficulty: Difficulty,
    pub tuning: &'static Tuning,
    pub means: Means<'a>,
    /// Living units, as are the next four.
    pub own: Vec<Seen<'a>>,
    pub allies: Vec<Seen<'a>>,
    /// Those of the players who are still in the match, remembered buildings included.
    pub enemies: Vec<Seen<'a>>,
    pub creeps: Vec<Seen<'a>>,
    /// Whoever owns them.
    pub mines: Vec<Seen<'a>>,
    /// Those that a spell could use.
    pub corpses: Vec<Seen<'a>>,
    pub dead_heroes: Vec<Seen<'a>>,
    /// The enemies that are in its own town or an ally's.
    pub intruders: Vec<Seen<'a>>,
}

#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub id: UnitId,
    pub at: Vec2,
    pub kind: &'a UnitType,
    pub unit: &'a UnitView,
    pub life: f32,
    /// Life, from 0 to 1.
    pub health: f32,
    /// What it is worth in a fight. The strengths of an army add up.
    pub strength: f32,
}

impl<'a> Situation<'a> {
    pub fn new(
        rules: &'a Rules,
        board: &'a Board,
        landmarks: &'a Landmarks,
        view: &'a View,
        side: &Side,
        difficulty: Difficulty,
    ) -> Option<Self> {
        let player = side.player;
        let mut situation = Self {
            rules,
            board,
            landmarks,
            view,
            now: view.time,
            player,
            race: rules.constants.economy.race(&side.race)?,
            playbook: Playbook::of(&side.race)?,
            difficulty,
            tuning: difficulty.tuning(),
            means: means!(rules, view.players.get(&player)?),
            own: Vec::new(),
            allies: Vec::new(),
            enemies: Vec::new(),
            creeps: Vec::new(),
            mines: Vec::new(),
            corpses: Vec::new(),
            dead_heroes: Vec::new(),
            intruders: Vec::new(),
        };
        for (&id, unit) in &view.units {
            if let Some(kind) = rules.units.get(unit.kind) {
                situation.sort(Seen::new(id, kind, unit, view.time));
            }
        }
        let town: Vec<_> = situation.own.iter().chain(&situation.allies).filter(|unit| unit.kind.building).collect();
        let intrudes = |enemy: &&Seen<'_>| town.iter().any(|building| building.is_within(TOWN_RADIUS, enemy.at));
        situation.intruders = situation.enemies.iter().filter(intrudes).copied().collect();
        Some(situation)
    }

    fn sort(&mut self, seen: Seen<'a>) {
        let owner = seen.unit.owner;
        if seen.unit.stage == Stage::Alive && seen.kind.economy.mine.is_some() {
            self.mines.push(seen);
        }
        let list = match seen.unit.stage {
            Stage::Alive if owner == self.player => &mut self.own,
            Stage::Alive if self.view.are_allies(self.player, owner) => &mut self.allies,
            Stage::Alive if self.view.side(owner).is_some_and(|side| side.fate == Fate::Playing) => &mut self.enemies,
            Stage::Alive if self.board.is_creep(owner) => &mut self.creeps,
            Stage::Revivable if owner == self.player => &mut self.dead_heroes,
            Stage::Dying | Stage::Flesh | Stage::Bone if seen.kind.can_be_raised && !seen.has(UnitFlags::RESERVED) => {
                &mut self.corpses
            }
            _ => return,
        };
        list.push(seen);
    }

    /// The enemies and creeps in sight that can be fought.
    pub fn hostiles(&self) -> impl Iterator<Item = &Seen<'a>> {
        let all = self.enemies.iter().chain(&self.creeps);
        all.filter(|unit| !unit.has(UnitFlags::REMEMBERED | UnitFlags::INVULNERABLE))
    }

    /// Whether an armed enemy, or a creep that is awake, is this near.
    pub fn is_dangerous(&self, at: Vec2, radius: f32) -> bool {
        self.hostiles().any(|unit| unit.is_within(radius, at) && unit.strength > 0.0 && !unit.has(UnitFlags::ASLEEP))
    }

    pub fn sees(&self, at: Vec2) -> bool {
        self.view.fog.as_ref().is_none_or(|fog| fog.visible.contains(self.board.terrain.corner_index(at)))
    }

    pub fn has_explored(&self, at: Vec2) -> bool {
        self.view.fog.as_ref().is_none_or(|fog| fog.explored.contains(self.board.terrain.corner_index(at)))
    }

    /// Its own units that are not under construction.
    pub fn finished(&self) -> impl Iterator<Item = &Seen<'a>> {
        self.own.iter().filter(|unit| !unit.has(UnitFlags::UNDER_CONSTRUCTION))
    }

    /// The buildings that its workers are on their way to start.
    pub fn plans(&self) -> impl Iterator<Item = Plan> {
        self.own
            .iter()
            .filter_map(|unit| unit.unit.private.as_ref()?.work.as_deref())
            .flat_map(|work| work.plans.clone())
    }

    pub fn kind(&self, id: ObjectId) -> Option<&'a UnitType> {
        self.rules.units.get(id)
    }
}

impl<'a> Seen<'a> {
    fn new(id: UnitId, kind: &'a UnitType, unit: &'a UnitView, now: Millis) -> Self {
        let (life, stats) = (unit.life.at(now), &unit.stats);
        let damage = stats.damage.map_or(0.0, |[least, most]| (least + most) / 2.0 + stats.damage_bonus);
        let strength = match unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION) {
            true => 0.0,
            false => strength(kind, life, stats.armor + stats.armor_bonus, damage) + unit.mana.at(now) * MANA_WORTH,
        };
        Self { id, at: unit.motion.at(now), kind, unit, life, health: life / unit.life.max.max(1.0), strength }
    }

    /// Any of these.
    pub fn has(&self, flags: UnitFlags) -> bool {
        self.unit.flags.intersects(flags)
    }

    pub fn is_within(&self, radius: f32, of: Vec2) -> bool {
        self.at.distance_squared(of) <= radius * radius
    }

    pub fn order(&self) -> Option<&'a str> {
        self.unit.private.as_ref()?.order.as_deref()
    }

    pub fn job(&self) -> Option<Job> {
        self.unit.private.as_ref()?.work.as_ref()?.job
    }

    pub fn queue(&self) -> &'a [Production] {
        self.unit.private.as_ref().and_then(|private| private.work.as_deref()).map_or(&[], |work| &work.queue)
    }

    pub fn buttons(&self) -> &'a [Button] {
        self.unit.private.as_ref().map_or(&[], |private| &private.buttons)
    }

    /// It walks, is no worker, and is not at work.
    pub fn is_fighter(&self) -> bool {
        self.kind.speed > 0.0 && !self.kind.worker && self.job().is_none()
    }
}

/// By Lanchester's square law, this is what adds up over an army.
fn strength(kind: &UnitType, life: f32, armor: f32, damage: f32) -> f32 {
    let Some(weapon) = kind.weapons.first() else { return 0.0 };
    let damage_a_second = damage.max(0.0) / weapon.cooldown.seconds_f32().max(0.1);
    let share = match (kind.worker, kind.hero) {
        (true, _) => 0.3,
        (_, true) => 1.3,
        _ => 1.0,
    };
    (life * (1.0 + ARMOR_WORTH * armor.max(0.0)) * damage_a_second).sqrt() * share
}

pub fn strength_of_type(kind: &UnitType) -> f32 {
    let damage =
        kind.weapons.first().map(|weapon| weapon.base_damage + weapon.dice as f32 * (weapon.sides as f32 + 1.0) / 2.0);
    strength(kind, kind.max_life, kind.armor, damage.unwrap_or(0.0))
}

pub fn total_strength<'a: 'b, 'b>(units: impl IntoIterator<Item = &'b Seen<'a>>) -> f32 {
    units.into_iter().map(|unit| unit.strength).sum()
}

pub fn nearest<'a: 'b, 'b>(units: impl IntoIterator<Item = &'b Seen<'a>>, to: Vec2) -> Option<&'b Seen<'a>> {
    least(units, |unit| unit.at.distance_squared(to))
}
