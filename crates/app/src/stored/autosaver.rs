//! Writes the autosaves, the quick save and the replay of a match that runs in this window.

use super::{CAMERA, GROUPS, open};
use crate::game::{Confirm, Feed};
use crate::{App, Next};
use anyhow::{Result, ensure};
use egui::Ui;
use gravefire_base::{Millis, Vec2};
use gravefire_client::Client;
use gravefire_client::preferences::Binding;
use gravefire_formats::FileError;
use gravefire_server::files::*;
use gravefire_server::{About, Match, Save, SaveDirectory, StoredKind};
use std::path::PathBuf;
use std::thread::JoinHandle;

const QUICK_SAVE: &str = "Quick save";
/// In game time.
const AUTOSAVE_PERIOD: Millis = Millis(120_000);
const AUTOSAVES_KEPT: u32 = 3;

pub struct Autosaver {
    about: About,
    /// `None` until the first frame.
    last_autosave: Option<Millis>,
    /// An autosave goes to the disk on a thread of its own, so that a slow disk does not halt the match.
    writing: Option<JoinHandle<Result<(), FileError>>>,
    replay_begun: bool,
    pub replay_path: Option<PathBuf>,
    told_of_replay: bool,
    warn: fn(String),
}

impl Autosaver {
    pub fn new(about: About, warn: fn(String)) -> Self {
        Self {
            about,
            last_autosave: None,
            writing: None,
            replay_begun: false,
            replay_path: None,
            told_of_replay: false,
            warn,
        }
    }

    pub fn about(&self) -> &About {
        &self.about
    }

    pub fn save(&self, feed: &mut dyn Feed, client: &Client) -> Result<Save> {
        let (mut save, target) = (feed.save(&self.about)?, client.field.camera.target);
        save.attach(CAMERA, &Vec2::new(target.x, target.y));
        save.attach(GROUPS, client.groups());
        Ok(save)
    }

    /// Once a frame, before the match moves on. An error is for the player to read, and the match goes on.
    pub fn update(&mut self, ui: &Ui, app: &App, feed: &mut dyn Feed, client: &mut Client) -> Result<Next> {
        let Some(game) = feed.local_match() else { return Ok(Next::Stay) };
        let (now, is_over) = (game.world().time(), game.world().outcome().is_some());
        self.watch_replay(game, client);
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_writing().unwrap_or_else(|error| client.say(&format!("The autosave failed: {error}")));
        }
        if now - *self.last_autosave.get_or_insert(now) >= AUTOSAVE_PERIOD && !is_over && self.writing.is_none() {
            self.last_autosave = Some(now);
            self.autosave(feed, client).unwrap_or_else(|error| client.say(&format!("The autosave failed: {error}")));
        }
        let pressed = |binding| app.preferences.keys.pressed(ui.ctx(), binding);
        if pressed(Binding::QuickSave) {
            self.save(feed, client)?.write(&SaveDirectory::of_user(StoredKind::Save)?.path(QUICK_SAVE)?)?;
            client.say("Quick save written.");
        } else if pressed(Binding::QuickLoad) {
            let path = SaveDirectory::of_user(StoredKind::Save)?.path(QUICK_SAVE)?;
            ensure!(path.exists(), "There is no quick save yet.");
            let question = "Leave this match, and load the quick save?";
            return Ok(Confirm::before(question, "Quick Load", open::load(StoredKind::Save, QUICK_SAVE, path)));
        }
        Ok(Next::Stay)
    }

    /// Starts the recording when the match first runs, and tells the player once if there is none.
    fn watch_replay(&mut self, game: &mut Match, client: &mut Client) {
        let mut failure = game.recording_failure().cloned();
        if !client.pace.paused && !std::mem::replace(&mut self.replay_begun, true) {
            let file =
                SaveDirectory::of_user(StoredKind::Replay).and_then(|replays| replays.claim_new(&self.about.title));
            let path = file.as_ref().ok().map(|file| file.path().to_owned());
            failure = file.and_then(|file| file.record(game, &self.about)).err();
            self.replay_path = path.filter(|_| failure.is_none());
        }
        if let Some(error) = failure
            && !std::mem::replace(&mut self.told_of_replay, true)
        {
            client.say(&format!("The match is not being recorded: {error}"));
        }
    }

    fn autosave(&mut self, feed: &mut dyn Feed, client: &Client) -> Result<()> {
        let directory = SaveDirectory::of_user(StoredKind::Save)?;
        let paths = (1..=AUTOSAVES_KEPT).map(|number| directory.path(&format!("Autosave {number}")));
        let written = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
        let oldest = paths.collect::<Result<Vec<_>, _>>()?.into_iter().min_by_key(written);
        let save = self.save(feed, client)?;
        self.writing = oldest.map(|path| std::thread::spawn(move || save.write(&path)));
        Ok(())
    }

    fn finish_writing(&mut self) -> Result<(), FileError> {
        self.writing.take().map_or(Ok(()), |thread| thread.join().expect("writing a save does not panic"))
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        if let Err(error) = self.finish_writing() {
            (self.warn)(format!("the autosave failed: {error}"));
        }
    }
}
