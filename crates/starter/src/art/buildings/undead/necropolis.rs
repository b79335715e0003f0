//! A black keep on buttresses of bone, with a skull for a gate. Its upgrades add towers of ice, and then wings and a crown.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let citadel = finish(citadel(), Dreadlight, 430);
    finish(necropolis(), Witchlight, 316).upgrading_to(finish(halls(), Moonlight, 316)).upgrading_to(citadel)
}

fn necropolis() -> Structure {
    let mut keep = Structure::new(195);
    let stair = (0..5).map(|step| block(Basalt, 18, 84, 9 + step * 9).at(212 - step * 14, 0, 0)).sum::<Shape>();
    let base = lathe(Crypt, 8, &[[196, -14], [178, 34]])
        + shell(Witchlight, 8, &[[174, 34], [174, 39]])
        + lathe(Basalt, 8, &[[182, 39], [172, 48]]);
    keep.piece([0, 0, 0], base.faceted() + stair);
    let slit = arch(Witchlight, 8, 14, 44).pitch(-9).at(103, 0, 28).around(8);
    keep.piece(
        [0, 0, 48],
        lathe(Crypt, 8, &[[120, 0], [104, 96]]).faceted()
            + slit
            + shell(Shingles, 8, &[[128, 90], [64, 138]]).faceted(),
    );
    let fangs = cone(Bone, 4, 7, 30).roll(180).at(148, 0, 44).row(4, [0, 15, 0]);
    keep.piece(
        [0, 0, 48],
        door(Basalt, Witchlight, 52, 56).at(124, 0, 0)
            + fangs
            + skull(Witchlight).scaled(4.2).pitch(-16).at(102, 0, 92),
    );
    keep.piece([0, 0, 46], obelisk(40, 110).pitch(6).at(152, 0, 0).yaw(45).around(4));
    let crown = tiers(Basalt, &[[0, 20, 24], [30, 14, 18], [84, 0, 0]]).pitch(12).at(58, 0, 112).around(6);
    let tower = lathe(Crypt, 6, &[[68, 0], [50, 96], [70, 116], [70, 124]]).faceted() + disc(Soot, 6, 50).up(125);
    keep.piece([0, 0, 176], tower + crown + banner(38, 76).pitch(-4).at(60, 0, 104).around(6));
    let rib = tube(Bone, 5, &[[0, 168, 0, 15], [0, 186, 80, 13], [0, 154, 160, 10], [0, 84, 208, 0]]);
    keep.piece([0, 0, 40], (rib.clone().yaw(-10) + rib.yaw(18)).mirrored());
    keep
}

fn halls() -> Structure {
    let mut keep = necropolis();
    let shaft = lathe(Crypt, 6, &[[50, -14], [36, 60], [30, 150], [42, 170]]).faceted();
    let tower = shaft + arch(Moonlight, 8, 12, 44).at(27, 0, 90).around(6);
    let at_corners = |shape: Shape| shape.at(172, 0, 0).yaw(45).around(4);
    keep.already_stands().piece([0, 0, 0], at_corners(tower));
    let spikes = horn(Bone, 7, 44).yaw(180).pitch(24).at(36, 0, 0).around(6);
    keep.piece([0, 0, 170], at_corners(cone(Shingles, 6, 40, 56).faceted() + spikes + shard(Moonlight, 11).up(44)));
    keep
}

fn citadel() -> Structure {
    let mut keep = halls();
    let spire =
        lathe(Soot, 6, &[[48, 0], [34, 90], [54, 112]]).faceted() + arch(Dreadlight, 8, 12, 50).at(35, 0, 34).around(6);
    keep.already_stands()
        .piece([0, 0, 300], spire + horn(Gold, 10, 70).yaw(180).pitch(26).at(46, 0, 106).yaw(30).around(6));
    let sail = [[50, 0], [60, 90], [150, 190], [250, 150], [206, 110], [222, 50], [166, 54], [150, -6], [106, 22]];
    let finger = |y: i32, z: i32| tube(Bone, 4, &[[5, 150, 190, 8], [5, y, z, 1]]);
    let bones = tube(Bone, 5, &[[5, 50, 70, 13], [5, 150, 190, 10], [5, 158, 226, 0]])
        + finger(254, 150)
        + finger(224, 46)
        + finger(150, -10);
    keep.piece([-40, 0, 196], (plate(Team, 10, &sail) + bones).pitch(-22).mirrored());
    keep
}

/// With a crystal of this light, at this height.
fn finish(mut keep: Structure, light: Paint, height: i32) -> Figure {
    keep.piece([0, 0, height], shard(light, 26)).hovering();
    keep.emitter(motes(0x70ff40, 70, [0, 0, height - 10])).works(motes(0x70ff40, 90, [150, 0, 50]).rate(22, 2.0));
    keep.burns_at([[58, -78], [146, 54], [24, 0], [50, 84], [146, -54], [112, 0]]);
    keep.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Basalt, Bone])
}
