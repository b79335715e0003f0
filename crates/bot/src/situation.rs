//! One view, sorted into friends, enemies, mines and corpses.

use crate::catalog::Catalog;
use crate::difficulty::{Difficulty, Tuning};
use crate::landmarks::Landmarks;
use crate::least;
use crate::playbook::Playbook;
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::economy::{Means, Race};
use gravefire_data::rules::{Traits, UnitType, Weapon};
use gravefire_data::{Board, Rules, means};
use gravefire_protocol::{Button, Fate, Job, Order, Plan, Production, Side, Stage, UnitFlags, UnitId, UnitView, View};

/// The share of its life that each point of armour adds to what a unit can take.
const ARMOR_WORTH: f32 = 0.06;
/// A caster's strength for each point of mana.
const MANA_WORTH: f32 = 0.12;
/// A weapon with a longer range is a shooter's.
pub const MELEE_RANGE: f32 = 200.0;
/// An enemy this near a building is attacking the town.
const TOWN_RADIUS: f32 = 900.0;

pub struct Situation<'a> {
    pub rules: &'a Rules,
    pub catalog: &'a Catalog,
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
    /// Merchants, taverns and camps that serve anyone.
    pub neutral_shops: Vec<Seen<'a>>,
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
    /// For its own workers. One in an entangled mine, or on its way in, mines like any other.
    pub job: Option<Job>,
}

impl<'a> Situation<'a> {
    pub fn new(
        rules: &'a Rules,
        catalog: &'a Catalog,
        board: &'a Board,
        landmarks: &'a Landmarks,
        view: &'a View,
        side: &Side,
        difficulty: Difficulty,
    ) -> Option<Self> {
        let player = side.player;
        let mut situation = Self {
            rules,
            catalog,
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
            neutral_shops: Vec::new(),
            corpses: Vec::new(),
            dead_heroes: Vec::new(),
            intruders: Vec::new(),
        };
        for (&id, unit) in &view.units {
            if let Some(kind) = rules.units.get(unit.kind) {
                situation.sort(Seen::new(id, kind, unit, view.time));
            }
        }
        situation.find_passenger_miners();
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
            Stage::Alive if !seen.kind.economy.sells.is_empty() => &mut self.neutral_shops,
            Stage::Revivable if owner == self.player => &mut self.dead_heroes,
            Stage::Dying | Stage::Flesh | Stage::Bone if seen.kind.can_be_raised && !seen.has(UnitFlags::RESERVED) => {
                &mut self.corpses
            }
            _ => return,
        };
        list.push(seen);
    }

    /// The view gives no job to those who work a mine from its hold.
    fn find_passenger_miners(&mut self) {
        let is_entangled = |mine: &&Seen<'_>| mine.kind.economy.mine.is_some_and(|mine| mine.is_entangled);
        let crew = |mine: &Seen<'_>| self.own.iter().filter(|unit| unit.unit.holder == Some(mine.id)).count();
        let mines: Vec<_> = self.own.iter().filter(is_entangled).map(|mine| (mine.id, mine.at, crew(mine))).collect();
        for unit in self.own.iter_mut().filter(|unit| unit.kind.worker && unit.job.is_none()) {
            let mine = if unit.order() == Some(Order::BOARD) {
                least(mines.iter().filter(|mine| mine.2 < self.tuning.miners), |mine| mine.1.distance(unit.at))
            } else {
                mines.iter().find(|mine| unit.unit.holder == Some(mine.0))
            };
            unit.job = mine.map(|mine| Job::Gold(mine.0));
        }
    }

    /// The enemies and creeps in sight that can be fought.
    pub fn hostiles(&self) -> impl Iterator<Item = &Seen<'a>> {
        let all = self.enemies.iter().chain(&self.creeps);
        all.filter(|unit| unit.has(UnitFlags::SELECTABLE) && !unit.has(UnitFlags::REMEMBERED | UnitFlags::INVULNERABLE))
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

    /// Its race's hall, at any tier.
    pub fn is_hall(&self, kind: &UnitType) -> bool {
        kind.building && self.rules.equivalents(self.race.hall).any(|hall| hall == kind.id)
    }

    pub fn kind(&self, id: ObjectId) -> Option<&'a UnitType> {
        self.rules.units.get(id)
    }
}

impl<'a> Seen<'a> {
    fn new(id: UnitId, kind: &'a UnitType, unit: &'a UnitView, now: Millis) -> Self {
        let (life, stats) = (unit.life.at(now), &unit.stats);
        let damage = stats.damage.map_or(0.0, |[least, most]| (least + most) / 2.0 + stats.damage_bonus);
        let strength = match unit.flags.intersects(UnitFlags::UNDER_CONSTRUCTION | UnitFlags::ILLUSION) {
            true => 0.0,
            // A well's mana is no danger to anyone.
            false if kind.building => strength(kind, life, stats.armor + stats.armor_bonus, damage),
            false => strength(kind, life, stats.armor + stats.armor_bonus, damage) + unit.mana.at(now) * MANA_WORTH,
        };
        let job = unit.private.as_ref().and_then(|private| private.work.as_ref()?.job);
        Self { id, at: unit.motion.at(now), kind, unit, life, health: life / unit.life.max.max(1.0), strength, job }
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

    pub fn queue(&self) -> &'a [Production] {
        self.unit.private.as_ref().and_then(|private| private.work.as_deref()).map_or(&[], |work| &work.queue)
    }

    pub fn buttons(&self) -> &'a [Button] {
        self.unit.private.as_ref().map_or(&[], |private| &private.buttons)
    }

    /// Not an illusion of one.
    pub fn is_hero(&self) -> bool {
        self.kind.hero && !self.has(UnitFlags::ILLUSION)
    }

    pub fn flies(&self) -> bool {
        self.kind.traits.contains(Traits::AIR)
    }

    pub fn weapon_against(&self, foe: &Seen<'_>) -> Option<&'a Weapon> {
        self.kind.weapons.iter().find(|weapon| weapon.targets.allows(foe.kind.traits | Traits::ENEMY))
    }

    pub fn hits(&self, class: Traits) -> bool {
        self.kind.weapons.iter().any(|weapon| weapon.targets.allows(class))
    }

    /// It moves, takes orders, is no worker, and is not at work.
    pub fn is_fighter(&self) -> bool {
        self.kind.speed > 0.0 && !self.kind.worker && self.job.is_none() && self.has(UnitFlags::SELECTABLE)
    }
}

/// By Lanchester's square law, this is what adds up over an army. `damage` is that of its first weapon.
fn strength(kind: &UnitType, life: f32, armor: f32, damage: f32) -> f32 {
    let on_ground = kind.weapons.iter().position(|weapon| weapon.targets.allows(Traits::GROUND));
    let Some(weapon) = kind.weapons.get(on_ground.unwrap_or(0)) else { return 0.0 };
    let damage = if on_ground > Some(0) { mean_damage(weapon) } else { damage };
    let damage_a_second = damage.max(0.0) / weapon.cooldown.seconds_f32().max(0.1);
    let can_be_avoided = on_ground.is_none() || kind.building && weapon.range <= MELEE_RANGE;
    let share = match kind.hero {
        _ if kind.worker || can_be_avoided => 0.3,
        true => 1.3,
        false => 1.0,
    };
    (life * (1.0 + ARMOR_WORTH * armor.max(0.0)) * damage_a_second).sqrt() * share
}

fn mean_damage(weapon: &Weapon) -> f32 {
    weapon.base_damage + weapon.dice as f32 * (weapon.sides as f32 + 1.0) / 2.0
}

pub fn strength_of_type(kind: &UnitType) -> f32 {
    strength(kind, kind.max_life, kind.armor, kind.weapons.first().map_or(0.0, mean_damage))
}

pub fn total_strength<'a: 'b, 'b>(units: impl IntoIterator<Item = &'b Seen<'a>>) -> f32 {
    units.into_iter().map(|unit| unit.strength).sum()
}

pub fn nearest<'a: 'b, 'b>(units: impl IntoIterator<Item = &'b Seen<'a>>, to: Vec2) -> Option<&'b Seen<'a>> {
    least(units, |unit| unit.at.distance_squared(to))
}
