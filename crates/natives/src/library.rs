//! The functions and variables that maps expect beside the natives. They are JASS, and are translated for Lua maps.

use crate::table::API;
use gravefire_script::Source;
use std::collections::{BTreeMap, BTreeSet};

/// What only Lua maps have.
pub const LUA_FILES: &[Source<'static>] =
    &[Source { name: "library/variables.lua", text: include_bytes!("../library/variables.lua") }];

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_').filter(|word| !word.is_empty())
}

/// The natives that a script names anywhere, and those of the library's functions that it names. Lua can reach a
/// function in ways that no compiler follows, so its text is all that there is to go by.
pub fn natives_named_in(script: &[u8]) -> BTreeSet<&'static str> {
    let mut bodies = BTreeMap::<&[u8], Vec<&[u8]>>::new();
    for file in FILES {
        let mut current = None;
        for line in file.text.split(|&byte| byte == b'\n').filter(|line| !line.starts_with(b"//")) {
            match (line.strip_prefix(b"function "), current) {
                (Some(head), _) => current = words(head).next(),
                (None, Some(function)) => bodies.entry(function).or_default().extend(words(line)),
                (None, None) => {}
            }
        }
    }
    let mut named: BTreeSet<&[u8]> = words(script).collect();
    let mut waiting: Vec<&[u8]> = named.iter().copied().collect();
    while let Some(name) = waiting.pop() {
        waiting.extend(bodies.remove(name).into_iter().flatten().filter(|word| named.insert(word)));
    }
    API.natives.iter().map(|native| native.name.as_str()).filter(|name| named.contains(name.as_bytes())).collect()
}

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
