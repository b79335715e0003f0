use super::view::fire_level;
use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_protocol::UnitId;
use gravefire_sim::{TraceEvent, World};
use std::collections::{BTreeMap, VecDeque};

const MAX_EVENTS: usize = 4096;

/// Something that a player has seen happen. One about a unit is told to its owner, and to whoever sees the unit as
/// that tick ends.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment names its fields")]
pub enum Event {
    /// A `unit` of this `kind` has been trained, summoned or placed, or a building has been started.
    Created { unit: UnitId, kind: ObjectId, owner: u8 },
    /// A building is finished.
    Completed { unit: UnitId },
    /// A unit has died, or a building has fallen.
    Died { unit: UnitId },
    /// A building's [fire](crate::Unit::fire) has changed.
    Fire { unit: UnitId, level: u8 },
    /// A unit has paid for a spell, whose effect follows.
    Cast { unit: UnitId, ability: ObjectId },
    /// A unit has raised something from a corpse, or stood it up again.
    Raised { unit: UnitId, ability: ObjectId },
    /// A hero has reached this `level`.
    LevelGained { unit: UnitId, level: u32 },
    /// The player's own `upgrade` has reached this `level`.
    Researched { upgrade: ObjectId, level: u32 },
    /// A map's script has shown the player this `text`, with its colour codes.
    Text { text: String },
    /// A map's script asks the player to [click](crate::Game::click) one of these `buttons`.
    Dialog { title: String, buttons: Vec<String> },
    /// One of a script's threads has ended with a fault. Everyone is told.
    ScriptError { message: String },
}

/// The events that some player has yet to take.
#[derive(Clone)]
pub(super) struct EventQueue {
    /// Each with a bit for each of those players.
    waiting: VecDeque<(Millis, u32, Event)>,
    /// A unit that leaves no corpse is gone by the time that its death is read.
    owners: BTreeMap<UnitId, PlayerId>,
}

enum Audience {
    WhoSees(UnitId),
    Only(PlayerId),
    All,
}

impl EventQueue {
    pub fn new(world: &World) -> Self {
        Self { waiting: VecDeque::new(), owners: world.units().map(|unit| (unit.id, unit.owner())).collect() }
    }

    pub fn extend(&mut self, world: &World, trace: Vec<(Millis, TraceEvent)>) {
        for (time, event) in trace {
            match event {
                TraceEvent::Created { unit, player, .. } | TraceEvent::OwnerChanged { unit, player } => {
                    self.owners.insert(unit, player);
                }
                TraceEvent::Removed { unit, .. } => _ = self.owners.remove(&unit),
                _ => {}
            }
            let Some((audience, event)) = translate(world, event) else { continue };
            let is_told = |&player: &PlayerId| match audience {
                Audience::WhoSees(id) => {
                    self.owners.get(&id) == Some(&player) || world.unit(id).is_some_and(|it| world.can_see(player, it))
                }
                Audience::Only(only) => player == only,
                Audience::All => true,
            };
            let players = world.players().chain(world.sides().iter().map(|side| side.player));
            let told = players.filter(is_told).fold(0, |mask, player| mask | 1 << player.0);
            if told != 0 {
                self.waiting.push_back((time, told, event));
            }
        }
        self.waiting.drain(..self.waiting.len().saturating_sub(MAX_EVENTS));
    }

    pub fn take(&mut self, player: PlayerId) -> Vec<(f64, Event)> {
        let (bit, mut taken) = (1 << player.0, Vec::new());
        self.waiting.retain_mut(|(time, told, event)| {
            if *told & bit != 0 {
                taken.push((time.seconds(), event.clone()));
                *told &= !bit;
            }
            *told != 0
        });
        taken
    }
}

/// Leaves out whatever names a second unit, such as a killer, which the player may not see.
fn translate(world: &World, event: TraceEvent) -> Option<(Audience, Event)> {
    use Audience::{All, Only, WhoSees};
    Some(match event {
        TraceEvent::Created { unit, kind, player } => (WhoSees(unit), Event::Created { unit, kind, owner: player.0 }),
        TraceEvent::Completed { unit } => (WhoSees(unit), Event::Completed { unit }),
        TraceEvent::Died { unit, .. } => (WhoSees(unit), Event::Died { unit }),
        TraceEvent::Fire { unit, effect, .. } => {
            (WhoSees(unit), Event::Fire { unit, level: fire_level(world.rules(), effect) })
        }
        TraceEvent::Cast { unit, ability, .. } => (WhoSees(unit), Event::Cast { unit, ability }),
        TraceEvent::Summoned { unit, ability, .. } | TraceEvent::Revived { unit, ability, .. } => {
            (WhoSees(unit), Event::Raised { unit, ability })
        }
        TraceEvent::LevelGained { unit, level } => (WhoSees(unit), Event::LevelGained { unit, level }),
        TraceEvent::Researched { player, upgrade, level } => (Only(player), Event::Researched { upgrade, level }),
        TraceEvent::Text { player, text } => (Only(player), Event::Text { text }),
        TraceEvent::Dialog { player, title, buttons } => (Only(player), Event::Dialog { title, buttons }),
        TraceEvent::ScriptError { message, .. } => (All, Event::ScriptError { message }),
        _ => return None,
    })
}
