use super::*;
use gravefire_formats::archive::ArchiveBuilder;
use gravefire_formats::casc::StorageBuilder;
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

fn installed(storage: &StorageBuilder, loose_files: &[(&str, &[u8])]) -> TempDir {
    let root = folder(loose_files);
    storage.write(root.path()).unwrap();
    root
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
fn a_mod_archive_lies_over_an_install_of_any_kind() {
    let (base, modded) = (archive("base", &["a.blp", "b"]), archive("mod", &["a.dds"]));
    let classic = folder(&[("War3.mpq", &base), ("War3Patch.mpq", &base), ("War3Mod.mpq", &modded)]);
    let storage = StorageBuilder::default().with("War3.w3mod:a.blp", "base").with("War3.w3mod:b", "base");
    let packed = installed(&storage, &[("WAR3MOD.MPQ", &modded)]);
    let unpacked = installed(&storage, &[("_retail_/War3Mod.mpq/a.dds", b"mod")]);
    for root in [classic, packed, unpacked] {
        let install = Install::open(root.path()).unwrap();
        assert_eq!(["a.blp", "b"].map(|path| read(&install, path)), ["mod", "base"]);
    }
}

#[test]
fn a_storage_is_read_by_classic_names_from_any_of_its_folders() {
    let storage = StorageBuilder::default()
        .with("War3.w3mod:Units/UnitData.slk", "table")
        .with("War3.w3mod:Textures/Footman.dds", "classic")
        .with("War3.w3mod:Sound/Hit.ogg", "sound")
        .with("War3.w3mod:Maps/(2)Isles.w3x", "map")
        .with("War3.w3mod:FileAliases.json", r#"[{"src": "Textures/Twin.dds", "dest": "Textures/Footman.dds"}]"#)
        .with("War3.w3mod:_Deprecated.w3mod:Textures/Old.dds", "old")
        .with("War3.w3mod:_Tilesets/A.w3mod:Cliff.dds", "ashen")
        .with("War3.w3mod:_Balance/Custom_V1.w3mod:Units/UnitData.slk", "custom")
        .with("War3.w3mod:_HD.w3mod:Textures/Only.dds", "detailed");
    let root = installed(&storage, &[("_retail_/x86_64/Warcraft III.exe", b""), ("Maps/Own.w3x", b"")]);
    for inner in ["", "_retail_", "_retail_/x86_64", "Data", "Data/data"] {
        let install = Arc::new(Install::open(&root.path().join(inner)).unwrap());
        let paths = ["Footman", "Twin", "Old", "Only"].map(|name| format!(r"Textures\{name}.blp"));
        assert_eq!(paths.map(|path| read(&*install, &path)), ["classic", "classic", "old", "absent"]);
        assert_eq!(["flac", "wav"].map(|form| read(&*install, &format!(r"Sound\Hit.{form}"))), ["sound"; 2]);
        assert_eq!((install.kind(), read(&*install, r"Units\UnitData.slk")), (InstallKind::Casc, "table".into()));
        let maps = crate::map::maps_in(&crate::FileStack::default().with(install.clone()));
        assert_eq!(maps, [r"Maps\(2)Isles.w3x", r"Maps\Own.w3x"].map(GamePath::new));
        let variant = Variant::new(install, b'A', true).unwrap();
        assert_eq!(["Cliff.blp", r"Units\UnitData.slk"].map(|path| read(&variant, path)), ["ashen", "custom"]);
    }
}

#[test]
fn a_storage_gives_the_languages_that_were_downloaded() {
    let layouts = [
        (StorageBuilder::default().with("War3.w3mod:a", "base"), "War3.w3mod:_Locales/??.w3mod:"),
        (StorageBuilder::default().with("War3.mpq:a", "base").with_text_root(), "??-War3Local.mpq:"),
    ];
    for (base, pattern) in layouts {
        let open = |texts: &[&str], speech: &[&str]| {
            let mut storage = base.clone();
            for language in ["deDE", "enUS", "frFR"] {
                for (file, chosen) in [("Units/Names.txt", texts), ("Units/Yes.ogg", speech)] {
                    let path = pattern.replace("??", language) + file;
                    let is_chosen = chosen.contains(&language);
                    storage =
                        if is_chosen { storage.with(&path, language) } else { storage.with_not_downloaded(&path) };
                }
            }
            let root = installed(&storage, &[]);
            (Install::open(root.path()).unwrap(), root)
        };
        let heard = |texts, speech| {
            let (install, _root) = open(texts, speech);
            ["a", "Units/Names.txt", "Units/Yes.flac"].map(|path| read(&install, path))
        };
        assert_eq!(heard(&["deDE", "enUS"], &["deDE", "enUS"]), ["base", "enUS", "enUS"]);
        assert_eq!(heard(&["frFR"], &["deDE"]), ["base", "frFR", "deDE"]);
        assert_eq!(heard(&["frFR"], &[]), ["base", "frFR", "absent"]);
        let (install, _root) = open(&[], &[]);
        assert!(install.read(&"Units/Names.txt".into()).unwrap_err().cause.contains("half updated"));
    }
}

#[test]
fn the_newest_edition_gives_only_art_that_the_classic_one_lacks() {
    let files = [
        ("Rain.dds", "_DE.w3mod:"),
        ("Cliff.dds", "_DE.w3mod:"),
        ("Cliff.dds", "_DE.w3mod:_Tilesets/L.w3mod:"),
        ("Table.slk", "_DE.w3mod:"),
        ("Cliff.dds", ""),
    ];
    let storage = (files.iter())
        .fold(StorageBuilder::default(), |all, (file, place)| all.with(&format!("War3.w3mod:{place}{file}"), *place))
        .with_not_downloaded("War3.w3mod:_DE.w3mod:Snow.dds");
    let extracted = files.map(|(file, place)| (format!("war3.w3mod/{}{file}", place.replace(':', "/")), place));
    let extracted = folder(&extracted.each_ref().map(|(path, place)| (path.as_str(), place.as_bytes())));
    for root in [installed(&storage, &[]), extracted] {
        let files = Variant::new(Arc::new(Install::open(root.path()).unwrap()), b'L', false).unwrap();
        let seen = ["Rain.blp", "Cliff.blp", "Table.slk", "Snow.blp"].map(|path| read(&files, path));
        assert_eq!(seen, ["_DE.w3mod:", "", "absent", "absent"]);
    }
}

#[test]
fn a_storage_that_cannot_be_used_says_why() {
    let cause = |root: TempDir| Install::open(root.path()).err().unwrap().to_string();
    assert!(cause(installed(&StorageBuilder::default().with("Other.game", ""), &[])).contains("not one of Warcraft"));
    assert!(cause(folder(&[("Data/data/0000000001.idx", b"")])).contains(".build.info: it is missing"));
    let root = installed(&StorageBuilder::default(), &[]);
    assert!(Install::open(&root.path().join(".build.info")).err().unwrap().cause.contains("give the folder"));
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
fn a_players_own_maps_are_found_in_the_installs_prefix_before_their_home() {
    let home = folder(&[
        ("drive_c/users/player/Documents/Warcraft III/Maps/Download/Wine.w3x", b"wine"),
        ("Documents/Warcraft III/Maps/Native.w3x", b"native"),
    ]);
    let find = |install| UserMaps::find_under(&home.path().join(install), [home.path().join("Documents")]).unwrap();
    assert_eq!(find("Games/Warcraft III").list(), [r"Maps\Native.w3x".into()]);
    let maps = find("drive_c/Program Files/Warcraft III");
    assert_eq!([r"Maps\Download\Wine.w3x", r"Download\Wine.w3x"].map(|path| read(&maps, path)), ["wine", "absent"]);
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
