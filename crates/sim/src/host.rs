//! What the host of a match may do and a player may not: the set-up, and a scenario's steps.

use crate::World;
use crate::trace::DeathCause;
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::Skirmish;
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};

/// One that names a dead or removed unit does nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum HostCommand {
    Kill(UnitId),
    SetLife(UnitId, f64),
    Stun(UnitId, Millis),
    /// One more level, at once.
    Research(PlayerId, ObjectId),
    /// Construction completes as if its time had run out.
    Finish(UnitId),
    /// Destroys a destructable, by its place in the board's props.
    Fell(u32),
    Experience(UnitId, u32),
    /// A waiting hero comes back at once, near a point.
    Revive(UnitId, Vec2),
    Grant {
        player: PlayerId,
        gold: u32,
        lumber: u32,
    },
    /// Lays the melee set-up over whatever is there. It does nothing if the skirmish fails its own check, or if one
    /// has begun.
    Begin(Skirmish),
    /// Lays the map's own items on the ground, as a skirmish does by itself.
    LayPlacedItems,
}

impl World {
    pub fn host(&mut self, command: &HostCommand) {
        match *command {
            HostCommand::Kill(id) => self.kill(id, DeathCause::Host),
            HostCommand::SetLife(id, life) if life.is_finite() => self.set_life(id, life),
            HostCommand::SetLife(..) => {}
            HostCommand::Stun(id, length) => self.stun(id, length),
            HostCommand::Research(player, upgrade) => self.research(player, upgrade),
            HostCommand::Finish(id) => self.build(id, Millis::NEVER),
            HostCommand::Fell(prop) => self.damage_prop(prop, f64::INFINITY),
            HostCommand::Experience(id, amount) => self.gain_experience(id, amount),
            HostCommand::Revive(id, at) if self.setup.board.terrain.contains(at) => _ = self.revive_hero(id, at),
            HostCommand::Revive(..) => {}
            HostCommand::Grant { player, gold, lumber } if player.index() < PlayerId::COUNT => {
                self.grant(player, gold, lumber)
            }
            HostCommand::Begin(ref skirmish) if self.sides().is_empty() => _ = self.begin_skirmish(skirmish),
            HostCommand::LayPlacedItems => self.lay_placed_items(),
            HostCommand::Grant { .. } | HostCommand::Begin(_) => {}
        }
        self.ring_alarms();
    }
}
