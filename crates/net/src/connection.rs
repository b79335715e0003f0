//! The client's end of one connection.

use crate::link::TIMEOUT;
use crate::packet_filter::{self, BUFFER_BYTES, PROTOCOL_ID};
use crate::{Fault, Link, Socket, secret_number};
use renetcode::{ClientAuthentication, NetcodeClient};
use std::net::SocketAddr;
use std::time::Duration;

/// A flood cannot keep the client from its frame for longer than it takes to read this many.
const MAX_DATAGRAMS_PER_POLL: usize = 2048;
/// A server sends something at every tick, so one that still has the connection is heard within this time.
const PROOF_OF_LIFE: Duration = Duration::from_millis(1500);

pub struct Connection {
    socket: Box<dyn Socket>,
    server: SocketAddr,
    netcode: NetcodeClient,
    pub link: Link,
}

fn handshake(server: SocketAddr) -> NetcodeClient {
    let authentication = ClientAuthentication::Unsecure {
        protocol_id: PROTOCOL_ID,
        client_id: secret_number(),
        server_addr: server,
        user_data: None,
    };
    NetcodeClient::new(Duration::ZERO, authentication).expect("a token can be made for any one address")
}

impl Connection {
    pub fn new(socket: impl Socket + 'static, server: SocketAddr) -> Self {
        Self { socket: Box::new(socket), server, netcode: handshake(server), link: Link::new() }
    }

    pub fn server(&self) -> SocketAddr {
        self.server
    }

    /// Whether the handshake is done. Messages may be sent before that, and wait for it.
    pub fn is_open(&self) -> bool {
        self.netcode.is_connected()
    }

    /// Begins again on the same socket, with empty channels.
    pub fn restart(&mut self) {
        self.disconnect();
        (self.netcode, self.link) = (handshake(self.server), Link::new());
    }

    /// Reads the socket. The messages then wait in the link, even if the connection has ended.
    pub fn poll(&mut self, elapsed: Duration) -> Result<(), Fault> {
        self.link.pass_time(elapsed);
        let mut buffer = [0; BUFFER_BYTES];
        for _ in 0..MAX_DATAGRAMS_PER_POLL {
            let Some((length, _)) = self.socket.receive(&mut buffer) else { break };
            // A server with several addresses may answer from another. Its key is what tells it from strangers.
            let datagram = &mut buffer[..length];
            if let Some(packet) =
                packet_filter::is_well_formed(datagram).then(|| self.netcode.process_packet(datagram)).flatten()
            {
                self.link.process(packet)?;
            }
        }
        // The server has probably dropped a client that stalled this long, and what was just read is old.
        if elapsed > TIMEOUT - PROOF_OF_LIFE && self.is_open() {
            self.link.expect_within(PROOF_OF_LIFE);
        }
        // The link keeps the time-out, and allows for a stall at this end.
        if let Some((datagram, to)) = self.netcode.update(elapsed.min(Duration::from_millis(250))) {
            self.socket.send(to, datagram);
        }
        if self.netcode.is_disconnected() { Err(Fault::Closed) } else { self.link.health() }
    }

    pub fn flush(&mut self) {
        if self.is_open() {
            self.link.packets_to_send().iter().for_each(|packet| self.send_packet(packet));
        }
    }

    pub(crate) fn send_packet(&mut self, packet: &[u8]) {
        if let Ok((to, datagram)) = self.netcode.generate_payload_packet(packet) {
            self.socket.send(to, datagram);
        }
    }

    fn disconnect(&mut self) {
        if self.is_open()
            && let Ok((to, datagram)) = self.netcode.disconnect()
        {
            self.socket.send(to, datagram);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.flush();
        self.disconnect();
    }
}
