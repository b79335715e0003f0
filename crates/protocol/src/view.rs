//! All that one viewer knows of a match at one tick.

use crate::{
    Alert, Alliance, Alliances, Corners, DayClock, EffectView, History, ItemView, MapChanges, Motion, Outcome,
    PlayerView, Refusal, Resource, Side, UnitId, UnitView,
};
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewer {
    Player(PlayerId),
    AllSeeing,
}

impl Viewer {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(player) => Some(player),
            Self::AllSeeing => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub time: Millis,
    /// A unit that leaves this map has been removed or has left sight. Only its stage says that it died.
    pub units: BTreeMap<UnitId, UnitView>,
    pub missiles: BTreeMap<u32, MissileView>,
    /// The items that lie in sight.
    pub items: BTreeMap<u32, ItemView>,
    /// Those that scripts have made, and that are in sight.
    #[serde(default)]
    pub effects: BTreeMap<u32, EffectView>,
    /// The destructables known to have been destroyed, by their place in the board's props.
    #[serde(rename = "fallen_props")]
    pub destroyed_props: BTreeSet<u32>,
    /// The map's camps of creeps, less those that the viewer has seen empty.
    #[serde(default)]
    pub camps: Vec<Camp>,
    /// What happened once, in this tick.
    pub cues: Vec<Cue>,
    /// The viewer's own entry. An all-seeing viewer has everyone's.
    pub players: BTreeMap<PlayerId, PlayerView>,
    /// `None` for a viewer who sees the whole map.
    pub fog: Option<Fog>,
    /// Where there is blight, as last seen. It takes the place of the terrain's own.
    pub blight: Corners,
    /// Empty outside a skirmish.
    pub sides: Arc<Vec<Side>>,
    #[serde(default)]
    pub alliances: Arc<Alliances>,
    /// With none, the day runs as the rules say.
    #[serde(default)]
    pub clock: Option<DayClock>,
    #[serde(default)]
    pub map_changes: Arc<MapChanges>,
    /// What a script shows to this viewer.
    #[serde(default)]
    pub screen: Arc<crate::Screen>,
    pub outcome: Option<Outcome>,
    /// Empty until the match is over for the viewer.
    pub history: Arc<History>,
}

impl View {
    /// A player is its own ally.
    pub fn are_allies(&self, one: PlayerId, other: PlayerId) -> bool {
        // A replay of release 1 has teams and no alliances.
        let share_a_team = || self.side(one).zip(self.side(other)).is_some_and(|(one, other)| one.team == other.team);
        one == other || self.alliances.get(&(one, other)).map_or_else(share_a_team, |it| it.contains(Alliance::PASSIVE))
    }

    /// The time that gives the hour.
    pub fn day_time(&self) -> Millis {
        self.clock.map_or(self.time, |clock| clock.at(self.time))
    }

    pub fn side(&self, player: PlayerId) -> Option<&Side> {
        self.sides.iter().find(|side| side.player == player)
    }

    /// The type and place of each living unit that cannot move, as a survey of building sites wants them.
    pub fn standing(&self) -> impl Iterator<Item = (ObjectId, Vec2)> {
        let living = self.units.values().filter(|unit| unit.stage == crate::Stage::Alive && unit.stats.speed == 0.0);
        living.map(|unit| (unit.kind, unit.motion.at(self.time)))
    }
}

/// Creeps that the map places together. It tells only what the map's file does, whatever has become of them since.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Camp {
    pub at: Vec2,
    /// The sum of their levels.
    pub level: u32,
}

/// It is brought up to date a few times a second.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fog {
    pub visible: Corners,
    /// Ever visible.
    pub explored: Corners,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MissileView {
    /// The unit type that shot it, and the place of the weapon in that type's list.
    pub shooter: ObjectId,
    pub weapon: u8,
    /// The ability row whose missile this is. `weapon` then means nothing.
    pub spell: Option<ObjectId>,
    pub owner: PlayerId,
    pub launched_from: Vec2,
    pub motion: Motion,
    /// The unit that it follows, if the viewer sees it.
    pub target: Option<UnitId>,
    /// Where it would land now.
    pub aim: Vec2,
}

/// One of the lists of models in an ability's or a buff's row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArtRef {
    /// An ability, or failing that a buff.
    pub row: ObjectId,
    pub field: ArtField,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArtField {
    Caster,
    Target,
    Effect,
    Special,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cue {
    /// Rises through the match, so that a cue delivered twice is shown once.
    pub sequence: u64,
    pub kind: CueKind,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum CueKind {
    /// Plays once, on the unit's attachment points if there is a unit, and on the ground at `at` if not.
    Art { art: ArtRef, at: Vec2, on: Option<UnitId> },
    /// Only the player who gave the order is told.
    Refused { unit: UnitId, refusal: Refusal },
    /// `subject` is the unit's type, or the upgrade that it has researched.
    Alert { alert: Alert, unit: UnitId, subject: ObjectId, at: Vec2 },
    /// A load, after upkeep, or a bounty. Only the player who gains it is told.
    Income { resource: Resource, amount: u32, at: Vec2, bounty: bool },
    /// One of the row's `LightningEffect` list, from 0, between two units. It follows those that the viewer sees.
    Lightning { row: ObjectId, kind: u8, ends: [(UnitId, Vec2); 2], length: Millis },
    /// The unit's next change of height takes this long.
    Climb { unit: UnitId, length: Millis },
    /// The ground in a circle is seen to move by `height` and back.
    Ripple { at: Vec2, radius: f32, height: f32, length: Millis },
    /// Only that player and its allies are told.
    Ping { player: PlayerId, at: Vec2 },
}
