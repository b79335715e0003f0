//! Where the clans call on storms and ancestors.

use super::camp::{embers, finish, hide_roof, palisade, standard, trophy, tusk, yard};
use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*};

/// A stepped rock under an arch of two huge tusks, with a thunderbolt caught between them.
pub fn altar() -> Figure {
    let mut altar = yard(126, 0);
    let rock =
        lathe(Granite, 7, &[[106, 0], [98, 20]]).rough(3, 1) + lathe(Stone, 7, &[[76, 18], [68, 40]]).rough(2, 2);
    let steps: Shape = (0..3).map(|step| block(Team, 40 + 22 * step, 44, 43 - 13 * step).at(58 + 4 * step, 0, 0)).sum();
    altar.piece([-6, 0, 4], rock + steps + lathe(Iron, 8, &[[34, 40], [38, 48]]) + disc(Moonlight, 8, 30).up(48.5));
    let binding = lathe(Team, 6, &[[26, 0], [24, 30]]).roll(-20).at(2, 7, 22);
    altar.piece([-30, 0, 20], (tusk(200) + binding).at(0, 62, 0).mirrored());
    let slab = tiers(Granite, &[[0, 30, 70], [110, 20, 50], [126, 10, 20]]).rough(3, 3);
    altar.piece([-84, 0, 10], slab + trophy().scaled(1.3).at(6, 0, 112));
    altar.piece([66, 0, 14], brazier(Ember).at(0, 62, 0).mirrored());
    let bolt = plate(Moonlight, 12, &[[0, 0], [20, 44], [6, 41], [14, 80], [-20, 30], [-4, 33]]);
    altar.piece([-10, 0, 76], bolt.pitch(-20)).bobbing();
    altar.works(motes(0x80b0ff, 70, [-6, 0, 54]).rate(20, 1.6).thrown(80, 16, 0));
    altar.burns_at([[16, -52], [12, 54], [-10, 0], [72, 0], [-56, -40], [-58, 38]]);
    finish(altar)
}

/// A tall painted tent and two small ones, round a blue fire.
pub fn lodge() -> Figure {
    let mut lodge = yard(134, 8);
    let paint = shell(Soot, 8, &[[47, 94], [41, 108]]).faceted()
        + star(Moonlight).scaled(1.2).pitch(-24).at(46, 0, 88).around(4);
    lodge.piece([-40, 0, 12], hide_roof(84, 180) + paint + arch(Soot, 20, 38, 58).pitch(-22).at(72, 0, -6));
    lodge.piece([30, 0, 12], hide_roof(38, 78).at(0, 84, 0).mirrored());
    let stones = boulder(Stone, [9, 9, 8], 1).at(22, 0, 0).around(7);
    lodge.piece([84, 0, 6], stones + shell(Moonlight, 5, &[[12, 0], [15, 12], [0, 44]]).rough(2, 1));
    let hoop =
        shell(Wood, 8, &[[17, 0], [22, -3], [22, 3], [17, 0]]).pitch(70) + star(Moonlight).scaled(1.6).pitch(-20);
    let feathers = plate(Linen, 3, &[[0, 0], [5, -18], [0, -28], [-5, -18]]).row(3, [0, 13, 0]).at(8, 0, -20);
    lodge.piece([-58, 0, 4], (haft(Timber, 0, 130) + (hoop + feathers).up(150)).at(0, 96, 0).mirrored());
    lodge.emitter(motes(0x70c0ff, 20, [83, 12, 40])).works(motes(0x70c0ff, 30, [-40, -6, 200]).rate(16, 2.0));
    lodge.burns_at([[-14, -44], [-16, 44], [-22, 0], [40, 76], [40, -76], [-70, 40]]);
    finish(lodge)
}

/// A carved pole of three faces with wings and a bull's horns, in a ring of stakes and drums.
pub fn totem() -> Figure {
    let mut totem = yard(128, 0);
    totem.piece([0, 0, 0], palisade(104, 22, 60) + lathe(Granite, 8, &[[70, 0], [62, 22]]).rough(2, 1).at(-14, 0, 0));
    for (level, (wood, radius)) in (0..).zip([(Leather, 48), (Rust, 44), (Wood, 40)]) {
        let drum = lathe(wood, 8, &[[radius - 6, 0], [radius, 12], [radius, 56], [radius - 6, 66]]).faceted();
        let eye = (cone(Linen, 6, 11, 4) + cone(Soot, 5, 5, 7)).pitch(80).yaw(22).at(radius - 6, 17, 44);
        let snout = tiers(Timber, &[[12, 26, 34], [32, 18, 22]]).at(radius, 0, 0);
        let band = shell(Team, 8, &[[radius + 3, -2], [radius + 3, 9], [radius - 8, 12]]);
        totem.piece([-14, 0, 20 + 66 * level], drum + eye.mirrored() + snout + band);
    }
    let wing = plate(Team, 10, &[[34, 0], [78, 6], [84, 20], [106, 28], [108, 42], [128, 58], [34, 50]]);
    totem.piece([-18, 0, 104], (wing + beam(Timber, [0, 34, 52], [0, 130, 60], 9)).pitch(-14).mirrored());
    let horn = tube(Bone, 5, &[[0, 20, 0, 15], [0, 62, 4, 13], [6, 84, 34, 9], [14, 74, 78, 0]]);
    totem.piece([-14, 0, 214], horn.mirrored() + cone(Thatch, 8, 44, 30).up(2));
    let drum = lathe(Rust, 7, &[[14, 0], [22, 18], [20, 32]]) + disc(Linen, 7, 19).up(32.4);
    totem.piece([70, 0, 6], (drum.at(4, 44, 0) + standard(86).at(-22, 88, 0)).mirrored());
    totem.works(embers([-14, 0, 244]));
    totem.burns_at([[22, -46], [22, 46], [-6, 0], [74, 44], [-28, -84], [-28, 84]]);
    finish(totem)
}
