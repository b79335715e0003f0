//! What a client needs from this machine: somewhere to keep its ticket, and the map that a server offers.

use crate::files::{MapFolder, PreloadFolder, offer_of, user_folder};
use crate::{LoadError, Match, PlayableMap, Save};
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_data::map::maps_in;
use gravefire_formats::{FileError, FileSource, GamePath};
use gravefire_net::{AddressError, Connection, JoinOptions, MapOffer, MatchInfo, Session, Text, Tickets, Udp};
use gravefire_starter::built_in_map;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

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
        let folder = user_folder("tickets");
        let connection = Connection::new(Udp::towards(self.server)?, self.server);
        Ok(Session::new(connection, self.options, folder.ok().map(Tickets::new)))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OfferedMapError {
    #[error("the server plays {0}, which it does not send and is not among your maps; give its file with `join --map`")]
    Missing(Text),
    #[error("the server's map is over the limit of {} MiB for a download; give its file with `join --map`", MapOffer::MAX_SIZE >> 20)]
    TooLarge,
    #[error("the map that the server sent does not match its checksum, so it is not kept")]
    Damaged,
    #[error(transparent)]
    Unkept(#[from] FileError),
    #[error(transparent)]
    Unusable(#[from] LoadError),
}

/// Where a client looks for a server's map. The server's name for it is only compared, and never used as a path.
pub struct MapFinder {
    /// The copy that the player has named.
    pub given: Option<PathBuf>,
    pub folder: Result<MapFolder, FileError>,
    pub files: FileStack,
    pub fire: FireMode,
}

impl MapFinder {
    pub fn of_user(given: Option<PathBuf>, files: &FileStack, fire: FireMode) -> Self {
        Self { given, folder: MapFolder::of_user(), files: files.clone(), fire }
    }

    /// `None` if it must first be downloaded. Once it has been, call this again with what came.
    pub fn open(
        &self,
        match_info: &MatchInfo,
        download: Option<Vec<u8>>,
    ) -> Result<Option<PlayableMap>, OfferedMapError> {
        let open = |path: &Path| PlayableMap::open(path, &self.files, self.fire);
        if let Some(bytes) = download {
            if Some(offer_of(&bytes)) != match_info.offer {
                return Err(OfferedMapError::Damaged);
            }
            let path = self.folder.clone()?.add_download(&match_info.map, &bytes)?;
            // What is no map is not left among the user's maps.
            return Ok(Some(open(&path).inspect_err(|_| _ = std::fs::remove_file(&path))?));
        }
        match (self.given.clone().or_else(|| self.find(match_info)), match_info.offer) {
            (Some(path), _) => Ok(Some(open(&path)?)),
            (None, None) => Err(OfferedMapError::Missing(match_info.map.clone())),
            (None, Some(offer)) if offer.size > MapOffer::MAX_SIZE => Err(OfferedMapError::TooLarge),
            (None, Some(_)) => Ok(None),
        }
    }

    /// By its bytes if it is offered, and otherwise by its name.
    fn find(&self, MatchInfo { map: name, offer, .. }: &MatchInfo) -> Option<PathBuf> {
        let is_same = |path: &GamePath| {
            offer
                .is_none_or(|offer| self.files.read(path).ok().flatten().is_some_and(|it| offer_of(&it.bytes) == offer))
        };
        let built_in = (offer.is_none() && built_in_map(name).is_some()).then(|| PathBuf::from(&**name));
        let in_data = || {
            let mut maps = maps_in(&self.files).into_iter();
            maps.find(|path| path.file_name().eq_ignore_ascii_case(name) && is_same(path)).map(|it| it.as_str().into())
        };
        let is_namesake = |path: &PathBuf| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(&**name));
        built_in.or_else(in_data).or_else(|| match (self.folder.as_ref().ok()?, offer) {
            (folder, Some(offer)) => folder.find(*offer),
            (folder, None) => folder.list().into_iter().find(is_namesake),
        })
    }
}

/// Joins with this copy of the map. Gives the folder of its script's files, whose contents go to the server.
pub fn accept(session: &mut Session, playable: &PlayableMap) -> Option<PreloadFolder> {
    let folder = playable.custom.as_ref().and_then(|_| PreloadFolder::of_user(&playable.board.name).ok());
    session.bring(folder.iter().flat_map(PreloadFolder::read));
    session.accept(super::fingerprint(&playable.rules, &playable.board));
    folder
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
