use super::*;
use crate::check::Severity;
use gravefire_base::Vec2;
use gravefire_data::FileStack;
use gravefire_formats::map::*;
use gravefire_formats::model::{Geoset, Layer, Material, Model, Texture};
use gravefire_formats::slk::Table;
use gravefire_formats::source::MemoryFiles;
use gravefire_starter::Starter;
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

fn table(columns: &[&str], rows: &[&[&str]]) -> Vec<u8> {
    let strings = |words: &[&str]| words.iter().map(ToString::to_string).collect();
    Table { columns: strings(columns), rows: rows.iter().copied().map(strings).collect() }.to_slk().into()
}

/// It counts as a whole game. As in the real one, its tables name a buff, an upgrade and a model that it lacks.
fn install() -> MemoryFiles {
    MemoryFiles::new("install")
        .with(r"Units\UnitData.slk", table(&["unitID", "deathType"], &[&["hpea", "1"]]))
        .with(r"Units\UnitBalance.slk", table(&["unitBalanceID", "upgrades"], &[&["hpea", "Rcut"]]))
        .with(r"Units\UnitUI.slk", table(&["unitUIID", "file"], &[&["hpea", r"Units\Cut\Cut"]]))
        .with(r"Units\AbilityData.slk", table(&["alias", "BuffID1"], &[&["Arai", "Bcut"], &["Aloc", ""]]))
        .with(r"Units\MiscMetaData.slk", table(&["ID", "field"], &[&["ulum", "UpkeepLumberTax"]]))
        .with(r"Units\Human\Footman\Footman.mdx", Model::default().to_mdx())
}

/// The findings, and the messages of the gaps.
fn check_on(data: Option<MemoryFiles>, files: MemoryFiles) -> (Vec<Finding>, String) {
    let (map, mut gaps) = (Map::from_files(files).unwrap(), Gaps::default());
    let game =
        data.into_iter().fold(FileStack::default().with(Arc::new(Starter)), |game, data| game.with(Arc::new(data)));
    let findings = check_map(&map, map.load(&game).unwrap(), &mut gaps).unwrap();
    (findings, gaps.lines().map(|line| line.message + "\n").collect())
}

fn check(files: MemoryFiles) -> Vec<Finding> {
    check_on(None, files).0
}

fn with_units(units: &[&str]) -> MemoryFiles {
    with_objects(blank_map(), ObjectFileKind::Units, units)
}

/// Each as `code object field value`.
fn keys(findings: &[Finding]) -> Vec<String> {
    let key = |it: &Finding| {
        let parts = [Some(it.code), it.object.as_deref(), it.field.as_deref(), it.value.as_deref()];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    findings.iter().map(key).collect()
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
    let map = || with_units(&["hfoo h000 unam=Guard uabi=A001,ACfu,Arai ureq=TWN2"]);
    let (findings, gaps) = check_on(None, map());
    let own = "unit h000 (Guard), field abillist: there is no ability `A001`";
    assert_found(&findings, "dangling-id", &[(Severity::Error, own)]);
    assert_eq!((findings[0].kind, findings[0].file.as_deref()), (Some("unit"), Some("war3map.w3u")));
    assert!(gaps.contains("the map's own patch: ACfu"), "{gaps}");
    let (findings, _) = check_on(Some(install()), map());
    assert_eq!(keys(&findings), ["dangling-id h000 abillist A001", "dangling-id h000 abillist ACfu"]);
}

#[test]
fn an_install_that_is_older_than_the_map_cannot_judge_ids_that_may_be_newer() {
    let info = InfoFile { version: 31, ..InfoFile::default() }.to_bytes();
    let map = || with_units(&[r"hfoo h000 uabi=Anew umdl=Units\New\New"]).with("war3map.w3i", info.clone());
    let (findings, gaps) = check_on(Some(install()), map());
    assert!(findings.is_empty() && gaps.contains(": Anew") && gaps.contains(": New.mdx"), "{findings:?} {gaps}");
    let (findings, _) = check_on(Some(install().with(r"Units\UnitSkin.txt", "")), map());
    assert_eq!(keys(&findings), ["dangling-id h000 abillist Anew", r"missing-file h000 file Units\New\New.mdx"]);
}

#[test]
fn an_optimised_map_is_not_blamed_for_the_stock_values_in_its_rows() {
    let abilities: [&[&str]; 3] =
        [&["Arai", "Arai", "Bcut"], &["A000", "Acan", "Bcut"], &["A001", "Acan", "Bcut,Boom"]];
    let map = blank_map()
        .with(r"Units\UnitData.slk", table(&["unitID", "deathType"], &[&["hpea", "1"]]))
        .with(r"Units\UnitBalance.slk", table(&["unitBalanceID", "upgrades"], &[&["hfoo", "Rcut"]]))
        .with(r"Units\UnitUI.slk", table(&["unitUIID", "file"], &[&["hfoo", "units/cut/cut.mdl"]]))
        .with(r"Units\AbilityData.slk", table(&["alias", "code", "BuffID1"], &abilities));
    assert_eq!(keys(&check_on(Some(install()), map).0), ["dangling-id A001 buffid1 Boom"]);
}

#[test]
fn an_optimised_map_may_hold_stock_ids_that_a_later_patch_removed() {
    let rows: [&[&str]; 2] = [&["hfoo", "Rold,R000"], &["hrif", "Rcut"]];
    let map = || blank_map().with(r"Units\UnitBalance.slk", table(&["unitBalanceID", "upgrades"], &rows));
    assert_eq!(check_on(Some(install()), map()).0.len(), 2);
    let (findings, gaps) = check_on(Some(install().with(r"Units\UnitSkin.txt", "")), map());
    assert!(keys(&findings) == ["dangling-id hfoo upgrades R000"] && gaps.contains(": Rold"), "{findings:?} {gaps}");
}

#[test]
fn naming_a_model_that_does_not_exist_is_the_usual_way_to_hide_a_unit() {
    for name in ["no_model", "nope.mdl", "_blank.mdx", "NONE.MDL", ".mdl", "0.mdl", "dummy", "qwerty uabi=Aloc"] {
        assert_eq!(check_on(Some(install()), with_units(&[&format!("hfoo h000 umdl={name}")])).0, [], "{name}");
    }
    let findings = check(with_units(&["hfoo h000 umdl=Ogre.mdl", r"hfoo h001 umdl=war3mapImported\dummy uabi=Aloc"]));
    assert_found(&findings, "missing-model", &[(Severity::Warning, "Ogre.mdx is not in the map")]);
    assert_found(&findings, "missing-import", &[(Severity::Error, "dummy.mdx is not in the map")]);
}

#[test]
fn slips_in_the_constants_are_found_with_their_lines() {
    let misc = "DayLength=5\n[Misc]\nBoneDecayTme=5\nUpkeepLumberTax=0\nCorpseLife=9\nUpkeepGoldTax=0,0,3";
    let (findings, _) = check_on(Some(install()), blank_map().with("war3mapMisc.txt", misc));
    let expected = [
        "missing-header Misc daylength",
        "decimal-comma Misc upkeepgoldtax",
        "unknown-constant Misc bonedecaytme",
        "unknown-constant Misc corpselife",
    ];
    assert_eq!(keys(&findings), expected);
    assert_eq!(
        findings[2].message,
        "war3mapMisc.txt:3: `BoneDecayTme` is not a constant; did you mean `BoneDecayTime`?"
    );
    let findings = check(blank_map().with(r"Units\HumanUnitFunc.txt", "[hrif]\nMissilearc=0,15"));
    assert_eq!(keys(&findings), ["decimal-comma hrif missilearc"]);
}

#[test]
fn every_constant_that_is_not_a_number_is_reported_once_though_the_rules_do_not_read_it() {
    let data = MemoryFiles::new("data").with(r"Units\MiscGame.txt", "[Misc]\nChanceToMiss=0.25\nNeedHeroXP=200");
    let misc = "[Misc]\nChanceToMiss=0,5\nBoneDecayTime=1,5\nNeedHeroXP=100,300\nDayLength: 5";
    let (findings, _) = check_on(Some(data), blank_map().with("war3mapMisc.txt", misc));
    let expected = ["missing-equals Misc daylength", "bad-value Misc bonedecaytime", "bad-value Misc chancetomiss"];
    assert_eq!(keys(&findings), expected);
}

#[test]
fn what_the_engine_or_its_data_lacks_is_a_gap_and_no_finding() {
    let data = MemoryFiles::new("data").with(r"Units\MiscGame.txt", "[Misc]\nDayLength=1\nDayLength=2");
    let (findings, gaps) = check_on(Some(data), with_units(&["nchg o000 zzzz=1", "h00Z h001"]));
    assert_eq!(keys(&findings), ["dangling-id h00Z"]);
    assert!([": nchg\n", ": zzzz\n", "is set twice"].iter().all(|part| gaps.contains(part)), "{gaps}");
}

#[test]
fn corpse_mistakes_are_found() {
    let abilities = ["Arai A000 Rai3=uskx Rai2=1 atar=alive", "Agyd A001 Gydu=h000 acdn=0"];
    let files = with_objects(blank_map(), ObjectFileKind::Abilities, &abilities);
    let units = ["hfoo h000 udea=2", "hfoo h001 udea=1", "hfoo h002 udea=1 uabi=Aloc", "hhou h003 udea=1"];
    let (findings, _) = check_on(Some(install()), with_objects(files, ObjectFileKind::Units, &units));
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
    let (positions, uvs) = (vec![Default::default()], vec![Default::default()]);
    let bare = Model {
        textures: vec![Texture::file("Skin.blp"), Texture::file("Unused.blp")],
        materials: vec![Material { priority_plane: 0, layers: vec![Layer::default()] }],
        geosets: vec![Geoset { positions, uvs, vertex_groups: vec![0], groups: vec![vec![]], ..Geoset::default() }],
        ..Model::default()
    };
    let bare = bare.to_mdx();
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
    assert_found(&findings, "no-sprite-points", &[(Severity::Note, "unit h000")]);
    assert_found(&findings, "corpse", &[(Severity::Note, "no Decay sequence")]);
}

#[test]
fn unimplemented_abilities_come_in_order_of_use() {
    let files = with_objects(blank_map(), ObjectFileKind::Abilities, &["Azaa A000", "Azzz A001", "Azzz A002"]);
    let units = ["hfoo h000 uabi=A000,A001,Arai", "hfoo h001 uabi=A002"];
    let (findings, gaps) = check_on(None, with_objects(files, ObjectFileKind::Units, &units));
    assert!(findings.is_empty() && gaps.contains("not implemented yet: Azzz, Azaa\n"), "{findings:?} {gaps}");
}

#[test]
fn an_items_unimplemented_ability_is_listed() {
    let files = with_objects(blank_map(), ObjectFileKind::Abilities, &["Azaa A000"]);
    let (_, gaps) = check_on(None, with_objects(files, ObjectFileKind::Items, &["rat6 I000 iabi=A000,AIt6"]));
    assert!(gaps.contains("not implemented yet: Azaa\n"), "{gaps}");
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
