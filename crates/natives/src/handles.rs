//! A lane's handles. Ids are dense and start where the game's do, since maps index arrays by them.

use crate::families::Object;
use gravefire_base::{ObjectId, PlayerId};
use gravefire_protocol::{Target, UnitId};
use gravefire_script::Slab;
use gravefire_script::hash::unhashed;
use gravefire_sim::Store;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::marker::PhantomData;

const FIRST_ID: u32 = 0x10_0001;
pub const MAX_HANDLES: usize = 1_000_000;

/// Of any kind, and not null.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Handle(pub u32);

/// The handle of one of the lane's own objects.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T> {
    pub handle: Handle,
    #[serde(skip)]
    kind: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    pub fn new(id: u32) -> Self {
        Self { handle: Handle(id), kind: PhantomData }
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.handle == other.handle
    }
}

/// A type of object that a lane owns. `objects!` in `families` declares them.
pub trait Kind: Sized {
    #[cfg_attr(not(test), allow(dead_code, reason = "only the test of the table reads it"))]
    const TYPES: &str;
    /// Whether a screen may show it.
    const IS_SHOWN: bool;

    fn wrap(self) -> Object;
    fn of(object: &Object) -> Option<&Self>;
    fn of_mut(object: &mut Object) -> Option<&mut Self>;
}

/// Something that the simulation owns. It gets its handle when the script first meets it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum WorldObject {
    Player(PlayerId),
    Unit(UnitId),
    Item(u32),
    Prop(u32),
    /// A unit's instance of a row.
    Ability(UnitId, ObjectId),
    ItemAbility(u32, ObjectId),
}

impl WorldObject {
    pub fn of(target: Target) -> Option<Self> {
        match target {
            Target::Unit(id) => Some(Self::Unit(id)),
            Target::Item(id) => Some(Self::Item(id)),
            Target::Prop(id) => Some(Self::Prop(id)),
            Target::Point(_) => None,
        }
    }

    pub fn target(self) -> Option<Target> {
        match self {
            Self::Unit(id) => Some(Target::Unit(id)),
            Self::Item(id) => Some(Target::Item(id)),
            Self::Prop(id) => Some(Target::Prop(id)),
            _ => None,
        }
    }

    fn exists(self, world: &Store) -> bool {
        match self {
            Self::Player(_) => true,
            Self::Unit(id) | Self::Ability(id, _) => world.unit(id).or(world.just_removed(id)).is_some(),
            Self::Item(id) | Self::ItemAbility(id, _) => world.item(id).is_some(),
            Self::Prop(id) => !world.is_prop_removed(id),
        }
    }

    fn type_name(self) -> &'static str {
        match self {
            Self::Player(_) => "player",
            Self::Unit(_) => "unit",
            Self::Item(_) => "item",
            Self::Prop(_) => "destructable",
            Self::Ability(..) | Self::ItemAbility(..) => "ability",
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
enum Entry {
    /// Its id is used again once nothing holds it.
    Destroyed,
    World(WorldObject),
    Own(Object),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Handles {
    entries: Slab<Entry>,
    #[serde(serialize_with = "unhashed")]
    world: BTreeMap<WorldObject, Handle>,
    /// Those that a screen may show, so that making one need not look at the rest.
    #[serde(serialize_with = "unhashed")]
    shown: BTreeSet<Handle>,
    /// How many have been made since ids were last collected.
    made: usize,
    /// It rises whenever one that a screen may show is made, destroyed or borrowed to be changed.
    #[serde(skip)]
    shown_revision: u64,
}

impl Handles {
    #[inline]
    fn entry(&self, id: u32) -> Option<&Entry> {
        self.entries.get(id.wrapping_sub(FIRST_ID))
    }

    fn insert(&mut self, entry: Entry) -> Handle {
        self.made = self.made.saturating_add(1);
        Handle(FIRST_ID + self.entries.insert(entry))
    }

    pub fn create<T: Kind>(&mut self, object: T) -> Id<T> {
        let handle = self.insert(Entry::Own(object.wrap()));
        self.shown.extend(T::IS_SHOWN.then_some(handle));
        self.shown_revision += u64::from(T::IS_SHOWN);
        Id::new(handle.0)
    }

    #[inline]
    pub fn get<T: Kind>(&self, id: Id<T>) -> Option<&T> {
        if let Entry::Own(object) = self.entry(id.handle.0)? { T::of(object) } else { None }
    }

    #[inline]
    pub fn get_mut<T: Kind>(&mut self, id: Id<T>) -> Option<&mut T> {
        self.shown_revision += u64::from(T::IS_SHOWN);
        if let Entry::Own(object) = self.entries.get_mut(id.handle.0.wrapping_sub(FIRST_ID))? {
            T::of_mut(object)
        } else {
            None
        }
    }

    pub fn destroy<T: Kind>(&mut self, id: Id<T>) {
        if self.get(id).is_some()
            && let Some(entry) = self.entries.get_mut(id.handle.0 - FIRST_ID)
        {
            *entry = Entry::Destroyed;
            self.shown.remove(&id.handle);
            self.shown_revision += u64::from(T::IS_SHOWN);
        }
    }

    pub fn shown_revision(&self) -> u64 {
        self.shown_revision
    }

    /// Those that a screen may show, by id.
    pub fn shown(&self) -> impl Iterator<Item = (Handle, &Object)> {
        self.shown.iter().filter_map(|&handle| {
            if let Entry::Own(object) = self.entry(handle.0)? { Some((handle, object)) } else { None }
        })
    }

    #[inline]
    pub fn world(&self, id: u32) -> Option<WorldObject> {
        if let Entry::World(object) = *self.entry(id)? { Some(object) } else { None }
    }

    pub fn handle_of(&mut self, object: WorldObject) -> Handle {
        self.world.get(&object).copied().unwrap_or_else(|| {
            let handle = self.insert(Entry::World(object));
            self.world.insert(object, handle);
            handle
        })
    }

    /// `None` for an id that was never given, and for one whose object was destroyed.
    pub fn type_name(&self, id: u32) -> Option<&'static str> {
        match self.entry(id)? {
            Entry::Destroyed => None,
            Entry::World(object) => Some(object.type_name()),
            Entry::Own(object) => Some(object.type_name()),
        }
    }

    pub fn count(&self) -> usize {
        self.entries.count()
    }

    /// Roughly the memory of the handles themselves and of their smallest objects.
    #[inline]
    pub fn size(&self) -> usize {
        self.count() * 64
    }

    /// For those that come out of a save.
    pub fn check(&self) -> Result<(), &'static str> {
        let mut world = 0;
        for (place, entry) in self.entries.iter() {
            if let Entry::World(object) = entry {
                world += 1;
                if self.world.get(object) != Some(&Handle(FIRST_ID + place)) {
                    return Err("a thing in the world has two handles, or the wrong one");
                }
            }
        }
        let are_own = self.shown.iter().all(|handle| matches!(self.entry(handle.0), Some(Entry::Own(_))));
        let agree = self.entries.is_sound() && world == self.world.len() && are_own;
        agree.then_some(()).ok_or("its lists of handles disagree")
    }

    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.entries.iter().map(|(place, _)| FIRST_ID + place)
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.entries.iter().filter_map(|(_, entry)| if let Entry::Own(object) = entry { Some(object) } else { None })
    }

    /// It depends only on what all lanes do alike, so that their ids stay alike.
    pub fn is_due_for_collection(&self) -> bool {
        self.made > (self.count() / 4).max(1024)
    }

    /// Frees the ids of destroyed and removed objects that `visit_held` does not name.
    pub fn collect(&mut self, world: &Store, visit_held: impl FnOnce(&Self, &mut dyn FnMut(u32))) {
        let mut is_held = vec![false; self.entries.end()];
        visit_held(self, &mut |id| {
            if let Some(mark) = is_held.get_mut(id.wrapping_sub(FIRST_ID) as usize) {
                *mark = true;
            }
        });
        self.entries.retain(|place, entry| match *entry {
            _ if is_held[place as usize] => true,
            Entry::Destroyed => false,
            Entry::World(object) => object.exists(world) || self.world.remove(&object).is_none(),
            Entry::Own(_) => true,
        });
        self.made = 0;
    }
}
