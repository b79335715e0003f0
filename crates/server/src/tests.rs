use super::*;
use crate::files::*;
use gravefire_base::{FireSlot, ObjectId, Vec2};
use gravefire_base::{Millis, PlayerId};
use gravefire_data::fire::FireMode;
use gravefire_data::{Board, FileStack, Tables};
use gravefire_protocol::{Command, Order, Target, Viewer};
use gravefire_protocol::{Decoder, Stage, UnitFlags};
use gravefire_sim::{Setup, Spawn};
use std::sync::Arc;

fn new_match() -> Match {
    let tables = Tables::load(&FileStack::default().with(Arc::new(gravefire_starter::Starter))).unwrap();
    let rules = gravefire_abilities::read_rules(tables, FireMode::Standard).unwrap();
    let spellbook = Arc::new(gravefire_abilities::spellbook(&rules));
    Match::new(Setup {
        rules: Arc::new(rules),
        spellbook,
        board: Arc::new(Board::open_field()),
        mode: &gravefire_melee::Melee,
        seed: 1,
        fog: true,
    })
}

fn spawn(kind: &[u8; 4], x: f32) -> Spawn {
    Spawn::new(ObjectId::new(kind), PlayerId(0), Vec2::new(x, 0.0))
}

#[test]
fn a_late_seat_sees_the_present_and_then_a_steady_fire_and_a_corpse_send_nothing() {
    let mut game = new_match();
    let farm = game.spawn(Spawn { life: Some(100.0), ..spawn(b"hhou", 0.0) }).unwrap();
    let body = game.spawn(Spawn { dead: true, ..spawn(b"hfoo", 300.0) }).unwrap();
    game.spawn(spawn(b"unec", 500.0)).unwrap();
    (0..400).for_each(|_| game.step());
    let (seat, nobody) = (game.connect(Viewer::Player(PlayerId(0))), game.connect(Viewer::Player(PlayerId(5))));
    let mut decoder = Decoder::default();
    let view = decoder.decode(&game.update(seat)).unwrap();
    assert!(
        view.units[&farm].flags.contains(UnitFlags::BUILDING)
            && view.units[&farm].effect_flags.burns_at(FireSlot::Third)
    );
    assert_eq!(view.units[&body].stage, Stage::Bone);
    game.update(nobody);
    for _ in 0..400 {
        game.step();
        assert_eq!(game.update(seat), game.update(nobody));
    }
}

#[test]
fn a_seat_commands_only_as_its_player_and_hears_each_cue_once() {
    let mut game = new_match();
    let units = vec![game.spawn(spawn(b"unec", 0.0)).unwrap()];
    let (seat, watcher) = (game.connect(Viewer::Player(PlayerId(0))), game.connect(Viewer::AllSeeing));
    let command = Command::Order { units, order: Order::new("raisedead", None) };
    game.submit(watcher, command.clone());
    game.submit(seat, command.clone());
    assert_eq!(game.log()[1..], [(Millis::ZERO, Input::Player(PlayerId(0), command))]);
    let mut decoder = Decoder::default();
    let cues = [(); 3].map(|()| {
        game.step();
        decoder.decode(&game.update(seat)).unwrap().cues.len()
    });
    assert_eq!(cues, [1, 0, 0]);
}

#[test]
fn a_point_that_is_no_number_does_not_end_the_replay() {
    let (mut game, folder) = (new_match(), tempfile::tempdir().unwrap());
    let (units, path) = (vec![game.spawn(spawn(b"hpea", 0.0)).unwrap()], folder.path().join("replay"));
    game.record(&path, &About::default()).unwrap();
    for at in [Vec2::new(f32::NAN, 0.0), Vec2::new(0.0, f32::NAN), Vec2::new(f32::INFINITY, 0.0)] {
        let order = Command::Order { units: units.clone(), order: Order::new(Order::MOVE, Some(Target::Point(at))) };
        let build = Command::Build { workers: units.clone(), kind: ObjectId::new(b"hhou"), at, queued: false };
        assert!([order, build].into_iter().all(|command| game.try_command(PlayerId(0), command).is_err()));
        game.step();
    }
    game.finish_recording().unwrap();
    let verdict = Replay::open(&path).unwrap().verify(&mut |_| {}).unwrap();
    assert_eq!(verdict, Verdict::Same { ticks: 3, hash: game.world().hash() });
}
