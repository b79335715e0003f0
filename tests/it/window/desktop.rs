//! An X server with the game on it, to press keys at and to look at.

use image::{Rgb, RgbImage};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(240);

/// After a key, the frame under way may miss it. The next acts on it, and the one after draws the page that it opened.
/// That one is surely on the screen when a fourth has been presented.
const FRAMES_TO_ANSWER: usize = 4;
const FRAME_LOG: &str = "frames";

/// Left, top, width and height.
pub type Area = [u32; 4];

pub fn gold([red, green, blue]: [u8; 3]) -> bool {
    red > 245 && (195..215).contains(&green) && (90..115).contains(&blue)
}

/// Ends a process with the test.
pub struct Running(pub Child);

impl Running {
    /// Waits for it to end by itself.
    pub fn exit_status(&mut self) -> Option<i32> {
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

/// An X server of the test's own, on a free display, and a folder that stands for the player's home.
pub struct Display {
    _server: Running,
    name: String,
    size: [u32; 2],
    folder: TempDir,
}

impl Display {
    /// The window takes the size of a small screen.
    pub fn start(size: [u32; 2]) -> Self {
        let (folder, screen) = (tempfile::tempdir().unwrap(), format!("{}x{}x24", size[0], size[1]));
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &screen, "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("this test needs Xvfb (on Debian: apt-get install xvfb xdotool)");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { _server: server, name: format!(":{}", number.trim()), size, folder }
    }

    /// The game with these arguments, in a folder where `scenario.toml` holds `scenario`.
    pub fn command(&self, arguments: &[&str], scenario: &str) -> Command {
        std::fs::write(self.folder.path().join("scenario.toml"), scenario).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_gravefire"));
        command.args(["--data", "starter"]).args(arguments).current_dir(&self.folder);
        command.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.folder.path())));
        command.env("GRAVEFIRE_FRAME_LOG", FRAME_LOG);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn open(self, arguments: &[&str], scenario: &str) -> Desktop {
        let mut command = self.command(arguments, scenario);
        self.run(&mut command)
    }

    pub fn run(self, command: &mut Command) -> Desktop {
        Desktop { game: Running(command.spawn().unwrap()), display: self }
    }

    /// With its standard error in the file `log`.
    pub fn open_logged(self, arguments: &[&str], log: &Path) -> Desktop {
        let game = self.command(arguments, "").stderr(std::fs::File::create(log).unwrap()).spawn().unwrap();
        Desktop { game: Running(game), display: self }
    }
}

pub struct Desktop {
    pub game: Running,
    display: Display,
}

impl Desktop {
    /// Where the game keeps its settings and saves.
    pub fn home(&self) -> PathBuf {
        self.display.folder.path().join("gravefire")
    }

    pub fn focus(&mut self) {
        self.xdotool("search --name Gravefire windowfocus --sync");
    }

    /// Returns when the screen shows the game's answer, however slow its frames are, or when the game has ended.
    #[track_caller]
    pub fn xdotool(&mut self, words: &str) {
        let status = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display.name).status();
        assert!(status.expect("this test needs xdotool").success(), "xdotool {words}");
        let answered = self.frames() + FRAMES_TO_ANSWER;
        self.wait_for(&format!("frames after `{words}`"), |it| it.frames() >= answered || it.has_ended());
    }

    fn frames(&self) -> usize {
        std::fs::read_to_string(self.display.folder.path().join(FRAME_LOG)).unwrap().lines().count()
    }

    fn has_ended(&mut self) -> bool {
        self.game.0.try_wait().unwrap().is_some()
    }

    /// By its XKB name. The program comes with Xvfb.
    pub fn set_keyboard_layout(&self, layout: &str) {
        let status = Command::new("setxkbmap").arg(layout).env("DISPLAY", &self.display.name).status();
        assert!(status.expect("this test needs setxkbmap").success(), "setxkbmap {layout}");
    }

    /// Xvfb keeps the screen in a file, whose last bytes are the pixels as blue, green, red and padding.
    pub fn picture(&self, [left, top, width, height]: Area) -> RgbImage {
        let bytes = std::fs::read(self.display.folder.path().join("Xvfb_screen0")).unwrap();
        let [columns, rows] = self.display.size;
        let pixels = &bytes[bytes.len() - (columns * rows * 4) as usize..];
        RgbImage::from_fn(width, height, |x, y| {
            let at = (((top + y) * columns + left + x) * 4) as usize;
            Rgb([pixels[at + 2], pixels[at + 1], pixels[at]])
        })
    }

    pub fn screen(&self) -> RgbImage {
        self.picture([0, 0, self.display.size[0], self.display.size[1]])
    }

    /// How many of an area's pixels pass the test.
    pub fn count(&self, area: Area, test: fn([u8; 3]) -> bool) -> usize {
        self.picture(area).pixels().filter(|pixel| test(pixel.0)).count()
    }

    /// Waits until the number of an area's pixels that pass the test is in this range.
    #[track_caller]
    pub fn see(
        &mut self,
        what: &str,
        area: Area,
        test: fn([u8; 3]) -> bool,
        wanted: impl std::ops::RangeBounds<usize>,
    ) {
        self.wait_for(what, |desktop| wanted.contains(&desktop.count(area, test)));
    }

    #[track_caller]
    pub fn wait_for(&mut self, what: &str, mut has_come: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        loop {
            let had_ended = self.has_ended();
            if has_come(self) {
                return;
            }
            assert!(!had_ended, "the game ended while waiting for {what}");
            if start.elapsed() > PATIENCE {
                let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("window-failure.png");
                self.screen().save(&path).unwrap();
                panic!("waited in vain for {what}; see {}", path.display());
            }
            std::thread::sleep(Duration::from_millis(60));
        }
    }
}
