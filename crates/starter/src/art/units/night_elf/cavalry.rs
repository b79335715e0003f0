//! Elves on four-legged mounts.

use super::bodies::{bowshot, elf_head, elf_rider, leaf_ring, leaf_shape, longbow, throwing_star};
use crate::art::units::mounts;
use crate::art::{kit::*, props::*, rigs::*};

/// A silver-helmed rider on a dusky lynx, with a throwing star and a leaf-shaped shield.
pub fn lynx_rider() -> Figure {
    let mut unit = mounts::lynx(Basalt, Marble);
    elf_rider(&mut unit, [-2, 21], 19, [Steel, Chitin]);
    unit.put(Body, mounts::saddlecloth(17, 44).at(-6, 0, 2)).pair(Arm, pauldron(Team, 10));
    let helm = lathe(Steel, 6, &[[12, 16], [8, 24], [0, 30]])
        + tube(Team, 4, &[[0, 0, 27, 2], [-8, 0, 34, 5], [-24, 0, 24, 0]]);
    unit.put(Head, (elf_head(Teal) + helm).pitch(-12))
        .put(Hand(Right), throwing_star(Steel).scaled(2.2).pitch(-50).up(8));
    unit.put(Hand(Left), (leaf_shape(Steel, 50) + leaf_shape(Team, 38).at(3, 0, 5)).at(6, 0, -22));
    unit.stance = Frame::guard().turn(Hand(Left), -24, 0, 55);
    unit.walks(240, 0.66, 0.14).attacks(Gesture::Chop, 0.46, 0.54).casts(0.6, 0.4);
    unit.dies(3.0, AfterDeath::Rots)
}

/// An archer crowned with the moon, on a great white wolf.
pub fn priestess() -> Figure {
    let mut unit = mounts::wolf(Snow, Marble, Moonlight);
    elf_rider(&mut unit, [-4, 19], 17, [Linen, Gold]);
    unit.put(Body, mounts::saddlecloth(15, 36).at(-6, 0, 2)).put(Cape, cape(Team, 22, 36, 0).pitch(30));
    let moon = crescent(Moonlight).scaled(1.6).pitch(-24).at(-3, 0, 32) + shell(Gold, 6, &[[12, 16], [11, 20]]);
    unit.put(Head, (elf_head(Azure) + moon).scaled(0.92).pitch(-12)).pair(Arm, pauldron(Gold, 9));
    unit.put(Hand(Left), longbow(Gold).scaled(0.9));
    unit.stance = Frame::guard().turn(Hand(Left), -6, 0, 24);
    let shot = bowshot(&unit.stance, 0.3, 0.7);
    unit.walks(300, 0.62, 0.14).casts(0.5, 0.83).clip(shot);
    unit.dies(3.0, AfterDeath::Dissipates(0xa0d8ff)).scaled(1.35)
}

/// A moss-bearded elder with a flowering crook, on a stag.
pub fn forester() -> Figure {
    let mut unit = mounts::hoofed(Amber, Linen, mounts::antler(Bone).scaled(1.15));
    elf_rider(&mut unit, [-10, 24], 21, [Needle, Timber]);
    unit.put(Body, mounts::saddlecloth(19, 46).at(-8, 0, 2)).put(Cape, cape(Team, 24, 38, 10).pitch(26));
    let beard = tube(Leaf, 4, &[[8, 0, 4, 7], [14, 0, -18, 0]]);
    unit.put(Head, (elf_head(Leaf) + beard + leaf_ring(Gold, 6, 16, -55).up(19)).pitch(-12));
    unit.put(Chest, leaf_ring(Ginger, 7, 24, 20).up(29));
    let crook = tube(Timber, 4, &[[0, 0, -30, 2], [0, 0, 50, 3], [0, -11, 64, 3], [0, -2, 77, 3], [0, 11, 68, 0]]);
    unit.put(Hand(Right), crook + ball(Witchlight, 4, [7, 7, 8]).up(64));
    unit.stance = Frame::guard().turn(Hand(Right), 8, -20, 0);
    unit.walks(240, 0.76, 0.5).attacks(Gesture::Hurl, 0.4, 0.77).casts(0.7, 0.8);
    unit.dies(3.0, AfterDeath::Dissipates(0x90ff90)).scaled(1.2)
}
