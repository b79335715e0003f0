//! Both ends of the transport, in memory and over UDP. `docs/hosting.md` says what it does and does not protect.
//!
//! renetcode makes the connections and renet the reliable channels. Both can be made to panic by their peer, so
//! `screen.rs` looks at everything before they do. Nothing here reads a clock: each end is told how much time has passed.

mod allowance;
mod connection;
mod link;
mod listener;
mod lobby;
mod memory;
mod message;
mod playout;
mod screen;
mod session;
mod socket;
mod text;
mod tickets;

pub use allowance::Allowance;
pub use connection::Connection;
pub use link::{Channel, Fault, Link};
pub use listener::{Arrival, Listener, PeerId};
pub use lobby::{Lobby, Occupant, Phase, Place, Request};
pub use memory::{Switchboard, Weather};
pub use message::{Chat, Fingerprint, Offer, Ticket, ToClient, ToServer, VERSION};
pub use session::{Session, SessionError, Visitor};
pub use socket::{AddressError, DEFAULT_PORT, Socket, Udp, resolve};
pub use text::Text;
pub use tickets::Tickets;

/// A number that nobody can guess.
pub fn secret_number() -> u64 {
    u64::from_le_bytes(renetcode::generate_random_bytes())
}

#[cfg(test)]
mod tests;
