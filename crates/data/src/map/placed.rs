//! A map's placed units, items and start locations.

use super::stand_ins::{StandIns, is_stand_in};
use super::{Gap, Map};
use crate::board::{Loadout, PlacedItem, PlacedUnit, Prop};
use crate::rules::ItemType;
use crate::{Board, ObjectKind, Tables, Terrain};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_formats::GamePath;
use gravefire_formats::map::{Controller, InfoFile, PlayerSlot, RANDOM_ITEM, START_LOCATION, UnitRecord};
use std::collections::{BTreeMap, BTreeSet};

/// The acquisition range that the editor calls "camp", and what it stands for.
const CAMP: f32 = -2.0;
const CAMP_RANGE: f32 = 200.0;
/// Neutral passive in maps for 12 players, and in those for 24.
const NEUTRAL_PASSIVE: [u8; 2] = [15, 27];
const INVENTORY_SLOTS: u32 = 6;

/// The records that can be used.
pub fn records(map: &Map, terrain: &Terrain, warnings: &mut Vec<String>, gaps: &mut Vec<Gap>) -> Vec<UnitRecord> {
    let mut records = map
        .units()
        .unwrap_or_else(|error| {
            let cause = "no units are placed, as war3mapUnits.doo is unreadable, which is usual in a protected map";
            gaps.extend(Gap::of(cause, [error.cause]));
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

/// The units, and the loadouts of those that have one, by index.
pub fn units(
    records: &[UnitRecord],
    tables: &mut Tables,
    stand_ins: &mut StandIns,
) -> (Vec<PlacedUnit>, BTreeMap<u32, Loadout>) {
    let (mut units, mut loadouts) = (Vec::new(), BTreeMap::new());
    for record in records {
        if is_item(record, tables) || record.id == START_LOCATION {
            continue;
        }
        stand_ins.ensure_unit(tables, record.id);
        let loadout = loadout(record, tables);
        if loadout != Loadout::default() {
            loadouts.insert(units.len() as u32, loadout);
        }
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
            drops: record.drops.sets.clone(),
        });
    }
    (units, loadouts)
}

fn loadout(record: &UnitRecord, tables: &Tables) -> Loadout {
    let fits = |&&(slot, id): &&(u32, ObjectId)| slot < INVENTORY_SLOTS && tables.get(ObjectKind::Item, id).is_some();
    let abilities = record.abilities.iter().filter(|ability| tables.get(ObjectKind::Ability, ability.id).is_some());
    let skills = abilities.clone().filter(|ability| ability.level > 0);
    // The editor lists a learned skill whether or not its switch was touched.
    let switches = abilities.filter(|ability| ability.active || ability.level == 0);
    Loadout {
        items: record.inventory.iter().filter(fits).map(|&(slot, id)| (slot as u8, id)).collect(),
        skills: skills.map(|ability| (ability.id, ability.level)).collect(),
        active: switches.map(|ability| (ability.id, ability.active)).collect(),
        attributes: record.hero_attributes.map(|value| Some(value).filter(|&value| value as i32 > 0)),
    }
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

/// One notice for all the hero skills that are learned at the start, and that no layer has.
pub fn unknown_skills(records: &[UnitRecord], tables: &Tables) -> Option<Gap> {
    let learned = records.iter().flat_map(|record| &record.abilities).filter(|ability| ability.level > 0);
    let unknown: BTreeSet<ObjectId> =
        learned.map(|ability| ability.id).filter(|&id| tables.get(ObjectKind::Ability, id).is_none()).collect();
    Gap::of("no data has these hero skills, so they are left out", unknown)
}

/// One notice for all the items that are placed, carried or dropped, and that no layer has.
pub fn unknown_items(board: &Board, records: &[UnitRecord], tables: &Tables) -> Option<Gap> {
    let drops = board.units.iter().map(|unit| &unit.drops).chain(board.prop_drops.values()).flatten().flatten();
    let carried = records.iter().flat_map(|record| &record.inventory).map(|&(_, id)| id);
    let named = drops.chain(board.items.iter().flat_map(|item| &item.choices)).map(|&(id, _)| id).chain(carried);
    let is_unknown =
        |&id: &ObjectId| id.0 != [0; 4] && !ItemType::is_request(id) && tables.get(ObjectKind::Item, id).is_none();
    let unknown: BTreeSet<ObjectId> = named.filter(is_unknown).collect();
    Gap::of("no data has these items, so they are left out", unknown)
}

/// One notice for all the placed things whose pathing texture no layer has.
pub fn guessed_footprints(units: &[PlacedUnit], props: &[Prop], tables: &Tables) -> Option<Gap> {
    let destructables = props
        .iter()
        .filter(|prop| prop.kind.destructable.is_some())
        .map(|prop| (ObjectKind::Destructable, prop.kind.id));
    let types: BTreeSet<_> = units.iter().map(|unit| (ObjectKind::Unit, unit.kind)).chain(destructables).collect();
    let records = types.into_iter().filter_map(|(kind, id)| tables.get(kind, id)).filter(|record| !is_stand_in(record));
    let missing: BTreeSet<GamePath> = records.filter_map(|record| tables.footprints.missing(record)).collect();
    let cause = "no data has these pathing textures, so footprints are guessed from their names";
    Gap::of(cause, missing.iter().map(GamePath::file_name))
}
