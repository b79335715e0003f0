//! Who may enter a hold, and who may pass a gate.

use crate::store::{Store, Task, Unit};
use gravefire_base::Vec2;
use gravefire_protocol::{Refusal, Target, UnitId};

/// How much a gate must shorten a walk for a unit to go by it unasked.
const LEAST_SAVING: f32 = 512.0;

impl Store {
    /// How many places of a hold the living take.
    pub fn places_taken(&self, holder: &Unit) -> u64 {
        holder.cargo.iter().filter_map(|&id| self.living(id)).map(|unit| u64::from(unit.unit_type().cargo_size)).sum()
    }

    /// Whether a unit's hold has room for this passenger, and takes its kind. Gives the range from which it gets in.
    pub fn check_boarding(&self, holder: &Unit, passenger: &Unit) -> Result<f32, Refusal> {
        let abilities = || self.working_abilities(holder).map(|(_, level)| level);
        let hold = abilities().find(|level| level.ability.roles.is_boarded).ok_or(Refusal::BadTarget)?;
        let kinds = abilities().filter_map(|level| level.ability.roles.passenger_type);
        let is_taken = kinds.map(|kind| kind == passenger.kind()).max().unwrap_or(true)
            && hold.numbers.targets.allows(self.traits(holder, passenger))
            && passenger.id != holder.id
            && passenger.stats().speed > 0.0
            && !passenger.unit_type().building;
        let places = self.places_taken(holder) + u64::from(passenger.unit_type().cargo_size);
        if !is_taken {
            Err(Refusal::BadTarget)
        } else if places > self.capacity(holder, |it| it.passenger_capacity).into() {
            Err(Refusal::HoldFull)
        } else {
            Ok(hold.numbers.range)
        }
    }

    /// What an order to board makes a unit do.
    pub(crate) fn boarding_task(&self, unit: &Unit, target: Option<Target>) -> Result<Task, Refusal> {
        let Some(Target::Unit(id)) = target else { return Err(Refusal::NeedsTarget) };
        let holder = self.living(id).filter(|holder| self.is_friend(holder, unit)).ok_or(Refusal::BadTarget)?;
        self.check_boarding(holder, unit).map(|_| Task::Board(id))
    }

    /// The size of the area in which a gate sends units on, while it is open.
    pub(crate) fn gate_area(&self, gate: &Unit) -> Option<Vec2> {
        gate.settings().is_gate_open.then(|| self.role(gate, |roles| roles.gate)).flatten().map(|(_, size)| size)
    }

    /// The open gate that most shortens a unit's way to a point, going by straight lines.
    pub(crate) fn shortcut(&self, unit: &Unit, to: Vec2) -> Option<UnitId> {
        let from = self.position(unit);
        let gates = self.index.gates.iter().filter_map(|&id| self.living(id));
        let ways = gates
            .filter(|gate| gate.id != unit.id && self.gate_area(gate).is_some())
            .map(|gate| (from.distance(self.position(gate)) + gate.settings().gate_exit.distance(to), gate.id));
        let shorter = ways.filter(|&(length, _)| length + LEAST_SAVING < from.distance(to));
        shorter.min_by_key(|&(length, _)| length.to_bits()).map(|(_, id)| id)
    }
}
