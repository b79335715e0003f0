//! A custom map on a server: its lobby, its script, its download, and the files that it leaves with people.

use super::*;
use crate::files::*;
use crate::{Replay, Verdict};
use gravefire_base::Random;
use gravefire_formats::FileSource;
use gravefire_formats::archive::ArchiveBuilder;
use gravefire_formats::map::{Controller, Force, InfoFile, PlayerSlot};
use gravefire_starter::{MeleeMap, Starter};
use std::path::PathBuf;
use tempfile::TempDir;

const COMPUTER: PlayerId = PlayerId(23);

/// Fixed settings and two forces. `ballast` is how many bytes it has that do not shrink.
fn write_map(folder: &Path, people: u32, ballast: usize) -> PathBuf {
    let slot =
        |number, controller| PlayerSlot { number, controller, race: 2, name: "Horde".into(), ..Default::default() };
    let players = (0..people).map(|number| slot(number, Controller::Human)).chain([slot(23, Controller::Computer)]);
    let forces = [(1 << 23, "Attackers"), (!(1 << 23), "Defenders")];
    let forces = forces.map(|(players, name)| Force { flags: 0, players, name: name.into() }).into();
    let (name, players) = ("Secrets".into(), players.collect());
    let info = InfoFile { version: 31, name, flags: 0x60, tileset: b'L', players, forces, ..InfoFile::default() };
    let ground = Starter.read(&format!(r"{}\war3map.w3e", MeleeMap::DEFAULT.path).as_str().into()).unwrap().unwrap();
    let mut random = Random::new(1);
    let archive = ArchiveBuilder::default()
        .with("war3map.w3i", info.to_bytes())
        .with("war3map.w3e", ground.bytes)
        .with("war3map.lua", include_str!("custom.lua"))
        .with("ballast.bin", (0..=ballast).map(|_| random.next_u64() as u8).collect::<Vec<_>>());
    let path = folder.join("secrets.w3x");
    std::fs::write(&path, archive.build().unwrap()).unwrap();
    path
}

pub fn finder(folder: &Path) -> MapFinder {
    MapFinder { given: None, folder: Ok(MapFolder::at(folder)), files: files(), fire: FireMode::Standard }
}

fn lobby_on(map: &Path, conditions: Conditions, options: HostOptions) -> Table {
    let (board, playable) = (MemoryNetwork::new(conditions, 1), PlayableMap::open(map, &files(), FireMode::Standard));
    let server = Server::with_lobby(board.socket(), playable.unwrap(), map, &LobbyOptions::default(), options);
    Table { board, server: server.unwrap(), clients: BTreeMap::new() }
}

fn playing(home: &TempDir, ballast: usize, options: HostOptions) -> Table {
    let mut table = lobby_on(&write_map(home.path(), 2, ballast), Conditions::default(), options);
    table.join("red", visitor("Red"));
    table.join("blue", visitor("Blue"));
    table.get_ready(&["red", "blue"]);
    table
}

impl Table {
    fn say(&mut self, key: &str, text: &str) {
        self.session(key).chat(text, false);
        self.run(25);
    }

    fn is_shown(&self, key: &str, text: &str) -> bool {
        self.view(key).screen.messages.iter().any(|message| message.text == text)
    }

    /// A client that has the server's password and has not joined yet.
    fn knock(&mut self, key: &'static str, visitor: JoinOptions) -> MatchInfo {
        let session = Session::new(self.connection(), visitor, None);
        self.clients.insert(key, Client { session, decoder: Decoder::default(), chat: Vec::new(), error: None });
        self.until(|table| table.clients[key].session.match_info().is_some());
        self.session(key).match_info().unwrap().clone()
    }
}

#[test]
fn the_lobby_has_the_maps_24_slots_and_keeps_its_fixed_settings() {
    let home = TempDir::new().unwrap();
    let mut table = lobby_on(&write_map(home.path(), 23, 0), Conditions::default(), HostOptions::default());
    table.join("red", visitor("Red"));
    let before = table.session("red").lobby().unwrap().clone();
    assert_eq!((before.slots.len(), &before.forces), (24, &vec!["Attackers".into(), "Defenders".into()]));
    assert_eq!((before.slots[0].player, before.slots[0].team, before.slots[1].team), (COMPUTER, 0, 1));
    for request in [Request::Race(RED, "human".into()), Request::Team(RED, 0), Request::Fill(COMPUTER, Occupant::Open)]
    {
        table.ask("red", request);
        assert!(table.clients["red"].chat.last().unwrap().starts_with("The map "));
    }
    assert_eq!(table.server.lobby(), &before);

    table.ask("red", Request::Sit(PlayerId(22)));
    (0..22).for_each(|player| table.ask("red", Request::Fill(PlayerId(player), Occupant::Closed)));
    table.get_ready(&["red"]);
    let sides: Vec<_> = table.game().world().sides().iter().map(|side| (side.player.0, &*side.name)).collect();
    assert_eq!((sides, table.game().people()), (vec![(22, "Red"), (23, "Horde")], vec![PlayerId(22)]));
}

#[test]
fn chat_reaches_the_script_whose_match_is_saved_resumed_won_and_replayed() {
    let home = TempDir::new().unwrap();
    let kept = home.path().join("kept");
    let about = About { map: Some(home.path().join("secrets.w3x").display().to_string()), ..About::default() };
    let saving = |autosaver| HostOptions { autosaver: Some(autosaver), ..HostOptions::default() };
    let mut table = playing(&home, 0, saving(Autosaver::new(about, Some(&kept), Autosaver::DEFAULT_PERIOD).unwrap()));
    table.say("blue", "-who");
    assert!(table.is_shown("red", "Blue"));

    let (Table { board, server, .. }, listed) = (table, |kind| crate::SaveDirectory::in_folder(&kept, kind).list());
    let offer = server.match_info.offer;
    server.shut_down().unwrap();
    let save = &listed(crate::StoredKind::Save).unwrap()[0].path;
    let (mut save, autosaver) = Autosaver::resuming(save, Some(&kept), Autosaver::DEFAULT_PERIOD).unwrap();
    ["Red", "Blue"].into_iter().for_each(|name| free_seat(&mut save, name).unwrap());
    let server = Server::resume(board.socket(), &save, saving(autosaver)).unwrap();
    assert!(offer.is_some() && server.match_info.offer == offer);
    let mut table = Table { board, server, clients: BTreeMap::new() };
    table.join("red", visitor("Red"));
    table.join("blue", visitor("Blue"));
    table.until(|table| table.server.lobby().phase == Phase::Playing);
    assert_eq!(table.view("blue").screen.dialogs.len(), 1);

    table.say("blue", "-win");
    assert_eq!((table.server.lobby().phase, table.view("red").outcome.unwrap().winning_team), (Phase::Over, Some(1)));
    assert_eq!(table.session("blue").take_script_files().len(), 1);
    let replays = listed(crate::StoredKind::Replay).unwrap();
    let verdicts = replays.iter().map(|file| Replay::open(&file.path).unwrap().verify(&mut |_| {}).unwrap());
    assert_eq!(verdicts.filter(|verdict| matches!(verdict, Verdict::Same { .. })).count(), 2);
}

#[test]
fn a_clients_stream_has_nothing_that_is_meant_for_another_seat() {
    let home = TempDir::new().unwrap();
    let mut table = lobby_on(&write_map(home.path(), 2, 0), Conditions::default(), HostOptions::default());
    let mut received: BTreeMap<&str, String> = BTreeMap::new();
    for (key, name) in [("red", "Red"), ("blue", "Blue")] {
        table.join(key, visitor(name));
    }
    for beat in 0..80 {
        table.run(1);
        for (key, client) in &mut table.clients {
            match beat {
                0 => client.session.request(Request::Ready(true)),
                40 => client.session.chat("-save", false),
                _ => {}
            }
            let files = client.session.take_script_files();
            let files: Vec<_> = files.iter().map(|file| String::from_utf8_lossy(&file.bytes)).collect();
            *received.entry(key).or_default() += &format!("{:?} {files:?} {:?}", client.decoder.view(), client.chat);
        }
    }
    for (key, own, other) in [("red", "crimson", "azure"), ("blue", "azure", "crimson")] {
        for kind in ["text", "dialog", "quest", "effect", "frame", "code"] {
            assert!(received[key].contains(&format!("{own} {kind}")), "{key} lacks its own {kind}");
        }
        assert!(!received[key].contains(other), "{key}");
    }
}

#[test]
fn a_board_or_a_frame_that_has_not_changed_sends_no_bytes() {
    let home = TempDir::new().unwrap();
    let mut game = playing(&home, 0, HostOptions::default()).game().clone();
    let (seat, mut decoder) = (game.connect(Viewer::Player(RED)), Decoder::default());
    let mut bytes_after = |chat: &str| {
        game.chat(RED, chat);
        game.step();
        let update = game.update(seat);
        assert_eq!(decoder.decode(&update).unwrap().screen, game.world().view(Viewer::Player(RED), 0).screen);
        update.len()
    };
    let [whole, idle, line, frame] = ["", "", "-who", "-frame"].map(&mut bytes_after);
    println!("whole {whole}, idle {idle}, a line {line}, a frame {frame}");
    assert!(whole > 4000 && idle < 10 && line < idle + 50 && frame < idle + 150, "{whole} {idle} {line} {frame}");
}

#[test]
fn a_code_that_is_saved_in_one_match_is_loaded_in_the_next_by_its_owner_alone() {
    let home = TempDir::new().unwrap();
    let (mut table, folder) =
        (playing(&home, 0, HostOptions::default()), PreloadFolder::within(home.path(), "Secrets"));
    table.say("red", "-save");
    folder.write(&table.session("red").take_script_files()).unwrap();

    let mut table = lobby_on(&home.path().join("secrets.w3x"), Conditions::default(), HostOptions::default());
    table.join("other", visitor("Other"));
    table.knock("red", visitor("Red"));
    let fingerprint = table.server.fingerprint.clone();
    table.session("red").bring(folder.read());
    table.session("red").accept(fingerprint);
    table.run(5);
    table.get_ready(&["other", "red"]);
    table.run(25);
    assert_eq!(["red", "other"].map(|key| table.is_shown(key, "loaded crimson code")), [true, false]);
    assert_eq!(table.session("red").take_script_files(), [], "what was brought is not sent back");
}

#[test]
fn a_late_observer_downloads_the_map_while_the_match_goes_on() {
    let (home, own) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (mut table, finder) = (playing(&home, 1_000_000, HostOptions::default()), finder(own.path()));
    std::fs::write(own.path().join("secrets.w3x"), "the user's own").unwrap();
    let match_info = table.knock("late", observer("Late"));
    assert!(finder.open(&match_info, None).unwrap().is_none());

    table.session("late").download();
    let before = table.view("red").time;
    let beats = table.until(|table| table.clients["late"].session.download_progress().is_none());
    assert_eq!((table.view("red").time - before).0, beats as u64 * 50);
    let bytes = table.session("late").take_download().unwrap();
    let damaged = finder.open(&match_info, Some([&bytes[1..], b"x"].concat()));
    assert!(matches!(damaged, Err(OfferedMapError::Damaged)));
    let playable = finder.open(&match_info, Some(bytes)).unwrap().unwrap();
    table.session("late").accept(fingerprint(&playable.rules, &playable.board));
    table.until(|table| table.view("late").screen.multiboard.is_some());

    assert_eq!(std::fs::read(own.path().join("secrets.w3x")).unwrap(), b"the user's own");
    assert!(finder.open(&match_info, None).unwrap().is_some(), "the next time, it is there");
    assert_eq!(MapFolder::at(own.path()).list().len(), 2);
}

#[test]
fn a_download_that_is_too_large_or_is_no_map_is_not_kept() {
    let own = TempDir::new().unwrap();
    let offering = |offer| MatchInfo { match_id: 1, map: "a.w3x".into(), offer: Some(offer) };
    let huge = finder(own.path()).open(&offering(MapOffer { size: MapOffer::MAX_SIZE + 1, checksum: 0 }), None);
    assert!(matches!(huge, Err(OfferedMapError::TooLarge)));
    let junk = finder(own.path()).open(&offering(offer_of(b"junk")), Some(b"junk".into()));
    assert!(matches!(junk, Err(OfferedMapError::Unusable(_))) && MapFolder::at(own.path()).list().is_empty());
}
