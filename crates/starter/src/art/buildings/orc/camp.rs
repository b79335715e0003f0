//! Pieces that the clans' buildings share.

use crate::art::{kit::*, props::*, rigs::*};

/// A site with its floor of beaten earth.
pub fn yard(reach: u16, turn: i16) -> Structure {
    let mut yard = Structure::new(reach).turned(turn);
    yard.piece([0, 0, 0], lathe(Earth, 12, &[[reach.into(), -10], [i32::from(reach) - 12, 6]]));
    yard
}

/// Nearly all come down equally fast.
pub fn finish(building: Structure) -> Figure {
    building.finish(Site::Scaffold, 0.64, [Planks, Hide, Timber])
}

pub fn stake(radius: i32, height: i32) -> Shape {
    shell(Timber, 5, &[[radius, -10], [radius, height]]) + cone(Wood, 5, radius, radius * 2).up(height)
}

/// Stakes that lean outward round a circle, but for a gap of so many degrees to each side of the front.
pub fn palisade(radius: i32, height: i32, gap: i32) -> Shape {
    let turns = (gap..=360 - gap).step_by((1300 / radius) as usize).zip(0..);
    turns.map(|(turn, index)| stake(9, height + index % 3 * 7).pitch(14).at(radius, 0, 0).yaw(turn)).sum()
}

/// A cone of hides on poles, with a hem in the team's colour.
pub fn hide_roof(radius: i32, height: i32) -> Shape {
    let hides = lathe(Hide, 8, &[[radius, 0], [radius * 11 / 20, height / 2], [radius / 10, height]]);
    let hem = shell(Team, 8, &[[radius + 4, -8], [radius + 2, 1], [radius * 3 / 4 + 2, height * 5 / 18 + 2]]);
    let poles = beam(Timber, [radius + 10, 0, -6], [-radius / 8, 0, height * 6 / 5], 6).yaw(22.5).around(8);
    (hides + hem).faceted() + poles
}

/// The left of a pair. It bows outward and curves back in.
pub fn tusk(height: i32) -> Shape {
    tube(Bone, 5, &[[0, 0, -4, 10], [4, 14, 34, 9], [6, 10, 70, 6], [4, -10, 100, 0]]).scaled(f64::from(height) / 100.0)
}

/// A horned skull that looks forward and down, about 60 across.
pub fn trophy() -> Shape {
    (beast_skull().scaled(1.5) + horn(Bone, 5, 28).roll(-70).at(7, 9, 16).mirrored()).pitch(40)
}

/// A ragged hide in the team's colour, on a pole with a skull.
pub fn standard(height: i32) -> Shape {
    let cloth = plate(Team, 6, &[[-19, 0], [19, 0], [21, -52], [8, -42], [0, -58], [-8, -42], [-21, -52]]).pitch(-16);
    let top = cloth.at(4, 0, 0) + beam(Timber, [2, -25, 0], [2, 25, 0], 5) + skull(Soot).up(14);
    beam(Timber, [0, 0, -6], [0, 0, height], 6) + top.up(height)
}

pub fn round_shield() -> Shape {
    (cone(Team, 6, 17, 6) + cone(Iron, 4, 6, 14)).pitch(88)
}

pub fn embers(at: [i32; 3]) -> Emitter {
    let sparks = Emitter::additive(Sprite::Star, [0xffe0a0, 0xff9030, 0xc03008]).rate(16, 1.0).thrown(90, 24, 20);
    sparks.radii([5, 7, 2]).across(24).on(Origin, at)
}
