//! What it has seen and can no longer see.

use crate::landmarks::{CAMP_RADIUS, Camp};
use crate::playbook::Threat;
use crate::roles::Tag;
use crate::seconds;
use crate::situation::{Seen, Situation, total_strength};
use gravefire_base::{Millis, Vec2};
use gravefire_protocol::{Stage, UnitFlags, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// An enemy that has not been seen for this long may well be dead.
const SIGHTING_LIFETIME: Millis = seconds(150);
const SUMMON_MEMORY: Millis = seconds(20);
/// How long it goes on answering a threat that it has not seen again.
const THREAT_MEMORY: Millis = seconds(300);
/// Fliers that are worth less than this together, such as one scout, need no answer.
const AIR_THREAT: f32 = 100.0;
/// An enemy that goes out of the view this near a fighter has become invisible, and is still about for this long.
const VANISHING_RADIUS: f32 = 500.0;
const HIDDEN_MEMORY: Millis = seconds(4);
/// A route keeps this far from the first creep of a camp.
const CAMP_CLEARANCE: f32 = 800.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Intelligence {
    fighters: BTreeMap<UnitId, Sighting>,
    cleared_camps: BTreeSet<u32>,
    /// When each lookout was last in sight.
    lookouts: BTreeMap<u32, Millis>,
    /// Until when it answers each of these threats.
    air: Millis,
    stealth: Millis,
    magic: Millis,
    /// Where the last view showed each enemy that can become invisible.
    stealthy: BTreeMap<UnitId, Vec2>,
    /// Where and when one last did.
    hidden: Option<(Vec2, Millis)>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Sighting {
    team: u8,
    strength: f32,
    forgotten_at: Millis,
}

impl Intelligence {
    pub fn update(&mut self, situation: &Situation<'_>) {
        for enemy in situation.enemies.iter().filter(|enemy| enemy.is_fighter()) {
            let memory =
                if enemy.has(UnitFlags::SUMMONED | UnitFlags::REANIMATED) { SUMMON_MEMORY } else { SIGHTING_LIFETIME };
            let team = situation.view.side(enemy.unit.owner).map_or(0, |side| side.team);
            self.fighters
                .insert(enemy.id, Sighting { team, strength: enemy.strength, forgotten_at: situation.now + memory });
        }
        self.fighters.retain(|id, sighting| {
            situation.now < sighting.forgotten_at
                && situation.view.units.get(id).is_none_or(|unit| unit.stage == Stage::Alive)
        });
        self.note_threats(situation);
        for camp in &situation.landmarks.camps {
            if situation.creeps.iter().any(|creep| creep.is_within(CAMP_RADIUS, camp.at)) {
                self.cleared_camps.remove(&camp.id);
            } else if situation.sees(camp.at) {
                self.cleared_camps.insert(camp.id);
            }
        }
        if let Some(fog) = &situation.view.fog {
            let in_sight = situation.landmarks.lookouts.iter().filter(|&&corner| fog.visible.contains(corner as usize));
            self.lookouts.extend(in_sight.map(|&corner| (corner, situation.now)));
        }
    }

    fn note_threats(&mut self, situation: &Situation<'_>) {
        let (catalog, until) = (situation.catalog, situation.now + THREAT_MEMORY);
        let fighters = || situation.enemies.iter().filter(|enemy| enemy.is_fighter());
        let has_buff = |unit: &Seen<'_>, tag| unit.unit.buffs.iter().any(|buff| catalog.is_buff_of(tag, buff.id));
        if total_strength(fighters().filter(|enemy| enemy.flies())) >= AIR_THREAT {
            self.air = until;
        }
        let is_cursed = || situation.own.iter().any(|unit| has_buff(unit, Tag::Curse));
        if fighters().any(|enemy| enemy.has(UnitFlags::SUMMONED) || has_buff(enemy, Tag::Blessing))
            || fighters().next().is_some() && is_cursed()
        {
            self.magic = until;
        }
        for (id, at) in std::mem::take(&mut self.stealthy) {
            let is_near = |unit: &Seen<'_>| unit.is_fighter() && unit.is_within(VANISHING_RADIUS, at);
            if !situation.view.units.contains_key(&id) && situation.sees(at) && situation.own.iter().any(is_near) {
                (self.hidden, self.stealth) = (Some((at, situation.now)), until);
            }
        }
        let stealthy = fighters().filter(|enemy| catalog.has(enemy.kind, Tag::Stealth));
        self.stealthy = stealthy.map(|enemy| (enemy.id, enemy.at)).collect();
    }

    pub fn faces(&self, situation: &Situation<'_>, threat: Threat) -> bool {
        match threat {
            Threat::Air => situation.now < self.air,
            Threat::Stealth => situation.now < self.stealth,
            Threat::Magic => situation.now < self.magic,
            Threat::Islands => (situation.enemies.iter())
                .any(|enemy| enemy.kind.building && situation.landmarks.walk_map.walk_to(enemy.at).is_none()),
        }
    }

    /// Where an enemy has just become invisible.
    pub fn hidden_enemy(&self, situation: &Situation<'_>) -> Option<Vec2> {
        self.hidden.filter(|&(_, time)| situation.now < time + HIDDEN_MEMORY).map(|(at, _)| at)
    }

    /// Of the strongest team, as last seen.
    pub fn enemy_strength(&self) -> f32 {
        let mut teams = BTreeMap::<u8, f32>::new();
        for sighting in self.fighters.values() {
            *teams.entry(sighting.team).or_default() += sighting.strength;
        }
        teams.into_values().fold(0.0, f32::max)
    }

    /// Those that it has not seen empty.
    pub fn camps<'a>(&self, situation: &Situation<'a>) -> impl Iterator<Item = &'a Camp> {
        situation.landmarks.camps.iter().filter(|camp| !self.cleared_camps.contains(&camp.id))
    }

    pub fn is_guarded(&self, situation: &Situation<'_>, at: Vec2) -> bool {
        self.camps(situation).any(|camp| camp.guards(at))
    }

    /// A way that passes wide of every camp but one at its end.
    pub fn route(&self, situation: &Situation<'_>, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let camps = self.camps(situation).filter(|camp| camp.at.distance(to) > CAMP_CLEARANCE);
        situation.landmarks.walk_map.route(from, to, &camps.map(|camp| (camp.at, CAMP_CLEARANCE)).collect::<Vec<_>>())
    }

    pub fn last_seen(&self, lookout: u32) -> Millis {
        self.lookouts.get(&lookout).copied().unwrap_or_default()
    }
}

impl Camp {
    pub fn guards(&self, at: Vec2) -> bool {
        self.at.distance(at) <= CAMP_CLEARANCE + 200.0
    }
}
