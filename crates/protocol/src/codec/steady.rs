//! Fields that a client works out for itself between records, and the short forms of the commonest ones.

use super::DecodeError;
use super::bytes::{Reader, Writer, require};
use super::wire::{Plain, Wire};
use crate::{Animation, Gauge, Motion};
use gravefire_base::{Millis, PlayerId, STEP, Vec2, wrap_angle};
use std::f32::consts::PI;

const GAUGE_TOLERANCE: f32 = 0.05;
/// No map reaches this far, and nothing moves this fast.
const FARTHEST: f32 = 1e7;
/// A rounded velocity is a multiple of this, so that each half of a walk takes one byte.
const VELOCITY_NOTCH: f32 = 5.0;
const FACING_NOTCH: f32 = PI / 126.0;
/// In place of a number of notches: the angle follows as a float.
const UNROUNDED: i8 = i8::MAX;

/// How long a thing takes to pay for a rounded record of its course, and for an exact one: 50 bytes a second.
const ROUNDED_COST: Millis = Millis(200);
const EXACT_COST: Millis = Millis(450);
/// How far it may run into debt, so that a start, a corner or a stop is told at once.
const CREDIT: Millis = Millis(1100);

/// How closely a client's picture of movement follows the truth. Nothing else in a view depends on it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Fidelity {
    /// Within a quarter of a world unit, whatever that costs.
    #[default]
    Exact,
    /// The same for whatever stands or keeps its course. What keeps swerving is rounded, and told five times a second.
    Thrifty,
}

/// How far a client's extrapolation may be from the truth before it is corrected.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Slack {
    distance: f32,
    angle: f32,
}

const TIGHT: Slack = Slack { distance: 0.25, angle: 0.01 };
const LOOSE: Slack = Slack { distance: 5.0, angle: 0.2 };
const SPENT: Slack = Slack { distance: 48.0, angle: 2.0 * PI };

/// The circumstances in which one thing is compared with the truth.
pub(super) struct Moment {
    time: Millis,
    slack: Slack,
    turned_or_swerved: bool,
}

impl Moment {
    /// `paid_at` is when the thing will have paid for its earlier records.
    #[inline]
    pub fn new(time: Millis, fidelity: Fidelity, paid_at: Millis) -> Self {
        let slack = match paid_at - time {
            debt if debt == Millis::ZERO || fidelity == Fidelity::Exact => TIGHT,
            debt if debt <= CREDIT => LOOSE,
            _ => SPENT,
        };
        Self { time, slack, turned_or_swerved: false }
    }

    /// When the slack of a thing that is told of no more will next shrink.
    #[inline]
    pub fn tightens_at(time: Millis, paid_at: Millis) -> Millis {
        if paid_at - time > CREDIT { paid_at - CREDIT } else { paid_at }
    }

    #[inline]
    pub fn is_tight(&self) -> bool {
        self.slack == TIGHT
    }

    #[inline]
    pub fn charge(&self, paid_at: &mut Millis) {
        if self.turned_or_swerved {
            let cost = if self.slack == TIGHT { EXACT_COST } else { ROUNDED_COST };
            *paid_at = ((*paid_at).max(self.time) + cost).min(self.time + CREDIT + ROUNDED_COST);
        }
    }
}

fn notches(motion: &Motion) -> [i32; 4] {
    let (start, velocity) = (motion.start, motion.velocity);
    [start.x, start.y, velocity.x / VELOCITY_NOTCH, velocity.y / VELOCITY_NOTCH].map(|value| value.round() as i32)
}

fn from_notches(notches: [i32; 4], since: Millis) -> Motion {
    let [x, y, east, north] = notches.map(|notches| notches as f32);
    Motion { start: Vec2::new(x, y), velocity: Vec2::new(east, north) * VELOCITY_NOTCH, since }
}

pub(super) struct Course;

impl Wire<Motion> for Course {
    #[inline]
    fn follow(sent: &mut Motion, truth: &Motion, moment: &mut Moment) -> u64 {
        let Moment { time, slack, .. } = *moment;
        let near = |error: Vec2| error.length_squared() <= slack.distance * slack.distance;
        let (error, drift) = (sent.at(time) - truth.at(time), sent.velocity - truth.velocity);
        // Tightly, velocities are compared as the drift of one second; loosely, as that of the next tick.
        if near(error) && near(if slack == TIGHT { drift } else { error + drift * STEP.seconds_f32() }) {
            return 0;
        }
        *sent = if slack == TIGHT { *truth } else { from_notches(notches(truth), truth.since) };
        moment.turned_or_swerved = true;
        1
    }

    fn write(motion: &Motion, out: &mut Writer) {
        let is_round = from_notches(notches(motion), motion.since) == *motion;
        out.plain(&(out.age_of(motion.since) << 1 | u64::from(is_round)));
        if is_round { out.plain(&notches(motion)) } else { out.plain(&(motion.start, motion.velocity)) }
    }

    fn read(input: &mut Reader) -> Result<Motion, DecodeError> {
        let head: u64 = input.plain()?;
        let since = input.time - Millis(head >> 1);
        let motion = match head & 1 {
            1 => from_notches(input.plain()?, since),
            _ => Motion { start: input.plain()?, velocity: input.plain()?, since },
        };
        require(motion.start.length() < FARTHEST && motion.velocity.length() < FARTHEST, "place").map(|()| motion)
    }
}

/// A point that need not be exact while whatever it belongs to keeps swerving.
pub(super) struct Spot;

impl Wire<Vec2> for Spot {
    fn follow(sent: &mut Vec2, truth: &Vec2, moment: &mut Moment) -> u64 {
        let slack = if moment.slack == TIGHT { 0.0 } else { SPENT.distance };
        if sent.distance(*truth) <= slack { 0 } else { Plain::follow(sent, truth, moment) }
    }

    fn write(point: &Vec2, out: &mut Writer) {
        out.plain(point);
    }

    fn read(input: &mut Reader) -> Result<Vec2, DecodeError> {
        let point: Vec2 = input.plain()?;
        require(point.length() < FARTHEST, "place").map(|()| point)
    }
}

pub(super) struct Facing;

impl Facing {
    fn notches(angle: f32) -> i8 {
        ((angle / FACING_NOTCH).round() as i8).min(UNROUNDED - 1)
    }

    fn rounded(angle: f32) -> f32 {
        f32::from(Self::notches(angle)) * FACING_NOTCH
    }
}

impl Wire<f32> for Facing {
    #[inline]
    fn follow(sent: &mut f32, truth: &f32, moment: &mut Moment) -> u64 {
        // A record that is going anyway takes it along for one byte.
        let slack = if moment.turned_or_swerved { moment.slack.angle.min(LOOSE.angle) } else { moment.slack.angle };
        if wrap_angle(*sent - truth).abs() <= slack {
            return 0;
        }
        *sent = if moment.slack == TIGHT { *truth } else { Self::rounded(wrap_angle(*truth)) };
        moment.turned_or_swerved = true;
        1
    }

    fn write(&angle: &f32, out: &mut Writer) {
        if Self::rounded(angle) == angle { out.plain(&Self::notches(angle)) } else { out.plain(&(UNROUNDED, angle)) }
    }

    fn read(input: &mut Reader) -> Result<f32, DecodeError> {
        let angle = match input.plain()? {
            UNROUNDED => input.plain()?,
            notches => f32::from(notches) * FACING_NOTCH,
        };
        require(angle.abs() < FARTHEST, "angle").map(|()| angle)
    }
}

/// Life or mana.
pub(super) struct Level;

impl Wire<Gauge> for Level {
    #[inline]
    fn follow(sent: &mut Gauge, truth: &Gauge, moment: &mut Moment) -> u64 {
        let holds = (sent.rate, sent.max) == (truth.rate, truth.max)
            && ((sent.rate == 0.0 && sent.start == truth.start)
                || (sent.at(moment.time) - truth.at(moment.time)).abs() <= GAUGE_TOLERANCE);
        if holds { 0 } else { Plain::follow(sent, truth, moment) }
    }

    fn write(gauge: &Gauge, out: &mut Writer) {
        out.plain(&out.age_of(gauge.since));
        [gauge.start, gauge.rate, gauge.max].into_iter().for_each(|value| out.float(value));
    }

    fn read(input: &mut Reader) -> Result<Gauge, DecodeError> {
        let since = input.time - Millis(input.plain()?);
        Ok(Gauge { since, start: input.float()?, rate: input.float()?, max: input.float()? })
    }
}

/// An animation, with one byte for the commonest words.
pub(super) struct Words;

const COMMON_WORDS: [&str; 9] =
    ["stand", "walk", "attack", "death", "decay flesh", "decay bone", "spell", "birth", "stand work"];

impl Wire<Animation> for Words {
    #[inline]
    fn follow(sent: &mut Animation, truth: &Animation, moment: &mut Moment) -> u64 {
        Plain::follow(sent, truth, moment)
    }

    fn write(animation: &Animation, out: &mut Writer) {
        match COMMON_WORDS.iter().position(|&words| words == animation.words) {
            Some(place) => out.plain(&place),
            None => out.plain(&(COMMON_WORDS.len(), &animation.words)),
        }
        out.plain(&animation.playback);
    }

    fn read(input: &mut Reader) -> Result<Animation, DecodeError> {
        let words = match COMMON_WORDS.get(input.plain::<usize>()?) {
            Some(&words) => words.into(),
            None => input.plain()?,
        };
        Ok(Animation { words, playback: input.plain()? })
    }
}

/// A player, whom a client may use as an index.
pub(super) struct Owner;

impl Wire<PlayerId> for Owner {
    #[inline]
    fn follow(sent: &mut PlayerId, truth: &PlayerId, moment: &mut Moment) -> u64 {
        Plain::follow(sent, truth, moment)
    }

    fn write(player: &PlayerId, out: &mut Writer) {
        out.plain(player);
    }

    fn read(input: &mut Reader) -> Result<PlayerId, DecodeError> {
        let player: PlayerId = input.plain()?;
        require(player.index() < PlayerId::COUNT, "player").map(|()| player)
    }
}
