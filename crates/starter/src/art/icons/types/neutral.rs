//! What serves any race.

use super::*;

pub const ICONS: &[Painting] = buttons! {
    "GoldMine" => whole("GoldMine", SKY),
};
