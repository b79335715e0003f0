//! What a match is played on: the terrain and everything placed on it.

use crate::footprint::Footprint;
use crate::rules::Traits;
use crate::terrain::CELL;
use crate::{ObjectKind, Tables, Terrain};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_formats::GamePath;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Board {
    pub name: String,
    pub terrain: Terrain,
    /// Doodads and destructables. A destructable is known in a match by its place in this list.
    #[serde(with = "crate::stored::props")]
    pub props: Vec<Prop>,
    pub units: Vec<PlacedUnit>,
    #[serde(default)]
    pub items: Vec<PlacedItem>,
    pub starts: Vec<(PlayerId, Vec2)>,
    /// The players who are nobody's enemy.
    pub passive_players: Vec<PlayerId>,
    /// By index in `units`. A unit that starts as its type does has none.
    #[serde(default)]
    pub loadouts: BTreeMap<u32, Loadout>,
    /// What destructables drop, by index in `props`, in the form of [`PlacedUnit::drops`].
    #[serde(default)]
    pub prop_drops: BTreeMap<u32, Vec<Vec<(ObjectId, u32)>>>,
    /// A player for whom the map changes nothing has none.
    #[serde(default)]
    pub tech: BTreeMap<PlayerId, PlayerTech>,
}

impl Board {
    /// Flat, empty ground, 128 tiles each way. Both numbers that maps use for neutral passive are passive on it.
    pub fn open_field() -> Self {
        Self {
            name: "Open field".into(),
            terrain: Terrain::flat(128, 128),
            props: Vec::new(),
            units: Vec::new(),
            items: Vec::new(),
            starts: Vec::new(),
            passive_players: vec![PlayerId(15), PlayerId(27)],
            loadouts: BTreeMap::new(),
            prop_drops: BTreeMap::new(),
            tech: BTreeMap::new(),
        }
    }

    /// Each tree that stands at the start, with its place in the props.
    pub fn trees(&self) -> impl Iterator<Item = (u32, Vec2)> {
        let trees = self.props.iter().zip(0..).filter(|(prop, _)| {
            let is_tree = prop.kind.destructable.as_ref().is_some_and(|kind| kind.class.contains(Traits::TREE));
            is_tree && prop.life_fraction > 0.0
        });
        trees.map(|(prop, place)| (place, prop.position))
    }

    /// Whether this is neutral hostile, which maps number three below neutral passive.
    pub fn is_creep(&self, player: PlayerId) -> bool {
        self.passive_players.iter().any(|passive| passive.0.checked_sub(3) == Some(player.0))
            && self.starts.iter().all(|&(seated, _)| seated != player)
    }
}

/// A tree, rock, gate or other piece of scenery.
#[derive(Debug, Clone)]
pub struct Prop {
    pub kind: Arc<PropType>,
    /// The model of this prop's variation. A type that no data defines has none.
    pub model: Option<GamePath>,
    pub position: Vec2,
    pub height: f32,
    /// Radians.
    pub facing: f32,
    pub scale: [f32; 3],
    /// Already turned to the prop's facing. It goes when the prop is destroyed. A doodad's is part of the terrain.
    pub footprint: Option<Arc<Footprint>>,
    /// The share of its life that a destructable starts with. At zero it is a stump or a ruin.
    pub life_fraction: f32,
}

impl Prop {
    /// How far its edge is from its middle, for ranges.
    pub fn radius(&self) -> f32 {
        self.footprint.as_ref().map_or(0, |footprint| footprint.columns.max(footprint.rows)) as f32 * CELL / 2.0
    }

    pub fn blocks_sight(&self) -> bool {
        self.kind.destructable.as_ref().is_some_and(|destructable| destructable.blocks_sight)
    }

    /// What it blocks while it stands, or once it is destroyed, as the posts of an open gate do.
    pub fn footprint_when(&self, stands: bool, tables: &Tables) -> Option<Arc<Footprint>> {
        if stands && self.life_fraction > 0.0 {
            return self.footprint.clone();
        } else if stands {
            // One that was placed as a ruin has no footprint of its own to go back to.
            return Self::posed(tables, self.kind.id, (self.position, 0.0), (self.facing, 1.0, 0))?.ok()?.footprint;
        }
        let remains = tables.footprints.of_remains(tables.get(ObjectKind::Destructable, self.kind.id)?)?;
        Some(Arc::new(remains.turned(Self::quarter_turns(self.facing) as u32)))
    }

    /// How far a footprint is turned anticlockwise from facing south.
    pub(crate) fn quarter_turns(facing: f32) -> usize {
        (facing / std::f32::consts::FRAC_PI_2 + 1.0).round().rem_euclid(4.0) as usize % 4
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PropType {
    pub id: ObjectId,
    pub name: String,
    /// `None` for a doodad, which nothing can harm.
    pub destructable: Option<Destructable>,
    /// The id and the file of the replaceable texture that gives a tree its tileset's look.
    #[serde(with = "crate::stored::texture")]
    pub texture: Option<(u32, GamePath)>,
    /// A pathing blocker or the like, which only the editor shows.
    pub hidden: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Destructable {
    pub max_life: f32,
    /// What target masks see: `tree`, `wall`, `debris` and so on.
    pub class: Traits,
    pub blocks_sight: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PlacedUnit {
    pub kind: ObjectId,
    pub owner: PlayerId,
    pub position: Vec2,
    /// Radians.
    pub facing: f32,
    pub life_fraction: Option<f32>,
    pub mana: Option<f32>,
    /// What it holds, if it is a mine.
    pub gold: u32,
    pub hero_level: u32,
    /// In place of its type's, while it guards its post.
    pub acquisition_range: Option<f32>,
    /// It drops at most one item of each set, by these chances in percent.
    pub drops: Vec<Vec<(ObjectId, u32)>>,
}

/// What a placed unit starts with, beyond what its type gives it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Loadout {
    /// By inventory slot, from 0 to 5. The tables define each.
    pub items: BTreeMap<u8, ObjectId>,
    /// How many levels of each hero skill it has learned. The tables define each, but the hero may not have it.
    pub skills: BTreeMap<ObjectId, u32>,
    /// Abilities that start switched on or on autocast (true), or switched off (false).
    pub active: BTreeMap<ObjectId, bool>,
    /// A hero's strength, agility and intelligence at its placed level, where the map sets them.
    pub attributes: [Option<u32>; 3],
}

/// A map's changes to one player's tech tree.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerTech {
    /// The most of a unit type or item that the player may make, or the highest level of an upgrade.
    pub max_allowed: BTreeMap<ObjectId, u32>,
    /// The level of each upgrade that the player starts with.
    pub researched: BTreeMap<ObjectId, u32>,
    pub disabled_abilities: Vec<ObjectId>,
}

/// An item that lies on the ground at the start.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PlacedItem {
    pub position: Vec2,
    /// It is at most one of these, by these chances in percent.
    pub choices: Vec<(ObjectId, u32)>,
}
