//! The modelling kit: painted shapes go on the joints of a [`Figure`], which clips then move.

mod bake;
mod emitter;
mod figure;
mod mesh;
mod paint;
mod patterns;
mod picture;
mod portrait;
mod pose;
mod shape;
mod solids;
mod sprites;

pub use emitter::Emitter;
pub use figure::Figure;
pub use glam::{Vec2, Vec3};
use gravefire_formats::texture::RgbaImage;
pub use paint::{Paint, Paint::*, rgb, shaded};
pub use picture::{cell_random, ease, noise, picture};
pub use portrait::{BUTTON, portrait};
pub use pose::{Clip, Joint, Joint::*, PartGroup, Pose, Side, Side::*, rest};
pub use shape::{Number, Shape, point};
pub use solids::*;
pub use sprites::{Sprite, billow};

use paint::Pattern;

const PALETTE: &str = r"Gravefire\Palette128.blp";
const SPRITES: &str = r"Gravefire\Sprites.blp";

/// A texture's path, and what paints it.
pub type Painting = (&'static str, fn() -> RgbaImage);

/// Every texture that a figure may name.
pub const TEXTURES: &[Painting] = &[
    (PALETTE, || paint::palette(paint::COLUMNS)),
    // For models that were exported from release 1.
    (r"Gravefire\Palette.blp", || paint::palette(64)),
    (SPRITES, sprites::atlas),
    (Pattern::Masonry.path(), || patterns::blocks(Masonry)),
    (Pattern::Crypt.path(), || patterns::blocks(Crypt)),
    (Pattern::Planks.path(), patterns::planks),
    (Pattern::Thatch.path(), patterns::thatch),
    (Pattern::Shingles.path(), patterns::shingles),
];
