//! The natives, a file to a family, and what the families keep in a lane.

use crate::handles::{Handles, Kind};
use crate::table::Binding;
use gravefire_base::{PlayerId, Vec2};
use gravefire_protocol::Screen;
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
    forces
    geometry
    groups
    hashtables
    math
    messages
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
    shops
    tech
    terrain
    widgets

    dialogs
}

pub mod events;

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
        if let Self::Hashtable(table) = self {
            table.handles().for_each(visit);
        }
    }
}

/// All of a lane but its machine.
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
    pub missing: BTreeSet<String>,
    pub events: events::Listeners,
    pub conditions: triggers::Conditions,
    pub hashtable_count: u32,
    pub messages: messages::Messages,

    pub units: units::Units,

    pub players: players::Players,
    pub map: map_settings::MapSettings,
    pub day: day::Day,
    pub items: items::Items,
    pub shops: shops::Shops,
    pub caches: game_caches::Caches,

    pub dialogs: dialogs::Dialogs,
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
        self.bytes = self.bytes.saturating_sub(self.items.forget_removed(world));
        self.shops.forget_removed(world);
        self.events.forget_removed(world);
        self.units.forget_removed(world);
    }

    /// What this player is shown now, and nothing that only another is.
    pub fn screen(&self, world: &Store, player: PlayerId) -> Screen {
        Screen { messages: self.messages.shown_to(player, world.time()) }
    }
}
