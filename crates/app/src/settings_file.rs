//! The player's settings on disk. A file that cannot be read is never written over.

use anyhow::{Context, Result};
use gravefire_client::preferences::Preferences;
use gravefire_formats::source::read_disk_file;
use gravefire_formats::text;
use std::path::{Path, PathBuf};

const NAME: &str = "settings.toml";

pub struct SettingsFile {
    /// None for a user with no settings folder.
    path: Option<PathBuf>,
    written: Preferences,
    damaged: bool,
}

impl SettingsFile {
    /// With a message for the player if the file is damaged.
    pub fn open(folder: Option<&Path>) -> (Self, Option<String>) {
        let path = folder.map(|folder| folder.join(NAME));
        let read = path.as_deref().filter(|path| path.exists()).map(|path| {
            let file = read_disk_file(path).map_err(|error| error.to_string())?;
            Preferences::parse(&file.bytes).map_err(|cause| format!("{}: {cause}", path.display()))
        });
        let (written, fault) = match read.transpose() {
            Ok(preferences) => (preferences.unwrap_or_default(), None),
            Err(fault) => {
                (Preferences::default(), Some(format!("{fault}\nThe file is kept, and the defaults are used.")))
            }
        };
        let has_broken_text =
            [&written.name, &written.server].into_iter().flatten().any(|value| text::is_broken(value));
        let advice = |path: &PathBuf| format!("{}: {}", path.display(), text::broken_text_advice());
        let fault = fault.or_else(|| path.as_ref().filter(|_| has_broken_text).map(advice));
        (Self { path, written, damaged: fault.is_some() }, fault)
    }

    pub fn preferences(&self) -> &Preferences {
        &self.written
    }

    /// Does nothing unless they have changed. A damaged file is first moved to a name of its own beside the new one.
    pub fn write(&mut self, preferences: &Preferences) -> Result<()> {
        if *preferences == self.written {
            return Ok(());
        }
        self.written = preferences.clone();
        let path =
            self.path.as_deref().context("this user has no settings folder, so the change lasts until you quit")?;
        let fault = || format!("cannot write {}, so the change lasts until you quit", path.display());
        if self.damaged && path.exists() {
            let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.toml")));
            std::fs::rename(path, names.find(|name| !name.exists()).unwrap_or_default()).with_context(fault)?;
        }
        self.damaged = false;
        let draft = path.with_extension("new");
        (path.parent().map_or(Ok(()), std::fs::create_dir_all))
            .and_then(|()| std::fs::write(&draft, preferences.to_text()))
            .and_then(|()| std::fs::rename(&draft, path))
            .with_context(fault)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_letter_is_reported_and_the_other_settings_hold() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(NAME), b"version = 1\nvolume = 0.5\nname = 'Ren\xe9'").unwrap();
        let (file, fault) = SettingsFile::open(Some(folder.path()));
        assert!(fault.is_some_and(|fault| fault.contains(NAME) && fault.contains("--code-page")));
        assert_eq!((file.preferences().volume, file.preferences().name.as_deref()), (0.5, Some("Ren\u{fffd}")));
    }

    #[test]
    fn a_damaged_file_is_reported_and_outlives_a_change() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(NAME);
        std::fs::write(&path, "version = 1\nvolume = [").unwrap();
        let (mut file, fault) = SettingsFile::open(Some(folder.path()));
        assert!(fault.is_some_and(|fault| fault.contains("settings.toml: line 2")));
        assert_eq!(file.preferences(), &Preferences::default());
        file.write(&Preferences::default()).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "version = 1\nvolume = [");

        let quiet = Preferences {
            volume: 0.25,
            name: Some("Réd".into()),
            server: Some("[::1]:99".into()),
            ..Preferences::default()
        };
        file.write(&quiet).unwrap();
        let kept = std::fs::read_to_string(folder.path().join("settings.damaged-1.toml"));
        assert_eq!(kept.unwrap(), "version = 1\nvolume = [");
        let (file, fault) = SettingsFile::open(Some(folder.path()));
        assert_eq!((file.preferences(), fault), (&quiet, None));
    }
}
