//! Scenarios on real maps. All need the corpus of real files.

use crate::maps::{JURASSIC_PARK, corpus, run};
use gravefire_base::Vec2;
use gravefire_data::install::Install;
use gravefire_data::map::Map;
use gravefire_data::terrain::{CELL, Pathing};
use gravefire_data::{Board, FileStack};
use serde_json::Value;
use std::collections::BTreeSet;
use std::sync::Arc;

const ECHO_ISLES: &str = "maps/1v1_EchoIsles_v2.2@1051.w3x";

/// Runs scenarios, each a map and the rest of its file, and gives their `state` events.
#[track_caller]
fn states(scenarios: &[(&str, &str)]) -> Vec<Value> {
    let (folder, tables) = (tempfile::tempdir().unwrap(), corpus("tables/1.27.1"));
    for (number, (map, rest)) in scenarios.iter().enumerate() {
        let text = format!("title = 'On a map'\nmap = '{}'\n{rest}", corpus(map));
        std::fs::write(folder.path().join(format!("{number}.toml")), text).unwrap();
    }
    let (status, out, errors) =
        run(&["run", folder.path().to_str().unwrap(), "--json", "--data", "starter", "--data", &tables]);
    assert_eq!(
        status,
        0,
        "{errors}\n{}",
        out.lines().filter(|line| !line.contains("\"state\"")).collect::<Vec<_>>().join("\n")
    );
    out.lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .filter(|event| event["event"] == "state")
        .collect()
}

fn board(map: &str) -> Board {
    let tables = Install::open(corpus("tables/1.27.1").as_ref()).unwrap();
    let game = FileStack::default().with(Arc::new(gravefire_starter::Starter)).with(Arc::new(tables));
    Map::open(corpus(map).as_ref()).unwrap().load(&game).unwrap().board
}

/// A Footman falls for 3.04 s and a Farm for 2.34 s. The raptor's Cannibalize reaches 100 and heals 50 in its second.
const JURASSIC_RULES: &str = r#"
spawn = [
  { name = "body", type = "hfoo", player = 1, at = [128, 1472], dead = true },
  { name = "farm", type = "hhou", player = 1, at = [5120, 2624], dead = true },
  { name = "far", type = "o004", at = [278, 1472], life = 10 },
  { name = "meal", type = "hfoo", player = 1, at = [3584, -4224], dead = true },
  { name = "near", type = "o004", at = [3664, -4224], life = 10 },
]
step = [{ time = 4, order = "cannibalize", units = ["far"] }, { time = 4, order = "cannibalize", units = ["near"] }]
expect = [
  { time = 3.2, units = { name = "farm", stage = "ruin" } },
  { time = 3.5, units = { name = "farm" }, count = 0 },
  { time = 8, refused = "Cantfindcorpse", count = 1 },
  { time = 8, units = { name = "near", life = [58, 66] } },
  { time = 8, units = { name = "meal" }, count = 0 },
  { time = 13.9, units = { name = "body", stage = "flesh" } },
  { time = 14.2, units = { name = "body", stage = "bone" } },
  { time = 28.9, units = { name = "body", stage = "bone" } },
  { time = 29.2, units = { name = "body" }, count = 0 },
]
"#;

#[test]
#[ignore = "needs the corpus"]
fn jurassic_park_plays_by_its_own_decay_times_and_cannibalize() {
    assert_eq!(states(&[(JURASSIC_PARK, JURASSIC_RULES)]).last().unwrap()["time"], 29.2);
}

#[test]
#[ignore = "needs the corpus"]
fn a_map_after_another_gives_the_hash_of_that_map_alone() {
    let second =
        (ECHO_ISLES, "map_units = true\nduration = 20\nspawn = [{ type = 'hfoo', at = [-5184, 4480], dead = true }]");
    let hash = |scenarios: &[(&str, &str)]| states(scenarios).last().unwrap()["hash"].as_str().unwrap().to_owned();
    assert_eq!(hash(&[(JURASSIC_PARK, JURASSIC_RULES), second]), hash(&[second]));
}

#[test]
#[ignore = "needs the corpus"]
fn fifty_units_cross_echo_isles_and_stay_out_of_the_trees() {
    let board = board(ECHO_ISLES);
    let (start, goal) = (board.starts[0].1, board.starts[1].1);
    let spawn = |number: i32| {
        let place = start + Vec2::new((number % 8) as f32 - 3.5, (number / 8) as f32 - 3.0) * 70.0;
        format!("{{ name = 'u{number}', type = 'hfoo', at = [{}, {}] }}", place.x, place.y)
    };
    let look =
        |quarter: i32| format!("{{ time = {}, units = {{ type = 'hfoo' }}, count = 50 }}", f64::from(quarter) / 4.0);
    let list = |count: i32, item: &dyn Fn(i32) -> String| (0..count).map(item).collect::<Vec<_>>().join(",");
    let (spawns, names, looks) = (list(50, &spawn), list(50, &|number| format!("'u{number}'")), list(360, &look));
    let order = format!("{{ time = 0, order = 'move', units = [{names}], point = [{}, {}] }}", goal.x, goal.y);
    let states = states(&[(ECHO_ISLES, &format!("spawn = [{spawns}]\nstep = [{order}]\nexpect = [{looks}]"))]);

    let cell = |point: Vec2| ((point.x / CELL).floor() as i32, (point.y / CELL).floor() as i32);
    let footprints = board
        .props
        .iter()
        .flat_map(|prop| prop.footprint.iter().flat_map(|footprint| footprint.cells_at(prop.position)));
    let trees: BTreeSet<_> =
        footprints.filter(|(_, pathing)| pathing.contains(Pathing::NO_WALK)).map(|(point, _)| cell(point)).collect();
    assert!(trees.len() > 10_000);
    let place = |unit: &Value| Vec2::new(unit["x"].as_f64().unwrap() as f32, unit["y"].as_f64().unwrap() as f32);
    for unit in states.iter().flat_map(|state| state["units"].as_array().unwrap()) {
        assert!(!trees.contains(&cell(place(unit))), "{unit}");
    }
    // They stop where they meet those who came first, so the crowd reaches some way back.
    for unit in states.last().unwrap()["units"].as_array().unwrap() {
        assert!(place(unit).distance(goal) < 800.0 && unit["order"].is_null(), "{unit}");
    }
}
