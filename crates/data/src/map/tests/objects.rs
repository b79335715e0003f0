use super::*;
use FieldValue::{Integer, Real, Text};
use ObjectKind::{Ability, Item, Unit, Upgrade};

fn stronger_footmen() -> MemoryFiles {
    let units = vec![object("hfoo", None, &[("uhpm", 0, 0, Integer(999))]), object("hfoo", Some("h000"), &[])];
    blank_map()
        .with("war3map.w3u", object_file(ObjectFileKind::Units, units))
        .with("war3mapMisc.txt", "[Misc]\nBoneDecayTime=15.0")
}

#[test]
fn a_copy_starts_from_the_stock_object_and_takes_its_skin() {
    let skin = object_file(
        ObjectFileKind::Units,
        vec![object("hfoo", Some("h000"), &[("unam", 0, 0, Text("TRIGSTR_002".into()))])],
    );
    let map = load(stronger_footmen().with("war3mapSkin.w3u", skin));
    assert_eq!(value(&map, Unit, "hfoo", "HP"), ("999", "war3map.w3u"));
    assert_eq!(value(&map, Unit, "h000", "HP"), ("420", r"Units\UnitBalance.slk"));
    assert_eq!(value(&map, Unit, "h000", "Name"), ("Eat, slowly", "war3mapSkin.w3u"));
    assert_eq!(map.tables.misc.number("BoneDecayTime"), Ok(Some(15.0)));
    assert_eq!(map.warnings, [""; 0]);
}

#[test]
fn field_ids_become_columns_levels_and_list_items() {
    let changes = [
        ("adur", 5, 0, Real(0.1)),
        ("Can2", 1, 0, Real(100.0)),
        ("Xyz3", 2, 3, Text("uske".into())),
        ("atp1", 3, 0, Text("TRIGSTR_2".into())),
        ("abpx", 0, 0, Integer(3)),
        ("areq", 0, 0, Text(String::new())),
        ("zzzz", 0, 0, Integer(1)),
    ];
    let upgrade = object("Rusl", None, &[("greq", 1, 0, Text("unp1".into())), ("greq", 2, 0, Text("unp2".into()))]);
    let map = load(
        blank_map()
            .with("war3map.w3a", object_file(ObjectFileKind::Abilities, vec![object("Acan", Some("A008"), &changes)]))
            .with("war3map.w3q", object_file(ObjectFileKind::Upgrades, vec![upgrade])),
    );
    let fields = ["code", "Dur1", "Dur5", "DataB1", "DataC2", "Tip", "Buttonpos", "Requires"];
    let expected = ["Acan", "33", "0.1", "100", "uske", "Eat,,\"Eat, slowly\"", "3,2", ""];
    assert_eq!(fields.map(|field| value(&map, Ability, "A008", field).0), expected);
    assert_eq!(["Requires", "Requires1"].map(|field| value(&map, Upgrade, "Rusl", field).0), ["unp1", "unp2"]);
    assert_eq!(
        map.warnings,
        ["map: no metadata table explains these field ids, so changes to them are left out: zzzz"]
    );
}

#[test]
fn an_optimised_maps_profile_hides_the_stock_one_for_its_objects() {
    let map = load(
        blank_map()
            .with(r"Units\AbilityData.slk", slk("alias code DataB1\nAcan Acan 50\nA000 Acan 60"))
            .with(r"Units\UnitUI.slk", "")
            .with(r"Units\UndeadAbilityFunc.txt", "")
            .with(r"Units\CampaignAbilityStrings.txt", "[A000]\nName=TRIGSTR_002"),
    );
    assert_eq!(
        ["DataB1", "Requires", "Order"].map(|field| value(&map, Ability, "Acan", field).0),
        ["50", "", "cannibalize"]
    );
    assert_eq!(value(&map, Ability, "A000", "Order").0, "cannibalize");
    assert_eq!(map.tables.get(Ability, id("A000")).unwrap().sentence("Name").unwrap(), "Eat, slowly");
    assert_eq!(value(&map, Ability, "Arai", "Art").0, "a.blp");
}

#[test]
fn reign_of_chaos_keeps_items_in_the_units_file() {
    let name = [("unam", 0, 0, Text("Claws".into()))];
    let objects = vec![object("ratf", Some("I000"), &name), object("ankh", None, &[("ilev", 0, 0, Integer(3))])];
    let map = load(blank_map().with("war3map.w3u", object_file(ObjectFileKind::Units, objects)));
    assert_eq!(["HP", "Name"].map(|field| value(&map, Item, "I000", field).0), ["75", "Claws"]);
    assert!(map.tables.get(Item, id("ankh")).is_some());
    assert_eq!(map.tables.id_names(Unit).collect::<Vec<_>>(), ["hfoo", "hpea"]);
}

#[test]
fn a_map_whose_script_places_its_units_says_that_they_are_absent() {
    let warnings = load(blank_map().with("war3map.j", "")).warnings;
    assert!(matches!(&warnings[..], [only] if only.ends_with("no gold mines or creeps")), "{warnings:?}");
}

#[test]
fn a_custom_map_plays_on_the_custom_balance() {
    let map = load(blank_map().with("war3map.w3i", InfoFile { flags: 0, ..info() }.to_bytes()));
    assert_eq!(value(&map, Unit, "hfoo", "HP"), ("400", r"Custom_V1\Units\UnitBalance.slk"));
}

#[test]
fn an_unknown_base_is_generic_and_keeps_the_maps_changes() {
    let units = vec![object("nzzz", Some("n000"), &[("uhpm", 0, 0, Integer(77))])];
    let map = load(blank_map().with("war3map.w3u", object_file(ObjectFileKind::Units, units)));
    assert_eq!([value(&map, Unit, "n000", "HP").0, value(&map, Unit, "n000", "file").0], ["77", GENERIC_CREEP_MODEL]);
    assert!(matches!(&map.warnings[..], [only] if only.ends_with("generic ones: nzzz")), "{:?}", map.warnings);
}

#[test]
fn a_copy_of_a_copy_inherits_and_a_circle_does_not_hang() {
    let life = [("uhpm", 0, 0, Integer(77))];
    let pairs = [("h001", "h000", &[][..]), ("hfoo", "h001", &life), ("h003", "h002", &[]), ("h002", "h003", &[])];
    let units = pairs.map(|(base, new, changes)| object(base, Some(new), changes)).to_vec();
    let map = load(blank_map().with("war3map.w3u", object_file(ObjectFileKind::Units, units)));
    assert_eq!([value(&map, Unit, "h000", "HP").0, value(&map, Unit, "h003", "file").0], ["77", GENERIC_CREEP_MODEL]);
}

#[test]
fn many_copies_of_a_huge_object_are_refused() {
    let new = |number: u32| ObjectRecord {
        base: id("hfoo"),
        new_id: Some(ObjectId(number.to_le_bytes())),
        changes: Vec::new(),
    };
    let files = blank_map()
        .with(r"Units\HumanUnitFunc.txt", format!("[hfoo]\nTip={}", "x".repeat(1 << 20)))
        .with("war3map.w3u", object_file(ObjectFileKind::Units, (1..1000).map(new).collect()));
    let error = Map::from_files(files).unwrap().load(&game()).err().unwrap();
    assert_eq!(error.to_string(), "map: its objects pass the limit of 512 MiB");
}

#[test]
fn nothing_of_one_map_is_left_for_the_next() {
    let game = game();
    let load = |files| format!("{:?}", Map::from_files(files).unwrap().load(&game).unwrap().tables);
    let alone = load(blank_map());
    assert_ne!(load(stronger_footmen()), alone);
    assert_eq!(load(blank_map()), alone);
}

#[test]
fn too_many_objects_are_refused() {
    let new = |number: u32| ObjectRecord {
        base: id("hfoo"),
        new_id: Some(ObjectId(number.to_le_bytes())),
        changes: Vec::new(),
    };
    let files = blank_map().with("war3map.w3u", object_file(ObjectFileKind::Units, (1..=30_001).map(new).collect()));
    let error = Map::from_files(files).unwrap().load(&game()).err().unwrap();
    assert_eq!(error.to_string(), "map: it passes the limit of 30000 changed and new objects");
}
