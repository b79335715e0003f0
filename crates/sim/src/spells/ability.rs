//! What an ability tells the spell system. Every hook has a default, so an ability writes only those that it uses.

use super::{Loaded, Loader};
use crate::World;
use crate::corpses::CorpseNeed;
use crate::trace::EndReason;
use crate::unit::Unit;
use gravefire_base::{Millis, ObjectId};
use gravefire_data::rules::AbilityLevel;
use gravefire_protocol::{Refusal, UnitId};

/// Ties behaviour to the `code` column (S1).
pub(crate) struct Registration {
    pub codes: &'static [ObjectId],
    /// The order string where a row gives none. A passive ability has none at all.
    pub order: Option<&'static str>,
    /// Whether a row with no `Orderon` and `Orderoff` autocasts, by the order string with `on` or `off` after it.
    pub autocasts: bool,
    /// Reads one level of one row.
    pub load: fn(&mut Loader<'_>) -> Loaded,
}

/// One level of one row, with its data read.
pub(crate) trait Ability: Send + Sync {
    /// The corpses that a cast needs. With none it is refused.
    fn corpses(&self) -> Option<CorpseNeed> {
        None
    }

    /// The ability's own reasons to refuse. It is asked at the order, again before the effect, and for the button.
    fn check(&self, _world: &World, _caster: &Unit) -> Result<(), Refusal> {
        Ok(())
    }

    /// Who picks first when a group shares out the corpses (S4).
    fn sharing(&self) -> Sharing {
        Sharing::OldestFirst
    }

    /// What the spell does once it is paid for. Gives the units on which the row's art is shown.
    fn effect(&self, _world: &mut World, casting: &Casting<'_>) -> Vec<UnitId> {
        casting.corpses.to_vec()
    }

    /// For a spell that goes on for the row's `Dur` after its effect, with its corpse reserved.
    fn channel(&self) -> Option<&dyn Channel> {
        None
    }

    /// For a passive ability: how often [`Self::pulse`] is called while its owner is alive and finished.
    fn pulse_interval(&self) -> Option<Millis> {
        None
    }

    fn pulse(&self, _world: &mut World, _owner: UnitId, _row: ObjectId) {}

    /// How many corpses its owner can carry.
    fn hold_capacity(&self) -> u32 {
        0
    }

    fn makes_invulnerable(&self) -> bool {
        false
    }
}

pub(crate) trait Channel {
    /// Whether an order to a group that the caster is in leaves the channel alone (S4).
    fn outlasts_group_orders(&self) -> bool;

    /// `elapsed` more of the channel. A reason ends it.
    fn tick(&self, world: &mut World, caster: UnitId, elapsed: Millis) -> Option<EndReason>;

    /// Called exactly once, however the channel ends, after the corpse has been released.
    fn ended(&self, world: &mut World, corpse: UnitId);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sharing {
    OldestFirst,
    /// The lowest fraction of life, then the oldest.
    MostInjuredFirst,
}

/// A spell at the moment of its effect.
pub(crate) struct Casting<'a> {
    pub caster: UnitId,
    pub row: ObjectId,
    pub numbers: &'a AbilityLevel,
    /// Usable now, best first. Never empty for an ability that needs corpses.
    pub corpses: &'a [UnitId],
}
