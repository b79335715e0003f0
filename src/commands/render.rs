use super::playable;
use super::values::{size, within};
use crate::file_kind::{self, FileKind};
use crate::options::GlobalOptions;
use anyhow::{Context, Result, ensure};
use gravefire_app::{Focus, ScreenshotTaker, ShotOptions};
use gravefire_base::{Millis, Vec2};
use std::path::PathBuf;
use std::process::ExitCode;

/// Draw one moment of a scenario, or an overview of a map, with no window.
///
/// There is no fog. Unless told otherwise, the picture holds the scenario's spawned units, where they began and where
/// they are; with none, it holds the whole map. The same command gives the same picture.
#[derive(clap::Args)]
pub struct Render {
    /// A scenario file (.toml), a map, or `siege` for the built-in siege.
    #[arg(value_name = "SCENARIO|MAP")]
    subject: PathBuf,

    /// Game seconds to play before drawing, up to two hours.
    #[arg(long, value_name = "SECONDS", default_value = "0", allow_negative_numbers = true, value_parser = within(0.0..=7200.0))]
    time: f32,

    /// The PNG picture to write.
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// Pixels across and down the picture.
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: [u32; 2],

    /// The point in the middle of the picture, or `action` for where most is happening.
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = focus)]
    at: Option<Focus>,

    /// World units from the camera to the middle of the picture [default: what fits, or 1900 with --at].
    #[arg(long, value_name = "UNITS", value_parser = within(50.0..=1e6))]
    distance: Option<f32>,

    /// Degrees that the camera looks down [default: 50].
    #[arg(long, value_name = "DEGREES", value_parser = within(5.0..=90.0))]
    pitch: Option<f32>,

    /// The way that the camera looks, in degrees anticlockwise from east [default: 90].
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true, value_parser = within(-360.0..=360.0))]
    facing: Option<f32>,

    /// Draw life bars over hurt units.
    #[arg(long)]
    life_bars: bool,
}

impl Render {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        let (out, is_png) =
            (self.out.display(), self.out.extension().is_some_and(|end| end.eq_ignore_ascii_case("png")));
        ensure!(is_png, "{out}: a picture's name must end in .png");
        file_kind::expect(&self.subject, &[FileKind::Scenario, FileKind::Map])?;
        let scenario = playable::load(&self.subject, &options.files()?, options.fire())?;
        let (terrain, focus) = (&scenario.board.terrain, self.at.unwrap_or(Focus::Spawned));
        if let Focus::Point(point) = focus {
            let (near, far) = (terrain.origin, terrain.far_corner());
            let map = format!("{},{} to {},{}", near.x, near.y, far.x, far.y);
            ensure!(terrain.contains(point), "--at {},{} is off the map, which runs from {map}", point.x, point.y);
        }
        let Self { size, distance, pitch, facing, life_bars, .. } = self;
        let mut screenshots = ScreenshotTaker::new(&scenario)?;
        let time = Millis::from_seconds(self.time.into());
        let picture = screenshots.capture(time, &ShotOptions { size, focus, distance, pitch, facing, life_bars });
        screenshots.take_warnings().into_iter().for_each(crate::warn);
        gravefire_app::save_picture(&picture?, &self.out).with_context(|| format!("cannot write {out}"))?;
        Ok(ExitCode::SUCCESS)
    }
}

fn focus(text: &str) -> Result<Focus, &'static str> {
    let point = text.split_once(',').and_then(|(x, y)| Some(Vec2::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
    let action = text.eq_ignore_ascii_case("action").then_some(Focus::Action);
    point.map(Focus::Point).or(action).ok_or("must be a point such as 640,-200, or `action`")
}
