//! `lookup` as a list and a search.

use crate::ci::{MAP, Project};
use serde_json::json;

#[test]
fn a_maps_objects_are_listed_and_searched() {
    let project = Project::new();
    project.set_unit_fields("[hfoo]\nName=|cffff0000Gate|r Guard\n[hbar]\nTrains=hfoo");
    project.write(
        &format!("{MAP}/Units/AbilityData.slk"),
        "ID;P\nC;X1;Y1;K\"alias\"\nC;X2;K\"code\"\nC;X1;Y2;K\"A000\"\nC;X2;K\"Arai\"\nE\n",
    );
    let list = |more: &[&str]| project.json(&[&["lookup", "--map", MAP], more].concat())["objects"].clone();
    let ids = |more: &[&str]| list(more).as_array().unwrap().iter().map(|row| row["id"].clone()).collect::<Vec<_>>();
    assert_eq!(ids(&[]), ["hbar", "hfoo", "A000"]);
    assert_eq!(list(&["--kind", "ability"])[0]["own"], "new");
    let guard = json!({ "kind": "unit", "id": "hfoo", "name": "Gate Guard", "own": "changed", "matches": ["name"] });
    assert_eq!(list(&["--search", "gate GUARD"]), json!([guard]));
    assert_eq!(ids(&["--search", "hfoo"]), ["hbar", "hfoo"]);
    assert!(ids(&["--search", "Arai", "--all"]).contains(&json!("unec")));
    let (status, out) = project.run(&["lookup", "--map", MAP, "--search", "unec"]);
    assert!(status == 0 && out.contains("--all lists"), "{out}");
}
