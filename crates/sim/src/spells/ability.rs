//! What an ability tells the spell system. Every hook has a default, so an ability writes only those that it uses.

use super::{Level, Loaded, Loader, Source};
use crate::World;
use crate::combat::Blow;
use crate::corpses::CorpseNeed;
use crate::items::Pack;
use crate::stats::Modifier;
use crate::trace::EndReason;
use crate::unit::Unit;
use gravefire_base::{Millis, ObjectId};
use gravefire_data::rules::AbilityLevel;
use gravefire_protocol::{Aim, Refusal, UnitId};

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

    /// What an order must name.
    fn aim(&self) -> Aim {
        Aim::Nothing
    }

    /// The ability's own reasons to refuse a living unit that the row's mask allows.
    fn check_target(&self, _world: &World, _caster: &Unit, _target: &Unit) -> Result<(), Refusal> {
        Ok(())
    }

    /// For autocast on friends: the lowest is served first, and `None` is passed over.
    fn urgency(&self, _world: &World, _target: &Unit) -> Option<f64> {
        None
    }

    /// It takes effect as it is ordered, and the caster goes on with what it was doing.
    fn is_instant(&self) -> bool {
        false
    }

    /// For an ability that stays on until the row's `Unorder`: the word that it adds to its owner's animations.
    fn stance(&self) -> Option<&'static str> {
        None
    }

    /// Who picks first when a group shares out the corpses (S4).
    fn sharing(&self) -> Sharing {
        Sharing::OldestFirst
    }

    /// What the spell does once it is paid for. Gives the units on which the row's art is shown. A row with a
    /// `Missilespeed` does it when its missile reaches the target, by when the caster may be gone.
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

    /// What a passive ability does to its owner, or an item's to its bearer.
    fn modifiers(&self) -> &[Modifier] {
        &[]
    }

    /// What its buff does to whoever has it. The first says which of two such buffs is the stronger.
    fn bestows(&self) -> &[Modifier] {
        &[]
    }

    /// The damage that is left of a blow at a unit with its buff.
    fn soften(&self, _world: &mut World, _bearer: UnitId, blow: Blow) -> f64 {
        blow.damage
    }

    /// The inventory that it gives its owner.
    fn pack(&self) -> Option<Pack> {
        None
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
    pub level: u32,
    /// Alive. Always there for an ability that aims at a unit.
    pub target: Option<UnitId>,
    pub numbers: &'a AbilityLevel,
    /// Usable now, best first. Never empty for an ability that needs corpses.
    pub corpses: &'a [UnitId],
}

impl<'a> Casting<'a> {
    /// One that uses no corpses.
    pub fn on(target: Option<UnitId>, caster: UnitId, source: Source, level: &'a Level) -> Self {
        Self { caster, row: source.row, level: source.level, target, numbers: &level.numbers, corpses: &[] }
    }

    pub fn source(&self) -> Source {
        Source { row: self.row, level: self.level }
    }

    /// The target, or the caster for a spell that has none.
    pub fn subject(&self) -> UnitId {
        self.target.unwrap_or(self.caster)
    }
}
