//! A map's file on its way from a server to a client. The client says how much it has, and the server keeps a little ahead.

use crate::Fault;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The most that is sent and not yet confirmed. It fits a socket's default buffer, and keeps a slow line's queue short.
const WINDOW_BYTES: usize = 72_000;
const PIECE_BYTES: usize = 8_000;

/// The file that a server will send to a client that lacks it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapOffer {
    pub size: u64,
    pub checksum: u128,
}

impl MapOffer {
    pub const MAX_SIZE: u64 = 128 << 20;
}

/// The server's side.
#[derive(Debug, Clone, Default)]
pub struct Upload {
    sent: usize,
    confirmed: usize,
}

impl Upload {
    /// A client that has connected again goes on from where it was. Nothing is sent twice on one connection.
    pub fn confirm(&mut self, bytes: u64) {
        self.confirmed = self.confirmed.max(bytes.min(MapOffer::MAX_SIZE) as usize);
        self.sent = self.sent.max(self.confirmed);
    }

    /// The next part of a file of this size, if one is due and `may_send` allows its length. It then counts as sent.
    pub fn next_piece(&mut self, size: usize, may_send: impl FnOnce(usize) -> bool) -> Option<Range<usize>> {
        let piece = self.sent..size.min(self.sent + PIECE_BYTES);
        (!piece.is_empty() && piece.end <= self.confirmed + WINDOW_BYTES && may_send(piece.len())).then(|| {
            self.sent = piece.end;
            piece
        })
    }
}

/// The client's side.
pub(crate) struct Download {
    pub bytes: Vec<u8>,
    pub size: usize,
    /// Whether the server has yet to be told how much there is.
    pub is_report_due: bool,
}

impl Download {
    /// `None` for a file past the limit.
    pub fn of(offer: MapOffer) -> Option<Self> {
        let size = (offer.size <= MapOffer::MAX_SIZE).then_some(offer.size as usize)?;
        Some(Self { bytes: Vec::new(), size, is_report_due: true })
    }

    pub fn is_complete(&self) -> bool {
        self.bytes.len() == self.size
    }

    pub fn add(&mut self, piece: &[u8]) -> Result<(), Fault> {
        if self.bytes.len() + piece.len() > self.size {
            return Err(Fault::Malformed("more of the map than it offered".into()));
        }
        self.bytes.extend_from_slice(piece);
        self.is_report_due = !self.is_complete();
        Ok(())
    }
}
