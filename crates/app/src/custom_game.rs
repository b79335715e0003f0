//! A custom map that is played on this machine.

use crate::game::{Game, Restart};
use crate::screens::MapLoading;
use crate::{App, Host, Next};
use anyhow::{Context, Result};
use gravefire_client::World;
use gravefire_net::{Lobby, Occupant, Request, Text, secret_number};
use gravefire_protocol::Viewer;
use gravefire_server::campaign::{SavedCache, open_next_level};
use gravefire_server::files::*;
use gravefire_server::hosting::{JoinTarget, new_lobby};
use gravefire_server::{About, CustomMap, PlayableMap, as_preloads};
use std::sync::Arc;

/// The map and its seats, before the match starts.
#[derive(Clone)]
pub struct CustomGame {
    pub(crate) playable: PlayableMap,
    pub(crate) custom: Arc<CustomMap>,
    /// Nobody else can come, so an open slot stays empty.
    pub(crate) lobby: Lobby,
    pub(crate) name: Text,
    /// The game caches of the match that led here. They count before those on disk, which a later game may have saved.
    pub(crate) carried: Vec<SavedCache>,
}

impl CustomGame {
    /// The player has the first slot for a person. `None` for a map that is not custom.
    pub fn new(app: &App, playable: &PlayableMap) -> Option<Self> {
        let custom = playable.custom.clone()?;
        let name = app.preferences.name.as_deref().map_or_else(JoinTarget::default_name, Text::from);
        let name = name.cut_to(Text::NAME_LETTERS);
        let mut lobby = Lobby { leader: Some(name.clone()), ..new_lobby(playable) };
        let first = lobby.slots.iter().filter(|slot| slot.occupant == Occupant::Open).map(|slot| slot.player).min()?;
        lobby.arrange(&name, Request::Sit(first)).ok()?;
        Some(Self { playable: playable.clone(), custom, lobby, name, carried: Vec::new() })
    }

    /// The level that the script of the match `from` calls `name`.
    pub(crate) fn next_level(app: &App, name: &str, from: &About, carried: Vec<SavedCache>) -> Result<Self> {
        let playable = open_next_level(name, from, &app.files, app.fire)?;
        Ok(Self { carried, ..Self::new(app, &playable).context("the next level has no seat for a person")? })
    }

    /// Starts it behind the map's loading screen.
    pub fn load(self, is_paused: bool) -> Next {
        MapLoading::over(&self.playable.clone(), true, move |app| {
            let mut game = self.start(app)?;
            game.client.pace.paused = is_paused;
            Ok(game)
        })
    }

    fn start(&self, app: &mut App) -> Result<Game> {
        let PlayableMap { files, rules, board, warnings, .. } = &self.playable;
        let player = self.lobby.slot_of(&self.name).map(|slot| slot.player).unwrap_or_default();
        warnings.iter().cloned().for_each(app.warn);
        let brought = as_preloads(PreloadFolder::of_user(&board.name).map(|it| it.read()).unwrap_or_default());
        let watcher = PreloadWatcher::after_bringing(&brought);
        let folder = CacheFolder::of_user(&About::new(&board.name, files, None)).ok();
        let (kept, faults) = folder.as_ref().map(CacheFolder::read).unwrap_or_default();
        faults.into_iter().for_each(|fault| app.show_message(fault));
        let caches = [self.carried.clone(), kept].concat();
        let cache_watcher = folder.map(|folder| CacheWatcher::new(folder, caches.clone()));
        let (seed, preloads) = (secret_number() >> 11, [(player, brought)].into());
        let game = self.custom.start(&self.playable, &self.lobby.slots, seed, preloads, caches)?;
        let host = Host::of_match(game, Viewer::Player(player)).keeping_preloads(watcher).keeping_caches(cache_watcher);
        let mut game = Game::new(app, &board.name, files, World::new(rules.clone(), board.clone(), player), host);
        game.client.skip_opening_hint();
        game.restart = Some(Restart::Custom(Box::new(self.clone())));
        Ok(game)
    }
}
