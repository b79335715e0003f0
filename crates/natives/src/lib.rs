//! What a map's script can call, and the runtime that joins it to the simulation. `docs/scripting.md` is the manual.
//!
//! Each person has a *lane*: a copy of the script with its variables, handles and screen. Lanes run alike until
//! `GetLocalPlayer` tells them apart, and they meet at every native that writes to the one world.

#[macro_use]
mod table;

mod call;
mod families;
mod frame_definitions;
mod handles;
mod library;
mod runtime;
mod values;

pub use families::dialogs::button_input;
pub use families::game_caches::{SavedCache, saved_caches};
pub use families::melee::computers;
pub use families::preloads::{PreloadFiles, Preloads, preload_files};
pub use frame_definitions::FrameFiles;
pub use gravefire_script::Machine;
pub use library::natives_named_in;
pub use runtime::{
    Language, MapScript, Options, Profile, Seat, StoredScript, attach, compile, describe_error, digest, errors,
    has_script, profile, screens, start,
};
pub use table::{Status, coverage};

/// What nearly every family needs.
mod prelude {
    pub use crate::call::{Call, Later};
    pub use crate::handles::{Handle, Id};
    pub use crate::values::{Code, Enum, Item, Prop, Text, Widget};
    pub use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
    pub use gravefire_protocol::UnitId;
    pub use gravefire_script::hash::{Cached, HashedMap, PagedVec};
    pub use gravefire_sim::{Sim, Store};
    pub use serde::{Deserialize, Serialize};
}
