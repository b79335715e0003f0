//! The kinds of magic. Each has its colours and its motif, which its models and icons share.

use super::{kit::*, props::*};

pub struct Element {
    pub name: &'static str,
    /// A particle at the start, middle and end of its life.
    pub colours: [u32; 3],
    pub sprite: Sprite,
    pub beam: Paint,
    pub paint: Paint,
    /// Behind its icons.
    pub backdrop: u32,
    motif: fn(Paint) -> Shape,
}

const fn element(
    name: &'static str,
    (colours, sprite): ([u32; 3], Sprite),
    [beam, paint]: [Paint; 2],
    backdrop: u32,
    motif: fn(Paint) -> Shape,
) -> Element {
    Element { name, colours, sprite, beam, paint, backdrop, motif }
}

pub const ELEMENTS: &[Element] = &[
    element("Flame", ([0xffd890, 0xff6818, 0x901800], Sprite::Flame), [FlameBeam, Ember], 0x7c2410, droplet),
    element("Frost", ([0xe0f4ff, 0x70b8ff, 0x3058c0], Sprite::Star), [IceBeam, Ice], 0x28609c, shard),
    element("Storm", ([0xd0e0ff, 0x4070ff, 0x2020b0], Sprite::Star), [MoonBeam, Moonlight], 0x282c78, zigzag),
    element("Shadow", ([0x9050e0, 0x50208c, 0x180828], Sprite::Smoke), [VioletBeam, Dreadlight], 0x402458, skull),
    element("Holy", ([0xfff0c0, 0xffc850, 0xc07010], Sprite::Star), [HolyBeam, Lamplight], 0x8c6020, star),
    element("Nature", ([0xc0ffb0, 0x30d060, 0x086040], Sprite::Star), [WitchBeam, Leaf], 0x1c4830, leaf),
    element("Poison", ([0xc8f040, 0x78b818, 0x385010], Sprite::Smoke), [WitchBeam, Witchlight], 0x4c5414, droplet),
    element("Wind", ([0xffffff, 0xd0e4e8, 0x90a8b0], Sprite::Smoke), [PaleBeam, Snow], 0x387478, crescent),
    element("Earth", ([0xc8a878, 0x98784c, 0x604830], Sprite::Smoke), [FlameBeam, Hide], 0x543c28, boulder),
    element("Arcane", ([0xffd0f8, 0xe048d8, 0x5820a0], Sprite::Star), [RoseBeam, Roselight], 0x5c2070, gem),
    element("Blood", ([0xff8860, 0xff2018, 0x700818], Sprite::Flame), [BloodBeam, Meat], 0x481018, fang),
];

impl Element {
    /// The element that a name starts with, and the rest of the name. Letter case does not matter.
    pub fn split(name: &str) -> Option<(&'static Self, &str)> {
        ELEMENTS.iter().find_map(|element| {
            let (start, rest) = name.split_at_checked(element.name.len())?;
            start.eq_ignore_ascii_case(element.name).then_some((element, rest))
        })
    }

    /// About 12 in radius. It points up and faces forward.
    pub fn motif(&self) -> Shape {
        (self.motif)(self.paint)
    }

    /// Smoke and flame hide what is behind them, since added light would turn red to yellow over grass.
    pub fn particles(&self) -> Emitter {
        match self.sprite {
            Sprite::Smoke => Emitter::blended(self.sprite, self.colours).opacities([170, 150, 0], 0.4),
            Sprite::Flame => Emitter::blended(self.sprite, self.colours).opacities([230, 230, 0], 0.5),
            _ => Emitter::additive(self.sprite, self.colours).opacities([170, 210, 0], 0.4),
        }
    }

    /// Light in its colours.
    pub fn light(&self, sprite: Sprite) -> Emitter {
        Emitter::additive(sprite, self.colours)
    }
}

pub fn droplet(paint: Paint) -> Shape {
    lathe(paint, 7, &[[0, -11], [6, -9], [8, -3], [5, 5], [0, 16]])
}

fn shard(paint: Paint) -> Shape {
    ball(paint, 4, [7, 7, 17]).faceted()
}

pub fn zigzag(paint: Paint) -> Shape {
    plate(paint, 5, &[[5, 16], [-7, -2], [2, -2]]) + plate(paint, 5, &[[-5, -16], [7, 2], [-2, 2]])
}

fn leaf(paint: Paint) -> Shape {
    plate(paint, 6, &[[0, -13], [7, -5], [7, 4], [0, 15], [-7, 4], [-7, -5]])
}

fn boulder(_: Paint) -> Shape {
    ball(Rock, 6, [11, 11, 11]).rough(2, 3)
}

fn gem(paint: Paint) -> Shape {
    ball(paint, 4, [11, 11, 12]).faceted()
}

fn fang(paint: Paint) -> Shape {
    horn(paint, 6, 28).yaw(90).up(-13)
}
