//! The Rust types that natives take and give, and how each crosses as 32 bits.

use crate::call::{Call, Later};
use crate::families::geometry::Rect;
use crate::handles::{Handle, Id, Kind, WorldObject};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_protocol::{Target, UnitId};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

#[cfg_attr(not(test), allow(dead_code, reason = "only the test of the table reads it"))]
pub trait Typed {
    /// The declared types that it can stand for, with spaces between. A test holds every native to them.
    const TYPES: &str;
}

pub trait Argument: Typed + Sized {
    fn read(call: &mut Call<'_>, bits: u32) -> Option<Self>;
}

pub trait Returned: Typed {
    fn bits(self, call: &mut Call<'_>) -> u32;
}

/// A string as the script has it, in bytes. As an argument, null is empty. Take a `String` for words that people read.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text(pub Arc<[u8]>);

impl std::ops::Deref for Text {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl<T: AsRef<[u8]> + ?Sized> From<&T> for Text {
    fn from(bytes: &T) -> Self {
        Self(bytes.as_ref().into())
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(self)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        serde_bytes::ByteBuf::deserialize(input).map(|bytes| Self(bytes.into_vec().into()))
    }
}

/// The number of a constant such as `PLAYER_STATE_RESOURCE_GOLD`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Enum(pub i32);

/// A function. In Lua it stays alive only while something in `State::visit_functions` holds it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Code(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Item(pub u32);

/// A destructable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Prop(pub u32);

/// A unit, an item or a destructable, and never a point.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Widget(pub Target);

/// No arithmetic of a script's can put a NaN or an infinity into the world.
pub fn finite(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(f32::MIN, f32::MAX) }
}

macro_rules! values {
    ($($kind:ty = $types:literal: |$call:pat_param, $bits:ident| $read:expr, |$value:pat_param| $write:expr;)*) => {$(
        impl Typed for $kind {
            const TYPES: &str = $types;
        }

        impl Argument for $kind {
            #[inline]
            #[allow(unused_variables)]
            fn read($call: &mut Call<'_>, $bits: u32) -> Option<Self> {
                $read
            }
        }

        impl Returned for $kind {
            #[inline]
            #[allow(unused_variables)]
            fn bits(self, $call: &mut Call<'_>) -> u32 {
                let $value = self;
                $write
            }
        }
    )*};
}

values! {
    () = "nothing": |call, bits| Some(()), |()| 0;
    bool = "boolean": |call, bits| Some(bits != 0), |value| value.into();
    i32 = "integer": |call, bits| Some(bits as i32), |value| value as u32;
    f32 = "real": |call, bits| Some(finite(f32::from_bits(bits))), |value| finite(value).to_bits();
    ObjectId = "integer": |call, bits| Some(ObjectId(bits.to_be_bytes())), |id| u32::from_be_bytes(id.0);
    Enum = "enum": |call, bits| Some(Enum(bits as i32)), |Enum(number)| number as u32;
    Code = "code": |call, bits| (bits != 0).then_some(Code(bits)), |Code(function)| function;
    Handle = "any": |call, bits| (bits != 0).then_some(Handle(bits)), |Handle(id)| id;
    Text = "string": |call, bits| Some(call.strings.shared(bits).map(Text).unwrap_or_default()), |text| call.intern(&text);
    String = "string": |call, bits| Some(call.words(bits)), |text| call.intern(text.as_bytes());
    Vec2 = "location": |call, bits| call.lane.handles.get(Id::new(bits)).copied(), |at| call.create(at).handle.0;
    Rect = "rect": |call, bits| call.lane.handles.get(Id::new(bits)).copied(), |rect| call.create(rect).handle.0;
    PlayerId = "player":
        |call, bits| if let WorldObject::Player(id) = call.lane.handles.world(bits)? { Some(id) } else { None },
        |id| call.handle_of(WorldObject::Player(id));
    UnitId = "unit":
        |call, bits| if let WorldObject::Unit(id) = call.lane.handles.world(bits)? { Some(id) } else { None },
        |id| call.handle_of(WorldObject::Unit(id));
    Item = "item":
        |call, bits| if let WorldObject::Item(id) = call.lane.handles.world(bits)? { Some(Item(id)) } else { None },
        |Item(id)| call.handle_of(WorldObject::Item(id));
    Prop = "destructable":
        |call, bits| if let WorldObject::Prop(id) = call.lane.handles.world(bits)? { Some(Prop(id)) } else { None },
        |Prop(id)| call.handle_of(WorldObject::Prop(id));
    Widget = "widget":
        |call, bits| call.lane.handles.world(bits)?.target().map(Widget),
        |Widget(target)| WorldObject::of(target).map_or(0, |object| call.handle_of(object));
    WorldObject = "ability buff":
        |call, bits| call.lane.handles.world(bits),
        |object| call.handle_of(object);
}

impl<T: Typed> Typed for Option<T> {
    const TYPES: &str = T::TYPES;
}

impl<T: Argument> Argument for Option<T> {
    fn read(call: &mut Call<'_>, bits: u32) -> Option<Self> {
        Some((bits != 0).then(|| T::read(call, bits)).flatten())
    }
}

impl<T: Returned> Returned for Option<T> {
    fn bits(self, call: &mut Call<'_>) -> u32 {
        self.map_or(0, |value| value.bits(call))
    }
}

impl<T: Kind> Typed for Id<T> {
    const TYPES: &str = T::TYPES;
}

/// It names an object of that kind which has not been destroyed.
impl<T: Kind> Argument for Id<T> {
    #[inline]
    fn read(call: &mut Call<'_>, bits: u32) -> Option<Self> {
        call.lane.handles.get::<T>(Id::new(bits)).map(|_| Id::new(bits))
    }
}

impl<T: Kind> Returned for Id<T> {
    fn bits(self, _: &mut Call<'_>) -> u32 {
        self.handle.0
    }
}

impl<T: Typed> Typed for Later<T> {
    const TYPES: &str = T::TYPES;
}

impl<T: Typed> Returned for Later<T> {
    fn bits(self, _: &mut Call<'_>) -> u32 {
        0
    }
}
