//! Which units are selected, and which kind of them the command card is for.

use crate::world::World;
use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::{Stage, UnitFlags, UnitId, UnitView};
use std::cmp::Reverse;

/// Either any number of the player's living units, or one other unit or corpse to look at.
#[derive(Debug, Default)]
pub struct Selection {
    /// Grouped by type, in the order of [`precedence`].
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

    pub fn of_kind<'a>(&'a self, world: &'a World, kind: ObjectId) -> impl Iterator<Item = (UnitId, &'a UnitView)> {
        self.commanded(world).filter(move |(_, unit)| unit.kind == kind)
    }

    /// The first of the kind that the card is for.
    pub fn leader<'a>(&'a self, world: &'a World) -> Option<(UnitId, &'a UnitView)> {
        let chosen = self.chosen_kind.and_then(|kind| self.members(world).find(|(_, unit)| unit.kind == kind));
        chosen.or_else(|| self.members(world).next())
    }

    pub fn is_doing(&self, world: &World, order: &str) -> bool {
        let mut orders = self.commanded(world).filter_map(|(_, unit)| unit.private.as_ref()?.order.as_ref());
        orders.any(|current| current.eq_ignore_ascii_case(order))
    }

    /// The place of the member nearest the middle, since a scattered group may have nobody there.
    pub fn middle(&self, world: &World) -> Option<Vec2> {
        let places: Vec<Vec2> = self.members(world).map(|(id, unit)| world.placement(id, unit).position).collect();
        let mean = crate::framing::mean(&places);
        places.into_iter().min_by(|one, other| one.distance(mean).total_cmp(&other.distance(mean)))
    }

    /// Each selected kind once, starting from the one that the card is for.
    pub fn kinds(&self, world: &World) -> Vec<ObjectId> {
        let mut kinds: Vec<ObjectId> = self.members(world).map(|(_, unit)| unit.kind).collect();
        kinds.dedup();
        let chosen = kinds.iter().position(|&kind| Some(kind) == self.chosen_kind);
        kinds.rotate_left(chosen.unwrap_or(0));
        kinds
    }

    /// A click on a member's picture: the first turns the card to its kind, and the next selects it alone. With Shift
    /// it leaves the group, and with Ctrl all but its kind do.
    pub fn click_member(&mut self, world: &World, id: UnitId, modifiers: egui::Modifiers) {
        let kind = world.unit(id).map(|unit| unit.kind);
        if modifiers.command {
            self.units.retain(|&member| world.unit(member).map(|unit| unit.kind) == kind);
        } else if modifiers.shift || self.kinds(world).first() == kind.as_ref() {
            self.click(world, id, modifiers.shift);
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
        if !foreign || !add || self.commanded(world).next().is_none() {
            let taken = ranked.iter().filter(|&&(rank, id)| if foreign { id == first } else { rank == best });
            self.set(world, taken.map(|&(_, id)| id), add);
        }
    }

    /// Takes all of these.
    pub fn set(&mut self, world: &World, units: impl IntoIterator<Item = UnitId>, add: bool) {
        let kept: Vec<UnitId> = self.commanded(world).map(|(id, _)| id).filter(|_| add).collect();
        if kept.is_empty() {
            self.chosen_kind = None;
        }
        self.units = kept.into_iter().chain(units).collect();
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
    // A worker stays selected on its way through a mine.
    unit.flags.intersects(UnitFlags::SELECTABLE | UnitFlags::INSIDE)
        && unit.holder.is_none()
        && unit.stage != Stage::Revivable
}

/// Heroes, then casters, then the highest level.
fn precedence(world: &World, unit: &UnitView) -> impl Ord + use<> {
    (Reverse(world.kind(unit).map(|kind| (kind.hero, kind.max_mana > 0.0, kind.level))), unit.kind)
}
