//! What a walking unit remembers of its way.

use crate::pathing::Route;
use gravefire_base::Vec2;
use gravefire_data::terrain::CELL;
use serde::{Deserialize, Serialize};

/// Ticks of fruitless detour before the other side is tried. It doubles with each try.
const DETOUR_PATIENCE: u32 = 40;
const MAX_DETOURS: u8 = 4;
/// How many looks in a row may find a walker no nearer to its place.
const MAX_VAIN_LOOKS: u8 = 100;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Journey {
    /// Where the goal was when the route was asked for.
    pub planned_for: Vec2,
    pub route: Option<Route>,
    /// A search that has been asked for. An old route is followed meanwhile.
    pub ticket: Option<u32>,
    /// The nearest that it has been to its next corner.
    pub closest: f32,
    /// Ticks since it last came nearer.
    pub stalled: u32,
    /// The way that it wants to go, which others read to tell a queue from a meeting.
    pub heading: Vec2,
    /// Ticks for which it may still slip past friends.
    pub slipping: u32,
    /// While it feels its way round something: notches off its heading, positive to the left.
    pub veer: i32,
    /// Ticks spent veering since it last came nearer.
    pub detour: u32,
    pub failed_detours: u8,
    /// Its route allows for bystanders, so no corner may be cut through one.
    pub is_wary: bool,
    pub wary_routes: u8,
    /// The side to try next, after a detour to the other has failed.
    pub side: i32,
    /// It has touched a wall, so the way may no longer be clear.
    pub met_wall: bool,
    /// Its present detour has touched a unit that stands still.
    pub met_bystander: bool,
    /// It found no way to step when it last tried.
    pub hemmed_in: bool,
    /// The least that has remained of the way to its own place, and how many looks ago that was.
    #[serde(default)]
    pub record: Option<(f32, u8)>,
}

impl Journey {
    /// With no route yet.
    pub fn new(goal: Vec2) -> Self {
        Self {
            planned_for: goal,
            route: None,
            ticket: None,
            closest: f32::MAX,
            stalled: 0,
            heading: Vec2::ZERO,
            slipping: 0,
            veer: 0,
            detour: 0,
            failed_detours: 0,
            is_wary: false,
            wary_routes: 0,
            side: 0,
            met_wall: false,
            met_bystander: false,
            hemmed_in: false,
            record: None,
        }
    }

    /// For a walker that has been given its next waypoint.
    pub fn forget_route(&mut self) {
        (self.route, self.ticket, self.failed_detours, self.record) = (None, None, 0, None);
    }

    /// False only for one from a damaged save, whose counters could overflow.
    pub fn is_valid(&self) -> bool {
        self.stalled.max(self.detour) < u32::MAX / 2
            && self.failed_detours <= MAX_DETOURS
            && self.veer.unsigned_abs() <= 16
            && self.side.unsigned_abs() <= 1
    }

    pub fn awaits(&self, ticket: u32) -> bool {
        self.ticket == Some(ticket)
    }

    pub fn take_route(&mut self, route: Route) {
        (self.route, self.ticket, self.closest) = (Some(route), None, f32::MAX);
        // A shared route may start round a corner from here.
        self.met_wall = true;
    }

    /// Those of its route, last first.
    #[inline]
    pub fn corners(&self) -> &[Vec2] {
        self.route.as_ref().map_or(&[], |route| &route.corners)
    }

    /// How far it is from here to the goal, by these corners.
    pub fn remaining(&self, corners: &[Vec2], position: Vec2) -> f32 {
        let corners = corners.iter().rev();
        corners.chain([&self.planned_for]).fold((0.0, position), |(sum, from), &to| (sum + from.distance(to), to)).0
    }

    /// Takes a look at what remains. True once it has long gone to and fro, which new routes hide from `stalled`.
    pub fn is_in_vain(&mut self, corners: &[Vec2], position: Vec2) -> bool {
        let remaining = self.remaining(corners, position);
        let unbroken = self.record.filter(|&(least, _)| remaining > least - 1.0);
        let (least, looks) = unbroken.map_or((remaining, 0), |(least, looks)| (least, looks.saturating_add(1)));
        self.record = Some((least, looks));
        looks >= MAX_VAIN_LOOKS
    }

    /// Whether the two are going opposite ways, and are not just closing in on one gap from either side.
    pub fn meets(&self, other: &Self) -> bool {
        self.heading.dot(other.heading) < 0.0 && self.planned_for.distance(other.planned_for) > CELL
    }

    pub fn note_distance(&mut self, distance: f32, stride: f32) {
        if self.closest == f32::MAX {
            // A new route is no progress, or one who is hemmed in and keeps asking would never count as stuck.
            (self.closest, self.stalled) = (distance, self.stalled + 1);
        } else if distance < self.closest - stride / 2.0 {
            (self.closest, self.stalled, self.detour) = (distance, 0, 0);
        } else {
            self.stalled += 1;
        }
    }

    /// Turns back from a detour that leads nowhere. False when it has done so too often.
    pub fn reconsider_detour(&mut self) -> bool {
        if self.detour > DETOUR_PATIENCE << self.failed_detours {
            (self.side, self.veer, self.detour) = (-self.veer.signum(), 0, 0);
            self.failed_detours += 1;
        }
        self.failed_detours < MAX_DETOURS
    }
}
