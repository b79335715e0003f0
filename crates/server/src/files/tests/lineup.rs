//! A skirmish's colours, handicaps, resources and teams, through saves and replays.

use super::*;
use crate::{Replay, Verdict};
use gravefire_base::Millis;
use gravefire_data::SkirmishError;
use gravefire_data::skirmish::Resources;
use gravefire_protocol::{CueKind, View, Viewer};

static MAP: LazyLock<PlayableMap> =
    LazyLock::new(|| PlayableMap::load(Some("gallows-cross".as_ref()), &starter(), FireMode::Standard).unwrap());

/// The first two are allies.
fn lineup() -> Lineup {
    let mut lineup = Lineup::in_order([Some(0), Some(0), None].map(|team| ("human", None, team)), 3);
    lineup.skirmish.resources = Some(Resources { gold: 2500, lumber: 7 });
    (lineup.skirmish.players[1].colour, lineup.skirmish.players[1].handicap) = (Some(9), Some(60));
    lineup
}

#[track_caller]
fn assert_has_options(view: &View) {
    assert_eq!(view.sides.iter().map(|side| side.colour).collect::<Vec<_>>(), [None, Some(9), None]);
    assert!(view.sides.iter().map(|side| &view.players[&side.player]).all(|it| (it.gold, it.lumber) == (2500, 7)));
    for unit in view.units.values().filter(|unit| view.side(unit.owner).is_some()) {
        let life = MAP.rules.units.get(unit.kind).unwrap().max_life * if unit.owner == PLAYERS[1] { 0.6 } else { 1.0 };
        assert!((unit.life.max - life).abs() < 1.0 && unit.health == u8::MAX, "{unit:?}");
    }
}

#[test]
fn the_options_are_kept_by_a_save_a_replay_and_a_fresh_start_from_the_save() {
    let (mut game, [save, replay]) = (Match::skirmish(&*MAP, &lineup()).unwrap(), [Scratch::new(), Scratch::new()]);
    game.record(&replay.path(), &about()).unwrap();
    run(&mut game, 7);
    game.flush_recording();
    game.save(&about()).unwrap().write(&save.path()).unwrap();
    let loaded = Save::read(&save.path()).unwrap().resume().unwrap();
    let afresh = Match::skirmish(loaded.world().setup().clone(), loaded.lineup().unwrap()).unwrap();
    for game in [&game, &loaded, &afresh] {
        assert_has_options(&game.world().view(Viewer::AllSeeing, 0));
    }
    let mut replay = Replay::open(&replay.path()).unwrap();
    replay.seek(Millis::NEVER).unwrap();
    assert_eq!(replay.time(), game.world().time());
    assert_has_options(replay.all_seeing_view());
    let camps = game.world().view(Viewer::Player(PLAYERS[0]), 0).camps;
    assert!(!camps.is_empty() && replay.view(Viewer::Player(PLAYERS[0])).camps == camps);
}

#[test]
fn an_impossible_option_is_refused() {
    let fault = |change: fn(&mut Skirmish)| {
        let mut lineup = lineup();
        change(&mut lineup.skirmish);
        Match::skirmish(&*MAP, &lineup).err().unwrap()
    };
    assert_eq!(fault(|it| it.players[0].colour = Some(24)), SkirmishError::NoSuchColour { player: 0, colour: 24 });
    assert_eq!(fault(|it| it.players[0].colour = Some(2)), SkirmishError::ColourTwice(2));
    assert_eq!(fault(|it| it.players[0].handicap = Some(0)), SkirmishError::BadHandicap { player: 0, handicap: 0 });
    assert_eq!(fault(|it| it.resources = Some(Resources { gold: 0, lumber: u32::MAX })), SkirmishError::TooRich);
}

#[test]
fn a_replay_shows_a_ping_to_those_who_saw_it() {
    let (mut game, file) = (Match::skirmish(&*MAP, &lineup()).unwrap(), Scratch::new());
    game.record(&file.path(), &about()).unwrap();
    for bad in [f32::NAN, 1e9] {
        assert!(game.try_command(PLAYERS[0], Command::Ping { at: Vec2::new(bad, 0.0) }).is_err());
    }
    game.try_command(PLAYERS[0], Command::Ping { at: Vec2::ZERO }).unwrap();
    run(&mut game, 2);
    game.finish_recording().unwrap();
    let mut replay = Replay::open(&file.path()).unwrap();
    replay.step().unwrap();
    let pings = |viewer| replay.view(viewer).cues.iter().filter(|it| matches!(it.kind, CueKind::Ping { .. })).count();
    assert_eq!([0, 1, 2].map(|player| pings(Viewer::Player(PlayerId(player)))), [1, 1, 0]);
    assert_eq!(pings(Viewer::AllSeeing), 1);
    assert!(matches!(replay.verify(&mut |_| {}), Ok(Verdict::Same { .. })));
}
