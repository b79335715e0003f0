//! Indexing what stands on the map and what lights it: destructables, glimpses, fog modifiers and the day.

use crate::space::Sight;
use crate::store::{Area, FogModifier, FogState, Store};
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_data::board::{Destructable, Prop};
use gravefire_data::terrain::TILE;
use gravefire_data::{Board, Terrain};
use gravefire_protocol::Corners;
use std::sync::Arc;

/// The destructables, standing or not. A clone of the world shares them until one is made.
#[derive(Clone)]
pub(crate) struct Props {
    /// Those that were made during the match.
    pub made: Arc<Vec<Prop>>,
    /// From west to east.
    by_x: Arc<Vec<(Vec2, u32)>>,
    largest_radius: f32,
}

impl Props {
    pub(super) fn new(board: &Board) -> Self {
        let props = board.props.iter().zip(0..).filter(|(prop, _)| prop.kind.destructable.is_some());
        let mut by_x: Vec<_> = props.clone().map(|(prop, id)| (prop.position, id)).collect();
        by_x.sort_by(|one, other| one.0.x.total_cmp(&other.0.x));
        let largest_radius = props.map(|(prop, _)| prop.radius()).fold(0.0, f32::max);
        Self { made: Arc::default(), by_x: Arc::new(by_x), largest_radius }
    }

    /// All whose edge may be within `range`.
    pub fn around(&self, centre: Vec2, range: f32) -> impl Iterator<Item = u32> {
        let reach = range + self.largest_radius;
        let first = self.by_x.partition_point(|(at, _)| at.x < centre.x - reach);
        let strip = self.by_x[first..].iter().take_while(move |(at, _)| at.x <= centre.x + reach);
        strip.filter(move |(at, _)| (at.y - centre.y).abs() <= reach).map(|&(_, id)| id)
    }
}

impl Area {
    /// The terrain corners within it.
    pub(crate) fn corners(self, terrain: &Terrain) -> impl Iterator<Item = usize> {
        let margin = Vec2::new(TILE, TILE);
        let (low, high) = match self {
            Self::Circle { centre, radius } => (centre - Vec2::new(radius, radius), centre + Vec2::new(radius, radius)),
            Self::Rectangle { low, high } => (low, high),
        };
        let (first, last) = (terrain.corner_index(low - margin), terrain.corner_index(high + margin));
        let width = terrain.columns as usize + 1;
        let square = (first / width..=last / width)
            .flat_map(move |row| (first % width..=last % width).map(move |column| row * width + column));
        square.filter(move |&corner| match (self, terrain.corner_position(corner)) {
            (Self::Circle { centre, radius }, at) => at.distance(centre) <= radius,
            (Self::Rectangle { .. }, at) => (low.x..=high.x).contains(&at.x) && (low.y..=high.y).contains(&at.y),
        })
    }
}

impl Store {
    /// A doodad or a destructable: one of the board's, or one made since.
    #[inline]
    pub fn prop(&self, id: u32) -> Option<&Prop> {
        let placed = &self.board.props;
        placed.get(id as usize).or_else(|| self.index.props.made.get(id as usize - placed.len()))
    }

    pub fn prop_count(&self) -> u32 {
        (self.board.props.len() + self.index.props.made.len()) as u32
    }

    /// Zero for one that has been destroyed, and for a doodad.
    pub fn prop_life(&self, id: u32) -> f64 {
        let placed = |prop: &Prop| Some(f64::from(prop.kind.destructable.as_ref()?.max_life * prop.life_fraction));
        self.state.prop_life.get(&id).copied().or_else(|| placed(self.prop(id)?)).unwrap_or(0.0)
    }

    pub fn is_prop_removed(&self, id: u32) -> bool {
        self.state.map.removed_props.contains(&id)
    }

    /// A destructable that has not been destroyed.
    pub fn standing_prop(&self, id: u32) -> Option<(&Prop, &Destructable)> {
        let prop = self.prop(id)?;
        Some((prop, prop.kind.destructable.as_ref()?))
            .filter(|_| self.prop_life(id) > 0.0 && !self.prop_terms(id).is_hidden)
    }

    /// Gives its id. It blocks nothing until [`Self::index_prop`].
    pub(crate) fn insert_prop(&mut self, prop: Prop) -> u32 {
        let (id, props) = (self.prop_count(), &mut self.index.props);
        let place = props.by_x.partition_point(|(at, _)| at.x <= prop.position.x);
        Arc::make_mut(&mut props.by_x).insert(place, (prop.position, id));
        props.largest_radius = props.largest_radius.max(prop.radius());
        Arc::make_mut(&mut props.made).push(prop);
        id
    }

    pub(crate) fn index_props(&mut self) {
        for id in 0..self.prop_count() {
            if self.prop(id).is_some_and(|prop| prop.kind.destructable.is_some()) && self.prop_life(id) <= 0.0 {
                self.state.prop_life.insert(id, 0.0);
            }
            self.index_prop(id, true);
        }
    }

    /// Adds or takes away what a prop blocks as it is now: standing, as a ruin, or removed.
    pub(crate) fn index_prop(&mut self, id: u32, present: bool) {
        let Some(prop) = self.prop(id).filter(|_| !self.state.map.removed_props.contains(&id)) else { return };
        let stands = prop.kind.destructable.is_none() || self.prop_life(id) > 0.0;
        let (at, footprint) = (prop.position, prop.footprint_when(stands, &self.rules.tables));
        let blocks_sight = stands && prop.blocks_sight();
        if let Some(footprint) = footprint {
            self.index.ground.stamp(&footprint, at, present);
        }
        if let Some(sight) = self.index.sight.as_mut().filter(|_| blocks_sight) {
            sight.set_blocker(at, present);
        }
    }

    pub(crate) fn index_glimpse(&mut self, (player, corner): (PlayerId, u32), present: bool) {
        if let Some(sight) = &mut self.index.sight {
            let at = self.board.terrain.corner_position(corner as usize);
            sight.set_light(player, at, self.rules.constants.economy.glimpse_radius, present);
        }
    }

    pub(crate) fn index_fog_modifier(&mut self, modifier: FogModifier, present: bool) {
        if let Some(sight) = &mut self.index.sight {
            let corners: Corners = modifier.area.corners(&self.board.terrain).collect();
            sight.set_area(modifier.player, &corners, modifier.state == FogState::Visible, present);
        }
    }

    /// Enters the glimpses and the fog modifiers in a sight that has none yet.
    pub(crate) fn index_lights(&mut self) {
        for key in self.state.glimpses.keys().copied().collect::<Vec<_>>() {
            self.index_glimpse(key, true);
        }
        for modifier in self.state.map.fog_modifiers.values().copied().collect::<Vec<_>>() {
            self.index_fog_modifier(modifier, true);
        }
    }

    pub(crate) fn write_has_fog(&mut self, has_fog: bool) {
        self.state.map.has_fog = Some(has_fog);
        if !has_fog {
            self.index.sight = None;
        } else if self.index.sight.is_none() {
            let mut sight = Sight::new(&self.board.terrain);
            let standing = (0..self.prop_count()).filter(|&id| self.prop_life(id) > 0.0).filter_map(|id| self.prop(id));
            standing.filter(|prop| prop.blocks_sight()).for_each(|prop| sight.set_blocker(prop.position, true));
            self.index.sight = Some(sight);
            self.index_lights();
            self.refresh_all_sight();
        }
    }

    /// The time that gives the hour. It is the match's own unless a script has set the hour or its speed.
    pub fn day_time(&self) -> Millis {
        self.state.map.clock.map_or(self.state.time, |clock| clock.at(self.state.time))
    }

    /// Units see less far at night.
    pub(crate) fn refresh_daytime(&mut self) {
        let is_daytime = self.rules.constants.is_day_at(self.day_time());
        if std::mem::replace(&mut self.index.is_daytime, is_daytime) != is_daytime {
            self.refresh_all_sight();
        }
    }
}
