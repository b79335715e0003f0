//! A crooked butchery with a cleaver in its roof, two reeking stacks and a vat.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut house = Structure::new(145).turned(14);
    let gore = cone(Meat, 8, 44, 3).rough(1, 1).stretched(1, 0.8, 1).at(84, -34, 5);
    let hall = tiers(Crypt, &[[0, 150, 190], [40, 140, 180]]) + tiers(Planks, &[[40, 136, 176], [96, 148, 188]]);
    let maw =
        door(Bone, Blood, 66, 70).at(70, -10, 0) + cone(Bone, 4, 6, 22).roll(180).at(80, -10, 64).row(4, [0, 14, 0]);
    house.piece([0, 0, 0], lathe(Ash, 9, &[[156, -10], [146, 5]]) + gore + (hall + maw).at(-40, -24, 0));
    let roof = prism(Shingles, 204, &[[-88, 0], [88, 0], [22, 58], [-22, 58]]).yaw(90);
    house.piece([-40, -24, 96], roof + block(Iron, 48, 210, 6).up(56));
    let stack = |height: i32| {
        let flue = lathe(Rust, 6, &[[25, 0], [16, height / 2], [16, height - 16], [24, height]]).faceted();
        flue + shell(Iron, 6, &[[19, height / 2], [19, height / 2 + 12]]) + disc(Witchlight, 6, 17).up(height + 1)
    };
    house.piece([-70, 92, 0], stack(226) + stack(168).at(48, 10, 0));
    let vat = lathe(Iron, 8, &[[28, 0], [44, 24], [38, 50], [44, 56]]).faceted() + disc(Witchlight, 8, 36).up(57);
    house.piece([72, 80, 5], vat + offal().up(58));
    let carcass = beam(Iron, [0, 0, 92], [0, 0, 70], 3) + ball(Meat, 6, [11, 13, 24]).rough(2, 3).up(50);
    let rail = beam(Timber, [0, 42, 0], [0, 42, 98], 8).mirrored() + beam(Timber, [0, -50, 92], [0, 50, 92], 7);
    house.piece([84, -94, 5], (rail + carcass.row(2, [0, 34, 0])).yaw(-40));
    house.piece([-30, -100, 214], cleaver().scaled(3).yaw(-90).roll(-104));
    let reek = |at| chimney_smoke(at).radii([10, 20, 28]).coloured(0x90b850);
    house.emitter(reek([-90, 72, 230])).works(reek([-46, 94, 172]).rate(8, 2.2));
    house.burns_at([[16, -80], [16, 36], [-30, 0], [72, 80], [90, -34], [-84, -70]]);
    house.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Rust, Bone])
}
