//! The files that a map's script leaves with a user, such as a saved hero's code. A script's name for one is never a path.

use crate::Match;
use gravefire_base::PlayerId;
use gravefire_formats::FileError;
use gravefire_natives::{PreloadFiles, Preloads, preload_files};
use gravefire_net::ScriptFile;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// It keeps a name from being one of Windows' devices.
const PREFIX: &str = "file-";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_').remove(b' ');
const LONGEST_FILE_NAME: usize = 255;
/// In characters.
pub(super) const LONGEST_FOLDER_NAME: usize = 48;

/// One user's files for one map.
#[derive(Debug, Clone)]
pub struct PreloadFolder {
    path: PathBuf,
    /// It keeps a file from being a program.
    suffix: &'static str,
}

impl PreloadFolder {
    /// In `preloads`, beside this user's saves.
    pub fn of_user(map_name: &str) -> Result<Self, FileError> {
        Ok(Self::within(&super::user_folder("preloads")?, map_name))
    }

    /// Only the letters of the map's name count, so that its next version finds the files too.
    pub fn within(parent: &Path, map_name: &str) -> Self {
        let letters = map_name.chars().filter(|letter| letter.is_alphabetic()).flat_map(char::to_lowercase);
        Self::at(parent.join(format!("map-{}", letters.take(LONGEST_FOLDER_NAME).collect::<String>())), ".txt")
    }

    pub(super) fn at(path: PathBuf, suffix: &'static str) -> Self {
        Self { path, suffix }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Each with its size and its script's name for it, the smallest first.
    fn list(&self) -> Vec<(u64, String, PathBuf)> {
        let listed = |entry: std::fs::DirEntry| {
            let (file, name) = (entry.metadata().ok().filter(|it| it.is_file())?, entry.file_name());
            let name =
                percent_decode_str(name.to_str()?.strip_prefix(PREFIX)?.strip_suffix(self.suffix)?).decode_utf8();
            Some((file.len(), name.ok()?.into_owned(), entry.path()))
        };
        let mut files: Vec<_> =
            std::fs::read_dir(&self.path).into_iter().flatten().flatten().filter_map(listed).collect();
        files.sort();
        files
    }

    /// The smallest first, and as many as a script's store holds. One that cannot be read is left out.
    pub fn read(&self) -> Vec<ScriptFile> {
        let mut total = 0;
        let fits = |&(size, ..): &(u64, _, _)| {
            total += size;
            size <= Preloads::MAX_FILE_BYTES as u64 && total <= Preloads::MAX_STORE_BYTES as u64
        };
        let files = self.list().into_iter().take(Preloads::MAX_FILES).take_while(fits);
        files.filter_map(|(_, name, path)| Some(ScriptFile { name, bytes: std::fs::read(path).ok()? })).collect()
    }

    /// Each takes the place of any of its name. An error tells of the first that is not kept, and the others still are.
    pub fn write(&self, files: &[ScriptFile]) -> Result<(), FileError> {
        if files.is_empty() {
            return Ok(());
        }
        let mut sizes = self.list().into_iter().map(|(size, _, path)| (path, size)).collect();
        let causes: Vec<String> = files.iter().filter_map(|file| self.write_one(file, &mut sizes).err()).collect();
        causes.first().map_or(Ok(()), |cause| {
            Err(FileError::new(self.path.display(), format!("a file of the map's script is not kept: {cause}")))
        })
    }

    /// `sizes` are those of the folder's files.
    fn write_one(
        &self,
        ScriptFile { name, bytes }: &ScriptFile,
        sizes: &mut BTreeMap<PathBuf, u64>,
    ) -> Result<(), String> {
        let name = format!("{PREFIX}{}{}", utf8_percent_encode(&name.to_lowercase(), ESCAPED), self.suffix);
        let (path, size) = (self.path.join(&name), bytes.len() as u64);
        let others = sizes.iter().filter(|&(other, _)| *other != path);
        let (count, total) = others.fold((1, size), |(count, total), (_, size)| (count + 1, total + size));
        if name.len() > LONGEST_FILE_NAME || bytes.len() > Preloads::MAX_FILE_BYTES {
            return Err("it or its name is too long".into());
        } else if count > Preloads::MAX_FILES || total > Preloads::MAX_STORE_BYTES as u64 {
            return Err("the folder is full".into());
        }
        let draft = super::draft_in(&self.path, bytes).map_err(|error| error.to_string())?;
        draft.persist(&path).map_err(|error| error.to_string())?;
        sizes.insert(path, size);
        Ok(())
    }
}

/// Tells which of a person's files the script has written. Those that a match already has when it is first watched
/// do not count, so an old save never replaces a newer code.
#[derive(Debug, Clone, Default)]
pub struct PreloadWatcher(PreloadFiles);

impl PreloadWatcher {
    /// For a new match, whose script may write as it starts.
    pub fn after_bringing(files: &PreloadFiles) -> Self {
        Self(files.clone())
    }

    pub fn from_now_on(game: &Match, player: PlayerId) -> Self {
        Self(preload_files(game.world(), player))
    }

    /// Those written since the last call that fit in this many bytes. The others wait for the next.
    pub fn take_written(&mut self, game: &Match, player: PlayerId, mut room: usize) -> Vec<ScriptFile> {
        let mut written = Vec::new();
        for (name, text) in preload_files(game.world(), player) {
            let is_known = self.0.get(&name).is_some_and(|known| Arc::ptr_eq(known, &text) || *known == text);
            if !is_known && text.len() < room {
                let file = ScriptFile { name: name.clone(), bytes: text.to_vec() };
                room = room.saturating_sub(file.size());
                written.push(file);
                self.0.insert(name, text);
            }
        }
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(name: &str, size: usize) -> ScriptFile {
        ScriptFile { name: name.into(), bytes: vec![b'x'; size] }
    }

    #[test]
    fn no_name_leaves_the_folder_and_versions_of_a_map_share_it() {
        let home = tempfile::tempdir().unwrap();
        let parent = home.path().join("preloads");
        let files = [file(r"..\..\a.bat", 1), file("../../b", 2), file("con", 3), file("c:/é%41\0", 4), file("", 5)];
        PreloadFolder::within(&parent, "../Hero Arena 1.2").write(&files).unwrap();
        assert_eq!(PreloadFolder::within(&parent, "hero arena 1.3").read(), files);
        assert_eq!(PreloadFolder::within(&parent, "Another").read(), []);
        let on_disk = walkdir::WalkDir::new(home.path()).into_iter().flatten().filter(|it| it.path().is_file());
        assert!(on_disk.map(|it| it.path().parent() == Some(&parent.join("map-heroarena"))).eq([true; 5]));
    }

    #[test]
    fn a_folder_has_its_limits_and_a_full_one_still_takes_a_new_version() {
        let home = tempfile::tempdir().unwrap();
        let folder = PreloadFolder::within(home.path(), "map");
        let refusal = |files: &[ScriptFile]| folder.write(files).unwrap_err().cause;
        assert!(refusal(&[file("big", 2 << 20)]).ends_with("too long"));
        assert!(refusal(&[file(&"n".repeat(250), 1)]).ends_with("too long"));
        let nine: Vec<_> = (0..9).map(|number| file(&number.to_string(), 1 << 20)).collect();
        assert!(refusal(&nine).ends_with("full"));
        assert!(refusal(&[file("more", 1), file("0", 7)]).ends_with("full"));
        assert_eq!((folder.read().len(), &folder.read()[0]), (8, &file("0", 7)));
    }
}
