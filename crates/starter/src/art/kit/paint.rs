//! The set's colours and surface patterns.
//!
//! Plain paints share one palette texture, with a column for each colour that runs from its shadow to its highlight.
//! A vertex picks its place in the column, which bakes soft shading into a model at no cost.

use glam::{Vec2, Vec3, Vec4};
use gravefire_formats::texture::RgbaImage;

use super::{PALETTE, ease, picture};

/// How a paint is drawn. A model has one material for each finish that it uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    Plain,
    /// Ignores the light.
    Bright,
    /// Adds its colour to what is behind it, and fades out towards its top.
    Beam,
    Team,
    /// A pool of the team's light, which marks a hero.
    Aura,
    Tiled(Pattern),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    Masonry,
    Crypt,
    Planks,
    Thatch,
    /// In the team's colour.
    Shingles,
}

macro_rules! paints {
    ($($name:ident $finish:ident $(($pattern:ident))? $colour:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Paint { $($name,)* }

        const PAINTS: &[(Finish, u32)] = &[$((Finish::$finish $((Pattern::$pattern))?, $colour),)*];
    };
}

// Models that users have exported point at columns, so a new paint goes at the end.
paints! {
    Steel Plain 0xb4c2d2,
    Iron Plain 0x565e70,
    Gold Plain 0xf0b632,
    Rust Plain 0xa05a30,
    Leather Plain 0x80502c,
    Wood Plain 0xb07c42,
    Timber Plain 0x5c3c26,
    Straw Plain 0xe4c260,
    Skin Plain 0xf0b088,
    Ginger Plain 0xd06a24,
    Linen Plain 0xf0ead8,
    Plaster Plain 0xecd8ac,
    Hide Plain 0xc89c68,
    Soot Plain 0x221e28,
    Bone Plain 0xeee4c4,
    Rot Plain 0x92ac8c,
    Pallor Plain 0xccb8b0,
    Meat Plain 0xc0484a,
    Blood Plain 0x44201c,
    Shroud Plain 0x523a6c,
    Chitin Plain 0x34566a,
    Stone Plain 0xa4a4a0,
    Basalt Plain 0x60667e,
    Marble Plain 0xb8bce0,
    Rock Plain 0x8c7c6c,
    Earth Plain 0x644a32,
    Ash Plain 0x403a38,
    Moss Plain 0x5c7c34,
    Leaf Plain 0x58a838,
    Teal Plain 0x2c9c8c,
    Lilac Plain 0xa070d0,
    Needle Plain 0x346c42,
    Fern Plain 0x52883a,
    Olive Plain 0x8c9838,
    Amber Plain 0xa87c34,
    Frost Plain 0x6c9c90,
    Snow Plain 0xe4ecf8,
    Ice Plain 0x98cce8,
    Granite Plain 0x787c78,
    Rose Plain 0xe87090,
    Azure Plain 0x3c74d0,
    Witchlight Bright 0x8cff48,
    Lamplight Bright 0xffd060,
    Moonlight Bright 0x60e0ff,
    Ember Bright 0xff7424,
    Dreadlight Bright 0xc070ff,
    BloodBeam Beam 0xff3820,
    HolyBeam Beam 0xffd070,
    WitchBeam Beam 0x60e830,
    MoonBeam Beam 0x40a0ff,
    VioletBeam Beam 0xa048ff,
    Team Team 0x000000,
    Aura Aura 0x000000,
    Masonry Tiled(Masonry) 0xb8b4a8,
    Crypt Tiled(Crypt) 0x6e7696,
    Planks Tiled(Planks) 0x9c6c3c,
    Thatch Tiled(Thatch) 0xd8b058,
    Shingles Tiled(Shingles) 0x000000,
    Sallow Plain 0xa8c060,
    FlameBeam Beam 0xff4c10,
    IceBeam Beam 0x90d8ff,
    PaleBeam Beam 0xa8b8b8,
    RoseBeam Beam 0xff58d0,
    Roselight Bright 0xff70d8,
}

pub(super) const COLUMNS: u32 = 128;
/// A swatch is one JPEG block, so that neither compression nor mipmaps mix it with its neighbours.
const SHADES: u32 = 8;
const _: () = assert!(PAINTS.len() <= COLUMNS as usize);

/// From `0xRRGGBB`.
pub fn rgb(colour: u32) -> Vec3 {
    Vec3::from([16, 8, 0].map(|shift| (colour >> shift & 0xff) as f32 / 255.0))
}

/// Cool and dark at 0, the colour itself at two thirds, warm and light at 1.
pub fn shaded(colour: Vec3, shade: f32) -> Vec3 {
    let (shadow, highlight) = (colour * Vec3::new(0.46, 0.45, 0.58), colour * 1.08 + Vec3::new(0.09, 0.08, 0.04));
    if shade < 2.0 / 3.0 { shadow.lerp(colour, shade * 1.5) } else { colour.lerp(highlight, shade * 3.0 - 2.0) }
}

impl Finish {
    pub const fn texture(self) -> &'static str {
        match self {
            Self::Tiled(pattern) => pattern.path(),
            _ => PALETTE,
        }
    }
}

impl Paint {
    pub fn finish(self) -> Finish {
        PAINTS[self as usize].0
    }

    pub fn colour(self) -> Vec3 {
        rgb(PAINTS[self as usize].1)
    }

    /// Where the palette has this paint at a shade from 0 to 1.
    pub(super) fn swatch(self, shade: f32) -> Vec2 {
        let row = shade.clamp(0.0, 1.0) * (SHADES - 1) as f32;
        Vec2::new((self as u32 as f32 + 0.5) / COLUMNS as f32, (row + 0.5) / SHADES as f32)
    }
}

pub(super) fn palette(columns: u32) -> RgbaImage {
    picture(columns * SHADES, SHADES, |at| {
        let shade = (at.y * SHADES as f32).floor() / (SHADES - 1) as f32;
        let Some(&(finish, colour)) = PAINTS.get((at.x * columns as f32) as usize) else { return Vec4::W };
        let colour = rgb(colour);
        match finish {
            Finish::Plain | Finish::Aura | Finish::Tiled(_) => shaded(colour, shade).extend(1.0),
            Finish::Bright => (colour.powf(1.8) * 0.75).lerp(colour + 0.25, shade).extend(1.0),
            Finish::Beam => (colour * (1.0 - shade).powi(2)).extend(1.0),
            // A veil over the team's colour: shadow below, a little light on top, and never so clear that it glares.
            Finish::Team => Vec3::splat(0.7 * ease(shade * 1.6 - 0.55)).extend(0.2 + 0.5 * (1.0 - shade).powi(2)),
        }
    })
}
