//! The files in `scenarios/`, which show each rule, and the built-in siege.

use crate::{starter, tell};
use gravefire_base::STEP;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_data::install::Install;
use gravefire_scenario::{Detail, Format, Playthrough, Scenario};
use gravefire_server::Input;
use gravefire_sim::World;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn scenarios(files: &FileStack) -> impl Iterator<Item = Scenario> {
    scenarios_in("scenarios", files)
}

fn scenarios_in(folder: &str, files: &FileStack) -> impl Iterator<Item = Scenario> {
    let paths: Vec<PathBuf> =
        std::fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    // The scripts that they run lie beside them.
    let paths = paths.into_iter().filter(|path| path.extension().is_some_and(|ending| ending == "toml"));
    paths.map(|path| Scenario::load(&path, files, FireMode::Standard).unwrap())
}

pub fn real_tables(patch: &str) -> FileStack {
    let corpus = std::env::var_os("GRAVEFIRE_CORPUS").expect("GRAVEFIRE_CORPUS names the folder of real files");
    FileStack::default().with(Arc::new(Install::open(&Path::new(&corpus).join("tables").join(patch)).unwrap()))
}

#[track_caller]
pub fn assert_holds(scenario: &Scenario) {
    let (outcome, _) = tell(scenario, Format::Text, Detail::Explanations);
    assert!(outcome.passed > 0 && outcome.failures.is_empty(), "{}", outcome.failures.join("\n"));
}

#[test]
fn every_scenario_holds_on_the_starter_set() {
    scenarios(&starter()).for_each(|scenario| assert_holds(&scenario));
}

#[test]
#[ignore = "needs the corpus"]
fn every_scenario_holds_on_the_real_tables() {
    scenarios(&real_tables("1.27.1")).for_each(|scenario| assert_holds(&scenario));
}

#[test]
#[ignore = "needs the corpus"]
fn the_stock_rows_that_the_starter_set_lacks_work() {
    scenarios_in("crates/scenario/tests/stock-rows", &real_tables("1.27.1")).for_each(|it| assert_holds(&it));
}

#[test]
#[ignore = "needs the corpus"]
fn raise_deads_upgrades_work_where_a_later_patch_moved_them() {
    let text = r#"
        spawn = [{ name = "necro", type = "unec", at = [0, 0] }, { type = "hfoo", at = [300, 0], dead = true }]
        step = [{ time = 0, research = "Rusm" }, { time = 1, order = "raisedead", units = ["necro"] }]
        expect = [
          { time = 66.45, units = { type = "uske", stage = "alive" } },
          { time = 66.45, units = { type = "uskm", stage = "alive" } },
          { time = 66.5, units = { summoned_by = "Arai", stage = "alive" }, count = 0 },
        ]"#;
    let scenario = Scenario::from_text("test", text, &real_tables("2.0.3"), FireMode::Standard).unwrap();
    assert_eq!(scenario.warnings, [""; 0]);
    assert_holds(&scenario);
}

#[test]
fn authored_fire_follows_the_effect_rows_and_changes_to_them() {
    let text = r#"
        spawn = [
          { name = "small", type = "hhou", at = [0, 0], life = 300 },
          { name = "severe", type = "uzig", at = [500, 0], life = 10 },
          { name = "changed", type = "ogre", at = [1500, 0], life = 1000 },
        ]
        expect = [
          { time = 0, units = { name = "small", fire_slots = ["first", "fourth"] } },
          { time = 0, units = { name = "severe", fire_slots = ["first", "second", "third", "fourth", "fifth", "sixth"] } },
          { time = 0, units = { name = "severe", fire_model = 'Environment\UndeadBuildingFire\UndeadLargeBuildingFire1.mdx' } },
          { time = 0, units = { name = "changed", fire_slots = ["fourth", "large"], fire_model = "two.mdx" } },
        ]
        [buffs.Xfos]
        TargetArt = "one.mdl,two.mdl"
        Targetattach = "Sprite,Large""#;
    assert_holds(&Scenario::from_text("test", text, &starter(), FireMode::Authored).unwrap());
}

/// The second run has only the log to go by, keeps no trace, and is copied through its serialisation as it goes.
#[test]
fn every_scenario_passes_the_audit_and_replays_from_its_log() {
    let files = starter();
    for scenario in scenarios(&files).chain([Scenario::siege(&files, FireMode::Standard).unwrap()]) {
        assert_replays(&scenario, 211);
    }
}

/// The copy is made once in `period` ticks.
pub fn assert_replays(scenario: &Scenario, period: u64) {
    let mut original = Playthrough::traced(scenario, Detail::Explanations);
    // A script's start is in no log, so such a scenario is only audited. The saves' tests verify a script's replay.
    let is_scripted = original.game().world().contest().is_scripted;
    while original.time() < scenario.duration() {
        original.step();
        if is_scripted {
            original.game().world().audit().unwrap_or_else(|broken| panic!("{}: {broken}", scenario.source));
        }
    }
    if is_scripted {
        return;
    }
    let (game, mut world) = (original.game(), World::new(scenario.setup()));
    let mut log = game.log().iter().peekable();
    for tick in 0..=game.world().time().0 / STEP.0 {
        if tick > 0 {
            world.step();
        }
        while let Some((_, input)) = log.next_if(|(time, _)| *time == world.time()) {
            match input {
                Input::Spawn(spawn) => assert!(world.spawn(spawn).is_ok()),
                Input::Host(command) => world.host(command),
                Input::Player(player, command) => _ = world.command(*player, command),
            }
        }
        if tick % 5 == 0 {
            world.audit().unwrap_or_else(|broken| panic!("{}: {broken}", scenario.source));
        }
        if tick % period == 29 % period {
            world = World::restore(scenario.setup(), &world.snapshot())
                .unwrap_or_else(|why| panic!("{}: {why}", scenario.source));
        }
    }
    assert_eq!(world.hash(), game.world().hash(), "{}", scenario.source);
}

#[test]
fn the_siege_uses_every_ability_and_burns_both_sides_tier_by_tier() {
    let siege = Scenario::siege(&starter(), FireMode::Standard).unwrap();
    assert_eq!(siege.warnings, [""; 0]);
    let (_, json) = tell(&siege, Format::Json, Detail::Events);
    let events: Vec<serde_json::Value> = json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let has =
        |kind: &str, key: &str, value: &str| events.iter().any(|event| event["event"] == kind && event[key] == value);
    for row in ["Arai", "Acan", "Amel", "Amed", "AHre", "AUan", "AUcb", "Avng"] {
        assert!(has("cast", "ability", row), "{row}");
    }
    assert!(
        has("corpse_made", "ability", "Agyd") && has("corpse_made", "ability", "Aexh") && has("stage", "stage", "bone")
    );
    for building in ["the miller's cottage", "the south spire"] {
        let fires = events.iter().filter(|event| event["event"] == "fire" && event["unit"] == building);
        assert_eq!(fires.filter_map(|event| event["tier"].as_str()).collect::<Vec<_>>(), ["small", "medium", "severe"]);
    }
    assert!(!events.iter().any(|event| event["event"] == "refused"));
}

#[test]
fn the_docs_name_every_scenario_and_no_other() {
    let pages = std::fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let page: String = pages.filter(|path| path.is_file()).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let mut named: Vec<String> =
        page.split("(../scenarios/").skip(1).map(|rest| rest.split(')').next().unwrap().to_owned()).collect();
    let in_folder = |folder: &'static str| {
        let entries = std::fs::read_dir(root().join("scenarios").join(folder)).unwrap().map(Result::unwrap);
        entries
            .filter(|entry| entry.path().is_file())
            .map(move |entry| format!("{folder}{}", entry.file_name().display()))
    };
    let mut files: Vec<String> = in_folder("").chain(in_folder("abilities/")).collect();
    named.retain(|name| !name.is_empty() && name != "abilities");
    named.sort();
    named.dedup();
    files.sort();
    assert_eq!(named, files);
}
