use super::*;
use gravefire_formats::archive::ArchiveBuilder;
use std::sync::Arc;
use tempfile::TempDir;

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

/// Every member holds `content`.
fn archive(content: &str, members: &[&str]) -> Vec<u8> {
    members.iter().fold(ArchiveBuilder::default(), |builder, path| builder.with(path, content)).build().unwrap()
}

fn read(source: &dyn FileSource, path: &str) -> String {
    source.read(&path.into()).unwrap().map_or("absent".into(), |file| String::from_utf8(file.bytes).unwrap())
}

#[test]
fn four_archives_apply_in_the_games_order_whatever_their_case() {
    let root = folder(&[
        ("WAR3PATCH.MPQ", &archive("patch", &["a"])),
        ("War3xlocal.mpq", &archive("local", &["a", "b"])),
        ("war3x.mpq", &archive("expansion", &["a", "b", "c"])),
        ("War3.mpq", &archive("base", &["a", "b", "c", "d"])),
        ("d", b"loose"),
        ("Maps/e", b"loose"),
    ]);
    let install = Install::open(root.path()).unwrap();
    assert_eq!(install.kind(), InstallKind::FrozenThrone);
    assert_eq!(
        ["a", "b", "c", "d", r"maps\e"].map(|path| read(&install, path)),
        ["patch", "local", "expansion", "base", "loose"]
    );
}

#[test]
fn reign_of_chaos_and_one_archive_open() {
    let root = folder(&[("war3.mpq", &archive("base", &["a", "b"])), ("War3Patch.mpq", &archive("patch", &["a"]))]);
    let install = Install::open(root.path()).unwrap();
    assert_eq!(
        (install.kind(), read(&install, "a"), read(&install, "b")),
        (InstallKind::ReignOfChaos, "patch".into(), "base".into())
    );
    assert_eq!(read(&Install::open(&root.path().join("war3.mpq")).unwrap(), "a"), "base");
}

#[test]
fn a_damaged_archive_is_named_and_not_passed_over() {
    let root = folder(&[("War3.mpq", &archive("base", &["a"])), ("War3Patch.mpq", &archive("patch", &["a"])[..60])]);
    let error = Install::open(root.path()).err().unwrap();
    assert!(error.location.ends_with("War3Patch.mpq") && error.cause.starts_with("truncated"), "{error}");
}

#[test]
fn a_modern_extraction_is_read_by_its_classic_names() {
    let root = folder(&[
        ("war3.w3mod/units/unitdata.slk", b"table"),
        ("war3.w3mod/_locales/enus.w3mod/movies/intro.txt", b"no texts here"),
        ("war3.w3mod/_locales/dede.w3mod/units/humanunitstrings.txt", b"deutsch"),
        ("war3.w3mod/textures/footman.dds", b"picture"),
        ("war3.w3mod/sound/hit.flac", b"sound"),
        ("war3.w3mod/filealiases.json", br#"[{"src": "Textures/Twin.dds", "dest": "Textures/Footman.dds", "x": 1}]"#),
    ]);
    for path in [root.path().to_owned(), root.path().join("war3.w3mod")] {
        let install = Install::open(&path).unwrap();
        let paths = [
            r"Units\UnitData.slk",
            r"Units\HumanUnitStrings.txt",
            r"Textures\Footman.blp",
            r"Textures\Twin.blp",
            r"Sound\Hit.wav",
        ];
        assert_eq!(paths.map(|path| read(&install, path)), ["table", "deutsch", "picture", "picture", "sound"]);
    }
}

#[test]
fn an_extraction_of_the_first_casc_patch_has_folders_named_like_archives() {
    let root = folder(&[("war3.mpq/a", b"base"), ("war3.mpq/b", b"base"), ("frFR-War3Local.mpq/a", b"local")]);
    let install = Install::open(root.path()).unwrap();
    assert_eq!(["a", "b"].map(|path| read(&install, path)), ["local", "base"]);
}

#[test]
fn tables_directly_in_a_folder_are_found() {
    let root = folder(&[("AbilityData.slk", b"table")]);
    assert_eq!(read(&Install::open(root.path()).unwrap(), r"Units\AbilityData.slk"), "table");
}

#[test]
fn casc_is_refused_with_advice() {
    let root = folder(&[(".build.info", b""), ("_retail_/x86_64/Warcraft III.exe", b"")]);
    let bare = folder(&[("Data/data/0000000001.idx", b"")]);
    for path in [root.path(), &root.path().join("_retail_/x86_64"), bare.path()] {
        let cause = Install::open(path).err().unwrap().cause;
        assert!(cause.contains("CASC") && cause.contains("extract `war3.w3mod`"), "{cause}");
    }
}

#[test]
fn a_map_sees_its_tileset_and_its_balance() {
    let root = folder(&[
        ("L.mpq", &archive("summer", &["cliff.blp"])),
        ("_tilesets/a.w3mod/cliff.dds", b"ashen"),
        ("cliff.blp", b"plain"),
        ("Custom_V1/table.slk", b"custom"),
        ("table.slk", b"melee"),
    ]);
    let install = Arc::new(Install::open(root.path()).unwrap());
    let seen = |tileset, custom| {
        ["cliff.blp", "table.slk"].map(|path| read(&Variant::new(install.clone(), tileset, custom).unwrap(), path))
    };
    assert_eq!(seen(b'L', true), ["summer", "custom"]);
    assert_eq!(seen(b'A', false), ["ashen", "melee"]);
    assert_eq!(seen(b'/', false)[1], "melee");
    assert_eq!(seen(b'N', false), ["plain", "melee"]);
}

#[test]
fn installs_are_found_in_wine_prefixes_with_the_best_first() {
    let home = folder(&[
        (".wine/drive_c/Program Files (x86)/Warcraft III/.build.info", b""),
        ("Games/battlenet/drive_c/Program Files/Warcraft III/War3x.mpq", b""),
        ("Games/Warcraft notes/readme.txt", b""),
    ]);
    let found = places::find_under(Some(home.path()), Some(home.path().join(".wine")), Vec::new());
    assert_eq!(
        found.iter().map(|install| install.kind).collect::<Vec<_>>(),
        [InstallKind::FrozenThrone, InstallKind::Casc]
    );
    assert!(found[0].path.ends_with("drive_c/Program Files/Warcraft III"));
}

#[test]
fn a_choice_is_remembered_until_it_is_taken_back() {
    let home = folder(&[]);
    let settings = Settings::in_folder(&home.path().join("settings"));
    assert_eq!(settings.remembered_install(), Ok(None));
    settings.remember_install(Some(home.path())).unwrap();
    assert_eq!(settings.remembered_install(), Ok(Some(home.path().to_owned())));
    settings.remember_install(None).unwrap();
    assert_eq!(settings.remembered_install(), Ok(None));
}
