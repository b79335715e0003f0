use super::*;
use gravefire_animation::{Overlay, Playback, placement};
use gravefire_formats::model::Track;
use std::f32::consts::FRAC_PI_2;

/// Its particles stay where they are born, for a second.
fn fire() -> Arc<Rig> {
    rig(emitting(&["Stand"], ParticleEmitter { emission_rate: 20.0.into(), ..ParticleEmitter::default() }))
}

fn house(points: &[(&str, Vec3)]) -> Model {
    let mut model = model(&["Stand"]);
    points.iter().for_each(|&(name, place)| _ = add_point(&mut model, name, place));
    model
}

fn burning(model: Model, slots: &[&str]) -> Actor {
    let (mut actor, fire) = (Actor::new(rig(model), 1), fire());
    actor.set_overlays(&slots.iter().map(|slot| Overlay::fire(slot, fire.clone())).collect::<Vec<_>>());
    actor
}

#[track_caller]
fn assert_burns_only_at(actor: &Actor, place: Vec3) {
    assert!(actor.particle_count() > 0);
    centres(actor).into_iter().for_each(|centre| assert_near(centre, place));
}

#[test]
fn decay_is_stretched_over_its_phase_and_can_start_midway() {
    let mut actor = Actor::new(rig(model(&["Stand", "Death", "Decay"])), 1);
    assert!(actor.play("Decay Bone", Playback::Stretch(88.0), 44.0));
    assert_eq!((actor.sequence(), actor.moment().elapsed), (Some(2), 500));
    actor.skip(22.0);
    assert_eq!((actor.moment().elapsed, actor.has_finished()), (750, false));
    actor.skip(100.0);
    assert_eq!((actor.moment().elapsed, actor.has_finished()), (1000, true));
}

#[test]
fn with_no_decay_the_last_frame_of_death_holds() {
    for seen_dying in [false, true] {
        let mut actor = Actor::new(rig(model(&["Stand", "Death"])), 1);
        if seen_dying {
            actor.play("death", Playback::Once, 0.0);
            run(&mut actor, 0.5);
        }
        assert!(!actor.play("decay flesh", Playback::Stretch(2.0), 0.0));
        run(&mut actor, 0.5);
        assert_eq!((actor.sequence(), actor.moment().elapsed), (Some(1), 1000));
    }
}

#[test]
fn a_dissipating_hero_fades() {
    let mut actor = Actor::new(rig(model(&["Stand", "Dissipate"])), 1);
    actor.play("dissipate", Playback::Stretch(4.0), 3.0);
    assert_eq!(actor.color().w, 0.25);
    actor.play("stand", Playback::Loop, 0.0);
    assert_eq!(actor.color().w, 1.0);
}

#[test]
fn a_loop_draws_its_variations_by_rarity() {
    let mut model = model(&["Stand - 1", "Stand - 2", "Stand Ready"]);
    model.sequences[1].rarity = 4.0;
    let (mut actor, mut counts) = (Actor::new(rig(model), 1), [0; 3]);
    for _ in 0..1200 {
        actor.skip(1.001);
        counts[actor.sequence().unwrap()] += 1;
    }
    assert!((160..240).contains(&counts[1]) && counts[2] == 0, "{counts:?}");
}

#[test]
fn one_sequence_blends_into_the_next() {
    let mut model = Model { blend_time: 200, ..model(&["Stand", "Walk"]) };
    let hand = add_point(&mut model, "Hand Left Ref", Vec3::ZERO);
    model.nodes[hand].translation = Track::step([(2000, Vec3::X * 100.0)]);
    let mut actor = Actor::new(rig(model), 1);
    run(&mut actor, 0.1);
    actor.play("walk", Playback::Loop, 0.0);
    for x in [25.0, 50.0, 75.0, 100.0, 100.0] {
        run(&mut actor, 0.05);
        assert_near(actor.attachment_position("hand").unwrap(), Vec3::X * x);
    }
}

#[test]
fn fire_stands_at_its_slot_in_the_drawn_pose_whatever_the_list_order() {
    let mut model = house(&[("Sprite Second Ref", Vec3::Y * 50.0), ("sprite  FIRST ", Vec3::X * 10.0)]);
    let mast = model
        .add_node(Node { translation: Track::linear([(0, Vec3::ZERO), (1000, Vec3::Z * 40.0)]), ..Node::default() });
    model.nodes[1].parent = Some(mast);
    let mut actor = burning(model, &["first"]);
    actor.transform = placement(Vec3::new(500.0, 0.0, 0.0), FRAC_PI_2, 2.0);
    actor.advance(0.25, Quat::IDENTITY);
    assert_burns_only_at(&actor, Vec3::new(500.0, 20.0, 20.0));
}

#[test]
fn an_absent_or_hidden_slot_draws_nothing() {
    let mut model = house(&[("Sprite First Ref", Vec3::X), ("Sprite Third Extra", Vec3::Y), ("Origin", Vec3::ZERO)]);
    model.attachments[0].visibility = Track::step([(0, 0.0)]);
    let mut actor = burning(model, &["first", "second", "third"]);
    actor.prewarm();
    run(&mut actor, 1.0);
    assert_eq!(actor.particle_count(), 0);
    assert!(actor.carried().all(|fire| fire.pose().is_none()));
}

#[test]
fn the_alternate_form_burns_at_its_own_slot_if_that_shows() {
    let mut model = house(&[("Sprite First Alternate Ref", Vec3::X * 9.0), ("Sprite First Ref", Vec3::Y * 9.0)]);
    let at = |model: &Model, form: &str, place: Vec3| {
        let mut actor = burning(model.clone(), &["first"]);
        actor.set_form(form);
        run(&mut actor, 0.2);
        assert_burns_only_at(&actor, place);
    };
    at(&model, "", Vec3::Y * 9.0);
    at(&model, "alternate", Vec3::X * 9.0);
    model.attachments[0].visibility = Track::step([(0, 0.0)]);
    at(&model, "alternate", Vec3::Y * 9.0);
}

#[test]
fn a_slot_that_goes_out_stops_at_once_and_fades_while_the_other_burns_on() {
    let fires = ["first", "second"].map({
        let fire = fire();
        move |slot| Overlay::fire(slot, fire.clone())
    });
    let mut actor = Actor::new(rig(house(&[("Sprite First", Vec3::X), ("Sprite Second", Vec3::Y)])), 1);
    let counts = |actor: &Actor| actor.carried().map(Actor::particle_count).collect::<Vec<_>>();
    actor.set_overlays(&fires);
    run(&mut actor, 2.0);
    actor.set_overlays(&fires[..1]);
    assert_eq!(counts(&actor), [20, 20]);
    run(&mut actor, 0.5);
    assert_eq!(counts(&actor), [20, 10]);
    run(&mut actor, 0.6);
    assert_eq!(counts(&actor), [20]);
}

#[test]
fn a_fire_that_is_prewarmed_or_comes_back_into_sight_is_already_burning() {
    let mut actor = burning(house(&[("Sprite First", Vec3::X)]), &["first"]);
    actor.prewarm();
    actor.advance(0.0, Quat::IDENTITY);
    assert_eq!(actor.particle_count(), 20);
    actor.skip(30.0);
    assert_eq!((actor.particle_count(), actor.pose().is_some()), (0, false));
    actor.advance(0.05, Quat::IDENTITY);
    assert_eq!(actor.particle_count(), 20);
}

#[test]
fn buff_art_takes_a_similar_point_or_the_origin() {
    for (point, place) in [("weapon", Vec3::X * 30.0), ("chest", Vec3::ZERO)] {
        let mut actor = Actor::new(rig(house(&[("Weapon Left Ref", Vec3::X * 30.0)])), 1);
        actor.set_overlays(&[Overlay::art(point, fire())]);
        run(&mut actor, 0.2);
        assert_burns_only_at(&actor, place);
    }
}

#[test]
fn a_sound_event_is_heard_once_in_each_pass_and_not_by_a_latecomer() {
    let mut model = model(&["Stand", "Death"]);
    for (name, time) in [("SNDxAREP", 500), ("SNDXDFOO", 2000), ("SPNxDUME", 2000)] {
        let node = model.add_node(Node { name: name.into(), ..Node::default() });
        model.events.push(gravefire_formats::model::Event { node, global_sequence: None, times: vec![time] });
    }
    let mut actor = Actor::new(rig(model), 1);
    let heard = |actor: &mut Actor| {
        let mut codes = Vec::new();
        for _ in 0..40 {
            run(actor, 0.05);
            actor.sounds(&mut |code, _| codes.push(code.to_string()));
        }
        codes
    };
    assert_eq!(heard(&mut actor), ["AREP"; 2]);
    actor.play("death", Playback::Once, 0.05);
    assert_eq!(heard(&mut actor), ["DFOO"]);
    actor.play("death", Playback::Once, 0.6);
    assert_eq!(heard(&mut actor), [""; 0]);
    actor.play("stand", Playback::Loop, 0.0);
    actor.retire(false);
    assert_eq!(heard(&mut actor), [""; 0]);
}
