//! A horned waterspout that has left its roof. Its alternate form squats on a plinth inside its wings.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

fn head(stone: Paint, eye: Paint) -> Shape {
    let snout = tube(stone, 5, &[[-2, 0, 2, 9], [10, 0, 7, 12], [26, 0, 4, 7]]).faceted();
    let horn = horn(Bone, 4, 22).yaw(180).roll(-28).at(8, 6, 14) + cone(Bone, 3, 2, 9).roll(180).at(23, 4, 0);
    snout + (horn + ball(eye, 4, [3, 3, 3]).at(18, 6, 12)).mirrored()
}

pub fn build() -> Figure {
    let mut unit = Flyer::new(14, [[6, 9, 8], [18, 0, 6], [-20, 0, -2]], 70, 0.6);
    unit.webbed_wings(Basalt, Team);
    let limb = tube(Basalt, 4, &[[0, 9, -2, 7], [8, 14, -16, 4], [2, 14, -26, 4]])
        + horn(Bone, 3, 11).pitch(110).at(2, 14, -26);
    unit.put(Body, ball(Basalt, 6, [25, 15, 14]).faceted() + limb.row(2, [24, 0, 0]).mirrored());
    let barb = plate(Bone, 4, &[[0, -16], [9, 2], [-9, 2]]).pitch(90).at(-36, 0, 4);
    unit.put(Neck, head(Basalt, Witchlight));
    unit.put(Tail, tube(Basalt, 4, &[[2, 0, 0, 6], [-18, 0, -5, 4], [-36, 0, 4, 2]]) + barb);
    unit.flies(200).attacks(Gesture::Rake, 0.33, 1.0).casts(0.25, 0.51);
    two_forms(unit.dies(2.5, AfterDeath::Crumbles), statue())
}

fn statue() -> Figure {
    let mut unit = Machine::new(18, [6, 0, 40]);
    let plinth = tiers(Granite, &[[-18, 52, 52], [-6, 44, 44]]) + block(Team, 48, 48, 6).up(-6);
    let wing = plate(Granite, 12, &[[-20, 0], [16, 4], [12, 40], [-8, 66], [-22, 34]]).yaw(-90).at(0, 19, 0);
    let paw = tube(Stone, 4, &[[10, 9, 28, 6], [18, 9, 0, 6]]);
    unit.put(Body, plinth + ball(Stone, 6, [17, 17, 24]).faceted().up(22) + (wing + paw).mirrored());
    unit.put(Head, head(Stone, Soot));
    unit.moves(200, |_| rest(), |_| rest()).casts(0.5, 0.51);
    unit.dies(1.0, AfterDeath::Crumbles, [Granite, Stone])
}
