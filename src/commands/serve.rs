use super::network::{Password, log_as_json};
use crate::file_kind::{self, FileKind};
use crate::options::GlobalOptions;
use anyhow::{Result, ensure};
use gravefire_net::{Udp, resolve};
use gravefire_server::files::*;
use gravefire_server::hosting::{Autosaver, HostOptions, LobbyOptions, Server, free_seat};
use gravefire_server::{About, Difficulty, StoredKind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Host one match, with no window. It logs one JSON object a line; on Ctrl-C, SIGTERM or SIGHUP it saves and exits.
#[derive(clap::Args)]
pub struct Serve {
    /// A map, a save to resume, or the name of a built-in map: barrow-ford, rimewater, gallows-cross, sunscar-wells or
    /// grave-harvest.
    #[arg(value_name = "MAP|SAVE")]
    subject: PathBuf,

    /// The address to listen on, with or without a UDP port. 0.0.0.0 lets other machines join.
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:6152")]
    bind: String,

    #[command(flatten)]
    password: Password,

    /// Play a custom map as a skirmish, without its script.
    #[arg(long)]
    skirmish: bool,

    /// How many players there are, with each --computer but not a map's own [default: as many as it has room for].
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    players: Option<u8>,

    /// Seat a computer player: easy, normal or hard. It may repeat.
    #[arg(long, value_name = "LEVEL")]
    computer: Vec<Difficulty>,

    /// How many may watch. An observer sees the whole map.
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u8).range(..=32))]
    observers: u8,

    /// The match's seed [default: random].
    #[arg(long)]
    seed: Option<u64>,

    /// Game seconds in a second.
    #[arg(long, default_value_t = 1.0, value_parser = speed)]
    speed: f32,

    /// How many threads share the work of a tick [default: one for each core, up to 4].
    #[arg(long, value_name = "N", value_parser = super::threads::count())]
    threads: Option<u16>,

    /// Where the save and the replay go [default: this user's saves and replays].
    #[arg(long, value_name = "FOLDER")]
    folder: Option<PathBuf>,

    /// Seconds between saves.
    #[arg(long, value_name = "SECONDS", default_value_t = Autosaver::DEFAULT_PERIOD.as_secs())]
    autosave: u64,

    /// Save and exit once a match that has begun has had no undefeated player for this long [default: wait for ever].
    #[arg(long, value_name = "SECONDS")]
    wait: Option<u64>,

    /// With a save: give this player's seat to whoever joins next, as when their ticket is lost. It may repeat.
    #[arg(long, value_name = "NAME")]
    free_seat: Vec<String>,
}

fn speed(text: &str) -> Result<f32, String> {
    text.parse().ok().filter(|speed| (0.5..=50.0).contains(speed)).ok_or("give a number from 0.5 to 50".into())
}

impl Serve {
    pub fn run(self, options: &GlobalOptions) -> Result<ExitCode> {
        super::threads::run_on(self.threads.unwrap_or_else(super::threads::one_for_each_core), || self.serve(options))
    }

    fn serve(self, options: &GlobalOptions) -> Result<ExitCode> {
        file_kind::expect(&self.subject, &[FileKind::Map, FileKind::Save])?;
        let stop = super::stop_signals::stop_flag()?;
        log_as_json();
        let (socket, password) = (Udp::bind(resolve(&self.bind)?)?, self.password.text()?);
        let (folder, period) = (self.folder.as_deref(), Duration::from_secs(self.autosave));
        let hosting = |autosaver| HostOptions {
            password,
            observers: self.observers.into(),
            speed: self.speed,
            idle_limit: self.wait.map(Duration::from_secs),
            autosaver: Some(autosaver),
        };
        let server = if StoredKind::of(&self.subject).is_some() {
            let is_arranged = self.players.is_some() || self.seed.is_some() || !self.computer.is_empty();
            ensure!(!is_arranged, "--players, --computer and --seed are for a new match, and a save has its own");
            ensure!(!self.skirmish, "--skirmish is for a map, and a save goes on as it began");
            let (mut save, autosaver) = Autosaver::resuming(&self.subject, folder, period)?;
            self.free_seat.iter().try_for_each(|name| free_seat(&mut save, name))?;
            Server::resume(socket, &save, hosting(autosaver))?
        } else {
            ensure!(self.free_seat.is_empty(), "--free-seat is for a save, and a new match has every seat free");
            let playable = match self.skirmish {
                true => crate::loading::load_playable_map(Some(&self.subject), options)?,
                false => crate::loading::open_playable_map(&self.subject, options)?,
            };
            ensure!(playable.custom.is_some() || self.players != Some(1), "--players: a skirmish needs at least 2");
            let autosaver = Autosaver::new(About::new(&playable.board.name, &playable.files, None), folder, period)?;
            let lobby_options = LobbyOptions {
                players: self.players.map(usize::from),
                computers: self.computer.clone(),
                seed: self.seed,
            };
            Server::with_lobby(socket, playable, &self.subject, &lobby_options, hosting(autosaver))?
        };
        server.run(&stop)?;
        Ok(ExitCode::SUCCESS)
    }
}
