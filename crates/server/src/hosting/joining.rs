//! What a client needs from this machine: somewhere to keep its ticket, and the map that a server offers.

use crate::{LoadError, Match, PlayableMap, Save, SaveDirectory, StoredKind};
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_data::map::maps_in;
use gravefire_formats::GamePath;
use gravefire_net::{AddressError, Connection, JoinOptions, MatchInfo, Session, Text, Tickets, Udp};
use gravefire_starter::MeleeMap;
use std::net::SocketAddr;
use std::path::Path;

/// Which server to join, and under which name.
#[derive(Debug, Clone)]
pub struct JoinTarget {
    pub server: SocketAddr,
    pub options: JoinOptions,
}

impl JoinTarget {
    /// This user's name on this machine.
    pub fn default_name() -> Text {
        ["USER", "USERNAME"].into_iter().find_map(|name| std::env::var(name).ok()).unwrap_or("Player".into()).into()
    }

    /// A session over UDP, whose ticket is kept beside this user's saves.
    pub fn begin(self) -> Result<Session, AddressError> {
        let folder = SaveDirectory::of_user(StoredKind::Save).map(|saves| saves.folder().with_file_name("tickets"));
        let connection = Connection::new(Udp::towards(self.server)?, self.server);
        Ok(Session::new(connection, self.options, folder.ok().map(Tickets::new)))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OfferedMapError {
    #[error("the server plays {0}, which is not among your game's maps; give its file with `join --map`")]
    Missing(Text),
    #[error(transparent)]
    Unusable(#[from] LoadError),
}

/// `map` if the player gave one. The server's name is only compared with the maps that are here, never used as a path.
pub fn offered_map(
    match_info: &MatchInfo,
    map: Option<&Path>,
    files: &FileStack,
    fire: FireMode,
) -> Result<PlayableMap, OfferedMapError> {
    let built_in = MeleeMap::named(&match_info.map).map(|map| map.short_name.to_owned());
    let namesake = || maps_in(files).into_iter().find(|path| path.file_name().eq_ignore_ascii_case(&match_info.map));
    let found = built_in.or_else(|| Some(namesake()?.as_str().to_owned()));
    let path =
        map.or(found.as_deref().map(Path::new)).ok_or_else(|| OfferedMapError::Missing(match_info.map.clone()))?;
    Ok(PlayableMap::open(path, files, fire)?)
}

/// Clients are not told where a map lies on the server's disk.
pub(super) fn map_name(path: &str) -> String {
    GamePath::new(path.trim_end_matches(['/', '\\'])).file_name().to_owned()
}

/// The name to offer for a match that no server saved.
pub(super) fn map_of_save(save: &Save, game: &Match) -> String {
    let file = save.summary.about.map.as_deref().map(map_name);
    file.unwrap_or_else(|| game.world().setup().board.name.clone())
}
