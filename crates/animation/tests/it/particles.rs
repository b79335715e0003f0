use super::*;
use gravefire_animation::{MAX_PARTICLES, Playback};
use gravefire_formats::model::{Animated, Geoset, Material, ParticleFlags, Ribbon, Track};
use proptest::prelude::*;

fn spray() -> ParticleEmitter {
    ParticleEmitter { emission_rate: 200.0.into(), speed: 100.0.into(), latitude: 30.0.into(), ..Default::default() }
}

fn after(emitter: ParticleEmitter, seconds: f32, seed: u64) -> Actor {
    let mut actor = Actor::new(rig(emitting(&["Stand"], emitter)), seed);
    run(&mut actor, seconds);
    actor
}

#[test]
fn one_seed_gives_one_performance() {
    assert_eq!(quads(&after(spray(), 1.0, 7)), quads(&after(spray(), 1.0, 7)));
    assert_ne!(quads(&after(spray(), 1.0, 7)), quads(&after(spray(), 1.0, 8)));
}

#[test]
fn particles_fill_their_cone_and_their_rectangle() {
    let leans = centres(&after(spray(), 1.0, 1)).into_iter().map(|centre| centre.angle_between(Vec3::Z).to_degrees());
    assert!((28.0..30.1).contains(&leans.fold(0.0, f32::max)));
    let plate = ParticleEmitter { speed: 0.0.into(), length: 100.0.into(), width: 20.0.into(), ..spray() };
    let reach = centres(&after(plate, 1.0, 1)).into_iter().map(Vec3::abs).fold(Vec3::ZERO, Vec3::max);
    assert!(reach.distance(Vec3::new(49.0, 9.5, 0.0)) < 1.2, "{reach}");
}

#[test]
fn a_burst_comes_once_for_each_pass_and_falls_under_gravity() {
    let bursts = Animated { value: 0.0, track: Track::step([(0, 0.0), (500, 7.0)]) };
    let emitter = ParticleEmitter {
        squirt: true,
        emission_rate: bursts,
        gravity: 100.0.into(),
        life_span: 9.0,
        latitude: 0.0.into(),
        ..spray()
    };
    assert_eq!(
        [0.45, 0.5, 1.45, 1.6].map(|seconds| after(emitter.clone(), seconds, 1).particle_count()),
        [0, 7, 7, 14]
    );
    assert_near(centres(&after(emitter, 1.0, 1))[0], Vec3::Z * (50.0 - 12.5));
}

#[test]
fn a_still_of_a_finished_death_does_not_replay_its_burst() {
    let emitter = ParticleEmitter {
        squirt: true,
        emission_rate: Animated { value: 0.0, track: Track::step([(0, 7.0)]) },
        ..spray()
    };
    let counts = [0.5, 3.0].map(|elapsed| {
        let mut actor = Actor::new(rig(emitting(&["Death"], emitter.clone())), 1);
        actor.play("death", Playback::Once, elapsed);
        actor.prewarm();
        actor.advance(0.0, Quat::IDENTITY);
        actor.particle_count()
    });
    assert_eq!(counts, [7, 0]);
}

#[test]
fn live_particles_are_capped() {
    let flood = ParticleEmitter { emission_rate: 1e9.into(), life_span: 1e9, ..spray() };
    assert_eq!(after(flood, 0.5, 1).particle_count(), MAX_PARTICLES);
}

#[test]
fn a_ribbon_spans_its_life_and_then_runs_out() {
    let ribbon = Ribbon { life_span: 0.5, ..Ribbon::default() };
    let model = Model {
        nodes: vec![Node::default()],
        materials: vec![Material::default()],
        ribbons: vec![ribbon],
        ..model(&["Stand"])
    };
    let mut actor = Actor::new(rig(model), 1);
    for step in 1..=20 {
        actor.transform.translation.x = step as f32 * 10.0;
        run(&mut actor, 0.05);
    }
    let corners = || quads(&actor).into_iter().flat_map(|quad| quad.corners.map(Vec3::from));
    assert_near(corners().fold(Vec3::MAX, Vec3::min), Vec3::new(100.0, -10.0, 0.0));
    assert_near(corners().fold(Vec3::MIN, Vec3::max), Vec3::new(200.0, 10.0, 0.0));
    actor.retire(true);
    run(&mut actor, 0.6);
    assert!(actor.is_spent());
}

proptest! {
    /// Whatever the reader lets through can be animated.
    #[test]
    fn fuzz_animation(edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0..4u32, any::<u32>(), Just(u32::MAX), Just(0x4e00_0000)]), 1..8)) {
        let rate = Animated { value: 9.0, track: Track::linear([(0, 5.0), (900, 50.0)]) };
        let mut model = emitting(&["Stand", "Death"], ParticleEmitter { tail: true, emission_rate: rate, flags: ParticleFlags::XY_QUAD, ..spray() });
        let point = add_point(&mut model, "Sprite First", Vec3::X);
        let swing = Track { global_sequence: Some(0), ..Track::linear([(0, Quat::IDENTITY), (300, Quat::from_rotation_x(1.0))]) };
        let bone = model.add_node(Node { rotation: swing, ..Node::default() });
        let node = model.add_node(Node { parent: Some(point), ..Node::default() });
        model.global_sequences.push(400);
        model.materials.push(Material { priority_plane: 0, layers: vec![Default::default()] });
        model.ribbons.push(Ribbon { node, ..Ribbon::default() });
        model.geosets.push(Geoset { positions: vec![Vec3::ONE], vertex_groups: vec![0], groups: vec![vec![bone]], ..Geoset::default() });
        let mut bytes = model.to_mdx();
        for (place, word) in edits {
            let at = place.index(bytes.len() - 3);
            let at = if at % 8 < 6 { at / 4 * 4 } else { at };
            bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
        }
        if let Ok((model, _)) = Model::read(&bytes) {
            let mut actor = Actor::new(rig(model), 1);
            actor.rig().body();
            actor.prewarm();
            run(&mut actor, 0.2);
            actor.play("death", Playback::Stretch(0.1), 0.0);
            run(&mut actor, 0.2);
            prop_assert!(quads(&actor).len() <= 2 * MAX_PARTICLES);
        }
    }
}
