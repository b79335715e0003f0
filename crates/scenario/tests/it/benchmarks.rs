//! That the benchmarks do their work. How fast is not tested.

use crate::starter;
use gravefire_base::Millis;
use gravefire_scenario::bench::{self, BenchError, Report, Workload};

fn run(workload: Workload, units: usize) -> Report {
    bench::run(workload, units, workload.standard_length().min(Millis(30_000)), &starter()).unwrap()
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

/// The value is the same in every build and on every platform. It changes when the rules or the state's layout do.
#[test]
fn one_seed_gives_one_hash() {
    assert_eq!(run(Workload::Necropolis, 200).hash, "HASH");
}

#[test]
fn too_many_units_are_refused() {
    for (workload, units) in [(Workload::Fight, usize::MAX), (Workload::Idle, 20_000)] {
        assert!(matches!(bench::run(workload, units, Millis::ZERO, &starter()), Err(BenchError::TooMany { .. })));
    }
}
