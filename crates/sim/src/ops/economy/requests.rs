//! Orders that an ability carries out at once: a shop's services, and the game's special forms of some spells.

use crate::events::EventKind;
use crate::ops::Sim;
use crate::store::{CastOrder, Origin};
use crate::trace::TraceEvent;
use gravefire_base::PlayerId;
use gravefire_protocol::{Order, Refusal, UnitId};

impl Sim {
    /// `None` if no ability of the unit takes the order in this way. A player need not own a unit that serves patrons.
    pub fn request(&mut self, player: PlayerId, id: UnitId, order: &Order) -> Option<Result<(), Refusal>> {
        let unit = self.living(id)?;
        let (instance, level) = self.working_abilities(unit).find(|(instance, level)| {
            let Some(orders) = instance.spell.as_ref().map(|spell| &spell.orders) else { return false };
            let is_own = orders.cast.as_ref() == Some(&order.name);
            let is_taken =
                if is_own { level.ability.roles.serves_patrons } else { orders.extra.contains(&order.name.as_str()) };
            is_taken && order.ability.is_none_or(|row| row == instance.row)
        })?;
        let (source, is_service) = (self.source_of(unit, instance)?, level.ability.roles.serves_patrons);
        let allowed = match is_service {
            true if self.can_see(player, unit) => self.check_caster(unit, instance),
            true => return None,
            false => self.may_take_order(player, id, order).map(drop),
        };
        if allowed.is_err() {
            return Some(allowed);
        }
        self.atomically(|sim| {
            source.with_hooks(id, order.target, |hooks, casting| {
                let verdict = hooks.on_request.as_ref()?(sim, &casting, player, order);
                if verdict.is_ok() && is_service {
                    use EventKind::*;
                    let cast = CastOrder { target: order.target, ..CastOrder::new(source.row, Origin::Order) };
                    sim.pay_for(&casting);
                    sim.record(|| TraceEvent::Cast { unit: id, ability: source.row, mana: casting.numbers.mana_cost });
                    for kind in [SpellChannel, SpellCast, SpellEffect, SpellFinish, SpellEnd] {
                        sim.announce_spell(kind, id, cast);
                    }
                }
                Some(verdict)
            })
        })
    }
}
