//! Cutting trees, and finding the next one.

use super::{delivery, worker};
use crate::prelude::*;
use gravefire_data::economy::Harvest;
use gravefire_data::rules::Traits;
use gravefire_data::terrain::TILE;
use gravefire_protocol::Resource;
use gravefire_sim::{Goal, Job, Outline, Post, Progress, WORK_REACH};
use std::collections::BTreeMap;

/// The upgrade effect that adds to the lumber that a worker can carry.
const LUMBER_CAPACITY: ObjectId = ObjectId::new(b"rlum");
/// How much farther a tree is reckoned to be for each worker already at it.
const CROWDING: f32 = 1.5 * TILE;
/// How near the stump of its tree a worker goes before it looks for another.
const LOOKOUT: f32 = 2.0 * TILE;
/// How many trees in a row a worker tries to reach.
const MAX_FAILURES: u8 = 4;

/// Standing or not.
pub(super) fn tree(store: &Store, id: u32) -> Option<Outline> {
    let prop = store.prop(id)?;
    let is_tree = prop.kind.destructable.as_ref()?.class.contains(Traits::TREE);
    is_tree.then(|| Outline::of(prop.position, prop.footprint.as_deref(), 0.0))
}

pub(super) fn cut(sim: &mut Sim, id: UnitId, harvest: Harvest, prop: u32) -> Result<(), Refusal> {
    sim.edit_worker(id, |worker| worker.last_harvest = Some(Job::Lumber { tree: prop }));
    let (outline, now) = (tree(sim, prop).ok_or(Refusal::BadTarget)?, sim.time());
    let carried = sim.load_of(id).filter(|&(resource, _)| resource == Resource::Lumber).map_or(0, |load| load.1);
    let room = capacity(sim, worker(sim, id)?, harvest).saturating_sub(carried);
    if room == 0 || sim.worker(id).is_some_and(|worker| worker.depot.is_some()) {
        sim.set_post(id, Post::None);
        return delivery::carry_harvest(sim, id);
    }
    if sim.standing_prop(prop).is_none() {
        return leave_stump(sim, id, harvest, prop, outline);
    }
    match sim.post_of(id) {
        Post::Chopping { next_chop } if now < next_chop => _ = sim.face(id, outline.centre),
        Post::Chopping { next_chop } => {
            let cut = harvest.lumber_per_chop.min(room).min(sim.prop_life(prop).ceil() as u32);
            sim.damage_prop(prop, cut.into());
            sim.edit_worker(id, |worker| (worker.load, worker.failures) = (Some((Resource::Lumber, carried + cut)), 0));
            sim.set_post(id, Post::Chopping { next_chop: (next_chop + harvest.chop_time).max(now) });
        }
        _ => return approach(sim, id, harvest, prop, outline),
    }
    Ok(())
}

/// One tick of a Wisp's work.
pub(super) fn tend(sim: &mut Sim, id: UnitId, harvest: Harvest, prop: u32) -> Result<(), Refusal> {
    sim.edit_worker(id, |worker| worker.last_harvest = Some(Job::Lumber { tree: prop }));
    let (outline, now) = (tree(sim, prop).ok_or(Refusal::BadTarget)?, sim.time());
    if sim.standing_prop(prop).is_none() {
        return leave_stump(sim, id, harvest, prop, outline);
    }
    match sim.post_of(id) {
        Post::Chopping { next_chop } if now < next_chop => {}
        Post::Chopping { next_chop } => {
            sim.deposit(id, Resource::Lumber, harvest.lumber_per_chop);
            sim.show_art_at(harvest.row, ArtField::Target, outline.centre);
            sim.edit_worker(id, |worker| worker.failures = 0);
            sim.set_post(id, Post::Chopping { next_chop: (next_chop + harvest.chop_time).max(now) });
        }
        _ => {
            approach(sim, id, harvest, prop, outline)?;
            let is_at_it = |other: &Unit| {
                other.job() == Some(Job::Lumber { tree: prop })
                    && matches!(sim.post_of(other.id), Post::Chopping { .. })
            };
            let tends = |other: &Unit| sim.harvest_of(other).is_some_and(|it| it.tends_trees);
            if is_at_it(worker(sim, id)?)
                && sim.workers().any(|other| other.id != id && is_at_it(other) && tends(other))
            {
                sim.set_post(id, Post::None);
                return try_another_tree(sim, id, harvest, prop, Refusal::NoTargets);
            }
        }
    }
    Ok(())
}

fn leave_stump(sim: &mut Sim, id: UnitId, harvest: Harvest, prop: u32, outline: Outline) -> Result<(), Refusal> {
    sim.set_post(id, Post::None);
    let is_there = sim.walk(id, Goal::within(LOOKOUT, outline.centre)) != Progress::Walking;
    if is_there { turn_to_another_tree(sim, id, harvest, prop) } else { Ok(()) }
}

/// One tick of the way to a tree. The worker takes its post on arrival.
fn approach(sim: &mut Sim, id: UnitId, harvest: Harvest, prop: u32, outline: Outline) -> Result<(), Refusal> {
    match sim.go_to(id, outline, WORK_REACH) {
        Ok(true) => sim.set_post(id, Post::Chopping { next_chop: sim.time() + harvest.chop_time }),
        Ok(false) => {}
        Err(refusal) => return try_another_tree(sim, id, harvest, prop, refusal),
    }
    Ok(())
}

fn try_another_tree(sim: &mut Sim, id: UnitId, harvest: Harvest, old: u32, why: Refusal) -> Result<(), Refusal> {
    sim.edit_worker(id, |worker| worker.failures = worker.failures.saturating_add(1));
    let gives_up = sim.worker(id).is_none_or(|worker| worker.failures >= MAX_FAILURES);
    if gives_up { Err(why) } else { turn_to_another_tree(sim, id, harvest, old) }
}

fn capacity(store: &Store, unit: &Unit, harvest: Harvest) -> u32 {
    let upgrades = unit.unit_type().upgrades.iter().map(|&id| (id, store.research_level(unit.owner(), id)));
    let upgrades = upgrades
        .filter(|&(_, level)| level > 0)
        .filter_map(|(id, level)| Some((store.rules().upgrades.get(id)?, level)));
    let effects = upgrades.flat_map(|(upgrade, level)| upgrade.effects.iter().map(move |effect| (effect, level)));
    let extra =
        effects.filter(|(effect, _)| effect.code == LUMBER_CAPACITY).map(|(effect, level)| effect.amount(level));
    harvest.lumber_capacity.saturating_add(extra.sum::<f32>() as u32)
}

/// Takes the best tree that it can walk to from here. With none, it delivers what it has and stops.
fn turn_to_another_tree(sim: &mut Sim, id: UnitId, harvest: Harvest, old: u32) -> Result<(), Refusal> {
    let unit = worker(sim, id)?;
    let is_reachable =
        sim.approach_test(unit, unit.unit_type().collision + WORK_REACH, Some(harvest.search_radius + TILE));
    let trees = ranked_trees(sim, unit, harvest, sim.position(unit));
    let found = trees.into_iter().find(move |&(prop, outline)| prop != old && is_reachable(outline));
    match found {
        Some((tree, _)) => sim.amend_task(id, Task::Work(Job::Lumber { tree })),
        None => {
            sim.edit_worker(id, |worker| worker.last_harvest = None);
            sim.switch_task(id, Task::Work(Job::Deliver { depot: None }));
        }
    }
    Ok(())
}

/// The tree for a worker who is sent to `aimed`: that one, unless it is crowded or deep in a wood.
pub(super) fn tree_near(store: &Store, unit: &Unit, harvest: Harvest, aimed: u32) -> u32 {
    // Another choice would tell the player that this tree has fallen out of sight.
    let Some((prop, _)) = store.standing_prop(aimed) else { return aimed };
    let is_at_edge = store.approach_test(unit, unit.unit_type().collision + WORK_REACH, None);
    let trees = ranked_trees(store, unit, harvest, prop.position);
    trees.into_iter().find(|&(_, outline)| is_at_edge(outline)).map_or(aimed, |(prop, _)| prop)
}

/// The standing trees within a worker's search radius of a point, best first.
fn ranked_trees(store: &Store, unit: &Unit, harvest: Harvest, centre: Vec2) -> Vec<(u32, Outline)> {
    let mut crowds: BTreeMap<u32, f32> = BTreeMap::new();
    for other in store.workers().filter(|other| other.id != unit.id && other.owner() == unit.owner()) {
        if let Some(Job::Lumber { tree }) = other.job() {
            *crowds.entry(tree).or_default() += CROWDING;
        }
    }
    let radius = harvest.search_radius;
    let standing = store.props_near(centre, radius).filter(|&prop| store.standing_prop(prop).is_some());
    let trees = standing.filter_map(|prop| Some((prop, tree(store, prop)?)));
    let mut trees: Vec<_> = trees.filter(|(_, tree)| tree.centre.distance_squared(centre) <= radius * radius).collect();
    trees.retain(|(prop, _)| !(harvest.tends_trees && crowds.contains_key(prop)));
    trees.sort_by_cached_key(|&(prop, tree)| {
        let walk = tree.centre.distance(centre) + tree.centre.distance(store.position(unit)) / 2.0;
        ((walk + crowds.get(&prop).unwrap_or(&0.0)).to_bits(), prop)
    });
    trees
}
