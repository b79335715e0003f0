//! The raised dead: a warrior behind the lid of his coffin, and a mage whose skull burns blue.

use crate::art::units::outfit::flame;
use crate::art::{kit::*, props::*, rigs::*};

pub fn bare_bones() -> Biped {
    let mut unit = skeleton();
    unit.put(Chest, loft(Team, 6, &[[24, 13, 16, 0], [31, 8, 10, 1]])).put(Cape, cape(Team, 14, 26, 9));
    unit
}

fn skeleton() -> Biped {
    let mut unit = Biped::new(Frame { leg: 36.0, hips: 8.0, torso: 29.0, shoulders: 16.0, arm: 32.0 });
    unit.legs(Bone, Bone, 3.2).arms(Bone, Bone, 3.1);
    unit.put(Body, loft(Team, 5, &[[-11, 11, 14, 0], [3, 7, 11, 0]]));
    let rib = |z, width| loft(Bone, 6, &[[z, width - 3, width - 1, 1], [z + 4, width - 2, width + 1, 1]]);
    unit.put(
        Chest,
        haft(Bone, 2, 10) + loft(Soot, 4, &[[8, 6, 8, 0], [25, 9, 13, 0]]) + rib(7, 10) + rib(14, 13) + rib(21, 14),
    );
    unit.put(Head, skull(Witchlight).scaled(1.2).pitch(-14).at(2, 0, 15));
    unit.stance = unit.stance.clone().turn(Chest, 8, 4, 0).turn(Head, -8, -9, 0);
    let scattered =
        rest().shift(Head, 0, 14, 12).turn(Head, 0, -50, 0).shift(Arm(Left), 0, 12, 4).shift(Chest, 0, 0, 7);
    unit.broken = scattered.shift(Thigh(Left, 0), 0, 8, -8).shift(Shin(Right, 0), 0, -9, -7);
    unit
}

/// With no cape, so that from above it is white and thin, beside a slab of colour.
pub fn warrior() -> Figure {
    let mut unit = skeleton();
    let outline = [[-9, -26], [9, -26], [18, 14], [10, 30], [-10, 30], [-18, 14]];
    let lid = prism(Timber, 5, &outline) + prism(Team, 8, &outline).scaled(0.78) + star(Bone).at(4, 0, 8);
    let edge = blade(Steel, &[[-4, 10], [9, 12], [11, 27], [7, 30], [13, 34], [15, 48], [-4, 44]]);
    unit.put(Hand(Right), (haft(Timber, 9, 14) + edge).scaled(1.2).yaw(-35))
        .put(Hand(Left), lid.scaled(1.3).pitch(-24).at(9, 4, 6));
    unit.put(Arm(Right), (pauldron(Team, 9) + cone(Steel, 3, 3, 12).roll(-35).at(0, 4, 6)).flipped());
    unit.walks(180, 0.66).attacks(Gesture::Chop, 0.56, 0.44).casts(0.5, 0.51).rises().sleeps();
    unit.dies(5.034, AfterDeath::Crumbles)
}

/// A dark cone under a fan of colour, and a tall blue flame.
pub fn mage() -> Figure {
    let mut unit = skeleton();
    unit.put(Body, loft(Chitin, 6, &[[-29, 22, 23, -2], [6, 11, 14, 0]]));
    unit.put(Chest, loft(Chitin, 6, &[[18, 16, 22, -1], [31, 8, 10, 1]]));
    unit.put(
        Chest,
        plate(Team, 6, &[[-8, 24], [8, 24], [36, 50], [16, 46], [0, 58], [-16, 46], [-36, 50]]).pitch(-26).at(0, 0, 0),
    );
    let tongue = flame(Moonlight, 7, 22).pitch(22).at(6, 0, 0);
    unit.put(Head, (flame(Moonlight, 11, 44) + tongue.around(4)).at(-3, 0, 24));
    unit.put(Hand(Right), haft(Timber, 30, 36) + crescent(Bone).yaw(60).up(42) + ball(Moonlight, 5, [7, 7, 7]).up(46));
    unit.stance = unit.stance.clone().turn(Hand(Right), 10, -10, 0);
    unit.walks(180, 0.66).attacks(Gesture::Hurl, 0.5, 0.5).casts(0.5, 0.51).rises();
    unit.dies(5.034, AfterDeath::Crumbles)
}
