//! One connection, and how the server handles its messages.

use super::{Server, ServerState};
use crate::ViewStream;
use gravefire_natives::PreloadFiles;
use gravefire_net::{
    Channel, Chat, Fault, PeerId, Phase, RateLimit, Slot, Text, ToClient, ToServer, Upload, without_stall,
};
use gravefire_protocol::{Fidelity, Viewer};
use std::time::Duration;

const MESSAGES_PER_SECOND: u32 = 100;
const MESSAGE_BURST: u32 = 500;
/// A long message counts once more for each this many bytes.
const BYTES_PER_MESSAGE: usize = 512;
const CHAT_PER_SECOND: u32 = 1;
const CHAT_BURST: u32 = 10;
/// How long a client may take to give the password, and to join, which includes loading the map.
const TIME_TO_AUTHENTICATE: Duration = Duration::from_secs(10);
const TIME_TO_JOIN: Duration = Duration::from_secs(120);
/// A client that has not confirmed this many removals is dropped, so that it cannot make the server hoard them.
const MAX_BACKLOG: usize = 50_000;
/// The same for one that answers. Every unit may leave its view in one tick, which takes the server several to tell.
const MAX_ANSWERED_BACKLOG: usize = MAX_BACKLOG + gravefire_sim::MAX_UNITS;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum JoinState {
    Connected,
    SameVersion,
    Authenticated,
    Member(Text),
}

pub(super) struct RemoteClient {
    pub state: JoinState,
    pub stream: ViewStream,
    /// Of the map, while the client is fetching it.
    pub upload: Option<Upload>,
    /// What it has brought for the map's script.
    pub files: PreloadFiles,
    /// Since it connected, or was last sent a piece of the map.
    pub age: Duration,
    messages: RateLimit,
    chat: RateLimit,
}

impl Default for RemoteClient {
    fn default() -> Self {
        Self {
            state: JoinState::Connected,
            // Its viewer is set from its seat before each view.
            stream: ViewStream::new(Viewer::AllSeeing, Fidelity::Thrifty),
            upload: None,
            files: PreloadFiles::new(),
            age: Duration::ZERO,
            messages: RateLimit::new(MESSAGES_PER_SECOND, MESSAGE_BURST),
            chat: RateLimit::new(CHAT_PER_SECOND, CHAT_BURST),
        }
    }
}

impl RemoteClient {
    pub fn name(&self) -> Option<&Text> {
        if let JoinState::Member(name) = &self.state { Some(name) } else { None }
    }
}

fn drop_reason(fault: Fault) -> String {
    format!("the client is dropped, because {fault}")
}

impl Server {
    pub(super) fn members(&self) -> impl Iterator<Item = (PeerId, &Text)> {
        self.clients.iter().filter_map(|(&peer, client)| Some((peer, client.name()?)))
    }

    pub(super) fn peer_named(&self, name: &Text) -> Option<PeerId> {
        self.members().find(|&(_, member)| member == name).map(|(peer, _)| peer)
    }

    /// Deals with all that a client has sent. An error is the reason to dismiss it.
    pub(super) fn read_from(&mut self, peer: PeerId, elapsed: Duration) -> Result<(), String> {
        let (Some(client), Some(link)) = (self.clients.get_mut(&peer), self.listener.link(peer)) else { return Ok(()) };
        client.age += without_stall(elapsed);
        client.messages.refill(elapsed.mul_f32(self.options.speed.max(1.0)));
        client.chat.refill(elapsed);
        while let Some((receipt, _)) = link.receive_message(Channel::Views).map_err(drop_reason)? {
            client.stream.encoder.acknowledge(&receipt);
        }
        let encoder = &client.stream.encoder;
        if encoder.backlog() > if encoder.is_answered() { MAX_ANSWERED_BACKLOG } else { MAX_BACKLOG } {
            return Err(drop_reason(Fault::Slow));
        } else if link.receive(Channel::OrderedViews).map_err(drop_reason)?.is_some() {
            return Err(drop_reason(Fault::Malformed("a view".into())));
        }
        while let (Some(client), Some(link)) = (self.clients.get_mut(&peer), self.listener.link(peer)) {
            let Some((message, bytes)) = link.receive_message(Channel::Messages).map_err(drop_reason)? else {
                let limit = if client.state == JoinState::Authenticated { TIME_TO_JOIN } else { TIME_TO_AUTHENTICATE };
                let is_late = client.name().is_none() && client.age > limit;
                return if is_late { Err("the client took too long to join".into()) } else { Ok(()) };
            };
            let Some(name) = client.name().cloned() else {
                self.admit(peer, message)?;
                continue;
            };
            if !client.messages.spend(1 + bytes / BYTES_PER_MESSAGE) {
                return Err(drop_reason(Fault::Flood(format!("{MESSAGES_PER_SECOND} messages a second"))));
            }
            match message {
                ToServer::Chat { text, allies_only } if client.chat.spend(1) => self.chat(&name, &text, allies_only),
                ToServer::Chat { .. } => self.notify(peer, "That was not sent: you are writing too fast."),
                ToServer::Request(request) => {
                    if let Err(reason) = self.handle_request(&name, request) {
                        self.notify(peer, reason);
                    }
                }
                ToServer::PreviewCorpses(casters) if casters.len() > gravefire_protocol::MAX_PREVIEWED_CASTERS => {
                    return Err(drop_reason(Fault::Malformed("too many casters to preview".into())));
                }
                ToServer::PreviewCorpses(casters) => client.stream.preview_corpses(casters),
                ToServer::Command(command) => {
                    // A script may end its match with a dialog, which must still answer.
                    if let (ServerState::Started(game), Some(slot)) = (&mut self.state, self.lobby.slot_of(&name))
                        && (self.lobby.phase == Phase::Playing || self.lobby.phase == Phase::Over && game.has_script())
                    {
                        game.command_for(slot.player, command);
                    }
                }
                _ => return Err(drop_reason(Fault::Malformed("a second greeting".into()))),
            }
        }
        Ok(())
    }

    fn chat(&mut self, from: &Text, text: &Text, allies_only: bool) {
        // A script may have changed the teams since the lobby.
        let present_team = |slot: &Slot| self.game()?.world().side(slot.player).map(|side| side.team);
        let team = |name: &Text| self.lobby.slot_of(name).map(|slot| present_team(slot).unwrap_or(slot.team));
        // Observers see everything, so until the match is over they can tell only each other.
        let in_match = matches!(self.lobby.phase, Phase::Waiting | Phase::Playing);
        let (private, text) = (allies_only || (in_match && team(from).is_none()), text.cut_to(Text::CHAT_LETTERS));
        if text.is_empty() {
            return;
        }
        tracing::info!(event = "chat", name = &**from, private, text = &*text);
        let hearers = self.members().filter(|&(_, name)| !private || team(name) == team(from)).map(|(peer, _)| peer);
        let (hearers, line) = (hearers.collect::<Vec<_>>(), Chat { from: Some(from.clone()), text, private });
        hearers.into_iter().for_each(|peer| self.send_to(peer, &ToClient::Chat(line.clone())));
        if let (ServerState::Started(game), Some(slot)) = (&mut self.state, self.lobby.slot_of(from))
            && self.lobby.phase == Phase::Playing
        {
            game.chat(slot.player, &line.text);
        }
    }

    pub(super) fn send_to(&mut self, peer: PeerId, message: &ToClient) {
        if let Some(link) = self.listener.link(peer) {
            link.send_message(Channel::Messages, message);
        }
    }

    pub(super) fn broadcast(&mut self, message: &ToClient) {
        let peers: Vec<PeerId> = self.members().map(|(peer, _)| peer).collect();
        peers.into_iter().for_each(|peer| self.send_to(peer, message));
    }

    fn notify(&mut self, peer: PeerId, text: &str) {
        self.send_to(peer, &ToClient::Chat(Chat { from: None, text: text.into(), private: true }));
    }

    pub(super) fn announce(&mut self, text: &str) {
        self.broadcast(&ToClient::Chat(Chat { from: None, text: text.into(), private: false }));
    }
}
