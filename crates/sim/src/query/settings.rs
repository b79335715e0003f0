//! What only a script asks about a unit.

use crate::store::{AbilityInstance, Statuses, Store, Unit};
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::rules::UnitType;
use gravefire_protocol::{Target, UnitId};

impl Unit {
    /// `None` for a unit that is no hero.
    pub fn experience(&self) -> Option<u32> {
        Some(self.hero.as_ref()?.experience)
    }

    pub fn skill_points(&self) -> u32 {
        self.hero.as_ref().map_or(0, |hero| hero.skill_points)
    }

    /// Those that wait behind the present one.
    pub fn queued_order_count(&self) -> usize {
        self.queue.len()
    }

    /// The order string by which one of its abilities answers to one of the game's numbers.
    pub fn order_numbered(&self, number: u32) -> Option<&str> {
        let mut orders = self.abilities.iter().filter_map(|instance| Some(&instance.spell.as_ref()?.orders));
        orders.find_map(|orders| orders.all().find(|name| orders.number_of(name) == Some(number)))
    }
}

impl AbilityInstance {
    /// The text that a script has given a column, which is named in lower case.
    pub fn own_field(&self, column: &str) -> Option<&str> {
        self.overrides.as_ref()?.get(column).map(String::as_str)
    }
}

impl Store {
    /// What the first level of a row gives its owner for as long as it works.
    pub fn statuses_of_row(&self, row: ObjectId) -> Statuses {
        self.spellbook.get(row).and_then(|spell| spell.level(1)).map_or(Statuses::empty(), |it| it.ability.statuses)
    }

    /// Where a unit stands if it is put at a point: a building on the grid, and a walker on the nearest free ground.
    pub fn place_for(&self, unit_type: &UnitType, statuses: Statuses, at: Vec2) -> Vec2 {
        let terrain = &self.board.terrain;
        let at = terrain.nearest_point(at);
        if statuses.contains(Statuses::NO_COLLISION) {
            at
        } else if unit_type.speed == 0.0 && unit_type.footprint.is_some() {
            terrain.nearest_point(gravefire_data::economy::snap(terrain, unit_type, at))
        } else {
            self.free_ground_near(at, unit_type)
        }
    }

    pub fn rally_of(&self, id: UnitId) -> Option<Target> {
        self.state.economy.rallies.get(&id).map(|rally| rally.target)
    }

    /// The level that a hero needs for as much of a skill as it knows.
    pub(crate) fn hero_level_for_known(&self, unit: &Unit, row: ObjectId) -> Option<u32> {
        let known = unit.ability(row).filter(|known| !known.from_item)?;
        self.hero_level_for(row, known.level.saturating_sub(1))
    }
}
