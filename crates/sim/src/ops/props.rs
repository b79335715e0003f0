//! Making, hurting, restoring and removing destructables.

use super::{MAX_OBJECTS, Sim};
use crate::events::{Event, EventKind, Subject};
use crate::store::MadeProp;
use crate::trace::TraceEvent;
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::board::Prop;

impl MadeProp {
    /// `None` if the tables lack its type, or a number of it is unusable.
    pub(crate) fn build(&self, store: &crate::store::Store) -> Option<Prop> {
        let terrain = &store.board.terrain;
        let is_sound = terrain.contains(self.at) && self.facing.is_finite() && self.scale.is_finite();
        let (place, look) =
            (is_sound.then(|| (self.at, terrain.height_at(self.at)))?, (self.facing, self.scale, self.variation));
        Prop::posed(&store.rules.tables, self.kind, place, look)?.ok()
    }
}

impl Sim {
    /// At full life. `None` for an unknown type, off the map, and past [`MAX_OBJECTS`].
    pub fn create_prop(&mut self, kind: ObjectId, at: Vec2, facing: f32, scale: f32, variation: u32) -> Option<u32> {
        let made = MadeProp { kind, at, facing, scale, variation };
        let prop = made.build(self).filter(|_| self.state.map.made_props.len() < MAX_OBJECTS)?;
        self.map_mut().made_props.push(made);
        let id = self.store.insert_prop(prop);
        self.store.index_prop(id, true);
        Some(id)
    }

    /// Zero destroys it, which opens a gate. More than zero restores one that was destroyed, which shuts it again.
    pub fn set_prop_life(&mut self, id: u32, life: f64) {
        let Some(most) = self.prop_max_life(id).filter(|_| !life.is_nan() && !self.is_prop_removed(id)) else {
            return;
        };
        let life = life.clamp(0.0, most.into());
        let changes = (life > 0.0) != (self.prop_life(id) > 0.0);
        if changes {
            self.store.index_prop(id, false);
        }
        self.store.state.prop_life.insert(id, life);
        if changes {
            self.store.index_prop(id, true);
        }
        if changes && life == 0.0 {
            self.record(|| TraceEvent::Felled { prop: id });
            self.drop_prop_items(id);
            self.raise(Event::new(EventKind::Death, Subject::Prop(id), None));
        } else if changes {
            self.store.state.knowledge.values_mut().for_each(|known| _ = known.destroyed_props.remove(&id));
        }
    }

    /// Does nothing to one that is destroyed or invulnerable.
    pub fn damage_prop(&mut self, id: u32, amount: f64) {
        if self.standing_prop(id).is_some() && !self.prop_terms(id).is_invulnerable {
            self.set_prop_life(id, self.prop_life(id) - amount);
        }
    }

    /// It leaves nothing behind, cannot be restored, and does not count as a death.
    pub fn remove_prop(&mut self, id: u32) {
        if self.prop(id).is_some_and(|prop| prop.kind.destructable.is_some()) {
            self.store.index_prop(id, false);
            self.map_mut().removed_props.insert(id);
            self.store.state.prop_life.insert(id, 0.0);
            self.store.state.subscriptions.forget(Subject::Prop(id));
        }
    }
}
