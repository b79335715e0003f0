//! The built-in custom map, played with no window.

use crate::maps::run;
use gravefire_formats::FileSource;
use gravefire_starter::{Starter, built_in_map};

/// Plays a night in which each of `people` votes for the usual mode, with no error. Gives the timeline as JSON.
#[track_caller]
fn play(people: u8, seed: u32, added_script: &str) -> String {
    let (folder, script) =
        (tempfile::tempdir().unwrap(), format!(r"{}\war3map.lua", built_in_map("grave-harvest").unwrap()));
    let script = Starter.read(&script.as_str().into()).unwrap().unwrap().bytes;
    std::fs::write(folder.path().join("night.lua"), [&script, added_script.as_bytes()].concat()).unwrap();
    let each = |entry: &dyn Fn(u8) -> String| (0..people).map(entry).collect::<Vec<_>>().join(", ");
    let seats = each(&|player| format!("{{ player = {player} }}"));
    let votes = each(&|player| format!("{{ time = 1, click = 'Long night', player = {player} }}"));
    let scenario = format!(
        "map = 'grave-harvest'\nscript = 'night.lua'\nseed = {seed}\nseats = [{seats}]\nstep = [{votes}]\n\
        duration = 725"
    );
    let path = folder.path().join("night.toml");
    std::fs::write(&path, scenario).unwrap();
    let (status, out, errors) = run(&["run", "--strict", "--json", path.to_str().unwrap()]);
    assert_eq!((status, errors.as_str()), (0, ""), "{people} people, seed {seed}");
    out
}

#[test]
fn it_runs_and_checks_clean_by_its_short_name() {
    let (status, out, errors) = run(&["run", "grave-harvest", "--strict", "--seconds", "75"]);
    assert_eq!((status, errors.as_str()), (0, ""));
    assert!(out.contains("Wave 1"), "{out}");
    let (status, out, errors) = run(&["check", "--strict", "grave-harvest"]);
    assert_eq!(status, 0, "{out}{errors}");
}

#[test]
fn its_chat_commands_haul_and_call_a_wave() {
    let (status, _, errors) = run(&["run", "--strict", "tests/it/grave_harvest/commands.toml"]);
    assert_eq!((status, errors.as_str()), (0, ""));
}

#[test]
fn an_idle_player_loses() {
    assert!(play(1, 1, "").contains("The Citadel has fallen."));
}

/// Any change to the rules sends a night another way, and these orders do lose some.
fn wins_one_of_three_nights(people: u8) -> bool {
    (2..5).any(|seed| play(people, seed, include_str!("player.lua")).contains(r#""fate":"won""#))
}

#[test]
fn sensible_orders_win() {
    assert!(wins_one_of_three_nights(1));
}

#[test]
fn sweep_sensible_orders_win_in_company() {
    let most = if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 4 } else { 2 };
    (2..=most).for_each(|people| assert!(wins_one_of_three_nights(people), "{people}"));
}
