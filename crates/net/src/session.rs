//! A client's session with a server: joining, the lobby, chat and the match, through any number of connections.

use crate::download::Download;
use crate::playout::Playout;
use crate::{
    Channel, Chat, Connection, Fault, Fingerprint, Lobby, MatchInfo, Phase, Request, ScriptFile, Text, Ticket, Tickets,
    ToClient, ToServer, VERSION,
};
use gravefire_base::{Millis, PlayerId};
use gravefire_protocol::{Command, Inbox, Viewer};
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

/// Receipts go this often. Commands go at once.
const FLUSH_PERIOD: Duration = Duration::from_millis(30);
/// While a map comes in, the server is told of it this often.
const REPORT_PERIOD: Duration = Duration::from_millis(15);
/// Past this many bytes of files that nobody takes, more are dropped.
const MAX_UNREAD_FILE_BYTES: usize = 8 << 20;
/// How long it goes on trying to reach a server that it has lost: long enough for that to be started again.
const RECONNECT_WINDOW: Duration = Duration::from_secs(120);
/// A window's first frames may take seconds, so the match is counted as shown only after this many updates.
const UPDATES_TO_LOAD: u8 = 3;
const MAX_UNREAD_CHAT: usize = 100;
const MAX_IN_A_LIST: usize = 64;

#[derive(Debug, Clone, Default)]
pub struct JoinOptions {
    pub name: Text,
    pub password: String,
    pub observe: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SessionError {
    #[error("no server answers at {0}; check the address, and that its UDP port is open")]
    NoAnswer(SocketAddr),
    #[error("the server at {0} says: {1}")]
    Dismissed(SocketAddr, Text),
    #[error("lost the server at {0}: {1}")]
    Lost(SocketAddr, Fault),
}

pub struct Session {
    connection: Connection,
    options: JoinOptions,
    tickets: Option<Tickets>,
    match_info: Option<MatchInfo>,
    fingerprint: Option<Fingerprint>,
    download: Option<Download>,
    brought_files: Vec<ScriptFile>,
    /// With their size.
    written_files: (Vec<ScriptFile>, usize),
    /// The name that the server gave, and the ticket.
    welcome: Option<(Text, Ticket)>,
    lobby: Option<Lobby>,
    chat: VecDeque<Chat>,
    inbox: Inbox,
    playout: Playout,
    updates_until_loaded: u8,
    since_flush: Duration,
    /// For how long it has been trying to connect again.
    lost_for: Option<Duration>,
    previewed: Vec<gravefire_protocol::UnitId>,
}

impl Session {
    /// With no `tickets`, a seat can be taken back only while this session lasts.
    pub fn new(connection: Connection, options: JoinOptions, tickets: Option<Tickets>) -> Self {
        let mut session = Self {
            connection,
            options,
            tickets,
            match_info: None,
            fingerprint: None,
            download: None,
            brought_files: Vec::new(),
            written_files: Default::default(),
            welcome: None,
            lobby: None,
            chat: VecDeque::new(),
            inbox: Inbox::default(),
            playout: Playout::default(),
            updates_until_loaded: UPDATES_TO_LOAD,
            since_flush: Duration::ZERO,
            lost_for: None,
            previewed: Vec::new(),
        };
        session.authenticate();
        session
    }

    fn authenticate(&mut self) {
        self.send(ToServer::Version(VERSION.into()));
        self.send(ToServer::Authenticate { password: self.options.password.clone() });
    }

    fn send(&mut self, message: ToServer) {
        self.connection.link.send_message(Channel::Messages, &message);
        self.since_flush = FLUSH_PERIOD;
    }

    /// What the server plays, until [`Self::accept`] is called.
    pub fn match_info(&self) -> Option<&MatchInfo> {
        self.match_info.as_ref().filter(|_| self.fingerprint.is_none())
    }

    /// Begins to fetch the offered map, if there is one and it is within the limit.
    pub fn download(&mut self) {
        self.download = self.match_info().and_then(|match_info| Download::of(match_info.offer?));
    }

    /// While the map comes in: the bytes so far, and those of the whole.
    pub fn download_progress(&self) -> Option<(usize, usize)> {
        self.download.as_ref().filter(|it| !it.is_complete()).map(|it| (it.bytes.len(), it.size))
    }

    /// The map's file, once it has all come. Nothing has checked it yet.
    pub fn take_download(&mut self) -> Option<Vec<u8>> {
        self.download.take_if(|it| it.is_complete()).map(|it| it.bytes)
    }

    /// Before [`Self::accept`]. They go in this order, for as long as they fit [`ScriptFile::MAX_BYTES`].
    pub fn bring(&mut self, files: impl IntoIterator<Item = ScriptFile>) {
        let mut size = 0;
        let fits = |file: &ScriptFile| {
            size += file.size();
            size <= ScriptFile::MAX_BYTES
        };
        self.brought_files = files.into_iter().take_while(fits).collect();
    }

    /// Those that the script has written since the last call.
    pub fn take_script_files(&mut self) -> Vec<ScriptFile> {
        std::mem::take(&mut self.written_files).0
    }

    /// Joins, with the fingerprint of the offered map as this client has it.
    pub fn accept(&mut self, fingerprint: Fingerprint) {
        self.fingerprint = Some(fingerprint);
        self.join();
    }

    fn join(&mut self) {
        let (Some(match_info), Some(fingerprint)) = (&self.match_info, self.fingerprint.clone()) else { return };
        let name = self.options.name.clone();
        let observe = self.viewer().map_or(self.options.observe, |viewer| viewer == Viewer::AllSeeing);
        let kept = || self.tickets.as_mut().filter(|_| !observe)?.take(match_info.match_id, &name);
        let ticket = self.welcome.as_ref().map(|&(_, ticket)| ticket).or_else(kept);
        if !self.brought_files.is_empty() && self.phase().is_none_or(|phase| phase == Phase::Gathering) {
            self.send(ToServer::ScriptFiles(self.brought_files.clone()));
        }
        self.send(ToServer::Join { name, observe, ticket, fingerprint });
    }

    /// Reads and writes the socket. After an error the session is of no more use.
    pub fn poll(&mut self, elapsed: Duration) -> Result<(), SessionError> {
        let (server, health) = (self.connection.server(), self.connection.poll(elapsed));
        self.lost_for.iter_mut().for_each(|lost_for| *lost_for += elapsed);
        match self.read().and_then(|dismissal| dismissal.map_or(health.map(|()| None), |reason| Ok(Some(reason)))) {
            Ok(None) => {}
            Ok(Some(reason)) => return Err(SessionError::Dismissed(server, reason)),
            Err(Fault::Silent) if self.match_info.is_none() => return Err(SessionError::NoAnswer(server)),
            Err(Fault::Silent | Fault::Closed) if self.should_reconnect() => {
                self.lost_for.get_or_insert_default();
                self.connection.restart();
                self.inbox = Inbox::default();
                self.authenticate();
            }
            Err(fault) => return Err(SessionError::Lost(server, fault)),
        }
        self.since_flush += elapsed;
        if let Some(download) = &mut self.download
            && self.since_flush >= REPORT_PERIOD
            && std::mem::take(&mut download.is_report_due)
        {
            let bytes = download.bytes.len() as u64;
            self.send(ToServer::Download(bytes));
        }
        if self.since_flush >= FLUSH_PERIOD && self.connection.is_open() {
            self.since_flush = Duration::ZERO;
            self.connection.link.send_message(Channel::Views, &self.inbox.receipt());
            self.connection.flush();
        }
        Ok(())
    }

    fn should_reconnect(&self) -> bool {
        self.match_info.is_some()
            && self.phase() != Some(Phase::Over)
            && self.lost_for.is_none_or(|lost_for| lost_for < RECONNECT_WINDOW)
    }

    /// Gives the reason if the server has dismissed this client.
    fn read(&mut self) -> Result<Option<Text>, Fault> {
        for channel in [Channel::OrderedViews, Channel::Views] {
            while let Some(packet) = self.connection.link.receive(channel)? {
                self.inbox.receive(&packet).map_err(|error| Fault::Malformed(error.to_string()))?;
            }
        }
        while let Some((message, _)) = self.connection.link.receive_message(Channel::Messages)? {
            match message {
                ToClient::Dismissed(reason) => return Ok(Some(reason)),
                ToClient::MatchInfo(match_info)
                    if self.match_info.as_ref().is_some_and(|first| first.match_id != match_info.match_id) =>
                {
                    return Ok(Some("it has begun another match".into()));
                }
                ToClient::MatchInfo(match_info) => {
                    self.match_info.get_or_insert(match_info);
                    if let Some(download) = &mut self.download {
                        download.is_report_due = !download.is_complete();
                    }
                    self.join();
                }
                ToClient::Welcome { name, ticket } => {
                    self.on_welcome(name, ticket);
                    // The server forgot them with the last connection.
                    if !self.previewed.is_empty() {
                        self.send(ToServer::PreviewCorpses(self.previewed.clone()));
                    }
                }
                ToClient::Lobby(lobby) => self.on_lobby(lobby)?,
                ToClient::Chat(chat) => self.on_chat(chat),
                ToClient::MapPiece(piece) => match &mut self.download {
                    Some(download) => download.add(&piece)?,
                    None => return Err(Fault::Malformed("a map that was not asked for".into())),
                },
                ToClient::ScriptFile(file) if self.written_files.1 < MAX_UNREAD_FILE_BYTES => {
                    self.written_files.1 += file.size();
                    self.written_files.0.push(file);
                }
                ToClient::ScriptFile(_) => {}
            }
        }
        Ok(None)
    }

    fn on_welcome(&mut self, name: Text, ticket: Ticket) {
        (self.welcome, self.lost_for, self.updates_until_loaded) = (Some((name, ticket)), None, UPDATES_TO_LOAD);
    }

    /// Only a ticket for a seat is kept on disk, where any other could be mistaken for it.
    fn update_stored_ticket(&mut self) {
        let is_needed = self.viewer() != Some(Viewer::AllSeeing) && self.phase() != Some(Phase::Over);
        let (Some(tickets), Some(match_info), Some((name, ticket))) =
            (&mut self.tickets, &self.match_info, &self.welcome)
        else {
            return;
        };
        if !is_needed {
            tickets.discard();
        } else if let Err(cause) =
            tickets.keep(match_info.match_id, &[name.clone(), self.options.name.clone()], *ticket)
        {
            let text = format!("If you close the game you cannot rejoin: {cause}").into();
            self.on_chat(Chat { from: None, text, private: true });
        }
    }

    fn on_lobby(&mut self, lobby: Lobby) -> Result<(), Fault> {
        let lengths =
            [lobby.slots.len(), lobby.observers.len(), lobby.races.len(), lobby.difficulties.len(), lobby.forces.len()];
        let in_range = |number: u8| usize::from(number) < PlayerId::COUNT;
        if lengths.iter().any(|&length| length > MAX_IN_A_LIST)
            || !lobby.slots.iter().all(|slot| in_range(slot.player.0) && in_range(slot.team))
            || !(0.01..=1000.0).contains(&lobby.speed)
        {
            return Err(Fault::Malformed("an impossible lobby".into()));
        }
        self.lobby = Some(lobby);
        self.update_stored_ticket();
        Ok(())
    }

    fn on_chat(&mut self, chat: Chat) {
        self.chat.push_back(chat);
        if self.chat.len() > MAX_UNREAD_CHAT {
            self.chat.pop_front();
        }
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    pub fn phase(&self) -> Option<Phase> {
        Some(self.lobby.as_ref()?.phase)
    }

    /// The name by which the server knows this client.
    pub fn name(&self) -> Option<&Text> {
        self.welcome.as_ref().map(|(name, _)| name)
    }

    pub fn viewer(&self) -> Option<Viewer> {
        let slot = self.lobby.as_ref()?.slot_of(self.name()?);
        Some(slot.map_or(Viewer::AllSeeing, |slot| Viewer::Player(slot.player)))
    }

    pub fn is_reconnecting(&self) -> bool {
        self.lost_for.is_some()
    }

    pub fn take_chat(&mut self) -> impl Iterator<Item = Chat> + use<> {
        std::mem::take(&mut self.chat).into_iter()
    }

    /// A message is dropped while the client is joining or reconnecting, since it would be stale by the time it arrived.
    fn send_if_joined(&mut self, message: ToServer) {
        if self.welcome.is_some() && !self.is_reconnecting() {
            self.send(message);
        }
    }

    pub fn request(&mut self, request: Request) {
        self.send_if_joined(ToServer::Request(request));
    }

    pub fn chat(&mut self, text: &str, allies_only: bool) {
        self.send_if_joined(ToServer::Chat { text: text.into(), allies_only });
    }

    pub fn command(&mut self, command: Command) {
        self.send_if_joined(ToServer::Command(command));
    }

    /// From now on, views say which corpses these casters would use.
    pub fn preview_corpses(&mut self, casters: &[gravefire_protocol::UnitId]) {
        self.previewed = casters.to_vec();
        self.send_if_joined(ToServer::PreviewCorpses(casters.to_vec()));
    }

    /// All that has come, as one update for a decoder.
    pub fn take_update(&mut self) -> Option<Vec<u8>> {
        self.take_until(Millis::NEVER)
    }

    /// For a frame of this length: the update that is due, if one is.
    pub fn take_paced_update(&mut self, seconds: f32) -> Option<Vec<u8>> {
        let (speed, latest) = (self.lobby.as_ref()?.speed, self.inbox.latest()?);
        let time = self.playout.advance(seconds.into(), speed.into(), latest);
        self.take_until(time)
    }

    fn take_until(&mut self, time: Millis) -> Option<Vec<u8>> {
        let update = self.inbox.take_until(time)?;
        if self.updates_until_loaded == 1 {
            self.request(Request::Loaded);
        }
        self.updates_until_loaded = self.updates_until_loaded.saturating_sub(1);
        Some(update)
    }

    /// How far the paced moment is through the tick that ends at the decoded view's time.
    pub fn blend(&self, view_time: Millis) -> f32 {
        self.playout.blend(view_time)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // No seat is kept for someone who leaves a lobby.
        if self.phase() == Some(Phase::Gathering) {
            self.tickets.iter_mut().for_each(Tickets::discard);
        }
    }
}
