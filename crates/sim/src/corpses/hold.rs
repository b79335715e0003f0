//! Moving corpses between the ground and a hold (W1, W2).

use crate::World;
use crate::space::Spiral;
use crate::trace::Event;
use crate::unit::{Place, Unit};
use gravefire_protocol::{Stage, UnitId};
use std::f32::consts::PI;

impl World {
    /// Takes a corpse off the ground or out of its hold. It must then be set down or removed.
    pub(crate) fn lift(&mut self, corpse: UnitId) {
        self.unindex(corpse);
        self.state.units[corpse].second_model = None;
        if let Some(holder) = self.state.units[corpse].holder() {
            let cargo = &mut self.state.units[holder].cargo;
            cargo.retain(|&carried| carried != corpse);
            if cargo.is_empty() {
                self.state.laden.remove(&holder);
            }
        }
    }

    pub(super) fn set_down(&mut self, corpse: UnitId, place: Place) {
        self.state.units[corpse].place = place;
        self.index(corpse);
        if let Place::Held(holder) = place {
            self.state.units[holder].cargo.push(corpse);
            self.state.laden.insert(holder);
        }
        self.refresh_decay(corpse);
    }

    pub(crate) fn has_room_in_hold(&self, holder: &Unit) -> bool {
        let capacity = self.working_spells(holder).map(|(_, level)| level.ability.hold_capacity()).max();
        holder.cargo.len() < capacity.unwrap_or(0) as usize
    }

    pub(crate) fn load(&mut self, holder: UnitId, corpse: UnitId) {
        self.lift(corpse);
        self.set_down(corpse, Place::Held(holder));
        self.tally(self.state.units[holder].owner, |figures| figures.wagon_loads += 1);
        self.record(|| Event::Loaded { unit: holder, corpse });
    }

    /// Lays the load on the nearest free ground, from behind the holder. Bones start their time again.
    pub(crate) fn empty_hold(&mut self, id: UnitId) -> Vec<UnitId> {
        for corpse in self.state.units[id].cargo.clone() {
            self.break_reservation(corpse);
        }
        let holder = &self.state.units[id];
        let (corpses, spilled) = (holder.cargo.clone(), !holder.is_alive());
        let mut spiral = Spiral::new(self.position(holder), holder.facing + PI);
        let mut laid = Vec::new();
        for &corpse in &corpses {
            let point = self.free_ground(&mut spiral, self.state.units[corpse].kind, &laid);
            laid.push((point, self.type_of(&self.state.units[corpse]).collision));
            self.lift(corpse);
            self.set_down(corpse, Place::Ground(point));
            if self.state.units[corpse].stage == Stage::Bone {
                self.start_stage_timer(corpse, self.state.time);
            }
        }
        if !corpses.is_empty() {
            self.record(|| Event::Unloaded { unit: id, corpses: corpses.clone(), spilled });
        }
        corpses
    }
}
