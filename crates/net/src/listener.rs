//! The server's end of all its connections.

use crate::handshakes::{Handshake, Handshakes};
use crate::link::without_stall;
use crate::packet_filter::{self, BUFFER_BYTES, RequestId};
use crate::{Fault, Link, RateLimit, Socket};
use renetcode::{NetcodeServer, ServerResult};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

const MAX_CONNECTIONS: usize = 64;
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
    request: RequestId,
    netcode: NetcodeServer,
    /// renetcode's name for the client.
    client: u64,
    link: Link,
    packets: RateLimit,
    /// For a dismissed client.
    ends_at: Option<Duration>,
    fault: Option<Fault>,
}

pub struct Listener {
    socket: Box<dyn Socket>,
    peers: BTreeMap<SocketAddr, Peer>,
    handshakes: Handshakes,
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
            handshakes: Handshakes::default(),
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
        self.handshakes.pass_time(without_stall(elapsed));
        for peer in self.peers.values_mut() {
            peer.packets.refill(elapsed);
            peer.netcode.update(without_stall(elapsed));
            peer.link.pass_time(elapsed);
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
        let peer = self.peers.get(&from);
        if let Some(request) = packet_filter::request_id(datagram) {
            if !self.requests.spend(1) || peer.is_none() && self.peers.len() >= MAX_CONNECTIONS {
                return false;
            } else if peer.is_none_or(|peer| peer.request != request) {
                self.handshakes.request(from, request, datagram, self.socket.as_mut());
            }
            return true;
        } else if packet_filter::is_response(datagram)
            && let Some((client, handshake)) = self.handshakes.respond(from, datagram, self.socket.as_mut())
        {
            self.connect(from, client, handshake, events);
            return true;
        }
        let Some(peer) = self.peers.get_mut(&from).filter(|peer| peer.fault.is_none()) else { return false };
        match peer.netcode.process_packet(from, datagram) {
            ServerResult::Payload { .. } if !peer.packets.spend(1) => {
                peer.fault = Some(Fault::Flood(format!("{PACKETS_PER_SECOND} packets a second")));
            }
            ServerResult::Payload { payload, .. } => peer.fault = peer.link.process(payload).err(),
            ServerResult::ClientDisconnected { .. } => peer.fault = Some(Fault::Closed),
            _ => {}
        }
        true
    }

    /// A client that has answered a challenge is at that address now. Any older connection from there is dead, though
    /// the news of that may have been lost, as it is when this end has stalled with a full socket.
    fn connect(&mut self, address: SocketAddr, client: u64, handshake: Handshake, events: &mut Vec<ListenerEvent>) {
        self.last_serial += 1;
        let (id, Handshake { request, netcode, .. }) = (PeerId { serial: self.last_serial, address }, handshake);
        let packets = RateLimit::new(PACKETS_PER_SECOND, 2 * PACKETS_PER_SECOND);
        let peer = Peer { id, request, netcode, client, link: Link::new(), packets, ends_at: None, fault: None };
        if let Some(old) = self.peers.insert(address, peer).filter(|old| old.ends_at.is_none()) {
            events.push(ListenerEvent::Lost(old.id, old.fault.unwrap_or(Fault::Closed)));
        }
        events.push(ListenerEvent::Connected(id));
    }

    fn sweep(&mut self, events: &mut Vec<ListenerEvent>) {
        self.peers.retain(|_, peer| {
            let fault = peer.fault.take().or_else(|| peer.link.health().err());
            let stays = fault.is_none() && peer.ends_at.is_none_or(|end| self.now < end);
            if !stays {
                peer.disconnect(self.socket.as_mut());
                let fault = fault.filter(|_| peer.ends_at.is_none());
                events.extend(fault.map(|fault| ListenerEvent::Lost(peer.id, fault)));
            }
            stays
        });
    }

    fn peer(&mut self, id: PeerId) -> Option<&mut Peer> {
        self.peers.get_mut(&id.address).filter(|peer| peer.id == id && peer.ends_at.is_none())
    }

    pub fn link(&mut self, id: PeerId) -> Option<&mut Link> {
        Some(&mut self.peer(id)?.link)
    }

    /// Ends a connection, after a moment in which what has been sent on it can arrive. No [`ListenerEvent`] follows.
    pub fn dismiss(&mut self, id: PeerId) {
        let end = self.now + LINGER;
        self.peer(id).into_iter().for_each(|peer| peer.ends_at = Some(end));
    }

    /// Writes to the socket what has been sent on each link, or is due to be sent again.
    pub fn flush(&mut self) {
        self.flush_those(|_| true);
    }

    pub fn flush_those(&mut self, is_due: impl Fn(PeerId) -> bool) {
        for peer in self.peers.values_mut().filter(|peer| is_due(peer.id)) {
            // A client finishes its handshake on a keep-alive, which renetcode sends only while nothing else goes.
            match peer.netcode.update_client(peer.client) {
                ServerResult::PacketToSend { addr, payload } => self.socket.send(addr, payload),
                ServerResult::ClientDisconnected { .. } => peer.fault = Some(Fault::Silent),
                _ => {}
            }
            for packet in peer.link.packets_to_send() {
                match peer.netcode.generate_payload_packet(peer.client, &packet) {
                    Ok((to, datagram)) => self.socket.send(to, datagram),
                    Err(error) => drop(peer.fault.get_or_insert(Fault::Malformed(format!("bad packets ({error})")))),
                }
            }
        }
    }
}

impl Peer {
    fn disconnect(&mut self, socket: &mut dyn Socket) {
        if let ServerResult::ClientDisconnected { addr, payload: Some(payload), .. } =
            self.netcode.disconnect(self.client)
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
