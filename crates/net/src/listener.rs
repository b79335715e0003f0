//! The server's end of all its connections.
//!
//! Each address has a renetcode server of its own. A client writes its own token, expiry included, so in a shared one
//! it could hold a place for ever.

use crate::link::TIMEOUT;
use crate::packet_filter::{self, BUFFER_BYTES, PROTOCOL_ID};
use crate::{Fault, Link, RateLimit, Socket};
use renetcode::{NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

const MAX_CONNECTIONS: usize = 64;
const MAX_HANDSHAKES: usize = 64;
const REQUESTS_PER_SECOND: u32 = 100;
const PACKETS_PER_SECOND: u32 = 500;
/// A flood cannot keep the server from its tick for longer than it takes to read this many.
const MAX_DATAGRAMS_PER_POLL: usize = 4096;
/// How long a dismissed client is still sent its last messages.
const LINGER: Duration = Duration::from_secs(2);
/// Datagrams that belong to no connection are logged together, this often.
const STRAY_REPORT: Duration = Duration::from_secs(10);

/// One connection. An address that connects again gets another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerId {
    serial: u64,
    pub address: SocketAddr,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListenerEvent {
    Connected(PeerId),
    Lost(PeerId, Fault),
}

struct Peer {
    id: PeerId,
    netcode: NetcodeServer,
    /// renetcode's name for the client, and its channels, once the handshake is done.
    link: Option<(u64, Link)>,
    packets: RateLimit,
    /// For a handshake and for a dismissed client.
    ends_at: Option<Duration>,
    fault: Option<Fault>,
}

pub struct Listener {
    socket: Box<dyn Socket>,
    peers: BTreeMap<SocketAddr, Peer>,
    last_serial: u64,
    requests: RateLimit,
    now: Duration,
    /// How many have come since the last report, and the last one's sender.
    strays: Option<(u64, SocketAddr)>,
    next_stray_report: Duration,
}

impl Listener {
    pub fn new(socket: impl Socket + 'static) -> Self {
        Self {
            socket: Box::new(socket),
            peers: BTreeMap::new(),
            last_serial: 0,
            requests: RateLimit::new(REQUESTS_PER_SECOND, REQUESTS_PER_SECOND),
            now: Duration::ZERO,
            strays: None,
            next_stray_report: Duration::ZERO,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.socket.address()
    }

    /// Reads the socket. The messages then wait in each [`Self::link`].
    pub fn poll(&mut self, elapsed: Duration) -> Vec<ListenerEvent> {
        self.now += elapsed;
        self.requests.refill(elapsed);
        for peer in self.peers.values_mut() {
            peer.packets.refill(elapsed);
            peer.netcode.update(elapsed.min(TIMEOUT / 10));
            peer.link.iter_mut().for_each(|(_, link)| link.pass_time(elapsed));
        }
        let (mut events, mut buffer) = (Vec::new(), [0; BUFFER_BYTES]);
        for _ in 0..MAX_DATAGRAMS_PER_POLL {
            let Some((length, from)) = self.socket.receive(&mut buffer) else { break };
            if !self.process(from, &mut buffer[..length], &mut events) {
                self.strays = Some((self.strays.map_or(1, |(count, _)| count + 1), from));
            }
        }
        if let Some((count, from)) = self.strays.take_if(|_| self.now >= self.next_stray_report) {
            let reason = "cut off, oversized, malformed, or of no connection";
            tracing::warn!(event = "ignored", datagrams = count, last_from = %from, reason);
            self.next_stray_report = self.now + STRAY_REPORT;
        }
        self.sweep(&mut events);
        events
    }

    /// Whether the datagram was well formed and had somewhere to go. One that was not ends no connection, since
    /// anyone can forge the address that it comes from.
    fn process(&mut self, from: SocketAddr, datagram: &mut [u8], events: &mut Vec<ListenerEvent>) -> bool {
        if !packet_filter::is_well_formed(datagram) {
            return false;
        }
        if packet_filter::is_request(datagram) {
            if !self.requests.spend(1) || self.count(true) >= MAX_CONNECTIONS {
                return false;
            } else if !self.peers.contains_key(&from) {
                self.begin_handshake(from);
            }
        }
        let Some(peer) = self.peers.get_mut(&from).filter(|peer| peer.fault.is_none()) else { return false };
        match peer.netcode.process_packet(from, datagram) {
            ServerResult::None => {}
            ServerResult::PacketToSend { payload, .. } => self.socket.send(from, payload),
            ServerResult::ClientConnected { client_id, payload, .. } => {
                self.socket.send(from, payload);
                (peer.link, peer.ends_at) = (Some((client_id, Link::new())), None);
                events.push(ListenerEvent::Connected(peer.id));
            }
            ServerResult::Payload { .. } if !peer.packets.spend(1) => {
                peer.fault = Some(Fault::Flood(format!("{PACKETS_PER_SECOND} packets a second")));
            }
            ServerResult::Payload { payload, .. } => {
                peer.fault = peer.link.as_mut().and_then(|(_, link)| link.process(payload).err());
            }
            ServerResult::ClientDisconnected { .. } => peer.fault = Some(Fault::Closed),
        }
        true
    }

    fn count(&self, connected: bool) -> usize {
        self.peers.values().filter(|peer| peer.link.is_some() == connected).count()
    }

    fn begin_handshake(&mut self, address: SocketAddr) {
        if self.count(false) >= MAX_HANDSHAKES {
            let oldest = self.peers.values().filter(|peer| peer.link.is_none()).map(|peer| peer.id).min();
            self.peers.retain(|_, peer| Some(peer.id) != oldest);
        }
        self.last_serial += 1;
        let netcode = NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            max_clients: 1,
            protocol_id: PROTOCOL_ID,
            public_addresses: Vec::new(),
            authentication: ServerAuthentication::Unsecure,
        });
        let id = PeerId { serial: self.last_serial, address };
        let packets = RateLimit::new(PACKETS_PER_SECOND, 2 * PACKETS_PER_SECOND);
        let ends_at = Some(self.now + TIMEOUT);
        self.peers.insert(address, Peer { id, netcode, link: None, packets, ends_at, fault: None });
    }

    fn sweep(&mut self, events: &mut Vec<ListenerEvent>) {
        self.peers.retain(|_, peer| {
            let fault = peer.fault.take().or_else(|| peer.link.as_ref()?.1.health().err());
            let stays = fault.is_none() && peer.ends_at.is_none_or(|end| self.now < end);
            if !stays {
                peer.disconnect(self.socket.as_mut());
                events
                    .extend(fault.filter(|_| peer.ends_at.is_none()).map(|fault| ListenerEvent::Lost(peer.id, fault)));
            }
            stays
        });
    }

    fn peer(&mut self, id: PeerId) -> Option<&mut Peer> {
        self.peers.get_mut(&id.address).filter(|peer| peer.id == id && peer.ends_at.is_none())
    }

    pub fn link(&mut self, id: PeerId) -> Option<&mut Link> {
        self.peer(id)?.link.as_mut().map(|(_, link)| link)
    }

    /// Ends a connection, after a moment in which what has been sent on it can arrive. No [`ListenerEvent`] follows.
    pub fn dismiss(&mut self, id: PeerId) {
        let end = self.now + LINGER;
        self.peer(id).into_iter().for_each(|peer| peer.ends_at = Some(end));
    }

    /// Writes to the socket what has been sent on each link, or is due to be sent again.
    pub fn flush(&mut self) {
        for peer in self.peers.values_mut() {
            let Some((client, link)) = &mut peer.link else { continue };
            // A client finishes its handshake on a keep-alive, which renetcode sends only while nothing else goes.
            match peer.netcode.update_client(*client) {
                ServerResult::PacketToSend { addr, payload } => self.socket.send(addr, payload),
                ServerResult::ClientDisconnected { .. } => peer.fault = Some(Fault::Silent),
                _ => {}
            }
            for packet in link.packets_to_send() {
                match peer.netcode.generate_payload_packet(*client, &packet) {
                    Ok((to, datagram)) => self.socket.send(to, datagram),
                    Err(error) => drop(peer.fault.get_or_insert(Fault::Malformed(format!("bad packets ({error})")))),
                }
            }
        }
    }
}

impl Peer {
    fn disconnect(&mut self, socket: &mut dyn Socket) {
        if let Some((client, _)) = self.link
            && let ServerResult::ClientDisconnected { addr, payload: Some(payload), .. } =
                self.netcode.disconnect(client)
        {
            socket.send(addr, payload);
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.peers.values_mut().for_each(|peer| peer.disconnect(self.socket.as_mut()));
    }
}
