//! Wander: now and then an idle, neutral critter strolls a little way.

use crate::World;
use crate::orders::Task;
use crate::pathing::Walker;
use crate::spells::{Ability, Registration};
use crate::unit::Activity;
use gravefire_base::{Millis, ObjectId, Vec2};
use gravefire_protocol::UnitId;
use std::f32::consts::TAU;

pub(super) const WANDER: Registration =
    Registration { codes: &[ObjectId::new(b"Awan")], order: None, autocasts: false, load: |_| Ok(Box::new(Wander)) };

const INTERVAL: Millis = Millis(2000);
/// It sets off at one pulse in this many, so that a flock does not move as one.
const RESTLESSNESS: u32 = 4;
const STROLL: (f32, f32) = (100.0, 300.0);

struct Wander;

impl Ability for Wander {
    fn pulse_interval(&self) -> Option<Millis> {
        Some(INTERVAL)
    }

    fn pulse(&self, world: &mut World, owner: UnitId, _row: ObjectId) {
        let unit = &world.state.units[owner];
        // A player's unit stays where it was put.
        if world.setup.board.is_seat(unit.owner) {
            return;
        }
        let is_idle = unit.task == Task::Idle && matches!(unit.activity, Activity::None) && unit.guard.is_none();
        let (from, walker, random) = (world.position(unit), Walker::of(world.type_of(unit)), &mut world.state.random);
        if !is_idle || random.below(RESTLESSNESS) != 0 {
            return;
        }
        let point = from + Vec2::from_angle(random.between(0.0, TAU)) * random.between(STROLL.0, STROLL.1);
        // Only a straight walk, which needs no search for a path.
        if world.setup.board.terrain.contains(point) && world.ground.floor(walker).is_clear(from, point) {
            world.give_task(owner, Task::Move { point, crowd_radius: 0.0 }, false);
        }
    }
}
