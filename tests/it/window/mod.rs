//! The real window under Xvfb, driven by xdotool and judged by its pixels. It needs both, and a Vulkan driver.

mod campaign;
mod desktop;
mod first_game;
mod frames;
mod grave_harvest;
mod habits;
mod network;
mod script;
mod skirmish;
mod video;

use desktop::{Area, Display, Running, gold};
use std::fs::File;

const PLAY: [&str; 2] = ["play", "scenario.toml"];
const SIZE: [u32; 2] = [1280, 720];

/// The camera opens on the Necromancer, the player's only unit. Skeletons are tinted a colour that nothing else has.
const SCENARIO: &str = r#"
title = "Two corpses"
spawn = [
  { name = "necro", type = "unec", at = [0, 0], mana = 200 },
  { name = "east", type = "hfoo", player = 1, at = [400, 0], dead = true },
  { name = "west", type = "hfoo", player = 1, at = [-500, 0], dead = true },
]

[misc]
BoneDecayTime = 1000

[units.uske]
green = 0

[abilities.Arai]
Cool1 = 1
Cost1 = 10
Dur1 = 1000
"#;

const EAST: Area = [720, 240, 260, 200];
const WEST: Area = [250, 240, 290, 200];
const SELECTION_RING: Area = [610, 335, 60, 50];
const RAISE_DEAD_BUTTON: Area = [1058, 660, 50, 50];
const BANNER: Area = [440, 484, 400, 28];

fn skeleton([red, green, blue]: [u8; 3]) -> bool {
    red > 110 && blue > 90 && green < 30
}

fn ring_green([red, green, blue]: [u8; 3]) -> bool {
    green > 190 && red < 100 && blue < 110
}

fn refusal_red([red, green, blue]: [u8; 3]) -> bool {
    red > 200 && (80..125).contains(&green) && (60..105).contains(&blue)
}

#[test]
fn a_necromancer_raises_skeletons_by_key_and_by_autocast_until_it_is_refused() {
    let mut desktop = Display::start(SIZE).open(&PLAY, SCENARIO);
    desktop.see("the clock", [560, 4, 44, 22], gold, 10..);
    desktop.focus();
    desktop.see("no skeletons yet", EAST, skeleton, ..1);
    desktop.see("no selection yet", SELECTION_RING, ring_green, ..1);
    desktop.xdotool("mousemove 640 340 click 1 mousemove 640 150");
    desktop.see("the selection ring", SELECTION_RING, ring_green, 40..);

    desktop.xdotool("key r");
    desktop.see("skeletons on the nearer corpse", EAST, skeleton, 60..);
    desktop.see("no skeletons on the further one", WEST, skeleton, ..1);

    desktop.see("autocast off", RAISE_DEAD_BUTTON, gold, ..100);
    desktop.xdotool("mousemove 1084 680 click 3 mousemove 640 150");
    desktop.see("the autocast frame", RAISE_DEAD_BUTTON, gold, 200..);
    desktop.see("skeletons raised unasked", WEST, skeleton, 60..);
    desktop.xdotool("key alt+r");
    desktop.see("autocast off again", RAISE_DEAD_BUTTON, gold, ..100);

    desktop.see("no refusal yet", BANNER, refusal_red, ..1);
    desktop.xdotool("mousemove 1084 680 click 1 mousemove 640 150");
    desktop.see("the refusal", BANNER, refusal_red, 100..);

    desktop.xdotool("key ctrl+q");
    assert_eq!(desktop.game.exit_status(), Some(0));
}

#[test]
fn a_library_that_will_not_load_gets_advice_and_the_story() {
    let display = Display::start(SIZE);
    for (library, advice) in
        [("libxkbcommon-x11", "libxkbcommon-x11-0"), ("libXcursor", "libxcursor1"), ("libvulkan", "libvulkan1")]
    {
        // An empty file that is found first fails to load as a missing one does.
        let broken = tempfile::tempdir().unwrap();
        for ending in ["so", "so.0", "so.1"] {
            // Without Vulkan the game would fall back to OpenGL.
            for library in [library, "libEGL"] {
                std::fs::write(broken.path().join(format!("{library}.{ending}")), "").unwrap();
            }
        }
        let log = File::create(broken.path().join("log")).unwrap();
        let mut command = display.command(&PLAY, SCENARIO);
        command.env("LD_LIBRARY_PATH", broken.path()).stdout(log.try_clone().unwrap()).stderr(log);
        let status = Running(command.spawn().unwrap()).exit_status();
        let log = std::fs::read_to_string(broken.path().join("log")).unwrap();
        assert!(status == Some(0) && log.contains("Two corpses") && log.contains(advice), "{library}: {log}");
        assert!(!log.contains("panicked"), "{library}: {log}");
    }
}
