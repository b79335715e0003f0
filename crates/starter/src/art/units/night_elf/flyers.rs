//! The winged creatures of the wood.

use super::bodies::{bowshot, elf_head, elf_rider, leaf_ring, leaf_shape, longbow};
use crate::art::units::mounts;
use crate::art::{kit::*, props::*, rigs::*};

/// An eagle before and a grey horse behind.
fn eagle_horse() -> Flyer {
    let mut unit = Flyer::new(17, [[16, 11, 9], [32, 0, 6], [-38, 0, 5]], 96, 0.85);
    unit.feathered_wings(Team, Marble);
    let hind = tube(Basalt, 4, &[[-24, 9, -2, 9], [-34, 11, -18, 5], [-52, 11, -24, 4]])
        + ball(Soot, 4, [6, 5, 5]).at(-54, 11, -25);
    unit.put(
        Body,
        mounts::trunk(Basalt, 24, 15, 18) + hind.mirrored() + mounts::talons(Gold).scaled(1.2).at(24, 0, -10),
    );
    let crest = leaf_shape(Teal, 28).pitch(-55).roll(-22).at(16, 4, 22).mirrored();
    let neck = tube(Snow, 6, &[[-4, 0, -2, 15], [16, 0, 14, 9]]) + mounts::raptor_head(Snow, Gold, Soot).at(22, 0, 17);
    unit.put(Neck, neck + crest).put(Tail, tube(Snow, 4, &[[2, 0, 0, 3], [-14, 0, 4, 8], [-42, 0, -4, 0]]));
    unit
}

pub fn hippogriff() -> Figure {
    let mut unit = eagle_horse();
    unit.flies(350).attacks(Gesture::Rake, 0.6, 0.37).casts(0.3, 0.51);
    unit.dies(3.0, AfterDeath::Rots)
}

pub fn hippogriff_rider() -> Figure {
    let mut unit = eagle_horse();
    elf_rider(&mut unit, [-4, 19], 18, [Needle, Leather]);
    unit.put(Head, elf_head(Snow).pitch(-12))
        .put(Cape, cape(Team, 17, 30, 8).pitch(24))
        .put(Hand(Left), longbow(Straw));
    unit.stance = Frame::guard().turn(Hand(Left), -6, 0, 24);
    let shot = bowshot(&unit.stance, 0.633, 0.337);
    unit.flies(350).casts(0.3, 0.51).clip(shot);
    unit.layer("Attack", |part| {
        let lift = 10.0 + 30.0 * (part * std::f32::consts::TAU).sin();
        rest().turn(Wing(Left), 0, lift, 0).turn(Wing(Right), 0, lift, 0)
    });
    unit.dies(3.0, AfterDeath::Rots)
}

/// A lion and a goat on one winged body, with a snake for a tail.
pub fn chimera() -> Figure {
    let mut unit = Flyer::new(25, [[16, 18, 12], [40, 0, 6], [-48, 0, 4]], 134, 1.3);
    unit.webbed_wings(Shroud, Team);
    let leg = tube(Amber, 4, &[[0, 16, -6, 11], [-6, 20, -28, 7], [-18, 20, -36, 7]]).mirrored().row(2, [52, 0, 0]);
    unit.put(Body, mounts::trunk(Amber, 30, 20, 26) + leg + mounts::bristles(Shroud, 5, 20).at(-4, 0, 21));
    let eye = ball(Moonlight, 4, [3, 3, 3]);
    let lion = ball(Shroud, 7, [13, 24, 24]).rough(3, 1)
        + ball(Amber, 6, [15, 14, 14]).at(10, 0, 0)
        + ball(Linen, 5, [9, 9, 7]).at(23, 0, -4)
        + ball(Soot, 4, [3, 4, 3]).at(30, 0, 0)
        + eye.clone().at(20, 7, 7).mirrored();
    let goat = tube(Marble, 5, &[[-26, 0, -12, 13], [0, 0, 2, 10], [10, 0, 3, 11], [31, 0, -4, 5]])
        + (horn(Gold, 5, 34).yaw(180).pitch(-24).roll(-20).at(6, 5, 9) + eye.at(16, 7, 7)).mirrored();
    unit.put(Neck, lion.yaw(12).at(14, 20, 8) + goat.yaw(-12).at(24, -22, 14));
    let snake = [[4, 0, 0, 9], [-24, 8, -2, 7], [-48, -6, 4, 6], [-62, 0, 22, 5], [-52, 0, 36, 9], [-34, 0, 36, 3]];
    unit.put(Tail, tube(Teal, 5, &snake));
    unit.flies(200).attacks(Gesture::Rake, 0.7, 0.65).casts(0.7, 0.3);
    unit.dies(3.0, AfterDeath::Rots)
}

/// A little furred serpent on a moon moth's wings.
pub fn moth_dragon() -> Figure {
    let mut unit = Flyer::new(10, [[6, 5, 5], [16, 0, 3], [-16, 0, 0]], 64, 0.45);
    let vane = |paint, outline: &[[i32; 2]]| plate(paint, 4, outline).pitch(90);
    let spot = |size: i32| ball(Roselight, 6, [size, size, 3]);
    let hind = vane(Teal, &[[0, 0], [26, -2], [34, -22], [24, -34], [22, -58], [10, -30]]);
    unit.pair(Wing, vane(Team, &[[0, 6], [28, 24], [28, -6], [0, -4]]) + hind.up(-2) + spot(6).at(-20, 20, 0));
    unit.pair(WingTip, vane(Team, &[[0, 24], [26, 34], [38, 22], [22, -2], [0, -6]]) + spot(8).at(16, 17, 1));
    unit.put(Body, mounts::trunk(Snow, 9, 8, 11));
    let feeler = leaf_shape(Gold, 26).pitch(30).roll(-34).at(14, 3, 13) + ball(Roselight, 4, [4, 4, 4]).at(19, 6, 11);
    unit.put(Neck, tube(Frost, 5, &[[-2, 0, 0, 7], [8, 0, 8, 6], [17, 0, 9, 8], [32, 0, 6, 3]]) + feeler.mirrored());
    unit.put(Tail, tube(Frost, 4, &[[2, 0, 0, 6], [-20, 5, -4, 4], [-38, -4, 0, 3], [-50, 0, 10, 0]]));
    unit.flies(200).attacks(Gesture::Rake, 0.5, 0.8).casts(0.3, 0.51);
    unit.dies(2.13, AfterDeath::Rots)
}

/// A white owl.
pub fn owl() -> Figure {
    let mut unit = Flyer::new(11, [[4, 7, 4], [14, 0, 4], [-14, 0, 0]], 54, 0.8);
    unit.feathered_wings(Team, Snow);
    let eye =
        (cone(Linen, 6, 7, 2) + cone(Lamplight, 6, 4.4, 3) + cone(Soot, 4, 2.2, 4.4)).pitch(75).yaw(16).at(9, 5, 3);
    let head = ball(Marble, 6, [11, 13, 11]) + (eye + cone(Marble, 3, 4, 12).roll(-30).at(2, 7, 7)).mirrored();
    unit.put(Body, ball(Snow, 6, [19, 12, 12])).put(Tail, mounts::tail_fan(Marble, 24));
    unit.put(
        Neck,
        (head + horn(Gold, 3, 8).pitch(100).at(10, 0, 0)).pitch(-20).at(5, 0, 2) + leaf_ring(Snow, 6, 12, 30).pitch(80),
    );
    unit.flies(300).casts(0.75, 0.51).appears();
    unit.dies(3.0, AfterDeath::Crumbles)
}
