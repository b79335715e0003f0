//! Installs that the tests write, given to `--data`.

use crate::maps::run;
use gravefire_formats::FileSource;
use gravefire_formats::archive::ArchiveBuilder;
use gravefire_formats::casc::StorageBuilder;
use gravefire_starter::Starter;
use std::path::Path;

/// The starter set, but for its art and sound, with its texts in a language's folder.
fn starter_storage(common: &str, language: &str) -> StorageBuilder {
    let is_art = |path: &str| [".mdx", ".blp", ".wav"].iter().any(|extension| path.ends_with(extension));
    Starter.list().iter().filter(|path| !is_art(path.key())).fold(StorageBuilder::default(), |storage, path| {
        let folder = if path.key().ends_with("strings.txt") { language } else { common };
        storage.with(&format!("{folder}:{path}"), Starter.read(path).unwrap().unwrap().bytes)
    })
}

fn current_storage() -> StorageBuilder {
    starter_storage("War3.w3mod", "War3.w3mod:_Locales/enUS.w3mod")
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn a_casc_storage_of_either_layout_plays_the_same_skirmish_as_its_files() {
    let play = |data: &str| {
        let (status, out, errors) = run(&["match", "--json", "--minutes", "2", "--data", data]);
        assert_eq!(status, 0, "{errors}");
        let result: serde_json::Value = serde_json::from_str(out.lines().last().unwrap()).unwrap();
        assert_eq!(result["time"], 120.0);
        result["hash"].as_str().unwrap().to_owned()
    };
    let wanted = play("starter");
    for storage in [current_storage(), starter_storage("War3.mpq", "enUS-War3Local.mpq").with_text_root()] {
        let folder = tempfile::tempdir().unwrap();
        storage.write(folder.path()).unwrap();
        assert_eq!(play(text(folder.path())), wanted);
    }
}

#[test]
fn a_table_that_is_encrypted_or_not_downloaded_stops_the_command_and_is_named() {
    let (table, storage) = (r"War3.w3mod:Units\UnitData.slk", current_storage());
    let spoilt = [storage.clone().with_encrypted(table), storage.with_not_downloaded(table)];
    for (storage, cause) in spoilt.into_iter().zip(["it is encrypted", "it was not downloaded"]) {
        let folder = tempfile::tempdir().unwrap();
        storage.write(folder.path()).unwrap();
        let (status, _, errors) = run(&["lookup", "hfoo", "--data", "starter", "--data", text(folder.path())]);
        assert!(status == 2 && errors.contains(&format!("UnitData.slk: {cause}")), "{errors}");
    }
}

#[test]
fn a_mod_archive_renames_a_unit() {
    let folder = tempfile::tempdir().unwrap();
    for (archive, name) in [("War3.mpq", "Stock"), ("War3Mod.mpq", "Modded")] {
        let bytes = ArchiveBuilder::default().with(r"Units\HumanUnitStrings.txt", format!("[hfoo]\nName={name}"));
        std::fs::write(folder.path().join(archive), bytes.build().unwrap()).unwrap();
    }
    let (_, out, errors) = run(&["lookup", "hfoo", "--data", "starter", "--data", text(folder.path())]);
    assert!(out.contains("Modded") && !out.contains("Stock"), "{out}{errors}");
}
