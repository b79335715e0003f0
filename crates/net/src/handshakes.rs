//! Connections that have been asked for, and whose challenge has yet to be answered.
//!
//! Each has a renetcode server of its own. A client writes its own token, expiry included, so in a shared one it could
//! hold a place for ever, and an address that has a connection could not begin another.

use crate::Socket;
use crate::link::TIMEOUT;
use crate::packet_filter::{PROTOCOL_ID, RequestId};
use renetcode::{NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

const MAX_HANDSHAKES: usize = 64;

pub(crate) struct Handshake {
    pub request: RequestId,
    pub netcode: NetcodeServer,
    address: SocketAddr,
    age: Duration,
}

/// Oldest first.
#[derive(Default)]
pub(crate) struct Handshakes(VecDeque<Handshake>);

impl Handshakes {
    pub fn pass_time(&mut self, elapsed: Duration) {
        for handshake in &mut self.0 {
            handshake.age += elapsed;
            handshake.netcode.update(elapsed);
        }
        self.0.retain(|handshake| handshake.age < TIMEOUT);
    }

    /// Answers a request with its challenge.
    pub fn request(&mut self, from: SocketAddr, request: RequestId, datagram: &mut [u8], socket: &mut dyn Socket) {
        let known = self.0.iter().position(|handshake| handshake.address == from && handshake.request == request);
        let mut handshake = known.and_then(|place| self.0.remove(place)).unwrap_or_else(|| {
            let netcode = NetcodeServer::new(ServerConfig {
                current_time: Duration::ZERO,
                max_clients: 1,
                protocol_id: PROTOCOL_ID,
                public_addresses: Vec::new(),
                authentication: ServerAuthentication::Unsecure,
            });
            Handshake { request, netcode, address: from, age: Duration::ZERO }
        });
        if let ServerResult::PacketToSend { payload, .. } = handshake.netcode.process_packet(from, datagram) {
            socket.send(from, payload);
            if self.0.len() == MAX_HANDSHAKES {
                self.0.pop_front();
            }
            self.0.push_back(handshake);
        }
    }

    /// The handshake that this answer to a challenge completes, with renetcode's name for the client.
    pub fn respond(&mut self, from: SocketAddr, datagram: &[u8], socket: &mut dyn Socket) -> Option<(u64, Handshake)> {
        let mut candidates = self.0.iter_mut().enumerate().filter(|(_, handshake)| handshake.address == from);
        let (place, client) = candidates.find_map(|(place, handshake)| {
            // It is decrypted in place, so each try needs a copy.
            match handshake.netcode.process_packet(from, &mut datagram.to_vec()) {
                ServerResult::ClientConnected { client_id, payload, .. } => {
                    socket.send(from, payload);
                    Some((place, client_id))
                }
                _ => None,
            }
        })?;
        Some((client, self.0.remove(place)?))
    }
}
