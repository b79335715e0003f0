//! A long hall with a gilded belfry. As a keep it gains walls and turrets, and as a castle a donjon and spires.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, rigs::*};

pub fn build() -> Figure {
    finish(hall()).upgrading_to(finish(keep())).upgrading_to(finish(castle()))
}

fn hall() -> Structure {
    let mut hall = Structure::new(190).turned(-20);
    let steps = (0..3).map(|step| block(Stone, 30 + step * 28, 96, 17 - step * 6).at(136, 0, 0)).sum();
    hall.piece([0, 0, 0], tiers(Masonry, &[[-14, 296, 336], [18, 284, 324]]) + steps);
    hall.piece([-66, 0, 18], framed_walls(280, 130, 116).yaw(90) + window().yaw(90).at(0, 141, 60).row(3, [40, 0, 0]));
    let windows = window().at(61, 0, 44).row(2, [0, 42, 0]) + window().yaw(90).at(0, 45, 44).row(2, [60, 0, 0]);
    hall.piece([62, 0, 18], (framed_walls(120, 88, 88) + windows).at(0, 110, 0).mirrored());
    let front = door(Stone, Planks, 44, 66).at(50, 0, 0) + banner(46, 90).pitch(-3).at(51, 0, 186);
    let shaft = tiers(Masonry, &[[0, 108, 108], [40, 98, 98], [196, 88, 88], [210, 108, 108], [218, 108, 108]]);
    hall.piece([56, 0, 18], shaft + front);
    hall.piece([-66, 0, 134], gabled_roof(Shingles, 280, 130, 92).yaw(90));
    hall.piece([38, 0, 106], gabled_roof(Shingles, 168, 88, 62).at(0, 110, 0).mirrored());
    let lantern =
        lathe(Plaster, 8, &[[42, 0], [42, 56]]).faceted() + arch(Lamplight, 6, 16, 34).at(38, 0, 10).around(8);
    let dome = lathe(Gold, 8, &[[50, 54], [40, 62], [48, 82], [36, 104], [10, 122], [0, 146]]).faceted();
    hall.piece([56, 0, 236], lantern + dome + cone(Stone, 4, 12, 34).at(44, 44, 0).around(4));
    hall.piece([56, 0, 372], flag(52)).waving();
    let lamp = beam(Iron, [0, 0, 0], [0, 0, 46], 5) + ball(Lamplight, 4, [10, 10, 12]).up(54);
    let shrubs = boulder(Leaf, [20, 24, 20], 3).at(162, 104, 0) + boulder(Moss, [15, 17, 15], 4).at(162, 138, 0);
    hall.piece([0, 0, 0], (lamp.at(172, 62, 0) + shrubs).mirrored());
    hall
}

fn keep() -> Structure {
    let mut keep = hall();
    let wall = |length: i32| {
        let merlons = block(Stone, 22, 17, 15).up(74).row((length / 32) as u16, [0, 32, 0]);
        tiers(Masonry, &[[-14, 30, length], [74, 22, length]]) + merlons
    };
    let front = wall(100).at(146, 104, 0) + banner(30, 52).at(161, 98, 68);
    keep.already_stands().piece([0, 0, 0], (front + wall(290).yaw(90).at(0, 170, 0)).mirrored());
    keep.piece([0, 0, 0], (turret(38, 140).at(140, 164, 0) + turret(38, 190).at(-140, 164, 0)).mirrored());
    keep
}

fn castle() -> Structure {
    let mut castle = keep();
    let windows = window().at(58, 0, 0).row(2, [0, 0, 56]).up(250).around(8);
    let donjon = turret(64, 350) + windows + lathe(Plaster, 8, &[[44, 340], [44, 390]]).faceted();
    castle.already_stands().piece([-84, 0, 0], donjon);
    let cap = |height: i32| {
        lathe(Plaster, 8, &[[32, 0], [32, 40]]).faceted()
            + window().at(29, 0, 12)
            + spire(Shingles, 8, 48, height).up(40)
    };
    castle.piece([140, 0, 132], cap(96).at(0, 164, 0).mirrored());
    castle.piece([-140, 0, 182], cap(116).at(0, 164, 0).mirrored());
    castle.piece([-84, 0, 390], spire(Gold, 8, 62, 110));
    castle
}

fn finish(mut hall: Structure) -> Figure {
    hall.works(motes(0xffd870, 70, [53, -19, 250]).rate(14, 2.0));
    hall.burns_at([[92, -104], [-30, 92], [124, 8], [108, 122], [-44, -100], [-66, 130]]);
    hall.finish(Site::Scaffold, 3.17, [Masonry, Stone, Timber])
}
