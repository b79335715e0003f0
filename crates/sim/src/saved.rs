//! The state on its way into a file and back. What comes back is not trusted.

use crate::combat::Victim;
use crate::orders::Task;
use crate::state::State;
use crate::unit::{Activity, Place};
use crate::{Setup, World};
use gravefire_base::{PlayerId, STEP};
use serde::{Deserialize, Serialize};

/// It rises whenever the same rules, board and inputs would give another hash. A replay can be verified only under
/// the version that recorded it.
pub const RULES_VERSION: u32 = 1;

/// What [`World::saved_state`] wrote, read back and not yet checked.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct SavedState(State);

impl World {
    /// The whole state, for a format that writes the names of fields.
    pub fn saved_state(&self) -> &impl Serialize {
        &self.state
    }

    /// Goes on exactly as the world that was saved would, or says why the state is not one that a world can be in.
    pub fn resume(setup: Setup, SavedState(state): SavedState) -> Result<Self, String> {
        check_references(&setup, &state)?;
        let world = Self::around(setup, state);
        world.audit().map(|()| world)
    }
}

/// What building the caches and the audit both take for granted.
fn check_references(setup: &Setup, state: &State) -> Result<(), &'static str> {
    let (kinds, board) = (setup.rules.units.all(), &setup.board);
    let is_player = |player: PlayerId| player.index() < PlayerId::COUNT;
    let exists = |victim| !matches!(victim, Victim::Prop(prop) if prop as usize >= board.props.len());
    let has_weapon =
        |kind: u32, weapon: u8| kinds.get(kind as usize).is_some_and(|kind| usize::from(weapon) < kind.weapons.len());
    let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
    require(state.time.0.is_multiple_of(STEP.0) && state.time.0 < 1 << 48, "the time is not that of any tick")?;
    require(board.passive_players.iter().copied().all(is_player), "a passive player does not exist")?;
    let mut players = state.contest.sides.iter().map(|side| side.player).chain(state.economy.accounts.keys().copied());
    require(players.all(is_player), "a side or an account belongs to a player who does not exist")?;
    require(state.glimpses.keys().all(|&(team, _)| is_player(team)), "a player who does not exist sees something")?;
    require(state.units.is_sound(), "the units' ids and slots disagree")?;
    for unit in state.units.iter() {
        require((unit.kind as usize) < kinds.len(), "a unit's type does not exist")?;
        require(is_player(unit.owner), "a unit's owner does not exist")?;
        let is_placed = match unit.place {
            Place::Ground(at) => board.terrain.contains(at),
            Place::Held(holder) => state.units.get(holder).is_some_and(|holder| holder.holder().is_none()),
        };
        require(is_placed, "a unit is neither on the map nor in a holder that is")?;
        let is_doable = |task: &Task| !matches!(*task, Task::Attack(victim) if !exists(victim));
        require(unit.queue.iter().chain([&unit.task]).all(is_doable), "an order names a prop that does not exist")?;
        if let Activity::Fight(fight) = &unit.activity {
            require(exists(fight.victim) && has_weapon(unit.kind, fight.weapon), "a fight lacks its weapon or prop")?;
        }
    }
    for missile in &state.missiles {
        let is_armed = missile.spell.is_some() || has_weapon(missile.shooter_kind, missile.weapon);
        let is_known = is_armed && (missile.shooter_kind as usize) < kinds.len();
        require(is_known && is_player(missile.owner) && exists(missile.victim), "a missile is of nothing known")?;
    }
    let sides = state.contest.sides.iter().map(|side| side.player);
    let holders = state.economy.accounts.keys().chain(state.knowledge.keys()).copied();
    let mut players = sides.chain(holders).chain(state.research.keys().map(|&(player, _)| player));
    require(players.all(is_player), "it names a player who does not exist")?;
    require(state.prop_life.keys().all(|&prop| (prop as usize) < board.props.len()), "a hurt prop does not exist")
}
