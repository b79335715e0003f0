//! Bone and black iron.

use super::{Skin, every};
use crate::theme::materials::*;
use crate::theme::relief::Relief;
use egui::Color32;

pub static UNDEAD: Skin = Skin {
    name: "undead",
    wall,
    shade: Color32::from_rgb(84, 84, 92),
    beam,
    corner: |it| _ = it.star([18.0, 18.0], 16.0, 4, BLACK_IRON).skull([18.0, 16.5], 8.5, 2.0, WITCHLIGHT),
    trim: railings,
    buttress: ribs,
    emblem: |it| horned_skull(it, WITCHLIGHT),
    metal: BONE,
};

const WITCHLIGHT: u32 = 0x50e070;
const RAILING: Material = BLACK_IRON.dyed(0x22202c, 0x5c5a72);

/// Riveted plates, with a sickly light in the cracks.
fn wall(it: &mut Relief) {
    it.level(-1.5).fill(SHADOW);
    for (top, shift) in [(0.0, 0.0), (44.0, 32.0), (88.0, 14.0)] {
        for x in every(64).map(|x| x + shift) {
            let level = it.random(0.0, 1.2);
            it.level(level).block([x + 0.8, top + 0.8], [x + 63.2, top + 43.2], 2.0, BLACK_IRON);
            for rivet in [[6.0, 6.0], [32.0, 6.0], [58.0, 6.0], [6.0, 38.0], [32.0, 38.0], [58.0, 38.0]] {
                it.level(level + 1.6).ball([x + rivet[0], top + rivet[1]], 1.9, RAILING);
            }
            it.halo([x, top + 22.0], 16.0, 0x061c0e);
        }
    }
}

/// A backbone on an iron bar.
fn beam(it: &mut Relief) {
    it.band([4.5, 15.5], 2.0, RAILING);
    for x in every(12) {
        it.level(1.0).limb(&[[x + 1.0, 4.5, 0.6], [x + 4.0, 10.0, 2.4], [x + 1.0, 15.5, 0.6]], BONE);
        it.level(1.6).limb(&[[x + 4.0, 10.0, 2.9], [x + 7.5, 10.0, 1.9], [x + 10.5, 10.0, 2.4]], BONE);
    }
}

pub fn railings(it: &mut Relief) {
    it.rod(16.0, 1.2, RAILING).level(1.0);
    for (x, tip) in every(12).zip([2.5, 8.0].into_iter().cycle()) {
        it.bar([x, tip + 6.0], [x, 26.0], 1.3, RAILING);
        it.slab(&[[x, tip], [x + 3.4, tip + 7.5], [x, tip + 10.0], [x - 3.4, tip + 7.5]], 4.0, RAILING);
    }
}

pub fn ribs(it: &mut Relief) {
    for (foot, top) in [(68.0, 44.0), (54.0, 32.0), (40.0, 22.0), (26.0, 14.0)] {
        it.curve([[foot - 6.0, 68.0, 3.8], [foot + 12.0, top + 6.0, 3.6], [foot - 18.0, top, 0.6]], BONE);
    }
    it.level(3.0).slab(
        &[[1.0, 68.0], [2.0, 30.0], [0.5, 24.0], [8.0, 2.0], [15.5, 24.0], [13.0, 30.0], [15.0, 68.0]],
        8.0,
        RAILING,
    );
}

pub fn horned_skull(it: &mut Relief, eyes: u32) {
    it.level(2.0).bone([20.0, 104.0], [92.0, 62.0], 3.6).bone([92.0, 104.0], [20.0, 62.0], 3.6).level(4.0);
    for side in [-1.0, 1.0] {
        it.curve(
            [[56.0 + side * 16.0, 48.0, 8.0], [56.0 + side * 56.0, 42.0, 6.0], [56.0 + side * 34.0, 10.0, 0.4]],
            RAILING,
        );
    }
    it.skull([56.0, 60.0], 25.0, 6.0, eyes);
}
