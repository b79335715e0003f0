//! Things with ids of their own, apart from the handles. Maps make them for one player alone, which must not make the
//! lanes' handles differ.

use super::display::{Display, bit, charge};
use crate::prelude::*;
use crate::values::{Argument, Returned, Typed};
use std::marker::PhantomData;

pub trait Pooled: Sized {
    #[cfg_attr(not(test), allow(dead_code, reason = "only the test of the table reads it"))]
    const TYPE: &str;
    const LIMIT: usize;

    fn pool(display: &mut Display) -> &mut Pool<Self>;

    fn id_of(place: u32) -> u32 {
        place + 1
    }

    fn place_of(id: u32) -> u32 {
        id.wrapping_sub(1)
    }
}

/// Declares a kind whose ids count from 1: its type, its declared type, its field and how many there may be.
macro_rules! pooled {
    ($kind:ty, $name:literal, $field:ident, $limit:literal) => {
        impl $crate::families::pool::Pooled for $kind {
            const TYPE: &str = $name;
            const LIMIT: usize = $limit;

            fn pool(display: &mut $crate::families::display::Display) -> &mut $crate::families::pool::Pool<Self> {
                &mut display.$field
            }
        }
    };
}
pub(super) use pooled;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Slot<T> {
    pub thing: T,
    /// A bit for each person.
    pub hidden_from: u32,
    /// Whether the script has asked for it to be drawn, which is apart from hiding it.
    pub is_drawn: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Pool<T> {
    slots: PagedVec<Option<Slot<T>>>,
    /// The last is used first.
    free: PagedVec<u32, 16>,
}

impl<T> Pool<T> {
    pub fn retain(&mut self, mut keeps: impl FnMut(&T) -> bool) {
        for place in 0..self.slots.len() {
            if self.slots[place].as_ref().is_some_and(|slot| !keeps(&slot.thing)) {
                *self.slots.at_mut(place) = None;
                self.free.push(place as u32);
            }
        }
    }

    /// Each with its place.
    pub fn shown_to(&self, player: PlayerId) -> impl Iterator<Item = (u32, &T)> {
        let slots = (0..).zip(self.slots.iter()).filter_map(|(place, slot)| Some((place, slot.as_ref()?)));
        slots
            .filter(move |(_, slot)| slot.is_drawn && slot.hidden_from & bit(player) == 0)
            .map(|(place, slot)| (place, &slot.thing))
    }
}

/// A place in a pool, which may be empty.
pub struct Key<T>(u32, PhantomData<T>);

impl<T: Pooled> Key<T> {
    /// `None` if the pool is full.
    pub fn create(cx: &mut Call<'_>, thing: T, is_drawn: bool) -> Option<Self> {
        charge(cx.lane, size_of::<T>());
        let pool = T::pool(&mut cx.lane.display);
        let place = pool.free.pop().or((pool.slots.len() < T::LIMIT).then_some(pool.slots.len() as u32))?;
        pool.slots.grow_to(place as usize + 1);
        *pool.slots.at_mut(place as usize) = Some(Slot { thing, hidden_from: 0, is_drawn });
        Some(Self(place, PhantomData))
    }

    pub fn slot<'a>(&self, cx: &'a mut Call<'_>) -> Option<&'a mut Slot<T>> {
        T::pool(&mut cx.lane.display).slots.get_mut(self.0 as usize)?.as_mut()
    }

    pub fn get<'a>(&self, cx: &'a mut Call<'_>) -> Option<&'a mut T> {
        Some(&mut self.slot(cx)?.thing)
    }

    /// For the audience.
    pub fn show(&self, cx: &mut Call<'_>, is_shown: bool) -> Option<()> {
        let people = super::display::audience_bits(cx);
        super::display::set_bits(&mut self.slot(cx)?.hidden_from, people, !is_shown);
        Some(())
    }

    pub fn destroy(&self, cx: &mut Call<'_>) -> Option<()> {
        let pool = T::pool(&mut cx.lane.display);
        pool.slots.get_mut(self.0 as usize)?.take().map(|_| pool.free.push(self.0))
    }
}

impl<T: Pooled> Typed for Key<T> {
    const TYPES: &str = T::TYPE;
}

impl<T: Pooled> Argument for Key<T> {
    fn read(_: &mut Call<'_>, bits: u32) -> Option<Self> {
        Some(Self(T::place_of(bits), PhantomData))
    }
}

impl<T: Pooled> Returned for Key<T> {
    fn bits(self, _: &mut Call<'_>) -> u32 {
        T::id_of(self.0)
    }
}
