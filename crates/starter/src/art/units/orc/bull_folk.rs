//! Shaggy, horned giants of the plains.

use super::bodies::{kilted, mantle, plumes, spiked_guard};
use crate::art::{kit::*, props::*, rigs::*};

const HULKING: Frame = Frame { leg: 38.0, hips: 13.0, torso: 46.0, shoulders: 31.0, arm: 48.0 };

/// `horns` is how far each reaches to the side.
fn bull(frame: Frame, [coat, mane, horn]: [Paint; 3], horns: i32) -> Biped {
    let mut unit = kilted(frame, coat, [coat, Soot], frame.shoulders * 0.3);
    let hump = ball(mane, 6, [0.66, 0.72, 0.56].map(|size| size * frame.shoulders)).rough(2, 4);
    unit.put(Chest, hump.at(-8, 0, frame.torso - 6.0));
    unit.put(Body, tube(mane, 3, &[[-16, 0, 2, 2], [-30, 0, -8, 2], [-33, 0, -18, 5], [-33, 0, -28, 0]]));
    let head =
        tube(coat, 6, &[[-6, 0, 12, 10], [6, 0, 10, 14], [22, 0, 3, 9]]) + ball(Pallor, 5, [7, 10, 8]).at(24, 0, 2);
    let side = tube(horn, 4, &[[2, 9, 17, 6], [2, horns * 3 / 4, 16, 5], [8, horns, 26, 3], [16, horns - 3, 40, 0]])
        + ball(Ember, 4, [3, 3, 3]).at(15, 8, 14)
        + ball(Soot, 4, [2, 2, 2]).at(29, 4, 4);
    let hair = ball(mane, 5, [10, 10, 7]).at(5, 0, 22) + cone(mane, 4, 7, 18).roll(180).at(16, 0, -2);
    unit.put(Head, (head + side.mirrored() + hair).pitch(-12).at(11, 0, -4));
    unit.stance = unit.stance.clone().pitch(Chest, 10).turn(Arm(Left), -6, 24, 0).pitch(Forearm(Left), -40);
    unit
}

/// He swings a millstone on a pole.
#[expect(clippy::approx_constant, reason = "3.14 is the row's death time")]
pub fn warrior() -> Figure {
    let mut unit = bull(HULKING, [Leather, Timber, Bone], 30);
    unit.pair(Arm, pauldron(Team, 18)).pair(Forearm, shell(Iron, 5, &[[12, -18], [12, -8]]));
    let stone =
        lathe(Stone, 7, &[[13, -18], [18, -12], [18, 12], [13, 18]]).faceted() + shell(Team, 7, &[[19, -5], [19, 5]]);
    unit.put(Hand(Right), beam(Wood, [0, 0, -16], [0, 0, 78], 6) + stone.pitch(90).yaw(20).up(56));
    unit.walks(240, 0.86).attacks(Gesture::Chop, 0.467, 0.863).casts(0.68, 0.59);
    unit.dies(3.14, AfterDeath::Rots)
}

/// A grey elder in a blanket, whose staff is a hoop with a light caught in it.
pub fn mystic() -> Figure {
    let frame = Frame { leg: 38.0, hips: 10.0, torso: 40.0, shoulders: 24.0, arm: 40.0 };
    let mut unit = bull(frame, [Stone, Snow, Ice], 22);
    unit.put(Chest, mantle(Team, frame)).put(Cape, cape(Hide, 26, 58, 8).at(-6, 0, -4));
    let hoop = shell(Wood, 8, &[[12, 0], [16, -2], [16, 2], [12, 0]]) + ball(Moonlight, 4, [8, 8, 5]);
    let feathers = plumes([Linen, Meat], 3, 22).roll(180).at(3, 0, 50);
    unit.put(Hand(Right), haft(Wood, 40, 52) + hoop.pitch(60).up(64) + feathers);
    unit.stance = unit.stance.clone().turn(Hand(Right), 12, -12, 0);
    unit.walks(275, 0.8).attacks(Gesture::Hurl, 0.5, 0.6).casts(0.68, 0.59);
    unit.dies(2.0, AfterDeath::Rots)
}

/// A black bull with gilded horns, a feathered war bonnet and a double axe.
pub fn chieftain() -> Figure {
    let mut unit = bull(Frame { leg: 44.0, torso: 50.0, shoulders: 34.0, ..HULKING }, [Ash, Rust, Gold], 40);
    unit.pair(Arm, pauldron(Gold, 21) + spiked_guard(Team, 18).at(0, 2, 5))
        .put(Cape, cape(Team, 36, 70, 12).at(-8, 0, -4));
    unit.put(Head, plumes([Linen, Meat], 7, 44).pitch(-34).at(6, 0, 14));
    unit.put(Chest, lathe(Gold, 6, &[[12, 0], [8, 4]]).pitch(86).at(25, 0, 24));
    let bit = blade(Steel, &[[3, 72], [20, 88], [32, 76], [34, 58], [22, 42], [3, 58]]);
    let axe = beam(Timber, [0, 0, -24], [0, 0, 84], 6) + bit.around(2) + lathe(Gold, 5, &[[6, 54], [7, 76], [0, 98]]);
    unit.put(Hand(Right), axe.yaw(-50));
    unit.stance = unit.stance.clone().turn(Hand(Right), 42, -20, 0);
    unit.walks(180, 1.0).attacks(Gesture::Chop, 0.36, 0.97).casts(0.47, 0.8);
    unit.dies(2.0, AfterDeath::Dissipates(0xffc070))
}
