//! What passes from the lobby into the match: the session, and the server if this window hosts it.

use gravefire_net::{Phase, Session, SessionError};
use gravefire_server::files::PreloadFolder;
use gravefire_server::hosting::Server;
use std::net::SocketAddr;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// How often a session is polled while no frames come.
const HEARTBEAT: Duration = Duration::from_millis(200);
/// How often it is polled while a map comes in, which would otherwise go at the pace of the frames.
const DOWNLOAD_BEAT: Duration = Duration::from_millis(5);
/// Views pile up while no frames come, so after this long the connection is left to time out. The next frame
/// reconnects.
const LONGEST_ABSENCE: Duration = Duration::from_secs(300);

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

/// A session with its clock.
pub(super) struct TimedSession {
    session: Session,
    last_poll: Instant,
    /// A frame's length is capped, and the playout needs the true time.
    last_frame: Instant,
    health: Result<(), SessionError>,
}

impl TimedSession {
    fn poll(&mut self) {
        let elapsed = std::mem::replace(&mut self.last_poll, Instant::now()).elapsed();
        if self.health.is_ok() {
            self.health = self.session.poll(elapsed);
        }
    }
}

impl Deref for TimedSession {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for TimedSession {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

fn lock(timed: &Mutex<TimedSession>) -> MutexGuard<'_, TimedSession> {
    timed.lock().unwrap_or_else(PoisonError::into_inner)
}

/// No frames come while a map loads, nor on some systems while the window is hidden. The server must not take that for
/// a lost connection.
fn keep_alive(timed: &Weak<Mutex<TimedSession>>) {
    let mut is_downloading = false;
    loop {
        std::thread::sleep(if is_downloading { DOWNLOAD_BEAT } else { HEARTBEAT });
        let Some(timed) = timed.upgrade() else { return };
        let mut timed = lock(&timed);
        let absence = timed.last_frame.elapsed();
        is_downloading = timed.health.is_ok() && timed.download_progress().is_some();
        if is_downloading
            || absence > HEARTBEAT && (absence < LONGEST_ABSENCE || timed.phase() == Some(Phase::Gathering))
        {
            timed.poll();
        }
    }
}

pub(super) struct ServerConnection {
    timed: Arc<Mutex<TimedSession>>,
    pub own_server: Option<OwnServer>,
    /// Where the script's files go, and how a failure to write one is told.
    pub preloads: Option<(PreloadFolder, fn(String))>,
}

impl ServerConnection {
    pub fn new(session: Session) -> Self {
        let now = Instant::now();
        let timed = Arc::new(Mutex::new(TimedSession { session, last_poll: now, last_frame: now, health: Ok(()) }));
        let watched = Arc::downgrade(&timed);
        std::thread::spawn(move || keep_alive(&watched));
        Self { timed, own_server: None, preloads: None }
    }

    /// It is locked until this is dropped.
    pub fn session(&self) -> MutexGuard<'_, TimedSession> {
        lock(&self.timed)
    }

    /// Once a frame. Gives the seconds since the last.
    pub fn poll(&self) -> Result<f32, SessionError> {
        let mut timed = self.session();
        timed.poll();
        if let Some((folder, warn)) = &self.preloads {
            folder.write(&timed.take_script_files()).unwrap_or_else(|error| warn(error.to_string()));
        }
        let elapsed = std::mem::replace(&mut timed.last_frame, Instant::now()).elapsed();
        timed.health.clone().map(|()| elapsed.as_secs_f32())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gravefire_net::{Conditions, Connection, JoinOptions, Listener, MemoryNetwork};

    #[test]
    fn a_session_goes_on_while_no_frames_come() {
        let board = MemoryNetwork::new(Conditions::default(), 1);
        let mut listener = Listener::new(board.socket());
        let connection = Connection::new(board.socket(), listener.address());
        let _connection = ServerConnection::new(Session::new(connection, JoinOptions::default(), None));
        let has_connected = (0..1000).any(|_| {
            std::thread::sleep(HEARTBEAT / 2);
            !listener.poll(Duration::ZERO).is_empty()
        });
        assert!(has_connected);
    }
}
