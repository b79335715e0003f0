//! Commands, per-player views, cues and the delta codec: all that passes between a server and its clients.

mod codec;
mod command;
mod corners;
mod economy;
mod hero;
mod map;
mod order_numbers;
mod ping_limit;
pub mod screen;
mod skirmish;
mod unit;
mod update;
mod view;

pub use codec::{
    Changed, DecodeError, Decoder, Encoder, Fidelity, Inbox, MAX_PACKET_BYTES, Packet, Receipt, Reckoning,
};
pub use command::{Command, MAX_QUEUED_ORDERS, Order, Refusal, Report, Target};
pub use corners::{Corners, set_bits};
pub use economy::{Alert, Job, Plan, PlayerView, Production, Resource, ShopView, WareKind, WareView, WorkView};
pub use hero::{CarriedItem, HeroView, ItemView, Look, Skill, StatsView, WeaponView};
pub use map::{Alliance, Alliances, DayClock, EffectView, MadePropView, MapChanges};
pub use ping_limit::PingLimit;
pub use screen::{Message, Screen};
pub use skirmish::{Fate, History, Outcome, Side, Statistics};
pub use unit::{
    Aim, Animation, BuffView, Button, CorpseChoice, EffectFlags, Gauge, MAX_PREVIEWED_CASTERS, Motion, OwnerView,
    Playback, Span, Stage, UnitFlags, UnitId, UnitView, Waypoint,
};
pub use update::{HotFields, NewCourse, UnitUpdate, ViewUpdate};
pub use view::{ArtField, ArtRef, Camp, Cue, CueKind, Fog, MissileView, View, Viewer};
