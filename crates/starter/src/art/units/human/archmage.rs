//! An old wizard in a vast hat, who rides a carpet.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 62.0, hips: 6.0, torso: 34.0, shoulders: 20.0, arm: 36.0 });
    unit.arms(Azure, Skin, 5.0).pair(Forearm, lathe(Azure, 5, &[[11, -12], [6, 2]]));
    let curl =
        block(Team, 20, 52, 3).at(10, 0, 0).pitch(-32) + cone(Gold, 3, 4, 14).pitch(80).at(16, 26, 10).mirrored();
    let carpet = block(Gold, 76, 60, 3) + block(Team, 76, 50, 4) + curl.at(37, 0, 1).around(2);
    unit.put(Body, robe(Azure, Linen, 36, 21)).joint(Part(0), Body, [0, 0, -39]).put(Part(0), carpet);
    unit.broken = rest().pitch(Part(0), 90).shift(Part(0), -7, 0, 30);
    unit.put(Chest, trunk(Azure, 34, 13, 18) + mantle(Linen, 34, 26)).put(Cape, cape(Team, 22, 52, 0));
    let hat = loft(Azure, 8, &[[0, 27, 27, 0], [4, 13, 13, 0], [24, 8, 8, -3], [40, 0, 0, -18]])
        + shell(Gold, 8, &[[15, 3], [13, 10]]);
    unit.put(Head, face() + beard(Snow, 30) + hat.pitch(-22).at(-1, 0, 20));
    let cage = hoop(Gold, 15).pitch(60) + ball(Moonlight, 6, [9, 9, 9]);
    unit.put(Hand(Right), haft(Timber, 40, 52) + cage.up(62));
    unit.stance = unit.stance.clone().turn(Hand(Right), 6, -16, 0);
    unit.drifts(260).attacks(Gesture::Hurl, 0.55, 0.85).casts(0.3, 2.4);
    unit.work_loop("Stand Channel", Gesture::Invoke, 1.8);
    unit.dies(2.8, AfterDeath::Dissipates(0x90d0ff))
}
