//! Creeps and critters.

use super::*;

pub const ICONS: &[Painting] = buttons! {
    "Sheep" => whole("Sheep", GRAVE),
    "Gnoll" => bust("Gnoll", 30, GRAVE),
    "ForestTroll" => bust("ForestTroll", 33, SAND),
    "Ogre" => bust("Ogre", 36, GRAVE),
    "OwlBear" => bust("Owlbear", 40, NIGHT),
};
