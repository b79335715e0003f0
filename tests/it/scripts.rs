//! `script`, `run MAP`, `coverage`, and what `check` says of a script.

use crate::ci::{MAP, Project};
use crate::maps::{json_of, run};

fn script(name: &str, text: &str, options: &[&str]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    run(&[&["script", path.to_str().unwrap()], options].concat())
}

#[test]
fn a_script_prints_what_it_shows_in_either_language() {
    let jass = "function main takes nothing returns nothing\r\n call BJDebugMsg(I2S(IMaxBJ(2, 7)))\r\nendfunction";
    let lua = "print(IMaxBJ(2, 7)) TimerStart(CreateTimer(), 1, false, function() print(os.clock(), '\\27[2J') end)";
    assert_eq!(script("a.j", jass, &[]), (0, "7\n".into(), String::new()));
    assert_eq!(script("a.lua", lua, &["--check"]), (0, String::new(), String::new()));
    let (status, out, _) = script("a.lua", lua, &["--seconds", "2"]);
    assert!(status == 0 && out.starts_with("7\n1.0 ") && !out.contains('\x1b'), "{out}");
}

#[test]
fn an_error_exits_1_with_its_line_and_callers() {
    let (status, out, errors) = script("a.lua", "print(1)\nfunction hit()\n return hero.life\nend\nhit()", &[]);
    assert_eq!((status, out.as_str()), (1, "1\n"));
    assert!(["a.lua:3, in hit", "global 'hero'", "a.lua:5"].iter().all(|part| errors.contains(part)), "{errors}");
    let (status, _, errors) = script("a.j", "\nfunction main takes", &["--check"]);
    assert!(status == 1 && errors.contains("a.j:2"), "{errors}");
    assert_eq!(script("a.txt", "", &[]).0, 2);
}

#[test]
fn a_maps_errors_fail_run_only_when_it_is_strict_and_check_names_what_is_missing() {
    let (project, name) = (Project::new(), format!("{MAP}/war3map.j"));
    let head = "native Unheard takes nothing returns nothing\nfunction main takes nothing returns nothing";
    project.write(&name, format!("{head}\n call Unheard()\n call I2S(1 / R2I(0.5))\nendfunction"));
    let (status, out) = project.run(&["run", MAP, "--seconds", "1", "--json"]);
    assert!(status == 0 && !out.contains("warning"), "{out}");
    assert!(
        [r#""name":"Unheard""#, r#""function":"main""#, r#""line":4"#].iter().all(|part| out.contains(part)),
        "{out}"
    );
    assert_eq!(project.run(&["run", MAP, "--seconds", "1", "--strict"]).0, 1);
    let (status, out) = project.run(&["check", MAP]);
    assert!(status == 0 && out.contains("Unheard"), "{out}");
    project.write(&name, format!("{head}\n call Unhaerd()\nendfunction"));
    let (status, out) = project.run(&["check", MAP]);
    assert!(status == 1 && out.contains("war3map.j:3"), "{out}");
}

#[test]
fn a_profile_counts_runs_and_leaks() {
    let project = Project::new();
    let lua = "kept = Location(0, 0) function Tick() RemoveLocation(Location(1, 1)) Location(2, 2) end
        TimerStart(CreateTimer(), 0.5, true, Tick)";
    project.write("leak.lua", lua);
    project.write("leak.toml", "script = 'leak.lua'\nduration = 2");
    let (_, out) = project.run(&["run", "leak.toml", "--profile"]);
    assert!(out.contains(" 4  Tick") && out.contains("leak: 4 location."), "{out}");
}

#[test]
fn coverage_lists_natives_and_abilities() {
    let all = json_of(&["coverage"]);
    let [natives, abilities] = [&all["natives"], &all["abilities"]];
    assert_eq!([&natives["CreateUnit"], &natives["AutomationTestStart"]], ["full", "missing"]);
    assert_eq!([&abilities["Arai"], &abilities["AHer"]], ["full", "partial"]);
}
