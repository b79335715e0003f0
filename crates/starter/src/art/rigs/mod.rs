//! Joints and sequences that whole families of models share.

mod activities;
mod ancient;
mod beast;
mod biped;
mod collapse;
mod corpse;
mod flyer;
mod gestures;
mod machine;
mod structure;

pub use ancient::Ancient;
pub use beast::Beast;
pub use biped::{Biped, Frame};
pub use corpse::{AfterDeath, fall};
pub use flyer::Flyer;
pub use gestures::Gesture;
pub use machine::{Axis, Machine};
pub use structure::{Site, Structure};

use super::kit::*;

/// Gives a unit its Origin, Chest, Head and Overhead points. Call it once the body is complete.
pub fn unit_points(figure: &mut Figure, chest: Joint, head: Joint) {
    let overhead = figure.bounds().1.z.min(figure.place(head, &rest()).z + 50.0) + 12.0;
    figure.point("Origin", Origin, [0, 0, 0]).point("Overhead", Origin, [0.0, 0.0, overhead]);
    figure.point("Chest", chest, [0, 0, 10]).point("Head", head, [0, 0, 14]);
}

/// Earth thrown up by something that digs its way out during Birth.
pub fn digging(figure: &mut Figure) {
    let clods = Emitter::blended(Sprite::Chip, [0x54402c; 3]).rate(44, 0.6).thrown(170, 35, 560).radii([6, 7, 4]);
    let dust = Emitter::blended(Sprite::Smoke, [0x8c7c64; 3]).rate(14, 0.8).thrown(36, 70, 0).radii([16, 28, 36]);
    figure.emitter(clods.across(30).during("Birth", 0.0, 0.6));
    figure.emitter(dust.across(34).opacities([0, 150, 0], 0.2).on(Origin, [0, 0, 10]).during("Birth", 0.0, 0.6));
}
