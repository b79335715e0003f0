//! What the two ends say to each other, besides views.
//!
//! A client sends `Version` and `Authenticate`, and gets a `MatchInfo`. It downloads the map if need be, loads it,
//! says `Join`, and gets a `Welcome`.
//! The first variant of each enum stays as it is in every version, so that any two can tell each other that they differ.

use crate::{Channel, Fault, Link, Lobby, MapOffer, Request, Text, secret_number};
use gravefire_protocol::{Command, UnitId};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// How many differing rules a refusal names.
const MAX_NAMED: usize = 6;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ToServer {
    Version(Text),
    Authenticate {
        password: String,
    },
    Join {
        name: Text,
        observe: bool,
        ticket: Option<Ticket>,
        fingerprint: Fingerprint,
    },
    Request(Request),
    Chat {
        text: Text,
        allies_only: bool,
    },
    Command(Command),
    /// Before `Join`: the client wants the offered map, and has this many bytes of it.
    Download(u64),
    /// Before `Join`: the files that the map's script has left with this person.
    ScriptFiles(Vec<ScriptFile>),
    /// From now on, views are to say which corpses these casters would use.
    PreviewCorpses(Vec<UnitId>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    /// The connection is over, for this reason, and trying again would not help.
    Dismissed(Text),
    MatchInfo(MatchInfo),
    /// The name is the one asked for, unless that was taken.
    Welcome {
        name: Text,
        ticket: Ticket,
    },
    Lobby(Lobby),
    Chat(Chat),
    /// The next bytes of the map.
    MapPiece(Vec<u8>),
    /// The script has written it for this person.
    ScriptFile(ScriptFile),
}

/// What a map's script keeps for a person from match to match. The name is the script's, and is never a path.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ScriptFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl ScriptFile {
    /// The most that a client may bring, and that a server sends it in a second.
    pub const MAX_BYTES: usize = 256 << 10;

    /// What it counts as.
    pub fn size(&self) -> usize {
        self.name.len() + self.bytes.len() + 16
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MatchInfo {
    /// It stays the same through saving and resuming.
    pub match_id: u64,
    /// The name of a built-in map, or of a map's file without its folder.
    pub map: Text,
    /// With none, a client must have the map already.
    pub offer: Option<MapOffer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chat {
    /// With none, it is the server's own notice.
    pub from: Option<Text>,
    pub text: Text,
    /// Only the sender's allies hear it, or only observers if the sender is one.
    pub private: bool,
}

impl std::fmt::Display for Chat {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.from {
            Some(from) => write!(f, "[{}] {from}: {}", if self.private { "Team" } else { "All" }, self.text),
            None => self.text.fmt(f),
        }
    }
}

/// The secret that takes a seat back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket([u64; 2]);

impl Ticket {
    pub fn issue() -> Self {
        Self([secret_number(), secret_number()])
    }
}

/// Hashes of what both ends must agree on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// By a name such as `terrain`.
    pub map: BTreeMap<Text, u64>,
    /// By a name such as `unit hfoo`.
    pub rules: BTreeMap<Text, u64>,
}

impl Fingerprint {
    /// What a client whose fingerprint is `other` is told, if anything differs.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let parts = [("map differs", &self.map, &other.map), ("rules differ", &self.rules, &other.rules)];
        parts.into_iter().find_map(|(verdict, ours, theirs)| {
            let differs = |name: &&Text| ours.get(name) != theirs.get(name);
            let names: BTreeSet<&str> = ours.keys().chain(theirs.keys()).filter(differs).map(|name| &**name).collect();
            let named = names.iter().take(MAX_NAMED).copied().collect::<Vec<_>>().join(", ");
            let more = names.len().saturating_sub(MAX_NAMED);
            let more =
                if more > 0 { format!(" and {more} more; both ends need the same --data") } else { String::new() };
            (!names.is_empty()).then(|| format!("your {verdict} from the server's in: {named}{more}"))
        })
    }
}

impl Link {
    pub fn send_message(&mut self, channel: Channel, message: &impl Serialize) {
        self.send(channel, &postcard::to_stdvec(message).expect("plain data always serialises into a vector"));
    }

    /// The next message, and its size in bytes.
    pub fn receive_message<T: DeserializeOwned>(&mut self, channel: Channel) -> Result<Option<(T, usize)>, Fault> {
        let read = |bytes: Vec<u8>| match postcard::take_from_bytes(&bytes) {
            Ok((message, [])) => Ok((message, bytes.len())),
            _ => Err(Fault::Malformed("a message that cannot be read".into())),
        };
        self.receive(channel)?.map(read).transpose()
    }
}
