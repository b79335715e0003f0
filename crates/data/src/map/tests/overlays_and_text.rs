use super::*;

fn strings(name: &[u8]) -> Vec<u8> {
    [b"STRING 1\n{\n", name, b"\n}\n"].concat()
}

#[test]
fn a_map_speaks_english_if_it_can() {
    let name = |files: MemoryFiles| Map::from_files(files).unwrap().info.name;
    let german = blank_map().with(r"_Locales\deDE.w3mod\war3map.wts", strings(b"Felder"));
    assert_eq!(name(german.clone()), "Red Fields");
    assert_eq!(name(german.clone().with(r"_locales\enus.w3mod\war3map.wts", strings(b"Graves"))), "Graves");
    assert_eq!(name(german.with("war3map.wts", "")), "Felder");
}

#[test]
fn a_file_comes_from_the_tileset_then_the_language_then_the_root_then_the_game_and_last_from_hd() {
    let places = [r"_Tilesets\L.w3mod\", r"_Locales\enUS.w3mod\", "", "game", r"_HD.w3mod\", r"_de.w3mod\"];
    for first in 0..places.len() {
        let (mut map, mut game) = (blank_map().with(r"_Tilesets\N.w3mod\hut.mdx", "elsewhere"), game_files());
        for &place in &places[first..] {
            match place {
                "game" => game = game.with("hut.mdx", place),
                _ => map = map.with(&format!("{place}hut.mdx"), place),
            }
        }
        let loaded = Map::from_files(map).unwrap().load(&FileStack::default().with(Arc::new(game))).unwrap();
        assert_eq!(loaded.files.read(&"hut.mdx".into()).unwrap().unwrap().bytes, places[first].as_bytes());
    }
}

#[test]
fn the_terrain_decides_the_tileset() {
    let map = blank_map().with("war3map.w3e", GroundFile { tileset: b'N', ..ground() }.to_bytes());
    assert!(load(map.with(r"_Tilesets\N.w3mod\hut.mdx", "")).files.read(&"hut.mdx".into()).unwrap().is_some());
}

#[test]
fn tables_come_from_the_language_folder_but_not_from_hd_and_an_hd_only_model_is_named() {
    let hut = object("hfoo", None, &[("umdl", 0, 0, FieldValue::Text("hut.mdl".into()))]);
    let map = load(
        blank_map()
            .with(r"_Locales\enUS.w3mod\war3mapSkin.w3u", object_file(ObjectFileKind::Units, vec![hut]))
            .with(r"_hd.w3mod\Units\UnitBalance.slk", slk("id HP\nh000 1"))
            .with(r"_hd.w3mod\hut.mdx", "model"),
    );
    assert!(map.tables.get(ObjectKind::Unit, id("h000")).is_none());
    assert!(matches!(&map.warnings[..], [only] if only.contains("only for HD") && only.ends_with("hut.mdx")));
}

#[test]
fn broken_letters_cost_only_themselves_and_each_file_is_named_once() {
    let named = object("hfoo", None, &[("unam", 0, 0, FieldValue::Text("Guard~".into()))]);
    let mut units = object_file(ObjectFileKind::Units, vec![named]);
    units.iter_mut().filter(|byte| **byte == b'~').for_each(|byte| *byte = 0xE9);
    let map = load(
        blank_map()
            .with("war3map.wts", strings(b"\xd1\x89\xd0"))
            .with("war3map.w3u", units)
            .with("war3mapMisc.txt", b"[Misc]\nDecayTime=3 // \xe9")
            .with(r"Units\HumanUnitStrings.txt", b"[hpea]\nName=Caf\xe9"),
    );
    assert_eq!(
        (map.board.name.as_str(), value(&map, ObjectKind::Unit, "hfoo", "name").0),
        ("щ\u{fffd}", "Guard\u{fffd}")
    );
    let starts = [r"map: Units\HumanUnitStrings.txt: some", "map: war3map.wts, war3map.w3u: some"];
    assert_eq!(map.warnings.len(), starts.len(), "{:?}", map.warnings);
    assert!(
        map.warnings
            .iter()
            .zip(starts)
            .all(|(warning, start)| warning.starts_with(start) && warning.contains("--code-page"))
    );
}

#[test]
fn a_maps_name_has_no_direction_marks() {
    assert_eq!(load(blank_map().with("war3map.wts", strings("a\u{202e}b\u{2066}c".as_bytes()))).board.name, "abc");
}
