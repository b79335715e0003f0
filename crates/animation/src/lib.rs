//! Sequence choice, poses, attachments and particles: everything about a model but drawing it.
//!
//! A [`Library`] loads each model once as a [`Rig`]. An [`Actor`] is one copy of a rig in the world.

mod actor;
mod library;
mod particles;
mod pose;
mod rig;
mod sampler;
mod words;

pub use actor::{Actor, Overlay, Playback, placement};
pub use library::{Library, Notice, replaceable_path};
pub use particles::{MAX_PARTICLES, Quad, QuadSource};
pub use pose::{Pose, Rows};
pub use rig::{FIRE_SLOTS, Rig, SplatEvent};
pub use sampler::{Moment, Sampler};
pub use words::Words;
