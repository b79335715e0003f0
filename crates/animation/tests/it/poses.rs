use super::*;
use glam::Mat3A;
use gravefire_animation::{Moment, Pose};
use gravefire_formats::model::{Interpolation, NodeFlags, Track};
use std::f32::consts::FRAC_PI_2;

const START: Moment = Moment { sequence: Some(0), elapsed: 0, global: 0 };

/// A child at (20, 0, 0), listed before its parent at (10, 0, 0), which doubles, turns left and rises by 5.
fn limb(flags: NodeFlags) -> Rig {
    let parent = Node {
        pivot: Vec3::X * 10.0,
        translation: Track::step([(0, Vec3::Z * 5.0)]),
        rotation: Track::step([(0, Quat::from_rotation_z(FRAC_PI_2))]),
        scaling: Track::step([(0, Vec3::splat(2.0))]),
        ..Node::default()
    };
    let child = Node { pivot: Vec3::X * 20.0, parent: Some(1), flags, ..Node::default() };
    Rig::new(Model { nodes: vec![child, parent], ..model(&["Stand", "Walk"]) })
}

#[test]
fn a_child_follows_its_parent_in_all_but_what_it_does_not_inherit() {
    let cases = [
        (NodeFlags::empty(), Vec3::new(10.0, 20.0, 5.0), Vec3::Y * 2.0),
        (NodeFlags::DONT_INHERIT_TRANSLATION, Vec3::new(10.0, 20.0, 0.0), Vec3::Y * 2.0),
        (NodeFlags::DONT_INHERIT_ROTATION, Vec3::new(10.0, 20.0, 5.0), Vec3::X * 2.0),
        (NodeFlags::DONT_INHERIT_SCALING, Vec3::new(10.0, 20.0, 5.0), Vec3::Y),
    ];
    for (flags, place, ahead) in cases {
        let rig = limb(flags);
        let frame = Pose::at(&rig, START).frame(&rig, 0);
        assert_near(frame.translation.into(), place);
        assert_near(frame.transform_vector3(Vec3::X), ahead);
    }
}

#[test]
fn a_sequence_with_no_keys_is_at_rest() {
    let rig = limb(NodeFlags::empty());
    assert_near(
        Pose::at(&rig, Moment { sequence: Some(1), ..START }).frame(&rig, 0).translation.into(),
        Vec3::X * 20.0,
    );
}

#[test]
fn billboards_turn_to_the_camera_about_the_axes_that_are_free() {
    let eye = Mat3A::from_quat(Quat::from_rotation_z(0.7) * Quat::from_rotation_y(-0.5));
    let toward = Vec3::from(eye.x_axis);
    // The parent has turned the child's X axis to +Y, and its Y axis to -X.
    let cases = [
        (NodeFlags::BILLBOARD, Vec3::X, toward),
        (NodeFlags::BILLBOARD_LOCK_Z, Vec3::X, toward.with_z(0.0)),
        (NodeFlags::BILLBOARD_LOCK_Y, Vec3::X, toward.with_x(0.0)),
        (NodeFlags::BILLBOARD_LOCK_X, Vec3::Z, toward.with_y(0.0)),
    ];
    for (flags, axis, wanted) in cases {
        let (rig, mut pose) = (limb(flags), Pose::default());
        pose.evaluate(&rig, START, None, Some(eye));
        assert_near(pose.frame(&rig, 0).transform_vector3(axis), wanted.normalize() * 2.0);
    }
}

/// A chain of six nodes, with keys at times of their own. The third follows a global sequence.
fn tangle(seed: u64, interpolation: Interpolation, keys: i32) -> Arc<Rig> {
    let (mut model, mut random) = (model(&["Walk", "Stand"]), gravefire_base::Random::new(seed));
    model.global_sequences.push(2700);
    for node in 0..6usize {
        let mut vector = || Vec3::from_array([(); 3].map(|()| random.between(-1.0, 1.0)));
        let times = || (0..keys).map(|key| 2000 + node as i32 * 9 + key * 900 / keys);
        let mut rotation = Track::linear(times().map(|time| (time, Quat::from_scaled_axis(vector() * 0.8))));
        rotation.keys.iter_mut().for_each(|key| (key.in_tangent, key.out_tangent) = (key.value, key.value));
        rotation.global_sequence = (node == 2).then_some(0);
        model.add_node(Node {
            parent: node.checked_sub(1),
            pivot: vector() * 20.0,
            rotation: Track { interpolation, ..rotation },
            translation: Track { interpolation, ..Track::linear(times().map(|time| (time + 3, vector() * 9.0))) },
            scaling: Track::linear(times().map(|time| (time, 1.0 + vector() * 0.1))),
            ..Node::default()
        });
    }
    rig(model)
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(48))]

    #[test]
    fn the_pose_that_is_drawn_keeps_to_the_tracks(seed: u64, curve in 0usize..4, keys in 1..9) {
        use Interpolation::*;
        let (rig, mut drawn) = (tangle(seed, [Step, Linear, Hermite, Bezier][curve], keys), Pose::default());
        for elapsed in (0..1100).step_by(3) {
            let moment = Moment { sequence: Some(1), elapsed, global: 2000 + elapsed };
            drawn.evaluate(&rig, moment, None, None);
            let [drawn, exact] = [&drawn, &Pose::at(&rig, moment)].map(|pose| pose.frame(&rig, 5).translation);
            proptest::prop_assert!(drawn.distance(exact) < 1.0, "at {elapsed}: {drawn} is not {exact}");
        }
    }
}
