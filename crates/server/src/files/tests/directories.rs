use super::*;
use crate::SaveDirectory;
use proptest::prelude::*;

#[test]
fn a_name_that_is_special_somewhere_is_escaped_or_refused() {
    let directory = SaveDirectory::in_folder(Path::new(""), StoredKind::Save);
    let file = |name: &str| directory.path(name).map(|path| path.display().to_string()).map_err(|error| error.cause);
    assert_eq!(file(" Last stand ").unwrap(), "Last stand.gfsave");
    assert_eq!(file("../../x").unwrap(), "%2E.%2F..%2Fx.gfsave");
    assert_eq!(file(r"C:\50%").unwrap(), "C%3A%5C50%25.gfsave");
    assert_eq!(file("COM1.old").unwrap(), "%43OM1.old.gfsave");
    assert_eq!(file("  ").unwrap_err(), "it is empty");
    assert!(file("a\nb").is_err() && file(&"x".repeat(61)).is_err());
}

#[test]
fn a_list_has_sound_and_damaged_files_and_new_names_are_free() {
    let folder = Scratch::new();
    let directory = SaveDirectory::in_folder(&folder.path(), StoredKind::Replay);
    assert!(directory.list().unwrap().is_empty());
    std::fs::create_dir(folder.path()).unwrap();
    std::fs::write(folder.path().join("notes.txt"), "").unwrap();
    for bytes in [sample(StoredKind::Replay), b"junk"] {
        std::fs::write(directory.claim_new("A/\u{202e}B\n").unwrap().path(), bytes).unwrap();
    }
    let read = |file: crate::ListedFile| (file.name, read_listing(&file.path, StoredKind::Replay).ok());
    let mut list: Vec<_> = directory.list().unwrap().into_iter().map(read).collect();
    list.sort_by(|one, other| one.0.cmp(&other.0));
    assert_eq!(list[1..], [("A/B 2".to_owned(), None)]);
    assert_eq!((&*list[0].0, list[0].1.as_ref().unwrap().end.seconds()), ("A/B 1", 15.0));
}

proptest! {
    #[test]
    fn fuzz_any_name_stays_in_the_folder_and_is_listed_as_typed(name in r"[./\\%2EFconul :]{1,8}|\PC{1,60}") {
        prop_assume!(!name.trim().is_empty());
        let folder = Scratch::new();
        let directory = SaveDirectory::in_folder(folder.0.path(), StoredKind::Save);
        let path = directory.path(&name).unwrap();
        prop_assert_eq!(path.parent(), Some(folder.0.path()));
        std::fs::write(path, "").unwrap();
        prop_assert_eq!(&directory.list().unwrap()[0].name, name.trim());
    }
}
