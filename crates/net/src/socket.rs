//! Datagrams, and the addresses that people type.

use socket2::{Domain, Type};
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};

pub const DEFAULT_PORT: u16 = 6152;

/// Never waits. A datagram that cannot be sent is lost, as any may be.
pub trait Socket: Send {
    fn address(&self) -> SocketAddr;

    fn send(&mut self, to: SocketAddr, datagram: &[u8]);

    /// A datagram that is longer than the buffer is cut to fit.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;
}

pub struct Udp {
    socket: UdpSocket,
    address: SocketAddr,
}

#[derive(Debug, thiserror::Error)]
pub enum AddressError {
    #[error("{typed:?} is not an address that can be found ({cause}); give HOST or HOST:PORT")]
    Unknown { typed: String, cause: io::Error },
    #[error("cannot use the address {address}: {cause}")]
    Unusable { address: SocketAddr, cause: io::Error },
}

impl Udp {
    pub fn bind(address: SocketAddr) -> Result<Self, AddressError> {
        let bind = || {
            let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
            // Whether `::` takes IPv4 too is otherwise up to the system, and on Windows it does not.
            if matches!(address.ip(), IpAddr::V6(ip) if ip.is_unspecified() || ip.to_ipv4_mapped().is_some()) {
                socket.set_only_v6(false)?;
            }
            socket.bind(&address.into())?;
            let socket = UdpSocket::from(socket);
            socket.set_nonblocking(true)?;
            Ok(Self { address: socket.local_addr()?, socket })
        };
        bind().map_err(|cause| AddressError::Unusable { address, cause })
    }

    /// A client's socket. For a server on this machine it is not open to any other.
    pub fn towards(server: SocketAddr) -> Result<Self, AddressError> {
        let own: IpAddr = match server.ip() {
            ip if ip.is_loopback() => ip,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        Self::bind(SocketAddr::new(own, 0))
    }
}

impl Socket for Udp {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        if let Err(error) = self.socket.send_to(datagram, to) {
            tracing::debug!(event = "unsent", %to, %error);
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        // Windows reports here that an earlier datagram found no listener, or that this one was too long.
        const ERRORS_IN_A_ROW: usize = 64;
        let attempts = std::iter::repeat_with(|| self.socket.recv_from(buffer)).take(ERRORS_IN_A_ROW);
        let is_empty = |error: &io::Error| error.kind() == io::ErrorKind::WouldBlock;
        attempts.take_while(|attempt| !attempt.as_ref().is_err_and(is_empty)).find_map(Result::ok)
    }
}

/// A name or a number, with or without a port. IPv4 is preferred, since that is what a server binds unless told.
pub fn resolve(typed: &str) -> Result<SocketAddr, AddressError> {
    let text = typed.trim();
    let bare = text.trim_start_matches('[').trim_end_matches(']');
    let found = match bare.parse::<IpAddr>() {
        Ok(ip) => return Ok(SocketAddr::new(ip, DEFAULT_PORT)),
        Err(_) if text.is_empty() => Err(io::Error::other("it is empty")),
        Err(_) if text.contains(':') => text.to_socket_addrs(),
        Err(_) => (text, DEFAULT_PORT).to_socket_addrs(),
    };
    found
        .and_then(|found| found.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::NotFound.into()))
        .map_err(|cause| AddressError::Unknown { typed: text.to_owned(), cause })
}
