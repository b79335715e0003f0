//! The one channel. It reserves its corpse, and has a single exit.

use super::cast::{Cast, CastOrder};
use super::{Level, Phase};
use crate::World;
use crate::corpses::Reservation;
use crate::trace::{EndReason, Event};
use crate::unit::Unit;
use gravefire_protocol::UnitId;

impl World {
    pub(super) fn open_channel(&mut self, id: UnitId, order: CastOrder, level: &Level) {
        let (Some(corpse), Some(spell)) = (order.corpse, self.setup.spellbook.get(order.row)) else { return };
        let (now, number) = (self.state.time, self.spell_level(&self.state.units[id], spell));
        self.set_phase(
            id,
            order,
            Phase::Channel { corpse, level: number, worked: now, until: now + level.numbers.duration },
        );
        self.state.units[id].gesture = None;
        self.set_reservation(corpse, Some(Reservation { by: id, row: order.row }));
        self.record(|| Event::ChannelStarted { unit: id, ability: order.row, corpse });
    }

    pub(super) fn advance_channel(&mut self, id: UnitId) {
        let (book, unit, now) = (self.setup.spellbook.clone(), &self.state.units[id], self.state.time);
        let Some(&Cast { order, phase: Phase::Channel { corpse, level: number, worked, until } }) = unit.cast() else {
            return;
        };
        let Some(level) = book.get(order.row).and_then(|spell| spell.level(number)) else { return };
        // A holder may drive off with the corpse (W3).
        if !self.goal_of_cast(id, order, level, 0.0).is_some_and(|goal| goal.is_met_at(self.position(unit))) {
            return self.close_channel(id, EndReason::TargetLost);
        }
        self.set_phase(id, order, Phase::Channel { corpse, level: number, worked: now, until });
        let ended = level.ability.channel().and_then(|channel| channel.tick(self, id, now.min(until) - worked));
        if let Some(why) = ended.or((until <= now).then_some(EndReason::TimeUp)) {
            self.close_channel(id, why);
        }
    }

    /// The single exit. It leaves the caster in its backswing, and does nothing to one that is not channelling.
    pub(crate) fn close_channel(&mut self, id: UnitId, why: EndReason) {
        let (book, unit) = (self.setup.spellbook.clone(), &self.state.units[id]);
        let Some(&Cast { order, phase: Phase::Channel { corpse, level, .. } }) = unit.cast() else { return };
        let (life, until) = (unit.life, self.state.time + self.type_of(unit).cast_backswing);
        self.set_phase(id, order, Phase::Backswing { until });
        self.set_reservation(corpse, None);
        self.record(|| Event::ChannelEnded { unit: id, ability: order.row, corpse, why, life });
        if let Some(channel) = book.get(order.row).and_then(|spell| spell.level(level)?.ability.channel()) {
            channel.ended(self, corpse);
        }
    }

    pub(crate) fn outlasts_group_orders(&self, unit: &Unit) -> bool {
        let Some(&Cast { order, phase: Phase::Channel { level, .. } }) = unit.cast() else { return false };
        let channel = self.setup.spellbook.get(order.row).and_then(|spell| spell.level(level)?.ability.channel());
        channel.is_some_and(|channel| channel.outlasts_group_orders())
    }
}
