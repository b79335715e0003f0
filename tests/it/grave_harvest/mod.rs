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
    run_cleanly(&["run", "--strict", "--json", path.to_str().unwrap()])
}

/// Gives the standard output. On a slow machine the errors' stream also tells of progress.
#[track_caller]
fn run_cleanly(arguments: &[&str]) -> String {
    let (status, out, errors) = run(arguments);
    assert!(status == 0 && errors.lines().all(|line| line.starts_with("loading ")), "{errors}");
    out
}

#[test]
fn it_runs_and_checks_clean_by_its_short_name() {
    assert!(run_cleanly(&["run", "grave-harvest", "--strict", "--seconds", "85"]).contains("Wave 1"));
    run_cleanly(&["check", "--strict", "grave-harvest"]);
}

#[test]
fn its_chat_commands_haul_and_call_a_wave() {
    run_cleanly(&["run", "--strict", "tests/it/grave_harvest/commands.toml"]);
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
