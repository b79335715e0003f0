//! Shape-changers. Each has its animal as its alternate form.

use super::bodies::{SLENDER, changes_shape, elf, elf_head, leaf_ring, leaf_shape};
use crate::art::units::mounts;
use crate::art::{kit::*, props::*, rigs::*};

const WIND: u32 = 0x90c0ff;
const WOOD: u32 = 0x90e060;

/// A thin man in black feathers and a beaked cowl.
pub fn raven_druid() -> Figure {
    let mut unit = elf(Frame { leg: 40.0, shoulders: 16.0, ..SLENDER }, [Chitin, Soot], 4.8);
    unit.put(Body, loft(Chitin, 6, &[[-32, 15, 17, -2], [0, 7, 8, 0]])).put(Cape, cape(Team, 22, 52, 14));
    unit.put(Chest, leaf_ring(Soot, 8, 24, 18).up(30));
    unit.pair(Forearm, leaf_shape(Team, 26).roll(-110).row(2, [0, 0, 9]).up(-6));
    unit.put(Head, (elf_head(Snow) + mounts::raptor_head(Soot, Gold, Moonlight).scaled(0.95).up(24)).pitch(-14));
    let vane = leaf_shape(Snow, 22).roll(50).mirrored().up(48) + ball(Moonlight, 4, [6, 6, 9]).up(60);
    unit.put(Hand(Right), haft(Wood, 40, 52) + vane);
    unit.stance = unit.stance.clone().turn(Hand(Right), 12, -12, 0);
    unit.walks(180, 0.8).attacks(Gesture::Hurl, 0.5, 0.67).casts(0.7, 1.97);
    changes_shape(&mut unit, 1.65, WIND);
    unit.dies(4.335, AfterDeath::Rots).alternating_with(raven())
}

fn raven() -> Figure {
    let mut unit = Flyer::new(13, [[8, 8, 5], [22, 0, 4], [-22, 0, 1]], 76, 0.7);
    unit.feathered_wings(Team, Soot);
    unit.put(Body, mounts::trunk(Chitin, 13, 10, 14) + mounts::talons(Gold).at(-4, 0, -8));
    let ruff = leaf_ring(Snow, 6, 15, 40).pitch(90);
    unit.put(Neck, ruff + mounts::raptor_head(Soot, Gold, Moonlight).at(8, 0, 2)).put(Tail, mounts::tail_fan(Soot, 42));
    unit.flies(200).attacks(Gesture::Rake, 0.6, 0.57).casts(0.3, 0.51);
    changes_shape(&mut unit, 1.65, WIND);
    unit.dies(4.335, AfterDeath::Rots)
}

/// About 15 in radius.
fn bear_head() -> Shape {
    let side = ball(Timber, 4, [4, 6, 6]).at(-3, 12, 12) + ball(Moonlight, 4, [3, 3, 3]).at(12, 7, 5);
    let muzzle = tube(Hide, 5, &[[8, 0, -3, 9], [23, 0, -4, 6]]) + ball(Soot, 4, [4, 5, 4]).at(24, 0, -1);
    ball(Leather, 6, [16, 16, 14]) + muzzle + side.mirrored()
}

/// A broad man under a bear's pelt, with claws on his fists.
pub fn bear_druid() -> Figure {
    let mut unit = elf(Frame { leg: 38.0, hips: 10.0, torso: 36.0, shoulders: 23.0, arm: 38.0 }, [Needle, Timber], 7.4);
    unit.put(Chest, loft(Leather, 7, &[[24, 19, 30, -3], [40, 11, 15, -2]]).rough(1.5, 2));
    let beard = tube(Teal, 4, &[[8, 0, 4, 8], [16, 0, -18, 0]]);
    unit.put(Head, (elf_head(Teal) + beard + bear_head().scaled(0.85).at(-1, 0, 27)).pitch(-16).at(3, 0, 0));
    unit.put(Cape, cape(Team, 28, 52, 6).at(-4, 0, -4)).pair(Hand, horn(Bone, 2.8, 22).row(3, [0, 5, 0]).pitch(30));
    unit.stance = unit.stance.clone().pitch(Chest, 8).turn(Hand(Left), 52, -14, 0);
    unit.walks(240, 0.74).attacks(Gesture::Rake, 0.33, 0.53).casts(0.5, 1.17);
    changes_shape(&mut unit, 1.45, WOOD);
    unit.dies(5.0, AfterDeath::Rots).alternating_with(bear())
}

fn bear() -> Figure {
    let mut unit = Beast::new([26, 16, 42], [40, 0, 8]);
    unit.legs(Leather, Timber, 9.0)
        .pair(|side| Shin(side, 0), cone(Bone, 3, 2.5, 12).pitch(95).row(3, [0, 6, 0]).at(8, 0, -18));
    let hump = ball(Timber, 6, [20, 20, 14]).rough(2, 1).at(22, 0, 24) + ball(Timber, 4, [8, 7, 7]).at(-52, 0, 10);
    unit.put(Body, mounts::trunk(Leather, 26, 26, 28) + hump + mounts::saddlecloth(25, 30).at(-12, 0, 3));
    unit.put(Neck, leaf_ring(Teal, 8, 26, 25).pitch(80).at(6, 0, 0) + bear_head().scaled(1.25).pitch(-8).at(18, 0, 3));
    unit.walks(180, 0.86, 0.5).attacks(Gesture::Rake, 0.5, 0.83).casts(0.3, 0.51);
    // The blow lands at three eighths of the clip.
    unit.layer("Attack", |part| {
        let raised = ease(part / 0.25) * (1.0 - ease((part - 0.25) / 0.17));
        rest().pitch(Body, -24).shift(Body, 0, 0, 11).turn(Thigh(Right, 0), -100, 20, 0).times(raised)
    });
    changes_shape(&mut unit, 1.45, WOOD);
    unit.dies(3.0, AfterDeath::Rots)
}
