//! One sequence of a whole skeleton, sampled into frames between which a straight blend is right.
//!
//! A file gives each node keys at times of its own, on one of four kinds of curve. Searching those for every node of
//! every unit was most of a frame's work. With a baked sequence, one search serves the skeleton and the rest is arithmetic.

use super::lanes::{LANES, Lanes};
use crate::{Moment, Rig, Sampler};
use glam::{Quat, Vec3};
use gravefire_formats::model::{Interpolation, Node, Track};

/// The most groups of four nodes, at 160 bytes each, in all the frames of one baked sequence, and of all of one model.
const MAX_GROUPS: usize = 1 << 14;
const MAX_GROUPS_OF_MODEL: usize = 1 << 18;

pub struct BakedSequence {
    /// Milliseconds into the sequence, from 0.
    times: Vec<u32>,
    /// For each time, all the nodes in the rig's order.
    frames: Vec<Lanes>,
    /// The places in that order of the nodes that are read from their tracks each time instead.
    unbaked: Vec<usize>,
}

impl BakedSequence {
    /// A baked sequence that leaves every node to its tracks: exact, and slow.
    pub fn blank(rig: &Rig) -> Self {
        let nodes = rig.order.len();
        Self { times: vec![0], frames: vec![Lanes::REST; nodes.div_ceil(LANES)], unbaked: (0..nodes).collect() }
    }

    /// A sequence that would need too many frames gets a blank baked sequence.
    pub fn of(rig: &Rig, sequence: Option<usize>) -> Self {
        Self::record(rig, sequence).unwrap_or_else(|| Self::blank(rig))
    }

    fn record(rig: &Rig, sequence: Option<usize>) -> Option<Self> {
        let (model, groups) = (rig.model(), rig.order.len().div_ceil(LANES));
        let most_frames = MAX_GROUPS.min(MAX_GROUPS_OF_MODEL / (model.sequences.len() + 1)).checked_div(groups)?;
        let sampler = |elapsed| Sampler::new(model, Moment { sequence, elapsed, global: 0 });
        let start = sequence.map_or(0, |sequence| model.sequences[sequence].start);
        let (mut due, mut keyed, mut unbaked) = (vec![0], Vec::new(), Vec::new());
        for (place, node) in rig.order.iter().map(|&index| &model.nodes[index]).enumerate() {
            let clocks =
                [node.translation.global_sequence, node.rotation.global_sequence, node.scaling.global_sequence];
            if clocks.iter().any(Option::is_some) {
                unbaked.push(place);
                continue;
            }
            let before = due.len();
            due.extend(key_times(&node.translation, &sampler(0), start));
            due.extend(key_times(&node.rotation, &sampler(0), start));
            due.extend(key_times(&node.scaling, &sampler(0), start));
            keyed.extend((due.len() > before).then_some((place, node)));
        }
        // The next time that needs a frame is the last.
        due.sort_unstable_by(|a, b| b.cmp(a));
        due.dedup();
        let sample = |elapsed: u32| {
            let (mut frame, sampler) = (vec![Lanes::REST; groups], sampler(elapsed));
            keyed.iter().for_each(|&(place, node)| frame[place / LANES].set(place % LANES, movement(node, &sampler)));
            frame
        };
        let mut baked = Self { times: vec![due.pop()?], frames: sample(0), unbaked };
        while let Some(&to) = due.last() {
            if baked.times.len() + due.len() > most_frames {
                return None;
            }
            let (from, earlier) = (*baked.times.last()?, &baked.frames[baked.frames.len() - groups..]);
            let later: Vec<Lanes> =
                sample(to).iter().zip(earlier).map(|(it, earlier)| it.aligned_with(earlier)).collect();
            // An S-shaped curve crosses the straight line in the middle, so it is tried to either side.
            let is_straight = [from + (to - from) / 3, to - (to - from) / 3].into_iter().all(|at| {
                let t = (at - from) as f32 / (to - from) as f32;
                let blended = earlier.iter().zip(&later).map(|(earlier, later)| earlier.blend(later, t));
                blended.zip(sample(at)).all(|(blended, exact)| blended.is_close_to(&exact))
            });
            if to - from == 1 || (to - from > 2 && is_straight) {
                baked.times.extend(due.pop());
                baked.frames.extend(later);
            } else {
                due.push(from + (to - from) / 2);
            }
        }
        Some(baked)
    }

    #[inline]
    pub fn at<'a>(&'a self, rig: &'a Rig, moment: Moment) -> Cursor<'a> {
        let (groups, passed) =
            (rig.order.len().div_ceil(LANES), self.times.partition_point(|&it| it <= moment.elapsed));
        let (from, to) = (passed - 1, passed.min(self.times.len() - 1));
        let (start, span) = (self.times[from], self.times[to] - self.times[from]);
        let t = if span == 0 { 0.0 } else { (moment.elapsed - start) as f32 / span as f32 };
        Cursor {
            rig,
            moment,
            from: &self.frames[from * groups..],
            to: &self.frames[to * groups..],
            t,
            unbaked: &self.unbaked,
        }
    }
}

/// A baked sequence at one moment.
pub struct Cursor<'a> {
    rig: &'a Rig,
    moment: Moment,
    from: &'a [Lanes],
    to: &'a [Lanes],
    t: f32,
    unbaked: &'a [usize],
}

impl Cursor<'_> {
    /// Groups must be asked for in order.
    #[inline(always)]
    pub fn group(&mut self, group: usize) -> Lanes {
        let lanes = self.from[group].blend(&self.to[group], self.t);
        if self.unbaked.first().is_some_and(|place| place / LANES == group) {
            self.with_unbaked(lanes, group)
        } else {
            lanes
        }
    }

    #[cold]
    fn with_unbaked(&mut self, mut lanes: Lanes, group: usize) -> Lanes {
        let (model, (these, rest)) =
            (self.rig.model(), self.unbaked.split_at(self.unbaked.partition_point(|place| place / LANES == group)));
        for place in these {
            lanes.set(place % LANES, movement(&model.nodes[self.rig.order[*place]], &Sampler::new(model, self.moment)));
        }
        self.unbaked = rest;
        lanes
    }
}

fn movement(node: &Node, sampler: &Sampler) -> (Vec3, Quat, Vec3) {
    let (translation, rotation) = (sampler.track(&node.translation), sampler.track(&node.rotation));
    (translation.unwrap_or_default(), rotation.unwrap_or_default(), sampler.track(&node.scaling).unwrap_or(Vec3::ONE))
}

/// A step needs a frame in the millisecond before it, too.
fn key_times<'a, T>(track: &'a Track<T>, sampler: &Sampler, start: i32) -> impl Iterator<Item = u32> + use<'a, T> {
    let (keys, lead) = (track.keys.get(sampler.keys(track)), u32::from(track.interpolation == Interpolation::Step));
    let times = keys.into_iter().flatten().map(move |key| key.time.abs_diff(start));
    times.flat_map(move |time| time.saturating_sub(lead)..=time)
}
