//! A stepped tomb with a green shard hanging between four talons. As a tower it raises a skull, or a spike of ice.

use crate::art::buildings::parts::*;
use crate::art::{kit::*, props::*, rigs::*};

fn terrace(side: i32) -> Shape {
    let (foot, top) = (side - 4, side - 16);
    let cornice = tiers(Team, &[[32, top + 8, top + 8], [39, top + 4, top + 4]]);
    let seam = block(Witchlight, top + 2, top + 2, 5).up(27);
    tiers(Crypt, &[[-12, foot + 4, foot + 4], [27, top, top]]) + seam + cornice + block(Crypt, top - 7, top - 7, 40)
}

pub fn build() -> Figure {
    ziggurat().upgrading_to(spirit_tower()).upgrading_to(frost_tower())
}

fn terraces() -> Structure {
    let mut tomb = Structure::new(96).turned(18);
    tomb.piece([0, 0, 0], terrace(168)).piece([0, 0, 40], terrace(124));
    let stair: Shape = (0..6).map(|step| block(Stone, 14, 36, 13 + step * 13).at(98 - step * 9, 0, 0)).sum();
    tomb.piece(
        [0, 0, 0],
        stair
            + prism(Crypt, 10, &[[-108, 0], [-106, 16], [-54, 88], [-46, 88], [-46, 0]])
                .yaw(90)
                .at(0, 23, 0)
                .mirrored(),
    );
    let face = skull(Witchlight).scaled(1.9).pitch(-22).at(32, 0, 24);
    tomb.piece([0, 0, 80], terrace(84) + face + lathe(Soot, 8, &[[24, 40], [20, 44]]));
    let spike = tiers(Basalt, &[[-40, 28, 28], [22, 18, 18], [58, 0, 0]]).pitch(8);
    tomb.piece([0, 0, 36], spike.at(102, 0, 0).yaw(45).around(4));
    tomb
}

fn talons() -> Shape {
    tube(Bone, 5, &[[38, 0, -4, 9], [56, 0, 26, 8], [52, 0, 58, 5], [34, 0, 84, 0]]).yaw(45).around(4)
}

fn ziggurat() -> Figure {
    let mut tomb = terraces();
    tomb.piece([0, 0, 120], talons()).piece([0, 0, 138], shard(Witchlight, 20)).hovering();
    finish(tomb, 125, 0x70ff40)
}

fn spirit_tower() -> Figure {
    let mut tomb = terraces();
    let shaft = tiers(Crypt, &[[0, 54, 54], [70, 36, 36]]) + tiers(Team, &[[70, 42, 42], [88, 62, 62]]);
    tomb.already_stands().piece([0, 0, 120], shaft + arch(Witchlight, 6, 10, 36).pitch(-7).at(24, 0, 20).around(4));
    tomb.piece([0, 0, 204], talons().stretched(1, 1, 0.8));
    let flames = horn(Witchlight, 11, 44).pitch(10).at(14, 0, 10).around(5).at(-8, 0, 0);
    tomb.piece([0, 0, 244], (skull(Witchlight).scaled(2.4) + flames).pitch(-24)).bobbing();
    finish(tomb, 250, 0x70ff40)
}

fn frost_tower() -> Figure {
    let mut tomb = terraces();
    let spike = |radius: i32, height: i32| shell(Ice, 5, &[[radius, 0], [radius, height / 2], [0, height]]).faceted();
    let cluster = spike(20, 110) + spike(13, 76).pitch(30).at(14, 0, 0).yaw(36).around(5);
    tomb.already_stands().piece([0, 0, 118], cluster);
    tomb.piece([0, 0, 232], shard(Moonlight, 16)).hovering();
    finish(tomb, 230, 0x80d0ff)
}

/// `crown` is the height that motes of this colour rise from.
fn finish(mut tomb: Structure, crown: i32, colour: u32) -> Figure {
    tomb.emitter(motes(colour, 40, [0, 0, crown]));
    tomb.burns_at([[46, -42], [10, 48], [12, 0], [66, 44], [-30, -64], [88, -4]]);
    tomb.finish(Site::Ritual(WitchBeam), 3.0, [Crypt, Basalt, Bone])
}
