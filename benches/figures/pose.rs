//! One pose of 64 bones: a binary tree, with linear translation and rotation tracks of 10 keys in each of 10 sequences.

use criterion::{Criterion, criterion_group, criterion_main};
use glam::{Quat, Vec3};
use gravefire_animation::{Moment, Pose, Rig};
use gravefire_base::Random;
use gravefire_formats::model::{Model, Node, Sequence, Track};
use std::hint::black_box;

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

fn pose(criterion: &mut Criterion) {
    let (rig, mut pose, mut frame) = (skeleton(), Pose::default(), 0u32);
    criterion.bench_function("pose of 64 bones", |bencher| {
        bencher.iter(|| {
            frame = frame.wrapping_add(1);
            let moment =
                Moment { sequence: Some(frame as usize % 10), elapsed: frame.wrapping_mul(37) % 900, global: 0 };
            pose.evaluate(&rig, black_box(moment), None, None);
            black_box(&pose);
        })
    });
}

criterion_group!(benches, pose);
criterion_main!(benches);
