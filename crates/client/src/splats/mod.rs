//! Splats, which are images on the ground: the one under each building, and those that models' events leave behind.

mod scripted;
mod table;
#[cfg(test)]
mod tests;

use crate::viewport::Body;
use crate::world::World;
use glam::Vec2;
use gravefire_animation::{Actor, SplatEvent};
use gravefire_base::ObjectId;
use gravefire_data::{FileStack, ObjectKind};
use gravefire_protocol::{Stage, UnitFlags, UnitId};
use gravefire_render::Splat;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use table::{SplatTable, SplatType, SplatTypes};

/// The most that events' splats number at once. Past it the oldest goes.
const MAX_LEFT_BEHIND: usize = 512;

struct Placed {
    kind: Arc<SplatType>,
    centre: Vec2,
    turn: f32,
    age: f32,
}

pub struct Splats {
    types: SplatTypes,
    /// What each type of unit has under it.
    of_units: BTreeMap<ObjectId, Option<Arc<SplatType>>>,
    under_buildings: BTreeMap<UnitId, Placed>,
    /// Oldest first.
    left_behind: VecDeque<Placed>,
    pub scripted: scripted::Scripted,
}

impl Splats {
    pub fn new(files: &FileStack) -> Self {
        Self {
            types: SplatTypes::new(files),
            of_units: BTreeMap::new(),
            under_buildings: BTreeMap::new(),
            left_behind: VecDeque::new(),
            scripted: Default::default(),
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.types.warnings)
    }

    /// For a jump in time.
    pub fn clear(&mut self) {
        self.under_buildings.clear();
        self.left_behind.clear();
    }

    /// `bodies` are those of the units that are drawn, and `actors` must just have been advanced by `seconds`.
    pub fn advance<'a>(
        &mut self,
        world: &World,
        bodies: &[(UnitId, Body)],
        actors: impl Iterator<Item = &'a Actor>,
        seconds: f32,
    ) {
        self.advance_buildings(world, bodies, seconds);
        self.scripted.advance(world, &mut self.types);
        self.left_behind.retain_mut(|splat| {
            splat.age += seconds;
            splat.age < splat.kind.lifetime()
        });
        for actor in actors {
            actor.splats(&mut |event: &SplatEvent, frame| {
                let table = if event.is_uber { SplatTable::Uber } else { SplatTable::Animated };
                let Some(kind) = self.types.get(table, &event.name) else { return };
                let (centre, ahead) = (frame.translation.truncate(), frame.matrix3.x_axis.truncate());
                if self.left_behind.len() == MAX_LEFT_BEHIND {
                    self.left_behind.pop_front();
                }
                // The top of the image points where the event's node faces.
                self.left_behind.push_back(Placed { kind, centre, turn: (-ahead.perp()).to_angle(), age: 0.0 });
            });
        }
    }

    /// A building's splat holds for as long as the building stands, whatever its table says.
    fn advance_buildings(&mut self, world: &World, bodies: &[(UnitId, Body)], seconds: f32) {
        let earlier = std::mem::take(&mut self.under_buildings);
        for &(id, body) in bodies {
            let Some(unit) = world.unit(id).filter(|unit| unit.flags.contains(UnitFlags::BUILDING)) else { continue };
            let kind = self.of_units.entry(unit.kind).or_insert_with(|| {
                let name = world.rules.tables.get(ObjectKind::Unit, unit.kind)?.word("uberSplat")?;
                self.types.get(SplatTable::Uber, name)
            });
            let Some(kind) = kind.clone() else { continue };
            let age = match (earlier.get(&id).map(|splat| splat.age), unit.stage == Stage::Alive) {
                (Some(age), true) => (age + seconds).min(kind.birth),
                (Some(age), false) => age.max(kind.birth + kind.hold) + seconds,
                (None, true) if unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION) => 0.0,
                (None, true) => kind.birth,
                (None, false) => continue,
            };
            if unit.stage == Stage::Alive || age < kind.lifetime() {
                self.under_buildings.insert(id, Placed { kind, centre: body.base.truncate(), turn: 0.0, age });
            }
        }
    }

    /// Blood and craters lie over buildings' ground.
    pub fn shown(&self) -> impl Iterator<Item = Splat<'_>> {
        let lower = self.under_buildings.values().map(|splat| (splat, 0));
        let all = lower.chain(self.left_behind.iter().map(|splat| (splat, 1)));
        all.map(|(splat, layer)| splat.kind.at(splat.age, splat.centre, splat.turn, layer))
    }
}
