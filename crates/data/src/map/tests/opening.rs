use super::*;
use gravefire_formats::GamePath;
use proptest::prelude::*;
use proptest::sample::Index;

fn refusal(files: MemoryFiles) -> String {
    Map::from_files(files).and_then(|map| map.load(&game())).err().unwrap().to_string()
}

#[test]
fn a_ladder_map_with_the_melee_flag_off_is_still_for_a_skirmish() {
    let is_for_skirmish = |owners: &[u32]| {
        let units = owners.iter().map(|&owner| UnitRecord::new(id("ngol"), owner, Vec2::default())).collect();
        let files = blank_map().with("war3map.w3i", InfoFile { flags: 0, ..info() }.to_bytes());
        Map::from_files(files.with("war3mapUnits.doo", UnitFile { units }.to_bytes())).unwrap().is_made_for_skirmish()
    };
    assert_eq!([&[27][..], &[27, 0], &[]].map(is_for_skirmish), [true, false, false]);
}

#[test]
fn a_map_opens_as_a_file_as_a_folder_and_from_inside_the_game() {
    let (map, disk) = (blank_map(), tempfile::tempdir().unwrap());
    let mut inner = game_files().with(r"Maps\Packed.w3x", archive(&map));
    std::fs::write(disk.path().join("packed.w3x"), archive(&map)).unwrap();
    for path in map.list() {
        let bytes = map.read(&path).unwrap().unwrap().bytes;
        std::fs::write(disk.path().join(path.as_str().to_uppercase()), &bytes).unwrap();
        inner = inner.with(&format!(r"Maps\Loose\{path}"), bytes);
    }
    let game = FileStack::default().with(Arc::new(inner));
    assert_eq!(maps_in(&game), [r"Maps\Loose", r"Maps\Packed.w3x"].map(GamePath::new));
    for path in [disk.path().into(), disk.path().join("packed.w3x"), "maps/loose".into(), r"Maps\Packed.w3x".into()] {
        let map = Map::find(&path, &game).unwrap();
        assert_eq!(map.load(&game).unwrap().board.name, "Red Fields");
        assert!(map.files().list().contains(&"war3map.w3e".into()));
    }
    assert_eq!(Map::find("Maps/Absent".as_ref(), &game).err().unwrap().location, "Maps/Absent");
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    assert_eq!(refusal(MemoryFiles::new("map")), "map: not a playable map: it has no terrain (war3map.w3e)");
    assert!(refusal(MemoryFiles::new("map").with("war3campaign.w3f", "x")).contains("a campaign"));
    assert_eq!(
        refusal(blank_map().with("war3map.w3e", &ground().to_bytes()[..99])),
        "map: war3map.w3e: truncated: the file ends in its corners"
    );
    assert!(refusal(blank_map().with("war3map.w3a", "nonsense")).starts_with("map: war3map.w3a: version"));
}

#[test]
fn a_protected_map_plays_with_one_notice_each_for_its_script_and_its_units() {
    let map = load(blank_map().with(r"Scripts\war3map.j", "").with("war3mapUnits.doo", "W3do"));
    assert!(
        matches!(&map.warnings[..], [units, script] if units.contains("no units are placed") && script.contains("not run"))
    );
}

fn full_map() -> MemoryFiles {
    let doodads = ["LTlt", "LRrk", "LT00"].map(|kind| DoodadRecord::new(id(kind), Vec2::new(480.0, -480.0))).to_vec();
    let changes = [("atp1", 2, 0, FieldValue::Text("TRIGSTR_2".into())), ("Can2", 1, 2, FieldValue::Real(1.0))];
    let hero = UnitRecord {
        inventory: vec![(1, id("ratf"))],
        abilities: vec![AbilitySetting { id: id("Acan"), active: true, level: 1 }],
        drops: Drops { table: Some(0), sets: Vec::new() },
        ..UnitRecord::new(id("hfoo"), 0, Vec2::ZERO)
    };
    let random =
        UnitRecord { group: Some(GroupColumn { group: 0, column: 0 }), ..UnitRecord::new(id("uDNR"), 0, Vec2::ZERO) };
    let tech_and_tables = TechAndTables {
        upgrades: vec![UpgradeSetting { players: 1, id: id("Rusl"), level: 0, availability: Availability::Researched }],
        disabled_tech: vec![DisabledTech { players: 2, id: id("hfoo") }],
        random_groups: vec![RandomGroup { number: 0, rows: vec![(100, vec![id("YYU1")])] }],
        item_tables: vec![ItemTable { number: 0, sets: vec![vec![(id("ratf"), 50)]] }],
    };
    blank_map()
        .with("war3map.w3i", InfoFile { version: 39, tech_and_tables, ..info() }.to_bytes())
        .with("war3map.doo", DoodadFile { doodads, cliff_doodads: Vec::new() }.to_bytes())
        .with("war3mapUnits.doo", UnitFile { units: vec![hero, random] }.to_bytes_in(PATCH_3_VERSION))
        .with("war3map.w3a", object_file(ObjectFileKind::Abilities, vec![object("Acan", Some("A000"), &changes)]))
        .with(r"Units\DestructableData.slk", slk("id numVar radius pathTex file\nLTlt 9 99 99x99Odd.tga a"))
        .with(r"Units\AbilityMetaData.slk", slk("ID field slk index repeat data\natp1 Tip Profile 0 3 0"))
}

proptest! {
    #[test]
    fn fuzz_whole_maps(changes in prop::collection::vec((any::<[Index; 2]>(), prop_oneof![any::<u8>(), Just(0), Just(255)]), 1..6)) {
        let mut files = full_map();
        for ([file, at], byte) in changes {
            let path = file.get(&files.list()).clone();
            let mut bytes = files.read(&path).unwrap().unwrap().bytes;
            *at.get_mut(&mut bytes) = byte;
            files = files.with(path.as_str(), bytes);
        }
        if let Ok(LoadedMap { board, .. }) = Map::from_files(files).and_then(|map| map.load(&game())) {
            let terrain = &board.terrain;
            prop_assert_eq!(terrain.pathing.len() as u32, terrain.columns * terrain.rows * 16);
            prop_assert!(terrain.corners.iter().all(|corner| usize::from(corner.ground) < terrain.ground_tiles.len()));
            let props = board.props.iter().map(|prop| prop.position);
            let mut places = props.chain(board.units.iter().map(|unit| unit.position)).chain(board.starts.iter().map(|start| start.1));
            prop_assert!(places.all(|place| terrain.contains(place)));
        }
    }
}
