//! The natives, a file to a family, and what the families keep in a lane.

use crate::handles::{Handles, Kind};
use crate::table::Binding;
use gravefire_base::Vec2;
use gravefire_script::hash::Cached;
use gravefire_sim::{Store, TraceEvent};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

macro_rules! families {
    ($($family:ident)*) => {
        $(pub mod $family;)*

        pub const ALL: &[&[Binding]] = &[$($family::NATIVES,)*];
    };
}

families! {
    conversions
    event_natives
    game_events
    forces
    geometry
    groups
    hashtables
    math
    messages
    phrases
    responses
    strings
    timers
    triggers

    abilities
    ability_fields
    buffs
    damage
    heroes
    order_names
    orders
    unit_classes
    unit_fields
    unit_motion
    unit_types
    units

    alliances
    cheats
    day
    destructables
    fog
    game_caches
    inventories
    item_fields
    items
    map_settings
    melee
    player_states
    players
    pools
    preloads
    saves
    shops
    start_locations
    tech
    terrain
    widgets

    cameras
    cinematics
    controls
    decals
    dialogs
    display
    effects
    leaderboards
    looks
    minimap
    multiboards
    music
    quests
    scenery
    selection
    session
    sounds
    text_tags
    timer_dialogs
    tooltips
    ui_frames
}

mod crossings;
pub mod events;
pub mod eyes;
pub mod inputs;
pub mod pool;
mod screen;

/// Declares the kinds of object that a lane owns: the variant, the Rust type, the declared types that it can be passed
/// as (its own first), and whether a screen may show it.
macro_rules! objects {
    ($($variant:ident($kind:ty) = $types:literal, $is_shown:literal;)*) => {
        #[derive(Debug, Clone, Serialize, Deserialize)]
        pub enum Object {
            $($variant(Box<$kind>),)*
        }

        impl Object {
            pub fn type_name(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $types,)*
                }
                .split(' ')
                .next()
                .unwrap_or_default()
            }
        }

        $(impl Kind for $kind {
            const TYPES: &str = $types;
            const IS_SHOWN: bool = $is_shown;

            fn wrap(self) -> Object {
                Object::$variant(Box::new(self))
            }

            #[inline]
            fn of(object: &Object) -> Option<&Self> {
                if let Object::$variant(own) = object { Some(own) } else { None }
            }

            #[inline]
            fn of_mut(object: &mut Object) -> Option<&mut Self> {
                if let Object::$variant(own) = object { Some(own) } else { None }
            }
        })*
    };
}

objects! {
    Location(Vec2) = "location", false;
    Rect(geometry::Rect) = "rect", false;
    Region(geometry::Region) = "region", false;
    Group(groups::Group) = "group", false;
    Force(forces::Force) = "force", false;
    Hashtable(hashtables::Hashtable) = "hashtable", false;
    Timer(timers::Timer) = "timer", false;
    Trigger(triggers::Trigger) = "trigger", false;
    Test(triggers::Test) = "boolexpr conditionfunc filterfunc", false;
    TriggerPart(triggers::TriggerPart) = "triggeraction triggercondition event", false;

    // Units.

    // Players and the map.
    FogModifier(fog::Modifier) = "fogmodifier", false;
    GameCache(game_caches::Cache) = "gamecache", false;
    ItemPool(pools::ItemPool) = "itempool", false;
    UnitPool(pools::UnitPool) = "unitpool", false;

    // The screen.
    Dialog(dialogs::Dialog) = "dialog", true;
    Button(dialogs::Button) = "button", true;
    Quest(quests::Quest) = "quest", true;
    QuestItem(gravefire_protocol::screen::QuestItem) = "questitem", true;
    DefeatCondition(quests::DefeatCondition) = "defeatcondition", true;
    Leaderboard(leaderboards::Leaderboard) = "leaderboard", true;
    Multiboard(multiboards::Board) = "multiboard", true;
    MultiboardItem(multiboards::CellPlace) = "multiboarditem", false;
    TimerDialog(timer_dialogs::TimerDialog) = "timerdialog", true;
    Effect(effects::EffectKey) = "effect", false;
    Trackable(gravefire_protocol::screen::Trackable) = "trackable", true;
    MinimapIcon(minimap::Icon) = "minimapicon", true;
    ButtonHighlight(gravefire_protocol::screen::ButtonHighlight) = "commandbuttoneffect", true;
    CameraSetup(cameras::Setup) = "camerasetup", true;
    Sound(sounds::Sound) = "sound", true;
    UiFrame(ui_frames::Node) = "framehandle", true;
}

impl Object {
    pub fn visit_functions(&self, visit: &mut dyn FnMut(u32)) {
        match self {
            Self::Timer(timer) => timer.callback.into_iter().for_each(|function| visit(function.0)),
            Self::Trigger(trigger) => trigger.functions().for_each(|function| visit(function.0)),
            Self::Test(test) => test.functions().for_each(|function| visit(function.0)),
            _ => {}
        }
    }

    /// The handles that a script can get back out of it, whose ids so must not be used again.
    pub fn visit_handles(&self, visit: &mut dyn FnMut(u32)) {
        match self {
            Self::Hashtable(table) => table.handles().for_each(visit),
            // These give none back, but would take a new object with the same id for their own.
            Self::TimerDialog(dialog) => dialog.timer.into_iter().for_each(|timer| visit(timer.handle.0)),
            Self::MultiboardItem(item) => visit(item.board.handle.0),
            Self::UiFrame(node) => node
                .frame
                .points
                .iter()
                .filter_map(|it| Some(it.relative_to?.0))
                .chain(node.frame.tooltip)
                .for_each(visit),
            _ => {}
        }
    }
}

/// All of a lane but its machine. It is hashed in every tick, so what can grow is `Cached`, or in a `HashedMap` or a
/// `PagedVec`.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct State {
    /// A bit for each person whose screen it is.
    pub people: u32,
    /// What is left of this tick's work.
    pub fuel: i64,
    /// Roughly what its objects hold beside their handles. A family that can grow without new handles counts it here.
    pub bytes: usize,
    pub handles: Handles,
    #[serde(skip)]
    pub reports: Vec<TraceEvent>,
    /// The missing natives that it has reported.
    pub missing: Cached<BTreeSet<String>>,
    pub events: events::Listeners,
    pub conditions: triggers::Conditions,
    pub hashtable_count: u32,
    pub messages: messages::Messages,

    pub units: units::Units,

    pub players: Cached<players::Players>,
    pub map: Cached<map_settings::MapSettings>,
    pub starts: Cached<start_locations::Starts>,
    pub cheats: Cached<cheats::Cheats>,
    pub day: day::Day,
    pub items: items::Items,
    pub shops: Cached<shops::Shops>,
    pub caches: game_caches::Caches,
    pub synced: Vec<game_caches::Synced>,
    pub preloads: preloads::Preloads,
    pub saves: Cached<saves::Saves>,

    pub display: display::Display,
}

impl State {
    /// Says once that a native, an ability or an AI script does nothing.
    pub fn report_missing(&mut self, name: &str) {
        if !self.missing.contains(name) && self.missing.len() < 10_000 {
            self.missing.insert(name.into());
            self.reports.push(TraceEvent::Unimplemented { name: name.into() });
        }
    }

    pub fn visit_functions(&self, visit: &mut dyn FnMut(u32)) {
        self.handles.objects().for_each(|object| object.visit_functions(visit));
        self.events.visit_functions(visit);
    }

    /// Now and then, drops what is kept about units and items that are gone.
    pub fn forget_removed(&mut self, world: &Store) {
        self.items.forget_removed(world);
        self.shops.forget_removed(world);
        self.display.forget_removed(world);
        self.events.forget_removed(world);
        self.units.forget_removed(world);
    }
}
