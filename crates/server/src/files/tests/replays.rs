use super::*;
use crate::{Fight, FightSearch, Replay, Verdict};
use gravefire_base::{Millis, STEP};
use gravefire_protocol::{Fate, UnitView, View, Viewer};
use gravefire_sim::RULES_VERSION;

/// Movement and regeneration may be slightly off, and everything else must be equal.
#[track_caller]
pub fn assert_shows(shown: &View, truth: &View) {
    let time = truth.time;
    assert!(shown.units.keys().eq(truth.units.keys()), "the units at {time:?}");
    for (shown, truth) in shown.units.values().zip(truth.units.values()) {
        assert!(shown.motion.at(time).distance(truth.motion.at(time)) < 50.0);
        assert!((shown.life.at(time) - truth.life.at(time)).abs() < 0.1);
        let (motion, facing, life, mana) = (truth.motion, truth.facing, truth.life, truth.mana);
        assert_eq!(UnitView { motion, facing, life, mana, ..shown.clone() }, *truth, "at {time:?}");
    }
    assert!(shown.missiles.keys().eq(truth.missiles.keys()));
    assert_eq!(View { units: truth.units.clone(), missiles: truth.missiles.clone(), ..shown.clone() }, *truth);
}

#[test]
fn a_replay_shows_what_happened_however_a_tick_is_reached() {
    let (mut game, file) = (battle(), Scratch::new());
    game.record(&file.path(), &about()).unwrap();
    let (mut truths, mut last_cue) = (Vec::new(), 0);
    for _ in 0..=900 {
        let view = game.world().view(Viewer::AllSeeing, last_cue);
        last_cue = view.cues.last().map_or(last_cue, |cue| cue.sequence);
        truths.push(view);
        game.step();
    }
    assert!(last_cue > 0 && truths.iter().any(|view| !view.missiles.is_empty()));
    game.finish_recording().unwrap();

    let mut replay = Replay::open(&file.path()).unwrap();
    let mut played = Vec::new();
    for truth in &truths {
        assert_shows(replay.all_seeing_view(), truth);
        played.push([Viewer::AllSeeing, Viewer::Player(PLAYERS[1])].map(|viewer| replay.view(viewer)));
        assert!(replay.step().unwrap());
    }
    assert!(!replay.step().unwrap() && replay.is_finished() && replay.time() == game.world().time());
    for tick in [0, 899, 400, 399, 401, 41, 800, 801, 3] {
        replay.seek(Millis(tick * STEP.0 + 7)).unwrap();
        assert!(
            [Viewer::AllSeeing, Viewer::Player(PLAYERS[1])].map(|viewer| replay.view(viewer)) == played[tick as usize]
        );
    }
    assert_eq!(replay.verify(&mut |_| {}), Ok(Verdict::Same { ticks: 901, hash: game.world().hash() }));
}

#[test]
fn a_players_fog_in_a_replay_hides_what_it_hid_in_the_match() {
    let (mut game, file) = (battle(), Scratch::new());
    game.record(&file.path(), &about()).unwrap();
    run(&mut game, 500);
    game.finish_recording().unwrap();
    let mut replay = Replay::open(&file.path()).unwrap();
    replay.seek(Millis::NEVER).unwrap();
    for viewer in PLAYERS.map(Viewer::Player) {
        let (shown, mut truth) = (replay.view(viewer), game.world().view(viewer, u64::MAX));
        // A shop's wares differ for each player, and are not recorded.
        truth.units.values_mut().for_each(|unit| unit.shop = None);
        assert!(truth.units.len() + 10 < replay.view(Viewer::AllSeeing).units.len() && truth.fog.is_some());
        assert_shows(&View { cues: Vec::new(), ..shown }, &truth);
    }
}

#[test]
fn a_recording_that_is_never_ended_plays_up_to_its_last_two_seconds() {
    let (mut game, file) = (skirmish(), Scratch::new());
    game.record(&file.path(), &about()).unwrap();
    run(&mut game, 119);
    // A copy records nothing, not even an end.
    run(&mut game.clone(), 50);
    let replay = Replay::open(&file.path()).unwrap();
    assert_eq!((replay.end(), replay.is_finished()), (Millis(4000), false));
    assert!(matches!(replay.verify(&mut |_| {}), Ok(Verdict::Same { ticks: 80, .. })));
    drop(game);
    assert_eq!(Replay::open(&file.path()).unwrap().end(), Millis(5950));
}

#[test]
fn a_replay_cut_anywhere_after_its_first_view_plays_and_verifies() {
    let bytes = sample(StoredKind::Replay);
    let end_after = |cut: usize| {
        let replay = Replay::open(&Scratch::holding(&bytes[..bytes.len() - cut]).path()).unwrap();
        let end = replay.end();
        assert!(!replay.is_finished() && matches!(replay.verify(&mut |_| {}), Ok(Verdict::Same { .. })));
        end
    };
    assert_eq!([1, 20, 100].map(end_after), [15_000, 15_000, 14_000].map(Millis));
}

#[test]
fn verifying_names_the_first_tick_that_differs() {
    let file = forged(StoredKind::Replay, Tag::TICKS, 1, |ticks| *at(ticks, "hashes.4") = 0.into());
    let verdict = Replay::open(&file.path()).unwrap().verify(&mut |_| {});
    assert_eq!(verdict, Ok(Verdict::Differs { tick: 245, time: Millis(12_250) }));

    let surrender =
        Value::serialized(&[(Millis(10_500), crate::Input::Player(PLAYERS[0], Command::Surrender))]).unwrap();
    let file = forged(StoredKind::Replay, Tag::TICKS, 0, |ticks| {
        let inputs = at(ticks, "inputs").as_array_mut().unwrap();
        inputs.extend(surrender.into_array().unwrap());
        inputs.sort_by_key(|input| input.as_array().unwrap()[0].as_integer());
    });
    let verdict = Replay::open(&file.path()).unwrap().verify(&mut |_| {});
    assert_eq!(verdict, Ok(Verdict::Differs { tick: 211, time: Millis(10_550) }));
}

#[test]
fn another_rules_version_can_be_watched_and_not_verified() {
    let recorded = RULES_VERSION + 1;
    let file = forged(StoredKind::Replay, Tag::SUMMARY, 0, |summary| *at(summary, "rules_version") = recorded.into());
    let mut replay = Replay::open(&file.path()).unwrap();
    replay.seek(Millis::NEVER).unwrap();
    assert_eq!(replay.time(), Millis(15_000));
    assert_eq!(replay.verify(&mut |_| {}), Ok(Verdict::OtherRules { recorded, current: RULES_VERSION }));
}

#[test]
fn recording_replaces_only_a_replay() {
    let (mut game, notes) = (skirmish(), Scratch::holding(b"my notes"));
    assert!(game.record(&notes.path(), &about()).unwrap_err().cause.contains("not a replay"));
    assert_eq!(std::fs::read(notes.path()).unwrap(), b"my notes");
    let old = Scratch::holding(sample(StoredKind::Replay));
    game.record(&old.path(), &about()).and_then(|()| game.finish_recording()).unwrap();
    assert_eq!(Replay::open(&old.path()).unwrap().end(), Millis::ZERO);
}

#[test]
fn a_listing_has_the_sides_of_the_last_tick() {
    let (mut game, file) = (skirmish(), Scratch::new());
    game.record(&file.path(), &about()).unwrap();
    run(&mut game, 50);
    game.command_for(PLAYERS[1], Command::Surrender);
    run(&mut game, 50);
    game.finish_recording().unwrap();
    let sides = read_listing(&file.path(), StoredKind::Replay).unwrap().sides;
    let fates: Vec<_> = sides.iter().map(|side| (&*side.race, side.fate)).collect();
    assert_eq!(fates, [("human", Fate::Won), ("undead", Fate::Surrendered)]);

    for path in super::fixtures::fixtures(StoredKind::Replay) {
        let mut replay = Replay::open(&path).unwrap();
        replay.seek(Millis::NEVER).unwrap();
        assert_eq!(read_listing(&path, StoredKind::Replay).unwrap().sides, *replay.all_seeing_view().sides);
    }
}

fn fights_in(replay: &mut Replay) -> Vec<Fight> {
    let mut search = FightSearch::default();
    while replay.search_for_fights(&mut search).unwrap() {}
    search.fights().cloned().collect()
}

#[test]
fn deaths_that_are_near_in_time_and_place_make_a_fight() {
    let (mut game, file) = (skirmish(), Scratch::new());
    game.record(&file.path(), &about()).unwrap();
    let deaths = [(1, 0, 0.0), (4, 1, 200.0), (1, 0, 3500.0), (1, 1, 400.0), (16, 1, 0.0), (1, 1, 0.0)];
    for (wait, player, x) in deaths {
        run(&mut game, 20 * wait - 2);
        let unit = game.spawn(Spawn::new("hpea".parse().unwrap(), PLAYERS[player], Vec2::new(x, 0.0))).unwrap();
        run(&mut game, 1);
        game.host(gravefire_sim::HostCommand::Kill(unit));
        run(&mut game, 1);
    }
    game.finish_recording().unwrap();
    let mut replay = Replay::open(&file.path()).unwrap();
    let fights = fights_in(&mut replay);
    let told = |it: &Fight| (it.first_death.0, it.last_death.0, Vec::from_iter(it.losses.values().copied()));
    assert_eq!(fights.iter().map(told).collect::<Vec<_>>(), [(1000, 7000, vec![1, 2]), (23_000, 24_000, vec![2])]);
    assert!(fights[0].at.distance(Vec2::new(200.0, 0.0)) < 50.0);
    assert!(replay.time() == replay.start() && replay.step().unwrap());
}

#[test]
fn the_battle_is_found_in_a_replay_of_release_1() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-1-rules-1/battle.gfreplay");
    let fights = fights_in(&mut Replay::open(&path).unwrap());
    assert!(fights.len() == 1 && fights[0].deaths() >= 5 && fights[0].losses.len() == 2, "{fights:?}");
}
