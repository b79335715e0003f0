//! The real window under Xvfb, driven by xdotool and judged by its pixels. It needs both, and a Vulkan driver.

use image::{Rgb, RgbImage};
use std::fs::File;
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

impl Running {
    /// Waits for it to end by itself.
    fn exit_status(&mut self) -> Option<i32> {
        let start = Instant::now();
        while self.0.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(50));
        }
        self.0.try_wait().unwrap()?.code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An X server of the test's own, on a free display, and a folder with the scenario in it.
struct Display {
    _server: Running,
    name: String,
    folder: TempDir,
}

impl Display {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("scenario.toml"), SCENARIO).unwrap();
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
        Self { _server: server, name: format!(":{}", number.trim()), folder }
    }

    fn play(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gravefire"));
        command.args(["play", "--data", "starter", "scenario.toml"]).current_dir(&self.folder);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }
}

struct Desktop {
    game: Running,
    display: Display,
}

impl Desktop {
    fn start() -> Self {
        let display = Display::start();
        let mut desktop = Self { game: Running(display.play().spawn().unwrap()), display };
        desktop.see("the clock", [510, 10, 70, 28], gold, 10..);
        desktop.xdotool("search --name Gravefire windowfocus --sync");
        desktop
    }

    fn xdotool(&self, words: &str) {
        let status = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display.name).status();
        assert!(status.expect("this test needs xdotool").success(), "xdotool {words}");
    }

    /// Xvfb keeps the screen in a file, whose last bytes are the pixels as blue, green, red and padding.
    fn screen(&self) -> RgbImage {
        let bytes = std::fs::read(self.display.folder.path().join("Xvfb_screen0")).unwrap();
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
    let mut desktop = Desktop::start();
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
    let display = Display::start();
    for (library, advice) in
        [("libxkbcommon-x11", "libxkbcommon-x11-0"), ("libXcursor", "libxcursor1"), ("libvulkan", "libvulkan1")]
    {
        // An empty file that is found first fails to load as a missing one does.
        let broken = tempfile::tempdir().unwrap();
        for ending in ["so", "so.0", "so.1"] {
            std::fs::write(broken.path().join(format!("{library}.{ending}")), "").unwrap();
        }
        let log = File::create(broken.path().join("log")).unwrap();
        let mut command = display.play();
        command.env("LD_LIBRARY_PATH", broken.path()).stdout(log.try_clone().unwrap()).stderr(log);
        let status = Running(command.spawn().unwrap()).exit_status();
        let log = std::fs::read_to_string(broken.path().join("log")).unwrap();
        assert!(status == Some(0) && log.contains("Two corpses") && log.contains(advice), "{library}: {log}");
        assert!(!log.contains("panicked"), "{library}: {log}");
    }
}
