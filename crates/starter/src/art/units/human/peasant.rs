//! A stout labourer in a straw hat, with a pick and a pack.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 28.0, hips: 8.0, torso: 27.0, shoulders: 18.0, arm: 29.0 });
    unit.legs(Timber, Leather, 6.0).arms(Linen, Skin, 5.5);
    unit.put(
        Body,
        loft(Team, 6, &[[-8, 15, 17, 1], [4, 15, 16, 2]]) + loft(Leather, 6, &[[1, 16, 17, 2], [6, 16, 17, 2]]),
    );
    unit.put(Chest, loft(Team, 6, &[[1, 15, 16, 2], [12, 16, 18, 2], [24, 12, 17, 0], [28, 6, 7, 1]]));
    unit.put(Chest, ball(Hide, 6, [10, 13, 14]).at(-19, 0, 14));
    let hat = lathe(Straw, 8, &[[22, 0], [10, 5], [8, 13], [0, 16]]) + shell(Team, 8, &[[13, 4], [10, 9]]);
    let beard = loft(Ginger, 5, &[[-8, 0, 0, 12], [1, 8, 10, 7], [7, 10, 13, 3]]);
    unit.put(Head, face() + beard + hat.pitch(-20).at(-1, 0, 19));
    let pick = haft(Wood, 12, 42)
        + tube(Steel, 4, &[[-20, 0, 30, 0], [-9, 0, 37, 3], [0, 0, 39, 5], [11, 0, 37, 3], [23, 0, 28, 0]]);
    unit.put(Hand(Right), pick.yaw(20));
    unit.stance = unit.stance.clone().pitch(Chest, 7).turn(Arm(Left), 0, 20, 0).pitch(Forearm(Left), -30);
    unit.walks(150, 0.7).attacks(Gesture::Chop, 0.433, 0.567).casts(0.3, 0.51);
    unit.work_loop("Stand Work", Gesture::Chop, 0.8).work_loop("Attack Lumber", Gesture::Chop, 1.1);
    unit.carries(PartGroup::Gold, gold_sack().scaled(1.1).roll(-14).at(-10, 27, 26), 150, 0.7);
    unit.carries(PartGroup::Lumber, log_bundle().at(-24, 0, 26), 150, 0.7);
    unit.dies(3.34, AfterDeath::Rots)
}
