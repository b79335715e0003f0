//! MDX and MDL models as plain structs.
//!
//! Space is right-handed with Z up; a model faces +X, and front faces wind anticlockwise. Times are milliseconds on
//! one shared timeline, of which each sequence owns a stretch. Colours are RGB from 0 to 1. Every index in a model
//! that was read is in range, and its nodes form a forest.

mod emitter;
mod encoder;
mod geometry;
mod material;
mod node;
mod read;
#[cfg(test)]
mod tests;
mod track;
mod write;

pub use emitter::{ModelEmitter, ParticleEmitter, ParticleFilter, ParticleFlags, ParticleFrames, Ribbon};
pub use geometry::{Extent, Geoset, GeosetAnimation, SkinWeights};
pub use material::{FilterMode, Layer, LayerFlags, Material, Texture, TextureAnimation};
pub use node::{Attachment, Camera, Event, Node, NodeFlags};
pub use read::{Defect, DefectKind, MAX_MODEL_BYTES, ModelError};
pub use track::{Animated, Interpolation, Key, Track};

use std::collections::BTreeSet;

#[derive(Debug, Clone, PartialEq)]
pub struct Model {
    /// The format version of the file that was read. Writing always gives 800.
    pub version: u32,
    pub name: String,
    pub extent: Extent,
    /// Milliseconds over which one sequence gives way to the next.
    pub blend_time: u32,
    pub sequences: Vec<Sequence>,
    /// The length of each loop that runs whatever the sequence.
    pub global_sequences: Vec<u32>,
    pub textures: Vec<Texture>,
    pub materials: Vec<Material>,
    pub texture_animations: Vec<TextureAnimation>,
    pub geosets: Vec<Geoset>,
    pub geoset_animations: Vec<GeosetAnimation>,
    /// Bones, and the nodes that attachments, emitters, ribbons and events point at. Parents may follow children.
    pub nodes: Vec<Node>,
    pub attachments: Vec<Attachment>,
    pub emitters: Vec<ParticleEmitter>,
    pub model_emitters: Vec<ModelEmitter>,
    pub ribbons: Vec<Ribbon>,
    pub events: Vec<Event>,
    pub cameras: Vec<Camera>,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            version: 800,
            name: String::new(),
            extent: Extent::default(),
            blend_time: 150,
            sequences: Vec::new(),
            global_sequences: Vec::new(),
            textures: Vec::new(),
            materials: Vec::new(),
            texture_animations: Vec::new(),
            geosets: Vec::new(),
            geoset_animations: Vec::new(),
            nodes: Vec::new(),
            attachments: Vec::new(),
            emitters: Vec::new(),
            model_emitters: Vec::new(),
            ribbons: Vec::new(),
            events: Vec::new(),
            cameras: Vec::new(),
        }
    }
}

impl Model {
    /// Adds a node and returns its index.
    pub fn add_node(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// The textures that the layers of drawn geosets and of ribbons can show.
    pub fn layer_textures(&self) -> BTreeSet<usize> {
        let geosets = self.geosets.iter().filter(|geoset| geoset.level_of_detail == 0).map(|geoset| geoset.material);
        let materials: BTreeSet<usize> = geosets.chain(self.ribbons.iter().map(|ribbon| ribbon.material)).collect();
        let layers = materials.into_iter().flat_map(|material| &self.materials[material].layers);
        let choices =
            layers.flat_map(|layer| layer.texture.track.keys.iter().map(|key| key.value).chain([layer.texture.value]));
        choices.map(|texture| texture as usize).collect()
    }
}

/// A named stretch of the timeline, both ends included.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sequence {
    pub name: String,
    pub start: i32,
    pub end: i32,
    /// The ground speed that a walk was made for, or 0.
    pub move_speed: f32,
    pub non_looping: bool,
    /// 0 is the usual choice among sequences with the same words; higher is rarer.
    pub rarity: f32,
    pub extent: Extent,
}

impl Sequence {
    pub fn seconds(&self) -> f32 {
        (i64::from(self.end) - i64::from(self.start)).max(0) as f32 / 1000.0
    }
}
