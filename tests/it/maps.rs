//! Installs and maps on the command line. The ignored tests need the corpus of real files.

use gravefire_formats::archive::ArchiveBuilder;
use gravefire_formats::slk::Table;
use serde_json::{Value, json};
use std::path::PathBuf;
use std::process::Command;

pub const JURASSIC_PARK: &str = "maps/Jurassic Park Survival EE v6.4.w3x";

/// The exit status, standard output and standard error.
pub fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_gravefire")).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), crate::messages(output.stderr))
}

#[track_caller]
pub fn json_of(arguments: &[&str]) -> Value {
    let (status, out, errors) = run(&[arguments, &["--json"]].concat());
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str(&out).unwrap()
}

pub fn corpus(path: &str) -> String {
    let root = std::env::var_os("GRAVEFIRE_CORPUS").expect("GRAVEFIRE_CORPUS names the folder of real files");
    PathBuf::from(root).join(path).display().to_string()
}

#[test]
fn lookup_takes_each_table_from_the_highest_of_four_archives() {
    let install = tempfile::tempdir().unwrap();
    let tables = [("UnitBalance", "HP"), ("UnitData", "death"), ("UnitUI", "scale"), ("UnitWeapons", "acquire")];
    for (rank, name) in ["War3.mpq", "WAR3X.MPQ", "War3xLocal.mpq", "war3patch.mpq"].into_iter().enumerate() {
        let add = |archive: ArchiveBuilder, (file, column): &(&str, &str)| {
            let table = Table {
                columns: vec!["id".into(), column.to_string()],
                rows: vec![vec!["hfoo".into(), rank.to_string()]],
            };
            archive.with(&format!(r"Units\{file}.slk"), table.to_slk())
        };
        let archive = tables[..4 - rank].iter().fold(ArchiveBuilder::default(), add);
        std::fs::write(install.path().join(name), archive.build().unwrap()).unwrap();
    }
    let path = install.path().to_str().unwrap();
    let fields = &json_of(&["lookup", "hfoo", "--data", path])["fields"];
    assert_eq!(["hp", "death", "scale", "acquire"].map(|name| fields[name]["value"].as_i64().unwrap()), [3, 2, 1, 0]);

    let (status, out, _) = run(&["check", path]);
    assert_eq!(status, 1);
    assert!(out.contains("The Frozen Throne") && out.contains(r"It lacks Units\UnitAbilities.slk"), "{out}");
}

#[test]
fn an_archive_with_no_terrain_is_listed_and_refused_as_a_map() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sounds.w3x").display().to_string();
    let bytes = ArchiveBuilder::default().with("a\x1b[2J.wav", "ring").build().unwrap();
    std::fs::write(&path, &bytes).unwrap();
    assert_eq!(json_of(&["inspect", &path])["members"][1], json!({ "name": "a\x1b[2J.wav", "size": 4 }));
    assert!(!run(&["inspect", &path]).1.contains('\x1b'));
    for command in [&["check", &path][..], &["lookup", "hfoo", "--map", &path]] {
        let (status, _, errors) = run(command);
        assert!(status == 2 && errors.contains("sounds.w3x: not a playable map: it has no terrain"), "{errors}");
    }
    std::fs::write(&path, &bytes[..bytes.len() / 2]).unwrap();
    let (status, _, errors) = run(&["inspect", &path]);
    assert!(status == 2 && errors.contains("sounds.w3x: truncated"), "{errors}");
    let (status, out, _) = run(&["check", folder.path().to_str().unwrap()]);
    assert!(status == 1 && out.contains("sounds.w3x: error [damaged-file]"), "{out}");
}

#[test]
fn the_starter_maps_pass_their_own_check() {
    let starter = gravefire_data::FileStack::default().with(std::sync::Arc::new(gravefire_starter::Starter));
    let maps = gravefire_data::map::maps_in(&starter);
    assert!(!maps.is_empty());
    for map in maps {
        let found = json_of(&["check", map.as_str()]);
        let codes = found["findings"].as_array().unwrap().iter().map(|finding| &finding["code"]);
        assert!(codes.into_iter().all(|code| code == "unimplemented-ability"), "{found}");
        let is_custom =
            ["first-game", "grave-harvest"].map(gravefire_starter::built_in_map).contains(&Some(map.as_str()));
        assert_eq!(json_of(&["inspect", map.as_str()])["script"] != Value::Null, is_custom);
    }
}

#[test]
fn a_built_in_map_goes_by_its_name_in_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let [scenario, picture] = ["on-ford.toml", "ford.png"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&scenario, "map = 'barrow-ford'\nduration = 0").unwrap();
    assert_eq!(json_of(&["inspect", "barrow-ford"])["tiles"], serde_json::json!([96, 96]));
    let render = ["render", "barrow-ford", "--size", "64x64", "--out", &picture];
    let others: [&[&str]; 3] =
        [&["check", "barrow-ford"], &["lookup", "hfoo", "--map", "barrow-ford"], &["run", &scenario]];
    for arguments in others.into_iter().chain(cfg!(feature = "window").then_some(&render[..])) {
        let (status, _, errors) = run(arguments);
        assert_eq!(status, 0, "{arguments:?}: {errors}");
    }
}

#[test]
fn tables_and_profiles_are_inspected() {
    let folder = tempfile::tempdir().unwrap();
    let inspect = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        json_of(&["inspect", folder.path().join(name).to_str().unwrap()])
    };
    let table = inspect("a.SLK", "ID;P\nC;X1;Y1;K\"id\"\nC;X2;K\"HP\"\nC;X1;Y2;K\"hfoo\"\nC;X2;K.5\nE\n");
    assert_eq!(table["rows"], json!([{ "id": "hfoo", "fields": { "hp": 0.5 } }]));
    let profile = inspect("a.txt", "\u{feff}[Misc]\r\nDecayTime = 11 // slow\r\n");
    assert_eq!(profile["sections"], json!([{ "id": "Misc", "fields": { "decaytime": 11 } }]));
    assert_eq!(json_of(&["inspect", r"Units\UnitData.slk"])["kind"], "table");
}

#[test]
#[ignore = "needs the corpus"]
fn real_maps_agree_with_an_independent_reader_and_load() {
    let expected: Value = serde_json::from_slice(&std::fs::read(corpus("expected.json")).unwrap()).unwrap();
    let maps: Vec<_> = expected.as_object().unwrap().iter().filter(|(name, _)| name.starts_with("maps/")).collect();
    assert!(!maps.is_empty());
    for (name, expected) in maps {
        let found = json_of(&["inspect", &corpus(name)]);
        for key in ["info_version", "tiles", "doodads"] {
            assert_eq!(found[key], expected[key], "{name}: {key}");
        }
        for key in ["decaytime", "bonedecaytime", "structuredecaytime"] {
            assert_eq!(found["misc"][key].as_f64(), expected["misc"][key].as_f64(), "{name}: {key}");
        }
        for data in ["starter".into(), corpus("tables/1.27.1"), corpus("tables/2.0.3")] {
            json_of(&["lookup", "Misc", "--map", &corpus(name), "--data", &data]);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn lookup_is_right_on_three_editions_of_the_tables() {
    let value = |edition: &str, id: &str, field: &str| {
        json_of(&["lookup", id, "--data", &corpus(&format!("tables/{edition}"))])["fields"][field]["value"].clone()
    };
    assert_eq!(value("1.27.1", "Acan", "dataa1"), 10);
    assert_eq!(value("1.27.1", "Acan", "requires"), "Ruac");
    assert_eq!(value("1.27.1", "hfoo", "name"), "Footman");
    assert_eq!(value("2.0.3", "hfoo", "name"), "Footman");
    assert_eq!(value("2.0.3", "hfoo", "file"), r"units\human\Footman\Footman");
    assert_eq!(value("2.0.3", "hfoo", "walk"), 210);
    assert_eq!(value("reign-of-chaos", "Acan", "datab1"), 800);
}

#[test]
#[ignore = "needs the corpus"]
fn jurassic_park_has_its_own_cannibalize_on_any_data() {
    for data in ["starter".into(), corpus("tables/1.27.1"), corpus("tables/2.0.3")] {
        let fields =
            |id: &str| json_of(&["lookup", id, "--map", &corpus(JURASSIC_PARK), "--data", &data])["fields"].clone();
        let ability = fields("A008");
        assert_eq!((&ability["code"]["value"], &ability["datab1"]["value"]), (&json!("Acan"), &json!(100)));
        assert_eq!(ability["datab1"]["from"], "war3map.w3a");
        assert!(fields("o004")["abillist"]["value"].as_str().unwrap().contains("A008"));
    }
}
