use super::*;
use crate::check::Severity;
use gravefire_base::Vec2;
use gravefire_formats::map::*;
use gravefire_formats::model::{Model, Texture};
use gravefire_formats::source::MemoryFiles;
use std::sync::Arc;

fn blank_map() -> MemoryFiles {
    let ground = GroundFile {
        version: 11,
        tileset: b'L',
        ground_tiles: vec![ObjectId::new(b"Lgrs")],
        cliff_tiles: Vec::new(),
        size: [1, 1],
        origin: Vec2::ZERO,
        corners: vec![GroundCorner::default(); 4],
    };
    MemoryFiles::new("map")
        .with("war3map.w3i", InfoFile { version: 25, ..InfoFile::default() }.to_bytes())
        .with("war3map.w3e", ground.to_bytes())
        .with("war3map.wpm", PathingFile { size: [4, 4], cells: vec![0x40; 16] }.to_bytes())
}

/// Each object is `base new field=value ...`. A field that ends in a digit from 1 to 4 is that Data column.
fn with_objects(files: MemoryFiles, kind: ObjectFileKind, objects: &[&str]) -> MemoryFiles {
    let change = |text: &str| {
        let (field, value) = text.split_once('=').unwrap();
        let data_column = field[3..].parse().unwrap_or(0);
        FieldChange { field: field.parse().unwrap(), level: 1, data_column, value: FieldValue::Text(value.into()) }
    };
    let object = |text: &&str| {
        let words: Vec<&str> = text.split(' ').collect();
        ObjectRecord {
            base: words[0].parse().unwrap(),
            new_id: words[1].parse().ok(),
            changes: words[2..].iter().copied().map(change).collect(),
        }
    };
    files.with(&kind.file_names()[0], ObjectFile { objects: objects.iter().map(object).collect() }.to_bytes(kind, 2))
}

fn check(files: MemoryFiles) -> Vec<Finding> {
    let map = Map::from_files(files).unwrap();
    let loaded = map.load(&FileStack::default().with(Arc::new(Starter))).unwrap();
    check_map(&map, loaded)
}

#[track_caller]
fn assert_found(findings: &[Finding], code: &str, expected: &[(Severity, &str)]) {
    let found: Vec<_> = findings.iter().filter(|finding| finding.code == code).collect();
    let agrees = |(finding, (severity, words)): (&&Finding, &(Severity, &str))| {
        finding.severity == *severity && finding.message.contains(words)
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(agrees), "{found:#?}");
}

#[test]
fn a_sound_map_has_nothing_to_report() {
    let files = with_objects(blank_map(), ObjectFileKind::Abilities, &["Arai A000 Rai3=h000"]);
    assert_eq!(check(with_objects(files, ObjectFileKind::Units, &["hfoo h000 uabi=A000"])), []);
}

#[test]
fn a_dangling_id_is_named_with_its_object_and_field() {
    let findings = check(with_objects(
        blank_map(),
        ObjectFileKind::Units,
        &["hfoo h000 unam=Guard uabi=A001,Aweb,Arai ureq=TWN2"],
    ));
    let own = "unit h000 (Guard), field abillist: there is no ability `A001`";
    assert_found(&findings, "dangling-id", &[(Severity::Error, own), (Severity::Warning, "to be sure: Aweb")]);
}

#[test]
fn corpse_mistakes_are_found() {
    let abilities = ["Arai A000 Rai3=uskx Rai2=1 atar=alive", "Agyd A001 Gydu=h000 acdn=0"];
    let files = with_objects(blank_map(), ObjectFileKind::Abilities, &abilities);
    let findings = check(with_objects(files, ObjectFileKind::Units, &["hfoo h000 udea=2", "hfoo h001 udea=1"]));
    let expected = [
        (Severity::Error, "field DataC1: the summon type `uskx` does not exist; did you mean"),
        (Severity::Error, "field DataD1: it names no summon type"),
        (Severity::Error, "only living targets"),
        (Severity::Warning, "forbids raising"),
        (Severity::Warning, "makes none"),
        (Severity::Warning, "does not decay"),
    ];
    assert_found(&findings, "corpse", &expected);
    assert_found(&findings, "bad-value", &[]);
}

#[test]
fn imports_are_followed_into_their_models() {
    let bare = Model { version: 800, textures: vec![Texture::file("Skin.blp")], ..Model::default() }.to_mdx();
    let units = [
        "hhou h000 umdl=Hut.mdl",
        r"hfoo h001 umdl=war3mapImported\Gone.mdx",
        "hfoo h002 umdl=Bad",
        "hfoo h003 umdl=.mdl",
        "hfoo h004 umdl=Hut",
    ];
    let files = blank_map()
        .with("Hut.mdx", bare)
        .with("Bad.mdx", "MDLXx")
        .with("war3map.imp", b"\x01\0\0\0\x01\0\0\0\x0dLost.wav\0");
    let findings = check(with_objects(files, ObjectFileKind::Units, &units));
    let missing = ["Lost.wav is listed", "model Hut.mdx: Skin.blp", "Gone.mdx is not in the map"];
    assert_found(&findings, "missing-import", &missing.map(|words| (Severity::Error, words)));
    assert_found(&findings, "damaged-file", &[(Severity::Error, "Bad.mdx")]);
    assert_found(&findings, "no-sprite-points", &[(Severity::Warning, "unit h000")]);
    assert_found(&findings, "corpse", &[(Severity::Warning, "no Decay sequence")]);
}

#[test]
fn unimplemented_abilities_come_in_order_of_use() {
    let files = with_objects(blank_map(), ObjectFileKind::Abilities, &["Azaa A000", "Azzz A001", "Azzz A002"]);
    let findings =
        check(with_objects(files, ObjectFileKind::Units, &["hfoo h000 uabi=A000,A001,Arai", "hfoo h001 uabi=A002"]));
    let expected =
        ["Azzz is not implemented; 2 unit types (0 placed): h000, h001", "Azaa is not implemented; 1 unit type "];
    assert_found(&findings, "unimplemented-ability", &expected.map(|words| (Severity::Warning, words)));
}

#[test]
fn an_items_unimplemented_ability_is_listed() {
    let files = with_objects(blank_map(), ObjectFileKind::Abilities, &["Azaa A000"]);
    let findings = check(with_objects(files, ObjectFileKind::Items, &["rat6 I000 iabi=A000,AIt6"]));
    assert_found(&findings, "unimplemented-ability", &[(Severity::Warning, "Azaa is not implemented; 1 item: I000")]);
}

#[test]
fn an_unusable_number_of_a_spell_is_an_error() {
    let findings = check(with_objects(blank_map(), ObjectFileKind::Abilities, &["Arai A000 Rai1=two"]));
    assert_found(&findings, "bad-value", &[(Severity::Error, "ability A000, field DataA1: `two` is not a number")]);
}

#[test]
fn an_unusable_value_is_an_error() {
    let findings = check(with_objects(blank_map(), ObjectFileKind::Units, &["hfoo h000 uhpm=lots"]));
    assert_found(
        &findings,
        "bad-value",
        &[(Severity::Error, "war3map.w3u: unit h000, field HP: `lots` is not a number")],
    );
}
