//! An archer of the deep who walks on an octopus's arms, and the waterspout that she raises.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 46.0, hips: 6.0, torso: 36.0, shoulders: 19.0, arm: 40.0 });
    unit.arms(Frost, Frost, 4.6).pair(Arm, pauldron(Team, 12));
    let arm = tube(Shroud, 4, &[[6, 0, 0, 10], [20, 0, -28, 9], [40, 4, -39, 6], [54, 12, -30, 4], [48, 16, -18, 0]]);
    unit.joint(Part(0), Body, [0, 0, 0]).put(Part(0), arm.around(7)).put(Body, kilt(Team, Gold, 14, 16));
    unit.put(Chest, trunk(Teal, 36, 10, 16) + mantle(Gold, 36, 18)).put(Cape, cape(Team, 20, 36, 10));
    let frill = [[0, 6], [24, 10], [19, 20], [27, 32], [14, 32], [12, 46], [0, 38]];
    let coral = plate(Rose, 5, &frill).pitch(-26).at(2, 0, 0).mirrored();
    let head = loft(Frost, 6, &[[-1, 5, 5, 4], [8, 11, 10, 1], [18, 11, 11, 0], [25, 5, 5, 0]]);
    unit.put(Head, head + coral + eyes(Lamplight, 2.8).at(10.6, 0, 13) + ball(Moonlight, 4, [5, 5, 5]).at(8, 0, 23));
    unit.put(Hand(Left), bow(Bone, 42).roll(-28));
    unit.drifts(250).attacks(Gesture::Shoot, 0.73, 0.54).casts(0.67, 0.4);
    for (clip, swirl) in [("Stand", 7.0), ("Walk", 24.0)] {
        let lean = if clip == "Walk" { -22 } else { 0 };
        unit.layer(clip, |part| rest().turn(Part(0), lean, 0, swirl * (part * std::f32::consts::TAU).sin()));
    }
    unit.dies(1.5, AfterDeath::Dissipates(0x90d8ff))
}

pub fn tornado() -> Figure {
    let mut unit = Machine::new(2, [0, 0, 120]);
    let band = |step: i32| {
        let (radius, z) = (12 + step * step + step * 5, step * 34);
        let gust =
            tube(Snow, 3, &[[radius, -radius, z + 4, 0], [radius + 14, 0, z + 14, 5], [radius, radius, z + 24, 0]]);
        (shell(PaleBeam, 10, &[[radius, z], [radius + 14, z + 62]]) + gust.around(2)).at(7, 0, 0).yaw(step * 100)
    };
    let rags = plate(Team, 3, &[[0, 0], [22, 4], [8, 16]]).pitch(40).at(56, 0, 130).around(3);
    unit.rotor(Body, [0, 0, 0], Axis::Upright, (0..7).map(band).sum::<Shape>() + rags);
    unit.floats(60, 0.0, 5.0).casts(0.3, 0.51).rises();
    let dust = exhaust().rate(14, 0.9).thrown(70, 70, 0).radii([14, 26, 32]);
    unit.emitter(dust.during("Stand", 0.0, 1.0).during("Walk", 0.0, 1.0));
    unit.dies(1.75, AfterDeath::Crumbles, [Wood, Stone])
}
