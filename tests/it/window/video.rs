//! Video settings that fail, and a device that is lost.

use super::desktop::{Desktop, Display};
use super::{PLAY, SCENARIO, skeleton};
use std::fs::{self, File};

/// The whole of the screen, which the window fills.
const SCREEN: [u32; 4] = [0, 0, 640, 400];

#[test]
fn a_refused_size_is_undone_and_the_match_outlives_its_device() {
    let (display, folder) = (Display::start([SCREEN[2], SCREEN[3]]), tempfile::tempdir().unwrap());
    let (settings, log) = (folder.path().join("gravefire/settings.toml"), folder.path().join("log"));
    fs::create_dir(folder.path().join("gravefire")).unwrap();
    fs::write(&settings, "version = 1\n[video]\nwindow_size = [3000, 2000]\nframe_limit = 10").unwrap();
    let mut command = display.command(&PLAY, SCENARIO);
    let mut desktop = display.run(command.env("XDG_CONFIG_HOME", folder.path()).stderr(File::create(&log).unwrap()));
    let read = |path| fs::read_to_string(path).unwrap();
    desktop.wait_for("the size to be undone", |_| !read(&settings).contains("window_size"));
    assert!(read(&settings).contains("frame_limit = 10") && read(&log).contains("3000 x 2000 does not fit"));

    let is_grass = |[red, green, blue]: [u8; 3]| green > 90 && green > red && green > blue.saturating_add(20);
    desktop.focus();
    desktop.xdotool("mousemove 320 100 key Escape");
    desktop.see("the match, once the message is read", [200, 120, 240, 120], is_grass, 14_000..);
    // The minimap is one of egui's images, and nothing moves along its bottom.
    let minimap = |desktop: &Desktop| desktop.picture([0, 375, 100, 25]);
    let before = minimap(&desktop);
    desktop.xdotool("key ctrl+shift+F12");
    desktop.wait_for("a new device", |_| read(&log).contains("drawing goes on"));
    assert!(read(&log).contains("it was destroyed") && !read(&log).contains("panicked"), "{}", read(&log));

    // The old picture stays on the screen, so only something new shows that frames are drawn.
    desktop.xdotool("key F4 key r");
    desktop.see("skeletons", SCREEN, skeleton, 15..);
    desktop.see("the ground", [200, 120, 240, 120], is_grass, 14_000..);
    desktop.wait_for("the minimap", |desktop| minimap(desktop) == before);
}
