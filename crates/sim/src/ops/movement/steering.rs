//! Choosing one stride among other units.
//!
//! A walker queues behind, or sidesteps, those who are walking too, since they will move on. It feels its way along
//! those who stand, and along walls, until its heading is free again.

use super::plan::Draft;
use super::{Goal, Mover, REST_PERIOD};
use crate::pathing::Floor;
use crate::space::Body;
use crate::store::{Activity, Statuses, Store, Task, Unit};
use gravefire_base::Vec2;
use gravefire_protocol::UnitId;

/// The turns that a walker tries, as cosine and sine: a quarter circle in four notches.
const QUARTER: [(f32, f32); 4] = [
    (1.0, 0.0),
    (0.923_879_5, 0.382_683_43),
    (std::f32::consts::FRAC_1_SQRT_2, std::f32::consts::FRAC_1_SQRT_2),
    (0.382_683_43, 0.923_879_5),
];
const NOTCHES: i32 = 16;
/// How many notches a veering walker straightens in a tick. More would let it rock back and forth in a pocket.
const STRAIGHTENING: i32 = 2;
/// After this many ticks of getting no nearer, a walker starts to squeeze by its friends.
const SLIPPING: u32 = 4;
/// How deep friends in a queue may stand in each other, in radii.
const SHOULDER_OVERLAP: f32 = 0.4;
/// For how many ticks a walker goes on slipping past others once it has begun.
const SLIP_LENGTH: u32 = 8;
/// After this many, it now and then gives ground, and slips past oncoming friends even in the open.
const DEADLOCK: u32 = 20;
/// After this many, a walker that still moves is only shuffling, and is not worth queueing behind.
const SHUFFLING: u32 = 80;
/// How much farther from a crowded goal a walker will settle for each tick of getting no nearer.
const SETTLING_RATE: f32 = 4.0;

/// After this many, a queue to a crowded goal is taken to have stopped for good.
const QUEUE_PATIENCE: u32 = 200;
/// In a queue, a walker asks less often whether the way to its place is in vain. Were it never to ask, two who go to and
/// fro together would each wait for the other for ever.
const QUEUE_LOOK_PERIOD: u32 = 4 * REST_PERIOD;
/// A walker asks idle friends for room after this many, or as soon as it must turn by more than `ASKING_TURN` notches.
/// Passing one unit in the open takes neither. One whose wary route has found no way round asks at once.
const ASKING: u32 = 6;
const ASKING_TURN: i32 = 5;
/// A walker that stands inside this many older ones waits for them to leave. Were all of a pile to look for a way out,
/// each would have to look at all the others.
const PILE: usize = 16;

/// A unit within one stride of touching the walker.
#[derive(Debug, Clone, Copy)]
pub(super) struct Obstacle {
    pub(super) id: UnitId,
    pub(super) offset: Vec2,
    /// The square of the least distance to keep. It is never more than the present one, so the overlapping can part.
    pub(super) gap_squared: f32,
    pub(super) radius: f32,
    /// The walker can squeeze past it, and so need not settle for less than its goal.
    pub(super) is_passable: bool,
}

impl Obstacle {
    #[inline]
    pub(super) fn bars(&self, step: Vec2) -> bool {
        self.offset.distance_squared(step) < self.gap_squared
    }
}

/// One instruction, where `f32::min` takes five to allow for NaN.
#[inline]
fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

/// The same as [`Obstacle::bars`], for a walker that squeezes past nobody.
#[inline]
pub(super) fn bars(body: &Body, position: Vec2, radius: f32, step: Vec2) -> bool {
    let (offset, gap) = (body.position - position, radius + body.radius);
    offset.distance_squared(step) < lesser(offset.length_squared(), gap * gap)
}

pub(super) enum Stride {
    To {
        point: Vec2,
        swerving: bool,
    },
    Wait,
    /// The goal is crowded, and this is near enough.
    Settle,
}

#[inline]
fn turned(heading: Vec2, notches: i32) -> Vec2 {
    let (cos, sin) = QUARTER[notches.rem_euclid(4) as usize];
    let direction = heading * cos + heading.left() * sin;
    [direction, direction.left(), -direction, -direction.left()][(notches.rem_euclid(NOTCHES) / 4) as usize]
}

struct Surroundings<'a> {
    floor: Floor<'a>,
    obstacles: &'a [Obstacle],
    position: Vec2,
    heading: Vec2,
    stride: f32,
    met_wall: bool,
}

impl Surroundings<'_> {
    #[inline]
    fn blocker(&self, step: Vec2) -> Option<&Obstacle> {
        self.obstacles.iter().find(|obstacle| obstacle.bars(step))
    }

    #[inline]
    fn is_clear(&mut self, step: Vec2) -> bool {
        let clear = self.floor.is_clear(self.position, self.position + step);
        self.met_wall |= !clear;
        clear
    }

    /// For each notch from the heading, a number that is negative if an obstacle bars a stride that way. All are tested
    /// together, a vector at a time.
    fn room_by_notch(&self) -> [f32; NOTCHES as usize] {
        let steps: [Vec2; 4] = std::array::from_fn(|notches| turned(self.heading, notches as i32) * self.stride);
        let (x, y) = (steps.map(|step| step.x), steps.map(|step| step.y));
        let (minus_x, minus_y) = (x.map(|x| -x), y.map(|y| -y));
        let (xs, ys) = ([x, minus_y, minus_x, y], [y, x, minus_y, minus_x]);
        let mut room = [f32::MAX; NOTCHES as usize];
        for obstacle in self.obstacles {
            for ((room, &x), &y) in room.iter_mut().zip(xs.as_flattened()).zip(ys.as_flattened()) {
                *room = lesser(*room, obstacle.offset.distance_squared(Vec2::new(x, y)) - obstacle.gap_squared);
            }
        }
        room
    }

    /// The first of these turns along which a stride is open.
    #[inline]
    fn first_open(&mut self, mut turns: impl Iterator<Item = i32>) -> Option<i32> {
        let room = self.room_by_notch();
        turns.find(|&notches| {
            room[notches.rem_euclid(NOTCHES) as usize] >= 0.0
                && self.is_clear(turned(self.heading, notches) * self.stride)
        })
    }
}

/// 1, -1, 2, -2 and so on, starting on `side`.
#[inline]
fn either_side(side: i32, most: i32) -> impl Iterator<Item = i32> {
    (2..2 * most + 2).map(move |half_notches| (half_notches >> 1) * if half_notches & 1 == 0 { side } else { -side })
}

impl Store {
    #[inline]
    pub(super) fn steer(
        &self,
        mover: &Mover<'_>,
        journey: &mut Draft<'_>,
        point: Vec2,
        goal: Goal,
        obstacles: &mut Vec<Obstacle>,
    ) -> Stride {
        let (way, position) = (point - mover.position, mover.position);
        let distance = way.length();
        let (heading, last_stride) = (way * (1.0 / distance), distance <= mover.stride);
        if !heading.is_finite() {
            return Stride::Settle;
        }
        (journey.heading, journey.hemmed_in) = (heading, false);
        // It goes no farther into reach than it must, since its goal may be solid.
        let needed = if point == goal.point && goal.reach > 0.0 {
            (distance - goal.reach + 0.5).min(distance)
        } else {
            distance
        };
        let straight = heading * mover.stride.min(needed);
        let end = if last_stride && needed == distance { point } else { position + straight };
        let may_try = journey.veer.abs() <= STRAIGHTENING || last_stride;
        if self.is_in_pile(mover) {
            // The wait is not held against it, or it would settle for a place far from its goal.
            (journey.hemmed_in, journey.stalled) = (true, 0);
            return Stride::Wait;
        }
        let corners = journey.corners;
        self.find_obstacles(mover, journey, goal, obstacles);
        let (floor, obstacles) = (mover.floor, obstacles.as_slice());
        let is_in_queue = || obstacles.iter().any(|it| self.unit(it.id).is_some_and(Unit::is_walking));
        if mover.manner.has_place
            && mover.beat.is_multiple_of(REST_PERIOD)
            && (mover.beat.is_multiple_of(QUEUE_LOOK_PERIOD) || !is_in_queue())
            && journey.is_in_vain(corners, position)
        {
            return Stride::Settle;
        }
        let mut around = Surroundings { floor, obstacles, position, heading, stride: mover.stride, met_wall: false };
        let blocker = around.blocker(straight).copied();
        if may_try && blocker.is_none() && around.is_clear(straight) {
            journey.veer = 0;
            return Stride::To { point: end, swerving: false };
        }

        let other = blocker.and_then(|blocker| self.unit(blocker.id));
        let walking = other.filter(|other| other.journey.is_some());
        journey.held_up_by = walking.map(|other| other.id);
        let waited = journey.stalled.checked_sub(if walking.is_some() { QUEUE_PATIENCE } else { 0 });
        let mut is_joining_crowd = false;
        if let (Some(blocker), Some(waited), Some(crowd)) = (blocker, waited, goal.crowd_radius)
            && let Some(end) = journey.destination(goal)
            && !blocker.is_passable
        {
            let touching = mover.radius + blocker.radius + mover.stride;
            if position.distance(end) <= crowd + touching + SETTLING_RATE * waited as f32 {
                return Stride::Settle;
            }
            is_joining_crowd = position.distance(end) <= 2.0 * crowd + touching;
        }
        let is_barred = blocker.is_some() && walking.is_none();
        // To the side away from the blocker, and to the right when it is dead ahead, so that two who meet both pass.
        let side = if blocker.is_some_and(|blocker| heading.cross(blocker.offset) < 0.0) { 1 } else { -1 };
        let notches = if let Some(other) = walking {
            journey.veer = 0;
            let gives_ground = journey.stalled >= DEADLOCK && mover.beat.is_multiple_of(4 * REST_PERIOD);
            // In a crowd, a long wait is only a long queue.
            let is_shuffling =
                obstacles.len() == 1 && other.journey.as_ref().is_some_and(|theirs| theirs.stalled >= SHUFFLING);
            let is_inside = |it: &&Obstacle| it.offset.length_squared() < mover.radius * mover.radius;
            let most = if obstacles.len() >= PILE && obstacles.iter().filter(is_inside).count() >= PILE {
                // A pile empties sooner on all sides than on one.
                NOTCHES / 2
            } else if other.velocity.dot(heading) > 0.0 && !is_shuffling {
                2
            } else if gives_ground {
                NOTCHES / 2
            } else {
                NOTCHES / 4
            };
            around.first_open(either_side(side, most))
        } else {
            let notches = match (journey.veer.signum(), journey.side) {
                (0, 0) => around.first_open(either_side(side, NOTCHES / 2)),
                (0, side) | (side, _) => {
                    let least = (journey.veer.abs() - STRAIGHTENING).max(1);
                    around.first_open((least..NOTCHES).map(|notches| side * notches))
                }
            };
            journey.veer = notches.unwrap_or(0);
            let stands = |it: &Obstacle| !it.is_passable && self.unit(it.id).is_some_and(|unit| unit.journey.is_none());
            journey.met_bystander = (journey.detour > 0 && journey.met_bystander) || obstacles.iter().any(stands);
            journey.detour += 1;
            notches
        };
        journey.met_wall |= around.met_wall;
        if is_barred
            && !is_joining_crowd
            && !mover.manner.has_place
            && (journey.stalled >= ASKING
                || journey.is_wary
                || notches.is_none_or(|notches| notches.abs() > ASKING_TURN))
            && self.ask_for_room(mover, journey, goal.point, straight, obstacles)
        {
            (journey.veer, journey.detour) = (0, 0);
            return Stride::Wait;
        }
        journey.hemmed_in = notches.is_none() && journey.stalled >= SLIPPING && journey.slipping == 0;
        notches.map_or(Stride::Wait, |notches| Stride::To {
            point: position + turned(heading, notches) * mover.stride,
            swerving: true,
        })
    }

    fn is_in_pile(&self, mover: &Mover<'_>) -> bool {
        let Some(bodies) = self.index.living.crowd_at(mover.position, PILE).filter(|_| mover.solid) else {
            return false;
        };
        let is_leaving = |unit: &Unit| {
            let has_move = matches!(unit.task, Task::Move { .. } | Task::AttackMove { .. });
            let is_free = matches!(unit.activity, Activity::None) && !unit.has(Statuses::CANNOT_ACT | Statuses::ROOTED);
            unit.is_walking() || (has_move && is_free)
        };
        let is_on_top = |body: &Body| {
            body.solid
                && body.position.distance_squared(mover.position) < mover.radius * mover.radius
                && self.unit(body.id).is_some_and(is_leaving)
        };
        bodies.take_while(|body| body.id < mover.id).filter(is_on_top).nth(PILE - 1).is_some()
    }

    fn find_obstacles(&self, mover: &Mover<'_>, journey: &mut Draft<'_>, goal: Goal, obstacles: &mut Vec<Obstacle>) {
        obstacles.clear();
        if !mover.solid {
            return;
        }
        let reach = mover.radius + mover.stride;
        self.index.living.any_solid_near(mover.position, reach, |body| {
            let offset = body.position - mover.position;
            let (distance_squared, gap) = (offset.length_squared(), mover.radius + body.radius);
            if body.id.serial != mover.id.serial && distance_squared < (reach + body.radius) * (reach + body.radius) {
                let gap_squared = lesser(distance_squared, gap * gap);
                obstacles.push(Obstacle { id: body.id, offset, gap_squared, radius: body.radius, is_passable: false });
            }
            false
        });
        if journey.stalled >= SLIPPING || journey.slipping > 0 {
            self.let_friends_by(mover, journey, obstacles);
        }
        if mover.manner.has_place {
            self.squeeze_past_friends(mover, journey, goal.point, obstacles);
        } else if let Some(formation) = mover.manner.march {
            self.overtake_ranks(mover, formation, obstacles);
        }
    }

    /// Friends who walk stand closer in a queue. At a wall, the one nearer its goal slips past the other, and so do
    /// two who meet head on. Someone can therefore always move, and no gap jams.
    fn let_friends_by(&self, mover: &Mover<'_>, journey: &mut Draft<'_>, obstacles: &mut [Obstacle]) {
        let (units, floor) = (&self.state.units, mover.floor);
        if journey.stalled >= SLIPPING && !floor.is_open_around(mover.position, 2.0 * (mover.radius + mover.stride)) {
            journey.slipping = SLIP_LENGTH;
        }
        let slips = journey.slipping > 0;
        journey.slipping = journey.slipping.saturating_sub(1);
        let own_turn = slips.then(|| (journey.remaining(journey.corners, mover.position), mover.id));
        // A fighter stops wherever its target comes in reach, which must not be inside a friend.
        let only_walks = |id: UnitId| units.get(id).is_some_and(|unit| !matches!(unit.activity, Activity::Fight(_)));
        for obstacle in obstacles {
            let friend = units.get(obstacle.id).filter(|unit| unit.owner() == mover.owner);
            let Some(theirs) = friend.and_then(|friend| friend.journey.as_ref()) else { continue };
            let through = match journey.meets(theirs) {
                true => slips || (journey.stalled >= DEADLOCK && only_walks(mover.id) && only_walks(obstacle.id)),
                false => own_turn.is_some_and(|own| {
                    own < (theirs.remaining(theirs.corners(), mover.position + obstacle.offset), obstacle.id)
                }),
            };
            if through && journey.meets(theirs) {
                journey.slipping = journey.slipping.max(1);
            }
            let closer = mover.radius + obstacle.radius - SHOULDER_OVERLAP * lesser(mover.radius, obstacle.radius);
            obstacle.gap_squared = if through { 0.0 } else { lesser(obstacle.gap_squared, closer * closer) };
        }
    }
}
