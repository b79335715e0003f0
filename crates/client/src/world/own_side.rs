//! What the view says of the player's own side.

use super::World;
use gravefire_base::Vec2;
use gravefire_protocol::{
    Job, Plan, Playback, PlayerView, Production, Span, Target, UnitFlags, UnitId, UnitView, WorkView,
};

impl World {
    pub(crate) fn own_side(&self) -> Option<&PlayerView> {
        self.view().players.get(&self.player)
    }

    /// The player's living units, oldest first.
    pub(crate) fn own_units(&self) -> impl Iterator<Item = (UnitId, &UnitView)> {
        self.view()
            .units
            .iter()
            .filter(|(_, unit)| unit.owner == self.player && self.commands(unit))
            .map(|(&id, unit)| (id, unit))
    }

    fn notable_units(&self) -> impl Iterator<Item = (UnitId, &UnitView)> {
        self.notable.iter().filter_map(|&id| Some((id, self.unit(id)?)))
    }

    fn at_work(&self) -> impl Iterator<Item = (UnitId, &UnitView)> {
        self.notable_units().filter(|(_, unit)| self.commands(unit))
    }

    /// The player's, the dead included, oldest first.
    pub(crate) fn heroes(&self) -> impl Iterator<Item = (UnitId, &UnitView)> {
        self.notable_units().filter(|(_, unit)| unit.hero.is_some())
    }

    /// Not every hall takes gold: that of the Undead has no need to.
    pub(crate) fn halls(&self) -> impl Iterator<Item = (UnitId, &UnitView)> {
        let races = &self.rules.constants.economy.races;
        let kinds: Vec<_> = races.iter().flat_map(|race| self.rules.equivalents(race.hall)).collect();
        self.own_units().filter(move |(_, unit)| {
            kinds.contains(&unit.kind) || self.kind(unit).is_some_and(|kind| kind.economy.takes_gold)
        })
    }

    pub(crate) fn idle_workers(&self) -> impl Iterator<Item = (UnitId, &UnitView)> {
        let has_no_order = |unit: &UnitView| unit.private.as_ref().is_some_and(|private| private.order.is_none());
        self.at_work().filter(move |(_, unit)| {
            let is_free = has_no_order(unit) && self.job(unit).is_none() && !unit.flags.contains(UnitFlags::INSIDE);
            is_free && self.kind(unit).is_some_and(|kind| kind.worker)
        })
    }

    pub(crate) fn work<'a>(&self, unit: &'a UnitView) -> Option<&'a WorkView> {
        unit.private.as_ref()?.work.as_deref()
    }

    pub(crate) fn job(&self, unit: &UnitView) -> Option<Job> {
        self.work(unit)?.job
    }

    pub(crate) fn queue<'a>(&self, unit: &'a UnitView) -> &'a [Production] {
        self.work(unit).map_or(&[], |work| &work.queue)
    }

    /// How far a site has risen or, for its owner, how far a building has got with the head of its queue.
    pub(crate) fn progress(&self, unit: &UnitView) -> Option<Span> {
        match unit.animation.playback {
            Playback::Stretched(span) if unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION) => Some(span),
            _ => self.queue(unit).first()?.span,
        }
    }

    /// The entry of some queue that is bringing this hero back.
    pub(crate) fn revival(&self, hero: UnitId) -> Option<&Production> {
        self.at_work().flat_map(|(_, unit)| self.queue(unit)).find(|entry| entry.hero == Some(hero))
    }

    /// The buildings that are ordered and not yet begun, each with its worker.
    pub(crate) fn plans(&self) -> impl Iterator<Item = (UnitId, Plan)> {
        let works = self.at_work().filter_map(|(id, unit)| Some((id, self.work(unit)?)));
        works.flat_map(|(id, work)| work.plans.iter().map(move |&plan| (id, plan)))
    }

    pub(crate) fn place_of(&self, target: Target) -> Option<Vec2> {
        match target {
            Target::Point(point) => Some(point),
            Target::Unit(id) => Some(self.placement(id, self.unit(id)?).position),
            Target::Prop(index) => Some(self.board.props.get(index as usize)?.position),
            Target::Item(id) => Some(self.view().items.get(&id)?.at),
        }
    }
}
