use super::network::{Password, log_as_json};
use crate::file_kind::{self, FileKind};
use crate::options::GlobalOptions;
use anyhow::{Context, Result, bail};
use gravefire_net::{JoinOptions, Phase, Request, Session, Text, resolve};
use gravefire_server::Difficulty;
use gravefire_server::files::PreloadFolder;
use gravefire_server::hosting::{BotClient, JoinTarget, MapFinder, accept};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

const POLL_PERIOD: Duration = Duration::from_millis(10);

/// Join a server's match, or take your seat in it back.
#[derive(clap::Args)]
pub struct Join {
    /// HOST or HOST:PORT. The usual port is 6152.
    #[arg(value_name = "ADDR")]
    address: String,

    /// What the others see. To rejoin, give the same again [default: your user name].
    #[arg(long)]
    name: Option<String>,

    #[command(flatten)]
    password: Password,

    /// Watch, and take no seat.
    #[arg(long)]
    observe: bool,

    /// Your copy of the server's map [default: one among your maps, or else a download].
    #[arg(long, value_name = "MAP")]
    map: Option<PathBuf>,

    /// Let the computer play the seat, with no window: easy, normal or hard. It logs one JSON object a line.
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, require_equals = true, default_missing_value = "normal")]
    bot: Option<Difficulty>,

    /// The race that the bot asks for.
    #[arg(long, requires = "bot")]
    race: Option<String>,

    /// The team that the bot asks for, from 1.
    #[arg(long, requires = "bot", value_parser = clap::value_parser!(u8).range(1..))]
    team: Option<u8>,
}

impl Join {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        self.map.as_deref().map(|path| file_kind::expect(path, &[FileKind::Map])).transpose()?;
        let usual = || if self.bot.is_some() { "Bot".into() } else { JoinTarget::default_name() };
        let name = self.name.as_deref().map_or_else(usual, Text::from);
        let join_options = JoinOptions { name, password: self.password.text()?, observe: self.observe };
        let target = JoinTarget { server: resolve(&self.address)?, options: join_options };
        match self.bot {
            Some(level) => self.play_unseen(target, level, options)?,
            None => self.play_in_window(target, options)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    #[cfg(feature = "window")]
    fn play_in_window(self, target: JoinTarget, options: &GlobalOptions) -> Result<()> {
        use gravefire_app::{Next, screens::LobbyScreen};
        super::driver::disable_mesa_device_select();
        gravefire_app::open(super::play::launch(options)?, |_| Ok(Next::push(LobbyScreen::join(target, self.map)?)))
    }

    #[cfg(not(feature = "window"))]
    fn play_in_window(self, _: JoinTarget, _: &GlobalOptions) -> Result<()> {
        bail!("this build has no window, so it can join only with --bot")
    }

    fn play_unseen(&self, target: JoinTarget, level: Difficulty, options: &GlobalOptions) -> Result<()> {
        log_as_json();
        let finder = MapFinder::of_user(self.map.clone(), &options.files()?, options.fire());
        let (mut session, mut asked, mut preloads) = (target.begin()?, Instant::now(), None::<PreloadFolder>);
        let (mut pilot, mut phase, mut last) = (None, None, Instant::now());
        loop {
            std::thread::sleep(POLL_PERIOD);
            let was_reconnecting = session.is_reconnecting();
            session.poll(std::mem::replace(&mut last, Instant::now()).elapsed())?;
            if session.is_reconnecting() != was_reconnecting {
                tracing::warn!(event = if was_reconnecting { "reconnected" } else { "reconnecting" });
            }
            if let (Some(match_info), None) = (session.match_info().cloned(), session.download_progress()) {
                let download = session.take_download();
                if let Some(bytes) = &download {
                    tracing::info!(event = "downloaded", bytes = bytes.len(), seconds = asked.elapsed().as_secs_f64());
                }
                match finder.open(&match_info, download)? {
                    Some(playable) => {
                        preloads = accept(&mut session, &playable);
                        pilot = Some(BotClient::new(playable, level));
                    }
                    None => {
                        asked = Instant::now();
                        session.download();
                    }
                }
            }
            if let Some(Err(error)) = preloads.as_ref().map(|folder| folder.write(&session.take_script_files())) {
                tracing::warn!(event = "unsaved", %error);
            }
            for line in session.take_chat() {
                tracing::info!(event = "chat", name = line.from.as_deref(), text = &*line.text);
            }
            let (Some(pilot), Some(viewer)) = (&mut pilot, session.viewer()) else { continue };
            let (player, now) = (viewer.player().map(|player| player.0), session.phase());
            if std::mem::replace(&mut phase, now) != now {
                let phase = now.map(|phase| format!("{phase:?}").to_lowercase());
                tracing::info!(event = "phase", phase, name = session.name().map(|name| &**name), player);
                if now == Some(Phase::Gathering) {
                    self.choose_side(&mut session)?;
                }
            }
            pilot.play(&mut session).context("the server sent what cannot be used")?;
            if let (Some(outcome), Some(Phase::Over)) = (pilot.view().outcome, now) {
                let fate = viewer.player().and_then(|player| pilot.view().side(player));
                let fate = fate.map(|side| format!("{:?}", side.fate).to_lowercase());
                let (seconds, winning_team) = (outcome.time.seconds(), outcome.winning_team);
                tracing::info!(event = "result", seconds, winning_team, fate);
                return Ok(());
            }
        }
    }

    fn choose_side(&self, session: &mut Session) -> Result<()> {
        let (Some(lobby), Some(player)) = (session.lobby(), session.viewer().and_then(|it| it.player())) else {
            return Ok(());
        };
        let race = self.race.as_ref().map(|race| Text::from(race.to_lowercase()));
        if let Some(race) = race.as_ref().filter(|race| !lobby.races.contains(race)) {
            let races: Vec<&str> = lobby.races.iter().map(|race| &**race).collect();
            bail!("--race: the server has no race `{race}`; it has {}", races.join(", "));
        } else if self.team.is_some_and(|team| usize::from(team) > lobby.slots.len()) {
            bail!("--team: the server has teams 1 to {}", lobby.slots.len());
        }
        let team = self.team.map(|team| Request::Team(player, team - 1));
        race.map(|race| Request::Race(player, race)).into_iter().chain(team).for_each(|it| session.request(it));
        Ok(())
    }
}
