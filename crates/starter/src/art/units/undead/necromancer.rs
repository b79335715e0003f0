//! A tall, antlered shape in a robe, with a grave lantern on a crook.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame { leg: 44.0, hips: 6.0, torso: 30.0, shoulders: 17.0, arm: 33.0 });
    unit.arms(Shroud, Bone, 3.8);
    unit.pair(Forearm, lathe(Shroud, 5, &[[9, -11], [5, 2]]));
    unit.put(Body, loft(Shroud, 8, &[[-36, 22, 21, -3], [-14, 15, 16, -1], [6, 10, 12, 0]]));
    unit.put(Body, loft(Team, 8, &[[-43, 25, 24, -3], [-32, 22, 21, -3]]));
    unit.put(Body, plate(Team, 5, &[[-4, 4], [4, 4], [7, -28], [0, -35], [-7, -28]]).pitch(-12).at(11, 0, 0));
    unit.put(Chest, loft(Shroud, 6, &[[0, 10, 12, 0], [24, 12, 16, 0]]) + skull(Soot).scaled(0.5).at(11, 0, 3));
    unit.put(Chest, loft(Team, 8, &[[16, 17, 27, -1], [27, 14, 22, -1], [33, 7, 9, 0]]));
    unit.put(Cape, cape(Team, 18, 40, 10));
    let antler = tube(Bone, 4, &[[0, 9, 20, 3], [-1, 21, 26, 3], [2, 27, 38, 2], [7, 23, 50, 0]])
        + tube(Bone, 3, &[[-1, 20, 25, 3], [-4, 34, 28, 0]]);
    unit.put(Head, (hood(Shroud, Witchlight) + antler.mirrored()).pitch(-12));
    let crook = tube(
        Timber,
        4,
        &[[0, 0, -46, 2], [0, 0, 44, 3], [-3, 0, 60, 3], [6, 0, 71, 3], [18, 0, 67, 2], [19, 0, 58, 1]],
    );
    let lantern = cone(Iron, 4, 5, 6).up(8) + ball(Witchlight, 5, [9, 9, 11]);
    unit.put(Hand(Right), (crook + lantern.at(19, 0, 46)).yaw(-35));
    unit.stance = unit.stance.clone().pitch(Chest, 6).turn(Hand(Right), 4, -14, 0);
    let wisps = Emitter::additive(Sprite::Flame, [0xb0ff70, 0x40d020, 0x106020])
        .rate(40, 0.5)
        .thrown(50, 40, -90)
        .radii([9, 13, 4]);
    unit.emitter(wisps.clone().on(Hand(Left), [0, 0, 4]).during("Spell", 0.1, 0.8));
    unit.emitter(wisps.on(Hand(Right), [15, -11, 44]).during("Spell", 0.1, 0.8).during("Attack", 0.2, 0.55));
    unit.walks(200, 0.85).attacks(Gesture::Hurl, 0.53, 0.47).casts(0.5, 0.5);
    unit.dies(1.5, AfterDeath::Rots).scaled(1.1)
}
