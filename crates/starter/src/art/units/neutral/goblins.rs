//! Goblins, and the two heroes among them.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

/// Sits on the origin, with ears that reach 30 to each side.
pub fn goblin_head() -> Shape {
    let head = loft(Leaf, 6, &[[0, 6, 7, 3], [7, 11, 12, 1], [16, 11, 11, 0], [22, 5, 5, 0]]);
    let ear = plate(Leaf, 5, &[[9, 7], [31, 20], [9, 17]]).pitch(-30).at(5, 0, 2);
    let grin = decal(Linen, &[[-5, 5], [0, 2], [5, 5]]).at(11.4, 0, 0);
    head + ear.mirrored() + grin + cone(Leaf, 4, 3.6, 14).pitch(100).at(9, 0, 10) + eyes(Lamplight, 3).at(10.6, 0, 14)
}

fn goggled() -> Shape {
    let lens = lathe(Gold, 5, &[[5, 0], [5, 4]]) + disc(Moonlight, 5, 3.6).up(4.2);
    goblin_head() + lathe(Leather, 6, &[[12, 16], [6, 24]]) + lens.pitch(50).at(7, 5, 19).mirrored()
}

fn keg(radius: i32) -> Shape {
    (lathe(Wood, 7, &[[8, -12], [10, 0], [8, 12]]) + shell(Team, 7, &[[10.3, -4.0], [10.3, 4.0]]))
        .scaled(f64::from(radius) / 10.0)
}

/// Bent under a keg of powder that is already lit.
pub fn sapper() -> Figure {
    let mut unit = Biped::new(Frame { leg: 22.0, hips: 6.0, torso: 20.0, shoulders: 13.0, arm: 26.0 });
    unit.legs(Leather, Timber, 4.5).arms(Leaf, Leather, 3.8).put(Head, goggled().pitch(-20).at(4, 0, 0));
    let fuse =
        tube(Linen, 3, &[[0, 0, 18, 2], [-3, 0, 30, 2], [-10, 0, 34, 2]]) + star(Lamplight).pitch(-60).at(-12, 0, 35);
    unit.put(Chest, trunk(Team, 20, 10, 12) + (keg(21).roll(90) + fuse).at(-26, 0, 22));
    unit.pair(Hand, bomb().scaled(0.8).up(6));
    unit.stance = unit.stance.clone().pitch(Chest, 20);
    unit.walks(150, 0.5).attacks(Gesture::Chop, 0.3, 0.5).casts(0.25, 0.51);
    unit.dies(3.0, AfterDeath::Crumbles)
}

/// A brewer of potions on stilts, with a still on his back. His alternate form has drunk from it.
pub fn alchemist() -> Figure {
    let brewer = |skin: Paint, brew: Paint, girth: f32| {
        let mut unit = Biped::new(Frame { leg: 54.0, hips: 11.0, torso: 34.0, shoulders: 16.0 + girth, arm: 44.0 });
        unit.legs(Leather, Wood, 4.5).arms(skin, Leather, girth).pair(Arm, pauldron(Team, 7 + girth as i32));
        let vials = cone(Roselight, 4, 4, 12).at(18, 0, -6).around(5);
        unit.put(Body, kilt(Linen, Leather, 20, 15) + vials).put(Head, goggled().scaled(1.35).pitch(-14).at(5, 0, 0));
        let still = lathe(Rust, 7, &[[14, -22], [25, -8], [25, 4]])
            + lathe(brew, 7, &[[24, 4], [19, 20], [7, 30], [6, 42]])
            + shell(Team, 7, &[[27, -4], [26, 8]])
            + tube(Gold, 4, &[[0, 0, 40, 7], [0, 8, 52, 4], [0, 28, 48, 3], [4, 32, 8, 3]]);
        unit.put(Chest, trunk(Team, 34, 15, 13 + girth as i32) + still.at(-34, 0, 26));
        let flask = |brew| lathe(brew, 6, &[[11, 2], [12, 8], [4, 20], [4, 28]]) + block(Wood, 5, 5, 6).up(28);
        unit.put(Hand(Right), flask(brew)).put(Hand(Left), flask(Moonlight).scaled(0.8));
        unit.stance = unit.stance.clone().pitch(Chest, 12).pitch(Hand(Right), 14);
        unit.walks(250, 0.8).attacks(Gesture::Chop, 0.35, 0.65).casts(0.4, 0.5);
        unit.dies(3.67, AfterDeath::Dissipates(0x90ff70))
    };
    two_forms(brewer(Leaf, Witchlight, 6.0), brewer(Lilac, Roselight, 12.0).scaled(1.1))
}

fn spanner() -> Shape {
    beam(Steel, [0, 0, -10], [0, 0, 40], 6) + crescent(Steel).stretched(2.6, 1.6, 1.6).yaw(30).up(50)
}

/// An inventor on one great wheel. His alternate form sits in an armoured car with a drill.
pub fn tinker() -> Figure {
    let mut unit = Biped::new(Frame { leg: 62.0, hips: 6.0, torso: 28.0, shoulders: 20.0, arm: 38.0 });
    unit.arms(Leaf, Iron, 6.0).put(Head, goggled().scaled(1.35).pitch(-14).at(3, 0, 0));
    let tyre = lathe(Soot, 10, &[[22, -12], [28, -7], [28, 7], [22, 12]]).faceted().roll(90);
    unit.joint(Part(0), Ground, [0, 0, 28]).put(Part(0), tyre + cog(Gold, 14).yaw(90).at(0, 10, 0).mirrored());
    let fork = beam(Iron, [0, 21, -34], [0, 17, 0], 7).mirrored();
    unit.put(Body, fork + loft(Team, 6, &[[-14, 36, 22, 0], [-2, 26, 22, 0], [6, 14, 16, 0]]));
    let rocket = lathe(Linen, 5, &[[6, 0], [6, 40]]) + cone(Team, 5, 9, 18).up(40);
    let pack = block(Rust, 20, 34, 28) + rocket.roll(-20).at(0, 18, 4).mirrored() + cog(Gold, 12).pitch(-90).up(32);
    unit.put(Chest, trunk(Team, 28, 14, 18) + pack.at(-24, 0, 4)).put(Hand(Right), spanner());
    unit.broken = rest().turn(Part(0), 0, 88, 0).shift(Part(0), 56, 20, -16);
    unit.walks(250, 0.7).attacks(Gesture::Chop, 0.35, 0.65).casts(0.53, 0.5);
    unit.layer("Walk", |part| rest().pitch(Part(0), 360.0 * part));
    two_forms(unit.dies(2.5, AfterDeath::Dissipates(0xffe090)), drill_car())
}

fn drill_car() -> Figure {
    let mut unit = Machine::new(36, [44, 0, 8]);
    unit.axle([30, 46, 24], wheel(24)).axle([-32, 46, 30], wheel(30));
    let hull = tiers(Rust, &[[-18, 92, 68], [10, 104, 78]]) + tiers(Team, &[[10, 100, 74], [34, 66, 52]]);
    let stack = lathe(Iron, 5, &[[7, 10], [6, 56], [10, 64]]).at(-42, 22, 0).mirrored();
    unit.put(Body, hull + stack + hoop(Gold, 22).up(36) + goggled().scaled(1.35).up(34) + spanner().roll(50).up(30));
    let bit = cone(Steel, 5, 24, 60).faceted() + cone(Iron, 3, 6, 12).pitch(70).at(12, 0, 16).around(3);
    unit.rotor(Head, [4, 0, 0], Axis::Forward, bit.pitch(90));
    let lunge = [rest().shift(Head, -8, 0, 0), rest().shift(Head, 14, 0, 0).shift(Body, 6, 0, 0)];
    unit.rolls(250).acts("Attack", lunge, 0.35, 0.65).casts(0.53, 0.5);
    unit.dies(2.5, AfterDeath::Dissipates(0xffe090), [Iron, Rust])
}
