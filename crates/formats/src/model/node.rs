//! The node hierarchy, and the simple things that hang on it.

use super::Track;
use glam::{Quat, Vec3};

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub struct NodeFlags: u32 {
        const DONT_INHERIT_TRANSLATION = 0x1;
        const DONT_INHERIT_ROTATION = 0x2;
        const DONT_INHERIT_SCALING = 0x4;
        /// Turns so that its +X points at the camera.
        const BILLBOARD = 0x8;
        const BILLBOARD_LOCK_X = 0x10;
        const BILLBOARD_LOCK_Y = 0x20;
        const BILLBOARD_LOCK_Z = 0x40;
    }
}

/// Scales and rotates about its pivot, then moves, then follows its parent.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Node {
    pub name: String,
    pub parent: Option<usize>,
    /// In model space, like the vertices: not relative to the parent.
    pub pivot: Vec3,
    pub flags: NodeFlags,
    pub translation: Track<Vec3>,
    pub rotation: Track<Quat>,
    pub scaling: Track<Vec3>,
}

/// A point where other art goes. Its name is its node's.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Attachment {
    pub node: usize,
    /// A model that the point always carries, or nothing.
    pub path: String,
    pub visibility: Track<f32>,
}

/// Moments at which a sound, splat or spawned model is due. Its node's name says which.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Event {
    pub node: usize,
    pub global_sequence: Option<usize>,
    pub times: Vec<i32>,
}

/// Where a portrait is seen from.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Camera {
    pub name: String,
    pub position: Vec3,
    pub target: Vec3,
    /// In radians.
    pub field_of_view: f32,
    pub near: f32,
    pub far: f32,
}
