//! What the shapes of a relief are made of.

#[derive(Clone, Copy)]
pub struct Material {
    /// Its darkest and its lightest, as `0xRRGGBB`.
    pub colors: [u32; 2],
    /// The width and height of its largest blotches, in points.
    pub grain: [f32; 2],
    /// How deep the grain is, in points.
    pub roughness: f32,
    pub gloss: f32,
    /// At 1 it ignores the light.
    pub glow: f32,
}

impl Material {
    const fn new(colors: [u32; 2], grain: [f32; 2], roughness: f32, gloss: f32) -> Self {
        Self { colors, grain, roughness, gloss, glow: 0.0 }
    }

    pub const fn dyed(self, dark: u32, light: u32) -> Self {
        Self { colors: [dark, light], ..self }
    }

    /// With its grain running the other way.
    pub const fn across(self) -> Self {
        Self { grain: [self.grain[1], self.grain[0]], ..self }
    }
}

pub const STONE: Material = Material::new([0x40444e, 0x83868c], [14.0, 12.0], 2.6, 0.05);
pub const STEEL: Material = Material::new([0x566274, 0x98a6b8], [26.0, 7.0], 0.35, 0.8);
pub const IRON: Material = Material::new([0x2c2a2c, 0x66605e], [8.0, 8.0], 1.0, 0.5);
pub const BLACK_IRON: Material = Material::new([0x16151e, 0x403e54], [11.0, 11.0], 1.2, 0.45);
pub const GOLD: Material = Material::new([0x8a5c1c, 0xd6a840], [9.0, 9.0], 0.3, 0.9);
pub const BRONZE: Material = Material::new([0x46341e, 0x9a7844], [13.0, 9.0], 0.6, 0.6);
pub const SILVER: Material = Material::new([0x7484a8, 0xc0cce4], [9.0, 9.0], 0.25, 0.8);
pub const TIMBER: Material = Material::new([0x38200f, 0x85552c], [60.0, 4.5], 1.7, 0.05);
pub const BARK: Material = Material::new([0x201822, 0x64504c], [5.0, 34.0], 3.2, 0.08);
pub const HIDE: Material = Material::new([0x7c5632, 0xc49c68], [16.0, 16.0], 1.3, 0.05);
pub const ROPE: Material = Material::new([0x70562e, 0xbc9c60], [3.0, 3.0], 0.8, 0.0);
pub const LEATHER: Material = Material::new([0x1a1518, 0x362c2c], [12.0, 9.0], 0.7, 0.1);
pub const BONE: Material = Material::new([0x877a5c, 0xd6ccaa], [8.0, 8.0], 0.7, 0.2);
pub const LEAF: Material = Material::new([0x14483a, 0x4c9454], [10.0, 10.0], 0.3, 0.3);
pub const PAINT: Material = Material::new([0x5c100c, 0xac2818], [9.0, 9.0], 0.5, 0.2);
pub const SHADOW: Material = Material::new([0x060508, 0x0e0c10], [16.0, 16.0], 0.0, 0.0);

/// A gem, or anything else with a light of its own.
pub const fn glowing(dark: u32, light: u32) -> Material {
    Material { glow: 0.7, ..Material::new([dark, light], [7.0, 7.0], 0.1, 0.9) }
}
