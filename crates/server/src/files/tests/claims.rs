use super::*;
use crate::{Replay, Save, SaveDirectory};
use std::collections::BTreeSet;

fn names_in(folder: &Path) -> Vec<String> {
    let names = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn writers_that_start_together_get_different_new_names() {
    let folder = tempfile::tempdir().unwrap();
    let (directory, start) = (SaveDirectory::in_folder(folder.path(), StoredKind::Save), std::sync::Barrier::new(8));
    let write_ten = || {
        start.wait();
        for _ in 0..10 {
            let claimed = directory.claim_new("Ford").unwrap();
            std::fs::File::create_new(claimed.path()).unwrap();
        }
    };
    std::thread::scope(|scope| (0..8).for_each(|_| drop(scope.spawn(write_ten))));
    assert_eq!(names_in(folder.path()).iter().filter(|name| name.starts_with("Ford ")).count(), 80);
}

#[test]
fn a_claimed_save_is_written_only_by_its_holder_under_any_path() {
    let file = Scratch::holding(sample(StoredKind::Save));
    let (save, claimed) = (Save::read(&file.path()).unwrap(), ClaimedFile::claim(&file.path()).unwrap());
    claimed.write_save(&save).unwrap();
    let elsewhere = Scratch::new();
    let mut paths = vec![file.path()];
    #[cfg(unix)]
    paths.push(std::os::unix::fs::symlink(file.path(), elsewhere.path()).map(|()| elsewhere.path()).unwrap());
    for path in &paths {
        assert!(save.write(path).unwrap_err().cause.starts_with("another Gravefire is writing it"));
    }
    drop(claimed);
    paths.iter().for_each(|path| save.write(path).unwrap());
}

#[test]
fn a_replay_that_is_being_recorded_can_be_read_and_not_replaced() {
    let (file, mut first, mut second) = (Scratch::new(), skirmish(), skirmish());
    first.record(&file.path(), &about()).unwrap();
    run(&mut first, 50);
    assert!(second.record(&file.path(), &about()).is_err());
    assert_eq!(Replay::open(&file.path()).unwrap().end().seconds(), 2.0);
    first.record(&file.path(), &about()).and_then(|()| first.finish_recording()).unwrap();
    second.record(&file.path(), &about()).unwrap();
}

#[test]
fn leftovers_are_removed_but_not_the_files_of_a_running_writer() {
    let (folder, file) = (tempfile::tempdir().unwrap(), Scratch::holding(sample(StoredKind::Save)));
    let _running = ClaimedFile::claim(&folder.path().join("running")).unwrap();
    let lock = names_in(folder.path()).remove(0);
    let draft = lock.replace(".gravefire-lock-", ".saving-");
    for name in [&draft, ".saving-aB3xYz", ".saving-0000beef", ".gravefire-lock-0000beef", ".saving-my notes"] {
        std::fs::write(folder.path().join(name), "half").unwrap();
    }
    Save::read(&file.path()).unwrap().write(&folder.path().join("new")).unwrap();
    assert_eq!(names_in(folder.path()), [&lock, &draft, ".saving-my notes", "new"]);
}
