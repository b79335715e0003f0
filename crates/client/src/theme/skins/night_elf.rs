//! Living wood and moonlight.

use super::{Skin, every};
use crate::theme::materials::*;
use crate::theme::relief::Relief;
use egui::Color32;
use glam::Vec2;

pub static NIGHT_ELF: Skin = Skin {
    name: "nightelf",
    wall,
    shade: Color32::from_rgb(58, 72, 104),
    beam,
    corner,
    trim,
    buttress,
    emblem,
    metal: SILVER,
};

const VINE: Material = BARK.across().dyed(0x403034, 0x8c7464);
const DUSK_LEAF: Material = LEAF.dyed(0x3c2468, 0x8458b8);
const MOONSTONE: Material = glowing(0x3c90d0, 0x90e0ff);

/// Trunks that have grown together.
fn wall(it: &mut Relief) {
    it.level(-3.0).fill(BARK.dyed(0x0c0c18, 0x201c2c));
    for (step, radius, level) in [(24, 11.0, -6.0), (48, 5.5, 3.0)] {
        for x in every(step) {
            let (start, sway) = (it.random(0.0, 132.0), it.random(-7.0, 7.0));
            let at = |step: usize| {
                let (share, swell) = (step as f32 / 8.0, [0.3, 0.9, 1.0, 1.05, 1.0, 0.95, 1.0, 0.9, 0.3][step]);
                [x + sway * (share * std::f32::consts::TAU).sin(), start + share * 150.0, radius * swell]
            };
            it.level(level).limb(&std::array::from_fn::<_, 9, _>(at), BARK);
        }
    }
    for x in every(32) {
        let (y, lean) = (it.random(0.0, 132.0), it.random(-11.0, 11.0));
        it.level(7.0).leaf([x, y], [x + lean, y + 11.0], LEAF).halo([x + 14.0, y + 50.0], 14.0, 0x0a1830);
    }
}

/// Two vines, twined.
fn beam(it: &mut Relief) {
    it.rod(10.0, 3.6, VINE);
    for x in every(24) {
        let twist =
            [[-4., 13.4, 1.0], [3., 13.0, 2.4], [9., 11.0, 2.9], [15., 8.4, 2.9], [21., 6.8, 2.4], [28., 6.6, 1.0]];
        it.level(2.0).limb(&twist.map(|[along, y, radius]| [x + along, y, radius]), VINE);
    }
    for x in every(64) {
        it.level(4.5).leaf([x + 20.0, 11.0], [x + 32.0, 5.0], LEAF).leaf([x + 20.0, 10.0], [x + 9.0, 14.0], LEAF);
        it.ball([x + 52.0, 10.0], 1.6, MOONSTONE).halo([x + 52.0, 10.0], 7.0, 0x184468);
    }
}

fn corner(it: &mut Relief) {
    for tip in [[18.0, 2.5], [33.5, 18.0], [18.0, 33.5], [2.5, 18.0]] {
        it.leaf([18.0, 18.0], tip, LEAF);
    }
    it.level(3.0).ring([18.0, 18.0], 6.4, 1.8, SILVER).ball([18.0, 18.0], 5.0, MOONSTONE).halo(
        [18.0, 18.0],
        15.0,
        0x184468,
    );
}

fn trim(it: &mut Relief) {
    for (step, level, reach, leaf) in [(12, 0.0, 5.0, DUSK_LEAF), (8, 2.0, 9.0, LEAF)] {
        for x in every(step) {
            let tip = [x + it.random(-11.0, 11.0), reach + it.random(0.0, 6.0)];
            it.level(level).leaf([x, 24.0], tip, leaf);
        }
    }
}

/// A bough that carries a lamp.
fn buttress(it: &mut Relief) {
    it.curve([[8.0, 54.0, 7.0], [34.0, 66.0, 5.0], [74.0, 58.0, 1.0]], VINE);
    it.level(2.0).curve([[14.0, 68.0, 8.0], [-4.0, 8.0, 4.5], [44.0, 14.0, 1.4]], VINE).level(5.0);
    for (stalk, tip) in
        [([14., 22.], [8., 5.]), ([26., 15.], [36., 2.]), ([42., 14.], [58., 12.]), ([46., 61.], [56., 46.])]
    {
        it.leaf(stalk, tip, LEAF);
    }
    it.leaf([18.0, 18.0], [23.0, 2.0], DUSK_LEAF).leaf([12.0, 44.0], [26.0, 36.0], DUSK_LEAF).leaf(
        [34.0, 61.0],
        [35.0, 46.0],
        DUSK_LEAF,
    );
    it.bar([40.0, 14.0], [40.0, 24.0], 0.7, SILVER).ball([40.0, 29.0], 5.5, MOONSTONE).halo(
        [40.0, 29.0],
        24.0,
        0x205080,
    );
}

/// The moon in a wreath.
fn emblem(it: &mut Relief) {
    let centre = Vec2::new(56.0, 62.0);
    it.level(8.0).disc(centre.into(), 35.0, 0.0, PAINT.dyed(0x0a0e2c, 0x1c2458));
    for (side, step) in [-1.0, 1.0].into_iter().flat_map(|side| (0..8u8).rev().map(move |step| (side, step))) {
        let at = |turn: f32, radius: f32| <[f32; 2]>::from(centre + Vec2::new(side * turn.sin(), turn.cos()) * radius);
        let turn = f32::from(step) * 0.36;
        it.level(9.0).leaf(at(turn, 35.0), at(turn + 0.36, 52.0), if step % 3 == 1 { DUSK_LEAF } else { LEAF });
    }
    it.level(11.0).ring(centre.into(), 35.0, 2.6, SILVER);
    it.level(9.0).crescent(centre.into(), 26.0, [10.0, -6.0], Material { glow: 0.35, ..SILVER });
    it.star([66.0, 56.0], 10.0, 4, MOONSTONE).halo(centre.into(), 50.0, 0x142c50);
}
