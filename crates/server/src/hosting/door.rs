//! Coming in, coming back and leaving.

use super::Server;
use super::guest::Standing;
use gravefire_net::{Occupant, PeerId, Phase, Text, Ticket, ToClient, ToServer, VERSION};

impl Server {
    /// One step of joining. An error is the reason for refusing.
    pub(super) fn receive_newcomer(&mut self, peer: PeerId, message: ToServer) -> Result<(), String> {
        let standing = match (self.guests.get(&peer).map(|guest| &guest.standing), message) {
            (Some(Standing::Stranger), ToServer::Version(version)) if &*version == VERSION => Standing::SameVersion,
            (Some(Standing::Stranger), ToServer::Version(version)) => {
                return Err(format!("your version differs: you have {version}, and the server has {VERSION}"));
            }
            (Some(Standing::SameVersion), ToServer::Knock { password }) => {
                if !self.hosting.password.is_empty() && password != self.hosting.password {
                    return Err(if password.is_empty() { "a password is needed" } else { "wrong password" }.into());
                }
                self.tell(peer, &ToClient::Offer(self.offer.clone()));
                Standing::Admitted
            }
            (Some(Standing::Admitted), ToServer::Join { name, observe, ticket, fingerprint }) => {
                self.fingerprint.difference(&fingerprint).map_or(Ok(()), Err)?;
                Standing::Member(self.welcome(peer, &name, observe, ticket)?)
            }
            _ => return Err("the client is dropped, because it spoke out of turn".into()),
        };
        self.guests.entry(peer).and_modify(|guest| guest.standing = standing);
        Ok(())
    }

    /// Gives the name by which the client is known from now on.
    fn welcome(&mut self, peer: PeerId, name: &Text, observe: bool, ticket: Option<Ticket>) -> Result<Text, String> {
        let holder = self.tickets.iter().find(|&(_, &kept)| Some(kept) == ticket).map(|(name, _)| name.clone());
        let returns = holder.is_some();
        let name = match holder {
            Some(name) => name,
            None => self.find_room(self.unused_name(name), observe)?,
        };
        // The server may not yet have noticed that the client's last connection is dead.
        if let Some(old) = self.peer_named(&name) {
            tracing::warn!(event = "dropped", name = &*name, from = %old.address, reason = "it has joined again");
            self.guests.remove(&old);
            self.dismiss(old, "you have joined again from elsewhere");
        }
        let player = self.lobby.place_of(&name).map(|place| place.player.0);
        let event = if returns { "rejoined" } else { "joined" };
        tracing::info!(event, name = &*name, player, from = %peer.address);
        self.announce(&format!("{name} has {event}{}.", if player.is_none() { " as an observer" } else { "" }));
        let ticket = *self.tickets.entry(name.clone()).or_insert_with(Ticket::issue);
        self.tell(peer, &ToClient::Welcome { name: name.clone(), ticket });
        self.told = None;
        Ok(name)
    }

    fn unused_name(&self, wanted: &Text) -> Text {
        let stem = if wanted.is_empty() { "Player".into() } else { wanted.cut_to(Text::NAME_LETTERS) };
        let numbered = (2u32..).map(|number| Text::from(format!("{stem} {number}")));
        let is_free = |name: &Text| self.tickets.keys().all(|taken| taken.to_lowercase() != name.to_lowercase());
        std::iter::once(stem.clone()).chain(numbered).find(is_free).expect("only so many names are taken")
    }

    fn find_room(&mut self, name: Text, observe: bool) -> Result<Text, String> {
        let has_room = self.lobby.observers.len() < self.hosting.observers;
        match self.lobby.places.iter_mut().find(|place| place.occupant == Occupant::Open) {
            _ if observe && has_room => self.lobby.observers.push(name.clone()),
            _ if observe => return Err("there is no room for an observer".into()),
            Some(place) => place.occupant = Occupant::Person { name: name.clone(), ready: false, present: false },
            None => {
                let why = match self.lobby.phase {
                    Phase::Gathering => "every seat is taken",
                    _ => "the match has begun, and you hold no ticket for a seat under this name",
                };
                return Err(format!("{why}{}", if has_room { "; you can join as an observer" } else { "" }));
            }
        }
        Ok(name)
    }

    /// Changes whether a seated person is ready, or present.
    pub(super) fn mark(&mut self, person: &Text, change: impl Fn(&mut bool, &mut bool)) {
        for place in &mut self.lobby.places {
            if let Occupant::Person { name, ready, present } = &mut place.occupant
                && name == person
            {
                change(ready, present);
            }
        }
    }

    /// Tells a client why, and ends its connection.
    pub(super) fn dismiss(&mut self, peer: PeerId, reason: &str) {
        self.tell(peer, &ToClient::Dismissed(reason.into()));
        self.listener.dismiss(peer);
        let is_member = self.guests.get(&peer).is_some_and(|guest| guest.name().is_some());
        self.see_off(peer, if is_member { "dropped" } else { "refused" }, reason);
    }

    /// Once the match has begun, a player's seat is kept.
    pub(super) fn see_off(&mut self, peer: PeerId, event: &str, reason: &str) {
        let Some(guest) = self.guests.remove(&peer) else { return };
        tracing::warn!(event, name = guest.name().map(|name| &**name), from = %peer.address, reason);
        let Some(name) = guest.name() else { return };
        if self.lobby.phase != Phase::Gathering && self.lobby.place_of(name).is_some() {
            self.mark(name, |_, present| *present = false);
            let kept = if self.lobby.phase == Phase::Over { "" } else { " Their seat is kept." };
            self.announce(&format!("{name} has left.{kept}"));
        } else {
            self.unseat(name);
            self.tickets.remove(name);
            self.announce(&format!("{name} has left."));
        }
    }
}
