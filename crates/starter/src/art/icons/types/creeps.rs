//! How creeps and critters are framed. Their icons are listed with their models.

use super::*;
pub use crate::art::units::creeps::ICONS;

pub const WOODS: u32 = GRAVE;
pub const DRY: u32 = SAND;
pub const COLD: u32 = NIGHT;
pub const SEA: u32 = SKY;
pub const GLOOM: u32 = DUSK;
pub const HELL: u32 = GORE;

pub fn body(name: &str, backdrop: u32) -> RgbaImage {
    whole(name, backdrop)
}

/// Close on the head, whatever its size.
pub fn head(name: &str, backdrop: u32) -> RgbaImage {
    let figure = model(name);
    let (joint, turn) = if figure.has(Head) { (Head, -24) } else { (Neck, -42) };
    let seen = |chosen: &dyn Fn(Joint) -> bool| figure.posed(figure.standing(), chosen).yaw(turn).pitch(10);
    let (low, high) = seen(&|it| it == joint).bounds();
    let reach = (high - low).y.max((high - low).z) * 0.62;
    let middle = (low + high) / 2.0 - Vec3::Z * reach * 0.12;
    // A raised weapon would hide the face.
    portrait(&seen(&|it| !matches!(it, Hand(_))).moved(-middle), SIDE, reach, backdrop, livery(backdrop))
}
