//! Stone and steel.

use super::{Skin, every};
use crate::theme::materials::*;
use crate::theme::relief::Relief;
use egui::Color32;

pub static HUMAN: Skin = Skin {
    name: "human",
    wall: |it| _ = it.masonry([42.0, 22.0], STONE),
    shade: Color32::from_rgb(48, 52, 66),
    beam,
    corner,
    trim,
    buttress,
    emblem,
    metal: GOLD,
};

const ENAMEL: Material = PAINT.dyed(0x14286c, 0x2c54b0);

fn beam(it: &mut Relief) {
    it.band([5.0, 15.0], 1.5, STEEL).level(0.6).rod(5.4, 1.2, GOLD).rod(14.4, 1.0, GOLD).level(1.2);
    for x in every(24) {
        it.ball([x + 12.0, 10.0], 2.0, STEEL);
    }
}

fn corner(it: &mut Relief) {
    it.block([9.0, 9.0], [27.0, 27.0], 2.0, GOLD).level(1.0).block([11.5, 11.5], [24.5, 24.5], 1.0, ENAMEL);
    it.level(2.0).diamond([18.0, 18.0], 6.0, GOLD);
}

fn trim(it: &mut Relief) {
    it.band([16.0, 30.0], 1.5, STONE);
    for x in every(32) {
        it.level(1.0).block([x + 7.0, 9.0], [x + 25.0, 26.0], 2.0, STONE);
        it.level(2.5).block([x + 5.5, 6.5], [x + 26.5, 11.0], 1.5, STONE);
    }
}

/// A turret, with steps down from it.
fn buttress(it: &mut Relief) {
    for (top, right) in [(52.0, 62.0), (40.0, 44.0)] {
        it.block([right - 20.0, top], [right, top + 13.0], 2.0, STONE).block(
            [20.0, top],
            [right - 20.0, top + 13.0],
            2.0,
            STONE,
        );
    }
    for (top, joint) in [(28.0, 17.0), (40.0, 11.0), (52.0, 18.0)] {
        it.level(3.0).block([1.0, top], [joint, top + 12.0], 2.0, STONE).block(
            [joint, top],
            [28.0, top + 12.0],
            2.0,
            STONE,
        );
    }
    it.level(4.0).block([13.0, 36.0], [17.0, 48.0], -1.0, glowing(0xc06818, 0xe8a040));
    it.level(4.0).slab(&[[0.5, 28.0], [15.0, 3.0], [31.0, 28.0]], 9.0, ENAMEL);
    it.level(7.0).bar([2.0, 28.0], [30.0, 28.0], 1.8, GOLD).ball([15.0, 4.0], 2.4, GOLD);
}

fn emblem(it: &mut Relief) {
    it.sword([96.0, 16.0], [12.0, 112.0], 0.035, [STEEL, GOLD]).sword(
        [16.0, 16.0],
        [100.0, 112.0],
        0.035,
        [STEEL, GOLD],
    );
    it.level(4.0).shield([56.0, 62.0], 30.0, [GOLD, ENAMEL]);
    it.level(9.0).star([56.0, 62.0], 20.0, 8, GOLD).level(12.0).ball([56.0, 62.0], 5.5, STEEL);
}
