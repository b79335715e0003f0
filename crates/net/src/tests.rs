use super::*;
use crate::playout::Playout;
use gravefire_base::{Millis, PlayerId};
use proptest::prelude::*;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(50);

struct Pair {
    network: MemoryNetwork,
    listener: Listener,
    client: Connection,
    peer: PeerId,
}

impl Pair {
    fn new(conditions: Conditions) -> Self {
        let network = MemoryNetwork::new(conditions, 1);
        let mut listener = Listener::new(network.socket());
        let mut client = Connection::new(network.socket(), listener.address());
        let mut peer = None;
        while !client.is_open() {
            network.advance(POLL);
            client.poll(POLL).unwrap();
            if let [ListenerEvent::Connected(id)] = listener.poll(POLL)[..] {
                peer = Some(id);
            }
            listener.flush();
        }
        Self { network, listener, client, peer: peer.unwrap() }
    }

    /// Gives the fault for which the server has dropped the client.
    fn poll(&mut self) -> Option<Fault> {
        self.network.advance(POLL);
        self.client.flush();
        let events = self.listener.poll(POLL);
        self.listener.flush();
        self.client.poll(POLL).ok();
        events.into_iter().find_map(|it| if let ListenerEvent::Lost(_, fault) = it { Some(fault) } else { None })
    }

    fn server(&mut self) -> &mut Link {
        self.listener.link(self.peer).unwrap()
    }

    fn carries_a_message(&mut self) -> bool {
        self.client.link.send(Channel::Messages, b"still here");
        self.poll().is_none() && self.server().receive(Channel::Messages) == Ok(Some(b"still here".to_vec()))
    }
}

#[test]
fn long_and_short_messages_arrive_once_and_in_order_on_a_bad_link() {
    let delay = Duration::from_millis(200);
    let mut pair = Pair::new(Conditions { loss_percent: 25, duplication_percent: 25, delay, jitter: delay });
    let sent: Vec<Vec<u8>> = (1..40).map(|number| vec![number; usize::from(number).pow(3) / 4 + 1]).collect();
    sent.iter().for_each(|message| pair.client.link.send(Channel::Messages, message));
    let mut received = Vec::new();
    for _ in 0..200 {
        assert_eq!(pair.poll(), None);
        received.extend(std::iter::from_fn(|| pair.server().receive(Channel::Messages).unwrap()));
    }
    assert!(received == sent);
}

#[test]
fn a_client_that_sends_a_bad_packet_is_dropped_with_the_reason() {
    let slice_past_the_end = [&[2, 0, 0, 0, 5, 2, 0x44, 0xb0][..], &[0; 1200]].concat();
    let far_ahead = [0, 0, 0, 0, 1, 0xbf, 0xff, 0xff, 0xff, 0];
    for (packet, reason) in [
        (&slice_past_the_end[..], "it sent a slice"),
        (&far_ahead, "it sent a message far out of order"),
        (&[0, 0, 0, 0, 1, 0, 9], "it sent a packet that is cut short"),
        (&[9, 9], "it sent a bad packet"),
        (&[1, 0, 77, 0, 0], "it sent a bad packet"),
    ] {
        let mut pair = Pair::new(Conditions::default());
        pair.client.send_packet(packet);
        let fault = pair.poll().unwrap().to_string();
        assert!(fault.starts_with(reason), "{fault}");
        assert_eq!(pair.client.poll(POLL), Err(Fault::Closed));
    }
}

#[test]
fn a_flood_an_endless_message_silence_and_slowness_each_end_a_connection() {
    let mut pair = Pair::new(Conditions::default());
    (0..1001).for_each(|_| pair.client.send_packet(&[1, 0, 2, 0, 0]));
    assert_eq!(pair.poll().unwrap().to_string(), "it sent more than 500 packets a second");

    let mut pair = Pair::new(Conditions::default());
    pair.client.link.send(Channel::Messages, &vec![0; 1_100_000]);
    let refusal = (0..100).find_map(|_| {
        pair.client.flush();
        pair.listener.poll(Duration::from_millis(200));
        pair.listener.flush();
        pair.client.poll(POLL).unwrap();
        pair.server().receive(Channel::Messages).err()
    });
    assert_eq!(refusal.unwrap().to_string(), "it sent a message of over 1048576 bytes");

    let mut pair = Pair::new(Conditions::default());
    pair.network.set_conditions(Conditions { loss_percent: 100, ..Conditions::default() });
    assert_eq!((0..300).find_map(|poll| Some((poll / 20, pair.poll()?))), Some((9, Fault::Silent)));

    let mut pair = Pair::new(Conditions::default());
    (0..3).for_each(|_| pair.server().send(Channel::OrderedViews, &vec![0; 1 << 20]));
    assert_eq!(pair.poll(), Some(Fault::Slow));
}

#[test]
fn an_address_connects_again_at_once_though_its_goodbyes_were_lost() {
    let mut pair = Pair::new(Conditions::default());
    pair.network.set_conditions(Conditions { loss_percent: 100, ..Conditions::default() });
    pair.client.restart();
    pair.network.set_conditions(Conditions::default());
    // The request of an attempt that the client has given up is still waiting in the socket.
    pair.client.poll(POLL).unwrap();
    pair.client.restart();
    let mut events = Vec::new();
    for _ in 0..4 {
        pair.client.poll(POLL).unwrap();
        events.extend(pair.listener.poll(POLL));
    }
    let [ListenerEvent::Lost(old, Fault::Closed), ListenerEvent::Connected(new)] = events[..] else {
        panic!("{events:?}")
    };
    assert_eq!(std::mem::replace(&mut pair.peer, new), old);
    assert!(pair.carries_a_message());
}

#[test]
fn a_request_that_is_never_followed_up_ends_no_connection() {
    let network = MemoryNetwork::new(Conditions::default(), 1);
    let (mut relay, mut listener, mut buffer) = (network.socket(), Listener::new(network.socket()), [0; 1400]);
    let (own, mut events) = (network.socket(), Vec::new());
    let (client_address, server) = (own.address(), listener.address());
    let mut client = Connection::new(own, relay.address());
    // Both clients reach the server from the relay's address, and only the first hears back.
    for round in 0..20 {
        client.poll(POLL).unwrap();
        if round == 10 {
            Connection::new(network.socket(), relay.address()).poll(POLL).unwrap();
        }
        while let Some((length, from)) = relay.receive(&mut buffer) {
            relay.send(if from == server { client_address } else { server }, &buffer[..length]);
        }
        events.extend(listener.poll(POLL));
    }
    assert!(matches!(events[..], [ListenerEvent::Connected(_)]), "{events:?}");
}

#[test]
fn a_client_that_has_stalled_finds_out_soon_whether_it_was_dropped() {
    let stall = Duration::from_secs(14);
    let mut pair = Pair::new(Conditions::default());
    pair.client.poll(stall).unwrap();
    pair.listener.poll(stall);
    assert!((0..100).all(|_| pair.carries_a_message()) && pair.client.poll(POLL).is_ok());

    pair.network.set_conditions(Conditions { loss_percent: 100, ..Conditions::default() });
    pair.client.poll(stall).unwrap();
    assert_eq!((0..40).find_map(|_| pair.client.poll(POLL).err()), Some(Fault::Silent));
}

#[test]
fn an_ipv6_socket_for_an_ipv4_address_is_reached_over_ipv4() {
    if std::net::UdpSocket::bind("[::1]:0").is_err() {
        return;
    }
    let mut server = Udp::bind("[::ffff:127.0.0.1]:0".parse().unwrap()).unwrap();
    let address = (std::net::Ipv4Addr::LOCALHOST, server.address().port()).into();
    Udp::towards(address).unwrap().send(address, b"hello");
    let received = (0..500).find_map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        server.receive(&mut [0; 16])
    });
    assert_eq!(received.unwrap().0, 5);
}

#[test]
fn half_made_connections_cannot_keep_a_client_out() {
    let mut pair = Pair::new(Conditions::default());
    for _ in 0..150 {
        Connection::new(pair.network.socket(), pair.listener.address()).poll(POLL).unwrap();
        pair.poll();
    }
    let mut late = Connection::new(pair.network.socket(), pair.listener.address());
    for _ in 0..4 {
        late.poll(POLL).unwrap();
        pair.poll();
    }
    assert!(late.is_open() && pair.carries_a_message());
}

#[test]
fn no_first_byte_or_length_of_a_datagram_harms_either_end() {
    let network = MemoryNetwork::new(Conditions::default(), 1);
    let (mut forger, own) = (network.socket(), network.socket());
    let (mut listener, client_address) = (Listener::new(network.socket()), own.address());
    let mut client = Connection::new(own, forger.address());
    // With a handshake under way at its address, the forger's datagrams get as far as decryption.
    let mut buffer = [0; 1400];
    client.poll(POLL).unwrap();
    let (length, _) = forger.receive(&mut buffer).unwrap();
    forger.send(listener.address(), &buffer[..length]);
    for first in 0..=u8::MAX {
        for length in (0..36).chain([1077, 1078, 1400, 1401, 9000]) {
            let mut datagram = vec![0xff; length];
            datagram.iter_mut().take(1).for_each(|byte| *byte = first);
            forger.send(listener.address(), &datagram);
            forger.send(client_address, &datagram);
        }
        assert_eq!((listener.poll(Duration::ZERO), client.poll(Duration::ZERO)), (vec![], Ok(())));
    }
}

#[test]
fn a_false_lobby_ends_the_session() {
    let Pair { mut listener, client, peer, .. } = Pair::new(Conditions::default());
    let slot = Slot::new(PlayerId(200), Occupant::Open, "human".into(), 0);
    let (observers, races, difficulties, forces) = Default::default();
    let lobby = Lobby {
        phase: Phase::Playing,
        slots: vec![slot],
        observers,
        leader: None,
        races,
        difficulties,
        forces,
        speed: 1.0,
    };
    listener.link(peer).unwrap().send_message(Channel::Messages, &ToClient::Lobby(lobby));
    listener.flush();
    let error = Session::new(client, JoinOptions::default(), None).poll(POLL).unwrap_err();
    assert_eq!(error.to_string(), "lost the server at 127.0.0.1:1: it sent an impossible lobby");
}

#[test]
fn a_missing_server_is_reported() {
    let network = MemoryNetwork::new(Conditions::default(), 1);
    let nobody = network.socket().address();
    let mut session = Session::new(Connection::new(network.socket(), nobody), JoinOptions::default(), None);
    assert_eq!((0..300).find_map(|_| session.poll(POLL).err()), Some(SessionError::NoAnswer(nobody)));
}

#[test]
fn text_is_one_plain_line_however_it_arrives() {
    let typed = " Red\u{202e}\r\n\u{1b}[2J\u{feff}\u{2028}x ";
    let received: Text = postcard::from_bytes(&postcard::to_stdvec(typed).unwrap()).unwrap();
    assert_eq!((&*received, &*Text::from(typed)), ("Red   [2J x", "Red   [2J x"));
    assert_eq!(Text::from("é".repeat(9000)).chars().count(), 400);
}

#[test]
fn addresses_are_read_as_people_type_them() {
    for (typed, meant) in [
        (" 127.0.0.1 ", "127.0.0.1:6152"),
        ("127.0.0.1:99", "127.0.0.1:99"),
        ("::1", "[::1]:6152"),
        ("[::1]", "[::1]:6152"),
        ("[::1]:99", "[::1]:99"),
    ] {
        assert_eq!(resolve(typed).unwrap().to_string(), meant);
    }
    for typed in ["", "127.0.0.1:port", "127.0.0.1:70000"] {
        assert!(resolve(typed).unwrap_err().to_string().contains("give HOST or HOST:PORT"));
    }
}

#[test]
fn a_ticket_is_found_again_by_its_owner_but_not_while_it_is_held() {
    let folder = tempfile::tempdir().unwrap();
    let tickets = || Tickets::new(folder.path().join("tickets"));
    let (mut first, ticket, name) = (tickets(), Ticket::issue(), Text::from("../Red"));
    first.keep(7, &["../Red 2".into(), name.clone()], ticket).unwrap();
    assert_eq!(tickets().take(7, &name), None);
    drop(first);
    assert_eq!([tickets().take(8, &name), tickets().take(7, &"Blue".into())], [None, None]);
    assert_eq!(["../red", "../Red 2"].map(|name| tickets().take(7, &name.into())), [Some(ticket); 2]);
    let namesakes = Ticket::issue();
    tickets().keep(7, &[name.clone(), name.clone()], namesakes).unwrap();
    let mut second = tickets();
    assert_eq!([second.take(7, &name), tickets().take(7, &name)], [Some(namesakes), Some(ticket)]);
}

#[test]
fn the_shown_moment_moves_evenly_though_ticks_arrive_unevenly() {
    let (mut playout, mut random, mut latest, mut shown) =
        (Playout::default(), gravefire_base::Random::new(1), 0, Vec::new());
    for frame in 0..600 {
        latest = latest.max((60_000 + frame * 10 - u64::from(random.below(30))) / 50 * 50);
        let tick = playout.advance(0.01, 1.0, Millis(latest));
        shown.push(tick.0 as f32 + 50.0 * (playout.blend(tick) - 1.0));
    }
    assert!(shown[200..].windows(2).all(|pair| (8.0..12.0).contains(&(pair[1] - pair[0]))));
    assert!(latest as f32 - shown[599] < 100.0);
}

/// Mostly small bytes, which get farthest into a parser.
fn any_bytes(most: usize) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(prop_oneof![3 => 0u8..5, 1 => any::<u8>()], 0..most)
}

proptest! {
    #[test]
    fn fuzz_a_clients_packets(packets in prop::collection::vec(any_bytes(24), 1..6)) {
        let mut pair = Pair::new(Conditions::default());
        packets.iter().for_each(|packet| pair.client.send_packet(packet));
        let dropped = pair.poll().is_some();
        prop_assert_eq!(pair.listener.link(pair.peer).is_none(), dropped);
        if !dropped {
            while let Ok(Some(_)) = pair.server().receive_message::<ToServer>(Channel::Messages) {}
        }
    }

    #[test]
    fn fuzz_a_servers_messages(messages in prop::collection::vec((0usize..3, any_bytes(24)), 1..4)) {
        let Pair { mut listener, client, peer, .. } = Pair::new(Conditions::default());
        for (channel, bytes) in &messages {
            listener.link(peer).unwrap().send([Channel::Messages, Channel::OrderedViews, Channel::Views][*channel], bytes);
        }
        listener.flush();
        let (mut session, mut decoder) = (Session::new(client, JoinOptions::default(), None), gravefire_protocol::Decoder::default());
        if session.poll(POLL).is_ok() && session.take_update().is_some_and(|update| decoder.decode(&update).is_err()) {
            prop_assert_eq!(decoder.view(), &Default::default());
        }
    }
}
