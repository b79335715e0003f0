//! What the clans' casters call up or plant.

use super::bodies::plumes;
use crate::art::units::mounts;
use crate::art::{kit::*, rigs::*};

/// A pale wolf with a crest of light. Its rows tint and enlarge it.
pub fn wolf() -> Figure {
    let mut unit = mounts::wolf(Ice, Snow, Moonlight);
    unit.put(Body, mounts::saddlecloth(15, 22).at(4, 0, 3) + mounts::bristles(Moonlight, 5, 16).at(-2, 0, 17));
    unit.walks(240, 0.56, 0.14).attacks(Gesture::Rake, 0.33, 0.64).casts(0.3, 0.51);
    let (unborn, howling) = (rest().scale(Ground, 0.05), rest().pitch(Neck, -45));
    unit.clip(Clip::keyed("Birth", &[(0.0, &unborn), (0.5, &howling), (0.75, &howling), (1.0, &rest())]));
    let mist = Emitter::additive(Sprite::Glow, [0x80c0ff; 3]).rate(40, 0.6).thrown(70, 50, 0).radii([10, 16, 4]);
    unit.emitter(mist.across(60).during("Birth", 0.0, 0.5));
    unit.dies(1.75, AfterDeath::Crumbles).set_back(6.0)
}

/// A stake in a cairn, with `top` at the given height.
fn ward(height: i32, top: Shape) -> Machine {
    let mut unit = Machine::new(10, [0, 0, height - 10]);
    let cairn = ball(Granite, 4, [9, 8, 8]).rough(1, 1).at(9, 0, -6).around(5);
    let streamers = plate(Team, 4, &[[3, 0], [17, 2], [21, -26], [12, -20], [6, -28]]).pitch(-24).mirrored();
    let stake = beam(Timber, [0, 0, -10], [0, 0, height - 10], 6) + lathe(Team, 6, &[[14, -4], [5, 12]]);
    unit.put(Body, cairn + stake + streamers.at(3, 0, height - 22)).put(Head, top);
    unit
}

fn planted(mut unit: Machine) -> Figure {
    unit.stays(200).casts(0.3, 0.51).rises();
    unit.dies(0.94, AfterDeath::Crumbles, [Timber, Bone])
}

/// A cobra that winds up a stake and spits fire.
pub fn serpent_ward() -> Figure {
    let hood = plate(Meat, 9, &[[0, -8], [15, 8], [13, 24], [0, 31], [-13, 24], [-15, 8]]);
    let head = tube(Gold, 5, &[[0, 0, -4, 5], [2, 0, 22, 6], [10, 0, 30, 8], [25, 0, 27, 3]]);
    let face = ball(Ember, 4, [3, 3, 3]).at(15, 5, 34) + cone(Bone, 3, 2, 9).roll(180).at(21, 3, 26);
    let mut unit = ward(76, hood + head + face.mirrored());
    let coil = (0..12u8).map(f32::from).map(|step| {
        let round = Vec2::from_angle(step * 1.3) * 8.0;
        [round.x, round.y, 8.0 + step * 5.2, 2.5 + step * 0.25]
    });
    unit.put(Body, tube(Gold, 4, &coil.collect::<Vec<_>>()));
    unit.acts("Attack", [rest().pitch(Head, -28), rest().pitch(Head, 38).pitch(Body, 6)], 0.3, 0.7);
    planted(unit)
}

/// One great eye, with feathers for lashes.
pub fn sentry_ward() -> Figure {
    let eye = ball(Linen, 7, [12, 13, 12]) + (cone(Lamplight, 6, 8, 4) + cone(Soot, 5, 4, 6)).up(9.5).pitch(90);
    planted(ward(60, (eye + plumes([Soot, Gold], 5, 28).at(-4, 0, 2)).pitch(-28).up(10)))
}

/// A bowl of green light among leaves.
pub fn healing_ward() -> Figure {
    let leaves = plate(Leaf, 4, &[[0, 0], [7, 14], [0, 28], [-7, 14]]).pitch(62).around(6);
    let bowl = lathe(Wood, 6, &[[4, 0], [13, 12]]) + ball(Witchlight, 6, [10, 10, 11]).up(17);
    let mut unit = ward(52, leaves + bowl);
    let motes = Emitter::additive(Sprite::Star, [0xa0ff80; 3]).rate(7, 1.2).thrown(36, 40, 0).radii([5, 8, 3]);
    unit.emitter(motes.on(Head, [0, 0, 20]).during("Stand", 0.0, 1.0));
    planted(unit)
}

/// A blue crystal in a cage of ribs.
pub fn stasis_trap() -> Figure {
    let ribs = tube(Bone, 3, &[[3, 0, 0, 3], [18, 0, 12, 4], [12, 0, 34, 0]]).around(5);
    planted(ward(40, ribs + ball(Moonlight, 4, [10, 10, 17]).faceted().up(20)))
}
