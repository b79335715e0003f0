//! What spells and scripts show.

use super::*;
use gravefire_data::FileStack;
use gravefire_formats::source::MemoryFiles;
use gravefire_protocol::screen::{Anchor, Lightning, SpecialEffect};
use gravefire_protocol::{BuffView, EffectView, UnitFlags};

const FIELD: &str = r"Gravefire\Spells\FrostField.mdl";

impl TestScene {
    fn with(kind: &str) -> (Self, UnitId) {
        let mut fixture = Fixture::new();
        let id = fixture.spawn(kind, 0, 100.0, 0.0);
        (Self::new(fixture), id)
    }

    fn unit(&mut self, id: UnitId) -> &mut protocol::UnitView {
        self.fixture.view.units.get_mut(&id).unwrap()
    }

    fn cue(&mut self, kind: CueKind) {
        self.fixture.view.cues.push(Cue { sequence: self.fixture.view.time.0 + 1, kind });
    }

    /// The sequence and the place of each copy of a model.
    fn copies(&self, model: &str) -> Vec<(String, Vec3)> {
        let copies = self.actors.actors().filter(|actor| actor.rig().model().name == model);
        let sequence = |actor: &Actor| actor.rig().model().sequences[actor.sequence().unwrap()].name.clone();
        copies.map(|actor| (sequence(actor), actor.transform.translation.into())).collect()
    }

    fn height(&self, id: UnitId) -> f32 {
        self.actor(id).transform.translation.z.round()
    }

    fn bolt(&mut self, row: &[u8; 4], kind: u8, units: [UnitId; 2], length: u64) {
        let ends = units.map(|id| (id, Vec2::new(-300.0, 0.0)));
        self.cue(CueKind::Lightning { row: ObjectId::new(row), kind, ends, length: Millis(length) });
    }
}

#[test]
fn a_disguise_changes_the_model_and_growth_swells_it() {
    let (mut scene, id) = TestScene::with("hfoo");
    let size = |scene: &TestScene| scene.actor(id).transform.matrix3.z_axis.z;
    let usual = size(&scene);
    scene.unit(id).stats.look.growth = 0.4;
    for (ticks, factor) in [(4, 1.2), (20, 1.4)] {
        scene.play(ticks);
        assert!((size(&scene) / usual - factor).abs() < 1e-3, "{}", size(&scene));
    }
    for (disguise, model) in [(Some(ObjectId::new(b"nshe")), "Sheep"), (None, "Footman")] {
        scene.unit(id).stats.look.disguise = disguise;
        scene.play(1);
        assert_eq!(scene.actor(id).rig().model().name, model);
    }
}

#[test]
fn the_invisible_and_the_ethereal_are_seen_through_and_an_illusion_is_blue() {
    let (mut scene, id) = TestScene::with("hfoo");
    let flags = [UnitFlags::empty(), UnitFlags::INVISIBLE, UnitFlags::ETHEREAL, UnitFlags::ILLUSION];
    let [plain, invisible, ethereal, illusion] = flags.map(|flags| {
        scene.unit(id).flags = flags;
        scene.play(1);
        scene.actor(id).tint
    });
    assert_eq!((plain, invisible), (glam::Vec4::ONE, Vec3::ONE.extend(0.4)));
    assert!(ethereal.w < 1.0 && ethereal.y > 2.0 * ethereal.x);
    assert!(illusion.w == 1.0 && illusion.z > 2.0 * illusion.x);
}

#[test]
fn a_change_of_form_takes_off_in_the_time_that_its_cue_gives() {
    let (mut scene, id) = TestScene::with("edot");
    let crow = ObjectId::new(b"edtm");
    let ceiling = scene.fixture.world.rules.units.get(crow).unwrap().art.fly_height;
    scene.unit(id).kind = crow;
    scene.cue(CueKind::Climb { unit: id, length: Millis(2000) });
    let heights = [20, 20, 20].map(|ticks| {
        scene.play(ticks);
        scene.height(id)
    });
    assert!(ceiling > 0.0);
    assert_eq!(heights, [ceiling / 2.0, ceiling, ceiling]);
}

#[test]
fn a_cyclone_stands_on_the_ground_under_the_unit_that_it_lifts() {
    let (mut scene, id) = TestScene::with("hfoo");
    scene.unit(id).buffs.push(BuffView { id: ObjectId::new(b"Bcyc"), span: None });
    scene.unit(id).stats.look.height = Some(300.0);
    scene.play(20);
    assert_eq!((scene.height(id), scene.copies("WindFunnel")), (300.0, vec![("Stand".into(), Vec3::X * 100.0)]));
    scene.unit(id).stats.look.height = None;
    scene.play(40);
    assert_eq!((scene.height(id), scene.copies("WindFunnel")), (0.0, vec![]));
}

#[test]
fn an_effect_in_the_view_is_born_stands_and_dies() {
    let (mut scene, id) = TestScene::with("hfoo");
    let effect =
        EffectView { model: FIELD.into(), at: Vec2::new(0.0, 50.0), on: None, scale: 1.0, facing: 0.0, height: 0.0 };
    scene.fixture.view.effects.insert(1, effect.clone());
    scene.fixture.view.effects.insert(2, EffectView { on: Some((id, "overhead".into())), ..effect });
    for (ticks, sequence) in [(1, "Birth"), (20, "Stand")] {
        scene.play(ticks);
        let places = [Vec3::Y * 50.0, scene.actor(id).attachment_position("overhead").unwrap()];
        assert_eq!(scene.copies("FrostField"), places.map(|at| (sequence.to_owned(), at)));
    }
    scene.fixture.view.effects.clear();
    scene.play(1);
    assert_eq!(scene.copies("FrostField")[0].0, "Death");
    scene.play(40);
    assert_eq!(scene.copies("FrostField"), []);
}

#[test]
fn a_scripts_effect_that_is_destroyed_as_it_is_made_plays_once() {
    let mut scene = TestScene::new(Fixture::new());
    let (since, place) =
        (scene.fixture.view.time, Anchor { at: Vec2::new(10.0, 20.0), height: 30.0, ..Anchor::default() });
    let effect = |(id, model): (u32, &str)| SpecialEffect {
        id,
        model: model.into(),
        place,
        since,
        destroyed: Some(since),
        scale: 1.0,
        stretch: [1.0; 3],
        time_scale: 1.0,
        ..SpecialEffect::default()
    };
    let effects = [(1, FIELD), (2, r"Gravefire\Spells\FrostNova.mdl")].map(effect);
    Arc::make_mut(&mut scene.fixture.view.screen).effects = effects.into();
    scene.play(3);
    let at = Vec3::new(10.0, 20.0, 30.0);
    assert_eq!(
        ["FrostField", "FrostNova"].map(|it| scene.copies(it)),
        ["Death", "Birth"].map(|it| [(it.to_owned(), at)])
    );
    scene.play(60);
    assert_eq!(scene.actors.actors().count(), 0);
}

#[test]
fn lightning_follows_the_units_in_view_fades_and_is_renewed_without_doubling() {
    let (mut scene, id) = TestScene::with("hfoo");
    let (types, unseen) = (LightningTypes::load(&files(), &scene.library), UnitId { serial: 99, slot: 99 });
    for _ in 0..2 {
        scene.bolt(b"AOcl", 1, [id, unseen], 1000);
        scene.unit(id).motion.start.x += 40.0;
        scene.play(1);
    }
    let [beam] = &scene.actors.beams(&scene.fixture.world, &types)[..] else { panic!("not one beam") };
    let ends = [scene.actor(id).attachment_position("chest").unwrap(), Vec3::new(-300.0, 0.0, 60.0)];
    assert_eq!([beam.path[0], beam.path[beam.path.len() - 1]], ends);
    assert_eq!((beam.width, beam.color.w), (44.0, 1.0), "the second of the row's kinds");
    let opacities = [17, 4].map(|ticks| {
        scene.play(ticks);
        scene.actors.beams(&scene.fixture.world, &types).first().map(|beam| (beam.color.w * 100.0).round())
    });
    assert_eq!(opacities, [Some(50.0), None]);
}

#[test]
fn lightning_takes_its_look_from_the_table_whatever_that_holds() {
    let table = crate::fixture::slk(&[
        "Name Dir file AvgSegLen Width R G B A NoiseScale",
        "GOOD Gravefire Sprites.blp 100 30 255 0 0 255 0",
        "ODDS Gone Gone.blp 0 -5 x 255 255 255 1e30",
    ]);
    let files = files().with(Arc::new(MemoryFiles::new("test").with(r"Splats\LightningData.slk", table)));
    let mut scene = TestScene::new(Fixture::new());
    let bolt = |kind: &str| Lightning {
        id: 1,
        kind: kind.into(),
        ends: [[0.0; 3], [400.0, 0.0, 0.0]],
        colour: [1.0; 4],
        shows_in_fog: false,
    };
    Arc::make_mut(&mut scene.fixture.view.screen).lightning = ["good", "ODDS", "NONE"].map(bolt).into();
    scene.play(1);
    let [types, no_table] = [files, FileStack::default()].map(|files| LightningTypes::load(&files, &scene.library));
    let [good, odd, unknown] = &scene.actors.beams(&scene.fixture.world, &types)[..] else { panic!("not three") };
    assert_eq!(good.path, [0.0, 100.0, 200.0, 300.0, 400.0].map(|x| Vec3::X * x));
    assert_eq!((good.image, good.width), (Some(&r"Gravefire\Sprites.blp".into()), 30.0));
    assert_eq!(good.color.to_array(), [1.0, 0.0, 0.0, 1.0]);
    assert_eq!((odd.image, odd.width, odd.path.len()), (None, 0.0, 49));
    assert!(unknown.width > 0.0 && *unknown == scene.actors.beams(&scene.fixture.world, &no_table)[0]);
}

#[test]
fn a_spare_weapon_and_an_effect_row_give_their_missiles() {
    let mut scene = TestScene::new(Fixture::new());
    let rules = scene.fixture.world.rules.clone();
    let has_art =
        |kind: &&gravefire_data::rules::UnitType| kind.spare_weapons.iter().any(|it| it.missile.model.is_some());
    let kind = rules.units.all().iter().find(has_art).unwrap();
    let shot = protocol::MissileView {
        shooter: kind.id,
        weapon: kind.weapons.len() as u8,
        spell: None,
        owner: PlayerId(0),
        launched_from: Vec2::ZERO,
        motion: Motion::default(),
        target: None,
        aim: Vec2::new(400.0, 0.0),
    };
    scene.fixture.view.missiles.insert(1, shot.clone());
    scene.fixture.view.missiles.insert(2, protocol::MissileView { spell: Some(ObjectId::new(b"ANvc")), ..shot });
    scene.play(1);
    let models: Vec<_> = scene.actors.actors().map(|actor| format!("{}.mdx", actor.rig().model().name)).collect();
    assert_eq!(models, [kind.spare_weapons[0].missile.model.as_ref().unwrap().file_name(), "FlameBolt.mdx"]);
}

#[test]
fn an_installs_row_takes_no_art_from_the_starter_set_and_a_lone_change_keeps_it() {
    let changed = || MemoryFiles::new("test").with(r"Units\HumanAbilityFunc.txt", "[AHtb]\nMissileart=Hammer.mdl");
    let whole = changed().with(r"Units\AbilityData.slk", crate::fixture::slk(&["alias code", "AHtb AHtb"]));
    let kept = [changed(), whole].map(|layer| {
        let tables = gravefire_data::Tables::load(&files().with(Arc::new(layer))).unwrap();
        let row = tables.get(gravefire_data::ObjectKind::Ability, ObjectId::new(b"AHtb")).unwrap();
        ["Missileart", "Order", "Targetart", "Effectsound"].map(|field| row.word(field).is_some())
    });
    assert_eq!(kept, [[true; 4], [true, true, false, false]]);
}

#[test]
fn a_scripts_effect_plays_the_animation_that_is_picked_from_the_moment_given() {
    let mut scene = TestScene::new(Fixture::new());
    let model =
        scene.fixture.world.rules.units.get("ugho".parse().unwrap()).unwrap().art.model.as_ref().unwrap().to_string();
    let effect = SpecialEffect { model, scale: 1.0, stretch: [1.0; 3], time_scale: 1.0, ..SpecialEffect::default() };
    Arc::make_mut(&mut scene.fixture.view.screen).effects = vec![effect];
    let mut after = |ticks, change: &dyn Fn(&mut SpecialEffect, Millis)| {
        change(&mut Arc::make_mut(&mut scene.fixture.view.screen).effects[0], scene.fixture.view.time);
        scene.play(ticks);
        let actor = scene.actors.actors().next().unwrap();
        (actor.rig().model().sequences[actor.sequence().unwrap()].name.to_lowercase(), actor.moment().elapsed)
    };
    assert!(after(2, &|it, now| it.animation = Some((6, now))).0.starts_with("attack"));
    assert!(after(100, &|_, _| {}).0.starts_with("stand"));
    assert_eq!(after(200, &|it, now| it.animation = Some((5, now))).0, "walk");
    assert_eq!(after(200, &|it, now| it.animation = Some((1, now))).0, "death");
    let (name, elapsed) = after(5, &|it, now| (it.seek, it.time_scale) = (Some((0.25, now)), 0.0));
    assert_eq!((&*name, elapsed as f32), ("death", 250.0));
}
