//! `render`, and `play` where there can be no window. The ignored tests need the corpus of real files.

use crate::maps::json_of;
use image::RgbImage;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const COTTAGE: &str = r#"
title = "A cottage burns"
duration = 4
spawn = [{ name = "cottage", type = "hhou", at = [3000, -2000], facing = 270 }]
step = [{ time = 1, set_life = "cottage", value = 50 }]
"#;

/// A folder with a scenario in it, to run the program in with no display.
struct Studio(TempDir);

struct Outcome {
    status: Option<i32>,
    out: String,
    errors: String,
}

impl Studio {
    fn new(scenario: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("scene.toml"), scenario).unwrap();
        Self(folder)
    }

    fn run(&self, arguments: &[&str], environment: &[(&str, &str)]) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gravefire"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        let output = command.args(arguments).envs(environment.iter().copied()).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { status: output.status.code(), out: text(output.stdout), errors: crate::messages(output.stderr) }
    }

    #[track_caller]
    fn render(&self, flags: &[&str]) -> RgbImage {
        let outcome = self.run(&[&["render", "scene.toml", "--out", "out.png"], flags].concat(), &[]);
        assert_eq!(outcome.status, Some(0), "{}", outcome.errors);
        image::open(self.0.path().join("out.png")).unwrap().into_rgb8()
    }
}

fn flames(picture: &RgbImage) -> Vec<[f32; 2]> {
    let hot = picture.enumerate_pixels().filter(|(_, _, pixel)| pixel[0] > 245 && pixel[1] > 70 && pixel[2] < 70);
    hot.map(|(x, y, _)| [x as f32, y as f32]).collect()
}

fn differences(one: &RgbImage, other: &RgbImage) -> usize {
    one.pixels().zip(other.pixels()).filter(|(one, other)| (0..3).any(|at| one[at].abs_diff(other[at]) > 30)).count()
}

#[test]
fn the_frame_benchmark_draws_a_larger_army_with_no_more_calls() {
    let [few, many] = ["60", "600"].map(|units| json_of(&["bench", "frame", "--units", units, "--seconds", "0.1"]));
    assert_eq!([&few["visible_units"], &many["visible_units"], &many["frames"]], [60, 600, 6]);
    assert!((5700..6300).contains(&many["particles"].as_u64().unwrap()), "{many}");
    assert_eq!(few["draw_calls"], many["draw_calls"]);
    assert!(many["one_thread_cpu_ms_per_frame"].as_f64().unwrap() > 0.0);
}

#[test]
fn render_frames_what_was_spawned_shows_its_moment_and_repeats() {
    let studio = Studio::new(COTTAGE);
    let (whole, burning) = (studio.render(&["--time", "0.5"]), studio.render(&["--time", "3"]));
    assert_eq!(burning.dimensions(), (1280, 720));
    let [lamps, fire] = [&whole, &burning].map(|picture| flames(picture).len());
    assert!(fire > 3000 && fire > 10 * lamps, "{lamps} and {fire}");
    assert!(burning == studio.render(&["--time", "3"]));
    let elsewhere = studio.render(&["--time", "3", "--at", "-500,0", "--size", "320x200"]);
    assert_eq!((elsewhere.dimensions(), flames(&elsewhere).len()), ((320, 200), 0));
}

#[test]
fn render_refuses_bad_flags_and_names_a_missing_model_once() {
    let studio = Studio::new(COTTAGE);
    for (flags, cause) in [
        (["--time", "NaN"], "must be a number"),
        (["--time", "-1"], "must be a number"),
        (["--at", "1e9,0"], "off the map"),
        (["--size", "0x10"], "each side must be"),
    ] {
        let outcome = studio.run(&[&["render", "scene.toml", "--out", "out.png"], &flags[..]].concat(), &[]);
        assert!(outcome.status == Some(2) && outcome.errors.contains(cause), "{flags:?}: {}", outcome.errors);
    }
    assert!(!studio.0.path().join("out.png").exists());

    let spawn = r#"spawn = [{ type = "hfoo", at = [0, 0] }, { type = "hfoo", at = [99, 0] }]"#;
    let studio = Studio::new(&format!("title = 'Unseen'\n{spawn}\n[units.hfoo]\nfile = 'Nowhere'"));
    let outcome = studio.run(&["render", "scene.toml", "--time", "1", "--size", "64x64", "--out", "out.png"], &[]);
    assert_eq!((outcome.status, outcome.errors.matches("Nowhere.mdx").count()), (Some(0), 1), "{}", outcome.errors);
}

/// The pictures that an outcome lists.
fn listed(outcome: &Outcome) -> Vec<PathBuf> {
    outcome.out.lines().skip_while(|&line| line != "Pictures:").skip(1).map(|line| line.trim().into()).collect()
}

#[test]
fn with_no_display_the_siege_is_told_and_pictured() {
    let studio = Studio::new("");
    let outcome = studio.run(&[], &[]);
    assert_eq!(outcome.status, Some(0), "{}", outcome.errors);
    assert!(outcome.out.starts_with(&studio.run(&["run", "siege"], &[]).out) && outcome.errors.contains("no display"));
    assert_eq!(outcome.errors.lines().count(), 1, "{}", outcome.errors);
    let pictures = listed(&outcome);
    assert_eq!(pictures.len(), 4);
    assert!(pictures.iter().all(|path| path.starts_with(studio.0.path().canonicalize().unwrap().join("pictures"))));
    assert!(pictures.iter().any(|path| flames(&image::open(path).unwrap().into_rgb8()).len() > 500));
}

#[test]
fn pictures_go_to_a_temporary_folder_when_their_own_cannot_be_made() {
    let studio = Studio::new(&COTTAGE.replace("duration = 4", ""));
    std::fs::write(studio.0.path().join("pictures"), "mine").unwrap();
    let temporary = tempfile::tempdir().unwrap();
    let outcome = studio.run(&["play", "scene.toml"], &[("TMPDIR", temporary.path().to_str().unwrap())]);
    let pictures = listed(&outcome);
    assert!(!pictures.is_empty() && pictures.iter().all(|path| path.is_file() && path.starts_with(&temporary)));
    assert_eq!(std::fs::read(studio.0.path().join("pictures")).unwrap(), b"mine");
}

const NO_VULKAN: [(&str, &str); 2] = [("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")];

#[test]
fn with_no_vulkan_opengl_draws_the_same_picture_and_says_so() {
    let (studio, flags) = (Studio::new(COTTAGE), ["--time", "3", "--size", "320x200"]);
    let usual = studio.render(&flags);
    let outcome = studio.run(&[&["render", "scene.toml", "--out", "gl.png"][..], &flags].concat(), &NO_VULKAN);
    assert!(outcome.status == Some(0) && outcome.errors.contains("through OpenGL"), "{}", outcome.errors);
    let different = differences(&usual, &image::open(studio.0.path().join("gl.png")).unwrap().into_rgb8());
    assert!(different < 320 * 200 / 100 && flames(&usual).len() > 100, "{different} pixels differ");
}

#[test]
fn with_no_driver_the_story_is_still_told() {
    let no_driver = [NO_VULKAN[0], NO_VULKAN[1], ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")];
    let studio = Studio::new(COTTAGE);
    let outcome = studio.run(&["play", "scene.toml"], &no_driver);
    assert_eq!(outcome.status, Some(0), "{}", outcome.errors);
    assert!(outcome.out.contains("cottage") && outcome.errors.contains("mesa-vulkan-drivers"), "{}", outcome.errors);
    assert_eq!(studio.run(&["render", "scene.toml", "--out", "out.png"], &no_driver).status, Some(2));
}

/// Renders over the starter set, the real tables and the real models.
fn render_real(scenario: &str, flags: &[&str]) -> RgbImage {
    let corpus = std::env::var("GRAVEFIRE_CORPUS").expect("GRAVEFIRE_CORPUS names the folder of real files");
    let [tables, models] = ["tables/1.27.1", "models"].map(|part| Path::new(&corpus).join(part).display().to_string());
    Studio::new(scenario).render(&[&["--data", "starter", "--data", &tables, "--data", &models], flags].concat())
}

#[test]
#[ignore = "needs the corpus"]
fn a_real_ship_burns_at_its_own_sprite_points_and_nowhere_else() {
    /// Where Sprite First, Second and Third are seen from straight above, as `inspect` places them. It has no others.
    const POINTS: [[f32; 2]; 3] = [[-33.0, 39.0], [14.0, -36.0], [-89.0, -33.0]];
    /// How far a flame spreads from its point.
    const SPREAD: f32 = 60.0;
    let fires_near_points = |life: u32| {
        let spawn = format!("spawn = [{{ type = 'hhou', at = [0, 0], life = {life} }}]");
        let scenario = format!("title = 'Ship'\n{spawn}\n[units.hhou]\nfile = 'HumanBattleship'");
        // From this far, a pixel is one world unit.
        let overhead = ["--at", "0,0", "--pitch", "90", "--distance", "1040", "--size", "720x720", "--time", "2"];
        let mut counts = [0; 3];
        for [x, y] in flames(&render_real(&scenario, &overhead)) {
            let distances = POINTS.map(|[east, north]| (x - 360.0 - east).hypot(360.0 - y - north));
            let nearest = (0..3).min_by(|&one, &other| distances[one].total_cmp(&distances[other])).unwrap();
            assert!(distances[nearest] < SPREAD, "at {life} life, pixel {x},{y} burns away from every point");
            counts[nearest] += 1;
        }
        counts.map(|count| count > 20)
    };
    assert_eq!([500, 300, 50].map(fires_near_points), [[false; 3], [true, true, false], [true; 3]]);
}

#[test]
#[ignore = "needs the corpus"]
fn a_real_raptor_goes_through_flesh_and_bone() {
    let spawn = "spawn = [{ name = 'raptor', type = 'hfoo', at = [0, 0] }]\nstep = [{ time = 1, kill = 'raptor' }]";
    let scenario = format!("title = 'Raptor'\n{spawn}\n[units.hfoo]\nfile = 'Velociraptor'");
    let close = ["--at", "0,0", "--distance", "400", "--size", "400x400", "--time"];
    let [alive, flesh, bone, gone, later] =
        ["0.5", "4.2", "20", "95", "100"].map(|time| render_real(&scenario, &[&close[..], &[time]].concat()));
    let [flesh_size, bone_size] = [&flesh, &bone].map(|picture| differences(picture, &gone));
    assert!(differences(&alive, &flesh) > 1000 && differences(&flesh, &bone) > 1000);
    assert!(bone_size > 500 && bone_size < flesh_size, "{flesh_size} pixels of flesh and {bone_size} of bone");
    assert_eq!(differences(&gone, &later), 0);
}
