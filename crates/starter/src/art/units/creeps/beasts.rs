//! Furred animals that fight.

use super::beastfolk::{bear_head, boar_head};
use super::{anatomy::*, row::Row};
use crate::art::{kit::*, rigs::*};

pub fn canine([coat, ruff, eye]: [Paint; 3]) -> Beast {
    let mut unit = Beast::new([23, 9, 34], [30, 0, 11]);
    unit.legs(coat, ruff, 4.4).put(Body, barrel(coat, 23, [12, 16]) + shag(ruff, [16, 18, 18]).at(22, 0, 8));
    unit.joint(Tail, Body, [-29, 0, 8]);
    unit.put(
        Tail,
        tube(coat, 5, &[[0, 0, 0, 3], [-16, 0, 0, 7], [-26, 0, -3, 5]])
            + cone(ruff, 5, 5, 12).pitch(-105).at(-26, 0, -3),
    );
    let head = tube(coat, 6, &[[-2, 0, 2, 9], [12, 0, 6, 12], [21, 0, 4, 7], [35, 0, 3, 4]]);
    let jaw =
        tube(ruff, 4, &[[14, 0, -1, 7], [31, 0, -5, 3]]) + cone(Bone, 3, 1.8, 6).roll(180).at(30, 3, 1).mirrored();
    let features = ears(coat, [6, 14], [11, 28]).at(9, 0, 0) + gaze(eye, 2.4, [19, 6, 10]);
    unit.put(Neck, head + jaw + features + ball(Soot, 4, [3, 4, 3]).at(35, 0, 5) + collar(14).at(5, 0, 3));
    unit
}

pub fn wolf(row: &Row, colours: [Paint; 3]) -> Figure {
    row.beast(canine(colours), Gesture::Thrust, 0.15)
}

/// Its hackles are spikes of bone.
pub fn dire_wolf(row: &Row) -> Figure {
    let mut unit = canine([Ash, Rust, Ember]);
    unit.put(Body, spines(Bone, 4, 17, [11, 0, 3]).at(5, 0, 19));
    row.beast(unit, Gesture::Thrust, 0.15)
}

pub fn polar_bear(row: &Row) -> Figure {
    let mut unit = Beast::new([26, 15, 36], [40, 0, 12]);
    stout_legs(&mut unit, Snow, Marble, 9.0)
        .put(Body, barrel(Snow, 26, [25, 25]) + shag(Snow, [22, 24, 20]).at(17, 0, 20));
    unit.put(Body, spines(Ice, 3, 15, [13, 0, 2]).at(-10, 0, 30) + ball(Snow, 4, [7, 6, 6]).at(-46, 0, 14));
    unit.put(Neck, bear_head(Snow, Plaster, Marble).at(15, 0, 2) + collar(17).at(4, 0, 2));
    row.beast(unit, Gesture::Thrust, 0.5)
}

pub fn mammoth(row: &Row, [coat, wool, ivory]: [Paint; 3]) -> Figure {
    let mut unit = Beast::new([28, 20, 48], [42, 0, 26]);
    stout_legs(&mut unit, coat, Bone, 11.0)
        .put(Body, shag(coat, [54, 35, 35]).up(14) + shag(wool, [30, 31, 24]).at(14, 0, 36));
    unit.put(Body, marking(18, 19).pitch(-22).at(-27, 0, 44));
    tail(&mut unit, wool, [-50, 0, 20], [14, 4, -28]);
    let trunk = tube(coat, 5, &[[20, 0, 4, 12], [35, 0, -12, 9], [37, 0, -38, 6], [49, 0, -48, 4]]);
    let tusk = tube(ivory, 4, &[[20, 11, -8, 5], [40, 21, -24, 5], [64, 23, -14, 4], [70, 12, 8, 0]]);
    let ear = ball(wool, 5, [5, 13, 16]).at(2, 23, 4);
    let head = ball(coat, 7, [21, 20, 23]).at(10, 0, 6) + shag(wool, [14, 14, 9]).at(9, 0, 26);
    unit.put(Neck, head + trunk + (tusk + ear).mirrored() + gaze(Lamplight, 3, [26, 11, 12]));
    row.beast(unit, Gesture::Thrust, 0.5)
}

/// A boar has tusks and `bristles`, and a farm's pig has none.
pub fn pig(row: &Row, [hide, eye]: [Paint; 2], bristles: Option<Paint>) -> Figure {
    let mut unit = Beast::new([15, 9, 17], [24, 0, 8]);
    unit.legs(hide, Timber, 3.8).put(Body, barrel(hide, 15, [16, 16]));
    tail(&mut unit, hide, [-26, 0, 10], [10, 3, 9]);
    unit.put(Neck, boar_head(hide, eye, if bristles.is_some() { 17 } else { 4 }).at(6, 0, 0) + collar(15));
    if let Some(paint) = bristles {
        unit.put(Body, spines(paint, 5, 16, [8, 0, 1]).up(19));
    }
    row.beast(unit, Gesture::Thrust, 0.5)
}
