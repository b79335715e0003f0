//! A picture for each type of attack and of armour, 36 points square.

use crate::theme::materials::*;
use crate::theme::motifs::symmetric;
use crate::theme::relief::Relief;
use gravefire_data::rules::{ArmorType, AttackType};

const MIDDLE: [f32; 2] = [18.0, 18.0];
const POLISHED: Material = STEEL.dyed(0x8894a8, 0xd0dae6);

pub fn attack(it: &mut Relief, attack: AttackType) {
    it.level(-2.0).fill(LEATHER.dyed(0x2c100c, 0x502018)).level(0.0);
    let sword = |it: &mut Relief, materials| _ = it.sword([6.5, 29.5], [33.0, 3.0], 0.085, materials);
    match attack {
        AttackType::Normal => sword(it, [POLISHED, BRONZE]),
        AttackType::Hero => sword(it.halo(MIDDLE, 20.0, 0x604010), [GOLD.dyed(0xc08c28, 0xf0d060), POLISHED]),
        AttackType::Chaos => sword(it.halo(MIDDLE, 20.0, 0x207010), [glowing(0x30a018, 0xa0f050), IRON]),
        AttackType::Pierce => {
            it.slab(&[[3., 26.], [9., 21.], [14., 22.], [15., 27.], [10., 33.], [9., 27.]], 3.0, BONE);
            it.level(1.5).bar([8.0, 28.0], [26.0, 10.0], 1.4, HIDE);
            it.slab(&[[33., 3.], [28., 18.], [25., 11.], [18., 8.]], 5.0, POLISHED);
        }
        AttackType::Siege => {
            for [x, y] in [[3.0, 24.0], [4.0, 32.0], [12.0, 33.0]] {
                it.limb(&[[x, y, 0.3], [x + 12.0, y - 12.0, 4.0]], glowing(0xc04010, 0xf0a030));
            }
            it.level(2.0).ball([21.5, 14.5], 10.5, STONE.dyed(0x68686c, 0xb0aca4));
        }
        AttackType::Magic => {
            it.bar([6.0, 31.0], [20.0, 16.0], 2.0, HIDE).ring([22.0, 14.0], 8.0, 1.5, GOLD);
            it.ball([22.0, 14.0], 6.5, glowing(0x3060e0, 0x80c8ff)).halo([22.0, 14.0], 15.0, 0x204090);
        }
        AttackType::Spells => _ = it.star(MIDDLE, 15.0, 6, glowing(0x8040d0, 0xe0a0ff)).halo(MIDDLE, 18.0, 0x402070),
    }
}

pub fn armor(it: &mut Relief, armor: ArmorType) {
    it.level(-2.0).fill(LEATHER.dyed(0x101828, 0x243450)).level(0.0);
    let shirt = [[0., -8.], [4., -13.], [10., -12.], [15., -3.], [10., -1.], [8., -4.], [9., 14.]];
    let shield = |it: &mut Relief, materials| _ = it.shield([18.0, 17.0], 12.0, materials).level(3.0);
    match armor {
        ArmorType::Unarmored => _ = it.slab(&symmetric(MIDDLE, 1.0, &shirt), 3.0, BONE),
        ArmorType::Small => {
            it.slab(&symmetric(MIDDLE, 1.0, &shirt), 3.0, HIDE.dyed(0x6c4020, 0xb07840)).level(2.4);
            for y in [14.0, 18.0, 22.0] {
                it.bar([15.5, y], [20.5, y], 0.8, BONE);
            }
            it.bar([10.0, 27.0], [26.0, 27.0], 1.5, IRON);
        }
        ArmorType::Medium => {
            it.disc(MIDDLE, 13.0, 2.0, TIMBER.dyed(0x684020, 0xb07c44)).level(1.0).ring(MIDDLE, 13.0, 1.8, POLISHED);
            it.ball(MIDDLE, 4.5, POLISHED);
        }
        ArmorType::Normal => _ = it.disc(MIDDLE, 13.5, 5.0, BRONZE).level(3.0).ball(MIDDLE, 4.5, BRONZE),
        ArmorType::Large => {
            shield(it, [POLISHED, STEEL]);
            it.bar([18.0, 8.0], [18.0, 27.0], 1.5, POLISHED).bar([10.5, 15.0], [25.5, 15.0], 1.5, POLISHED);
        }
        ArmorType::Fortified => {
            let tower =
                [[2., -14.], [2., -10.], [6., -10.], [6., -14.], [12., -14.], [12., -5.], [9., -3.], [11., 14.]];
            it.slab(&symmetric(MIDDLE, 1.0, &tower), 2.0, STONE.dyed(0x787878, 0xb8b4ac));
            it.bar([18.0, 24.0], [18.0, 30.0], 3.2, SHADOW);
        }
        ArmorType::Hero => {
            shield(it, [GOLD, PAINT]);
            it.star([18.0, 17.0], 7.5, 5, GOLD);
        }
        ArmorType::Divine => {
            shield(it.halo(MIDDLE, 22.0, 0x605020), [GOLD, glowing(0xc8c0a0, 0xf0ecd8)]);
            it.star([18.0, 17.0], 8.5, 4, GOLD);
        }
    }
}
