//! The clans' trolls on foot: long-limbed, sea-green and fond of masks.

use super::bodies::{TROLL_SKIN, javelin, kilted, mantle, plumes, spiked_guard, troll_head};
use crate::art::{kit::*, props::*, rigs::*};

const LANKY: Frame = Frame { leg: 44.0, hips: 8.0, torso: 32.0, shoulders: 18.0, arm: 42.0 };

fn troll(frame: Frame, girth: f32) -> Biped {
    let mut unit = kilted(frame, TROLL_SKIN, [TROLL_SKIN; 2], girth);
    unit.pair(Forearm, shell(Linen, 5, &[[girth * 1.3, -16.0], [girth * 1.3, -7.0]]));
    unit.stance = unit.stance.clone().pitch(Chest, 16).turn(Arm(Left), -24, 22, 0).pitch(Forearm(Left), -35);
    unit
}

/// A head behind a long wooden face with lights for eyes.
fn mask(wood: Paint, light: Paint) -> Shape {
    let face = plate(wood, 8, &[[0, -16], [10, -4], [13, 20], [0, 28], [-13, 20], [-10, -4]]);
    let mouth = decal(Blood, &[[-4, -6], [4, -6], [5, 1], [-5, 1]]).at(4, 0, 0);
    let head = ball(TROLL_SKIN, 6, [11, 10, 13]).up(9) + plate(TROLL_SKIN, 4, &[[8, 8], [28, 12], [8, 16]]).mirrored();
    head + (face + mouth + eyes(light, 3.6).stretched(1, 1.2, 1).at(3.6, 0, 13)).at(12, 0, 2)
}

/// A hunter with a sheaf of javelins. His alternate form has a bone mask, a wild crest and spiked shoulders.
pub fn spear_thrower() -> Figure {
    let thrower = |mut unit: Biped, head: Shape, death| {
        let sheaf = (haft(Wood, 20, 34) + cone(Steel, 3, 4, 14).up(32)).row(3, [0, 6, 0]).roll(-24).at(-16, 0, 20);
        unit.put(Chest, sheaf).put(Head, head.pitch(-20)).put(Hand(Right), javelin());
        unit.stance =
            unit.stance.clone().turn(Arm(Right), -30, 62, 0).pitch(Forearm(Right), -105).pitch(Hand(Right), 76);
        unit.walks(240, 0.74).attacks(Gesture::Thrust, 0.31, 0.86).casts(0.3, 0.51);
        unit.dies(death, AfterDeath::Rots)
    };
    let (mut hunter, mut berserker) = (troll(LANKY, 5.2), troll(LANKY, 6.4));
    hunter.put(Chest, mantle(Team, LANKY));
    let topknot = tube(Ginger, 5, &[[0, 0, 19, 6], [-3, 0, 30, 4], [-6, 0, 36, 8], [-18, 0, 40, 0]]);
    berserker.pair(Arm, spiked_guard(Team, 15)).put(Chest, skull(Soot).scaled(0.6).at(15, 0, 18));
    let crest = plumes([Meat, Ember], 5, 30).yaw(90).stretched(1, 2.5, 1).at(-2, 0, 16) + mask(Bone, Ember);
    thrower(hunter, troll_head() + topknot, 2.1).alternating_with(thrower(berserker, crest, 3.0))
}

/// A bent herbalist behind a feathered mask, with gourds and a rattle staff.
pub fn healer() -> Figure {
    let frame = Frame { leg: 36.0, ..LANKY };
    let mut unit = troll(frame, 4.6);
    let gourd = lathe(Ginger, 5, &[[0, -10], [9, -4], [4, 4], [5, 9], [0, 13]]);
    unit.put(Body, loft(Straw, 7, &[[-22, 19, 21, 0], [-4, 12, 14, 0]]).rough(2, 1));
    unit.put(Chest, mantle(Straw, frame) + gourd.at(-19, 8, 14).mirrored());
    unit.put(Head, (mask(Linen, Witchlight) + plumes([Team, Gold], 5, 32).at(9, 0, 18)).pitch(-32));
    let charm = skull(Witchlight).scaled(0.8).up(58) + plumes([Meat, Gold], 3, 20).roll(180).at(3, 0, 48);
    unit.put(Hand(Right), haft(Timber, 36, 52) + charm);
    unit.stance = unit.stance.clone().pitch(Chest, 26).turn(Hand(Right), 12, -12, 0);
    unit.walks(200, 0.72).attacks(Gesture::Hurl, 0.73, 0.6).casts(0.35, 0.52);
    unit.dies(1.97, AfterDeath::Rots)
}

/// A tall spirit-talker in a gold mask and a cobra's hood, with a serpent staff.
pub fn hexer() -> Figure {
    let frame = Frame { leg: 54.0, hips: 9.0, torso: 38.0, shoulders: 22.0, arm: 48.0 };
    let mut unit = troll(frame, 6.2);
    unit.put(Chest, mantle(Shroud, frame)).pair(Arm, pauldron(Gold, 12)).put(Cape, cape(Team, 28, 66, 16));
    let outline = [[0, -6], [20, 0], [29, 20], [20, 42], [0, 50], [-20, 42], [-29, 20], [-20, 0]];
    let hood = plate(Soot, 6, &outline) + plate(Team, 12, &outline).scaled(0.82).up(4);
    unit.put(Head, (mask(Gold, Dreadlight) + hood.pitch(-10).at(-9, 0, 0)).pitch(-22));
    let coils = [[0, 0, 30, 2], [0, 8, 42, 4], [0, -8, 54, 4], [-5, 0, 68, 4], [4, 0, 78, 6], [20, 0, 74, 2]];
    let staff = haft(Soot, 46, 60) + tube(Gold, 4, &coils) + ball(Dreadlight, 4, [8, 8, 8]).at(14, 0, 62);
    unit.put(Hand(Right), staff);
    unit.stance = unit.stance.clone().pitch(Chest, 10).turn(Hand(Right), 14, -14, 0);
    unit.walks(300, 0.76).attacks(Gesture::Hurl, 0.3, 0.5).casts(0.3, 1.07);
    unit.dies(3.77, AfterDeath::Dissipates(0xc080ff))
}
