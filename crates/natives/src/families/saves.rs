//! A script's own saves. It only asks for them, in a person's screen, and keeps their names.

use super::controls::{announced_request, request};
use super::display::Name;
use super::game_events::tell;
use super::session;
use crate::prelude::*;
use gravefire_sim::GameEvent;
use std::collections::BTreeSet;

const MAX_SAVES: usize = 256;

/// In lower case, with backslashes.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Saves(BTreeSet<String>);

/// Names that the game would take for one file are equal.
pub fn file_key(name: &str) -> String {
    name.to_lowercase().replace('/', "\\")
}

impl Saves {
    fn has(&self, name: &str) -> bool {
        self.0.contains(&file_key(name))
    }

    /// `None` if there is no room.
    fn add(&mut self, name: &str) -> Option<()> {
        (self.0.len() < MAX_SAVES || self.has(name)).then(|| _ = self.0.insert(file_key(name)))
    }

    /// Gives their names within the folder, or `None` if it has none.
    fn take_folder(&mut self, folder: &str) -> Option<Vec<String>> {
        let prefix = format!("{}\\", file_key(folder).trim_end_matches('\\'));
        let inside =
            self.0.extract_if(.., |name| name.starts_with(&prefix)).map(|name| name[prefix.len()..].to_owned());
        Some(inside.collect::<Vec<_>>()).filter(|names| !names.is_empty())
    }
}

fn save(cx: &mut Call<'_>, action: &str, name: String, is_announced: bool) -> Option<()> {
    if cx.lane.saves.add(&name).is_none() {
        return cx.fail(format!("a script may make {MAX_SAVES} saves"));
    }
    announced_request(cx, action, &name, is_announced);
    tell(cx, GameEvent::Saved(name));
    Some(())
}

natives! {
    lane SaveGame(cx, name: Name) { save(cx, "save", name.0, false)? }
    lane SaveGameCheckpoint(cx, name: Name, is_announced: bool) { save(cx, "checkpoint", name.0, is_announced)? }
    lane SetMaxCheckpointSaves(cx, count: i32) {
        session::set(cx, |it| it.most_checkpoints = Some(count.max(0) as u32))
    }
    lane LoadGame(cx, name: Name, shows_scores: bool) { announced_request(cx, "load", &name.0, shows_scores) }
    lane SaveGameExists(cx, name: Name) -> bool where partial = "it knows only this match's saves" {
        cx.lane.saves.has(&name.0)
    }
    lane CopySaveGame(cx, from: Name, to: Name) -> bool where partial = "it knows only this match's saves" {
        cx.lane.saves.has(&from.0).then(|| cx.lane.saves.add(&to.0))??;
        request(cx, "copy save", &format!("{}\n{}", from.0, to.0));
        true
    }
    lane RemoveSaveDirectory(cx, folder: Name) -> bool where partial = "it knows only this match's saves" {
        cx.lane.saves.take_folder(&folder.0)?;
        request(cx, "remove saves", &folder.0);
        true
    }
    lane RenameSaveDirectory(cx, from: Name, to: Name) -> bool where partial = "it knows only this match's saves" {
        for name in cx.lane.saves.take_folder(&from.0)? {
            let name = format!("{}\\{name}", to.0.trim_end_matches(['\\', '/']));
            cx.lane.saves.add(super::display::clipped(&name, super::display::MAX_NAME));
        }
        request(cx, "rename saves", &format!("{}\n{}", from.0, to.0));
        true
    }
}
