//! One connection, and what the server does with each thing that it says.

use super::{Server, Stage};
use gravefire_net::{Allowance, Channel, Chat, Fault, PeerId, Phase, Text, ToClient, ToServer};
use gravefire_protocol::{Encoder, Fidelity};
use std::time::Duration;

const MESSAGES_PER_SECOND: u32 = 100;
const MESSAGE_BURST: u32 = 500;
/// A long message counts once more for each this many bytes.
const BYTES_PER_MESSAGE: usize = 512;
const CHAT_PER_SECOND: u32 = 1;
const CHAT_BURST: u32 = 10;
/// How long a client may take to give the password, and to join, which includes loading the map.
const TIME_TO_KNOCK: Duration = Duration::from_secs(10);
const TIME_TO_JOIN: Duration = Duration::from_secs(120);
/// A client that has not confirmed this many removals is dropped, so that it cannot make the server hoard them.
const MOST_BACKLOG: usize = 50_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Standing {
    Stranger,
    SameVersion,
    Admitted,
    Member(Text),
}

pub(super) struct Guest {
    pub standing: Standing,
    pub encoder: Encoder,
    age: Duration,
    messages: Allowance,
    chat: Allowance,
}

impl Default for Guest {
    fn default() -> Self {
        Self {
            standing: Standing::Stranger,
            encoder: Encoder::new(Fidelity::Thrifty),
            age: Duration::ZERO,
            messages: Allowance::new(MESSAGES_PER_SECOND, MESSAGE_BURST),
            chat: Allowance::new(CHAT_PER_SECOND, CHAT_BURST),
        }
    }
}

impl Guest {
    pub fn name(&self) -> Option<&Text> {
        if let Standing::Member(name) = &self.standing { Some(name) } else { None }
    }
}

fn blame(fault: Fault) -> String {
    format!("the client is dropped, because {fault}")
}

impl Server {
    pub(super) fn members(&self) -> impl Iterator<Item = (PeerId, &Text)> {
        self.guests.iter().filter_map(|(&peer, guest)| Some((peer, guest.name()?)))
    }

    pub(super) fn peer_named(&self, name: &Text) -> Option<PeerId> {
        self.members().find(|&(_, member)| member == name).map(|(peer, _)| peer)
    }

    /// Deals with all that a client has sent. An error is the reason to dismiss it.
    pub(super) fn attend(&mut self, peer: PeerId, elapsed: Duration) -> Result<(), String> {
        let (Some(guest), Some(link)) = (self.guests.get_mut(&peer), self.listener.link(peer)) else { return Ok(()) };
        guest.age += elapsed;
        guest.messages.refill(elapsed.mul_f32(self.hosting.speed.max(1.0)));
        guest.chat.refill(elapsed);
        while let Some((receipt, _)) = link.hear(Channel::Views).map_err(blame)? {
            guest.encoder.acknowledge(&receipt);
        }
        if guest.encoder.backlog() > MOST_BACKLOG {
            return Err(blame(Fault::Slow));
        } else if link.receive(Channel::OrderedViews).map_err(blame)?.is_some() {
            return Err(blame(Fault::Malformed("a view".into())));
        }
        while let (Some(guest), Some(link)) = (self.guests.get_mut(&peer), self.listener.link(peer)) {
            let Some((message, bytes)) = link.hear(Channel::Messages).map_err(blame)? else {
                let limit = if guest.standing == Standing::Admitted { TIME_TO_JOIN } else { TIME_TO_KNOCK };
                let is_late = guest.name().is_none() && guest.age > limit;
                return if is_late { Err("the client took too long to join".into()) } else { Ok(()) };
            };
            let Some(name) = guest.name().cloned() else {
                self.receive_newcomer(peer, message)?;
                continue;
            };
            if !guest.messages.spend(1 + bytes / BYTES_PER_MESSAGE) {
                return Err(blame(Fault::Flood(format!("{MESSAGES_PER_SECOND} messages a second"))));
            }
            match message {
                ToServer::Chat { text, allies_only } if guest.chat.spend(1) => self.chat(&name, &text, allies_only),
                ToServer::Chat { .. } => self.notify(peer, "That was not sent: you are writing too fast."),
                ToServer::Request(request) => {
                    if let Err(reason) = self.arrange(&name, request) {
                        self.notify(peer, reason);
                    }
                }
                ToServer::Command(command) => {
                    if let (Stage::Begun(game), Some(place)) = (&mut self.stage, self.lobby.place_of(&name))
                        && self.lobby.phase == Phase::Playing
                    {
                        game.command_for(place.player, command);
                    }
                }
                _ => return Err(blame(Fault::Malformed("a second greeting".into()))),
            }
        }
        Ok(())
    }

    fn chat(&mut self, from: &Text, text: &Text, allies_only: bool) {
        let team = |name: &Text| self.lobby.place_of(name).map(|place| place.team);
        // Observers see everything, so until the match is over they can tell only each other.
        let in_match = matches!(self.lobby.phase, Phase::Waiting | Phase::Playing);
        let (private, text) = (allies_only || (in_match && team(from).is_none()), text.cut_to(Text::CHAT_LETTERS));
        if text.is_empty() {
            return;
        }
        tracing::info!(event = "chat", name = &**from, private, text = &*text);
        let hearers = self.members().filter(|&(_, name)| !private || team(name) == team(from)).map(|(peer, _)| peer);
        let (hearers, line) = (hearers.collect::<Vec<_>>(), Chat { from: Some(from.clone()), text, private });
        hearers.into_iter().for_each(|peer| self.tell(peer, &ToClient::Chat(line.clone())));
    }

    pub(super) fn tell(&mut self, peer: PeerId, message: &ToClient) {
        if let Some(link) = self.listener.link(peer) {
            link.say(Channel::Messages, message);
        }
    }

    pub(super) fn tell_members(&mut self, message: &ToClient) {
        let peers: Vec<PeerId> = self.members().map(|(peer, _)| peer).collect();
        peers.into_iter().for_each(|peer| self.tell(peer, message));
    }

    fn notify(&mut self, peer: PeerId, text: &str) {
        self.tell(peer, &ToClient::Chat(Chat { from: None, text: text.into(), private: true }));
    }

    pub(super) fn announce(&mut self, text: &str) {
        self.tell_members(&ToClient::Chat(Chat { from: None, text: text.into(), private: false }));
    }
}
