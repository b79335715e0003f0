//! Admitting clients, letting them rejoin, and removing them.

use super::Server;
use super::client::JoinState;
use gravefire_net::{Occupant, PeerId, Phase, ScriptFile, Text, Ticket, ToClient, ToServer, VERSION};

impl Server {
    /// One step of joining. An error is the reason for refusing.
    pub(super) fn admit(&mut self, peer: PeerId, message: ToServer) -> Result<(), String> {
        let state = match (self.clients.get(&peer).map(|client| &client.state), message) {
            (Some(JoinState::Connected), ToServer::Version(version)) if &*version == VERSION => JoinState::SameVersion,
            (Some(JoinState::Connected), ToServer::Version(version)) => {
                return Err(format!("your version differs: you have {version}, and the server has {VERSION}"));
            }
            (Some(JoinState::SameVersion), ToServer::Authenticate { password }) => {
                if !self.options.password.is_empty() && password != self.options.password {
                    return Err(if password.is_empty() { "a password is needed" } else { "wrong password" }.into());
                }
                self.send_to(peer, &ToClient::MatchInfo(self.match_info.clone()));
                JoinState::Authenticated
            }
            (Some(JoinState::Authenticated), ToServer::Download(bytes)) if self.offered.is_some() => {
                let Some(client) = self.clients.get_mut(&peer) else { return Ok(()) };
                if client.upload.is_none() {
                    tracing::info!(event = "downloading", from = %peer.address);
                }
                client.upload.get_or_insert_default().confirm(bytes);
                return Ok(());
            }
            (Some(JoinState::Authenticated), ToServer::ScriptFiles(files)) => {
                if files.iter().map(ScriptFile::size).sum::<usize>() > ScriptFile::MAX_BYTES {
                    return Err("the client is dropped, because it brought too much for the map's script".into());
                }
                self.clients.entry(peer).and_modify(|client| client.files = crate::as_preloads(files));
                return Ok(());
            }
            (Some(JoinState::Authenticated), ToServer::Join { name, observe, ticket, fingerprint }) => {
                self.fingerprint.difference(&fingerprint).map_or(Ok(()), Err)?;
                JoinState::Member(self.welcome(peer, &name, observe, ticket)?)
            }
            _ => return Err("the client is dropped, because it spoke out of turn".into()),
        };
        self.clients.entry(peer).and_modify(|client| client.state = state);
        Ok(())
    }

    /// Gives the name by which the client is known from now on.
    fn welcome(&mut self, peer: PeerId, name: &Text, observe: bool, ticket: Option<Ticket>) -> Result<Text, String> {
        let holder = self.tickets.iter().find(|&(_, &kept)| Some(kept) == ticket).map(|(name, _)| name.clone());
        let returns = holder.is_some();
        let name = match holder {
            Some(name) => name,
            None => self.assign_slot(self.unused_name(name), observe)?,
        };
        // The server may not yet have noticed that the client's last connection is dead.
        if let Some(old) = self.peer_named(&name) {
            tracing::warn!(event = "dropped", name = &*name, from = %old.address, reason = "it has joined again");
            self.clients.remove(&old);
            self.dismiss(old, "you have joined again from elsewhere");
        }
        let player = self.lobby.slot_of(&name).map(|slot| slot.player.0);
        let event = if returns { "rejoined" } else { "joined" };
        tracing::info!(event, name = &*name, player, from = %peer.address);
        self.announce(&format!("{name} has {event}{}.", if player.is_none() { " as an observer" } else { "" }));
        let ticket = *self.tickets.entry(name.clone()).or_insert_with(Ticket::issue);
        self.send_to(peer, &ToClient::Welcome { name: name.clone(), ticket });
        self.last_sent_lobby = None;
        Ok(name)
    }

    fn unused_name(&self, wanted: &Text) -> Text {
        let stem = if wanted.is_empty() { "Player".into() } else { wanted.cut_to(Text::NAME_LETTERS) };
        let numbered = (2u32..).map(|number| Text::from(format!("{stem} {number}")));
        let is_free = |name: &Text| self.tickets.keys().all(|taken| taken.to_lowercase() != name.to_lowercase());
        std::iter::once(stem.clone()).chain(numbered).find(is_free).expect("only so many names are taken")
    }

    fn assign_slot(&mut self, name: Text, observe: bool) -> Result<Text, String> {
        let has_room = self.lobby.observers.len() < self.options.observers;
        match self.lobby.slots.iter_mut().find(|slot| slot.occupant == Occupant::Open) {
            _ if observe && has_room => self.lobby.observers.push(name.clone()),
            _ if observe => return Err("there is no room for an observer".into()),
            Some(slot) => slot.occupant = Occupant::Person { name: name.clone(), ready: false, present: false },
            None => {
                let why = match self.lobby.phase {
                    Phase::Gathering => "every seat is taken",
                    _ => {
                        "the match has begun, and you hold no ticket for a seat under this name; if yours is lost, the host can free the seat"
                    }
                };
                return Err(format!("{why}{}", if has_room { "; you can join as an observer" } else { "" }));
            }
        }
        Ok(name)
    }

    /// Changes whether a seated person is ready, or present.
    pub(super) fn update_person(&mut self, person: &Text, change: impl Fn(&mut bool, &mut bool)) {
        for slot in &mut self.lobby.slots {
            if let Occupant::Person { name, ready, present } = &mut slot.occupant
                && name == person
            {
                change(ready, present);
            }
        }
    }

    /// Tells a client why, and ends its connection.
    pub(super) fn dismiss(&mut self, peer: PeerId, reason: &str) {
        self.send_to(peer, &ToClient::Dismissed(reason.into()));
        self.listener.dismiss(peer);
        let is_member = self.clients.get(&peer).is_some_and(|client| client.name().is_some());
        self.remove_client(peer, if is_member { "dropped" } else { "refused" }, reason);
    }

    /// Logs that a client has gone. Once the match has begun, a player's seat is kept.
    pub(super) fn remove_client(&mut self, peer: PeerId, event: &str, reason: &str) {
        let Some(client) = self.clients.remove(&peer) else { return };
        tracing::warn!(event, name = client.name().map(|name| &**name), from = %peer.address, reason);
        let Some(name) = client.name() else { return };
        if self.lobby.phase != Phase::Gathering && self.lobby.slot_of(name).is_some() {
            self.update_person(name, |_, present| *present = false);
            let kept = if self.lobby.phase == Phase::Over { "" } else { " Their seat is kept." };
            self.announce(&format!("{name} has left.{kept}"));
        } else {
            self.lobby.unseat(name);
            self.tickets.remove(name);
            self.announce(&format!("{name} has left."));
        }
    }
}
