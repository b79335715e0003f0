//! What the army is sent to do.

use super::allies::{self, AlliedArmy};
use super::force::Force;
use crate::difficulty::Tuning;
use crate::intelligence::Intelligence;
use crate::landmarks::Camp;
use crate::situation::{Seen, Situation, nearest, total_strength};
use crate::{least, seconds};
use gravefire_base::{Millis, Random, Vec2};
use gravefire_data::rules::Traits;
use gravefire_protocol::{Job, UnitFlags};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Fighting this near home, there is nowhere to retreat to.
pub const HOME_RADIUS: f32 = 2000.0;
/// Friends and enemies this near the army's middle are weighed against each other.
const FIELD_RADIUS: f32 = 1100.0;
const RETREAT_TIME: Millis = seconds(25);
/// A camp that takes longer than this is given up, and is then left alone for as long again.
const CREEP_TIME: Millis = seconds(120);
/// It wants this many times the enemy's known strength to attack, and less for each minute that it has waited.
const ATTACK_ODDS: f32 = 1.25;
const ODDS_DECAY: f32 = 0.08;
/// An attack ends when the army has this share left of the strength that it set out with.
const RETREAT_STRENGTH: f32 = 0.25;
/// It also ends short of its goal when the army is badly hurt and has this share left.
const MAULED_STRENGTH: f32 = 0.75;
/// The share of its life that an army needs to set out.
const MIN_LIFE_TO_ATTACK: f32 = 0.6;
/// The longest that it waits outside an enemy's town for its allies.
const ALLY_WAIT: Millis = seconds(60);
/// The food of the smallest army that joins an ally's attack, or is worth a portal.
const SMALL_ARMY: u32 = 12;
/// It leaves the camps at the enemy's door to the enemy, and follows an enemy only a little farther. Each is the least
/// distance to the enemy's town, as a share of that to its own.
const CAMP_BORDER: f32 = 0.8;
const CHASE_BORDER: f32 = 0.6;
/// A shorter way is walked.
const PORTAL_DISTANCE: f32 = 3500.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mission {
    Muster,
    Creep {
        camp: u32,
    },
    Attack,
    Defend,
    Retreat,
    /// No enemy building is known, so the army spreads over the map.
    Search,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Strategy {
    mission: Mission,
    goal: Vec2,
    since: Millis,
    /// Of the main body when the mission began.
    first_strength: f32,
    next_attack: Millis,
    /// Camps that it has failed at, and until when it leaves them alone.
    shunned: BTreeMap<u32, Millis>,
    /// How many it has made.
    #[serde(default)]
    attacks: u32,
    /// It joins no ally's attack before this, having just come back from one.
    #[serde(default)]
    next_join: Millis,
    /// Until when it waits for its allies in this attack, once it has begun to.
    #[serde(default)]
    waits_until: Option<Millis>,
    /// Where it waits for them now.
    #[serde(default)]
    halt: Option<Vec2>,
}

impl Strategy {
    pub fn new(tuning: &Tuning, random: &mut Random) -> Self {
        Self {
            mission: Mission::Muster,
            goal: Vec2::ZERO,
            since: Millis::ZERO,
            first_strength: 0.0,
            next_attack: with_jitter(tuning.truce, random),
            shunned: BTreeMap::new(),
            attacks: 0,
            next_join: Millis(tuning.truce.0 * 2 / 3),
            waits_until: None,
            halt: None,
        }
    }

    /// The mission, and where it leads now.
    pub fn decide(
        &mut self,
        situation: &Situation<'_>,
        known: &Intelligence,
        force: &Force<'_, '_>,
        coveted: Option<Vec2>,
        random: &mut Random,
    ) -> (Mission, Vec2) {
        let ally = AlliedArmy::find(situation, force);
        let (mission, goal) = (self.retreat(situation, force))
            .or_else(|| self.defend(situation, force))
            .or_else(|| self.join(situation, force, ally?))
            .or_else(|| self.continue_mission(situation, known, force))
            .or_else(|| self.start_mission(situation, known, force, coveted))
            .unwrap_or((Mission::Muster, situation.landmarks.muster));
        if mission != self.mission {
            match (self.mission, mission) {
                (Mission::Creep { .. }, Mission::Defend) | (Mission::Attack, Mission::Search | Mission::Defend) => {}
                (Mission::Creep { camp }, _) => _ = self.shunned.insert(camp, situation.now + CREEP_TIME),
                (Mission::Attack, _) => {
                    self.next_attack = situation.now + with_jitter(situation.tuning.rest, random);
                    self.next_join = situation.now + situation.tuning.rest;
                    self.attacks = self.attacks.saturating_add(1);
                }
                _ => {}
            }
            (self.mission, self.since, self.first_strength) = (mission, situation.now, force.strength);
            self.waits_until = None;
        }
        self.goal = goal;
        let is_early = mission == Mission::Attack
            && force.opponents.is_empty()
            && ally.is_some_and(|ally| ally.is_behind(force, goal))
            && situation.now < *self.waits_until.get_or_insert(situation.now + ALLY_WAIT);
        self.halt = is_early.then(|| self.halt.unwrap_or(force.centre));
        (mission, goal)
    }

    /// Where the army stops on its way to an attack, for its allies to come up.
    pub fn halt(&self) -> Option<Vec2> {
        self.halt
    }

    fn join(&self, situation: &Situation<'_>, force: &Force<'_, '_>, ally: AlliedArmy) -> Option<(Mission, Vec2)> {
        let is_free = matches!(self.mission, Mission::Muster | Mission::Creep { .. }) && force.opponents.is_empty();
        if !is_free || situation.now < self.next_join || force.food() < SMALL_ARMY {
            return None;
        }
        Some((Mission::Attack, ally.objective(situation, targets(situation, true).chain(unseen_starts(situation)))?))
    }

    fn is_spent(&self, situation: &Situation<'_>, force: &Force<'_, '_>) -> bool {
        let length = situation.tuning.stamina.map(|first| Millis(first.0.saturating_mul(u64::from(self.attacks) + 1)));
        // The winner of a hard fight on the way would only die at the enemy's towers.
        let is_mauled = force.opponents.is_empty()
            && force.health() < MIN_LIFE_TO_ATTACK
            && force.centre.distance(self.goal) > HOME_RADIUS
            && force.strength < MAULED_STRENGTH * self.first_strength;
        is_mauled
            || force.strength < RETREAT_STRENGTH * self.first_strength
            || length.is_some_and(|length| situation.now >= self.since + length)
    }

    fn retreat(&self, situation: &Situation<'_>, force: &Force<'_, '_>) -> Option<(Mission, Vec2)> {
        let on_field = |unit: &&Seen<'_>| unit.is_within(FIELD_RADIUS, force.centre);
        let friends = || situation.own.iter().chain(&situation.allies).filter(on_field);
        let creeps = force.opponents.iter().copied().filter(|unit| situation.board.is_creep(unit.unit.owner));
        let foes = || situation.enemies.iter().filter(on_field).chain(creeps.clone());
        // Fliers that nothing can answer count twice.
        let unanswered = total_strength(foes().filter(|unit| unit.flies()))
            - total_strength(friends().filter(|unit| unit.hits(Traits::AIR)));
        let (friends, foes) = (total_strength(friends()), total_strength(foes()) + unanswered.max(0.0));
        let is_losing = !force.opponents.is_empty() && foes > friends * situation.tuning.nerve && !is_broke(situation);
        // A chase has led it to the enemy's door, or its attack is over.
        let has_strayed = matches!(self.mission, Mission::Muster | Mission::Creep { .. })
            && force.opponents.iter().any(|foe| !situation.board.is_creep(foe.unit.owner))
            && !is_on_own_side(situation, force.centre, CHASE_BORDER)
            && !situation.intruders.iter().any(|foe| foe.is_within(FIELD_RADIUS, force.centre));
        let is_fleeing = self.mission == Mission::Retreat && situation.now < self.since + RETREAT_TIME;
        let is_home =
            force.centre.distance(situation.landmarks.home) < if is_fleeing { HOME_RADIUS / 2.0 } else { HOME_RADIUS };
        ((is_losing || has_strayed || is_fleeing) && !is_home).then_some((Mission::Retreat, situation.landmarks.muster))
    }

    fn defend(&self, situation: &Situation<'_>, force: &Force<'_, '_>) -> Option<(Mission, Vec2)> {
        // A scout is not worth a chase.
        let intruders = || situation.intruders.iter().filter(|unit| !unit.kind.worker);
        let first = nearest(intruders(), situation.landmarks.home)?;
        let threat = total_strength(intruders().filter(|unit| unit.is_within(FIELD_RADIUS, first.at)));
        let is_worth_turning_back = match self.mission {
            Mission::Attack | Mission::Search => threat > 0.4 * force.strength,
            Mission::Creep { .. } => threat > 0.2 * force.strength,
            _ => true,
        };
        let can_help =
            first.is_within(HOME_RADIUS, situation.landmarks.home) || threat < force.strength * situation.tuning.nerve;
        (is_worth_turning_back && can_help).then_some((Mission::Defend, first.at))
    }

    fn continue_mission(
        &self,
        situation: &Situation<'_>,
        known: &Intelligence,
        force: &Force<'_, '_>,
    ) -> Option<(Mission, Vec2)> {
        match self.mission {
            Mission::Creep { camp } if situation.now < self.since + CREEP_TIME => {
                known.camps(situation).find(|known| known.id == camp).map(|camp| (self.mission, camp.at))
            }
            Mission::Attack if !self.is_spent(situation, force) => Some(attack(situation, force, Some(self.goal))),
            Mission::Search => Some(attack(situation, force, None)),
            _ => None,
        }
    }

    fn start_mission(
        &self,
        situation: &Situation<'_>,
        known: &Intelligence,
        force: &Force<'_, '_>,
        coveted: Option<Vec2>,
    ) -> Option<(Mission, Vec2)> {
        let (caution, anti_air) = (situation.tuning.caution, force.anti_air());
        let can_beat = |camp: &Camp| force.strength >= camp.strength * caution && anti_air >= camp.air * caution;
        let is_fit = force.health() >= MIN_LIFE_TO_ATTACK || situation.now > self.since + seconds(45);
        if !force.is_gathered() || !is_fit || self.mission == Mission::Attack {
            return None;
        }
        let camps = || {
            known.camps(situation).filter(|camp| self.shunned.get(&camp.id).is_none_or(|&until| situation.now >= until))
        };
        let guards = camps().find(|camp| coveted.is_some_and(|mine| camp.guards(mine)) && can_beat(camp));
        if guards.is_none() && self.is_ready_to_attack(situation, known, force) {
            return Some(attack(situation, force, None));
        }
        let has_hero = force.body.iter().any(|unit| unit.is_hero() && unit.health > 0.4);
        let prey = camps().filter(|camp| has_hero && can_beat(camp) && is_on_own_side(situation, camp.at, CAMP_BORDER));
        let camp = guards.or_else(|| least(prey, |camp| camp.at.distance(force.centre)))?;
        Some((Mission::Creep { camp: camp.id }, camp.at))
    }

    fn is_ready_to_attack(&self, situation: &Situation<'_>, known: &Intelligence, force: &Force<'_, '_>) -> bool {
        let minutes_waited = (situation.now - self.next_attack).seconds_f32() / 60.0;
        let team = force.strength + total_strength(situation.allies.iter().filter(|unit| unit.is_fighter()));
        let has_the_odds = team >= known.enemy_strength() * (ATTACK_ODDS - ODDS_DECAY * minutes_waited);
        let is_large =
            force.food() as f32 >= situation.tuning.raiding_party as f32 * (1.0 - ODDS_DECAY * minutes_waited);
        let can_grow = situation.means.food_used + 4 < situation.tuning.food_limit && !is_broke(situation);
        situation.now >= self.next_attack && (is_large && has_the_odds || !can_grow)
    }
}

/// With no gold and no miner, waiting gains nothing.
fn is_broke(situation: &Situation<'_>) -> bool {
    situation.means.gold < 100 && !situation.own.iter().any(|unit| matches!(unit.job, Some(Job::Gold(_))))
}

/// The place in a town that the army should take a portal to, if it has one.
pub fn recall(situation: &Situation<'_>, force: &Force<'_, '_>, mission: Mission, goal: Vec2) -> Option<Vec2> {
    let is_raided = || {
        let is_hall = |unit: &Seen<'_>| situation.is_hall(unit.kind) && unit.is_within(HOME_RADIUS, goal);
        let raiders = situation.intruders.iter().filter(|unit| unit.is_within(FIELD_RADIUS, goal));
        total_strength(raiders) > 0.4 * force.strength && situation.finished().any(is_hall)
    };
    let is_urgent = match mission {
        Mission::Retreat => {
            let pursuers = force.opponents.iter().copied().filter(|foe| !situation.board.is_creep(foe.unit.owner));
            total_strength(pursuers) > 0.7 * force.strength || is_raided()
        }
        Mission::Defend => is_raided(),
        _ => false,
    };
    (is_urgent && force.food() >= SMALL_ARMY && force.centre.distance(goal) > PORTAL_DISTANCE).then_some(goal)
}

/// The enemy's known buildings that can be walked to, or those that cannot.
fn targets(situation: &Situation<'_>, on_foot: bool) -> impl Iterator<Item = Vec2> {
    let standing = situation.enemies.iter().filter(|unit| unit.kind.building && !unit.has(UnitFlags::INVULNERABLE));
    standing.map(|unit| unit.at).filter(move |&at| situation.landmarks.walk_map.walk_to(at).is_some() == on_foot)
}

fn is_on_own_side(situation: &Situation<'_>, at: Vec2, border: f32) -> bool {
    let enemies = situation.enemies.iter().filter(|unit| unit.kind.building).map(|unit| unit.at);
    let least_distance = border * situation.landmarks.home.distance(at);
    enemies.chain(unseen_starts(situation)).all(|enemy| enemy.distance(at) > least_distance)
}

fn unseen_starts(situation: &Situation<'_>) -> impl Iterator<Item = Vec2> {
    situation.landmarks.starts.iter().copied().filter(|&start| !situation.has_explored(start))
}

/// At the building that it is after already, else at the nearest known, else at a start that it has not seen, else
/// with its fliers at a building on an island.
fn attack(situation: &Situation<'_>, force: &Force<'_, '_>, goal: Option<Vec2>) -> (Mission, Vec2) {
    let from = allies::team_centre(situation).filter(|_| goal.is_none()).unwrap_or(force.centre);
    let distance = |&at: &Vec2| if Some(at) == goal { 0.0 } else { at.distance(from) };
    let has_bombers = force.fighters.iter().any(|unit| unit.flies() && unit.hits(Traits::STRUCTURE));
    let target = least(targets(situation, true), distance)
        .or_else(|| least(unseen_starts(situation), distance))
        .or_else(|| least(targets(situation, false).filter(|_| has_bombers), distance));
    target.map_or((Mission::Search, force.centre), |at| (Mission::Attack, at))
}

fn with_jitter(time: Millis, random: &mut Random) -> Millis {
    Millis::from_seconds(time.seconds() * f64::from(random.between(0.8, 1.2)))
}
