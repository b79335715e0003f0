//! Where the clans drill, forge, breed and trade.

use super::camp::{embers, finish, hide_roof, palisade, round_shield, stake, standard, trophy, tusk, yard};
use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*};

/// A vault of hides over great ribs, about `half` to each side. It runs forward.
fn vault(length: i32, half: i32, height: i32) -> Shape {
    let outline = |out: i32| {
        let (side, top) = (half + out, height + out);
        [
            [-side, 0],
            [side, 0],
            [side * 3 / 4, top * 3 / 5],
            [side / 4, top],
            [-side / 4, top],
            [-side * 3 / 4, top * 3 / 5],
        ]
    };
    let path = [
        [0, half + 8, -30, 8],
        [0, half * 3 / 4 + 5, height * 3 / 5, 7],
        [0, half / 4, height + 3, 6],
        [0, -20, height + 40, 0],
    ];
    let ribs = tube(Bone, 4, &path).mirrored().row(3, [length / 2, 0, 0]);
    prism(Hide, length, &outline(0)) + prism(Team, length / 4, &outline(3)).row(2, [length / 2, 0, 0]) + ribs
}

/// A longhouse hung with shields, with crossed axes over its door.
pub fn barracks() -> Figure {
    let mut hall = yard(146, -28);
    let shields = round_shield().yaw(90).at(0, 66, 36).row(4, [46, 0, 0]).mirrored();
    hall.piece(
        [-10, 0, 6],
        tiers(Planks, &[[0, 204, 138], [70, 196, 126]]) + shields + door(Timber, Soot, 48, 60).at(98, 0, 0),
    );
    let axes = axe(Steel).scaled(1.7).yaw(90).roll(-38).at(0, -20, 0).mirrored().at(104, 0, 6);
    hall.piece([-10, 0, 74], vault(196, 72, 66) + axes);
    let stakes = stake(8, 34).roll(-24).row(6, [26, 0, 0]).at(0, 100, 0).mirrored();
    hall.piece([-10, 0, 4], stakes + standard(128).at(122, 66, 0).mirrored());
    hall.works(embers([86, -46, 40])).works(chimney_smoke([-30, 16, 144]).rate(5, 2.2));
    hall.burns_at([[40, -44], [30, 46], [-6, 2], [84, 0], [-60, -44], [-62, 44]]);
    finish(hall)
}

/// A clay furnace beside a saw and a pile of logs.
pub fn forge() -> Figure {
    let mut mill = yard(108, 0);
    let kiln =
        lathe(Rust, 8, &[[50, 0], [48, 40], [26, 86], [20, 140], [27, 152]]).rough(2, 1) + disc(Ember, 8, 18).up(155);
    let bands = shell(Iron, 8, &[[52, 30], [50, 42]]) + shell(Team, 8, &[[27, 100], [25, 126]]);
    mill.piece(
        [-28, -40, 4],
        kiln + bands
            + door(Iron, Ember, 28, 36).pitch(-6).at(44, 0, 0)
            + horn(Bone, 5, 30).pitch(60).at(20, 0, 136).around(5),
    );
    let posts = stake(6, 74).at(32, 32, 0).around(4);
    mill.piece([-34, 46, 4], posts + hide_roof(56, 44).up(80) + log(10, 70).yaw(90).row(3, [0, 20, 0]).up(10));
    mill.piece([50, 38, 4], block(Planks, 36, 84, 24) + log(11, 44).at(0, 30, 34) + anvil().at(6, -84, 0));
    let teeth = plate(Steel, 4, &[[-7, 24], [8, 22], [-8, 38]]);
    let saw = (0..10).map(|tooth| teeth.clone().roll(36 * tooth)).sum::<Shape>()
        + lathe(Steel, 10, &[[27, -2], [27, 2]]).pitch(90);
    mill.piece([50, 24, 34], saw + cone(Iron, 5, 8, 8).pitch(90)).spinning();
    mill.emitter(chimney_smoke([-28, -40, 160])).works(embers([-28, -40, 156]));
    mill.burns_at([[6, -52], [-14, 62], [-30, 24], [52, 62], [-56, -62], [-58, 56]]);
    finish(mill)
}

/// A stockade with a den in the skull of a huge beast, and a perch for those that fly.
pub fn pens() -> Figure {
    let mut pens = yard(146, 10);
    pens.piece(
        [0, 0, 0],
        palisade(122, 40, 34) + cone(Straw, 8, 62, 10).rough(2, 1).at(34, 0, 5) + bone_heap().at(64, 22, 10),
    );
    let den = lathe(Planks, 8, &[[70, 0], [64, 70]]).faceted() + hide_roof(80, 62).up(74);
    pens.piece([-46, -24, 4], den + arch(Soot, 20, 56, 58).at(58, 0, 0));
    pens.piece([0, -24, 84], trophy().scaled(2.1).pitch(-16) + tusk(84).at(30, 42, -80).mirrored());
    let perch = stake(9, 170) + beam(Timber, [0, -40, 150], [0, 40, 150], 9) + banner(40, 70).pitch(-10).at(9, 0, 144);
    let nest = lathe(Straw, 7, &[[12, 0], [34, 18], [26, 20], [0, 10]]).rough(2, 2)
        + ball(Linen, 5, [9, 9, 12]).at(8, 0, 20).around(2);
    pens.piece([-26, 84, 4], perch + nest.up(176));
    let trough = block(Planks, 24, 56, 16) + ball(Meat, 5, [9, 22, 8]).rough(2, 1).up(16);
    pens.piece([44, 70, 6], trough.yaw(40));
    pens.piece([112, 0, 4], standard(84).at(0, 68, 0).mirrored());
    pens.works(chimney_smoke([40, 0, 14]).coloured(0xb09870).rate(9, 1.4).across(90));
    pens.burns_at([[-24, -72], [-34, 26], [-40, -20], [44, 70], [-84, -60], [-26, 84]]);
    finish(pens)
}

/// A hut on stilts, with an awning over its flasks and a cauldron in front.
pub fn shop() -> Figure {
    let mut shop = yard(132, -14);
    let deck = stake(8, 36).at(52, 52, 0).around(4) + block(Planks, 124, 124, 8).up(40);
    shop.piece(
        [-36, 0, 4],
        deck + lathe(Planks, 6, &[[56, 48], [60, 110]]).faceted() + arch(Witchlight, 8, 26, 40).at(50, 0, 50),
    );
    let thatch = lathe(Thatch, 8, &[[84, 0], [46, 36], [20, 84], [0, 92]]).rough(3, 1);
    shop.piece(
        [-36, 0, 112],
        thatch + skull(Witchlight).scaled(2).pitch(-28).at(42, 0, 52) + tusk(60).at(0, 14, 70).mirrored(),
    );
    let flask = |(light, y): (Paint, i32)| lathe(light, 5, &[[5, 0], [10, 8], [3, 18], [4, 25]]).at(8, y, 28);
    let wares: Shape = [(Ember, -36), (Moonlight, -12), (Roselight, 12), (Lamplight, 36)].into_iter().map(flask).sum();
    let stripe = |index: i32| block(if index % 2 == 0 { Team } else { Linen }, 48, 22, 3).at(0, 22 * index, 0);
    let awning = (-2..=2).map(stripe).sum::<Shape>().pitch(18).at(-26, 0, 84) + stake(4, 76).at(-4, 54, 0).mirrored();
    shop.piece([66, -14, 4], block(Planks, 34, 100, 28) + wares + awning);
    let pot = lathe(Iron, 8, &[[14, 0], [28, 16], [24, 36], [27, 40]]) + disc(Witchlight, 8, 22).up(40.5);
    shop.piece([62, 78, 6], pot + standard(110).at(-70, 22, 0));
    shop.emitter(motes(0x80ff50, 30, [79, 61, 48]));
    shop.burns_at([[-10, -48], [-16, 48], [-26, 4], [42, -30], [-70, -42], [-72, 40]]);
    finish(shop)
}
