//! Changing a unit itself: its place, its owner, its type and its own numbers.

use super::Sim;
use crate::events::EventKind;
use crate::store::{AbilityFlags, Place, TypeRef, UnitField};
use crate::trace::{EndReason, TraceEvent};
use gravefire_base::{ObjectId, PlayerId, Vec2, wrap_angle};
use gravefire_data::rules::UnitType;
use gravefire_protocol::{ArtRef, UnitId};

impl Sim {
    /// Puts a unit or a corpse exactly there, or on the nearest edge of the map. It leaves whatever it was inside, and
    /// keeps its orders.
    pub fn set_position(&mut self, id: UnitId, at: Vec2) {
        if self.unit(id).is_none() || !at.is_finite() {
            return;
        }
        self.atomically(|sim| {
            sim.leave_holder(id);
            sim.set_post(id, crate::store::Post::None);
            sim.store.write_place(id, Place::Ground(sim.board.terrain.nearest_point(at)));
            sim.edit(id, |unit| (unit.journey, unit.velocity) = (None, Vec2::ZERO));
            sim.notify(EventKind::Moved, id, |_| {});
        });
    }

    pub fn set_facing(&mut self, id: UnitId, facing: f32) {
        if facing.is_finite() {
            self.edit(id, |unit| unit.facing = wrap_angle(facing));
        }
    }

    pub fn set_selectable(&mut self, id: UnitId, selectable: bool) {
        self.edit(id, |unit| unit.selectable = selectable);
    }

    /// A model that stands where a corpse does until the corpse is moved, such as a grave marker.
    pub fn set_second_model(&mut self, id: UnitId, model: Option<ArtRef>) {
        self.edit(id, |unit| unit.second_model = model);
    }

    /// It drops its orders, and its former owner gets back what was in its queue.
    pub fn set_owner(&mut self, id: UnitId, owner: PlayerId) {
        let Some(former) = self.owner(id).filter(|&former| former != owner && owner.is_valid()) else { return };
        self.atomically(|sim| {
            sim.stop(id, EndReason::Disabled);
            sim.scrap_queue(id);
            sim.store.state.economy.rallies.remove(&id);
            sim.dismiss_guard(id);
            sim.store.write_owner(id, owner);
            sim.open_account(owner);
            sim.post_guard(id, None);
            sim.refresh_abilities(id);
            sim.census_changed_for(id, former);
            sim.census_changed(id);
            sim.record(|| TraceEvent::OwnerChanged { unit: id, player: owner });
            sim.notify(EventKind::OwnerChanged, id, |event| event.other_player = Some(former));
        });
    }

    /// Turns a living unit into another type. It keeps its id, its orders, its overrides and its share of life, so a
    /// fire burns on as it was. It loses the abilities that only the old type has. False if it could not be done.
    pub fn morph(&mut self, id: UnitId, kind: ObjectId) -> bool {
        self.atomically(|sim| {
            let is_done = sim.set_type(id, kind).is_some();
            if is_done {
                sim.record(|| TraceEvent::Morphed { unit: id, kind });
            }
            is_done
        })
    }

    pub(super) fn set_type(&mut self, id: UnitId, kind: ObjectId) -> Option<()> {
        let (new, old) = (self.shared_type(kind)?, self.shared_type(self.living(id)?.kind())?);
        let kept: Vec<ObjectId> = self.spellbook.rows_of(&new).collect();
        let is_permanent = |row| {
            self.unit(id)
                .and_then(|unit| unit.ability(row))
                .is_some_and(|it| it.flags.contains(AbilityFlags::PERMANENT))
        };
        let lost: Vec<ObjectId> =
            self.spellbook.rows_of(&old).filter(|&row| !kept.contains(&row) && !is_permanent(row)).collect();
        // A spell that changes its own caster goes on to its backswing. A fight's weapon may be gone.
        if self.unit(id)?.cast().is_none() {
            self.end_activity(id, EndReason::Disabled);
        }
        self.scrap_queue(id);
        if !new.building || new.build_time == gravefire_base::Millis::ZERO {
            self.finish_construction(id);
        }
        let mut type_ref: TypeRef = self.unit(id)?.type_ref().clone();
        // Its own list of skills holds only while its types agree on theirs.
        let skills = |kind: &UnitType| kind.heroic.as_ref().map(|heroic| heroic.skills.clone());
        if let Some(changes) = type_ref.changes.as_mut().filter(|_| skills(&old) != skills(&new)) {
            changes.skills = None;
        }
        type_ref.resolve(new.clone());
        self.store.write_type(id, type_ref);
        let unit = self.unit_mut(id)?;
        unit.hero = unit.hero.take().or_else(|| Some(Box::default())).filter(|_| new.hero);
        unit.journey = None;
        // Those that it gains come first, so that one transport that becomes another keeps its load.
        kept.into_iter().for_each(|row| _ = self.insert_ability(id, row, false));
        lost.into_iter().for_each(|row| self.delete_ability(id, row));
        self.refresh_abilities(id);
        self.refresh_fire(id);
        self.set_autocast(id, self.unit(id)?.autocast.or(new.default_autocast));
        if new.economy.mine.is_none() {
            self.close_mine(id);
        }
        self.join_economy(id);
        if [old.id, kind].iter().any(|kind| self.spellbook.required.contains(kind)) {
            self.refresh_abilities_of(self.owner(id)?);
        }
        self.notify_player(EventKind::ResourcesChanged, self.owner(id)?, None);
        Some(())
    }

    /// Gives one unit its own value in place of its type's, or with `None` goes back to the type's.
    pub fn set_unit_field(&mut self, id: UnitId, field: UnitField, value: Option<f32>) {
        let Some(unit) = self.unit(id).filter(|_| value.is_none_or(f32::is_finite)) else { return };
        let (mut type_ref, Some(base)) = (unit.type_ref().clone(), self.shared_type(unit.kind())) else { return };
        match value {
            Some(value) => type_ref.overrides.insert(field, value),
            None => type_ref.overrides.remove(&field),
        };
        type_ref.resolve(base);
        self.store.write_type(id, type_ref);
        self.refresh_stats(id);
    }
}
