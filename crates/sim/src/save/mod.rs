//! From a stored state to a match that can go on. What comes from a file is not trusted.
//!
//! The `match` crate has decoded the file and migrated it to today's format. The stages here are: check what looking
//! types up relies on, look them up by id, check the links, rebuild the indexes, and repair what older rules left.

mod check;
mod repair;

pub(crate) use check::check_links;

use crate::ops::Sim;
use crate::store::{State, Store, TimerKind, Unit};
use serde::Deserialize;

/// It rises whenever the same rules, board and inputs would give another hash. A replay can be verified only under
/// the version that recorded it.
pub const RULES_VERSION: u32 = 2;

/// What [`World::saved_state`](crate::World::saved_state) wrote, read back and not yet checked.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct SavedState(pub(crate) State);

/// `make_store` puts the state with its rules. `rules_version` is that under which it was saved.
pub(crate) fn load(state: State, rules_version: u32, make_store: impl FnOnce(State) -> Store) -> Result<Sim, String> {
    check::check_players(&state)?;
    let mut store = make_store(state);
    resolve(&mut store)?;
    repair::before_indexing(&mut store, rules_version);
    check::check_values(&store)?;
    check_links(&store)?;
    rebuild_indexes(&mut store);
    let mut sim = Sim::new(store);
    repair::after_indexing(&mut sim, rules_version);
    Ok(sim)
}

/// Looks up whatever is stored by id.
fn resolve(store: &mut Store) -> Result<(), String> {
    let (mut units, rules, book) =
        (std::mem::take(&mut store.state.units), store.rules.clone(), store.spellbook.clone());
    for unit in units.all_mut() {
        let kind = unit.kind();
        let cause = || rules.units.problem(kind).map_or("does not exist".into(), |it| format!("cannot be used ({it})"));
        unit.loaded_type()
            .resolve(store.shared_type(kind).ok_or_else(|| format!("a unit's type {} ({kind})", cause()))?);
        for instance in &mut unit.abilities {
            let spell = book.with_overrides(&rules, instance.row, &instance.overrides);
            instance.spell = spell.map_err(|problem| format!("a unit's own ability cannot be used ({problem})"))?;
        }
        let sources = unit.buffs.iter_mut().flat_map(|buff| &mut buff.source).chain(unit.reincarnation.as_deref_mut());
        sources.for_each(|source| source.resolve(&rules, &book));
    }
    store.state.units = units;
    for missile in &mut store.state.missiles {
        missile.spell.iter_mut().chain(&mut missile.on_hit).for_each(|source| source.resolve(&rules, &book));
    }
    store.state.follow_ups.values_mut().for_each(|follow_up| follow_up.source.resolve(&rules, &book));
    for made in store.state.map.made_props.clone() {
        store.insert_prop(made.build(store).ok_or_else(|| format!("a destructable cannot be made ({})", made.kind))?);
    }
    Ok(())
}

/// Each running timer of a unit, and what it is for.
pub(crate) fn timers_of(unit: &Unit) -> impl Iterator<Item = (crate::store::Timer, TimerKind)> {
    let buffs = unit.buffs.iter().flat_map(|buff| {
        [(buff.timer, TimerKind::BuffEnds(unit.id, buff.id)), (buff.pulse, TimerKind::BuffPulse(unit.id, buff.id))]
    });
    let abilities = unit.abilities.iter().map(|instance| (instance.timer, TimerKind::Ability(unit.id, instance.row)));
    let guard = (unit.guard.as_ref().map(|guard| guard.timer), TimerKind::Guard(unit.id));
    let all = buffs.chain(abilities).chain([guard, (unit.stage_timer, TimerKind::StageEnds(unit.id))]);
    all.filter_map(|(timer, kind)| Some((timer.filter(|timer| timer.due().is_some())?, kind)))
}

fn rebuild_indexes(store: &mut Store) {
    let state = &mut store.state;
    state.units.iter().flat_map(timers_of).for_each(|(timer, kind)| state.timers.restore(timer, kind));
    state.script_timers.rebuild();
    state.subscriptions.rebuild();
    state.map.pathing.iter().for_each(|(&cell, &pathing)| store.index.ground.set_terrain(cell, pathing));
    store.index_alliances();
    store.index_props();
    store.index_lights();
    // Stats depend on requirements, and so on the census of all units.
    let ids: Vec<_> = store.units().map(|unit| unit.id).collect();
    ids.iter().for_each(|&id| store.set_indexed(id, true));
    for id in ids {
        let Some((stats, life)) = store.unit(id).map(|unit| (store.derive_stats(unit), unit.life())) else { continue };
        store.write_stats(id, stats);
        store.write_life(id, life.min(stats.max_life.into()));
        if let (Some(fire), Some(unit)) =
            (store.unit(id).map(|it| store.implied_fire(it)), store.state.units.get_mut(id))
        {
            unit.fire = fire;
        }
    }
}
