//! `run`: what it prints where, and its exit status.

use crate::maps::run;

/// The first example of the manual's page, so that the page cannot go stale.
fn example() -> &'static str {
    include_str!("../../docs/scenarios.md").split("```toml").nth(1).unwrap().split("```").next().unwrap()
}

fn run_text(text: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    std::fs::write(&path, text).unwrap();
    run(&["run", path.to_str().unwrap()])
}

#[test]
fn the_manuals_example_holds() {
    let (status, out, errors) = run_text(example());
    assert_eq!((status, errors.as_str()), (0, ""));
    assert!(out.contains("necro"), "{out}");
}

#[test]
fn a_false_expectation_exits_1_with_what_was_wanted_and_found() {
    let (status, _, errors) = run_text(&example().replace("count = 3", "count = 7"));
    assert_eq!(status, 1);
    assert!(["mine.toml:10", "7", "found 3"].iter().all(|part| errors.contains(part)), "{errors}");
}

#[test]
fn a_misspelling_exits_2_with_its_line_and_the_nearest_word() {
    let (status, out, errors) = run_text(&example().replace("raisedead", "raisdead"));
    assert_eq!((status, out.as_str()), (2, ""));
    assert!(errors.contains("mine.toml:8") && errors.contains("raisedead"), "{errors}");
}
