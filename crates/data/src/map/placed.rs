//! A map's placed units, items and start locations.

use super::stand_ins::{StandIns, is_stand_in};
use super::{Map, some_of};
use crate::board::{PlacedItem, PlacedUnit, Prop};
use crate::rules::ItemType;
use crate::{ObjectKind, Tables, Terrain};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_formats::GamePath;
use gravefire_formats::map::{Controller, InfoFile, PlayerSlot, RANDOM_ITEM, START_LOCATION, UnitRecord};
use std::collections::BTreeSet;

/// The acquisition range that the editor calls "camp", and what it stands for.
const CAMP: f32 = -2.0;
const CAMP_RANGE: f32 = 200.0;
/// Neutral passive in maps for 12 players, and in those for 24.
const NEUTRAL_PASSIVE: [u8; 2] = [15, 27];

/// The records that can be used, with each random unit as its likeliest choice.
pub fn records(map: &Map, terrain: &Terrain, warnings: &mut Vec<String>) -> Vec<UnitRecord> {
    let mut records = map
        .units()
        .unwrap_or_else(|error| {
            warnings.push(format!(
                "no units are placed, as war3mapUnits.doo is unreadable, which is usual in a protected map ({})",
                error.cause
            ));
            None
        })
        .unwrap_or_default()
        .units;
    let count = records.len();
    records.retain(|unit| {
        terrain.contains(unit.position) && unit.facing.is_finite() && (unit.owner as usize) < PlayerId::COUNT
    });
    if records.len() < count {
        warnings.push(format!(
            "{} placed units lie off the map or have no valid owner, and are left out",
            count - records.len()
        ));
    }
    for unit in records.iter_mut().filter(|unit| unit.id.0.ends_with(b"DNR") && unit.id != RANDOM_ITEM) {
        let real_choices = unit.choices.iter().rev().filter(|(id, _)| id.0 != [0; 4]);
        unit.id = real_choices.max_by_key(|(_, chance)| chance).map_or(unit.id, |&(id, _)| id);
    }
    records
}

fn is_item(record: &UnitRecord, tables: &Tables) -> bool {
    let is_known = |kind| tables.get(kind, record.id).is_some();
    record.id != START_LOCATION
        && !is_known(ObjectKind::Unit)
        && (is_known(ObjectKind::Item) || record.id == RANDOM_ITEM || record.is_item())
}

pub fn items(records: &[UnitRecord], tables: &Tables) -> Vec<PlacedItem> {
    let item = |record: &UnitRecord| PlacedItem {
        position: record.position,
        choices: if record.id == RANDOM_ITEM { record.choices.clone() } else { vec![(record.id, 100)] },
    };
    records.iter().filter(|record| is_item(record, tables)).map(item).collect()
}

pub fn units(records: &[UnitRecord], tables: &mut Tables, stand_ins: &mut StandIns) -> Vec<PlacedUnit> {
    let mut units = Vec::new();
    for record in records {
        if is_item(record, tables) || record.id == START_LOCATION {
            continue;
        }
        stand_ins.ensure_unit(tables, record.id);
        units.push(PlacedUnit {
            kind: record.id,
            owner: PlayerId(record.owner as u8),
            position: record.position,
            facing: record.facing,
            life_fraction: record.life_percent.map(|percent| percent.clamp(1, 100) as f32 / 100.0),
            mana: record.mana.map(|mana| mana as f32),
            gold: record.gold,
            hero_level: record.hero_level,
            acquisition_range: match record.acquisition_range {
                CAMP => Some(CAMP_RANGE),
                range => (range.is_finite() && range >= 0.0).then_some(range),
            },
            drops: record.drops.clone(),
        });
    }
    units
}

/// Those that a person or a computer can take.
pub fn seats(info: &InfoFile) -> impl Iterator<Item = &PlayerSlot> {
    info.players.iter().filter(|slot| matches!(slot.controller, Controller::Human | Controller::Computer))
}

/// One for each seat. A marker wins over the copy in the map's info.
pub fn starts(info: &InfoFile, records: &[UnitRecord], terrain: &Terrain) -> Vec<(PlayerId, Vec2)> {
    let mut starts: Vec<(PlayerId, Vec2)> = Vec::new();
    for slot in seats(info) {
        let marker = records.iter().find(|unit| unit.id == START_LOCATION && unit.owner == slot.number);
        let (player, position) = (PlayerId(slot.number as u8), marker.map_or(slot.start, |marker| marker.position));
        let is_new = (slot.number as usize) < PlayerId::COUNT && starts.iter().all(|&(seated, _)| seated != player);
        if is_new && terrain.contains(position) {
            starts.push((player, position));
        }
    }
    starts
}

/// In a map for 24 players, 15 is an ordinary seat.
pub fn passive_players(info: &InfoFile) -> Vec<PlayerId> {
    let is_seat = |number: u8| info.players.iter().any(|slot| slot.number == u32::from(number));
    NEUTRAL_PASSIVE.into_iter().filter(|&number| !is_seat(number)).map(PlayerId).collect()
}

/// One notice for all the items that are placed or should be dropped, and that no layer has.
pub fn unknown_items(units: &[PlacedUnit], items: &[PlacedItem], tables: &Tables) -> Option<String> {
    let drops = units.iter().flat_map(|unit| unit.drops.iter().flatten());
    let named = drops.chain(items.iter().flat_map(|item| &item.choices)).map(|&(id, _)| id);
    let is_unknown =
        |&id: &ObjectId| id.0 != [0; 4] && !ItemType::is_request(id) && tables.get(ObjectKind::Item, id).is_none();
    let unknown: BTreeSet<ObjectId> = named.filter(is_unknown).collect();
    (!unknown.is_empty()).then(|| format!("no data has these items, so they are left out: {}", some_of(unknown)))
}

/// One notice for all the placed things whose pathing texture no layer has.
pub fn guessed_footprints(units: &[PlacedUnit], props: &[Prop], tables: &Tables) -> Option<String> {
    let destructables = props
        .iter()
        .filter(|prop| prop.kind.destructable.is_some())
        .map(|prop| (ObjectKind::Destructable, prop.kind.id));
    let types: BTreeSet<_> = units.iter().map(|unit| (ObjectKind::Unit, unit.kind)).chain(destructables).collect();
    let records = types.into_iter().filter_map(|(kind, id)| tables.get(kind, id)).filter(|record| !is_stand_in(record));
    let missing: BTreeSet<GamePath> = records.filter_map(|record| tables.footprints.missing(record)).collect();
    let names = some_of(missing.iter().map(GamePath::file_name));
    (!missing.is_empty())
        .then(|| format!("no data has these pathing textures, so footprints are guessed from their names: {names}"))
}
