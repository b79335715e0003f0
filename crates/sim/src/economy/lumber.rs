//! Cutting trees, and finding the next one.

use super::job::{ARM_LENGTH, Job, Post};
use crate::World;
use crate::movement::{Goal, Progress};
use crate::orders::Task;
use crate::pathing::Walker;
use crate::space::{Flood, Outline};
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::board::Prop;
use gravefire_data::rules::Traits;
use gravefire_data::terrain::TILE;
use gravefire_protocol::{Refusal, Resource, UnitId};
use std::collections::BTreeMap;

/// The upgrade effect that adds to the lumber that a worker can carry.
const LUMBER_CAPACITY: ObjectId = ObjectId::new(b"rlum");
/// How much farther a tree is reckoned to be for each worker already at it.
const CROWDING: f32 = 1.5 * TILE;
/// How near the stump of its tree a worker goes before it looks for another.
const LOOKOUT: f32 = 2.0 * TILE;
/// How many trees in a row a worker tries to reach.
const MAX_FAILURES: u8 = 4;

fn outline(tree: &Prop) -> Outline {
    Outline::of(tree.position, tree.footprint.as_deref(), 0.0)
}

impl World {
    /// Standing or not.
    pub(super) fn tree(&self, place: u32) -> Option<&Prop> {
        let prop = self.setup.board.props.get(place as usize)?;
        prop.kind.destructable.as_ref()?.class.contains(Traits::TREE).then_some(prop)
    }

    pub(super) fn cut_lumber(&mut self, id: UnitId, place: u32) -> Result<(), Refusal> {
        self.worker(id).last_harvest = Some(Job::Lumber { tree: place });
        let (unit, now) = (&self.state.units[id], self.state.time);
        let harvest = self.type_of(unit).economy.harvest.ok_or(Refusal::NoAbility)?;
        let tree = outline(self.tree(place).ok_or(Refusal::BadTarget)?);
        let carried = self.load_of(id).filter(|&(resource, _)| resource == Resource::Lumber).map_or(0, |load| load.1);
        let room = self.lumber_capacity(id).saturating_sub(carried);
        if room == 0 || self.worker(id).depot.is_some() {
            self.leave_post(id);
            return self.carry_harvest(id);
        }
        if self.standing_prop(place).is_none() {
            self.leave_post(id);
            let is_there = self.walk(id, Goal::within(LOOKOUT, tree.centre)) != Progress::Walking;
            return if is_there { self.turn_to_another_tree(id, place) } else { Ok(()) };
        }
        match self.post_of(id) {
            Post::Chopping { next_chop } if now < next_chop => self.face(id, tree.centre),
            Post::Chopping { next_chop } => {
                let cut = harvest.lumber_per_chop.min(room).min(self.life_of_prop(place).ceil() as u32);
                self.damage_prop(place, cut.into());
                let worker = self.worker(id);
                (worker.load, worker.failures) = (Some((Resource::Lumber, carried + cut)), 0);
                worker.post = Post::Chopping { next_chop: next_chop + harvest.chop_time };
            }
            _ => match self.go_to(id, tree, ARM_LENGTH) {
                Ok(true) => self.worker(id).post = Post::Chopping { next_chop: now + harvest.chop_time },
                Ok(false) => {}
                Err(refusal) => {
                    let worker = self.worker(id);
                    worker.failures += 1;
                    return if worker.failures < MAX_FAILURES {
                        self.turn_to_another_tree(id, place)
                    } else {
                        Err(refusal)
                    };
                }
            },
        }
        Ok(())
    }

    fn lumber_capacity(&self, id: UnitId) -> u32 {
        let unit = &self.state.units[id];
        let base = self.type_of(unit).economy.harvest.map_or(0, |harvest| harvest.lumber_capacity);
        let upgrades =
            self.type_of(unit).upgrades.iter().filter_map(|&id| {
                Some((self.setup.rules.upgrades.get(id)?, *self.state.research.get(&(unit.owner, id))?))
            });
        let effects = upgrades.flat_map(|(upgrade, level)| upgrade.effects.iter().map(move |effect| (effect, level)));
        let extra =
            effects.filter(|(effect, _)| effect.code == LUMBER_CAPACITY).map(|(effect, level)| effect.amount(level));
        base.saturating_add(extra.sum::<f32>() as u32)
    }

    /// Takes the best tree that it can walk to from here. With none, it delivers what it has and stops.
    fn turn_to_another_tree(&mut self, id: UnitId, old: u32) -> Result<(), Refusal> {
        let unit = &self.state.units[id];
        let (unit_type, position) = (self.type_of(unit), self.position(unit));
        let (walker, reach) = (Walker::of(unit_type), unit_type.collision + ARM_LENGTH);
        let radius = unit_type.economy.harvest.map_or(0.0, |harvest| harvest.search_radius);
        let trees = self.ranked_trees(id, position);
        let floor = self.ground.floor(walker);
        let flood = Flood::fill(floor, position, radius + TILE);
        let reachable = |tree: Outline| tree.cells_within(floor, reach).any(|cell| flood.has(cell));
        match trees.into_iter().find(|&(place, tree)| place != old && reachable(tree)) {
            Some((tree, _)) => self.state.units[id].task = Task::Work(Job::Lumber { tree }),
            None => {
                self.worker(id).last_harvest = None;
                self.switch_task(id, Task::Work(Job::Deliver { depot: None }));
            }
        }
        Ok(())
    }

    /// The tree for a worker who is sent to `aimed`: that one, unless it is crowded or deep in a wood.
    pub(super) fn tree_near(&mut self, id: UnitId, aimed: u32) -> u32 {
        let unit_type = self.type_of(&self.state.units[id]);
        let (walker, reach) = (Walker::of(unit_type), unit_type.collision + ARM_LENGTH);
        // Another choice would tell the player that this tree has fallen out of sight.
        let Some((tree, _)) = self.standing_prop(aimed) else { return aimed };
        let trees = self.ranked_trees(id, tree.position);
        let floor = self.ground.floor(walker);
        let at_edge = |tree: Outline| tree.cells_within(floor, reach).any(|cell| floor.is_free(cell));
        trees.into_iter().find(|&(_, tree)| at_edge(tree)).map_or(aimed, |(place, _)| place)
    }

    /// A rally point outlasts its tree, and then stands for the best one near where that grew.
    pub(super) fn tree_in_place_of(&self, id: UnitId, fallen: u32) -> Option<u32> {
        self.ranked_trees(id, self.tree(fallen)?.position).first().map(|&(place, _)| place)
    }

    /// The standing trees within a worker's search radius of a point, best first.
    fn ranked_trees(&self, id: UnitId, centre: Vec2) -> Vec<(u32, Outline)> {
        let unit = &self.state.units[id];
        let radius = self.type_of(unit).economy.harvest.map_or(0.0, |harvest| harvest.search_radius);
        let mut crowds: BTreeMap<u32, f32> = BTreeMap::new();
        for other in
            self.state.economy.workers.keys().filter(|&&other| other != id).map(|&other| &self.state.units[other])
        {
            if let (Some(Job::Lumber { tree }), true) = (other.job(), other.owner == unit.owner) {
                *crowds.entry(tree).or_default() += CROWDING;
            }
        }
        let props = self.setup.board.props.iter().zip(0..);
        let near = props.filter(|(prop, _)| prop.position.distance_squared(centre) <= radius * radius);
        let standing = near.filter(|&(_, place)| self.tree(place).is_some() && self.standing_prop(place).is_some());
        let mut trees: Vec<_> = standing.map(|(prop, place)| (place, outline(prop))).collect();
        trees.sort_by_cached_key(|&(place, tree)| {
            let walk = tree.centre.distance(centre) + tree.centre.distance(self.position(unit)) / 2.0;
            (walk + crowds.get(&place).unwrap_or(&0.0)).to_bits()
        });
        trees
    }
}
