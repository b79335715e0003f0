//! What a match is played on: the terrain and everything placed on it.

use crate::Terrain;
use crate::footprint::Footprint;
use crate::rules::Traits;
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_formats::GamePath;
use serde::{Deserialize, Serialize};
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

/// An item that lies on the ground at the start.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PlacedItem {
    pub position: Vec2,
    /// It is at most one of these, by these chances in percent.
    pub choices: Vec<(ObjectId, u32)>,
}
