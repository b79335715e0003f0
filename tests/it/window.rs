//! The real window under Xvfb, driven by xdotool and judged by its pixels. It needs both, and a Vulkan driver.

use image::{Rgb, RgbImage};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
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

/// Left, top, width and height.
type Area = [u32; 4];
const EAST: Area = [720, 240, 260, 200];
const WEST: Area = [250, 240, 290, 200];
const SELECTION_RING: Area = [610, 335, 60, 50];
const RAISE_DEAD_BUTTON: Area = [1060, 656, 48, 48];
const BANNER: Area = [440, 550, 400, 28];

fn skeleton([red, green, blue]: [u8; 3]) -> bool {
    red > 110 && blue > 90 && green < 30
}

fn ring_green([red, green, blue]: [u8; 3]) -> bool {
    green > 190 && red < 100 && blue < 110
}

fn gold([red, green, blue]: [u8; 3]) -> bool {
    red > 245 && (195..215).contains(&green) && (90..115).contains(&blue)
}

fn refusal_red([red, green, blue]: [u8; 3]) -> bool {
    red > 200 && (80..125).contains(&green) && (60..105).contains(&blue)
}

/// Ends a process with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    game: Running,
    _server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    fn start(scenario: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24", "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("this test needs Xvfb (on Debian: apt-get install xvfb xdotool)");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let (display, file) = (format!(":{}", number.trim()), folder.path().join("scenario.toml"));
        std::fs::write(&file, scenario).unwrap();
        let game = Command::new(env!("CARGO_BIN_EXE_gravefire"))
            .args(["play", "--data", "starter"])
            .arg(file)
            .current_dir(folder.path())
            .env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .spawn();
        let mut desktop = Self { game: Running(game.unwrap()), _server: server, display, folder };
        desktop.see("the clock", [510, 10, 70, 28], gold, 10..);
        desktop.xdotool("search --name Gravefire windowfocus --sync");
        desktop
    }

    fn xdotool(&self, words: &str) {
        let status = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("this test needs xdotool").success(), "xdotool {words}");
    }

    /// Xvfb keeps the screen in a file, whose last bytes are the pixels as blue, green, red and padding.
    fn screen(&self) -> RgbImage {
        let bytes = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = &bytes[bytes.len() - (SIZE[0] * SIZE[1] * 4) as usize..];
        RgbImage::from_fn(SIZE[0], SIZE[1], |x, y| {
            let at = ((y * SIZE[0] + x) * 4) as usize;
            Rgb([pixels[at + 2], pixels[at + 1], pixels[at]])
        })
    }

    /// Waits until the number of an area's pixels that pass the test is in this range.
    #[track_caller]
    fn see(&mut self, what: &str, area: Area, test: fn([u8; 3]) -> bool, wanted: impl std::ops::RangeBounds<usize>) {
        let ([left, top, width, height], start) = (area, Instant::now());
        loop {
            let screen = self.screen();
            let places = (left..left + width).flat_map(|x| (top..top + height).map(move |y| (x, y)));
            let count = places.filter(|&place| test(screen[place].0)).count();
            if wanted.contains(&count) {
                return;
            }
            assert_eq!(self.game.0.try_wait().unwrap(), None, "the game ended while waiting for {what}");
            if start.elapsed() > PATIENCE {
                let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("window-failure.png");
                screen.save(&path).unwrap();
                panic!("waited in vain for {what}: {count} pixels passed; see {}", path.display());
            }
            std::thread::sleep(Duration::from_millis(100));
        }
    }
}

#[test]
fn a_necromancer_raises_skeletons_by_key_and_by_autocast_until_it_is_refused() {
    let mut desktop = Desktop::start(SCENARIO);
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
    let start = Instant::now();
    while desktop.game.0.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(50));
    }
    assert_eq!(desktop.game.0.try_wait().unwrap().map(|status| status.code()), Some(Some(0)));
}
