//! Joints and sequences that whole families of models share.

mod beast;
mod biped;
mod corpse;
mod gestures;
mod habits;
mod ruin;
mod structure;

pub use beast::Beast;
pub use biped::{Biped, Frame};
pub use corpse::{Ending, fall};
pub use gestures::Gesture;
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
    let clods = Spray::matter(Sprite::Chip, [0x54402c; 3]).flow(44, 0.6).thrown(170, 35, 560).radii([6, 7, 4]);
    let dust = Spray::matter(Sprite::Smoke, [0x8c7c64; 3]).flow(14, 0.8).thrown(36, 70, 0).radii([16, 28, 36]);
    figure.spray(clods.across(30).during("Birth", 0.0, 0.6));
    figure.spray(dust.across(34).opacities([0, 150, 0], 0.2).on(Origin, [0, 0, 10]).during("Birth", 0.0, 0.6));
}
