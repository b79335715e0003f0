//! `inspect`, `replay` and `play` on saves and replays: what they print, and their exit status.

use crate::maps::run;
use gravefire_server::files::*;
use gravefire_server::{FORMAT_VERSION, Replay, StoredKind};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

fn newest_fixture(kind: StoredKind) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/server/fixtures");
    let files = root.read_dir().unwrap().map(|folder| folder.unwrap().path().join("battle.gfreplay"));
    let versions = |path: &PathBuf| Replay::open(path).map(|it| (it.summary.format_version, it.summary.rules_version));
    files.max_by_key(|path| versions(path).ok()).unwrap().with_extension(kind.extension())
}

#[track_caller]
fn json_of(arguments: &[&str]) -> Value {
    let (status, out, errors) = run(arguments);
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn inspect_tells_what_a_save_and_a_replay_hold_whatever_they_are_called() {
    for (kind, time) in [(StoredKind::Save, 10.0), (StoredKind::Replay, 45.0)] {
        let copy = tempfile::NamedTempFile::new().unwrap();
        std::fs::copy(newest_fixture(kind), &copy).unwrap();
        let report = json_of(&["inspect", copy.path().to_str().unwrap(), "--json"]);
        let found = json!([report["kind"], report["time"], report["format_version"], report["players"][1]["race"]]);
        assert_eq!(found, json!([kind.word(), time, FORMAT_VERSION, "undead"]));
    }
}

#[test]
fn a_replay_that_was_cut_off_is_verified_as_far_as_it_goes() {
    let (bytes, copy) =
        (std::fs::read(newest_fixture(StoredKind::Replay)).unwrap(), tempfile::NamedTempFile::new().unwrap());
    // That cuts into the last second's views, which are written after its commands.
    std::fs::write(&copy, &bytes[..bytes.len() - 100]).unwrap();
    let (status, out, errors) = run(&["replay", copy.path().to_str().unwrap(), "--verify"]);
    assert!(status == 0 && out.contains("all 900 ticks") && errors.contains("reaches 44 s"), "{out}{errors}");
}

#[test]
fn a_damaged_file_is_refused_by_name_and_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let open = if cfg!(feature = "window") { "play" } else { "inspect" };
    for (kind, command) in [(StoredKind::Save, open), (StoredKind::Save, "inspect"), (StoredKind::Replay, "replay")] {
        let (path, mut bytes) = (folder.path().join("mine"), std::fs::read(newest_fixture(kind)).unwrap());
        bytes[5000] ^= 1;
        std::fs::write(&path, &bytes).unwrap();
        let (status, out, errors) = run(&[command, path.to_str().unwrap()]);
        assert_eq!((status, out.as_str()), (2, ""));
        assert!(errors.contains("mine: it is damaged") && errors.contains("checksum"), "{errors}");
        assert!(std::fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn the_replay_of_a_match_verifies_to_the_hash_of_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new folder/match.gfreplay");
    let (status, out, errors) = run(&["match", "--minutes", "2", "--replay", path.to_str().unwrap(), "--json"]);
    assert_eq!(status, 0, "{errors}");
    let result: Value = serde_json::from_str(out.lines().last().unwrap()).unwrap();
    let verdict = json_of(&["replay", path.to_str().unwrap(), "--verify", "--json"]);
    assert_eq!(verdict, json!({ "verdict": "same", "ticks": 2400, "hash": result["hash"] }));
}
