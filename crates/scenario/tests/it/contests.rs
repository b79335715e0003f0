//! Skirmishes that the host has rigged, to see the computer player and the audit at work.

use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::fire::FireMode;
use gravefire_protocol::{Job, UnitId, UnitView, Viewer};
use gravefire_scenario::contest::{PlayOptions, Report, play};
use gravefire_server::{Difficulty, Lineup, Match, PlayableMap, open_data};
use gravefire_sim::{HostCommand, Spawn};

/// The computer is player 0. Player 1 does nothing.
fn start() -> Match {
    let playable = PlayableMap::load(None, &open_data(&[]).unwrap(), FireMode::Standard).unwrap();
    let players = [("human", Some(Difficulty::Hard), None), ("human", None, None)];
    Match::skirmish(&playable, &Lineup::in_order(players, 1)).unwrap()
}

fn play_until(game: &mut Match, seconds: u64, audit: bool) -> Report {
    play(game, PlayOptions { time_limit: Millis(seconds * 1000), audit }, drop)
}

fn units(game: &Match, wanted: impl Fn(&UnitView) -> bool) -> Vec<UnitId> {
    let view = game.world().view(Viewer::AllSeeing, u64::MAX);
    view.units.iter().filter(|(_, unit)| wanted(unit)).map(|(&id, _)| id).collect()
}

#[test]
fn the_computer_hunts_down_a_hall_hidden_far_from_any_start_or_mine() {
    let mut game = start();
    let town = units(&game, |unit| unit.owner == PlayerId(1));
    // In a dead end behind a creep camp on the far bank.
    game.spawn(Spawn::new(ObjectId::new(b"htow"), PlayerId(1), Vec2::new(-1024.0, 4864.0))).unwrap();
    town.into_iter().for_each(|unit| game.host(HostCommand::Kill(unit)));
    let report = play_until(&mut game, 15 * 60, false);
    assert_eq!(report.winner().map(|winner| winner.side.player), Some(PlayerId(0)));
}

#[test]
fn the_audit_names_a_worker_that_gets_nowhere() {
    let mut game = start();
    assert_eq!(play_until(&mut game, 60, true).fault, None);
    let job = |unit: &UnitView| unit.private.as_ref()?.work.as_ref()?.job;
    for worker in units(&game, |unit| matches!(job(unit), Some(Job::Gold(_)))) {
        game.host(HostCommand::Stun(worker, Millis::NEVER));
    }
    let fault = play_until(&mut game, 200, true).fault.unwrap();
    assert!(fault.contains("player 0's hpea") && fault.contains("stuck"), "{fault}");
}
