//! One pose of 64 bones: a binary tree, with linear translation and rotation tracks of 10 keys in each of 10 sequences.

use glam::{Quat, Vec3};
use gravefire_animation::{Moment, Pose, Rig};
use gravefire_base::Random;
use gravefire_formats::model::{Model, Node, Sequence, Track};
use std::hint::black_box;
use std::time::Instant;

const BATCH: u32 = 100_000;

fn skeleton() -> Rig {
    let mut random = Random::new(1);
    let mut vector = move || Vec3::from_array([(); 3].map(|()| random.between(-1.0, 1.0)));
    let times = || (0..10).flat_map(|sequence| (0..10).map(move |key| sequence * 1000 + key * 100));
    let nodes = (0..64usize).map(|bone| Node {
        parent: bone.checked_sub(1).map(|before| before / 2),
        pivot: vector() * 50.0,
        translation: Track::linear(times().map(|time| (time, vector() * 10.0))),
        rotation: Track::linear(times().map(|time| (time, Quat::from_scaled_axis(vector() * 0.5)))),
        ..Node::default()
    });
    let sequences =
        (0..10).map(|index| Sequence { start: index * 1000, end: index * 1000 + 900, ..Sequence::default() });
    Rig::new(Model { nodes: nodes.collect(), sequences: sequences.collect(), ..Model::default() })
}

/// The mean of the quickest of five batches.
pub fn microseconds() -> f64 {
    let (rig, mut pose) = (skeleton(), Pose::default());
    let batch = |_| {
        let start = Instant::now();
        for frame in 0..BATCH {
            let moment = Moment { sequence: Some(frame as usize % 10), elapsed: frame * 37 % 900, global: 0 };
            pose.evaluate(&rig, black_box(moment), None, None);
            black_box(&pose);
        }
        start.elapsed().as_secs_f64() * 1e6 / f64::from(BATCH)
    };
    (0..5).map(batch).fold(f64::INFINITY, f64::min)
}
