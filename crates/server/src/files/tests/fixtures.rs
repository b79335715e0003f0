//! Files that earlier builds wrote. `docs/saves.md` says what to do when one of these tests fails.

use super::variants::Coverage;
use super::*;
use crate::{FORMAT_VERSION, Replay, Save, Verdict};
use gravefire_base::Millis;
use gravefire_bot::Bot;
use gravefire_match::format::{Change, Moment, StoredSetup, Ticks};
use gravefire_natives::StoredScript;
use gravefire_protocol::{Aim, Alert, Cue, Refusal, View, Viewer};
use gravefire_sim::{RULES_VERSION, SavedState};

const SAVED_AT_TICK: u32 = 200;
const TICKS: u32 = 900;

/// Every folder of fixtures, and the one for today's versions. `make fixtures` has that written if it is not there.
static FOLDERS: LazyLock<(Vec<PathBuf>, PathBuf)> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let todays = root.join(format!("format-{FORMAT_VERSION}-rules-{RULES_VERSION}"));
    if std::env::var("GRAVEFIRE_FIXTURES").is_ok_and(|asked| asked == "replace" || !todays.exists()) {
        write_fixtures(&todays);
    }
    assert!(todays.exists(), "{} is missing: run `make fixtures`", todays.display());
    (root.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect(), todays)
});

fn write_fixtures(folder: &Path) {
    let mut game = battle();
    game.record(&file(folder, StoredKind::Replay), &about()).unwrap();
    run(&mut game, SAVED_AT_TICK);
    game.save(&about()).unwrap().write(&file(folder, StoredKind::Save)).unwrap();
    run(&mut game, TICKS - SAVED_AT_TICK);
    game.finish_recording().unwrap();
    let game = showcase::play(&folder.join("showcase.gfreplay"));
    game.save(&about()).unwrap().write(&folder.join("showcase.gfsave")).unwrap();
    scripts::write_fixtures(folder);
}

/// A file's blocks in today's format.
fn migrated<const N: usize>(path: &Path, kind: StoredKind, tags: [Tag; N]) -> [Value; N] {
    let mut file = BlockReader::new(std::fs::File::open(path).unwrap(), kind).unwrap();
    file.document(tags).unwrap().map(|block| block.unpack().unwrap())
}

/// Those of every version.
pub fn fixtures(kind: StoredKind) -> Vec<PathBuf> {
    let files = FOLDERS.0.iter().flat_map(|folder| folder.read_dir().unwrap()).map(|entry| entry.unwrap().path());
    files.filter(|path| StoredKind::of(path) == Some(kind)).collect()
}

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
        // The rules gain the constants and messages that an older release did not read.
        (Value::Array(kept), Value::Array(stored)) if place.ends_with(".strict") => {
            assert!(stored.iter().all(|name| kept.contains(name)), "{place}");
        }
        // A unit gains the rows that an older release left out.
        (Value::Array(kept), Value::Array(stored))
            if kept.len() == stored.len() || (kept.len() > stored.len() && place.ends_with(".spells")) =>
        {
            kept.iter().zip(stored).for_each(|(kept, stored)| assert_holds_all_of(kept, stored, place));
        }
        // Release 1 had no such flag. Its migration guesses it, and loading sets it right.
        _ if place.ends_with(".has_started") => {}
        // Blight that was spreading starts again as an ability, which takes a timer and keeps its starting time.
        (_, Value::Null) if place.ends_with(".spells.pulse") => {}
        (Value::Integer(kept), Value::Integer(stored)) if place.ends_with(".last_ticket") && kept > stored => {}
        (_, Value::Array(stored)) if place.ends_with(".spells.state") && stored.is_empty() => {}
        _ => assert_eq!(kept, stored, "{place}"),
    }
}

#[test]
fn every_stored_save_opens_whole_and_goes_on() {
    for path in fixtures(StoredKind::Save) {
        let again = Scratch::new();
        let mut game = Save::read(&path).unwrap().resume().unwrap();
        game.save(&about()).unwrap().write(&again.path()).unwrap();
        let tags = [Tag::SETUP, Tag::STATE, Tag::COMPUTERS];
        let [kept, stored] = [&again.path(), &path].map(|path| migrated(path, StoredKind::Save, tags));
        for ((kept, stored), tag) in kept.iter().zip(&stored).zip(tags) {
            assert_holds_all_of(kept, stored, &format!("{}: {tag}", path.display()));
        }
        let script =
            |path: &Path| blocks(path, StoredKind::Save).into_iter().find(|block| block.head.tag == Tag::SCRIPT);
        if let Some(stored) = script(&path) {
            let [kept, stored] = [script(&again.path()).unwrap(), stored].map(|block| block.unpack().unwrap());
            assert_holds_all_of(&kept, &stored, &format!("{}: {}", path.display(), Tag::SCRIPT));
        }
        run(&mut game, 200);
        game.world().audit().unwrap();
    }
}

#[test]
fn every_stored_replay_plays_whole() {
    for path in fixtures(StoredKind::Replay) {
        let mut replay = Replay::open(&path).unwrap();
        // Playing up to each keyframe must give all that the keyframe holds.
        let keyframes = blocks(&path, StoredKind::Replay).into_iter().filter(|block| block.head.tag == Tag::KEYFRAME);
        for keyframe in keyframes {
            while replay.time() < keyframe.head.time && replay.step().unwrap() {}
            let played = Value::serialized(replay.all_seeing_view()).unwrap();
            assert_holds_all_of(&played, at(&mut keyframe.unpack().unwrap(), "view"), &path.display().to_string());
        }
        replay.seek(Millis::NEVER).unwrap();
        let lengths =
            [("battle", 45_000), ("everything", 20_050), ("showcase", 20_050), ("jass", 20_050), ("lua", 20_050)];
        let (_, length) = lengths.into_iter().find(|(name, _)| path.file_stem().unwrap() == *name).unwrap();
        assert_eq!(replay.time(), Millis(length));
        assert!(replay.view(Viewer::Player(PLAYERS[1])).fog.is_some_and(|fog| fog.visible.iter().count() > 100));
    }
}

/// The replay holds its own tables and commands, so neither new starter numbers nor a better computer trips this.
#[test]
fn the_simulation_has_not_changed_under_the_same_rules_version() {
    let advice = "raise RULES_VERSION in crates/sim/src/save/mod.rs, and run `make fixtures`";
    for (name, length) in [("battle", TICKS), ("jass", scripts::TICKS), ("lua", scripts::TICKS)] {
        let verdict =
            Replay::open(&FOLDERS.1.join(name).with_extension("gfreplay")).unwrap().verify(&mut |_| {}).unwrap();
        assert!(
            matches!(verdict, Verdict::Same { ticks, .. } if ticks == u64::from(length)),
            "{name}: {verdict:?}: {advice}"
        );
    }
}

/// Options and collections that no fixture fills. Each holds only numbers and ids, so no variant can hide in it, or
/// is left out of the all-seeing view, which is the one that a replay stores.
const NEVER_FILLED: &[&str] = &[
    "Errands.busy",
    "Errands.courier",
    "Errands.fetching",
    "Errands.paused_items",
    "Event.stacking",
    "FollowUp.height",
    "Formation.vacancies",
    "Intelligence.hidden",
    "Journey.record",
    "Missile.art",
    "Missile.struck",
    "PathKey.exact_start",
    "PathKey.wary",
    "PropType.texture",
    "Rooting.armor_type",
    "Site.length",
    "Spells.attempts",
    "Strategy.halt",
    "Strategy.waits_until",
    "Town.coveted_mine",
    "UnitView.shop",
    "View.fog",
    "Worker.shunned",
];

#[test]
fn every_stored_variant_is_in_some_fixture() {
    let mut coverage = Coverage::default();
    for kind in [StoredKind::Save, StoredKind::Replay] {
        for path in fixtures(kind) {
            let [setup, state] = migrated(&path, kind, [Tag::SETUP, Tag::STATE]);
            coverage.add::<StoredSetup>(&setup);
            coverage.add::<SavedState>(&state);
            for block in blocks(&path, kind) {
                let value = || block.unpack().unwrap();
                match block.head.tag {
                    Tag::COMPUTERS => coverage.add::<Vec<Bot>>(&value()),
                    Tag::SCRIPT => coverage.add::<StoredScript>(&value()),
                    Tag::KEYFRAME => coverage.add::<Moment>(&value()),
                    Tag::VIEWS => coverage.add::<Vec<Change>>(&value()),
                    Tag::TICKS => coverage.add::<Ticks>(&value()),
                    _ => {}
                }
            }
        }
    }
    // Between keyframes most fields of a view are stored untyped, so they are looked at as they are played.
    for path in fixtures(StoredKind::Replay) {
        let mut replay = Replay::open(&path).unwrap();
        while replay.step().unwrap() {
            if replay.time().0.is_multiple_of(500) {
                coverage.add::<View>(&Value::serialized(replay.all_seeing_view()).unwrap());
            }
            // A cue is in the view for one tick only.
            coverage.add::<Vec<Cue>>(&Value::serialized(&replay.all_seeing_view().cues).unwrap());
        }
    }
    // No one match gives every refusal, alert and aim. They are bare words, so a list of them is fixture enough.
    for folder in &FOLDERS.0 {
        let words = |file: &str| {
            // A folder lists only those that its release added.
            Value::Array(
                std::fs::read_to_string(folder.join(file)).unwrap_or_default().lines().map(Value::from).collect(),
            )
        };
        coverage.add::<Vec<Refusal>>(&words("refusals.txt"));
        coverage.add::<Vec<Alert>>(&words("alerts.txt"));
        coverage.add::<Vec<Aim>>(&words("aims.txt"));
    }
    assert!(coverage.found.contains("Phase(Approach)::Channel"), "{:?}", coverage.found);
    let (mut missing, advice) =
        (coverage.missing(), "stage these in `showcase.rs` or `scripts/`, and run `make fixtures`");
    missing.retain(|entry| !scripts::NEVER_FILLED.contains(entry));
    assert_eq!(missing, NEVER_FILLED, "{advice}");
}
