//! The functions and variables that maps expect beside the natives. They are JASS, and are translated for Lua maps.

use gravefire_script::Source;

macro_rules! files {
    ($($name:literal)*) => {
        /// The first has every variable. The functions of the others may call each other in any order.
        pub const FILES: &[Source<'static>] = &[$(Source {
            name: concat!("library/", $name, ".j"),
            text: include_bytes!(concat!("../library/", $name, ".j")),
        },)*];
    };
}

files! {
    "globals"
    "geometry"
    "groups"
    "hashtables"
    "math"
    "messages"
    "triggers"

    "abilities"
    "heroes"
    "orders"
    "rescue"
    "unit_motion"
    "units"

    "campaigns"
    "destructables"
    "items"
    "melee"
    "melee_victory"
    "players"
    "start"
    "victory"
    "world"

    "boards"
    "cameras"
    "cinematics"
    "controls"
    "dialogs"
    "effects"
    "looks"
    "sounds"
}
