//! A frozen king's bones, afloat on a spike of ice, with icicles for a crown and a ruff.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 52.0, hips: 6.0, torso: 36.0, shoulders: 23.0, arm: 44.0 });
    let icicle = |radius: i32, length: i32| cone(Ice, 4, radius, length).faceted();
    unit.arms(Bone, Bone, 3.8).pair(Arm, pauldron(Team, 15));
    let berg = icicle(14, 50) + icicle(8, 34).pitch(22).at(8, 0, 0).around(4);
    unit.put(Body, berg.roll(180) + kilt(Team, Gold, 18, 14));
    let ribs = hoop(Bone, 15).up(14).row(3, [0, 0, 7]);
    unit.put(Chest, haft(Bone, 2, 30) + ribs + ball(Moonlight, 4, [10, 10, 13]).up(15) + mantle(Shroud, 36, 24));
    let ruff: Shape = [(-66, 44), (-34, 54), (0, 62), (34, 54), (66, 44)]
        .into_iter()
        .map(|(lean, length)| icicle(8, length).roll(lean))
        .sum();
    unit.put(Chest, ruff.pitch(-36).at(-10, 0, 30)).put(Cape, cape(Team, 28, 66, 16));
    let crown = shell(Gold, 6, &[[13, 21], [14, 26]]) + cone(Moonlight, 3, 4, 16).at(10, 0, 24).around(5);
    unit.put(Head, (skull(Moonlight).scaled(1.25).up(14) + crown).pitch(-14).at(4, 0, 0));
    unit.pair(Hand, ball(Moonlight, 4, [7, 7, 11]).faceted().up(12));
    unit.stance = unit.stance.clone().turn(Arm(Left), -8, 42, 0).turn(Arm(Right), -8, 42, 0).pitch(Hand(Right), 0);
    unit.drifts(250).attacks(Gesture::Hurl, 0.46, 0.54).casts(0.4, 1.1);
    unit.work_loop("Stand Channel", Gesture::Invoke, 1.8);
    unit.dies(3.0, AfterDeath::Dissipates(0x90d8ff))
}
