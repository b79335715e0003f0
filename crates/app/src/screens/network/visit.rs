//! What passes from the lobby into the match: the session, and the server if this window hosts it.

use gravefire_net::{Session, SessionError};
use gravefire_server::hosting::Server;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::Instant;

/// A server on a thread of this program. When this is dropped, it saves and stops.
pub(super) struct OwnServer {
    pub address: SocketAddr,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl OwnServer {
    pub fn start(server: Server, warn: fn(String)) -> Self {
        let (address, stop) = (server.address(), Arc::new(AtomicBool::new(false)));
        let flag = stop.clone();
        let thread = std::thread::spawn(move || server.run(&flag).unwrap_or_else(|error| warn(error.to_string())));
        Self { address, stop, thread: Some(thread) }
    }
}

impl Drop for OwnServer {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        // A panic there has been printed already.
        self.thread.take().map(JoinHandle::join);
    }
}

pub(super) struct Visit {
    pub session: Session,
    pub own_server: Option<OwnServer>,
    /// A frame's length is capped, and the connection needs the true time.
    last_poll: Instant,
}

impl Visit {
    pub fn new(session: Session) -> Self {
        Self { session, own_server: None, last_poll: Instant::now() }
    }

    /// Gives the seconds since the last poll.
    pub fn poll(&mut self) -> Result<f32, SessionError> {
        let elapsed = std::mem::replace(&mut self.last_poll, Instant::now()).elapsed();
        self.session.poll(elapsed).map(|()| elapsed.as_secs_f32())
    }
}
