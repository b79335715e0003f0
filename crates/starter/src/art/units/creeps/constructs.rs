//! Stone, wood and iron that walk. They leave no bones.

use super::{anatomy::*, gear::*, row::*};
use crate::art::{kit::*, props::*, rigs::*};

const GOLEM: Frame = frame(34, 16, 50, 35, 60);

/// Boulders, held together by a fire within.
pub fn rock_golem(row: &Row) -> Figure {
    let mut unit = Biped::new(GOLEM);
    let boulder = |paint, radii: [i32; 3]| ball(paint, 6, radii).rough(2.6, radii[2] as u64);
    unit.pair(|side| Thigh(side, 0), boulder(Granite, [12, 12, 14]).up(-7));
    unit.pair(|side| Shin(side, 0), boulder(Rock, [17, 14, 13]).at(3, 0, -9));
    unit.pair(Arm, boulder(Stone, [19, 18, 17]).at(0, 3, 3) + boulder(Granite, [10, 10, 15]).up(-21));
    unit.pair(Forearm, boulder(Rock, [16, 15, 24]).up(-19)).put(Body, boulder(Granite, [18, 22, 13]).up(2));
    let back =
        shag(Moss, [17, 22, 8]).at(-10, 0, 49) + cone(Team, 4, 8, 26).pitch(-35).at(-16, 0, 44).row(2, [0, 20, 0]);
    unit.put(Chest, boulder(Rock, [27, 34, 28]).up(27) + back + ball(Ember, 4, [8, 9, 12]).at(22, 0, 27));
    unit.put(Head, (boulder(Stone, [13, 13, 12]) + gaze(Ember, 3.4, [11, 5, 3])).at(13, 0, 6));
    unit.stance = reaching(unit.stance.clone());
    stoop(&mut unit, 12);
    leaving_pieces(row.walker(unit, Gesture::Rake), Rock, Stone)
}

/// A turret on legs, with a visor for a gate.
pub fn war_golem(row: &Row) -> Figure {
    let mut unit = Biped::new(GOLEM);
    unit.pair(|side| Thigh(side, 0), block(Iron, 15, 15, 20).up(-17));
    unit.pair(|side| Shin(side, 0), tiers(Steel, &[[-19, 32, 24], [2, 19, 19]]).at(2, 0, 0));
    unit.pair(
        Arm,
        tiers(Gold, &[[-7, 30, 26], [7, 28, 24], [14, 14, 12]]).at(0, 3, 0) + block(Iron, 13, 13, 28).up(-32),
    );
    unit.pair(Forearm, tiers(Steel, &[[-38, 24, 24], [-18, 26, 26], [0, 17, 17]]) + block(Gold, 28, 28, 5).up(-20));
    unit.put(Body, tiers(Team, &[[-12, 34, 48], [8, 28, 38]]));
    let merlons = block(Steel, 8, 13, 11).at(25, 0, 47).around(6);
    let keep = lathe(Steel, 6, &[[19, 2], [24, 30], [32, 38], [32, 48]]).faceted() + disc(Team, 6, 27).up(48.5);
    unit.put(Chest, keep + merlons + star(Moonlight).at(22, 0, 22));
    let helm = tiers(Iron, &[[0, 22, 22], [20, 20, 20], [32, 0, 0]]);
    unit.put(Head, helm + block(Moonlight, 3, 15, 4).at(10, 0, 13));
    unit.stance = reaching(unit.stance.clone());
    leaving_pieces(row.walker(unit, Gesture::Rake), Steel, Iron)
}

/// A dead tree, grown over with toadstools.
pub fn blighted_tree(row: &Row) -> Figure {
    let frame = frame(24, 10, 44, 17, 44);
    let mut unit = Biped::new(frame);
    unit.legs(Earth, Timber, 6.0).arms(Earth, Timber, 4.6);
    unit.put(Body, shell(Team, 6, &[[18, -6], [16, 6]]));
    let hollow = ball(Soot, 5, [4, 7, 8]).at(12, 0, 16);
    let toadstool = |size: f32| (cone(Bone, 4, 3, 10) + lathe(Lilac, 6, &[[10, 7], [7, 12], [0, 14]])).scaled(size);
    let growth = toadstool(1.3).roll(-35).at(-2, 12, 38) + toadstool(1.0).pitch(-55).at(-10, -7, 24);
    unit.put(Chest, lathe(Earth, 6, &[[16, -8], [13, 12], [16, 34], [13, 46]]).rough(1.5, 3) + hollow + growth);
    let crown = antlers(Timber).scaled(1.3) + antlers(Earth).yaw(90) + shag(Olive, [11, 12, 6]).up(3);
    unit.put(Head, crown + gaze(Witchlight, 3.4, [11, 6, -9]));
    unit.rises();
    leaving_pieces(Gear(Weapon::Claws, Garb::Bare).on_walker(row, unit, frame), Earth, Timber)
}

/// A furnace on four legs, with a gun for each of `barrels`.
pub fn furnace(row: &Row, fire: Paint, barrels: u16) -> Figure {
    let mut unit = Beast::new([27, 27, 38], [14, 0, 30]);
    stout_legs(&mut unit, Iron, Rust, 8.0);
    let boiler = lathe(Iron, 8, &[[22, -14], [38, 0], [38, 16], [24, 34]]).faceted();
    let grate = block(fire, 4, 5, 12).at(35, 0, 2).row(3, [0, 8, 0]);
    let chimney =
        (lathe(Rust, 5, &[[7, 0], [6, 32], [10, 40]]) + cone(fire, 5, 7, 14).up(40)).pitch(-14).at(-22, 14, 22);
    let spikes = cone(Bone, 4, 5, 20).pitch(65).at(35, 0, 12).yaw(45).around(4);
    unit.put(Body, boiler + shell(Team, 8, &[[39, 16], [30, 28]]) + grate + chimney.mirrored() + spikes);
    let gun = lathe(Soot, 6, &[[11, -16], [9, 34], [13, 38], [13, 46]]) + shell(Gold, 6, &[[12, 8], [12, 14]]);
    let gun = (gun + cone(fire, 6, 9, 3).up(46)).pitch(68).row(barrels, [0, 21, 0]);
    unit.put(Neck, gun.up(6));
    leaving_pieces(row.beast(unit, Gesture::Thrust, 0.5), Iron, Rust)
}
