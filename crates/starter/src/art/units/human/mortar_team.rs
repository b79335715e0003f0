//! A gunner who wheels a brass mortar along, and his mate, who rides on it with the next bomb.

use crate::art::{kit::*, props::*, rigs::*};

const CARRIAGE: Joint = Part(0);
const AXLE: Joint = Part(1);
const BARREL: Joint = Part(2);

fn helmeted(beard: Paint) -> Shape {
    face() + lathe(Iron, 6, &[[16, 17], [12, 20], [8, 28]]) + loft(beard, 4, &[[-10, 0, 0, 13], [6, 11, 14, 5]])
}

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 24.0, hips: 8.0, torso: 26.0, shoulders: 19.0, arm: 28.0 });
    unit.legs(Timber, Ash, 6.0).arms(Team, Leather, 6.0);
    let coat = loft(Team, 6, &[[-10, 15, 17, 1], [12, 16, 18, 2], [27, 8, 12, 1]]);
    unit.put(Chest, coat.clone()).put(Head, helmeted(Ginger));
    unit.put(Hand(Right), haft(Wood, 6, 26) + cone(Ember, 3, 4, 10).up(25));
    unit.joint(CARRIAGE, Ground, [52, 0, 18]).joint(AXLE, CARRIAGE, [0, 0, 0]).joint(BARREL, CARRIAGE, [6, -6, 16]);
    let mate = coat + helmeted(Timber).up(26) + bomb().at(17, 0, 10);
    let shafts = beam(Wood, [0, 15, 0], [-42, 15, 16], 5).mirrored();
    unit.put(CARRIAGE, block(Timber, 46, 58, 9) + shafts + mate.scaled(0.8).yaw(15).at(-8, 23, 18));
    let wheel = (lathe(Wood, 8, &[[18, -3], [18, 3]]).faceted() + block(Iron, 33, 7, 9).up(-4)).roll(90);
    unit.put(AXLE, wheel.at(0, 33, 0).mirrored()).put(BARREL, mortar().pitch(36));
    unit.stance = unit.stance.clone().pitch(Chest, 8).turn(Arm(Left), -25, 4, 0).pitch(Forearm(Left), -45);
    unit.broken = rest().turn(CARRIAGE, 14, -62, 25).shift(CARRIAGE, 10, 4, 4).pitch(BARREL, 50);
    unit.walks(180, 0.62).attacks(Gesture::Thrust, 1.0, 1.1).casts(1.1, 0.9);
    unit.layer("Walk", |part| rest().pitch(AXLE, 360.0 * part));
    unit.layer("Attack", |part| {
        let kick = if part < 0.5 { 0.0 } else { 1.0 - ease((part - 0.5) * 3.0) };
        rest().shift(CARRIAGE, -7.0 * kick, 0, 0).pitch(BARREL, -16.0 * kick).stretch(BARREL, 1, 1, 1.0 - 0.2 * kick)
    });
    let flash = Emitter::additive(Sprite::Flame, [0xfff0c0, 0xffb040, 0xff6010]).rate(70, 0.2).radii([22, 28, 10]);
    let smoke = Emitter::blended(Sprite::Smoke, [0xd0d0d0; 3]).rate(60, 0.9).thrown(70, 35, -20).radii([10, 22, 30]);
    for emitter in [flash, smoke.opacities([200, 130, 0], 0.4)] {
        unit.emitter(emitter.on(BARREL, [22, 0, 30]).during("Attack", 0.47, 0.54));
    }
    unit.dies(1.5, AfterDeath::Rots).set_back(28.0)
}
