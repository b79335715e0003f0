//! Files that earlier builds wrote. `docs/saves.md` says what to do when one of these tests fails.

use super::*;
use crate::{FORMAT_VERSION, Replay, Save, Verdict};
use gravefire_base::Millis;
use gravefire_protocol::Viewer;
use gravefire_sim::RULES_VERSION;

const SAVED_AT_TICK: u32 = 200;
const TICKS: u32 = 900;

/// Every folder of fixtures, and the one for today's versions. `make fixtures` has that written if it is not there.
static FOLDERS: LazyLock<(Vec<PathBuf>, PathBuf)> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let todays = root.join(format!("format-{FORMAT_VERSION}-rules-{RULES_VERSION}"));
    let asked = std::env::var("GRAVEFIRE_FIXTURES");
    if asked.is_ok_and(|asked| asked == "replace" || !todays.exists()) {
        let mut game = battle();
        game.record(&file(&todays, StoredKind::Replay), &about()).unwrap();
        run(&mut game, SAVED_AT_TICK);
        game.save(&about()).unwrap().write(&file(&todays, StoredKind::Save)).unwrap();
        run(&mut game, TICKS - SAVED_AT_TICK);
        game.finish_recording().unwrap();
    }
    assert!(todays.exists(), "{} is missing: run `make fixtures`", todays.display());
    (root.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect(), todays)
});

fn file(folder: &Path, kind: StoredKind) -> PathBuf {
    folder.join("battle").with_extension(kind.extension())
}

/// Reading passes over a field that it does not know, so a renamed field with a default would be lost in silence.
#[track_caller]
fn assert_holds_all_of(kept: &Value, stored: &Value, place: &str) {
    match (kept, stored) {
        (Value::Map(kept), Value::Map(stored)) => {
            for (name, stored) in stored {
                let place = format!("{place}.{}", name.as_text().map_or(format!("{name:?}"), str::to_owned));
                let kept = kept.iter().find(|(other, _)| other == name).unwrap_or_else(|| panic!("{place} is lost"));
                assert_holds_all_of(&kept.1, stored, &place);
            }
        }
        (Value::Array(kept), Value::Array(stored)) if kept.len() == stored.len() => {
            kept.iter().zip(stored).for_each(|(kept, stored)| assert_holds_all_of(kept, stored, place));
        }
        _ => assert_eq!(kept, stored, "{place}"),
    }
}

#[test]
fn every_stored_save_opens_whole_and_goes_on() {
    for folder in &FOLDERS.0 {
        let (path, again) = (file(folder, StoredKind::Save), Scratch::new());
        let mut game = Save::read(&path).unwrap().resume().unwrap();
        game.save(&about()).unwrap().write(&again.path()).unwrap();
        let kept = blocks(&again.path(), StoredKind::Save);
        for tag in [Tag::VENUE, Tag::STATE, Tag::COMPUTERS] {
            let value = |blocks: &[Block]| blocks.iter().find(|block| block.head.tag == tag).unwrap().unpack().unwrap();
            let place = format!("{}: {tag}", path.display());
            assert_holds_all_of(&value(&kept), &value(&blocks(&path, StoredKind::Save)), &place);
        }
        run(&mut game, 200);
        game.world().audit().unwrap();
    }
}

#[test]
fn every_stored_replay_plays_whole() {
    for folder in &FOLDERS.0 {
        let path = file(folder, StoredKind::Replay);
        let mut replay = Replay::open(&path).unwrap();
        // Playing up to each keyframe must give all that the keyframe holds.
        let keyframes = blocks(&path, StoredKind::Replay).into_iter().filter(|block| block.head.tag == Tag::KEYFRAME);
        for keyframe in keyframes {
            while replay.time() < keyframe.head.time && replay.step().unwrap() {}
            let played = Value::serialized(replay.all_seeing_view()).unwrap();
            assert_holds_all_of(&played, at(&mut keyframe.unpack().unwrap(), "view"), &path.display().to_string());
        }
        replay.seek(Millis::NEVER).unwrap();
        assert_eq!(replay.time(), Millis(45_000));
        assert!(replay.view(Viewer::Player(PLAYERS[1])).fog.is_some_and(|fog| fog.visible.iter().count() > 100));
    }
}

/// The replay holds its own tables and commands, so neither new starter numbers nor a better computer trips this.
#[test]
fn the_simulation_has_not_changed_under_the_same_rules_version() {
    let verdict = Replay::open(&file(&FOLDERS.1, StoredKind::Replay)).unwrap().verify(&mut |_| {}).unwrap();
    let advice = "raise RULES_VERSION in crates/sim/src/saved.rs, and run `make fixtures`";
    assert!(matches!(verdict, Verdict::Same { ticks, .. } if ticks == u64::from(TICKS)), "{verdict:?}: {advice}");
}
