//! Views as differences from what the other end is known to have.
//!
//! Units and other numbered things travel as records in packets that may be lost, repeated or reordered. A record holds
//! every field that has changed since the client last acknowledged that thing, so it is usable alone. The few other
//! parts of a view, and the cues, travel in packets that must arrive once and in order.
//!
//! An *update* is what a [`Decoder`] takes: some packets, which [`Encoder::encode`] or an [`Inbox`] has put together.
//! `schema.rs` lists the fields. Nothing stores these bytes, so both ends are always the same version.

mod bytes;
mod decoder;
mod encoder;
mod inbox;
mod loose;
mod packet;
mod received;
mod reckoning;
mod schema;
mod screen;
mod sent;
mod steady;
mod updates;
mod wire;

pub use decoder::Decoder;
pub use encoder::Encoder;
pub use inbox::{Inbox, Receipt};
pub use packet::{MAX_PACKET_BYTES, Packet};
pub use reckoning::{Changed, Reckoning};
pub use steady::Fidelity;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("a damaged update: {0}")]
    Damaged(#[from] postcard::Error),
    #[error("an update has an impossible {0}")]
    Impossible(&'static str),
    #[error("an update changes number {0}, which was never sent whole")]
    Unknown(u32),
}

#[cfg(test)]
mod tests;
