//! Which units are selected, and which kind of them the command card is for.

use crate::world::World;
use gravefire_base::ObjectId;
use gravefire_protocol::{Stage, UnitFlags, UnitId, UnitView};
use std::cmp::Reverse;

/// Either any number of the player's living units, or one other unit or corpse to look at.
#[derive(Debug, Default)]
pub struct Selection {
    /// Kind by kind, those with the most to offer first.
    units: Vec<UnitId>,
    chosen_kind: Option<ObjectId>,
}

impl Selection {
    pub fn units(&self) -> &[UnitId] {
        &self.units
    }

    pub fn members<'a>(&'a self, world: &'a World) -> impl Iterator<Item = (UnitId, &'a UnitView)> {
        self.units.iter().filter_map(|&id| Some((id, world.unit(id)?)))
    }

    /// The members that take the player's orders.
    pub fn commanded<'a>(&'a self, world: &'a World) -> impl Iterator<Item = (UnitId, &'a UnitView)> {
        self.members(world).filter(|(_, unit)| world.commands(unit))
    }

    /// Each selected kind once, starting from the one that the card is for.
    pub fn kinds(&self, world: &World) -> Vec<ObjectId> {
        let mut kinds: Vec<ObjectId> = self.members(world).map(|(_, unit)| unit.kind).collect();
        kinds.dedup();
        let chosen = kinds.iter().position(|&kind| Some(kind) == self.chosen_kind);
        kinds.rotate_left(chosen.unwrap_or(0));
        kinds
    }

    /// A click on a member's picture: the first turns the card to its kind, and the next selects it alone.
    pub fn click_member(&mut self, world: &World, id: UnitId, remove: bool) {
        let kind = world.unit(id).map(|unit| unit.kind);
        if remove || self.kinds(world).first() == kind.as_ref() {
            self.click(world, id, remove);
        } else {
            self.chosen_kind = kind;
        }
    }

    pub fn choose_next_kind(&mut self, world: &World) {
        self.chosen_kind = self.kinds(world).into_iter().cycle().nth(1);
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// A click. With `toggle`, one of the player's units joins or leaves the group.
    pub fn click(&mut self, world: &World, id: UnitId, toggle: bool) {
        if toggle && self.units.contains(&id) {
            self.units.retain(|&member| member != id);
        } else {
            self.take(world, [id], toggle);
        }
    }

    /// Takes the best sort of these: the player's units, else the player's buildings, else one of the rest. With
    /// nothing worth taking, the selection stays.
    pub fn take(&mut self, world: &World, candidates: impl IntoIterator<Item = UnitId>, add: bool) {
        let rank = |unit: &UnitView| {
            (!world.commands(unit), unit.stage != Stage::Alive, unit.flags.contains(UnitFlags::BUILDING))
        };
        let ranked = candidates.into_iter().filter_map(|id| Some((id, world.unit(id)?)));
        let ranked: Vec<_> = ranked.filter(|(_, unit)| can_select(unit)).map(|(id, unit)| (rank(unit), id)).collect();
        let Some(&(best @ (foreign, ..), first)) = ranked.iter().min() else { return };
        let kept: Vec<UnitId> = self.commanded(world).map(|(id, _)| id).filter(|_| add).collect();
        if foreign && !kept.is_empty() {
            return;
        }
        if kept.is_empty() {
            self.chosen_kind = None;
        }
        let taken = ranked.iter().filter(|&&(rank, id)| if foreign { id == first } else { rank == best });
        self.units = kept.into_iter().chain(taken.map(|&(_, id)| id)).collect();
        self.units.sort_by_cached_key(|&id| (world.unit(id).map(|unit| precedence(world, unit)), id));
        self.units.dedup();
    }

    /// Drops what has gone, and from a group what has died. A unit selected alone can be watched as it decays.
    pub fn prune(&mut self, world: &World) {
        let alone = self.units.len() == 1;
        self.units.retain(|&id| world.unit(id).is_some_and(|unit| can_select(unit) && (alone || world.commands(unit))));
    }
}

fn can_select(unit: &UnitView) -> bool {
    unit.flags.contains(UnitFlags::SELECTABLE) && unit.holder.is_none() && unit.stage != Stage::Revivable
}

/// Heroes, then casters, then the highest level.
fn precedence(world: &World, unit: &UnitView) -> impl Ord + use<> {
    (Reverse(world.kind(unit).map(|kind| (kind.hero, kind.max_mana > 0.0, kind.level))), unit.kind)
}
