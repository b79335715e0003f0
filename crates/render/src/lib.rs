//! A scene of models, terrain and particles to pixels. It knows no units.
//!
//! Colours are blended as they are stored, with no gamma conversion, because the game's art was painted for that.
//! So the target must not be an sRGB view.

mod beams;
mod camera;
mod canvas;
mod context;
mod fog_map;
mod frame;
mod gather;
mod gpu;
mod ground;
mod marks;
mod models;
mod motes;
mod passes;
mod pipelines;
mod quads;
mod renderer;
mod scene;
mod splats;
mod textures;

pub use camera::{Camera, Ray, View};
pub use canvas::Canvas;
pub use context::Settings;
pub use fog_map::FogMap;
pub use gpu::{Gpu, GpuError};
pub use ground::{
    Ground, GroundMesh, GroundVertex, HeightField, Outskirts, SheetCell, Triangles, WaterVertex, clip_polygon,
};
pub use renderer::{Graphics, Renderer, Statistics};
pub use scene::{Bar, Beam, Circle, Dent, Haze, Lighting, Mote, Prop, Props, Scene, Splat};
