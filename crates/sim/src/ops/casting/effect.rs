//! The moment of a spell that has passed its last check: it is paid for, and takes effect.

use crate::events::EventKind;
use crate::ops::{Casting, Sim};
use crate::query::NONE_TAKEN;
use crate::store::{AbilityInstance, CastOrder, HookPoints, MissileUse, Source, Victim};
use crate::trace::{EndReason, Searcher, TraceEvent};
use gravefire_base::ObjectId;
use gravefire_protocol::{ArtField, Target, UnitId};

impl Sim {
    /// A spell that takes no time, and leaves the caster at what it was doing.
    pub(super) fn cast_instantly(&mut self, id: UnitId, order: CastOrder) {
        let before = [EventKind::SpellChannel, EventKind::SpellCast, EventKind::SpellEffect];
        let is_heard = before.into_iter().any(|kind| self.hears(kind));
        let goes_on = before.into_iter().all(|kind| self.announce_spell(kind, id, order))
            && (!is_heard || order.turns_off || self.check_cast(id, order, &NONE_TAKEN, Searcher::Again).is_ok());
        if goes_on {
            self.release(id, order, &[]);
            self.announce_spell(EventKind::SpellFinish, id, order);
        }
        self.announce_spell(EventKind::SpellEnd, id, order);
    }

    /// No handler runs between the last check and the start of the effect, so the effect can rely on its target.
    pub(super) fn release(&mut self, id: UnitId, order: CastOrder, corpses: &[UnitId]) {
        let source = self.living(id).and_then(|unit| self.source_of(unit, unit.ability(order.row)?));
        let Some((source, level)) = source.as_ref().and_then(|source| Some((source, source.data()?))) else { return };
        if order.turns_off {
            source.with_hooks(id, None, |hooks, casting| hooks.on_turn_off.as_ref().map(|hook| hook(self, &casting)));
            return;
        }
        let (row, numbers) = (order.row, &level.numbers);
        let mana = self.unit(id).map_or(0.0, |unit| self.mana(unit));
        self.write_mana(id, mana - f64::from(numbers.mana_cost));
        self.set_cooldown(id, row, numbers.cooldown);
        self.record(|| TraceEvent::Cast { unit: id, ability: row, mana: numbers.mana_cost });
        self.show_art(row, ArtField::Caster, id);
        self.run_watchers(id, &self.watchers(id, HookPoints::CAST), |sim, hooks, holder, casting| {
            hooks.on_cast[holder].as_ref().map(|hook| hook(sim, casting, numbers.mana_cost))
        });
        let victim = match order.target {
            Some(Target::Unit(target)) => Some(Victim::Unit(target)),
            Some(Target::Prop(prop)) => Some(Victim::Prop(prop)),
            Some(Target::Point(point)) if level.ability.missile == MissileUse::Always => Some(Victim::Ground(point)),
            _ => None,
        };
        match victim.filter(|_| level.missile_speed > 0.0 && level.ability.missile != MissileUse::Own) {
            Some(victim) => _ = self.launch_spell(id, source.clone(), victim, level.missile_speed),
            None => self.take_effect(id, source, order.target, corpses),
        }
        self.atomically(|sim| {
            if numbers.mana_cost != 0.0 {
                sim.notify(EventKind::ManaChanged, id, |_| {});
            }
            sim.spend_charge(id, row);
        });
    }

    /// The effect of another row at the same level, for nothing, as a part of this ability.
    pub fn borrow_effect(&mut self, casting: &Casting<'_>, row: ObjectId, target: Target) {
        let Some(source) = AbilityInstance::new(row, &self.spellbook).source(casting.source.level, casting.player())
        else {
            return;
        };
        let is_allowed = match (target, source.data()) {
            (Target::Unit(id), Some(level)) => self.living(id).is_some_and(|unit| {
                level.numbers.targets.allows(self.traits_for(casting.player(), unit))
                    && (level.pierces_immunity || !unit.has(crate::store::Statuses::MAGIC_IMMUNE))
            }),
            _ => true,
        };
        if is_allowed {
            self.nested(row, |sim| sim.take_effect(casting.caster, &source, Some(target), &[]));
        }
    }

    /// Whether something like a spell shield stops an enemy's spell.
    fn blocks_spell(&mut self, id: UnitId, source: &Source) -> bool {
        let mut is_blocked = false;
        if self.owner(id).is_some_and(|owner| self.are_enemies(source.player, owner))
            && source.data().is_some_and(|level| !level.ability.is_physical)
        {
            self.run_watchers(id, &self.watchers(id, HookPoints::TARGETED), |sim, hooks, holder, casting| {
                hooks.on_targeted[holder]
                    .as_ref()
                    .filter(|_| !is_blocked)
                    .map(|hook| hook(sim, casting, &mut is_blocked))
            });
        }
        is_blocked
    }

    /// The effect, with the row's art on whoever it touched (S3).
    pub(in crate::ops) fn take_effect(
        &mut self,
        caster: UnitId,
        source: &Source,
        target: Option<Target>,
        corpses: &[UnitId],
    ) {
        if let Some(Target::Unit(victim)) = target
            && self.blocks_spell(victim, source)
        {
            if self.living(caster).is_some_and(|unit| unit.is_casting())
                && source.data().is_some_and(|it| it.ability.channel.is_some())
            {
                self.end_activity(caster, EndReason::TargetLost);
            }
            return;
        }
        let affected = source.with_hooks(caster, target, |hooks, casting| {
            hooks.on_effect.as_ref().map(|hook| hook(self, &Casting { corpses, ..casting }))
        });
        for id in affected.unwrap_or_else(|| corpses.to_vec()) {
            for field in [ArtField::Target, ArtField::Effect, ArtField::Special] {
                self.show_art(source.row, field, id);
            }
        }
    }
}
