//! A soldier in a crested kettle hat, with a broad sword and a kite shield.

use crate::art::{kit::*, props::*, rigs::*};

pub fn build() -> Figure {
    let mut unit = Biped::new(Frame::SOLDIER);
    unit.legs(Iron, Steel, 7.0).arms(Iron, Steel, 6.0);
    unit.put(
        Body,
        loft(Team, 6, &[[-12, 16, 19, 0], [4, 12, 14, 0]]) + loft(Leather, 6, &[[2, 14, 16, 0], [8, 14, 16, 0]]),
    );
    unit.put(Chest, loft(Team, 6, &[[2, 12, 14, 0], [18, 16, 19, 1], [22, 15, 18, 1]]));
    unit.put(Chest, loft(Steel, 6, &[[21, 17, 20, 1], [29, 13, 17, 1], [33, 8, 8, 1]]));
    unit.pair(Arm, pauldron(Team, 12) + pauldron(Steel, 13).up(-4));
    let hat = lathe(Steel, 8, &[[18, 16], [13, 20], [12, 27], [5, 33]]);
    let crest = plate(Team, 11, &[[8, 28], [9, 39], [0, 44], [-13, 41], [-23, 29], [-21, 17], [-11, 26]]).yaw(-90);
    unit.put(Head, face() + (hat + crest).pitch(-10).at(3, 0, 1));
    unit.put(Hand(Right), sword(Steel, Gold, 58)).put(Hand(Left), kite_shield());
    unit.walks(210, 0.72).attacks(Gesture::Chop, 0.5, 0.5).casts(0.3, 0.51);
    unit.defends((210, 0.72), [0.5, 0.5]);
    unit.dies(3.04, AfterDeath::Rots)
}
