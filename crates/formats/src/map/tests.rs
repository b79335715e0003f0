use super::bytes::Writer;
use super::placement::OptionalParts;
use super::*;
use gravefire_base::{ObjectId, Vec2};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn id() -> impl Strategy<Value = ObjectId> {
    [b'0'..=b'z', b'0'..=b'z', b'0'..=b'z', b'0'..=b'z'].prop_map(ObjectId)
}

fn point() -> impl Strategy<Value = Vec2> {
    (-9000f32..9000.0, -9000f32..9000.0).prop_map(|(x, y)| Vec2::new(x, y))
}

fn choices() -> impl Strategy<Value = Choices> {
    vec((id(), 0..100u32), 0..3)
}

fn drops() -> impl Strategy<Value = Drops> {
    (prop::option::of(0..9u32), vec(choices(), 0..3)).prop_map(|(table, sets)| Drops { table, sets })
}

prop_compose! {
    fn tech_and_tables()(
        ids in vec(id(), 0..3), number: u32, sets in vec(choices(), 0..3),
        availability in select(vec![Availability::Unavailable, Availability::Available, Availability::Researched]),
    ) -> TechAndTables {
        TechAndTables {
            upgrades: ids.iter().map(|&id| UpgradeSetting { players: number, id, level: 2, availability }).collect(),
            disabled_tech: ids.iter().map(|&id| DisabledTech { players: !number, id }).collect(),
            random_groups: vec![RandomGroup { number, rows: vec![(30, ids.clone()), (70, ids)] }],
            item_tables: vec![ItemTable { number, sets }],
        }
    }
}

prop_compose! {
    fn info()(
        version in select(vec![8u32, 10, 11, 15, 18, 23, 24, 25, 26, 27, 28, 31, 32, 33, 34, 35, 38, 39]),
        mut tech_and_tables in tech_and_tables(),
        name in "[a-zé世 ]{0,9}", flags: u32, data_set in 0..3u32, uses_lua: bool, starts in vec(point(), 0..4),
    ) -> InfoFile {
        tech_and_tables.random_groups.retain(|_| version >= 12);
        tech_and_tables.item_tables.retain(|_| version >= 24);
        let player = |(number, start)| PlayerSlot { number, race: 3, fixed_start: uses_lua, name: name.clone(), start, ..Default::default() };
        InfoFile {
            version,
            flags,
            tileset: b'L',
            playable_size: [52, 84],
            data_set: if version >= 23 { data_set } else { 0 },
            uses_lua: uses_lua && version >= 28,
            loading_screen: LoadingScreen {
                model: if version >= 23 { "model".into() } else { String::new() },
                title: if version >= 18 { name.clone() } else { String::new() },
                ..LoadingScreen::default()
            },
            players: (0..).zip(starts).map(player).collect(),
            forces: vec![Force { flags: 1, players: flags, name: name.clone() }],
            name,
            tech_and_tables,
            ..InfoFile::default()
        }
    }
}

prop_compose! {
    fn corner()(heights in [-8000..8000i16, -8000..8000i16], small: [u8; 5], flags: [bool; 5]) -> GroundCorner {
        let ([height, water_height], [ramp, blight, water, boundary, map_edge]) = (heights.map(|h| f32::from(h) / 4.0), flags);
        GroundCorner {
            ground_tile: small[0] % 16,
            ground_variation: small[1] % 32,
            cliff_tile: small[2] % 16,
            cliff_variation: small[3] % 8,
            cliff_level: small[4] % 16,
            height, water_height, ramp, blight, water, boundary, map_edge,
        }
    }
}

prop_compose! {
    fn ground()(version in 11..=12u32, tiles in vec(id(), 0..4), origin in point(), mut corners in vec(corner(), 6)) -> GroundFile {
        corners[0].ground_tile += if version == 12 { 48 } else { 0 };
        GroundFile { version, tileset: b'A', cliff_tiles: tiles.clone(), ground_tiles: tiles, size: [2, 1], origin, corners }
    }
}

prop_compose! {
    fn doodads()(skins: bool, placed in vec((id(), point(), 0..8u8, any::<u8>(), drops()), 0..5), cliffs in vec(id(), 0..2)) -> DoodadFile {
        let doodad = |(id, at, flags, life_percent, drops)| DoodadRecord { skin: skins.then_some(id), flags, life_percent, drops, ..DoodadRecord::new(id, at) };
        DoodadFile {
            doodads: placed.into_iter().map(doodad).collect(),
            cliff_doodads: cliffs.into_iter().map(|id| CliffDoodad { id, tile: [3, 4] }).collect(),
        }
    }
}

prop_compose! {
    fn units()(
        skins: bool,
        placed in vec((id(), 0..28u32, point(), prop::option::of(0..100u32), choices(), drops(), vec(id(), 0..3)), 0..5),
    ) -> UnitFile {
        let unit = |(id, owner, at, life_percent, choices, drops, owned): (_, _, _, _, Choices, _, Vec<ObjectId>)| UnitRecord {
            skin: skins.then_some(id),
            hero_attributes: [owner, 0, 7],
            inventory: (3..).zip(owned.clone()).collect(),
            abilities: owned.iter().map(|&id| AbilitySetting { id, active: skins, level: 2 }).collect(),
            group: (choices.is_empty() && owner % 2 == 0).then_some(GroupColumn { group: owner, column: 1 }),
            life_percent, choices, drops,
            ..UnitRecord::new(id, owner, at)
        };
        UnitFile { units: placed.into_iter().map(unit).collect() }
    }
}

fn objects() -> impl Strategy<Value = (ObjectFile, ObjectFileKind, u32)> {
    let value = prop_oneof![
        any::<i32>().prop_map(FieldValue::Integer),
        (-1e6f32..1e6).prop_map(FieldValue::Real),
        "[a-z,é]{0,6}".prop_map(FieldValue::Text)
    ];
    let records = vec((id(), prop::option::of(id()), vec((id(), 0..4u32, value), 0..4)), 0..4);
    (records, select(ObjectFileKind::ALL.to_vec()), 1..=3u32).prop_map(|(records, kind, version)| {
        let levelled = matches!(kind, ObjectFileKind::Abilities | ObjectFileKind::Upgrades)
            || kind == ObjectFileKind::Doodads && version > 1;
        let change = |(field, level, value): (_, u32, _)| {
            let level = level * u32::from(levelled);
            FieldChange { field, level, data_column: level / 2, value }
        };
        let record = |(base, new_id, changes): (_, _, Vec<_>)| ObjectRecord {
            base,
            new_id,
            changes: changes.into_iter().map(change).collect(),
        };
        let mut objects: Vec<_> = records.into_iter().map(record).collect();
        objects.sort_by_key(|object| object.new_id.is_some());
        (ObjectFile { objects }, kind, version)
    })
}

fn import_list() -> Vec<u8> {
    let mut writer = Writer::default();
    writer.word(1).word(2).bytes(&[13]).text(r"units\Raptor.blp").bytes(&[8]).text("Raptor.mdx");
    writer.0
}

const STRINGS: &[u8] = b"\xEF\xBB\xBFSTRING 0\r\n// Units: h000 {\r\n{\r\nFirst\r\n\r\n{line}\r\n}\r\n\r\n\
                         STRING 12\n{\nCaf\xE9\n}\nSTRING 12\n{\nlater\n}\nSTRING 13\n{\n\xE4\xB8\x96\n}";

fn any_file() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        info().prop_map(|file| file.to_bytes()),
        ground().prop_map(|file| file.to_bytes()),
        doodads().prop_map(|file| file.to_bytes()),
        units().prop_map(|file| file.to_bytes()),
        (doodads(), 9..=14u32).prop_map(|(file, version)| file.to_bytes_in(version)),
        (units(), 9..=14u32).prop_map(|(file, version)| file.to_bytes_in(version)),
        objects().prop_map(|(file, kind, version)| file.to_bytes(kind, version)),
        Just(PathingFile { size: [3, 2], cells: vec![0x40; 6] }.to_bytes()),
        Just(import_list()),
        Just(STRINGS.to_vec()),
    ]
}

proptest! {
    #[test]
    fn files_survive_a_round_trip(info in info(), ground in ground(), doodads in doodads(), units in units(), cells in vec(any::<u8>(), 6)) {
        let pathing = PathingFile { size: [2, 3], cells };
        prop_assert_eq!(InfoFile::parse(&info.to_bytes()), Ok(info));
        prop_assert_eq!(GroundFile::parse(&ground.to_bytes()), Ok(ground));
        prop_assert_eq!(DoodadFile::parse(&doodads.to_bytes()), Ok(doodads));
        prop_assert_eq!(UnitFile::parse(&units.to_bytes()), Ok(units));
        prop_assert_eq!(PathingFile::parse(&pathing.to_bytes()), Ok(pathing));
    }

    #[test]
    fn placements_read_the_same_with_any_of_the_parts_that_patch_3_added(
        mut doodads in doodads(), mut units in units(), parts: [bool; 4],
    ) {
        doodads.doodads.iter_mut().for_each(|doodad| doodad.skin = Some(doodad.id));
        units.units.iter_mut().for_each(|unit| unit.skin = Some(unit.id));
        let [editor_group, word_after_drops, roll_and_pitch, lights] = parts;
        let some = OptionalParts { is_guess: true, skin: true, editor_group, word_after_drops, roll_and_pitch, lights };
        for (version, parts) in [(13, OptionalParts::of_version(13, true)), (12, some)] {
            prop_assert_eq!(DoodadFile::parse(&doodads.write(version, parts)), Ok(doodads.clone()));
            prop_assert_eq!(UnitFile::parse(&units.write(version, parts)), Ok(units.clone()));
        }
    }

    #[test]
    fn objects_survive_a_round_trip((file, kind, version) in objects()) {
        prop_assert_eq!(ObjectFile::parse(&file.to_bytes(kind, version), kind), Ok(file));
    }

    #[test]
    fn fuzz_map_files(
        mut bytes in any_file(),
        changes in vec((any::<Index>(), prop_oneof![any::<u8>(), Just(0), Just(255)]), 0..5),
        cut: Option<Index>,
    ) {
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len())));
        if let Ok(ground) = GroundFile::parse(&bytes) {
            prop_assert_eq!(ground.corners.len() as u32, (ground.size[0] + 1) * (ground.size[1] + 1));
        }
        if let Ok(pathing) = PathingFile::parse(&bytes) {
            prop_assert_eq!(pathing.cells.len() as u32, pathing.size[0] * pathing.size[1]);
        }
        let _ = (InfoFile::parse(&bytes), DoodadFile::parse(&bytes), UnitFile::parse(&bytes), parse_imports(&bytes));
        let _ = (ObjectFileKind::ALL.map(|kind| ObjectFile::parse(&bytes, kind)), MapStrings::parse(&bytes));
    }
}

#[test]
fn strings_are_found_by_number() {
    let strings = MapStrings::parse(STRINGS);
    assert_eq!(strings.resolve("TRIGSTR_000"), "First\n\n{line}");
    assert_eq!(strings.resolve("TRIGSTR_012"), "Caf\u{fffd}");
    assert!(strings.has_broken_text() && !MapStrings::parse(b"STRING 1\n// \xD0\n{\na\n}").has_broken_text());
    assert_eq!(strings.resolve("TRIGSTR_13abc"), "世");
    assert_eq!(strings.resolve("TRIGSTR_999"), "TRIGSTR_999");
}

#[test]
fn imports_are_listed() {
    let imports = parse_imports(&import_list()).unwrap();
    assert_eq!(imports[0].0, r"Units\raptor.blp".into());
    assert_eq!(imports[1].possible_paths()[1], r"war3mapImported\Raptor.mdx".into());
}

#[test]
fn claims_past_the_limits_are_refused() {
    let mut writer = Writer::default();
    writer.bytes(b"W3do").word(8).word(11).word(u32::MAX);
    assert_eq!(DoodadFile::parse(&writer.0).unwrap_err().0, "it claims 4294967295 doodads, past the limit of 500000");
    let mut writer = Writer::default();
    writer.bytes(b"W3E!").word(11).zeros(13).word(70_001).word(65);
    assert_eq!(GroundFile::parse(&writer.0).unwrap_err().0, "it claims 70000 x 64 tiles; the limit is 1 to 512 a side");
}

#[test]
fn an_error_names_the_object_and_the_field() {
    let mut writer = Writer::default();
    writer.word(2).word(0).word(1).bytes(b"hfooh000").word(1).bytes(b"uhpm").word(9);
    assert_eq!(
        ObjectFile::parse(&writer.0, ObjectFileKind::Units).unwrap_err().0,
        "entry 1 of 1 new objects: h000: entry 1 of 1 changes: field \"uhpm\" has the unknown value type 9"
    );
}

#[test]
fn the_data_set_picks_the_tables() {
    let custom = |data_set, flags| InfoFile { data_set, flags, ..InfoFile::default() }.wants_custom_tables();
    assert_eq!(
        [custom(0, 0), custom(0, InfoFile::MELEE), custom(1, InfoFile::MELEE), custom(2, 0)],
        [true, false, true, false]
    );
}

// These spell out their bytes, so that the same mistake in a writer and its reader cannot hide.

#[test]
fn the_info_of_patch_3_has_fields_in_the_middle() {
    let mut writer = Writer::default();
    writer.word(39).zeros(24).text("Ash Field").zeros(3 + 48).word(30).word(28).word(4).bytes(b"L");
    writer.integer(-1).word(64).text("").text("Loading").zeros(2).word(2).zeros(4);
    writer.bytes(&[0xEE; 48]).text("Default").bytes(b"L").integer(-1).word(1).bytes(&[0xEE; 20 + 40]);
    writer.word(1).word(5).word(2).word(3).word(64).word(1).text("Lich").reals(&[-1200.0, 900.0]).zeros(16);
    writer.word(1).word(8).word(1 << 5).text("Team");
    writer.word(1).word(1 << 5).bytes(b"Rhme").word(1).word(2).word(1).word(3).bytes(b"hkni");
    writer.word(1).word(7).text("Camp").word(2).word(0).word(1).word(1).word(100).bytes(b"hfoongol");
    writer.word(1).word(4).text("Loot").word(1).word(1).word(60).bytes(b"rnec");
    let (info, id) = (InfoFile::parse(&writer.0).unwrap(), ObjectId::new);
    assert_eq!(
        (info.name.as_str(), info.playable_size, info.data_set, info.uses_lua),
        ("Ash Field", [30, 28], 2, true)
    );
    let (controller, name, start) = (Controller::Computer, "Lich".into(), Vec2::new(-1200.0, 900.0));
    assert_eq!(info.players, [PlayerSlot { number: 5, controller, race: 3, fixed_start: true, name, start }]);
    let availability = Availability::Researched;
    let expected = TechAndTables {
        upgrades: vec![UpgradeSetting { players: 1 << 5, id: id(b"Rhme"), level: 1, availability }],
        disabled_tech: vec![DisabledTech { players: 3, id: id(b"hkni") }],
        random_groups: vec![RandomGroup { number: 7, rows: vec![(100, vec![id(b"hfoo"), id(b"ngol")])] }],
        item_tables: vec![ItemTable { number: 4, sets: vec![vec![(id(b"rnec"), 60)]] }],
    };
    assert_eq!((&info.tech_and_tables, info.tech_and_tables_error), (&expected, None));

    let cut = InfoFile::parse(&writer.0[..writer.0.len() - 2]).unwrap();
    assert_eq!(cut.tech_and_tables, TechAndTables { item_tables: Vec::new(), ..expected });
    assert!(cut.tech_and_tables_error.unwrap().0.contains("item tables"));
}

#[test]
fn placements_of_patch_3_may_have_lights() {
    let start = |id: &[u8], writer: &mut Writer| {
        writer.bytes(id).word(0).reals(&[64.0, -32.0, 0.0, 1.5, 1.0, 1.0, 1.0]).bytes(id).integer(-1).bytes(&[2]);
    };
    let mut writer = Writer::default();
    writer.bytes(b"W3do").word(13).word(11).list(&[2, 0], |writer, &lights| {
        start(b"LOtz", writer);
        writer.bytes(&[80]).word(3).word(0).integer(-1).word(9).reals(&[0.1, 0.2]);
        writer.word(lights).bytes(&[0xEE; 36].repeat(lights as usize));
    });
    let doodads = DoodadFile::parse(&writer.zeros(8).0).unwrap().doodads;
    let seen = |doodad: &DoodadRecord| (doodad.position.x, doodad.life_percent, doodad.drops.table);
    assert_eq!(doodads.iter().map(seen).collect::<Vec<_>>(), [(64.0, 80, Some(3)); 2]);

    for subversion in [9, 11] {
        let mut writer = Writer::default();
        writer.bytes(b"W3do").word(13).word(subversion).list(&[1, 0], |writer, &lights| {
            start(b"Hpal", writer);
            writer.word(5).zeros(2).integer(50).integer(-1).integer(-1).word(0).word(12_500).reals(&[-1.0]).word(4);
            writer.word(30).word(0).word(0).word(1).word(2).bytes(b"rnec").word(1).bytes(b"AHhb").word(0).word(2);
            writer.word(0).word(1).integer(-1).integer(-1).word(9).reals(&[0.1, 0.2]);
            writer.word(lights).bytes(&[0xEE; 36].repeat(lights as usize));
        });
        let (units, id) = (UnitFile::parse(&writer.0).unwrap().units, ObjectId::new);
        let hero = &units[1];
        assert_eq!((hero.owner, hero.hero_level, hero.hero_attributes), (5, 4, [30, 0, 0]));
        assert_eq!(hero.inventory, [(2, id(b"rnec"))]);
        assert_eq!(hero.abilities, [AbilitySetting { id: id(b"AHhb"), active: false, level: 2 }]);
    }
}

#[test]
fn a_doodad_change_of_version_1_has_no_variation() {
    for unused_words in [0, 2] {
        let mut writer = Writer::default();
        writer.word(1).word(1).bytes(b"LOtr").word(0).word(1).bytes(b"dmas").word(2).zeros(4 * unused_words);
        writer.reals(&[2.5]).bytes(b"LOtr").word(0);
        let file = ObjectFile::parse(&writer.0, ObjectFileKind::Doodads).unwrap();
        assert_eq!(file.objects[0].changes[0].value, FieldValue::Real(2.5));
    }
}
