//! What a map maker keeps in CI: `check` with a baseline and SARIF, and `run` with JUnit.

use gravefire_formats::FileSource;
use gravefire_starter::{MeleeMap, Starter};
use quick_xml::events::Event;
use serde_json::{Value, json};
use std::process::Command;
use tempfile::TempDir;

pub const MAP: &str = "maps/my map";

/// A repository with a built-in map in it, saved as a folder.
pub struct Project(TempDir);

impl Project {
    pub fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        for path in Starter.list().iter().filter(|path| path.as_str().starts_with(MeleeMap::DEFAULT.path)) {
            project.write(&format!("{MAP}/{}", path.file_name()), Starter.read(path).unwrap().unwrap().bytes);
        }
        project
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).and_then(|()| std::fs::write(path, contents)).unwrap();
    }

    pub fn set_unit_fields(&self, text: &str) {
        self.write(&format!("{MAP}/Units/HumanUnitFunc.txt"), text);
    }

    fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    /// The exit status, and standard output followed by standard error.
    pub fn run(&self, arguments: &[&str]) -> (i32, String) {
        self.run_in(".", arguments)
    }

    fn run_in(&self, folder: &str, arguments: &[&str]) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gravefire"));
        let output = command.args(arguments).current_dir(self.0.path().join(folder)).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap() + &crate::messages(output.stderr))
    }

    pub fn json(&self, arguments: &[&str]) -> Value {
        let (_, out) = self.run(&[arguments, &["--json"]].concat());
        serde_json::from_str(out.lines().next().unwrap()).expect(&out)
    }
}

#[test]
fn gaps_are_summed_up_once_and_do_not_fail_a_strict_check() {
    let project = Project::new();
    project.set_unit_fields("[hfoo]\nTrains=nchg");
    let (status, out) = project.run(&["check", "--strict", MAP, "maps"]);
    assert!(status == 0 && out.matches("nchg").count() == 1 && out.contains("2 files checked"), "{out}");
    let gaps = project.json(&["check", MAP])["gaps"].as_array().unwrap().clone();
    assert!(gaps.iter().any(|gap| gap["code"] == "unchecked-id" && gap["items"] == json!(["nchg"])), "{gaps:?}");
    assert_eq!(project.run(&["check", MAP, "--quiet"]).1, "1 file checked: 0 errors, 0 warnings\n");
}

#[test]
fn one_missing_id_is_one_line_and_a_finding_for_each_object() {
    let project = Project::new();
    project.set_unit_fields("[hbar]\nTrains=h00X\n[htow]\nTrains=h00X");
    let (_, out) = project.run(&["check", MAP, "--quiet"]);
    assert!(out.lines().count() == 2 && out.contains("there is no unit `h00X`; likewise htow"), "{out}");
    let finding = &project.json(&["check", MAP])["findings"][1];
    assert_eq!(["kind", "object", "field", "value"].map(|key| &finding[key]), ["unit", "htow", "trains", "h00X"]);
}

#[test]
fn a_baseline_lets_only_new_findings_fail() {
    let project = Project::new();
    project.set_unit_fields("[hbar]\nTrains=h00X,h00Y");
    assert_eq!(project.run(&["check", MAP]).0, 1);
    assert_eq!(project.run(&["check", MAP, "--write-baseline", "ci/known.json"]).0, 0);
    let check = ["check", "maps", "--strict", "--baseline", "ci/known.json"];

    // Neither the wording of a message nor the working folder is part of a finding.
    project.set_unit_fields("[hbar]\nName=Renamed\nTrains=h00Y,h00X");
    assert_eq!(project.run(&check).0, 0);
    assert_eq!(project.run_in("maps", &["check", "./my map/", "--baseline", "../ci/known.json"]).0, 0);

    project.set_unit_fields("[hbar]\nTrains=h00X\n[htow]\nTrains=h00X");
    let report = project.json(&check);
    assert_eq!([&report["errors"], &report["baseline"]], [&json!(1), &json!({ "known": 1, "fixed": 1 })]);
    assert_eq!((project.run(&check).0, &report["findings"][0]["object"]), (1, &json!("htow")));
}

#[test]
fn a_baseline_is_neither_guessed_nor_spoiled() {
    let project = Project::new();
    project.write("known.json", "{}");
    for (baseline, cause) in [("known.json", "known.json: this is not a baseline"), ("absent.json", "absent.json")] {
        let (status, out) = project.run(&["check", MAP, "--baseline", baseline]);
        assert!(status == 2 && out.contains(cause), "{out}");
    }
    assert_eq!(project.run(&["check", MAP, "absent.w3x", "--write-baseline", "known.json"]).0, 2);
    assert_eq!(project.read("known.json"), "{}");
}

#[test]
fn sarif_points_at_the_member_and_its_line() {
    let project = Project::new();
    project.write(&format!("{MAP}/war3mapMisc.txt"), "\n\nDecayTime=4");
    assert_eq!(project.run(&["check", MAP, "absent.w3x", "--sarif", "out/check.sarif"]).0, 2);
    let run = &serde_json::from_str::<Value>(&project.read("out/check.sarif")).unwrap()["runs"][0];
    let result = &run["results"][0];
    assert_eq!([&result["ruleId"], &result["level"]], ["missing-header", "error"]);
    let place = json!({ "artifactLocation": { "uri": "maps/my%20map/war3mapMisc.txt" }, "region": { "startLine": 3 } });
    assert_eq!(result["locations"][0]["physicalLocation"], place);
    assert_eq!(run["invocations"][0]["executionSuccessful"], false);
}

#[test]
fn junit_has_a_case_for_each_scenario() {
    let project = Project::new();
    let expecting = |count| format!("expect = [{{ time = 1, units = {{ type = 'hfoo' }}, count = {count} }}]");
    project.write("tests/a & b.toml", expecting(0));
    project.write("tests/fails.toml", expecting(1));
    project.write("tests/unusable.toml", "'<\u{ffff}>' = 1");
    assert_eq!(project.run(&["run", "tests", "--junit", "junit.xml"]).0, 2);
    let text = project.read("junit.xml");
    let (mut reader, mut elements) = (quick_xml::Reader::from_str(&text), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => elements.push(tag.name().0.escape_ascii().to_string()),
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(elements, ["testsuites", "testsuite", "testcase", "testcase", "failure", "testcase", "error"]);
    let parts = [r#"tests="3" failures="1" errors="1""#, "a &amp; b.toml", "fails.toml:1: at 1 s, wanted"];
    assert!(parts.iter().all(|part| text.contains(part)) && !text.contains('\u{ffff}'), "{text}");
}

#[test]
fn a_report_flag_taken_for_a_switch_writes_over_no_input() {
    let project = Project::new();
    project.write("first.toml", "duration = 1");
    project.write("first.w3x", "mine");
    assert_eq!(project.run(&["run", "--junit", "first.toml", "siege"]).0, 2);
    assert_eq!(project.run(&["check", "--sarif", "first.w3x", MAP]).0, 2);
    assert_eq!([project.read("first.toml"), project.read("first.w3x")], ["duration = 1", "mine"]);
}

#[test]
#[ignore = "needs the corpus"]
fn real_maps_are_blamed_only_for_their_own_mistakes() {
    use crate::maps::corpus;
    let project = Project::new();
    for data in ["starter".into(), corpus("tables/1.27.1"), corpus("tables/2.0.3")] {
        for map in ["1v1_EchoIsles_v2.2@1051.w3x", "(2)Ponds_v1.4.w3x", "(4)Shattered Exile 2.0.w3x"] {
            let (status, out) = project.run(&["check", &corpus(&format!("maps/{map}")), "--strict", "--data", &data]);
            assert_eq!(status, 0, "{out}");
        }
        let (status, out) = project.run(&["check", &corpus("scripted/escape-the-crab.w3x"), "--data", &data]);
        assert_eq!(status, 0, "{out}");
        let report = project.json(&["check", &corpus("scripted/castle-fight.w3x"), "--quiet", "--data", &data]);
        let values: Vec<&Value> = report["findings"].as_array().unwrap().iter().map(|it| &it["value"]).collect();
        assert_eq!(values, if data == "starter" { &[][..] } else { &["whir", "whr2"] }, "{data}");
    }
}
