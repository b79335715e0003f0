//! Game caches, by which a campaign's levels hand heroes and numbers on. Nothing here reaches the disk: whoever hosts the
//! match may bring saved caches to its start, and keep those that it saves.

use super::State;
use crate::prelude::*;
use gravefire_data::board::Loadout;
use gravefire_sim::Spawn;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The game's own.
const MAX_CACHES: usize = 255;
/// What an entry costs in memory beside its strings.
const ENTRY_BYTES: usize = 128;
/// How many values a lane may send to the others in one tick.
const MAX_SENT: usize = 4096;

/// Each type of value has its own keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Shelf {
    Integers,
    Reals,
    Booleans,
    Strings,
    Units,
}
use Shelf::*;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
enum Value {
    Bits(u32),
    Text(Text),
    Unit(Box<StoredUnit>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct StoredUnit {
    kind: ObjectId,
    level: u32,
    experience: Option<u32>,
    loadout: Loadout,
    /// By inventory slot.
    charges: BTreeMap<usize, u32>,
}

/// By mission, and then by key. Neither tells letter case apart.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Cache(HashedMap<Text, HashedMap<(Shelf, Text), Value, 8>>);

/// By name. Asking for a name again gives the same cache.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Caches {
    open: HashedMap<Text, Id<Cache>>,
    /// Each as it was when it was last saved.
    saved: HashedMap<Text, Arc<Cache>>,
}

/// A cache as `SaveGameCache` left it. Its fields are stored in the user's files.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SavedCache {
    name: Text,
    contents: Arc<Cache>,
}

impl SavedCache {
    pub fn name(&self) -> String {
        gravefire_formats::text::decode(&self.name)
    }
}

impl PartialEq for SavedCache {
    /// A host asks in every frame, and mostly of the very same copy.
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && (Arc::ptr_eq(&self.contents, &other.contents) || self.contents == other.contents)
    }
}

/// The first person's: those that the match began with, and those that it has saved.
pub fn saved_caches(sim: &Sim) -> Vec<SavedCache> {
    let saved = crate::runtime::first_lane(sim).into_iter().flat_map(|lane| lane.caches.saved.iter());
    saved.map(|(name, contents)| SavedCache { name: name.clone(), contents: contents.clone() }).collect()
}

/// Before any of the script runs. Of two with one name, the first counts.
pub fn bring(lane: &mut State, caches: &[SavedCache]) {
    for SavedCache { name, contents } in caches {
        if lane.caches.saved.len() < MAX_CACHES && !lane.caches.saved.contains_key(name) {
            lane.bytes += contents.bytes();
            lane.caches.saved.insert(name.clone(), contents.clone());
        }
    }
}

/// A cache, a mission and a key.
type Address = (Id<Cache>, Text, Text);

/// A value on its way from one lane to all.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Synced(Address, Shelf, Value);

impl Synced {
    pub fn arrive(&self, lane: &mut State) {
        put(lane, self.0.clone(), self.1, Some(self.2.clone()));
    }
}

fn sync(cx: &mut Call<'_>, address: Address, shelf: Shelf) -> Option<()> {
    let value = read(cx, address.clone(), shelf)?.clone();
    cx.spend(bytes(&address.1, &address.2, &value));
    (cx.lane.synced.len() < MAX_SENT).then(|| cx.lane.synced.push(Synced(address, shelf, value)))
}

fn folded(text: &Text) -> Text {
    Text::from(&text.to_ascii_lowercase())
}

fn bytes(mission: &Text, key: &Text, value: &Value) -> usize {
    ENTRY_BYTES + mission.len() + key.len() + if let Value::Text(text) = value { text.len() } else { 0 }
}

impl Cache {
    fn bytes(&self) -> usize {
        let entries = self.0.iter().flat_map(|(mission, entries)| entries.iter().map(move |it| (mission, it)));
        entries.map(|(mission, ((_, key), value))| bytes(mission, key, value)).sum()
    }
}

/// Counts a copy that has taken another's place.
fn charge_copy(cx: &mut Call<'_>, added: usize, old: Option<&Cache>) {
    cx.spend(added / 16);
    cx.lane.bytes = (cx.lane.bytes + added).saturating_sub(old.map_or(0, Cache::bytes));
}

fn read<'a>(cx: &'a mut Call<'_>, (cache, mission, key): Address, shelf: Shelf) -> Option<&'a Value> {
    cx.spend((mission.len() + key.len()) / 16);
    cx.lane.handles.get(cache)?.0.get(&folded(&mission))?.get(&(shelf, folded(&key)))
}

fn read_bits(cx: &mut Call<'_>, address: Address, shelf: Shelf) -> Option<u32> {
    if let Value::Bits(bits) = *read(cx, address, shelf)? { Some(bits) } else { None }
}

/// With no value, it empties the place.
fn store(cx: &mut Call<'_>, address: Address, shelf: Shelf, value: Option<Value>) -> Option<()> {
    cx.spend((address.1.len() + address.2.len()) / 16);
    put(cx.lane, address, shelf, value)
}

fn put(lane: &mut State, (cache, mission, key): Address, shelf: Shelf, value: Option<Value>) -> Option<()> {
    let (mission, place) = (folded(&mission), (shelf, folded(&key)));
    let size = |value: &Option<Value>| value.as_ref().map_or(0, |value| bytes(&mission, &key, value));
    let (added, missions) = (size(&value), &mut lane.handles.get_mut(cache)?.0);
    let entries = missions.entry(mission.clone()).or_default();
    let old = match value {
        Some(value) => entries.insert(place, value),
        None => entries.remove(&place),
    };
    if entries.is_empty() {
        missions.remove(&mission);
    }
    lane.bytes = (lane.bytes + added).saturating_sub(size(&old));
    Some(())
}

/// With no mission, all of them.
fn flush(cx: &mut Call<'_>, cache: Id<Cache>, mission: Option<Text>) -> Option<()> {
    let missions = &mut cx.get(cache)?.0;
    let gone = match mission {
        Some(mission) => {
            let mission = folded(&mission);
            BTreeMap::from_iter(missions.remove(&mission).map(|entries| (mission, entries))).into()
        }
        None => std::mem::take(missions),
    };
    cx.lane.bytes = cx.lane.bytes.saturating_sub(Cache(gone).bytes());
    Some(())
}

fn describe(world: &Store, id: UnitId) -> Option<StoredUnit> {
    let unit = world.unit(id)?;
    let items = || unit.items().filter_map(|(slot, item)| Some((slot, world.item(item)?)));
    let skills = unit.unit_type().heroic.iter().flat_map(|heroic| &heroic.skills);
    let loadout = Loadout {
        items: items().map(|(slot, item)| (slot as u8, item.kind)).collect(),
        skills: skills.filter_map(|&row| Some((row, unit.ability(row)?.level))).collect(),
        attributes: world.attributes(unit).0.map(|own| unit.hero_level().map(|_| own.max(0) as u32)),
        ..Loadout::default()
    };
    let charges = items().map(|(slot, item)| (slot, item.charges)).collect();
    Some(StoredUnit {
        kind: unit.kind(),
        level: unit.hero_level().unwrap_or(1),
        experience: unit.experience(),
        loadout,
        charges,
    })
}

fn restore(sim: &mut Sim, (stored, owner, at, degrees): (Box<StoredUnit>, PlayerId, Vec2, f32)) -> Option<UnitId> {
    let StoredUnit { kind, level, experience, loadout, charges } = *stored;
    let at = sim.free_ground_near(at, sim.rules().units.get(kind)?);
    let spawn =
        Spawn { facing: degrees.to_radians(), level, loadout: Some(Box::new(loadout)), ..Spawn::new(kind, owner, at) };
    let id = sim.create_unit(&spawn).ok()?;
    if let Some(experience) = experience {
        sim.set_experience(id, experience, false);
    }
    let items: Vec<_> = sim.unit(id)?.items().filter_map(|(slot, item)| Some((item, *charges.get(&slot)?))).collect();
    items.into_iter().for_each(|(item, charges)| sim.set_item_charges(item, charges));
    Some(id)
}

natives! {
    lane InitGameCache(cx, name: Text) -> Id<Cache> {
        let name = folded(&Text::from(&name[..name.len().min(260)]));
        if !cx.lane.caches.open.contains_key(&name) && cx.lane.caches.open.len() < MAX_CACHES {
            let contents = cx.lane.caches.saved.get(&name).map(|saved| Cache::clone(saved)).unwrap_or_default();
            charge_copy(cx, contents.bytes(), None);
            let cache = cx.create(contents);
            cx.lane.caches.open.insert(name.clone(), cache);
        }
        *cx.lane.caches.open.get(&name)?
    }
    lane SaveGameCache(cx, cache: Id<Cache>) -> bool {
        let (name, copy) = (cx.lane.caches.open.iter().find(|it| *it.1 == cache)?.0.clone(), cx.read(cache)?.clone());
        super::controls::request(cx, "save cache", &gravefire_formats::text::decode(&name));
        let (added, old) = (copy.bytes(), cx.lane.caches.saved.insert(name, Arc::new(copy)));
        charge_copy(cx, added, old.as_deref());
        true
    }
    lane ReloadGameCachesFromDisk(cx) -> bool {
        for (name, copy) in BTreeMap::clone(&cx.lane.caches.saved) {
            let Some(&cache) = cx.lane.caches.open.get(&name) else { continue };
            let old = std::mem::replace(cx.get(cache)?, Cache::clone(&copy));
            charge_copy(cx, copy.bytes(), Some(&old));
        }
        true
    }
    lane FlushGameCache(cx, cache: Id<Cache>) { flush(cx, cache, None)? }
    lane FlushStoredMission(cx, cache: Id<Cache>, mission: Text) { flush(cx, cache, Some(mission))? }

    lane StoreInteger(cx, cache: Id<Cache>, mission: Text, key: Text, value: i32) {
        store(cx, (cache, mission, key), Integers, Some(Value::Bits(value as u32)))?
    }
    lane StoreReal(cx, cache: Id<Cache>, mission: Text, key: Text, value: f32) {
        store(cx, (cache, mission, key), Reals, Some(Value::Bits(value.to_bits())))?
    }
    lane StoreBoolean(cx, cache: Id<Cache>, mission: Text, key: Text, value: bool) {
        store(cx, (cache, mission, key), Booleans, Some(Value::Bits(value.into())))?
    }
    lane StoreString(cx, cache: Id<Cache>, mission: Text, key: Text, value: Text) -> bool {
        store(cx, (cache, mission, key), Strings, Some(Value::Text(value))).is_some()
    }
    lane StoreUnit(cx, cache: Id<Cache>, mission: Text, key: Text, unit: UnitId) -> bool {
        let value = Value::Unit(Box::new(describe(cx.world, unit)?));
        store(cx, (cache, mission, key), Units, Some(value)).is_some()
    }

    lane GetStoredInteger(cx, cache: Id<Cache>, mission: Text, key: Text) -> i32 {
        read_bits(cx, (cache, mission, key), Integers)? as i32
    }
    lane GetStoredReal(cx, cache: Id<Cache>, mission: Text, key: Text) -> f32 {
        f32::from_bits(read_bits(cx, (cache, mission, key), Reals)?)
    }
    lane GetStoredBoolean(cx, cache: Id<Cache>, mission: Text, key: Text) -> bool {
        read_bits(cx, (cache, mission, key), Booleans)? != 0
    }
    lane GetStoredString(cx, cache: Id<Cache>, mission: Text, key: Text) -> Text {
        if let Some(Value::Text(text)) = read(cx, (cache, mission, key), Strings) {
            text.clone()
        } else {
            Text::default()
        }
    }
    lane RestoreUnit(
        cx, cache: Id<Cache>, mission: Text, key: Text, owner: PlayerId, x: f32, y: f32, degrees: f32,
    ) -> Later<UnitId> {
        let Value::Unit(stored) = read(cx, (cache, mission, key), Units)?.clone() else { return None };
        cx.write((stored, owner, Vec2::new(x, y), degrees), restore)
    }

    lane SyncStoredInteger(cx, cache: Id<Cache>, mission: Text, key: Text) {
        sync(cx, (cache, mission, key), Integers)?
    }
    lane SyncStoredReal(cx, cache: Id<Cache>, mission: Text, key: Text) { sync(cx, (cache, mission, key), Reals)? }
    lane SyncStoredBoolean(cx, cache: Id<Cache>, mission: Text, key: Text) {
        sync(cx, (cache, mission, key), Booleans)?
    }
    lane SyncStoredString(cx, cache: Id<Cache>, mission: Text, key: Text) { sync(cx, (cache, mission, key), Strings)? }
    lane SyncStoredUnit(cx, cache: Id<Cache>, mission: Text, key: Text) { sync(cx, (cache, mission, key), Units)? }

    lane HaveStoredInteger(cx, cache: Id<Cache>, mission: Text, key: Text) -> bool {
        read(cx, (cache, mission, key), Integers).is_some()
    }
    lane HaveStoredReal(cx, cache: Id<Cache>, mission: Text, key: Text) -> bool {
        read(cx, (cache, mission, key), Reals).is_some()
    }
    lane HaveStoredBoolean(cx, cache: Id<Cache>, mission: Text, key: Text) -> bool {
        read(cx, (cache, mission, key), Booleans).is_some()
    }
    lane HaveStoredString(cx, cache: Id<Cache>, mission: Text, key: Text) -> bool {
        read(cx, (cache, mission, key), Strings).is_some()
    }
    lane HaveStoredUnit(cx, cache: Id<Cache>, mission: Text, key: Text) -> bool {
        read(cx, (cache, mission, key), Units).is_some()
    }
    lane FlushStoredInteger(cx, cache: Id<Cache>, mission: Text, key: Text) {
        store(cx, (cache, mission, key), Integers, None)?
    }
    lane FlushStoredReal(cx, cache: Id<Cache>, mission: Text, key: Text) {
        store(cx, (cache, mission, key), Reals, None)?
    }
    lane FlushStoredBoolean(cx, cache: Id<Cache>, mission: Text, key: Text) {
        store(cx, (cache, mission, key), Booleans, None)?
    }
    lane FlushStoredString(cx, cache: Id<Cache>, mission: Text, key: Text) {
        store(cx, (cache, mission, key), Strings, None)?
    }
    lane FlushStoredUnit(cx, cache: Id<Cache>, mission: Text, key: Text) {
        store(cx, (cache, mission, key), Units, None)?
    }
}
