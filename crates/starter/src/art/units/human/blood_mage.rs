//! A fire mage with a fan of gilt feathers at his back and a burning censer.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 52.0, hips: 6.0, torso: 36.0, shoulders: 21.0, arm: 38.0 });
    unit.arms(Soot, Skin, 5.0).pair(Forearm, lathe(Ginger, 5, &[[10, -12], [6, 2]]));
    unit.put(Body, robe(Soot, Ginger, 51, 28) + kilt(Team, Gold, 22, 14));
    unit.put(Chest, trunk(Soot, 36, 12, 18) + mantle(Team, 36, 30)).put(Cape, cape(Team, 28, 72, 10));
    let feather = |lean: i32| {
        (plate(Gold, 5, &[[0, 0], [8, 34], [0, 52], [-8, 34]]) + ball(Ember, 4, [5, 5, 8]).up(36)).roll(lean)
    };
    unit.put(Chest, [-78, -47, -16, 16, 47, 78].into_iter().map(feather).sum::<Shape>().pitch(-34).at(-12, 0, 28));
    unit.put(Head, face() + hair(Soot, 8) + flame(Gold, 4, 20).at(12, 0, 17));
    let censer = lathe(Gold, 6, &[[3, 0], [12, 10]]) + flame(Ember, 10, 28).up(8);
    unit.put(Hand(Right), haft(Timber, 44, 40) + censer.up(38)).put(Hand(Left), flame(Lamplight, 6, 16).up(6));
    unit.stance = unit.stance.clone().turn(Hand(Right), 10, -18, 0);
    unit.walks(250, 0.85).attacks(Gesture::Hurl, 0.55, 0.85).casts(0.5, 1.0);
    unit.work_loop("Stand Channel", Gesture::Invoke, 1.8);
    unit.emitter(while_alive(embers(9).on(Hand(Right), [0, 0, 58])));
    unit.dies(3.0, AfterDeath::Dissipates(0xffa050))
}
