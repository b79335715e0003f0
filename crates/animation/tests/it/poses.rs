use super::*;
use glam::Mat3A;
use gravefire_animation::{Moment, Pose};
use gravefire_formats::model::{NodeFlags, Track};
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
