use super::*;
use gravefire_formats::model::{
    Animated, FilterMode, ParticleEmitter, ParticleFilter, ParticleFlags, ParticleFrames, Ribbon, Track,
};

/// One white particle of side 40, born at once and living for a second.
fn single() -> ParticleEmitter {
    let emission_rate = Animated { value: 0.0, track: Track::step([(0, 1.0)]) };
    ParticleEmitter { squirt: true, emission_rate, sizes: [20.0; 3], ..ParticleEmitter::default() }
}

fn emitting(emitter: ParticleEmitter) -> Actor {
    actor(Model { emitters: vec![emitter], ..empty() })
}

#[test]
fn each_filter_mode_meets_the_background_in_its_own_way() {
    let cases = [
        (ParticleFilter::Blend, [153, 102, 76]),
        (ParticleFilter::Additive, [204, 153, 128]),
        (ParticleFilter::Modulate, [82, 41, 20]),
        (ParticleFilter::Modulate2x, [163, 82, 41]),
        (ParticleFilter::AlphaKey, GREY),
    ];
    for (filter, wanted) in cases {
        Picture::after(&mut emitting(ParticleEmitter { filter, texture: 1, ..single() }), 0.1).expect(0.0, 0.0, wanted);
    }
    let keyed = Picture::after(
        &mut emitting(ParticleEmitter { filter: ParticleFilter::AlphaKey, texture: 2, ..single() }),
        0.1,
    );
    keyed.expect(-10.0, 10.0, RED);
    keyed.expect(10.0, -10.0, GREY);
}

#[test]
fn a_burst_goes_through_its_segments_and_is_gone() {
    let emitter = ParticleEmitter {
        colors: [Vec3::X, Vec3::Y, Vec3::Z],
        alphas: [255, 255, 0],
        sizes: [10.0, 40.0, 80.0],
        middle: 0.2,
        ..single()
    };
    let mut actor = emitting(emitter);
    for (seconds, color, size) in [(0.0, RED, 10.0), (0.2, GREEN, 40.0), (0.4, [51, 115, 115], 60.0), (0.5, GREY, 0.0)]
    {
        let picture = Picture::after(&mut actor, seconds);
        picture.expect(0.0, 0.0, color);
        assert!((picture.spread().x - size * SIDE as f32 / 100.0).abs() < 2.0, "{size}: {}", picture.spread());
    }
}

#[test]
fn a_head_steps_through_the_atlas() {
    let head_frames = [(0, 1), (2, 2)].map(|(first, last)| ParticleFrames { first, last, repeat: 1 });
    let mut actor = emitting(ParticleEmitter { texture: 2, rows: 2, columns: 2, head_frames, ..single() });
    for (seconds, color) in [(0.1, RED), (0.3, GREEN), (0.3, BLUE)] {
        Picture::after(&mut actor, seconds).expect(0.0, 0.0, color);
    }
}

#[test]
fn a_tail_trails_its_head_with_frames_of_its_own() {
    let tail_frames = [ParticleFrames { first: 2, last: 2, repeat: 1 }; 2];
    let comet = ParticleEmitter {
        texture: 2,
        rows: 2,
        columns: 2,
        speed: 100.0.into(),
        tail_length: 1.0,
        tail_frames,
        ..single()
    };
    for (head, tail) in [(true, false), (false, true), (true, true)] {
        let picture = Picture::after(&mut emitting(ParticleEmitter { head, tail, ..comet.clone() }), 0.5);
        picture.expect(0.0, 62.0, if head { RED } else { GREY });
        picture.expect(0.0, -30.0, if tail { BLUE } else { GREY });
        picture.expect(0.0, -60.0, GREY);
    }
}

#[test]
fn only_particles_in_model_space_follow_their_emitter() {
    for (flags, right) in [(ParticleFlags::empty(), 0.0), (ParticleFlags::MODEL_SPACE, 60.0)] {
        let mut actor = emitting(ParticleEmitter { flags: flags | ParticleFlags::UNSHADED, ..single() });
        Picture::after(&mut actor, 0.1);
        actor.transform.translation.y = 60.0;
        let picture = Picture::after(&mut actor, 0.1);
        picture.expect(right, 0.0, WHITE);
        picture.expect(60.0 - right, 0.0, GREY);
    }
}

#[test]
fn flat_quads_and_line_emitters_are_thin_from_the_side() {
    let from_above = |emitter: ParticleEmitter, pitch: f32| {
        let (mut actor, view) = (emitting(emitter), Camera { pitch, ..front(100.0).camera }.view(UVec2::splat(SIDE)));
        [0.0, 0.8].into_iter().for_each(|seconds| view.animate(&mut actor, seconds));
        let spread = Picture::of(&scene(view, [&actor])).spread();
        spread.y / spread.x
    };
    assert!((from_above(single(), 0.3) - 1.0).abs() < 0.1);
    assert!((from_above(ParticleEmitter { flags: ParticleFlags::XY_QUAD, ..single() }, 0.3) - 0.3).abs() < 0.1);
    let spray = ParticleEmitter {
        emission_rate: 300.0.into(),
        speed: 90.0.into(),
        latitude: 80.0.into(),
        sizes: [3.0; 3],
        ..Default::default()
    };
    assert!(from_above(spray.clone(), 1.57) > 0.8);
    assert!(from_above(ParticleEmitter { flags: ParticleFlags::LINE, ..spray }, 1.57) < 0.1);
}

#[test]
fn particles_are_hidden_by_what_is_solid_and_ordered_by_plane() {
    let mut walled = Model { emitters: vec![single()], ..empty() };
    add_square(&mut walled, 10.0, vec![unshaded(1)]);
    Picture::still(walled).expect(0.0, 0.0, TINT);
    for (priority_plane, wanted) in [(-1, WHITE), (1, RED)] {
        let red = ParticleEmitter { colors: [Vec3::X; 3], priority_plane, ..single() };
        Picture::still(Model { emitters: vec![red, single()], ..empty() }).expect(0.0, 0.0, wanted);
    }
}

#[test]
fn a_ribbon_is_drawn_along_its_path() {
    let mut model = Model { ribbons: vec![Ribbon { color: Vec3::Z.into(), ..Ribbon::default() }], ..empty() };
    model
        .materials
        .push(Material { priority_plane: 0, layers: vec![Layer { filter: FilterMode::Blend, ..unshaded(0) }] });
    model.nodes[0].translation = Track::linear([(0, Vec3::Z * -100.0), (2000, Vec3::Z * 100.0)]);
    let picture = Picture::after(&mut actor(model), 1.5);
    for (right, up, wanted) in
        [(0.0, 45.0, BLUE), (6.0, 5.0, BLUE), (15.0, 25.0, GREY), (0.0, -8.0, GREY), (0.0, 58.0, GREY)]
    {
        picture.expect(right, up, wanted);
    }
}
