//! The whole starter set, put through the program's own checker.

use crate::maps::run;
use gravefire_starter::MELEE_MAPS;
use serde_json::Value;

#[test]
fn the_exported_starter_set_and_its_melee_maps_check_clean() {
    let folder = tempfile::tempdir().unwrap();
    let inside = |path: &str| folder.path().join(path.replace('\\', "/")).to_str().unwrap().to_owned();
    assert_eq!(run(&["export", &inside("")]).0, 0);
    let paths: Vec<String> = [""].into_iter().chain(MELEE_MAPS.iter().map(|map| map.path)).map(inside).collect();
    let arguments = ["check", "--json", "--quiet", "--strict"].into_iter().chain(paths.iter().map(String::as_str));
    let (status, out, errors) = run(&arguments.collect::<Vec<_>>());
    assert_eq!(status, 0, "{errors}\n{out}");
    let report: Value = serde_json::from_str(&out).unwrap();
    assert!(report["files"].as_u64().unwrap() > 500, "{report}");
}
