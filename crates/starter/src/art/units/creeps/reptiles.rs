//! Turtles, great lizards and hydras.

use super::{anatomy::*, row::*};
use crate::art::{kit::*, props::*, rigs::*};

/// What a turtle carries on its shell.
#[derive(Clone, Copy)]
pub enum Shell {
    Smooth,
    Spiked,
    /// A spout, to shoot water from.
    Spouting,
}

pub fn turtle(row: &Row, [skin, plates]: [Paint; 2], top: Shell) -> Figure {
    let mut unit = Beast::new([25, 24, 20], [44, 0, 6]);
    stout_legs(&mut unit, skin, skin, 9.0);
    let rim = lathe(Plaster, 9, &[[34, -10], [48, 0], [44, 5]]);
    let dome = lathe(plates, 9, &[[44, 4], [37, 22], [20, 35], [0, 38]]).faceted();
    let scutes = lathe(Amber, 5, &[[12, 0], [8, 5]]).faceted().pitch(50).at(31, 0, 24).around(6);
    let crown = match top {
        Shell::Smooth => Shape::default(),
        Shell::Spiked => cone(Bone, 4, 7, 28).pitch(42).at(31, 0, 25).around(6) + cone(Bone, 4, 8, 28).up(38),
        Shell::Spouting => {
            (lathe(Rose, 6, &[[11, 0], [7, 18], [12, 30]]) + disc(Moonlight, 6, 9).up(30.4)).pitch(35).up(34)
        }
    };
    unit.put(Body, (rim + dome + scutes + lathe(Team, 6, &[[19, 34], [13, 40]]) + crown).stretched(1.12, 0.95, 1));
    tail(&mut unit, skin, [-48, 0, -2], [24, 7, -6]);
    let head = tube(skin, 6, &[[-6, 0, -2, 11], [12, 0, 5, 10], [24, 0, 10, 14], [37, 0, 9, 9]]);
    unit.put(Neck, head + horn(Straw, 8, 14).pitch(95).at(35, 0, 10) + gaze(Lamplight, 3.4, [30, 9, 17]));
    let empty = lathe(Bone, 9, &[[42, 0], [34, 14], [0, 24]]).faceted() + beast_skull().scaled(1.3).at(40, 0, 0);
    leaving(row.beast(unit, Gesture::Thrust, 0.5), empty + cone(Blood, 9, 54, 3).rough(1, 3))
}

fn saurian(scales: Paint) -> Beast {
    let mut unit = Beast::new([28, 21, 32], [40, 0, 12]);
    stout_legs(&mut unit, scales, Bone, 8.6).put(Body, barrel(scales, 28, [23, 26]));
    tail(&mut unit, scales, [-40, 0, 7], [66, 16, -18]);
    unit
}

/// Lightning leaps between the crystals on its back.
pub fn storm_lizard(row: &Row) -> Figure {
    let mut unit = saurian(Chitin);
    let crystals = cone(Moonlight, 4, 8, 28).roll(-26).at(0, 10, 26).row(3, [22, 0, 1]);
    unit.put(Body, crystals.mirrored()).put(Tail, spines(Ice, 3, 14, [15, 0, 6]).at(-26, 0, 0));
    let shield =
        plate(Team, 8, &[[-14, -4], [-25, 14], [-13, 29], [13, 29], [25, 14], [14, -4]]).pitch(-32).at(8, 0, 6);
    let head = reptile_head(Chitin, Ice, Moonlight).scaled(1.3).at(10, 0, 0);
    unit.put(Neck, head + shield + horn(Ice, 6, 26).at(42, 0, 5));
    row.beast(unit, Gesture::Thrust, 0.5)
}

/// It has a sail on its back, and glowing spots.
pub fn salamander(row: &Row, [scales, sail]: [Paint; 2]) -> Figure {
    let mut unit = saurian(scales);
    let outline = [[34, 24], [30, 52], [17, 47], [5, 68], [-8, 52], [-22, 60], [-27, 42], [-42, 40], [-36, 20]];
    let spots = ball(Ember, 5, [7, 6, 5]).at(-3, 15, 23).row(3, [21, 0, 1]);
    unit.put(Body, fin(sail, 12, &outline) + spots.mirrored()).put(Tail, ball(Ember, 5, [13, 7, 8]).at(-62, 0, -15));
    let gills = cone(sail, 3, 5, 24).pitch(-35).roll(-62).at(12, 10, 4).row(2, [0, -3, 8]).mirrored();
    unit.put(Neck, reptile_head(scales, Straw, Lamplight).stretched(1.2, 1.5, 1.3).at(12, 0, 0) + gills + collar(19));
    row.beast(unit, Gesture::Thrust, 0.5)
}

pub fn hydra(row: &Row) -> Figure {
    let mut unit = saurian(Needle);
    unit.put(Body, marking(24, 15).at(-8, 0, 31)).put(Tail, spines(Ginger, 3, 15, [15, 0, 6]).at(-24, 0, 1));
    let neck = tube(Fern, 5, &[[-8, 0, -4, 13], [8, 0, 18, 9], [2, 0, 42, 8], [10, 0, 58, 7]]);
    let crest = fin(Ginger, 5, &[[14, 66], [2, 80], [0, 67], [-14, 66], [-6, 54], [-16, 44], [0, 42]]);
    let head = neck + crest + reptile_head(Fern, Straw, Lamplight).scaled(0.85).at(11, 0, 59);
    unit.put(Neck, head.clone());
    for (part, side) in [(0, 1), (1, -1)] {
        unit.joint(Part(part), Neck, [-4, 11 * side, -2])
            .put(Part(part), head.clone().scaled(0.88).roll(-28 * side).yaw(14 * side));
    }
    let mut figure = row.beast(unit, Gesture::Thrust, 0.5);
    for name in ["Stand", "Walk", "Attack"] {
        figure.layer(name, |part| {
            let sway = 12.0 * (part * std::f32::consts::TAU).sin();
            rest().turn(Part(0), sway, 0, sway).turn(Part(1), -sway, 0, sway)
        });
    }
    // The side heads lie down with the middle one.
    for name in ["Death", "Decay Flesh"] {
        figure.layer(name, |part| {
            let share = if name == "Death" { ease(part * 3.0) } else { 1.0 };
            rest().turn(Part(0), 34, 14, 0).turn(Part(1), -30, -34, 0).times(share)
        });
    }
    figure
}
