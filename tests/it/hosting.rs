//! `serve` and `join --bot` as separate processes, on loopback.

use gravefire_formats::archive::Archive;
use gravefire_formats::map::{InfoFile, PlayerSlot};
use gravefire_formats::{File, FileSource};
use gravefire_server::files::*;
use gravefire_server::{Replay, Save};
use serde_json::Value;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use tempfile::TempDir;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(240);

/// The human hall rots away in 100 seconds, and its owner can afford no other building.
const DOOMED_HUMANS: &str = "[htow]\nregenHP=-15\nregenType=always\ngoldcost=99999\n\
    [hhou]\ngoldcost=99999\n[hbar]\ngoldcost=99999\n[halt]\ngoldcost=99999\n[hlum]\ngoldcost=99999\n\
    [hwtw]\ngoldcost=99999\n[hbla]\ngoldcost=99999\n";

pub struct Process {
    child: Child,
    log: Receiver<Value>,
}

impl Process {
    fn start(home: &TempDir, arguments: &[&str]) -> Self {
        Self::spawn(Command::new(env!("CARGO_BIN_EXE_gravefire")), home, arguments)
    }

    fn spawn(mut command: Command, home: &TempDir, arguments: &[&str]) -> Self {
        command.args(arguments).current_dir(home).env("HOME", home.path()).env("XDG_DATA_HOME", home.path());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let ((lines, log), out) = (channel(), BufReader::new(child.stdout.take().unwrap()));
        std::thread::spawn(move || {
            out.lines().map_while(Result::ok).try_for_each(|line| lines.send(serde_json::from_str(&line).unwrap()))
        });
        Self { child, log }
    }

    /// With its address.
    pub fn server(home: &TempDir, arguments: &[&str]) -> (Self, String) {
        let mut server = Self::start(home, &[&["serve", "--folder", "kept"], arguments].concat());
        let address = server.next("listening")["address"].as_str().unwrap().to_owned();
        (server, address)
    }

    fn next_that(&mut self, event: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let found = std::iter::from_fn(|| self.log.recv_timeout(PATIENCE).ok())
            .find(|line| line["event"] == event && holds(line));
        found.unwrap_or_else(|| {
            self.child.kill().ok();
            panic!("no `{event}` in the log: {:?}", self.end())
        })
    }

    fn next(&mut self, event: &str) -> Value {
        self.next_that(event, |_| true)
    }

    /// The next such line, if it has come already.
    #[cfg(feature = "window")]
    pub fn logged(&self, event: &str) -> Option<Value> {
        self.log.try_iter().find(|line| line["event"] == event)
    }

    #[cfg(unix)]
    fn signal(&self, signal: &str) {
        assert!(Command::new("kill").args([signal, &self.child.id().to_string()]).status().unwrap().success());
    }

    /// Its exit status and standard error.
    fn end(&mut self) -> (Option<i32>, String) {
        let mut errors = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (self.child.wait().unwrap().code(), errors)
    }
}

/// With SIGKILL.
impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn bot(home: &TempDir, address: &str, name: &str, more: &[&str]) -> Process {
    let mut bot = Process::start(home, &[&["join", address, "--bot", "--name", name], more].concat());
    bot.next("phase");
    bot
}

fn path_in(home: &TempDir, line: &Value) -> PathBuf {
    home.path().join(line["path"].as_str().unwrap())
}

fn write_doom(home: &Path) {
    std::fs::create_dir_all(home.join("doom/Units")).unwrap();
    std::fs::write(home.join("doom/Units/HumanUnitFunc.txt"), DOOMED_HUMANS).unwrap();
}

#[test]
fn two_clients_finish_a_match_though_one_is_killed_and_rejoins() {
    let home = TempDir::new().unwrap();
    write_doom(home.path());
    let data = ["--data", "starter", "--data", "doom", "--password", "bones"];
    let (mut server, address) =
        Process::server(&home, &[&["barrow-ford", "--bind", "127.0.0.1:0", "--speed", "10"], &data[..]].concat());
    let (status, errors) = Process::start(&home, &["join", &address, "--bot", "--password", "bones"]).end();
    assert!(status == Some(2) && errors.contains("your rules differ from the server's in: unit halt, "), "{errors}");

    let red = bot(&home, &address, "Red", &[&["--race", "Undead"], &data[..]].concat());
    let mut blue = bot(&home, &address, "Blue", &[&["--race", "human"], &data[..]].concat());
    server.next("playing");
    drop(red);
    let mut red = bot(&home, &address, "Red", &data);
    assert_eq!(server.next("rejoined")["player"], 0);

    let result = server.next("result");
    for (client, fate) in [(&mut red, "won"), (&mut blue, "defeated")] {
        let seen = client.next("result");
        assert_eq!(
            (&seen["seconds"], &seen["winning_team"], &seen["fate"]),
            (&result["seconds"], &0.into(), &fate.into())
        );
        assert_eq!(client.end().0, Some(0));
    }
    assert_eq!(server.end().0, Some(0));
}

/// The first player wins after 60 seconds. It is a folder, which a server packs to send.
fn write_scripted_map(folder: &Path) {
    let slot = |number| PlayerSlot { number, ..PlayerSlot::default() };
    let info = InfoFile { name: "Vigil".into(), players: vec![slot(0), slot(1)], ..crate::unusual_maps::info() };
    let script = "function main() TimerStart(CreateTimer(), 60, false, function()
        if GetLocalPlayer() == Player(1) then Preload('a code') PreloadGenEnd('../code.txt') end
        CustomVictoryBJ(Player(0), false, false)
        CustomDefeatBJ(Player(1), 'Lost')
    end) end
    TimerStart(CreateTimer(), 55, false, function() error('too late') end)";
    let archive = crate::unusual_maps::flat_map(info).with("war3map.lua", script).build().unwrap();
    let archive = Archive::from_file(File { location: "vigil".into(), bytes: archive }).unwrap();
    std::fs::create_dir(folder).unwrap();
    for path in archive.list() {
        std::fs::write(folder.join(path.as_str()), archive.read(&path).unwrap().unwrap().bytes).unwrap();
    }
    std::fs::write(folder.join(".hidden"), "not for others").unwrap();
}

#[test]
fn two_clients_play_a_scripted_map_that_one_downloads_and_one_rejoins() {
    let [home, blue_home] = [(); 2].map(|()| TempDir::new().unwrap());
    write_scripted_map(&home.path().join("vigil"));
    let (mut server, address) = Process::server(&home, &["vigil", "--bind", "127.0.0.1:0", "--speed", "4"]);
    let red = bot(&home, &address, "Red", &["--map", "vigil"]);
    let mut blue = Process::start(&blue_home, &["join", &address, "--bot", "--name", "Blue"]);
    blue.next("downloaded");
    server.next("playing");
    drop(red);
    let mut red = bot(&home, &address, "Red", &["--map", "vigil"]);
    assert_eq!(server.next("rejoined")["player"], 0);

    assert!(server.next("script_error")["error"].as_str().is_some_and(|it| it.starts_with("war3map.lua:6")));
    assert_eq!(server.next("result")["seconds"], 60.0);
    for (client, fate) in [(&mut red, "won"), (&mut blue, "defeated")] {
        assert_eq!((&client.next("result")["fate"], client.end().0), (&fate.into(), Some(0)));
    }
    assert_eq!(server.end().0, Some(0));
    let found = |home: &TempDir, name: &str| {
        let mut entries = walkdir::WalkDir::new(home).into_iter().flatten();
        entries.find(|entry| entry.file_name() == name).map(walkdir::DirEntry::into_path)
    };
    assert!(!Archive::open(&found(&blue_home, "vigil-1.w3x").unwrap()).unwrap().contains(&".hidden".into()));
    assert_eq!([&blue_home, &home].map(|home| found(home, "file-..%5Ccode.txt.txt").is_some()), [true, false]);
}

#[cfg(unix)]
#[test]
fn a_server_that_is_stopped_or_killed_leaves_a_save_to_resume_and_a_replay() {
    let home = TempDir::new().unwrap();
    let (mut server, address) =
        Process::server(&home, &["barrow-ford", "--bind", "127.0.0.1:0", "--computer", "easy", "--speed", "10"]);
    let mut red = bot(&home, &address, "Red", &[]);
    server.next("playing");
    server.signal("-TERM");
    assert_eq!(server.end().0, Some(0));
    let saved = server.log.iter().filter(|line| line["event"] == "saved").last().unwrap();
    let save = path_in(&home, &saved);

    // It saves without pause, so that the kill comes in the middle of a save.
    let (mut server, _) =
        Process::server(&home, &[save.to_str().unwrap(), "--bind", &address, "--speed", "10", "--autosave", "0"]);
    let replay = path_in(&home, &server.next("recording"));
    assert_eq!(server.next("rejoined")["name"], "Red");
    assert_eq!(server.next("playing")["seconds"], saved["seconds"]);
    let seconds = |line: &Value| line["seconds"].as_f64().unwrap();
    let reached = seconds(&server.next_that("saved", |line| seconds(line) > seconds(&saved) + 8.0));
    drop(server);
    red.next_that("chat", |line| line["text"] == "The server is stopping.");

    assert!(Save::read(&save).unwrap().resume().unwrap().world().time().seconds() >= reached);
    let verdict =
        Command::new(env!("CARGO_BIN_EXE_gravefire")).args(["replay", "--verify"]).arg(&replay).output().unwrap();
    assert!(verdict.status.success(), "{verdict:?}");
    let mut replay = Replay::open(&replay).unwrap();
    while replay.step().unwrap() {}
    assert!(replay.time().seconds() >= reached - 2.0);
}

const COMPUTERS: [&str; 7] = ["barrow-ford", "--bind", "127.0.0.1:0", "--computer", "easy", "--computer", "easy"];

#[cfg(unix)]
#[test]
fn servers_that_share_a_folder_keep_off_each_others_files() {
    let home = TempDir::new().unwrap();
    let arguments = [&["serve", "--folder", "kept"], &COMPUTERS[..]].concat();
    let mut servers = [(); 3].map(|()| Process::start(&home, &arguments));
    let files = servers.each_mut().map(|server| ["recording", "saved"].map(|it| path_in(&home, &server.next(it))));

    let (status, errors) =
        Process::start(&home, &["serve", files[0][1].to_str().unwrap(), "--bind", "127.0.0.1:0"]).end();
    assert!(status == Some(2) && errors.contains("another Gravefire is writing it"), "{errors}");
    for server in &mut servers {
        server.signal("-TERM");
        assert_eq!(server.end().0, Some(0));
    }
    assert_eq!(home.path().join("kept").read_dir().unwrap().count(), 6);
    assert!(files.iter().all(|[replay, save]| Replay::open(replay).unwrap().is_finished() && Save::read(save).is_ok()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_up_saves_and_stops_a_server_unless_it_runs_under_nohup() {
    let home = TempDir::new().unwrap();
    let start = |wrapper: &[&str]| {
        let mut command = Command::new(wrapper[0]);
        command.args(&wrapper[1..]).arg(env!("CARGO_BIN_EXE_gravefire")).stdin(Stdio::null());
        let mut server = Process::spawn(command, &home, &[&["serve", "--autosave", "1"], &COMPUTERS[..]].concat());
        let replay = path_in(&home, &server.next("recording"));
        server.signal("-HUP");
        (server, replay)
    };
    // The tests themselves may be run under nohup.
    let (mut server, replay) = start(&["env", "--default-signal=HUP"]);
    assert_eq!(server.end().0, Some(0));
    let last_save = server.log.iter().filter(|line| line["event"] == "saved").last().unwrap();
    let replay = Replay::open(&replay).unwrap();
    assert!(replay.is_finished() && last_save["seconds"] == replay.end().seconds());

    let (mut server, _) = start(&["nohup"]);
    server.next_that("saved", |line| line["seconds"].as_f64() > Some(1.5));
}

#[test]
fn a_host_frees_the_seat_of_a_player_whose_ticket_is_lost() {
    let (home, new_home) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (mut server, address) = Process::server(&home, &COMPUTERS[..5]);
    let red = bot(&home, &address, "Red", &[]);
    let save = path_in(&home, &server.next("saved"));
    drop(red);
    let (status, errors) = Process::start(&new_home, &["join", &address, "--bot", "--name", "Red"]).end();
    assert!(status == Some(2) && errors.contains("the host can free the seat"), "{errors}");
    drop(server);

    let (mut server, address) =
        Process::server(&home, &[save.to_str().unwrap(), "--bind", "127.0.0.1:0", "--free-seat", "Red"]);
    let _red = bot(&new_home, &address, "Red", &[]);
    assert_eq!(server.next("joined")["player"], 0);
    server.next("playing");
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let home = TempDir::new().unwrap();
    let taken = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    std::fs::write(home.path().join("file"), "").unwrap();
    for (arguments, cause) in [
        (&["barrow-ford", "--bind", &taken][..], "cannot use the address"),
        (&["nowhere.w3x", "--bind", "127.0.0.1:0"], "nowhere.w3x"),
        (&["barrow-ford", "--bind", "127.0.0.1:0", "--players", "3"], "has room for 2 players, and 3 are needed"),
        (&["barrow-ford", "--bind", "127.0.0.1:0", "--folder", "file"], "file: cannot write there"),
    ] {
        let (status, errors) = Process::start(&home, &[&["serve"], arguments].concat()).end();
        assert!(status == Some(2) && errors.contains(cause), "{errors}");
    }
}

#[test]
fn sweep_a_whole_match_between_two_bot_processes() {
    if std::env::var_os("GRAVEFIRE_SOAK").is_none() {
        return;
    }
    let home = TempDir::new().unwrap();
    let (mut server, address) = Process::server(&home, &["barrow-ford", "--bind", "127.0.0.1:0", "--speed", "30"]);
    let mut bots = ["--bot=hard", "--bot=easy"].map(|level| Process::start(&home, &["join", &address, level]));
    let result = server.next("result");
    for bot in &mut bots {
        assert_eq!(bot.next("result")["winning_team"], result["winning_team"]);
    }
}
