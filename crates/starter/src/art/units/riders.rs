//! Cavalry: a lancer on a white charger, and a crowned revenant on a dead horse.

use crate::art::{kit::*, props::*, rigs::*};

fn mounted(coat: Paint, mane: Paint, armour: Paint, eye: Paint) -> Beast {
    let mut unit = Beast::new([27, 11, 50], [32, 0, 12]);
    unit.legs(coat, mane, 5.0);
    unit.put(Body, tube(coat, 6, &[[-46, 0, 10, 8], [-30, 0, 8, 19], [28, 0, 8, 19], [44, 0, 8, 10]]));
    unit.put(
        Body,
        loft(Team, 8, &[[-14, 49, 25, -2], [14, 46, 22, -2], [27, 34, 11, -4]])
            + loft(armour, 8, &[[-18, 50, 26, -2], [-13, 50, 26, -2]]),
    );
    unit.put(Body, tube(mane, 4, &[[-42, 0, 18, 3], [-56, 0, 16, 7], [-64, 0, -4, 6], [-62, 0, -24, 0]]));
    unit.put(Body, tube(armour, 5, &[[-4, 8, 32, 8], [12, 22, 18, 7], [8, 26, -2, 6], [20, 27, -7, 3]]).mirrored());
    unit.put(
        Neck,
        tube(coat, 6, &[[-4, 0, -4, 16], [10, 0, 20, 11], [18, 0, 32, 9]])
            + tube(coat, 5, &[[13, 0, 36, 8], [26, 0, 30, 10], [44, 0, 16, 6]]),
    );
    unit.put(
        Neck,
        plate(mane, 10, &[[-16, 8], [-12, 28], [0, 40], [14, 46], [10, 30]]).yaw(-90)
            + tube(armour, 4, &[[18, 0, 41, 6], [29, 0, 35, 8], [44, 0, 22, 3]]),
    );
    unit.put(Neck, (cone(coat, 3, 4, 12).at(14, 6, 40) + ball(eye, 4, [3, 3, 3]).at(28, 8, 31)).mirrored());
    Frame::SOLDIER.upper_body(&mut unit, [-4, 0, 28]);
    Frame::SOLDIER.arms(&mut unit, Iron, armour, 6.0);
    unit.put(Chest, loft(armour, 6, &[[0, 12, 14, 0], [20, 16, 19, 2], [29, 13, 17, 1], [33, 8, 8, 1]]));
    unit.stance = Frame::guard();
    unit
}

pub fn knight() -> Figure {
    let mut unit = mounted(Linen, Leather, Steel, Soot);
    let visor =
        decal(Soot, &[[-6, 12], [6, 12], [6, 16], [-6, 16]]).at(11.6, 0, 0) + beam(Gold, [12, 0, 2], [12, 0, 22], 2.4);
    let plume = tube(Team, 5, &[[0, 0, 26, 2], [-4, 0, 37, 7], [-17, 0, 38, 7], [-29, 0, 24, 0]]);
    unit.put(Head, lathe(Steel, 6, &[[12, 0], [13, 20], [5, 28]]) + visor + plume).pair(Arm, pauldron(Team, 13));
    let lance = lathe(Linen, 5, &[[2, -24], [3, 6], [9, 7], [4, 18], [2, 88]]) + cone(Steel, 4, 5, 20).up(86);
    let pennant = blade(Team, &[[-1, 84], [-30, 82], [-20, 75], [-30, 67], [-1, 66]]).yaw(40);
    unit.put(Hand(Right), lance + pennant).put(Hand(Left), kite_shield().scaled(0.85));
    unit.stance = Frame::guard().turn(Hand(Right), 30, -6, 0).turn(Hand(Left), -14, 0, 55);
    unit.walks(380, 0.62, 0.12).attacks(Gesture::Thrust, 0.66, 0.44).casts(0.3, 0.51);
    unit.dies(5.1, Ending::Bones(dropped(kite_shield(), -12, 52, 60)))
}

pub fn death_knight() -> Figure {
    let mut unit = mounted(Shroud, Bone, Iron, Witchlight);
    unit.put(Neck, horn(Bone, 4, 24).roll(-40).pitch(-30).at(18, 6, 38).mirrored());
    let crown = shell(Gold, 6, &[[12, 20], [13, 25]]) + cone(Gold, 3, 4, 14).pitch(12).at(10, 0, 23).around(6);
    unit.put(Head, skull(Witchlight).scaled(1.1).at(1, 0, 13) + crown.pitch(-10).at(3, 0, 0));
    unit.pair(Arm, pauldron(Iron, 15) + horn(Bone, 4, 20).yaw(90).roll(-20).at(0, 6, 7));
    unit.put(Cape, cape(Team, 28, 46, 12).pitch(26)).put(Hand(Right), sword(Witchlight, Iron, 76));
    unit.walks(380, 0.66, 0.12).attacks(Gesture::Chop, 0.56, 0.41).casts(0.452, 1.008);
    unit.dies(3.0, Ending::Spirit(0x90ff70)).scaled(1.12)
}
