//! Icons. Each is a picture of a shape, so that they match the models.

macro_rules! buttons {
    ($($name:literal => $icon:expr,)*) => {
        &[$((concat!(r"ReplaceableTextures\CommandButtons\BTN", $name, ".blp"), || $icon),)*]
    };
}

mod abilities;
pub mod emblems;
mod items;
mod orders;
pub mod types;
mod upgrades;

pub use abilities::{ABILITIES, PASSIVES};
pub use items::ITEMS;
pub use orders::ORDERS;
pub use upgrades::UPGRADES;

use gravefire_formats::texture::RgbaImage;

use super::{MODELS, kit::*};

const SKY: u32 = 0x5c94c8;
const SLATE: u32 = 0x485468;
const GORE: u32 = 0x782420;
const GRAVE: u32 = 0x3c8830;
const DUSK: u32 = 0x7848a0;
const NIGHT: u32 = 0x344490;
const SAND: u32 = 0xc09850;

/// An icon cannot know its owner's colour, so the living wear blue and the rest red.
fn livery(backdrop: u32) -> u32 {
    if [SKY, SLATE, NIGHT].contains(&backdrop) { 0x2058e8 } else { 0xd82820 }
}

/// Glyphs are drawn within 32 of the X axis.
fn glyph(shape: Shape, backdrop: u32) -> RgbaImage {
    portrait(&shape, BUTTON, 32.0, backdrop, livery(backdrop))
}

fn model(name: &str) -> Figure {
    let design = MODELS.iter().copied().flatten().find(|(path, _)| path.rsplit('\\').next() == Some(name));
    design.unwrap_or_else(|| panic!("no model {name}")).1()
}

/// Marks an ability that can cast itself.
fn corners(paint: Paint) -> Shape {
    decal(paint, &[[32, 32], [16, 32], [32, 16]]).at(99, 0, 0).pitch(-90).around(4).pitch(90)
}

/// Points up.
fn arrow(paint: Paint) -> Shape {
    plate(paint, 12, &[[0, 26], [19, 3], [7, 5], [7, -24], [-7, -24], [-7, 5], [-19, 3]])
}

/// Marks what undoes or forbids the thing behind it.
fn slash() -> Shape {
    block(Ember, 4, 8, 70).up(-35).roll(45).at(90, 0, 0)
}

/// Fills the lower half of an icon.
fn wall(paint: Paint) -> Shape {
    (block(paint, 16, 56, 26) + block(paint, 16, 13, 9).up(26).row(3, [0.0, 21.5, 0.0])).yaw(-14).pitch(12).up(-28)
}
