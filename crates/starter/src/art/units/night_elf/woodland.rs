//! What the wood itself sends to war.

use super::bodies::{SLENDER, elf, elf_head, leaf_ring, leaf_shape};
use crate::art::buildings::night_elf::foliage::{bark_face, clump};
use crate::art::units::mounts;
use crate::art::{kit::*, props::*, rigs::*};

/// A long-legged runner with a flower for a hat and a thorn for a spear.
pub fn nymph() -> Figure {
    let mut unit = elf(Frame { leg: 54.0, ..SLENDER }, [Amber, Timber], 4.8);
    unit.put(Body, cone(Linen, 4, 6, 20).pitch(-60).at(-8, 0, 2)).put(Chest, leaf_ring(Team, 7, 22, 24).up(29));
    let flower = leaf_ring(Rose, 6, 20, -12) + ball(Gold, 5, [6, 6, 5]).up(3);
    unit.put(
        Head,
        (elf_head(Leaf) + flower.pitch(-14).up(24) + mounts::antler(Wood).scaled(0.6).at(0, 6, 20).mirrored())
            .pitch(-12),
    );
    let thorn = haft(Moss, 34, 40) + leaf_ring(Leaf, 3, 14, -30).up(38) + cone(Witchlight, 4, 5, 30).up(40);
    unit.put(Hand(Right), thorn);
    unit.stance = unit.stance.clone().turn(Arm(Right), -30, 60, 0).pitch(Forearm(Right), -105).pitch(Hand(Right), 72);
    unit.walks(380, 0.62).attacks(Gesture::Thrust, 0.3, 0.7).casts(0.3, 0.51);
    unit.dies(3.0, AfterDeath::Rots)
}

/// A young tree that has pulled up its roots.
#[expect(clippy::approx_constant, reason = "3.14 is the row's death time")]
pub fn sapling() -> Figure {
    let mut unit = Biped::new(Frame { leg: 26.0, hips: 10.0, torso: 48.0, shoulders: 18.0, arm: 46.0 });
    unit.legs(Leather, Timber, 7.0).arms(Leather, Leather, 5.2);
    let trunk = lathe(Leather, 7, &[[17, -10], [14, 10], [16, 40], [11, 56]]).rough(1, 1);
    unit.put(Chest, trunk + bark_face(Lamplight).scaled(0.36).at(13, 0, 32) + leaf_ring(Team, 7, 24, 50).up(8));
    let crown = clump(Leaf, 22, 1).at(-10, 0, 14) + clump(Fern, 14, 2).at(-6, 19, 6).mirrored();
    unit.put(Head, crown + leaf_shape(Team, 24).pitch(60).around(5).at(-10, 0, 26));
    unit.pair(Hand, horn(Timber, 3, 20).pitch(30).around(3).roll(180));
    unit.stance = hanging(unit.stance.clone());
    unit.walks(110, 0.8).attacks(Gesture::Rake, 0.467, 0.533).casts(0.3, 0.51).rises();
    unit.dies_leaving(3.14, AfterDeath::Crumbles, Some(log(5, 44).at(10, 0, 4).around(3)))
}

fn hanging(stance: Pose) -> Pose {
    let arm = |pose: Pose, side| pose.turn(Arm(side), -8, 26, 0).pitch(Forearm(side), -40).pitch(Hand(side), -40);
    [Left, Right].into_iter().fold(stance, arm)
}

/// A walking cairn, mossy and painted. With the word `Upgrade` it holds the tree that it has pulled up.
pub fn giant() -> Figure {
    let club = lathe(Leather, 5, &[[6, -22], [8, 40], [12, 84]]) + horn(Timber, 6, 26).pitch(40).around(4).up(80);
    cairn(Shape::default()).upgrading_to(cairn(club.pitch(90)))
}

fn cairn(club: Shape) -> Figure {
    let mut unit = Biped::new(Frame { leg: 46.0, hips: 19.0, torso: 66.0, shoulders: 44.0, arm: 76.0 });
    let rock = |paint, radii: [i32; 3], seed| ball(paint, 6, radii).rough(radii[0] / 7, seed);
    unit.pair(|side| Thigh(side, 0), rock(Granite, [16, 15, 19], 1).up(-8));
    unit.pair(|side| Shin(side, 0), tiers(Stone, &[[-25, 40, 30], [2, 24, 22]]).rough(2, 2).at(3, 0, 0));
    unit.put(Body, rock(Granite, [23, 29, 18], 3).up(4));
    let rune = plate(Moonlight, 5, &[[0, -13], [8, 0], [0, 13], [-8, 0]]).pitch(-10).at(29, 0, 38);
    let back = clump(Moss, 25, 4).at(-12, 0, 62)
        + cone(Needle, 5, 13, 36).at(-20, 12, 72)
        + cone(Needle, 5, 9, 24).at(-18, -14, 72);
    unit.put(Chest, rock(Stone, [34, 44, 40], 4).up(38) + rune + back);
    let brow = block(Granite, 12, 28, 7).at(11, 0, 13) + eyes(Moonlight, 3.2).stretched(1, 1.3, 1).at(14.5, 0, 9);
    unit.put(Head, (tiers(Stone, &[[-8, 26, 28], [14, 28, 26], [24, 16, 16]]) + brow).pitch(-20).at(20, 0, -2));
    unit.pair(Arm, rock(Granite, [14, 14, 26], 5).up(-18) + rock(Team, [22, 21, 16], 6).at(0, 4, 6));
    unit.pair(Forearm, rock(Stone, [19, 18, 30], 7).up(-22)).put(Hand(Right), club);
    unit.stance = hanging(unit.stance.clone().pitch(Chest, 10));
    unit.walks(200, 1.1).attacks(Gesture::Rake, 0.49, 1.0).casts(0.5, 2.5);
    let stones = (0..9).map(|step| rock(Granite, [20 - step, 18 - step, 12], 8).at(8 * step, 0, 5).yaw(137 * step));
    unit.dies_leaving(3.34, AfterDeath::Rots, Some(stones.sum()))
}
