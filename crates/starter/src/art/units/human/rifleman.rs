//! A marksman in a long coat and a feathered hat, with a bell-mouthed gun.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 32.0, hips: 8.0, torso: 29.0, shoulders: 18.0, arm: 30.0 });
    unit.legs(Linen, Timber, 6.0).arms(Team, Leather, 5.5);
    unit.put(
        Body,
        loft(Team, 6, &[[-17, 16, 19, -4], [4, 12, 14, 0]]) + loft(Timber, 6, &[[2, 14, 16, 0], [7, 14, 16, 0]]),
    );
    unit.put(
        Chest,
        loft(Team, 6, &[[2, 12, 14, 0], [18, 15, 17, 1], [26, 12, 16, 0]]) + lathe(Linen, 8, &[[19, 24], [8, 31]]),
    );
    unit.put(Chest, lathe(Wood, 6, &[[6, -10], [8, 0], [6, 10]]).roll(90).at(-18, 0, 10));
    let hat = lathe(Timber, 3, &[[23, 0], [26, 7], [10, 4]]).yaw(60) + lathe(Timber, 6, &[[12, 2], [9, 14]]);
    let feather = plate(Linen, 4, &[[0, 0], [-2, 14], [-14, 24], [-28, 22], [-14, 10]]).yaw(-90).roll(-30).at(2, 9, 7);
    let whiskers = tube(Linen, 4, &[[13, 0, 7, 3], [12, 8, 5, 3], [11, 16, 9, 0]]).mirrored();
    unit.put(Head, face() + whiskers + (hat + feather).pitch(-10).up(19));
    let barrel = lathe(Iron, 6, &[[4, 4], [3, 46]]) + lathe(Gold, 6, &[[4, 44], [8, 58]]) + disc(Soot, 6, 6).up(58.2);
    let gun = barrel.at(-3, 0, 0) + loft(Wood, 4, &[[-20, 9, 4, 5], [-4, 5, 4, 1], [30, 4, 5, 1]]);
    unit.put(Hand(Right), gun);
    let port = unit.stance.clone().turn(Forearm(Right), -75, 0, -25).turn(Hand(Right), 58, 0, -38);
    unit.stance = port.turn(Arm(Left), -45, 0, 0).turn(Forearm(Left), -55, 0, -15);
    let flash = Emitter::additive(Sprite::Star, [0xfff0c0, 0xffb040, 0xff6010]).rate(60, 0.12).radii([20, 26, 8]);
    let smoke = Emitter::blended(Sprite::Smoke, [0xe0e0e0; 3]).rate(50, 0.7).thrown(50, 25, -30).radii([6, 14, 20]);
    for emitter in [flash, smoke.opacities([200, 130, 0], 0.4)] {
        unit.emitter(emitter.on(Hand(Right), [-3, 0, 64]).during("Attack", 0.19, 0.29));
    }
    unit.walks(240, 0.66).attacks(Gesture::Shoot, 0.17, 0.7).casts(0.3, 0.51);
    unit.dies(1.7, AfterDeath::Rots)
}
