//! What every unit, worker or building can be told to do.

use super::*;
use crate::art::props::*;

pub const ORDERS: &[Painting] = buttons! {
    "Move" => glyph(arrow(Leaf).roll(-45).scaled(1.2), SLATE),
    "Stop" => glyph(gauntlet(Steel), GORE),
    "Attack" => glyph(sword(Steel, Gold, 58).yaw(-55).stretched(1, 1.3, 1.25).up(-28).roll(45).mirrored(), GORE),
    "HoldPosition" => glyph(kite_shield().scaled(1.15).up(3), SLATE),
    "Patrol" => glyph(arrow(Gold).scaled(0.75).roll(-90).at(0, 6, 13) + arrow(Gold).scaled(0.75).roll(90).at(0, -6, -13), SLATE),
    "AttackGround" => glyph(target() + bomb().scaled(1.2).at(20, 0, 0), GORE),
    "Cancel" => glyph(slash().mirrored().scaled(0.8), SLATE),
    "Skillz" => glyph(block(Lamplight, 8, 15, 48).up(-24) + block(Lamplight, 9, 48, 15).up(-7.5), GORE),
    "RallyPoint" => glyph(rally_flag(), SKY),
    "RallyPointUndead" => glyph(rally_flag(), DUSK),
    "GatherGold" => glyph(coins().scaled(0.8).at(20, 8, -8) + axe(Steel).yaw(90).scaled(1.3).up(-22).roll(24), SLATE),
    "ReturnGoods" => glyph(gold_sack().pitch(20).at(0, -8, -6) + arrow(Leaf).scaled(0.7).roll(180).at(30, 16, 8), SLATE),
    "HumanBuild" => glyph(wall(Masonry) + hammer().roll(35).at(30, 4, 6), SKY),
    "ScourgeBuild" => glyph(wall(Crypt) + skull(Witchlight).scaled(1.4).at(20, 0, 13), DUSK),
    "Repair" => glyph(mending(), SLATE),
    "RepairOn" => glyph(mending() + corners(Lamplight), SLATE),
    "RepairOff" => glyph(mending() + corners(Iron), SLATE),
    "UnsummonBuilding" => glyph(wall(Crypt) + arrow(Dreadlight).scaled(0.8).roll(180).at(30, 0, 9), DUSK),
};

pub fn gauntlet(paint: Paint) -> Shape {
    let finger =
        |(y, length): (i32, i32)| lathe(paint, 5, &[[4, 0], [4, length - 3], [2, length]]).roll(-y / 2).at(0, y, 0);
    let fingers: Shape = [(-11, 22), (-4, 27), (4, 25), (11, 19)].into_iter().map(finger).sum();
    let palm = tiers(paint, &[[-18, 9, 20], [2, 10, 31]]) + lathe(Gold, 6, &[[17, -30], [12, -17]]);
    fingers + palm + finger((0, 22)).roll(48).at(0, -9, -15)
}

pub fn coins() -> Shape {
    let coin = lathe(Gold, 10, &[[14, 0], [15, 3], [14, 6]]) + disc(Lamplight, 10, 10).up(6.2);
    let stack = |count: u16, x: i32, y: i32| coin.clone().row(count, [0, 0, 7]).at(x, y, f32::from(count) * 3.5);
    (stack(5, -12, -3) + stack(3, 6, 14) + stack(2, 14, -14)).pitch(28).up(-17)
}

fn target() -> Shape {
    (disc(Linen, 14, 28) + disc(Meat, 14, 21).up(1)).pitch(90)
}

fn rally_flag() -> Shape {
    let cloth = plate(Team, 8, &[[0, 0], [22, 2], [42, -2], [32, 13], [43, 26], [22, 29], [0, 27]]);
    (haft(Gold, 28, 28) + cloth.up(-2)).at(0, -17, 0)
}

pub fn hammer() -> Shape {
    haft(Wood, 26, 14).stretched(1.5, 1.5, 1) + block(Steel, 14, 32, 15).yaw(-20).up(8)
}

fn mending() -> Shape {
    hammer().roll(-38).scaled(1.05).at(0, -3, 0) + star(Lamplight).at(20, -14, 16)
}
