mod spells;

use super::*;
use crate::fixture::{Fixture, files};
use glam::{UVec2, Vec3};
use gravefire_base::{FireSlot, Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::fire::{FireFamily, FireOverlays};
use gravefire_protocol::{self as protocol, Animation, ArtField, ArtRef, EffectFlags, Motion, Playback, Span};
use std::sync::Arc;

struct TestScene {
    fixture: Fixture,
    actors: WorldActors,
    library: Library,
}

impl TestScene {
    fn new(fixture: Fixture) -> Self {
        let mut scene = Self { fixture, actors: WorldActors::default(), library: Library::new(Arc::new(files())) };
        scene.play(1);
        scene
    }

    fn play(&mut self, ticks: u32) {
        let camera_view = gravefire_render::Camera::default().view(UVec2::new(1280, 720));
        for _ in 0..ticks {
            self.fixture.tick();
            self.actors.observe(self.fixture.world.view());
            self.actors.advance(&self.fixture.world, &self.library, &camera_view);
        }
    }

    fn actor(&self, id: UnitId) -> &Actor {
        UnitActor::find(&self.actors.unit_actors, id).unwrap().actors().next().unwrap()
    }

    /// The name of a unit's sequence, and how much of it has been played.
    fn playing(&self, id: UnitId) -> (String, f32) {
        let actor = self.actor(id);
        let sequence = &actor.rig().model().sequences[actor.sequence().unwrap()];
        (sequence.name.to_lowercase(), actor.moment().elapsed as f32 / 1000.0 / sequence.seconds())
    }
}

fn as_bones(span: Span) -> impl FnOnce(&mut protocol::UnitView) {
    move |unit| {
        unit.stage = protocol::Stage::Bone;
        unit.animation = Animation { words: "decay bone".into(), playback: Playback::Stretched(span) };
    }
}

#[test]
fn decay_first_seen_midway_shows_midway_and_waits_while_paused() {
    let mut fixture = Fixture::new();
    let (id, length) = (fixture.spawn("hfoo", 1, 0.0, 0.0), Millis(20_000));
    fixture.change(id, as_bones(Span::Running { ends: Millis(10_150), length }));
    let mut scene = TestScene::new(fixture);
    let mut share_after = |ticks, span: Option<Span>| {
        span.into_iter().for_each(|span| scene.fixture.change(id, as_bones(span)));
        scene.play(ticks);
        let (name, share) = scene.playing(id);
        assert_eq!(name, "decay bone");
        (share * 100.0).round()
    };
    assert_eq!(share_after(0, None), 50.0);
    assert_eq!(share_after(40, None), 60.0);
    assert_eq!(share_after(40, Some(Span::Paused { remaining: Millis(8000), length })), 60.0);
}

#[test]
fn a_walk_keeps_pace_with_the_ground() {
    let mut fixture = Fixture::new();
    let id = fixture.spawn("hfoo", 0, 0.0, 0.0);
    let matched = fixture.world.rules.units.get(ObjectId::new(b"hfoo")).unwrap().art.walk_speed;
    fixture.change(id, |unit| (unit.animation.words, unit.motion.velocity.x) = ("walk".into(), matched * 1.5));
    let scene = TestScene::new(fixture);
    assert_eq!(scene.playing(id).0, "walk");
    assert!((scene.actor(id).speed - 1.5).abs() < 1e-4);
}

#[test]
fn fire_burns_on_the_slots_that_the_view_names_and_fades_when_they_go_out() {
    let mut fixture = Fixture::new();
    let id = fixture.spawn("hhou", 0, 0.0, 0.0);
    let flags = EffectFlags::fire(FireSlot::First.bit() | FireSlot::Third.bit());
    fixture.change(id, |unit| (unit.effect, unit.effect_flags) = (FireOverlays::effect(FireFamily::Human, 10), flags));
    let mut scene = TestScene::new(fixture);
    let house = scene.actor(id);
    let fires: Vec<_> = house.carried().map(|fire| Some(Vec3::from(fire.transform.translation))).collect();
    assert_eq!(fires, ["sprite first", "sprite third"].map(|point| house.attachment_position(point)));
    assert!(house.carried().all(|fire| fire.particle_count() > 0), "it was burning before it was seen");
    scene.fixture.change(id, |unit| (unit.effect, unit.effect_flags) = Default::default());
    scene.play(1);
    assert_eq!(scene.actor(id).carried().count(), 2);
    scene.play(200);
    assert_eq!(scene.actor(id).carried().count(), 0);
}

#[test]
fn a_load_rides_on_cargo_points_and_is_hidden_without_them_as_a_waiting_hero_is() {
    let mut fixture = Fixture::new();
    let [wagon, ghoul, first, second, stowed, hero] =
        ["umtw", "ugho", "hfoo", "hfoo", "hfoo", "Hpal"].map(|kind| fixture.spawn(kind, 0, 100.0, 0.0));
    for (corpse, holder) in [(first, wagon), (second, wagon), (stowed, ghoul)] {
        fixture.change(corpse, |unit| (unit.stage, unit.holder) = (protocol::Stage::Bone, Some(holder)));
    }
    fixture.change(hero, |unit| unit.stage = protocol::Stage::Revivable);
    let scene = TestScene::new(fixture);
    for (corpse, point) in [(first, "cargo first"), (second, "cargo second")] {
        let (cargo_transform, corpse) = (scene.actor(wagon).attachment_position(point).unwrap(), scene.actor(corpse));
        assert!(corpse.pose().is_some() && cargo_transform.distance(corpse.transform.translation.into()) < 0.01);
    }
    assert!(scene.actor(stowed).pose().is_none() && scene.actor(hero).pose().is_none());
    assert_eq!(scene.actors.bodies().iter().map(|&(id, _)| id).collect::<Vec<_>>(), [wagon, ghoul]);
}

#[test]
fn a_cue_plays_once_and_a_second_model_stays_with_its_unit() {
    let mut scene = TestScene::new(Fixture::new());
    let rules = scene.fixture.world.rules.clone();
    let row = rules.abilities.all().iter().find(|row| row.art.effect.len() == 1).unwrap().id;
    let art = ArtRef { row, field: ArtField::Effect };
    scene.fixture.view.cues.push(Cue { sequence: 1, kind: CueKind::Art { art, at: Vec2::new(50.0, 0.0), on: None } });
    scene.play(2);
    assert_eq!(scene.actors.actors().map(|actor| actor.transform.translation.x).collect::<Vec<_>>(), [50.0]);
    let id = scene.fixture.spawn("ugho", 0, 0.0, 0.0);
    scene.fixture.change(id, |unit| unit.second_model = Some(art));
    scene.play(200);
    assert_eq!(scene.actors.actors().map(|actor| actor.transform.translation.x).collect::<Vec<_>>(), [0.0, 0.0]);
    scene.fixture.view.units.clear();
    scene.play(200);
    assert_eq!(scene.actors.actors().count(), 0);
}

#[test]
fn a_missile_arcs_and_bursts_where_it_was_aimed() {
    let mut scene = TestScene::new(Fixture::new());
    let (shooter, aim) = (ObjectId::new(b"umtw"), Vec2::new(400.0, 0.0));
    let motion = Motion { start: -aim, velocity: Vec2::new(800.0, 0.0), since: scene.fixture.view.time };
    let missile = protocol::MissileView {
        shooter,
        weapon: 0,
        spell: None,
        owner: PlayerId(0),
        launched_from: -aim,
        motion,
        target: None,
        aim,
    };
    scene.fixture.view.missiles.insert(7, missile);
    scene.play(10);
    let kind = scene.fixture.world.rules.units.get(shooter).unwrap();
    let (height, peak) = (scene.actors.actors().next().unwrap().transform.translation.z, kind.weapons[0].missile.arc);
    assert!(peak > 0.0 && (height - kind.art.launch[2] / 2.0 - peak * 800.0).abs() < 1.0, "{height}");
    scene.fixture.view.missiles.clear();
    scene.play(1);
    assert_eq!(Vec3::from(scene.actors.actors().next().unwrap().transform.translation), Vec3::X * 400.0);
    scene.play(100);
    assert_eq!(scene.actors.actors().count(), 0);
}

#[test]
fn a_unit_far_from_the_screen_has_no_figure_until_it_comes_near() {
    let mut fixture = Fixture::new();
    let ids = [0.0, 6000.0, 100.0].map(|x| fixture.spawn("hfoo", 1, x, 0.0));
    let mut scene = TestScene::new(fixture);
    let staged = |scene: &TestScene| scene.actors.bodies().iter().map(|(id, _)| *id).collect::<Vec<_>>();
    assert_eq!(staged(&scene), [ids[0], ids[2]]);
    scene.fixture.change(ids[1], |unit| unit.motion.start.x = 200.0);
    scene.fixture.change(ids[0], |unit| unit.motion.start.x = -6000.0);
    scene.play(1);
    assert_eq!(staged(&scene), [ids[1], ids[2]]);
    assert!(scene.actor(ids[1]).pose().is_some() && scene.actors.actors().count() == 2);
}

#[test]
fn fuzz_views_from_a_false_server() {
    let mut fixture = Fixture::new();
    let [wagon, body, farm, walker] = ["umtw", "hfoo", "hhou", "Udea"].map(|kind| fixture.spawn(kind, 0, 0.0, 0.0));
    fixture.change(body, as_bones(Span::Running { ends: Millis(9000), length: Millis(20_000) }));
    fixture.change(body, |unit| unit.holder = Some(wagon));
    fixture.change(farm, |unit| (unit.effect, unit.effect_flags) = (1, EffectFlags::fire(3)));
    fixture.change(walker, |unit| (unit.animation.words, unit.motion.velocity.x) = ("walk".into(), 270.5));
    let (mut scene, mut random) = (TestScene::new(fixture), gravefire_base::Random::new(1));
    let (camera_view, mut shown) = (gravefire_render::Camera::default().view(UVec2::new(1280, 720)), 0);
    for round in 0..if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 100_000 } else { 3000 } {
        let view = &mut scene.fixture.view;
        view.time = if round % 500 == 499 { Millis(1 << 39) } else { Millis(round * 50) };
        view.units.get_mut(&wagon).unwrap().holder = [None, Some(wagon), Some(body)][round as usize % 3];
        let mut update = protocol::Encoder::default().encode(&*view);
        let at = random.below(update.len() as u32) as usize;
        update[at] = random.below(256) as u8;
        if let Ok(view) = scene.fixture.world.receive(&update) {
            scene.actors.observe(view);
            scene.actors.advance(&scene.fixture.world, &scene.library, &camera_view);
            shown += 1;
        }
    }
    assert!(shown > 500);
}
