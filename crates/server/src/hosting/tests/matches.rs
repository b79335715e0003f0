use super::*;
use crate::files::*;
use gravefire_base::{FireSlot, Millis};
use gravefire_protocol::{Gauge, Motion, Playback, Stage as Life};

/// Two blocks of footmen, each of one player, far apart.
fn armies(game: &mut Match, each: usize) -> [Vec<(UnitId, Vec2)>; 2] {
    [(RED, -5000.0), (BLUE, 2000.0)].map(|(owner, south)| {
        let soldier = |place: usize| {
            let soldier = spawn(b"hfoo", owner, (place % 25) as f32 * 100.0, south + (place / 25) as f32 * 100.0);
            (game.spawn(soldier.clone()).unwrap(), soldier.at)
        };
        (0..each).map(soldier).collect()
    })
}

/// Whether a client shows what the server would show it now. The two may describe one place or level from different moments.
fn agrees(table: &Table, key: &str) -> bool {
    let truth = table.game().world().view(table.clients[key].session.viewer().unwrap(), u64::MAX);
    let (mut seen, time) = (table.view(key).clone(), truth.time);
    for (id, unit) in &mut seen.units {
        let Some(real) = truth.units.get(id) else { return false };
        let near = |one: &Motion, other: &Motion| one.at(time).distance(other.at(time)) <= 0.25;
        let level = |one: &Gauge, other: &Gauge| (one.at(time) - other.at(time)).abs() <= 0.05;
        if near(&unit.motion, &real.motion)
            && gravefire_base::wrap_angle(unit.facing - real.facing).abs() <= 0.01
            && level(&unit.life, &real.life)
            && level(&unit.mana, &real.mana)
        {
            (unit.motion, unit.facing, unit.life, unit.mana) = (real.motion, real.facing, real.life, real.mana);
        }
    }
    View { time, cues: Vec::new(), ..seen } == truth
}

#[test]
fn over_a_bad_link_each_command_takes_effect_once_and_every_view_comes_right() {
    let mut game = open_field();
    let armies = armies(&mut game, 500);
    let (delay, jitter) = (Duration::from_millis(200), Duration::from_millis(120));
    let mut table =
        Table::of_match(game, &[RED, BLUE], Conditions { loss_percent: 10, duplication_percent: 10, delay, jitter });
    table.join("red", visitor("Red"));
    table.join("blue", visitor("Blue"));
    table.join("grey", observer("Grey"));
    table.get_ready(&[]);
    let commands = armies.clone().map(|army| {
        army.iter().rev().map(|&(id, at)| order(&[id], Order::MOVE, at + Vec2::new(700.0, 1700.0))).collect::<Vec<_>>()
    });
    for batch in 0..50 {
        for (key, commands) in ["red", "blue"].into_iter().zip(&commands) {
            commands[batch * 10..][..10].iter().for_each(|command| table.session(key).command(command.clone()));
        }
        table.run(1);
    }
    let moving =
        |table: &Table| table.view("grey").units.values().filter(|it| it.motion.velocity != Vec2::ZERO).count();
    table.until(|table| moving(table) == 1000);
    assert!(!agrees(&table, "grey") || !agrees(&table, "red"));
    table.until(|table| moving(table) == 0);
    table.until(|table| ["red", "blue", "grey"].into_iter().all(|key| agrees(table, key)));
    assert_eq!(["red", "blue", "grey"].map(|key| table.view(key).units.len()), [500, 500, 1000]);
    for (player, commands) in [RED, BLUE].into_iter().zip(commands) {
        let given = |(_, input): &(Millis, Input)| match input {
            Input::Player(giver, command) if *giver == player => Some(command.clone()),
            _ => None,
        };
        assert!(table.game().log().iter().filter_map(given).eq(commands));
    }
}

#[test]
fn idle_units_corpses_and_steady_fires_add_no_byte() {
    let bytes_in_five_seconds = |each: usize| {
        let mut game = open_field();
        for (_, at) in &armies(&mut game, each)[0] {
            game.spawn(Spawn { dead: true, ..spawn(b"hfoo", RED, at.x, at.y) }).unwrap();
            game.spawn(Spawn { life: Some(100.0), ..spawn(b"hhou", RED, at.x * 3.0 - 7500.0, at.y * 3.0 + 14000.0) })
                .unwrap();
        }
        (0..400).for_each(|_| game.step());
        let mut table = Table::of_match(game, &[RED], Conditions::default());
        table.join("red", visitor("Red"));
        table.run(200);
        let before = table.board.bytes_from(table.server.address());
        table.run(100);
        (table.view("red").units.len(), table.board.bytes_from(table.server.address()) - before)
    };
    let (_, empty) = bytes_in_five_seconds(0);
    assert_eq!(bytes_in_five_seconds(50), (150, empty));
}

#[test]
fn only_its_player_takes_a_seat_back_and_sees_the_present_within_a_second() {
    let (mut game, tickets) = (open_field(), tempfile::tempdir().unwrap());
    armies(&mut game, 1000);
    let farm = game.spawn(Spawn { life: Some(100.0), ..spawn(b"hhou", RED, -900.0, 0.0) }).unwrap();
    let body = game.spawn(Spawn { dead: true, ..spawn(b"hfoo", RED, -900.0, 300.0) }).unwrap();
    (0..800).for_each(|_| game.step());
    let mut table = Table::of_match(game, &[RED, BLUE], Conditions::default());
    let fingerprint = table.server.fingerprint.clone();
    table.join_with("red", visitor("Red"), Some(tickets.path()), fingerprint.clone());
    table.join("blue", visitor("Blue"));
    table.get_ready(&[]);
    // Killed: the server hears no farewell.
    table.board.set_conditions(Conditions { loss_percent: 100, ..Conditions::default() });
    table.clients.remove("red");
    table.board.set_conditions(Conditions { delay: Duration::from_millis(25), ..Conditions::default() });

    table.join("thief", visitor("Red"));
    assert!(table.error("thief").starts_with("the match has begun, and you hold no ticket"));
    for (key, visitor, units) in [("red", visitor("Red"), 1002), ("grey", observer("Grey"), 2002)] {
        let start = table.game().world().time();
        table.join_with(key, visitor, Some(tickets.path()), fingerprint.clone());
        table.until(|table| table.view(key).units.len() == units);
        assert!(table.game().world().time() - start <= Millis(1000) && agrees(&table, key));
        let view = table.view(key);
        assert!(view.units[&farm].effect_flags.burns_at(FireSlot::Third) && view.units[&body].stage == Life::Bone);
        let Playback::Stretched(decay) = view.units[&body].animation.playback else { panic!("it does not decay") };
        assert!((0.2..0.8).contains(&decay.fraction(view.time.seconds())));
    }
    assert_eq!(table.session("red").viewer(), Some(Viewer::Player(RED)));
}

#[test]
fn after_an_outage_the_match_has_waited_and_the_client_is_back_by_itself() {
    let mut game = open_field();
    let army = armies(&mut game, 3)[0].clone();
    let mut table = Table::of_match(game, &[RED], Conditions::default());
    table.join("red", visitor("Red"));
    table.get_ready(&[]);
    table.session("red").command(order(&[army[0].0], Order::MOVE, Vec2::new(-900.0, -5000.0)));
    table.run(3);
    table.board.set_conditions(Conditions { loss_percent: 100, ..Conditions::default() });
    table.run(800);
    assert!(table.session("red").is_reconnecting() && table.game().world().time() < Millis(11_000));
    table.board.set_conditions(Conditions::default());
    table.until(|table| table.server.lobby().phase == Phase::Playing && agrees(table, "red"));
}

#[test]
fn a_server_with_a_limit_gives_up_a_match_that_only_observers_attend() {
    let mut table = Table::of_match(open_field(), &[RED], Conditions::default());
    table.server.options.idle_limit = Some(Duration::from_secs(2));
    table.join("red", visitor("Red"));
    table.join("grey", observer("Grey"));
    table.run(100);
    assert!(!table.server.is_finished());
    table.clients.remove("red");
    assert_eq!(table.until(|table| table.server.is_finished()), 41);
}

#[test]
fn a_server_with_a_limit_gives_up_once_its_last_person_is_defeated() {
    let server_for = |computers: &[u8]| {
        let playable = PlayableMap::load(Some(Path::new("gallows-cross")), &files(), FireMode::Standard).unwrap();
        let computers = computers.iter().map(|&player| (PlayerId(player), Difficulty::Easy)).collect();
        let lineup = Lineup { skirmish: Skirmish::free_for_all(["human"; 3]), computers, seed: 1 };
        let game = Match::skirmish(&playable, &lineup).unwrap();
        let mut table = Table::of_match(game, &[0, 1, 2].map(PlayerId), Conditions::default());
        table.server.options.idle_limit = Some(Duration::from_secs(2));
        table
    };
    let mut table = server_for(&[1, 2]);
    table.join("red", visitor("Red"));
    table.run(60);
    assert!(!table.server.is_finished());
    table.session("red").command(Command::Surrender);
    assert!((41..50).contains(&table.until(|table| table.server.is_finished())));
    assert_eq!(table.server.lobby().phase, Phase::Playing);

    let mut computers_alone = server_for(&[0, 1, 2]);
    computers_alone.run(60);
    assert!(!computers_alone.server.is_finished());
}

#[test]
fn players_are_back_within_a_second_of_a_long_stall_of_the_server() {
    for stall in [14, 25].map(Duration::from_secs) {
        let mut table = Table::of_match(open_field(), &[RED], Conditions::default());
        table.join("red", visitor("Red"));
        table.get_ready(&[]);
        // The server's socket is full for most of the stall.
        let polls = stall.as_millis() / BEAT.as_millis();
        for poll in 0..polls {
            let loss_percent = if (100..polls - 20).contains(&poll) { 100 } else { 0 };
            table.board.set_conditions(Conditions { loss_percent, ..Conditions::default() });
            table.session("red").poll(BEAT).unwrap();
        }
        assert!(table.session("red").is_reconnecting());
        table.server.poll(stall);
        assert!(table.until(|table| !table.clients["red"].session.is_reconnecting()) <= 20);
    }
}

#[test]
fn players_are_told_once_that_the_server_cannot_save() {
    let (mut table, folder) =
        (Table::of_match(open_field(), &[RED], Conditions::default()), tempfile::tempdir().unwrap());
    table.join("red", visitor("Red"));
    let directory = folder.path().join("directory");
    table.server.options.autosaver = Autosaver::new(About::default(), Some(&directory), Duration::ZERO).ok();
    std::fs::remove_dir(&directory).and_then(|()| std::fs::write(&directory, "")).unwrap();
    let notices = |table: &Table| table.clients["red"].chat.iter().filter(|line| line.contains("cannot save")).count();
    while notices(&table) == 0 {
        table.run(1);
        assert!(table.game().world().time() < Millis(36_000_000), "nobody was told");
    }
    table.run(200);
    assert_eq!((notices(&table), table.server.lobby().phase), (1, Phase::Playing));
}

#[test]
fn a_resumed_save_keeps_each_seat_for_its_player_and_waits_for_them_unless_it_is_freed() {
    let (folder, tickets) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let about = About { title: "Ford".into(), ..About::default() };
    let autosaver = Autosaver::new(about, Some(folder.path()), Autosaver::DEFAULT_PERIOD).ok();
    let mut table = Table::lobby(LobbyOptions::default(), HostOptions { autosaver, ..HostOptions::default() });
    let fingerprint = table.server.fingerprint.clone();
    for (key, name) in [("red", "Red"), ("blue", "Blue")] {
        table.join_with(key, visitor(name), Some(tickets.path()), fingerprint.clone());
        table.ask(key, Request::Ready(true));
    }
    table.run(20);
    let Table { board, server, clients } = table;
    drop(clients);
    let hash = server.game().unwrap().world().hash();
    server.shut_down().unwrap();

    let path = crate::SaveDirectory::in_folder(folder.path(), crate::StoredKind::Save).path("Ford 1").unwrap();
    let server = Server::resume(board.socket(), &Save::read(&path).unwrap(), HostOptions::default()).unwrap();
    let mut table = Table { board, server, clients: BTreeMap::new() };
    table.join_with("thief", visitor("Blue"), None, fingerprint.clone());
    assert!(table.error("thief").starts_with("the match has begun"));
    table.join_with("blue", visitor("Blue"), Some(tickets.path()), fingerprint);
    table.run(20);
    assert_eq!((table.session("blue").viewer(), table.game().world().hash()), (Some(Viewer::Player(BLUE)), hash));
    table.ask("blue", Request::Ready(true));
    assert_eq!(table.server.lobby().phase, Phase::Playing);

    let (mut save, Table { board, server, clients }) = (Save::read(&path).unwrap(), table);
    let fingerprint = server.fingerprint.clone();
    drop((server, clients));
    assert!(free_seat(&mut save, "Green").unwrap_err().cause.ends_with("it keeps seats for Red, Blue"));
    free_seat(&mut save, " blue").unwrap();
    let server = Server::resume(board.socket(), &save, HostOptions::default()).unwrap();
    let mut table = Table { board, server, clients: BTreeMap::new() };
    table.join("new", visitor("Blue"));
    assert_eq!(table.session("new").viewer(), Some(Viewer::Player(BLUE)));
    table.join_with("old", visitor("Blue"), Some(tickets.path()), fingerprint.clone());
    assert!(table.error("old").starts_with("the match has begun"));
    table.join_with("red", visitor("Red"), Some(tickets.path()), fingerprint);
    assert_eq!(table.session("red").viewer(), Some(Viewer::Player(RED)));
}

#[test]
fn fuzz_views_from_a_false_server_against_the_computer_player() {
    let computers = vec![(RED, Difficulty::Hard), (BLUE, Difficulty::Hard)];
    let lineup = Lineup { skirmish: Skirmish::free_for_all(["human", "undead"]), computers, seed: 1 };
    let mut game = Match::skirmish(&*PLAYABLE, &lineup).unwrap();
    (0..3000).for_each(|_| game.step());
    let (mut random, mut accepted) = (gravefire_base::Random::new(1), 0);
    for round in 0..proptest::test_runner::Config::default().cases * 4 {
        let player = PlayerId((round % 2) as u8);
        let mut update = gravefire_protocol::Encoder::default().encode(game.world().view(Viewer::Player(player), 0));
        let at = random.below(update.len() as u32) as usize;
        update[at] = random.below(256) as u8;
        if let Ok(view) = Decoder::default().decode(&update) {
            gravefire_bot::Bot::new(player, Difficulty::Hard, 1).think(&PLAYABLE.rules, &PLAYABLE.board, view);
            accepted += 1;
        }
    }
    assert!(accepted > 0);
}

#[test]
fn a_server_saved_by_release_1_keeps_its_seats() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/format-1-rules-1/server.gfsave");
    let board = MemoryNetwork::new(Conditions::default(), 1);
    let server = Server::resume(board.socket(), &Save::read(path.as_ref()).unwrap(), HostOptions::default()).unwrap();
    let names = server.lobby().slots.iter().filter_map(|place| Some(place.person()?.to_string()));
    assert_eq!(names.collect::<Vec<_>>(), ["Red", "Blue"]);
}

#[test]
fn a_player_is_told_which_corpse_a_caster_would_use_only_while_it_asks() {
    let mut game = open_field();
    let caster = game.spawn(Spawn { mana: Some(200.0), ..spawn(b"unec", RED, 0.0, 0.0) }).unwrap();
    let corpse = game.spawn(Spawn { dead: true, ..spawn(b"hfoo", BLUE, 200.0, 0.0) }).unwrap();
    let mut table = Table::of_match(game, &[RED], Conditions::default());
    table.join("red", visitor("Red"));
    let chosen = |table: &Table| {
        let private = table.view("red").units.get(&caster)?.private.as_ref()?;
        Some(private.corpse_choices.iter().map(|choice| choice.corpse).collect::<Vec<_>>())
    };
    table.until(|table| chosen(table) == Some(vec![]));
    table.session("red").preview_corpses(&[caster]);
    table.until(|table| chosen(table) == Some(vec![corpse]));
    table.session("red").preview_corpses(&[]);
    table.until(|table| chosen(table) == Some(vec![]));
}
