//! Real maps, started by their own scripts.

use crate::rules::{assert_holds, real_tables};
use crate::saves::assert_continues;
use crate::{starter, tell};
use gravefire_base::{Millis, Random};
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_data::install::Install;
use gravefire_scenario::{Detail, Format, Playthrough, Scenario, TraceEvent};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn corpus(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("GRAVEFIRE_CORPUS").expect("GRAVEFIRE_CORPUS names the folder of real files"))
        .join(path)
}

fn game_files() -> FileStack {
    starter().with(real_tables("2.0.3").layers()[0].clone())
}

pub fn scenario(map: &Path, text: &str) -> Scenario {
    scenario_on(&game_files(), map, text)
}

fn scenario_on(files: &FileStack, map: &Path, text: &str) -> Scenario {
    let text = format!("map = '{}'\nscript = true\n{text}", map.display());
    Scenario::from_text(&map.display().to_string(), &text, files, FireMode::Standard).unwrap()
}

fn custom_maps() -> Vec<PathBuf> {
    let listed = corpus("scripted").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let others = ["maps/Forest_Defense_0.18w.w3x", "maps/Jurassic Park Survival EE v6.4.w3x"].map(corpus);
    let maps: Vec<PathBuf> =
        listed.filter(|path| path.extension().is_some_and(|ending| ending == "w3x")).chain(others).collect();
    assert_eq!(maps.len(), 17);
    maps
}

#[test]
#[ignore = "needs the corpus"]
fn a_ladder_map_starts_by_its_script_and_the_computer_plays() {
    let text = r#"seats = [{ player = 0 }, { player = 1, computer = true }]
        expect = [
          { time = 0, players = { gold = 500, lumber = 150, food_used = 5 }, count = 2 },
          { time = 60, players = { number = 1, gold_mined = [100, 900], units_trained = [1, 9] } },
        ]"#;
    assert_holds(&scenario(&corpus("maps/1v1_EchoIsles_v2.2@1051.w3x"), text));
}

/// `make soak` plays each for longer.
#[test]
#[ignore = "needs the corpus"]
fn sweep_every_custom_map_goes_on_from_a_save_with_four_people() {
    let seconds = if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 120 } else { 3 };
    let text = format!(
        "duration = {seconds}\nseats = [{{ player = 0 }}, {{ player = 1 }}, {{ player = 2 }}, {{ player = 3 }}]"
    );
    for map in custom_maps() {
        let scenario = scenario(&map, &text);
        let (_, story) = tell(&scenario, Format::Text, Detail::Events);
        // That one defeats the local player alone, unless its author is playing.
        assert_eq!(
            story.contains("would drop that player"),
            map.ends_with("island-troll-tribes.w3x"),
            "{}",
            map.display()
        );
        assert_continues(&scenario, 1, &mut Random::new(1));
    }
}

/// With its default seats.
fn trace(files: &FileStack, map: &Path, seconds: u64) -> Vec<(Millis, TraceEvent)> {
    let (mut run, mut trace) = (Playthrough::traced(&scenario_on(files, map, ""), Detail::Events), Vec::new());
    while run.time() < Millis(seconds * 1000) {
        run.step();
        trace.extend(run.game().take_events());
    }
    trace
}

/// `make soak` plays each for ten minutes.
#[test]
#[ignore = "needs the corpus"]
fn sweep_no_custom_map_calls_a_native_that_we_lack() {
    let (natives, files) = (gravefire_natives::coverage(), game_files());
    let seconds = if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 600 } else { 2 };
    let missing = |(_, event)| match event {
        TraceEvent::Unimplemented { name } if natives.contains_key(&name[..]) => Some(name),
        _ => None,
    };
    let called: Vec<String> =
        custom_maps().iter().flat_map(|map| trace(&files, map, seconds)).filter_map(missing).collect();
    // Lanes keep in step, so it has nothing to do.
    assert_eq!(called, ["TriggerSyncStart"]);
}

/// `GRAVEFIRE_ORIGINAL_LIBRARY` names a folder with `Scripts/Blizzard.j` in it.
#[test]
#[ignore = "needs the corpus"]
fn sweep_every_custom_map_goes_the_same_with_the_original_library() {
    let Some(folder) = std::env::var_os("GRAVEFIRE_ORIGINAL_LIBRARY") else {
        return eprintln!("SKIPPED: GRAVEFIRE_ORIGINAL_LIBRARY is not set");
    };
    assert!(Path::new(&folder).join("Scripts/Blizzard.j").is_file(), "{folder:?} has no Scripts/Blizzard.j");
    let stacks = [game_files(), game_files().with(Arc::new(Install::open(Path::new(&folder)).unwrap()))];
    let seconds = if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 600 } else { 100 };
    // An error names the library's file.
    let line = |(time, event): (Millis, TraceEvent)| match event {
        TraceEvent::ScriptError { message, .. } => format!("{} {message}", time.0),
        _ => format!("{} {event:?}", time.0),
    };
    let first_difference = |map: PathBuf| {
        let [ours, theirs] =
            stacks.each_ref().map(|files| trace(files, &map, seconds).into_iter().map(line).collect::<Vec<_>>());
        let place = (0..ours.len().max(theirs.len())).find(|&place| ours.get(place) != theirs.get(place))?;
        Some(format!("{}: ours {:?}, theirs {:?}", map.display(), ours.get(place), theirs.get(place)))
    };
    let differences: Vec<String> = custom_maps().into_iter().filter_map(first_difference).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
#[ignore = "needs the corpus"]
fn a_script_hears_which_items_have_stacked() {
    let folder = tempfile::tempdir().unwrap();
    let script = "function main()
        local hero, heard = CreateUnit(Player(0), FourCC('Hpal'), 0, 0, 0), CreateTrigger()
        local first, second = UnitAddItemById(hero, FourCC('phea')), CreateItem(FourCC('phea'), 0, 0)
        SetItemCharges(first, 2)
        TriggerRegisterUnitEvent(heard, hero, EVENT_UNIT_PICKUP_ITEM)
        TriggerRegisterUnitEvent(heard, hero, EVENT_UNIT_STACK_ITEM)
        TriggerAddAction(heard, function()
            print(BlzGetAbsorbingItem() == first, BlzGetStackingItemSource() == second, BlzGetStackingItemTargetPreviousCharges())
        end)
        UnitAddItem(hero, second)
    end";
    let path = folder.path().join("stack.lua");
    std::fs::write(&path, script).unwrap();
    let text = format!(
        "script = '{}'
        expect = [{{ time = 0, text = 'true false 0' }}, {{ time = 0, text = 'false true 2' }}]
        misc.ItemStackingEnabled = 1
        items.phea.stackMax = 5",
        path.display()
    );
    assert_holds(&Scenario::from_text("test.toml", &text, &game_files(), FireMode::Standard).unwrap());
}
