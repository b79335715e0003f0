//! Fires, missiles and spell art.

mod buffs;
pub mod elemental;
mod fire;
mod missiles;
mod spells;

pub use buffs::DESIGNS as LASTING;
pub use fire::DESIGNS as FIRES;
pub use missiles::DESIGNS as MISSILES;
pub use spells::DESIGNS as SPELLS;

// What a particle of each kind of magic looks like at the start, middle and end of its life.
const HOLY: [u32; 3] = [0xfff0c0, 0xffd870, 0xc07010];
const GRAVE: [u32; 3] = [0xc0ff80, 0x50d820, 0x106020];
const DREAD: [u32; 3] = [0xe0b0ff, 0x9040f0, 0x401080];
const MOON: [u32; 3] = [0xd0f0ff, 0x50a0ff, 0x2030a0];
const BLOOD: [u32; 3] = [0xffb080, 0xff3020, 0x700818];
