//! What a state that was saved under older rules lacks, made good with today's rules at hand.

use super::RULES_VERSION;
use crate::ops::Sim;
use crate::store::{AbilityInstance, Store};
use gravefire_base::PlayerId;
use gravefire_protocol::Alliance;
use std::sync::Arc;

pub(super) fn before_indexing(store: &mut Store, version: u32) {
    if version < 2 {
        give_every_row(store);
        ally_teams(store);
    }
}

/// Under any other rules, an ability may have begun to work, or a unit to regenerate.
pub(super) fn after_indexing(sim: &mut Sim, version: u32) {
    if version != RULES_VERSION {
        PlayerId::all().for_each(|player| sim.refresh_abilities_of(player));
        for (id, life) in sim.units().map(|unit| (unit.id, unit.life())).collect::<Vec<_>>() {
            sim.set_life(id, life);
        }
    }
}

/// Version 1 kept only the rows that it implemented.
fn give_every_row(store: &mut Store) {
    for id in store.units().map(|unit| unit.id).collect::<Vec<_>>() {
        let Some(unit) = store.unit(id) else { continue };
        let items = unit.items().filter_map(|(_, item)| store.rules.items.get(store.item(item)?.kind));
        let lent = items.flat_map(|item| &item.abilities).map(|&row| (row, true));
        let rows: Vec<_> = store.spellbook.rows_of(unit.unit_type()).map(|row| (row, false)).chain(lent).collect();
        let Some(unit) = store.state.units.get_mut(id) else { continue };
        for (row, from_item) in rows {
            if unit.ability(row).is_none() {
                unit.abilities.push(AbilityInstance { from_item, ..AbilityInstance::new(row, &store.spellbook) });
            }
        }
    }
}

/// Version 1 had teams in place of alliances, and kept what a team knew under its lowest player.
fn ally_teams(store: &mut Store) {
    let state = &mut store.state;
    for side in state.contest.sides.iter() {
        for ally in state.contest.sides.iter().filter(|ally| ally.team == side.team && ally.player != side.player) {
            Arc::make_mut(&mut state.alliances).insert((side.player, ally.player), Alliance::TEAM);
            if let Some(known) = state.knowledge.get(&side.player).cloned() {
                state.knowledge.entry(ally.player).or_insert(known);
            }
        }
    }
}
