//! One unit inside another: a corpse in a wagon (W1, W2), a passenger in a transport, a worker in a mine.

use super::Sim;
use crate::events::EventKind;
use crate::space::Spiral;
use crate::store::{Place, Post, Unit};
use crate::trace::{EndReason, TraceEvent};
use gravefire_base::Vec2;
use gravefire_protocol::{Stage, Target, UnitId};
use std::f32::consts::PI;

impl Sim {
    /// Puts a unit or a corpse into a living one, which carries it. Whether there is room is the caller's business.
    /// False if either cannot take part.
    pub fn load(&mut self, holder: UnitId, id: UnitId) -> bool {
        self.atomically(|sim| {
            let is_loaded = sim.stow(holder, id);
            match sim.unit(id).filter(|_| is_loaded).map(Unit::is_alive) {
                Some(true) => sim.record(|| TraceEvent::Boarded { unit: id, transport: holder }),
                Some(false) => sim.record(|| TraceEvent::Loaded { unit: holder, corpse: id }),
                None => {}
            }
            is_loaded
        })
    }

    /// The same with nothing in the trace, for a corpse that is made in the hold.
    pub fn stow(&mut self, holder: UnitId, id: UnitId) -> bool {
        // A holder is on the ground, so nothing can come to be inside itself.
        let can_hold = self.living(holder).is_some_and(|holder| holder.holder().is_none() && holder.id != id);
        if !can_hold
            || !self.unit(id).is_some_and(|unit| {
                unit.holder().is_none() && unit.stage() != Stage::Revivable && !unit.is_reincarnating()
            })
        {
            return false;
        }
        self.atomically(|sim| {
            sim.stop(id, EndReason::Disabled);
            sim.move_between(id, Place::Inside { holder, entrance: None });
            sim.notify(EventKind::Loaded, id, |event| event.other = Some(holder));
        });
        true
    }

    pub(super) fn move_between(&mut self, id: UnitId, place: Place) {
        let old_holder = self.unit(id).and_then(Unit::carrier);
        self.store.write_place(id, place);
        self.edit(id, |unit| unit.second_model = None);
        self.refresh_decay(id);
        self.refresh_stats(id);
        // A burrow's weapon goes by who is in it.
        for holder in old_holder.into_iter().chain(self.unit(id).and_then(Unit::carrier)) {
            self.refresh_stats(holder);
        }
    }

    /// To be called as a unit dies, while its abilities still work.
    pub(super) fn announce_spill(&mut self, id: UnitId) {
        let Some(unit) = self.unit(id).filter(|unit| !unit.cargo.is_empty()) else { return };
        let Some(source) = self.source_with(unit, |hooks| hooks.on_spill.is_some()) else { return };
        let passengers: Vec<UnitId> = unit.cargo.iter().copied().filter(|&it| self.living(it).is_some()).collect();
        self.when_whole(move |sim| {
            for &passenger in &passengers {
                source.with_hooks(id, Some(Target::Unit(passenger)), |hooks, casting| {
                    hooks.on_spill.as_ref().map(|hook| hook(sim, &casting))
                });
            }
        });
    }

    /// Puts a unit that is inside another on the ground at once, at its entrance or where its carrier is.
    pub(super) fn leave_holder(&mut self, id: UnitId) {
        match self.unit(id).map(|unit| (unit.place(), self.position(unit))) {
            Some((Place::Inside { entrance: Some(_), .. }, _)) => self.set_post(id, Post::None),
            Some((Place::Inside { .. }, at)) => self.move_between(id, Place::Ground(at)),
            _ => {}
        }
    }

    /// Sets down all that a unit carries, and gives it.
    pub fn unload_all(&mut self, holder: UnitId) -> Vec<UnitId> {
        self.unload(holder, |_| true)
    }

    /// Sets those of the cargo that pass a test on the nearest free ground, from behind the holder. Bones start their
    /// time again (W2).
    pub fn unload(&mut self, holder: UnitId, is_wanted: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        let wanted = |sim: &Self| -> Vec<UnitId> {
            let cargo = sim.unit(holder).into_iter().flat_map(|holder| &holder.cargo).filter_map(|&id| sim.unit(id));
            cargo.filter(|unit| unit.carrier().is_some() && is_wanted(unit)).map(|unit| unit.id).collect()
        };
        self.atomically(|sim| {
            // A corpse that is being eaten is used up.
            wanted(sim).into_iter().for_each(|id| sim.break_reservation(id, true));
            let (unloaded, Some(unit)) = (wanted(sim), sim.unit(holder)) else { return Vec::new() };
            let (mut spiral, spilled) = (Spiral::new(sim.position(unit), unit.facing + PI), !unit.is_alive());
            let (mut corpses, mut taken) = (Vec::new(), Vec::<(Vec2, f32)>::new());
            for &id in &unloaded {
                let Some(unit) = sim.unit(id) else { continue };
                let (point, stage) = (sim.free_ground(&mut spiral, unit.unit_type(), &taken), unit.stage());
                taken.push((point, unit.unit_type().collision));
                sim.move_between(id, Place::Ground(point));
                if stage == Stage::Alive {
                    sim.record(|| TraceEvent::Disembarked { unit: id, transport: holder });
                    sim.notify(EventKind::Moved, id, |_| {});
                    continue;
                } else if stage == Stage::Bone {
                    sim.start_stage_timer(id, sim.state.time);
                }
                corpses.push(id);
            }
            if !corpses.is_empty() {
                sim.record(|| TraceEvent::Unloaded { unit: holder, corpses, spilled });
            }
            unloaded
        })
    }
}
