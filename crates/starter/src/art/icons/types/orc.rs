//! Orcs.

use super::*;

pub const ICONS: &[Painting] = buttons! {
    "GreatHall" => whole("GreatHall", SAND),
};
