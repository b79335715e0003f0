//! From one level to the next, and on to one that is missing.

use super::SIZE;
use super::desktop::{Area, Display, gold};
use super::script::pink;
use crate::campaign::write_campaign;
use crate::maps::json_of;

const VERDICT: Area = [540, 255, 200, 32];
const MESSAGES: Area = [70, 400, 400, 90];
const CONTINUE: &str = "mousemove 640 313 click 1 mousemove 640 150";

#[test]
fn continue_leads_to_the_next_level_with_the_hero_and_a_missing_one_is_named() {
    let maps = tempfile::tempdir().unwrap();
    let (first, log) = (write_campaign(maps.path()), maps.path().join("log"));
    let mut desktop = Display::start(SIZE).open_logged(&["play", first.to_str().unwrap()], &log);
    desktop.see("the first victory", VERDICT, gold, 40..);
    desktop.focus();
    desktop.xdotool(CONTINUE);
    desktop.see("the hero's level", MESSAGES, pink, 60..);
    desktop.see("the second victory", VERDICT, gold, 40..);
    desktop.xdotool(CONTINUE);
    desktop.wait_for("the missing level's name", |_| {
        std::fs::read_to_string(&log).unwrap().contains("The next level, three.w3x, is not found.")
    });
    desktop.xdotool("key ctrl+q");
    assert_eq!(desktop.game.exit_status(), Some(0));

    std::fs::remove_file(desktop.home().join("caches/folder-story/file-story.w3v.gfcache")).unwrap();
    let replays = std::fs::read_dir(desktop.home().join("replays")).unwrap().map(|entry| entry.unwrap().path());
    let replays = replays.filter(|path| path.extension().is_some_and(|it| it == "gfreplay"));
    let verdict =
        |path: std::path::PathBuf| json_of(&["replay", path.to_str().unwrap(), "--verify"])["verdict"].clone();
    assert_eq!(replays.map(verdict).collect::<Vec<_>>(), ["same", "same"]);
}
