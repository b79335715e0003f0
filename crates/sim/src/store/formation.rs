//! What the units of one group order share: their places at the goal, and their march there.

use gravefire_base::{ObjectId, Vec2};
use gravefire_protocol::UnitId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Places that lie no farther than this behind the foremost vacancy count as one row.
const ROW_DEPTH: f32 = 96.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Formations {
    pub all: BTreeMap<u32, Formation>,
    pub last_id: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Formation {
    /// The formation is dropped once none of these has its order, now or in its queue.
    pub members: Vec<UnitId>,
    /// The middle of its places.
    pub centre: Vec2,
    pub facing: Vec2,
    /// This near the centre, a member takes a vacancy, and squeezes past friends to get to its place.
    pub reach: f32,
    /// Places that go to whichever unit of a type comes first, the foremost first.
    pub vacancies: Vec<(ObjectId, Vec2)>,
    /// A crowd has none.
    pub march: Option<March>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct March {
    /// Cross-sections of the route, `spacing` apart. There are at least two.
    pub stations: Vec<Station>,
    pub spacing: f32,
    /// How far along the route the middle of the ranks should be.
    pub progress: f32,
    /// The speed of the slowest marcher.
    pub pace: f32,
    /// How fast `progress` grows. It is under the pace while the ranks close up.
    pub speed: f32,
    /// False while its order is only queued.
    pub has_begun: bool,
    pub marchers: BTreeMap<UnitId, Marcher>,
}

/// Where the ranks cross one point of the route. They shift away from a wall, and narrow between two.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Station {
    pub point: Vec2,
    pub forward: Vec2,
    pub shift: f32,
    pub scale: f32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Marcher {
    /// From the middle of the ranks: `x` forwards and `y` to the left.
    pub slot: Vec2,
    /// The last station that it has passed.
    pub station: u32,
    pub waypoint: Option<Vec2>,
    /// The march's progress at which it would be in its slot where it stands.
    pub progress: f32,
    /// It has left the route for its place.
    pub is_closing: bool,
}

impl Station {
    pub fn lane(&self, left: f32) -> Vec2 {
        self.point + self.forward.left() * (self.shift + left * self.scale)
    }
}

impl Marcher {
    /// Brings its station and progress up to date. True if it has passed a station.
    pub fn locate(&mut self, stations: &[Station], spacing: f32, position: Vec2) -> bool {
        let (before, beyond) = (self.station, |station: &Station| (position - station.point).dot(station.forward));
        while stations.get(self.station as usize + 1).is_some_and(|next| beyond(next) >= 0.0) {
            self.station += 1;
        }
        self.progress = self.station as f32 * spacing + beyond(&stations[self.station as usize]) - self.slot.x;
        self.station != before
    }
}

impl Formation {
    pub fn is_near(&self, position: Vec2) -> bool {
        position.distance_squared(self.centre) <= self.reach * self.reach
    }

    /// The far side fills first, so that those who have arrived are not in the way of those who come.
    pub fn take_vacancy(&mut self, kind: ObjectId, position: Vec2) -> Option<Vec2> {
        let open = self.vacancies.iter().enumerate().filter(|(_, vacancy)| vacancy.0 == kind);
        let mut open = open.map(|(index, &(_, place))| (index, place)).peekable();
        let foremost = open.peek()?.1;
        let row = open.take_while(|&(_, place)| (foremost - place).dot(self.facing) <= ROW_DEPTH);
        let (index, _) = row.min_by_key(|&(_, place)| place.distance_squared(position).to_bits())?;
        Some(self.vacancies.remove(index).1)
    }

    /// False only for one from a damaged save.
    pub fn is_valid(&self) -> bool {
        let mut points = self.vacancies.iter().map(|vacancy| vacancy.1).chain([self.centre, self.facing]);
        points.all(Vec2::is_finite) && self.reach.is_finite() && self.march.as_ref().is_none_or(March::is_valid)
    }
}

impl March {
    fn is_valid(&self) -> bool {
        // Far larger numbers would overflow when they are multiplied.
        let is_sane = |number: f32| number.abs() < 1e9;
        let is_point = |point: Vec2| is_sane(point.x) && is_sane(point.y);
        let is_station = |it: &Station| [it.point, it.forward, Vec2::new(it.shift, it.scale)].into_iter().all(is_point);
        let is_marcher = |it: &Marcher| {
            (it.station as usize) < self.stations.len()
                && is_point(it.slot)
                && it.waypoint.is_none_or(is_point)
                && is_sane(it.progress)
        };
        self.stations.len() >= 2
            && [self.spacing, self.progress, self.pace, self.speed].into_iter().all(is_sane)
            && self.pace > 0.0
            && self.stations.iter().all(is_station)
            && self.marchers.values().all(is_marcher)
    }
}
