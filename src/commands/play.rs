use super::playable::{self, SIEGE};
use crate::file_kind::{self, FileKind};
use crate::options::GlobalOptions;
use anyhow::{Context, Result, bail, ensure};
use gravefire_app::game::Game;
use gravefire_app::screens::Seats;
use gravefire_app::shell::{self, Unavailable};
use gravefire_app::{CustomGame, Focus, Launch, Next, ScreenshotTaker, ShotOptions, stored};
use gravefire_base::Millis;
use gravefire_data::FileStack;
use gravefire_data::install::{Install, Settings, UserMaps, find_installs};
use gravefire_scenario::{Detail, Format, Playthrough, Scenario, Timeline};
use gravefire_server::files::*;
use gravefire_server::{CustomMap, Difficulty, PlayableMap, Save, StoredKind};
use gravefire_starter::Starter;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

/// When the pictures are taken, as shares of the scenario's length.
const MOMENTS: [f64; 4] = [0.15, 0.35, 0.6, 0.85];
const PICTURE_FOLDER: &str = "pictures";
/// How long a custom map runs where there is no window.
const MAP_LENGTH: Millis = Millis(60_000);

/// Play a scenario, a map or a save in a window. F12 there lists the controls.
///
/// A melee map starts a skirmish against the computer. The built-in ones are barrow-ford, rimewater,
/// gallows-cross and sunscar-wells. A custom map, such as the built-in grave-harvest, is started by its script.
/// If you are new, play first-game, which teaches the controls.
///
/// Where there can be no window, it prints what happens and writes a few pictures instead.
#[derive(clap::Args, Default)]
pub struct Play {
    /// A scenario file (.toml), a map or a save [default: the main menu].
    #[arg(value_name = "SCENARIO|MAP|SAVE")]
    subject: Option<PathBuf>,

    /// Your race in a skirmish: human, orc, undead or nightelf. It starts one on any map with two starts
    /// [default: human].
    #[arg(long, requires = "subject")]
    race: Option<String>,

    /// Start paused. F9 resumes.
    #[arg(long)]
    paused: bool,

    /// Where the pictures go when there is no window [default: ./pictures].
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,

    /// From now on, use the last --data in the window when none is given. `--data starter` forgets it.
    #[arg(long)]
    remember: bool,
}

impl Play {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        ensure!(!self.remember || !options.data.is_empty(), "--remember needs a --data to remember");
        if let Some(path) = &self.subject {
            file_kind::expect(path, &[FileKind::Scenario, FileKind::Map, FileKind::Save])?;
        }
        let launch = launch(options)?;
        if let Some(path) = self.subject.as_deref().filter(|path| StoredKind::of(path).is_some()) {
            return self.open_save(path, launch);
        }
        if self.race.is_none()
            && let Some(path) = self.subject.as_deref().filter(|path| playable::is_custom(path, &launch.files))
        {
            return self.open_custom_map(path, launch, options);
        }
        let load = |path: &Path| playable::load(path, &launch.files, launch.fire);
        let melee_map =
            self.subject.as_deref().filter(|path| playable::is_melee(path, &launch.files, self.race.is_some()));
        let playable = melee_map.map(|path| {
            crate::loading::with_progress(path, |_| PlayableMap::load(Some(path), &launch.files, launch.fire))
        });
        let skirmish = playable
            .transpose()?
            .map(|playable| (Seats::duel(&playable, self.race.as_deref(), Difficulty::default()), playable));
        match &skirmish {
            Some((seats, playable)) => seats.lineup(playable, 0).skirmish.check(&playable.rules, &playable.board)?,
            None => ensure!(self.race.is_none(), "--race is for a map with two start locations, and this is none"),
        }
        let scenario = self.subject.as_deref().filter(|_| skirmish.is_none()).map(load).transpose()?;
        self.remember_install(options)?;
        let outcome = gravefire_app::open(launch.clone(), |app| {
            let mut game = match (&skirmish, &scenario) {
                (Some((seats, playable)), _) => Game::of_skirmish(app, playable, seats)?,
                (_, Some(scenario)) => Game::of_scenario(app, scenario)?,
                _ => return Ok(Next::Stay),
            };
            game.client.pace.paused = self.paused;
            Ok(Next::push(game))
        });
        if let Err(error) = outcome {
            let reason = error.downcast()?;
            ensure!(
                skirmish.is_none(),
                "a skirmish needs a window, and {reason}\n`gravefire match` plays one between computers without"
            );
            self.run_without_window(&scenario.map_or_else(|| load(Path::new(SIEGE)), Ok)?, &reason)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn remember_install(&self, options: &GlobalOptions) -> Result<()> {
        if self.remember {
            let install = options.data.last().filter(|path| path.as_os_str() != Starter::NAME);
            let settings = Settings::of_user().context("this user has no settings folder to remember it in")?;
            settings.remember_install(install.map(PathBuf::as_path))?;
        }
        Ok(())
    }

    fn open_custom_map(&self, path: &Path, launch: Launch, options: &GlobalOptions) -> Result<ExitCode> {
        let playable = crate::loading::with_progress(path, |_| PlayableMap::open(path, &launch.files, launch.fire))?;
        playable.custom.as_deref().map(CustomMap::compile).transpose()?;
        self.remember_install(options)?;
        let outcome = gravefire_app::open(launch.clone(), |app| {
            Ok(CustomGame::new(app, &playable).context("the map has no script")?.load(self.paused))
        });
        if let Err(error) = outcome {
            let reason = error.downcast()?;
            let scenario = Scenario::of_scripted_map(path, MAP_LENGTH, &launch.files, launch.fire)?;
            scenario.warnings.iter().for_each(crate::warn);
            self.run_without_window(&scenario, &reason)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// The file is read before the window opens, so that a damaged one is refused even where there can be no window.
    fn open_save(&self, path: &Path, launch: Launch) -> Result<ExitCode> {
        ensure!(self.race.is_none() && !self.remember, "--race and --remember do not go with a save");
        let save = Save::read(path)?;
        let playthrough = Playthrough::resume(&save)?;
        gravefire_app::open(launch, |app| Ok(Next::push(stored::resume(app, &save, playthrough)?)))?;
        Ok(ExitCode::SUCCESS)
    }

    /// The story and the pictures. Why there was no window comes last, where a long story leaves it in sight.
    fn run_without_window(&self, scenario: &Scenario, reason: &Unavailable) -> Result<()> {
        let mut out = BufWriter::new(crate::console::stdout());
        let outcome = Timeline::new(scenario, Format::Text, Detail::Events).finish(&mut out)?;
        out.flush()?;
        outcome.failures.iter().for_each(crate::warn);
        crate::report("note", &format!("this ran without a window, because {reason}"));
        match ScreenshotTaker::new(scenario) {
            Ok(screenshots) => self.write_pictures(scenario, screenshots),
            Err(_) if matches!(reason, Unavailable::NoDriver(_)) => Ok(()),
            Err(error) => {
                crate::report("note", &format!("there are no pictures, because {error}"));
                Ok(())
            }
        }
    }

    fn write_pictures(&self, scenario: &Scenario, mut screenshots: ScreenshotTaker) -> Result<()> {
        let length = scenario.duration().seconds();
        let mut seconds = MOMENTS.map(|share| (length * share).round() as u64).to_vec();
        seconds.dedup();
        let folder = self.picture_folder()?;
        let stem =
            self.subject.as_deref().and_then(Path::file_stem).map_or(SIEGE.into(), |stem| stem.to_string_lossy());
        let shot = ShotOptions {
            size: [1280, 720],
            focus: Focus::Action,
            distance: None,
            pitch: None,
            facing: None,
            life_bars: true,
        };
        let mut out = crate::console::stdout();
        writeln!(out, "\nPictures:")?;
        for second in seconds {
            let picture = screenshots.capture(Millis(second.saturating_mul(1000)), &shot)?;
            screenshots.take_warnings().into_iter().for_each(crate::warn);
            let path = folder.join(format!("{stem}-{second:03}s.png"));
            gravefire_app::save_picture(&picture, &path).with_context(|| format!("cannot write {}", path.display()))?;
            writeln!(out, "  {}", gravefire_formats::text::printable(&path.to_string_lossy()))?;
        }
        Ok(())
    }

    fn picture_folder(&self) -> Result<PathBuf> {
        let folder = std::path::absolute(self.pictures.as_deref().unwrap_or(Path::new(PICTURE_FOLDER)))?;
        match std::fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder)) {
            Ok(_) => Ok(folder),
            Err(error) if self.pictures.is_some() => bail!("cannot write pictures in {}: {error}", folder.display()),
            Err(error) => {
                crate::report(
                    "note",
                    &format!("cannot write in {}, so a temporary folder is used: {error}", folder.display()),
                );
                Ok(tempfile::Builder::new().prefix("gravefire-pictures-").tempdir()?.keep())
            }
        }
    }
}

/// What any command that opens the game's window gives it.
pub fn launch(options: &GlobalOptions) -> Result<Launch> {
    let files = match (shell::has_display(), options.data.last()) {
        (true, None) => usual_files(options)?,
        (true, Some(install)) => with_user_maps(options.files()?, install),
        (false, _) => options.files()?,
    };
    Ok(Launch { files, fire: options.fire(), warn: crate::warn })
}

fn with_user_maps(files: FileStack, install: &Path) -> FileStack {
    UserMaps::find(install).into_iter().fold(files, |files, maps| files.with(Arc::new(maps)))
}

/// The starter set, under the install that the player has had remembered.
fn usual_files(options: &GlobalOptions) -> Result<FileStack> {
    let starter = options.files()?;
    let remembered = || -> Result<_> {
        let path = Settings::of_user().map(|settings| settings.remembered_install()).transpose()?.flatten();
        Ok(path.map(|path| Install::open(&path).map(|install| (path, install))).transpose()?)
    };
    match remembered() {
        Ok(Some((path, install))) => {
            crate::report("note", &format!("using {}; `--data starter` plays without it", path.display()));
            return Ok(with_user_maps(starter.with(Arc::new(install)), &path));
        }
        Ok(None) => {
            if let Some(found) = find_installs().first() {
                let command = format!("gravefire play --data \"{}\" --remember", found.path.display());
                crate::report("note", &format!("you have the game installed; to play with its art: {command}"));
            }
        }
        Err(error) => crate::warn(format!("the remembered install is left out: {error}")),
    }
    Ok(starter)
}
