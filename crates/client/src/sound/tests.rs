use super::*;
use crate::actors::WorldActors;
use crate::controls::Feedback;
use crate::fixture::{Fixture, files};
use gravefire_animation::Library;
use gravefire_base::{Millis, STEP};
use gravefire_data::fire::{FireFamily, FireOverlays};
use gravefire_formats::FileSource;
use gravefire_formats::source::MemoryFiles;
use gravefire_protocol::{self as protocol, Alert, Animation, Playback, UnitFlags, UnitId};
use gravefire_sound::{Capture, SAMPLE_RATE};

struct TestSound {
    fixture: Fixture,
    actors: WorldActors,
    library: Library,
    camera: Camera,
    sound: Soundscape,
    capture: Capture,
}

impl TestSound {
    fn new(files: FileStack) -> Self {
        let ((output, capture), camera) = (Output::capture(), crate::framing::usual_camera());
        let (sound, library) = (Soundscape::new(&files, output), Library::new(Arc::new(files)));
        Self { fixture: Fixture::new(), actors: WorldActors::default(), library, camera, sound, capture }
    }

    /// Every sound file is damaged, so that the warnings say which were asked for.
    fn tracing() -> Self {
        let sounds = files().list().into_iter().filter(|path| path.extension() == Some("wav"));
        Self::new(files().with(Arc::new(sounds.fold(MemoryFiles::new("test"), |all, it| all.with(it.as_str(), "")))))
    }

    fn labels(&mut self) -> Vec<String> {
        let label =
            |warning: String| warning.split(".wav").next()?.rsplit('\\').next().map(|it| it[..it.len() - 1].into());
        self.sound.take_warnings().into_iter().map(|warning| label(warning).unwrap()).collect()
    }

    /// Returns the loudness in each ear.
    fn play(&mut self, ticks: u32) -> [f32; 2] {
        let mut frames = vec![[0.0; 2]; (SAMPLE_RATE / 20 * ticks) as usize];
        for tick in frames.chunks_mut(SAMPLE_RATE as usize / 20) {
            self.fixture.tick();
            let world = &self.fixture.world;
            self.actors.observe(world.view());
            self.actors.advance(world, &self.library, &self.camera.view([1280, 720].into()));
            self.sound.play_battlefield(world, &self.camera, &self.actors);
            self.sound.play_script(world, &self.camera);
            self.capture.read(tick);
        }
        [0, 1].map(|listener| {
            (frames.iter().map(|frame| frame[listener].powi(2)).sum::<f32>() / frames.len() as f32).sqrt()
        })
    }

    fn act(&mut self, id: UnitId, words: &'static str) {
        let start = self.fixture.view.time + STEP;
        self.fixture.view.units.get_mut(&id).unwrap().animation =
            Animation { words: words.into(), playback: Playback::Once { start } };
    }
}

#[test]
fn a_fire_is_heard_on_its_side_until_it_is_far_remembered_or_out() {
    let mut test = TestSound::new(files());
    let farm = test.fixture.spawn("hhou", 1, -700.0, 0.0);
    assert_eq!(test.play(2), [0.0; 2]);
    test.fixture.change(farm, |unit| unit.effect = FireOverlays::effect(FireFamily::Human, 20));
    let [left, right] = test.play(20);
    assert!(right > 0.01 && left > right * 1.4, "{left} {right}");
    let mut after = |change: &dyn Fn(&mut TestSound)| {
        change(&mut test);
        test.play(14);
        test.play(10)
    };
    let [left, right] = after(&|test| test.camera.yaw += std::f32::consts::PI);
    assert!(right > left * 1.4);
    assert!(after(&|test| test.camera.distance = 4200.0)[1] < right * 0.7);
    assert_eq!(after(&|test| test.camera.target.x = 4000.0), [0.0; 2]);
    assert!(after(&|test| test.camera.target.x = 0.0)[1] > 0.01);
    assert_eq!(after(&|test| test.fixture.change(farm, |unit| unit.flags.toggle(UnitFlags::REMEMBERED))), [0.0; 2]);
    assert!(after(&|test| test.fixture.change(farm, |unit| unit.flags.toggle(UnitFlags::REMEMBERED)))[1] > 0.01);
    assert_eq!(after(&|test| test.fixture.change(farm, |unit| unit.effect = 0)), [0.0; 2]);
    assert_eq!(test.sound.take_warnings(), [""; 0]);
}

#[test]
fn a_blow_lands_at_its_damage_point_on_the_armour_in_front_and_a_death_is_the_models_own() {
    let mut test = TestSound::tracing();
    let (footman, peasant) = (test.fixture.spawn("hfoo", 0, 0.0, 0.0), test.fixture.spawn("hpea", 0, 0.0, 500.0));
    let ghoul = test.fixture.spawn("ugho", 1, 110.0, 0.0);
    test.fixture.spawn("uske", 1, -70.0, 0.0);
    test.play(1);
    test.act(footman, "attack");
    test.play(9);
    assert_eq!(test.labels(), [""; 0]);
    test.play(20);
    assert_eq!(test.labels(), ["MetalMediumSliceFlesh"]);
    test.act(peasant, "attack lumber");
    test.act(ghoul, "death");
    test.fixture.view.units.get_mut(&ghoul).unwrap().stage = protocol::Stage::Dying;
    test.play(20);
    assert_eq!(test.labels(), ["GhoulDeath", "AxeMediumChopWood"]);
}

#[test]
fn a_corpse_that_comes_into_sight_does_not_die_again() {
    let mut test = TestSound::tracing();
    test.play(40);
    let ghoul = test.fixture.spawn("ugho", 1, 0.0, 0.0);
    let death = Animation { words: "death".into(), playback: Playback::Once { start: Millis(1000) } };
    test.fixture.change(ghoul, |unit| (unit.stage, unit.animation) = (protocol::Stage::Dying, death));
    test.play(20);
    assert_eq!(test.labels(), [""; 0]);
}

#[test]
fn units_answer_selections_and_orders_and_alerts_are_heard_from_anywhere() {
    let mut test = TestSound::tracing();
    let [footman, town, ghoul] =
        [("hfoo", 0), ("htow", 0), ("ugho", 1)].map(|(kind, owner)| test.fixture.spawn(kind, owner, 7000.0, 0.0));
    let peasant = "hpea".parse().unwrap();
    let steps = [
        (Feedback::Selected(footman), "FootmanWhat"),
        (Feedback::Ordered { unit: footman, hostile: false }, "FootmanYes"),
        (Feedback::Ordered { unit: footman, hostile: true }, "FootmanYesAttack"),
        (Feedback::Selected(town), "TownHallWhat"),
        (Feedback::Ordered { unit: town, hostile: false }, "RallyPointPlace"),
        (Feedback::Selected(ghoul), "InterfaceClick"),
        (Feedback::Alert(Alert::Trained, peasant), "PeasantReady"),
        (Feedback::Alert(Alert::TownAttacked, peasant), "TownAttackDefault"),
        (Feedback::Pinged, "MapPing"),
        (Feedback::Refused("No.".into()), "InterfaceError"),
    ];
    for (feedback, wanted) in steps {
        test.sound.play_feedback(&test.fixture.world, &[feedback], 0.0);
        assert_eq!(test.labels(), [wanted]);
    }
}

#[test]
fn a_spell_is_heard_as_it_takes_effect_and_for_as_long_as_it_is_channelled() {
    let mut test = TestSound::tracing();
    let (caster, row) = (test.fixture.spawn("hmpr", 0, 0.0, 0.0), ObjectId::new(b"AHbz"));
    let mut heard = |change: &dyn Fn(&mut protocol::View)| {
        change(&mut test.fixture.view);
        test.play(10);
        test.labels()
    };
    let cue = |row, field| {
        let kind = protocol::CueKind::Art { art: protocol::ArtRef { row, field }, at: Vec2::ZERO, on: None };
        protocol::Cue { sequence: field as u64 + 1, kind }
    };
    assert_eq!(heard(&|view| view.cues.push(cue(row, protocol::ArtField::Caster))), ["FrostCast"]);
    assert_eq!(heard(&|view| view.units.get_mut(&caster).unwrap().casting = Some(row)), ["FrostLoop"]);
    assert_eq!(heard(&|view| view.cues.push(cue(ObjectId::new(b"XHbz"), protocol::ArtField::Effect))), ["FrostHit"]);
}

#[test]
fn every_starter_unit_has_its_sounds_and_every_label_in_a_row_exists() {
    let test = TestSound::new(files());
    let (world, catalogue) = (&test.fixture.world, &test.sound.catalogue);
    let plays = |model: &gravefire_formats::GamePath, words: &str| {
        let mut actor = gravefire_animation::Actor::new(test.library.model(model.as_str()).unwrap(), 1);
        let mut heard = false;
        actor.play(words, gravefire_animation::Playback::Once, 0.0);
        actor.skip(0.1);
        actor.sounds(&mut |code, _| heard |= catalogue.of_event(code).is_some_and(|label| catalogue.has(label)));
        heard
    };
    let mut labels = Vec::new();
    for kind in world.rules.units.all() {
        let field = |name| table_word(world, ObjectKind::Unit, kind.id, name);
        let lines = &["What", "Yes", "YesAttack", "Ready"][..if kind.building { 1 } else { 4 }];
        labels.extend(
            lines.iter().map(|voice_label| format!("{}{voice_label}", field("unitSound").unwrap_or(&kind.name))),
        );
        labels.push(format!("MetalHeavyBash{}", field("armor").unwrap_or(&kind.name)));
        labels.extend(["weapType1", "weapType2"].into_iter().filter_map(|name| Some(format!("{}Flesh", field(name)?))));
        labels.extend(field("BuildingSoundLabel").map(str::to_owned));
        assert!(plays(kind.art.model.as_ref().unwrap(), "death"), "{} dies in silence", kind.id);
        for weapon in kind.weapons.iter().filter(|weapon| weapon.delivery != gravefire_data::rules::Delivery::Instant) {
            let missile = weapon.missile.model.as_ref().unwrap();
            assert!(plays(missile, "stand") && plays(missile, "death"), "{missile} is silent");
        }
    }
    for (_, row) in [ObjectKind::Ability, ObjectKind::Buff].into_iter().flat_map(|kind| world.rules.tables.all(kind)) {
        labels
            .extend(["Effectsound", "Effectsoundlooped"].into_iter().filter_map(|it| row.word(it)).map(str::to_owned));
    }
    labels.retain(|label| !catalogue.has(label));
    assert_eq!(labels, [""; 0]);
}

/// With a tone of one second as `tone.wav`.
fn with_tone() -> TestSound {
    TestSound::new(files_with_tone())
}

fn files_with_tone() -> FileStack {
    let samples: Vec<i16> = (0..8000).map(|place| ((place as f32 * 0.3).sin() * 12_000.0) as i16).collect();
    let tone = MemoryFiles::new("map").with("tone.wav", gravefire_formats::wav::encode(8000, &samples));
    files().with(Arc::new(tone))
}

#[test]
fn a_scripts_sound_comes_from_its_place_plays_once_and_can_be_stopped() {
    use protocol::screen::{Anchor, Sound};
    let mut test = with_tone();
    let place = Some(Anchor { at: Vec2::new(900.0, 0.0), ..Anchor::default() });
    let mut play = |sounds: Vec<Sound>, ticks| {
        Arc::make_mut(&mut test.fixture.view.screen).audio.sounds = sounds;
        test.play(ticks)
    };
    let once = Sound { id: 1, file: "tone.wav".into(), place, ..Sound::default() };
    let [left, right] = play(vec![once.clone()], 22);
    assert!(right > 0.02 && right > 1.5 * left, "{left} {right}");
    assert_eq!(play(vec![once.clone()], 10), [0.0; 2]);
    let looping = Sound { id: 2, is_looping: true, ..once };
    play(vec![looping.clone()], 30);
    assert!(play(vec![looping], 5)[1] > 0.02);
    play(Vec::new(), 10);
    assert_eq!(play(Vec::new(), 5), [0.0; 2]);
}

#[test]
fn music_goes_round_its_list_past_what_is_missing_until_it_is_stopped() {
    let mut test = with_tone();
    let music = protocol::screen::Music { list: "gone.mp3;tone.wav".into(), ..Default::default() };
    Arc::make_mut(&mut test.fixture.view.screen).audio.map_music = Some(music);
    test.play(50);
    assert!(test.play(10)[0] > 0.02);
    Arc::make_mut(&mut test.fixture.view.screen).audio.music_stopped = Some((Millis(0), false));
    test.play(10);
    assert_eq!((test.play(5), test.sound.take_warnings()), ([0.0; 2], vec![]));
}

#[test]
fn a_named_list_comes_from_the_skin_and_plays_on_when_a_scripts_own_music_is_missing() {
    let skin = MemoryFiles::new("map").with("war3mapSkin.txt", "[CustomSkin]\nMusic_V1=gone.mp3;tone.wav\n");
    let mut test = TestSound::new(files_with_tone().with(Arc::new(skin)));
    let named =
        |list: &str| Some(protocol::screen::Music { list: list.into(), is_shuffled: true, ..Default::default() });
    let audio = &mut Arc::make_mut(&mut test.fixture.view.screen).audio;
    (audio.map_music, audio.music) = (named("Music"), named("gone.mp3"));
    test.play(10);
    assert!(test.play(10)[0] > 0.02);
}
