//! Gives each random unit and building a type, and each item from a random group its choice.
//!
//! A board is loaded once and shared by matches with any seed, so the likeliest choice is taken and none is rolled.

use super::some_of;
use crate::{ObjectKind, Tables};
use gravefire_base::ObjectId;
use gravefire_formats::map::{GroupColumn, InfoFile, RANDOM_BUILDING, RANDOM_ITEM, RANDOM_UNIT, UnitRecord};
use std::collections::{BTreeMap, BTreeSet};

const NOTHING: ObjectId = ObjectId([0; 4]);

/// A record that no type fits keeps its id, and so gets a stand-in.
pub fn resolve(
    records: &mut Vec<UnitRecord>,
    info: &InfoFile,
    tables: &Tables,
    tileset: char,
    warnings: &mut Vec<String>,
) {
    let rows = info.tech_and_tables.random_groups.iter().map(|group| {
        let likeliest = group.rows.iter().rev().max_by_key(|(chance, _)| chance);
        (group.number, likeliest.map(|(_, ids)| ids))
    });
    let rows: BTreeMap<u32, Option<&Vec<ObjectId>>> = rows.collect();
    let (mut candidates, mut missing_groups) = (BTreeMap::new(), BTreeSet::new());
    let is_random = |record: &&mut UnitRecord| [RANDOM_UNIT, RANDOM_BUILDING, RANDOM_ITEM].contains(&record.id);
    for (index, record) in records.iter_mut().filter(is_random).enumerate() {
        let chosen = match record.group {
            Some(GroupColumn { group, column }) => {
                let in_row =
                    |row: &Option<&Vec<ObjectId>>| row.map_or(Some(&NOTHING), |ids| ids.get(column as usize)).copied();
                let Some(id) = rows.get(&group).and_then(in_row) else {
                    missing_groups.insert(group);
                    continue;
                };
                id
            }
            // The simulation rolls an item's own list.
            None if record.id == RANDOM_ITEM => continue,
            None => {
                let choices = record.choices.iter().rev().filter(|&&(id, _)| id != NOTHING);
                choices.max_by_key(|(_, chance)| chance).map_or(record.id, |&(id, _)| id)
            }
        };
        if record.id == RANDOM_ITEM && chosen != NOTHING {
            record.choices = vec![(chosen, 100)];
        } else if matches!(chosen, RANDOM_UNIT | RANDOM_BUILDING | ObjectId([b'Y', b'Y', b'U', _])) {
            let types = candidates.entry(chosen).or_insert_with(|| types_for(chosen, tables, tileset));
            record.id = types.get(index % types.len().max(1)).copied().unwrap_or(record.id);
        } else {
            record.id = chosen;
        }
    }
    records.retain(|record| record.id != NOTHING);
    if !missing_groups.is_empty() {
        warnings
            .push(format!("war3map.w3i lacks these random groups, or a column of them: {}", some_of(missing_groups)));
    }
}

/// The types that answer a request for any neutral building, or for any creep of a level (`YYU3`; `YYU/` for any level).
fn types_for(request: ObjectId, tables: &Tables, tileset: char) -> Vec<ObjectId> {
    let level = request.0[3].checked_sub(b'0').filter(|_| request != RANDOM_UNIT);
    let fitting = tables.all(ObjectKind::Unit).filter(|(_, unit)| {
        let is_set = |field| unit.flag(field) == Ok(true);
        let is_creep = is_set("hostilePal") && !["isbldg", "special", "campaign"].into_iter().any(is_set);
        let has_level = level.is_none_or(|level| unit.count("level") == Ok(level.into()));
        let lives_here = unit.words("tilesets").any(|letter| letter == "*" || letter.starts_with(tileset));
        lives_here && if request == RANDOM_BUILDING { is_set("nbrandom") } else { is_creep && has_level }
    });
    fitting.map(|(id, _)| id).collect()
}
