//! The channels of one connection. Both ends have the same.

use crate::packet_filter;
use renet::{ChannelConfig, ConnectionConfig, RenetClient, SendType};
use std::time::Duration;

/// A connection on which nothing has come for this long is over.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(10);
const RESEND_AFTER: Duration = Duration::from_millis(250);
/// Reliable messages are cut into pieces of this size, each after a byte that says whether more follow.
const PIECE_BYTES: usize = 1100;
/// The most that may wait in each channel, to be acknowledged or to be read.
const CHANNEL_BYTES: usize = 2 << 20;
const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// Room for a tick's views and as much again, and little enough for a socket's default buffer.
const BYTES_PER_FLUSH: u64 = 80_000;

/// As much of `elapsed` as may be held against the other end. If this end has stalled, that says nothing of the other.
pub fn without_stall(elapsed: Duration) -> Duration {
    elapsed.min(TIMEOUT / 10)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    /// [`ToServer`](crate::ToServer) and [`ToClient`](crate::ToClient), reliable and in order.
    Messages,
    /// The packets of a view that must arrive.
    OrderedViews,
    /// The other packets of a view, and the receipts for them. They may be lost.
    Views,
}

/// Why a connection ended.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the connection was closed")]
    Closed,
    #[error("nothing came for {} seconds", TIMEOUT.as_secs())]
    Silent,
    #[error("it sent {0}")]
    Malformed(String),
    #[error("it sent more than {0}")]
    Flood(String),
    #[error("it does not keep up with what it is sent")]
    Slow,
}

#[derive(Default)]
struct Reassembly {
    bytes: Vec<u8>,
    pieces_read: u64,
}

pub struct Link {
    renet: RenetClient,
    /// For the two reliable channels.
    assemblies: [Reassembly; 2],
    silence: Duration,
}

impl Link {
    pub(crate) fn new() -> Self {
        let reliable = SendType::ReliableOrdered { resend_time: RESEND_AFTER };
        let channel = |channel: Channel, send_type| ChannelConfig {
            channel_id: channel as u8,
            max_memory_usage_bytes: CHANNEL_BYTES,
            send_type,
        };
        let channels = vec![
            channel(Channel::Messages, reliable.clone()),
            channel(Channel::Views, SendType::Unreliable),
            channel(Channel::OrderedViews, reliable),
        ];
        let mut renet = RenetClient::new(ConnectionConfig {
            available_bytes_per_tick: BYTES_PER_FLUSH,
            server_channels_config: channels.clone(),
            client_channels_config: channels,
        });
        renet.set_connected();
        Self { renet, assemblies: Default::default(), silence: Duration::ZERO }
    }

    /// A message for [`Channel::Views`] must fit one packet.
    pub fn send(&mut self, channel: Channel, message: &[u8]) {
        if channel == Channel::Views {
            return self.renet.send_message(channel as u8, message.to_vec());
        }
        let mut pieces = message.chunks(PIECE_BYTES).peekable();
        while let Some(piece) = pieces.next() {
            self.renet.send_message(channel as u8, [&[u8::from(pieces.peek().is_some())], piece].concat());
        }
    }

    pub fn receive(&mut self, channel: Channel) -> Result<Option<Vec<u8>>, Fault> {
        while let Some(piece) = self.renet.receive_message(channel as u8) {
            let Some(assembly) = self.assemblies.get_mut(channel as usize) else { return Ok(Some(piece.into())) };
            let (&more, piece) = piece.split_first().ok_or_else(|| Fault::Malformed("an empty message".into()))?;
            assembly.pieces_read += 1;
            assembly.bytes.extend_from_slice(piece);
            if assembly.bytes.len() > MAX_MESSAGE_BYTES {
                return Err(Fault::Malformed(format!("a message of over {MAX_MESSAGE_BYTES} bytes")));
            } else if more == 0 {
                return Ok(Some(std::mem::take(&mut assembly.bytes)));
            }
        }
        Ok(None)
    }

    /// Takes a packet that renetcode has found to be the peer's.
    pub(crate) fn process(&mut self, packet: &[u8]) -> Result<(), Fault> {
        let pieces_read = |channel: u8| self.assemblies.get(usize::from(channel)).map_or(0, |it| it.pieces_read);
        packet_filter::check_packet(packet, pieces_read)?;
        self.silence = Duration::ZERO;
        self.renet.process_packet(packet);
        self.health()
    }

    pub(crate) fn pass_time(&mut self, elapsed: Duration) {
        self.silence += without_stall(elapsed);
        self.renet.update(elapsed);
    }

    /// Ends the connection unless something more comes within this time.
    pub(crate) fn expect_within(&mut self, time: Duration) {
        self.silence = self.silence.max(TIMEOUT.saturating_sub(time));
    }

    pub(crate) fn health(&self) -> Result<(), Fault> {
        match self.renet.disconnect_reason() {
            Some(renet::DisconnectReason::SendChannelError { .. }) => Err(Fault::Slow),
            Some(reason) => Err(Fault::Malformed(format!("a bad packet ({reason})"))),
            None if self.silence > TIMEOUT => Err(Fault::Silent),
            None => Ok(()),
        }
    }

    pub(crate) fn packets_to_send(&mut self) -> Vec<Vec<u8>> {
        self.renet.get_packets_to_send()
    }
}
