//! The walking trees. Each is another kind of tree, so that its crown tells it from above.

use super::foliage::{bark_face, clump, lantern, team_leaves};
use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

const STOUT: Frame = Frame { leg: 66.0, hips: 30.0, torso: 124.0, shoulders: 62.0, arm: 124.0 };

/// A trunk with a face, a girdle of the team's leaves, and the same on each shoulder.
fn tree(frame: Frame, reach: u16, bark: Paint, eyes: Paint) -> Ancient {
    let Frame { torso, shoulders, .. } = frame;
    let mut tree = Ancient::new(frame, reach, bark, shoulders * 0.28);
    let profile = [[0.8, -0.2], [0.95, 0.0], [0.8, 0.35], [0.84, 0.8], [0.7, 1.1], [0.4, 1.5]];
    let trunk = lathe(bark, 9, &profile.map(|[radius, z]| [radius * shoulders, z * torso])).rough(2.5, 5);
    let face = bark_face(eyes).scaled(shoulders / 56.0).at(shoulders * 0.76, 0, torso * 0.66);
    let across = shoulders as i32;
    tree.put(Chest, trunk + face + team_leaves(9, across * 7 / 10, across * 4 / 5, 28).up(torso * 0.24));
    tree.pair(Arm, team_leaves(5, 0, across * 3 / 4, 24).roll(-20).up(shoulders * 0.32));
    tree
}

fn sparkle(colour: u32) -> Emitter {
    motes(colour, 170, [0, 0, 60]).rate(16, 2.0).thrown(70, 20, 0).radii([6, 13, 5])
}

/// A ring of `count` masses of leaves round one larger, which has a wreath of the team's.
fn dome(paints: [Paint; 2], radius: i32, count: u16) -> Shape {
    let ring = (0..count)
        .map(|index| clump(paints[0], radius * 3 / 5, index.into()).at(-radius, 0, 0).yaw(360 / count * index));
    let top = clump(paints[1], radius * 9 / 10, 9) + team_leaves(9, radius / 3, radius * 3 / 5, 26).up(radius * 7 / 10);
    ring.sum::<Shape>().stretched(0.8, 1.1, 1) + top.up(radius * 2 / 5)
}

/// The hall: a broad tree with a moon in its crown. It flowers with its first upgrade, and turns gold with its second.
pub fn heart_tree() -> Figure {
    let look = |age: usize| {
        let mut tree =
            tree(Frame { leg: 70.0, hips: 34.0, torso: 140.0, shoulders: 70.0, arm: 134.0 }, 160, Leather, Moonlight);
        let paints = [[Teal, Frost], [Teal, Rose], [Lilac, Straw]][age];
        let bough = tube(Leather, 5, &[[-10, 30, 140, 22], [-24, 76, 172, 15], [-34, 100, 204, 8]]);
        let beard = cone(Moss, 5, 22, 56).roll(180).stretched(0.6, 1.3, 1).at(60, 0, 48);
        tree.put(Chest, dome(paints, 96, 7).at(-60, 0, 196) + bough.mirrored() + beard);
        let moon = crescent(if age == 2 { Moonlight } else { Gold }).scaled(3 + age as i32).pitch(-35);
        tree.put(Chest, (moon + ball(Moonlight, 6, [12, 12, 12]).up(8)).at(36, 0, 232));
        if age > 0 {
            tree.seedling = 0.87;
            tree.put(Chest, lantern(Lamplight, 34).at(14, 112, 184).mirrored());
        }
        if age > 1 {
            tree.put(Chest, shard(Moonlight, 17).at(-60, 0, 312))
                .pair(Forearm, shell(Gold, 6, &[[21, -44], [23, -20]]));
        }
        tree.burns_at([[-10, -78], [-20, 80], [-14, 22], [52, 14], [-84, -70], [-96, 62]]);
        tree.finish(100, [0.4, 0.6], 6.0, paints[0], sparkle(0x70d0ff))
    };
    look(0).upgrading_to(look(1)).upgrading_to(look(2))
}

/// An autumn oak with a shield, antlers and studded fists.
pub fn oak() -> Figure {
    let mut tree = tree(Frame { shoulders: 68.0, ..STOUT }, 138, Leather, Lamplight);
    let tine = |y: i32, z: i32| horn(Bone, 7, 46).roll(-8).at(14, y, z);
    let antler = tube(Bone, 5, &[[14, 30, 120, 11], [14, 70, 150, 10], [14, 104, 176, 7], [22, 116, 224, 0]]);
    tree.put(Chest, dome([Ginger, Gold], 72, 6).at(-50, 0, 168) + (antler + tine(58, 142) + tine(84, 160)).mirrored());
    let guard = lathe(Marble, 6, &[[20, -58], [26, -48], [22, -16]]).faceted()
        + cone(Steel, 4, 7, 22).pitch(90).at(20, 0, -40).around(4);
    tree.pair(Forearm, guard).put(Chest, kite_shield().scaled(1.3).pitch(-22).at(56, 0, 20));
    tree.burns_at([[-10, -56], [-16, 58], [-22, 4], [50, -12], [-68, -48], [-72, 44]]);
    tree.finish(100, [0.59, 0.81], 6.0, Rust, sparkle(0xffc060))
}

/// A violet willow with a long beard, which carries a lantern and a graven tablet.
pub fn willow() -> Figure {
    let mut tree = tree(STOUT, 138, Rock, Moonlight);
    let frond = tube(Lilac, 4, &[[20, 0, 30, 16], [70, 0, 16, 22], [94, 0, -30, 16], [96, 0, -96, 0]]);
    let fronds: Shape = (2..11).map(|step| frond.clone().yaw(30 * step)).sum();
    let beard = tube(Snow, 5, &[[50, 0, 48, 20], [68, 0, 18, 17], [80, 0, -20, 0]]).stretched(1, 1.3, 1);
    tree.put(Chest, (fronds + clump(Lilac, 62, 1).up(22) + team_leaves(9, 18, 40, 24).up(70)).at(-36, 0, 164) + beard);
    let runes = star(Moonlight).scaled(1.3).at(6, 0, 18) + star(Moonlight).at(6, 0, 46);
    tree.put(Hand(Left), (arch(Marble, 12, 46, 68) + runes).roll(180).yaw(180).pitch(-20).up(-10));
    tree.put(Hand(Right), ball(Moonlight, 6, [17, 17, 17]).up(-36));
    tree.burns_at([[-6, -50], [-8, 50], [-24, 4], [46, -12], [-68, -54], [-70, 52]]);
    tree.finish(100, [0.5, 0.67], 6.0, Lilac, sparkle(0xc090ff))
}

/// A tall pine with nests on its arms of bough, and streamers at its top.
pub fn pine() -> Figure {
    let mut tree = tree(Frame { leg: 76.0, hips: 26.0, shoulders: 52.0, ..STOUT }, 132, Wood, Moonlight);
    let tier = |step: i32| {
        let (radius, paint) = (88 - 19 * step, if step == 2 { Team } else { Frost });
        lathe(paint, 9, &[[radius / 2, -6], [radius, 0], [radius / 4, 62]]).rough(4, step as u64).up(44 * step)
    };
    let streamer = plate(Team, 6, &[[0, 0], [40, 12], [92, -4], [46, 30], [0, 22]]).pitch(-35).mirrored().up(178);
    tree.put(
        Chest,
        ((0..4).map(tier).sum::<Shape>() + streamer + ball(Moonlight, 4, [10, 10, 18]).up(206)).at(-42, 0, 136),
    );
    let nest = lathe(Straw, 7, &[[12, -8], [28, 10], [20, 10], [0, 2]]).rough(2, 1)
        + ball(Ice, 5, [8, 8, 10]).at(7, 0, 10).around(3);
    let perch = tube(Wood, 4, &[[-10, 24, 124, 12], [0, 70, 146, 8], [0, 92, 160, 6]]) + nest.at(0, 94, 166);
    tree.put(Chest, perch.mirrored());
    tree.burns_at([[-8, -48], [-8, 48], [-20, 2], [38, -10], [2, -92], [2, 92]]);
    tree.finish(100, [0.5, 0.67], 6.0, Needle, sparkle(0xb0f0ff))
}

/// The shop: a squat toadstool, hung with lamps and flasks.
pub fn toadstool() -> Figure {
    let mut tree = tree(Frame { leg: 52.0, torso: 104.0, shoulders: 56.0, arm: 100.0, ..STOUT }, 128, Hide, Dreadlight);
    let cap =
        lathe(Team, 12, &[[98, 0], [100, 10], [78, 42], [40, 62], [0, 68]]) + shell(Linen, 12, &[[30, -14], [99, 1]]);
    let spot = |size: i32| ball(Linen, 6, [size, size, 4]);
    let spots = spot(14).pitch(52).at(87, 0, 27).around(7)
        + spot(13).pitch(28).at(55, 0, 53).yaw(25).around(5)
        + spot(15).up(67);
    let wares = [(Witchlight, 62), (Ember, 100), (Moonlight, -62), (Lamplight, -100)];
    let wares: Shape = wares.into_iter().map(|(light, turn)| lantern(light, 30).at(98, 0, 2).yaw(turn)).sum();
    tree.put(Chest, (cap + spots + wares).pitch(-20).at(-36, 0, 138));
    let flask = lathe(Roselight, 6, &[[0, -52], [16, -42], [14, -28], [5, -20], [6, -8]]);
    tree.put(Hand(Right), flask).put(Hand(Left), gold_sack().roll(180).up(-30));
    tree.burns_at([[-4, -54], [-6, 56], [-30, 2], [44, -10], [-76, -56], [-78, 52]]);
    tree.finish(100, [0.5, 0.67], 3.2, Hide, sparkle(0xff90e0))
}

/// The tower: a gaunt thorn tree with a boulder in its fist.
pub fn thorn() -> Figure {
    let mut tree =
        tree(Frame { leg: 60.0, hips: 20.0, torso: 140.0, shoulders: 40.0, arm: 130.0 }, 88, Leather, Witchlight);
    let thorns = horn(Bone, 6, 46).pitch(34).at(26, 0, 8).around(7);
    tree.put(Chest, (clump(Teal, 46, 3) + clump(Team, 27, 4).up(28) + thorns).at(-18, 0, 182));
    tree.pair(Forearm, cone(Bone, 3, 4, 20).roll(-90).at(0, 8, -28).row(3, [0, 0, 18]));
    tree.put(Hand(Right), ball(Stone, 6, [24, 24, 22]).rough(3, 2).up(-30));
    tree.burns_at([[-4, -28], [-4, 28], [-14, 2], [30, -8], [-38, -22], [-38, 22]]);
    tree.finish(125, [0.4, 0.6], 3.0, Needle, sparkle(0x90ff70))
}
