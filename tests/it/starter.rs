//! The whole starter set, put through the program's own checker.

use crate::maps::run;
use gravefire_formats::FileSource;
use gravefire_starter::{MELEE_MAPS, Starter};
use serde_json::Value;
use std::fs;

#[test]
fn the_starter_set_and_its_melee_maps_check_clean() {
    let folder = tempfile::tempdir().unwrap();
    // The checker does not read sounds, and they take the longest to make.
    for path in Starter.list().iter().filter(|path| path.extension() != Some("wav")) {
        let target = folder.path().join(path.to_relative().unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::write(target, Starter.read(path).unwrap().unwrap().bytes).unwrap();
    }
    let arguments = ["check", "--json", "--quiet", "--strict", folder.path().to_str().unwrap()];
    let (status, out, errors) =
        run(&arguments.into_iter().chain(MELEE_MAPS.iter().map(|map| map.path)).collect::<Vec<_>>());
    assert_eq!(status, 0, "{errors}\n{out}");
    let report: Value = serde_json::from_str(&out).unwrap();
    assert!(report["files"].as_u64().unwrap() > 500, "{report}");
}
