//! What has no feet: ghosts, empty armour, living water and slime.

use super::{anatomy::*, gear::*, row::*};
use crate::art::{kit::*, props::*, rigs::*};

const FRAME: Frame = frame(52, 6, 32, 20, 38);

/// An upper body that trails away below the waist.
fn wisp(trail: Paint, chest: Paint, hands: Paint, girth: f32) -> Biped {
    let mut unit = Biped::new(FRAME);
    unit.arms(chest, hands, girth).put(Chest, trunk(chest, FRAME, 0.55));
    unit.put(Body, loft(trail, 6, &[[-46, 0, 0, -24], [-34, 6, 7, -8], [-12, 13, 15, -1], [5, 10, 12, 0]]));
    unit.put(Body, loft(Team, 6, &[[-5, 15, 17, 0], [5, 11, 13, 0]]));
    stoop(&mut unit, 6);
    unit
}

/// A shroud with a lantern, that drags its chain.
pub fn ghost(row: &Row) -> Figure {
    let mut unit = wisp(Ice, Snow, Ice, 4.4);
    unit.put(Head, hood(Snow, Moonlight)).put(Cape, cape(Snow, 24, 56, 16));
    unit.put(Chest, shell(Iron, 7, &[[21, -2], [21, 2]]).stretched(0.85, 1.05, 1).roll(35).up(17));
    let lantern = ball(Moonlight, 5, [7, 7, 9]).up(-15) + cone(Iron, 5, 9, 10).up(-10) + cone(Iron, 5, 7, 3).up(-24);
    unit.put(Hand(Right), lantern);
    unit.stance = unit.stance.clone().turn(Arm(Right), -45, 24, 0).pitch(Hand(Right), 0);
    row.floater(unit, Gesture::Hurl)
}

/// A suit of armour with a flame in it.
pub fn revenant(row: &Row, [metal, flame]: [Paint; 2], gear: Gear) -> Figure {
    let mut unit = wisp(flame, metal, Iron, 6.0);
    let helm = lathe(metal, 6, &[[11, 2], [13, 16], [10, 22]]) + block(flame, 4, 14, 4).at(10, 0, 12);
    let plume = tube(flame, 5, &[[0, 0, 20, 8], [-4, 0, 31, 7], [-14, 0, 44, 0]]);
    unit.put(Head, helm + plume + horn(Bone, 3.6, 22).roll(-55).at(0, 10, 15).mirrored());
    unit.put(Cape, cape(Team, 20, 44, 12)).put(Chest, star(flame).scaled(0.7).at(15, 0, 19));
    leaving_pieces(gear.on_floater(row, unit, FRAME), metal, Iron)
}

/// A hole in the world, ringed with shards.
pub fn void_spirit(row: &Row) -> Figure {
    let mut unit = wisp(Shroud, Soot, Shroud, 6.4);
    let halo = cone(Dreadlight, 3, 4, 14).pitch(90).at(17, 0, 0).around(7).pitch(60).at(-3, 0, 14);
    unit.put(Head, ball(Soot, 6, [12, 12, 13]).up(11) + halo + gaze(Moonlight, 3, [10, 5, 14]));
    unit.pair(Arm, shag(Shroud, [12, 12, 10]).up(2)).put(Chest, ball(Dreadlight, 5, [6, 7, 7]).at(13, 0, 17));
    leaving_pieces(Gear(Weapon::Claws, Garb::Bare).on_floater(row, unit, FRAME), Shroud, Soot)
}

/// A breaking wave, with a reef on its shoulders.
pub fn sea_spirit(row: &Row) -> Figure {
    let mut unit = wisp(Teal, Teal, Snow, 7.4);
    unit.put(Body, lathe(Teal, 7, &[[26, -50], [13, -34], [12, -8]])).put(Ground, shag(Snow, [34, 34, 7]).at(-6, 0, 4));
    let crest =
        tube(Teal, 6, &[[-4, 0, -4, 14], [-3, 0, 14, 14], [5, 0, 27, 9]]) + shag(Snow, [15, 13, 7]).at(9, 0, 29);
    unit.put(Head, crest + gaze(Lamplight, 3.2, [10, 6, 13]));
    unit.pair(Arm, shag(Snow, [11, 11, 7]).up(4) + antlers(Rose).scaled(0.6).yaw(70).up(7));
    unit.stance = reaching(unit.stance.clone());
    leaving_pieces(row.floater(unit, Gesture::Rake), Teal, Rose)
}

/// A heap of slime, with what it last ate still in it.
pub fn sludge(row: &Row) -> Figure {
    let frame = frame(12, 6, 28, 21, 32);
    let mut unit = Biped::new(frame);
    unit.arms(Olive, Moss, 6.6).put(Ground, ball(Moss, 9, [36, 33, 11]).rough(1.5, 2).at(-4, 0, 3));
    let blisters = ball(Witchlight, 5, [5, 5, 5]).at(-19, 0, 13).row(3, [3, 11, 5]);
    let meal =
        skull(Soot).scaled(0.7).roll(30).at(17, -9, 6) + fin(Team, 5, &[[0, 0], [-26, 22], [-8, 30]]).at(-8, -6, 14);
    unit.put(Chest, lathe(Olive, 8, &[[28, -12], [23, 6], [21, 22], [10, 32]]) + blisters + meal);
    let eye = ball(Linen, 5, [5, 5, 5]).at(8, 7, 13) + ball(Soot, 4, [3, 3, 3]).at(11, 7, 15);
    unit.put(Head, ball(Olive, 6, [15, 15, 12]).up(3) + eye.mirrored() + ball(Blood, 5, [5, 9, 5]).at(12, 0, 1));
    unit.stance = reaching(unit.stance.clone());
    leaving_pieces(row.floater(unit, Gesture::Chop), Moss, Olive)
}
