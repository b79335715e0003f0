//! A badger who brews, with a cask on his back, and the three spirits that he splits into.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

/// All but what he wears on his head and back, and what he holds.
fn badger(fur: Paint, stripe: Paint, eye: Paint) -> Biped {
    let mut unit = Biped::new(Frame { leg: 30.0, hips: 14.0, torso: 46.0, shoulders: 29.0, arm: 42.0 });
    unit.legs(fur, Soot, 9.5).arms(fur, Soot, 8.5).put(Body, kilt(Team, Leather, 12, 26));
    let belly = loft(fur, 8, &[[0, 25, 26, 3], [16, 29, 29, 5], [36, 20, 26, 1], [48, 10, 12, 0]]);
    unit.put(Chest, belly + ball(stripe, 6, [13, 19, 19]).at(22, 0, 16) + mantle(Team, 46, 33));
    let head = tube(Linen, 6, &[[-10, 0, 12, 8], [0, 0, 12, 15], [14, 0, 10, 11], [28, 0, 7, 4]]);
    let mask = tube(Soot, 4, &[[-6, 8, 20, 4], [8, 7, 18, 6], [23, 3, 11, 2]])
        + ball(stripe, 4, [4, 6, 7]).at(-4, 13, 24)
        + ball(eye, 4, [3, 3, 3]).at(13, 8, 19);
    unit.put(
        Head,
        (head + mask.mirrored() + ball(Soot, 4, [5, 5, 4]).at(29, 0, 8)).scaled(1.15).pitch(-10).at(4, 0, 0),
    );
    unit
}

pub fn brewmaster() -> Figure {
    let mut unit = badger(Granite, Linen, Lamplight);
    let cask = lathe(Wood, 8, &[[18, -28], [24, -10], [24, 10], [18, 28]]).faceted();
    unit.put(Chest, (cask + shell(Team, 8, &[[25, -9], [25, 9]])).roll(90).at(-38, 0, 42));
    let paddle = plate(Wood, 7, &[[-4, 44], [4, 44], [13, 56], [12, 84], [-12, 84], [-13, 56]]);
    let tankard = lathe(Gold, 6, &[[10, -6], [9, 16]]) + ball(Snow, 5, [11, 11, 7]).up(18);
    unit.put(Hand(Right), haft(Timber, 22, 50) + paddle).put(Hand(Left), tankard.at(6, 0, 0));
    unit.walks(250, 0.75).attacks(Gesture::Chop, 0.35, 0.65).casts(0.4, 0.5);
    unit.dies(2.5, AfterDeath::Dissipates(0xffe090)).scaled(1.1)
}

/// The pairs are the times to and after a blow and a spell.
fn spirit(mut unit: Biped, gesture: Gesture, attack: [f32; 2], spell: [f32; 2]) -> Figure {
    unit.walks(200, 0.75).attacks(gesture, attack[0], attack[1]).casts(spell[0], spell[1]).rises();
    unit.dies(2.5, AfterDeath::Rots)
}

pub fn fire() -> Figure {
    let mut unit = badger(Ginger, Ember, Lamplight);
    unit.put(Chest, flame(Ember, 11, 46).at(-20, 0, 36).row(3, [0, 17, 0]) + flame(Lamplight, 9, 60).at(-14, 0, 40));
    unit.put(Hand(Right), sword(Ember, Gold, 60)).put(Hand(Left), sword(Ember, Gold, 60).flipped().pitch(60));
    spirit(unit, Gesture::Chop, [0.3, 0.3], [0.5, 0.51])
}

pub fn storm() -> Figure {
    let mut unit = badger(Azure, Ice, Moonlight);
    unit.put(Chest, ball(Snow, 5, [15, 16, 12]).at(-34, 0, 30).yaw(8).row(3, [0, 22, 0]).up(26));
    let bolt = plate(Moonlight, 6, &[[-2, 30], [14, 60], [3, 58], [8, 88], [-14, 50], [-3, 52]]);
    unit.put(Hand(Right), haft(Steel, 26, 40) + bolt);
    spirit(unit, Gesture::Hurl, [0.4, 0.77], [0.4, 0.5])
}

pub fn earth() -> Figure {
    let mut unit = badger(Earth, Moss, Witchlight);
    let rock = |size: i32, seed| ball(Stone, 5, [size, size, size]).rough(3, seed);
    unit.pair(Arm, rock(17, 1).at(0, 4, 6)).put(Chest, rock(24, 2).at(-24, 0, 36));
    unit.put(Hand(Right), haft(Timber, 10, 34).scaled(1.4) + rock(19, 3).up(52));
    spirit(unit, Gesture::Chop, [0.3, 0.3], [0.4, 0.5])
}
