use super::*;
use gravefire_data::tables::{FieldChange, ObjectChange};
use gravefire_data::{ObjectKind, Origin};
use gravefire_protocol::Fate;
use proptest::prelude::*;

fn pair() -> Table {
    let mut table = Table::lobby(LobbyOptions::default(), HostOptions::default());
    table.join("red", visitor("Red"));
    table.join("blue", visitor("Blue"));
    table
}

fn last_chat<'a>(table: &'a Table, key: &str) -> &'a str {
    table.clients[key].chat.last().unwrap()
}

#[test]
fn the_match_starts_as_arranged_once_everyone_is_ready_and_ends_on_a_surrender() {
    let mut table = pair();
    table.ask("blue", Request::Race(RED, "undead".into()));
    assert_eq!(last_chat(&table, "blue"), "That seat is not yours to change.");
    table.ask("blue", Request::Fill(RED, Occupant::Closed));
    assert_eq!(last_chat(&table, "blue"), "Only the leader can do that.");
    table.ask("red", Request::Race(RED, "undead".into()));
    table.ask("blue", Request::Team(BLUE, 0));
    ["red", "blue"].into_iter().for_each(|key| table.ask(key, Request::Ready(true)));
    assert_eq!(last_chat(&table, "red"), "The match cannot start: a skirmish needs at least two teams.");
    table.run(10);
    assert_eq!(table.clients["red"].chat.iter().filter(|line| line.contains("cannot start")).count(), 1);
    // Red stays ready, as a bot must, which says so only once.
    table.ask("blue", Request::Ready(false));
    table.ask("blue", Request::Team(BLUE, 1));
    assert_eq!(table.server.lobby().phase, Phase::Gathering);
    table.session("blue").request(Request::Ready(true));
    table.run(2);
    // Red's window takes a while to load the map, and the match waits for it.
    let loading = table.clients.remove("red").unwrap();
    table.run(60);
    assert_eq!((table.server.lobby().phase, table.game().world().time().0), (Phase::Waiting, 0));
    table.clients.insert("red", loading);
    table.run(10);
    let side = table.view("blue").side(RED).unwrap();
    assert_eq!((&*side.name, &*side.race, table.server.lobby().phase), ("Red", "undead", Phase::Playing));

    table.session("red").command(Command::Surrender);
    table.until(|table| table.view("blue").outcome.is_some());
    assert_eq!(table.view("blue").side(BLUE).unwrap().fate, Fate::Won);
    assert!(!table.view("red").history.is_empty() && !table.server.is_finished());
    table.clients.clear();
    table.until(|table| table.server.is_finished());
}

#[test]
fn the_leader_can_give_a_seat_to_the_computer_and_the_lead_passes_on() {
    let mut table = pair();
    table.join("grey", visitor("Grey"));
    assert_eq!(table.error("grey"), "every seat is taken; you can join as an observer");
    table.join("grey", observer("red"));
    assert_eq!(table.server.lobby().observers, ["red 2".into()]);
    table.ask("red", Request::Fill(BLUE, Occupant::Computer("hard".into())));
    assert_eq!(table.error("blue"), "the leader has given your seat away");
    table.clients.remove("red");
    table.run(3);
    assert_eq!(table.server.lobby().leader, Some("red 2".into()));
    table.ask("grey", Request::Sit(RED));
    table.ask("grey", Request::Ready(true));
    assert_eq!([RED, BLUE].map(|player| table.game().computer(player)), [None, Some(Difficulty::Hard)]);
}

#[test]
fn nobody_goes_on_calling_a_lobby_that_has_closed() {
    let Table { board, server, mut clients } = pair();
    server.shut_down().unwrap();
    board.advance(BEAT);
    let error = clients.get_mut("blue").unwrap().session.poll(BEAT).unwrap_err();
    assert!(error.to_string().ends_with("the host has closed the lobby"), "{error}");
}

#[test]
fn only_a_ticket_for_a_seat_stays_on_disk() {
    let (mut table, folder) =
        (Table::lobby(LobbyOptions::default(), HostOptions::default()), tempfile::tempdir().unwrap());
    let kept = || std::fs::read_dir(folder.path()).unwrap().count();
    table.join_with("red", observer("Red"), Some(folder.path()), table.server.fingerprint.clone());
    assert_eq!(kept(), 0);
    for (request, tickets) in [(Request::Sit(BLUE), 1), (Request::Observe, 0), (Request::Sit(RED), 1)] {
        table.ask("red", request);
        assert_eq!(kept(), tickets);
    }
    table.clients.clear();
    assert_eq!(kept(), 0);
}

#[test]
fn a_refusal_names_what_differs() {
    let mut table = Table::lobby(
        LobbyOptions::default(),
        HostOptions { password: "bones".into(), observers: 0, ..HostOptions::default() },
    );
    let knowing = || JoinOptions { password: "bones".into(), ..visitor("Red") };
    for (visitor, reason) in [
        (visitor("Red"), "a password is needed"),
        (JoinOptions { password: "Bones".into(), ..knowing() }, "wrong password"),
        (JoinOptions { observe: true, ..knowing() }, "there is no room for an observer"),
    ] {
        table.join("red", visitor);
        assert_eq!(table.error("red"), reason);
    }

    let with = |field: &str| {
        let (mut tables, origin) = (PLAYABLE.rules.tables.clone(), Arc::new(Origin::new("the test", None)));
        let fields = vec![FieldChange { name: field.into(), value: "7".into(), origin: origin.clone() }];
        let (kind, id) = (ObjectKind::Unit, ObjectId::new(b"hfoo"));
        assert_eq!(tables.apply(&[ObjectChange { kind, id, base: None, origin, fields }]), []);
        fingerprint(&gravefire_abilities::read_rules(tables, FireMode::Standard).unwrap(), &PLAYABLE.board)
    };
    let mut hilly = (*PLAYABLE.board).clone();
    hilly.terrain.corners[9].height += 1.0;
    for (fingerprint, reason) in [
        (with("HP"), "your rules differ from the server's in: unit hfoo"),
        (fingerprint(&PLAYABLE.rules, &hilly), "your map differs from the server's in: terrain"),
        (with("Name"), "none"),
    ] {
        table.join_with("red", knowing(), None, fingerprint);
        assert_eq!(table.error("red"), reason);
    }

    let mut newer = table.connection();
    newer.link.send_message(Channel::Messages, &ToServer::Version("9.9".into()));
    newer.link.send(Channel::Messages, &[0xff; 20]);
    let reason = format!("your version differs: you have 9.9, and the server has {VERSION}");
    assert_eq!(dismissal(&mut table, newer), Some(reason));
}

fn dismissal(table: &mut Table, mut connection: Connection) -> Option<String> {
    for _ in 0..8 {
        connection.poll(BEAT).unwrap();
        connection.flush();
        table.run(1);
    }
    std::iter::from_fn(|| connection.link.receive_message(Channel::Messages).unwrap()).find_map(|(message, _)| {
        match message {
            ToClient::Dismissed(reason) => Some(reason.to_string()),
            _ => None,
        }
    })
}

#[test]
fn a_command_before_joining_is_refused_and_a_flood_of_them_drops_only_the_sender() {
    let mut table = pair();
    table.get_ready(&["red", "blue"]);
    let mut stranger = table.connection();
    stranger.link.send_message(Channel::Messages, &ToServer::Command(Command::Surrender));
    assert_eq!(dismissal(&mut table, stranger).unwrap(), "the client is dropped, because it spoke out of turn");
    (0..600).for_each(|_| table.session("blue").command(order(&[], Order::MOVE, Vec2::ZERO)));
    table.run(4);
    assert_eq!(table.error("blue"), "the client is dropped, because it sent more than 100 messages a second");
    let time = table.view("red").time;
    table.run(10);
    assert_eq!((table.view("red").time - time).0, 500);
}

#[test]
fn chat_reaches_only_those_it_is_for_and_stays_text() {
    let mut table = pair();
    table.get_ready(&["red", "blue"]);
    table.join("grey", observer("\u{1b}[31mGrey\n"));
    table.clients.values_mut().for_each(|client| client.chat.clear());
    table.session("red").chat("plans", true);
    table.session("blue").chat("gl\r\nRed has left.", false);
    table.session("grey").chat("Blue has no towers", false);
    table.run(3);
    let heard = |key| table.clients[key].chat.join(" / ");
    assert_eq!(heard("red"), "[Team] Red: plans / [All] Blue: gl  Red has left.");
    assert_eq!(heard("blue"), "[All] Blue: gl  Red has left.");
    assert_eq!(heard("grey"), "[All] Blue: gl  Red has left. / [Team] [31mGrey: Blue has no towers");
    (0..20).for_each(|_| table.session("blue").chat("spam", false));
    table.run(3);
    assert_eq!(table.clients["red"].chat.len(), 2 + 9);
    assert_eq!(last_chat(&table, "blue"), "That was not sent: you are writing too fast.");
}

#[test]
fn a_maps_name_from_a_server_is_never_a_path() {
    let folder = tempfile::tempdir().unwrap();
    let finder = super::custom::finder(folder.path());
    let find = |map: &str| {
        let match_info = MatchInfo { match_id: 1, map: map.into(), offer: None };
        finder.open(&match_info, None).map(|playable| playable.unwrap().board.name.clone())
    };
    assert!(matches!(find(&folder.path().to_string_lossy()), Err(OfferedMapError::Missing(_))));
    assert_eq!(find(&PLAYABLE.board.name).unwrap(), PLAYABLE.board.name);
}

fn any_request() -> impl Strategy<Value = Request> {
    let (player, word) =
        (|| (0u8..3).prop_map(PlayerId), || prop::sample::select(&["human", "easy", ""]).prop_map(Text::from));
    let person = word().prop_map(|name| Occupant::Person { name, ready: true, present: true });
    let occupant =
        prop_oneof![Just(Occupant::Open), Just(Occupant::Closed), word().prop_map(Occupant::Computer), person];
    prop_oneof![
        player().prop_map(Request::Sit),
        Just(Request::Observe),
        Just(Request::Loaded),
        (player(), word()).prop_map(|(player, race)| Request::Race(player, race)),
        (player(), 0u8..3).prop_map(|(player, team)| Request::Team(player, team)),
        (player(), occupant).prop_map(|(player, occupant)| Request::Fill(player, occupant)),
        any::<bool>().prop_map(Request::Ready),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: ProptestConfig::default().cases / 16, ..ProptestConfig::default() })]

    #[test]
    fn fuzz_requests_and_each_member_is_in_the_lobby_once(requests in prop::collection::vec((any::<bool>(), any_request()), 30)) {
        let mut table = pair();
        for (is_red, request) in requests {
            table.ask(if is_red { "red" } else { "blue" }, request);
            let lobby = table.server.lobby();
            let mut listed: Vec<&Text> = lobby.slots.iter().filter_map(Slot::person).chain(&lobby.observers).collect();
            listed.sort();
            let mut members: Vec<&Text> = table.server.members().map(|(_, name)| name).collect();
            members.sort();
            prop_assert_eq!(listed, members);
        }
    }
}
