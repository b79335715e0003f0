//! Both ends of the transport, in memory and over UDP. `docs/hosting.md` says what it does and does not protect.
//!
//! renetcode makes the connections and renet the reliable channels. Both can be made to panic by their peer, so
//! `packet_filter.rs` looks at everything before they do. Nothing here reads a clock: each end is told how much time has passed.

mod connection;
mod download;
mod handshakes;
mod link;
mod listener;
mod lobby;
mod memory;
mod message;
mod packet_filter;
mod playout;
mod rate_limit;
mod session;
mod socket;
mod text;
mod tickets;

pub use connection::Connection;
pub use download::{MapOffer, Upload};
pub use link::{Channel, Fault, Link, without_stall};
pub use listener::{Listener, ListenerEvent, PeerId};
pub use lobby::{Lobby, Occupant, Phase, Request, Slot};
pub use memory::{Conditions, MemoryNetwork};
pub use message::{Chat, Fingerprint, MatchInfo, ScriptFile, Ticket, ToClient, ToServer, VERSION};
pub use rate_limit::RateLimit;
pub use session::{JoinOptions, Session, SessionError};
pub use socket::{AddressError, DEFAULT_PORT, Socket, Udp, resolve};
pub use text::Text;
pub use tickets::Tickets;

/// A number that nobody can guess.
pub fn secret_number() -> u64 {
    u64::from_le_bytes(renetcode::generate_random_bytes())
}

#[cfg(test)]
mod tests;
