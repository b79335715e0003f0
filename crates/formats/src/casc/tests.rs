use super::*;
use proptest::prelude::*;
use std::path::PathBuf;
use tempfile::TempDir;

const TABLE: &str = r"war3.w3mod\Units\UnitData.slk";

fn noise(length: usize) -> Vec<u8> {
    let mut random = gravefire_base::Random::new(length as u64);
    (0..length).map(|_| b'a' + random.below(8) as u8).collect()
}

fn sample() -> StorageBuilder {
    StorageBuilder::default()
        .with("War3.w3mod:Units/UnitData.slk", noise(40_000))
        .with("War3.w3mod:Units/UnitData.slk.old", "old")
        .with("War3.w3mod:Units/Empty.txt", "")
        .with("War3.w3mod:_Locales/enUS.w3mod:Units/Names.txt", "Footman")
        .with_not_downloaded("War3.w3mod:_Locales/deDE.w3mod:Units/Names.txt")
        .with("War3.w3mod:_HD.w3mod:Units/Footman.mdx", "detailed")
        .with_encrypted("War3.w3mod:Movies/Ending.webm")
}

fn written(builder: &StorageBuilder) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    builder.write(folder.path()).unwrap();
    folder
}

fn read(folder: &TempDir, path: &str) -> Result<Option<Vec<u8>>, FileError> {
    Ok(Storage::open(folder.path(), "w3")?.read(&path.into())?.map(|file| file.bytes))
}

fn files_on_disk(folder: &TempDir) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder.path()).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = std::fs::read(path).unwrap();
    change(&mut bytes);
    std::fs::write(path, bytes).unwrap();
}

fn build_config(folder: &TempDir) -> PathBuf {
    files_on_disk(folder).into_iter().find(|path| std::fs::read(path).unwrap().starts_with(b"# Build")).unwrap()
}

/// The content of the root manifest, or of the last nested one, or with a text root that of the encoding file.
fn manifest_bytes(folder: &TempDir, nested: bool) -> Vec<u8> {
    let build = Build::read(&Folder::open(folder.path()).unwrap(), folder.path(), "w3").unwrap();
    let key = match build.root {
        Root::Tvfs(_) if nested => *build.nested.last().unwrap(),
        Root::Tvfs(key) | Root::Text { encoding: key, .. } => key,
    };
    Index::read(&folder.path().join("Data/data")).unwrap().unpack(&key, MAX_MANIFEST_BYTES).unwrap()
}

#[test]
fn both_kinds_of_root_give_the_same_files() {
    for builder in [sample(), sample().with_text_root().with("War3.w3mod", "its manifest")] {
        let folder = written(&builder.with("War3.w3mod:Big.bin", noise(2_500_000)));
        assert_eq!(read(&folder, "WAR3.W3MOD/units/unitdata.SLK"), Ok(Some(noise(40_000))));
        assert_eq!(read(&folder, "war3.w3mod/big.bin"), Ok(Some(noise(2_500_000))));
        assert_eq!(read(&folder, "war3.w3mod/units/empty.txt"), Ok(Some(Vec::new())));
        assert_eq!(read(&folder, "war3.w3mod/_locales/enus.w3mod/units/names.txt"), Ok(Some("Footman".into())));
        for absent in ["", "war3.w3mod", "war3.w3mod/units", "war3.w3mod/_hd.w3mod", "war3.w3mod/units/unitdata"] {
            assert_eq!(read(&folder, absent), Ok(None), "{absent}");
        }

        let storage = Storage::open(folder.path(), "w3").unwrap();
        assert_eq!(storage.children(&"".into()).unwrap(), ["war3.w3mod"]);
        assert_eq!(storage.children(&"war3.w3mod/_locales".into()).unwrap(), ["dede.w3mod", "enus.w3mod"]);
        let mut listed = storage.list(&"war3.w3mod/_locales".into(), |_| false);
        listed.sort_by(|one, other| one.path.cmp(&other.path));
        let wanted = [(r"dede.w3mod\units\names.txt", false), (r"enus.w3mod\units\names.txt", true)];
        assert_eq!(listed, wanted.map(|(path, is_downloaded)| Listed { path: path.into(), is_downloaded }));
        assert_eq!(storage.list(&"war3.w3mod".into(), |name| name.ends_with(".w3mod")).len(), 5);
    }
}

#[test]
fn a_nested_manifest_is_read_only_when_a_path_leads_into_it() {
    let folder = written(&sample());
    let storage = Storage::open(folder.path(), "w3").unwrap();
    let loaded = || storage.nested.values().filter(|manifest| manifest.get().is_some()).count();
    assert_eq!((loaded(), storage.nested.len()), (0, 4));
    storage.read(&TABLE.into()).unwrap();
    storage.list(&"war3.w3mod".into(), |name| name.ends_with(".w3mod"));
    assert_eq!(loaded(), 1);
}

#[test]
fn what_is_encrypted_or_not_downloaded_is_called_that() {
    let folder = written(&sample());
    let error = read(&folder, r"war3.w3mod\Movies\Ending.webm").unwrap_err();
    assert!(error.location.ends_with(r"Movies\Ending.webm"), "{error}");
    assert_eq!(error.cause, "it is encrypted with key 0123456789ABCDEF, and Gravefire decrypts nothing");
    let german = "war3.w3mod/_locales/dede.w3mod/units/names.txt";
    assert!(read(&folder, german).unwrap_err().cause.starts_with("it was not downloaded"));
    let storage = Storage::open(folder.path(), "w3").unwrap();
    assert_eq!([german, TABLE, "other"].map(|path| storage.is_left_out(&path.into())), [true, false, false]);
}

#[test]
fn each_kind_of_damage_is_named_with_its_file() {
    let fails = |spoil: &dyn Fn(&TempDir, &Path), wanted: [&str; 2]| {
        let folder = written(&sample());
        spoil(&folder, &folder.path().join("Data/data"));
        let error = read(&folder, TABLE).unwrap_err().to_string();
        assert!(wanted.iter().all(|part| error.contains(part)) && error.contains("Scan and Repair"), "{error}");
    };
    let remove = |path: PathBuf| std::fs::remove_file(path).unwrap();
    fails(&|folder, _| remove(folder.path().join(".build.info")), [".build.info", "it is missing"]);
    fails(&|folder, _| edit(&folder.path().join(".build.info"), Vec::clear), [".build.info", "no row"]);
    fails(&|folder, _| remove(build_config(folder)), ["config", "half updated"]);
    fails(&|folder, _| edit(&build_config(folder), |bytes| bytes.truncate(90)), ["build config", "checksum"]);
    fails(&|_, data| remove(data.join("0a00000002.idx")), ["0a*.idx", "half updated"]);
    fails(&|_, data| edit(&data.join("0300000002.idx"), |bytes| bytes.truncate(20)), ["0300000002.idx", "truncated"]);
    fails(&|_, data| edit(&data.join("0300000002.idx"), |bytes| bytes[36] ^= 1), ["0300000002.idx", "checksum"]);
    fails(&|_, data| std::fs::write(data.join("0300000003.idx"), [0; 99]).unwrap(), ["0300000003.idx", "bad header"]);
    fails(&|_, data| remove(data.join("data.000")), ["data.000", "it is missing"]);
    fails(&|_, data| edit(&data.join("data.000"), |bytes| bytes.truncate(9000)), ["data.000", "truncated"]);
    fails(&|_, data| edit(&data.join("data.000"), |bytes| bytes[9000] ^= 1), ["UnitData.slk", "checksum"]);
    fails(&|_, data| edit(&data.join("data.000"), |bytes| bytes.fill(0)), ["root manifest", "no BLTE header"]);
    // The launcher has written the new build's config, and has yet to fetch its files.
    let newer = written(&sample().with("War3.w3mod:New.txt", "new"));
    let take_new_config = |folder: &TempDir, _: &Path| {
        for path in [build_config(&newer), newer.path().join(".build.info")] {
            let target = folder.path().join(path.strip_prefix(newer.path()).unwrap());
            std::fs::create_dir_all(target.parent().unwrap()).unwrap();
            std::fs::copy(path, target).unwrap();
        }
    };
    fails(&take_new_config, ["root manifest", "half updated"]);
}

#[test]
fn of_one_paths_copies_the_downloaded_one_counts() {
    let copies =
        StorageBuilder::default().with_not_downloaded("A.txt").with("a.TXT", "here").with_not_downloaded("a.txt");
    assert_eq!(read(&written(&copies.with_text_root()), "a.txt"), Ok(Some("here".into())));
}

#[test]
fn older_indexes_and_other_products_are_passed_over() {
    let folder = written(&sample());
    std::fs::write(folder.path().join("Data/data/0300000001.idx"), "stale").unwrap();
    edit(&folder.path().join(".build.info"), |bytes| {
        let (text, other) = (String::from_utf8(bytes.clone()).unwrap(), "f".repeat(32));
        let (headings, row) = text.split_once('\n').unwrap();
        *bytes = format!("\u{feff}{headings}\r\n## seqn = 7\r\nus|0|{other}||w3\r\nus|1|{other}||w3t\r\n{row}").into();
    });
    assert_eq!(read(&folder, TABLE), Ok(Some(noise(40_000))));
    assert!(Storage::open(folder.path(), "w3t").err().unwrap().location.ends_with("ffff"));
}

#[test]
fn content_longer_than_its_manifest_says_is_not_unpacked() {
    let mut encoder = flate2::write::ZlibEncoder::new(b"BLTE\0\0\0\0Z".to_vec(), flate2::Compression::fast());
    std::io::Write::write_all(&mut encoder, &[0; 100_000]).unwrap();
    let stored = encoder.finish().unwrap();
    let unpack = |limit| blte::unpack(&stored, &short_key(&md5::compute(&stored)), limit).map(|bytes| bytes.len());
    assert_eq!(unpack(100_000), Ok(100_000));
    assert_eq!(unpack(99_999), Err(blte::Fault::Damaged("it unpacks to over 99999 bytes".into())));
}

#[test]
fn a_manifest_that_names_itself_is_listed_to_a_bounded_depth() {
    let folder = written(&sample());
    let mut storage = Storage::open(folder.path(), "w3").unwrap();
    let spans = [Span { key: [1; 9], size: 1 }];
    let looped = || Manifest::new(vec![storage.budget.named_file(b"again", spans.into()).unwrap()], |_| true);
    (storage.root, storage.nested) = (looped(), [(spans[0].key, OnceLock::from(Ok(looped())))].into());
    let listed = storage.list(&"".into(), |_| false);
    assert_eq!(Vec::from_iter(listed.iter().map(|file| file.path.key())), [["again"; MAX_NESTING + 1].join("\\")]);
}

#[test]
fn manifests_past_the_budget_are_refused() {
    let (bytes, budget) = (manifest_bytes(&written(&sample()), true), Budget::new());
    budget.spend(budget.left() as usize - bytes.len() - 10).unwrap();
    assert_eq!(tvfs::read(&bytes, &budget).err().unwrap(), "the storage's manifests pass the limit of 320 MiB");
}

fn changes() -> impl Strategy<Value = Vec<(prop::sample::Index, u8)>> {
    prop::collection::vec(
        (any::<prop::sample::Index>(), prop_oneof![Just(0), Just(0xff), Just(0x80), any::<u8>()]),
        1..5,
    )
}

/// Changes bytes among the first `reach`.
fn spoil(bytes: &mut [u8], reach: usize, changes: &[(prop::sample::Index, u8)]) {
    for (place, byte) in changes {
        bytes[place.index(bytes.len().min(reach))] = *byte;
    }
}

proptest! {
    #[test]
    fn fuzz_any_paths_come_back(
        files in prop::collection::btree_map("([ab]{1,2}(/|x:)){0,3}[ab]{1,2}\\.[ab]{1,2}", "[a-z]{0,90}", 1..30),
        has_text_root: bool,
    ) {
        let builder = files.iter().fold(StorageBuilder::default(), |all, (path, text)| all.with(path, text.as_str()));
        let folder = written(&if has_text_root { builder.with_text_root() } else { builder });
        let storage = Storage::open(folder.path(), "w3").unwrap();
        prop_assert_eq!(storage.list(&"".into(), |_| false).len(), files.len());
        for (path, text) in files {
            let file = storage.read(&GamePath::new(&path.replace(':', "/"))).unwrap();
            prop_assert_eq!(file.map(|file| file.bytes), Some(text.into_bytes()));
        }
    }

    #[test]
    fn fuzz_a_damaged_storage_gives_the_right_file_or_an_error(
        which: prop::sample::Index,
        changes in changes(),
        reach in prop_oneof![Just(80), Just(usize::MAX)],
        cut in prop::option::weighted(0.2, any::<prop::sample::Index>()),
        has_text_root: bool,
    ) {
        let builder = StorageBuilder::default().with("War3.w3mod:Units/UnitData.slk", noise(300));
        let folder = written(&if has_text_root { builder.with_text_root() } else { builder });
        let mut files = files_on_disk(&folder);
        // There are sixteen indexes, and they would otherwise take nearly every turn.
        files.extend(vec![folder.path().join("Data/data/data.000"); 16]);
        edit(&files[which.index(files.len())], |bytes| {
            spoil(bytes, reach, &changes);
            bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len())));
        });
        if let Ok(found) = read(&folder, TABLE) {
            prop_assert_eq!(found, Some(noise(300)));
        }
    }

    /// Checksums keep damage from these readers, so they are given it directly.
    #[test]
    fn fuzz_a_malformed_manifest_or_block_stays_within_its_size(changes in changes(), has_table: bool) {
        static SAMPLES: OnceLock<[Vec<u8>; 3]> = OnceLock::new();
        let [mut manifest, mut encoding, data] = SAMPLES.get_or_init(|| {
            let (new, old) = (written(&sample()), written(&sample().with_text_root()));
            let one = written(&StorageBuilder::default().with("a", noise(100)));
            let data = std::fs::read(one.path().join("Data/data/data.000")).unwrap();
            [manifest_bytes(&new, true), manifest_bytes(&old, false), data]
        }).clone();
        spoil(&mut manifest, usize::MAX, &changes);
        if let Ok(read) = tvfs::read(&manifest, &Budget::new()) {
            prop_assert!(read.under("").count() <= manifest.len() / 5);
        }
        spoil(&mut encoding, 120, &changes);
        if let Ok(read) = text_root::Encoding::read(&encoding) {
            prop_assert_eq!(read.span(7).key, Key::default());
        }
        let blocks = &data[index::PREAMBLE_BYTES..];
        let mut stored = if has_table { blocks.to_vec() } else { [b"BLTE\0\0\0\0", &blocks[36..]].concat() };
        spoil(&mut stored, 100, &changes);
        if let Ok(content) = blte::unpack(&stored, &short_key(&md5::compute(&stored)), 100) {
            prop_assert!(content.len() <= 100);
        }
    }
}
