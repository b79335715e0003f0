//! The homes of creeps.

use super::*;

pub const ICONS: &[Painting] = buttons! {
    "CreepTent" => whole("Tent", SKY),
    "CreepHovel" => whole("Hovel", SKY),
    "CreepMound" => whole("Mound", SKY),
};
