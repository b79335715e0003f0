//! The one channel. It reserves its corpse if it has one, and has a single exit.

use crate::events::EventKind;
use crate::ops::{ChannelTick, Sim};
use crate::store::{Cast, CastOrder, Phase, Reservation, Unit};
use crate::trace::{EndReason, Removal, TraceEvent};
use gravefire_base::Millis;
use gravefire_protocol::{Target, UnitId};

impl Sim {
    pub(super) fn open_channel(&mut self, id: UnitId, order: CastOrder, length: Millis) {
        let level = self.unit(id).and_then(|unit| Some(self.ability_level(unit, unit.ability(order.row)?)));
        // A handler of something in the effect may have taken the corpse.
        let is_free = |corpse| self.unit(corpse).is_some_and(|it| !it.is_alive() && it.reservation.is_none());
        let (Some(level), now) = (level.filter(|_| order.corpse.is_none_or(is_free)), self.state.time) else { return };
        self.set_phase(id, order, Phase::Channel { level, worked: now, until: now + length });
        self.edit(id, |unit| unit.gesture = None);
        self.set_reservation(order.corpse, Some(Reservation { by: id, row: order.row }));
        self.record(|| TraceEvent::ChannelStarted { unit: id, ability: order.row, corpse: order.corpse });
    }

    /// One tick of a channel.
    pub(crate) fn advance_channel(&mut self, id: UnitId) {
        let Some((unit, &Cast { order, phase: Phase::Channel { level, worked, until } })) =
            self.unit(id).and_then(|unit| Some((unit, unit.cast()?)))
        else {
            return;
        };
        let (source, now) = (unit.channelled(), self.state.time);
        let Some((source, data)) = source.as_ref().and_then(|source| Some((source, source.data()?))) else {
            return self.close_channel(id, EndReason::Disabled, false);
        };
        // A wagon may drive off with the corpse (W3).
        let in_reach =
            || self.cast_goal(unit, order, data, 0.0).is_some_and(|goal| goal.is_met_at(self.position(unit)));
        let is_valid = |target| match target {
            Target::Unit(target) if data.ability.channel.is_some_and(|it| it.holds_target) => {
                self.living(target).is_some()
            }
            _ => self.check_target(unit, data, target).is_ok(),
        };
        if (order.corpse.is_some() && !in_reach()) || !order.target.is_none_or(is_valid) {
            return self.close_channel(id, EndReason::TargetLost, true);
        }
        self.set_phase(id, order, Phase::Channel { level, worked: now, until });
        let start = until - data.ability.channel.unwrap_or_default().length;
        let (tick, mut ended) = (ChannelTick { from: worked - start, to: now.min(until) - start }, None);
        let goes_on = self.goes_on_after(id, |sim| {
            ended =
                source.with_hooks(id, order.target, |hooks, casting| hooks.on_channel.as_ref()?(sim, &casting, tick));
        });
        if let Some(why) = ended.or((until <= now).then_some(EndReason::TimeUp)).filter(|_| goes_on) {
            self.close_channel(id, why, true);
        }
    }

    /// The single exit. It leaves the caster in its backswing, and does nothing to one that is not channelling.
    pub(super) fn close_channel(&mut self, id: UnitId, why: EndReason, may_consume: bool) {
        let Some((unit, &Cast { order, phase: Phase::Channel { .. } })) =
            self.unit(id).and_then(|it| Some((it, it.cast()?)))
        else {
            return;
        };
        let (source, life, until) = (unit.channelled(), unit.life(), self.state.time + unit.unit_type().cast_backswing);
        let level = source.as_ref().and_then(|source| source.data().cloned());
        let consumes = level.as_ref().and_then(|level| level.ability.channel).is_some_and(|it| it.consumes_corpse);
        self.atomically(|sim| {
            sim.set_phase(id, order, Phase::Backswing { until });
            sim.set_reservation(order.corpse, None);
            sim.record(|| TraceEvent::ChannelEnded { unit: id, ability: order.row, corpse: order.corpse, why, life });
            if let Some(corpse) = order.corpse.filter(|_| consumes && may_consume) {
                sim.remove_unit(corpse, Removal::Consumed);
            }
            if let Some(source) = source.filter(|_| level.is_some_and(|level| level.hooks().on_channel_end.is_some())) {
                sim.when_whole(move |sim| {
                    source.with_hooks(id, order.target, |hooks, casting| {
                        hooks.on_channel_end.as_ref().map(|hook| hook(sim, &casting))
                    });
                });
            }
            if matches!(why, EndReason::TimeUp | EndReason::FullLife | EndReason::Done) {
                sim.announce_spell(EventKind::SpellFinish, id, order);
            }
        });
    }

    fn set_reservation(&mut self, corpse: Option<UnitId>, reservation: Option<Reservation>) {
        if let Some(corpse) = corpse {
            self.edit(corpse, |unit| unit.reservation = reservation);
            self.refresh_decay(corpse);
        }
    }

    /// Ends the channel that is using a corpse.
    pub(in crate::ops) fn break_reservation(&mut self, corpse: UnitId, may_consume: bool) {
        if let Some(reservation) = self.unit(corpse).and_then(|unit: &Unit| unit.reservation) {
            self.close_channel(reservation.by, EndReason::TargetLost, may_consume);
        }
    }
}
