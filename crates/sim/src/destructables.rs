//! Trees, walls and the like: their life, where they are, and what they block while they stand.

use crate::World;
use crate::trace::Event;
use gravefire_base::Vec2;
use gravefire_data::Board;
use gravefire_data::board::{Destructable, Prop};
use gravefire_data::terrain::CELL;

/// Every destructable of a board, standing or not, from west to east.
pub(crate) struct DestructableIndex {
    by_x: Vec<(Vec2, u32)>,
    largest_radius: f32,
}

impl DestructableIndex {
    pub fn new(board: &Board) -> Self {
        let props = board.props.iter().zip(0..).filter(|(prop, _)| prop.kind.destructable.is_some());
        let mut by_x: Vec<_> = props.clone().map(|(prop, place)| (prop.position, place)).collect();
        by_x.sort_by(|one, other| one.0.x.total_cmp(&other.0.x));
        Self { by_x, largest_radius: props.map(|(prop, _)| prop_radius(prop)).fold(0.0, f32::max) }
    }

    /// The places of all those whose edge may be within `range`.
    pub fn around(&self, centre: Vec2, range: f32) -> impl Iterator<Item = u32> {
        let reach = range + self.largest_radius;
        let first = self.by_x.partition_point(|(at, _)| at.x < centre.x - reach);
        let strip = self.by_x[first..].iter().take_while(move |(at, _)| at.x <= centre.x + reach);
        strip.filter(move |(at, _)| (at.y - centre.y).abs() <= reach).map(|&(_, place)| place)
    }
}

pub(crate) fn prop_radius(prop: &Prop) -> f32 {
    prop.footprint.as_ref().map_or(0, |footprint| footprint.columns.max(footprint.rows)) as f32 * CELL / 2.0
}

impl World {
    fn prop_life(&self, place: u32, prop: &Prop, destructable: &Destructable) -> f64 {
        self.state.prop_life.get(&place).copied().unwrap_or(f64::from(destructable.max_life * prop.life_fraction))
    }

    /// Zero for one that has been destroyed, and for a doodad.
    pub(crate) fn life_of_prop(&self, place: u32) -> f64 {
        self.standing_prop(place).map_or(0.0, |(prop, destructable)| self.prop_life(place, prop, destructable))
    }

    /// A destructable that has not been destroyed.
    pub(crate) fn standing_prop(&self, place: u32) -> Option<(&Prop, &Destructable)> {
        let prop = self.setup.board.props.get(place as usize)?;
        let destructable = prop.kind.destructable.as_ref()?;
        (self.prop_life(place, prop, destructable) > 0.0).then_some((prop, destructable))
    }

    pub(crate) fn damage_prop(&mut self, place: u32, damage: f64) {
        let Some((prop, destructable)) = self.standing_prop(place) else { return };
        let life = (self.prop_life(place, prop, destructable) - damage).max(0.0);
        self.state.prop_life.insert(place, life);
        if life == 0.0 {
            self.index_prop(place, false);
            self.record(|| Event::Felled { prop: place });
        }
    }

    pub(crate) fn index_props(&mut self) {
        for place in 0..self.setup.board.props.len() as u32 {
            if self.setup.board.props[place as usize].kind.destructable.is_none() || self.standing_prop(place).is_some()
            {
                self.index_prop(place, true);
            } else {
                self.state.prop_life.insert(place, 0.0);
            }
        }
    }

    fn index_prop(&mut self, place: u32, present: bool) {
        let prop = &self.setup.board.props[place as usize];
        if let Some(footprint) = &prop.footprint {
            self.ground.stamp(footprint, prop.position, present);
        }
        if let Some(sight) = &mut self.sight
            && prop.kind.destructable.as_ref().is_some_and(|destructable| destructable.blocks_sight)
        {
            sight.set_blocker(prop.position, present);
        }
    }
}
