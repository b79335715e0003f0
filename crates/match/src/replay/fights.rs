//! Finding a replay's fights, from where and when its units died.
//!
//! It reads only the few fields of each [`Change`](super::Change) that tell of deaths, which is much quicker than
//! playing the replay, and works on every format.

use super::moment::by_serial;
use super::moves::Moves;
use super::{Moment, Replay};
use crate::format::{FormatError, Tag};
use gravefire_base::{Millis, PlayerId, STEP, Vec2};
use gravefire_formats::FileError;
use gravefire_protocol::{Motion, Stage, UnitFlags, UnitId};
use serde::Deserialize;
use std::collections::BTreeMap;

/// A death belongs to a fight whose last death was no longer ago than this, and whose middle is no further off.
const LONGEST_LULL: Millis = Millis(15_000);
const REACH: f32 = 2000.0;
/// One death alone is a scout that was caught, or a worker that was spent.
const FEWEST_DEATHS: u32 = 2;
/// Further deaths only join the fights that have been found.
const MAX_FIGHTS: usize = 2000;

#[derive(Debug, Clone, PartialEq)]
pub struct Fight {
    pub first_death: Millis,
    pub last_death: Millis,
    /// The mean of the places of its deaths.
    pub at: Vec2,
    /// Units and buildings, without summons and illusions.
    pub losses: BTreeMap<PlayerId, u32>,
}

impl Fight {
    pub fn deaths(&self) -> u32 {
        self.losses.values().sum()
    }
}

/// A search through one replay, which [`Replay::search_for_fights`] takes on a block at a time.
#[derive(Default)]
pub struct FightSearch {
    /// `None` until the first keyframe has been read.
    units: Option<BTreeMap<UnitId, Unit>>,
    next_block: usize,
    fights: Vec<Fight>,
}

#[derive(Deserialize)]
struct Unit {
    owner: PlayerId,
    flags: UnitFlags,
    stage: Stage,
    motion: Motion,
    health: u8,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Change {
    new_units: Vec<(UnitId, Unit)>,
    units: Vec<(UnitId, UnitChange)>,
    moves: Moves,
    gone_units: Vec<UnitId>,
}

#[derive(Deserialize)]
struct UnitChange {
    flags: Option<UnitFlags>,
    stage: Option<Stage>,
    motion: Option<Motion>,
    health: Option<u8>,
    others: Option<OtherFields>,
}

#[derive(Default, Deserialize)]
struct OtherFields {
    owner: Option<PlayerId>,
    flags: Option<UnitFlags>,
    stage: Option<Stage>,
}

impl Unit {
    fn can_be_lost(&self, passive_players: &[PlayerId]) -> bool {
        self.stage == Stage::Alive
            && !self.flags.intersects(UnitFlags::SUMMONED | UnitFlags::REANIMATED | UnitFlags::ILLUSION)
            && !passive_players.contains(&self.owner)
    }
}

impl FightSearch {
    /// Those found so far, by their first deaths.
    pub fn fights(&self) -> impl Iterator<Item = &Fight> {
        self.fights.iter().filter(|fight| fight.deaths() >= FEWEST_DEATHS)
    }

    fn follow(&mut self, change: Change, time: Millis, passive_players: &[PlayerId]) -> Result<(), FormatError> {
        let (units, mut deaths) = (self.units.get_or_insert_default(), Vec::new());
        units.extend(change.new_units);
        for (id, UnitChange { flags, stage, motion, health, others }) in change.units {
            let Some(unit) = units.get_mut(&id) else { continue };
            let others = others.unwrap_or_default();
            let (owner, flags, stage) = (others.owner, flags.or(others.flags), stage.or(others.stage));
            if unit.can_be_lost(passive_players) && stage.is_some_and(|stage| stage != Stage::Alive) {
                deaths.push((unit.owner, unit.motion.at(time)));
            }
            *unit = Unit {
                owner: owner.unwrap_or(unit.owner),
                flags: flags.unwrap_or(unit.flags),
                stage: stage.unwrap_or(unit.stage),
                motion: motion.unwrap_or(unit.motion),
                health: health.unwrap_or(unit.health),
            };
        }
        change.moves.read_units(time, |serial, moved| {
            let unit = by_serial(units, serial)?;
            (unit.motion, unit.health) = (moved.motion.unwrap_or(unit.motion), moved.health.unwrap_or(unit.health));
            Some(())
        })?;
        // What a shell kills is gone with no death. A site that is pulled down goes likewise, and so does a whole
        // worker that becomes its building.
        let gone = change.gone_units.iter().filter_map(|id| units.remove(id));
        let was_hurt = |unit: &Unit| unit.health < u8::MAX && !unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION);
        let shelled = gone.filter(|unit| unit.can_be_lost(passive_players) && was_hurt(unit));
        deaths.extend(shelled.map(|unit| (unit.owner, unit.motion.at(time))));
        deaths.into_iter().for_each(|(owner, at)| self.add_death(time, owner, at));
        Ok(())
    }

    fn add_death(&mut self, time: Millis, owner: PlayerId, at: Vec2) {
        let is_part = |fight: &&mut Fight| time - fight.last_death <= LONGEST_LULL && fight.at.distance(at) <= REACH;
        if let Some(fight) = self.fights.iter_mut().rfind(is_part) {
            *fight.losses.entry(owner).or_default() += 1;
            fight.at = fight.at + (at - fight.at) * (1.0 / fight.deaths() as f32);
            fight.last_death = time;
        } else if self.fights.len() < MAX_FIGHTS && at.x.is_finite() && at.y.is_finite() {
            self.fights.retain(|fight| fight.deaths() >= FEWEST_DEATHS || time - fight.last_death <= LONGEST_LULL);
            self.fights.push(Fight { first_death: time, last_death: time, at, losses: [(owner, 1)].into() });
        }
    }
}

impl Replay {
    /// Searches up to two more game seconds, and leaves the tick that is shown alone. False once all is searched.
    pub fn search_for_fights(&mut self, search: &mut FightSearch) -> Result<bool, FileError> {
        self.search_next_block(search).map_err(|error| error.of(&self.name))
    }

    fn search_next_block(&mut self, search: &mut FightSearch) -> Result<bool, FormatError> {
        let wanted = if search.units.is_none() { Tag::KEYFRAME } else { Tag::VIEWS };
        let mut rest = self.file.entries.iter().copied().enumerate().skip(search.next_block);
        let Some((place, entry)) = rest.find(|(_, entry)| entry.head.tag == wanted) else { return Ok(false) };
        search.next_block = place + 1;
        let block = self.file.read(entry)?;
        if wanted == Tag::KEYFRAME {
            let units = block.unpack::<Moment>()?.view.units.into_iter().map(|(id, unit)| {
                let gravefire_protocol::UnitView { owner, flags, stage, motion, health, .. } = unit;
                (id, Unit { owner, flags, stage, motion, health })
            });
            search.units = Some(units.collect());
        } else {
            let changes: Vec<Change> = block.unpack()?;
            for (ticks_left, change) in (0..changes.len() as u64).rev().zip(changes) {
                let time = entry.head.time - Millis(STEP.0 * ticks_left);
                search.follow(change, time, &self.setup.board.passive_players)?;
            }
        }
        Ok(true)
    }
}
