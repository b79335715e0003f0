//! Night Elves.

use super::*;

pub const ICONS: &[Painting] = buttons! {
    "SpiritOfVengeance" => bust("SpiritOfVengeance", 52, NIGHT),
    "MoonWell" => whole("MoonWell", NIGHT),
};
