//! What the Undead call up for a while: a giant of burning slag, locusts, and a cloud of plague.

use crate::art::units::outfit::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn infernal() -> Figure {
    let mut unit = Biped::new(Frame { leg: 52.0, hips: 19.0, torso: 62.0, shoulders: 46.0, arm: 72.0 });
    let slag = |radii: [i32; 3], seed| ball(Ash, 6, radii).rough(3, seed);
    unit.legs(Witchlight, Ash, 13.0).arms(Witchlight, Ash, 10.0);
    unit.pair(|side| Thigh(side, 0), slag([16, 15, 14], 1).up(-8)).pair(Forearm, slag([21, 20, 25], 2).up(-30));
    let chimney = lathe(Basalt, 5, &[[13, 8], [9, 30]]).faceted() + flame(Witchlight, 9, 28).up(27);
    unit.pair(Arm, slag([22, 21, 19], 3) + chimney.roll(-14));
    unit.pair(Forearm, shell(Team, 6, &[[18, -14], [15, 0]])).put(Body, kilt(Team, Iron, 14, 25));
    unit.put(Chest, ball(Witchlight, 6, [22, 24, 28]).up(22) + slag([31, 23, 25], 4).at(0, 19, 40).mirrored());
    unit.put(Chest, mantle(Team, 66, 32).at(-6, 0, 0));
    let jaw = decal(Witchlight, &[[-7, 5], [0, 0], [7, 5]]).at(15, 0, 0) + eyes(Witchlight, 3.8).at(15, 0, 12);
    unit.put(Head, (tiers(Basalt, &[[-4, 26, 20], [16, 29, 28], [25, 16, 16]]) + jaw).pitch(-16).at(16, 0, 0));
    unit.stance = unit.stance.clone().pitch(Chest, 10).pitch(Forearm(Left), -35).pitch(Forearm(Right), -35);
    unit.walks(200, 1.1).attacks(Gesture::Rake, 0.26, 0.74).casts(0.3, 0.51).rises().sleeps();
    unit.emitter(while_alive(embers(16).coloured(0x50d020).on(Chest, [-20, 0, 62])));
    let heap = slag([24, 22, 14], 5).up(6) + slag([15, 13, 10], 6).at(36, 0, 4).around(5);
    unit.dies_leaving(3.0, AfterDeath::Rots, Some(heap))
}

pub fn locust() -> Figure {
    let mut unit = Flyer::new(5, [[2, 2, 4], [7, 0, 1], [-4, 0, 0]], 22, 0.2);
    unit.pair(Wing, plate(Pallor, 1, &[[0, 2], [20, 3], [24, -5], [4, -6]]).pitch(90));
    unit.put(
        Body,
        ball(Olive, 4, [9, 6, 6]) + tube(Olive, 3, &[[0, 4, 0, 2], [-9, 8, 7, 2], [-14, 8, -8, 0]]).mirrored(),
    );
    unit.put(Neck, ball(Olive, 4, [6, 5, 5]).at(3, 0, 0) + ball(Witchlight, 4, [2, 2, 2]).at(6, 3, 2).mirrored());
    unit.put(Tail, ball(Team, 5, [11, 5, 5]).at(-8, 0, 0));
    unit.flies(700).attacks(Gesture::Rake, 0.1, 0.2).casts(0.1, 0.2).appears();
    unit.dies(1.0, AfterDeath::Crumbles)
}

/// Fumes that rise from a rag and a rotten lump.
pub fn plague_cloud() -> Figure {
    let mut unit = Machine::new(2, [0, 0, 6]);
    unit.put(Body, cone(Olive, 8, 26, 3).rough(1, 2) + block(Team, 16, 12, 3).yaw(30).at(10, 8, 1));
    unit.put(Head, offal().scaled(0.6) + ball(Witchlight, 4, [4, 4, 4]).at(-15, 0, -2).around(3));
    unit.stays(200).casts(0.3, 0.51).rises();
    let fumes = Emitter::blended(Sprite::Smoke, [0xc8c860; 3]).rate(9, 1.8).thrown(24, 60, 0).radii([18, 36, 46]);
    unit.emitter(fumes.opacities([0, 130, 0], 0.3).across(60).on(Origin, [0, 0, 22]).during("Stand", 0.0, 1.0));
    unit.dies(0.94, AfterDeath::Crumbles, [Olive, Olive])
}
