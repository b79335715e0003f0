//! That the benchmarks do their work. How fast is not tested.

use crate::starter;
use gravefire_base::Millis;
use gravefire_scenario::bench::{self, BenchError, BenchOptions, Report, Workload};

fn run(workload: Workload, units: usize) -> Report {
    let plan = BenchOptions::standard(workload, units);
    bench::run(&BenchOptions { length: plan.length.min(Millis(30_000)), ..plan }, &starter()).unwrap()
}

#[test]
fn each_workload_does_its_work_without_piling_up() {
    let [idle, walk, wall, fight, brawl, necropolis, corpses] = {
        use Workload::{Brawl, Corpses, Fight, Idle, Move, Necropolis, Wall};
        [Idle, Move, Wall, Fight, Brawl, Necropolis, Corpses].map(|workload| run(workload, 400))
    };
    assert_eq!((idle.walked, idle.dead, walk.walked, wall.past_wall, corpses.dead), (0.0, 0, 5400.0, 400, 400));
    assert!(fight.dead > 100 && brawl.dead > 300 && necropolis.dead > 10, "{fight:?} {brawl:?} {necropolis:?}");
    for report in [idle, walk, wall, fight, brawl, necropolis] {
        assert!(report.overlapping_pairs * 50 <= report.units - report.dead, "{report:?}");
    }
}

#[test]
fn in_a_war_at_least_a_fifth_die() {
    let report = run(Workload::War, 400);
    assert!(report.dead * 5 >= 400 && report.overlapping_pairs * 50 <= 400 - report.dead, "{report:?}");
}

#[test]
fn a_pile_of_units_leaves_its_spot() {
    let report = run(Workload::Stack, 100);
    assert!(report.walked > 3500.0 && report.overlapping_pairs <= 20, "{report:?}");
}

#[test]
fn each_of_many_expectations_finds_its_unit() {
    assert_eq!(bench::expectations::run(400, &starter()).unwrap().passed, 400);
}

#[test]
fn an_army_that_is_barred_from_its_goal_comes_up_to_the_wall() {
    let report = run(Workload::Barred, 400);
    assert!(report.past_wall == 0 && report.walked > 1800.0 && report.overlapping_pairs <= 8, "{report:?}");
}

#[test]
fn watching_a_battle_does_not_change_it() {
    let [alone, watched] = [0, 2].map(|clients| {
        let plan =
            BenchOptions { clients, length: Millis(15_000), ..BenchOptions::standard(Workload::Necropolis, 100) };
        bench::run(&plan, &starter()).unwrap()
    });
    assert_eq!(alone.hash, watched.hash);
    assert!(alone.bytes_per_game_second == 0.0 && watched.bytes_per_game_second > 0.0);
}

#[test]
fn the_field_grows_to_hold_the_armies_up_to_the_limit() {
    let set_up = |workload, units| {
        bench::run(&BenchOptions { length: Millis::ZERO, ..BenchOptions::standard(workload, units) }, &starter())
    };
    assert_eq!([1000, 16_000].map(|units| set_up(Workload::Idle, units).unwrap().field_tiles), [128, 160]);
    assert!(matches!(set_up(Workload::Fight, usize::MAX), Err(BenchError::TooMany { .. })));
}

#[test]
fn over_the_network_a_moving_unit_costs_at_most_60_bytes_a_second_and_a_still_one_none() {
    let served = |workload, units| {
        let plan = BenchOptions {
            clients: 1,
            network: true,
            length: Millis(15_000),
            ..BenchOptions::standard(workload, units)
        };
        bench::run(&plan, &starter()).unwrap()
    };
    let [one, idle, wall] = [served(Workload::Idle, 1), served(Workload::Idle, 400), served(Workload::Wall, 400)];
    assert!(idle.steady_bytes_per_game_second <= one.steady_bytes_per_game_second + 40, "{one:?} {idle:?}");
    assert!((2.0..60.0).contains(&((wall.bytes_per_game_second - idle.bytes_per_game_second) / 400.0)), "{wall:?}");
    assert!(wall.late_join_seconds.is_some_and(|seconds| (0.1..1.0).contains(&seconds)), "{wall:?}");
}
