//! Timber, hide and spikes.

use super::{Skin, every};
use crate::theme::materials::*;
use crate::theme::relief::Relief;
use egui::Color32;

pub static ORC: Skin =
    Skin { name: "orc", wall, shade: Color32::from_rgb(62, 58, 60), beam, corner, trim, buttress, emblem, metal: IRON };

fn wall(it: &mut Relief) {
    it.level(-2.0).fill(SHADOW);
    for x in every(24) {
        let (joint, level) = (it.random(0.0, 132.0), it.random(0.0, 1.5));
        it.level(level).block([x + 0.8, joint + 0.7], [x + 23.2, joint + 131.3], 3.0, TIMBER.across());
        for nail in [[7.0, 7.0], [17.0, 7.0], [7.0, -7.0], [17.0, -7.0]] {
            it.level(level + 2.4).ball([x + nail[0], joint + nail[1]], 1.7, IRON);
        }
    }
}

/// A log, lashed with rope and bound with iron.
fn beam(it: &mut Relief) {
    it.rod(10.0, 5.5, TIMBER.dyed(0x4c2c14, 0x9c6838));
    for x in every(96) {
        for turn in [20.0, 23.4, 26.8, 30.2] {
            it.level(4.5)
                .curve([[x + turn + 1.5, 5.0, 1.7], [x + turn + 1.5, 10.0, 2.0], [x + turn - 1.0, 15.0, 1.7]], ROPE);
        }
        it.level(4.5).block([x + 67.0, 3.5], [x + 79.0, 16.5], 2.0, PAINT).level(6.0).diamond(
            [x + 73.0, 10.0],
            4.2,
            IRON,
        );
    }
}

fn corner(it: &mut Relief) {
    it.star([18.0, 18.0], 15.0, 6, BONE).level(3.0).disc([18.0, 18.0], 8.5, 2.0, IRON);
    it.level(4.5).disc([18.0, 18.0], 5.6, 1.0, PAINT).level(5.0).diamond([18.0, 18.0], 4.0, IRON);
}

/// A palisade.
fn trim(it: &mut Relief) {
    for (index, x) in every(12).enumerate() {
        let (tip, lean) = (it.random(5.0, 12.0), it.random(-2.5, 2.5));
        if index % 4 == 0 {
            it.level(2.0).curve([[x, 24.0, 3.8], [x - lean * 2.0, 12.0, 3.0], [x + lean * 2.0, 3.0, 0.2]], BONE);
        } else {
            it.level(0.0)
                .limb(&[[x, 26.0, 5.0], [x + lean * 0.5, tip + 9.0, 4.6], [x + lean, tip, 0.3]], TIMBER.across());
        }
    }
}

fn buttress(it: &mut Relief) {
    it.curve([[34.0, 66.0, 6.0], [62.0, 60.0, 5.0], [70.0, 34.0, 0.3]], BONE);
    it.level(2.0).curve([[12.0, 62.0, 9.5], [52.0, 48.0, 8.0], [42.0, 4.0, 0.3]], BONE);
    it.level(8.0).bar([28.0, 44.5], [36.5, 55.5], 2.2, PAINT).bar([32.0, 40.5], [41.0, 50.0], 1.5, PAINT);
    it.level(7.0).limb(&[[10.0, 68.0, 8.0], [10.0, 26.0, 7.5], [10.0, 10.0, 0.4]], TIMBER.across());
    for y in [40.0, 43.6, 47.2] {
        it.level(13.0).curve([[2.5, y, 1.8], [10.0, y + 3.0, 2.0], [18.0, y - 1.0, 1.8]], ROPE);
    }
}

/// A hide shield with the mark of a claw, over two axes.
fn emblem(it: &mut Relief) {
    it.level(2.0).axe([88.0, 114.0], [28.0, 12.0], -1.0).axe([24.0, 114.0], [84.0, 12.0], 1.0);
    let round = |step: u8, radius: f32| {
        <[f32; 2]>::from(
            glam::Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 16.0) * radius + glam::vec2(56.0, 68.0),
        )
    };
    it.level(5.0).disc([56.0, 68.0], 30.0, 9.0, HIDE).level(6.0).ring([56.0, 68.0], 31.0, 3.6, TIMBER);
    for step in 0..16 {
        it.level(9.0).bar(round(step, 25.5), round(step, 34.0), 1.1, ROPE);
    }
    for x in [43.0, 55.0, 67.0] {
        it.level(11.0).leaf([x + 5.0, 56.0], [x + 7.0, 47.0], PAINT);
        it.level(10.0).curve([[x + 5.0, 55.0, 3.4], [x - 4.0, 68.0, 4.2], [x - 2.0, 87.0, 0.4]], PAINT);
    }
}
