//! The places that matter on a map, worked out once from its board.

use crate::situation::strength_of_type;
use crate::walk_map::WalkMap;
use gravefire_base::Vec2;
use gravefire_data::rules::Traits;
use gravefire_data::{Board, Rules};

/// Creeps this near the first of a camp belong to it.
pub const CAMP_RADIUS: f32 = 600.0;
/// Less than twice the shortest sight, so that nothing can hide between two lookouts.
const LOOKOUT_SPACING: usize = 7;
/// How many waypoints from home the army waits.
const RALLY_WAYPOINT: usize = 3;

#[derive(Debug)]
pub struct Landmarks {
    pub home: Vec2,
    pub walk_map: WalkMap,
    /// Where the army waits: a little way from home, towards the middle of the map.
    pub muster: Vec2,
    /// Those that can be walked to, as are the starts and the lookouts.
    pub camps: Vec<Camp>,
    /// Other than its own.
    pub starts: Vec<Vec2>,
    /// Corners of the terrain, spread over all the ground.
    pub lookouts: Vec<u32>,
    /// Each with its place in the board's props.
    pub trees: Vec<(u32, Vec2)>,
}

#[derive(Debug)]
pub struct Camp {
    /// The place of its first creep in the board's units.
    pub id: u32,
    pub at: Vec2,
    pub strength: f32,
    /// The part of its strength that flies.
    pub air: f32,
}

impl Landmarks {
    pub fn new(rules: &Rules, board: &Board, home: Vec2) -> Self {
        let (terrain, walk_map) = (&board.terrain, WalkMap::new(rules, board, home));
        let mut camps: Vec<Camp> = Vec::new();
        for (creep, id) in board.units.iter().zip(0..).filter(|(unit, _)| board.is_creep(unit.owner)) {
            let kind = rules.units.get(creep.kind);
            let strength = kind.map_or(0.0, strength_of_type);
            let air = if kind.is_some_and(|kind| kind.traits.contains(Traits::AIR)) { strength } else { 0.0 };
            match camps.iter_mut().find(|camp| camp.at.distance(creep.position) <= CAMP_RADIUS) {
                Some(camp) => (camp.strength, camp.air) = (camp.strength + strength, camp.air + air),
                None => camps.push(Camp { id, at: creep.position, strength, air }),
            }
        }
        camps.retain(|camp| camp.strength > 0.0 && walk_map.walk_to(camp.at).is_some());

        let starts = board.starts.iter().map(|&(_, start)| start);
        let starts: Vec<_> =
            starts.filter(|&start| start.distance(home) > CAMP_RADIUS && walk_map.walk_to(start).is_some()).collect();
        let middle = (terrain.origin + terrain.far_corner()) * 0.5;
        let outwards = walk_map.ground_near(middle).or(starts.first().copied()).unwrap_or(home);
        let muster = walk_map.route(home, outwards, &[]).get(RALLY_WAYPOINT).copied().unwrap_or(home);

        let lines = |tiles: u32| (LOOKOUT_SPACING as u32 / 2..tiles).step_by(LOOKOUT_SPACING);
        let corners = lines(terrain.rows)
            .flat_map(|row| lines(terrain.columns).map(move |column| row * (terrain.columns + 1) + column));
        let grounds = corners.filter_map(|corner| walk_map.ground_near(terrain.corner_position(corner as usize)));
        let lookouts = grounds.map(|ground| terrain.corner_index(ground) as u32).collect();

        Self { home, walk_map, muster, camps, starts, lookouts, trees: board.trees().collect() }
    }
}
